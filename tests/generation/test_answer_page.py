"""The printed answer page against what its key says."""

import io
from itertools import combinations, groupby
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen.document.answer_page import answer_pages
from quizgen.document.layouts import handout
from quizgen.document.render import render
from quizgen.generation.answer_boxes import ending_at, with_answer_page
from quizgen.sheet.answer_page import (
    CLEAR,
    CORNERS,
    OUTLINE,
    SIZES,
    TICK_CLEAR,
    Field,
    PageCode,
    around,
    code_box,
)
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import Part, Sitting
from tests.document.samples import SHEET, SHRINKING

MIDTERM = Path(__file__).parents[2] / "examples" / "midterm.yaml"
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


@pytest.mark.parametrize(
    ("paper", "lang", "student", "large"),
    [("a4", "ru", "", False), ("letter", "en", "Name " * 40, False), ("a4", "ru", "Ann", True)],
)
def test_boxes_and_codes_are_printed_where_the_key_says_with_nothing_near_them(paper, lang, student, large):
    only = replace(SHRINKING, parts=(replace(PARTS[3], label="2"),), working=3)
    sheet = replace(EVERY_FORM, paper=paper, lang=lang, student=student, title="Long " * 30)
    sitting = Sitting(group="Group " * 9, seat="A1", large_print=large)
    sheet = with_answer_page(replace(sheet, exercises=(*sheet.exercises, only), sitting=sitting))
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
        for field in sheet.fields + sheet.owner_fields + sheet.working_fields:
            if field.page == page:
                assert area(image, field.box, OUTLINE).min() < 80
                assert area(image, field.box, -OUTLINE - 1 / DOTS).min() >= (
                    190 if field.label == "1f" or field in sheet.working_fields else 255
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
    fronts = {number for number, text in enumerate(texts, 1) if "To correct a number" in text}
    assert {field.page for field in key.fields + key.owner_fields} == fronts
    assert max(fronts) + 1 == len(texts) > 2
    assert all(key.sheet in text and f"{n} / {len(texts)}" in text for n, text in enumerate(texts, 1))


def generated(quizgen, *arguments):
    result = quizgen("generate", *arguments)
    assert result.exit_code == 0, result.stderr
    [key] = map(read_key, Path("sheets/key").glob("*.json"))
    return key


@pytest.mark.parametrize("seed", range(4))
def test_parts_come_in_order_and_no_two_questions_share_a_row(quizgen, seed):
    key = generated(quizgen, "-n", 12, "--answer-page", "--seed", seed)
    labels = [label for label, _ in groupby(field.label for field in key.fields)]
    assert labels == [part.label for part in key.parts]
    spans = []
    for exercise in key.exercises:
        own = [field for field in key.fields if field.label in {part.label for part in exercise.parts}]
        [page] = {field.page for field in own}
        _, top, _, height = around([field.box for field in own])
        spans += [(page, top), (page, top + height)]
    assert spans == sorted(set(spans))


def test_prose_stays_between_the_parts_around_it():
    parts = (PARTS[0], replace(PARTS[5], label="1b"), replace(PARTS[0], label="1c"))
    sheet = with_answer_page(replace(SHEET, exercises=(replace(SHRINKING, parts=parts),)))
    assert [field.label for field in sorted(sheet.fields, key=lambda field: field.box[1])] == [
        "1a",
        "1b",
        "1c",
    ]


@pytest.mark.parametrize(("lang", "paper", "label"), [("en", "letter", "Q3"), ("ru", "a4", "№\u00a03")])
def test_the_example_has_one_answer_page_where_no_label_is_a_bare_number(quizgen, lang, paper, label):
    [page] = answer_pages(generated(quizgen, MIDTERM, "--lang", lang, "--paper", paper, "--seed", 1))
    labels = [caption.text for caption in page.captions if caption.names == "label"]
    assert label in labels
    assert not any(map(str.isdigit, labels))


def test_a_key_from_before_rows_were_questions_keeps_its_captions():
    fields = (Field("3", 2, (23, 51.5, 5, 5), option=1), Field("4a", 2, (69, 45.5, 34, 11)))
    [page] = answer_pages(replace(SHEET, fields=fields))
    assert [(caption.text, caption.box) for caption in page.captions] == [
        ("3", (13.8, 45.5, 6.2, 11)),
        ("4a", (59.8, 45.5, 6.2, 11)),
        ("1", (18, 45.5, 15, 4)),
    ]


def test_working_has_a_box_under_its_answers_and_the_question_says_that_it_counts(quizgen):
    Path("exam.yaml").write_text("questions: [patience-stop, {entry: decay-step, working: 5}, penalty-value]")
    key = generated(quizgen, "exam.yaml")
    [working] = key.working_fields
    assert (working.label, working.page, working.box[3]) == ("2", 3, 5 * 8)
    tops = {field.label: field.box[1] for field in key.fields}
    assert set(tops) == {part.label for part in key.parts}
    assert tops["2b"] < working.box[1] < tops["3a"]
    assert answer_pages(key)[0].ruled == (working.box,)
    pages = [page.extract_text() for page in PdfReader(f"sheets/handout/{key.sheet}.pdf").pages]
    assert pages[0].count("it can earn marks") == 1
    assert "Working for question 2" in pages[2]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("entry: explain, working: 4", "answered in words"),
        ("one_of: [decay-step, explain], working: 4", "answered in words"),
        ("entry: decay-step, working: 21", "20"),
        ("entry: decay-step, working: yes", "20"),
    ],
)
def test_working_that_makes_no_sense_is_refused_at_its_line(quizgen, question, said):
    Path("exam.yaml").write_text(f"questions:\n  - {{{question}}}")
    result = quizgen("generate", "exam.yaml")
    assert (result.exit_code, "exam.yaml:2" in result.stderr, said in result.stderr) == (1, True, True)
