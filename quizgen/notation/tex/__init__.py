"""Displayed math: the LaTeX of formulas, printed as Typst, MathML and Unicode.

An LMS gets the TeX as it is, so whatever is accepted here means the same in TeX.
"""

from functools import lru_cache

from quizgen.notation.tex.lines import as_lines
from quizgen.notation.tex.mathml import as_mathml
from quizgen.notation.tex.shorthands import standard
from quizgen.notation.tex.syntax import parse
from quizgen.notation.tex.typst import as_typst
from quizgen.notation.tex.unicode import as_unicode
from quizgen.notation.tex.wrapping import as_wrapping
from quizgen.sheet.markup import spans

__all__ = ["check", "plain", "standard", "to_lines", "to_mathml", "to_typst", "to_unicode", "to_wrapping"]


def check(tex: str) -> None:
    """Raise a QuizgenError if the formula is outside the subset."""
    parse(tex)


def to_typst(tex: str) -> str:
    """What goes between the dollar signs of a Typst equation."""
    return as_typst(parse(tex))


def to_mathml(tex: str) -> str:
    """A whole `<math>` element."""
    return f"<math>{as_mathml(parse(tex))}</math>"


def to_wrapping(tex: str, *, display: bool = False) -> str:
    """HTML of `<math>` elements in nested spans, between which a line may break."""
    return as_wrapping(parse(tex), display=display)


def to_unicode(tex: str) -> str:
    """One line of plain text."""
    return as_unicode(parse(tex))


def to_lines(tex: str) -> list[str]:
    """Plain text, in which a matrix or the like takes a line for each of its rows."""
    return as_lines(parse(tex))


@lru_cache(maxsize=4096)
def plain(markup: str) -> str:
    """Markup as plain text, with its math in Unicode."""
    return "".join(
        to_unicode(text) if style in ("math", "display") else text for style, text in spans(markup)
    )
