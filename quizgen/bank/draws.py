"""Drawing givens: from a range, a list or a normal distribution, several at once, or by a sampler."""

import re
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import TypeAlias

from quizgen.bank.names import Formula, Names, Redraw
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.functions import rounded
from quizgen.notation.formula.printing import places_of
from quizgen.notation.formula.syntax import RESERVED, Constant
from quizgen.notation.formula.values import Value, as_number, as_whole, to_value

Draw: TypeAlias = Callable[[Random, Scope], Value]

_RANGE = re.compile(r"(?P<first>[^\n]+?)\.\.(?P<last>[^\n]+?)(?:\sstep\s(?P<step>.+))?")
_WORD = re.compile(r"([^\W\d]\w*+)[\w -]*")


def read_draw(tree: Tree, names: Names) -> Draw:
    if isinstance(tree.value, dict):
        return _normal(tree, names) if tree.value.keys() & {"mean", "sd"} else _several(tree, names)
    if isinstance(tree.value, list):
        if not tree.value:
            raise tree.blame("bank.empty-draw")
        choices = [read_choice(item, names) for item in tree.value]
        return lambda rng, scope: rng.choice(choices).value(scope)
    if len(tree.text()) < 500 and (match := _RANGE.fullmatch(tree.text())):
        return _range([names.parse(text, tree) for text in match.groups() if text], tree)
    formula = names.formula(tree)
    return lambda _, scope: formula.value(scope)


def without_chance(tree: Tree, names: Names) -> Formula | None:
    """The draw as a formula, if it gives just one value and needs only `names` for that."""
    if not isinstance(tree.value, str) or _RANGE.fullmatch(tree.text()[:500]):
        return None
    try:
        return names.formula(tree)
    except QuizgenError:  # it calls a sampler, or uses a draw that a key does not hold
        return None


def read_choice(tree: Tree, names: Names) -> Formula:
    """A formula, or a bare word such as `lasso`."""
    match = _WORD.fullmatch(tree.value) if isinstance(tree.value, str) else None
    if match and match[1] not in names.values and match[1] not in RESERVED:
        return Formula(Constant(match[0]), tree)
    return names.formula(tree)


def _range(bounds: list[Formula], tree: Tree) -> Draw:
    def draw(rng: Random, scope: Scope) -> Value:
        first, last, *rest = (as_number(bound.value(scope)) for bound in bounds)
        step = rest[0] if rest else Fraction(1, 10 ** max(places_of(first) or 0, places_of(last) or 0))
        if step <= 0 or last < first:
            raise Redraw(tree, QuizgenError("bank.empty-draw"))
        return first + step * rng.randrange((last - first) // step + 1)

    return draw


def _normal(tree: Tree, names: Names) -> Draw:
    fields = tree.fields(("mean", "sd", "places"), required=("mean", "sd", "places"))
    mean, sd = names.formula(fields["mean"]), names.formula(fields["sd"])
    places = fields["places"].whole(0, 12)

    def around(centre: Value, spread: Fraction, rng: Random) -> Value:
        if isinstance(centre, tuple):
            return tuple(around(item, spread, rng) for item in centre)
        return rounded(as_number(centre) + spread * Fraction(rng.normalvariate(0, 1)), places)

    return lambda rng, scope: to_value(around(mean.value(scope), as_number(sd.value(scope)), rng))


def _several(tree: Tree, names: Names) -> Draw:
    fields = tree.fields(("count", "from", "distinct"), required=("count", "from"))
    how_many, one = read_draw(fields["count"], names), read_draw(fields["from"], names)
    distinct = "distinct" in fields and fields["distinct"].truth()

    def draw(rng: Random, scope: Scope) -> Value:
        count = as_whole(how_many(rng, scope))
        if not 0 < count <= limits.DRAWN_ITEMS:
            raise fields["count"].blame("bank.want-whole", least=1, most=limits.DRAWN_ITEMS)
        items: list[Value] = []
        for _ in range(20 * count + 20):
            scope.mind_the_time()
            item = one(rng, scope)
            if not distinct or item not in items:
                items.append(item)
            if len(items) == count:
                return to_value(items)
        raise Redraw(tree, QuizgenError("bank.too-few-distinct", count=count))

    return draw
