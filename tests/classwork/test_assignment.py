"""A results folder, open for marking, beside its review file and other runs."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen import QuizgenError
from quizgen.classwork.assignment import StaleError, for_everyone
from quizgen.classwork.folder import regrade
from quizgen.classwork.report import unsettled
from quizgen.classwork.rulings import NOTHING, PENALTY, STUDENT, TOTAL, Decision
from tests.classwork.classroom import (
    CODE,
    about,
    add_row,
    code_of,
    fill_row,
    finals,
    graded,
    hand_in,
    issue,
    messages,
    opened,
    paper_of,
    read_csv,
    rule,
    write,
)

REVIEW = Path("out/review.csv")
ONE, TWO = Decision(Fraction(1)), Decision(Fraction(2))


@pytest.fixture
def desk(quizgen):
    """Ann and Bo have an essay each, Bo an unreadable 1a too, and Cy is absent."""
    for number, name in enumerate(["Ann", "Bo", "Cy"]):
        issue(code_of(number), name, name.lower(), essay=True)
    hand_in("in/ann.txt", code_of(0), changes={"4": "Noise."})
    hand_in("in/bo.txt", code_of(1), changes={"1a": "17 or so", "1b": "15", "4": "Noise."})
    graded(quizgen, "in", "-o", "out")
    return opened()


def refresh(desk):
    return regrade(desk)[0]


def waiting(desk):
    return sorted((paper.who, answer.label) for paper in desk.papers() for answer in paper.waiting)


def score(desk, who):
    return paper_of(desk, who).score


def test_ticks_a_comment_and_a_retyped_response_reach_the_gradebook_and_the_feedback(desk):
    assert waiting(desk) == [("Ann", "4"), ("Bo", "1a"), ("Bo", "1b"), ("Bo", "4")]
    essays = [(about(desk, who, "4"), 0) for who in ("Ann", "Bo")]
    desk.rule(Decision(ticks=(2,), comment="=Say\nmore."), *essays)
    rule(desk, "Bo", "1a", Decision(meant="17"))
    assert (waiting(desk), score(desk, "Bo")) == ([], 4)
    for _ in range(2):
        refresh(desk)
        assert len(desk.rulings.all) == 3
        assert finals() == {"ann": "5", "bo": "4"}
    feedback = " ".join(Path(f"out/feedback/Bo-{code_of(1)}.html").read_text("utf-8").split())
    assert "Credited: cost. Comment: =Say more." in feedback
    assert "Carried through" in feedback


def test_a_response_can_be_ruled_blank_from_either_side(desk):
    rule(desk, "Bo", "1a", Decision(meant=""))
    fill_row("Ann", "4", meant="(blank)")
    refresh(desk)
    assert (waiting(desk), finals()) == ([("Bo", "4")], {"ann": "4"})


def test_a_stale_save_is_refused_whole(desk):
    other, queries = opened(), [about(desk, who, "4") for who in ("Ann", "Bo")]
    other.rule(ONE, (queries[1], 0))
    with pytest.raises(StaleError):
        desk.rule(TWO, *((query, 0) for query in queries))
    assert [desk.rulings.decision(query) for query in queries] == [NOTHING, ONE]


def test_rulings_are_undone_in_turn_but_not_over_anothers(desk):
    first, second = rule(desk, "Ann", "4", ONE), rule(desk, "Ann", "4", TWO)
    with pytest.raises(StaleError):
        desk.undo(first)
    desk.undo(second)
    assert score(desk, "Ann") == 5
    refresh(desk)
    desk.undo(first)
    refresh(desk)
    assert (("Ann", "4") in waiting(desk), finals()) == (True, {})
    fill_row("Ann", "4", mark="1")
    refresh(desk)
    assert finals() == {"ann": "5"}


def test_the_review_file_and_the_desk_edit_the_same_rulings(desk):
    fill_row("Ann", "4", mark="1")
    add_row(student="Ann", label="penalty", mark="1")
    refresh(desk)
    assert desk.rulings.decision(about(desk, "Ann", "4")) == ONE
    rule(desk, "Ann", "4", Decision(ticks=(1, 2)))
    rule(desk, "Ann", PENALTY, NOTHING)
    refresh(desk)
    assert ([row["mark"] for row in read_csv(REVIEW) if row["student"] == "Ann"], finals()) == (
        ["2", ""],
        {"ann": "6"},
    )
    fill_row("Ann", "4", comment="Good.")
    refresh(desk)
    assert desk.rulings.decision(about(desk, "Ann", "4")) == Decision(ticks=(1, 2), comment="Good.")
    rule(desk, "Ann", "4", ONE)
    refresh(desk)
    fill_row("Ann", "4", mark="")
    refresh(desk)
    assert ("Ann", "4") in waiting(desk)


def test_a_copy_that_was_open_in_a_spreadsheet_all_along_undoes_nothing(desk, quizgen):
    opened = REVIEW.read_bytes()
    rule(desk, "Ann", "4", TWO)
    rule(desk, "Bo", "4", TWO)
    rule(desk, "Cy", TOTAL, ONE)
    refresh(desk)
    write(REVIEW, opened)
    fill_row("Bo", "1a", meant="17")
    fill_row("Bo", "4", mark="0")
    for _ in range(2):
        report = graded(quizgen, "-o", "out")
        assert finals() == {"ann": "6", "cy": "1"}
        assert "Bo, 4: two rulings disagree" in messages(report)
    (row,) = (row for row in read_csv(REVIEW) if (row["student"], row["label"]) == ("Bo", "4"))
    assert ("0 (review.csv)" in row["why"], "2 (" in row["why"], row["mark"]) == (True, True, "")
    fill_row("Bo", "4", mark="2")
    graded(quizgen, "-o", "out")
    assert finals() == {"ann": "6", "bo": "5", "cy": "1"}


def test_a_paper_keeps_its_marks_when_the_desk_says_whose_it_is(desk):
    issue(CODE, essay=True)
    hand_in("in/spare.txt", changes={"4": "Cost."})
    refresh(desk)
    assert [paper.who for paper in unsettled(desk.papers())] == ["in/spare.txt"]
    rule(desk, "in/spare.txt", "4", TWO)
    saved = rule(desk, "in/spare.txt", STUDENT, Decision(meant="Cy"))
    assert score(desk, "Cy") == 6
    for _ in range(2):
        assert (refresh(desk).problems, finals()) == ([], {"cy": "6"})
    desk.undo(saved)
    assert [paper.who for paper in unsettled(desk.papers())] == ["in/spare.txt"]


def test_a_question_is_voided_for_everyone(desk):
    sheet = paper_of(desk, "Ann").key
    desk.rule(Decision(void=True), (for_everyone(sheet, "1"), 0), (for_everyone(sheet, "4"), 0))
    assert waiting(desk) == []
    for _ in range(2):
        refresh(desk)
        assert finals() == {"ann": "2", "bo": "2"}


@pytest.mark.parametrize(
    ("label", "decision"),
    [
        ("4", Decision(Fraction(3))),
        ("4", Decision(Fraction(-1))),
        ("4", Decision(ticks=(3,))),
        ("9", ONE),
        ("sheet", Decision(meant="X")),
    ],
)
def test_a_decision_that_makes_no_sense_is_refused(desk, label, decision):
    with pytest.raises(QuizgenError):
        rule(desk, "Ann", label, decision)
    assert desk.rulings.all == []


def test_saves_and_regrades_at_the_same_time_lose_nothing(desk):
    with ThreadPoolExecutor(2) as pool:
        regrades = [pool.submit(refresh, opened()) for _ in range(4)]
        for quarter in range(9):
            rule(desk, "Ann", "4", Decision(Fraction(quarter, 4)))
        assert all(run.result().papers for run in regrades)
    assert (len(desk.rulings.all), refresh(desk).papers[0].score, finals()) == (9, 6, {"ann": "6"})
