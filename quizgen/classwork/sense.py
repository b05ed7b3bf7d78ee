"""Whether a decision makes sense for its subject. Each check raises what is wrong with it."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.base.errors import QuizgenError
from quizgen.classwork.responses import check_mark
from quizgen.classwork.rubrics import Rubric, is_added
from quizgen.classwork.rulings import OF_PAPER, TOTAL, Decision, Rulings, Subject
from quizgen.classwork.submissions.joining import number_of
from quizgen.sheet.records import Exercise, Sheet, as_points


def exercise_of(sheet: Sheet, label: str) -> Exercise | None:
    """By the label of one of its parts, or by its own number."""
    having = (
        one for one in sheet.exercises for part in one.parts if label in (part.label, number_of(part.label))
    )
    return next(having, None)


def check_on_sheet(decision: Decision, label: str, sheet: Sheet | None) -> None:
    if label in OF_PAPER:
        if decision.meant is not None or decision.ticks is not None or (decision.void and label != TOTAL):
            raise QuizgenError("grading.review-points")
        if decision.mark is not None and sheet:
            check_mark(decision.mark, Fraction(100) if decision.percent else sheet.worth, label)
        return
    part = next((part for part in sheet.parts if part.label == label), None) if sheet else None
    if part is None:
        if not (sheet and exercise_of(sheet, label)) or decision.gives_mark or decision.meant is not None:
            raise QuizgenError("grading.review-label", label=label)
        return
    if decision.mark is not None:
        check_mark(decision.mark, part.worth, label)


def check_ticks(ticks: Sequence[int], label: str, rubric: Rubric | None, rulings: Rulings) -> None:
    """A point that has been removed may come back, so a tick on it is kept."""
    if rubric is None:
        raise QuizgenError("grading.no-such-point", label=label)
    for tick in ticks:
        if not (rubric.ticked([tick]) or rulings.history(rubric.subject(tick))):
            raise QuizgenError("grading.no-such-point", label=label)


def check_point(decision: Decision, subject: Subject, rubric: Rubric | None) -> None:
    if rubric is None or not subject.response.isdecimal():
        raise QuizgenError("grading.no-such-point", label=subject.label)
    lacks_some = decision.meant is None or decision.mark is None
    if decision.meant == "" or (is_added(subject) and lacks_some and not decision.void):
        raise QuizgenError("grading.point-words")
    if decision.mark and abs(decision.mark) > rubric.worth:
        raise QuizgenError("grading.point-worth", max=as_points(rubric.worth))
