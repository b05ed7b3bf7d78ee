"""Which sign a patch of ink is, by a small network that `training/` makes from invented strokes."""

from functools import cache
from pathlib import Path
from string import digits
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.scans.pixels import Array

# A decimal mark often touches a digit, so each such pair is a sign too.
SIGNS = (*digits, *".-/", *(f".{digit}" for digit in digits), *(f"{digit}." for digit in digits))
NO_SIGN = len(SIGNS)  # a piece of a sign, or two signs
STRUCK = NO_SIGN + 1  # crossed out, written over, or a stacked fraction
WEIGHTS = Path(__file__).with_suffix(".npz")

_SIDE, _ZONES, _DIRECTIONS = 32, 6, 8
_CENTRES = (np.arange(_ZONES) + 0.5) * _SIDE / _ZONES - 0.5
_POOLING = np.exp(-((np.arange(_SIDE) - _CENTRES[:, None]) ** 2) / 12).astype(np.float32)
_ANGLES = (np.arange(_DIRECTIONS) * 2 * np.pi / _DIRECTIONS).astype(np.float32)


class Shape(NamedTuple):
    """Ink cut to its bounds, with its position in the line of writing."""

    mask: Array
    top: float  # in pixels under the top of the line's digits
    line_height: float


def features(shape: Shape) -> Array:
    """How much of the ink's edge faces each way in each zone, and the ink's size and position."""
    height, width = shape.mask.shape
    # A narrow sign is widened, but only so far that a 1 stays narrower than a 0.
    room = _SIDE - 6
    narrow = max(round(room * (min(height, width) / max(height, width)) ** 0.6), 2)
    across, down = (narrow, room) if height > width else (room, narrow)
    square = np.zeros((_SIDE, _SIDE), np.float32)
    left, top = (_SIDE - across) // 2, (_SIDE - down) // 2
    scaled = cv2.resize(shape.mask.astype(np.float32), (across, down), interpolation=cv2.INTER_AREA)
    square[top : top + down, left : left + across] = scaled
    smooth = cv2.GaussianBlur(square, (5, 5), 0.8)
    dx, dy = cv2.Sobel(smooth, cv2.CV_32F, 1, 0), cv2.Sobel(smooth, cv2.CV_32F, 0, 1)
    strength = np.hypot(dx, dy)
    along = np.cos(_ANGLES)[:, None, None] * dx + np.sin(_ANGLES)[:, None, None] * dy
    facing = np.maximum(along - 0.7 * strength, 0)
    zones = np.sqrt(_POOLING @ facing @ _POOLING.T).ravel()
    line = shape.line_height
    size = [shape.top / line, (shape.top + height) / line, height / line, width / line, strength.mean()]
    return np.concatenate(
        [zones * 6 / (np.linalg.norm(zones) + 1e-6), np.clip(size, -1, 3)], dtype=np.float32
    )


@cache
def _layers() -> list[tuple[Array, Array]]:
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def classify(shapes: list[Shape]) -> Array:
    """For each shape, the log-probability of each of SIGNS, of NO_SIGN and of STRUCK."""
    *hidden, (weights, bias) = _layers()
    values = np.stack([features(shape) for shape in shapes])
    for inner_weights, inner_bias in hidden:
        values = np.maximum(values @ inner_weights + inner_bias, 0)
    scores = values @ weights + bias
    normalized: Array = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return normalized
