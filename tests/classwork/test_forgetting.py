"""Forgetting a file takes out what it holds, and nothing that was saved over."""

from pathlib import Path

import pytest

from tests.classwork.classroom import code_of, fill_row, graded, hand_in, issue
from tests.scans.exam import Outcome, Sitter


def scores(quizgen, *arguments):
    report = graded(quizgen, *arguments, "-o", "out")
    return {paper["student"]: paper["score"] for paper in report["submissions"]}


@pytest.fixture
def marked(quizgen):
    """Ann's work came in mail/answers.txt, and has 6 points."""
    for number, name in enumerate(["Ann", "Bo"]):
        issue(code_of(number), name, name.lower(), essay=True)
    hand_in("mail/answers.txt", code_of(0), "Ann", {"4": "Noise."})
    graded(quizgen, "mail", "-o", "out")
    fill_row("Ann", "4", mark="2")
    assert scores(quizgen) == {"Ann": 6}


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize("forgotten", ["mail/answers.txt", "mail"])
@pytest.mark.parametrize("sheet", [1, 10], ids=["a classmate's", "next week's"])
def test_work_that_was_saved_over_stays_until_it_is_named(quizgen, forgotten, sheet):
    hand_in("mail/answers.txt", code_of(sheet), "Bo")
    scores(quizgen)
    told = quizgen("grade", "--forget", forgotten, "-o", "out").stderr
    assert scores(quizgen) == {"Ann": 6}
    name = told.partition("for good, use --forget ")[2].splitlines()[0].strip("\"'")
    assert scores(quizgen, "--forget", name) == {}


@pytest.mark.usefixtures("marked")
def test_work_that_stayed_counts_once_when_its_file_is_found_again(quizgen):
    original = Path("mail/answers.txt").read_bytes()
    hand_in("mail/answers.txt", code_of(1), "Bo")
    scores(quizgen)
    scores(quizgen, "--forget", "mail/answers.txt")
    Path("found.txt").write_bytes(original)
    report = graded(quizgen, "found.txt", "-o", "out")
    assert [(paper["score"], paper["final"]) for paper in report["submissions"]] == [(6, True)]


def test_a_scan_that_was_saved_over_stays(quizgen):
    for name in ("Ann", "Bob"):
        Sitter(name).answers().scan("scan.jpg")
        Outcome(quizgen, "in/scan.jpg")
    assert list(Outcome(quizgen, "--forget", "in/scan.jpg").papers) == ["Ann"]
