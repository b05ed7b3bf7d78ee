import numpy as np
import pytest
from sklearn.linear_model import ElasticNet, Lasso, Ridge

from quizgen import reference as ref

CASES = range(8)


def descend(gradient, rate, steps):
    w = 0.0
    for _ in range(steps):
        w -= rate * gradient(w)
    return w


@pytest.mark.parametrize("seed", CASES)
def test_scikit_learns_elastic_net_minimizes_our_objective(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(12, 3)), rng.normal(size=12)
    strength, alpha = rng.uniform(0.05, 0.5), rng.uniform(0.1, 0.9)
    model = ElasticNet(
        strength * (1 + alpha) / 2, l1_ratio=(1 - alpha) / (1 + alpha), fit_intercept=False, tol=1e-14
    )
    w = model.fit(x, y).coef_

    lowest = ref.objective(y - x @ w, w, strength, alpha)
    for other in w + np.vstack([np.eye(3), -np.eye(3)]) * 1e-4:
        assert ref.objective(y - x @ other, other, strength, alpha) > lowest
    for weight, slope in zip(w, ref.objective_gradient(x, y, w, strength, alpha), strict=True):
        assert abs(slope) <= (1e-6 if weight else strength * (1 - alpha))


@pytest.mark.parametrize("seed", CASES)
def test_the_penalty_gradient_matches_finite_differences(seed):
    rng = np.random.default_rng(seed)
    w, alpha = rng.normal(size=4), rng.uniform()
    slopes = [
        float(ref.elastic_net_penalty(w + h, alpha) - ref.elastic_net_penalty(w - h, alpha)) / 2e-6
        for h in np.eye(4) * 1e-6
    ]
    assert list(map(float, ref.penalty_gradient(w, alpha))) == pytest.approx(slopes, abs=1e-6)


@pytest.mark.parametrize("seed", CASES)
def test_shrinkage_factors_match_descent_and_ridge(seed):
    curvature, strength = np.random.default_rng(seed).uniform(0.2, 3, size=2)
    reached = descend(lambda w: curvature * (w - 1), 0.1, seed)
    assert float(ref.descent_fraction(0.1, curvature, seed)) == pytest.approx(reached)
    for half, pull in ((True, strength), (False, 2 * strength)):
        settled = descend(lambda w, pull=pull: curvature * (w - 1) + pull * w, 0.1, 2000)
        ridge = Ridge(pull, fit_intercept=False).fit([[curvature**0.5]], [curvature**0.5]).coef_[0]
        assert float(ref.decay_fraction(curvature, strength, half)) == pytest.approx(settled) == ridge


@pytest.mark.parametrize("half", [True, False])
def test_matching_steps_shrink_a_flat_direction_as_decay_does(half):
    steps = ref.matching_steps(0.1, 0.2, half)
    reached = descend(lambda w: 0.001 * (w - 1), 0.1, int(steps))
    assert reached == pytest.approx(float(ref.decay_fraction(0.001, 0.2, half)), rel=0.01)
    assert float(ref.matching_strength(0.1, steps, half)) == 0.2


@pytest.mark.parametrize("z", [-2, -0.5, -0.2, 0, 0.4, 3])
def test_the_soft_threshold_is_the_lasso_of_one_weight(z):
    assert float(ref.soft_threshold(z, 0.5)) == pytest.approx(
        Lasso(0.5, fit_intercept=False).fit([[1]], [z]).coef_[0]
    )


def test_published_cases():
    # Stanford CS231n
    assert (ref.l2_penalty([1, 0, 0, 0]), ref.l2_penalty([0.25] * 4)) == (1, 0.25)
    assert ref.l1_penalty([1, 0, 0, 0]) == ref.l1_penalty([0.25] * 4)
    # ISLR 6.6: (2 − b)² + 2b², whose curvature is 2, and (2 − b)² + 2|b|
    assert 3 * (2 * ref.decay_fraction(2, 2, half=False)) == 2
    assert ref.soft_threshold(2, 1) == 1


def test_a_billion_steps_take_no_time():
    assert float(ref.descent_fraction("1e-9", 1, 10**9)) == pytest.approx(1 - np.exp(-1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ref.l1_penalty([]), "at least one"),
        (lambda: ref.l2_penalty([float("inf")]), "finite"),
        (lambda: ref.elastic_net_penalty([1], 1.5), "between 0 and 1"),
        (lambda: ref.objective([1], [1], -1, 0), "strength must not be negative"),
        (lambda: ref.objective_gradient([[1, 2]], [1], [1], 1, 0), "a column per weight"),
        (lambda: ref.decay_fraction(1, -1), "strength must not be negative"),
        (lambda: ref.descent_fraction(0.1, 1, 2.5), "whole"),
        (lambda: ref.matching_steps(0.1, 0), "strength must be positive"),
        (lambda: ref.soft_threshold(1, -1), "threshold must not be negative"),
    ],
)
def test_meaningless_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
