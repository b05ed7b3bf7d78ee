"""Whether connected ink has been crossed out, or written over.

Joined zeros have a line through them and a looped 2 looks scribbled, so no one sign of it decides.
"""

import math

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from quizgen.scans.glyphs import Piece, struck_odds
from quizgen.scans.pixels import Array, square

# What each sign adds to the evidence.
_FOR_LINE = 5  # for each digit's height of straight line through the ink
_LONGEST_LINE = 3  # in those heights: a longer one adds no more
_FOR_SHAPE = 0.7  # for the log-odds that the shapes' network gives
_FOR_JOINING = 11  # for spanning all the writing, as a stroke across a number makes it

# The evidence from which ink may be crossed out, is so, and is so beyond doubt.
POSSIBLE = 6
LIKELY = 9
CERTAIN = 12

_BLOB = 2.7  # times the pen's width

# What adds to the log-odds from the shapes' network that one digit lies over another.
_FOR_LENGTH = 24  # for a line as long as the way round the ink
_FOR_THICKNESS = 11  # for ink as deep as the pen is wide
_FOR_WIDTH = -3.5  # for being as wide as it is tall, since digits that touch have a long line too
_OVERWRITTEN = 28  # the sum from which it may be so


def evidence(tall: list[Piece], line_fit: float) -> list[float]:
    """For each blot of a digit's height. `line_fit` is the recognizer's log-probability of its reading."""
    height = max(blot.height for blot in tall)
    width = max(blot.right for blot in tall) - min(blot.left for blot in tall) + 1
    # A number that is read with ease is seldom crossed out.
    unease = math.log(0.001 - min(line_fit, 0))
    found = []
    for blot, odds in zip(tall, struck_odds(tall), strict=True):
        so_far = unease + _FOR_SHAPE * odds + _FOR_JOINING * blot.width / width
        if so_far + _FOR_LINE * blot.width / height > POSSIBLE:  # otherwise no line could matter
            so_far += _FOR_LINE * min(_line_through(blot) / height, _LONGEST_LINE)
        found.append(so_far)
    return found


def to_leave_out(tall: list[Piece], crossed: list[float]) -> list[Piece]:
    """Of what a person is offered. Short of certainty, a correction must stand apart from it."""
    left_out = []
    for blot, how in zip(tall, crossed, strict=True):
        gaps = [max(other.left - blot.right, blot.left - other.right) for other in tall if other is not blot]
        if how > CERTAIN or (how > LIKELY and min(gaps, default=0) > blot.height / 2):
            left_out.append(blot)
    return left_out


def has_blob(darkness: Array) -> bool:
    """Ink far thicker than the pen's line, as where one digit is written over another."""
    depth = cv2.distanceTransform(np.pad(darkness > 0.5, 1).view(np.uint8), cv2.DIST_L2, 3)
    ridges = depth[(depth > 0) & (depth >= cv2.dilate(depth, square(3)))]
    return bool(len(ridges) and depth.max() > _BLOB * np.median(ridges))


def overwritten(tall: list[Piece]) -> list[bool]:
    """For each, whether it may be two digits in one place, which make a long line and a thick one."""
    masks = [np.pad(blot.mask(), 1) for blot in tall]
    edges = [cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0] for mask in masks]
    lengths = [sum(cv2.arcLength(edge, closed=True) for edge in some) / 2 for some in edges]
    pen = min(len(blot.xs) / length for blot, length in zip(tall, lengths, strict=True))
    found = []
    for blot, mask, some, by_shape in zip(tall, masks, edges, struck_odds(tall), strict=True):
        way_round = cv2.arcLength(cv2.convexHull(np.vstack(some)), closed=True)
        length, depth = len(blot.xs) / pen, cv2.distanceTransform(mask, cv2.DIST_L2, 5).max()
        odds = by_shape + _FOR_LENGTH * length / way_round + _FOR_THICKNESS * depth / pen
        found.append(odds + _FOR_WIDTH * blot.width / blot.height > _OVERWRITTEN)
    return found


def _line_through(blot: Piece) -> int:
    """How many columns the longest straight line through the middle of the ink crosses."""
    is_ink = np.zeros((blot.width, 2 * blot.height + 2), bool)  # by column, with room above and below
    is_ink[blot.xs - blot.left, blot.ys - blot.top + blot.height // 2] = True
    columns = np.arange(blot.width, dtype=np.int16)[:, None]
    rises = np.arange(-blot.height, blot.height + 1, 2)
    middles = sliding_window_view(is_ink, blot.height // 2 + 1, axis=1)
    tops = np.rint(0.75 * blot.height + rises * (columns / blot.width - 0.5)).astype(int)
    is_on = middles[columns, tops].reshape(blot.width, -1)  # by column and line
    last_gap = np.maximum.accumulate(np.where(is_on, -1, columns))
    return int((columns - last_gap).max())
