"""What the boxes of a page were found to hold. No key has been seen yet."""

import zlib
from collections.abc import Callable
from math import dist
from typing import Literal

from msgspec import Struct

from quizgen.sheet.answer_page import Field, PageKind, Rectangle
from quizgen.sheet.records import Sheet

# Why a person must look at a box, whatever it seems to say. Each names a message in `scans.yaml`.
Flaw = Literal["faint", "overflowing", "crossed-out", "stacked", "unclear", "writing", "unseen", "washed"]
Progress = Callable[[int, int], None]  # takes how many pages have been read, and how many there are to read

PIXELS_PER_MM = 8  # of a straightened page
MAP_WIDTH = 224  # millimetres, which is more than any paper has
TICK = "x"
_POORLY_SHOWN = {"unseen", "washed", "faint"}
_SAME_SPOT = 1.0  # millimetres
_MOST_APART = 3  # square millimetres of writing that only one picture of a page shows; a digit has more


class Ink(Struct, frozen=True, omit_defaults=True):
    """One box. It is blank if it has neither a reading nor a flaw."""

    # The likeliest first, each with its cost: the log of how many times less likely it is than the first.
    readings: tuple[tuple[str, float], ...] = ()
    flaw: Flaw | None = None
    unsure: bool = False  # it may be something else altogether, such as a word
    spill: Rectangle | None = None  # the box with what is written near it, outside all boxes
    centre: tuple[float, float] | None = None  # of the writing, in millimetres from the corner of the box

    @property
    def text(self) -> str:
        return self.readings[0][0] if self.readings else ""

    @property
    def is_blank(self) -> bool:
        return not self.readings and not self.flaw


class PageInk(Struct, frozen=True):
    sheet: str
    number: int  # as in its code
    inks: tuple[Ink, ...]  # for `fields_on` that page
    is_signed: bool  # a name or an ID is written by hand
    owner_inks: tuple[Ink, ...] = ()  # in the boxes for those, on a sheet that was issued to nobody
    trouble: str = ""  # why the page cannot be read well, as the name of a message in `scans.yaml`
    working_inks: tuple[Ink, ...] = ()  # for `working_on` that page
    kind: PageKind = "answers"
    # A page of any other kind has no boxes, and these two.
    writing: bytes = b""  # compressed, a bit for each square millimetre, in rows of MAP_WIDTH; empty for none
    unseen: int = 0  # the percentage of its print that is missing, if that is enough to hide writing

    @property
    def is_untouched(self) -> bool:
        is_empty = all(ink.is_blank and not ink.spill for ink in self.inks + self.working_inks)
        return is_empty and not (self.is_signed or self.trouble or self.writing or self.unseen)

    @property
    def poorness(self) -> int:
        """How much another picture of the page might show better: of an answer page, how many boxes."""
        boxes = self.inks + self.working_inks
        poor = sum(ink.flaw in _POORLY_SHOWN for ink in boxes)
        return poor + len(boxes) * bool(self.trouble) + self.unseen


def is_same_paper(one: PageInk, other: PageInk) -> bool:
    """Two students may give the same answers, but they do not write them in the same spots."""
    if one.kind != "answers" or other.kind != "answers":
        return one.kind == other.kind and _is_same_writing(one, other)
    # A page that was issued by name and could not be read is expected to come again.
    is_expected = bool(one.trouble or other.trouble) and not one.owner_inks
    if len(one.inks) != len(other.inks) or (one.is_signed != other.is_signed and not is_expected):
        return False
    near = far = 0
    boxes = (page.inks + page.owner_inks + page.working_inks for page in (one, other))
    for first, second in zip(*boxes, strict=True):
        if {first.flaw, second.flaw} & _POORLY_SHOWN:
            continue
        if not _may_be_alike(first, second):
            return False
        if first.centre and second.centre and dist(first.centre, second.centre) <= _SAME_SPOT:
            near += 1
        elif first.centre and second.centre:
            far += 1
    return near >= 5 * far and (near > 0 or is_expected or one.poorness + other.poorness == 0)


def _is_same_writing(one: PageInk, other: PageInk) -> bool:
    if not one.writing or not other.writing:
        return one.is_untouched and other.is_untouched
    first, second = (int.from_bytes(zlib.decompress(page.writing)) for page in (one, other))
    apart = first & ~_widened(second) | second & ~_widened(first)
    return apart.bit_count() <= _MOST_APART


def _widened(bits: int) -> int:
    """By a millimetre each way."""
    bits |= bits << 1 | bits >> 1
    return bits | bits << MAP_WIDTH | bits >> MAP_WIDTH


def _may_be_alike(one: Ink, other: Ink) -> bool:
    if one.is_blank or other.is_blank:
        return one.is_blank == other.is_blank
    if one.flaw or other.flaw or one.unsure or other.unsure:
        return True
    return one.text in dict(other.readings) or other.text in dict(one.readings)


def fields_on(sheet: Sheet, number: int) -> list[Field]:
    """Of the answer page of that number; none if the sheet has no such page."""
    page = sheet.answer_pages[number - 1 : number]
    return [field for field in sheet.fields if field.page in page]


def working_on(sheet: Sheet, number: int) -> list[Field]:
    return [field for field in sheet.working_fields if field.page in sheet.answer_pages[number - 1 : number]]
