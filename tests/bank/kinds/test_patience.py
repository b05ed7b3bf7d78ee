"""What the shared properties cannot see in the patience entries."""

from fractions import Fraction
from math import inf
from random import Random

import pytest

from quizgen.answers.marking import mark_exercise
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import freeze, make_exercise
from quizgen.bank.drawing.variants import given_variant
from quizgen.bank.names import Redraw
from quizgen.sheet.content import Code

CATALOG = load_catalog()
LESSON = "0.40 0.38 0.37 0.375 0.373 0.372 0.38 0.39"


def solved(id_, losses, **givens):
    values = {"first_epoch": 1, **givens}
    values = {name: Fraction(value) for name, value in values.items()}
    values["losses"] = tuple(map(Fraction, losses.split()))
    return freeze(given_variant(CATALOG.entry(id_), values, Random(0)), "en")


def answers(exercise):
    return [part.answer for part in exercise.parts]


def run_listing(listing, losses, first):
    net = {"epoch": 0}
    names = {
        "infinity": inf,
        "epochs": range(first, first + len(losses)),
        "train_one_epoch": lambda: net.update(epoch=names["epoch"]),
        "validation_loss": lambda: losses[net["epoch"] - first],
        "save_checkpoint": lambda: net.update(saved=net["epoch"]),
        "restore_checkpoint": lambda: net.update(epoch=net["saved"]),
        "stop": "never",
    }
    exec(listing.replace("break", "stop = epoch; break"), names)
    return [str(names["stop"]), str(net["epoch"])]


def test_the_printed_listing_does_what_the_key_says():
    bugs = set()
    for seed in range(60):
        exercise = make_exercise(CATALOG.entry("patience-debug"), Random(seed), "en")
        (code,) = [block for block in exercise.text if isinstance(block, Code)]
        losses, first = [*map(Fraction, exercise.givens["losses"])], int(exercise.givens["first_epoch"])
        assert run_listing(code.text, losses, first) == answers(exercise)[1:]
        bugs.add(exercise.givens["bug"])
    assert len(bugs) == 6


def test_on_the_lessons_table_more_patience_only_costs_epochs():
    exercise = solved("patience-compare", LESSON, patience=2, longer_patience=4, first_epoch=10)
    assert answers(exercise) == ["14; 16", "12; 12", "2"]


def test_a_trace_that_resets_on_dips_loses_marks_once_and_is_named():
    exercise = solved("patience-trace", LESSON, patience=4, first_epoch=10)
    responses = {"1a": "0.4; 0.38; 0.37; 0.37; 0.373; 0.372; 0.372", "1b": "0; 0; 0; 1; 0; 0; 1", "1c": "19"}
    marks = mark_exercise(exercise, responses, "en")
    assert [mark.verdict for mark in marks] == ["partial", "carried", "carried"]
    assert [mistake.id for mistake in marks[0].mistakes] == ["against-previous"]


@pytest.mark.parametrize(
    ("losses", "keras"),
    [
        ("0.500 0.494 0.488 0.482 0.476 0.470 0.464 0.458", ["never", "7", "0.464"]),
        ("0.500 0.400 0.396 0.450 0.460 0.470", ["4", "2", "0.4"]),
    ],
)
def test_min_delta_gives_what_keras_gave(losses, keras):
    assert answers(solved("patience-min-delta", losses, patience=2, min_delta="0.01")) == keras


def test_a_gain_of_exactly_min_delta_is_refused():
    with pytest.raises(Redraw):
        solved("patience-min-delta", "0.50 0.49 0.52", patience=2, min_delta="0.01")
