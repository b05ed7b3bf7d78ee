"""Marking one student's work on one sheet, with the teacher's rulings. Nothing here reads or writes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from sys import intern
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.answers.diagnosis import narrowed
from quizgen.answers.marking import Mark, mark_part, total, verdict_of
from quizgen.answers.types import type_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.classwork.grading.joining import number_of
from quizgen.classwork.grading.matching import Response
from quizgen.classwork.grading.people import Work
from quizgen.classwork.grading.report import Paper, Query, Result
from quizgen.classwork.grading.responses import NOTHING_WRITTEN, Said, said, seen, shown
from quizgen.classwork.grading.rulings import (
    BONUS,
    EVERYONE,
    NOTHING,
    OF_PAPER,
    PENALTY,
    TOTAL,
    Decision,
    Ruling,
    Rulings,
    Subject,
    class_scope,
)
from quizgen.classwork.submissions.submission import Problem
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part, Sheet, worth_of

# The doubt that a problem leaves on a part, where the two have different messages
_DOUBT_OF = {
    "submissions.no-label": "submissions.maybe-here",
    "submissions.unknown-label": "submissions.maybe-here",
    "submissions.more-strays": "submissions.maybe-here",
    "grading.two-submissions": "grading.differs",
}


class Marked(NamedTuple):
    """A paper with all that its feedback needs."""

    work: Work
    sheet: Sheet
    paper: Paper
    marks: list[Mark]  # of the parts that count
    responses: dict[str, Response]  # by label; a part with nothing written has none
    totals: dict[str, Decision]  # by TOTAL, BONUS and PENALTY
    waiting: list[Query]
    ruled: list[Query]
    problems: list[Problem]


# By an exercise's position: the rulings that it was marked under, and what came of it.
Remembered = dict[int, tuple[object, list[tuple[Mark, Decision]]]]


def mark_work(work: Work, sheet: Sheet, rulings: Rulings, known: Remembered | None = None) -> Marked:
    """Given the same `known` as last time for this work, it marks only the exercises with new rulings."""
    known = {} if known is None else known
    given = said(work, sheet)
    own = rulings.about(work.known_as, work.code)
    marks, results, void, waiting, ruled = [], [], [], [], []
    for position, exercise in enumerate(sheet.exercises):
        shared = rulings.about([EVERYONE], class_scope(sheet, exercise)) if rulings else []
        if position not in known or known[position][0] != (own, shared):
            known[position] = (own, shared), list(_mark_exercise(exercise, sheet, given, own, shared))
        for mark, decision in known[position][1]:
            if decision.void:
                void.append(mark.part.label)
                continue
            marks.append(mark)
            results.append(_result(exercise.entry, mark, decision))
            if mark.score is None:
                waiting.append(query(work, sheet, mark, given.responses, own))
            elif decision is not NOTHING:
                ruled.append(query(work, sheet, mark, given.responses, own))

    totals = totals_of(own, rulings.about([EVERYONE], class_scope(sheet))) if rulings else {}
    whole = totals.get(TOTAL, NOTHING)
    # A ruling on a response that is no longer there does not make an absent student present.
    current = [r.decision for r in own if r.subject.seen == _seen_now(sheet, r.subject.label, given)]
    is_marked = whole.mark is not None or any(one.mark is not None or one.meant for one in current)
    answered = is_marked or any(one.answered for one in work.submissions.values())
    if whole.mark is not None or whole.void or not answered:
        waiting = []
    earned = total(marks)
    score = adjusted(earned, totals) if totals and answered else earned
    paper = Paper(
        person=work.person,
        who=work.who,
        sheet=sheet.sheet,
        files=tuple(submission.place for submission in work.submissions.values()),
        answered=answered,
        parts=tuple(results),
        void=tuple(void),
        score=score,
        points=worth_of(mark.part for mark in marks),
        pending=len(waiting),
        adjustment=score - earned,
        unclaimed=work.doubt is not None,
        excused=whole.void,
    )
    problems = [
        *(_unsettled(given, waiting) if answered else given.problems),
        *_outdated(work, sheet, given, own),
    ]
    return Marked(work, sheet, paper, marks, given.responses, totals, waiting, ruled, problems)


def _seen_now(sheet: Sheet, label: str, given: Said) -> str:
    return seen(sheet, label, given.responses.get(label, NOTHING_WRITTEN))


def _unsettled(given: Said, waiting: list[Query]) -> list[Problem]:
    """A problem is over once the teacher has ruled on every part that it put in doubt."""
    if not given.problems:
        return []
    doubts = {label: response.doubt.message for label, response in given.responses.items() if response.doubt}
    settled = set(doubts.values()) - {doubts.get(one.label) for one in waiting}
    return [p for p in given.problems if _DOUBT_OF.get(p.error.message, p.error.message) not in settled]


def subject_of(work: Work, label: str, check: str, own: Sequence[Ruling]) -> Subject:
    """A ruling that was made when the student went by another key stays the one for its response."""
    for ruling in own:
        if (ruling.subject.label, ruling.subject.seen) == (label, check):
            return ruling.subject
    holders = [
        key
        for key, one in work.submissions.items()
        if one.answered and (not check or not one.scan or label in dict(one.scan.written))
    ]
    return Subject(work.person.key, work.code, label, check, holders[0] if len(holders) == 1 else "")


def query(
    work: Work, sheet: Sheet, mark: Mark, responses: dict[str, Response], own: Sequence[Ruling]
) -> Query:
    part, type_ = mark.part, type_of(mark.part)
    response = responses.get(part.label, NOTHING_WRITTEN)
    why = ""
    if mark.score is None:
        why = mark.remark or (say("grading.open", sheet.lang) if type_.by_person else "")
    return Query(
        subject_of(work, part.label, seen(sheet, part.label, response), own),
        work.who,
        sheet.sheet,
        why,
        shown(response),
        "; ".join(part.rubric) or type_.shown_key(sheet.lang),
        part.worth,
    )


def _mark_exercise(
    exercise: Exercise, sheet: Sheet, given: Said, own: list[Ruling], shared: list[Ruling]
) -> Iterator[tuple[Mark, Decision]]:
    earlier: dict[str, Mark] = {}
    marks, decisions = [], []
    for part in exercise.parts:
        response = given.responses.get(part.label, NOTHING_WRITTEN)
        decision = NOTHING
        if own or shared or given.marks:
            decision = _decision(part, seen(sheet, part.label, response), own, shared, given)
        mark = basis = _mark(part, response, decision.meant, sheet.lang, earlier)
        if decision is not NOTHING:
            mark = _ruled(mark, decision, sheet.lang)
            # Short of full marks, nobody has said what an unreadable answer was: later parts still wait.
            basis = mark if mark.verdict == "correct" else basis
        earlier[part.name] = basis
        marks.append(mark)
        decisions.append(decision)
    return zip(narrowed(marks), decisions, strict=True)


def _decision(part: Part, check: str, own: list[Ruling], shared: list[Ruling], given: Said) -> Decision:
    """A void; else the student's own mark or retyped response, the class's mark, or one from a table."""
    for ruling in [*own, *shared]:
        if ruling.decision.void and ruling.subject.label in (part.label, number_of(part.label)):
            return ruling.decision
    personal = next(
        (r.decision for r in own if (r.subject.label, r.subject.seen) == (part.label, check)), NOTHING
    )
    common = next((r.decision for r in shared if r.subject.label == part.label), NOTHING)
    if common is NOTHING and part.label not in given.marks:
        return personal
    mark = personal.mark
    if mark is None and personal.meant is None:
        mark = given.marks.get(part.label) if common.mark is None else common.mark
    return replace(personal, mark=mark, comment=f"{personal.comment} {common.comment}".strip())


def _mark(part: Part, response: Response, meant: str | None, lang: Lang, earlier: dict[str, Mark]) -> Mark:
    if meant is not None:
        return mark_part(part, meant, lang, earlier)
    if response.doubt and response.leaf and type_of(part).by_person:
        return Mark(part, "review", None)
    if response.doubt:
        return Mark(part, "unreadable", None, shown(response), remark=literal(response.doubt.explain(lang)))
    return mark_part(part, response.texts[0], lang, earlier)


def _ruled(mark: Mark, decision: Decision, lang: Lang) -> Mark:
    remarks = [mark.remark]
    if decision.mark is not None:
        verdict = verdict_of(decision.mark / mark.part.worth)
        mistakes = () if verdict == "correct" else mark.mistakes
        mark = replace(mark, verdict=verdict, score=decision.mark, mistakes=mistakes)
        remarks = [say("grading.by-teacher", lang)]
    if decision.ticks:
        met = [mark.part.rubric[number - 1].rstrip(".") for number in decision.ticks]
        remarks.append(say("grading.ticks", lang, points="; ".join(met)))
    if decision.comment:
        remarks.append(say("grading.comment", lang, comment=literal(decision.comment)))
    return replace(mark, remark=" ".join(filter(None, remarks)))


def _result(entry: str, mark: Mark, decision: Decision) -> Result:
    part = mark.part
    mistakes = tuple([intern(mistake.id) for mistake in mark.mistakes]) if mark.mistakes else ()
    by_teacher = decision.mark is not None or decision.meant is not None
    label, name = intern(part.label), intern(part.name)
    return Result(
        label,
        intern(entry),
        name,
        part.question,
        mark.verdict,
        mark.score,
        part.worth,
        intern(mark.read),
        mistakes,
        by_teacher,
    )


def totals_of(own: Sequence[Ruling], shared: Sequence[Ruling]) -> dict[str, Decision]:
    """A student's own bonus or penalty stands in place of the class's."""
    return {r.subject.label: r.decision for r in [*shared, *reversed(own)] if r.subject.label in OF_PAPER}


def adjusted(earned: Fraction, totals: dict[str, Decision]) -> Fraction:
    given = totals.get(TOTAL, NOTHING).mark
    base = earned if given is None else given
    change = _size(totals.get(BONUS, NOTHING), base) - _size(totals.get(PENALTY, NOTHING), base)
    return max(base + change, Fraction(0))


def _size(decision: Decision, score: Fraction) -> Fraction:
    size = decision.mark or Fraction(0)
    return size * score / 100 if decision.percent else size


def _outdated(work: Work, sheet: Sheet, given: Said, own: list[Ruling]) -> Iterator[Problem]:
    """A notice for each part whose only rulings are about a response that has since changed."""
    ruled = {(r.subject.label, r.subject.seen) for r in own if r.subject.seen and not r.decision.void}
    for label in sorted({label for label, _ in ruled}):
        if (label, _seen_now(sheet, label, given)) not in ruled:
            error = QuizgenError("grading.review-stale", student=work.who, label=label)
            place = next((submission.place for submission in work.submissions.values()), sheet.sheet)
            yield Problem(place, error, unused=False)
