"""A review file is a list of changes, whoever made them and in whatever order they come."""

import shutil
from pathlib import Path

import pytest

from quizgen.classwork.rulings import Decision
from quizgen.desk.state import Desk
from tests.classwork.classroom import (
    add_row,
    fill_row,
    finals,
    messages,
    opened,
    read_csv,
    rule,
    workbook,
    write,
)
from tests.classwork.week import scores

REVIEW = Path("out/review.csv")


@pytest.mark.parametrize("way", ["in place", "as a path", "as a workbook"])
def test_two_assistants_review_files_both_apply(again, way):
    for name, mark in (("Ann", "1"), ("Bo", "2")):
        shutil.copy(REVIEW, f"{name}.csv")
        fill_row(name, "4", f"{name}.csv", mark=mark)
    for name in ("Ann", "Bo", "Ann"):
        rows = read_csv(f"{name}.csv")
        if way == "in place":
            shutil.copy(f"{name}.csv", REVIEW)
            again()
        elif way == "as a path":
            again(f"{name}.csv")
        else:
            again(write(f"{name}.xlsx", workbook([[*rows[0]], *([*row.values()] for row in rows)])))
    assert finals() == {"ann": "5", "bo": "6"}


def test_two_assistants_who_mark_one_answer_differently_leave_it_to_a_person(again):
    for name, mark in (("one", "1"), ("two", "2")):
        shutil.copy(REVIEW, f"{name}.csv")
        fill_row("Ann", "4", f"{name}.csv", mark=mark)
    assert "Ann, 4: two rulings disagree" in messages(again("one.csv", "two.csv"))
    assert finals() == {}
    fill_row("Ann", "4", mark="1.5")
    again()
    assert (again("one.csv", "two.csv")["problems"], finals()) == ([], {"ann": "5.5"})


def test_a_review_file_among_the_students_files_gives_no_mark(again):
    fill_row("Ann", "4", mark="2")
    write("in/review.csv", REVIEW.read_bytes())
    write("Ann_1_assignsubmission_file_a.csv", REVIEW.read_bytes())
    REVIEW.unlink()
    again("in", "Ann_1_assignsubmission_file_a.csv")
    assert finals() == {}


def test_no_older_review_file_takes_back_a_corrected_mark(again):
    older = [REVIEW.read_bytes()]
    add_row(student="Bo", label="penalty", mark="1")
    for essay, penalty in (("1", "1"), ("0", "2"), ("2", "3")):
        fill_row("Ann", "4", mark=essay)
        fill_row("Bo", "penalty", mark=penalty)
        older.append(REVIEW.read_bytes())
        again()
        older.append(REVIEW.read_bytes())
    for data in older:
        write(REVIEW, data)
        report = again()
        assert (scores(report), report["problems"]) == ({"Ann": 6, "Bo": 1, "Cy": 4}, [])


def test_a_comment_in_an_older_review_file_leaves_the_corrected_mark(again):
    fill_row("Ann", "4", mark="1")
    again()
    older = REVIEW.read_bytes()
    rule(opened(), "Ann", "4", Decision(ticks=(1, 2)))
    write(REVIEW, older)
    fill_row("Ann", "4", comment="Good.")
    again()
    assert (finals(), read_csv(REVIEW)[0]["comment to the student"]) == ({"ann": "6"}, "Good.")


def test_a_review_file_saved_while_the_desk_idles_is_applied_and_a_conflicted_copy_is_named(again):
    desk = Desk(opened(), Path("out"), "en")
    fill_row("Ann", "4", mark="2")
    shutil.copy(REVIEW, "out/review (Al's conflicted copy).csv")
    desk.gradebook.finish()
    assert finals() == {"ann": "6"}
    assert "conflicted copy" in " ".join(desk.gradebook.outcome.notes)


@pytest.mark.parametrize(
    ("reading", "saved"),
    [("3/8", "03/08/27"), ("3/8", "8-Mar"), ("3/8", "03.авг"), ("0.380", "0,38"), ("37.5%", "37.50%")],
)
def test_what_a_spreadsheet_makes_of_a_reading_changes_no_ruling(again, reading, saved):
    rule(opened(), "Ann", "2", Decision(meant=reading))
    again()
    fill_row("Ann", "2", meant=saved)
    assert (again()["problems"], len(opened().rulings.all)) == ([], 1)
    assert [row["read as"] for row in read_csv(REVIEW) if row["label"] == "2"] == [reading]


def test_a_new_reading_that_a_spreadsheet_has_made_a_date_is_refused(again):
    add_row(student="Ann", label="2", meant="03/08/27")
    report = again()
    assert ("into a date" in messages(report), scores(report)["Ann"]) == (True, 4)
