"""The core functions. Key files call them by name, so their meaning never changes."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate

from quizgen.base import limits
from quizgen.notation.formula.distributions import DISTRIBUTIONS
from quizgen.notation.formula.matrices import MATRICES
from quizgen.notation.formula.samples import SAMPLES
from quizgen.notation.formula.values import (
    PI,
    WORKING,
    FormulaError,
    Function,
    Undefined,
    Value,
    as_list,
    as_number,
    as_numbers,
    as_whole,
    settled,
    to_decimal,
    to_value,
)


@cache
def unit(places: int) -> Fraction:
    """One unit of a decimal place: 0.01 for 2, and 10 for -1."""
    return Fraction(10) ** -places


def in_units(number: Fraction, places: int) -> int:
    """How many units of a decimal place, rounded as taught at school: a half goes away from zero."""
    step = unit(places)
    top, bottom = number.numerator * step.denominator, number.denominator * step.numerator
    size = (2 * abs(top) + bottom) // (2 * bottom)
    return -size if top < 0 else size


def rounded(number: Fraction, places: int) -> Fraction:
    return in_units(number, places) * unit(places)


def _round(number: Fraction, places: Fraction) -> Fraction:
    if abs(places) > WORKING.Emax:
        raise OverflowError
    return rounded(settled(number), as_whole(places))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    size = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator == 1 and size * abs(exponent.numerator) < 2_000:
        return base**exponent.numerator
    if not base and exponent < 0:
        raise ZeroDivisionError
    return Fraction(WORKING.power(to_decimal(base), to_decimal(exponent)))


def _tanh(x: Decimal) -> Decimal:
    grown = WORKING.exp(WORKING.multiply(2, max(min(x, Decimal(100)), Decimal(-100))))
    return WORKING.divide(WORKING.subtract(grown, 1), WORKING.add(grown, 1))


def _irrational(function: Callable[[Decimal], Decimal]) -> Callable[[Fraction], Fraction]:
    return lru_cache(maxsize=1024)(lambda number: Fraction(function(to_decimal(number))))


@lru_cache(maxsize=1024)
def _log2(number: Fraction) -> Fraction:
    return settled(Fraction(WORKING.divide(WORKING.ln(to_decimal(number)), WORKING.ln(2))))


def _softmax(scores: list[Fraction]) -> list[Fraction]:
    top = max(scores)
    # Any lower, and the weight would be too small a number to work with.
    weights = [Fraction(WORKING.exp(to_decimal(max(score - top, Fraction(-600))))) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


def _count(number: Fraction) -> int:
    if as_whole(number) > limits.COUNTED:
        raise Undefined("formula.too-large")
    return as_whole(number)


def _each(function: Callable[[Fraction], object]) -> Function:
    """Apply a function of a number to every item of a list too."""

    def apply(x: Value) -> object:
        return [apply(item) for item in x] if type(x) is tuple else function(as_number(x))

    return apply


def _pairwise(function: Callable[..., object], convert: Callable[[object], object] = as_number) -> Function:
    """Apply a function of two numbers item by item; a lone number pairs with every item."""

    def apply(a: Value, b: Value) -> object:
        if type(a) is not tuple:
            return [apply(a, y) for y in b] if type(b) is tuple else function(convert(a), convert(b))
        if type(b) is not tuple:
            return [apply(x, b) for x in a]
        if len(a) != len(b):
            raise Undefined("formula.lengths", first=len(a), second=len(b))
        return [apply(x, y) for x, y in zip(a, b, strict=True)]

    return apply


def _extreme(pick: Callable[..., Fraction]) -> Function:
    """min(list) is its least item; min(a, b) compares item by item."""
    of_two = _pairwise(pick)
    return lambda a, b=None: pick(as_numbers(a)) if b is None else of_two(a, b)


def _position(pick: Callable[..., Fraction]) -> Function:
    return lambda items: as_list(items).index(pick(as_numbers(items))) + 1


def _item(items: Value, index: Value) -> object:
    if type(index) is tuple:
        return [_item(items, one) for one in as_numbers(index)]
    if isinstance(items, dict):  # a record whose fields are numbers, such as epochs
        return items[str(as_whole(index))]
    row, position = as_list(items), as_whole(index)
    if not 1 <= position <= len(row):
        raise Undefined("formula.no-item", index=position, length=len(row))
    return row[position - 1]


def _field(record: Value, name: str) -> Value:
    if not isinstance(record, dict) or name not in record:
        raise FormulaError("formula.no-field", name=name)
    value: Value = record[name]
    return value


def _total(items: Value) -> Fraction:
    return sum(as_numbers(items), Fraction(0))


OF_ONE_NUMBER: dict[str, Callable[[Fraction], Fraction | int]] = {
    "abs": abs,
    "sign": lambda x: (x > 0) - (x < 0),
    "floor": lambda x: math.floor(settled(x)),
    "ceil": lambda x: math.ceil(settled(x)),
    "sqrt": _irrational(WORKING.sqrt),
    "exp": _irrational(WORKING.exp),
    "ln": _irrational(WORKING.ln),
    "log10": _irrational(WORKING.log10),
    "log2": _log2,
    "tanh": _irrational(_tanh),
}

_round_each = _pairwise(_round)

CORE: dict[str, Function] = {
    "+": _pairwise(operator.add),
    "-": _pairwise(operator.sub),
    "*": _pairwise(operator.mul),
    "/": _pairwise(operator.truediv),
    "<": _pairwise(operator.lt),
    "<=": _pairwise(operator.le),
    ">": _pairwise(operator.gt),
    ">=": _pairwise(operator.ge),
    "^": _pairwise(_power),
    "==": _pairwise(operator.eq, lambda value: value),
    "!=": _pairwise(operator.ne, lambda value: value),
    "neg": _each(operator.neg),
    "not": _each(operator.not_),
    "list": lambda *items: items,
    "item": _item,
    "field": _field,
    **{name: _each(function) for name, function in OF_ONE_NUMBER.items()},
    "round": lambda x, places=Fraction(0): _round_each(x, places),
    "mod": _pairwise(operator.mod),
    "min": _extreme(min),
    "max": _extreme(max),
    "argmin": _position(min),
    "argmax": _position(max),
    "sum": _total,
    "mean": lambda items: _total(items) / len(items),
    "len": lambda items: len(as_list(items)),
    "all": lambda items: all(as_numbers(items)),
    "any": lambda items: any(as_numbers(items)),
    "range": lambda first, last: range(as_whole(first), as_whole(last) + 1),
    "where": lambda tests: [i for i, test in enumerate(as_numbers(tests), 1) if test],
    "join": lambda *lists: [item for items in lists for item in as_list(items)],
    "sort": lambda items: sorted(as_numbers(items)),
    "distinct": lambda items: len(set(as_numbers(items))) == len(items),
    "running_min": lambda items: list(accumulate(as_numbers(items), min)),
    "running_max": lambda items: list(accumulate(as_numbers(items), max)),
    "pi": lambda: PI,
    # `to_value` stops a list at its first result that is too large.
    "factorial": _each(lambda n: to_value(math.factorial(_count(n)))),
    "binomial": _pairwise(lambda n, k: to_value(math.comb(_count(n), _count(k)))),
    "sigmoid": _each(lambda x: _softmax([x, Fraction(0)])[0]),
    "softmax": lambda scores: _softmax(as_numbers(scores)),
    **SAMPLES,
    **MATRICES,
    **DISTRIBUTIONS,
}

# These evaluate only the arguments that they need, so the evaluator itself runs them.
LAZY = frozenset({"if", "and", "or"})
