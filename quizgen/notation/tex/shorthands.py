"""Commands from packages and common preambles, as TeX that every LMS and Markdown viewer knows."""

import re

_SPELLED_OUT = {
    r"\bm": r"\boldsymbol",
    r"\pmb": r"\boldsymbol",
    r"\mathds": r"\mathbb",
    r"\mathbbm": r"\mathbb",
    r"\emph": r"\textit",
    r"\textnormal": r"\textrm",
    r"\coloneqq": ":=",
    r"\nonumber": " ",
    r"\notag": " ",
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\argmax": r"\operatorname*{arg\,max}",
    **{rf"\{letter}": rf"\mathbb{{{letter}}}" for letter in "RNZE"},
    **{
        rf"\{name}": rf"\operatorname{{{name}}}"
        for name in ("Var", "Cov", "tr", "Tr", "diag", "rank", "sign", "sgn", "softmax", "tg", "ctg")
    },
    **{
        rf"\{side}{{{name}{star}}}": rf"\{side}{{{inner}}}"
        for name, inner in {
            "align": "aligned",
            "split": "aligned",
            "gather": "gathered",
            "equation": "gathered",
            "dcases": "cases",
        }.items()
        for side in ("begin", "end")
        for star in ("", "*")
    },
}
_COMMAND = re.compile(r"\\(?:begin|end)\{[a-z*]+\}|\\[A-Za-z]+|\\.")
_GROUPING = re.compile(
    r"\\textcolor\s*(?P<argument>\{\w*\})\s*\{|(?P<switch>\\color\s*\{\w*\})"
    r"|(?P<opens>\{|\\(?:left|begin)(?![A-Za-z]))|(?P<closes>\}|\\(?:right|end)(?![A-Za-z]))"
    r"|(?P<parts>&|\\\\)|\\?.",
    re.DOTALL,
)


def standard(tex: str) -> str:
    return _with_braced_colours(_COMMAND.sub(lambda found: _SPELLED_OUT.get(found[0], found[0]), tex))


def _with_braced_colours(tex: str) -> str:
    r"""As `{\color{red}{x}}`. MathJax 2 has no `\textcolor`, and its `\color` takes an argument."""
    pieces = []
    owed = [""]  # the braces to add at the end of each open group
    for found in _GROUPING.finditer(tex):
        piece = found[0]
        if found["argument"]:
            piece = rf"{{\color{found['argument']}{{"
            owed.append("}")
        elif found["switch"]:
            piece += "{"
            owed[-1] += "}"
        elif found["opens"]:
            owed.append("")
        elif found["closes"] and len(owed) > 1:
            piece = owed.pop() + piece
        elif found["parts"]:
            piece, owed[-1] = owed[-1] + piece, ""
        pieces.append(piece)
    return "".join(pieces) + owed[0]
