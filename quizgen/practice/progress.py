"""Where the student stands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import zip_longest
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.narrowing import Aim
from quizgen.bank.drawing.variants import RunOut, draw_variant
from quizgen.bank.heading import CourseScope, Heading, entry_and_question
from quizgen.base.errors import QuizgenError
from quizgen.generation.plan import DEFAULT_COUNT, keep_apart, planned_for
from quizgen.generation.sheets import Planned
from quizgen.practice.briefing import streak
from quizgen.practice.choosing import due_skills, weak_skills
from quizgen.practice.course import (
    drilled_skills,
    is_statement,
    met_skills,
    skills_of,
    whole_course,
    within_share,
)
from quizgen.practice.history import Day, History, MockScore, local_now, open_history
from quizgen.practice.history_file import history_path
from quizgen.practice.plan import Plan
from quizgen.practice.skills import STAGES, Skill, Stage, stage

_RECENT_DAYS = 14


class Recurring(Struct, frozen=True):
    entry: str
    mistake: str
    made: int
    gone: bool


class WeakPoint(Struct, frozen=True):
    skill: str
    stage: Stage
    mistakes: list[str]  # the open ones, the most often made first
    rubric_missed: dict[str, tuple[int, ...]]  # the numbers of the points, by part


class IdeaProgress(Struct, frozen=True):
    id: str
    title: str
    stage: Stage
    planned: bool  # false if the exam comes before the plan reaches it


class Outlook(Struct, frozen=True):
    day: date
    minutes: int
    exercises_a_day: int
    left_out: list[str]  # the skills of the ideas that are not planned
    today: list[str]  # the ideas of the next drill, in order


class Progress(Struct, frozen=True):
    """What `progress --json` prints."""

    attempts: int  # parts answered
    right: int
    streak: int
    topics: dict[str, dict[Stage, int]]
    mistakes: list[Recurring]
    due: list[str]
    days: list[Day]
    exam: Outlook | None
    elsewhere: list[str]  # skills whose entry is in no bank at hand
    mocks: list[MockScore]
    weak: list[WeakPoint]  # the weakest first
    ideas: list[IdeaProgress]


def measure(
    catalog: Catalog, history: History, plan: Plan, today: date, scope: CourseScope | None
) -> Progress:
    skills, days, course = history.skills(), history.days(), whole_course(catalog, scope)
    met = met_skills(catalog, skills)
    headings = {heading.id: heading for heading in (*course, *met)}.values()
    stages = Counter((heading.topic, stage(skills.get(heading.id))) for heading in headings)
    mistakes = [
        Recurring(heading.id, id_, habit.made, habit.gone)
        for heading in met
        for id_, habit in skills[heading.id].habits.items()
    ]
    weak = weak_skills(met, skills, today)
    left_out = [heading.id for idea in plan.left_out for heading in idea.skills]
    return Progress(
        attempts=sum(day.answered for day in days),
        right=sum(day.right for day in days),
        streak=streak(days, today),
        topics={topic: {name: stages[topic, name] for name in STAGES} for topic, _ in stages},
        mistakes=sorted(mistakes, key=lambda m: (m.gone, -m.made, m.entry, m.mistake)),
        due=[heading.id for heading in due_skills(weak, skills, today)],
        days=[day for day in days if (today - day.day).days < _RECENT_DAYS],
        exam=Outlook(*plan.exam, plan.per_day, left_out, [idea.id for idea in plan.today])
        if plan.exam
        else None,
        elsewhere=sorted(id_ for id_ in skills if entry_and_question(id_)[0] not in catalog.entries),
        mocks=history.mocks(),
        weak=[weak_point(heading.id, skills[heading.id]) for heading in weak],
        ideas=[
            IdeaProgress(one.idea.id, one.idea.title, one.stage, one.idea not in plan.left_out)
            for one in plan.standings
        ],
    )


def weak_plan(
    catalog: Catalog,
    entries: Sequence[Heading],
    count: int | None,
    scope: CourseScope | None,
    open_percent: int | None,
) -> list[Planned]:
    """A question for each open mistake in the user's history, and then the weakest of the other skills."""
    aimed: list[Planned] = []
    rest: list[Planned] = []
    with open_history(history_path(), write=False) as history:
        skills, scope = history.skills(), scope or history.settings().scope
        mistaken = {name for name, skill in skills.items() if skill.open_habits}
        statements = [
            h for h in drilled_skills(catalog, entries, scope) if is_statement(h) and h.id in mistaken
        ]
        pool = within_share([*skills_of(catalog, entries, scope), *statements], open_percent)
        weak = weak_skills(pool, skills, local_now().date())
        aims = {heading.id: history.aims(heading.id) for heading in weak}
    if not weak:
        raise QuizgenError("drill.no-weak")
    # Every skill has its first mistake asked before any has its second.
    for own in zip_longest(*(_aimed(catalog, id_, skills[id_], aims[id_], scope) for id_ in aims)):
        aimed += filter(None, own)
    asked = {id_ for id_ in aims if aims[id_]}
    for id_ in aims:
        if id_ not in asked and not catalog.clashes(id_) & asked:
            asked.add(id_)
            rest.append(planned_for(catalog, id_, scope))
    return keep_apart(catalog, [*aimed, *rest][: count or DEFAULT_COUNT])


def _aimed(
    catalog: Catalog, id_: str, skill: Skill, aims: Mapping[str, Aim], scope: CourseScope | None
) -> list[Planned]:
    """A question aimed at each of the skill's mistakes, the most often made first, while variants last."""
    planned = planned_for(catalog, id_, scope)
    found: dict[str, Planned] = {}
    for mistake in dict.fromkeys([*weak_point(id_, skill).mistakes, *sorted(skill.suspects)]):
        narrowing = replace(planned.narrowing, aim=aims[mistake])
        with suppress(RunOut):
            digest = draw_variant(planned.entry, Random(0), used=found, narrowing=narrowing).digest
            found[digest] = replace(planned, narrowing=narrowing)
    return list(found.values())


def weak_point(id_: str, skill: Skill) -> WeakPoint:
    habits = skill.open_habits
    mistakes = sorted(habits, key=lambda mistake: (-habits[mistake].made, mistake))
    missed = {part: numbers for part, numbers in skill.unmade.items() if numbers}
    return WeakPoint(id_, stage(skill), mistakes, missed)
