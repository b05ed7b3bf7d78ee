"""From scanned pages to submissions. Each page ends up in one, or is named in a problem."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.keys import Keys
from quizgen.classwork.rulings import digest
from quizgen.classwork.store import TIED, Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Page, Problem, Reading, Submission
from quizgen.classwork.submissions.uploads import uploader_of
from quizgen.scans.ink import Ink, PageInk, fields_on, is_same_paper
from quizgen.scans.settling import settle
from quizgen.sheet.answer_page import Field
from quizgen.sheet.records import Sheet

NO_CODE = PageInk("", 0, (), is_signed=False)


def as_first_read(page: Page, others: Iterable[Page]) -> Page:
    """Scanning a page again reopens nothing, unless the new picture shows more."""
    earlier = [
        other
        for other in others
        if (_pile_of(other), other.ink.number) == (_pile_of(page), page.ink.number)
        and is_same_paper(page.ink, other.ink)
    ]
    if not earlier:
        return page
    best = min([*earlier, page], key=lambda one: one.ink.poorness).ink
    # Prose waits for a person anyway, who should see all that the new picture has of it.
    pairs = zip(best.inks, page.ink.inks, strict=True)
    inks = tuple(new if old.flaw == new.flaw == "writing" else old for old, new in pairs)
    return replace(page, original=earlier[0].original, ink=replace(best, inks=inks))


def _pile_of(page: Page) -> tuple[str, str]:
    """In an LMS, each student uploads their own pages of a sheet that all may share."""
    return fields.code(page.ink.sheet), uploader_of(page.file)["sender_id"]


def page_problem(file: str, indexes: str, cause: QuizgenError, *, unused: bool = True) -> Problem:
    """`indexes` is empty where the file has one page."""
    if indexes:
        message = "scans.on-page" if indexes.isdecimal() else "scans.on-pages"
        cause = QuizgenError(message, pages=indexes, cause=cause)
    return Problem(file, cause, unused, **uploader_of(file))


def ranges(numbers: list[int]) -> str:
    """As in `1–3, 7`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def tied_id(page: Page, code: str) -> str:
    """Of a page that has no code, as it is read for the sheet that a person has named."""
    return f"{page.id}{TIED}{fields.code(code)}"


def loose_problems(pages: Iterable[Page]) -> Iterator[Problem]:
    for file, of_file in groupby(pages, key=lambda page: page.file):
        indexes = sorted(page.index for page in of_file if page.index)
        yield page_problem(file, ranges(indexes), QuizgenError("scans.unknown"))


def submissions_of(pages: Iterable[Page], keys: Keys, store: Store) -> Iterator[Submission | Problem]:
    piles: dict[tuple[str, str], list[Page]] = defaultdict(list)
    for page in pages:
        piles[_pile_of(page)].append(page)
    for (code, _), pile in piles.items():
        counted, notices = _each_once(pile, keys.called(code))
        yield from notices
        if not counted:
            continue
        sheet, numbers = keys.sheet(code), [page.ink.number for page in counted]
        for number in range(1, len(sheet.answer_pages) + 1):
            if number not in numbers:
                error = QuizgenError("scans.missing", number=number, sheet=keys.called(code))
                yield page_problem(counted[0].file, "", error)
        # Where several people have written on copies of one sheet, only a person can pair their pages.
        is_contested = len(set(numbers)) < len(numbers)
        for group in [[page] for page in counted] if is_contested else [counted]:
            first, in_order = group[0], sorted(group, key=lambda page: page.ink.number)
            yield Submission(
                first.file,
                (),
                sheet.sheet,
                row=first.index,
                pages=tuple(in_order),
                readings=tuple(_readings(code, in_order, keys, store).items()),
                is_contested=is_contested,
                id=first.original,
                code=code,
                **uploader_of(first.file),
            )


def _each_once(pile: list[Page], sheet: str) -> tuple[list[Page], list[Problem]]:
    """The best picture of each piece of paper that counts, in the order in which they first came."""
    written_on = {page.ink.number for page in pile if not page.ink.is_untouched}
    pictures: dict[str, list[Page]] = defaultdict(list)
    left_out: list[tuple[Page, QuizgenError]] = []
    for page in pile:
        # An empty page counts only as the rest of somebody's work.
        if not page.ink.is_untouched or (written_on and page.ink.number not in written_on):
            pictures[page.original].append(page)
        else:
            left_out.append((page, QuizgenError("scans.unused", sheet=sheet)))
    counted = []
    for same in pictures.values():
        best = min(reversed(same), key=lambda page: page.ink.poorness)  # of equals, the latest
        counted.append(best)
        for other in (page for page in same if page is not best):
            is_near = best.index and best.id.partition(":")[0] == other.id.partition(":")[0]
            where = QuizgenError("scans.this-file", page=best.index) if is_near else best.place
            left_out.append((other, QuizgenError("scans.repeated", sheet=sheet, other=where)))
    return counted, [
        page_problem(page.file, str(page.index or ""), why, unused=False) for page, why in left_out
    ]


def readings_basis(key_file: bytes, pages: Sequence[Page]) -> str:
    return digest((key_file, [page.id for page in pages]))


def _readings(code: str, pages: Sequence[Page], keys: Keys, store: Store) -> dict[str, Reading]:
    """They are settled once for these pages and this key, so that no later release changes a mark."""
    sheet, basis = keys.sheet(code), readings_basis(keys.file(code), pages)
    readings = store.readings(basis)
    if readings is None:
        readings, boxes = {}, boxes_of(sheet, pages)
        for exercise in sheet.exercises:
            for label, settled in settle(exercise, boxes, sheet.lang).items():
                readings[label] = settled.text, settled.doubt, settled.rival
        store.put_readings(basis, readings)
    return readings


def boxes_of(sheet: Sheet, pages: Iterable[Page]) -> dict[str, list[tuple[Field, Ink]]]:
    """By label."""
    boxes = defaultdict(list)
    for page in pages:
        for field, ink in zip(fields_on(sheet, page.ink.number), page.ink.inks, strict=True):
            boxes[field.label].append((field, ink))
    return boxes
