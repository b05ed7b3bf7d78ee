"""From an exam and a seed to its plan: the pools drawn, and the points settled."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.narrowing import Narrowing
from quizgen.bank.entry import Entry
from quizgen.bank.heading import item_name
from quizgen.base import limits
from quizgen.base.tree import Place
from quizgen.generation.exam_file import Choice, Exam, Question
from quizgen.generation.plan import keep_apart
from quizgen.generation.points import shares
from quizgen.generation.sheets import Planned, stream


def plan_exam(exam: Exam, catalog: Catalog, seed: str) -> list[Planned]:
    choices = _choose(exam.questions, catalog, seed)
    points = [_points(question, choice) for question, choice in zip(exam.questions, choices, strict=True)]
    if exam.total:
        points = shares(exam.total, points)
    plan = []
    for question, choice, worth in zip(exam.questions, choices, points, strict=True):
        others = [other for other in question.choices if question.per_student and other is not choice]
        first, *rest = (_planned(exam, question, one, worth) for one in (choice, *others))
        plan.append(replace(first, others=tuple(rest)))
    return keep_apart(catalog, plan)


def for_each_student(plan: Sequence[Planned], catalog: Catalog) -> list[Planned]:
    """A plan made without a file, with its open questions and all else left to each student's draw."""
    loose = [replace(one, narrowing=replace(one.narrowing, question=None), per_student=True) for one in plan]
    return keep_apart(catalog, loose)


def _choose(questions: Sequence[Question], catalog: Catalog, seed: str) -> list[Choice]:
    taken = [question.choices[0] for question in questions if len(question.choices) == 1]
    chosen = []
    for number, question in enumerate(questions, 1):
        choice = question.choices[0]
        if len(question.choices) > 1:
            choice = _from_pool(question.choices, taken, catalog, stream(seed, "pool", number))
            taken.append(choice)
        chosen.append(choice)
    return chosen


def _from_pool(pool: Sequence[Choice], taken: list[Choice], catalog: Catalog, rng: Random) -> Choice:
    """Draw from the pool. If it can, it avoids a choice that the exam already asks or gives away."""
    asked = set(map(_name, taken))

    def rank(choice: Choice) -> tuple[bool, bool]:
        return _name(choice) in asked, bool(catalog.clashes(_name(choice)) & asked)

    return min(rng.sample(pool, len(pool)), key=rank)


def _name(choice: Choice) -> str:
    return item_name(choice.entry.id, choice.question or "")


def _weights(entry: Entry) -> list[Fraction]:
    return [part.blank.worth for part in entry.parts]


def _points(question: Question, choice: Choice) -> Fraction:
    """Where each student draws from the pool, every choice is worth as much as the largest."""
    possible = question.choices if question.per_student else [choice]
    return question.points or max(sum(_weights(one.entry), Fraction(0)) for one in possible)


def _planned(exam: Exam, question: Question, choice: Choice, points: Fraction) -> Planned:
    _verify_points(choice.entry, points, exam.total_place if exam.total else question.place)
    narrowing = Narrowing(question=choice.question, lessons_only=exam.lessons_only)
    return Planned(
        choice.entry, narrowing, points, question.lines, question.per_student, working=question.working
    )


def _verify_points(entry: Entry, points: Fraction, place: Place) -> None:
    if not all(0 < share <= limits.POINTS for share in shares(points, _weights(entry))):
        raise place.blame("exam.part-points", entry=entry.id, most=limits.POINTS)
