import numpy as np
import pytest
from scipy import stats
from scipy.optimize import minimize_scalar
from sklearn.linear_model import ElasticNet, Ridge

from quizgen import reference as ref


def fitted(model, x, y):
    return model.set_params(fit_intercept=False, tol=1e-14).fit(x, y).coef_


def elastic_net(strength, alpha):
    overall, ratio = map(float, ref.sklearn_elastic_net(strength, alpha))
    return ElasticNet(overall, l1_ratio=ratio)


@pytest.mark.parametrize("seed", range(4))
def test_the_converted_arguments_make_scikit_learn_minimize_our_objective(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(12, 2))
    y = x @ [3, -2] + rng.normal(size=12)
    strength, alpha = rng.uniform(0.05, 0.5), rng.uniform(0.1, 0.9)
    for model, mix in (
        (elastic_net(strength, alpha), alpha),
        (Ridge(float(ref.sklearn_ridge(strength, 12))), 1),
    ):
        gradient = ref.objective_gradient(x, y, fitted(model, x, y), strength, mix)
        assert list(map(float, gradient)) == pytest.approx([0, 0], abs=1e-6)


def test_the_published_elastic_net_fit():
    assert fitted(elastic_net(2, 0.25), [[1], [2], [3]], [2, 3, 7]) == pytest.approx([1.725806])


def test_the_keras_coefficients_add_up_to_our_penalty():
    l1, l2 = ref.keras_l1_l2(2, 0.25)
    assert l1 * 7 + l2 * 25 == 2 * ref.elastic_net_penalty([3, -4], 0.25)


@pytest.mark.parametrize(
    ("prior", "implied", "alpha"),
    [(stats.norm, ref.gaussian_prior_strength, 1), (stats.laplace, ref.laplace_prior_strength, 0)],
)
def test_the_most_probable_weight_minimizes_the_objective_that_its_prior_implies(prior, implied, alpha):
    x, y = np.array([1, 2, 3]), np.array([2, 3, 7])
    w = minimize_scalar(
        lambda w: -stats.norm.logpdf(y, w * x, 1.5).sum() - prior.logpdf(w, scale=0.4), tol=1e-12
    ).x
    (slope,) = ref.objective_gradient(x[:, None], y, [w], implied(1.5, 0.4, 3), alpha)
    assert float(slope) == pytest.approx(0, abs=1e-5)


def test_a_decay_step_matches_the_one_recorded_from_pytorch():
    assert float(ref.decay_step(2, 0.5, 0.1, 0.3)) == 1.89
    assert float(ref.decay_step(2, 0.5, 0.1, 0.15, half=False)) == 1.89


def test_l1_pulls_large_and_small_weights_alike_and_leaves_zero_alone():
    assert ref.l1_step([100, -2, 0], [0, 0, 0], rate=0.5, strength=2) == (99, -1, 0)


def test_the_neighbour_penalty_ignores_a_common_shift():
    assert ref.neighbour_penalty([1, 3, 0]) == ref.neighbour_penalty([11, 13, 10]) == 13
    assert ref.neighbour_penalty([7]) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ref.decay_step(1, 1, 0, 1), "rate must be positive"),
        (lambda: ref.l1_step([1, 2], [1], 0.1, 1), "a number per weight"),
        (lambda: ref.neighbour_penalty([]), "at least one"),
        (lambda: ref.gaussian_prior_strength(1, 0, 10), "scale must be positive"),
        (lambda: ref.laplace_prior_strength(-1, 1, 10), "noise must be positive"),
        (lambda: ref.keras_l1_l2(-1, 0.5), "strength must not be negative"),
        (lambda: ref.sklearn_elastic_net(1, 2), "between 0 and 1"),
        (lambda: ref.sklearn_ridge(1, 0), "examples must be positive"),
    ],
)
def test_meaningless_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
