"""Forgetting a file takes out what it holds, and nothing that was saved over."""

from pathlib import Path

import pytest

from tests.classwork.classroom import (
    CODE,
    add_row,
    code_of,
    fill_row,
    graded,
    hand_in,
    issue,
)
from tests.classwork.week import ESSAY, NAMES, download, scores
from tests.scans.exam import Outcome, Sitter


def regraded(quizgen, *arguments):
    return scores(graded(quizgen, *arguments, "-o", "out"))


@pytest.fixture
def marked(quizgen):
    """Ann's work came in mail/answers.txt, and has 6 points."""
    for number, name in enumerate(["Ann", "Bo"]):
        issue(code_of(number), name, name.lower(), essay=True)
    hand_in("mail/answers.txt", code_of(0), "Ann", {"4": "Noise."})
    graded(quizgen, "mail", "-o", "out")
    fill_row("Ann", "4", mark="2")
    assert regraded(quizgen) == {"Ann": 6}


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize("forgotten", ["mail/answers.txt", "mail"])
@pytest.mark.parametrize("sheet", [1, 10], ids=["a classmate's", "next week's"])
def test_work_that_was_saved_over_stays_until_it_is_named(quizgen, forgotten, sheet):
    hand_in("mail/answers.txt", code_of(sheet), "Bo")
    regraded(quizgen)
    told = quizgen("grade", "--forget", forgotten, "-o", "out").stderr
    assert regraded(quizgen) == {"Ann": 6}
    name = told.partition("for good, use --forget ")[2].splitlines()[0].strip("\"'")
    assert regraded(quizgen, "--forget", name) == {}


@pytest.mark.usefixtures("marked")
def test_work_that_stayed_counts_once_when_its_file_is_found_again(quizgen):
    original = Path("mail/answers.txt").read_bytes()
    hand_in("mail/answers.txt", code_of(1), "Bo")
    regraded(quizgen)
    regraded(quizgen, "--forget", "mail/answers.txt")
    Path("found.txt").write_bytes(original)
    report = graded(quizgen, "found.txt", "-o", "out")
    assert [(paper["score"], paper["final"]) for paper in report["submissions"]] == [(6, True)]


def test_a_scan_that_was_saved_over_stays(quizgen):
    for name in ("Ann", "Bob"):
        Sitter(name).answers().scan("scan.jpg")
        Outcome(quizgen, "in/scan.jpg")
    assert list(Outcome(quizgen, "--forget", "in/scan.jpg").papers) == ["Ann"]


def test_a_file_of_a_folder_is_forgotten_and_stays_out_until_it_is_named(quizgen):
    issue()
    for name in NAMES:
        hand_in(f"in/{name}.txt", CODE, name)
    graded(quizgen, "in", "-o", "out")
    for arguments in (["--forget", "in/Bo.txt"], [], ["in"]):
        assert list(scores(graded(quizgen, *arguments, "-o", "out"))) == ["Ann", "Cy"]
    assert b'student":"Bo' not in Path("out/assignment.sqlite").read_bytes()
    assert list(scores(graded(quizgen, "in/Bo.txt", "-o", "out"))) == NAMES
    assert (
        "was never graded into this folder" in quizgen("grade", "--forget", "in/Di.txt", "-o", "out").stderr
    )


def test_work_that_was_revised_and_then_forgotten_comes_back_with_its_rulings(again):
    again(download(answers=ESSAY | {"4": "Noise, learnt by heart."}))
    fill_row("Ann", "4", mark="2")
    add_row(student="Ann", label="penalty", mark="1")
    assert scores(again())["Ann"] == 5
    assert scores(again("--forget", "submissions.zip")) == {}
    assert scores(again("submissions.zip"))["Ann"] == 5
