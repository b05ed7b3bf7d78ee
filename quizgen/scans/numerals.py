"""The readings of a handwritten number. Two readers that err differently both score each one."""

import math
import re
from itertools import pairwise, permutations
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.scans import recognizer
from quizgen.scans.glyphs import Piece, blots_of, likeliest, read_glyphs, struck_chance
from quizgen.scans.ink import PIXELS_PER_MM, Ink
from quizgen.scans.shapes import Array

_NUMBER = re.compile(r"-?(?:\d+\.?|\d*\.\d+)(?:/\d+|%)?")
_ZERO_FIRST = re.compile(r"-?0(?=\d)")
_VETO = 16  # the most that one reader can count against a reading
_DEAREST = 15  # a dearer reading is not kept
_MOST_BLOTS = 40
_STRUCK = 0.85
_LEAST_DIGIT = 1.8 * PIXELS_PER_MM
# The first reading's log-probabilities, under which it is unsure, and under which it is no reading.
_UNSURE, _UNCLEAR = -9, -15


class Form(NamedTuple):
    """What the printed question asks a box to hold."""

    whole: bool = False
    places: int | None = None
    options: int = 0  # how many, if it holds an option's number


def _oddity(text: str, form: Form) -> float:
    """The cost of a text that a student would seldom write there, whatever the answer is."""
    if form.options:
        return 0 if text.isdigit() and 1 <= int(text) <= form.options else 8
    if _ZERO_FIRST.match(text):
        return 8
    if text.endswith((".", "%")) or "/" in text or text.lstrip("-").startswith("."):
        return 4
    whole, point, decimals = text.lstrip("-").partition(".")
    if form.whole:
        return 5 if point else 0
    if not form.places:
        return 0
    return 3 * (len(whole) > 1 and not point) + 1.5 * (len(decimals) != form.places)


def read_number(darkness: Array, mask: Array, form: Form) -> Ink:
    """Both arrays are cut to the ink, and `darkness` reaches 1."""
    blots = blots_of(mask)
    if len(blots) > _MOST_BLOTS:
        return Ink(flaw="unclear")
    by_shape = read_glyphs(blots)
    line = recognizer.read_line(darkness)
    texts = sorted(filter(_NUMBER.fullmatch, {*likeliest(by_shape), *recognizer.guesses(line)}))
    if not texts:
        return Ink(flaw="unclear")

    shape_scores = np.array([by_shape.get(text, -math.inf) for text in texts])
    line_scores = recognizer.scores(line, texts)
    shape_floor = max(by_shape.values(), default=0) - _VETO
    fits = dict(
        zip(texts, np.maximum(shape_scores, shape_floor) + np.maximum(line_scores, -_VETO), strict=True)
    )
    # A point that touches a digit is hard to see, but 025 can only be 0.25.
    for text in texts:
        if "." not in text and (zero := _ZERO_FIRST.match(text)):
            pointed = f"{zero[0]}.{text[zero.end() :]}"
            fits[pointed] = max(fits.get(pointed, -math.inf), fits[text] - 2)
    totals = {text: float(fit) - _oddity(text, form) for text, fit in fits.items()}
    ranked = sorted(totals, key=lambda text: -totals[text])
    costs = [(text, round(totals[ranked[0]] - totals[text], 1)) for text in ranked]
    readings = tuple((text, cost) for text, cost in costs if cost <= _DEAREST)

    fit = fits[ranked[0]]
    tallest = max(blot.height for blot in blots)
    tall = [blot for blot in blots if blot.height >= max(0.55 * tallest, _LEAST_DIGIT)]
    chances = list(map(struck_chance, tall))
    if any(_is_above(one, other) for one, other in permutations(tall, 2)):
        return Ink(readings, "stacked")
    struck = [
        blot
        for blot, chance in zip(tall, chances, strict=True)
        if chance > _STRUCK or _has_line_through(blot)
    ]
    if struck:
        return Ink(_what_is_left(darkness, mask, struck, form), "crossed-out")
    if not tall or fit < _UNCLEAR:
        return Ink(readings, "unclear")
    is_odd = _oddity(ranked[0], form._replace(places=None)) > 0 or _has_gap(blots) or _has_blob(mask)
    is_weak = fit < _UNSURE or line.foreign > 0.8 or max(chances) > _STRUCK / 2
    return Ink(readings, unsure=bool(is_odd or is_weak))


def _what_is_left(
    darkness: Array, mask: Array, struck: list[Piece], form: Form
) -> tuple[tuple[str, float], ...]:
    """The readings of the writing beside what is crossed out, to offer to a person."""
    is_kept = np.ones(mask.shape[1], bool)
    for blot in struck:
        is_kept[blot.left : blot.right + 1] = False
    rest = mask & is_kept
    x, y, width, height = cv2.boundingRect(rest.astype(np.uint8))
    if height < _LEAST_DIGIT:
        return ()
    bounds = np.s_[y : y + height, x : x + width]
    return read_number((darkness * is_kept)[bounds], rest[bounds], form).readings


def _is_above(upper: Piece, lower: Piece) -> bool:
    is_in_line = upper.left <= lower.right and lower.left <= upper.right
    return bool(is_in_line and upper.bottom <= lower.top)


def _has_line_through(blot: Piece) -> bool:
    """Whether a straight stroke, longer than any digit has, runs through the middle of the ink."""
    length = 1.4 * blot.height
    if blot.width < length * 0.85:
        return False
    mask = np.zeros((blot.height + 2, blot.width + 2), np.uint8)
    mask[blot.ys - blot.top + 1, blot.xs - blot.left + 1] = 255
    thick = cv2.dilate(mask, np.ones((3, 1), np.uint8))
    lines = cv2.HoughLinesP(thick, 1, math.pi / 90, round(length * 0.7), minLineLength=length, maxLineGap=1)
    if lines is None:
        return False
    return any(0.22 < (top + bottom) / 2 / blot.height < 0.78 for _, top, _, bottom in lines.reshape(-1, 4))


def _has_gap(blots: list[Piece]) -> bool:
    """As between two numbers."""
    tallest = max(blot.height for blot in blots)
    ordered = sorted(blots, key=lambda blot: blot.left)
    return any(later.left - earlier.right > 1.3 * tallest for earlier, later in pairwise(ordered))


def _has_blob(mask: Array) -> bool:
    """Ink far thicker than the pen's line, as where one digit is written over another."""
    depth = cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_L2, 3)
    ridges = depth[(depth > 0) & (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)))]
    return bool(np.count_nonzero(depth > 2 * np.median(ridges) + 0.6) > 10)
