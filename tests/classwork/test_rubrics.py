"""A rubric that changes after marks have been given."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from quizgen import QuizgenError
from quizgen.classwork.folder import regrade
from quizgen.classwork.rubrics import new_point, rubric_of
from quizgen.classwork.rulings import Decision, Rulings
from tests.classwork.classroom import (
    about,
    code_of,
    finals,
    graded,
    hand_in,
    issue,
    make_sheet,
    opened,
    paper_of,
    rule,
)

NAMES = ["Ann", "Bo", "Cy"]
HALF = Fraction(1, 2)


@pytest.fixture
def desk(quizgen):
    """An essay of 2 points: Ann has met both of its points, Bo the second, and Cy has a typed mark."""
    for number, name in enumerate(NAMES):
        issue(code_of(number), name, name.lower(), essay=True)
        hand_in(f"in/{name}.txt", code_of(number), changes={"4": f"{name} says noise."})
    graded(quizgen, "in", "-o", "out")
    desk = opened()
    rule(desk, "Ann", "4", Decision(ticks=(1, 2)))
    rule(desk, "Bo", "4", Decision(ticks=(2,)))
    rule(desk, "Cy", "4", Decision(HALF, ticks=(2,)))
    return desk


def change(desk, point, decision, label="4"):
    subject = desk.rubric(about(desk, "Ann", label)).subject(point)
    return desk.rule(decision, (subject, desk.rulings.revision(subject)))


def essays(desk):
    return [paper_of(desk, name).answers[-1].score for name in NAMES]


def feedback(desk, name):
    regrade(desk)
    return " ".join(next(Path("out/feedback").glob(f"{name}-*.html")).read_text("utf-8").split())


def test_ticked_marks_follow_a_new_weight_up_to_the_questions_worth_and_typed_ones_stay(desk):
    assert essays(desk) == [2, 1, HALF]
    saved = change(desk, 2, Decision(3 * HALF))
    assert essays(desk) == [2, 3 * HALF, HALF]
    for _ in range(2):  # the review file, written with the old marks, does not bring them back
        regrade(desk)
        assert finals() == {"ann": "6", "bo": "5.5", "cy": "4.5"}
    desk.undo(saved)
    assert essays(desk) == [2, 1, HALF]


def test_a_removed_point_earns_nothing_and_its_ticks_return_with_it(desk):
    change(desk, 2, Decision(void=True))
    assert essays(desk) == [1, 0, HALF]
    assert [point.text for point in desk.rubric(about(desk, "Ann", "4")).removed] == ["cost"]
    assert "cost" not in feedback(desk, "Bo").split("Marked by the teacher.")[1][:40]
    change(desk, 2, Decision())
    assert essays(desk) == [2, 1, HALF]


def test_a_reworded_point_reaches_the_feedback_as_text(desk):
    change(desk, 2, Decision(meant="Costs $5 <b>or $6"))
    assert "Credited: Costs $5 &lt;b&gt;or $6." in feedback(desk, "Bo")


def test_a_deduction_takes_points_off_and_never_goes_below_nothing(desk):
    point = new_point()
    change(desk, point, Decision(-3 * HALF, meant="Mixes up L1 and L2"))
    rule(desk, "Ann", "4", Decision(ticks=(1, 2, point)))
    rule(desk, "Bo", "4", Decision(ticks=(2, point)))
    assert essays(desk) == [HALF, 0, HALF]
    assert "Credited: noise; cost. Taken off for: Mixes up L1 and L2." in feedback(desk, "Ann")
    assert "Mixes up L1 and L2 (−1.5)" in feedback(desk, "Cy"), "everybody reads the rubric as it now stands"


def test_a_part_with_no_rubric_has_one_point_for_full_marks_and_can_be_given_more(desk):
    point = new_point()
    change(desk, point, Decision(Fraction(-1, 4), meant="No working"), label="2")
    rule(desk, "Bo", "2", Decision(ticks=(1, point)))
    assert paper_of(desk, "Bo").answers[2].score == Fraction(3, 4)


@pytest.mark.parametrize(
    ("point", "decision", "cause"),
    [
        (1, Decision(Fraction(3)), "at most the 2"),
        (1, Decision(Fraction(-3)), "at most the 2"),
        (1, Decision(meant=" "), "wording"),
        (5000, Decision(meant="No worth"), "wording"),
    ],
)
def test_a_point_that_makes_no_sense_is_refused(desk, point, decision, cause):
    with pytest.raises(QuizgenError, match=cause):
        change(desk, point, decision)
    assert essays(desk) == [2, 1, HALF]


def test_two_markers_points_are_both_kept_and_their_two_weights_for_one_hold_up_its_marks(desk, quizgen):
    Path("other").mkdir()
    shutil.copy("out/assignment.sqlite", "other")
    for marker, weight in ((desk, HALF), (opened("other"), Fraction(1, 4))):
        change(marker, 1, Decision(weight))
        change(marker, new_point(), Decision(weight, meant=f"Worth {weight}"))
    said = quizgen("grade", "other/assignment.sqlite", "-o", "out").output
    assert "new rulings: 2. Of these, changes to a rubric: 2" in said
    assert "a point of a rubric" in said
    assert essays(desk) == [None, 1, HALF]
    texts = [point.text for point in desk.rubric(about(desk, "Ann", "4")).points]
    assert texts == ["noise", "cost", "Worth 1/2", "Worth 1/4"]
    change(desk, 1, Decision(HALF))
    assert essays(desk) == [3 * HALF, 1, HALF]


def test_the_banks_weights_share_out_the_parts_worth():
    sheet = make_sheet(essay=True)
    part = replace(sheet.parts[-1], weights=(3, 1))
    rubric = rubric_of(sheet, sheet.exercises[-1], part, Rulings())
    assert [point.worth for point in rubric.points] == [3 * HALF, HALF]
