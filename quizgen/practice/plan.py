"""The order in which the ideas are taken, and how far it gets before an exam."""

import math
from collections.abc import Sequence
from datetime import date, datetime
from statistics import median

from msgspec import Struct

from quizgen.bank.catalog import Catalog
from quizgen.bank.heading import CourseScope
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.generation.plan import DEFAULT_COUNT
from quizgen.practice.attempt import CHECK
from quizgen.practice.history import ExamDate, History, Visit
from quizgen.practice.ideas import Idea, ideas_of
from quizgen.practice.readiness import Standing, standing_of
from quizgen.practice.skills import STAGES

DAILY_MINUTES = 30
USUAL_MINUTES = 3.0  # for an exercise with its follow-ups, until the student's own pace is known
FASTEST_MINUTES = 1.0
SLOWEST_MINUTES = 10.0
EXERCISES_TO_TIME = 10  # before the pace is the student's own
EXERCISES_TIMED = 40  # the latest, from which the pace is taken
MISTAKES_FIRST = 3  # ideas that go ahead of the new ones, when no exam is coming


class Plan(Struct, frozen=True, kw_only=True):
    standings: tuple[Standing, ...]  # in the lessons' order
    queue: tuple[Standing, ...]  # the same, in the order in which the drill takes them
    exam: ExamDate | None  # None unless it is still to come
    days: int  # until the exam
    per_day: int  # exercises
    left_today: int
    left_out: tuple[Idea, ...]  # there is no time to meet them before the exam
    minutes_needed: int  # a day, to meet every idea

    @property
    def count(self) -> int:
        """The length of the next drill. Once today's share is done, it is an extra one."""
        return self.left_today if self.exam and self.left_today else DEFAULT_COUNT

    @property
    def today(self) -> tuple[Idea, ...]:
        """The ideas of the next drill. If it has room for more, the weakest of them come round again."""
        return tuple(standing.idea for standing in self.queue[: self.count])

    @property
    def is_new(self) -> bool:
        return not any(standing.skills or standing.visits for standing in self.standings)


def plan_for(
    catalog: Catalog,
    history: History,
    today: date,
    lang: Lang,
    scope: CourseScope | None,
    names: Sequence[str] = (),
) -> Plan:
    return make_plan(catalog, ideas_of(catalog, lang, scope, names, history.skills()), history, today)


def make_plan(catalog: Catalog, ideas: Sequence[Idea], history: History, today: date) -> Plan:
    skills, visits, exam = history.skills(), history.visits(), history.exam_date()
    if exam and exam.day < today:
        exam = None
    standings = [standing_of(catalog, idea, skills, visits) for idea in ideas]
    queue = sorted(standings, key=lambda standing: _urgency(standing, today))
    if not exam:
        mistaken = [standing for standing in queue if standing.has_mistake_to_check(today)][:MISTAKES_FIRST]
        queue = mistaken + [standing for standing in queue if standing not in mistaken]

    minutes_each = pace([visit.seconds for visit in visits if visit.seconds and visit.source != CHECK])
    days = (exam.day - today).days if exam else 0
    per_day = max(round(exam.minutes / minutes_each), 1) if exam else DEFAULT_COUNT
    done = _done(visits, today)
    left_today = max(per_day - done, 0)
    room = left_today + per_day * max(days - 1, 0) if exam else len(queue)
    unmet = sum(standing.stage == "new" for standing in queue)
    return Plan(
        standings=tuple(standings),
        queue=tuple(queue),
        exam=exam,
        days=days,
        per_day=per_day,
        left_today=left_today,
        left_out=tuple(standing.idea for standing in queue[room:] if standing.stage == "new"),
        minutes_needed=math.ceil(math.ceil((unmet + done) / max(days, 1)) * minutes_each),
    )


def _urgency(standing: Standing, today: date) -> tuple[object, ...]:
    """New ideas, then the weakest, each once before any has a second turn that day.

    Of the new ones, the lessons' own come first, and those that the check found known come last.
    """
    if standing.stage == "new":
        checks = [visit.is_right for visit in standing.visits if visit.source == CHECK]
        return 0, 0, standing.idea.beyond, bool(checks) and checks[-1], _done(standing.visits, today)
    return (
        1,
        _done(standing.visits, today),
        STAGES.index(standing.stage),
        standing.idea.beyond,
        standing.last_day,
    )


def _done(visits: Sequence[Visit], day: date) -> int:
    return sum(visit.day == day and visit.source != CHECK for visit in visits)


def pace(seconds: Sequence[float]) -> float:
    """Minutes an exercise. The median, since a student who goes to make tea is not slow."""
    if len(seconds) < EXERCISES_TO_TIME:
        return USUAL_MINUTES
    return min(max(median(seconds[-EXERCISES_TIMED:]) / 60, FASTEST_MINUTES), SLOWEST_MINUTES)


def changed_date(
    exam: ExamDate | None, typed: str | None, minutes: int | None, today: date
) -> ExamDate | None:
    """The exam date after the student has given a new date, new minutes a day, or both."""
    if typed is not None and typed.strip().lower() in ("none", "нет"):
        return None
    if typed is not None:
        day = _date(typed.strip())
        if day < today:
            raise QuizgenError("drill.exam-past", date=day)
    elif exam and exam.day >= today:
        day = exam.day
    else:
        raise QuizgenError("drill.no-exam")
    return ExamDate(day, minutes or (exam.minutes if exam else DAILY_MINUTES))


def _date(text: str) -> date:
    """With slashes, the day and the month could be either way round."""
    try:
        return datetime.strptime(text, "%d.%m.%Y" if "." in text else "%Y-%m-%d").date()
    except ValueError:
        raise QuizgenError("drill.exam-unreadable", text=text) from None
