"""The mathematics of regularization, in exact arithmetic. Every key that quizgen prints comes from here.

Functions take ints, floats, Decimals, Fractions or decimal strings, and return Fractions. Input that
means nothing (no values, a NaN, a negative strength) raises ValueError.
"""

from .criteria import generalization_loss, generalization_stop, rises_stop, successive_rises
from .dropout import dropout_at_test, dropout_in_training, dropout_mean, dropout_variance, weight_count
from .penalties import (
    elastic_net_penalty,
    l1_penalty,
    l2_penalty,
    mean_squared_error,
    objective,
    objective_gradient,
    penalty_gradient,
)
from .regression import elastic_net_weight, ridge_line
from .selection import expected_minimum, updates_per_epoch
from .shrinkage import (
    decay_fraction,
    decay_pull,
    descent_fraction,
    descent_steps,
    matching_steps,
    matching_strength,
    separable_lasso,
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
    "descent_steps",
    "dropout_at_test",
    "dropout_in_training",
    "dropout_mean",
    "dropout_variance",
    "early_stop",
    "elastic_net_penalty",
    "elastic_net_weight",
    "expected_minimum",
    "generalization_loss",
    "generalization_stop",
    "l1_penalty",
    "l2_penalty",
    "matching_steps",
    "matching_strength",
    "mean_squared_error",
    "objective",
    "objective_gradient",
    "penalty_gradient",
    "ridge_line",
    "rises_stop",
    "separable_lasso",
    "soft_threshold",
    "successive_rises",
    "updates_per_epoch",
    "weight_count",
]
