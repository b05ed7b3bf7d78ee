from pathlib import Path

import pytest
from pypdf import PdfReader

from quizgen.practice.formula_sheet import formula_sheet
from quizgen.sheet.content import Paragraph


@pytest.mark.parametrize(("lang", "word"), [("en", "Penalties"), ("ru", "Штрафы")])
def test_the_formula_sheet_is_one_page(quizgen, lang, word):
    assert quizgen("formulas", "--lang", lang).exit_code == 0
    (page,) = PdfReader(f"formulas-{lang}.pdf").pages
    assert word in page.extract_text()


def test_an_existing_file_is_not_overwritten(quizgen):
    Path("mine.md").write_text("notes")
    result = quizgen("formulas", "--format", "md", "-o", "mine.md")
    assert (result.exit_code, Path("mine.md").read_text()) == (1, "notes")


def test_the_formulas_that_the_lessons_do_not_teach_are_labelled():
    lines = [block.text for block in formula_sheet("en").blocks if isinstance(block, Paragraph)]
    labelled = [line.split("**")[1] for line in lines if "beyond the lessons" in line]
    assert labelled == ["Generalization loss.", "Optima.", "In scikit-learn", "Classic"]
