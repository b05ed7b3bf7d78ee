"""Comparing a question as it was printed with what the bank would print now."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.bank.pictures import distance, pixels_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.notation.tex import plain
from quizgen.sheet.content import Box, Code, Image, Level, Line, Marker, Paragraph, Plot, Points, Table
from quizgen.sheet.records import Exercise, Part

_COMMAND = re.compile(r"\\[A-Za-z]+")
# The digit of a name, as in L2 or w_1, is wording. So is the dash of 2-3.
_NUMBER = re.compile(r"(?<![\w.])(?<!_\{)(?:(?<![)}])[-−])?[0-9]+(?:(?:[.,]|\{,\})[0-9]+)?")
_SAME_PICTURE = 12  # the `distance` that saving a picture again may add
_QUOTED = 70  # characters

Rewording = tuple[str, str]  # as printed, and as the bank has it now


def numbers_in(text: str) -> list[Decimal]:
    found = _NUMBER.findall(_COMMAND.sub(" ", text))
    return [Decimal(re.sub(r"\{,\}|,", ".", number).replace("−", "-")) for number in found]


def without_numbers(text: str) -> str:
    return _NUMBER.sub("#", _COMMAND.sub(r"\g<0> ", text))


def quoted(text: str) -> str:
    """Markup, short and plain enough for a message."""
    words = " ".join(plain(text).split())
    return words if len(words) <= _QUOTED else words[: _QUOTED - 1] + "…"


def check_same_question(printed: Exercise, fresh: Exercise, lang: Lang) -> None:
    """It raises QuizgenError if the two differ in more than their wording."""
    for old, new in zip(printed.parts, fresh.parts, strict=True):
        _check_same_form(old, new, lang)
        for was, now in zip(old.options, new.options, strict=True):
            _check_same_numbers([was], [now])
    _check_same_numbers(list(_texts(printed)), list(_texts(fresh)))
    if _plotted(printed) != _plotted(fresh):
        raise QuizgenError("repair.other-plot")
    if not _look_alike(_pictures(printed), _pictures(fresh)):
        raise QuizgenError("repair.other-picture")


def rewording(printed: Exercise, fresh: Exercise) -> Rewording | None:
    """The first place where their words differ."""
    old, new = list(_texts(printed)), list(_texts(fresh))
    was = next((text for text in old if text not in new), "")
    now = next((text for text in new if text not in old), "")
    return excerpts(was, now) if was or now else None


def excerpts(was: str, now: str) -> Rewording:
    """Each in plain text, from just before the first word in which they differ."""
    old, new = plain(was).split(), plain(now).split()
    same = next((index for index, pair in enumerate(zip(old, new, strict=False)) if len(set(pair)) > 1), None)
    start = max((min(len(old), len(new)) if same is None else same) - 3, 0)

    def excerpt(words: list[str]) -> str:
        return "…" * (start > 0) + " ".join(words[start : start + 10]) + "…" * (len(words) > start + 10)

    return excerpt(old), excerpt(new)


def _check_same_form(old: Part, new: Part, lang: Lang) -> None:
    """Of the answer: its boxes, and what the student was told about it."""
    was, now = type_of(old), type_of(new)
    if was.instruction(lang) != now.instruction(lang):
        told = {"was": quoted(was.instruction(lang)), "now": quoted(now.instruction(lang))}
        raise QuizgenError("repair.other-instruction", label=old.label, **told)
    if (was.inputs, was.can_be_empty, old.never) != (now.inputs, now.can_be_empty, new.never):
        raise QuizgenError("repair.other-boxes", label=old.label)


def _check_same_numbers(old: Sequence[str], new: Sequence[str]) -> None:
    """New wording may move a number or repeat it. In the same wording, each must stay in its place."""
    was, now = ({number for text in texts for number in numbers_in(text)} for texts in (old, new))
    if was != now:
        raise _other_numbers(sorted(was - now), sorted(now - was))
    worded_alike = defaultdict(list)
    for text in new:
        worded_alike[without_numbers(text)].append(numbers_in(text))
    for text in old:
        candidates = worded_alike[without_numbers(text)]
        if candidates and numbers_in(text) not in candidates:
            raise _other_numbers(numbers_in(text), candidates[0])


def _other_numbers(was: Sequence[Decimal], now: Sequence[Decimal]) -> QuizgenError:
    def listed(numbers: Sequence[Decimal]) -> str:
        return "; ".join(f"{number:f}" for number in numbers) or "—"

    return QuizgenError("repair.other-numbers", was=listed(was), now=listed(now))


def _texts(exercise: Exercise) -> Iterator[str]:
    for block in exercise.text:
        match block:
            case Paragraph(text) | Code(text):
                yield text
            case Table(rows):
                yield from (" | ".join(row) for row in rows)
            case Plot():
                yield from (block.x_label, block.y_label, *block.categories)
                yield from (mark.label for mark in _marks(block))
    for part in exercise.parts:
        yield from (part.ask, *part.options)


def _marks(plot: Plot) -> list[Line | Marker | Level | Points | Box]:
    return [*plot.lines, *plot.bars, *plot.markers, *plot.levels, *plot.points, *plot.boxes]


def _plotted(exercise: Exercise) -> list[object]:
    """What the plots show, without their labels."""
    plots = [block for block in exercise.text if isinstance(block, Plot)]
    return [(plot.x, [replace(mark, label="") for mark in _marks(plot)]) for plot in plots]


def _pictures(exercise: Exercise) -> list[Image]:
    return [block for block in exercise.text if isinstance(block, Image)]


def _look_alike(old: list[Image], new: list[Image]) -> bool:
    return len(old) == len(new) and all(
        was.data == now.data or distance(pixels_of(was), pixels_of(now)) <= _SAME_PICTURE
        for was, now in zip(old, new, strict=True)
    )
