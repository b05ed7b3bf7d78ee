"""An exercise, its feedback and its theory, as a sitting shows them."""

from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.answers.marking import Mark
from quizgen.bank.cards import Card
from quizgen.bank.catalog import Catalog
from quizgen.base.words import Lang, say
from quizgen.document import pieces
from quizgen.document.blocks import Block, Item, Note, Options
from quizgen.document.feedback import mark_blocks
from quizgen.notation.tex import plain
from quizgen.practice.steps import Feedback, Passage, Shown, Title, Wording
from quizgen.practice.tutor import Task
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise


def title(task: Task, lang: Lang, *asides: str) -> Title:
    """A statement goes under the name of its idea, as its entry's says little."""
    exercise = task.attempt.exercise
    is_statement = bool(task.attempt.question and exercise.parts[0].options)
    aside = " · ".join([*beyond(exercise, lang), *asides])
    return Title(task.idea.title if is_statement else exercise.title, aside)


def beyond(exercise: Exercise, lang: Lang) -> list[str]:
    return [say("document.beyond", lang)] if exercise.beyond else []


def wording(exercise: Exercise, marks: Sequence[Mark], label: str, lang: Lang) -> Wording:
    """For the part with this label. A part that has been answered stands with its answer."""
    responses = {mark.part.label: mark.response for mark in marks}
    index = [part.label for part in exercise.parts].index(label)
    earlier = tuple(
        Item(part.label, (Paragraph(f"{part.ask} {_quoted(' '.join(responses[part.label].split()))}"),))
        for part in exercise.parts[:index]
        if part.label in responses
    )
    part = exercise.parts[index]
    asked = pieces.prompt(part, lang)
    if label in responses:
        asked = tuple(block for block in asked if not isinstance(block, Note))
        asked += tuple(Paragraph(_quoted(line)) for line in responses[label].splitlines())
    return Wording(exercise.text, earlier, asked)


def feedback(marks: Sequence[Mark], lang: Lang, *, labelled: bool) -> list[Shown]:
    """An explanation that two parts share is given once."""
    shown: list[Shown] = []
    given: set[str] = set()
    for mark in marks:
        is_repeat = bool(mark.mistakes) and all(mistake.why in given for mistake in mark.mistakes)
        given.update(mistake.why for mistake in mark.mistakes if mistake.why)
        response = "" if mark.verdict == "blank" else mark.response
        trimmed = replace(mark, response=response, mistakes=() if is_repeat else mark.mistakes)
        shown.append(Feedback(mark.part.label if labelled else "", mark.verdict, mark_blocks(trimmed, lang)))
    return shown


def solution(exercise: Exercise, lang: Lang) -> list[Shown]:
    if not exercise.solution:
        return []
    return [Title(say("document.solution", lang), exercise.title), Passage(exercise.solution)]


def lesson(exercise: Exercise, blanks: Sequence[Mark], lang: Lang) -> list[Shown]:
    """For parts that were given up: the solution, and the mistakes that a guess might have shown."""
    given_up = replace(exercise, parts=tuple(mark.part for mark in blanks if not mark.part.question))
    return [*solution(exercise, lang), Passage(pieces.mistakes(given_up, lang))]


def cards_for(catalog: Catalog, exercise: Exercise, lang: Lang) -> list[Card]:
    """The cards of an exercise's open questions and statements, or else that of its entry."""
    items = [part.question for part in exercise.parts if part.question]
    items += [mistake.id for part in exercise.parts for mistake in part.mistakes if mistake.option]
    cards = (catalog.card(exercise.entry, lang, item) for item in items or [""])
    return list({card.id: card for card in cards if card}.values())


def theory(card: Card, lang: Lang) -> list[Shown]:
    aside = say("document.beyond" if card.beyond else "drill.theory", lang)
    return [Title(plain(card.title), aside), Passage((facts(card),))]


def facts(card: Card) -> Block:
    return Options(tuple(fact.back for fact in card.facts))


def _quoted(response: str) -> str:
    return f"› {literal(response or '?')}"
