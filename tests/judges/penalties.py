import numpy as np
from scipy import stats
from scipy.optimize import brentq, minimize_scalar, nnls
from sklearn.linear_model import Lasso, Ridge
from sklearn.metrics import mean_squared_error

from tests.judges import judge


def floats(g, *names):
    return [np.array(g[name], dtype=float) for name in names]


def size(w, norm):
    order = {"l1": 1, "l2": 2}[norm]
    return np.linalg.norm(np.atleast_1d(w), order) ** order


def slopes(function, point):
    return np.array([function(point + h) - function(point - h) for h in np.eye(len(point)) * 1e-5]) / 2e-5


def lowest_at(function):
    return minimize_scalar(function, tol=1e-12).x


def lower(first, second):
    return "tie" if np.isclose(first, second) else "first" if first < second else "second"


@judge
def penalty_value(g):
    (w,) = floats(g, "w")
    return {"l1": size(w, "l1"), "l2": size(w, "l2")}


@judge
def elastic_net(g):
    w, alpha, strength = floats(g, "w", "alpha", "lambda")
    penalty = np.interp(alpha, [0, 1], [size(w, "l1"), size(w, "l2")])
    return {"penalty": penalty, "term": strength * penalty}


@judge
def objective(g):
    residuals, w, strength = floats(g, "residuals", "w", "lambda")
    loss, penalty = mean_squared_error(np.zeros_like(residuals), residuals), size(w, g["norm"])
    return {"loss": loss, "penalty": penalty, "total": loss + strength * penalty}


@judge
def which_model(g):
    fits = [floats(g, "loss_a", "w_a"), floats(g, "loss_b", "w_b")]

    def totals(strength):
        return [loss + strength * size(w, g["norm"]) for loss, w in fits]

    here = totals(float(g["lambda"]))
    return {"totals": here, "winner": lower(*here), "tie": brentq(lambda s: np.subtract(*totals(s)), 0, 100)}


@judge
def penalty_prefers(g):
    return {norm: lower(*(size(w, norm) for w in floats(g, "w_a", "w_b"))) for norm in ("l1", "l2")}


@judge
def duplicate_features(g):
    total, firsts = floats(g, "total", "firsts")
    # Of all the exact fits, least squares returns the one with the least L2 norm.
    split = np.linalg.lstsq([[1, 1]], [total])[0]
    least = min(size([w, total - w], "l1") for w in np.linspace(-20, 20, 81))
    options = zip(("first", "second", "third", "fourth"), firsts, strict=True)
    optimal = [name for name, w in options if np.isclose(size([w, total - w], "l1"), least)]
    return {"split": split, "lowest": size(split, "l2"), "optimal": optimal}


@judge
def decay_step(g):
    w, gradient, eta, gamma = floats(g, "w", "gradient", "eta", "gamma")

    def step(start, error_slope):
        def total(v):
            return error_slope * v[0] + (gamma / 2 if g["half"] else gamma) * v[0] ** 2

        return start - eta * slopes(total, np.array([start]))[0]

    return {"factor": step(1.0, 0), "weight": step(w, gradient)}


@judge
def l1_step(g):
    w, gradient, eta, strength = floats(g, "w", "gradient", "eta", "lambda")
    return {
        "pull": slopes(lambda v: strength * size(v, "l1"), w),
        "weights": w - eta * slopes(lambda v: gradient @ v + strength * size(v, "l1"), w),
    }


@judge
def custom_penalty(g):
    w, k, scale, shift = floats(g, "w", "k", "scale", "shift")
    places = np.arange(1, len(w) + 1)
    neighbours = abs(places[:, None] - places) == 1
    laplacian = np.diag(neighbours.sum(axis=1)) - neighbours

    def penalty(v):
        return v @ laplacian @ v

    best = lowest_at(lambda value: penalty(np.where(places == k, value, w)))
    return {"penalty": penalty(w), "best": best, "moved": penalty(scale * w + shift)}


@judge
def constraints(g):
    a, c = floats(g, "a", "c")
    features, targets = np.diag(c**0.5), c**0.5 * a
    weights, distance = nnls(features, targets)
    (shared,) = np.linalg.lstsq(features.sum(axis=1, keepdims=True), targets)[0]
    return {"weights": weights, "error": distance**2, "shared": shared}


@judge
def choose_lambda(g):
    errors = np.mean(floats(g, "fold1", "fold2", "fold3"), axis=0)
    trained, chosen = (min(zip(row, g["lambdas"], strict=True))[1] for row in (g["train"], errors))
    return {"trained": trained, "errors": errors, "chosen": chosen}


@judge
def strong_penalty(g):
    x, y = floats(g, "x", "y")
    model = {"l1": Lasso, "l2": Ridge}[g["norm"]](alpha=1e12).fit(x[:, None], y)
    return {
        "limit": [model.coef_[0], model.intercept_],
        "error": mean_squared_error(y, model.predict(x[:, None])),
    }


@judge
def feature_scale(g):
    w, k, strength = floats(g, "w", "k", "lambda")

    def pull(weight):
        return slopes(lambda v: size(v, g["norm"]), np.array([weight]))[0]

    # One example at x = 1, with the target at which training gives w.
    target = w + strength * pull(w) / 2
    (weight,) = np.linalg.solve([[k]], [w])
    (error_slope,) = slopes(lambda v: (v[0] * k - target) ** 2, np.array([weight]))
    term = strength * size(weight, g["norm"])
    return {"weight": weight, "penalty": term, "strength": -error_slope / pull(weight)}


@judge
def penalty_prior(g):
    sigma, s, n, wider = floats(g, "sigma", "s", "n", "wider")
    density = {"gaussian": stats.norm, "laplace": stats.laplace}[g["prior"]]
    # Minus the log-likelihood of N residuals of 1, whose mean square is 1.
    per_unit_of_loss = n * np.subtract(*stats.norm.logpdf([0, 1], scale=sigma))

    def cost(w, scale):
        return np.subtract(*density.logpdf([0, w], scale=scale)) / per_unit_of_loss

    norm = {2: "l1", 4: "l2"}[round(cost(2, s) / cost(1, s))]
    return {"norm": norm, "strength": cost(1, s), "widened": cost(1, s * wider)}


@judge
def library_conventions(g):
    strength, alpha, n = floats(g, "lambda", "alpha", "n")
    points = np.array([[1.0, -2.0], [0.5, 3.0]])
    norms = np.array([[size(w, "l1"), size(w, "l2")] for w in points])
    penalties = strength * norms @ [1 - alpha, alpha]
    # A library's penalty must stand to ours as its loss does to ours.
    on_l1, on_l2 = np.linalg.solve(norms * [1, 0.5], penalties / 2)
    return {
        "keras": np.linalg.solve(norms, penalties),
        "elastic": [on_l1 + on_l2, on_l1 / (on_l1 + on_l2)],
        "ridge": brentq(lambda a: a / n - strength, 0, 1e6),
        "torch": slopes(lambda v: strength * size(v, "l2"), np.ones(1))[0],
    }
