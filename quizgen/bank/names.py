"""Formulas in a bank, and the names that each may use."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.tree import Place, Tree
from quizgen.notation.formula.evaluate import Scope, evaluate, holds
from quizgen.notation.formula.functions import LAZY
from quizgen.notation.formula.syntax import RESERVED, Call, Name, Node, functions_in, names_in, parse
from quizgen.notation.formula.values import Undefined, Value


class Redraw(Exception):
    """These numbers do not make an exercise; others may."""

    def __init__(self, place: Place, cause: QuizgenError, *, foreseen: bool = False) -> None:
        self.place = place
        self.cause = cause
        self.foreseen = foreseen  # a condition turned them down, rather than a formula failing


def located(error: QuizgenError, place: Place) -> Exception:
    return Redraw(place, error) if isinstance(error, Undefined) else place.blame(error)


class Formula(Struct, frozen=True):
    """A parsed formula that blames its own line when it fails."""

    node: Node
    place: Place

    def value(self, scope: Scope) -> Value:
        try:
            return evaluate(self.node, scope)
        except QuizgenError as error:
            raise located(error, self.place) from error

    def holds(self, scope: Scope) -> bool:
        try:
            return holds(self.node, scope)
        except QuizgenError as error:
            raise located(error, self.place) from error


def applies(when: Formula | None, scope: Scope) -> bool:
    return when is None or when.holds(scope)


def _with_pi(node: Node) -> Node:
    """The constant as a call, so that it is not counted among the names that a formula needs."""
    if isinstance(node, Call):
        return Call(node.function, tuple(map(_with_pi, node.args)))
    return Call("pi", ()) if node == Name("pi") else node


class Names(Struct, frozen=True):
    """What is defined at some point of an entry."""

    values: frozenset[str]
    functions: Collection[str]
    phrases: Mapping[str, Tree]

    def plus(self, names: Iterable[str]) -> "Names":
        return Names(self.values.union(names), self.functions, self.phrases)

    def define(self, name: str, place: Place) -> "Names":
        if not name.isidentifier() or name in RESERVED:
            raise place.blame("bank.bad-name", name=name)
        if name in self.values or name in self.phrases:
            raise place.blame("bank.name-taken", name=name)
        return self.plus([name])

    def parse(self, text: str, place: Place) -> Formula:
        try:
            node = parse(text)
        except QuizgenError as error:
            raise place.blame("bank.bad-formula", text=text[:80], problem=error) from error
        if "pi" not in self.values:
            node = _with_pi(node)
        if unknown := names_in(node) - self.values:
            name = min(unknown)
            raise place.blame("bank.unknown-name", name=name, near=nearest(name, self.values))
        for name in sorted(functions_in(node) - LAZY):
            if name not in self.functions:
                near = nearest(name.lower(), self.functions)
                raise place.blame("bank.unknown-function", name=name, near=near)
        return Formula(node, place)

    def formula(self, tree: Tree) -> Formula:
        """A formula; a YAML list of formulas is a list."""
        if isinstance(tree.value, list):
            return Formula(Call("list", tuple(self.formula(item).node for item in tree.value)), tree)
        return self.parse(tree.text(), tree)

    def optional(self, fields: Mapping[str, Tree], name: str) -> Formula | None:
        return self.formula(fields[name]) if name in fields else None
