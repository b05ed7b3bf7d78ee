"""The page that a student gets back."""

import pytest

from quizgen.answers.marking import mark_exercise
from quizgen.base.words import LANGUAGES
from quizgen.document.feedback_page import feedback_page
from quizgen.sheet.content import Paragraph
from tests.document.samples import SHEET
from tests.document.screens import clipped, every_entry


def marks_of(sheet, responses):
    return [mark for exercise in sheet.exercises for mark in mark_exercise(exercise, responses, sheet.lang)]


def lines_of(phone, responses, label):
    phone.set_content(feedback_page(SHEET, marks_of(SHEET, responses), "Ann <b>Lee").decode())
    item = phone.locator(".item", has=phone.get_by_text(label, exact=True))
    return [" ".join(line.split()) for line in item.locator("p, li").all_inner_texts()]


def test_a_miss_has_its_question_answer_verdict_key_and_reason(phone):
    assert lines_of(phone, {"1a": "epoch 20"}, "1a") == [
        "After which epoch does training stop?",
        "Your answer: 20",
        "✗ Wrong.",
        "Right answer: 19",
        "Likely mistake: The counter starts at SECRET-WHY.",
    ]
    page = phone.inner_text("body")
    assert page.index("Ann <b>Lee") < page.index("Total: 0 of 6") < page.index("The patience is")


def test_options_are_given_by_their_words(phone):
    lines = lines_of(phone, {"1b": "2"}, "1b")
    assert "Your answer: (2) It never rises." in lines
    assert lines[lines.index("Right answer:") + 1] == "(1) The loss falls at first."


def test_a_blank_is_said_and_gets_the_solution(phone):
    assert lines_of(phone, {"1b": "1 3"}, "1a")[1:] == ["– No answer.", "Right answer: 19"]
    assert "SECRET-SOLUTION" in phone.inner_text("body")


def test_an_essay_keeps_its_paragraphs_and_stays_text(phone):
    essay = "It *shrinks* $w$.\n\n<script>alert(1)</script>"
    assert lines_of(phone, {"2c": essay}, "2c")[1:4] == ["Your answer:", *essay.split("\n\n")]


def test_an_unreadable_answer_is_quoted_and_not_shown_its_key(phone):
    lines = lines_of(phone, {"2a": "7 or 8"}, "2a")
    assert lines[1] == "Your answer: 7 or 8"
    assert "0.73" not in phone.inner_text("body")


def test_a_voided_part_says_so_and_a_paper_with_no_marks_has_only_its_notes():
    assert b"Voided" in feedback_page(SHEET, marks_of(SHEET, {})[1:])
    page = feedback_page(SHEET, [], notes=[Paragraph("Excused.")])
    assert b"Excused." in page
    assert b"patience" not in page


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_with_a_mistake_fits_a_phone(phone, tmp_path, lang):
    sheet = every_entry(lang)
    responses = {part.label: (part.mistakes or [part])[0].answer for part in sheet.parts}
    path = tmp_path / "feedback.html"
    path.write_bytes(feedback_page(sheet, marks_of(sheet, responses)))
    phone.goto(path.as_uri())
    assert clipped(phone) == []
    assert b"font/woff2" not in path.read_bytes()
