"""How close a number must be to its key."""

from enum import IntEnum
from fractions import Fraction
from functools import lru_cache

from quizgen.notation.formula.functions import rounded, unit
from quizgen.notation.formula.printing import exact, fixed, place_of_figure, places_of, short
from quizgen.notation.formula.values import EXACT_BITS
from quizgen.sheet.records import Part

_ROUNDING_NOISE = Fraction(1, 10**30)  # as a share of a key that a root or a logarithm gave


class Clearance(IntEnum):
    """How far a mistake's value stays from the keys."""

    NONE = 0  # it may be taken for one of them, or lies among them
    NARROW = 1
    AMPLE = 2


def is_approximate(part: Part) -> bool:
    return part.places is not None or bool(part.figures or part.tolerance)


def margin(part: Part, key: Fraction) -> Fraction:
    """The part's `tolerance` as a distance from this key."""
    if not part.tolerance:
        return Fraction(0)
    size = Fraction(part.tolerance.removesuffix("%"))
    return size * abs(key) / 100 if part.tolerance.endswith("%") else size


def asked_place(part: Part, key: Fraction) -> int | None:
    """The decimal place that the part asks for; None where only the exact value will do.

    With a tolerance alone, it is the first place at which rounding stays within that tolerance.
    """
    if not is_approximate(part) or not key:
        return None
    if part.figures:
        return place_of_figure(key, part.figures)
    if part.places is None and part.tolerance:
        return max(place_of_figure(margin(part, key), 1), 0)
    return part.places


def cut(number: Fraction, places: int) -> Fraction:
    """The number with the digits after `places` dropped."""
    return int(number / unit(places)) * unit(places)


def as_rounded(part: Part, number: Fraction) -> Fraction:
    places = asked_place(part, number)
    return number if places is None else rounded(number, places)


def as_cut(part: Part, number: Fraction) -> Fraction:
    places = asked_place(part, number)
    return number if places is None else cut(number, places)


def band(part: Part, key: Fraction) -> tuple[Fraction, Fraction]:
    """The narrowest range that holds every number which `fits` the key."""
    places = asked_place(part, key)
    low, high = (key, key) if places is None else _rounding_band(key, places, part.figures)
    if part.tolerance:
        return min(low, key - margin(part, key)), max(high, key + margin(part, key))
    return low, high


@lru_cache(maxsize=4096)
def _rounding_band(key: Fraction, places: int, figures: int | None) -> tuple[Fraction, Fraction]:
    size, half = abs(key), unit(places) / 2
    inner, outer = min(size - half, cut(size, places)), size + half
    if figures:
        inner = max(inner, _least_size(figures, places))
    return (inner, outer) if key > 0 else (-outer, -inner)


def _least_size(figures: int, places: int) -> Fraction:
    """Figures are finer below a power of ten: to three of them 996 is not 1000, but 999.5 is."""
    return unit(places + 1 - figures) - unit(places + 1) / 2


def fits(part: Part, value: object, key: object) -> bool:
    """One item: within the tolerance or half a unit of the asked place, the key cut off there, or equal."""
    if type(value) is not Fraction or type(key) is not Fraction:
        return value == key
    if value == key or (part.tolerance and abs(value - key) <= margin(part, key)):
        return True
    places = asked_place(part, key)
    if not near(value, key, places):
        return False
    return places is None or not part.figures or abs(value) >= _least_size(part.figures, places)


def near(value: Fraction, key: Fraction, places: int | None) -> bool:
    """Within half a unit of the place, or the key cut off there. With no place, equal."""
    if value == key:
        return True
    if places is None:
        is_inexact = max(value.denominator, key.denominator).bit_length() >= EXACT_BITS
        return is_inexact and abs(value - key) <= _ROUNDING_NOISE * abs(key)
    gap = abs(value - key)
    return gap < unit(places) and (gap <= unit(places) / 2 or value == cut(key, places))


def clearance(part: Part, value: Fraction, keys: list[Fraction]) -> Clearance:
    if not is_approximate(part):
        return Clearance.NONE if value in keys else Clearance.AMPLE
    low, high = band(part, value)
    starts, ends = zip(*(band(part, key) for key in keys), strict=True)
    gap = low - max(ends) if low > max(ends) else min(starts) - high
    if gap <= 0:
        return Clearance.NONE
    return Clearance.NARROW if gap < high - low else Clearance.AMPLE


def digits(part: Part, number: Fraction) -> str:
    """Exact if that takes at most one place more than is asked for, else rounded as asked."""
    places, needed = asked_place(part, number), places_of(number)
    if places is not None:
        return exact(number) if needed is not None and needed <= places + 1 else fixed(number, places)
    if number.denominator <= 10**12:
        return exact(number)
    text, is_exact = short(number)
    return exact(number) if is_exact else text
