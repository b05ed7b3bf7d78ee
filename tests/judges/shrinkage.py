"""Descent is really run, and optima are found by search."""

import math
from itertools import count, islice

from scipy.optimize import brentq, minimize_scalar

from tests.judges import judge


def descent(rate, curvature, best=1):
    """The weight after 0, 1, 2... steps from 0."""
    w = 0
    while True:
        yield w
        w -= rate * curvature * (w - best)


def stopped(rate, curvature, steps, best=1):
    return next(islice(descent(float(rate), float(curvature), float(best)), int(steps), None))


def decayed(curvature, strength, half, best=1):
    penalty = float(strength / 2 if half else strength)
    curvature, best = float(curvature), float(best)
    return minimize_scalar(lambda w: curvature / 2 * (w - best) ** 2 + penalty * w**2, tol=1e-12).x


def steps_until(share, rate, curvature):
    """The real count of steps at which the distance left, falling as in the first step, meets the share."""
    left = 1 - stopped(rate, curvature, 1)
    return brentq(lambda steps: 1 - left**steps - share, 0, 1e6)


def flat_steps(rate, strength, half):
    flat = 1e-7 * float(strength)
    penalty = float(strength / 2 if half else strength)

    def slope(w):
        return (flat / 2 * (complex(w, 1e-30) - 1) ** 2 + penalty * complex(w, 1e-30) ** 2).imag * 1e30

    # A flat direction's gradient hardly changes, so all steps are as long as the first.
    return brentq(slope, 0, 1, xtol=1e-20) / stopped(rate, flat, 1)


@judge
def decay_fraction(g):
    weight = decayed(g["lambda"], g["gamma"], g["half"], g["w_star"])
    return {"share": weight / g["w_star"], "weight": weight}


@judge
def descent_fraction(g):
    weight = stopped(g["eta"], g["lambda"], g["tau"], g["w_star"])
    return {"share": weight / g["w_star"], "weight": weight}


@judge
def steps_and_strength(g):
    strength = brentq(lambda gamma: flat_steps(g["eta"], gamma, g["half"]) - g["tau"], 1e-5, 100)
    return {
        "steps": flat_steps(g["eta"], g["gamma"], g["half"]),
        "strength": strength,
        "stronger": "a" if g["gamma"] > strength else "b",
    }


@judge
def exact_steps(g):
    exact = steps_until(decayed(g["lambda"], g["gamma"], g["half"]), g["eta"], g["lambda"])
    estimate = flat_steps(g["eta"], g["gamma"], g["half"])
    return {"exact": exact, "estimate": estimate, "holds": "close" if 0.9 < estimate / exact < 1.1 else "far"}


@judge
def steps_to_fraction(g):
    steps, reached = next((k, w) for k, w in enumerate(descent(g["eta"], g["lambda"])) if w >= g["share"])
    return {"steps": steps, "reached": reached}


@judge
def directions(g):
    curvatures = g["lambda_u"], g["lambda_v"]
    stopping = [stopped(g["eta"], curvature, g["tau"]) for curvature in curvatures]
    decay = [decayed(curvature, g["gamma"], g["half"]) for curvature in curvatures]
    (most,) = {"first" if u < v else "second" for u, v in (stopping, decay)}
    return {"stopping": stopping, "decay": decay, "most": most}


@judge
def reach(g):
    """Descent down the steepest plane allowed, which slopes straight towards the target."""
    start, target = (complex(*map(float, g[name])) for name in ("start", "target"))
    gradient = float(g["slope"]) * (start - target) / abs(start - target)

    def travelled(steps):
        return abs(sum([-float(g["eta"]) * gradient] * steps))

    fewest = next(steps for steps in count() if travelled(steps) >= abs(target - start))
    return {
        "radius": travelled(int(g["tau"])),
        "excluded": "out" if g["tau"] < fewest else "within",
        "fewest": fewest,
    }


@judge
def near_linear(g):
    a, b = (abs(math.sinh(z) / math.cosh(z) / z - 1) for z in (g["w_a"] * g["x"], g["w_b"] * g["x"]))
    return {"gap_a": a, "gap_b": b, "simpler": "a" if a < b else "b"}
