"""Where each point of a printed page lies in a picture.

The codes give a flat first guess. Paper bends, so the print is then found one landmark at a time, always
the one whose place is surest, and each tells where to look for the next. The shift from the flat guess is a
Gaussian process, which says both where a landmark should be and how far off it may be.

An answer page's landmarks lie on the outlines of its boxes. Any other page's are patches of its text.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.scans.codes import Code, flat_mapping, printed_corners
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.pixels import Array, corners, px, square
from quizgen.sheet.answer_page import SIZES, PaperSize, Rectangle

_SCALE = 4  # pixels to a millimetre, while landmarks are being found
_LEAST_MATCH = 0.5  # the correlation under which a landmark is not there
_SURPRISE = 0.04  # what a match loses for each squared standard deviation from where it should be
_INSIDE = 25  # the darkness, of 255, that a box is drawn with
_THIN_LINE = 150  # the darkness that an outline in black has at the least
_STARTS = 6  # places to try for the first landmark, since one corner looks like another
_ALL = 0.97  # the share of landmarks after which no other start is tried
_MOST = 0.8  # the share that a page with no code must show
_FAINTEST = 0.02  # the least contrast of a landmark in text, as a share of the most
_CROPS = (0.89, 1.0, 1.15)  # how much of such a page's width and height its picture may span

# Millimetres.
_ARM = 4  # of the outline, on each side of a landmark
_THIN = 2  # the most that an outline is wide, however blurred
_STRAIGHT = 3  # the least that it runs across or down
_SPACING = 20  # between landmarks along a side
_APART = 12  # between landmarks in text
_FARTHEST = 16  # that a landmark is looked for from where it should be
_BORDER = 45  # around the flat guess
_ERROR = 0.15  # in the place of a landmark that has been found
_BENDS = ((12, 300), (2.5, 35), (0.4, 12))  # how far paper shifts, and over what distance: tilt, curl, crease
_GRID = 5  # between the points at which the shift is computed
_BAND = 6  # rows of that grid that are straightened at once, and fit in the processor's cache


class Placement(NamedTuple):
    flat: Array  # from millimetres to pixels
    points: Array  # on the page, where a shift has been measured
    shifts: Array  # across and down, in millimetres; a side of a box shows only one, and the other is NaN
    found: float  # the share of the landmarks
    fit: float  # their mean match, with 0 for those not found

    def in_picture(self, points: Array) -> Array:
        covariance = _covariance(self.points, self.points) + _ERROR**2 * np.eye(len(self.points))
        weights = np.zeros_like(self.shifts)
        for axis, is_known in enumerate(~np.isnan(self.shifts.T)):
            known = covariance[np.ix_(is_known, is_known)]
            weights[is_known, axis] = np.linalg.solve(known, self.shifts[is_known, axis])
        shifts = np.vstack(
            [
                _covariance(some, self.points) @ weights
                for some in np.array_split(points, len(points) // 100 + 1)
            ]
        )
        return _mapped(points + shifts, self.flat)


class _Landmarks(NamedTuple):
    drawn: Array  # the print that they are part of, at _SCALE and with _BORDER
    points: Array
    shows: Array  # for each, whether it shows a shift across, and down


def place_by_boxes(
    darkness: Array, codes: Sequence[Code], boxes: Sequence[Rectangle], size: PaperSize
) -> Placement:
    flat = flat_mapping(codes, size)
    # Writing that is darker than the print's thin lines must not outweigh them.
    darkest = round(_THIN_LINE * max(code.darkness for code in codes))
    seen = _lines(_flattened(cv2.min(darkness, darkest), flat, size))
    return _Search(seen, flat, _on_outlines(boxes, size), *_anchors(codes, flat, size)).best()


def place_by_print(darkness: Array, codes: Sequence[Code], printed: Array, size: PaperSize) -> Placement:
    """`printed` is the darkness of the page as we printed it, at PIXELS_PER_MM."""
    flat = flat_mapping(codes, size)
    seen = _flattened(darkness, flat, size)
    # A patch of text is like no other, so there is one place to start.
    return _Search(seen, flat, _in_print(printed), *_anchors(codes, flat, size)).grow(0)


def _anchors(codes: Sequence[Code], flat: Array, size: PaperSize) -> tuple[Array, Array]:
    """The corners of the codes, and their shifts."""
    printed = printed_corners(codes, size)
    seen = _mapped(np.concatenate([code.corners for code in codes]), np.linalg.pinv(flat))
    return printed, seen - printed


def place_flat(codes: Sequence[Code], size: PaperSize) -> Placement:
    """For a page whose boxes are not known, and are taken to be all in view."""
    printed = printed_corners(codes, size)
    return Placement(flat_mapping(codes, size), printed, np.zeros_like(printed), found=1, fit=1)


def place_without_codes(darkness: Array, boxes: Sequence[Rectangle], size: PaperSize) -> Placement | None:
    """For a page that about fills its picture, any way up."""
    landmarks, nothing = _on_outlines(boxes, size), np.empty((0, 2))
    tried = (
        _Search(_lines(_flattened(darkness, flat, size)), flat, landmarks, nothing, nothing).best()
        for flat in _fillings(darkness, size)
    )
    best = max(tried, key=lambda placement: placement.fit)
    return best if best.found >= _MOST else None


def _fillings(picture: Array, size: PaperSize) -> Iterator[Array]:
    middle = np.array(SIZES[size]) / 2
    for crop in _CROPS:
        scale = np.sqrt(picture.size / np.prod(SIZES[size])) / crop
        for degrees in (0, 180) if picture.shape[0] > picture.shape[1] else (90, 270):
            turned = cv2.getRotationMatrix2D(middle.tolist(), degrees, scale)
            turned[:, 2] += np.array(picture.shape[::-1]) / 2 - middle
            yield np.vstack([turned, (0, 0, 1)])


def straightened(image: Array, placement: Placement, size: PaperSize) -> Array:
    """The page at PIXELS_PER_MM, with 0 for what is out of the picture."""
    width, height = SIZES[size]
    # Enlarging puts each point of the grid in the middle of its cell. One more cell goes all round.
    across, down = (
        np.arange(-_GRID / 2, length + 2 * _GRID, _GRID) - 0.5 / PIXELS_PER_MM for length in SIZES[size]
    )
    grid = np.stack(np.meshgrid(across, down), axis=-1)
    coarse = placement.in_picture(grid.reshape(-1, 2)).reshape(grid.shape).astype(np.float32)
    cell = px(_GRID)
    bands = []
    for top in range(0, len(coarse) - 2, _BAND):
        fine = cv2.resize(coarse[top : top + _BAND + 2], None, fx=cell, fy=cell)
        bands.append(cv2.remap(image, fine[cell:-cell, cell : cell + px(width)], None, cv2.INTER_LINEAR))
    return np.vstack(bands)[: px(height)]


def _mapped(points: Array, mapping: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(float), mapping).reshape(-1, 2)


def _covariance(points: Array, others: Array) -> Array:
    """Matérn's, of order 3/2, which allows for a fold."""
    apart = cv2.magnitude(points[:, :1] - others[:, 0], points[:, 1:] - others[:, 1])
    covariance = np.zeros(apart.shape)
    for shift, span in _BENDS:
        spans = apart * (3**0.5 / span)
        covariance += shift**2 * (1 + spans) * cv2.exp(-spans)
    return covariance


def _with_border(size: PaperSize) -> tuple[int, int]:
    """In pixels, across and down."""
    width, height = (round((length + 2 * _BORDER) * _SCALE) for length in SIZES[size])
    return width, height


def _flattened(darkness: Array, flat: Array, size: PaperSize) -> Array:
    to_page = np.array([(1 / _SCALE, 0, -_BORDER), (0, 1 / _SCALE, -_BORDER), (0, 0, 1)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    # Thin lines would fall between the samples.
    return cv2.warpPerspective(cv2.blur(darkness, (3, 3)), flat @ to_page, _with_border(size), flags=flags)


def _lines(seen: Array) -> Array:
    """An outline is thin, as a punched hole is not, and straight, as little handwriting is."""
    thin = cv2.morphologyEx(seen, cv2.MORPH_TOPHAT, square(_THIN * _SCALE))
    line = np.ones((1, _STRAIGHT * _SCALE + 1), np.uint8)
    return cv2.max(*(cv2.morphologyEx(thin, cv2.MORPH_OPEN, way) for way in (line, line.T)))


def _on_outlines(boxes: Sequence[Rectangle], size: PaperSize) -> _Landmarks:
    """The corners, and points along the sides."""
    points, shows = [], []
    for box in boxes:
        ends = corners(box)
        for start, end in zip(ends, np.roll(ends, -1, axis=0), strict=True):
            steps = max(round(np.abs(end - start).max() / _SPACING), 1)
            points += list(np.linspace(start, end, steps, endpoint=False))
            shows += [(True, True)] + [tuple(start == end)] * (steps - 1)
    drawn = np.zeros(_with_border(size)[::-1], np.uint8)
    outlines = [np.rint((corners(box) + _BORDER) * _SCALE).astype(np.int32) for box in boxes]
    # Some ink is expected inside a box, so that of an outline and an underlining the outer one is taken.
    cv2.fillPoly(drawn, outlines, (_INSIDE,))
    cv2.polylines(drawn, outlines, True, (255,))
    return _Landmarks(cv2.GaussianBlur(drawn, (5, 5), 1), np.array(points), np.array(shows))


def _in_print(printed: Array) -> _Landmarks:
    """Patches that have edges both ways."""
    step = PIXELS_PER_MM // _SCALE
    drawn = np.ascontiguousarray(cv2.GaussianBlur(printed, (7, 7), 1.5)[::step, ::step])
    coarse = cv2.pyrDown(drawn)
    scale = _SCALE // 2
    points = cv2.goodFeaturesToTrack(coarse, 0, _FAINTEST, _APART * scale, blockSize=_ARM * scale)
    points = points.reshape(-1, 2).astype(float) / scale
    return _Landmarks(np.pad(drawn, _BORDER * _SCALE), points, np.ones(points.shape, bool))


class _Belief:
    """The mean and the variance of the shift at each point, across and down, given what has been measured."""

    def __init__(self, covariance: Array) -> None:
        count = len(covariance)
        self.covariance = covariance
        self.mean = np.zeros((count, 2))
        self.variance = np.tile(covariance.diagonal()[:, None], 2)
        self.measured = np.full((count, 2), np.nan)
        self.explained = np.zeros((2, count, count))  # a Cholesky factor for each axis, a row to a point

    def measure(self, point: int, shift: Array) -> None:
        self.measured[point] = shift
        for axis in np.flatnonzero(~np.isnan(shift)):
            explained = self.explained[axis]
            deviation = np.sqrt(self.variance[point, axis] + _ERROR**2)
            row = (self.covariance[point] - explained[:, point] @ explained) / deviation
            self.mean[:, axis] += row * (shift[axis] - self.mean[point, axis]) / deviation
            self.variance[:, axis] -= row**2
            explained[point] = row


class _Search:
    """For the landmarks of a page, from a flat guess and the `shifts` of some `anchors`."""

    def __init__(
        self, seen: Array, flat: Array, landmarks: _Landmarks, anchors: Array, shifts: Array
    ) -> None:
        self.seen, self.flat, self.anchor_shifts = seen, flat, shifts
        self.drawn, self.shows = landmarks.drawn, landmarks.shows
        self.points = np.vstack([landmarks.points, anchors])
        self.covariance = _covariance(self.points, self.points)

    def best(self) -> Placement:
        tried = [self.grow(0)]
        while len(tried) < _STARTS and tried[-1].found < _ALL:
            tried.append(self.grow(len(tried)))
        return max(tried, key=lambda placement: placement.fit)

    def grow(self, start: int) -> Placement:
        """The first landmark is taken at its best match but `start`."""
        count = len(self.shows)
        belief = _Belief(self.covariance)
        for anchor, shift in enumerate(self.anchor_shifts, count):
            belief.measure(anchor, shift)
        # A point on a side looks like any line, so the corners go first.
        turn = np.where(self.shows.all(axis=1), 0.0, 1e6)
        matches: list[float] = []
        for _ in range(count):
            point = int((belief.variance[:count].sum(axis=1) + turn).argmin())
            turn[point] = np.inf
            if found := self._find(point, belief, skipped=0 if matches else start):
                belief.measure(point, found[0])
                matches.append(found[1])
        return Placement(self.flat, self.points, belief.measured, len(matches) / count, sum(matches) / count)

    def _find(self, point: int, belief: _Belief, skipped: int) -> tuple[Array, float] | None:
        """A landmark's shift, and how well it matches there."""
        deviation = np.sqrt(belief.variance[point] + _ERROR**2)
        reach = np.where(self.shows[point], np.minimum(3 * deviation + 1, _FARTHEST), 0)
        at = (self.points[point] + _BORDER) * _SCALE
        expected = at + belief.mean[point] * _SCALE
        arm, slack = _ARM * _SCALE, np.ceil(reach * _SCALE).astype(int)
        template = cv2.getRectSubPix(self.drawn, (2 * arm + 1, 2 * arm + 1), np.rint(at).tolist())
        around = cv2.getRectSubPix(self.seen, (2 * (arm + slack) + 1).tolist(), expected.tolist())
        match = cv2.matchTemplate(around, template, cv2.TM_CCOEFF_NORMED)
        across, down = (np.arange(-pixels, pixels + 1) / _SCALE for pixels in slack)
        score = match - _SURPRISE * ((across / deviation[0]) ** 2 + (down[:, None] / deviation[1]) ** 2) / 2
        for _ in range(skipped):
            cv2.circle(score, cv2.minMaxLoc(score)[3], 2 * _SCALE, (-1,), cv2.FILLED)
        _, best, _, (x, y) = cv2.minMaxLoc(score)
        if best < _LEAST_MATCH:
            return None
        shift = belief.mean[point] + (across[x] + _peak(match[y], x), down[y] + _peak(match[:, x], y))
        return np.where(self.shows[point], shift, np.nan), best


def _peak(values: Array, at: int) -> float:
    """How many millimetres past `at` a parabola through its neighbours is highest."""
    if not 0 < at < len(values) - 1:
        return 0
    before, here, after = values[at - 1 : at + 2].tolist()
    curve = 2 * here - before - after
    return float(min(max((after - before) / (2 * curve), -1), 1) / _SCALE) if curve > 0 else 0
