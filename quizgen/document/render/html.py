"""HTML: fragments for other pages to hold, and a whole page that needs no network."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Options, Room, Section
from quizgen.document.render.html_controls import reply_html
from quizgen.document.render.html_form import checks_html, form_html
from quizgen.document.render.pictures import data_address, screen_width
from quizgen.document.render.plain import PAGE_WIDTH, columns, folded, is_prose
from quizgen.document.render.svg import screen_svg
from quizgen.document.render.text import listing
from quizgen.notation.tex import to_mathml, to_wrapping
from quizgen.sheet.content import Code, Image, Paragraph, Plot, Table
from quizgen.sheet.markup import Stanza, spans, stanzas

# From a formula's TeX, and whether it is displayed
MathPrinter = Callable[[str, bool], str]
PlotPrinter = Callable[[Plot, Lang], str]
Address = Callable[[Image], str]

_ASSETS = Path(__file__).with_name("assets")
_SHORT_TEX = 16  # characters of a formula that fits any line, and so stays in one piece
_PUNCTUATION = re.compile(r"[.,;:!?)»”]+")
_GAP = 3  # between a table's columns, in characters
_HANG = 2  # how much further a wrapped line of code is indented, in characters


@lru_cache(maxsize=4096)  # the words between two formulas are the same in every variant
def text_html(text: str) -> str:
    """Plain text, safe in an element or a quoted attribute."""
    return escape(inert(text))


@lru_cache(maxsize=4096)  # the texts of two variants differ, but most of their formulas do not
def mathml(tex: str, display: bool) -> str:
    if display:
        return f'<span class="formula">{to_wrapping(tex, display=True)}</span>'
    return to_mathml(tex) if len(tex) <= _SHORT_TEX else f'<span class="pieces">{to_wrapping(tex)}</span>'


def mathjax(tex: str, display: bool) -> str:
    """The TeX as it is, for an LMS to typeset."""
    return rf"\[{escape(tex)}\]" if display else rf"\({escape(tex)}\)"


@lru_cache(maxsize=4096)
def inline_html(markup: str, math: MathPrinter = mathml) -> str:
    pieces: list[str] = []
    for style, text in spans(markup):
        if style in ("math", "display"):
            pieces.append(math(text, style == "display"))
            continue
        if style == "text" and pieces and (stop := _PUNCTUATION.match(text)) and "</math>" in pieces[-1]:
            pieces[-1], text = _followed_by(pieces[-1], stop[0]), text[stop.end() :]
        pieces.append(text_html(text) if style == "text" else f"<{style}>{text_html(text)}</{style}>")
    return "".join(pieces)


def _followed_by(formula: str, punctuation: str) -> str:
    """A line may break after any `<math>`, so the last one is tied to the sign that follows it."""
    start, end = formula.rindex("<math"), formula.rindex("</math>") + len("</math>")
    tied = f'<span style="white-space:nowrap">{formula[start:end]}{punctuation}</span>'
    return formula[:start] + tied + formula[end:]


@lru_cache(maxsize=4096)
def _paragraphs(markup: str, math: MathPrinter) -> str:
    return "".join(_stanza(stanza, math) for stanza in stanzas(markup))


def _stanza(stanza: Stanza, math: MathPrinter) -> str:
    texts = [inline_html(text, math) for text in stanza.texts]
    if stanza.kind == "paragraph":
        return f"<p>{texts[0]}</p>"
    tag = "ul" if stanza.kind == "bullets" else "ol"
    return f"<{tag}>{''.join(f'<li>{text}</li>' for text in texts)}</{tag}>"


def blocks_html(
    blocks: Iterable[Block],
    lang: Lang,
    *,
    math: MathPrinter = mathml,
    plot: PlotPrinter = screen_svg,
    address: Address = data_address,
    fields: bool = False,
) -> str:
    """A fragment that reads well without a style sheet. With `fields`, each `Reply` has its controls."""
    return _Writer(lang, math, plot, fields=fields, address=address).blocks(blocks)


def document_html(document: Document, *, with_font: bool = True) -> bytes:
    """Without the math font, which is some 100 kB, the browser sets formulas in one of its own."""
    lang, code, student = document.lang, text_html(document.sheet), text_html(document.student)
    body = _Writer(lang, mathml, screen_svg, document.to_fill_in).blocks(document.blocks)
    title = text_html(document.title)
    head = f"<h1>{title}</h1>" + (f"<p>{say('document.sheet', lang)} <b>{code}</b></p>" if code else "")
    style = asset("page.css")
    if document.to_fill_in:
        style += asset("controls.css")
        form = form_html(body, code, student, text_html(document.student_id), lang)
        body = (
            f"{form}{checks_html(document.forms)}<script>{asset('controls.js')}{asset('answers.js')}</script>"
        )
    elif student:
        body = f'<p class="name">{text_html(document.owner)}</p>{body}'
    page = (
        f'<!doctype html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title} {code}</title><style>{style}</style></head>\n"
        f"<body><header>{head}</header>\n{body}\n"
    )
    # The font is most of the file. Apart from the text it stays ASCII, which needs no encoding.
    font = math_style(with_font=with_font) if "<math" in body else ""
    end = f"{font}<script>{asset('fit.js')}</script></body></html>\n"
    return page.encode() + end.encode()


@cache
def math_style(*, with_font: bool = True) -> str:
    """A `<style>` for formulas. With no math font, browsers draw flat subscripts and short brackets."""
    if not with_font:
        return f"<style>{re.sub('@font-face.*', '', asset('math.css'))}</style>"
    font = b64encode((_ASSETS / "math.woff2").read_bytes()).decode()
    return f"<style>{asset('math.css').replace('math.woff2', f'data:font/woff2;base64,{font}')}</style>"


@cache
def asset(name: str) -> str:
    return (_ASSETS / name).read_text("utf-8")


def _code_lines(code: Code) -> Iterator[str]:
    """Spaces that only line arguments up under a bracket are in an `<i>`, which a phone leaves out."""
    lines = listing(code)
    gutter = len(str(len(lines))) if code.numbered else 0
    hang = 0
    for before, line in pairwise(["", *lines]):
        indent = len(line) - len(line[gutter:].lstrip())
        if not before.endswith(",") or indent < hang:
            hang = indent + _HANG
        kept = min(indent, hang)
        spare = f"<i>{line[kept:indent]}</i>" if kept < indent else ""
        text = escape(line[indent:]).replace("(", "(<wbr>")
        yield f'<span style="--hang:{hang}ch">{line[:kept]}{spare}{text}\n</span>'


class _Writer(NamedTuple):
    lang: Lang
    math: MathPrinter
    plot: PlotPrinter
    fields: bool
    address: Address = data_address

    def inline(self, markup: str) -> str:
        return inline_html(markup, self.math)

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n".join(filter(None, map(self.block, blocks)))

    def block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return _paragraphs(block.text, self.math)
            case Item():
                return _item(block, self)
            case Note(text):
                return f'<p class="note">{self.inline(text)}</p>'
            case Heading(text, aside, minor):
                tag, small = "h3" if minor else "h2", f" <small>{self.inline(aside)}</small>" if aside else ""
                return f"<{tag}><span>{self.inline(text)}</span>{small}</{tag}>"
            case Options(items):
                return _stanza(Stanza("numbers", items), self.math)
            case Section(blocks):
                return f"<section>{self.blocks(blocks)}</section>"
            case Table():
                return "".join(map(self.table, folded(block, PAGE_WIDTH, _GAP)))
            case Plot():
                return f"<figure>{self.plot(block, self.lang)}</figure>"
            case Image():
                alt = text_html(block.alt or say("pictures.picture", self.lang))
                size = f'width="{screen_width(block)}" style="max-width:100%"'
                return f'<figure><img src="{self.address(block)}" alt="{alt}" {size}></figure>'
            case Code():
                return f"<pre><code>{''.join(_code_lines(block))}</code></pre>"
            case Room():
                return ""

    def table(self, table: Table) -> str:
        cells = columns(table)
        opening = ['<td class="prose">' if is_prose(column) else "<td>" for column in cells]
        rows = []
        for number, row in enumerate(zip(*cells, strict=True)):
            texts = [
                f"<th>{self.inline(cell)}</th>"
                if (index if table.across else number) == 0
                else f"{opening[index]}{self.inline(cell)}</td>"
                for index, cell in enumerate(row)
            ]
            rows.append(f"<tr>{''.join(texts)}</tr>")
        across = f' class="across" style="--cells:{len(cells)}"' if table.across else ""
        return f'<div class="table"><table{across} border="1" cellpadding="4">{"".join(rows)}</table></div>'


@lru_cache(maxsize=4096)  # many students are asked the same, and give the same answer
def _item(item: Item, writer: _Writer) -> str:
    label = text_html(item.label)
    if not item.reply or not writer.fields:
        style = f"item {item.verdict}".rstrip()
        return f'<div class="{style}"><b>{label}</b><div>{writer.blocks(item.blocks)}</div></div>'
    ask = writer.block(Paragraph(item.reply.ask))
    inner = reply_html(label, ask, item.reply, writer.lang, writer.inline)
    return f'<div class="item"><b id="label-{label}">{label}</b><div>{inner}</div></div>'
