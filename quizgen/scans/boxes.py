"""The ink in each box of a cleaned page: none, a tick, a number, or something for a person."""

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.scans import network
from quizgen.scans.cleaning import HALO, PLAIN, Cleaned
from quizgen.scans.ink import PIXELS_PER_MM, TICK, Ink
from quizgen.scans.numerals import Form, read_number, with_any_first_digit
from quizgen.scans.pixels import Array, area, grown, px, square, window, without_bare_lines, without_specks
from quizgen.sheet.answer_page import CLEAR, TICK_CLEAR, Rectangle

_LEGIBLE = 24  # the darkness, of 255, under which writing is faint
_RUBBED_OUT = 0.22  # of the darkness of the page's other writing, under which a number is faint too
_RUBBED_OUT_TICK = (
    0.33  # the same for a tick, which is more often rubbed out and has no digits to vouch for it
)
_MOST_DUST = 2.5  # square millimetres of specks in a box; more are what is left of writing
_GRAIN = 4.5  # how many times the paper's grain a trace must be
_SHORTEST = 1.8  # millimetres: a shorter mark by itself is dust
_SHORTEST_MINUS = 1
_TOUCHING = 0.75  # millimetres from the middle of an outline
_MOST_FRAGMENTS = 2  # to a sign, beyond which the picture has broken the strokes up
_PALEST = 0.35  # of the darkness of the writing in a box: a paler mark is no part of it
_LEAST_PALE = 1.5  # square millimetres of such marks, from which they may be writing all the same
_DARK = 0.5
_OTHER_PEN = 1.5  # how many times darker one stroke must be than another
_LEAST_STROKE = 0.7 * PIXELS_PER_MM**2
_LEAST_TICK = 1.4  # millimetres, across and down
_SOLID = 1.5  # millimetres of ink both ways, which no two strokes make where they cross
_FILLED = 0.6  # the share of a box that is inked, from which it is filled in


def _quantiles(values: Array, *shares: float) -> list[float]:
    """NumPy's own takes ten times as long on so few values."""
    ordered = np.sort(values.astype(np.float32), axis=None)
    return [float(ordered[round(share * (len(ordered) - 1))]) for share in shares]


class _Patch:
    """A box and the clear band around it."""

    def __init__(self, page: Cleaned, image: Array, box: Rectangle, band: float) -> None:
        self.band, self.pen = px(band), page.pen
        raw = image[window(box, band)]
        self.with_patches = page.darkness[window(box, band)]
        lightest, paper = _quantiles(raw[::2, ::2], 0.1, 0.4)
        self.darkness = np.maximum(raw - np.float32(paper), 0, dtype=np.float32)
        self.floor = max(page.floor(box), min(_GRAIN * (paper - lightest), PLAIN))
        # A stroke ends where it has fallen to a share of its own darkness, however dark or blurred it is.
        nearby = cv2.dilate(self.darkness, square(px(1)))
        self.traces: Array = self.darkness > np.maximum(0.4 * nearby, self.floor)

    def inside(self, image: Array, margin: float) -> Array:
        """What lies more than `margin` millimetres within the outline; a negative one reaches outside."""
        edge = self.band + px(margin)
        return image[edge:-edge, edge:-edge]

    def outside(self, mask: Array, margin: float) -> float:
        return area(mask) - area(self.inside(mask, -margin))

    def without_outline(self, mask: Array) -> Array:
        """A bent outline leaves scraps, which keep to it and stand apart from any writing."""
        count, labels = cv2.connectedComponents(grown(mask, 0.5).view(np.uint8))
        is_written = np.bincount(self.inside(labels, HALO)[self.inside(mask, HALO)], minlength=count) > 0
        return mask & np.take(is_written, labels.astype(np.intp)) if is_written.any() else mask

    def peak(self, mask: Array) -> float:
        return _quantiles(self.darkness[mask], 0.85)[0]

    def is_faint(self, mask: Array, share: float) -> bool:
        return self.peak(mask) < max(_LEGIBLE, share * self.pen)

    def has_strokes(self, mask: Array) -> bool:
        """A stroke has paper on both sides of it, and a smear has not."""
        if area(mask) <= _LEAST_PALE:
            return False
        narrow = cv2.morphologyEx(self.with_patches, cv2.MORPH_TOPHAT, square(px(_SOLID)))
        return area(mask & (narrow > self.with_patches / 2)) > _LEAST_PALE

    def centre(self, mask: Array) -> tuple[float, float]:
        """In millimetres from the corner of the box."""
        moments = cv2.moments(mask.view(np.uint8), binaryImage=True)
        x, y = ((moments[along] / moments["m00"] - self.band) / PIXELS_PER_MM for along in ("m10", "m01"))
        return round(x, 1), round(y, 1)


def number_ink(page: Cleaned, box: Rectangle, form: Form) -> Ink:
    patch = _Patch(page, page.strokes, box, CLEAR - 0.5)
    marks = without_specks(patch.traces, _SHORTEST)
    if not marks.any():
        return Ink(flaw="faint") if area(patch.traces) > _MOST_DUST else Ink()
    peak = patch.peak(marks)
    firm = without_specks(patch.traces & grown(patch.darkness > _PALEST * peak, 0.5), _SHORTEST)
    if not firm.any():
        return Ink(flaw="faint")
    # Strokes that lie along the outline are lost with it.
    is_on_outline = area(firm) - area(patch.inside(firm, 0.4)) > 0.7
    is_overflowing = patch.outside(firm, 1.2) > 0.25
    firm = patch.without_outline(firm)
    mask = _with_small_signs(firm, patch.darkness * patch.traces / peak)
    darkness = np.minimum(patch.darkness * grown(mask, 0.3) / peak, 1)
    ink = replace(read_number(darkness, mask, form), centre=patch.centre(firm))
    if marks[:, : patch.band + px(_TOUCHING)].any():
        ink = with_any_first_digit(ink)
    if is_overflowing:
        return replace(ink, flaw="overflowing")
    is_broken_up = _fragments(mask, darkness) > _MOST_FRAGMENTS * (len(ink.text) + 1)
    if patch.is_faint(marks, _RUBBED_OUT) or (is_broken_up and ink.flaw != "crossed-out"):
        return replace(ink, flaw="faint")
    # Pale writing beside darker writing, as where a digit was rubbed out or the pen failed.
    is_partly_pale = patch.has_strokes(marks & ~grown(mask, 0.5))
    is_unsure = is_partly_pale or is_on_outline or _has_two_pens(firm, patch.darkness)
    return replace(ink, unsure=True) if is_unsure else ink


def _has_two_pens(writing: Array, darkness: Array) -> bool:
    """Such as a marker's stroke beside a number in pencil."""
    count, labels = cv2.connectedComponents(writing.view(np.uint8))
    strokes = [darkness[labels == label] for label in range(1, count)]
    peaks = [_quantiles(stroke, 0.85)[0] for stroke in strokes if len(stroke) > _LEAST_STROKE]
    return bool(peaks) and max(peaks) > _OTHER_PEN * min(peaks)


def _with_small_signs(writing: Array, traces: Array) -> Array:
    """A speck among the digits may be a point. So may a dark one before them, and a dash there a minus."""
    left, top, width, height = cv2.boundingRect(writing.view(np.uint8))
    bottom = top + height + height // 5
    among, point, minus = (np.zeros_like(writing) for _ in range(3))
    among[top:bottom, left : left + width] = True
    point[top + height // 2 : bottom, max(left - height // 2, 0) : left] = True
    minus[top : top + height, max(left - height, 0) : left] = True
    dark = traces > _DARK
    signs: Array = (among & (traces > 0.25)) | (point & dark) | without_specks(minus & dark, _SHORTEST_MINUS)
    return writing | signs


def _fragments(mask: Array, darkness: Array) -> int:
    """The pale ones are a smear, and no part of a stroke."""
    _, labels = cv2.connectedComponents(mask.view(np.uint8))
    return int(np.count_nonzero(np.bincount(labels[mask & (darkness > _DARK)])))


def tick_ink(page: Cleaned, box: Rectangle) -> Ink:
    patch = _Patch(page, page.darkness, box, TICK_CLEAR - 0.25)
    marks = without_specks(patch.traces, 1)
    if area(patch.inside(marks, 0.6)) < 0.55:
        is_circled = patch.outside(marks, 0.6) > 2.5
        return Ink(flaw="overflowing") if is_circled else Ink()
    ticked = ((TICK, 0.0),)
    if patch.is_faint(marks, _RUBBED_OUT_TICK):
        return Ink(ticked, "faint")
    darkness = np.minimum(patch.darkness / patch.peak(marks), 1)
    mask = marks & (darkness > _PALEST)
    if cv2.erode(mask.view(np.uint8), square(px(_SOLID))).any():
        return Ink(flaw="crossed-out")
    if patch.outside(mask, 1) and not without_bare_lines(mask, _LEAST_TICK).any():
        return Ink(flaw="overflowing")  # one line that comes from elsewhere, such as a hair
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    look = network.look_at((darkness * grown(mask, 0.3))[y : y + height, x : x + width])
    if min(width, height) >= px(_LEAST_TICK) and look.traits["ticked"].mean() > 0:
        return Ink(ticked)
    return Ink(flaw="crossed-out" if patch.inside(mask, 0.7).mean() > _FILLED else "unclear")


def writing_ink(page: Cleaned, box: Rectangle) -> Ink:
    patch = _Patch(page, page.strokes, box, CLEAR - 0.5)
    letters = upright(patch.traces)
    if not letters.any():
        return Ink()
    # The middle of the firm writing's bounds is the same in a good picture and a poor one.
    letters &= patch.darkness >= _PALEST * patch.peak(letters)
    left, top, width, height = cv2.boundingRect(letters.view(np.uint8))
    letters[top : top + height, left : left + width] = True
    return Ink(flaw="writing", centre=patch.centre(letters))


def upright(mask: Array) -> Array:
    """A ruled line and a speck have no height, and every letter has."""
    widened = cv2.dilate(mask.view(np.uint8), np.ones((1, px(0.8)), np.uint8))
    return cv2.erode(widened, np.ones((px(_SHORTEST), 1), np.uint8), borderValue=(0,)).view(bool)
