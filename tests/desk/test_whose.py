"""Giving a paper to another student, or to nobody, at the desk and in the review file."""

import re
from pathlib import Path

import pytest

from quizgen import grade_files
from tests.classwork.classroom import (
    CODE,
    add_row,
    code_of,
    fill_row,
    finals,
    hand_in,
    issue,
    read_csv,
    statuses,
    write,
)
from tests.scans.exam import Outcome, Sitter, printed


def give(page, who, whom):
    return page.paper(who).follow("Give to another").save(choice=whom)


def written(page):
    page.desk.gradebook.finish()
    assert not [problem for problem in page.desk.gradebook.outcome.problems if "review.csv" in problem]
    return finals()


def named_in_review(label):
    return [row["student"] for row in read_csv("out/review.csv") if row["label"] == label]


def post_nobody(page):
    target = re.search(r'action="/save/nobody".*?name="target" value="(.*?)"', page.source, re.S)[1]
    reply = page.client.post("/save/nobody", data={"target": target})
    assert reply.status_code == 200
    return reply.json["saved"]


@pytest.fixture
def shared(quizgen):
    """Ann and Bob have written on one sheet, and Cy and Di have not."""
    issue(essay=True)
    hand_in("in/a.txt", CODE, "Ann", {"4": "Noise."})
    hand_in("in/b.txt", CODE, "Bob", {"4": "Cost."})
    write("class.csv", "name,id\nAnn,1\nBob,2\nCy,3\nDi,4\n")
    quizgen("grade", "in", "--roster", "class.csv", "-o", "out")


def test_rulings_go_with_a_paper_from_hand_to_hand_and_back(shared, tab):
    page = tab()
    page.paper("Ann").follow(">4<").save(tick=1).follow("Bonus").save(mark="0.5")
    assert written(page) == {"1": "5.5"}
    give(page, "Ann", "Cy (3)").paper("Cy").follow("Penalty").save(mark="2")
    assert written(page) == {"3": "3.5"}
    assert (named_in_review("bonus"), statuses()["Ann"]) == (["Cy"], "missing")
    give(page, "Cy", "4")
    assert written(page) == {"4": "3.5"}
    page.paper("Di").save()  # its first form withdraws the name
    assert written(page) == {"1": "3.5"}
    assert named_in_review("penalty") == ["Ann"]


def test_two_papers_that_are_swapped_keep_their_own_marks(shared, tab):
    page = tab()
    page.paper("Ann").follow(">4<").save(tick=1).paper("Bob").follow(">4<").save(none=1)
    bobs = next(to for to, body in page.paper("Bob").links() if "Give to another" in body)
    give(page, "Ann", "2").open(bobs).save(choice="1")
    assert written(page) == {"1": "4", "2": "5"}


@pytest.mark.parametrize("is_one_save", [True, False])
def test_rulings_go_with_a_paper_in_the_review_file(shared, quizgen, is_one_save):
    fill_row("Ann", "4", mark="1")
    if not is_one_save:
        quizgen("grade", "-o", "out")
    add_row(student="Ann", label="student", meant="Cy")
    for _ in range(2):
        assert quizgen("grade", "-o", "out").exit_code == 0
        assert finals() == {"3": "5"}
    fill_row("Ann", "student", meant="Di")
    quizgen("grade", "-o", "out")
    assert (finals(), sorted(named_in_review("4"))) == ({"4": "5"}, ["Bob", "Di"])
    alone = grade_files("in", "sheets/key", review="out/review.csv", roster="class.csv")
    assert {paper.student: paper.score for paper in alone.papers if paper.final} == {"Di": 5}


def test_a_bonus_from_the_review_file_stays_on_its_paper_and_a_copy_of_its_row_is_anothers(shared, quizgen):
    fill_row("Ann", "4", mark="1")
    fill_row("Bob", "4", mark="0")
    add_row(student="Ann", label="bonus", mark="1")
    add_row(student="a.txt", label="student")
    for whom, marks in (("", {"1": "6"}), ("4", {"4": "6"}), ("", {"1": "6"}), ("3", {"3": "6"})):
        if named_in_review("student"):
            fill_row("a.txt", "student", meant=whom)
        else:
            add_row(student="a.txt", label="student", meant=whom)
        assert quizgen("grade", "-o", "out").exit_code == 0
        assert finals() == marks | {"2": "4"}
    (row,) = (row for row in read_csv("out/review.csv") if row["label"] == "bonus")
    add_row(**row | {"student": "Bob"})
    quizgen("grade", "-o", "out")
    assert finals() == {"2": "5", "3": "6"}


def test_a_scanned_paper_is_given_away_by_its_printed_name_with_the_desks_marks(quizgen, tab):
    ann = Sitter("Ann").answers().scan("a.jpg")
    Outcome(quizgen)
    written(tab().paper("Ann").follow(">4<").save(none=1))
    add_row(student="Ann", label="student", meant="Bob")
    outcome = Outcome(quizgen)
    assert outcome.absent == ["Ann", "Cy"]
    assert float(finals()["2"]) == ann.sheet.points - ann.parts["4"].points


def test_part_of_a_name_invents_nobody(quizgen, tab):
    issue(code_of(1), "Kim Novak", "1")
    issue(code_of(2))
    hand_in("in/1.txt", code_of(1), "Kim Novak")
    hand_in("in/2.txt", code_of(2), "")
    quizgen("grade", "in", "-o", "out")
    page = tab().open("/next")
    assert "Nobody is chosen" in page.post(typed="kim").json["said"]
    assert "Nobody is chosen" in page.post(typed="Zoe Park").json["said"]
    assert "only part of a name" in page.post(typed="kim", choice="").json["said"]
    fill_row("in/2.txt", "student", meant="nov")
    assert "only part of a name" in quizgen("grade", "-o", "out").stderr
    assert "nov" not in statuses()
    assert tab().open("/next").save(typed="Zoe Park", choice="").scores("2") == {
        "Kim Novak": 1,
        "Zoe Park": 1,
    }


def test_a_paper_that_is_nobodys_leaves_its_student_absent_and_is_listed(quizgen, tab):
    Sitter("Ann").answers().scan("a.jpg")
    Outcome(quizgen)
    page = tab().paper("Ann").follow(">4<").save(none=1)
    before = written(page)
    post_nobody(page.paper("Ann").follow(">4<"))
    assert (written(page), statuses()["Ann"]) == ({}, "missing")
    assert "nobody's work (1): a.jpg" in quizgen("grade", "-o", "out").stderr
    assert "not counted Ann in/a.jpg" in page.open("/").text
    assert "does not count" in page.follow("a.jpg").text
    page.open("/")
    target = re.search(r'action="/withdraw".*?name="target" value="(.*?)"', page.source, re.S)[1]
    page.client.post("/withdraw", data={"target": target})
    assert written(page) == before != {}


def test_the_review_file_ignores_a_paper_and_keeps_its_marks_for_later(graded, quizgen):
    graded({"Ann": {"4": "Noise."}, "Bob": {}})
    fill_row("Ann", "4", mark="1")
    add_row(student="Ann", label="student", mark="ignore")
    for _ in range(2):
        assert quizgen("grade", "-o", "out").exit_code == 0
        assert (finals(), statuses()["Ann"]) == ({"2": "4"}, "missing")
    fill_row("Ann", "student", mark="")
    quizgen("grade", "-o", "out")
    assert finals() == {"1": "5", "2": "4"}


def test_a_superseded_file_is_ignored_and_its_unchanged_answers_keep_their_marks(graded, quizgen):
    graded({"Ann": {"2": "9", "4": "Noise."}})
    fill_row("Ann", "4", mark="1")
    quizgen("grade", "-o", "out")
    hand_in("in/again.txt", code_of(1), "Ann", {"4": "Noise."})
    add_row(student="Ann", label="student", mark="ignore")
    assert f"in/1.txt ({code_of(1)}), in/again.txt ({code_of(1)})" in quizgen("grade", "-o", "out").stderr
    fill_row("Ann", "student", mark="")
    add_row(student="1.txt", label="student", mark="ignore")
    assert quizgen("grade", "-o", "out").exit_code == 0
    assert finals() == {"1": "5"}


def test_a_stray_file_that_no_key_fits_can_be_ignored(graded, quizgen, tab):
    graded({"Ann": {}})
    hand_in("in/stray.txt", "ZZZZ-ZZZZ", "Mallory")
    assert quizgen("grade", "-o", "out").exit_code == 1
    page = tab().open("/next")
    saved = post_nobody(page)
    assert quizgen("grade", "-o", "out").exit_code == 0
    assert ",ignore," in Path("out/review.csv").read_text()
    assert "does not count" in page.open("/").follow("stray.txt").text
    page.client.post("/undo", data={"ruling": saved})
    assert "Which sheet" in page.open("/next").text


def test_the_russian_review_file_reads_back_its_word_for_nobodys(graded, quizgen, tab):
    graded({"Ann": {}, "Bob": {}}, "ru")
    post_nobody(tab("ru").paper("Ann").follow("Записать на другого"))
    for _ in range(2):
        assert quizgen("grade", "-o", "out", "--lang", "ru").exit_code == 0
    assert ";не учитывать;" in Path("out/review.csv").read_text("utf-8")
    assert list(tab("ru").scores("2")) == ["Bob"]


def test_with_a_roster_a_walk_in_on_a_spare_paper_is_added_with_an_id(quizgen, tab):
    Sitter("").answers().signs("Zoe").scan("a.jpg")
    Outcome(quizgen, "in", "--roster", printed() / "class.csv")
    page = tab().open("/next")
    assert "Somebody else, not on the roster" in page.text
    assert "Zoe Park (1234)" in page.post(typed="Zoe Park", choice="").json["said"]
    assert "belongs to Bob" in page.post(typed="Zoe Park (2)", choice="").json["said"]
    page.save(typed="Zoe Park (77)", choice="").save(none=1)
    assert (list(written(page)), statuses()["Zoe Park"]) == (["77"], "")
