"""Writing HTML. A plain string is always text; only an `Html` goes into a page as it is."""

from collections.abc import Iterable
from typing import TypeAlias

from quizgen.base.words import Lang
from quizgen.document.blocks import Block
from quizgen.document.render.html import blocks_html, inline_html, text_html

_WITHOUT_END = ("input", "link")


class Html(str):
    """Markup that is safe already."""


# What is false is left out, so that `condition and element` may be a child.
Child: TypeAlias = "str | bool | Iterable[Child] | None"


def tag(name: str, /, *children: Child, **attributes: object) -> Html:
    """`tag("a.button.wide", "Go", aria_label="On")`. An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    written = f' class="{text_html(" ".join(classes))}"' if classes else ""
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            written += f' {attribute.replace("_", "-")}="{"" if value is True else text_html(str(value))}"'
    end = "" if name in _WITHOUT_END else f"</{name}>"
    return Html(f"<{name}{written}>{joined(children)}{end}")


def joined(child: Child) -> Html:
    if isinstance(child, Html):
        return child
    if isinstance(child, str):
        return Html(text_html(child))
    if child is None or isinstance(child, bool):
        return Html()
    return Html("".join(map(joined, child)))


def inline(markup: str) -> Html:
    return Html(inline_html(markup))


def blocks(content: Iterable[Block], lang: Lang) -> Html:
    return Html(blocks_html(content, lang))
