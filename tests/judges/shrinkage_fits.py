"""The printed objective is handed to a numerical minimizer or to least squares."""

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from tests.judges import judge


def lowest(objective):
    """The minimum of a convex function that may have a kink at 0."""
    w = minimize_scalar(objective, tol=1e-12).x
    return 0 if objective(0) <= objective(w) + 1e-13 else w


def loss(g, z):
    return lambda w: (w - float(z)) ** 2 / (2 if g["half"] else 1)


@judge
def soft_threshold(g):
    weights = [lowest(lambda w, z=z: loss(g, z)(w) + float(g["lambda"]) * abs(w)) for z in g["z"]]
    # Zero is best once the penalty climbs as fast as the loss falls from there.
    chosen = loss(g, g["z"][int(g["index"]) - 1])
    return {
        "weights": weights,
        "dropped": [d for d, w in enumerate(weights, 1) if w == 0],
        "least": abs(chosen(1e-4) - chosen(-1e-4)) / 2e-4,
    }


@judge
def elastic_shrink(g):
    def best(alpha):
        return lowest(lambda w: loss(g, g["z"])(w) + g["lambda"] * (alpha * w**2 + (1 - alpha) * abs(w)))

    return {"ridge": best(1), "lasso": best(0), "elastic": best(g["alpha"])}


def ridge(g, columns, strengths):
    """A squared weight in the penalty is one more residual."""
    scale = len(g["y"]) ** -0.5 if g["averaged"] else 1
    rows = np.vstack([scale * np.array(columns, float).T, np.diag(np.array(strengths, float) ** 0.5)])
    return np.linalg.lstsq(rows, np.r_[scale * np.array(g["y"], float), np.zeros(len(columns))])[0]


@judge
def ridge_one(g):
    def weight(strength):
        return ridge(g, [g["x"]], [strength])[0]

    return {"weight": weight(g["lambda"]), "halving": brentq(lambda s: weight(0) / weight(s) - 2, 0, 1000)}


@judge
def ridge_two(g):
    line = ridge(g, [np.ones(len(g["x"])), g["x"]], [g["lambda"] if g["penalized"] else 0, g["lambda"]])
    return {"line": line, "prediction": line @ [1, float(g["x_new"])]}
