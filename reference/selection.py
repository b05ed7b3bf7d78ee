"""What follows the choice of an epoch: how far its validation error flatters, and the cost of retraining."""

from fractions import Fraction
from math import ceil

from .numbers import Number, exact, non_negative, positive, power, whole


def expected_minimum(level: Number, noise: Number, count: Number) -> Fraction:
    """The expected least of n independent measurements, each E − d or E + d with equal chances.

    It is E + d only if all n are high, so the expectation is E − d + 2d/2ⁿ.

    >>> float(expected_minimum(level=0.3, noise=0.04, count=3))
    0.27
    """
    d, all_high = non_negative(noise, "noise"), power(Fraction(1, 2), _count(count, "count"))
    return exact(level, "level") - d + 2 * d * all_high


def updates_per_epoch(examples: Number, batch: Number) -> int:
    """⌈N/B⌉: a last, smaller mini-batch makes an update too, as it does by default in Keras and PyTorch.

    >>> updates_per_epoch(examples=1000, batch=64)
    16
    """
    return ceil(Fraction(_count(examples, "examples"), _count(batch, "batch")))


def _count(value: Number, name: str) -> int:
    return whole(positive(value, name), name)
