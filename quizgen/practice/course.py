"""The skills that there are to practise. A skill is an entry, or one of its open questions or claims."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import mistake_title
from quizgen.bank.heading import CourseScope, Heading, entry_and_question, item_name
from quizgen.base.errors import QuizgenError
from quizgen.base.words import LANGUAGES


def skills_of(
    catalog: Catalog, entries: Iterable[Heading], scope: CourseScope | None = None
) -> list[Heading]:
    """A heading for each skill of the entries, with the skill's id and title."""
    skills = {}
    for heading in entries:
        is_pool = heading.open and heading.id in catalog.entries
        questions = catalog.questions(heading.id, scope) if is_pool else []
        for question in questions:
            skills[question.name] = catalog.heading_of(question)
        if not questions:
            skills[heading.id] = heading
    return list(skills.values())


def drilled_skills(catalog: Catalog, entries: Iterable[Heading], scope: CourseScope | None) -> list[Heading]:
    """An entry of claims mixes several ideas, so the drill asks each claim as a statement by itself."""
    skills = []
    for heading in skills_of(catalog, entries, scope):
        statements = _statements(catalog, heading.id)
        taught = [statement for statement in statements if not statement.beyond]
        skills += (taught if scope == "lessons" else []) or statements or [heading]
    return skills


@lru_cache(maxsize=1024)  # a browser asks at every tap
def _statements(catalog: Catalog, id_: str) -> list[Heading]:
    heading = catalog.entries.get(id_)
    if not heading or not heading.claims:
        return []
    entry = catalog.entry(heading.id)
    return [
        replace(
            heading,
            id=item_name(entry.id, claim.id),
            titles={
                lang: mistake_title(entry, claim.id, lang)
                if claim.title and claim.title.speaks(lang)
                else claim.id
                for lang in LANGUAGES
            },
            beyond=heading.beyond or claim.beyond,
        )
        for claim in entry.claims.values()
    ]


def is_statement(heading: Heading) -> bool:
    return heading.claims and bool(entry_and_question(heading.id)[1])


def whole_course(catalog: Catalog, scope: CourseScope | None) -> list[Heading]:
    return skills_of(catalog, catalog.select(scope=scope), scope)


def met_skills(catalog: Catalog, practised: Collection[str]) -> list[Heading]:
    """The practised skills that the banks at hand still have, whatever the scope."""
    entries = {entry_and_question(skill)[0] for skill in practised}
    met = []
    for entry in catalog.entries.values():
        if entry.id in entries:
            own = [heading for heading in skills_of(catalog, [entry]) if heading.id in practised]
            # An entry that was practised as one skill, before it had questions, stands for them meanwhile.
            met += own or ([entry] if entry.id in practised else [])
            met += [heading for heading in _statements(catalog, entry.id) if heading.id in practised]
    return met


def is_central(heading: Heading) -> bool:
    """Whether it is one of the core “why” questions, which an exam most likely asks."""
    return heading.open and heading.core


def within_share(pool: Sequence[Heading], open_percent: int | None) -> list[Heading]:
    """A share of 0 leaves the open questions out, and one of 100 everything else."""
    if open_percent not in (0, 100):
        return list(pool)
    kept = [heading for heading in pool if heading.open == (open_percent == 100)]
    if not kept:
        raise QuizgenError("bank.no-open" if open_percent else "bank.only-open")
    return kept


def wants_open(earlier: Sequence[Heading], open_percent: int) -> bool:
    """Whether an open question next comes nearer to their share than any other exercise."""
    asked = sum(heading.open for heading in earlier)
    return asked + 0.5 <= (len(earlier) + 1) * open_percent / 100
