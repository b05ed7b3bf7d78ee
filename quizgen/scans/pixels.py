"""Pictures as arrays, and millimetres as pixels of a straightened page."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.sheet.answer_page import Rectangle

Array: TypeAlias = NDArray[Any]
SHRINK = 4  # times, where fine detail does not matter
_THICK = 1.4  # millimetres, which small writing has and one line has not
_BENT = 1.2  # how many times longer a line may be than the way between its ends
_ENDS = 0.6  # millimetres that its two round ends add


def px(millimetres: float) -> int:
    return round(millimetres * PIXELS_PER_MM)


def area(mask: Array) -> float:
    """In square millimetres."""
    return int(np.count_nonzero(mask)) / PIXELS_PER_MM**2


def window(box: Rectangle, margin: float = 0) -> tuple[slice, slice]:
    """The rows and columns of a box, and of so many millimetres around it."""
    x, y, width, height = box
    rows = slice(max(px(y) - px(margin), 0), px(y + height) + px(margin) + 1)
    columns = slice(max(px(x) - px(margin), 0), px(x + width) + px(margin) + 1)
    return rows, columns


def corners(box: Rectangle) -> Array:
    """Clockwise from the top left."""
    x, y, width, height = box
    return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], float)


def square(side: int) -> Array:
    """A kernel with a middle pixel."""
    return np.ones((side | 1, side | 1), np.uint8)


def shrunk(image: Array) -> Array:
    return cv2.resize(image, None, fx=1 / SHRINK, fy=1 / SHRINK, interpolation=cv2.INTER_AREA)


def grown(mask: Array, millimetres: float) -> Array:
    return cv2.dilate(mask.view(np.uint8), square(2 * px(millimetres))).view(bool)


def pieces(mask: Array) -> Sequence[Array]:
    """The contour of each connected piece."""
    return cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def without_specks(mask: Array, shortest: float) -> Array:
    """The marks that are at least so many millimetres long. A pencil's line may have small gaps."""
    gap = 0.25
    least = px(shortest) + 2 * px(gap)
    specks = [piece for piece in pieces(grown(mask, gap)) if max(cv2.boundingRect(piece)[2:]) < least]
    return cv2.drawContours(mask.astype(np.uint8), specks, -1, (0,), cv2.FILLED).view(bool)


def without_bare_lines(mask: Array, longest: float) -> Array:
    """A hair or a slip of the pen spells nothing. Lines of up to so many millimetres are kept."""
    lines = []
    for piece in pieces(grown(mask, 0.25)):
        span = 2 * cv2.minEnclosingCircle(piece)[1]
        is_thin = cv2.contourArea(piece) < px(_THICK) * span
        is_straight = cv2.arcLength(piece, closed=True) / 2 < _BENT * span + px(_ENDS)
        if span > px(longest) and is_thin and is_straight:
            lines.append(piece)
    return cv2.drawContours(mask.astype(np.uint8), lines, -1, (0,), cv2.FILLED).view(bool)
