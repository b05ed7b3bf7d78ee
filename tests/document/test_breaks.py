"""Where a PDF's pages end."""

import numpy as np
import pypdfium2
import pytest

import quizgen
from quizgen.document.blocks import Document, Heading, Item, Section
from quizgen.document.layouts import handout
from quizgen.document.render import render
from quizgen.document.render.pdf_text import inline
from quizgen.sheet.content import Paragraph, Table
from tests.document.samples import PLOT
from tests.document.test_formats import pages


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "ru"), (3, "ru")])
def test_no_page_but_the_last_is_a_third_empty(seed, lang):
    pdf = pypdfium2.PdfDocument(render(handout(quizgen.generate(seed=seed, lang=lang)), "pdf"))
    for number in range(len(pdf) - 1):
        above_the_footer = np.array(pdf[number].render(scale=25.4 / 72).to_pil().convert("L"))[:278]
        assert np.nonzero(above_the_footer.min(axis=1) < 250)[0].max() > 297 * 2 / 3
    pdf.close()


@pytest.mark.parametrize("rows", [4, 20])
@pytest.mark.parametrize("lines", range(43, 49))
def test_no_table_splits_and_no_heading_or_last_line_is_stranded(rows, lines):
    table = Table(tuple((f"row{number}",) for number in range(rows)))
    filler = [Paragraph("Filler.")] * lines
    blocks = (*filler, Heading("Working", minor=True), Paragraph("It gives:"), table, Paragraph("Done."))
    texts = pages(render(Document(title="Title", lang="en", blocks=blocks), "pdf"))
    [with_table] = [text for text in texts if "row" in text]
    assert "Done." in with_table
    assert all(("Working" in text) == ("It gives" in text) for text in texts)
    assert len(texts) == 2


@pytest.mark.parametrize("lines", range(36, 46, 3))
def test_a_figure_stays_with_the_heading_and_the_sentence_that_open_its_exercise(lines):
    opening = (Heading("Couriers"), Paragraph("The plot shows it. " * 8), PLOT)
    blocks = (*[Paragraph("Filler.")] * lines, Section((*opening, *[Paragraph("More.")] * 20)))
    for text in pages(render(Document(title="Title", lang="en", blocks=blocks), "pdf")):
        assert ("Couriers" in text) == ("checkpoint" in text)


@pytest.mark.parametrize("lines", range(36, 48, 2))
@pytest.mark.parametrize("sentences", [20, 40])
def test_the_givens_of_an_exercise_stay_with_its_first_question(lines, sentences):
    questions = [Item(label, (Paragraph(f"Find {label}."),), "short") for label in ("4a", "4b", "4c", "4d")]
    exercise = Section((Heading("Retraining"), Paragraph("It is given. " * sentences), *questions))
    blocks = (*[Paragraph("Filler.")] * lines, exercise)
    for text in pages(render(Document(title="Title", lang="en", blocks=blocks, to_fill_in=True), "pdf")):
        assert ("It is given" in text) == ("Find 4a" in text)


def test_a_line_ends_neither_before_a_dash_nor_after_a_short_word_or_within_a_short_equation():
    assert inline("5 чисел в ряд — и всё") == "5\u00a0чисел в\u00a0ряд\u00a0— и\u00a0всё"
    short, long = r"$E(w) = \frac{\lambda}{2} (w - w^*)^2$", "$a = " + " + ".join("x" * 20) + "$"
    assert [inline(markup)[0][0] for markup in (short, long)] == ["unbroken math", "math"]
