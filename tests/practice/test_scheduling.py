from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest
from quizgen.practice.timetable import ExamDate, make_plan, pace

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.practice.attempt import Attempt
from quizgen.practice.briefing import plan_lines
from quizgen.practice.choosing import GAP, MOST_A_DAY
from quizgen.practice.course import whole_course
from quizgen.practice.history import open_history
from quizgen.practice.skills import stage
from quizgen.practice.tutor import Tutor
from tests.benchmarks import simulation
from tests.practice.sitting import CATALOG, Session, answer, drawn, on_day

SHIPPED = load_catalog()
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


def test_the_first_sitting_starts_easy_and_changes_topic(course, history):
    turns, _ = sit(course, history, 0, 8)
    assert {(turn.heading.difficulty, turn.reason) for turn in turns} == {("easy", "new")}
    assert all(one.heading.topic != other.heading.topic for one, other in pairwise(turns[:6]))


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
    [turn], _ = sit(course, history, 0, 1)
    assert (turn.heading, turn.reason) == (turns[1].heading, "again")


def test_what_is_due_comes_before_what_is_new(course, history):
    met, _ = sit(course, history, 0, 5)
    turns, _ = sit(course, history, 10, 6)
    assert {turn.heading.id for turn in turns[:5]} == {turn.heading.id for turn in met}
    assert [turn.reason for turn in turns] == ["review"] * 5 + ["new"]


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


@pytest.mark.parametrize(("days", "a_day"), [(8, 10), (4, 20), (2, 40), (20, 4), (3, 8), (5, 4), (1, 8)])
@pytest.mark.parametrize("how", [{}, {"mistake": "squares"}], ids=["right", "wrong"])
def test_every_skill_that_the_plan_keeps_is_met_and_reviewed_before_the_exam(
    course, history, days, a_day, how
):
    history.set_exam_date(ExamDate(on_day(days).date(), a_day * 3))
    plan = Tutor(course, course.select(), history, "", "en").plan(on_day(0).date())
    assert bool(plan.left_out) == (days * a_day < 80)
    assert not any(heading.core for heading in plan.left_out)
    for day in range(days):
        sit(course, history, day, a_day, lambda *_: how)
    skills = history.skills()
    assert [h.id for h in plan.to_meet if h.id not in skills or skills[h.id].days < min(days, 2)] == []


def plan_for_the_syllabus(days, minutes):
    today = on_day(0).date()
    return make_plan(whole_course(SHIPPED, None), {}, ExamDate(on_day(days).date(), minutes), 3, today, 30)


def test_a_short_plan_keeps_the_central_why_questions_and_spreads_the_rest():
    kept = {heading.id for heading in plan_for_the_syllabus(5, 60).to_meet}
    central = ("why-overfit", "why-stopping-regularizes", "why-minimum-flatters", "why-lambda-is-hyper")
    assert kept >= {f"explain/{question}" for question in central}
    assert any(id_.startswith("build-") for id_ in kept)
    pools = {heading.id.partition("/")[0] for heading in plan_for_the_syllabus(5, 90).to_meet if heading.open}
    assert pools == {heading.id for heading in SHIPPED.entries.values() if heading.open}


@pytest.mark.parametrize("days", [1, 2, 5, 14])
def test_a_short_plan_names_the_least_time_that_covers_the_lessons(days):
    needed = plan_for_the_syllabus(days, 10).minutes_needed
    assert (
        f"would take {needed} minutes a day"
        in plan_lines(plan_for_the_syllabus(days, 10), "en", named=1)[1].text
    )
    assert all(heading.beyond for heading in plan_for_the_syllabus(days, needed).left_out)
    assert not all(heading.beyond for heading in plan_for_the_syllabus(days, needed - 3).left_out)


CENTRAL = {heading.id for heading in whole_course(SHIPPED, None) if heading.open and heading.core}


def test_eight_exercises_a_day_meet_every_central_question_in_three_days(history):
    history.set_exam_date(ExamDate(on_day(5).date(), 25))
    for day in range(3):
        session = Session(history, catalog=SHIPPED, day=day, count=8, scope="lessons", seed=str(day))
        while session.step.prompt:
            session.type("?" if session.step.prompt.view else "")
    assert len(CENTRAL) == 9 and history.skills().keys() >= CENTRAL


@pytest.mark.parametrize("has_exam", [False, True])
def test_a_skipped_question_is_the_first_open_one_of_the_next_sitting(history, has_exam):
    if has_exam:
        history.set_exam_date(ExamDate(on_day(5).date(), 25))
    Session(history, "explain/beyond-norms", catalog=SHIPPED, count=1).type(":skip")
    asked = Session(history, catalog=SHIPPED, day=1, count=3).answer_all_rightly()
    assert next(skill for skill in asked if "/" in skill) == "explain/beyond-norms"


@pytest.mark.parametrize(("days", "first"), [(1, 6), (3, 2)])
def test_mistakes_open_a_sitting_however_tight_the_plan_and_all_of_them_on_the_eve(
    course, history, days, first
):
    for day in (0, 1):
        for number in range(6):
            exercise = make_exercise(course.entry(f"s{number}"), Random(day), "en")
            answer(history, Attempt(exercise, "drill"), day, mistake="squares")
    history.set_exam_date(ExamDate(on_day(2 + days).date(), 24))
    turns, _ = sit(course, history, 2, 8)
    assert [turn.reason for turn in turns[: first + 2]] == ["mistake"] * first + ["new"] * 2


def test_a_past_exam_makes_no_plan(course, history):
    history.set_exam_date(ExamDate(on_day(0).date(), 30))
    assert Tutor(course, course.select(), history, "", "en").plan(on_day(0).date() + timedelta(1)) is None


def test_a_long_break_does_not_slow_the_students_pace():
    assert pace([120] * 11 + [50_000]) == 2


def test_the_simulation_is_reproducible_and_the_drill_finds_rare_mistakes_sooner(course, monkeypatch):
    monkeypatch.setattr(simulation, "LAST_DAY", simulation.DAYS)
    exam = [make_exercise(course.entry(h.id), Random(0), "en") for h in course.select()]
    once, again = (simulation.run("drill with exam date", 0, course, exam) for _ in range(2))
    assert once == again
    assert once.cleared > simulation.run("uniform", 0, course, exam).cleared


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
