"""How well a student knows an idea, judged by its skills."""

from collections.abc import Mapping, Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.bank.heading import Heading, entry_and_question
from quizgen.practice.course import is_statement
from quizgen.practice.history import Visit
from quizgen.practice.ideas import Idea
from quizgen.practice.skills import Skill, Stage, stage

STATEMENTS_NEEDED = 2  # right ones, before any counts as proof: a coin would get one


class Standing(Struct, frozen=True):
    idea: Idea
    stage: Stage
    skills: dict[str, Skill]  # those practised, by id
    proofs: tuple[Heading, ...]  # the exactly marked skills whose last exercise was faultless
    visits: tuple[Visit, ...]  # the latest

    def has_mistake_to_check(self, day: date) -> bool:
        habits = (habit for skill in self.skills.values() for habit in skill.open_habits.values())
        return any(habit.avoided != day for habit in habits)

    @property
    def last_day(self) -> date:
        return max((skill.day for skill in self.skills.values()), default=date.min)


def standing_of(
    catalog: Catalog, idea: Idea, skills: Mapping[str, Skill], visits: Sequence[Visit]
) -> Standing:
    names = {heading.id for heading in idea.skills}
    own = _mistakes_among_claims(idea, skills) | {name: skills[name] for name in names & skills.keys()}
    proofs = [h for h in idea.skills if not h.open and h.id in own and own[h.id].run]
    if sum(map(is_statement, proofs)) < STATEMENTS_NEEDED:
        proofs = [heading for heading in proofs if not is_statement(heading)]
    own_visits = tuple(visit for visit in visits if visit.skill in names or visit.entry in names)
    return Standing(idea, _stage(catalog, idea, own, proofs), own, tuple(proofs), own_visits)


def kind_of(catalog: Catalog, heading: Heading) -> str:
    """Statements, calculations, or another type of answer, such as a term, an order or an example."""
    if heading.claims:
        return "statements"
    first = catalog.entry(heading.id).parts[0]
    return "calculation" if first.is_a_value and not first.rule else first.blank.type


def _stage(catalog: Catalog, idea: Idea, own: Mapping[str, Skill], proofs: Sequence[Heading]) -> Stage:
    if not own:
        return "new"
    if any(stage(skill) == "shaky" for skill in own.values()):
        return "shaky"
    if any(skill.open_habits for skill in own.values()):
        return "fair"
    proved = [own[heading.id] for heading in proofs]
    has_two_days = any(skill.run > 1 for skill in proved) or len({skill.day for skill in proved}) > 1
    if not has_two_days:
        return "fair"
    exact = [heading for heading in idea.skills if not heading.open]
    if sum(map(is_statement, exact)) < STATEMENTS_NEEDED:
        exact = [heading for heading in exact if not is_statement(heading)]
    return "solid" if _has_two_kinds(catalog, proofs) or not _has_two_kinds(catalog, exact) else "fair"


def _has_two_kinds(catalog: Catalog, headings: Sequence[Heading]) -> bool:
    return any(kind_of(catalog, one) != kind_of(catalog, headings[0]) for one in headings[1:])


def _mistakes_among_claims(idea: Idea, skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """A sheet asks the claims of several ideas as one skill. Each idea answers only for its own mistakes."""
    claims = [entry_and_question(heading.id) for heading in idea.skills if is_statement(heading)]
    found = {}
    for entry in {entry for entry, _ in claims} & skills.keys():
        habits = {id_: habit for id_, habit in skills[entry].open_habits.items() if (entry, id_) in claims}
        if habits:
            found[entry] = replace(skills[entry], habits=habits, missed=False)
    return found
