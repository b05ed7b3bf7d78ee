import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from quizgen.reference import (
    dropout_at_test,
    dropout_in_training,
    dropout_mean,
    dropout_variance,
    weight_count,
)


@pytest.mark.parametrize("inverted", [True, False])
def test_the_moments_are_those_of_a_simulated_layer(inverted):
    rng = np.random.default_rng(0)
    x, mask = rng.normal(2, 1.5, 20_000), (rng.random(20_000) >= 0.3).astype(int)
    y = np.array(dropout_in_training(x, mask, 0.3, inverted), dtype=float)
    assert float(dropout_mean(2, 0.3, inverted)) == pytest.approx(y.mean(), rel=0.02)
    assert float(dropout_variance(2, 2.25, 0.3, inverted)) == pytest.approx(y.var(), rel=0.03)
    assert float(dropout_at_test([2], 0.3, inverted)[0]) == pytest.approx(y.mean(), rel=0.02)


def test_a_network_has_as_many_weights_as_scikit_learn_gives_it():
    network = MLPRegressor(hidden_layer_sizes=(5, 4)).partial_fit(np.eye(3), np.eye(3)[:, :2])
    assert weight_count([3, 5, 4, 2]) == sum(matrix.size for matrix in network.coefs_)


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (dropout_in_training, ([1, 2], [1], 0.5), "mask"),
        (dropout_in_training, ([1, 2], [1, 2], 0.5), "mask"),
        (dropout_at_test, ([1], 1), "below 1"),
        (dropout_mean, (1, -0.1), "between 0 and 1"),
        (dropout_variance, (1, -1, 0.5), "negative"),
        (weight_count, ([3, 0, 1],), "positive"),
    ],
)
def test_meaningless_input_is_refused(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
