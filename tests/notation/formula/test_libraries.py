"""Core functions against libraries that they do not use."""

from random import Random

import numpy as np
import pytest
import sympy
from scipy import stats

from quizgen.notation.formula.evaluate import value_of


def floats(formula):
    return np.array(value_of(formula), dtype=float)


@pytest.mark.parametrize("seed", range(20))
def test_linear_algebra_is_exact(seed):
    rng, size = Random(seed), seed % 5 + 1
    a = [[rng.choice([0, 0, -2, 1, 3]) for _ in range(size)] for _ in range(size)]
    assert value_of(f"det({a})") == sympy.Matrix(a).det()
    if value_of(f"det({a})"):
        assert sympy.Matrix(value_of(f"inverse({a})")) == sympy.Matrix(a).inv()
        expected = np.linalg.cholesky(np.array(a) @ np.array(a).T)
        assert floats(f"cholesky(matmul({a}, transpose({a})))") == pytest.approx(expected)


@pytest.mark.parametrize("size", range(2, 9))
def test_samples_are_described_as_numpy_does(size):
    x, y = Random(size).sample(range(-20, 20), size), Random(-size - 100).sample(range(20), size)
    assert floats(f"quantile({x}, [0, 0.1, 0.25, 1])") == pytest.approx(np.quantile(x, [0, 0.1, 0.25, 1]))
    assert floats(f"[median({x}), stdev({x}), pvariance({x}), correlation({x}, {y})]") == pytest.approx(
        [np.median(x), np.std(x, ddof=1), np.var(x), np.corrcoef(x, y)[0, 1]]
    )


@pytest.mark.parametrize("df", [1, 2.5, 7, 120, 5000])
@pytest.mark.parametrize(("x", "p"), [(0.3, 1e-9), (2, 0.25), (6, 0.975)])
def test_distributions_have_ten_right_digits(x, p, df):
    expected = {
        f"pnorm(-{x}, 1, 2)": stats.norm.cdf(-x, 1, 2),
        f"pnorm(-{x})": stats.norm.cdf(-x),
        f"dnorm({x}, 1, 2)": stats.norm.pdf(x, 1, 2),
        f"qnorm({p}, 1, 2)": stats.norm.ppf(p, 1, 2),
        f"pt(-{x}, {df})": stats.t.cdf(-x, df),
        f"pt({x}, {df})": stats.t.cdf(x, df),
        f"dt({x}, {df})": stats.t.pdf(x, df),
        f"qt({p}, {df})": stats.t.ppf(p, df),
        f"pchisq({df} + {x}, {df})": stats.chi2.cdf(df + x, df),
        f"pchisq({df} * 0.9, {df})": stats.chi2.cdf(df * 0.9, df),
        f"dchisq({df} + {x}, {df})": stats.chi2.pdf(df + x, df),
        f"qchisq({p}, {df})": stats.chi2.ppf(p, df),
    }
    for formula, value in expected.items():
        assert float(value_of(formula)) == pytest.approx(value, rel=1e-10, abs=0), formula
