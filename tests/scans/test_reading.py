import io
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from quizgen.answers.marking import mark_exercise
from quizgen.sheet.answer_page import code_box
from tests.classwork.classroom import opened, paper_of
from tests.scans.exam import Outcome, Sitter, bound, save
from tests.scans.paper import SCALE, jpeg


def as_typed(sitter, responses=None):
    typed = {label: part.answer for label, part in sitter.parts.items()} | (responses or {})
    marks = [mark for one in sitter.sheet.exercises for mark in mark_exercise(one, typed, "en")]
    return {mark.part.label: mark.score if mark.score is None else float(mark.score) for mark in marks}


def heic(picture):
    file = io.BytesIO()
    small = cv2.resize(picture, None, fx=1700 / max(picture.shape), fy=1700 / max(picture.shape))
    pillow_heif.from_pillow(Image.fromarray(small).convert("RGB")).save(
        file, enc_params={"preset": "ultrafast"}
    )
    return file.getvalue()


def sixteen_bits(picture):
    return cv2.imencode(".png", picture.astype(np.uint16) * 257)[1].tobytes()


def fax(picture):
    file = io.BytesIO()
    Image.fromarray(picture > 170).save(file, "TIFF", compression="group4")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "seen"),
    [
        ("scan.pdf", lambda page: bound([page.scanned()])),
        ("IMG_1.JPG", lambda page: jpeg(page.photographed())),
        ("IMG_2.HEIC", lambda page: heic(page.photographed())),
        ("sideways.png", lambda page: sixteen_bits(np.rot90(page.scanned()))),
        ("fax.tif", lambda page: fax(page.paper())),
        ("misnamed.png", lambda page: jpeg(page.scanned())),
    ],
)
def test_a_page_gets_the_marks_that_its_answers_would_get_if_typed(quizgen, name, seen):
    ann = Sitter("Ann")
    responses = {"1a": ann.parts["1a"].mistakes[0].answer, "1c": ""}
    save(name, seen(ann.answers(responses).page))
    outcome = Outcome(quizgen)
    assert outcome.scores("Ann") == as_typed(ann, responses)
    assert ann.parts["1a"].mistakes[0].id in outcome.papers["Ann"]["parts"][0]["mistakes"]
    assert outcome.waiting("Ann") == ["4"]


def test_one_code_is_enough(quizgen):
    ann = Sitter("Ann").answers()
    for corner in ("NE", "SW"):
        x, y, side, _ = (round(length * SCALE) for length in code_box(corner, "a4"))
        ann.page.printed[y : y + side, x : x + side] = 255
    ann.scan("torn.jpg")
    assert Outcome(quizgen).scores("Ann") == as_typed(ann)


def faint(ann):
    ann.page.write(ann.box("1a"), ann.parts["1a"].answer, pressure=0.17)


def crossed_out(ann):
    ann.page.strike(ann.page.write(ann.box("1a"), ann.parts["1a"].answer), "cross")


def corrected(ann):
    x, y, width, height = ann.box("1a")
    ann.page.strike(ann.page.write((x, y, width / 2, height), "47"), "line")
    ann.page.write((x + width / 2, y, width / 2, height), ann.parts["1a"].answer)


def overflowing(ann):
    x, y, width, height = ann.box("1a")
    ann.page.write((x, y - 4, width, height - 3), "47")


def stacked(ann):
    x, y, _, height = ann.box("1a")
    ann.page.write((x + 5, y, 6, height / 2), "3")
    ann.page.draw([np.array([(x + 4, y + height / 2), (x + 12, y + height / 2)])])
    ann.page.write((x + 5, y + height / 2, 6, height / 2), "8")


def in_words(ann):
    ann.page.write(ann.box("1a"), "seven")


@pytest.mark.parametrize("write", [faint, crossed_out, corrected, overflowing, stacked, in_words])
def test_doubtful_writing_waits_and_is_never_a_blank(quizgen, write):
    ann = Sitter("Ann").answers({"1a": ""})
    write(ann)
    ann.scan("ann.jpg")
    assert Outcome(quizgen).scores("Ann")["1a"] is None


@pytest.mark.parametrize("how", ["filled", "faint", "circled"])
def test_a_doubtful_tick_waits(quizgen, how):
    ann = Sitter("Ann").answers({"3": ""})
    x, y, side, _ = box = ann.box("3", option=2)
    if how == "filled":
        ann.page.fill(box)
    elif how == "faint":
        ann.page.tick(box, pressure=0.17)
    else:
        turn = np.linspace(0, 2 * np.pi, 40)
        ann.page.draw([np.column_stack([np.cos(turn), np.sin(turn)]) * 3.6 + (x + side / 2, y + side / 2)])
    ann.scan("ann.jpg")
    assert Outcome(quizgen).scores("Ann")["3"] is None


def test_boxes_that_are_out_of_the_picture_wait(quizgen):
    ann = Sitter("Ann").answers()
    save("lower-half.jpg", jpeg(ann.page.paper()[round((ann.box("1a")[1] + 14) * SCALE) :]))
    assert Outcome(quizgen).scores("Ann")["1a"] is None
    assert "not in the picture" in Path("out/review.csv").read_text("utf-8")


def test_an_empty_essay_box_is_a_blank(quizgen):
    Sitter("Ann").answers({"4": ""}).scan("ann.jpg")
    paper = Outcome(quizgen).papers["Ann"]
    assert (paper["parts"][-1]["verdict"], paper["final"]) == ("blank", True)


def test_a_correction_is_offered_without_what_was_crossed_out(quizgen):
    ann = Sitter("Ann").answers({"1a": ""})
    corrected(ann)
    ann.scan("ann.jpg")
    Outcome(quizgen)
    assert paper_of(opened(), "Ann").waiting[0].response.shown == ann.parts["1a"].answer
