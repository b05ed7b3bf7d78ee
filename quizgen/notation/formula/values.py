"""What a formula computes with: exact numbers, truth values, words, lists and records."""

from collections.abc import Callable, Mapping
from decimal import Context, Decimal, DivisionByZero, InvalidOperation, Overflow, Underflow
from fractions import Fraction
from functools import lru_cache
from math import isqrt
from typing import TypeAlias

from quizgen.base import limits
from quizgen.base.errors import QuizgenError

Value: TypeAlias = "Fraction | bool | str | tuple[Value, ...] | Mapping[str, Value]"
Function: TypeAlias = Callable[..., object]

NEVER = "never"
EXACT_BITS = 100  # a longer denominator may come from rounding
PI = Fraction("3.141592653589793238462643383279502884197")

_LONG = 2**199
_TRAPS = [InvalidOperation, DivisionByZero, Overflow, Underflow]
WORKING = Context(prec=40, Emax=limits.MAGNITUDE, Emin=-limits.MAGNITUDE, traps=_TRAPS)
_SETTLED = Context(prec=30, traps=_TRAPS)


class FormulaError(QuizgenError):
    """A formula that cannot be read or makes no sense."""


class Undefined(FormulaError):
    """A sound formula with no value at these numbers."""


class Pole(Undefined):
    """A division by zero."""


def to_decimal(number: Fraction, context: Context = WORKING) -> Decimal:
    return context.divide(number.numerator, number.denominator)


def bounded(number: Fraction) -> Fraction:
    """Exact up to 60 digits above and below the bar; past that, 40 significant digits."""
    top, bottom = number.as_integer_ratio()
    return number if bottom < _LONG > abs(top) else Fraction(to_decimal(number))


def settled(number: Fraction) -> Fraction:
    """Drop the last digits of a rounded result, so that ln(8)/ln(2) is 3 and not a hair above."""
    if number.denominator.bit_length() < EXACT_BITS:
        return number
    return Fraction(to_decimal(number, _SETTLED))


def exact_root(number: Fraction) -> Fraction:
    """The square root, as a fraction if there is one."""
    top, bottom = number.as_integer_ratio()
    root = Fraction(isqrt(top), isqrt(bottom))
    return root if root * root == number else Fraction(WORKING.sqrt(to_decimal(number)))


@lru_cache(maxsize=1024)  # mostly truth values, counts and positions
def _whole(number: int) -> Fraction:
    return Fraction(number)


def as_number(value: object) -> Fraction:
    if type(value) is Fraction:
        return value
    if isinstance(value, int):
        return _whole(value)
    if value == NEVER:
        raise Undefined("formula.never-is-no-number")
    raise FormulaError("formula.not-a-number")


def as_whole(value: object) -> int:
    number = settled(as_number(value))
    if number.denominator != 1:
        raise Undefined("formula.not-whole")
    return number.numerator


def as_list(value: object) -> tuple[Value, ...]:
    if type(value) is not tuple:
        raise FormulaError("formula.not-a-list")
    return value


def as_numbers(value: object) -> list[Fraction]:
    return list(map(as_number, as_list(value)))


def to_value(result: object, depth: int = 0) -> Value:
    """What a Python function returned, as a value within the limits. None is `never`."""
    if type(result) is Fraction:
        return bounded(result)
    if type(result) is bool or type(result) is str:
        return result
    if isinstance(result, int):
        return bounded(_whole(result))
    if result is None:
        return NEVER
    if isinstance(result, dict) and depth == 0:
        return {name: to_value(item) for name, item in result.items()}
    if not isinstance(result, (tuple, list, range)):
        raise FormulaError("formula.not-a-value")
    items: list[Value] = []
    room = limits.LIST_ITEMS if depth < 2 else 0
    for item in result:
        value = to_value(item, depth + 1)
        items.append(value)
        room -= len(value) or 1 if type(value) is tuple else 1
        if room < 0:
            raise FormulaError("formula.long-list", limit=limits.LIST_ITEMS)
    return tuple(items)
