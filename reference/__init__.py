"""The mathematics of regularization, in exact arithmetic. Every key that quizgen prints comes from here.

Functions take ints, floats, Decimals, Fractions or decimal strings, and return Fractions. Input that
means nothing (no values, a NaN, a negative strength) raises ValueError.
"""

from .penalties import (
    elastic_net_penalty,
    l1_penalty,
    l2_penalty,
    mean_squared_error,
    objective,
    objective_gradient,
    penalty_gradient,
)
from .shrinkage import (
    decay_fraction,
    decay_pull,
    descent_fraction,
    matching_steps,
    matching_strength,
    soft_threshold,
)
from .stopping import RULES, Epoch, Rule, Stopping, early_stop

__all__ = [
    "RULES",
    "Epoch",
    "Rule",
    "Stopping",
    "decay_fraction",
    "decay_pull",
    "descent_fraction",
    "early_stop",
    "elastic_net_penalty",
    "l1_penalty",
    "l2_penalty",
    "matching_steps",
    "matching_strength",
    "mean_squared_error",
    "objective",
    "objective_gradient",
    "penalty_gradient",
    "soft_threshold",
]
