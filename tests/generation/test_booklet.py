"""The leaves of a handout that has an answer page, and the codes on them."""

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from msgspec.structs import replace

from quizgen.document.blocks import Room
from quizgen.document.booklet import handout_pdf
from quizgen.document.layouts import handout
from quizgen.document.render import pdf as pdf_renderer
from quizgen.document.render import render
from quizgen.generation.answer_boxes import ending_at, with_answer_page
from quizgen.sheet.answer_page import CORNERS_OF, PageCode, code_box, read_page_code
from tests.document.samples import SHEET
from tests.generation.test_answer_page import DOTS, EVERY_FORM, area


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [np.array(page.render(scale=DOTS * 25.4 / 72).to_pil().convert("L")) for page in document]


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def codes_on(picture):
    return {read_page_code(code.text) for code in zxingcpp.read_barcodes(picture)}


@pytest.mark.parametrize(("paper", "lang"), [("a4", "ru"), ("letter", "en")])
def test_every_page_has_its_codes_with_nothing_near_them(paper, lang):
    sheet = with_answer_page(replace(EVERY_FORM, paper=paper, lang=lang, student="Name " * 40))
    pages = pictures(handout_pdf(sheet))
    fronts = ending_at(sheet, len(pages)).answer_pages
    assert len(fronts) > 1
    for number, picture in enumerate(pages, 1):
        kind, page = ("answers", fronts.index(number) + 1) if number in fronts else ("booklet", number)
        assert codes_on(picture) == {PageCode(sheet.sheet, page, corner, kind) for corner in CORNERS_OF[kind]}
        for corner in CORNERS_OF[kind]:
            area(picture, code_box(corner, paper, kind), 0.2)[:] = 255
            assert area(picture, code_box(corner, paper, kind), 2).min() == 255


@pytest.mark.parametrize(("filled", "rough"), [(1, 1), (2, 0), (3, 1)])
def test_an_answer_page_is_a_leaf_of_its_own_with_room_to_go_on_overleaf(filled, rough):
    document = replace(handout(with_answer_page(SHEET), on_page=True), blocks=(Room(24),) * filled)
    *questions, front, back = texts(render(document, "pdf"))
    assert ["Room for rough work" in text for text in questions] == [False] * filled + [True] * rough
    assert all(words in front for words in ("a tick or a cross", "To correct a number", "see overleaf"))
    assert "Room to go on" in back


def test_a_handout_that_is_longer_than_it_looked_has_codes_to_its_end(monkeypatch):
    monkeypatch.setattr(pdf_renderer, "_LEAST_FILLED", 10_000)
    document = replace(handout(with_answer_page(SHEET), on_page=True), blocks=(Room(24),) * 3)
    assert [len(codes_on(page)) for page in pictures(render(document, "pdf"))] == [2, 2, 2, 2, 3, 2]
