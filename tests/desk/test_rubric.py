"""Changing a rubric at the desk."""

import re
import shutil
from fractions import Fraction

import pytest

from tests.classwork.classroom import opened
from tests.desk.driving import ticks


def essays():
    scores = [paper.answers[-1].score for paper in opened().papers() if paper.answers]
    return sorted(score for score in scores if score is not None)


def change(page, new=("", ""), **changes):
    """Post the rubric's form with these fields retyped, as in `worth_1="2"`."""
    fields = dict(re.findall(r'<input name="(.*?)" value="(.*?)"', page.source))
    fields |= dict(zip(list(fields)[-2:], new, strict=True))
    return page.post(**fields | {name.replace("_", "-"): value for name, value in changes.items()})


def test_a_rubric_is_changed_by_keyboard_amid_an_answer_and_marks_follow(desk, sit):
    marker = sit(desk)
    marker.press(
        "Enter", "1", "2", "Enter", "2", "Enter", "m", ["0.25"], "Enter", "1", "c", ["Hm."], "Escape"
    )
    marker.press("e", ["Too long"], "Tab", ["-0,5"], "ArrowUp", "End", [" of size"], "Tab", ["0.5"], "Enter")
    assert "changed: 2. Typed marks, which did not follow: 1." in marker.text("#receipt")
    assert (essays(), ticks(marker)) == ([0.25, 0.5, 1.5], [1])
    assert "cost of size" in marker.text(".marking")
    marker.press("3", "Enter")
    assert (essays(), opened().rulings.all[-1].decision.comment) == ([0.25, 0.5, 0.5, 1.5], "Hm.")

    marker.press("e", "ArrowUp", "ArrowUp", "ArrowUp", "Tab", "Tab", "Space", "Enter")
    assert essays() == [0, 0.25, 0.5, 0.5]
    marker.press("u", "u", "u")
    assert (essays(), marker.screen) == ([0.25, 1, 2], "answer")
    assert marker.errors == []


def test_a_tenth_point_is_ticked_with_the_arrows_and_space(desk, sit):
    marker = sit(desk)
    marker.press("Enter")
    for number in range(3, 11):
        marker.press("e", [f"P{number}"], "Tab", [f"0.{number:02}"], "Enter")
    marker.press("9", "ArrowUp", "ArrowUp", "Space", "Enter")
    assert essays() == [Fraction("0.19")]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"worth_2": "lots"}, "not a mark"),
        ({"worth_2": ""}, "wording"),
        ({"worth_2": "-3"}, "at most"),
        ({"text_2": " "}, "wording"),
        ({"new": ("No worth", "")}, "wording"),
        ({"new": ("", "1")}, "wording"),
    ],
)
def test_one_point_that_makes_no_sense_refuses_the_whole_form(graded, tab, fields, why):
    graded()
    page = tab().open("/next").follow("Change")
    assert why in change(page, worth_1="0.5", **fields).json["said"]
    assert (change(page).json["said"], opened().rulings.all) == ("Left as it was.", [])


def test_a_rubric_that_was_changed_meanwhile_is_not_overwritten(graded, tab):
    graded()
    mine, theirs = (tab().open("/next").follow("Change") for _ in range(2))
    change(theirs, worth_1="0.5")
    assert (change(mine, worth_2="2").status_code, len(opened().rulings.all)) == (409, 1)


def test_two_assistants_changes_of_one_point_stand_side_by_side(graded, tab, quizgen):
    graded({"Ann": {"4": "Noise."}})
    tab().open("/next").save(tick=[1, 2])
    shutil.copytree("out", "theirs")
    change(tab(marker="Tess").paper("Ann").follow(">4<", "Change"), worth_1="-0.5")
    change(tab(folder="theirs", marker="Al").paper("Ann").follow(">4<", "Change"), remove="1")
    quizgen("grade", "theirs/assignment.sqlite", "-o", "out")
    page = tab().open("/next")
    for words in ("different ways: noise", "Tess −0.5", "Al Removed"):
        assert words in page.text
    page.save(choice=re.search(r'value="(\w+)"(?:(?!value=).)*>Tess<', page.source, re.S)[1])
    assert ("Nothing waits" in page.text, essays()) == (True, [0.5])


def test_a_removed_point_can_be_brought_back_with_its_ticks(graded, tab):
    graded({"Ann": {"4": "Noise."}})
    page = tab().open("/next").save(tick=[1, 2])
    change(page.paper("Ann").follow(">4<", "Change"), remove="1")
    assert essays() == [1]
    assert page.paper("Ann").follow(">4<").save(tick=2).reply.json["said"] == "Left as it was."
    assert "Point Worth cost 1" in page.open("/questions").follow(">4<").text
    change(page.paper("Ann").follow(">4<", "Change"))  # its box is no longer ticked
    assert essays() == [2]
