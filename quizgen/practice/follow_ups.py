"""What an examiner would ask next: short questions that are marked exactly."""

from fractions import Fraction
from random import Random

from msgspec.structs import replace

from quizgen.answers.marking import verdict_of
from quizgen.bank.catalog import Catalog
from quizgen.bank.heading import Heading, entry_and_question
from quizgen.generation.sheets import stream
from quizgen.practice.attempt import CHECK, FOLLOW_UP, Attempt
from quizgen.practice.choosing import Turn, level
from quizgen.practice.course import drilled_skills, is_statement
from quizgen.practice.tutor import Task, Tutor

MOST = 2  # follow-ups to one exercise


def follow_ups(tutor: Tutor, task: Task) -> list[Task]:
    """The questions to ask after this task.

    They follow an open answer that the student has marked, and a true-or-false statement, which could be a
    guess.
    """
    attempt, rng = task.attempt, stream(tutor.seed, "follow-up", len(tutor.turns))
    is_essay = bool(attempt.self_marked and attempt.unmade)
    if not is_essay and not (
        attempt.marks and attempt.source != CHECK and is_statement(tutor.turns[-1].heading)
    ):
        return []
    probes = _named(tutor.catalog, attempt, rng) or [
        (heading, 0) for heading in _of_the_idea(tutor, task, rng)
    ]
    tutor.set_aside.update(heading.id for heading, _ in probes)  # or its key would just have been read
    return [
        replace(tutor.task(Turn(heading, "follow-up", None), tutor.idea_of(heading), FOLLOW_UP), point=point)
        for heading, point in probes
    ]


def withdraw(essay: Attempt, point: int) -> bool:
    """Take a rubric point off, if the student had claimed it."""
    [mark] = essay.marks
    unmade = essay.unmade[mark.part.name]
    if point in unmade:
        return False
    essay.unmade[mark.part.name] = tuple(sorted((*unmade, point)))
    share = Fraction(1) - sum(mark.part.shares[number - 1] for number in (*unmade, point))
    essay.marks[0] = replace(mark, verdict=verdict_of(share), score=share * mark.part.worth)
    essay.is_refuted = True
    return True


def _named(catalog: Catalog, attempt: Attempt, rng: Random) -> list[tuple[Heading, int]]:
    """The statements that the rubric names, with their points: one claimed and one missed, if it can."""
    part, *others = attempt.exercise.parts
    question = catalog.entry(attempt.exercise.entry).questions.get(part.question)
    if others or not question:
        return []
    names = {point: name.text() for point, name in enumerate(question.follow_ups, 1) if name}
    entries = {entry_and_question(name)[0] for name in names.values()} & catalog.entries.keys()
    at_hand = {
        one.id: one for one in drilled_skills(catalog, [catalog.entries[id_] for id_ in entries], None)
    }
    probes = [(at_hand[name], point) for point, name in names.items() if name in at_hand]
    rng.shuffle(probes)
    claimed = [probe for probe in probes if probe[1] not in attempt.unmade[part.name]]
    missed = [probe for probe in probes if probe not in claimed]
    distinct: dict[str, tuple[Heading, int]] = {}
    for heading, point in (*claimed[:1], *missed, *claimed):
        distinct.setdefault(heading.id, (heading, point))
    return list(distinct.values())[:MOST]


def _of_the_idea(tutor: Tutor, task: Task, rng: Random) -> list[Heading]:
    """Follow-ups from the task's idea: its statements or, if it has none, its easiest exercise.

    Statements that the student got wrong come first, and then those never asked.
    """
    skills = tutor.history.skills()
    exact = [one for one in task.idea.skills if not one.open and one.id != task.attempt.skill]
    statements = [heading for heading in exact if is_statement(heading)]
    rng.shuffle(statements)
    missed = {id_ for id_, skill in skills.items() if skill.missed or skill.open_habits}
    statements.sort(key=lambda one: (one.id not in missed, one.id in skills))
    if statements or is_statement(tutor.turns[-1].heading):
        return statements[:MOST]
    return sorted(exact, key=level)[:1]
