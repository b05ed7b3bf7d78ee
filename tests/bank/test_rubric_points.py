"""A rubric whose points are not all worth the same."""

from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.practice.attempt import Attempt
from quizgen.practice.doubts import WhichPoints
from quizgen.practice.follow_ups import withdraw
from tests.classwork.classroom import write

RUBRIC = "rubric: [{text: Noise., points: 2.5}, Cost., {en: Fit., ru: Подгонка., points: 0.5}]"
ALONE = f"answer: So., {RUBRIC}"
POOLED = f"questions: {{one: {{ask: How so., answer: So., {RUBRIC}}}}}"


def bank(fields):
    return write("bank.yaml", f"essay:\n  parts:\n    why: {{type: open, ask: Explain., {fields}}}")


def exercise(fields):
    return make_exercise(load_catalog([bank(fields)]).entry("essay"), Random(0), "en")


@pytest.mark.parametrize(("fields", "worth"), [(ALONE, 4), (POOLED, 4), (f"points: 8, {ALONE}", 8)])
def test_the_points_share_the_part_and_are_its_worth_by_default(quizgen, fields, worth):
    (part,) = exercise(fields).parts
    assert (part.worth, part.shares) == (worth, [Fraction(5, 8), Fraction(1, 4), Fraction(1, 8)])
    assert quizgen("check", "bank.yaml").exit_code == 0


def test_the_solutions_show_each_point_at_the_exams_scale(quizgen):
    write("exam.yaml", "title: T\nquestions: [{entry: essay, points: 2}]")
    quizgen("generate", "exam.yaml", "--bank", bank(ALONE), "--format", "txt")
    solutions = next(Path("sheets/key").glob("*.txt")).read_text("utf-8")
    assert all(point in solutions for point in ("Noise. (1.25 points)", "Cost. (0.5 points)"))
    assert "equally" not in solutions


@pytest.mark.parametrize("points", ["0", "-1", "two", "0.125", "99.5"])
def test_check_names_the_line_of_bad_points(quizgen, points):
    result = quizgen("check", bank(ALONE.replace("2.5", points)))
    assert result.exit_code == 1
    assert "bank.yaml:3: points are a number above 0" in result.output


def test_self_marking_and_a_failed_follow_up_go_by_the_shares(quizgen):
    essay = exercise(ALONE)
    attempt = Attempt(essay, "drill", marks=[mark_part(essay.parts[0], "Words.", "en")])
    WhichPoints(attempt, 0, "en", None).settle("1 3")
    assert attempt.marks[0].score == 3
    withdraw(attempt, 1)
    assert attempt.marks[0].score == Fraction(1, 2)
