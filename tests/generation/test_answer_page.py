"""The printed answer page against what its key says."""

import io
from itertools import combinations
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen.document.layouts import handout
from quizgen.document.render import render
from quizgen.generation.answer_boxes import ending_at, with_answer_page
from quizgen.sheet.answer_page import CLEAR, CORNERS, OUTLINE, SIZES, TICK_CLEAR, PageCode, code_box
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import Part
from tests.document.samples import SHEET, SHRINKING

DOTS = 8  # to a millimetre
FORMS = {
    "1a": {"type": "number"},
    "1b": {"type": "integer", "never": True},
    "1c": {"type": "list", "count": 9},
    "1d": {"type": "choice", "options": tuple("abcde")},
    "1e": {"type": "list", "count": 4, "options": tuple("abcd")},
    "1f": {"type": "open"},
    "1g": {"type": "matrix", "count": 6, "columns": 3},
    "1h": {"type": "list"},
    "1i": {"type": "list", "options": tuple("abcdefghijklmnopqrstu")},
    "1j": {"type": "formula", "symbols": {"lambda": "real"}},
    "1k": {"type": "text"},
    "10m": {"type": "number"},
    "500m": {"type": "matrix", "count": 25, "columns": 1},
}
PARTS = tuple(Part(label=label, name=label, answer="", ask="Why?", **form) for label, form in FORMS.items())
EVERY_FORM = replace(SHEET, exercises=(replace(SHRINKING, parts=PARTS),))


def area(image, box, margin):
    x, y, width, height = box
    return image[
        round((y - margin) * DOTS) : round((y + height + margin) * DOTS),
        round((x - margin) * DOTS) : round((x + width + margin) * DOTS),
    ]


def distance(one, other):
    gaps = (max(a[i] - b[i] - b[i + 2] for a, b in ((one, other), (other, one))) for i in (0, 1))
    return max(gaps)


@pytest.mark.parametrize(("paper", "lang", "student"), [("a4", "ru", ""), ("letter", "en", "Name " * 40)])
def test_boxes_and_codes_are_printed_where_the_key_says_with_nothing_near_them(paper, lang, student):
    sheet = with_answer_page(replace(EVERY_FORM, paper=paper, lang=lang, student=student, title="Long " * 30))
    pdf = pypdfium2.PdfDocument(render(handout(sheet, on_page=True), "pdf"))
    sheet = ending_at(sheet, len(pdf))
    pages = sorted({field.page for field in sheet.fields})
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert [round(side * 25.4 / 72, 1) for side in pdf[page - 1].get_size()] == list(SIZES[paper])
        image = np.array(pdf[page - 1].render(scale=DOTS * 25.4 / 72).to_pil().convert("L"))
        for corner in CORNERS:
            [code] = zxingcpp.read_barcodes(area(image, code_box(corner, paper), 3))
            assert (code.text, code.ec_level) == (PageCode(sheet.sheet, number, corner).text, "Q")
            area(image, code_box(corner, paper), 0.2)[:] = 255
            assert area(image, code_box(corner, paper), 3).min() == 255
        for field in sheet.fields + sheet.owner_fields:
            if field.page == page:
                assert area(image, field.box, OUTLINE).min() < 80
                assert area(image, field.box, -OUTLINE - 1 / DOTS).min() >= (
                    190 if field.label == "1f" else 255
                )
                area(image, field.box, OUTLINE + 1 / DOTS)[:] = 255
                assert area(image, field.box, TICK_CLEAR if field.option else CLEAR).min() == 255, field
    pdf.close()


def test_each_part_gets_the_boxes_of_its_form():
    sheet = with_answer_page(EVERY_FORM)
    boxes = {label: [(f.item, f.option) for f in sheet.fields if f.label == label] for label in FORMS}
    assert boxes["1a"] == boxes["1f"] == boxes["1h"] == boxes["1j"] == boxes["1k"] == [(0, 0)]
    assert boxes["1b"] == [(0, 0), (0, "never")]
    assert boxes["1d"] == [(0, option) for option in range(1, 6)]
    assert boxes["1i"] == [(0, option) for option in (*range(1, 22), "none")]
    for label in ("1c", "1e", "1g", "500m"):
        assert boxes[label] == [(item, 0) for item in range(1, FORMS[label]["count"] + 1)]
    corners = [field.box[:2] for field in sheet.fields if field.label == "1g"]
    assert [len(set(axis)) for axis in zip(*corners, strict=True)] == [3, 2]
    assert [field.label for field in sheet.owner_fields] == ["name", "id"]
    assert not with_answer_page(replace(EVERY_FORM, student="Ann")).owner_fields
    for one, other in combinations([field for field in sheet.fields if not field.option], 2):
        assert one.page != other.page or distance(one.box, other.box) >= 2 * CLEAR


def test_an_instruction_on_page_speaks_of_boxes():
    pdf = render(handout(with_answer_page(EVERY_FORM), on_page=True), "pdf")
    text = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    assert "Tick one." in text
    assert "type" not in text
    assert text.count("separated by") == 1  # a set has one line


def test_the_key_counts_pages_as_the_handout_does(quizgen):
    quizgen("generate", "stopping", "-n", 7, "--answer-page", "--seed", 1)
    [key] = map(read_key, Path("sheets/key").glob("*.json"))
    texts = [page.extract_text() for page in PdfReader(f"sheets/handout/{key.sheet}.pdf").pages]
    answer_pages = {number for number, text in enumerate(texts, 1) if "To correct a number" in text}
    assert {field.page for field in key.fields + key.owner_fields} == answer_pages
    assert max(answer_pages) + 1 == len(texts) > 2
    assert all(key.sheet in text and f"{n} / {len(texts)}" in text for n, text in enumerate(texts, 1))
