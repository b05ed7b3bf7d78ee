"""A part's rubric, as the bank wrote it and the markers have changed it.

A mark is its ticks, so it follows when a point changes. A change is a ruling on the point: `meant` is its
wording, `mark` its worth, and `void` removes it.
"""

import time
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from quizgen.base.words import say
from quizgen.classwork.rulings import EVERYONE, NOTHING, RUBRIC, Decision, Rulings, Subject, class_scope
from quizgen.classwork.submissions.joining import number_of
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part, Sheet

_FIRST_ADDED = 1_000  # the bank's points are numbered from 1, and the markers' from above this
_FOR_WORKING = {
    "scripts.right-method": Fraction(1, 2),
    "scripts.right-steps": Fraction(1, 4),
    "grading.right-answer": Fraction(1, 4),
}


class Point(NamedTuple):
    id: int  # a tick is this
    text: str  # markup
    worth: Fraction  # negative for a deduction


class Rubric(NamedTuple):
    scope: str  # the same for every student who was asked this question
    worth: Fraction  # of the part
    points: tuple[Point, ...]
    removed: tuple[Point, ...]
    disputed: frozenset[int]  # the IDs of the points that two markers have changed in different ways
    is_changed: bool  # since the key was issued

    def subject(self, point: int) -> Subject:
        return Subject(EVERYONE, RUBRIC, self.scope, str(point))

    def ticked(self, ticks: Collection[int] | None) -> tuple[Point, ...]:
        """A tick on a point that has been removed counts for nothing."""
        return tuple(point for point in self.points if point.id in (ticks or ()))

    def earned(self, ticks: Collection[int]) -> Fraction:
        total = sum((point.worth for point in self.ticked(ticks)), Fraction(0))
        return round(min(max(total, Fraction(0)), self.worth), 2)


def new_point() -> int:
    """An ID that no other marker will pick, and that puts the point after the earlier ones."""
    return time.time_ns() // 1000


def is_added(subject: Subject) -> bool:
    return int(subject.response) >= _FIRST_ADDED


def question_scope(sheet: Sheet, exercise: Exercise, part: Part) -> str:
    return f"{class_scope(sheet, exercise)} {part.name} {part.question}"


def rubric_of(sheet: Sheet, exercise: Exercise, part: Part, rulings: Rulings) -> Rubric:
    scope = question_scope(sheet, exercise, part)
    subjects = {int(one.response): one for one in rulings.about(EVERYONE) if one.scope == scope}
    decisions = {id_: rulings.decision(subject) for id_, subject in subjects.items()}
    disputed = frozenset(id_ for id_, subject in subjects.items() if subject in rulings.disputes)
    added = [
        Point(id_, "", Fraction(0))
        for id_ in sorted(subjects)
        if is_added(subjects[id_]) and (decisions[id_] != NOTHING or id_ in disputed)
    ]
    points: list[Point] = []
    removed: list[Point] = []
    issued = _as_issued(part, sheet)
    for point in [*issued, *added]:
        decision = decisions.get(point.id, NOTHING)
        (removed if decision.void else points).append(_changed(point, decision))
    return Rubric(scope, part.worth, tuple(points), tuple(removed), disputed, is_changed=points != issued)


def _as_issued(part: Part, sheet: Sheet) -> list[Point]:
    if part.rubric:
        shares = list(zip(part.rubric, part.shares, strict=True))
    elif any(field.label == number_of(part.label) for field in sheet.working_fields):
        shares = [(say(message, sheet.lang), share) for message, share in _FOR_WORKING.items()]
    else:
        shares = [(say("grading.right-answer", sheet.lang), Fraction(1))]
    return [Point(number, text, share * part.worth) for number, (text, share) in enumerate(shares, 1)]


def _changed(point: Point, decision: Decision) -> Point:
    text = point.text if decision.meant is None else literal(decision.meant)
    return Point(point.id, text, point.worth if decision.mark is None else decision.mark)
