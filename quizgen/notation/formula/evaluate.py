"""Computing a parsed formula."""

import math
import re
from collections.abc import Mapping
from decimal import Overflow, Underflow
from fractions import Fraction
from functools import lru_cache
from time import monotonic, thread_time

from msgspec import Struct

from quizgen.base.errors import QuizgenError
from quizgen.notation.formula.functions import CORE, LAZY, OF_ONE_NUMBER
from quizgen.notation.formula.syntax import ARITHMETIC, Call, Constant, Name, Node, names_in, parse
from quizgen.notation.formula.values import (
    NEVER,
    PI,
    FormulaError,
    Function,
    Pole,
    Undefined,
    Value,
    as_number,
    to_value,
)

_ZERO, _ONE = Constant(Fraction(0)), Constant(Fraction(1))
_FLAT_LIST = re.compile(r"\[([-0-9./]+(?:, [-0-9./]+){0,99})\]")


class Scope(Struct):
    """What a formula may name, and the `thread_time` by which it must be done."""

    values: dict[str, Value] = {}
    functions: Mapping[str, Function] | None = None
    deadline: float = math.inf
    next_look: float = 0  # by the wall clock, which is ten times quicker to read

    def mind_the_time(self) -> None:
        """Processor time, so that a busy or suspended computer changes no result."""
        if (now := monotonic()) > self.next_look and self.deadline < math.inf:
            self.next_look = now + 0.01
            if thread_time() > self.deadline:
                raise QuizgenError("formula.too-slow")


def evaluate(node: Node, scope: Scope) -> Value:
    if isinstance(node, Name):
        try:
            return scope.values[node.id]
        except KeyError:
            if node.id == "pi":  # no reserved word, so that a bank may have a `pi` of its own
                return PI
            raise FormulaError("formula.unknown-name", name=node.id) from None
    if isinstance(node, Constant):
        return node.value
    function = (scope.functions or CORE).get(node.function)
    if function is None:
        return _lazily(node, scope)
    try:
        values = [evaluate(arg, scope) for arg in node.args]
        scope.mind_the_time()
        return to_value(function(*values))
    except ZeroDivisionError as error:
        raise Pole("formula.by-zero") from error
    except (Overflow, Underflow) as error:
        raise Undefined("formula.too-large") from error
    except ArithmeticError as error:
        raise Undefined("formula.outside-domain", function=node.function) from error
    except (ValueError, LookupError) as error:
        raise Undefined("formula.refused", function=node.function, reason=error) from error
    except (TypeError, AttributeError) as error:
        raise FormulaError("formula.arguments", function=node.function) from error


def holds(node: Node, scope: Scope) -> bool:
    """A condition; one over a list must hold for every item."""
    return _true(evaluate(node, scope))


def _true(value: Value) -> bool:
    if type(value) is bool:
        return value
    return all(map(_true, value)) if type(value) is tuple else bool(as_number(value))


def _lazily(node: Call, scope: Scope) -> Value:
    if node.function not in LAZY:
        raise FormulaError("formula.unknown-name", name=node.function)
    if node.function == "and":
        return all(holds(arg, scope) for arg in node.args)
    if node.function == "or":
        return any(holds(arg, scope) for arg in node.args)
    if len(node.args) != 3:
        raise FormulaError("formula.arguments", function="if")
    return evaluate(node.args[1 if holds(node.args[0], scope) else 2], scope)


def substitute(node: Node, scope: Scope, free: set[str]) -> Node:
    """The formula in the `free` names alone: the others become numbers, and each `if` is decided."""
    if isinstance(node, Name) and node.id in free:
        return node
    if not isinstance(node, Call) or node.function in ("item", "field"):
        return Constant(as_number(evaluate(node, scope)))
    if node.function == "if" and len(node.args) == 3:
        return substitute(node.args[1 if holds(node.args[0], scope) else 2], scope, free)
    if node.function not in (*ARITHMETIC, *OF_ONE_NUMBER, "neg") and names_in(node).isdisjoint(free):
        return _returned(evaluate(node, scope), scope, free)
    return _tidied(Call(node.function, tuple(substitute(arg, scope, free) for arg in node.args)), scope)


def _returned(value: Value, scope: Scope, free: set[str]) -> Node:
    """A function may return a number, or the text of a formula in the free names."""
    if not isinstance(value, str) or value == NEVER:
        return Constant(as_number(value))
    return substitute(parsed(value), Scope(deadline=scope.deadline), free)


def _tidied(call: Call, scope: Scope) -> Node:
    """As a person would write it: no factor of 1, no term of 0, and no sum or product of two numbers."""
    if call.function not in ("+", "-", "*"):
        return call
    left, right = call.args
    neutral = _ONE if call.function == "*" else _ZERO
    if isinstance(left, Constant) and isinstance(right, Constant):
        return Constant(as_number(evaluate(call, scope)))
    if right == neutral:
        return left
    if left == neutral:
        return Call("neg", (right,)) if call.function == "-" else right
    return _ZERO if _ZERO in call.args else call


@lru_cache(maxsize=20_000)
def value_of(text: str) -> Value:
    """The value that `printing.exact` wrote. The lists of two variants differ, but share their items."""
    if items := _FLAT_LIST.fullmatch(text):
        return tuple(map(value_of, items[1].split(", ")))
    return evaluate(parse(text), Scope())


@lru_cache(maxsize=4096)
def parsed(text: str) -> Node:
    """A formula from a key file, which a class's sheets repeat."""
    return parse(text)
