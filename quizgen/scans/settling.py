"""Whether a person must look at a part: only if a plausible reading of its ink would change a mark."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from quizgen.answers.inputs import SEPARATOR, Boxes, Ticks
from quizgen.answers.marking import Mark, mark_exercise, mark_part
from quizgen.answers.types import type_of
from quizgen.base.words import Lang
from quizgen.scans.ink import Ink
from quizgen.sheet.answer_page import Field
from quizgen.sheet.records import Exercise, Part

Boxed = Sequence[tuple[Field, Ink]]  # a part's boxes, in the key's order

# The costs up to which a reading is plausible. Ink that reads as the key is seldom anything else, so a
# reading that would take marks away needs far more evidence than one that would add to them, and most
# where it is not an answer that students are known to give.
# A cost is the log of how many times less likely a reading is than the first.
_MAY_RAISE = 13
_CLOSE = 4
_TOSS_UP = 1.5
_LOST_POINT = 6  # which blur may join to a digit, so that both are misread

_WELL_FORMED = re.compile(r"-?(0|[1-9]\d*)(\.\d+|/\d+)?")


class Settled(NamedTuple):
    text: str  # the likeliest response, as it would be typed
    doubt: str = ""  # the name of a message in `scans.yaml`, if a person must look
    rival: str = ""  # a plausible response that changes a mark


def settle(exercise: Exercise, boxes: Mapping[str, Boxed], lang: Lang) -> dict[str, Settled]:
    """By label. A part whose page is missing has no boxes, and is left out."""
    parts = [part for part in exercise.parts if part.label in boxes]
    texts = {part.label: _response(part, boxes[part.label]) for part in parts}
    marks = {mark.part.name: mark for mark in mark_exercise(exercise, texts, lang)}
    settled: dict[str, Settled] = {}
    doubted = {part.name for part in exercise.parts if part.label not in boxes}
    for part in parts:
        mark, boxed = marks[part.name], boxes[part.label]
        doubt = _flaw(boxed) or _suspicion(mark, boxed, doubted, lang)
        rival = "" if doubt else _rival(part, boxed, marks, lang)
        settled[part.label] = Settled(texts[part.label], "rival" if rival else doubt, rival)
        if doubt or rival:
            doubted.add(part.name)
    return settled


def _response(part: Part, boxed: Boxed, changed: tuple[int, str] | None = None) -> str:
    """What the boxes say, with `changed` as another reading of one of them."""
    texts = [ink.text for _, ink in boxed]
    if changed:
        texts[changed[0]] = changed[1]
    if isinstance(type_of(part).inputs, Ticks):
        return SEPARATOR.join(
            str(field.option) for (field, _), text in zip(boxed, texts, strict=True) if text
        )
    written = [str(field.option or text) for (field, _), text in zip(boxed, texts, strict=True) if text]
    if isinstance(type_of(part).inputs, Boxes) and written:
        return SEPARATOR.join(text or "?" for text in texts)
    return SEPARATOR.join(written)


def _flaw(boxed: Boxed) -> str:
    return next((ink.flaw for _, ink in boxed if ink.flaw), "")


def _suspicion(mark: Mark, boxed: Boxed, doubted: set[str], lang: Lang) -> str:
    """Reasons to look at a part, most of which matter only if it has not earned its marks."""
    if any(ink.unsure and len(ink.text) == 1 for _, ink in boxed):
        return "unclear"  # any blot may be taken for one digit
    if mark.verdict == "correct":
        return ""
    if any(ink.spill for _, ink in boxed):
        return "beside"
    if mark.verdict == "blank":
        return ""
    unsure = [index for index, (_, ink) in enumerate(boxed) if ink.unsure]
    if mark.score is None or not all(_earns(mark, boxed, index, lang) for index in unsure):
        return "unclear"
    has_close_rival = any(cost <= _CLOSE for _, ink in boxed for _, cost in ink.readings[1:])
    if has_close_rival and mark.part.follow and not doubted.isdisjoint(mark.part.follow.parts):
        return "may-carry"
    return ""


def _earns(mark: Mark, boxed: Boxed, index: int, lang: Lang) -> bool:
    """Whether this box of a list is one of those that are right."""
    without = mark_part(mark.part, _response(mark.part, boxed, (index, "1e99")), lang).score
    return without is not None and mark.score is not None and without < mark.score


def _rival(part: Part, boxed: Boxed, marks: dict[str, Mark], lang: Lang) -> str:
    affected = [part, *(m.part for m in marks.values() if m.part.follow and part.name in m.part.follow.parts)]
    for index, (field, ink) in enumerate(boxed):
        if field.option or not ink.readings:
            continue
        for text, cost in _alternatives(ink, marks[part.name]):
            response = _response(part, boxed, (index, text))
            again = _marked_again(affected, response, marks, lang)
            is_likely = bool(again[0].mistakes) or len(text) == 1 or ink.unsure
            may_lower = cost <= (_CLOSE if is_likely else _TOSS_UP)
            for mark in again:
                before = marks[mark.part.name].score
                if mark.score is None or before is None:
                    continue
                if mark.score > before or (mark.score < before and may_lower):
                    return response
    return ""


def _alternatives(ink: Ink, mark: Mark) -> Iterator[tuple[str, float]]:
    can_rise = mark.score != mark.part.worth
    dearest = _MAY_RAISE if can_rise else _CLOSE
    listed = {text: cost for text, cost in ink.readings[1:] if cost <= dearest}
    yield from listed.items()
    if can_rise:
        overlooked = [
            *_one_sign_off(ink.text, is_expected=bool(mark.mistakes)),
            *_misread_twice(ink.text, listed),
        ]
        for text, cost in listed.items():
            if cost + _LOST_POINT <= _MAY_RAISE:
                overlooked += _with_a_point(text)
        yield from (
            (text, _MAY_RAISE)
            for text in dict.fromkeys(overlooked)
            if text not in listed and _WELL_FORMED.fullmatch(text)
        )


def _one_sign_off(text: str, *, is_expected: bool) -> Iterator[str]:
    """A streak or a neighbour hides a thin sign, and a slip of the pen adds one, and neither leaves a trace.

    A known mistake is far likelier to be what it seems, so only its points and its 1s are doubted.
    """
    if not is_expected:
        yield f"-{text}"
    for at, sign in enumerate(text):
        if len(text) > 1 and (sign in ".1" or not is_expected):
            yield text[:at] + text[at + 1 :]
        if sign == "1":  # the bar of a fraction is an upright stroke too, and so is a cramped 4
            yield from (text[:at] + other + text[at + 1 :] for other in "/4")
    for at in range(text.startswith("-"), len(text) + 1):
        yield f"{text[:at]}1{text[at:]}"
    yield from _with_a_point(text)


def _with_a_point(text: str) -> list[str]:
    return [] if "." in text else [f"{text[:at]}.{text[at:]}" for at in range(len(text))]


def _misread_twice(text: str, others: Mapping[str, float]) -> Iterator[str]:
    """Two slips cost their sum. But whoever writes a digit oddly once will do so again, at no more cost."""
    slips = []
    for other, cost in others.items():
        changed = [at for at, sign in enumerate(other) if sign != text[at : at + 1]]
        if len(other) == len(text) and len(changed) == 1:
            slips.append((changed[0], other[changed[0]], cost))
    for (first, one, cost), (second, another, more) in combinations(sorted(slips), 2):
        if first < second and (one == another or cost + more <= _MAY_RAISE):
            yield f"{text[:first]}{one}{text[first + 1 : second]}{another}{text[second + 1 :]}"


def _marked_again(affected: list[Part], response: str, marks: dict[str, Mark], lang: Lang) -> list[Mark]:
    """The marks of these parts, if the first of them had that response."""
    again = dict(marks)
    for part in affected:
        text = response if part is affected[0] else marks[part.name].response
        again[part.name] = mark_part(part, text, lang, again)
    return [again[part.name] for part in affected]
