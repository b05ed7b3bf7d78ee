"""Invented writing as the reader would get it, after a pen, a scanner and the cleaning of the page."""

import cv2
import numpy as np
from writing import IN_A_NUMBER_BOX, IN_A_TICK_BOX, Hand, noise, rng

from quizgen.scans.network import FRAME, TRAITS, prepared
from quizgen.scans.pixels import grown, px, square

_KINDS = IN_A_NUMBER_BOX | IN_A_TICK_BOX
_MARGIN = 8  # pixels
_CLOUDS = cv2.resize(
    noise.normal(0, 1, (200, 200)).astype(np.float32), (2400, 2400), None, 0, 0, cv2.INTER_CUBIC
)
_GRAIN = cv2.GaussianBlur(noise.normal(0, 2.5, (2400, 2400)).astype(np.float32), (0, 0), 0.7)


def _some(texture, shape):
    top, left = rng.randrange(1000), rng.randrange(1000)
    return texture[top : top + shape[0], left : left + shape[1]]


def drawn(ink):
    """Of segments in pixels, in a fine pen or a blunt pencil."""
    width, height = (ink.max(axis=(0, 1)) + _MARGIN).astype(int)
    canvas = np.zeros((2 * height, 2 * width), np.uint8)
    cv2.polylines(canvas, np.int32(ink * 8), False, 255, rng.choice((2, 3, 4, 4, 5, 5, 6, 7, 8, 10)), shift=2)
    picture = cv2.resize(canvas, (width, height), interpolation=cv2.INTER_AREA) / np.float32(255)
    pressure = 1 + rng.uniform(0, 0.25) * _some(_CLOUDS, picture.shape)
    return picture * (pressure + rng.choice((0, 0, 0.1, 0.25)) * _some(_GRAIN, picture.shape))


def scanned(picture, is_tight):
    """`is_tight` is for writing that meets the outline of its box, and is partly erased with it."""
    picture = cv2.GaussianBlur(picture, (0, 0), rng.choice((0.6, 0.8, 1, rng.uniform(1, 1.9))))
    picture /= picture.max()
    picture += rng.uniform(0, 0.05) * _some(_GRAIN, picture.shape)
    if rng.random() < 0.12:  # in black and white
        picture = cv2.GaussianBlur(np.float32(picture > rng.uniform(0.2, 0.52)), (0, 0), 0.8)
    for side in (picture, picture[::-1], picture.T, picture.T[::-1]):
        if rng.random() < (0.3 if is_tight else 0.03):
            edge = _MARGIN + rng.randint(-3, 3)
            side[edge - 2 : edge + 2] *= rng.choice((0, rng.random()))
    return np.maximum(picture, 0)


def example():
    """What the network is shown, the text or None, and for each frame which traits it has."""
    (kind,) = rng.choices(list(_KINDS), list(_KINDS.values()))
    writing, is_small = kind(Hand()), kind in IN_A_TICK_BOX
    scale = px(rng.uniform(2.4, 5) if is_small else rng.uniform(3, 7.5)) / 100
    slant, slope = rng.gauss(-0.08, 0.1 if is_small else 0.17), rng.gauss(0, 0.035)
    ink = (writing.ink - (0, 50)) @ np.array([[1, slope], [slant, 1]]) * scale
    low = ink.min(axis=(0, 1)) - _MARGIN
    picture = scanned(drawn(ink - low), is_small)
    if rng.random() < 0.05:  # dust, too high to be a point
        spot = round(rng.random() * picture.shape[1]), _MARGIN + round(rng.uniform(0, 30) * scale)
        cv2.circle(picture, spot, rng.randint(1, 2), rng.uniform(0.3, 1), -1)

    mask = picture > np.maximum(0.4 * cv2.dilate(picture, square(px(1))), 0.22)
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    if height < px(1.5):
        return example()
    darkness = np.minimum(picture * grown(mask, 0.3) / np.percentile(picture[mask], 85), 1)
    shown, columns = prepared(darkness[top : top + height, left : left + width])
    traits = np.zeros((len(TRAITS), shown.shape[1] // FRAME), np.uint8)
    if writing.trait:
        first, last = np.multiply(writing.span, scale) - low[0] - left
        traits[TRAITS.index(writing.trait)] = (first <= columns) & (columns <= last)
    return np.uint8(shown * 255), writing.text, traits
