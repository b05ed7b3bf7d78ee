"""The readings of a handwritten number, from two readers that err differently."""

import math
import re
from itertools import compress, pairwise, permutations
from string import digits
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.scans import crossings, recognizer
from quizgen.scans.glyphs import Piece, blots_of, likeliest, read_glyphs
from quizgen.scans.ink import Ink
from quizgen.scans.pixels import Array, px

_Readings = tuple[tuple[str, float], ...]

_NUMBER = re.compile(r"-?(?:\d+\.?|\d*\.\d+)(?:/\d+|%)?")
_ZERO_FIRST = re.compile(r"-?0(?=\d)")
_MOST_BLOTS = 40
_LEAST_DIGIT = px(1.8)
_SHARPENING = 1.5  # it parts strokes that blur has joined

# The recognizer reads ink on paper far better, so the shapes only help it to choose.
_LINE_WEIGHT = 1.5
_SHAPE_WEIGHT = 0.5
_SHAPE_VETO = 16  # the most log-probability that the shapes can count against a reading
_PLAIN = -0.5  # their log-probability from which the ink is plainly the first reading, and no more
_CORRECTED = 12.0  # the cost of any other digit, where one may have been written over
_DEAREST = 15  # the cost beyond which a reading is not kept

# The recognizer's log-probability of the first reading, under which it is unsure, and no reading at all.
_UNSURE = -1.5
_UNCLEAR = -5
_FOREIGN = 0.9  # the probability of a character that no number has, from which it is unsure
_NEAR = 6  # a cost; with more than _MOST_NEAR readings so near, the true one may be none of them
_MOST_NEAR = 4
_SPANNING = 0.95  # as a share of the width of the writing
_MOST_SPARE_BLOTS = 2  # beyond one to a sign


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
    """`mask` is the writing, and `darkness` reaches 1."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    darkness, mask = (np.pad(image, 4)[y : y + height + 8, x : x + width + 8] for image in (darkness, mask))
    blots = blots_of(mask)
    if not 0 < len(blots) <= _MOST_BLOTS:
        return Ink(flaw="unclear")
    sharp = np.maximum(darkness + _SHARPENING * (darkness - cv2.GaussianBlur(darkness, (0, 0), 1.5)), 0)
    line = recognizer.read_line(np.minimum(sharp / np.percentile(sharp[mask], 85), 1)[3:-3, 3:-3])
    by_shape = read_glyphs(blots)
    readings, fit = _readings(line, by_shape, form)
    tallest = max(blot.height for blot in blots)
    tall = [blot for blot in blots if blot.height >= max(0.55 * tallest, _LEAST_DIGIT)]
    if not tall:
        return Ink(readings, "unclear")
    if any(_is_above(one, other) for one, other in permutations(tall, 2)):
        return Ink(readings, "stacked")
    is_odd = bool(readings) and _is_odd(readings, blots, darkness, form)
    readings = _with_corrections(readings, tall)
    if fit > _UNCLEAR and by_shape.get(readings[0][0], -math.inf) > _PLAIN:
        return Ink(readings, unsure=is_odd)

    crossed = crossings.evidence(tall, fit)
    if struck := crossings.to_leave_out(tall, crossed):
        return Ink(_read_without(struck, darkness, mask, form).readings, "crossed-out")
    if line.equals is not None and (named := [blot for blot in blots if blot.left <= line.equals + 3]):
        after = _read_without(named, darkness, mask, form)
        return Ink(after.readings, after.flaw, unsure=True)
    if max(crossed) > crossings.LIKELY:
        return Ink(readings, "crossed-out")
    if fit < _UNCLEAR:
        return Ink(readings, "unclear")
    may_be_corrected = len(tall) > 1 and max(crossed) > crossings.POSSIBLE
    is_weak = fit < _UNSURE or line.foreign > _FOREIGN or may_be_corrected
    return Ink(readings, unsure=is_weak or is_odd)


def _readings(line: recognizer.Line, by_shape: dict[str, float], form: Form) -> tuple[_Readings, float]:
    """The texts with their costs, and the recognizer's log-probability of its own best."""
    texts = sorted(filter(_NUMBER.fullmatch, {*likeliest(by_shape), *recognizer.guesses(line)}))
    if not texts:
        return (), 2 * _UNCLEAR
    by_line = recognizer.scores(line, texts).tolist()
    floor = max(by_shape.values(), default=0) - _SHAPE_VETO
    fits = {
        text: _LINE_WEIGHT * score + _SHAPE_WEIGHT * max(by_shape.get(text, floor), floor)
        for text, score in zip(texts, by_line, strict=True)
    }
    # A point that touches a digit is hard to see, but 025 can only be 0.25.
    for text in texts:
        if "." not in text and (zero := _ZERO_FIRST.match(text)):
            pointed = f"{zero[0]}.{text[zero.end() :]}"
            fits[pointed] = max(fits.get(pointed, -math.inf), fits[text] - 2)
    totals = {text: fit - _oddity(text, form) for text, fit in fits.items()}
    ranked = sorted(totals, key=lambda text: -totals[text])
    costs = [(text, round(totals[ranked[0]] - totals[text], 1)) for text in ranked]
    return tuple((text, cost) for text, cost in costs if cost <= _DEAREST), max(by_line)


def _with_corrections(readings: _Readings, tall: list[Piece]) -> _Readings:
    """Where one digit may lie over another, both readers are sure of a digit that may be neither."""
    if not readings:
        return readings
    text, costs = readings[0][0], dict(readings)
    places = [at for at, sign in enumerate(text) if sign.isdigit()]
    joined = len(places) - len(tall)  # how many more digits than blots there are
    overwritten = crossings.overwritten(sorted(tall, key=lambda blot: blot.left))
    for index in compress(range(len(tall)), overwritten):
        for at in places[max(index + min(joined, 0), 0) : index + max(joined, 0) + 1]:
            # The two may have been read side by side.
            for meant in (*digits, "") if joined > 0 else digits:
                other = text[:at] + meant + text[at + 1 :]
                costs[other] = min(costs.get(other, _CORRECTED), _CORRECTED)
    return tuple(sorted(costs.items(), key=lambda reading: reading[1]))


def _read_without(blots: list[Piece], darkness: Array, mask: Array, form: Form) -> Ink:
    """The writing beside these, such as what is crossed out or the `x =` before a number."""
    is_kept = np.ones(mask.shape[1], bool)
    for blot in blots:
        is_kept[max(blot.left - 1, 0) : blot.right + 2] = False
    if np.count_nonzero((mask & is_kept).any(axis=1)) < _LEAST_DIGIT:
        return Ink(flaw="unclear")
    return read_number(darkness * is_kept, mask & is_kept, form)


def _is_above(upper: Piece, lower: Piece) -> bool:
    is_in_line = upper.left <= lower.right and lower.left <= upper.right
    return bool(is_in_line and upper.bottom <= lower.top)


def _is_odd(readings: _Readings, blots: list[Piece], darkness: Array, form: Form) -> bool:
    """Whether the first reading is unlike an answer, or the ink unlike that reading."""
    text, tallest = readings[0][0], max(blot.height for blot in blots)
    ordered = sorted(blots, key=lambda blot: blot.left)
    is_unusual = _oddity(text, form._replace(places=None)) > 0
    is_messy = sum(cost <= _NEAR for _, cost in readings) > _MOST_NEAR
    is_two_numbers = any(later.left - earlier.right > 1.3 * tallest for earlier, later in pairwise(ordered))
    has_joined_minus = text.startswith("-") and ordered[0].height > tallest / 2  # it may be the flag of a 1
    is_broken = len(blots) > len(text) + _MOST_SPARE_BLOTS
    # A circle or an underlining spans the writing, and may be read as a part of it.
    width = max(blot.right for blot in blots) - ordered[0].left + 1
    is_framed = any(
        frame.width > _SPANNING * width and other.height >= _LEAST_DIGIT
        for frame, other in permutations(blots, 2)
    )
    is_blotted = crossings.has_blob(darkness)
    return any((is_unusual, is_messy, is_two_numbers, has_joined_minus, is_broken, is_framed, is_blotted))
