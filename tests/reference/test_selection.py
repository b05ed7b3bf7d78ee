from fractions import Fraction
from itertools import product
from statistics import mean

import pytest
from sklearn.utils import gen_batches

from quizgen.reference import expected_minimum, updates_per_epoch


@pytest.mark.parametrize("count", range(1, 8))
def test_the_expected_minimum_is_the_mean_over_every_outcome(count):
    outcomes = product([Fraction(27, 100), Fraction(33, 100)], repeat=count)
    assert expected_minimum(0.3, 0.03, count) == mean(map(min, outcomes))


@pytest.mark.parametrize(("examples", "batch"), [(1000, 64), (1000, 50), (10, 32), (33, 32)])
def test_an_epoch_has_as_many_updates_as_scikit_learn_makes_batches(examples, batch):
    assert updates_per_epoch(examples, batch) == len(list(gen_batches(examples, batch)))


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (expected_minimum, (0.3, -0.01, 2), "negative"),
        (expected_minimum, (0.3, 0.01, 0), "positive"),
        (updates_per_epoch, (100, 0), "positive"),
        (updates_per_epoch, (100.5, 10), "whole"),
    ],
)
def test_meaningless_input_is_refused(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
