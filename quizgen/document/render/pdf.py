"""PDF, typeset by Typst from `assets/page.typ`. Text reaches it as JSON, never as source."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Options, Room, Section
from quizgen.document.marked_page import MarkedPage
from quizgen.document.render.breaks import WHOLE, WHOLE_QUESTION, height, runs
from quizgen.document.render.pdf_pages import answer_page, booklet
from quizgen.document.render.pdf_text import inline
from quizgen.document.render.pictures import data_address, printed_size
from quizgen.document.render.plain import PAGE_WIDTH, columns, folded, is_prose
from quizgen.document.render.svg import plot_svg
from quizgen.document.render.text import listing
from quizgen.document.render.typesetter import forget, page_count, typesetting
from quizgen.notation.tex import plain
from quizgen.sheet.answer_page import BOOKLET_NAME, LARGE_PRINT, RULING, SEAT_BAND, SIZES
from quizgen.sheet.content import Code, Image, Paragraph, Plot, Table

Drawn = tuple[object, ...]  # a kind of block that `page.typ` knows, and its arguments
_LEAF = 2  # pages
_LEAST_FILLED = 200  # millimetres of estimated height, on a page of questions
_PLOT_WIDTH = 110  # millimetres
_PLAIN_NUMBER = re.compile(r"[-−0-9.,]{0,8}")
_SHORT_LABEL = 24
_LARGEST_PICTURE = 170, 200  # millimetres


class _Setting(NamedTuple):
    lang: Lang
    zoom: float  # times the usual size of type

    @property
    def digits(self) -> int:
        """How many of a table's fit across a page."""
        return int(PAGE_WIDTH / self.zoom)

    def picture(self, width: float, tall: float = 1) -> float:
        """The width of one that usually has this size."""
        return width * min(self.zoom, _LARGEST_PICTURE[0] / width, _LARGEST_PICTURE[1] / tall)


def pdf_job(document: Document) -> Callable[[], bytes]:
    """The Python work is done at once. The job that is left is Typst's, which other threads can do."""
    if document.wide:  # a large table's layout takes a megabyte a row
        forget()
    if not document.answer_pages:
        return _job(document, WHOLE)
    if document.large_print:
        return _booklet_job(document, WHOLE)
    roomy = _booklet_job(document, WHOLE_QUESTION)

    def job() -> bytes:
        """An exam's questions are set smaller and split only where that saves a leaf."""
        pdf = roomy()
        if page_count(pdf) == _LEAF * (1 + len(document.answer_pages)):
            return pdf
        return min(pdf, _booklet_job(document, WHOLE, squeezed=True)(), key=page_count)

    return job


def marked_pdf(document: Document, pages: Sequence[MarkedPage]) -> bytes:
    """The pages, and then the document."""
    return _job(document, WHOLE, pages)()


def proof_pdf(document: Document) -> bytes:
    """A handout in one quick setting, with codes on its first page only: to compare with, not to print."""
    return _job(document, WHOLE, coded=1)()


def _booklet_job(document: Document, whole: float, *, squeezed: bool = False) -> Callable[[], bytes]:
    """Each page's codes are drawn before the pages can be counted. If too few were, it is set again."""
    pages = sum(map(height, document.blocks)) * _zoom(document) ** 2 / _LEAST_FILLED
    leaves = ceil(pages / _LEAF) + len(document.answer_pages)
    first = _job(document, whole, squeezed=squeezed, coded=_LEAF * leaves)

    def job() -> bytes:
        pdf = first()
        if page_count(pdf) <= _LEAF * leaves:
            return pdf
        return _job(document, whole, squeezed=squeezed, coded=page_count(pdf))()

    return job


def _job(
    document: Document,
    whole: float,
    marked: Sequence[MarkedPage] = (),
    *,
    squeezed: bool = False,
    coded: int = 0,
) -> Callable[[], bytes]:
    lang, student = document.lang, inert(document.owner)
    footer_name = "" if document.answer_pages else student[:80]  # markers see a booklet's pages nameless
    return typesetting(
        {
            "title": inert(document.title),
            "lang": lang,
            "size": SIZES[document.paper],
            "wide": document.wide,
            "squeezed": squeezed,
            "sheet": document.sheet,
            "sheet_label": say("document.sheet", lang) if document.sheet else "",
            "student": student,
            "seat": inert(document.seat),
            "sitting": inert(document.sitting),
            "bands": {"seat": SEAT_BAND, "name": BOOKLET_NAME},
            "zoom": _zoom(document),
            "name_label": say("document.name", lang),
            "footer": " · ".join(filter(None, (document.sheet, footer_name))),
            "to_fill_in": document.to_fill_in,
            "blocks": _flow(document, whole),
            "answer_pages": [answer_page(page, lang) for page in document.answer_pages],
            "booklet": booklet(document, coded) if coded else None,
            "marked_pages": [_marked_page(page, SIZES[document.paper]) for page in marked],
        }
    )


def _marked_page(page: MarkedPage, size: tuple[float, float]) -> dict[str, object]:
    address = f"data:image/jpeg;base64,{b64encode(page.jpeg).decode()}"
    return {"picture": _wrapped_in_svg(address, size), "stamps": page.stamps, "total": page.total}


def _zoom(document: Document) -> float:
    return LARGE_PRINT if document.large_print else 1


def _flow(document: Document, whole: float) -> list[Drawn]:
    setting = _Setting(document.lang, _zoom(document))
    if document.wide:  # its tables are not folded to the width of a usual page
        return [_block(block, setting) for block in document.blocks]
    flow: list[Drawn] = []
    for run in runs(document.blocks, whole):
        drawn = _blocks(run.blocks, setting)
        flow += [("run", drawn, run.whole, run.sticky)] if run.whole or run.sticky else drawn
    return flow


def _blocks(blocks: Sequence[Block], setting: _Setting) -> list[Drawn]:
    pieces = (folded(block, setting.digits, 2) if isinstance(block, Table) else [block] for block in blocks)
    return [_block(block, setting) for piece in pieces for block in piece]


def _block(block: Block, setting: _Setting) -> Drawn:
    match block:
        case Paragraph(text):
            return "paragraph", inline(text), ""
        case Note(text):
            return "paragraph", "", inline(text)
        case Heading(text, aside, minor):
            return "minor" if minor else "heading", inline(text), inline(aside)
        case Options(items):
            return "options", _across(items, setting), list(map(inline, items))
        case Item(label, blocks, field):
            above, beside = _around_field(blocks, setting) if field else ([], _run_in(blocks, setting))
            return "item", inert(label), above, beside, field or "", height(block) <= WHOLE
        case Section(blocks):
            return "run", _blocks(blocks, setting), False, False
        case Table(_, across):
            cells = columns(block)
            flush_left = [is_prose(column) or (across and not index) for index, column in enumerate(cells)]
            texts = [inline(cell) for row in zip(*cells, strict=True) for cell in row]
            digits = _digits(cells, setting) if across else 0
            return "table", across, flush_left, texts, height(block) <= WHOLE, digits
        case Plot():
            return "plot", plot_svg(block, setting.lang), setting.picture(_PLOT_WIDTH)
        case Image():
            return (
                "plot",
                _wrapped_in_svg(data_address(block), block.size),
                setting.picture(*printed_size(block)),
            )
        case Code():
            return "code", "\n".join(listing(block)), height(block) <= WHOLE
        case Room(lines, optional):
            return "room", lines * RULING, optional


def _digits(cells: list[list[str]], setting: _Setting) -> int:
    """The width of a cell in a table of labelled rows of numbers, which are set alike; 0 for any other."""
    labels, numbers = cells[0], [cell for column in cells[1:] for cell in column]
    if not numbers or not all(map(_PLAIN_NUMBER.fullmatch, numbers)) or "\\" in "".join(labels):
        return 0
    label, digits = max(map(len, labels)), max(map(len, numbers))
    fits = label <= _SHORT_LABEL and label + (digits + 2) * len(cells) <= setting.digits
    return digits if fits else 0


def _wrapped_in_svg(address: str, sides: tuple[float, float]) -> str:
    """JSON holds no bytes, and Typst takes only text from memory."""
    size = 'width="{}" height="{}"'.format(*sides)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


def _around_field(blocks: Sequence[Block], setting: _Setting) -> tuple[list[Drawn], list[Drawn]]:
    """What stands above a part's field, and what beside it. A list of options needs the whole width."""
    match blocks:
        case [*_, Options(items), Note()] if not _across(items, setting):
            return _blocks(blocks[:-1], setting), _blocks(blocks[-1:], setting)
    return [], _run_in(blocks, setting)


def _run_in(blocks: Sequence[Block], setting: _Setting) -> list[Drawn]:
    """A part's instruction follows its question on the same line."""
    match blocks:
        case [Paragraph(ask), *between, Note(instruction)]:
            return [("paragraph", inline(ask), inline(instruction)), *_blocks(between, setting)]
    return _blocks(blocks, setting)


def _across(options: Sequence[str], setting: _Setting) -> bool:
    """Whether they are short enough to share a line."""
    return sum(len(plain(option)) + 9 for option in options) < 85 / setting.zoom
