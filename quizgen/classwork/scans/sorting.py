"""From the pages of a pile to submissions. Each page ends up in one, or is named in a problem."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.scans.pile import SheetOf, Sighting, go_through
from quizgen.classwork.scans.shelf import Shelf, Shelved, open_shelf
from quizgen.classwork.submissions.submission import Leaf, Problem, Scan, Submission, Written
from quizgen.classwork.submissions.uploads import uploader_of
from quizgen.classwork.submissions.walk import File
from quizgen.scans.ink import Ink, Progress, fields_on
from quizgen.scans.settling import Settled, settle
from quizgen.sheet.answer_page import Field, around
from quizgen.sheet.records import Sheet


class _Copy(NamedTuple):
    page: Shelved
    sighting: Sighting

    @property
    def leaf(self) -> Leaf:
        page, sighting = self
        return Leaf(page.leaf, page.ink.number, page.picture, sighting.file.name, sighting.number)


def read_scans(
    files: Sequence[File], sheet_of: SheetOf, shelf_path: Path | None, progress: Progress | None
) -> list[Submission | Problem]:
    with open_shelf(shelf_path) as shelf:
        sightings, problems = go_through(files, sheet_of, shelf, progress)
        found: list[Submission | Problem] = [*problems, *_other_pages(sightings)]
        # In an LMS, each student uploads their own pages of a sheet that all may share.
        piles: dict[tuple[str, str], list[_Copy]] = defaultdict(list)
        for sighting in sightings:
            for page in sighting.pages:
                piles[page.ink.sheet, uploader_of(sighting.file.name).sender_id].append(_Copy(page, sighting))
        for (code, _), copies in piles.items():
            sheet = sheet_of(code)
            assert sheet
            found += _of_one_sheet(sheet, copies, shelf)
    return [replace(one, **uploader_of(one.file)._asdict()) for one in found]


def _other_pages(sightings: list[Sighting]) -> Iterator[Problem]:
    """A problem for each file and each kind of page that is no answer page of ours."""
    for name, of_file in groupby(sightings, key=lambda sighting: sighting.file.name):
        blank, unknown, foreign = [], [], []
        codes: list[str] = []
        for sighting in of_file:
            if sighting.error:
                yield _about(name, [sighting.number], sighting.error)
            elif sighting.foreign:
                foreign.append(sighting.number)
                codes += sighting.foreign
            elif sighting.is_blank:
                blank.append(sighting.number)
            elif not sighting.pages:
                unknown.append(sighting.number)
        if foreign:
            first, *more = dict.fromkeys(codes)
            yield _about(name, foreign, QuizgenError("scans.other-exam", sheets=first + ", …" * bool(more)))
        if unknown:
            yield _about(name, unknown, QuizgenError("scans.unknown"))
        if blank:
            yield _about(name, blank, QuizgenError("scans.blank"), unused=False)


def _about(file: str, numbers: list[int], cause: QuizgenError, *, unused: bool = True) -> Problem:
    if numbers == [0]:
        return Problem(file, cause, unused)
    message = "scans.on-pages" if len(numbers) > 1 else "scans.on-page"
    return Problem(file, QuizgenError(message, pages=_ranges(numbers), cause=cause), unused)


def _ranges(numbers: list[int]) -> str:
    """As in `1–3, 7`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _of_one_sheet(sheet: Sheet, copies: list[_Copy], shelf: Shelf) -> Iterator[Submission | Problem]:
    used = [copy for copy in copies if not copy.page.ink.is_untouched]
    written_on = {copy.page.ink.number for copy in used}
    # An empty page counts only as the rest of somebody's work.
    counted = used + [copy for copy in copies if used and copy.page.ink.number not in written_on]
    for copy in copies:
        if copy not in counted:
            error = QuizgenError("scans.unused", sheet=_called(sheet))
            yield _about(copy.sighting.file.name, [copy.sighting.number], error, unused=False)

    by_leaf: dict[str, list[_Copy]] = defaultdict(list)
    for copy in counted:
        by_leaf[copy.page.leaf].append(copy)
    leaves = []
    for same in by_leaf.values():
        best, *others = sorted(same, key=lambda copy: (copy.page.ink.poorness, -copy.page.picture))
        leaves.append(best)
        for other in others:
            where: object = best.leaf.place
            if best.leaf.page and best.leaf.file == other.leaf.file:
                where = QuizgenError("scans.this-file", page=best.leaf.page)
            error = QuizgenError("scans.repeated", sheet=_called(sheet), other=where)
            yield _about(other.sighting.file.name, [other.sighting.number], error, unused=False)
    if not leaves:
        return

    leaves.sort(key=lambda copy: copy.page.ink.number)
    numbers = [copy.page.ink.number for copy in leaves]
    for number in range(1, len({field.page for field in sheet.fields}) + 1):
        if number not in numbers:
            error = QuizgenError("scans.missing", number=number, sheet=_called(sheet))
            yield Problem(leaves[0].sighting.file.name, error)
    if len(set(numbers)) == len(numbers):
        yield _submission(sheet, leaves, shelf, is_contested=False)
    else:
        # Several people have written on copies of one sheet, and only a person can pair their pages.
        yield from (_submission(sheet, [leaf], shelf, is_contested=True) for leaf in leaves)


def _called(sheet: Sheet) -> str:
    return f"{sheet.sheet} ({sheet.student})" if sheet.student else sheet.sheet


def _submission(sheet: Sheet, copies: list[_Copy], shelf: Shelf, *, is_contested: bool) -> Submission:
    first = copies[0].sighting
    is_signed = any(copy.page.ink.is_signed for copy in copies)
    if not sheet.student and uploader_of(first.file.name).sender_id:
        whose = ""
    elif not sheet.student:
        whose = "handwritten-name" if is_signed else "unsigned"
    elif is_contested:
        whose = "two-hands"
    else:
        whose = "signed-over" if is_signed else ""
    settled = _settled(sheet, [copy.page for copy in copies], shelf)
    written = {}
    for page, _ in copies:
        for label, boxed in _boxes(sheet, [page]).items():
            spills = [ink.spill for _, ink in boxed if ink.spill]
            written[label] = Written(page.leaf, *settled[label], around(spills) if spills else None)
    scan = Scan(tuple(copy.leaf for copy in copies), tuple(written.items()), whose)
    return Submission(first.file.name, (), sheet.sheet, row=first.number, scan=scan)


def _settled(sheet: Sheet, pages: list[Shelved], shelf: Shelf) -> dict[str, Settled]:
    """Trying every plausible reading takes far longer than marking, so the outcome is kept."""
    basis = _version(), sheet, [page.picture for page in pages]
    name = sha256(msgspec.json.encode(basis)).hexdigest()[:24]
    if saved := shelf.note(name):
        return msgspec.json.decode(saved, type=dict[str, Settled])
    boxes = _boxes(sheet, pages)
    settled: dict[str, Settled] = {}
    for exercise in sheet.exercises:
        settled |= settle(exercise, boxes, sheet.lang)
    shelf.put_note(name, settled)
    return settled


def _boxes(sheet: Sheet, pages: list[Shelved]) -> dict[str, list[tuple[Field, Ink]]]:
    boxes = defaultdict(list)
    for page in pages:
        for field, ink in zip(fields_on(sheet, page.ink.number), page.ink.inks, strict=True):
            boxes[field.label].append((field, ink))
    return boxes


@cache
def _version() -> str:
    return version("quizgen")
