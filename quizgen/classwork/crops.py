"""The ink of a paper, cut from its straightened pages for a person to look at."""

import io
from collections.abc import Sequence

from PIL import Image

from quizgen.classwork.pages import boxes_of
from quizgen.classwork.rulings import STUDENT, TOTAL
from quizgen.classwork.store import Store
from quizgen.classwork.submissions.submission import Page
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.sheet.answer_page import CLEAR, NAME_BAND, SIZES, Rectangle, around
from quizgen.sheet.records import Sheet

NAMELESS = "nameless"
_WIDE_MARGIN = 8  # millimetres, for what runs out of a box
_CAPTION = 4  # millimetres more, for the numbers above tick boxes


def cut_out(store: Store, sheet: Sheet, pages: Sequence[Page], label: str) -> bytes | None:
    """One JPEG of a part's boxes. STUDENT shows the name, TOTAL the pages, NAMELESS all below the name."""
    pieces = []
    for page in pages:
        area = _area(sheet, page, label)
        if area and (jpeg := store.picture(page)):
            x, y, width, height = area
            left, top, right, bottom = (round(end * PIXELS_PER_MM) for end in (x, y, x + width, y + height))
            pieces.append(Image.open(io.BytesIO(jpeg)).crop((left, top, right, bottom)))
    if not pieces:
        return None
    size = max(piece.width for piece in pieces), sum(piece.height for piece in pieces)
    joined, down = Image.new("L", size, 255), 0
    for piece in pieces:
        joined.paste(piece, (0, down))
        down += piece.height
    file = io.BytesIO()
    joined.save(file, "JPEG", quality=80)
    return file.getvalue()


def _area(sheet: Sheet, page: Page, label: str) -> Rectangle | None:
    width, height = SIZES[sheet.paper]
    name = [field.box for field in sheet.owner_fields] or [NAME_BAND]
    if label == TOTAL:
        return 0, 0, width, height
    if label == STUDENT:
        return _padded(name, CLEAR, CLEAR, sheet)
    if label == NAMELESS:
        _, top, _, tall = around(name)
        return 0, top + tall, width, height - top - tall
    boxed = boxes_of(sheet, [page]).get(label)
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
