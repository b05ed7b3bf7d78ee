"""The one parser. A bank writes every operator; a typed answer may write `2ηγ` and `|w|`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from quizgen.base import limits
from quizgen.notation.formula.functions import OF_ONE_NUMBER, unit
from quizgen.notation.formula.values import NEVER, FormulaError


class Constant(Struct, frozen=True, cache_hash=True):
    value: Fraction | bool | str


class Name(Struct, frozen=True):
    id: str


class Call(Struct, frozen=True, cache_hash=True):
    """A function or an operator. `neg`, `list`, `item` and `field` stand for -x, [x], x[i] and x.y."""

    function: str
    args: "tuple[Node, ...]"


Node: TypeAlias = Constant | Name | Call

NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_TOKEN = re.compile(rf'{NUMBER}|[^\W\d]\w*|"[^"]*"|[<>=!]=|\S')
_CONSTANTS = {"true": Constant(True), "false": Constant(False), NEVER: Constant(NEVER)}
_NOT, _COMPARISON, _PRODUCT, _SIGN = 3, 4, 6, 7
ARITHMETIC = {"+": 5, "-": 5, "*": _PRODUCT, "/": _PRODUCT, "^": 8}
_OPERATORS = {
    "or": 1,
    "and": 2,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), _COMPARISON),
} | ARITHMETIC
RESERVED = frozenset({*_CONSTANTS, "and", "or", "not"})
_OF_TWO_NUMBERS = ("min", "max")
TYPED_FUNCTIONS = frozenset({*OF_ONE_NUMBER, *_OF_TWO_NUMBERS})
_TYPED_BRACKETS = {"(": ")", "[": "]"}
_DIGITS = frozenset("0123456789")


def parse(text: str, *, typed: bool = False) -> Node:
    """Read a formula. With `typed` it is arithmetic alone, and a product needs no `*`."""
    tokens = _TOKEN.findall(text.replace("**", "^").replace("·", "*"))
    if len(tokens) > limits.FORMULA_TOKENS:
        raise FormulaError("formula.too-long", limit=limits.FORMULA_TOKENS)
    parser = _Parser(tokens, typed)
    node = parser.expression(0)
    parser.expect("")
    return node


def names_in(node: Node) -> set[str]:
    if isinstance(node, Call):
        return set().union(*map(names_in, node.args))
    return {node.id} if isinstance(node, Name) else set()


def functions_in(node: Node) -> set[str]:
    return {node.function}.union(*map(functions_in, node.args)) if isinstance(node, Call) else set()


@lru_cache(maxsize=4096)
def _number(token: str) -> Fraction:
    if len(token) > limits.DIGITS:
        raise FormulaError("formula.too-large")
    digits, _, exponent = token.lower().partition("e")
    whole, _, decimals = digits.partition(".")
    power = int(exponent or 0) - len(decimals)
    if abs(power + len((whole + decimals).lstrip("0")) - 1) > limits.MAGNITUDE:
        raise FormulaError("formula.too-large")
    return int(whole + decimals) * unit(-power)


class _Parser:
    """Precedence climbing over a stack of tokens that ends with an empty one."""

    def __init__(self, tokens: list[str], typed: bool) -> None:
        self.tokens = ["", *reversed(tokens)]
        self.room = limits.FORMULA_TOKENS - len(tokens)  # for the `*` signs left unwritten
        self.typed = typed
        self.operators = ARITHMETIC if typed else _OPERATORS
        self.depth = 0
        self.in_bars = False

    def expect(self, wanted: str) -> None:
        token = self.tokens.pop()
        if token == wanted:
            return
        if not token and wanted in ("(", ","):
            raise FormulaError("formula.unfinished")
        if not token:
            raise FormulaError("formula.unclosed", bracket=wanted)
        raise FormulaError("formula.unexpected", token=token)

    def take(self, *wanted: str) -> bool:
        return self.tokens[-1] in wanted and bool(self.tokens.pop())

    def expression(self, floor: int) -> Node:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise FormulaError("formula.too-deep", limit=limits.NESTING)
        left, previous = self.operand(), ""
        while True:
            token = self.tokens[-1]
            if token in self.operators:
                strength = self.operators[token]
                if strength <= floor:
                    break
                if strength == _COMPARISON == self.operators.get(previous):
                    raise FormulaError("formula.chained")
                self.tokens.pop()
            elif self.typed and floor < _PRODUCT and self.starts_factor(token):
                if previous == "/":
                    raise FormulaError("formula.ambiguous-division")
                self.room -= 1
                if self.room < 0:
                    raise FormulaError("formula.too-long", limit=limits.FORMULA_TOKENS)
                token, strength = "*", _PRODUCT
            else:
                break
            # A power groups to the right.
            left, previous = Call(token, (left, self.expression(strength - (token == "^")))), token
        self.depth -= 1
        return left

    def starts_factor(self, token: str) -> bool:
        return token in _TYPED_BRACKETS or token.isidentifier() or (token == "|" and not self.in_bars)

    def operand(self) -> Node:
        token = self.tokens.pop()
        if not token:
            raise FormulaError("formula.unfinished")
        if token[0] in _DIGITS or (token[0] == "." and len(token) > 1):
            percent = self.typed and self.take("%")
            return Constant(_number(token) / 100 if percent else _number(token))
        if token in "+-":
            inner = self.expression(_SIGN)
            return Call("neg", (inner,)) if token == "-" else inner
        if token == "(":
            return self.selected(self.enclosed(")"))
        return self.typed_operand(token) if self.typed else self.bank_operand(token)

    def enclosed(self, closing: str) -> Node:
        outer, self.in_bars = self.in_bars, closing == "|"
        inner = self.expression(0)
        self.expect(closing)
        self.in_bars = outer
        return inner

    def typed_operand(self, token: str) -> Node:
        if token == "|":
            return Call("abs", (self.enclosed("|"),))
        if token == "[":
            return self.enclosed("]")
        if token in _OF_TWO_NUMBERS:
            self.expect("(")
            args = self.arguments(")")
            if len(args) != 2:
                raise FormulaError("formula.arguments", function=token)
            return Call(token, args)
        if token in OF_ONE_NUMBER:
            return Call(token, (self.argument(token),))
        if token.isidentifier():
            return Name(token)
        raise FormulaError("formula.unexpected", token=token)

    def argument(self, function: str) -> Node:
        """In brackets, or else one factor, as in `ln 2`."""
        if self.tokens[-1] in _TYPED_BRACKETS:
            return self.enclosed(_TYPED_BRACKETS[self.tokens.pop()])
        inner = self.expression(_SIGN)
        if self.starts_factor(self.tokens[-1]) and self.tokens[-1] not in TYPED_FUNCTIONS:
            raise FormulaError("formula.ambiguous-argument", function=function)
        return inner

    def bank_operand(self, token: str) -> Node:
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if token == "not":
            return Call("not", (self.expression(_NOT),))
        if token == "[":
            return self.selected(Call("list", self.arguments("]")))
        if token[0] == '"' and len(token) > 1:
            return Constant(token[1:-1])
        if not token.isidentifier():
            raise FormulaError("formula.unexpected", token=token)
        if self.take("("):
            return self.selected(Call("ln" if token == "log" else token, self.arguments(")")))
        return self.selected(Name(token))

    def arguments(self, closing: str) -> tuple[Node, ...]:
        args = [] if self.tokens[-1] == closing else [self.expression(0)]
        while self.take(",") or (self.typed and self.take(";")):
            args.append(self.expression(0))
        self.expect(closing)
        return tuple(args)

    def selected(self, node: Node) -> Node:
        """Any `[index]` and `.field` after an operand."""
        while not self.typed and self.tokens[-1] in ("[", "."):
            if self.tokens.pop() == "[":
                node = Call("item", (node, self.enclosed("]")))
            elif self.tokens[-1].isidentifier():
                node = Call("field", (node, Constant(self.tokens.pop())))
            else:
                raise FormulaError("formula.unexpected", token=".")
        return node
