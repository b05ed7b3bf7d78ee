"""The normal, t and χ² distributions, with R's names and order of arguments, to about 13 digits."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache, partial
from statistics import NormalDist
from time import thread_time
from typing import Any

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.notation.formula.values import Function, Value, as_number

_LEAST = 10.0**-limits.MAGNITUDE
_WORKING_DIGITS = 40


def _normal(mean: float = 0, sd: float = 1) -> NormalDist:
    if sd <= 0:
        raise ArithmeticError
    return NormalDist(mean, sd)


def _pnorm(q: float, *parameters: float) -> float:
    """`NormalDist.cdf` loses its digits in the lower tail."""
    return math.erfc(-_normal(*parameters).zscore(q) / math.sqrt(2)) / 2


@cache
def _mp() -> Any:
    """mpmath, with a precision of our own. It loads only for a bank that needs it."""
    from mpmath import MPContext

    context = MPContext()
    context.dps = _WORKING_DIGITS
    return context


def _t_tail(x: float, df: float) -> Any:
    """The probability beyond |x|, on one side."""
    mp = _mp()
    return mp.betainc(df / 2, 0.5, 0, df / (df + mp.mpf(x) ** 2), regularized=True) / 2


def _chisq_below(x: float, df: float) -> Any:
    mp = _mp()
    if x > df:  # the series from zero converges too slowly here
        return 1 - mp.gammainc(df / 2, x / 2, regularized=True)
    return mp.gammainc(df / 2, 0, x / 2, regularized=True)


def _least_where(holds: Callable[[float], bool]) -> float:
    """The positive number from which a condition holds, by bisection to the last bit."""
    low, high = 0.0, 1.0
    while not holds(high):
        low, high = high, 2 * high
        if high > 1 / _LEAST:
            raise ArithmeticError
    while low < (middle := (low + high) / 2) < high:
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def _pt(q: float, df: float) -> float:
    tail = _t_tail(q, df)
    return float(tail if q < 0 else 1 - tail)


def _qt(p: float, df: float) -> float:
    if not 0 < p < 1:
        raise ArithmeticError
    if p == 0.5:
        return 0
    size = _least_where(lambda x: _t_tail(x, df) <= min(p, 1 - p))
    return math.copysign(size, p - 0.5)


def _dt(x: float, df: float) -> float:
    mp = _mp()
    return float((1 + mp.mpf(x) ** 2 / df) ** (-(df + 1) / 2) / mp.beta(0.5, df / 2) / mp.sqrt(df))


def _dchisq(x: float, df: float) -> float:
    mp = _mp()
    if x < 0:
        return 0
    return float(mp.power(x / 2, df / 2 - 1) * mp.exp(-x / 2) / mp.gamma(df / 2) / 2)


def _pchisq(q: float, df: float) -> float:
    return float(_chisq_below(q, df)) if q > 0 else 0


def _qchisq(p: float, df: float) -> float:
    if not 0 <= p < 1:
        raise ArithmeticError
    return _least_where(lambda x: _chisq_below(x, df) >= p) if p else 0


@lru_cache(maxsize=4096)
def _with_df(function: Callable[[float, float], float], first: float, df: float) -> float:
    """Results are kept, as a quantile takes milliseconds and a class's sheets repeat a few."""
    if not 0 < df <= limits.DEGREES_OF_FREEDOM:
        raise ArithmeticError
    try:
        return function(first, df)
    except (_mp().NoConvergence, ValueError) as error:
        raise ArithmeticError from error


def _apply(function: Callable[..., float], first: Value, *parameters: Value) -> object:
    """To each item of a list too. A long list of quantiles could take minutes."""
    deadline = thread_time() + limits.EXERCISE_SECONDS

    def each(value: Value) -> object:
        if thread_time() > deadline:
            raise QuizgenError("formula.too-slow")
        return list(map(each, value)) if isinstance(value, tuple) else _exactly(function, value, *parameters)

    return each(first)


def _exactly(function: Callable[..., float], *arguments: Value) -> Fraction:
    result = function(*(float(as_number(value)) for value in arguments))
    if not math.isfinite(result):
        raise ArithmeticError
    # pt(1, 1) is 0.75, and a last bit on either side of it would decide how it is rounded.
    short = f"{result:.4g}"
    if math.isclose(result, float(short), rel_tol=1e-14):
        return Fraction(short)
    return Fraction(result if abs(result) > _LEAST else 0)


_OF_FLOATS: dict[str, Callable[..., float]] = {
    "dnorm": lambda x, *parameters: _normal(*parameters).pdf(x),
    "pnorm": _pnorm,
    "qnorm": lambda p, *parameters: _normal(*parameters).inv_cdf(p),
    "dt": partial(_with_df, _dt),
    "pt": partial(_with_df, _pt),
    "qt": partial(_with_df, _qt),
    "dchisq": partial(_with_df, _dchisq),
    "pchisq": partial(_with_df, _pchisq),
    "qchisq": partial(_with_df, _qchisq),
}
DISTRIBUTIONS: dict[str, Function] = {name: partial(_apply, one) for name, one in _OF_FLOATS.items()}
