"""What students write that is not quite what was asked for."""

from random import Random

import numpy as np
import pytest

from tests.scans import habits
from tests.scans.damage import fed
from tests.scans.exam import Sitter, sheet_of_boxes
from tests.scans.paper import Page, cursive
from tests.scans.reading import only_page, settled


def read(ann, label):
    picture = fed(ann.page.paper(), np.random.default_rng(1))
    return settled(ann.sheet, only_page(picture, ann.sheet))[label]


@pytest.mark.parametrize("digit", "234")
def test_a_digit_in_a_tick_box_waits(digit):
    ann = Sitter("Ann")
    habits.digit_for_a_tick(ann.page, ann.box("3", option=1), digit)
    assert read(ann, "3").doubt == "unclear"


@pytest.mark.parametrize("flag", [(-75, 55), (-60, 100), (-85, 35)])
def test_a_1_with_a_long_flag_is_no_tick(flag):
    ann = Sitter("Ann")
    ann.page.write(ann.box("3", option=1), "", strokes=[np.array([flag, (15, 0), (-12, 100)], float)])
    assert read(ann, "3").doubt == "unclear"


def test_a_slash_is_a_tick():
    ann = Sitter("Ann")
    ann.page.scrawl(ann.box("3", option=1), [[(0.1, 0.85), (0.9, 0.15)]])
    assert read(ann, "3")[:2] == ("1", "")


def boxes_with(habit, texts):
    """Each text, with the ink of the box in which it was written so."""
    sheet, pdf = sheet_of_boxes("1c", 36)
    page = Page(pdf, 2, Random(1))
    for field, text in zip(sheet.fields, texts, strict=False):
        habit(page, field.box, text)
    return zip(texts, only_page(fed(page.paper(), np.random.default_rng(1)), sheet).inks, strict=False)


def test_a_digit_written_over_another_waits_or_is_among_the_readings():
    for text, ink in boxes_with(habits.written_over, [str(number) for number in range(20, 92, 2)]):
        assert ink.flaw or ink.unsure or text in dict(ink.readings)


@pytest.mark.parametrize("habit", [habits.circled, habits.underlined])
def test_a_circle_or_an_underlining_is_never_surely_a_part_of_the_number(habit):
    for text, ink in boxes_with(habit, [*"1234567890", "17", "0.7"]):
        assert ink.flaw or ink.unsure or ink.text == text


def test_a_number_under_a_strip_of_paper_is_never_surely_what_is_left_of_it():
    for _, ink in boxes_with(habits.partly_covered, [*"123456789", *map(str, range(10, 99, 5))]):
        assert ink.flaw or ink.unsure


@pytest.mark.parametrize(("label", "option"), [("2a", 0), ("3", 1)])
@pytest.mark.parametrize("inset", [0.2, 0.5, 0.9])
def test_a_1_along_the_side_of_a_box_is_no_blank(label, option, inset):
    ann = Sitter("Ann").answers({label: ""})
    x, y, _, height = ann.box(label, option)
    ann.page.draw([np.array([(x + inset, y + 0.1 * height), (x + inset, y + 0.9 * height)])])
    assert read(ann, label).doubt


@pytest.mark.parametrize(("inset", "may_be_an_8"), [(0.3, True), (3, False)])
def test_a_3_that_touches_the_outline_may_be_what_is_left_of_an_8(inset, may_be_an_8):
    def from_the_inset(page, box, text):
        strokes = [stroke * 0.06 for stroke in cursive(text)]
        corner = np.add(box[:2], (inset, 2)) - np.concatenate(strokes).min(axis=0)
        page.draw([stroke + corner for stroke in strokes])

    ((_, ink),) = boxes_with(from_the_inset, ["3.67"])
    assert ink.text == "3.67"
    assert (dict(ink.readings).get("8.67", 99) < 13) == may_be_an_8


def test_the_foot_of_a_2_is_not_erased_with_the_outline_under_it():
    ann = Sitter("Ann")
    x, y, _, height = ann.box("2a")
    two = np.array([(0, -4.5), (0.8, -5.7), (2.4, -6), (3.6, -5), (3.3, -3.3), (1.5, -1.5), (1, 0), (6, 0)])
    ann.page.draw([two + np.array([x + 8, y + height - 0.8])])
    assert read(ann, "2a")[:2] == ("2", "")


def test_a_rubbed_out_digit_beside_a_number_makes_it_unsure():
    def beside_a_pale_digit(page, box, text):
        x, y, _, height = box
        page.write((x + 2, y + 1, 8, height - 2), "8", pressure=0.25)
        page.write((x + 11, y + 1, 16, height - 2), text)

    for _, ink in boxes_with(beside_a_pale_digit, ["47", "25", "36"]):
        assert ink.flaw or ink.unsure


def test_a_stroke_in_another_pen_is_never_surely_a_digit():
    def after_a_darker_stroke(page, box, text):
        x, y, _, height = box
        page.write((x + 2, y + 1, 5, height - 2), "1")
        page.write((x + 7, y + 1, 12, height - 2), text, pressure=0.55)

    for _, ink in boxes_with(after_a_darker_stroke, ["7", "25", "36"]):
        assert ink.flaw or ink.unsure


def test_a_stroke_above_a_number_hides_no_digit_of_it():
    def under_a_stroke(page, box, text):
        x, y, _, height = box
        left, _, width, _ = page.write((x + 4, y + 5, 10, height - 5.8), text)
        page.draw([np.array([(left + width / 2 - 1, y + 3), (left + width / 2 + 1.5, y + 1)])])

    for text, ink in boxes_with(under_a_stroke, ["45", "4.5", "27", "0.8", "63", "9"]):
        assert ink.flaw or ink.unsure or ink.text == text


def test_a_power_is_never_surely_a_digit_of_the_number():
    for _, ink in boxes_with(habits.to_a_power, ["10", "2", "0.9", "0.85", "1.1", "3"]):
        assert ink.flaw or ink.unsure


def test_brackets_and_letters_are_never_surely_digits():
    texts = ["(3)", "(25)", "1e-3", "3cm", "2 or 3", "see overleaf"]
    for _, ink in boxes_with(lambda page, box, text: page.write(box, text), texts):
        assert ink.flaw or ink.unsure


def test_a_short_minus_is_no_speck():
    ann = Sitter("Ann")
    ann.page.width = 3
    left, top, _, height = ann.page.write(np.add(ann.box("2a"), (6, 0, -6, 0)), "59")
    ann.page.draw([np.array([(left - 2.4, top + height / 2), (left - 1.3, top + height / 2)])])
    assert read(ann, "2a").text == "-59"


def test_a_scrap_of_a_bent_outline_is_no_minus():
    ann = Sitter("Ann")
    x, y, _, height = ann.box("2a")
    ann.page.write((x + 12, y + 1.5, 16, height - 3), "41")
    ann.page.draw([np.array([(x + 4, y + 0.7), (x + 7, y + 0.7)])])
    assert read(ann, "2a").text == "41"


@pytest.mark.parametrize(("strokes", "pressure"), [(7, 1), (12, 0.5), (30, 1), (40, 0.4)])
def test_a_tick_box_that_is_filled_in_loosely_or_lightly_waits(strokes, pressure):
    ann = Sitter("Ann")
    ann.page.scrawl(
        ann.box("3", option=1), [[(step % 2, step / strokes) for step in range(strokes + 1)]], pressure
    )
    assert read(ann, "3").doubt


@pytest.mark.parametrize("style", ["line", "double", "slash", "cross", "scribble"])
def test_the_key_crossed_out_waits(style):
    ann = Sitter("Ann")
    ann.page.strike(ann.page.write(ann.box("2a"), ann.parts["2a"].answer), style)
    assert read(ann, "2a").doubt == "crossed-out"


def test_a_number_after_an_equals_sign_is_offered_whole():
    ann = Sitter("Ann")
    ann.page.write(ann.box("2a"), "x=2.57")
    assert read(ann, "2a")[:2] == ("2.57", "unclear")


def test_digits_that_touch_are_not_crossed_out():
    ann = Sitter("Ann")
    strokes = [np.add(stroke, (62 * at, 0)) for at, digit in enumerate("44810") for stroke in cursive(digit)]
    ann.page.write(ann.box("2a"), "", strokes=strokes)
    assert read(ann, "2a").text == "44810"


@pytest.mark.parametrize("flag", [(-45, 45), (-70, 35), (-80, 55)])
def test_a_long_flag_on_a_1_is_never_settled_as_a_minus(flag):
    ann = Sitter("Ann")
    rest = cursive("4.3")
    left, top = np.concatenate(rest).min(axis=0)
    one = np.add([flag, (0, 0), (0, 100)], (left - 20, top))
    ann.page.write(ann.box("2a"), "", strokes=[one, *rest])
    found = read(ann, "2a")
    assert found.doubt or not found.text.startswith("-")


def test_an_underlining_is_not_taken_for_the_edge_of_its_box():
    ann = Sitter("Ann")
    x, y, _, height = ann.box("2a")
    ann.page.width = 6
    ann.page.write((x + 5, y, 24, height - 2), ann.parts["2a"].answer)
    ann.page.draw([np.array([(x + 6, y + height - 1.3), (x + 28, y + height - 1.3)])])
    assert read(ann, "2a")[:2] == (ann.parts["2a"].answer, "")
