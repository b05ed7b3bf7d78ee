"""Ideas: their order, the plan, what makes one solid, follow-ups, the check and the theory."""

import json
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.words import LANGUAGES
from quizgen.document.render.plain import width_of
from quizgen.practice.attempt import Attempt
from quizgen.practice.course import is_central
from quizgen.practice.history import ExamDate, open_history
from quizgen.practice.history_file import history_path
from quizgen.practice.ideas import ideas_of
from quizgen.practice.plan import plan_for
from quizgen.practice.revision import own_mistakes
from tests.benchmarks import simulation
from tests.practice.sitting import Session, answer, on_day

CATALOG = load_catalog()
LESSONS = ideas_of(CATALOG, "en", "lessons")


def plan(history, day=0):
    return plan_for(CATALOG, history, on_day(day).date(), "en", "lessons")


def stage_of(history, idea):
    return next(standing.stage for standing in plan(history).standings if standing.idea.id == idea)


def sit(history, *names, **options):
    return Session(history, *names, catalog=CATALOG, **({"scope": "lessons"} | options))


def do(history, entry, day, **options):
    answer(history, Attempt(make_exercise(CATALOG.entry(entry), Random(day), "en"), "drill", **options), day)


def wrong(part):
    return part.mistakes[0].answer


def test_the_ideas_stand_in_the_lessons_order_each_with_its_theory_and_section():
    ids = [idea.id for idea in LESSONS]
    assert len(ids) == 18 and all(idea.facts and idea.section and not idea.beyond for idea in LESSONS)
    in_order = ["overfitting", "hold-out", "patience", "reach", "match", "price", "optimism", "objective"]
    assert [id_ for id_ in ids if id_ in in_order] == in_order


def test_a_new_student_with_five_days_has_every_idea_planned_and_an_easy_start(quizgen):
    day = date.today() + timedelta(5)
    opening = quizgen("drill", "--exam", day, "--scope", "lessons").stdout
    assert (
        "The plan reaches every idea." in opening and CATALOG.entries["curves-read"].titles["en"] in opening
    )
    progress = json.loads(quizgen("progress", "--json").stdout)
    assert progress["exam"]["left_out"] == []
    assert progress["ideas"] == [
        {"id": idea.id, "title": idea.title, "stage": "new", "planned": True} for idea in LESSONS
    ]


@pytest.mark.parametrize("name", ["knows everything", "knows 3 in 10"])
def test_strong_and_weak_students_meet_every_idea_before_any_again_and_follow_the_plan_shown(name):
    outcome = simulation.run(simulation.STUDENTS[name], 0, CATALOG)
    assert outcome.met[3] == len(LESSONS) and outcome.is_plan_followed
    first = outcome.leads[: len(LESSONS)]
    assert [task.idea for task in first] == LESSONS
    assert not any(part.rubric for task in first for part in task.attempt.exercise.parts)


@pytest.mark.parametrize("seed", range(2))
def test_one_who_ticks_every_point_and_guesses_the_rest_is_solid_on_at_most_one_idea_in_twenty(seed):
    outcome = simulation.run(simulation.STUDENTS["guesses, and ticks every point"], seed, CATALOG)
    assert outcome.solid <= outcome.ideas / 20


@pytest.mark.parametrize(
    ("name", "is_person"), [("knows everything", True), ("knows everything", False), ("knows 19 in 20", True)]
)
def test_one_who_knows_the_course_is_solid_on_eight_ideas_in_ten_after_five_days(name, is_person):
    outcome = simulation.run(simulation.STUDENTS[name], 0, CATALOG, is_person=is_person)
    assert outcome.solid >= 0.8 * outcome.ideas


def test_one_who_knows_the_course_is_asked_a_central_question_of_each_idea_that_has_one():
    outcome = simulation.run(simulation.STUDENTS["knows everything"], 1, CATALOG)
    central = {heading.id: idea.id for idea in LESSONS for heading in idea.skills if is_central(heading)}
    asked = {central[task.attempt.skill] for task in outcome.leads if task.attempt.skill in central}
    assert len(asked) == 8 and asked == set(central.values())


def test_on_the_eve_the_drill_asks_what_progress_shows_and_nothing_that_it_leaves_out(history):
    history.set_exam_date(ExamDate(on_day(2).date(), 15))
    sit(history).answer_all_rightly()
    shown, session, taken = plan(history, 1), sit(history, day=1), []
    while session.step.prompt:
        taken.append(session.sitting.lead.idea.id)
        session.type(session.part.answer)
    assert len(shown.left_out) == 8 and list(dict.fromkeys(taken)) == [idea.id for idea in shown.today]
    assert not set(taken) & {idea.id for idea in shown.left_out}


def test_a_short_plan_names_the_least_time_that_meets_every_idea(history):
    history.set_exam_date(ExamDate(on_day(2).date(), 10))
    needed = plan(history).minutes_needed
    for minutes, is_enough in ((needed, True), (needed - 3, False)):
        history.set_exam_date(ExamDate(on_day(2).date(), minutes))
        assert (not plan(history).left_out) == is_enough


@pytest.mark.parametrize(
    ("work", "stage"),
    [
        ([("patience-stop", 0), ("recall-patience-rule", 1)], "solid"),
        ([("patience-stop", 0), ("recall-patience-rule", 0)], "fair"),
        ([("patience-stop", 0), ("patience-stop", 1), ("patience-trace", 2)], "fair"),
    ],
)
def test_an_idea_is_solid_only_on_two_kinds_of_evidence_and_two_days(history, work, stage):
    for entry, day in work:
        do(history, entry, day)
    assert stage_of(history, "patience") == stage


def test_an_idea_that_has_one_kind_of_evidence_needs_no_other_but_a_hint_proves_nothing(history):
    stages = []
    for day, hints in ((0, 0), (1, 1), (2, 0), (3, 0)):
        do(history, "recall-slide-phrases", day, hints=hints)
        stages.append(stage_of(history, "slide-phrases"))
    assert stages == ["fair", "fair", "fair", "solid"]


def test_words_that_the_student_calls_the_same_as_the_key_prove_nothing(history):
    for day in range(3):
        sit(history, "recall-slide-phrases", day=day, count=1).type("blah", "blah", "yes", "yes")
    assert stage_of(history, "slide-phrases") == "fair"


def test_a_claim_misjudged_on_a_sheet_shakes_its_own_idea_and_returns_there(history):
    exercise = make_exercise(CATALOG.entry("stopping-claims"), Random(0), "en", target="own-size")
    answer(history, Attempt(exercise, "mock"), mistake="own-size")
    assert [one.idea.id for one in plan(history).standings if one.stage != "new"] == ["notation"]
    assert "own-size" in [mistake.id for mistake in sit(history, day=1).part.mistakes]


def test_each_rubric_point_of_the_eighteen_questions_names_a_follow_up_of_its_own():
    questions = CATALOG.entry("explain").questions.values()
    for question in questions:
        names = [name.text().split("/") for name in question.follow_ups]
        assert len({tuple(name) for name in names}) == len(question.rubric)
        assert all(question.beyond or not CATALOG.entry(id_).claims[claim].beyond for id_, claim in names)
    assert len(questions) == 18


def test_not_knowing_and_ticking_every_point_is_decided_by_the_follow_ups(history):
    session = sit(history, "explain/why-overfit", count=1)
    assert "follow-up" in session.type("I don't know", "all")
    assert "does not count" in session.type(wrong(session.part)) and "3 of 4" in session.text
    session.type("")
    assert "2 of 4" in session.type(wrong(session.part))
    assert [row["score"] for row in history.export()["answers"]] == ["2", "0", "0"]
    assert history.skills()["explain/why-overfit"].missed and stage_of(history, "overfitting") == "shaky"


@pytest.mark.parametrize("name", ["explain", "explain/why-l1-selects", "explain/three-remedies"])
def test_a_follow_up_stands_under_the_name_of_its_own_idea(history, name):
    session = sit(history, name, count=1)
    session.type("Because.", "all")
    task = session.sitting.task
    assert task.reason == "follow-up"
    assert task.idea.id == CATALOG.card(task.attempt.exercise.entry, "en", session.part.question).id


def test_one_point_claimed_and_one_missed_are_the_ones_probed(history):
    session = sit(history, "explain/why-overfit", count=1)
    session.type("Because.", "1 2 3")
    assert session.part.question in ("fits-noise-too", "early-phase", "overfitting-sign")
    session.type(session.part.answer)
    assert session.part.question == "own-noise"
    assert "does not count" not in session.type(wrong(session.part))


@pytest.mark.parametrize(
    ("question", "idea"),
    [("explain-shrinkage/curvature", "descent"), ("explain-overfitting/slide-titles", "names")],
)
def test_any_other_open_answer_is_followed_up_from_its_idea(history, question, idea):
    session = sit(history, question, count=1)
    session.answer_all_rightly()
    own = {heading.id for one in LESSONS if one.id == idea for heading in one.skills if not heading.open}
    _, *follow_ups = session.sitting.attempts
    assert 1 <= len(follow_ups) <= 2 and {attempt.skill for attempt in follow_ups} <= own


def test_check_reports_a_follow_up_that_is_no_claim(quizgen):
    point = "{text: So., follow_up: stopping-claims/hindsite}"
    question = f"{{ask: 'Why?', answer: So., rubric: [{point}]}}"
    Path("own.yaml").write_text(f"why: {{parts: {{a: {{type: open, questions: {{one: {question}}}}}}}}}")
    result = quizgen("check", "own.yaml", "--seeds", 20)
    assert result.exit_code == 1 and "stopping-claims/hindsight" in result.stdout


def test_a_misjudged_statement_is_among_ones_own_mistakes_in_either_language(history):
    session = sit(history, idea="remedies", count=1)
    session.type(wrong(session.part))
    [lapse] = own_mistakes(CATALOG, history, on_day(0).date(), "ru")
    [mark] = lapse.examples[0].marks
    assert (
        mark.verdict == "wrong" and mark.part.ask.startswith("Верно ли") and lapse.cards[0].id == "remedies"
    )


def test_the_check_asks_about_each_idea_and_only_orders_the_work(history):
    session = sit(history, check=True)
    while session.step.prompt:
        is_known = session.sitting.task.idea.id not in ("decay", "norms")
        session.type("" if session.part is None else session.part.answer if is_known else "?")
    assert len(session.sitting.attempts) == len(LESSONS) and not history.skills()
    assert [idea.id for idea in plan(history).today[:3]] == ["decay", "norms", "overfitting"]
    assert {standing.stage for standing in plan(history).standings} == {"new"}


def test_the_check_asks_nothing_more_after_ten_minutes(history):
    session = sit(history, check=True)
    session.now += timedelta(minutes=10)
    assert "Summary" in session.type(session.part.answer)


@pytest.mark.parametrize(
    "entry", [id_ for id_ in CATALOG.entries if id_.startswith(("build-", "recall-patience"))]
)
def test_the_answers_that_were_right_last_time_do_not_pass_the_next(history, entry):
    def words(part):
        return [part.options[int(n) - 1] for n in part.answer.split("; ")] if part.options else [part.answer]

    keys = []
    for day in range(5):
        session = sit(history, entry, day=day, count=1, seed=None)
        keys.append([word for part in session.attempt.exercise.parts for word in words(part)])
        session.answer_all_rightly()
    assert all(set(last) != set(key) for last, key in pairwise(keys))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("scope", ["lessons", "all"])
def test_progress_names_each_idea_by_its_title_on_one_screen(quizgen, monkeypatch, lang, scope):
    monkeypatch.setenv("COLUMNS", "80")
    with open_history(history_path(), write=True) as history:
        history.set_exam_date(ExamDate(date.today() + timedelta(1), 15))
    quizgen("drill", "--mock", "patience-stop", input="1\n1\n1\n")
    shown = quizgen("progress", "--lang", lang, "--scope", scope).stdout
    assert len(shown.splitlines()) <= 22 and max(map(width_of, shown.splitlines())) < 80
    assert (
        all(idea.title in shown for idea in ideas_of(CATALOG, lang, scope)) and "patience-stop" not in shown
    )


def test_the_summary_of_a_statement_promises_no_new_numbers(history):
    session = sit(history, idea="remedies", count=1, lang="ru")
    session.type(wrong(session.part))
    assert "К этому ещё вернёмся:" in session.leave() and "числами" not in session.text


def test_theory_lists_the_ideas_shows_one_and_prints_them_all(quizgen):
    listing = quizgen("theory", "--scope", "lessons").stdout
    assert all(idea.title in listing for idea in LESSONS)
    one = quizgen("theory", "overfitting").stdout
    assert "Why can a large network overfit?" in one and "Model answer" in one and LESSONS[0].section in one
    assert one == quizgen("theory", 1).stdout
    assert quizgen("theory", "--lang", "ru", "-o", "all.pdf").exit_code == 0
    printed = " ".join(page.extract_text() for page in PdfReader("all.pdf").pages)
    assert printed.count("Образец ответа") == 9 and "Ridge-регрессия" in printed
    assert "did you mean “patience”" in quizgen("theory", "patiense").stderr


def test_a_weak_sheet_aims_at_a_statement_that_was_misjudged(quizgen):
    with open_history(history_path(), write=True) as history:
        session = sit(history, idea="remedies", count=1)
        claim = session.part.question
        session.type(wrong(session.part))
    assert quizgen("generate", "--weak", "--format", "txt").exit_code == 0
    [key] = [json.loads(path.read_text()) for path in Path("sheets/key").glob("*.json")]
    assert [exercise["targets"][0] for exercise in key["exercises"]] == [claim]


def test_a_follow_up_that_was_missed_does_not_return_in_the_same_drill(history):
    session = sit(history, count=5, idea="why-wait")
    while session.sitting.task.reason != "follow-up" or session.sitting.task.idea.id != "why-wait":
        session.type("all" if session.is_in_doubt else session.part.answer)
    missed = session.sitting.task.attempt.skill
    session.type(wrong(session.part))
    later = session.sitting.number
    assert missed not in session.answer_all_rightly()[later:]
