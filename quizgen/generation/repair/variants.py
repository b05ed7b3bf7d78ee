"""Finding again what a printed exercise drew: its numbers, options, claims and open questions.

An option is found by its words, since a mend may move a text to another name. One that has been reworded is
found by its name, or else by likeness: an older key has no names.
"""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from random import Random
from time import thread_time

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.bank.drawing.exercises import worded_options
from quizgen.bank.drawing.narrowing import Layout, Narrowing, as_value
from quizgen.bank.drawing.solved_parts import Solved
from quizgen.bank.drawing.variants import Variant, given_variant
from quizgen.bank.draws import without_chance
from quizgen.bank.entry import Entry
from quizgen.bank.gallery import Gallery
from quizgen.bank.names import Names
from quizgen.bank.parts import PartPlan
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.generation.repair.printed import numbers_in, quoted
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.printing import exact
from quizgen.notation.formula.values import Value, as_list
from quizgen.sheet.content import Image
from quizgen.sheet.records import Exercise, Part

_ALIKE = 0.7  # the least `_likeness` of an option to its new wording
_MARGIN = 0.05  # by which that exceeds its likeness to any other
_WORD = re.compile(r"\w+|\S")


def printed_variant(exercise: Exercise, entry: Entry, lang: Lang) -> Variant:
    """Solved by the entry as it is now. Its conditions are not tested: the question has been asked."""
    printed, planned = [part.name for part in exercise.parts], [plan.blank.name for plan in entry.parts]
    if printed != planned:
        raise QuizgenError("repair.other-parts", was=", ".join(printed), now=", ".join(planned))
    entry, givens = replace(entry, conditions={}), _givens(exercise, entry)
    shuffled = given_variant(entry, givens, Random(0))
    options = _worded_options(shuffled, exercise, lang)
    layouts: dict[str, Layout] = {}
    for part, solved in zip(exercise.parts, shuffled.parts, strict=True):
        if solved.plan.questions:
            layouts[part.name] = _question(part, solved.plan)
        elif solved.claims:
            layouts[part.name] = _claims(part, solved, lang)
        elif solved.options or part.options:
            layouts[part.name] = _options(part, solved.plan, options[part.name])
    variant = given_variant(entry, givens, Random(0), Narrowing(layouts=layouts))
    if any(solved.claims and not solved.key for solved in variant.parts):
        raise QuizgenError("bank.true-options")
    return variant


def _givens(exercise: Exercise, entry: Entry) -> dict[str, Value]:
    """The values that the exercise was printed with.

    Raises QuizgenError if the entry's draws no longer fit them, as when a fixed value has been changed.
    """
    printed = {name: as_value(given) for name, given in exercise.givens.items()}
    if gone := printed.keys() - entry.draws.keys() - entry.lets.keys():
        raise QuizgenError("repair.given-gone", name=min(gone))
    scope = Scope({}, entry.kit.functions, thread_time() + limits.EXERCISE_SECONDS)
    for name in entry.givens:
        known = Names(frozenset(scope.values), entry.kit.functions, {})
        formula = without_chance(entry.tree.mapping()["draw"].mapping()[name], known)
        if not formula and name not in printed:
            raise QuizgenError("repair.given-new", name=name)
        value = formula.value(scope) if formula else printed[name]
        if name in printed and exact(value) != exact(printed[name]):
            raise QuizgenError("repair.other-given", name=name, was=exact(printed[name]), now=exact(value))
        scope.values[name] = value
    return scope.values


def _worded_options(variant: Variant, exercise: Exercise, lang: Lang) -> dict[str, dict[str, str]]:
    """For each part, the text of each option by its name. A picture has the letter that was printed on it."""
    gallery = Gallery(lang)

    def worded(solved: Solved) -> dict[str, str]:
        scope = replace(solved.scope, values=variant.scope.values | solved.scope.values)
        return dict(zip(solved.options, worded_options(solved, scope, gallery, lang), strict=True))

    choices = [solved for solved in variant.parts if solved.options]
    options = {solved.part.name: worded(solved) for solved in choices}
    if gallery.images and exercise.text and isinstance(printed := exercise.text[-1], Image):
        gallery.arrange_as(printed)
        return {solved.part.name: worded(solved) for solved in choices}
    return options


def _question(part: Part, plan: PartPlan) -> Layout:
    if part.question not in [question.id for question in plan.questions]:
        raise QuizgenError("repair.item-gone", label=part.label, text=part.question or quoted(part.ask))
    return ((part.question, True),)


def _claims(part: Part, solved: Solved, lang: Lang) -> Layout:
    """The printed words decide, as the mend may be that a claim's two wordings change places."""
    ids = {mistake.option: mistake.id for mistake in part.mistakes}
    wordings = {
        (claim.id, is_true): text.fill(solved.scope, lang)
        for claim in solved.plan.claims
        for is_true, text in ((True, claim.true), (False, claim.false))
        if text.speaks(lang)
    }
    by_wording = {text: claim for claim, text in wordings.items()}
    layout = []
    for number, text in enumerate(part.options, 1):
        id_, was_true = ids.get(number, ""), number in as_list(type_of(part).key)
        same, opposite = wordings.get((id_, was_true)), wordings.get((id_, not was_true), "")
        if text != same and text in by_wording:
            layout.append(by_wording[text])
        elif same and _likeness(text, same) >= _likeness(text, opposite):
            layout.append((id_, was_true))
        else:
            raise QuizgenError("repair.item-gone", label=part.label, text=quoted(text))
    return tuple(layout)


def _options(part: Part, plan: PartPlan, worded: Mapping[str, str]) -> Layout:
    if len(worded) != len(part.options):
        raise QuizgenError("repair.other-options", label=part.label, was=len(part.options), now=len(worded))
    free, names = dict(worded), dict[int, str]()
    for index, text in enumerate(part.options):
        if name := next((name for name in free if free[name] == text), None):
            names[index] = name
            del free[name]
    for index, name in enumerate(part.option_names):
        if index not in names and name in free:
            names[index] = name
            del free[name]
    while left := {index: text for index, text in enumerate(part.options) if index not in names}:
        index, name = _reworded(part, left, free)
        names[index] = name
        del free[name]
    shown = [names[index] for index in sorted(names)]
    if not plan.shuffle and shown != list(worded):
        raise QuizgenError("repair.other-order", label=part.label)
    return tuple((name, True) for name in shown)


def _reworded(part: Part, printed: Mapping[int, str], worded: Mapping[str, str]) -> tuple[int, str]:
    """A printed option and the name that it must have: the last pair, or one that is beyond doubt."""
    likeness = {
        (index, name): _likeness(printed[index], worded[name]) for index in printed for name in worded
    }
    for (index, name), best in sorted(likeness.items(), key=lambda item: -item[1]):
        rivals = [value for pair, value in likeness.items() if (pair[0] == index) != (pair[1] == name)]
        if not rivals or best >= max(_ALIKE, max(rivals) + _MARGIN):
            return index, name
    raise QuizgenError("repair.item-gone", label=part.label, text=quoted(next(iter(printed.values()))))


def _likeness(one: str, other: str) -> float:
    """From 0 to 1, by the words that they share. Texts with different numbers have none."""
    if set(numbers_in(one)) != set(numbers_in(other)):
        return 0
    words, other_words = (_WORD.findall(text.casefold()) for text in (one, other))
    return SequenceMatcher(None, words, other_words, autojunk=False).ratio()
