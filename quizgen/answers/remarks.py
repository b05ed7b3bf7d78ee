"""What to say about a wrong number that is nearly right."""

from fractions import Fraction

from quizgen.answers.precision import asked_place, near
from quizgen.base.words import Lang, say
from quizgen.notation.formula.printing import places_of
from quizgen.sheet.records import Part


def number_remark(part: Part, value: object, key: object, lang: Lang, *, whole: bool = False) -> str:
    """A remark in markup, or nothing. With `whole`, the question asks for a whole number."""
    if not isinstance(value, Fraction) or not isinstance(key, Fraction) or not value or not key:
        return ""
    asked = asked_place(part, key)
    if near(-value, key, asked):
        return say("marking.sign", lang)
    if whole:
        return say("marking.not-whole", lang) if value.denominator != 1 else ""
    if near(value / 100, key, asked) and abs(key) <= 1 < abs(value):
        return say("marking.percent", lang)
    if near(value * 100, key, asked):
        return say("marking.hundredth", lang)
    if lacks_digits(value, key):
        return say("marking.not-exact" if asked is None else "marking.few-digits", lang)
    if asked is not None and abs(value - key) <= 2 * Fraction(10) ** -asked:
        return say("marking.rounding", lang)
    return ""


def lacks_digits(value: Fraction, key: Fraction) -> bool:
    """Whether the value is the key, rounded to the places that were written."""
    written = places_of(value)
    if written is None:
        return False
    # 1 is 0.73 rounded, but nobody meant it so.
    is_meant = written > 0 or 20 * abs(value - key) <= abs(key)
    return is_meant and near(value, key, written)
