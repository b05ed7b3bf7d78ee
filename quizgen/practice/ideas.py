"""Ideas: what a student learns. An idea is a card of theory, and its skills are the evidence about it."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from quizgen.bank.cards import Card
from quizgen.bank.catalog import Catalog
from quizgen.bank.heading import CourseScope, Heading, entry_and_question
from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.words import Lang
from quizgen.notation.tex import plain
from quizgen.practice.course import drilled_skills, met_skills


class Idea(Struct, frozen=True):
    id: str
    title: str  # plain text
    section: str  # plain text: where the lessons teach it
    facts: tuple[str, ...]  # its theory, in markup
    beyond: bool  # the course's lessons do not teach it
    skills: tuple[Heading, ...]


def ideas_of(
    catalog: Catalog,
    lang: Lang,
    scope: CourseScope | None,
    names: Sequence[str] = (),
    practised: Collection[str] = (),
) -> list[Idea]:
    """The ideas of the course, or of the topics and entries named."""
    skills = drilled_skills(catalog, catalog.select(names, scope=scope), scope)
    if not names:
        # An optional entry is met only by name, but then returns like any other.
        skills += [heading for heading in met_skills(catalog, practised) if heading.optional]
    return grouped(catalog, skills, lang)


def grouped(catalog: Catalog, skills: Iterable[Heading], lang: Lang) -> list[Idea]:
    """In the order of the cards. Skills that no card teaches follow, with their topics as ideas."""
    cards = {card.id: card for card in catalog.cards(lang)}
    taught_by = {name: card.id for card in cards.values() for name in card.teaches}
    members: dict[str, dict[str, Heading]] = {id_: {} for id_ in cards}
    for skill in skills:
        entry, _ = entry_and_question(skill.id)
        id_ = taught_by.get(skill.id) or taught_by.get(entry) or skill.topic
        members.setdefault(id_, {})[skill.id] = skill
    return [_idea(id_, cards.get(id_), tuple(own.values())) for id_, own in members.items() if own]


def named_idea(ideas: Sequence[Idea], name: str) -> Idea:
    """By its id, its title or its number in the list, in any letter case."""
    for number, idea in enumerate(ideas, 1):
        if name.casefold() in (idea.id.casefold(), idea.title.casefold(), str(number)):
            return idea
    raise QuizgenError("drill.no-such-idea", name=name, near=nearest(name, [idea.id for idea in ideas]))


def _idea(id_: str, card: Card | None, skills: tuple[Heading, ...]) -> Idea:
    beyond = all(skill.beyond for skill in skills)
    if card is None:
        return Idea(id_, id_, "", (), beyond, skills)
    facts = tuple(fact.back for fact in card.facts)
    return Idea(id_, plain(card.title), plain(card.section), facts, beyond or card.beyond, skills)
