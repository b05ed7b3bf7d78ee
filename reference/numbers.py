"""Turning the caller's numbers into exact ones, and refusing those that mean nothing."""

from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | float | str | Decimal | Fraction

PRECISE = Context(prec=40, Emax=9_999, Emin=-9_999)


def exact(value: Number, name: str) -> Fraction:
    """The number as it is written: the float 0.1 is one tenth, not its binary neighbour."""
    if isinstance(value, Fraction):
        return value
    try:
        written = Decimal(str(value))
        if abs(written.adjusted()) <= PRECISE.Emax:
            return Fraction(written)
    except (ArithmeticError, ValueError):
        pass
    raise ValueError(f"{name} must be a finite number, not {value!r}")


def vector(values: Iterable[Number], name: str) -> tuple[Fraction, ...]:
    if isinstance(values, str):
        raise ValueError(f"{name} must be a sequence of numbers, not one string")
    numbers = tuple([exact(value, f"each of {name}") for value in values])
    if not numbers:
        raise ValueError(f"{name} must hold at least one number")
    return numbers


def non_negative(value: Number, name: str) -> Fraction:
    number = exact(value, name)
    if number < 0:
        raise ValueError(f"{name} must not be negative")
    return number


def positive(value: Number, name: str) -> Fraction:
    number = exact(value, name)
    if number <= 0:
        raise ValueError(f"{name} must be positive")
    return number


def proportion(value: Number, name: str) -> Fraction:
    number = exact(value, name)
    if not 0 <= number <= 1:
        raise ValueError(f"{name} must lie between 0 and 1")
    return number


def whole(value: Number, name: str) -> int:
    """A count: 0, 1, 2 and so on."""
    number = non_negative(value, name)
    if number.denominator != 1:
        raise ValueError(f"{name} must be a whole number")
    return number.numerator


def as_decimal(number: Fraction) -> Decimal:
    """To 40 digits, for results that no fraction holds."""
    return PRECISE.divide(number.numerator, number.denominator)


def power(base: Fraction, exponent: int) -> Fraction:
    """Exact while that takes under 3,000 digits; then to 40 digits, so that a million steps cost nothing."""
    if exponent * max(base.numerator.bit_length(), base.denominator.bit_length()) < 10_000:
        return base**exponent
    return Fraction(PRECISE.power(as_decimal(base), exponent))
