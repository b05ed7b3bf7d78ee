"""Plain Unicode at a given width, for files and terminals. Nothing in it can act on a terminal."""

import textwrap
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import zip_longest
from operator import attrgetter

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Options, Room, Section
from quizgen.document.render.plain import columns, folded, is_prose, longest_word, width_of
from quizgen.document.render.sketch import sketch
from quizgen.notation.tex import plain, to_lines, to_unicode
from quizgen.sheet.content import Code, Image, Paragraph, Plot, Table
from quizgen.sheet.markup import VERBATIM, Stanza, literal, spans, stanzas

WIDTH = 80
_GAP = 2
_GLUE = "\u00a0"  # a space at which no line breaks


def inline(markup: str) -> str:
    """Markup as one unwrapped text."""
    return inert(plain(markup))


def blocks_text(
    blocks: Iterable[Block],
    lang: Lang,
    width: int = WIDTH,
    *,
    fields: bool = False,
    address: Callable[[Image], str] = attrgetter("name"),
) -> str:
    """With no line feed at the end. `fields` draws a blank for each answer; `address` finds a picture."""
    return "\n".join(map(str.rstrip, _Writer(lang, fields, address).blocks(blocks, width)))


def document_text(document: Document, width: int = WIDTH) -> str:
    lang = document.lang
    head = [document.title, "═" * min(width_of(document.title), width)]
    if document.sheet:
        head.append(f"{say('document.sheet', lang)}: {document.sheet}")
    if document.student or document.to_fill_in:
        head.append(f"{say('document.name', lang)}: {document.owner or '_' * 30}")
    body = blocks_text(document.blocks, lang, width, fields=document.to_fill_in)
    return inert("\n".join(head)) + f"\n\n{body}\n"


def _wrapped(markup: str, width: int) -> list[str]:
    """A short formula stays on one line."""
    text = ""
    for style, span in spans(markup):
        if style in ("math", "display"):
            span = to_unicode(span)
            span = span.replace(" ", _GLUE) if len(span) < width // 2 else span
        text += span
    lines = textwrap.wrap(inert(text), max(width, 1), break_on_hyphens=False, expand_tabs=False)
    return [line.replace(_GLUE, " ") for line in lines]


@lru_cache(maxsize=4096)
def _paragraph(markup: str, width: int) -> tuple[str, ...]:
    return tuple(line for stanza in stanzas(markup) for line in _stanza(stanza, width))


def _stanza(stanza: Stanza, width: int) -> list[str]:
    if stanza.kind == "paragraph":
        return _prose(stanza.texts[0], width)
    lines = []
    for number, text in enumerate(stanza.texts, 1):
        label = "• " if stanza.kind == "bullets" else f"{number}) "
        lines += _hanging(label, _prose(text, width - len(label)))
    return lines


def _prose(markup: str, width: int) -> list[str]:
    """A displayed formula that has rows stands apart, with a line for each row, if it fits."""
    lines, start = [], 0
    for found in VERBATIM.finditer(markup):
        rows = to_lines(found["display"]) if found["display"] else []
        if len(rows) > 1 and max(map(width_of, rows)) <= width - 4:
            lines += _wrapped(markup[start : found.start()].strip(), width)
            lines += ["    " + inert(row) for row in rows]
            start = found.end()
    if lines:
        return lines + _wrapped(markup[start:].strip(), width)
    if markup.startswith("$$") and len(spans(markup)) == 1:
        return ["    " + line for line in _wrapped(markup, width - 4)]
    return _wrapped(markup, width)


def _hanging(label: str, lines: list[str]) -> list[str]:
    first, *rest = lines or [""]
    return [label + first, *(" " * width_of(label) + line for line in rest)]


def listing(code: Code) -> list[str]:
    lines = inert(code.text).expandtabs(4).splitlines()
    digits = len(str(len(lines)))
    return [f"{number:>{digits}}  {line}" for number, line in enumerate(lines, 1)] if code.numbered else lines


def drawing(plot: Plot, width: int, lang: Lang) -> list[str]:
    lines, legend = sketch(plot, width, lang)
    rows: list[str] = []
    for entry in legend:
        if rows and width_of(longer := f"{rows[-1]}   {entry}") <= width:
            rows[-1] = longer
        else:
            rows.append(entry)
    return [inert(line) for line in [*lines, *rows]]


def _table(table: Table, width: int) -> list[str]:
    cells = columns(table)
    sizes = [max(width_of(inline(cell)) for cell in column) or 1 for column in cells]
    words = [longest_word(column) for column in cells]
    room = width - _GAP * (len(sizes) - 1) - 2 * table.across
    while sum(sizes) > room:
        # The column with most to spare gives way. Words, and so numbers, are never cut.
        spare, index = max((size - word, i) for i, (size, word) in enumerate(zip(sizes, words, strict=True)))
        if spare <= 0:
            break
        sizes[index] -= 1
    is_left = [is_prose(column) or (table.across and not index) for index, column in enumerate(cells)]
    lines = []
    for number, row in enumerate(zip(*cells, strict=True)):
        for texts in zip_longest(*map(_cell, row, sizes), fillvalue=""):
            padded = list(map(_padded, texts, sizes, is_left))
            padded[0] += " │" * table.across
            lines.append((" " * _GAP).join(padded))
        if number == 0 and not table.across:
            lines.append((" " * _GAP).join("─" * size for size in sizes))
    return lines


def _cell(markup: str, size: int) -> list[str]:
    text = " ".join(inline(markup).split())
    return [text] if width_of(text) <= size else textwrap.wrap(text, size, break_long_words=False)


def _padded(text: str, size: int, is_left: bool) -> str:
    padding = " " * (size - width_of(text))
    return text + padding if is_left else padding + text


class _Writer:
    def __init__(self, lang: Lang, fields: bool, address: Callable[[Image], str]) -> None:
        self.lang = lang
        self.fields = fields
        self.address = address

    def blocks(self, blocks: Iterable[Block], width: int, *, tight: bool = False) -> list[str]:
        lines: list[str] = []
        for block in blocks:
            new = self.block(block, width)
            if lines and new and not tight and type(block) is not Options:
                lines.append("")
            lines += new
        return lines

    def block(self, block: Block, width: int) -> list[str]:
        match block:
            case Section(blocks):
                return self.blocks(blocks, width)
            case Paragraph(text) | Note(text):
                return list(_paragraph(text, width))
            case Heading(text, aside, minor):
                lines = list(_paragraph(f"{text} ({aside})" if aside else text, width))
                return lines if minor else [*lines, "─" * max(map(width_of, lines), default=0)]
            case Options(items):
                return _stanza(Stanza("numbers", items), width)
            case Item(label, blocks, field):
                lead = f"{inert(label):<3} "
                lines = self.blocks(blocks, width - len(lead), tight=True)
                blank = f"{say('document.answer', self.lang)} {'_' * 20}"
                return _hanging(lead, [*lines, blank] if field and self.fields else lines)
            case Table():
                tables = [_table(table, width) for table in folded(block, width, _GAP)]
                return [line for table in tables for line in ["", *table]][1:]
            case Plot():
                return drawing(block, width, self.lang)
            case Image():
                title = f"{say('pictures.picture', self.lang)}: {block.alt}"
                return [*_wrapped(literal(title.rstrip()), width), "    " + self.address(block)]
            case Code():
                return ["    " + line for line in listing(block)]
            case Room():
                return []
