"""Judges of the stopping entries that are not about patience alone."""

from itertools import product
from statistics import mean

from scipy.optimize import brentq

from tests.judges import judge
from tests.judges.patience import by_definition


def first(epochs):
    return next(iter(epochs), "never")


def by_epoch(g, name="losses"):
    return dict(enumerate(g[name], int(g["first_epoch"])))


def ends_a_climb(loss, epoch, rises):
    window = [loss[k] for k in range(epoch - rises, epoch + 1) if k in loss]
    return len(window) == rises + 1 and window == sorted(set(window))


@judge
def first_rise(g):
    loss = by_epoch(g)
    ideal = sorted(loss, key=loss.get)[0]
    return {
        "rise": first(k for k in loss if ends_a_climb(loss, k, 1)),
        "best": by_definition(g["losses"], g["patience"], g["first_epoch"])["best"],
        "ideal": ideal,
        "loss": loss[ideal],
    }


@judge
def stop_criteria(g):
    loss, threshold = by_epoch(g), g["threshold"]

    def excess(value, earlier):
        """Over the threshold, against whichever earlier loss makes it largest."""
        return max(100 * (value - other) - threshold * other for other in earlier)

    return {
        "limit": brentq(excess, 0, 100, args=(g["losses"],)),
        "by_loss": first(k for k in loss if excess(loss[k], [loss[j] for j in loss if j <= k]) > 0),
        "by_rises": first(k for k in loss if ends_a_climb(loss, k, int(g["rises"]))),
    }


@judge
def curves_read(g):
    """By the curve's shape, as hindsight sees it; the entry goes by the acceptable level."""
    loss, marks = by_epoch(g), [int(mark) for mark in g["marks"]]
    epoch = marks[int(g["asked"]) - 1]
    got_worse = any(loss[k] < loss[epoch] - 0.1 for k in loss if k < epoch)
    gets_better = any(loss[k] < loss[epoch] - 0.1 for k in loss if k > epoch)
    return {
        "state": "overfit" if got_worse else "underfit" if gets_better else "neither",
        "keep": min(zip(map(loss.get, marks), ("first", "second", "third"), strict=True))[1],
    }


@judge
def error_per_example(g):
    """Repeating each set as many times as the other has examples makes the two equally large."""
    train, validation = (
        [total * g[size] for total in g[sums]]
        for sums, size in (("train_sums", "validation_size"), ("validation_sums", "train_size"))
    )
    return {"ratio": validation[-1] / train[-1], "best": validation.index(sorted(validation)[0]) + 1}


@judge
def choose_by_validation(g):
    curves = [g["small"], g["medium"], g["large"]]
    _, size, test = min(
        (loss, size, test)
        for curve, size, test in zip(curves, g["sizes"], g["tests"], strict=True)
        for loss in curve
    )
    return {
        "minima": [by_definition(curve, len(curve))["loss"] for curve in curves],
        "size": size,
        "report": test,
    }


@judge
def minimum_flatters(g):
    """Every outcome of the validation measurements, and of one more on the test set."""
    outcomes = list(product([g["level"] - g["noise"], g["level"] + g["noise"]], repeat=int(g["count"]) + 1))
    return {
        "fixed": mean(outcome[0] for outcome in outcomes),
        "minimum": mean(min(outcome[:-1]) for outcome in outcomes),
        "test": mean(outcome[-1] for outcome in outcomes),
    }


@judge
def retrain(g):
    """Find the one turning point that gives this stop, and then walk through the mini-batches."""
    stop, examples = int(g["stop"]), range(int(g["train_size"] + g["validation_size"]))
    runs = (
        by_definition([abs(k - turn) for k in range(1, stop + 1)], g["patience"])
        for turn in range(stop, 0, -1)
    )
    epochs = next(run["best"] for run in runs if run["stop"] == stop)
    return {"epochs": epochs, "updates": sum(1 for _ in range(epochs) for _ in examples[:: int(g["batch"])])}
