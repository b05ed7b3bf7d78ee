"""What is said before and after a sitting."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import Literal, NamedTuple

from quizgen.answers.marking import total
from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import mistake_title
from quizgen.bank.heading import CourseScope
from quizgen.base.words import Lang, counted, say
from quizgen.document.feedback import total_text
from quizgen.practice.attempt import FOLLOW_UP, Attempt
from quizgen.practice.commands import Command, spelled
from quizgen.practice.history import Day, History
from quizgen.practice.plan import Plan
from quizgen.practice.skills import STAGES, Skill
from quizgen.practice.steps import Line, Shown, Title


class Advice(NamedTuple):
    action: Literal["drill", "revise", "mock"]
    text: str  # plain


def next_step(plan: Plan, lang: Lang) -> Advice:
    """The one thing to do next."""
    first = plan.queue[0]
    if all(standing.stage == "solid" for standing in plan.standings):
        return Advice("mock", say("drill.next-mock", lang))
    if plan.exam and not plan.left_today and any(standing.stage == "shaky" for standing in plan.standings):
        return Advice("revise", say("drill.next-revise", lang))
    if plan.exam and not plan.left_today and plan.days > 1:
        return Advice("drill", say("drill.next-rest", lang))
    return Advice("drill", say(f"drill.next-{first.stage}", lang, title=first.idea.title))


def tally(plan: Plan, lang: Lang) -> str:
    stages = Counter(standing.stage for standing in plan.standings)
    return say("drill.stages", lang, **{name: stages[name] for name in STAGES})


def greeting(plan: Plan, scope: CourseScope | None, commands: Sequence[Command], lang: Lang) -> list[Shown]:
    shown: list[Shown] = []
    if plan.is_new:
        ideas = counted(len(plan.standings), "drill.ideas", lang)
        shown += [
            Line(say("drill.welcome", lang, ideas=ideas), "strong"),
            Line(say("drill.see-check", lang), "tip"),
        ]
    else:
        shown += [Line(say("drill.back", lang), "strong"), Line(tally(plan, lang))]
    shown += plan_lines(plan, lang)
    tips = [say("drill.lessons-only", lang)] if scope == "lessons" else []
    tips += [say("drill.how-to-answer", lang), say("drill.commands", lang, commands=spelled(commands, lang))]
    return [*shown, *(Line(tip, "tip") for tip in tips)]


def plan_lines(plan: Plan, lang: Lang) -> list[Line]:
    if not plan.exam:
        return []
    opening = say(
        "drill.plan" if plan.days else "drill.plan-today",
        lang,
        date=plan.exam.day.strftime(say("drill.date", lang)),
        days=counted(plan.days, "drill.days", lang),
        minutes=counted(plan.exam.minutes, "drill.minutes", lang),
        exercises=counted(plan.per_day, "document.exercises", lang),
    )
    lines = [Line(opening)]
    if plan.left_out:
        ideas = counted(len(plan.left_out), "drill.ideas", lang)
        lines.append(Line(say("drill.left-out", lang, ideas=ideas, minutes=plan.minutes_needed), "warning"))
    elif any(standing.stage == "new" for standing in plan.standings):
        lines.append(Line(say("drill.all-fit", lang)))
    return lines


def score(attempts: Sequence[Attempt], lang: Lang) -> list[Shown]:
    marks = [mark for attempt in attempts for mark in attempt.marks]
    head: list[Shown] = [Title(say("drill.summary", lang)), Line()]
    if not marks:
        return [*head, Line(say("drill.nothing-answered", lang))]
    points = sum((mark.part.worth for mark in marks), Fraction(0))
    earned = total_text(total(marks), points, sum(mark.score is None for mark in marks), lang)
    count = sum(bool(attempt.marks) and attempt.source != FOLLOW_UP for attempt in attempts)
    exercises = counted(count, "document.exercises", lang)
    return [*head, Line(say("drill.score", lang, exercises=exercises, score=earned), "strong")]


def mistake_news(
    catalog: Catalog, history: History, attempts: Sequence[Attempt], before: Mapping[str, Skill], lang: Lang
) -> list[Shown]:
    """What became of the mistakes in the skills of a sitting."""
    skills = history.skills()
    news: dict[str, list[str]] = {"gone": [], "mending": [], "returning": []}
    for name, entry in {one.skill: one.exercise.entry for one in attempts if one.skill in skills}.items():
        old_habits = before[name].habits if name in before else {}
        for id_, habit in skills[name].habits.items():
            if habit != old_habits.get(id_):
                state = "gone" if habit.gone else "mending" if habit.avoided else "returning"
                news[state].append(_habit_title(catalog, entry, id_, lang))
    shown: list[Shown] = []
    for state, titles in news.items():
        if titles:
            shown.append(Line(say(f"drill.{state}", lang), "warning" if state == "returning" else "good"))
            shown += [Line(title, label="•") for title in titles]
    return shown


def look_ahead(plan: Plan, history: History, today: date, lang: Lang) -> list[Shown]:
    shown: list[Shown] = [Line(), Line(tally(plan, lang))]
    if (days := streak(history.days(), today)) > 1:
        shown.append(Line(say("drill.streak", lang, days=counted(days, "drill.days", lang))))
    return [*shown, Line(next_step(plan, lang).text), Line(say("drill.see-progress", lang), "tip")]


def _habit_title(catalog: Catalog, entry: str, id_: str, lang: Lang) -> str:
    title, heading = mistake_title(catalog.entry(entry), id_, lang), catalog.entries[entry]
    return title if heading.claims else f"{title} ({heading.titles[lang]})"


def streak(days: Sequence[Day], today: date) -> int:
    """Days in a row with an answer. A day with no answer yet does not end the streak until it is over."""
    practised = {day.day for day in days}
    last = today if today in practised else today - timedelta(days=1)
    count = 0
    while last - timedelta(days=count) in practised:
        count += 1
    return count
