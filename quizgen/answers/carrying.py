"""Follow-through: the key that a student's own earlier answers lead to.

An answer that is right for the student's own earlier answers earns full marks, unless they are all 0.
Where a step could be guessed, the entry's guard says which earlier answers count.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from quizgen.answers.precision import as_rounded, asked_place, is_approximate
from quizgen.answers.slips import resembles
from quizgen.answers.types import Answer, type_of
from quizgen.answers.types.numeric import items_of
from quizgen.notation.formula.evaluate import Scope, evaluate, holds, parsed, value_of
from quizgen.notation.formula.functions import rounded
from quizgen.notation.formula.printing import places_of
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import FormulaError, Value
from quizgen.sheet.records import Mistake, Part

EXPLAINED = "explained"  # in a guard: each wrong earlier answer is a known mistake or a slip of the pen
_MOST_READINGS = 64  # of the earlier answers together


class Earlier(NamedTuple):
    """What the student answered to a part that a later one builds on."""

    part: Part
    value: Answer
    slipped: bool
    mistakes: tuple[Mistake, ...]
    carried: bool


def own_key(part: Part, response: Answer, earlier: Sequence[Earlier]) -> "Value | None":
    """Where the earlier answers lead; None if nothing follows from them.

    A student may write 0.43 and go on with the 0.42857 in the calculator, or the other way round. So
    each wrong answer also stands for the numbers that round to it, and for itself rounded.
    """
    numbers = _numbers_of(part)
    names = [one.part.name for one in earlier]
    keys = (
        _follow(part, numbers | dict(zip(names, values, strict=True)))
        for values in islice(product(*map(_meant, earlier)), _MOST_READINGS)
    )
    own = next(keys)
    if own is None or type_of(part).credit(response, own) == 1:
        return own
    found = [own, *(key for key in keys if key is not None)]
    if is_approximate(part):
        found.append(_nearest(response, found))
    return next((key for key in found if type_of(part).credit(response, key) == 1), own)


def may_carry(part: Part, own: Value, earlier: Sequence[Earlier]) -> bool:
    """Whether marks are given for `own`, the key that wrong earlier answers lead to."""
    assert part.follow
    slips = [one for one in earlier if one.slipped]
    is_explained = all(map(_is_explained, slips))
    if not is_explained and _is_zero(part, own) and all(_is_zero(one.part, one.value) for one in slips):
        return False
    if not part.follow.guard:
        return True
    written = {one.part.name: _meant(one)[0] for one in earlier}
    try:
        return holds(
            parsed(part.follow.guard), Scope({EXPLAINED: is_explained} | _numbers_of(part) | written)
        )
    except FormulaError:
        return False


def _is_zero(part: Part, value: Answer) -> bool:
    """To the precision that the part asks for."""
    return all(isinstance(item, Fraction) and not as_rounded(part, item) for item in items_of(value))


def _is_explained(one: Earlier) -> bool:
    """A plain 0 never is, as anybody can write it."""
    if not any(items_of(one.value)):
        return False
    return one.carried or bool(one.mistakes) or resembles(one.part, one.value, type_of(one.part).key)


def _numbers_of(part: Part) -> dict[str, Value]:
    assert part.follow
    return {name: value_of(text) for name, text in (part.follow.values | part.follow.parts).items()}


def _follow(part: Part, values: dict[str, Value]) -> "Value | None":
    assert part.follow
    try:
        own = evaluate(parsed(part.follow.formula), Scope(values))
    except FormulaError:
        return None
    return type_of(part).carried(own)


def _meant(earlier: Earlier) -> list[Value]:
    """The answer as written, first, and the values that the student may have worked with."""
    part, answer = earlier.part, earlier.value
    assert not isinstance(answer, Node)
    if not earlier.slipped or not is_approximate(part):
        return [answer]

    def moved(value: Value, halves: int) -> Value:
        if isinstance(value, tuple):
            return tuple(moved(item, halves) for item in value)
        if not isinstance(value, Fraction) or (asked := asked_place(part, value)) is None:
            return value
        if not halves:
            return rounded(value, asked)
        written = places_of(value)
        return (
            value if written is None else value + halves * Fraction(10) ** -max(asked, written or asked) / 2
        )

    exact = [value_of(mistake.value) for mistake in earlier.mistakes]
    return list(dict.fromkeys([answer, *exact, *(moved(answer, step) for step in (0, -1, 1))]))


def _nearest(response: Answer, keys: list[Value]) -> Value:
    """The value closest to the response within the range of the keys, item by item."""
    numbers = [key for key in keys if isinstance(key, Fraction)]
    if isinstance(response, Fraction) and numbers:
        return min(max(response, min(numbers)), max(numbers))
    lists = [key for key in keys if isinstance(key, tuple)]
    if isinstance(response, tuple) and lists and all(len(key) == len(response) for key in lists):
        return tuple(_nearest(item, column) for item, *column in zip(response, *lists, strict=True))
    return keys[0]
