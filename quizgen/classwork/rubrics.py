"""The points of an open part's rubric. A mark is its ticks, so it follows when a point changes."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.sheet.records import Part


class Point(NamedTuple):
    id: int  # a tick is this
    text: str  # markup
    worth: Fraction


def rubric_of(part: Part) -> list[Point]:
    return [Point(number, text, part.worth / len(part.rubric)) for number, text in enumerate(part.rubric, 1)]


def earned(part: Part, rubric: Sequence[Point], ticks: Collection[int]) -> Fraction:
    ticked = sum((point.worth for point in rubric if point.id in ticks), Fraction(0))
    return round(min(max(ticked, Fraction(0)), part.worth), 2)
