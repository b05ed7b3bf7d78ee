"""Going through a pile of scans and photos, a page at a time, on every core."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec.structs import replace

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.classwork.keys import Keys
from quizgen.classwork.pages import NO_CODE, as_first_read, page_problem, ranges, tied_id
from quizgen.classwork.store import Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Page, Problem
from quizgen.classwork.submissions.uploads import uploader_of
from quizgen.classwork.submissions.walk import File
from quizgen.scans.ink import Progress
from quizgen.sheet.records import Sheet

if TYPE_CHECKING:
    from quizgen.scans.page import Seen

_MOST_THREADS = 6  # each holds a page's pictures
_EXTRA = ("cv2", "onnxruntime", "pillow_heif", "pypdfium2", "rapidocr", "threadpoolctl", "zxingcpp")
# A page of a file: the file, the page's `index` as in a Page, and the ID of the picture
_Place = tuple[File, int, str]


def read_pile(
    files: Sequence[File], keys: Keys, store: Store, progress: Progress | None
) -> tuple[list[Page], list[Problem]]:
    """Each page of the files is among the pages or is named in a problem.

    A page is stored as soon as it is read, and is never read again.
    """
    places: list[_Place] = []
    problems = []
    for file in files:
        try:
            places += _places(file)
        except QuizgenError as error:
            problems.append(Problem(file.name, error, **uploader_of(file.name)))
    stored = store.pages()
    pages = [replace(stored[id_], file=file.name) for file, _, id_ in places if id_ in stored]
    by_sheet: dict[str, list[Page]] = defaultdict(list)
    for page in stored.values():
        by_sheet[page.ink.sheet].append(page)
    others: dict[tuple[str, str], list[tuple[int, QuizgenError]]] = defaultdict(list)
    unread = [place for place in places if place[2] not in stored]
    for (file, index, id_), seen in _looked_at(unread, keys, progress):
        remarks = [seen] if isinstance(seen, QuizgenError) else list(_remarks(seen, keys))
        for remark in remarks:
            kind = remark.message if remark.message == "scans.other-exam" else str(remark)
            others[file.name, kind].append((index, remark))
        found = [] if isinstance(seen, QuizgenError) else seen.pages
        for number, (ink, jpeg) in enumerate(found):
            # A photo that shows more than one page is not known by its ID, and so is read again if need be.
            own_id = id_ if len(found) + len(remarks) == 1 else f"{id_}:{number}"
            page = Page(own_id, own_id, file.name, index, ink)
            page = as_first_read(page, by_sheet[ink.sheet]) if ink.sheet else page
            by_sheet[ink.sheet].append(page)
            pages.append(page)
            with store.transaction():
                store.put_page(page, jpeg)
    for (name, _), alike in others.items():
        cause = alike[0][1]
        if any(str(remark) != str(cause) for _, remark in alike):
            cause = QuizgenError(cause.message, sheets=f"{cause.values['sheets']}, …")
        indexes = ranges([index for index, _ in alike if index])
        problems.append(page_problem(name, indexes, cause, unused=cause.message != "scans.blank"))
    return pages, problems


def _places(file: File) -> list[_Place]:
    _check_installed()
    from quizgen.scans.frames import count_pages

    data = file.read(limits.SCAN_BYTES)
    count, name = count_pages(data), sha256(data).hexdigest()[:24]
    return [
        (file, index + 1 if count > 1 else 0, page_id(f"{name}:{index}", file.name)) for index in range(count)
    ]


def page_id(picture: str, file: str) -> str:
    """Two students who upload one photo have each handed in a page."""
    sender = uploader_of(file)["sender_id"]
    return f"{picture}@{sender}" if sender else picture


def _remarks(seen: "Seen", keys: Keys) -> Iterator[QuizgenError]:
    """On all that a picture shows but the answer pages that were read."""
    if seen.foreign:
        yield QuizgenError("scans.other-exam", sheets=", ".join(code for code, _ in seen.foreign))
    for code, _ in seen.hidden:
        yield QuizgenError("scans.hidden", sheet=keys.called(fields.code(code)))
    if seen.is_blank:
        yield QuizgenError("scans.blank")


def _looked_at(
    places: list[_Place], keys: Keys, progress: Progress | None
) -> "Iterator[tuple[_Place, Seen | QuizgenError]]":
    if not places:
        return
    from quizgen.scans.page import one_thread_each

    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    with one_thread_each(), ThreadPoolExecutor(threads) as pool:
        for done, (place, future) in enumerate(
            zip(places, _started(places, keys, pool, 2 * threads), strict=True)
        ):
            if progress:
                progress(done, len(places))
            try:
                yield place, future.result()
            except QuizgenError as error:
                yield place, error
    if progress:
        progress(len(places), len(places))


def _started(
    places: list[_Place], keys: Keys, pool: ThreadPoolExecutor, lead: int
) -> "Iterator[Future[Seen]]":
    """Only `lead` pages are started ahead, so that only their files are in memory."""
    waiting: deque[Future[Seen]] = deque()
    for file, of_file in groupby(places, key=lambda place: place[0]):
        data = b""
        with suppress(QuizgenError):  # it was there a moment ago, and now counts as damaged
            data = file.read(limits.SCAN_BYTES)
        for _, index, _ in of_file:
            waiting.append(pool.submit(_look_at, data, max(index - 1, 0), keys))
            if len(waiting) > lead:
                yield waiting.popleft()
    yield from waiting


def _look_at(data: bytes, index: int, keys: Keys) -> "Seen":
    """A page with writing and no code is kept as it is, for a person to say what it is."""
    from quizgen.scans.page import as_jpeg, look_at

    seen = look_at(data, index, keys.find)
    is_known = seen.pages or seen.foreign or seen.hidden or seen.is_blank
    return seen if is_known else seen._replace(pages=[(NO_CODE, as_jpeg(data, index))])


def tie(page: Page, sheet: Sheet, store: Store) -> None:
    """If a page with no code is one of this sheet's answer pages, read it and keep that beside it."""
    id_, stored = tied_id(page, sheet.sheet), store.pages()
    if id_ in stored:
        return
    _check_installed()
    from quizgen.scans.page import look_at

    for number in range(1, len(sheet.answer_pages) + 1):
        for ink, jpeg in look_at(store.picture(page) or b"", 0, lambda _: sheet, (sheet.sheet, number)).pages:
            with store.transaction():
                store.put_page(
                    as_first_read(replace(page, id=id_, original=id_, ink=ink), stored.values()), jpeg
                )
            return


def _check_installed() -> None:
    if not all(map(find_spec, _EXTRA)):
        raise QuizgenError("scans.install")
