"""A sitting as JSON in the history, so that it goes on after a reload, in another tab or on another device.

Its answers are in the history anyway. So one that a later version cannot take up is simply let go.
"""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from quizgen.answers.marking import Mark, Verdict
from quizgen.answers.response import Unreadable, read
from quizgen.bank.catalog import Catalog
from quizgen.base.words import Lang
from quizgen.practice.attempt import Attempt
from quizgen.practice.check import Check
from quizgen.practice.choosing import Reason, Turn
from quizgen.practice.drill import Drill
from quizgen.practice.history import History
from quizgen.practice.ideas import Idea
from quizgen.practice.mock import Mock, MockExam
from quizgen.practice.sitting import Answering, HandingIn, Reading, Settling, Sitting
from quizgen.practice.skills import Skill
from quizgen.practice.tutor import Task
from quizgen.sheet.records import Exercise, Mistake, Part

_Kept = TypeVar("_Kept")


class _Mark(Struct):
    verdict: Verdict
    score: str | None
    response: str
    mistakes: tuple[Mistake, ...]
    remark: str


class _Attempt(Struct):
    exercise: Exercise
    source: str
    retired: str | None
    question: str
    hints: int
    marks: list[_Mark]
    unmade: dict[str, tuple[int, ...]]
    self_marked: set[str]
    rivals_put: list[set[str]]
    is_refuted: bool
    rows: dict[str, int]


class _Task(Struct):
    attempt: int  # its place among the attempts made, and then those still to come
    brief: Exercise
    idea: Idea
    reason: Reason
    point: int


class _Sitting(Struct):
    lang: Lang
    stage: Literal["answering", "settling", "reading"]
    attempts: list[_Attempt]
    before: dict[str, Skill]
    since: datetime


class KeptDrill(_Sitting):
    seed: str
    count: int
    deadline: datetime | None  # of a check
    task: _Task
    lead: _Task
    follow_ups: list[_Task]
    knows_rules: bool
    too_short: str
    turns: list[Turn]
    round: list[str]
    set_aside: set[str]
    used: dict[str, list[str]]
    shown: dict[str, frozenset[str]]


class KeptMock(_Sitting):
    exam: MockExam
    deadline: datetime
    responses: dict[str, str]
    seconds_on: list[float]


def recalled(history: History, name: str, kind: type[_Kept]) -> _Kept | None:
    try:
        return msgspec.json.decode(history.unfinished(name), type=kind)
    except msgspec.DecodeError:
        return None


def keep(history: History, name: str, state: object) -> None:
    history.keep_unfinished(name, msgspec.json.encode(state, order="deterministic").decode())


def follow_new_plan(history: History, name: str) -> None:
    """A drill that has no answer yet starts afresh, and any other takes its next idea from the new plan."""
    kept = recalled(history, name, KeptDrill)
    is_begun = kept and any(attempt.marks for attempt in kept.attempts)
    keep(history, name, replace(kept, round=[]) if kept and is_begun else None)


def can_go_on(kept: _Sitting, catalog: Catalog) -> bool:
    """A new version of a course may have withdrawn an entry."""
    return all(attempt.exercise.entry in catalog.entries for attempt in kept.attempts)


def kept_drill(drill: Drill) -> KeptDrill:
    tutor, attempts = drill.tutor, [*drill.attempts, *(task.attempt for task in drill.follow_ups)]
    places = {id(attempt): place for place, attempt in enumerate(attempts)}

    def kept(task: Task) -> _Task:
        return _Task(places[id(task.attempt)], task.brief, task.idea, task.reason, task.point)

    return KeptDrill(
        **asdict(_kept_sitting(drill, attempts)),
        seed=tutor.seed,
        count=drill.count,
        deadline=drill.deadline if isinstance(drill, Check) else None,
        task=kept(drill.task),
        lead=kept(drill.lead),
        follow_ups=[kept(task) for task in drill.follow_ups],
        knows_rules=drill.knows_rules,
        too_short=drill._too_short,
        turns=tutor.turns,
        round=tutor.round,
        set_aside=tutor.set_aside,
        used=tutor.used,
        shown=tutor.shown,
    )


def resume_drill(drill: Drill, kept: KeptDrill) -> None:
    """`drill` is a new one, with the kept seed and language."""
    attempts = [_attempt(attempt, kept.lang) for attempt in kept.attempts]

    def task(one: _Task) -> Task:
        return Task(attempts[one.attempt], one.brief, one.idea, one.reason, one.point)

    tutor = drill.tutor
    tutor.turns, tutor.round, tutor.set_aside = kept.turns, kept.round, kept.set_aside
    tutor.used, tutor.shown = kept.used, kept.shown
    drill.count = kept.count
    drill.attempts = attempts[: len(attempts) - len(kept.follow_ups)]
    drill.task = task(kept.task)
    drill.lead = drill.task if kept.lead.attempt == kept.task.attempt else task(kept.lead)
    drill.follow_ups = [task(one) for one in kept.follow_ups]
    drill.knows_rules, drill._too_short = kept.knows_rules, kept.too_short
    if isinstance(drill, Check) and kept.deadline:
        drill.deadline = kept.deadline
    attempt = drill.task.attempt
    if kept.stage == "answering":
        drill.state = Answering(attempt, attempt.parts_left[0])
    else:
        drill.state = Reading((), attempt)
    _resume_sitting(drill, kept)


def kept_mock(mock: Mock) -> KeptMock:
    return KeptMock(
        **asdict(_kept_sitting(mock, mock.attempts)),
        exam=mock.exam,
        deadline=mock.deadline,
        responses=mock.responses,
        seconds_on=mock._seconds_on,
    )


def resume_mock(mock: Mock, kept: KeptMock) -> None:
    """`mock` is a new one, of the kept exam. It stands at its end, from where any part may be written."""
    mock.attempts = [_attempt(attempt, kept.lang) for attempt in kept.attempts]
    mock.deadline, mock.responses, mock._seconds_on = kept.deadline, kept.responses, kept.seconds_on
    mock.state = HandingIn() if kept.stage == "answering" else Reading(())
    _resume_sitting(mock, kept)


def _kept_sitting(sitting: Sitting, attempts: Iterable[Attempt]) -> _Sitting:
    stage: Literal["answering", "settling", "reading"] = "reading"
    if isinstance(sitting.state, Answering | HandingIn):
        stage = "answering"
    elif isinstance(sitting.state, Settling):
        stage = "settling"
    return _Sitting(sitting.lang, stage, list(map(_kept_attempt, attempts)), sitting.before, sitting._since)


def _resume_sitting(sitting: Sitting, kept: _Sitting) -> None:
    sitting.before, sitting._since = kept.before, kept.since
    if kept.stage == "settling":
        sitting._raise_doubt()


def _kept_attempt(attempt: Attempt) -> _Attempt:
    fields = asdict(attempt)
    del fields["draft"]  # the terminal's
    fields["marks"] = [
        _Mark(
            mark.verdict,
            None if mark.score is None else str(mark.score),
            mark.response,
            mark.mistakes,
            mark.remark,
        )
        for mark in attempt.marks
    ]
    return _Attempt(**fields)


def _attempt(kept: _Attempt, lang: Lang) -> Attempt:
    marks = [_mark(part, mark, lang) for part, mark in zip(kept.exercise.parts, kept.marks, strict=False)]
    fields = asdict(kept)
    fields["marks"] = marks
    return Attempt(**fields)


def _mark(part: Part, kept: _Mark, lang: Lang) -> Mark:
    """The response is read again, for its value. The judgement stays, as the student may have had a say."""
    score = None if kept.score is None else Fraction(kept.score)
    mark = Mark(part, kept.verdict, score, kept.response, mistakes=kept.mistakes, remark=kept.remark)
    try:
        reading = read(kept.response, part, lang)
    except Unreadable:
        return mark
    return replace(mark, read=reading.shown, value=reading.value) if reading else mark
