"""The ink of a part, cut from the straightened pages for a person to look at."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from quizgen.classwork.scans.shelf import open_shelf
from quizgen.classwork.submissions.submission import Scan
from quizgen.scans.ink import PIXELS_PER_MM, fields_on
from quizgen.sheet.answer_page import CLEAR, NAME_BAND, SIZES, Rectangle, around
from quizgen.sheet.records import Sheet

Cut = tuple[int, Rectangle]  # a picture on the shelf, and the area to take from it
_MARGIN = CLEAR  # millimetres
_WIDE_MARGIN = 8  # for what runs out of a box
_CAPTION = 4  # more, for the numbers above tick boxes


def part_cuts(sheet: Sheet, scan: Scan, label: str) -> list[Cut]:
    written, cuts = dict(scan.written).get(label), []
    for leaf in scan.leaves:
        fields = [field for field in fields_on(sheet, leaf.number) if field.label == label]
        if written and fields:
            margin = _WIDE_MARGIN if written.doubt == "overflowing" else _MARGIN
            above = margin + _CAPTION * any(field.option for field in fields)
            boxes = [*(field.box for field in fields), *filter(None, [written.spill])]
            cuts.append((leaf.picture, _padded(boxes, margin, above, sheet)))
    return cuts


def name_cuts(sheet: Sheet, scan: Scan) -> list[Cut]:
    boxes = [field.box for field in sheet.owner_fields] or [NAME_BAND]
    return [(leaf.picture, _padded(boxes, _MARGIN, _MARGIN, sheet)) for leaf in scan.leaves]


def page_cuts(sheet: Sheet, scan: Scan) -> list[Cut]:
    return [(leaf.picture, (0, 0, *SIZES[sheet.paper])) for leaf in scan.leaves]


def _padded(boxes: Sequence[Rectangle], margin: float, above: float, sheet: Sheet) -> Rectangle:
    page_width, page_height = SIZES[sheet.paper]
    x, y, width, height = around(boxes)
    left, top = max(x - margin, 0), max(y - above, 0)
    right, bottom = min(x + width + margin, page_width), min(y + height + margin, page_height)
    return left, top, right - left, bottom - top


def cut_out(shelf_path: Path, cuts: Sequence[Cut]) -> bytes | None:
    """One JPEG, with the cuts one under another."""
    pieces = []
    with open_shelf(shelf_path) as shelf:
        for picture, (x, y, width, height) in cuts:
            if jpeg := shelf.jpeg(picture):
                left, top, right, bottom = (
                    round(end * PIXELS_PER_MM) for end in (x, y, x + width, y + height)
                )
                pieces.append(Image.open(io.BytesIO(jpeg)).crop((left, top, right, bottom)))
    if not pieces:
        return None
    joined = Image.new(
        "L", (max(piece.width for piece in pieces), sum(piece.height for piece in pieces)), 255
    )
    down = 0
    for piece in pieces:
        joined.paste(piece, (0, down))
        down += piece.height
    file = io.BytesIO()
    joined.save(file, "JPEG", quality=80)
    return file.getvalue()
