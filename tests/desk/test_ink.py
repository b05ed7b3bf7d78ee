"""What the desk shows of a paper."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.sheet.answer_page import NAME_BAND
from tests.classwork.classroom import add_row
from tests.scans import damage
from tests.scans.exam import Outcome, Sitter, save
from tests.scans.paper import jpeg


def picture(page, label):
    address = re.search(rf'src="([^"]*/ink/{label}\b[^"]*)"', page.source)[1]
    return np.asarray(Image.open(io.BytesIO(page.client.get(address).data)))


def test_enter_alone_makes_no_blank_of_writing_that_was_not_read(quizgen, tab):
    ann = Sitter("Ann").answers({"1a": ""})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    Outcome(quizgen)
    page = tab().follow("Doubtful boxes")
    assert 'name="reading" value="" placeholder="?"' in page.source
    assert "could not be read" in page.post(reading="").json["said"]
    assert page.scores("1a") == {"Ann": None}
    assert page.save(reading="-").scores("1a") == {"Ann": 0}


def test_a_part_shows_the_earlier_ink_and_the_page_without_the_name(quizgen, tab):
    Sitter("Ann").answers({"1a": ""}).scan("a.jpg")
    Outcome(quizgen)
    page = tab().paper("Ann")
    whole = picture(page, "total")
    page.paper("Ann").follow(">1b<")
    assert "(blank)" not in page.text
    assert picture(page, "1a").size
    nameless = picture(page, "nameless")
    assert nameless.shape[1] == whole.shape[1]
    assert len(whole) - len(nameless) == pytest.approx((NAME_BAND[1] + NAME_BAND[3]) * PIXELS_PER_MM, abs=1)


def test_a_page_that_cannot_be_read_well_waits_once_until_a_better_picture_comes(quizgen, tab):
    ann, rng = Sitter("Ann").answers({"4": ""}), np.random.default_rng(0)
    save("a.jpg", jpeg(damage.fed(damage.covered(ann.page.paper(), (0, 43, 210, 32)), rng)))
    outcome = Outcome(quizgen)
    assert (outcome.said.count("scan the whole of it again"), len(outcome.waiting("Ann")) > 2) == (1, True)
    page = tab()
    assert f"{len(outcome.waiting('Ann'))} rulings to make" in page.text  # as the terminal counts
    assert (page.text.count("Ann Much of this page is cut off"), "Doubtful boxes" in page.text) == (1, False)
    ann.scan("b.jpg")
    assert Outcome(quizgen).papers["Ann"]["final"]


def test_a_page_whose_codes_are_cut_off_is_tied_to_its_sheet_and_read(quizgen, tab):
    ann, rng = Sitter("Ann").answers(), np.random.default_rng(0)
    save("a.jfif", jpeg(damage.cropped(damage.fed(ann.page.paper(), rng), 13)))
    assert Outcome(quizgen).result.exit_code == 1
    page = tab().follow("Loose pages").save(choice=ann.sheet.sheet)
    outcome = Outcome(quizgen)
    assert (outcome.result.exit_code, outcome.waiting("Ann")) == (0, ["4"])
    assert outcome.papers["Ann"]["score"] == ann.sheet.points - ann.parts["4"].points
    assert "Rulings on this paper" in tab().follow("Students").follow("Ann").source
    page.client.post("/undo", data={"ruling": page.reply.json["saved"]})
    assert "Ann" in Outcome(quizgen).absent
    add_row(student="a.jfif", label="sheet", mark="ignore")
    assert Outcome(quizgen).result.exit_code == 0


def test_the_teacher_is_told_when_a_better_picture_contradicts_their_reading(quizgen):
    ann = Sitter("Ann")
    ann.answers()
    save("a.jpg", jpeg(damage.covered(ann.page.paper(), ann.box("1a"))))
    Outcome(quizgen)
    add_row(student="Ann", label="1a", meant="(blank)")
    Outcome(quizgen)
    ann.scan("b.jpg")
    assert "Ann, 1a: the new picture clearly reads" in Outcome(quizgen).said


def test_a_part_that_follows_from_a_box_in_doubt_waits_too(quizgen):
    ann = Sitter("Ann")
    ann.answers({"1a": "", "1c": "", "1b": ann.parts["1b"].mistakes[0].answer})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    assert Outcome(quizgen).waiting("Ann")[:2] == ["1a", "1b"]
