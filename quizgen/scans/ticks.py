"""Whether the ink in a tick box is a cross or a tick, and not a digit or a scribble."""

import cv2
import numpy as np

from quizgen.scans import recognizer
from quizgen.scans.pixels import Array, px, square

_SLOPES = np.radians([*range(16, 80, 4), *range(104, 168, 4)])  # neither level nor upright
_STROKE = px(0.6)  # the width within which a stroke counts as straight
_LEAST_SIDE = px(1.4)
_LEAST_DIP = px(0.5)  # between the arms
_NARROWEST = 0.8  # the width, over the height, of a tick that no digit resembles

# Shares of the ink that lie in straight strokes.
_ROUGH = 0.83
_NEAT = 0.98


def is_tick(darkness: Array, mask: Array) -> bool:
    """`darkness` reaches 1."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    if min(width, height) < _LEAST_SIDE:
        return False
    slash, straight = _straight_shares(darkness, mask)
    is_wide = width >= _NARROWEST * height
    if not _opens_upward(mask[y : y + height, x : x + width]):
        return slash >= _NEAT and is_wide
    if straight >= _NEAT and is_wide:
        return True
    return straight >= _ROUGH and not recognizer.is_digit(darkness[y : y + height, x : x + width])


def _opens_upward(mask: Array) -> bool:
    """A cross and a tick would hold water. A 1 with a flag, which is two straight strokes too, would not."""
    tops = (len(mask) - mask.argmax(axis=0))[mask.any(axis=0)]
    level = np.minimum(np.maximum.accumulate(tops), np.maximum.accumulate(tops[::-1])[::-1])
    return bool((level - tops).max() >= _LEAST_DIP)


def _straight_shares(darkness: Array, mask: Array) -> list[float]:
    """In one stroke, and in two. Only the middle of the line counts, so a thick pen is as a thin one."""
    smooth = cv2.GaussianBlur(darkness * mask, (0, 0), 1)
    down, across = np.nonzero(mask & (smooth > 0.78 * cv2.dilate(smooth, square(5))))
    # For each slope, how far each pixel lies to the side.
    aside = np.rint(np.outer(np.cos(_SLOPES), down) - np.outer(np.sin(_SLOPES), across)).astype(int)
    aside -= aside.min()
    span = aside.max() + 1
    shares = []
    for _ in range(2):
        counts = np.array([np.convolve(np.bincount(row, minlength=span), np.ones(_STROKE)) for row in aside])
        slope, last = np.unravel_index(counts.argmax(), counts.shape)
        aside = aside[:, (aside[slope] > last) | (aside[slope] <= last - _STROKE)]
        shares.append(1 - aside.shape[1] / len(down))
    return shares
