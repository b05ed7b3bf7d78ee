"""The whole script: booklets fed on both sides, loose sheets, and marks for working."""

import io
import shutil
from fractions import Fraction
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from quizgen.classwork.crops import NAMELESS, cut_out, other_page, working_label
from quizgen.classwork.rulings import SHEET, Decision, Subject
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.sheet.answer_page import BOOKLET_NAME, EXTRA_NAME
from tests.classwork.classroom import opened, paper_of, rule
from tests.desk.test_scripts import plain_page
from tests.scans.booklet import booklet_of, loose_sheet
from tests.scans.exam import Outcome, bound, save

WORKING = {"working": 3}


def kept(name):
    return [(page.ink.kind, page.ink.number) for page in paper_of(opened(), name).other_pages]


def attach(assignment, name):
    (leaf,) = assignment.leaves
    targets = [(Subject(page.original, SHEET), 0) for page in leaf.pages]
    assignment.rule(Decision(meant=assignment.address(paper_of(assignment, name))), *targets)


def darkest(jpeg, area):
    x, y, width, height = (round(length * PIXELS_PER_MM) for length in area)
    return np.asarray(Image.open(io.BytesIO(jpeg)))[y + 4 : y + height - 4, x + 4 : x + width - 4].min()


def test_whole_booklets_raise_no_alarm_and_their_unwritten_pages_take_no_room(quizgen):
    ann, bob = booklet_of("Ann").answer({"4": ""}), booklet_of("Bob")
    save("pile.pdf", bound(ann.scanned() + bob.scanned()))
    outcome = Outcome(quizgen)
    assert (outcome.result.exit_code, outcome.absent) == (0, ["Bob", "Cy"])
    assert outcome.papers["Ann"]["final"], "a blank essay is a blank where nothing else is written"
    store = opened().store
    assert [page.ink.kind for page in store.pages().values() if store.picture(page)] == ["answers"] * 2


def test_an_essay_on_the_back_waits_and_the_back_is_returned(quizgen):
    ann = booklet_of("Ann").answer({"1c": "", "4": ""})
    save("pile.pdf", bound(ann.write(ann.back, "the essay is here").scanned()))
    outcome = Outcome(quizgen)
    assert outcome.waiting("Ann") == ["1c", "4"], "the back may hold any answer"
    assert kept("Ann") == [("booklet", ann.back)]
    with pypdfium2.PdfDocument(next(Path("out/feedback").glob("Ann*.pdf"))) as pdf:
        pictures = [sum(1 for _ in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])) for page in pdf]
    assert pictures[:3] == [1, 1, 0]


def test_rough_work_among_the_questions_holds_up_a_blank_essay_and_no_other_blank(quizgen):
    ann = booklet_of("Ann").answer({"1c": "", "4": ""})
    save("pile.pdf", bound(ann.write(1, "rough work").scanned()))
    outcome = Outcome(quizgen)
    assert (outcome.waiting("Ann"), outcome.scores("Ann")["1c"]) == (["4"], 0)


def test_an_essay_that_was_marked_before_its_continuation_came_waits_again(quizgen):
    ann = booklet_of("Ann").answer().write(1, "rough work")
    save("1.pdf", bound([ann.scan(ann.back - 1)]))
    Outcome(quizgen)
    rule(opened(), "Ann", "4", Decision(Fraction(1)))
    save("2.pdf", bound([ann.scan(1)]))
    assert Outcome(quizgen).waiting("Ann") == []
    save("3.pdf", bound([ann.write(ann.back, "and it goes on").scan(ann.back)]))
    assert Outcome(quizgen).waiting("Ann") == ["4"]
    rule(opened(), "Ann", "4", Decision(Fraction(1)))
    ann.pages[ann.back].write((100, 60, 30, 8), "7")  # a smudge makes the next picture pass for another page
    save("4.pdf", bound([ann.scan(ann.back)]))
    assert (Outcome(quizgen).waiting("Ann"), len(kept("Ann"))) == ([], 3)


def test_a_blank_essay_waits_beside_a_page_with_no_code_until_that_is_set_aside(quizgen):
    ann = booklet_of("Ann").answer({"4": ""})
    save("pile.pdf", bound([ann.scan(ann.back - 1), plain_page("the essay")]))
    assert Outcome(quizgen).waiting("Ann") == ["4"]
    assignment = opened()
    assignment.rule(Decision(void=True), (Subject(assignment.leaves[0].pages[0].original, SHEET), 0))
    outcome = Outcome(quizgen)
    assert (outcome.result.exit_code, outcome.papers["Ann"]["final"]) == (0, True)


def test_answers_on_the_question_pages_wait_and_nobody_is_missing(quizgen):
    ann = booklet_of("Ann").write(1, "14 and 12", top=60)
    save("pile.pdf", bound(ann.scanned()))
    outcome = Outcome(quizgen)
    assert "Ann" not in outcome.absent
    assert outcome.waiting("Ann") == [part.label for part in ann.sheet.parts]


def test_a_booklet_without_its_answer_page_is_named_and_its_rulings_outlast_the_wait(quizgen):
    ann, bob = booklet_of("Ann").answer().write(1, "rough work"), booklet_of("Bob")
    save("1.pdf", bound([ann.scan(1), bob.scan(1)]))
    outcome = Outcome(quizgen)
    assert f"Answer page 1 of sheet {ann.sheet.sheet} (Ann) is missing" in outcome.said
    assert "(Bob) came with nothing written on them, and without its answer page" in outcome.said
    rule(opened(), "Ann", "penalty", Decision(Fraction(1)))
    save("2.pdf", bound(ann.scanned()))
    assert Outcome(quizgen).papers["Ann"]["adjustment"] == -1
    assert kept("Ann") == [("booklet", 1)], "a page that is fed twice is kept once"


def test_where_two_people_have_one_sheet_a_person_says_whose_each_page_is(quizgen):
    first, second = booklet_of("Ann").answer(), booklet_of("Ann", hand=1).answer()
    save("pile.pdf", bound(first.scanned() + second.write(second.back, "mine").scanned()))
    Outcome(quizgen)
    assignment = opened()
    (leaf,) = assignment.leaves
    (paper,) = (paper for paper in assignment.papers() if leaf.beside[0] in paper.holders)
    assert paper.pages[0].index == leaf.pages[0].index - 1
    assignment.rule(Decision(meant=assignment.address(paper)), (Subject(leaf.pages[0].original, SHEET), 0))
    assert sorted(len(paper.pages) for paper in assignment.papers() if paper.pages) == [1, 2]


def test_a_loose_sheet_that_two_markers_give_to_different_students_is_loose_again(quizgen):
    pages = [booklet_of(name).answer() for name in ("Ann", "Bob")]
    loose = loose_sheet().write(1, "one side").write(2, "the other")
    save("pile.pdf", bound([one.scan(one.back - 1) for one in pages] + loose.scanned()))
    assert "Pages 3–4. A loose sheet" in Outcome(quizgen).said
    Path("other").mkdir()
    shutil.copy("out/assignment.sqlite", "other")
    attach(opened(), "Ann")
    attach(opened("other"), "Bob")
    assert kept("Ann") == [("extra", 1), ("extra", 2)]
    assert "A loose sheet" in Outcome(quizgen, "other/assignment.sqlite").said
    assert kept("Ann") == kept("Bob") == []


def test_a_marker_is_shown_no_name_on_any_page(quizgen):
    ann, loose = booklet_of("Ann").answer().write(1, "rough work"), loose_sheet().write(1, "more")
    loose.pages[1].write(EXTRA_NAME, "12345")
    save("pile.pdf", bound(ann.scanned() + loose.scanned()))
    Outcome(quizgen)
    assignment = opened()
    attach(assignment, "Ann")
    paper = paper_of(assignment, "Ann")
    for page, area in zip(paper.other_pages, (BOOKLET_NAME, EXTRA_NAME), strict=True):
        assert darkest(assignment.store.picture(page), area) < 150
        assert darkest(other_page(assignment.store, paper.key, page), area) > 230
    assert cut_out(assignment.store, paper.key, paper.pages, NAMELESS)


def with_working(name, responses, text="some working"):
    booklet = booklet_of(name, **WORKING).answer(responses)
    (field,) = booklet.sheet.working_fields
    if text:
        x, y, width, _ = field.box
        booklet.pages[field.page].write((x, y, width, 10), text)
    save(f"{name}.pdf", bound(booklet.scanned()))
    return booklet


@pytest.mark.parametrize(
    ("written", "text", "waits"), [(None, "12 - 5", False), ("", "12 - 5", True), ("", "", False)]
)
def test_working_is_shown_only_where_there_is_some_and_the_answer_is_not_right(quizgen, written, text, waits):
    with_working("Ann", {"4": ""} | ({} if written is None else {"2a": written}), text)
    assert ("2a" in Outcome(quizgen, **WORKING).waiting("Ann")) == waits
    assignment = opened()
    paper = paper_of(assignment, "Ann")
    assert cut_out(assignment.store, paper.key, paper.pages, working_label("2a"))


def test_a_wrong_answer_with_working_waits_and_one_that_was_carried_does_not(quizgen):
    sheet = with_working("Ann", {"4": ""}).sheet
    Outcome(quizgen, **WORKING)
    assignment, (first, second, *_) = opened(), sheet.exercises[1].parts
    mistake = first.mistakes[0]
    rule(assignment, "Ann", first.label, Decision(meant=mistake.answer))
    rule(
        assignment,
        "Ann",
        second.label,
        Decision(meant=next(m.answer for m in second.mistakes if m.id == mistake.id)),
    )
    assert [answer.label for answer in paper_of(assignment, "Ann").waiting] == [first.label]
    rule(assignment, "Ann", first.label, Decision(meant=mistake.answer, ticks=(1, 2)))
    marks = {answer.label: answer.mark for answer in paper_of(assignment, "Ann").answers}
    assert (marks[first.label].score, marks[second.label].verdict) == (first.worth * 3 / 4, "carried")
    assert mistake in marks[first.label].mistakes


def test_an_answer_written_far_from_its_empty_box_is_not_a_silent_zero(quizgen):
    ann = booklet_of("Ann").answer({"1c": ""})
    save("pile.pdf", bound(ann.write(ann.back - 1, "1c 0.25", top=240).scanned()))
    assert Outcome(quizgen).waiting("Ann") == ["1c", "4"]


def test_all_of_an_essay_that_runs_on_under_its_box_is_shown_on_a_page_with_working(quizgen):
    ann = booklet_of("Ann", **WORKING).answer()
    _, top, _, height = ann.sheet.fields[-1].box
    save("pile.pdf", bound(ann.write(ann.back - 1, *["it goes on"] * 8, top=top + height + 4).scanned()))
    Outcome(quizgen, **WORKING)
    assignment = opened()
    paper = paper_of(assignment, "Ann")
    shown = Image.open(io.BytesIO(cut_out(assignment.store, paper.key, paper.pages, "4")))
    assert shown.height / PIXELS_PER_MM > height + 7 * 8
