"""The pages on which everything has a fixed place, and the codes of any page, as `paper.typ` takes them."""

import re
from collections.abc import Iterable, Sequence

from quizgen.base.words import Lang, say
from quizgen.document.answer_page import code_modules
from quizgen.document.blocks import AnswerPage, Document
from quizgen.document.render.typesetter import typesetting
from quizgen.sheet.answer_page import (
    EXTRA_NAME,
    HEAD,
    OUTLINE,
    RULING,
    SIZES,
    PaperSize,
    Rectangle,
    page_codes,
)


def answer_page(page: AnswerPage, lang: Lang) -> dict[str, object]:
    return {
        "title": page.title,
        "note": say("answer_page.how", lang),
        "outline": OUTLINE,
        "boxes": page.boxes,
        "rules": [
            (x, y + down, width)
            for x, y, width, tall in page.ruled
            for down in range(RULING, int(tall) - RULING // 2, RULING)
        ],
        "captions": page.captions,
        "codes": _drawn(page.codes),
    }


def booklet(document: Document, pages: int) -> dict[str, object]:
    """What the other pages of a handout have, if it has no more than so many."""
    lang, numbers = document.lang, range(1, pages + 1)
    return {
        "codes": [_drawn(page_codes(document.sheet, page, "booklet", document.paper)) for page in numbers],
        "rough": (say("answer_page.rough", lang), say("answer_page.rough-note", lang)),
        "overleaf": (say("answer_page.overleaf", lang), say("answer_page.overleaf-note", lang)),
        "ruling": RULING,
    }


def loose_sheets(codes: Sequence[str], lang: Lang, paper: PaperSize) -> bytes:
    """A PDF with both sides of a leaf for each code."""
    data = {
        "lang": lang,
        "size": SIZES[paper],
        "title": say("answer_page.extra", lang),
        "note": say("answer_page.extra-note", lang),
        "blanks": [say(f"answer_page.{blank}", lang) for blank in ("name", "sheet-code", "question")],
        "name": EXTRA_NAME,
        "head": HEAD,
        "ruling": RULING,
        "sides": [
            (say("answer_page.side", lang, side=side), _drawn(page_codes(code, side, "extra", paper)))
            for code in codes
            for side in (1, 2)
        ],
    }
    return typesetting(data, "loose.typ")()


def _drawn(codes: Iterable[tuple[str, Rectangle]]) -> list[tuple[str, Rectangle]]:
    return [(_qr_svg(text), box) for text, box in codes]


def _qr_svg(text: str) -> str:
    """One filled path, so that no seam shows between two rows."""
    rows = code_modules(text)
    path = "".join(
        f"M{dark.start()} {y}h{len(dark[0])}v1H{dark.start()}z"
        for y, row in enumerate(rows)
        for dark in re.finditer(b"\x01+", bytes(row))
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 21 21"><path d="{path}"/></svg>'
