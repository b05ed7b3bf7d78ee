"""The mathematics of regularization, in exact arithmetic. Every key that quizgen prints comes from here.

Functions take ints, floats, Decimals, Fractions or decimal strings, and return Fractions. Input that
means nothing (no values, a NaN, a negative strength) raises ValueError.
"""

from .conventions import keras_l1_l2, sklearn_elastic_net, sklearn_ridge
from .criteria import generalization_loss, generalization_stop, rises_stop, successive_rises
from .dropout import dropout_at_test, dropout_in_training, dropout_mean, dropout_variance, weight_count
from .penalties import (
    elastic_net_penalty,
    l1_penalty,
    l2_penalty,
    mean_squared_error,
    neighbour_penalty,
    objective,
    objective_gradient,
    penalty_gradient,
)
from .priors import gaussian_prior_strength, laplace_prior_strength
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
from .updates import decay_factor, decay_step, l1_step

__all__ = [
    "RULES",
    "Epoch",
    "Rule",
    "Stopping",
    "decay_factor",
    "decay_fraction",
    "decay_pull",
    "decay_step",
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
    "gaussian_prior_strength",
    "generalization_loss",
    "generalization_stop",
    "keras_l1_l2",
    "l1_penalty",
    "l1_step",
    "l2_penalty",
    "laplace_prior_strength",
    "matching_steps",
    "matching_strength",
    "mean_squared_error",
    "neighbour_penalty",
    "objective",
    "objective_gradient",
    "penalty_gradient",
    "ridge_line",
    "rises_stop",
    "separable_lasso",
    "sklearn_elastic_net",
    "sklearn_ridge",
    "soft_threshold",
    "successive_rises",
    "updates_per_epoch",
    "weight_count",
]
