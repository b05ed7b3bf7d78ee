"""The ink of a paper, cut from its straightened pages for a person to look at."""

import io
from collections.abc import Sequence

from PIL import Image

from quizgen.classwork.pages import boxes_of
from quizgen.classwork.rulings import STUDENT, TOTAL
from quizgen.classwork.store import Store
from quizgen.classwork.submissions.joining import number_of
from quizgen.classwork.submissions.submission import Page
from quizgen.scans.ink import PIXELS_PER_MM, working_on
from quizgen.sheet.answer_page import (
    BOOKLET_NAME,
    CLEAR,
    EXTRA_NAME,
    NAME_BAND,
    SEAT_BAND,
    SIZES,
    Rectangle,
    around,
)
from quizgen.sheet.records import Sheet

NAMELESS = "nameless"
_WORKING = "working "
_WIDE_MARGIN = 8  # millimetres, for what runs out of a box
_CAPTION = 4  # millimetres more, for the numbers above tick boxes


def working_label(label: str) -> str:
    """For `cut_out`, of the working box that goes with a part."""
    return _WORKING + number_of(label)


def cut_out(store: Store, sheet: Sheet, pages: Sequence[Page], label: str) -> bytes | None:
    """One JPEG of a part's boxes on the answer pages.

    STUDENT shows the name, TOTAL the pages, and NAMELESS all below the name. Only the first two show a name.
    """
    pieces = []
    for page in pages:
        area = _area(sheet, page, label) if page.is_answer_page else None
        if area and (jpeg := store.picture(page)):
            picture = Image.open(io.BytesIO(jpeg))
            if label not in (STUDENT, TOTAL):
                _hide_names(picture, sheet, page)
            pieces.append(picture.crop(_pixels(area)))
    if not pieces:
        return None
    size = max(piece.width for piece in pieces), sum(piece.height for piece in pieces)
    joined, down = Image.new("L", size, 255), 0
    for piece in pieces:
        joined.paste(piece, (0, down))
        down += piece.height
    return _as_jpeg(joined)


def other_page(store: Store, sheet: Sheet, page: Page) -> bytes | None:
    """The whole of a page that is no answer page, without the name where we know its place."""
    jpeg = store.picture(page)
    if not (jpeg and page.ink.sheet):
        return jpeg
    picture = Image.open(io.BytesIO(jpeg))
    _hide_names(picture, sheet, page)
    return _as_jpeg(picture)


def _as_jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=80)
    return file.getvalue()


def _pixels(area: Rectangle) -> tuple[int, int, int, int]:
    x, y, width, height = area
    left, top, right, bottom = (round(end * PIXELS_PER_MM) for end in (x, y, x + width, y + height))
    return left, top, right, bottom


def _hide_names(picture: Image.Image, sheet: Sheet, page: Page) -> None:
    areas: list[Rectangle] = []
    if page.is_answer_page:
        areas = [_name_area(sheet), SEAT_BAND]
        if sheet.layout == 1:  # the foot of the page has the name too
            areas.append((30, SIZES[sheet.paper][1] - 15.5, 110, 7))
    elif page.ink.kind == "extra":
        areas = [EXTRA_NAME]
    elif page.ink.number == 1:
        areas = [BOOKLET_NAME]
    for area in areas:
        picture.paste(255, _pixels(area))


def _name_area(sheet: Sheet) -> Rectangle:
    return around([field.box for field in sheet.owner_fields] or [NAME_BAND])


def _area(sheet: Sheet, page: Page, label: str) -> Rectangle | None:
    width, height = SIZES[sheet.paper]
    if label == TOTAL:
        return 0, 0, width, height
    if label == STUDENT:
        return _padded([_name_area(sheet)], CLEAR, CLEAR, sheet)
    if label == NAMELESS:
        _, top, _, tall = _name_area(sheet)
        return 0, top + tall, width, height - top - tall
    if label.startswith(_WORKING):
        pairs = zip(working_on(sheet, page.ink.number), page.ink.working_inks, strict=True)
        boxed = [(field, ink) for field, ink in pairs if _WORKING + field.label == label]
    else:
        boxed = boxes_of(sheet, [page]).get(label, [])
    if not boxed:
        return None
    margin = _WIDE_MARGIN if any(ink.flaw == "overflowing" for _, ink in boxed) else CLEAR
    above = margin + _CAPTION * any(field.option for field, _ in boxed)
    boxes = [*(field.box for field, _ in boxed), *(ink.spill for _, ink in boxed if ink.spill)]
    return _padded(boxes, margin, above, sheet)


def _padded(boxes: Sequence[Rectangle], margin: float, above: float, sheet: Sheet) -> Rectangle:
    page_width, page_height = SIZES[sheet.paper]
    x, y, width, height = around(boxes)
    left, top = max(x - margin, 0), max(y - above, 0)
    right, bottom = min(x + width + margin, page_width), min(y + height + margin, page_height)
    return left, top, right - left, bottom - top
