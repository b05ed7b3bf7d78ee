"""One sitting's exercises, each chosen from the history as it stands by then."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.diagnosis import tells_apart
from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.narrowing import Aim, form_of
from quizgen.bank.drawing.sharing import shown_ids
from quizgen.bank.drawing.variants import RunOut, Variant, draw_variant
from quizgen.bank.heading import CourseScope, Heading, entry_and_question, item_name
from quizgen.base.words import Lang
from quizgen.generation.plan import OPEN_PERCENT, planned_for
from quizgen.generation.sheets import Planned, stream
from quizgen.practice.attempt import Attempt
from quizgen.practice.choosing import Reason, Turn, choose, turn_at
from quizgen.practice.course import is_statement, wants_open
from quizgen.practice.history import History
from quizgen.practice.ideas import Idea, grouped, ideas_of
from quizgen.practice.plan import Plan, make_plan
from quizgen.practice.readiness import Standing, standing_of
from quizgen.practice.skills import Skill
from quizgen.practice.statements import statement
from quizgen.sheet.records import Exercise

_TRIES = 20  # variants drawn in search of one that tells suspected mistakes apart, or has another form


class Task(Struct, frozen=True):
    """An exercise as the tutor sets it."""

    attempt: Attempt
    brief: Exercise  # the same, with its rules in their short wording
    idea: Idea
    reason: Reason
    point: int = 0  # the number of the rubric point that it follows up


class Tutor:
    """With a `script`, its questions come in turn, with the numbers of a sheet that has the same seed."""

    def __init__(
        self,
        catalog: Catalog,
        pool: Sequence[Heading],
        history: History,
        seed: str,
        lang: Lang,
        *,
        scope: CourseScope | None = None,
        open_percent: int | None = None,
        script: Sequence[Planned] = (),
    ) -> None:
        self.catalog = catalog
        self.pool = {heading.id: heading for heading in pool}
        self.history = history
        self.seed = seed
        self.lang = lang
        self.scope = scope
        self.open_percent = open_percent
        self.script = script
        self.turns: list[Turn] = []
        self.round: list[str] = []  # the ideas that are still to have their turn, by id
        self.set_aside: set[str] = set()  # skills that return only if there is nothing else
        self.used: dict[str, list[str]] = {}  # each skill's variants so far
        self.shown: dict[str, frozenset[str]] = {}  # each entry's claims so far
        # The plan is for the whole course, even when today's sitting is on one topic.
        self.course = ideas_of(catalog, lang, scope, practised=history.skills())

    @cached_property
    def ideas(self) -> list[Idea]:
        """Those of the course, with whatever was named from outside it."""
        in_course = [heading for idea in self.course for heading in idea.skills]
        return grouped(self.catalog, [*in_course, *self.pool.values()], self.lang)

    def plan(self, today: date) -> Plan:
        return make_plan(self.catalog, self.course, self.history, today)

    def idea_of(self, heading: Heading) -> Idea:
        [alone] = grouped(self.catalog, [heading], self.lang)
        return next((idea for idea in self.ideas if idea.id == alone.id), alone)

    def next_task(self, today: date) -> Task:
        if self.script:
            return self._scripted(today)
        pool = {id_: one for id_, one in self.pool.items() if id_ not in self.set_aside} or self.pool
        standing = self._next_idea(pool, today)
        own = [heading for heading in standing.idea.skills if heading.id in pool]
        # An entry of claims returns whole for a mistake that was made in it on a sheet.
        whole = {entry_and_question(heading.id)[0] for heading in own if is_statement(heading)}
        own += [self.catalog.entries[id_] for id_ in sorted(whole & standing.skills.keys())]

        # Unless the student gives a share, an idea is met with an easy exercise, and essays come later.
        is_usual = self.open_percent is None
        may_be_open = not (is_usual and standing.stage == "new")
        counted = [turn.heading for turn in self.turns if not (is_usual and turn.is_first)]
        percent = OPEN_PERCENT if self.open_percent is None else self.open_percent
        turn = choose(
            self.catalog,
            standing,
            own,
            self.turns,
            today,
            wants_open=may_be_open and wants_open(counted, percent),
            wants_central=may_be_open and is_usual,
        )
        self.turns.append(turn)
        return self.task(turn, standing.idea)

    def another(self, task: Task, today: date) -> Task:
        """The same entry, with fresh numbers."""
        skill = task.attempt.skill
        self.turns.append(turn_at(self.catalog.entries[skill], self.history.skills().get(skill), today))
        return self.task(self.turns[-1], task.idea)

    def task(self, turn: Turn, idea: Idea, source: str = "drill") -> Task:
        """An exercise for the sitting's latest turn, or to follow it up."""
        name, number = turn.heading.id, len(self.turns)
        rng = stream(self.seed, name, number)
        if is_statement(turn.heading):
            entry, claim = entry_and_question(name)
            exercise = statement(self.catalog.entry(entry), claim, rng.random() < 0.5, rng, self.lang, number)
            return Task(Attempt(exercise, source, question=claim), exercise, idea, turn.reason)
        planned, skill = planned_for(self.catalog, name, self.scope), self.history.skills().get(name)
        target = turn.target or (_untested(planned, skill, rng) if skill else None)
        seen = [*(skill.variants if skill else ()), *self.used.get(name, ())]
        attempt, brief = self._drawn(planned, skill, target, seen, rng)
        return Task(replace(attempt, source=source), brief, idea, turn.reason)

    def _next_idea(self, pool: dict[str, Heading], today: date) -> Standing:
        """The plan's queue is followed to its end. A later round leaves out what is solid."""
        ideas = {idea.id: idea for idea in self.ideas if any(one.id in pool for one in idea.skills)}
        self.round = [id_ for id_ in self.round if id_ in ideas]
        if not self.round:
            queue = make_plan(self.catalog, list(ideas.values()), self.history, today).queue
            weak = [standing for standing in queue if standing.stage != "solid"] if self.turns else []
            self.round = [standing.idea.id for standing in weak or queue]
        return self._standing(ideas[self.round.pop(0)])

    def _standing(self, idea: Idea) -> Standing:
        return standing_of(self.catalog, idea, self.history.skills(), self.history.visits())

    def _scripted(self, today: date) -> Task:
        planned = self.script[len(self.turns) % len(self.script)]
        name = _skill_of(planned)
        skill = self.history.skills().get(name)
        idea = self.idea_of(replace(planned.entry.heading, id=name))
        is_first = self._standing(idea).stage == "new"
        turn = turn_at(planned.entry.heading, skill, today)._replace(is_first=is_first)
        self.turns.append(turn)
        avoid = planned.narrowing.avoid.union(self.shown.get(planned.entry.id, ())) - {turn.target}
        planned = replace(planned, narrowing=replace(planned.narrowing, avoid=avoid))
        rng = stream(self.seed, 0, len(self.turns))
        attempt, brief = self._drawn(planned, skill, turn.target, self.used.get(name, []), rng)
        # Of an entry with several questions, only the draw has said which one is asked.
        idea = self.idea_of(replace(planned.entry.heading, id=attempt.skill))
        return Task(attempt, brief, idea, turn.reason)

    def _drawn(
        self, planned: Planned, skill: Skill | None, target: str | None, seen: Sequence[str], rng: Random
    ) -> tuple[Attempt, Exercise]:
        """An attempt at a fresh variant, and the variant in brief."""
        name, number = _skill_of(planned), len(self.turns)
        aim = self.history.aims(name).get(target or "")
        planned = replace(planned, narrowing=replace(planned.narrowing, aim=aim))
        # An answer that is only remembered fails in another form. A mistake must return in its own.
        stale_form = skill.form if skill and not aim and not self.script else {}
        for tries in range(_TRIES):
            variant = _freshest(planned, rng, target, seen)
            if stale_form and form_of(variant.givens) == stale_form and tries + 1 < _TRIES:
                target = None  # which may occur in that form alone
                continue
            if aim and not _hits(variant, aim):
                # A variant seen before tests the mistake better than a fresh one that cannot show it.
                variant = draw_variant(planned.entry, rng, narrowing=planned.narrowing)
            exercise = freeze(variant, self.lang, number)
            if not skill or tells_apart(exercise, skill.suspects):
                break
        self.used.setdefault(name, []).append(exercise.variant)
        self.shown[exercise.entry] = shown_ids(variant).union(self.shown.get(exercise.entry, ()))
        retired = aim.mistake if aim and not _hits(variant, aim) else None
        attempt = Attempt(exercise, "drill", retired, planned.narrowing.question or "")
        return attempt, freeze(variant, self.lang, number, brief=True)


def _untested(planned: Planned, skill: Skill, rng: Random) -> str | None:
    """A mistake that the student has not yet had the chance to make. Aiming at it finds out if they do."""
    untested = planned.entry.mistakes.keys() - skill.tested - skill.habits.keys()
    if planned.narrowing.lessons_only:
        untested -= {claim.id for claim in planned.entry.claims.values() if claim.beyond}
    return rng.choice(sorted(untested)) if untested else None


def _skill_of(planned: Planned) -> str:
    return item_name(planned.entry.id, planned.narrowing.question or "")


def _hits(variant: Variant, aim: Aim) -> bool:
    exposed = {wrong.solver.id for wrong in variant.wrong_answers} | shown_ids(variant)
    return aim.mistake in exposed and aim.fits(variant.givens)


def _freshest(planned: Planned, rng: Random, target: str | None, seen: Sequence[str]) -> Variant:
    """When the entry has run out, the variants seen longest ago are let back in."""
    try:
        return draw_variant(planned.entry, rng, target=target, used=set(seen), narrowing=planned.narrowing)
    except RunOut:
        return _freshest(planned, rng, target, seen[(len(seen) + 1) // 2 :])
