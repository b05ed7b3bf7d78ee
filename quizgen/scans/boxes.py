"""The ink in each box of a straightened page: none, a tick, a number, or something for a person."""

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.scans.ink import PIXELS_PER_MM, TICK, Ink
from quizgen.scans.locating import find_outline
from quizgen.scans.numerals import Form, read_number
from quizgen.scans.shapes import Array
from quizgen.sheet.answer_page import CLEAR, TICK_CLEAR, Rectangle

# Darkness runs from 0 for the paper to 1 for black.
_TRACE = 0.07  # the least that may be writing
_FIRM = 0.2  # writing that is nowhere this dark is faint


def _px(millimetres: float) -> int:
    return round(millimetres * PIXELS_PER_MM)


def _area(mask: Array) -> float:
    """In square millimetres."""
    return np.count_nonzero(mask) / PIXELS_PER_MM**2


class _Patch:
    """A box and the clear band around it, with the printed outline taken out."""

    def __init__(self, page: Array, left: int, top: int, box: Rectangle, band: float) -> None:
        self.band = _px(band)
        right, bottom = left + _px(box[2]) + self.band + 1, top + _px(box[3]) + self.band + 1
        raw = page[top - self.band : bottom, left - self.band : right].astype(np.float32) / 255
        smooth = cv2.GaussianBlur(raw, (5, 5), 0.7)
        paper, noisy = np.percentile(smooth[::2, ::2], (30, 5))
        self.trace = max(_TRACE, 4.5 * float(paper - noisy))
        self.darkness = np.clip(smooth - paper, 0, 1)
        reach = _px(min(4, box[2] - 0.5, box[3] - 0.5))
        _erase_rules(self.darkness, self.band, reach)
        self.darkness = np.ascontiguousarray(self.darkness.T)
        _erase_rules(self.darkness, self.band, reach)
        self.darkness = np.ascontiguousarray(self.darkness.T)

    def inside(self, image: Array, margin: float) -> Array:
        """What lies more than `margin` millimetres within the outline; a negative one reaches outside."""
        edge = self.band + _px(margin)
        return image[edge:-edge, edge:-edge]

    def outside(self, mask: Array, margin: float) -> float:
        return _area(mask) - _area(self.inside(mask, -margin))

    def centre(self) -> tuple[float, float]:
        """Of the darker half of the ink, which is the same in a good picture and a poor one."""
        down, across = np.nonzero(self.darkness >= self.darkness.max() / 2)
        x, y = ((float(along.mean()) - self.band) / PIXELS_PER_MM for along in (across, down))
        return round(x, 1), round(y, 1)

    def mask(self, level: float, least_area: float) -> Array:
        """Ink darker than `level`, without specks."""
        mask: Array = self.darkness > level
        blots: Array = cv2.connectedComponents(mask.view(np.uint8))[1][mask]
        mask[mask.copy()] = np.bincount(blots)[blots] >= least_area * PIXELS_PER_MM**2
        return mask


def _erase_rules(darkness: Array, band: int, reach: int) -> None:
    """Take out the outline's top and bottom, and mend the strokes that cross them."""
    core, halo = _px(0.4), _px(0.9)
    for row in (band, len(darkness) - band - 1):
        strip = darkness[row - halo : row + halo + 1]
        rule = cv2.morphologyEx(strip, cv2.MORPH_OPEN, np.ones((1, reach), np.uint8))
        strip[:] = np.maximum(strip - 1.3 * rule, 0)
        sides = cv2.dilate(darkness[[row - core - 1, row + core + 1]], np.ones((1, 3), np.uint8))
        darkness[row - core : row + core + 1] = sides.min(axis=0)


def _patch(page: Array, box: Rectangle, band: float) -> _Patch | None:
    found = find_outline(page, box, PIXELS_PER_MM, reach=1.5)
    return _Patch(page, *found, box, band) if found else None


def number_ink(page: Array, box: Rectangle, form: Form) -> Ink:
    patch = _patch(page, box, CLEAR - 0.5)
    if patch is None:
        return Ink(flaw="unseen")
    traces = patch.mask(patch.trace, 0.06)
    if _area(traces) < 0.35:
        return Ink()
    return replace(_number(patch, traces, form), centre=patch.centre())


def _number(patch: _Patch, traces: Array, form: Form) -> Ink:
    peak = float(np.percentile(patch.darkness[traces], 90))
    level = max(0.4 * peak, patch.trace)
    mask = patch.mask(level, 0.06)
    if not mask.any():
        return Ink(flaw="faint")
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    bounds = np.s_[y : y + height, x : x + width]
    near_ink = cv2.dilate(mask.astype(np.uint8), np.ones((5, 5), np.uint8))
    ink = read_number(np.minimum(patch.darkness * near_ink / peak, 1)[bounds], mask[bounds], form)
    if patch.outside(mask, 1) > 0.25:
        return Ink(ink.readings, "overflowing")
    # Pale writing beside darker writing, as where a digit was rubbed out or the pen failed.
    is_partly_pale = _area(patch.mask(max(0.2 * peak, patch.trace), 0.3) & ~near_ink.astype(bool)) > 1.5
    if peak < _FIRM or is_partly_pale:
        return Ink(ink.readings, "faint")
    # Strokes that lie along the outline are lost with it.
    is_on_outline = _area(mask) - _area(patch.inside(mask, 0.4)) > 0.7
    return replace(ink, unsure=True) if is_on_outline else ink


def tick_ink(page: Array, box: Rectangle) -> Ink:
    patch = _patch(page, box, TICK_CLEAR - 0.25)
    if patch is None:
        return Ink(flaw="unseen")
    traces = patch.mask(patch.trace, 0.12)
    if _area(patch.inside(traces, 0.6)) < 0.2:
        is_circled = patch.outside(traces, 0.6) > 2.5
        return Ink(flaw="overflowing") if is_circled else Ink()
    inside = patch.inside(patch.darkness, 0.8)
    peak = float(inside.max())
    mask = inside > max(peak / 2, patch.trace)
    ticked = ((TICK, 0.0),)
    if peak < _FIRM:
        return Ink(ticked, "faint")
    strokes = max(np.diff(mask, axis=axis, prepend=False).sum(axis=axis).mean() / 2 for axis in (0, 1))
    if mask.mean() > 0.7 or strokes > 2.1:
        return Ink(flaw="crossed-out")
    _, _, width, height = cv2.boundingRect(mask.astype(np.uint8))
    if max(width, height) < _px(1.8) or min(width, height) < _px(1):
        return Ink(flaw="unclear")
    return Ink(ticked)


def writing_ink(page: Array, box: Rectangle) -> Ink:
    patch = _patch(page, box, CLEAR - 0.5)
    if patch is None:
        return Ink(flaw="unseen")
    upright = _upright(patch.mask(patch.trace, 0.06))
    if not upright.any():
        return Ink()
    left, top, width, height = cv2.boundingRect(upright)
    x, y = ((middle - patch.band) / PIXELS_PER_MM for middle in (left + width / 2, top + height / 2))
    return Ink(flaw="writing", centre=(round(x, 1), round(y, 1)))


def has_letters(mask: Array) -> bool:
    return bool(_upright(mask).any())


def _upright(mask: Array) -> Array:
    """A ruled line has no height, and every letter has."""
    widened = cv2.dilate(mask.astype(np.uint8), np.ones((1, _px(0.8)), np.uint8))
    return cv2.erode(widened, np.ones((_px(1.4), 1), np.uint8), borderValue=(0,))
