"""Numbers of the student's own, which are right if the part's rule accepts them. The key is one example."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from quizgen.answers.inputs import Box, Form, Inputs
from quizgen.answers.types.common import FULL, NOTHING, Answer, AnswerType
from quizgen.answers.types.list_ import List
from quizgen.answers.types.matrix import Matrix
from quizgen.answers.types.number import Number
from quizgen.answers.types.numeric import Numeric, items_of
from quizgen.base.tree import Tree, flag
from quizgen.base.words import Lang, counted, say
from quizgen.notation.formula.evaluate import Scope, evaluate, parsed, value_of
from quizgen.notation.formula.printing import localized, short
from quizgen.notation.formula.syntax import Node, names_in
from quizgen.notation.formula.values import NEVER, FormulaError, Undefined, Value
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Mistake, Part


class Example(AnswerType):
    bank_fields = ("answer", "mistakes", "whole", "trace", "conditions", "boxes", "rows")
    required = ("answer", "conditions")
    has_many_answers = True

    @classmethod
    def settings(cls, fields: Mapping[str, Tree]) -> dict[str, Any]:
        return {"whole": flag(fields, "whole")}

    @property
    def _form(self) -> Numeric:
        """The type that reads and prints numbers of this shape."""
        if self.part.columns:
            return Matrix(self.part)
        return Number(self.part) if self.part.count is None else List(self.part)

    def as_answer(self, value: Value) -> Answer:
        return Example(self.sized(value))._form.as_answer(value)

    def sized(self, key: Answer) -> Part:
        """The example sets the shape: a number, a list or rows."""
        if not isinstance(key, tuple):
            return self.part
        columns = len(key[0]) if key and isinstance(key[0], tuple) else None
        return replace(self.part, count=len(items_of(key)), columns=columns)

    def key_fault(self, key: Answer) -> str | None:
        return self._form.key_fault(key) or (None if self.credit(key, key) else "bank.example-fails")

    def read(self, text: str, lang: Lang) -> "Answer | None":
        value = self._form.read(text, lang)
        if value is not None and NEVER in items_of(value):
            raise FormulaError("formula.unexpected", token=text)
        return value

    def parse(self, text: str, lang: Lang) -> Answer:
        return self._form.parse(text, lang)

    @property
    def advice(self) -> str:
        return self._form.advice

    def echo(self, value: Answer) -> str:
        return self._form.echo(value)

    def credit(self, value: Answer, key: Answer) -> Fraction:
        """All or nothing, as some conditions are met by almost any numbers."""
        if self._is_fractional(value):
            return NOTHING
        return NOTHING if self._run(value)[1] else FULL

    def commits(self, value: Answer, mistake: Mistake, key: Answer) -> bool:
        """Whether the example would be right if the givens were as the mistake supposes."""
        if not mistake.supposes or not self.part.rule:
            return value == self.stored(mistake.value)
        rule = replace(self.part.rule, values=self.part.rule.values | mistake.supposes)
        return Example(replace(self.part, rule=rule)).credit(value, key) == FULL

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        if self._is_fractional(value):
            return say("marking.not-whole", lang)
        unmet = say("example.unmet", lang, conditions="; ".join(self._run(value)[1]))
        return f"{self.working(value, lang)} {unmet}".strip()

    def working(self, value: Answer, lang: Lang) -> str:
        steps = [
            say("example.step", lang, label=label, value=_traced(result, lang))
            for label, result in self._run(value)[0]
        ]
        return say("example.trace", lang, steps=" ".join(steps)) if steps else ""

    def _is_fractional(self, value: Answer) -> bool:
        items = items_of(value)
        return self.part.whole and any(isinstance(item, Fraction) and item.denominator != 1 for item in items)

    def _run(self, value: Answer) -> tuple[list[tuple[str, Value]], list[str]]:
        """The labelled steps that could be computed for the value, and the conditions that it fails."""
        rule = self.part.rule
        if rule is None or not rule.conditions or isinstance(value, Node):
            raise FormulaError("example.no-rule")
        scope = Scope({name: value_of(text) for name, text in rule.values.items()} | {self.part.name: value})
        trace = []
        for step in rule.trace:
            result = _computed(step.formula, scope)
            if result is not None:
                scope.values[step.name] = result
                trace += [(step.label, result)] if step.label else []
        return trace, [test.text for test in rule.conditions if not _is_met(test.formula, scope)]

    def typed(self, value: Answer) -> str:
        return self._form.typed(value)

    def shown(self, value: Answer, lang: Lang) -> str:
        return self._form.shown(value, lang)

    def shown_key(self, lang: Lang) -> str:
        return say("example.key", lang, value=self.shown(self.key, lang))

    def instruction(self, lang: Lang) -> str:
        return self._instruction("document.list", "example.in-rows", lang)

    def page_instruction(self, lang: Lang) -> str:
        return self._instruction("answer_page.list", "example.in-boxes", lang)

    def _instruction(self, on_list: str, on_rows: str, lang: Lang) -> str:
        part = self.part
        noun = "document.whole-numbers" if part.whole else "document.numbers"
        if part.count and part.columns:
            rows = counted(part.count // part.columns, "example.rows", lang)
            form = say(on_rows, lang, rows=rows, items=counted(part.columns, noun, lang))
        elif part.count:
            form = say(on_list, lang, items=counted(part.count, noun, lang))
        else:
            form = say("example.whole" if part.whole else "example.number", lang)
        return f"{form} {say('example.any', lang)}"

    def form(self, lang: Lang) -> Form:
        return self._form.form(lang)

    @property
    def inputs(self) -> Inputs:
        return Box(whole=self.part.whole) if self.part.count is None else self._form.inputs


def _computed(formula: str, scope: Scope) -> "Value | None":
    """None where the student's numbers leave it, or a step that it needs, undefined."""
    node = parsed(formula)
    try:
        return evaluate(node, scope) if names_in(node) <= scope.values.keys() else None
    except Undefined:
        return None


def _is_met(formula: str, scope: Scope) -> bool:
    """A condition over a list must hold for every item."""
    result = _computed(formula, scope)
    return result is not None and all(items_of(result))


def _traced(value: Value, lang: Lang) -> str:
    if isinstance(value, tuple):
        return "; ".join(_traced(item, lang) for item in value) or say("marking.none", lang)
    if isinstance(value, bool):
        return say("example.yes" if value else "example.no", lang)
    if isinstance(value, Fraction):
        digits, is_exact = short(value)
        return ("" if is_exact else "≈") + localized(digits, lang)
    return say("marking.never", lang) if value == NEVER else literal(str(value))
