"""What students write that is not quite what was asked for."""

import numpy as np
import pytest

from tests.scans.damage import fed
from tests.scans.exam import Sitter
from tests.scans.paper import cursive
from tests.scans.reading import only_page, settled


def read(ann, label):
    picture = fed(ann.page.paper(), np.random.default_rng(1))
    return settled(ann.sheet, only_page(picture, ann.sheet))[label]


@pytest.mark.parametrize("digit", "234")
def test_a_digit_in_a_tick_box_waits(digit):
    ann = Sitter("Ann")
    x, y, _, _ = ann.box("3", option=1)
    ann.page.write((x - 0.4, y - 0.4, 5.8, 5.8), digit)
    assert read(ann, "3").doubt == "unclear"


@pytest.mark.parametrize(("strokes", "pressure"), [(7, 1), (12, 0.5), (40, 0.4)])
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
