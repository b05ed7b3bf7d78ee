"""Nothing hides past the edge of a narrow screen."""

import re
from itertools import pairwise

import pytest

from quizgen.answers.marking import mark_exercise
from quizgen.base.words import LANGUAGES
from quizgen.document.blocks import Document, Item
from quizgen.document.feedback import marked_paper
from quizgen.document.layouts import handout, solutions
from quizgen.notation.tex import to_mathml, to_wrapping
from quizgen.sheet.content import Code, Paragraph, Table
from tests.document.samples import PLOT, SHEET
from tests.document.screens import clipped, every_entry, opened

NUMBERS = tuple(f"{number}.125" for number in range(100, 112))
SUM = " + ".join(NUMBERS)


def feedback(sheet):
    """For a student who makes a known mistake wherever there is one, and otherwise types one long word."""
    answers = {part.label: part.mistakes[0].answer if part.mistakes else "w" * 80 for part in sheet.parts}
    marks = [mark for exercise in sheet.exercises for mark in mark_exercise(exercise, answers, sheet.lang)]
    return marked_paper(sheet, marks, "Ann Lee")


def page_of(*blocks):
    return Document(title="Title", lang="en", blocks=blocks)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("layout", [handout, solutions, feedback])
def test_nothing_in_any_entry_is_clipped(phone, tmp_path, layout, lang):
    sheet = every_entry(lang)
    opened(phone, layout(sheet), tmp_path)
    assert phone.locator("h2").count() == len(sheet.exercises) > 60
    assert clipped(phone) == []


@pytest.mark.parametrize(
    ("block", "sabotage", "fault"),
    [
        (
            Code("stop = EarlyStopping(monitor='val_loss', patience=3)"),
            "pre {white-space: pre} wbr {display: none}",
            "spills over",
        ),
        (Paragraph(f"$${SUM}$$"), ".formula {white-space: nowrap}", "cut off"),
        (Paragraph(f"So ${SUM}$."), "p {white-space: nowrap}", "past the edge"),
        (Paragraph(rf"$$\frac{{{SUM[:47]}}}{{4}}$$"), "* {zoom: 1 !important}", "cut off"),
        (Table((NUMBERS[:6], NUMBERS[:6])), "* {zoom: 1 !important}", "cut off"),
        (PLOT, "svg {width: 60%}", "too small"),
        (PLOT, "text {font-size: 30px}", "outside its plot"),
    ],
)
def test_the_check_finds_what_a_broken_style_sheet_hides(phone, tmp_path, block, sabotage, fault):
    assert clipped(opened(phone, page_of(block), tmp_path)) == []
    phone.add_style_tag(content=sabotage)
    assert any(fault in found for found in clipped(phone))


def test_a_formula_breaks_after_a_relation_before_it_does_inside_a_term(phone, tmp_path):
    tex = r"w_{new} = (1 - \eta\lambda) \cdot w - \eta g = (1 - 0.1 \cdot 0.5) \cdot 2.25"
    opened(phone, page_of(Paragraph(f"$${tex}$$")), tmp_path)
    pieces = [(piece.bounding_box()["x"], piece.text_content()) for piece in phone.locator("math").all()]
    line_ends = [text[-1] for (left, text), (following, _) in pairwise(pieces) if following < left]
    assert line_ends == ["="]


@pytest.mark.parametrize("tex", [SUM, r"a = -b \quad (c, d)(e - f) \le |x| \Rightarrow y", ") + (", "", "+"])
def test_the_pieces_of_a_formula_say_what_the_whole_does(tex):
    assert re.sub("<.*?>", "", to_wrapping(tex)) == re.sub("<.*?>", "", to_mathml(tex))


def test_the_math_font_loads_offline(phone, tmp_path):
    opened(phone, handout(SHEET), tmp_path)
    assert phone.evaluate("document.fonts.ready.then(fonts => [...fonts].map(f => f.status))") == ["loaded"]


def test_a_page_is_dark_in_dark_mode_and_prints_white(phone, tmp_path):
    opened(phone, solutions(SHEET), tmp_path)
    colours = (
        "body => [getComputedStyle(body).backgroundColor, getComputedStyle(body.querySelector('svg')).filter]"
    )
    phone.emulate_media(color_scheme="dark")
    background, plot = phone.eval_on_selector("body", colours)
    assert background == "rgb(26, 26, 26)"
    assert "invert" in plot
    phone.emulate_media(media="print")
    assert phone.eval_on_selector("body", colours) == ["rgb(255, 255, 255)", "none"]


def test_a_long_label_keeps_its_distance_and_a_full_stop_keeps_to_its_formula(phone, tmp_path):
    texts = [f"{'a ' * count}${tex}$. End" for count in range(40) for tex in ("w^2", "E(w) + (w - 1)^2 + 25")]
    blocks = (Item("117b", (Paragraph("0,001"),)), *map(Paragraph, texts))
    opened(phone, Document(title="Title", lang="en", blocks=blocks), tmp_path)
    gap, strays = phone.evaluate("""() => {
      const box = (node, end) => {
        const range = new Range();
        range.setStart(node, 0);
        range.setEnd(node, end);
        return range.getBoundingClientRect();
      };
      const [label, value] = [".item b", ".item p"].map((one) => box(document.querySelector(one), 1));
      const paragraphs = [...document.querySelectorAll("body > p")];
      const lasts = paragraphs.map((p) => [...p.querySelectorAll("math")].at(-1));
      const isStray = (math) => box(math.nextSibling, 1).left < math.getBoundingClientRect().left;
      return [value.left - label.right, lasts.filter(isStray).length];
    }""")
    assert gap > 4
    assert strays == 0
