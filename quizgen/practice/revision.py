"""A page to revise from: the student's own mistakes, the weakest skill first, and the theory behind them."""

from datetime import date
from fractions import Fraction
from random import Random
from string import digits

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.marking import Mark, mark_exercise, verdict_of
from quizgen.bank.cards import Card
from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import make_exercise, mistake_title
from quizgen.bank.entry import Entry
from quizgen.bank.heading import entry_and_question
from quizgen.base.words import Lang, say
from quizgen.document import pieces
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Section
from quizgen.document.feedback import mark_blocks
from quizgen.generation.plan import planned_for
from quizgen.practice.choosing import weak_skills
from quizgen.practice.course import met_skills
from quizgen.practice.history import History, Miss
from quizgen.practice.progress import WeakPoint, weak_point
from quizgen.practice.translation import in_language
from quizgen.practice.views import facts
from quizgen.sheet.content import Paragraph, Plot
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise


class Example(Struct, frozen=True):
    """An exercise that lost marks, as the student left it."""

    day: date
    exercise: Exercise
    marks: list[Mark]


class Lapse(Struct, frozen=True):
    """A skill that went wrong, and is not yet mended."""

    skill: str
    title: str  # plain text
    faults: list[str]
    cards: list[Card]
    examples: list[Example]  # none in a history of format 1

    @property
    def further_faults(self) -> list[str]:
        """Those that the title does not already name."""
        return [fault for fault in self.faults if fault != literal(self.title)]


def own_mistakes(
    catalog: Catalog, history: History, today: date, lang: Lang, examples_of: str | None = None
) -> list[Lapse]:
    """The weakest skill first. Examples are slow to word again, so a page may want one skill's alone."""
    misses, skills = history.misses(), history.skills()
    lapses: list[Lapse] = []
    for heading in weak_skills(met_skills(catalog, skills), skills, today):
        skill, own = skills[heading.id], misses.get(heading.id, {})
        point, (entry, item) = weak_point(heading.id, skill), entry_and_question(heading.id)
        # A miss that faultless work has since followed needs no revising, and nor does a young skill.
        if (
            point.mistakes
            or point.rubric_missed
            or skill.missed
            or (own and not skill.run and not heading.open)
        ):
            cards = [catalog.card(entry, lang, name) for name in point.mistakes or [item]]
            shown = _to_show(own, point) if examples_of in (None, heading.id) else []
            reworded = [_reworded(miss, catalog.entry(entry), len(lapses) + 1, lang) for miss in shown]
            examples = [Example(miss.day, miss.exercise, _marks(miss, lang)) for miss in reworded]
            faults = _faults(catalog, point, lang)
            lapses.append(
                Lapse(heading.id, heading.titles[lang], faults, list(filter(None, cards)), examples)
            )
    return lapses


def _faults(catalog: Catalog, point: WeakPoint, lang: Lang) -> list[str]:
    """A weak skill's open mistakes and missed rubric points, in markup."""
    entry = catalog.entry(entry_and_question(point.skill)[0])
    found = [literal(mistake_title(entry, id_, lang)) for id_ in point.mistakes]
    if point.rubric_missed:
        narrowing = planned_for(catalog, point.skill, None).narrowing
        for part in make_exercise(entry, Random(0), lang, narrowing=narrowing).parts:
            missed = point.rubric_missed.get(part.name, ())
            unsaid = [text for number, text in enumerate(part.rubric, 1) if number in missed]
            found += [say("drill.left-unsaid", lang, point=text) for text in unsaid]
    return found


def revision_page(catalog: Catalog, history: History, today: date, lang: Lang) -> Document:
    lapses = own_mistakes(catalog, history, today, lang)
    blocks: list[Block] = []
    for number, lapse in enumerate(lapses, 1):
        head = Heading(f"{number}. {literal(lapse.title)}")
        bullets = [Item("•", (Paragraph(fault),)) for fault in lapse.further_faults]
        first, *later = [_own_miss(example, lang) for example in lapse.examples] or [[]]
        blocks += [Section((head, *bullets, *first)), *(Section(tuple(more)) for more in later)]
    for card in {card.id: card for lapse in lapses for card in lapse.cards}.values():
        blocks.append(Section((Heading(card.title, say("drill.theory", lang)), facts(card))))
    if not blocks:
        blocks.append(Paragraph(say("drill.nothing-to-revise", lang)))
    return Document(title=say("drill.revision", lang), lang=lang, blocks=tuple(blocks))


def _reworded(miss: Miss, entry: Entry, number: int, lang: Lang) -> Miss:
    """In the page's language, and with the page's numbering, which “your answer to 2a” must refer to."""
    exercise = in_language(miss.exercise, entry, lang)
    parts = (replace(part, label=f"{number}{part.label.lstrip(digits)}") for part in exercise.parts)
    return replace(miss, exercise=replace(exercise, parts=tuple(parts)))


def _to_show(misses: dict[str, Miss], point: WeakPoint) -> list[Miss]:
    """An example of each open mistake, or else the latest miss."""
    ids = [id_ for id_ in point.mistakes if id_ in misses] or [""]
    return list({misses[id_].exercise.variant: misses[id_] for id_ in ids if id_ in misses}.values())


def _own_miss(miss: Example, lang: Lang) -> list[Block]:
    """The exercise as it was asked, with the answers that lost marks."""
    when = Note(say("drill.missed-on", lang, date=miss.day.strftime(say("drill.date", lang))))
    blocks: list[Block] = [when, *miss.exercise.text]
    lost = [mark for mark in miss.marks if mark.verdict not in ("correct", "review")]
    for mark in lost:
        part = replace(mark.part, rubric=())
        asked = [block for block in pieces.prompt(part, lang) if not isinstance(block, Note)]
        label = "" if part.label.isdigit() else part.label
        blocks.append(Item(label, (*asked, *mark_blocks(replace(mark, part=part), lang))))
    if any(mark.part.key and not mark.mistakes and mark.verdict != "carried" for mark in lost):
        blocks += [block for block in pieces.solution(miss.exercise, lang) if not isinstance(block, Plot)]
    return blocks


def _marks(miss: Miss, lang: Lang) -> list[Mark]:
    """Marked again, and then as the student left them: self-marked, and with the mistake that they owned."""
    parts = miss.exercise.parts
    responses = {part.label: answer.response for part, answer in zip(parts, miss.answers, strict=False)}
    marks = []
    for mark, answer in zip(mark_exercise(miss.exercise, responses, lang), miss.answers, strict=False):
        mark = replace(mark, mistakes=tuple(one for one in mark.mistakes if one.id in answer.mistakes))
        if mark.score is None and answer.score is not None:
            score = Fraction(answer.score)
            mark = replace(mark, verdict=verdict_of(score / mark.part.worth), score=score, remark="")
        marks.append(mark)
    return marks
