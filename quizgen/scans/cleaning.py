"""Taking away what nobody wrote: the print, a scanner's streaks, and the other side's writing.

Darkness runs from 0 for the paper to 255 for black.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.document.blocks import AnswerPage
from quizgen.scans.light import WIDEST_STROKE, darkness_of, without_patches
from quizgen.scans.pixels import (
    SHRINK,
    Array,
    area,
    grown,
    pieces,
    px,
    shrunk,
    square,
    window,
    without_specks,
)
from quizgen.sheet.answer_page import NAME_BAND, SIZES, Rectangle

TRACE = 16  # the least darkness that may be writing
PLAIN = 45  # a mark outside the boxes is taken for writing from this darkness
_PALEST_THROUGH = 11  # that is told from the grain; where so much shows, a little of it reaches TRACE
_DARKEST_THROUGH = 0.275  # as a share of black
_PEN_OVER_THROUGH = 1.5  # how many times darker than such writing the answers must be
_LEAST_THROUGH = 40  # square millimetres outside the boxes
_LEAST_IN_HEAD = 10  # and above the name
_WHOLE_LENGTH = 0.86  # of the page, which a streak covers and no box does

# Millimetres.
_TALLEST_DIGIT = 14
_CROSSING = 0.5  # around where two lines cross
_STRAIGHT = 10  # of an outline, which sways by no more than _SWAY even on a bent page
_SWAY = 0.25
_SHORTEST_CREASE = 60
HALO = 1.25  # on each side of a line, within which it is erased
EDGE = 6  # of a page, where staples and the scanner's lid leave marks
_PUNCHED = 18  # from an edge, within which a hole lies
_HOLE = (4.5, 8.5)  # across
_FOOT = 26  # of the page, with its codes and instructions


class Cleaned(NamedTuple):
    darkness: Array  # without the outlines and streaks
    strokes: Array  # that, without pale patches either
    outside: Array  # the strokes outside the boxes, between the name and the foot
    pen: float  # the darkness of the writing in the boxes
    through: float  # the most that writing on the other side shows, or 0

    def floor(self, box: Rectangle) -> float:
        """The other side's writing takes no notice of a box, so it is in one only if it is around it too."""
        is_near = self.through and area(self.outside[window(box, 10)] > _PALEST_THROUGH) > 1
        return max(TRACE, self.through if is_near else 0)


def clean(page: Array, printed: AnswerPage) -> Cleaned:
    darkness = _without_lines(smoothed(page), printed)
    strokes = _strokes(darkness)

    outside = strokes.copy()
    outside[: px(NAME_BAND[1] + NAME_BAND[3])] = outside[-px(_FOOT) :] = 0
    outside[:, : px(EDGE)] = outside[:, -px(EDGE) :] = 0
    for box in (*printed.boxes, *(caption.box for caption in printed.captions)):
        outside[window(box, 0.7)] = 0
    inside = np.concatenate([strokes[window(box)][::2, ::2].ravel() for box in printed.boxes])
    through = _showing_through(outside, 255, _LEAST_THROUGH)
    written = inside[inside > max(through, PLAIN)]
    pen = float(np.percentile(written, 80)) if len(written) > 100 else 0
    if not pen:
        # The pale lines may be the student's own, unless they are in the head too, where nobody writes.
        head = strokes[px(EDGE) : px(NAME_BAND[1]), px(EDGE) : -px(EDGE)]
        through = min(through, _showing_through(head, head.max(), _LEAST_IN_HEAD))
    elif pen <= _PEN_OVER_THROUGH * through:
        through = 0
    return Cleaned(darkness, strokes, outside, pen, through)


def has_writing(picture: Array, through: float = 0) -> bool:
    """On a picture of any page. `through` is the darkness, from 0 to 1, of black on its other side."""
    scale = px(SIZES["a4"][1]) / max(picture.shape)
    darkness = darkness_of(cv2.resize(picture, None, fx=scale, fy=scale), px(1))
    strokes = _strokes(without_streaks(smoothed(darkness)))
    within = strokes[px(EDGE) : -px(EDGE), px(EDGE) : -px(EDGE)]
    return area(without_specks(within > max(PLAIN, 255 * through + TRACE / 2), 2.2)) > 3


def sides(page: Array, box: Rectangle) -> Iterator[Array]:
    """A view of each side of a box, lying flat, with HALO all round it."""
    x, y, width, height = box
    for depth in (y, y + height):
        yield page[window((x, depth, width, 0), HALO)]
    for depth in (x, x + width):
        yield page.T[window((y, depth, height, 0), HALO)]


def _without_lines(page: Array, printed: AnswerPage) -> Array:
    """Outlines and streaks are erased apart, and each takes the other for a stroke where they cross."""
    unboxed, unstreaked = page.copy(), without_streaks(page)
    for box in printed.boxes:
        for side in sides(unboxed, box):
            _erase_line(side, _outline(side, min(*box[2:], _STRAIGHT) - 2 * HALO))
    darkness = cv2.min(unboxed, unstreaked)
    if (is_streak := cv2.subtract(page, unstreaked) > TRACE).any():
        darkness[grown(is_streak, _CROSSING) & grown(cv2.subtract(page, unboxed) > TRACE, _CROSSING)] = 0
    return darkness


def _along(strip: Array, shortest: float) -> Array:
    """What runs along the strip for so many millimetres."""
    return cv2.morphologyEx(strip, cv2.MORPH_OPEN, np.ones((1, px(shortest) | 1), np.uint8))


def _outline(side: Array, shortest: float) -> Array:
    """The stem of a 1 or the foot of a 2 may run beside it, but not so far."""
    unbroken = cv2.morphologyEx(side, cv2.MORPH_CLOSE, np.ones((1, px(HALO) | 1), np.uint8))
    swaying = cv2.dilate(unbroken, np.ones((2 * px(_SWAY) + 1, 1), np.uint8))
    return cv2.min(_along(side, 4), _along(swaying, shortest))


def _erase_line(strip: Array, line: Array) -> None:
    """Take the line out of the strip, and mend the strokes that cross it."""
    seen = np.ascontiguousarray(strip)
    rest = cv2.addWeighted(seen, 1, cv2.dilate(line, square(3)), -1.25, 0)
    reach = np.ones((px(0.75), 5), np.uint8)
    above, below = (cv2.dilate(rest, reach, anchor=(2, row)) for row in (len(reach) - 1, 0))
    strip[:] = np.minimum(seen, np.minimum(above, below))


def without_streaks(smooth: Array, shortest: float = _TALLEST_DIGIT) -> Array:
    """A straight line from one edge of the paper to another is dirt on the glass, or a crease.

    What runs along it for less than `shortest` millimetres is kept.
    """
    page = smooth.copy()
    thin = cv2.morphologyEx(shrunk(page), cv2.MORPH_TOPHAT, square(7))
    mask = cv2.dilate((thin > TRACE / 2).view(np.uint8), np.ones((2, 2), np.uint8))
    for distance, angle in _lines_across(mask):
        is_level = np.sin(angle) > abs(np.cos(angle))
        image, marks = (page, mask) if is_level else (page.T, mask.T)
        slope, step = (np.cos(angle), np.sin(angle)) if is_level else (np.sin(angle), np.cos(angle))
        along = np.arange(image.shape[1])
        middle = np.rint((distance * SHRINK - along * slope) / step).astype(int)
        is_on_page = (middle >= 0) & (middle < len(image) - SHRINK) & (along < image.shape[1] - SHRINK)
        along, middle = along[is_on_page], middle[is_on_page]
        # One line is found many times over, a little askew.
        if len(along) and marks[middle // SHRINK, along // SHRINK].mean() > _WHOLE_LENGTH / 2:
            rows = np.clip(middle + np.arange(-px(HALO), px(HALO) + 1)[:, None], 0, len(image) - 1)
            strip = image[rows, along]
            _erase_line(strip, _along(strip, shortest))
            image[rows, along] = strip
            marks[np.minimum(rows // SHRINK, len(marks) - 1), along // SHRINK] = 0
    return page


def _lines_across(mask: Array) -> Array:
    """The distance and the angle of each line that is marked all along its way across, the longest first."""
    outer, inner = (px(depth) // SHRINK for depth in (EDGE / 2, EDGE))
    margin = mask[outer:-outer, outer:-outer].copy()
    margin[inner - outer : outer - inner, inner - outer : outer - inner] = 0
    # Most pages have nothing that crosses the margin, and the search is slow.
    if all(max(cv2.boundingRect(piece)[2:]) < inner - outer for piece in pieces(margin)):
        return np.empty((0, 2))
    found = cv2.HoughLinesWithAccumulator(mask, 1, np.radians(0.2), px(_SHORTEST_CREASE) // SHRINK)
    if found is None:
        return np.empty((0, 2))
    distances, angles, votes = found.reshape(-1, 3).T
    # How far along each line it meets the two upright edges, and the two level ones.
    cos, sin, (height, width) = np.cos(angles), np.sin(angles) + 1e-9, mask.shape
    upright = np.sort([(distances * cos - x) / sin for x in (0, width)], axis=0)
    level = np.sort([(y - distances * sin) / cos for y in (0, height)], axis=0)
    lengths = np.minimum(upright[1], level[1]) - np.maximum(upright[0], level[0])
    return np.compress(votes >= _WHOLE_LENGTH * lengths, found.reshape(-1, 3)[:, :2], axis=0)


def smoothed(grainy: Array) -> Array:
    return cv2.GaussianBlur(grainy, (3, 3), 0.6)


def _strokes(darkness: Array) -> Array:
    strokes = without_patches(darkness)
    erase_holes(strokes)
    return strokes


def erase_holes(strokes: Array) -> None:
    """A punched hole shows as a solid disc, or as a ring."""
    for from_edge in (strokes, strokes[:, ::-1], strokes.T):
        margin = from_edge[:, : px(_PUNCHED)]
        is_dark = np.ascontiguousarray(margin > PLAIN)
        is_solid = cv2.erode(is_dark.view(np.uint8), square(px(WIDEST_STROKE))).view(bool)
        margin[grown(is_solid, WIDEST_STROKE + 0.5)] = 0
        for left, top, width, height in map(cv2.boundingRect, pieces(is_dark)):
            if px(_HOLE[0]) < width < px(_HOLE[1]) and abs(width - height) < width / 6:
                margin[max(top - 3, 0) : top + height + 3, max(left - 3, 0) : left + width + 3] = 0


def _showing_through(strokes: Array, black: float, least_area: float) -> float:
    """The darkness under which pale lines stay, if there are so many square millimetres of them."""
    is_marked = strokes > _PALEST_THROUGH
    if area(is_marked) < least_area:
        return 0
    is_pale = without_specks(is_marked & ~grown(strokes > _DARKEST_THROUGH * black, 1), 1.5)
    return 1.15 * float(np.percentile(strokes[is_pale], 99)) if area(is_pale) >= least_area else 0
