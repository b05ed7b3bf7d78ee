from datetime import timedelta
from random import Random

import pytest

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.practice.attempt import Attempt
from quizgen.practice.choosing import GAP, MOST_A_DAY
from quizgen.practice.history import ExamDate, open_history
from quizgen.practice.plan import pace
from quizgen.practice.skills import stage
from quizgen.practice.tutor import Tutor
from tests.practice.sitting import CATALOG, answer, drawn, on_day

ENTRY = """
s{number}:
  topic: t{topic}
  difficulty: {difficulty}
  core: {core}
  draw: {{x: 3..400}}
  parts:
    twice:
      type: integer
      answer: 2*x
      mistakes:
        squares: {{answer: x^2, why: Squared.}}
        rare: {{when: x > 380, answer: x + 1, why: Rare.}}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """30 skills in three topics. The first ten are easy, and every fifth is core."""
    path = tmp_path_factory.mktemp("bank") / "course.yaml"
    levels = ("easy", "medium", "hard")
    entries = (
        ENTRY.format(number=n, topic=n % 3, difficulty=levels[n // 10], core=str(n % 5 == 0).lower())
        for n in range(30)
    )
    path.write_text("".join(entries))
    return load_catalog([path])


def sit(course, history, day, count, how=lambda attempt, number: {}):
    tutor = Tutor(course, course.select(), history, f"day {day}", "en")
    attempts = []
    for number in range(count):
        attempts.append(tutor.next_task(on_day(day).date()).attempt)
        answer(history, attempts[-1], day, **how(attempts[-1], number))
    return tutor.turns, attempts


def test_the_first_sitting_starts_easy_and_the_ideas_take_turns(course, history):
    turns, _ = sit(course, history, 0, 8)
    assert {(turn.heading.difficulty, turn.reason) for turn in turns} == {("easy", "new")}
    assert [turn.heading.topic for turn in turns[:6]] == ["t0", "t1", "t2"] * 2


def test_a_diagnosed_mistake_soon_returns_with_a_variant_that_exposes_it_until_it_is_gone(course, history):
    entry = course.entry("s0")
    first = Attempt(make_exercise(entry, Random(0), "en", target="rare"), "drill")
    answer(history, first, mistake="rare")

    _, attempts = sit(course, history, 0, 8, lambda _, number: {"mistake": "rare"} if number == 0 else {})
    returns = {n: attempt.exercise for n, attempt in enumerate(attempts) if attempt.exercise.entry == "s0"}
    assert list(returns) == [0, GAP + 1]
    assert all("rare" in exercise.targets for exercise in returns.values())
    assert len({first.exercise.variant, *(exercise.variant for exercise in returns.values())}) == 3
    assert list(history.skills()["s0"].open_habits) == ["rare"]

    _, [attempt] = sit(course, history, 1, 1)
    assert (attempt.exercise.entry, attempt.exercise.targets[0]) == ("s0", "rare")
    assert not history.skills()["s0"].open_habits


def test_a_mistake_that_was_never_put_to_the_student_gets_its_turn(history):
    answer(history, Attempt(drawn("double", target="squares"), "drill"))
    assert history.skills()["double"].tested == {"squares"}
    tutor = Tutor(CATALOG, CATALOG.select(["double"]), history, "1", "en")
    assert "rare" in tutor.next_task(on_day(3).date()).attempt.exercise.targets


def test_a_skill_that_keeps_going_wrong_does_not_take_the_whole_day(course, history):
    turns, _ = sit(course, history, 0, 20, lambda *_: {"mistake": "squares"})
    assert max(skill.times for skill in history.skills().values()) == MOST_A_DAY
    assert sum(turn.reason == "new" for turn in turns) >= 20 // MOST_A_DAY


def test_a_miss_with_no_diagnosis_opens_the_next_sitting(course, history):
    turns, _ = sit(course, history, 0, 8, lambda _, number: {"wrong": number == 1})
    assert {turn.reason for turn in turns} == {"new"}
    [turn], _ = sit(course, history, 1, 1)
    assert (turn.heading, turn.reason) == (turns[1].heading, "again")


def test_what_is_due_comes_before_what_is_new(course, history):
    met, _ = sit(course, history, 0, 6)
    turns, _ = sit(course, history, 10, 7)
    assert {turn.heading.id for turn in turns[:6]} == {turn.heading.id for turn in met}
    assert [turn.reason for turn in turns] == ["review"] * 6 + ["new"]


def test_there_is_always_more_to_practise(course, history):
    turns, _ = sit(course, history, 0, 40)
    assert [turn.reason for turn in turns] == ["new"] * 30 + ["practice"] * 10
    tutor = Tutor(CATALOG, CATALOG.select(["essay"]), history, "1", "en")
    assert len({tutor.next_task(on_day(0).date()).attempt.exercise.variant for _ in range(3)}) == 1


def test_a_hint_and_a_miss_each_bring_a_skill_back_sooner():
    def stability(hints, wrong):
        with open_history(None, write=True) as history:
            answer(history, Attempt(drawn("steps"), "drill", hints=hints), wrong=wrong)
            skill = history.skills()["steps"]
            assert skill.times == 1
            return skill.stability

    assert stability(0, wrong=True) < stability(1, wrong=False) < stability(0, wrong=False)


def test_a_skill_is_solid_only_after_faultless_work_on_two_days(history):
    stages = []
    for day, wrong in [(0, True), (0, False), (0, False), (1, False), (2, True)]:
        answer(history, Attempt(drawn("steps"), "drill"), day, wrong=wrong)
        stages.append(stage(history.skills()["steps"]))
    assert stages == ["shaky", "fair", "fair", "solid", "shaky"]


def test_a_past_exam_makes_no_plan(course, history):
    history.set_exam_date(ExamDate(on_day(0).date(), 30))
    assert (
        Tutor(course, course.select(), history, "", "en").plan(on_day(0).date() + timedelta(1)).exam is None
    )


def test_a_long_break_does_not_slow_the_students_pace():
    assert pace([120] * 11 + [50_000]) == 2


def test_a_mistake_avoided_twice_in_one_day_is_not_yet_gone(history):
    answer(history, Attempt(drawn("double", target="squares"), "drill"), mistake="squares")
    for day, still_open in ((1, ["squares"]), (1, ["squares"]), (2, [])):
        answer(history, Attempt(drawn("double", target="squares"), "drill"), day)
        assert list(history.skills()["double"].open_habits) == still_open


def test_a_mistake_comes_before_what_is_merely_due(course, history):
    sit(course, history, 0, 5)
    answer(
        history, Attempt(make_exercise(course.entry("s29"), Random(0), "en"), "drill"), 10, mistake="squares"
    )
    [turn], _ = sit(course, history, 10, 1)
    assert (turn.heading.id, turn.reason) == ("s29", "mistake")
