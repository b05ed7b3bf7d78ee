"""Writing outside the boxes of a cleaned page."""

from collections import defaultdict

import cv2
import numpy as np

from quizgen.document.blocks import AnswerPage
from quizgen.scans.boxes import upright
from quizgen.scans.cleaning import PLAIN, Cleaned
from quizgen.scans.ink import PIXELS_PER_MM, Ink
from quizgen.scans.pixels import area, pieces, px, window, without_bare_lines
from quizgen.sheet.answer_page import CLEAR, SIZES, TICK_CLEAR, Field, Rectangle, around, code_box
from quizgen.sheet.records import Sheet

_REACH = 30  # millimetres from a box, within which stray writing may be meant for it
_LAST_LINES = 22  # millimetres above the foot, from where prose may well go on over it
_SHORTEST = 2.2  # millimetres, of a stray stroke
_LEAST_AREA = 0.7  # square millimetres
_LONG = 10  # millimetres, which a 1 seldom has
_OWN = 0.6  # of the darkness of the student's writing, from which a bare line may be an arrow


def spills(
    page: Cleaned, inks: dict[Field, Ink], printed: AnswerPage, sheet: Sheet
) -> dict[Field, Rectangle]:
    """For each box that some writing outside all boxes may be meant for, the area that holds both."""
    fields = list(inks)
    answered = {field.label for field, ink in inks.items() if not ink.is_blank}
    unanswered = [field for field in fields if answered and field.label not in answered]
    inked = page.outside > max(PLAIN, page.through)
    for field in fields:
        inked[window(field.box, TICK_CLEAR if field.option else CLEAR - 0.5)] = False
    inked &= without_bare_lines(inked, _LONG) | (page.outside > _OWN * page.pen)
    strays: dict[Field, list[Rectangle]] = defaultdict(list)
    for piece in pieces(inked):
        x, y, across, down = (length / PIXELS_PER_MM for length in cv2.boundingRect(piece))
        if max(across, down) >= _SHORTEST and area(inked[window((x, y, across, down))]) >= _LEAST_AREA:
            may_answer = unanswered if down >= _SHORTEST else []  # a scrap of the print has no height
            for field in _meant_for(fields, may_answer, printed, x + across / 2, y + down / 2):
                strays[field].append((x, y, across, down))
    width, height = SIZES[sheet.paper]
    foot = code_box("SW", sheet.paper)[1]
    for field in fields:
        # Writing over the print at the foot cannot be told from it.
        if field.box in printed.ruled and _reaches(
            page, field.box, strays.get(field, []), foot - _LAST_LINES
        ):
            strays[field].append((0, foot, width, height - foot))
    return {field: around([field.box, *areas]) for field, areas in strays.items()}


def _meant_for(
    fields: list[Field], unanswered: list[Field], printed: AnswerPage, x: float, y: float
) -> list[Field]:
    """Prose may run on for any distance. Writing far from every short box may answer any empty one."""
    distances = [_distance(field.box, x, y) for field in fields]
    limit = min(min(distances) + 6, _REACH)
    near = [field for field, far in zip(fields, distances, strict=True) if far <= limit]
    above = [field for field in fields if field.box in printed.ruled and field.box[1] < y]
    prose_above = sorted(above, key=lambda field: field.box[1])[-1:]
    is_far = all(field.box in printed.ruled for field in near)
    return [*near, *prose_above, *(unanswered if is_far else [])]


def _reaches(page: Cleaned, box: Rectangle, strays: list[Rectangle], depth: float) -> bool:
    """Whether there is writing below `depth`, in the box or among its strays."""
    x, y, width, height = box
    ends = (x + CLEAR, max(depth, y + CLEAR), x + width - CLEAR, y + height - CLEAR)
    left, top, right, bottom = map(px, ends)
    if top < bottom and upright(page.strokes[top:bottom, left:right] > max(PLAIN, page.through)).any():
        return True
    return any(stray[1] + stray[3] > depth for stray in strays)


def _distance(box: Rectangle, x: float, y: float) -> float:
    left, top, width, height = box
    return float(np.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height)))
