"""What a caller may settle about a variant before it is drawn."""

import re
from collections.abc import Mapping

from msgspec import Struct

from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.values import Value
from quizgen.sheet.records import Given

Sizes = tuple[tuple[int, int | None, int | None], ...]  # of each part: its options, items and columns
Layout = tuple[tuple[str, bool], ...]  # a part's options, claims or open question; a claim has its truth


class Aim(Struct, frozen=True):
    """A mistake as a student made it.

    “Uses the other convention” is one belief with a ½ and the opposite one without, so only a variant of the
    same form puts that student to the test.
    """

    mistake: str
    form: Mapping[str, str] = {}

    def fits(self, givens: Mapping[str, Given]) -> bool:
        return all(givens.get(name, word) == word for name, word in self.form.items())


class Narrowing(Struct, frozen=True, kw_only=True):
    question: str | None = None  # the id of the open question to ask
    lessons_only: bool = False  # no claim or open question that goes beyond the lessons
    avoid: frozenset[str] = frozenset()  # claims and open questions to show only for want of others
    givens: Mapping[str, Value] = {}  # taken in place of their draws
    sizes: Sizes | None = None
    aim: Aim | None = None  # to expose, if a variant can
    layouts: Mapping[str, Layout] = {}  # by part, in place of a shuffle


ANY = Narrowing()


_EXACT = re.compile(r"true|false|-?[0-9]+(?:/[0-9]+|(?:\.[0-9]+)?(?:e[-+][0-9]+)?)")


def as_value(given: Given) -> Value:
    """The value that a key holds as text."""
    if isinstance(given, tuple):
        return tuple(map(as_value, given))
    return value_of(given) if _EXACT.fullmatch(given) else given


def form_of(givens: Mapping[str, Given]) -> dict[str, str]:
    """The givens that are words or truth values. They switch a convention, where numbers only vary."""
    return {
        name: given
        for name, given in givens.items()
        if isinstance(given, str) and given[:1].isalpha() and "(" not in given
    }
