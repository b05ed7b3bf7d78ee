"""One's own mistakes: when they count as avoided, how they rank, and the sheet and the page made of them."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.bank.drawing.narrowing import Narrowing, form_of
from quizgen.practice.attempt import Attempt
from quizgen.practice.choosing import weak_skills
from quizgen.practice.history import open_history
from quizgen.practice.history_file import history_path
from quizgen.practice.skills import stage
from quizgen.practice.translation import in_language
from quizgen.practice.tutor import Tutor
from tests.practice.sitting import CATALOG, answer, drawn, on_day, slip

SHIPPED = load_catalog()


def attempt(entry, seed=0, target=None, lang="en", number=1, **givens):
    exercise = make_exercise(
        SHIPPED.entry(entry), Random(seed), lang, number, target=target, narrowing=Narrowing(givens=givens)
    )
    return Attempt(exercise, "drill")


def err(history, entry, mistake, day=0, **options):
    made = attempt(entry, day, mistake, **options)
    answer(history, made, day, mistake=mistake)
    return made.exercise


@pytest.fixture
def stored():
    with open_history(history_path(), write=True) as history:
        yield history


@pytest.mark.parametrize("half", [False, True])
def test_a_formula_that_happens_to_fit_the_other_convention_cures_nothing(history, half):
    err(history, "decay-fraction", "other-convention", half=half)
    for day in (1, 2):
        answer(history, attempt("decay-fraction", day, "other-convention", half=not half), day)
    assert history.skills()["decay-fraction"].habits["other-convention"].avoided is None
    for day in (3, 4):
        answer(history, attempt("decay-fraction", day, "other-convention", half=half), day)
    assert not history.skills()["decay-fraction"].open_habits


@pytest.mark.parametrize("id_", [heading.id for heading in SHIPPED.entries.values() if not heading.open])
def test_a_mistake_returns_in_the_form_in_which_it_was_made(id_):
    for seed in range(2):
        first = attempt(id_, seed)
        if not (form := form_of(first.exercise.givens)) or not first.exercise.targets:
            continue
        with open_history(None, write=True) as history:
            answer(history, first, mistake=first.exercise.targets[0])
            tutor = Tutor(SHIPPED, SHIPPED.select([id_]), history, str(seed), "en")
            again = tutor.next_task(on_day(1).date()).attempt
        assert form_of(again.exercise.givens).items() >= form.items() and again.retired is None
        assert any(m.id == tutor.turns[0].target for part in again.exercise.parts for m in part.mistakes)


def test_a_mistake_that_its_entry_has_lost_can_still_be_cleared(history, tmp_path):
    answer(history, Attempt(drawn("double", target="squares"), "drill"), mistake="squares")
    (path := tmp_path / "edited.yaml").write_text("double: {parts: {twice: {type: integer, answer: 2}}}")
    edited = load_catalog([path])
    for day in (1, 2):
        tutor = Tutor(edited, edited.select(), history, "1", "en")
        answer(history, tutor.next_task(on_day(day).date()).attempt, day)
    assert not history.skills()["double"].open_habits


def test_a_hint_does_not_make_faultless_work_shaky(history):
    answer(history, Attempt(drawn("double"), "drill", hints=1))
    assert stage(history.skills()["double"]) == "fair"
    assert weak_skills(CATALOG.select(), history.skills(), on_day(0).date())


def test_a_recurring_misconception_ranks_first_and_a_rounding_slip_last(quizgen, stored):
    err(stored, "decay-fraction", "other-convention", half=False)
    answer(stored, attempt("decay-fraction", 5, "other-convention", half=False), 1)
    err(stored, "directions", "other-convention", half=False)
    err(stored, "patience-stop", "keeps-last", 1)
    answer(stored, attempt("retrain"), 1, wrong=True)
    rounded = attempt("descent-fraction")
    for part in rounded.exercise.parts:
        stored.record(rounded, mark_part(part, f"{float(part.answer):.1f}", "en"), on_day(1), 60)
    assert any(mark.lacks_digits for mark in rounded.marks)
    stored.conclude(rounded, on_day(1).date())

    weak = json.loads(quizgen("progress", "--json").stdout)["weak"]
    order = ["directions", "decay-fraction", "patience-stop", "retrain", "descent-fraction"]
    assert [point["skill"] for point in weak] == order and weak[-1]["stage"] == "fair"


@pytest.mark.parametrize("seed", range(4))
def test_a_weak_sheet_aims_at_every_open_mistake_before_anything_else(quizgen, stored, seed):
    answer(stored, attempt("steps-and-strength"))
    made = [
        ("directions", "other-convention"),
        ("patience-stop", "keeps-last"),
        ("penalty-claims", "l2-doubling"),
        ("stopping-claims", "lower-is-not-better"),
        ("directions", "equal-steps"),
    ]
    for entry, mistake in made:
        err(stored, entry, mistake, half=False)
    quizgen("generate", "--weak", "-n", 5, "--seed", seed, "--variants", 2, "--format", "txt")
    keys = [json.loads(path.read_text()) for path in Path("sheets/key").glob("*.json")]
    assert len(keys) == 2
    for key in keys:
        assert sorted((one["entry"], one["targets"][0]) for one in key["exercises"]) == sorted(made)
        halves = {one["givens"]["half"] for one in key["exercises"] if one["entry"] == "directions"}
        assert halves == {"false"}


@pytest.mark.parametrize("id_", SHIPPED.entries)
def test_an_exercise_is_worded_again_in_the_other_language(id_):
    english, russian = (attempt(id_, 3, lang=lang).exercise for lang in ("en", "ru"))
    again = in_language(english, SHIPPED.entry(id_), "ru")
    assert (again.text, again.parts, again.solution) == (russian.text, russian.parts, russian.solution)


def test_an_exercise_whose_entry_has_changed_stays_as_it_was_asked():
    exercise = drawn("double")
    assert in_language(exercise, SHIPPED.entry("decay-fraction"), "ru") == exercise


def test_the_revision_page_has_one_language_its_own_labels_and_nothing_since_mended(quizgen, stored):
    missed = attempt("decay-fraction", 0, "other-convention", "ru", 5)
    first, second = missed.exercise.parts
    share = mark_part(first, slip(first, "other-convention"), "ru")
    carried = mark_part(second, slip(second, "other-convention"), "ru", {first.name: share})
    for mark in (share, carried):
        stored.record(missed, mark, on_day(0), 60)
    stored.conclude(missed, on_day(0).date())
    answer(stored, attempt("retrain"), wrong=True)
    answer(stored, attempt("retrain", 1), 1)

    page = " ".join(quizgen("progress", "--revision", "--lang", "en").stdout.split())
    assert not re.search("[а-я]", page) and "1a What share" in page and "your answer to 1a" in page
    assert SHIPPED.entries["retrain"].titles["en"] not in page
