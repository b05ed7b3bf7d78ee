r"""Inline markup: `$math$`, `$$display$$`, `**strong**` and `` `code` ``. A backslash quotes \ $ * and `."""

import re
from typing import Literal, NamedTuple

Style = Literal["text", "math", "display", "strong", "code"]


class Span(NamedTuple):
    style: Style
    text: str


MARKUP = re.compile(
    r"\\(?P<text>[\\$*`])"
    r"|\$\$(?P<display>[^$]+)\$\$"
    r"|\$(?P<math>[^$]+)\$"
    r"|`(?P<code>[^`]+)`"
    r"|\*\*(?P<strong>(?:\\.|[^\\*$`])+)\*\*"
)
_STYLES: tuple[Style, ...] = ("text", "text", "display", "math", "code", "strong")
_SPECIAL = re.compile(r"[\\$*`]")
_QUOTED = re.compile(r"\\([\\$*`])")


def spans(markup: str) -> list[Span]:
    """Split markup into runs of one style. Styles do not nest."""
    found = []
    for index, text in enumerate(MARKUP.split(markup)):
        if text:
            style = _STYLES[index % len(_STYLES)]
            found.append(Span(style, _QUOTED.sub(r"\1", text) if style == "strong" else text))
    return found


def literal(text: str) -> str:
    """Markup that shows `text` as it is. Users' words enter a document only through this."""
    return _SPECIAL.sub(lambda sign: "\\" + sign[0], text)
