"""Telling ink from paper in uneven light, and under shadows and stains. Ink is what is narrow."""

import cv2
import numpy as np

from quizgen.scans.pixels import SHRINK, Array, pieces, px, shrunk, square

# Darknesses, from 0 for the paper to 255 for black.
_PALEST_SHADE = 22
_DEEPEST_SHADE = 150
_DEEPEST_STAIN = 80  # the most that a small patch adds; a darker one is ink

# Millimetres.
_WIDEST_INK = 9  # anything wider is the table, or a shadow
WIDEST_STROKE = 2.5
_SHORTEST_SHADE = 12


def darkness_of(grey: Array, scale: float) -> Array:
    """How much darker each pixel is than the paper around it, at `scale` pixels to a millimetre."""
    step = max(round(scale / 2), 1)
    small = cv2.resize(grey, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
    side = round(_WIDEST_INK * scale / step)
    # A strip of table along the picture's edge counts as wide.
    padded = np.pad(small, side, mode="edge")
    paper = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, square(side))[side:-side, side:-side]
    lit = cv2.resize(paper, grey.shape[::-1])
    return cv2.divide(cv2.subtract(lit, grey), lit, scale=255)


def without_shade(darkness: Array) -> Array:
    """A finger's shadow or a highlighter is wider than a stroke, and longer than a filled box or a hole."""
    wide = cv2.morphologyEx(shrunk(darkness), cv2.MORPH_OPEN, square(px(WIDEST_STROKE) // SHRINK))
    page = darkness.copy()
    for piece in pieces(wide > _PALEST_SHADE):
        left, top, width, height = (SHRINK * length for length in cv2.boundingRect(piece))
        if max(width, height) > px(_SHORTEST_SHADE):
            around = px(WIDEST_STROKE)
            bounds = np.s_[
                max(top - around, 0) : top + height + around, max(left - around, 0) : left + width + around
            ]
            page[bounds] = _lit(darkness[bounds])
    return page


def _lit(darkness: Array) -> Array:
    """Shade takes a share of the light. Its ends and corners are narrower than its body."""
    seen = cv2.blur(darkness, (3, 3))
    body, ends = (cv2.morphologyEx(seen, cv2.MORPH_OPEN, square(px(width))) for width in (WIDEST_STROKE, 1))
    shade = cv2.min(cv2.min(ends, cv2.dilate(body, square(px(WIDEST_STROKE)))), _DEEPEST_SHADE)
    return cv2.divide(cv2.subtract(darkness, shade), cv2.bitwise_not(shade), scale=255)


def without_patches(darkness: Array) -> Array:
    """A shadow, a stain or a highlighter is wider than any stroke."""
    patches = cv2.morphologyEx(shrunk(darkness), cv2.MORPH_OPEN, square(px(WIDEST_STROKE) // SHRINK))
    return cv2.subtract(darkness, cv2.resize(np.minimum(patches, _DEEPEST_STAIN), darkness.shape[::-1]))
