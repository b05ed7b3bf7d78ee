"""Going through a pile of scans and photos, a page at a time, on every core."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec import Struct

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.classwork.scans.shelf import Shelf, Shelved
from quizgen.classwork.submissions.submission import Problem
from quizgen.classwork.submissions.walk import File
from quizgen.scans.ink import Progress, fields_on
from quizgen.sheet.records import Sheet

if TYPE_CHECKING:
    from quizgen.scans.page import Seen

SheetOf = Callable[[str], Sheet | None]  # by its code
_MOST_THREADS = 6  # each holds a page's pictures
_EXTRA = ("cv2", "onnxruntime", "pillow_heif", "pypdfium2", "rapidocr", "threadpoolctl", "zxingcpp")


class _Note(Struct, frozen=True):
    """What one page of a file was found to show."""

    pictures: tuple[int, ...]
    foreign: tuple[tuple[str, int], ...]
    is_blank: bool


class Sighting(NamedTuple):
    """One page of a file. With no answer page, foreign sheet or error, it is blank or unknown."""

    file: File
    number: int  # from 1; 0 if it is the file's only page
    pages: tuple[Shelved, ...] = ()
    foreign: tuple[str, ...] = ()  # the codes of sheets that have no key
    is_blank: bool = False
    error: QuizgenError | None = None


class _Bundle(NamedTuple):
    file: File
    digest: str
    pages: int

    def name(self, index: int) -> str:
        return f"{self.digest}:{index}"


def go_through(
    files: Sequence[File], sheet_of: SheetOf, shelf: Shelf, progress: Progress | None
) -> tuple[list[Sighting], list[Problem]]:
    """Every page of the files, and the files that could not be opened."""
    bundles, problems = [], []
    for file in files:
        try:
            bundles.append(_bundle(file, shelf))
        except QuizgenError as error:
            problems.append(Problem(file.name, error))
    pages = [(bundle, index) for bundle in bundles for index in range(bundle.pages)]
    known = [_recalled(bundle, index, sheet_of, shelf) for bundle, index in pages]
    unread: dict[str, tuple[_Bundle, int]] = {}  # a copy of a file is not read again either
    for (bundle, index), sighting in zip(pages, known, strict=True):
        if not sighting:
            unread.setdefault(bundle.name(index), (bundle, index))
    errors = {}
    if unread:
        _check_installed()
        from quizgen.scans.page import one_thread_each

        with one_thread_each():
            errors = _read(list(unread.values()), sheet_of, shelf, progress)
    sightings = [
        sighting
        or _recalled(bundle, index, sheet_of, shelf)
        or Sighting(bundle.file, _number(bundle, index), error=errors[bundle.name(index)])
        for (bundle, index), sighting in zip(pages, known, strict=True)
    ]
    return sightings, problems


def _bundle(file: File, shelf: Shelf) -> _Bundle:
    data = file.read(limits.SCAN_BYTES)
    digest = sha256(data).hexdigest()[:24]
    if known := shelf.note(digest):
        return _Bundle(file, digest, int(known))
    _check_installed()
    from quizgen.scans.frames import count_pages

    count = count_pages(data)
    shelf.put_note(digest, count)
    return _Bundle(file, digest, count)


def _check_installed() -> None:
    from importlib.util import find_spec

    if not all(map(find_spec, _EXTRA)):
        raise QuizgenError("scans.install")


def _number(bundle: _Bundle, index: int) -> int:
    return index + 1 if bundle.pages > 1 else 0


def _recalled(bundle: _Bundle, index: int, sheet_of: SheetOf, shelf: Shelf) -> Sighting | None:
    """None if the page has yet to be read, or its key has come since."""
    saved = shelf.note(bundle.name(index))
    if saved is None:
        return None
    try:
        return _as_noted(bundle, index, msgspec.json.decode(saved, type=_Note), sheet_of, shelf)
    except QuizgenError as error:  # its key is damaged
        return Sighting(bundle.file, _number(bundle, index), error=error)


def _as_noted(bundle: _Bundle, index: int, note: _Note, sheet_of: SheetOf, shelf: Shelf) -> Sighting | None:
    if any((sheet := sheet_of(code)) and fields_on(sheet, number) for code, number in note.foreign):
        return None
    pages, foreign = [], [code for code, _ in note.foreign]
    for picture in note.pictures:
        page = shelf.page(picture)
        if page is None:
            return None
        sheet = sheet_of(page.ink.sheet)
        if sheet and len(fields_on(sheet, page.ink.number)) == len(page.ink.inks):
            pages.append(page)
        else:
            foreign.append(page.ink.sheet)
    return Sighting(bundle.file, _number(bundle, index), tuple(pages), tuple(foreign), note.is_blank)


def _read(
    unread: list[tuple[_Bundle, int]], sheet_of: SheetOf, shelf: Shelf, progress: Progress | None
) -> dict[str, QuizgenError]:
    """Put the pages on the shelf, each as soon as it is read. Returns why the others could not be."""
    errors = {}
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    try:
        started = _ahead(_start(unread, sheet_of, pool), 2 * threads)
        for done, (name, future) in enumerate(started):
            if progress:
                progress(done, len(unread))
            try:
                seen = future.result()
            except QuizgenError as error:
                errors[name] = error
                continue
            pictures = [shelf.add(ink, jpeg, f"{name}:{at}") for at, (ink, jpeg) in enumerate(seen.pages)]
            shelf.put_note(name, _Note(tuple(pictures), seen.foreign, seen.is_blank))
            shelf.save()
    finally:
        pool.shutdown(cancel_futures=True)
    if progress:
        progress(len(unread), len(unread))
    return errors


_Started = tuple[str, "Future[Seen]"]


def _start(
    unread: list[tuple[_Bundle, int]], sheet_of: SheetOf, pool: ThreadPoolExecutor
) -> Iterator[_Started]:
    """Only the files whose pages are being read are in memory."""
    from quizgen.scans.page import look_at

    current, data = None, b""
    for bundle, index in unread:
        if bundle is not current:
            current, data = bundle, b""
            with suppress(QuizgenError):  # it was there a moment ago, and now counts as damaged
                data = bundle.file.read(limits.SCAN_BYTES)
        yield bundle.name(index), pool.submit(look_at, data, index, sheet_of)


def _ahead(started: Iterable[_Started], lead: int) -> Iterator[_Started]:
    waiting: deque[_Started] = deque()
    for one in started:
        waiting.append(one)
        if len(waiting) > lead:
            yield waiting.popleft()
    yield from waiting
