"""Marking a paper with the teacher's rulings. Nothing here reads or writes.

A student's own mark goes before the class's, and that before the computed one, whoever read the answer.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.answers.diagnosis import narrowed
from quizgen.answers.marking import Mark, mark_part, total, verdict_of
from quizgen.answers.types import type_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.responses import NOTHING_WRITTEN, responses_of
from quizgen.classwork.rubrics import Rubric, rubric_of
from quizgen.classwork.rulings import (
    BONUS,
    EVERYONE,
    NOTHING,
    OF_PAPER,
    OF_SUBMISSION,
    PENALTY,
    TOTAL,
    Decision,
    Rulings,
    Subject,
    class_scope,
)
from quizgen.classwork.submissions.joining import number_of
from quizgen.classwork.submissions.matching import Response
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


class _Ruled(NamedTuple):
    """As in an Answer."""

    subject: Subject
    own: Decision = NOTHING
    shared: Decision = NOTHING
    decision: Decision = NOTHING
    is_disputed: bool = False
    rubric: Rubric | None = None


def subject_of(paper: Paper, label: str, rulings: Rulings, response: Response | None = None) -> Subject:
    """The subject of a ruling on this label of the paper. For a part, give its response.

    A ruling on a typed answer is tied to its text. One on handwriting is tied to its page, as ink never
    changes.
    """
    if response is not None and response.page:
        first, _, others = response.page.partition(" ")
        return Subject(first, label, paper.code, others)
    scope = "" if label in OF_PAPER else paper.code
    typed = "" if response is None else " | ".join(sorted(response.texts))
    if not rulings.all:
        return Subject(paper.holders[0], label, scope, typed)
    return rulings.chosen([Subject(holder, label, scope, typed) for holder in paper.holders])


def own_rulings(paper: Paper, rulings: Rulings) -> dict[Subject, Decision]:
    """The rulings on the paper's marks, even withdrawn ones. Those on its student or sheet are left out."""
    return {
        subject: decision
        for holder in [*paper.holders, *(page.original for page in paper.pages)]
        for subject, decision in rulings.about(holder).items()
        if subject.scope in ("", paper.code) and subject.label not in OF_SUBMISSION
    }


def marked(paper: Paper, sheet: Sheet | None, rulings: Rulings, before: Paper | None = None) -> Paper:
    """Given the same paper as it was marked `before`, it marks only the exercises with new rulings."""
    own = own_rulings(paper, rulings)
    subjects = [subject_of(paper, label, rulings) for label in OF_PAPER]
    if sheet:  # a student's own bonus or penalty stands in place of the class's
        subjects = [*(Subject(EVERYONE, label, class_scope(sheet)) for label in (BONUS, PENALTY)), *subjects]
    totals = {one.label: decision for one in subjects if (decision := rulings.decision(one)) != NOTHING}
    whole = totals.get(TOTAL, NOTHING)
    answers: list[Answer] = []
    problems: list[Problem] = []
    responses: dict[str, Response] = {}
    if sheet and (paper.submissions or own):
        responses, problems = responses_of(paper, sheet)
        earlier = before.answers if before else ()
        voids = {subject.label: decision for subject, decision in own.items() if decision.void}
        for exercise in sheet.exercises:
            known = earlier[len(answers) : len(answers) + len(exercise.parts)]
            answers += _answers(paper, sheet, exercise, responses, rulings, voids, known)
    is_given = whole.mark is not None or any(one.own.gives_mark or one.own.meant for one in answers)
    answered = sheet is not None and any(submission.answered for submission in paper.submissions)
    if not (answered or is_given or paper.submissions):
        answers = []
    answered = answered or is_given
    marks = [answer.mark for answer in answers if not answer.decision.void]
    can_wait = answered and whole.mark is None and not whole.void
    waiting = tuple(a for a in answers if can_wait and a.score is None and not a.decision.void)
    score = _adjusted(total(marks), totals) if answered else total(marks)
    if answered:
        problems = _unsettled(problems, responses, waiting)
    return replace(
        paper,
        key=sheet,
        answers=tuple(answers),
        totals=totals,
        answered=answered,
        waiting=waiting,
        is_disputed=any(subject in rulings.disputes for subject in subjects),
        score=score,
        points=worth_of(mark.part for mark in marks),
        adjustment=score - total(marks) if totals else Fraction(0),
        problems=(*problems, *_stale(paper, answers, own)),
    )


def _answers(
    paper: Paper,
    sheet: Sheet,
    exercise: Exercise,
    responses: dict[str, Response],
    rulings: Rulings,
    voids: dict[str, Decision],
    known: Sequence[Answer],
) -> Sequence[Answer]:
    ruled = [
        _rulings_on(paper, sheet, exercise, part, responses.get(part.label, NOTHING_WRITTEN), rulings, voids)
        for part in exercise.parts
    ]
    if ruled == [
        (one.subject, one.own, one.shared, one.decision, one.is_disputed, one.rubric) for one in known
    ]:
        return known

    earlier: dict[str, Mark] = {}
    marks, by_working = [], set()
    for part, one in zip(exercise.parts, ruled, strict=True):
        response = responses.get(part.label, NOTHING_WRITTEN)
        mark = computed = _computed(part, response, one.decision.meant, sheet.lang, earlier)
        if response.has_working and computed.verdict in ("wrong", "partial", "blank"):
            by_working.add(part.label)
            mark = _for_working(computed, one, sheet.lang)
        elif one.decision is not NOTHING:
            mark = _as_ruled(computed, one, sheet.lang)
        if one.is_disputed:
            mark = replace(
                computed, verdict="unreadable", score=None, remark=say("grading.disputed", sheet.lang)
            )
        # Short of full marks, nobody has said what an unreadable answer was: later parts still wait.
        is_taken_as_right = mark.verdict == "correct" and part.label not in by_working
        earlier[part.name] = mark if is_taken_as_right else computed
        marks.append(mark)
    return [
        Answer(exercise, responses.get(part.label, NOTHING_WRITTEN), mark, *one, part.label in by_working)
        for part, mark, one in zip(exercise.parts, narrowed(marks), ruled, strict=True)
    ]


def _rulings_on(
    paper: Paper,
    sheet: Sheet,
    exercise: Exercise,
    part: Part,
    response: Response,
    rulings: Rulings,
    voids: dict[str, Decision],
) -> _Ruled:
    subject = subject_of(paper, part.label, rulings, response)
    if not rulings.all and response.mark is None:
        return _Ruled(subject)
    common = [Subject(EVERYONE, label, class_scope(sheet, exercise)) for label in _names(part)]
    own, shared = rulings.decision(subject), rulings.decision(common[0])
    is_disputed = any(one in rulings.disputes for one in [subject, *common])
    others = [*(voids.get(label, NOTHING) for label in _names(part)), *map(rulings.decision, common)]
    if void := next((one for one in others if one.void), None):
        return _Ruled(subject, own, shared, replace(own, void=True, comment=void.comment), is_disputed)
    has_rubric = part.rubric or own.ticks is not None
    rubric = rubric_of(sheet, exercise, part, rulings) if has_rubric else None
    given = own
    if rubric and own.mark is None and own.ticks is not None:
        given = replace(own, mark=rubric.earned(own.ticks))
        is_disputed = is_disputed or not rubric.disputed.isdisjoint(own.ticks)
    return _Ruled(subject, own, shared, _decision(response, given, shared), is_disputed, rubric)


def _names(part: Part) -> tuple[str, ...]:
    """The labels under which a ruling reaches this part: voiding 3 voids 3a and 3b."""
    return tuple(dict.fromkeys([part.label, number_of(part.label)]))


def _decision(response: Response, own: Decision, shared: Decision) -> Decision:
    """The student's own ruling and the class's, combined.

    If neither gives a mark and nobody has retyped the answer, a mark from the teacher's table counts.
    """
    mark = shared.mark if own.mark is None else own.mark
    if mark is None and own.meant is None:
        mark = response.mark
    decision = replace(own, mark=mark, comment=f"{own.comment} {shared.comment}".strip())
    return NOTHING if decision == NOTHING else decision


def _computed(
    part: Part, response: Response, meant: str | None, lang: Lang, earlier: dict[str, Mark]
) -> Mark:
    if meant is not None:
        return mark_part(part, meant, lang, earlier)
    if response.doubt and response.page and type_of(part).by_person:
        return Mark(part, "review", None, remark=say("scripts.elsewhere", lang) * response.is_elsewhere)
    if response.doubt:
        return Mark(part, "unreadable", None, response.shown, remark=literal(response.doubt.explain(lang)))
    mark = mark_part(part, response.texts[0], lang, earlier)
    used = [earlier[name] for name in part.follow.parts if name in earlier] if part.follow else []
    # A box in doubt is about to be read, which decides whether what follows from it is carried.
    unread = [one.part.label for one in used if one.score is None] if response.page else []
    if unread and mark.verdict in ("wrong", "partial", "carried"):
        remark = say("marking.may-carry", lang, labels=", ".join(unread))
        return replace(mark, verdict="review", score=None, mistakes=(), remark=remark)
    return mark


def _for_working(computed: Mark, ruled: _Ruled, lang: Lang) -> Mark:
    """Ticks for working take nothing away from what the answer has earned by itself."""
    decision = ruled.decision
    if decision.mark is None:
        return replace(computed, verdict="review", score=None, remark=say("scripts.working", lang))
    if ruled.own.mark is None and ruled.own.ticks is not None:
        ruled = ruled._replace(
            decision=replace(decision, mark=max(decision.mark, computed.score or Fraction(0)))
        )
    mark = _as_ruled(computed, ruled, lang)
    return replace(mark, remark=f"{computed.remark} {mark.remark}".strip())


def _as_ruled(mark: Mark, ruled: _Ruled, lang: Lang) -> Mark:
    decision, remarks = ruled.decision, [mark.remark]
    if decision.mark is not None:
        verdict = verdict_of(decision.mark / mark.part.worth)
        mistakes = () if verdict == "correct" else mark.mistakes
        mark = replace(mark, verdict=verdict, score=decision.mark, mistakes=mistakes)
        is_for_all = ruled.shared.mark is not None and not ruled.own.gives_mark
        remarks = [say("grading.for-all" if is_for_all else "grading.by-teacher", lang)]
    ticked = ruled.rubric.ticked(ruled.own.ticks) if ruled.rubric else ()
    credited = [point.text.rstrip(".") for point in ticked if point.worth > 0]
    faults = [point.text.rstrip(".") for point in ticked if point.worth < 0]
    noted = [point.text.rstrip(".") for point in ticked if point.worth == 0]
    for message, points in (("ticks", credited), ("deductions", faults), ("noted", noted)):
        if points:
            remarks.append(say(f"grading.{message}", lang, points="; ".join(points)))
    if decision.comment:
        remarks.append(say("grading.comment", lang, comment=literal(decision.comment)))
    return replace(mark, remark=" ".join(filter(None, remarks)))


def _adjusted(score: Fraction, totals: dict[str, Decision]) -> Fraction:
    if not totals:
        return score
    given = totals.get(TOTAL, NOTHING).mark
    base = score if given is None else given
    change = _size(totals.get(BONUS, NOTHING), base) - _size(totals.get(PENALTY, NOTHING), base)
    return max(base + change, Fraction(0))


def _size(decision: Decision, score: Fraction) -> Fraction:
    size = decision.mark or Fraction(0)
    return size * score / 100 if decision.percent else size


def _unsettled(
    problems: list[Problem], responses: dict[str, Response], waiting: Sequence[Answer]
) -> list[Problem]:
    """A problem is over once the teacher has ruled on every part that it put in doubt."""
    if not problems:
        return []
    doubts = {label: response.doubt.message for label, response in responses.items() if response.doubt}
    settled = set(doubts.values()) - {doubts.get(answer.label) for answer in waiting}
    return [p for p in problems if _DOUBT_OF.get(p.error.message, p.error.message) not in settled]


def outdated(answers: Sequence[Answer], own: dict[Subject, Decision]) -> list[Subject]:
    """The rulings on a response that has since changed, where the new one has none."""
    unruled = {answer.label: answer.subject for answer in answers if answer.own == NOTHING}
    return [
        subject
        for subject, decision in own.items()
        if decision != NOTHING and not decision.void and unruled.get(subject.label, subject) != subject
    ]


def _stale(paper: Paper, answers: Sequence[Answer], own: dict[Subject, Decision]) -> Iterator[Problem]:
    for subject in outdated(answers, own) if own else ():
        error = QuizgenError("grading.review-stale", student=paper.who, label=subject.label)
        yield Problem(paper.files[0] if paper.files else paper.sheet, error, unused=False)
