"""Whether somebody has written on or beside a sheet's printed name."""

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.document.layouts import handout
from quizgen.document.render.pdf import pdf_job
from quizgen.scans.frames import printed_area
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.shapes import Array
from quizgen.sheet.answer_page import NAME_BAND
from quizgen.sheet.records import Sheet

_SLACK = 3  # millimetres by which a bent page may be out of place here
_INK = 45  # of 255
_LEAST_AREA = 2.0  # square millimetres, which two initials have


def is_written_over(page: Array, sheet: Sheet) -> bool:
    """The name is typeset again from the key, and taken away. What is left is the student's."""
    document = handout(replace(sheet, exercises=(), fields=sheet.fields[:1]), on_page=True)
    printed = cv2.bitwise_not(printed_area(pdf_job(replace(document, blocks=()))(), NAME_BAND, PIXELS_PER_MM))
    left, top = (round((length - _SLACK) * PIXELS_PER_MM) for length in NAME_BAND[:2])
    height, width = printed.shape
    slack = 2 * _SLACK * PIXELS_PER_MM
    around = cv2.blur(page[top : top + height + slack, left : left + width + slack], (3, 3))
    _, _, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(around, printed, cv2.TM_CCORR))
    near_print = cv2.dilate(printed, np.ones((11, 15), np.uint8)) > _INK
    added = (around[y : y + height, x : x + width] > _INK) & ~near_print
    _, _, stats, _ = cv2.connectedComponentsWithStats(added.astype(np.uint8))
    strokes = [area for _, _, across, down, area in stats[1:] if max(across, down) >= 1.5 * PIXELS_PER_MM]
    return bool(sum(strokes) > _LEAST_AREA * PIXELS_PER_MM**2)
