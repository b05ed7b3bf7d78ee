import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.reference import early_stop

RUNS = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "data/stopping-runs.jsonl").read_text().splitlines()
]
LESSON = ["0.40", "0.38", "0.37", "0.375", "0.373", "0.372", "0.38", "0.39"]


def test_all_recorded_library_runs_are_reproduced():
    assert len(RUNS) == 420
    for row in RUNS:
        run = early_stop(**{k: v for k, v in row.items() if k not in ("version", "stop", "best")})
        assert (run.stop, run.best) == (row["stop"], row["best"]), row


@pytest.mark.parametrize(
    ("values", "patience", "stop", "best"),
    [
        (LESSON, 2, 5, 3),
        (LESSON, 4, 7, 3),
        # From the tests of Keras, Lightning and EarlyStopping.jl
        *[([10, 9, 8, 9, 8.9, 8.8, 8.7, 8.6, 8.5], p, 3 + p, 3) for p in (1, 2, 3)],
        ([6, 5, 6, 5, 5, 5], 3, 5, 2),
        ([10, 9, 8, 9, 10, 7, 10, 10, 10, 10], 2, 5, 3),
        ([10, 9, 8, 9, 10, 7, 10, 10, 10, 10], 3, 9, 6),
    ],
)
def test_published_cases(values, patience, stop, best):
    assert early_stop(values, patience)[:2] == (stop, best)


@given(st.lists(st.integers(0, 6), min_size=1, max_size=12), st.integers(0, 4))
def test_the_loop_agrees_with_the_definition(values, patience):
    def first_minimum(k):
        return values.index(min(values[:k])) + 1

    stop = next((k for k in range(1, len(values) + 1) if k - first_minimum(k) >= patience), None)
    run = early_stop(values, patience)
    assert (run.stop, run.best) == (stop, first_minimum(stop or len(values)))
    assert [(row.record, row.wait) for row in run.trace] == [
        (min(values[:k]), k - first_minimum(k)) for k in range(1, (stop or len(values)) + 1)
    ]
    assert early_stop([-v for v in values], patience, mode="max")[:2] == run[:2]


def test_a_gain_of_exactly_min_delta_is_judged_in_decimals_and_flagged():
    run = early_stop([0.31, 0.30], 1, rule="keras", min_delta=0.01)
    assert run.stop == 2
    assert run.trace[-1].borderline


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"values": []}, "at least one"),
        ({"values": "123"}, "not one string"),
        ({"values": [1, float("nan")]}, "finite"),
        ({"values": ["1e999999999"]}, "finite"),
        ({"patience": -1}, "negative"),
        ({"patience": 1.5}, "whole"),
        ({"rule": "torch"}, "one of course"),
        ({"mode": "auto"}, "min or max"),
        ({"min_delta": 0.1}, "has no min_delta"),
        ({"rule": "xgboost", "baseline": 1}, "has no baseline"),
        ({"rule": "ignite", "patience": 0}, "at least 1"),
    ],
)
def test_meaningless_input_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        early_stop(**{"values": [3, 2, 1], "patience": 2} | arguments)
