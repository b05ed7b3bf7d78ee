"""Symbols whose role depends on what stands before them."""

from quizgen.notation.tex.nodes import Node, Scripts, Sized, role_of
from quizgen.notation.tex.symbols import Atom

_BEFORE_AN_OPERAND = ("binary", "sign", "relation", "open", "comma", "function", "large")


class Before:
    """What a row holds so far. It decides whether a minus is a sign, and whether a bar opens or closes."""

    def __init__(self, *, starts: bool = True) -> None:
        self.starts = starts  # an operand comes next
        self.unclosed: dict[str, int] = {}  # how often each sign has opened, less how often it has closed

    def add(self, item: Node) -> None:
        if (role := role_of(item)) != "space":
            self.starts = role in _BEFORE_AN_OPERAND
        if role not in ("open", "close"):
            return
        base = item.base if isinstance(item, Scripts) else item
        atom = base.bracket if isinstance(base, Sized) else base
        if isinstance(atom, Atom):
            self.unclosed[atom.text] = self.unclosed.get(atom.text, 0) + (1 if role == "open" else -1)

    def placed(self, atom: Atom) -> Atom:
        if atom.role == "bar":
            is_open = self.unclosed.get(atom.text, 0) > 0
            return Atom("close" if is_open and not self.starts else "open", atom.text)
        return Atom("sign", atom.text) if atom.role == "binary" and self.starts else atom
