"""A scanned page: which piece of paper it is, and what its boxes say."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.keys import Keys
from quizgen.classwork.rulings import digest
from quizgen.classwork.store import TIED, Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Page, Problem, Reading
from quizgen.classwork.submissions.uploads import uploader_of
from quizgen.scans.ink import Ink, PageInk, fields_on, is_same_paper
from quizgen.scans.settling import settle
from quizgen.sheet.answer_page import Field
from quizgen.sheet.records import Sheet

NO_CODE = PageInk("", 0, (), is_signed=False)


def as_first_read(page: Page, others: Iterable[Page]) -> Page:
    """The page, with the readings of its best picture so far.

    So scanning a page again raises no new doubts, unless the new picture shows more.
    """
    earlier = [
        other
        for other in others
        if (pile_of(other), other.ink.kind, other.ink.number)
        == (pile_of(page), page.ink.kind, page.ink.number)
        and is_same_paper(page.ink, other.ink)
    ]
    if not earlier:
        return page
    best = min([*earlier, page], key=lambda one: one.ink.poorness).ink
    # Prose waits for a person anyway, who should see all that the new picture has of it.
    pairs = zip(best.inks, page.ink.inks, strict=True)
    inks = tuple(new if old.flaw == new.flaw == "writing" else old for old, new in pairs)
    ink = replace(best, inks=inks, working_inks=page.ink.working_inks)
    return replace(page, original=earlier[0].original, ink=ink)


def pile_of(page: Page) -> tuple[str, str]:
    """The page's sheet and its uploader. A class may share one sheet, so the code alone is not enough."""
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
    """The ID under which a page with no code is stored, once it is read as a page of this sheet."""
    return f"{page.id}{TIED}{fields.code(code)}"


def readings_basis(key_file: bytes, pages: Sequence[Page]) -> str:
    return digest((key_file, [page.id for page in pages]))


def readings_of(code: str, pages: Sequence[Page], keys: Keys, store: Store) -> dict[str, Reading]:
    """What the boxes on these pages say, by label.

    The readings are stored for these pages and this key, so that a later release cannot change a mark.
    """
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
    for page in (page for page in pages if page.is_answer_page):
        for field, ink in zip(fields_on(sheet, page.ink.number), page.ink.inks, strict=True):
            boxes[field.label].append((field, ink))
    return boxes
