"""A formula in MathML Core, the part of MathML that every browser draws."""

from functools import lru_cache
from html import escape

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
from quizgen.notation.tex.symbols import INTEGRALS, Atom

_SIZES = {"": "", "t": ' displaystyle="false"', "d": ' displaystyle="true"'}
_ACCENTS = {
    "\u0302": "ˆ",
    "\u0303": "˜",
    "\u0304": "¯",
    "\u0307": "˙",
    "\u0308": "¨",
    "\u030c": "ˇ",
    "\u20d7": "→",
}
_FRAMES = {
    "overline": '<mrow style="border-top:.05em solid;padding-top:.12em">{}</mrow>',
    "underline": '<mrow style="border-bottom:.05em solid;padding-bottom:.12em">{}</mrow>',
    "boxed": '<mrow style="border:.05em solid;padding:.2em">{}</mrow>',
    "overbrace": '<mover accent="true">{}<mo stretchy="true">⏞</mo></mover>',
    "underbrace": '<munder accentunder="true">{}<mo stretchy="true">⏟</mo></munder>',
    "phantom": "<mphantom>{}</mphantom>",
}
_TEXTS = {
    "text": "",
    "code": ' class="code"',
    "bold": ' style="font-weight:bold"',
    "italic": ' style="font-style:italic"',
}
# Chromium aligns a cell only by the prefixed value.
_ALIGNMENTS = {
    "l": "text-align:left;text-align:-webkit-left;",
    "c": "",
    "r": "text-align:right;text-align:-webkit-right;",
}
_THIN = '<mspace width="0.167em"/>'


def as_mathml(node: Node) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Row(items):
            return as_mathml(items[0]) if len(items) == 1 else f"<mrow>{_spaced(items)}</mrow>"
        case Ratio(top, bottom, size):
            return f"<mfrac{_SIZES[size]}>{as_mathml(top)}{as_mathml(bottom)}</mfrac>"
        case Root(body, degree):
            if degree:
                return f"<mroot>{as_mathml(body)}{as_mathml(degree)}</mroot>"
            return f"<msqrt>{as_mathml(body)}</msqrt>"
        case Binomial(top, bottom):
            return _fenced("(", f'<mfrac linethickness="0">{as_mathml(top)}{as_mathml(bottom)}</mfrac>', ")")
        case Scripts(base, below, above, limits):
            are_limits = role_of(base) == "large" if limits is None else limits
            low, high = ("under", "over") if are_limits else ("sub", "sup")
            tag = "m" + (low if below else "") + (high if above else "")
            main = as_mathml(base)
            if limits:
                main = main.replace('movablelimits="true"', 'movablelimits="false"')
            return f"<{tag}>{main}{''.join(as_mathml(script) for script in (below, above) if script)}</{tag}>"
        case Framed(name, body):
            return _FRAMES[name].format(as_mathml(body))
        case Styled(body, _, colour) if colour:
            return f'<mstyle mathcolor="{colour}">{as_mathml(body)}</mstyle>'
        case Styled(body, size):
            return f"<mstyle{_SIZES[size]}>{as_mathml(body)}</mstyle>"
        case Grid():
            return _fenced(node.left, _table(node), node.right)
        case Accent(mark, body):
            # WebKit sets an accent far above its letter unless it may stretch it.
            return f'<mover accent="true">{as_mathml(body)}<mo stretchy="true">{_ACCENTS[mark]}</mo></mover>'
        case Fenced(left, body, right):
            return _fenced(left, as_mathml(body), right)
        case Sized(bracket, height):
            size = f'minsize="{height}em" maxsize="{height}em"'
            return f'<mo stretchy="true" symmetric="true" lspace="0" rspace="0" {size}>{bracket.text}</mo>'


def _fenced(left: str, body: str, right: str) -> str:
    opening, closing = (f'<mo stretchy="true">{side}</mo>' if side else "" for side in (left, right))
    return f"<mrow>{opening}{body}{closing}</mrow>"


def _table(grid: Grid) -> str:
    rows = []
    for y, row in enumerate(grid.rows):
        cells = []
        for x, cell in enumerate(row):
            style = _ALIGNMENTS[grid.align[x]]
            if grid.kind == "aligned":
                style += "padding:.25em 0;" + "padding-left:2em;" * (x > 0 and x % 2 == 0)
                # With something before it, a sign that opens the cell keeps its spaces.
                cell = Row((Row(()), *cell.items))
            else:
                style += "padding:.15em .35em;"
            is_ruled = {
                "left": x in grid.bars,
                "right": x + 1 in grid.bars,
                "top": y in grid.rules,
                "bottom": y + 1 in grid.rules,
            }
            style += "".join(f"border-{side}:.03em solid;" for side in is_ruled if is_ruled[side])
            cells.append(f'<mtd style="{style}">{as_mathml(cell)}</mtd>')
        rows.append(f"<mtr>{''.join(cells)}</mtr>")
    return f"<mtable{_SIZES['d' if grid.kind == 'aligned' else 't']}>{''.join(rows)}</mtable>"


@lru_cache(maxsize=4096)
def _atom(atom: Atom) -> str:
    role, text = atom.role, escape(atom.text, quote=False)
    match role:
        case "letter":
            return f"<mi>{text}</mi>"
        case "number":
            return f"<mn>{text}</mn>"
        case "function" if text in INTEGRALS:
            return f'<mo lspace="0" rspace="0">{text}</mo>'
        case "plain" | "sign" | "function":
            return f'<mi mathvariant="normal">{text}</mi>'
        case "text" | "code" | "bold" | "italic":
            # A browser drops ordinary spaces at either end.
            text = text.replace(" ", "\u00a0")
            return f"<mtext{_TEXTS[role]}>{text}</mtext>"
        case "large":
            return f'<mo movablelimits="true" lspace="0" rspace="0">{text}</mo>'
        case "open" | "close":
            return f'<mo stretchy="false" lspace="0" rspace="0">{text}</mo>'
        case "space":
            return f'<mspace width="{text}em"/>'
    return f"<mo>{text}</mo>"


def _spaced(items: tuple[Node, ...]) -> str:
    """With TeX's thin space between the name of a function and a factor next to it."""
    names, factors = ("function", "large"), ("function", "large", "letter", "number", "plain", "text")
    text, before = "", "open"
    for item in items:
        role = role_of(item)
        apart = (before in names and role in factors) or (role in names and before in (*factors, "close"))
        text += _THIN * apart + as_mathml(item)
        before = role
    return text
