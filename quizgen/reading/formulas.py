"""A formula in the symbols of its part."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from quizgen.formula.evaluate import Scope, evaluate
from quizgen.formula.syntax import Name, Node, parse
from quizgen.formula.values import FormulaError, Undefined, as_number
from quizgen.reading.symbols import spelled
from quizgen.reading.vocabulary import listed, trimmed
from quizgen.reading.working import EQUALS, disagreement, is_name, with_points


def read_formula(text: str, names: Iterable[str]) -> Node:
    """The last term of the working, if the terms before it name it or equal it."""
    symbols = tuple(names)
    *earlier, last = EQUALS.split(trimmed(text, _harmless(symbols)))
    node = _term(last, symbols)
    exactly = True
    for term, sign in reversed(list(zip(earlier[::2], earlier[1::2], strict=True))):
        exactly &= sign == "="
        try:
            before = _term(term, symbols)
        except FormulaError:
            if not term.strip() or is_name(term):
                continue
            raise
        # A lone symbol is the left side of an update, as in w = w - ηγw.
        if exactly and not isinstance(before, Name) and _differ(before, node, symbols):
            raise disagreement(term, last)
    return node


@lru_cache(maxsize=256)
def _harmless(symbols: tuple[str, ...]) -> frozenset[str]:
    """A short word, such as `at`, may be a product."""
    return frozenset(word for word in listed("harmless") if len(word) > 3) - {s.lower() for s in symbols}


def _term(term: str, symbols: tuple[str, ...]) -> Node:
    return parse(spelled(with_points(term), symbols), typed=True)


def _differ(first: Node, second: Node, symbols: tuple[str, ...]) -> bool:
    """Whether they are plainly unequal at one point, which lies between 0 and 1 to suit any domain."""
    scope = Scope({name: Fraction(37, 101 + 29 * index) for index, name in enumerate(symbols)})
    try:
        a, b = (as_number(evaluate(node, scope)) for node in (first, second))
    except Undefined:
        return False
    return abs(a - b) * 100 > abs(b) + Fraction(1, 10**20)
