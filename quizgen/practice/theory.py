"""The theory of the ideas, to read or to print."""

from collections.abc import Sequence
from random import Random

from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Document, Heading, Note, Options, Section
from quizgen.generation.plan import planned_for
from quizgen.practice.course import is_central
from quizgen.practice.ideas import Idea
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal


def idea_blocks(catalog: Catalog, idea: Idea, lang: Lang) -> tuple[Block, ...]:
    """Where the lessons teach it, its facts, and its central questions with their model answers."""
    return tuple(block for group in _groups(catalog, idea, lang) for block in group)


def theory_page(catalog: Catalog, ideas: Sequence[Idea], lang: Lang, course: Sequence[Idea] = ()) -> Document:
    """Each idea has its number in `course`, if that is given."""
    blocks: list[Block] = []
    for idea in ideas:
        number = (course or ideas).index(idea) + 1
        heading = Heading(
            f"{number}. {literal(idea.title)}", say("document.beyond", lang) if idea.beyond else ""
        )
        facts, *questions = _groups(catalog, idea, lang)
        blocks += [Section((heading, *facts)), *(Section(tuple(question)) for question in questions)]
    return Document(title=say("drill.theory-title", lang), lang=lang, blocks=tuple(blocks))


def _groups(catalog: Catalog, idea: Idea, lang: Lang) -> list[list[Block]]:
    """Blocks that belong on one page: the facts, and then each question."""
    facts: list[Block] = [Note(literal(idea.section))] if idea.section else []
    facts.append(Options(idea.facts) if idea.facts else Note(say("drill.no-card", lang)))
    groups = [facts]
    for heading in filter(is_central, idea.skills):
        planned = planned_for(catalog, heading.id, None)
        exercise = make_exercise(planned.entry, Random(0), lang, narrowing=planned.narrowing)
        group: list[Block] = [*exercise.text]
        for part in exercise.parts:
            group.append(Paragraph(say("drill.central-question", lang, ask=part.ask)))
            group.append(Paragraph(say("drill.model-answer", lang, answer=part.answer)))
        groups.append(group)
    return groups
