"""A formula as several `<math>` elements in a row, since a browser never breaks a line inside one.

Pieces are nested in spans, each of which stays on one line if it can. So a formula breaks at a wide space
before it does at a relation, then at an operator, and inside brackets last.
"""

from collections.abc import Sequence
from itertools import pairwise

from quizgen.notation.tex.mathml import as_mathml
from quizgen.notation.tex.nodes import Node, Row, role_of
from quizgen.notation.tex.symbols import Atom, Role

_GAP, _RELATION, _SUM, _PRODUCT, _FACTORS = range(5)
_BRACKET = 5  # is added for each bracket that is open
_WIDE = 0.5  # em


def as_wrapping(row: Row, *, display: bool) -> str:
    opening, costs = '<math displaystyle="true">' if display else "<math>", _costs(row.items)

    def nested(start: int, end: int) -> str:
        breaks = [index for index in range(start + 1, end) if index in costs]
        if not breaks:
            return f"{opening}{as_mathml(Row(row.items[start:end]))}</math>"
        least = min(map(costs.__getitem__, breaks))
        cuts = [start, *[index for index in breaks if costs[index] == least], end]
        return f"<span>{''.join(map(nested, cuts, cuts[1:]))}</span>"

    return nested(0, len(row.items))


def _costs(items: Sequence[Node]) -> dict[int, int]:
    """What a break costs before each item that may start a line."""
    costs, depth = {}, 0
    for index, (role, following) in enumerate(pairwise(map(role_of, items)), 1):
        depth += (role == "open") - (role == "close")
        cost = _cost(items[index - 1], role, following)
        if cost is not None:
            costs[index] = cost + _BRACKET * depth
    return costs


def _cost(item: Node, role: Role, following: Role) -> int | None:
    """As in TeX, a line ends with its sign."""
    if following in ("space", "relation", "close", "comma"):
        return None
    match role:
        case "space":
            return _GAP if isinstance(item, Atom) and float(item.text) >= _WIDE else _FACTORS
        case "relation":
            return _GAP if isinstance(item, Atom) and item.text in "⇒⟹⇔⟺" else _RELATION
        case "comma":
            return _SUM
        case "binary":
            return _SUM if isinstance(item, Atom) and item.text in "+−" else _PRODUCT
        case "close" if following == "open":
            return _FACTORS
    return None
