"""The readings of a handwritten number, from two readers that err differently.

The recognizer knows more hands, and our network knows what students do to a number. Either may be sure and
wrong, so it takes both of them to rule a reading out.
"""

import math
import re
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.scans import network, recognizer, spelling
from quizgen.scans.ink import Ink
from quizgen.scans.pixels import Array, grown, px

_NUMBER = re.compile(r"-?(?:\d+\.?|\d*\.\d+)(?:/\d+|%)?")
_ZERO_FIRST = re.compile(r"-?0(?=\d)")
_LEAST_DIGIT = px(1.8)
_WIDEST_GAP = 1.3  # within a number, as a share of its height
_HIGHEST_GAP = px(0.8)
_SHARPENING = 1.5  # it parts strokes that blur has joined

# A cost is the log of how many times less likely a reading is than the first.
_MOST_FROM_RECOGNIZER = 7  # which is as sure of a digit that is written over as of any other
_MOST_FROM_NETWORK = 12
_PAST_THE_MOST = 0.05  # the share that still counts
_HIDDEN = 12.0  # of a digit that the outline may have hidden
_DEAREST = 15  # beyond which a reading is not kept

_UNSURE = -3  # a reader's log-probability of the first reading, under which it is unsure
_SURE = -0.2  # the network's, from which it outweighs a recognizer that is unsure
_FOREIGN = 0.9  # the recognizer's probability of a character that no number has, from which it is unsure
_OVERWRITTEN = 0.98  # the network's probability from which a digit is so

# The network's log-odds of a trait.
_LIKELY = 1
_CERTAIN = 3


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
    if height < _LEAST_DIGIT:
        return Ink(flaw="unclear")
    darkness, mask = (image[y : y + height, x : x + width] for image in (darkness, mask))
    look = network.look_at(darkness)
    odds = {trait: along.max() for trait, along in look.traits.items()}
    if odds["struck"] > _CERTAIN:
        is_struck = np.interp(np.arange(width), look.columns, look.traits["struck"]) > 0
        return Ink(_read_without(is_struck, darkness, mask, form).readings, "crossed-out")
    line = recognizer.read_line(_sharpened(darkness, mask))
    if line.equals is not None:
        after = _read_without(np.arange(width) <= line.equals, darkness, mask, form)
        return Ink(after.readings, after.flaw, unsure=True)

    readings, is_weak = _readings(line, look, form)
    if odds["struck"] > _LIKELY or look.overwritten > _OVERWRITTEN:
        return Ink(readings, "crossed-out")
    if odds["stacked"] > _LIKELY:
        return Ink(readings, "stacked")
    if not readings:
        return Ink(flaw="unclear")
    is_unusual = _oddity(readings[0][0], form._replace(places=None)) > 0
    beside, above = (np.diff(np.flatnonzero(mask.any(axis=axis))).max(initial=0) for axis in (0, 1))
    is_in_two = beside > _WIDEST_GAP * height or above > _HIGHEST_GAP
    is_worded = odds["worded"] > _LIKELY
    return Ink(readings, unsure=bool(is_weak or is_unusual or is_in_two or is_worded))


def with_any_first_digit(ink: Ink) -> Ink:
    """An outline hides what is written on it: an 8 becomes a 3, and a 1 with its point a minus."""
    if not ink.readings:
        return ink
    rest = f".{ink.text[1:]}" if ink.text.startswith("-") and "." not in ink.text else ink.text[1:]
    costs = {f"{digit}{rest}": _HIDDEN for digit in "0123456789"}
    costs |= {text: min(cost, costs.get(text, cost)) for text, cost in ink.readings}
    return replace(ink, readings=tuple(sorted(costs.items(), key=lambda reading: reading[1])))


def _sharpened(darkness: Array, mask: Array) -> Array:
    padded = np.pad(darkness, 4)
    sharp = np.maximum(padded + _SHARPENING * (padded - cv2.GaussianBlur(padded, (0, 0), 1.5)), 0)
    levelled: Array = np.minimum(sharp / np.percentile(sharp[4:-4, 4:-4][mask], 85), 1)
    return levelled[3:-3, 3:-3]


def _readings(
    line: recognizer.Line, look: network.Look, form: Form
) -> tuple[tuple[tuple[str, float], ...], bool]:
    """The texts with their costs, and whether the readers are unsure of the first."""
    readers = ((line.frames, recognizer.SIGNS), (look.frames, network.SIGNS))
    texts = sorted({text for one in readers for text in spelling.guesses(*one) if _NUMBER.fullmatch(text)})
    if not texts:
        return (), True
    by_recognizer, by_network = (spelling.scores(*one, texts) for one in readers)
    against = _against(by_recognizer, _MOST_FROM_RECOGNIZER) + _against(by_network, _MOST_FROM_NETWORK)
    costs = {text: cost + _oddity(text, form) for text, cost in zip(texts, against.tolist(), strict=True)}
    first = texts.index(min(costs, key=costs.__getitem__))
    # The recognizer takes a circle for brackets, and an open 4 for a letter.
    is_foreign = line.foreign > _FOREIGN and look.traits["framed"].max() < _LIKELY
    is_weak = by_network[first] < (_SURE if is_foreign or by_recognizer[first] < _UNSURE else _UNSURE)
    is_weak |= is_foreign and "1" in texts[first]  # the network knows no brackets, and takes one for a 1
    # A point that touches a digit is hard to see, but 025 can only be 0.25.
    for text, cost in zip(texts, against.tolist(), strict=True):
        if "." not in text and (zero := _ZERO_FIRST.match(text)):
            pointed = f"{zero[0]}.{text[zero.end() :]}"
            costs[pointed] = min(costs.get(pointed, math.inf), cost + 2 + _oddity(pointed, form))
    least = min(costs.values())
    ranked = [(text, round(costs[text] - least, 1)) for text in sorted(costs, key=costs.__getitem__)]
    return tuple((text, cost) for text, cost in ranked if cost <= _DEAREST), bool(is_weak)


def _against(scores: Array, most: float) -> Array:
    behind = scores.max() - scores
    capped: Array = np.minimum(behind, most) + _PAST_THE_MOST * behind
    return capped


def _read_without(columns: Array, darkness: Array, mask: Array, form: Form) -> Ink:
    """The writing beside the strokes in these columns, such as what is crossed out or an `x =`."""
    _, strokes = cv2.connectedComponents(mask.astype(np.uint8))
    rest = mask & ~np.isin(strokes, strokes[:, columns])
    if np.array_equal(rest, mask):
        return Ink(flaw="unclear")
    return read_number(darkness * grown(rest, 0.3), rest, form)
