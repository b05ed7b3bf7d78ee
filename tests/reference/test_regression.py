from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet, Ridge

from quizgen import reference as ref


def test_islr_exercise_6_6():
    assert ref.elastic_net_weight([1], [2], 2, alpha=1) == Fraction(2, 3)
    assert ref.elastic_net_weight([1], [2], 2, alpha=0) == 1


def test_uppsala_exercise_1_1_with_its_summed_squares():
    x, y, strength = [2, 3, 4], [-1, 1, 2], Fraction(1, 3)
    assert ref.ridge_line(x, y, strength, penalize_intercept=True) == (Fraction(-21, 39), Fraction(18, 39))
    assert ref.ridge_line(x, y, strength) == (Fraction(-7, 3), 1)


def test_the_recorded_scikit_learn_run():
    assert round(float(ref.elastic_net_weight([1, 2, 3], [2, 3, 7], 2, 0.25)), 6) == 1.725806


@pytest.mark.parametrize("seed", range(8))
def test_closed_forms_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(2, 6))
    strength, alpha = rng.uniform(0.05, 1), rng.uniform()

    net = ElasticNet(strength * (1 + alpha) / 2, l1_ratio=(1 - alpha) / (1 + alpha), fit_intercept=False)
    assert ref.elastic_net_weight(x, y, strength, alpha) == pytest.approx(net.fit(x[:, None], y).coef_[0])
    free = Ridge(6 * strength).fit(x[:, None], y)
    assert ref.ridge_line(x, y, strength) == pytest.approx((free.intercept_, *free.coef_))
    penalized = Ridge(6 * strength, fit_intercept=False).fit(np.c_[np.ones(6), x], y)
    assert ref.ridge_line(x, y, strength, True) == pytest.approx(tuple(penalized.coef_))


def test_the_lasso_drops_a_feature_that_is_always_zero():
    assert ref.elastic_net_weight([0, 0], [1, 2], 1, alpha=0) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ref.ridge_line([1, 2], [1], 1), "equally long"),
        (lambda: ref.ridge_line([2, 2], [1, 3], 0), "not all be equal"),
        (lambda: ref.ridge_line([1, 2], [1, 3], -1), "must not be negative"),
        (lambda: ref.elastic_net_weight([0], [1], 0, 1), "not all be 0"),
        (lambda: ref.elastic_net_weight([1], [1], 1, 2), "between 0 and 1"),
    ],
)
def test_meaningless_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
