"""A formula's TeX as a tree."""

import re
from collections.abc import Collection
from functools import lru_cache
from unicodedata import normalize

from quizgen.base import limits
from quizgen.base.errors import QuizgenError, nearest
from quizgen.notation.tex.environments import ENVIRONMENTS, array, filled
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
)
from quizgen.notation.tex.signs import Before
from quizgen.notation.tex.symbols import (
    ACCENTS,
    ALPHABETS,
    ATOMS,
    COLOURS,
    FRAMES,
    SIZES,
    STYLES,
    SWITCHES,
    TEXTS,
    Atom,
    lettered,
)
from quizgen.notation.tex.tokens import Tokens, is_number

_FRACTIONS = {r"\frac": "", r"\tfrac": "t", r"\dfrac": "d", r"\cfrac": "d"}
_BINOMIALS = (r"\binom", r"\tbinom", r"\dbinom")
_STACKS = (r"\overset", r"\stackrel", r"\underset")
_ARROWS = {r"\xrightarrow": r"\longrightarrow", r"\xleftarrow": r"\longleftarrow"}
_CLASSES = (r"\mathop", r"\mathrel", r"\mathbin")
_WITH_ARGUMENTS = frozenset().union(
    _FRACTIONS, _BINOMIALS, _STACKS, _ARROWS, _CLASSES, SIZES, ACCENTS, FRAMES, TEXTS, ALPHABETS,
    (r"\sqrt", r"\left", r"\middle", r"\begin", r"\substack", r"\not", r"\pmod", r"\hspace"),
)  # fmt: skip
_CELL_ENDS = ("&", "\\\\")


@lru_cache(maxsize=4096)
def parse(tex: str) -> Row:
    return _Parser(tex).group("")


class _Parser(Tokens):
    depth = 0
    alphabet = ""

    def group(self, end: str) -> Row:
        row = self.row((end,))
        self.take()
        return row

    def row(self, ends: Collection[str], *, starts: bool = True) -> Row:
        """Up to one of `ends`, which is left in place."""
        self.depth += 1
        if self.depth > limits.NESTING:
            raise QuizgenError("math.deep", limit=limits.NESTING)
        items: list[Node] = []
        before, alphabet = Before(starts=starts), self.alphabet
        while (token := self.peek()) not in ends:
            if token in ("", "}", r"\right", r"\end"):
                *_, end = ends
                raise QuizgenError("math.unclosed" if end else "math.unopened", end=end or token)
            if token in SWITCHES:
                self.alphabet = SWITCHES[self.take()]
            elif token in STYLES:
                self.take()
                items.append(Styled(self.row(ends), STYLES[token]))
            elif token == r"\color":
                colour = self.colour(self.take())
                items.append(Styled(self.row(ends, starts=starts and not items), "", colour))
            elif token in (r"\over", r"\choose"):
                self.take()
                top, bottom = Row(tuple(items)), self.row(ends)
                items = [Ratio(top, bottom, "") if token == r"\over" else Binomial(top, bottom)]
            else:
                items.append(self.scripts(Row(()) if token in "^_'" else self.item(self.take(), before)))
                before.add(items[-1])
        self.depth -= 1
        self.alphabet = alphabet
        return Row(tuple(items))

    def scripts(self, base: Node) -> Node:
        if self.peek() not in ("^", "_", "'", r"\limits", r"\nolimits"):
            return base
        are_limits = True if isinstance(base, Framed) and base.name.endswith("brace") else None
        if self.peek() in (r"\limits", r"\nolimits"):
            are_limits = self.take() == r"\limits"
        found: dict[str, Node] = {}
        while (token := self.peek()) in ("^", "_", "'"):
            side = token.replace("'", "^")
            if side in found:
                raise QuizgenError("math.double-script", script=side)
            found[side] = self.primes() if token == "'" else self.argument(self.take())
        return Scripts(base, found.get("_"), found.get("^"), are_limits) if found else base

    def primes(self) -> Node:
        marks: list[Node] = []
        while self.skip("'"):
            marks.append(ATOMS[r"\prime"])
        if self.skip("^"):
            marks.append(self.argument("^"))
        return Row(tuple(marks))

    def argument(self, command: str) -> Row:
        token = self.take()
        if token == "{":
            return self.group("}")
        if token in ("", "}", "^", "_", "'"):
            raise QuizgenError("math.no-argument", command=command)
        is_long = is_number(token) and len(token) > 1
        # TeX takes one character or command, with one exception: a script may be `\text{...}` or the like.
        is_whole = command in "^_" and (token in TEXTS or token in ALPHABETS or token in _FRACTIONS)
        if is_long or (token in _WITH_ARGUMENTS and not is_whole):
            raise QuizgenError("math.braces", command=command, argument=token)
        return Row((self.item(token, Before()),))

    def pair(self, command: str) -> tuple[Row, Row]:
        r"""Two arguments, which may be two digits, as in `\frac12`."""
        if re.fullmatch("[0-9]{2}", self.peek()):
            self.tokens += reversed(self.take())
        return self.argument(command), self.argument(command)

    def item(self, token: str, before: Before) -> Node:
        if token in ATOMS:
            return self.styled(before.placed(ATOMS[token]))
        if is_number(token):
            return self.styled(Atom("number", token.replace("{,}", ",")))
        if token.isalpha():
            return self.styled(Atom("letter", token)) if token.isascii() else Atom("text", token)
        if token == "{":
            return self.group("}")
        if token in SIZES:
            return Sized(before.placed(self.bracket(token)), SIZES[token])
        if token in _CELL_ENDS:
            raise QuizgenError("math.outside-environment", command=token)
        if token[0] == "\\":
            return self.command(token)
        raise QuizgenError("math.percent" if token == "%" else "math.character", character=repr(token))

    def command(self, token: str) -> Node:
        if token in _FRACTIONS:
            return Ratio(*self.pair(token), _FRACTIONS[token])
        if token in _BINOMIALS:
            return Binomial(*self.pair(token))
        if token in ACCENTS:
            return Accent(ACCENTS[token], self.argument(token))
        if token in FRAMES:
            return Framed(token[1:], self.argument(token))
        if token in TEXTS:
            is_large = token == r"\operatorname" and self.skip("*")
            return Atom("large" if is_large else TEXTS[token], self.text(token))
        if token in ALPHABETS:
            outer, self.alphabet = self.alphabet, token
            body, self.alphabet = self.argument(token), outer
            return body
        if token in _STACKS:
            label, base = self.argument(token), _unwrapped(self.argument(token))
            return (
                Scripts(base, label, None, True)
                if token == r"\underset"
                else Scripts(base, None, label, True)
            )
        if token in _ARROWS:
            below = self.group("]") if self.skip("[") else None
            return Scripts(ATOMS[_ARROWS[token]], below, self.argument(token), True)
        if token in _CLASSES:
            return _unwrapped(self.argument(token))
        return self.lone_command(token)

    def lone_command(self, token: str) -> Node:
        """One that has a syntax of its own."""
        match token:
            case r"\sqrt":
                degree = self.group("]") if self.skip("[") else None
                return Root(self.argument(token), degree)
            case r"\left":
                return Fenced(self.bracket(token).text, self.group(r"\right"), self.bracket(r"\right").text)
            case r"\middle":
                return Atom("relation", self.bracket(token).text.replace("|", "∣").replace("‖", "∥"))
            case r"\begin":
                return self.environment()
            case r"\substack" if self.skip("{"):
                return self.grid(Grid("stack", (), "c"), "}")
            case r"\not" if self.peek() in ATOMS:
                return Atom("relation", normalize("NFC", ATOMS[self.take()].text + "\u0338"))
            case r"\bmod" | r"\mod":
                return Atom("function", "mod")
            case r"\pmod":
                modulus = Row((Atom("function", "mod"), *self.argument(token).items))
                return Row((ATOMS["~"], Fenced("(", modulus, ")")))
            case r"\hspace":
                self.text(token)
                return ATOMS[r"\quad"]
        if token in _WITH_ARGUMENTS:
            raise QuizgenError("math.no-argument", command=token)
        raise QuizgenError("math.command", command=token, near=nearest(token, [*ATOMS, *_WITH_ARGUMENTS]))

    def environment(self) -> Grid:
        name = self.text(r"\begin")
        if name not in ENVIRONMENTS:
            raise QuizgenError("math.environment", name=name, known=", ".join(ENVIRONMENTS))
        grid = self.grid(array(self.text(name)) if name == "array" else ENVIRONMENTS[name], r"\end")
        if self.text(r"\end") != name:
            raise QuizgenError("math.unclosed", end=rf"\end{{{name}}}")
        return grid

    def grid(self, shape: Grid, end: str) -> Grid:
        rows: list[list[Row]] = [[]]
        rules = set()
        while True:
            while self.skip(r"\hline"):
                rules.add(len(rows) - 1)
            goes_on = shape.kind == "aligned" and len(rows[-1]) % 2 == 1
            rows[-1].append(self.row((*_CELL_ENDS, end), starts=not goes_on))
            token = self.take()
            if token == end:
                return filled(shape, rows, rules)
            if token != "&":
                rows.append([])

    def styled(self, atom: Atom) -> Atom:
        alphabet = ALPHABETS.get(self.alphabet)
        if not alphabet or atom.role not in ("letter", "number", "plain"):
            return atom
        if alphabet == "UPRIGHT":
            return Atom("plain", atom.text) if atom.role == "letter" else atom
        # TeX has no small script letters.
        if alphabet == "SCRIPT" and atom.text.isalnum() and not atom.text.isupper():
            raise QuizgenError("math.alphabet", command=self.alphabet, text=atom.text)
        return Atom("plain", "".join(lettered(character, alphabet) for character in atom.text))

    def colour(self, command: str) -> str:
        name = self.text(command)
        if name not in COLOURS:
            raise QuizgenError("math.colour", name=name, known=", ".join(COLOURS))
        return COLOURS[name]

    def bracket(self, command: str) -> Atom:
        token = self.take()
        token = {"<": r"\langle", ">": r"\rangle"}.get(token, token)
        if token == "." and command in (r"\left", r"\right"):
            return Atom("plain", "")
        if token not in ATOMS or (ATOMS[token].role not in ("open", "close", "bar") and token != "/"):
            raise QuizgenError("math.no-bracket", command=command)
        return ATOMS[token]


def _unwrapped(row: Row) -> Node:
    """A lone symbol keeps its spacing."""
    return row.items[0] if len(row.items) == 1 else row
