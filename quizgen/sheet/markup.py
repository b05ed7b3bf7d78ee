r"""Markup: `$math$`, `$$display$$`, `**strong**`, `*emphasis*`, `` `code` `` and lists.

A backslash quotes \ $ * and `. Each item of a list, and the text after a list, starts with BREAK.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

Style = Literal["text", "math", "display", "strong", "em", "code"]


class Span(NamedTuple):
    style: Style
    text: str


class Stanza(NamedTuple):
    """A paragraph, or the items of a list."""

    kind: Literal["paragraph", "bullets", "numbers"]
    texts: tuple[str, ...]


# No bank holds this character and `literal` drops it, so only the bank's reader can start a list.
BREAK = "\u2029"
BULLET = "• "
# What no other markup acts inside
VERBATIM = re.compile(r"\\(?P<text>[\\$*`])|\$\$(?P<display>[^$]+)\$\$|\$(?P<math>[^$]+)\$|`(?P<code>[^`]+)`")
# A star inside a word or next to a space, as in 2*3*4, a * b or w*, is only a star.
_EM = r"\*(?<![\w*)\]]\*)(?=[\w«“\"(]|\*\*\w)((?:[^*]|\*\*[^*]+\*\*)+)(?<![\s(\[])\*(?![\w(])"
_EMPHASIS = re.compile(rf"\*\*((?:[^*]|(?<=\s)\*\w[^*]*\*)+)\*\*|{_EM}")
_VERBATIM_STYLES: dict[str, Style] = {"display": "display", "math": "math", "code": "code"}
_SPECIAL = re.compile(r"[\\$*`]")
_NUMBERED = re.compile(r"[0-9]+\. ")


def masked(markup: str) -> str:
    """With as many letters in the place of each formula, piece of code and quoted sign."""
    return VERBATIM.sub(lambda found: "x" * len(found[0]), markup)


def spans(markup: str) -> list[Span]:
    """Split markup into runs of one style. Where styles nest, the inner one holds. A list runs on."""
    markup = markup.replace(BREAK, " ")
    if "*" not in markup:
        return list(_verbatim(markup, "text"))
    return list(_emphasized(markup, masked(markup), "text"))


def _emphasized(markup: str, mask: str, style: Style) -> Iterator[Span]:
    end = 0
    for found in _EMPHASIS.finditer(mask):
        yield from _verbatim(markup[end : found.start()], style)
        inside = slice(*found.span(1 if found[1] else 2))
        yield from _emphasized(markup[inside], mask[inside], "strong" if found[1] else "em")
        end = found.end()
    yield from _verbatim(markup[end:], style)


def _verbatim(markup: str, style: Style) -> Iterator[Span]:
    text, end = "", 0
    for found in VERBATIM.finditer(markup):
        text += markup[end : found.start()]
        end, kind = found.end(), found.lastgroup or ""
        if kind == "text":
            text += found[kind]
            continue
        if text:
            yield Span(style, text)
        yield Span(_VERBATIM_STYLES[kind], found[kind])
        text = ""
    if text := text + markup[end:]:
        yield Span(style, text)


def stanzas(markup: str) -> list[Stanza]:
    """The paragraphs and lists of a text."""
    first, *lines = markup.split(BREAK)
    found = [Stanza("paragraph", (first.rstrip(),))] if first.strip() else []
    for is_item, group in groupby(lines, lambda line: line.startswith(BULLET) or bool(_NUMBERED.match(line))):
        texts = list(group)
        if is_item:
            kind: Literal["bullets", "numbers"] = "bullets" if texts[0].startswith(BULLET) else "numbers"
            found.append(Stanza(kind, tuple(text.partition(" ")[2] for text in texts)))
        else:
            found += [Stanza("paragraph", (text.strip(),)) for text in texts if text.strip()]
    return found


def literal(text: str) -> str:
    """Markup that shows `text` as it is. Users' words enter a document only through this."""
    return _SPECIAL.sub(lambda sign: f"\\{sign[0]}", text.replace(BREAK, " "))
