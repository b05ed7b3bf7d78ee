"""One claim of an entry, asked by itself: true or false?"""

from random import Random

from msgspec.structs import replace

from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.narrowing import Narrowing
from quizgen.bank.drawing.variants import draw_variant
from quizgen.bank.entry import Entry
from quizgen.base.words import Lang, say
from quizgen.sheet.content import Paragraph
from quizgen.sheet.records import Exercise, Mistake, Part


def statement(entry: Entry, claim: str, is_true: bool, rng: Random, lang: Lang, number: int = 1) -> Exercise:
    """The claim in its true or its false wording, under the entry's text."""
    layouts = {entry.parts[0].blank.name: ((claim, is_true),)}
    exercise = freeze(draw_variant(entry, rng, narrowing=Narrowing(layouts=layouts)), lang, number)
    [ticked] = exercise.parts
    [wording], [misjudged] = ticked.options, ticked.mistakes
    right, wrong = ("1", "2") if is_true else ("2", "1")
    part = Part(
        label=ticked.label,
        name=ticked.name,
        type=ticked.type,
        question=claim,
        ask=say("drill.statement", lang, statement=wording),
        options=(say("drill.true", lang), say("drill.false", lang)),
        answer=right,
        key=f"[{right}]",
        mistakes=(Mistake(claim, misjudged.title, wrong, f"[{wrong}]", misjudged.why),),
    )
    # The entry's hints and solution are about judging several claims at once.
    return replace(exercise, parts=(part,), hints=(), solution=(Paragraph(misjudged.why),), targets=(claim,))


def was_true(part: Part) -> bool:
    return part.answer == "1"
