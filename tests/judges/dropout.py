from itertools import product
from math import prod, sqrt

import numpy as np
from scipy.optimize import brentq

from tests.judges import judge


def masks(units, drop):
    """Every mask, and the probability of each."""
    every = np.array(list(product([0, 1], repeat=units)))
    return every, np.where(every, 1 - float(drop), float(drop)).prod(axis=1)


@judge
def dropout_forward(g):
    """The factor is whatever makes a unit's test output equal its average over all masks."""
    h = np.array(g["h"], dtype=float)
    every, chances = masks(len(h), g["drop"])
    factor = brentq(lambda c: (chances @ (c * every * h) - h).sum(), 0, 100) if g["inverted"] else 1
    return {"training": factor * np.array(g["mask"], dtype=float) * h, "test": chances @ (factor * every * h)}


@judge
def dropout_moments(g):
    """Any x with this mean and variance will do: take the one with two equally likely values."""
    x = float(g["mu"]) + sqrt(g["var"]) * np.array([-1, 1])
    every, chances = masks(1, g["drop"])
    y = (every * x / (1 - float(g["drop"]) if g["inverted"] else 1)).ravel()
    weights = chances.repeat(2)
    return {"expected": np.average(y, weights=weights), "variance": np.cov(y, aweights=weights, ddof=0)}


@judge
def dropout_counts(g):
    layers = [int(size) for size in (g["inputs"], *g["hidden"], g["outputs"])]
    drawn = [masks(size, g["drop"]) for size in layers[1:-1]]
    # Each unit past the inputs has a wire from every unit of the layer before, and one from a constant 1.
    wires = [
        (depth, unit, source)
        for depth in range(1, len(layers))
        for unit in range(layers[depth])
        for source in ["constant", *range(layers[depth - 1])]
    ]
    return {
        "subnetworks": prod(len(every) for every, _ in drawn),
        "live": sum(chances @ every.sum(axis=1) for every, chances in drawn),
        "parameters": len(wires),
    }
