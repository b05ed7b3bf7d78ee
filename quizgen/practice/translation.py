"""An exercise from the history, worded again in another language: the same numbers and the same options."""

from random import Random

from msgspec.structs import replace

from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.narrowing import Layout, Narrowing, as_value
from quizgen.bank.drawing.variants import Variant, draw_variant
from quizgen.bank.entry import Entry
from quizgen.base.errors import QuizgenError
from quizgen.base.words import LANGUAGES, Lang
from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.values import as_list
from quizgen.practice.statements import statement, was_true
from quizgen.sheet.records import Exercise, Part


def in_language(exercise: Exercise, entry: Entry, lang: Lang) -> Exercise:
    """It stays as it is if the entry has changed since, so that an answer keeps to its own question."""
    try:
        if (claim := exercise.parts[0].question) in entry.claims:
            return statement(entry, claim, was_true(exercise.parts[0]), Random(0), lang)
        narrowing = Narrowing(
            givens={name: as_value(given) for name, given in exercise.givens.items()},
            question=next((part.question for part in exercise.parts if part.question), None),
        )
        shuffled = draw_variant(entry, Random(0), narrowing=narrowing)
        layouts = {part.name: _layout(part, shuffled) for part in exercise.parts if part.options}
        if not all(layouts.values()):
            return exercise
        again = freeze(draw_variant(entry, Random(0), narrowing=replace(narrowing, layouts=layouts)), lang)
    except QuizgenError:
        return exercise
    by_name = {part.name: part for part in again.parts}
    is_same = all(part.name in by_name for part in exercise.parts) and again.variant == exercise.variant
    if not is_same:
        return exercise
    parts = (replace(by_name[old.name], label=old.label, points=old.points) for old in exercise.parts)
    return replace(again, parts=tuple(parts))


def _layout(part: Part, shuffled: Variant) -> Layout:
    """The part's options by name, as they were shown. It is empty if the entry no longer has them all."""
    if claims := [mistake for mistake in part.mistakes if mistake.option]:
        true = as_list(value_of(part.key))
        is_known = all(claim.id in shuffled.entry.claims for claim in claims)
        return tuple((claim.id, claim.option in true) for claim in claims) if is_known else ()
    for lang in LANGUAGES:
        for solved, worded in zip(shuffled.parts, freeze(shuffled, lang).parts, strict=True):
            if worded.name == part.name and sorted(worded.options) == sorted(part.options):
                return tuple((solved.options[worded.options.index(text)], True) for text in part.options)
    return ()
