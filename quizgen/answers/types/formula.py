"""A formula in the symbols that the question names."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from quizgen.answers import reading
from quizgen.answers.equivalence import same_formula
from quizgen.answers.inputs import Form, Inputs, Lines
from quizgen.answers.types.common import COMPUTED, FULL, NOTHING, Answer, AnswerType
from quizgen.base.errors import nearest
from quizgen.base.tree import Tree
from quizgen.base.words import Lang, say
from quizgen.notation.formula.evaluate import Scope, parsed, substitute
from quizgen.notation.formula.functions import CORE, LAZY, OF_ONE_NUMBER
from quizgen.notation.formula.printing import name_to_tex, to_tex, to_text
from quizgen.notation.formula.syntax import ARITHMETIC, RESERVED, Call, Node, functions_in, names_in
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.records import Domain

_DOMAINS: tuple[Domain, ...] = ("real", "positive", "whole", "share")
_TYPEABLE = {*ARITHMETIC, *OF_ONE_NUMBER, "neg"}


class Formula(AnswerType):
    bank_fields = (*COMPUTED, "symbols", "where")
    required = ("answer", "symbols")

    @classmethod
    def settings(cls, fields: Mapping[str, Tree]) -> dict[str, Any]:
        symbols = _symbols(fields["symbols"]) if "symbols" in fields else {}
        return {
            "symbols": symbols,
            "where": _condition(fields["where"], symbols) if "where" in fields else "",
        }

    def solve(self, node: Node, scope: Scope) -> Answer:
        formula = substitute(node, scope, set(self.part.symbols))
        if untypeable := functions_in(formula) - _TYPEABLE:
            raise FormulaError("bank.not-typeable", name=min(untypeable))
        return formula

    def stored(self, text: str) -> Answer:
        return parsed(text)

    def parse(self, text: str, lang: Lang) -> Answer:
        return reading.read_formula(text, self.part.symbols)

    @property
    def advice(self) -> str:
        return "reading.as-formula"

    def credit(self, value: Answer, key: Answer) -> Fraction:
        where = parsed(self.part.where) if self.part.where else None
        return FULL if same_formula(_node(value), _node(key), self.part.symbols, where) else NOTHING

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        if not diagnosed and self.credit(Call("neg", (_node(value),)), key):
            return say("marking.sign", lang)
        return ""

    def typed(self, value: Answer) -> str:
        text, symbols = to_text(_node(value)), self.part.symbols
        # Beside both w and w_star, a bare `w*x` would not read back as the formula.
        return text.replace("*", " * ") if any(f"{name}_star" in symbols for name in symbols) else text

    def shown(self, value: Answer, lang: Lang) -> str:
        return f"${to_tex(_node(value), lang)}$"

    def instruction(self, lang: Lang) -> str:
        names = self.part.symbols
        if all(len(name) == 1 for name in names):
            return self.page_instruction(lang)
        typed = ", ".join(f"`{name}`" for name in names)
        return say("document.formula-typed", lang, symbols=self._shown_symbols, typed=typed)

    def page_instruction(self, lang: Lang) -> str:
        if not self.part.symbols:
            return say("document.expression", lang)
        return say("document.formula", lang, symbols=self._shown_symbols)

    @property
    def _shown_symbols(self) -> str:
        return ", ".join(f"${name_to_tex(name)}$" for name in self.part.symbols)

    def form(self, lang: Lang) -> Form:
        return reading.formula_form(tuple(self.part.symbols))

    @property
    def inputs(self) -> Inputs:
        return Lines("formula")


def _node(value: Answer) -> Node:
    if not isinstance(value, Node):
        raise FormulaError("formula.not-a-value")
    return value


def _symbols(tree: Tree) -> dict[str, Domain]:
    symbols: dict[str, Domain] = {}
    for item in tree.items():
        if isinstance(item.value, dict):
            symbols |= {name: domain.one_of(_DOMAINS) for name, domain in item.value.items()}
        else:
            symbols[item.text()] = "real"
    for name in symbols:
        if not name.isidentifier() or name in RESERVED:
            raise tree.blame("bank.bad-name", name=name)
    return symbols


def _condition(tree: Tree, symbols: dict[str, Domain]) -> str:
    try:
        node = parsed(tree.text())
    except FormulaError as error:
        raise tree.blame("bank.bad-formula", text=tree.text()[:80], problem=error) from error
    if unknown := names_in(node) - symbols.keys():
        raise tree.blame("bank.unknown-name", name=min(unknown), near=nearest(min(unknown), symbols))
    if unknown := functions_in(node) - CORE.keys() - LAZY:
        raise tree.blame("bank.unknown-function", name=min(unknown), near=nearest(min(unknown), CORE))
    return tree.text()
