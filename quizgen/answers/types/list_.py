"""Numbers or options in order, or, where the part has no `count`, as a set."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from quizgen.answers import reading
from quizgen.answers.inputs import Boxes, Form, Inputs, Lines, Ticks
from quizgen.answers.precision import Clearance, fits
from quizgen.answers.remarks import number_remark
from quizgen.answers.types.choice import ticks_credit
from quizgen.answers.types.common import CARRIED, FULL, NOTHING, Answer, AnswerType
from quizgen.answers.types.numeric import PRECISION, Numeric
from quizgen.base import limits
from quizgen.base.tree import Tree, flag
from quizgen.base.words import Lang, counted, say
from quizgen.notation.formula.evaluate import parsed, value_of
from quizgen.notation.formula.syntax import Call
from quizgen.notation.formula.values import (
    FormulaError,
    Value,
    as_list,
    as_numbers,
    settled,
)
from quizgen.sheet.records import Part

_FOR_CHOOSING = Fraction(2, 3)  # of the points for sentences; the rest is for their order


class List(Numeric):
    bank_fields = (
        *CARRIED,
        *PRECISION,
        "unit",
        "whole",
        "ordered",
        "options",
        "shuffle",
        "boxes",
        "sentences",
    )

    @classmethod
    def settings(cls, fields: Mapping[str, Tree]) -> dict[str, Any]:
        """An ordered list learns its length from each variant's key."""
        count = 0 if flag(fields, "ordered", default=True) else None
        return super().settings(fields) | {"count": count, "sentences": flag(fields, "sentences")}

    @property
    def is_set(self) -> bool:
        return self.part.count is None

    @property
    def is_a_value(self) -> bool:
        return not self.part.options

    def as_answer(self, value: Value) -> Answer:
        items = [settled(number) for number in as_numbers(value)]
        if not self.is_set:
            return tuple(items)
        if len(items) > limits.SET_ITEMS:
            raise FormulaError("bank.large-set", limit=limits.SET_ITEMS)
        return tuple(sorted(set(items)))

    def sized(self, key: Answer) -> Part:
        return self.part if self.is_set else replace(self.part, count=len(as_list(key)))

    def key_fault(self, key: Answer) -> str | None:
        return "bank.key-empty" if not key and not self.is_set else super().key_fault(key)

    def can_be_given(self, value: Answer) -> bool:
        return self.is_set or len(as_list(value)) == self.part.count

    def clearance(self, value: Answer, keys: Sequence[Answer]) -> Clearance:
        return AnswerType.clearance(self, value, keys) if self.is_set else super().clearance(value, keys)

    @property
    def may_be_nothing(self) -> bool:
        return self.is_set

    @property
    def can_be_empty(self) -> bool:
        return self.is_set

    def parse(self, text: str, lang: Lang) -> Answer:
        if self.part.options:
            return reading.read_options(text, self.part.options, count=self.part.count)
        return reading.read_list(text, lang, self.part.count, self.part.ask)

    @property
    def advice(self) -> str:
        if not self.part.options:
            return "reading.as-list"
        return "reading.as-options" if self.is_set else "reading.as-order"

    def credit(self, value: Answer, key: Answer) -> Fraction:
        """Of a set of numbers: the items found, over those wanted and those named in vain.

        To list everything earns nothing.
        """
        given, wanted = as_list(value), as_list(key)
        if not self.is_set:
            placed = super().credit(given, wanted)
            if not self.part.sentences:
                return placed
            chosen = ticks_credit(tuple(set(given)), wanted, len(self.part.options))
            return max(placed, _FOR_CHOOSING * chosen + (1 - _FOR_CHOOSING) * placed)
        if self.part.options:
            return ticks_credit(given, wanted, len(self.part.options))
        missing, extra = self._missing(given, wanted), set(self._extra(given, wanted))
        if not wanted and not extra:
            return FULL
        if extra and not missing and self._may_be_everything(given):
            return NOTHING
        return Fraction(len(wanted) - len(missing), len(wanted) + len(extra))

    def _may_be_everything(self, given: Sequence[Value]) -> bool:
        """A key does not list the candidates, unless they are the positions in an earlier answer."""
        follow = self.part.follow
        if not follow or len(follow.parts) > 1:
            return True
        node, (earlier,) = parsed(follow.formula), map(value_of, follow.parts.values())
        if not isinstance(node, Call) or node.function != "where" or not isinstance(earlier, tuple):
            return True
        return all(position in given for position in range(1, len(earlier) + 1))

    def _missing(self, given: Sequence[Value], wanted: Sequence[Value]) -> list[Value]:
        return [key for key in wanted if not any(fits(self.part, item, key) for item in given)]

    def _extra(self, given: Sequence[Value], wanted: Sequence[Value]) -> list[Value]:
        return [item for item in given if not any(fits(self.part, item, key) for key in wanted)]

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        given, wanted = as_list(value), as_list(key)
        if self.part.sentences and set(given) == set(wanted):
            return say("marking.wrong-order", lang)
        if self.is_set:
            if extra := self._extra(given, wanted):
                return say("marking.extra", lang, item=self.shown(extra[0], lang))
            if missing := self._missing(given, wanted):
                return say("marking.missing", lang, item=self.shown(missing[0], lang))
        for position, (item, right) in enumerate(zip(given, wanted, strict=False), 1):
            if not fits(self.part, item, right):
                remark = say("marking.item", lang, position=position, key=self.shown(right, lang))
                detail = "" if self.part.options else number_remark(self.part, item, right, lang)
                return f"{remark} {detail}".rstrip()
        return ""

    def instruction(self, lang: Lang) -> str:
        return self._instruction("document", lang)

    def page_instruction(self, lang: Lang) -> str:
        return self._instruction("answer_page", lang)

    def _instruction(self, area: str, lang: Lang) -> str:
        part = self.part
        if self.is_set:
            message = f"{area}.option-set" if part.options else "document.set"
            items = say(message, lang, none=say("marking.none", lang))
        else:
            noun = "option-numbers" if part.options else "whole-numbers" if part.whole else "numbers"
            items = say(f"{area}.list", lang, items=counted(part.count, f"document.{noun}", lang))
        return items if part.options or part.whole else f"{items} {self.precision(lang, of_one=False)}"

    def form(self, lang: Lang) -> Form:
        return reading.set_form(lang, self.part.units) if self.is_set else super().form(lang)

    @property
    def inputs(self) -> Inputs:
        """A box for each item of a set would tell how many there are."""
        part = self.part
        if part.count is None:
            return Ticks(several=True) if part.options else Lines("set")
        return Boxes(part.count, part.count, whole=part.whole or bool(part.options))
