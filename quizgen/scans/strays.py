"""Writing outside the boxes of a straightened page."""

from collections import defaultdict

import cv2
import numpy as np

from quizgen.document.blocks import AnswerPage
from quizgen.scans.boxes import has_letters
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.shapes import Array
from quizgen.sheet.answer_page import CLEAR, TICK_CLEAR, Field, Rectangle, around, code_box
from quizgen.sheet.records import Sheet

_STRAY_SCALE = 4  # pixels to a millimetre, in the search for ink outside the boxes
_EDGE = 6  # millimetres at a page's sides, where staples and the scanner's lid leave marks
_REACH = 30  # millimetres from a box, within which stray writing may be meant for it
_LAST_LINES = 22  # millimetres above the foot, from where prose may well go on over it
_INK = 48  # of 255


def spills(page: Array, fields: list[Field], printed: AnswerPage, sheet: Sheet) -> dict[Field, Rectangle]:
    """For each box near which something is written outside all boxes, the area that holds both."""
    scale = _STRAY_SCALE / PIXELS_PER_MM
    inked = (cv2.resize(page, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) > _INK).astype(np.uint8)

    def clear(box: Rectangle, margin: float) -> None:
        x, y, width, height = box
        ends = (x - margin, y - margin, x + width + margin, y + height + margin)
        left, top, right, bottom = (max(round(end * _STRAY_SCALE), 0) for end in ends)
        inked[top:bottom, left:right] = 0

    width, height = (length / _STRAY_SCALE for length in inked.shape[::-1])
    foot = code_box("SW", sheet.paper)[1]
    clear((0, 0, width, min(field.box[1] for field in fields) - CLEAR), 0)
    clear((0, foot, width, height - foot), 1)
    clear((0, 0, _EDGE, height), 0)
    clear((width - _EDGE, 0, _EDGE, height), 0)
    for field in fields:
        clear(field.box, TICK_CLEAR if field.option else CLEAR - 0.5)
    for caption in printed.captions:
        clear(caption.box, 0.7)

    _, _, stats, _ = cv2.connectedComponentsWithStats(inked)
    strays: dict[Field, list[Rectangle]] = defaultdict(list)
    for x, y, across, down, area in (stats[1:] / _STRAY_SCALE).tolist():
        if max(across, down) >= 2.2 and area >= 0.7 * _STRAY_SCALE:
            for field in _meant_for(fields, printed, x + across / 2, y + down / 2):
                strays[field].append((x, y, across, down))
    for field in fields:
        # Writing over the print at the foot cannot be told from it.
        if field.box in printed.ruled and _reaches(
            page, field.box, strays.get(field, []), foot - _LAST_LINES
        ):
            strays[field].append((0, foot, width, height - foot))
    return {field: around([field.box, *areas]) for field, areas in strays.items()}


def _meant_for(fields: list[Field], printed: AnswerPage, x: float, y: float) -> list[Field]:
    """The nearest boxes. Prose may run on for any distance."""
    distances = [_distance(field.box, x, y) for field in fields]
    limit = min(min(distances) + 6, _REACH)
    near = [field for field, far in zip(fields, distances, strict=True) if far <= limit]
    return near or [field for field in fields if field.box in printed.ruled and field.box[1] < y][-1:]


def _reaches(page: Array, box: Rectangle, strays: list[Rectangle], depth: float) -> bool:
    """Whether there is writing below `depth`, in the box or among its strays."""
    x, y, width, height = box
    ends = (x + CLEAR, max(depth, y + CLEAR), x + width - CLEAR, y + height - CLEAR)
    left, top, right, bottom = (round(end * PIXELS_PER_MM) for end in ends)
    if top < bottom and has_letters(page[top:bottom, left:right] > _INK):
        return True
    return any(stray[1] + stray[3] > depth for stray in strays)


def _distance(box: Rectangle, x: float, y: float) -> float:
    left, top, width, height = box
    return float(np.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height)))
