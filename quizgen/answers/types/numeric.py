"""What the types that are made of numbers share."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from quizgen.answers import reading
from quizgen.answers.inputs import Form
from quizgen.answers.precision import Clearance, as_rounded, clearance, digits, fits, is_approximate
from quizgen.answers.remarks import lacks_digits
from quizgen.answers.types.common import FULL, NOTHING, Answer, AnswerType
from quizgen.base.tree import Tree, flag
from quizgen.base.words import Lang, counted, say
from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.printing import exact, localized, places_of
from quizgen.notation.formula.values import NEVER, Value, as_number, settled, to_decimal
from quizgen.sheet.records import TOLERANCE

PRECISION = ("places", "figures", "tolerance")


def items_of(value: Answer) -> list[Answer]:
    """The numbers of a value, row by row."""
    if isinstance(value, tuple):
        return [item for inner in value for item in items_of(inner)]
    return [value]


def each_number(value: Value, change: Callable[[Fraction], Fraction]) -> Value:
    if isinstance(value, tuple):
        return tuple(each_number(item, change) for item in value)
    return change(value) if isinstance(value, Fraction) else value


class Numeric(AnswerType):
    """A number, or several that each have their own position."""

    __slots__ = ()

    @classmethod
    def settings(cls, fields: Mapping[str, Tree]) -> dict[str, Any]:
        if "places" in fields and "figures" in fields:
            raise fields["figures"].blame("bank.places-or-figures")
        return {
            "places": fields["places"].whole(0, 12) if "places" in fields else None,
            "figures": fields["figures"].whole(1, 12) if "figures" in fields else None,
            "tolerance": _tolerance(fields["tolerance"]) if "tolerance" in fields else "",
            "units": _units(fields["unit"]) if "unit" in fields else (),
            "never": flag(fields, "never"),
            "whole": flag(fields, "whole"),
        }

    @property
    def is_a_value(self) -> bool:
        return True

    @property
    def is_whole(self) -> bool:
        return self.part.whole

    def key_fault(self, key: Answer) -> str | None:
        numbers = [item for item in items_of(key) if isinstance(item, Fraction)]
        if self.is_whole and any(number.denominator != 1 for number in numbers):
            return "bank.key-not-whole"
        if not is_approximate(self.part) and any(map(_is_endless, numbers)):
            return "bank.key-needs-places"
        return None

    def read(self, text: str, lang: Lang) -> "Answer | None":
        return super().read(reading.without_raised_points(text, whole=self.is_whole), lang)

    def form(self, lang: Lang) -> Form:
        return reading.number_form(lang, self.part.units, whole=self.is_whole, never=self.part.never)

    def clearance(self, value: Answer, keys: Sequence[Answer]) -> Clearance:
        """One item that stands clear is enough to lose marks."""
        if isinstance(value, tuple):
            columns = zip(value, *(key for key in keys if isinstance(key, tuple)), strict=False)
            return max((self.clearance(item, rest) for item, *rest in columns), default=Clearance.NONE)
        if isinstance(value, Fraction):
            return clearance(self.part, value, [key for key in keys if isinstance(key, Fraction)])
        return Clearance.NONE if value in keys else Clearance.AMPLE

    def credit(self, value: Answer, key: Answer) -> Fraction:
        if not isinstance(key, tuple):
            return FULL if fits(self.part, value, key) else NOTHING
        given, wanted = items_of(value), items_of(key)
        right = sum(fits(self.part, a, b) for a, b in zip(given, wanted, strict=False))
        return Fraction(right, max(len(given), len(wanted)))

    def lacks_digits(self, value: Answer, key: Answer) -> bool:
        given, wanted = items_of(value), items_of(key)
        if self.is_whole or self.part.options or len(given) != len(wanted):
            return False
        return all(
            fits(self.part, item, right)
            or (isinstance(item, Fraction) and isinstance(right, Fraction) and lacks_digits(item, right))
            for item, right in zip(given, wanted, strict=True)
        )

    def echo(self, value: Answer) -> str:
        """Exact, unless that takes more digits than anyone would read, as a root or a logarithm does."""
        if isinstance(value, tuple):
            return self.joined([self.echo(item) for item in value])
        if isinstance(value, str):
            return value
        text = exact(settled(as_number(value)))
        return f"{to_decimal(as_number(value)):.12g}" if len(text) > 25 else text

    def typed(self, value: Answer) -> str:
        if isinstance(value, tuple):
            return self.joined([self.typed(item) for item in value])
        if type(value) is Fraction:
            return digits(self.part, value)
        return NEVER if value == NEVER else digits(self.part, as_number(value))

    def joined(self, items: list[str]) -> str:
        return "; ".join(items) or "none"

    def shown(self, value: Answer, lang: Lang) -> str:
        if value == ():
            return say("marking.none", lang)
        return localized(self.typed(value), lang).replace(NEVER, say("marking.never", lang))

    def shown_key(self, lang: Lang) -> str:
        key = value_of(self.part.key)
        return self.shown(each_number(key, self._as_asked) if is_approximate(self.part) else key, lang)

    def _as_asked(self, number: Fraction) -> Fraction:
        """`typed` rounds every other number itself, and keeps its trailing zeros."""
        is_typed_whole = digits(self.part, number) == exact(number)
        return as_rounded(self.part, number) if is_typed_whole else number

    def precision(self, lang: Lang, *, of_one: bool) -> str:
        """The sentences on rounding, for one number or for several."""
        part = self.part
        sentences = []
        if part.figures:
            figures = counted(part.figures, "document.figures", lang)
            sentences.append(say("document.round", lang, digits=figures))
        elif part.places:
            places = counted(part.places, "document.places", lang)
            sentences.append(say("document.round", lang, digits=places))
        elif part.places == 0:
            sentences.append(say("document.round-whole", lang))
        if part.tolerance:
            sentences.append(say("document.tolerance", lang, size=localized(part.tolerance, lang)))
        return " ".join(sentences) or say("document.exact" if of_one else "document.exact-items", lang)


def _tolerance(tree: Tree) -> str:
    written = re.fullmatch(r"([0-9.,]{1,20}(?:e-?[0-9]{1,2})?) *(%?)", tree.text().lower())
    if written and re.fullmatch(r"[0-9]*[.,]?[0-9]+(?:e.*)?", written[1]):
        size = Fraction(written[1].replace(",", "."))
        text = exact(size) + written[2]
        if re.search(TOLERANCE, text) and not (written[2] and size >= 100):
            return text
    raise tree.blame("bank.bad-tolerance", text=tree.text())


def _units(tree: Tree) -> tuple[str, ...]:
    """Longest first, so that `km/h` is removed before `h` can be."""
    units = {unit.text() for unit in tree.items()} - {""}
    return tuple(sorted(units, key=lambda unit: (-len(unit), unit)))


def _is_endless(number: Fraction) -> bool:
    """No student could type it exactly."""
    if number.denominator < 10**6:
        return False
    places = places_of(number)
    return places is None or abs(number) * 10**places >= 10**20
