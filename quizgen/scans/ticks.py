"""Whether the ink in a tick box is a cross or a tick, and not a digit or a scribble."""

import cv2
import numpy as np

from quizgen.scans import recognizer
from quizgen.scans.pixels import Array, px, square

_SLOPES = np.radians([*range(16, 80, 4), *range(104, 168, 4)])  # neither level nor upright
_STROKE = px(0.6)  # the width within which a stroke counts as straight
_LEAST_SIDE = px(1.4)
_NARROWEST = 0.8  # the width, over the height, of a tick that no digit resembles

# Shares of the ink that lie in two straight strokes.
_ROUGH = 0.83
_NEAT = 0.98


def is_tick(darkness: Array, mask: Array) -> bool:
    """`darkness` reaches 1."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    if min(width, height) < _LEAST_SIDE:
        return False
    straight = _straight_share(darkness, mask)
    if straight >= _NEAT and width >= _NARROWEST * height:
        return True
    return straight >= _ROUGH and not recognizer.is_digit(darkness[y : y + height, x : x + width])


def _straight_share(darkness: Array, mask: Array) -> float:
    """It is measured along the middle of the pen's line, so that a thick pen counts as a thin one."""
    smooth = cv2.GaussianBlur(darkness * mask, (0, 0), 1)
    down, across = np.nonzero(mask & (smooth > 0.78 * cv2.dilate(smooth, square(5))))
    # For each slope, how far each pixel lies to the side.
    aside = np.rint(np.outer(np.cos(_SLOPES), down) - np.outer(np.sin(_SLOPES), across)).astype(int)
    aside -= aside.min()
    span = aside.max() + 1
    for _ in range(2):
        counts = np.array([np.convolve(np.bincount(row, minlength=span), np.ones(_STROKE)) for row in aside])
        slope, last = np.unravel_index(counts.argmax(), counts.shape)
        aside = aside[:, (aside[slope] > last) | (aside[slope] <= last - _STROKE)]
    return float(1 - aside.shape[1] / len(down))
