"""The answer page as a key file records it, and every page's codes, for printer and scanner to agree on.

Lengths are millimetres from the top left of the page.
"""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from quizgen.sheet.content import Record

PaperSize = Literal["a4", "letter"]
SIZES: dict[PaperSize, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
Length = Annotated[float, Meta(ge=0, le=300)]
Rectangle = tuple[Length, Length, Length, Length]  # x, y, width, height
Option = int | Literal["never", "none"]  # `none` is offered where the right set of options may be empty

# The top left is left to the staple.
Corner = Literal["NE", "SW", "SE"]
CORNERS: tuple[Corner, ...] = ("NE", "SW", "SE")
CODE_SIDE = 15  # of a QR code of version 1, without the blank margin of 3 that it needs
_CODE_MARGIN = 10
_SMALL_CODE_SIDE = 11  # on any page but an answer page; it needs a blank margin of 2
_SMALL_CODE_MARGIN = 7
HEAD = 45  # on a loose sheet, all the words are above this or in the foot

OUTLINE = 0.3  # the width of a box's line, which is centred on its rectangle
CLEAR = 2.5  # nothing else is printed this near to a box for writing, so ink there is the student's
TICK_CLEAR = 1.5  # the same for a tick box
NAME_BAND: Rectangle = (20, 26, 160, 16)  # on a named sheet, the name is all that is printed here
# The other places that tell whose paper it is. Nothing else is printed in them.
SEAT_BAND: Rectangle = (70, 18, 63, 7)  # of an answer page
BOOKLET_NAME: Rectangle = (21, 5.5, 168, 14)  # of a handout's first page
EXTRA_NAME: Rectangle = (14, 24, 104, 16)  # of a loose sheet, on both sides
LARGE_PRINT = 1.6  # times the usual size of type
RULING = 8  # between the pale rules of a prose area, from its top


class Field(Record, frozen=True):
    """A box on the answer page. With neither `item` nor `option`, it takes a part's whole answer."""

    label: str
    page: Annotated[int, Meta(ge=1)]  # of the handout
    box: Rectangle
    item: int = 0  # of a list, or of a matrix row by row, from 1
    option: Option = 0  # a tick box, from 1


# A `booklet` page is any page of a handout but its answer pages. An `extra` one is a side of a loose sheet.
PageKind = Literal["answers", "booklet", "extra"]
_LETTERS: dict[PageKind, str] = {"answers": "Q", "booklet": "P", "extra": "X"}
CORNERS_OF: dict[PageKind, tuple[Corner, ...]] = {
    "answers": CORNERS,
    "booklet": ("NE", "SW"),
    "extra": ("NE", "SW"),
}


class PageCode(NamedTuple):
    """What one of a page's codes says."""

    sheet: str  # a loose sheet has a code of its own, which no key has
    page: int  # from 1: among the answer pages, of the whole handout, or of the loose sheet
    corner: Corner
    kind: PageKind = "answers"

    @property
    def text(self) -> str:
        return f"{_LETTERS[self.kind]}{self.sheet.replace('-', '')}{self.corner}{self.page}"


_PAGE_CODE = re.compile(r"([QPX])([0-9A-Z]{4})([0-9A-Z]{4})(NE|SW|SE)([1-9][0-9]{0,2})")


def read_page_code(text: str) -> PageCode | None:
    found = _PAGE_CODE.fullmatch(text)
    if not found:
        return None
    kind = next(kind for kind, letter in _LETTERS.items() if letter == found[1])
    corner = next(corner for corner in CORNERS if corner == found[4])
    return PageCode(f"{found[2]}-{found[3]}", int(found[5]), corner, kind)


def code_box(corner: Corner, size: PaperSize, kind: PageKind = "answers") -> Rectangle:
    width, height = SIZES[size]
    side, margin = (CODE_SIDE, _CODE_MARGIN) if kind == "answers" else (_SMALL_CODE_SIDE, _SMALL_CODE_MARGIN)
    x = margin if corner == "SW" else width - margin - side
    y = margin if corner == "NE" else height - margin - side
    return x, y, side, side


def page_codes(sheet: str, page: int, kind: PageKind, size: PaperSize) -> tuple[tuple[str, Rectangle], ...]:
    """What each code of a page says, and where it is."""
    return tuple(
        (PageCode(sheet, page, corner, kind).text, code_box(corner, size, kind))
        for corner in CORNERS_OF[kind]
    )


def around(boxes: Sequence[Rectangle]) -> Rectangle:
    """The least rectangle that holds them all."""
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right = max(x + width for x, _, width, _ in boxes)
    bottom = max(y + height for _, y, _, height in boxes)
    return left, top, right - left, bottom - top
