"""A formula as one line of plain text."""

import re
import unicodedata

from quizgen.notation.tex.nodes import (
    Accent,
    Binomial,
    Fenced,
    Framed,
    Grid,
    Node,
    Ratio,
    Root,
    Row,
    Scripts,
    Sized,
    Styled,
    role_of,
)
from quizgen.notation.tex.symbols import Atom

_RAISED = dict(zip("0123456789+−=()abcdeijklmnptxT⊤′∗⋆∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉⁱʲᵏˡᵐⁿᵖᵗˣᵀᵀ′**°", strict=True))
_LOWERED = dict(zip("0123456789+−=()aeijklmnptx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₗₘₙₚₜₓ", strict=True))
# Characters that more terminal fonts have
_COMMON = str.maketrans("⋅∗∼∣ϵϕ⟹⟸⟺⟶⟵⩽⩾", "·*~|εφ⇒⇐⇔→←≤≥")
_TYPEFACES = re.compile("BOLD|SANS-SERIF|MONOSPACE")
_BREAKS = ("relation", "comma", "binary", "sign")
_WORD = re.compile(r"[^\W\d]+|\d+(?:[.,]\d+)?|.")


def as_unicode(node: Node) -> str:
    return re.sub(" +", " ", _text(node)).strip().translate(_COMMON)


def _text(node: Node) -> str:
    if isinstance(node, Atom):
        return _atom(node)
    match node:
        case Row(items):
            return _row(items)
        case Ratio(top, bottom, _):
            above = _text(top) if _is_product(top) else f"({_text(top)})"
            return f"{above}/{_operand(bottom)}"
        case Root(body, degree):
            return f"{_script(degree, _RAISED, '')}√{_operand(body)}"
        case Binomial(top, bottom):
            return f"C({_text(top)}, {_text(bottom)})"
        case Framed("overline", body):
            return _text(Accent("\u0304", body))
        case Framed("phantom", _):
            return ""
        case Framed("overbrace" | "underbrace", body):
            return _operand(body)
        case Framed(_, body) | Styled(body, _):
            return _text(body)
        case Grid():
            return _grid(node)
        case Scripts(base, below, above, True) if isinstance(base, Framed) or role_of(base) == "relation":
            # A label, which must not pass for a power
            return _text(base) + "".join(f"[{_text(label)}]" for label in (below, above) if label)
        case Scripts(base, below, above):
            text = _operand(base) if isinstance(base, Ratio | Root) else _text(base)
            return text + _script(below, _LOWERED, "_") + _script(above, _RAISED, "^")
        case Accent(mark, body):
            return unicodedata.normalize("NFC", _operand(body) + mark)
        case Fenced(left, body, right):
            return left + _text(body) + right
        case Sized(bracket, _):
            return bracket.text


def _atom(atom: Atom) -> str:
    if atom.role == "space":
        return " " if float(atom.text) > 0 else ""
    if atom.role == "plain" and _TYPEFACES.search(unicodedata.name(atom.text[0], "")):
        return unicodedata.normalize("NFKC", atom.text)
    return atom.text


def _grid(grid: Grid) -> str:
    """A matrix is written as a student types one."""
    rows = [[_text(cell) for cell in row] for row in grid.rows]
    if grid.kind == "aligned":
        lines = [Row(tuple(item for cell in row for item in cell.items)) for row in grid.rows]
        starts = [
            " " if not row[0].items or role_of(row[0].items[0]) == "relation" else "; " for row in grid.rows
        ]
        return "".join(start + _text(line) for start, line in zip(starts, lines, strict=True)).lstrip("; ")
    if grid.kind in ("cases", "stack"):
        text = "; ".join(", ".join(cell.rstrip(",;.") for cell in row if cell) for row in rows)
        return f"{{{text}}}" if grid.left else text
    comma = "; " if any("," in cell for row in rows for cell in row) else ", "
    text = comma.join(f"[{comma.join(row)}]" for row in rows)
    return f"{grid.left}{text}{grid.right}" if grid.left in ("|", "‖") else f"[{text}]"


def _flat(node: Node) -> list[Node]:
    if isinstance(node, Styled) or (isinstance(node, Framed) and node.name in ("boxed", "underline")):
        return _flat(node.body)
    return [leaf for item in node.items for leaf in _flat(item)] if isinstance(node, Row) else [node]


def _outside_brackets(node: Node) -> list[Node]:
    """The items of a row, with each pair of brackets standing for all that it holds."""
    items, depth = [], 0
    for item in _flat(node):
        role = role_of(item)
        if depth <= 0:
            items.append(item)
        depth += (role == "open") - (role == "close")
    return items


def _is_product(node: Node) -> bool:
    return not any(
        isinstance(item, Ratio) or role_of(item) in ("binary", "relation", "comma", "large", "function")
        for item in _outside_brackets(node)
        if not (isinstance(item, Atom) and item.text in "⋅×")
    )


def _operand(node: Node) -> str:
    """In brackets, unless it reads as one thing."""
    items, text = _outside_brackets(node), _text(node)
    is_single = len(items) == 1 and not isinstance(items[0], Ratio) and role_of(items[0]) != "text"
    is_word = text.isalpha() and all(role_of(item) != "letter" for item in items)
    return text if is_single or is_word else f"({text})"


def _script(node: Node | None, forms: dict[str, str], sign: str) -> str:
    if node is None:
        return ""
    text = _text(node)
    tight = text.replace(" ", "")
    if all(character in forms for character in tight):
        return "".join(forms[character] for character in tight)
    return (
        sign + text if _WORD.fullmatch(text) and (sign == "_" or len(_flat(node)) == 1) else f"{sign}({text})"
    )


def _row(items: tuple[Node, ...]) -> str:
    text = ""
    roles = ["relation", *map(role_of, items), "relation"]
    for item, before, role, after in zip(items, roles, roles[1:], roles[2:], strict=False):
        piece = _text(item)
        # `(1/2)x` and `2(1/2)` need the brackets that `a + 1/2` does not.
        goes_on = after not in _BREAKS and after != "close"
        is_factor = goes_on or (before not in _BREAKS and before != "open")
        if isinstance(item, Ratio) and (is_factor or text.endswith(("/", "÷ "))):
            piece = f"({piece})"
        if role in ("binary", "relation") and piece != "⋅":
            piece = f" {piece} "
        elif role in ("function", "large"):
            is_call = after == "open" and isinstance(item, Atom)
            piece = " " * (before not in ("open", "sign", "binary")) + piece + " " * (not is_call)
        elif role == "comma" or (goes_on and _runs_on(item, piece)):
            piece += " "
        text += piece
    return text.strip()


def _runs_on(item: Node, text: str) -> bool:
    """Whether the next factor would seem to be under this root or in this script."""
    return isinstance(item, Root) or (isinstance(item, Scripts) and ("_" in text or "^" in text))
