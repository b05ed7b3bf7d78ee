"""A number read sign by sign: the ink is cut into pieces, and every way to group them is scored."""

import math
from itertools import pairwise

import cv2
import numpy as np

from quizgen.scans.pixels import Array
from quizgen.scans.shapes import NO_SIGN, SIGNS, STRUCK, Shape, classify

_MOST_PIECES = 4  # in one sign
_BEAM = 30
_BEHIND = 16  # a text whose log-probability is this far under the best is dropped
_LEAST = -16.0  # the log-probability below which a sign is not tried
_SEAM = -1.5  # for parting two signs that touch
_APART = -6.0  # for joining ink that stands side by side into one sign
_SPECK = -8.0  # for taking a dot for dirt


class Piece:
    """Ink that is connected, or a slice of it where two signs may touch."""

    def __init__(self, ys: Array, xs: Array, blot: int) -> None:
        self.ys, self.xs = ys, xs
        self.blot = blot  # the connected ink that it is from
        self.top, self.bottom = int(ys.min()), int(ys.max())
        self.left, self.right = int(xs.min()), int(xs.max())
        self.height, self.width = self.bottom - self.top + 1, self.right - self.left + 1

    def mask(self) -> Array:
        """Cut to its bounds."""
        mask = np.zeros((self.height, self.width), np.uint8)
        mask[self.ys - self.top, self.xs - self.left] = 1
        return mask


def blots_of(mask: Array) -> list[Piece]:
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    ys, xs = np.nonzero(mask)
    owners = labels[ys, xs]
    return [Piece(ys[owners == blot], xs[owners == blot], blot) for blot in range(1, count)]


def read_glyphs(blots: list[Piece]) -> dict[str, float]:
    """The texts that the ink may be, each with its log-probability."""
    tallest = max(blot.height for blot in blots)
    tall = [blot for blot in blots if blot.height >= 0.62 * tallest]
    line_height = max(float(np.median([blot.height for blot in tall])), 20)
    pieces = [piece for blot in blots for piece in _sliced(blot, line_height)]
    pieces.sort(key=lambda piece: piece.xs.mean())

    spans, shapes = [], []
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1):
            shape = _shape(pieces[start:end], tall, line_height)
            if end == start + 1 or shape.mask.shape[1] <= 1.7 * line_height:
                spans.append((start, end))
                shapes.append(shape)

    reached: list[dict[str, float]] = [{"": 0.0}, *({} for _ in pieces)]  # the texts up to each piece
    for (start, end), scores in zip(spans, classify(shapes).tolist(), strict=True):
        if end == start + 1:  # all the texts that end here are known
            reached[start] = {text: reached[start][text] for text in reversed(likeliest(reached[start]))}
        steps = dict(zip(SIGNS, scores[:NO_SIGN], strict=True))
        steps = {sign: score + _SEAM * (len(sign) - 1) for sign, score in steps.items() if score > _LEAST}
        if end == start + 1 and max(pieces[start].height, pieces[start].width) < 0.25 * line_height:
            steps[""] = _SPECK
        grouping = _APART * _side_by_side(pieces[start:end])
        if end < len(pieces) and pieces[end].blot == pieces[end - 1].blot:
            grouping += _SEAM
        _extend(reached[start], {sign: step + grouping for sign, step in steps.items()}, reached[end])
    return reached[-1]


def _extend(texts: dict[str, float], steps: dict[str, float], longer: dict[str, float]) -> None:
    """Put into `longer` each text, likeliest first, with each sign after it, unless far behind the best."""
    if not texts or not steps:
        return
    floor = max([max(texts.values()) + max(steps.values()), *longer.values()]) - _BEHIND
    for sign, step in steps.items():
        for text, so_far in texts.items():
            score = so_far + step
            if score < floor:
                break
            if score > longer.get(text + sign, floor):
                longer[text + sign] = score


def struck_odds(blots: list[Piece]) -> list[float]:
    """For each, the log-odds that it is crossed out or written over."""
    scores = classify([_shape([blot], [blot], blot.height) for blot in blots])[:, STRUCK]
    return [math.log(chance / (1 - chance)) for chance in np.clip(np.exp(scores), 0.001, 0.999)]


def likeliest(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=scores.__getitem__)[-_BEAM:]


def _side_by_side(pieces: list[Piece]) -> float:
    """From 0 if the pieces touch or lie over one another, to 1 if two of them share no column."""
    apart = 0.0
    for one, other in pairwise(pieces):
        if one.blot != other.blot:
            shared = min(one.right, other.right) - max(one.left, other.left)
            apart = max(apart, 1 - max(shared, 0) / min(one.width, other.width))
    return apart


def _sliced(blot: Piece, line_height: float) -> list[Piece]:
    """Wide ink is cut at its thinnest columns."""
    if blot.width < 0.7 * line_height or blot.height < 0.5 * line_height:
        return [blot]
    columns = blot.xs - blot.left
    narrowest = max(round(0.22 * line_height), 2)
    # Of columns that are equally thin, the one beside an upright stroke is the likelier seam.
    thickness = np.bincount(columns).astype(float)
    thickness -= 0.05 * np.convolve(thickness, np.ones(7) / 7, "same")
    thickness[:narrowest] = thickness[-narrowest:] = math.inf
    cuts: list[int] = []
    while thickness.min() < 0.4 * line_height and len(cuts) < 2 * blot.width / line_height:
        cuts.append(int(thickness.argmin()))
        thickness[max(cuts[-1] - narrowest, 0) : cuts[-1] + narrowest] = math.inf
    slices = np.searchsorted(sorted(cuts), columns)
    return [Piece(blot.ys[slices == one], blot.xs[slices == one], blot.blot) for one in np.unique(slices)]


def _shape(pieces: list[Piece], tall: list[Piece], line_height: float) -> Shape:
    top, bottom = min(piece.top for piece in pieces), max(piece.bottom for piece in pieces)
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    mask = np.zeros((bottom - top + 1, right - left + 1), np.uint8)
    for piece in pieces:
        mask[piece.ys - top, piece.xs - left] = 1
    # A line of writing may climb, so its middle is taken from the nearest digits.
    nearest = sorted(tall, key=lambda blot: abs(blot.xs[0] - pieces[0].xs[0]))[:2]
    middle = sum(blot.top + blot.height / 2 for blot in nearest) / len(nearest)
    return Shape(mask, top - (middle - line_height / 2), line_height)
