from fractions import Fraction
from functools import cache
from math import inf

from tests.judges import judge


def by_definition(losses, patience, first_epoch=1):
    """The stop is the first epoch that lies P past the first minimum of the epochs up to it."""
    by_epoch = dict(enumerate(losses, int(first_epoch)))

    def best_up_to(end):
        return min((epoch for epoch in by_epoch if epoch <= end), key=by_epoch.get)

    stop = next((epoch for epoch in by_epoch if epoch - best_up_to(epoch) >= patience), None)
    best = best_up_to(stop or max(by_epoch))
    return {"stop": stop or "never", "best": best, "loss": by_epoch[best]}


@judge
def patience_stop(g):
    return by_definition(g["losses"], g["patience"], g["first_epoch"])


def cut_off_at(g, epoch):
    return g["losses"][: int(epoch - g["first_epoch"]) + 1]


def last_trained(g, outcome):
    return g["first_epoch"] + len(g["losses"]) - 1 if outcome["stop"] == "never" else outcome["stop"]


def age_of_minimum(losses):
    return len(losses) - 1 - losses.index(min(losses))


@judge
def patience_trace(g):
    seen = cut_off_at(g, last_trained(g, patience_stop(g)))
    prefixes = [seen[:count] for count in range(1, len(seen) + 1)]
    no_better = (max(seen),) * int(g["patience"])
    return {
        "records": [min(prefix) for prefix in prefixes],
        "waits": [age_of_minimum(prefix) for prefix in prefixes],
        "stop": by_definition(seen + no_better, g["patience"], g["first_epoch"])["stop"],
    }


@judge
def patience_compare(g):
    runs = [by_definition(g["losses"], g[name], g["first_epoch"]) for name in ("patience", "longer_patience")]
    stops = [last_trained(g, run) for run in runs]
    shorter, longer = (cut_off_at(g, stop) for stop in stops)
    return {"stops": stops, "restored": [run["best"] for run in runs], "extra": len(longer) - len(shorter)}


@judge
def patience_inverse(g):
    """Try every patience."""
    runs = {p: by_definition(g["losses"], p, g["first_epoch"]) for p in range(1, len(g["losses"]) + 1)}
    (used,) = [p for p, run in runs.items() if run["stop"] == g["stop_epoch"]]
    return {"least": min(p for p, run in runs.items() if run["loss"] == min(g["losses"])), "used": used}


@judge
def patience_missing(g):
    """The outcome can change only where x crosses a printed loss, so try just below each, from the top."""
    row = int(g["hidden_epoch"] - g["first_epoch"])
    before, after = g["losses"][:row], g["losses"][row + 1 :]

    def outcome(x):
        run = by_definition((*before, x, *after), g["patience"], g["first_epoch"])
        return {"stop": run["stop"], "best": run["best"]}

    usual, step = outcome(1000), Fraction("0.001")
    threshold = next(t for t in sorted(before + after, reverse=True) if outcome(t - step) != usual)
    assert outcome(threshold) == usual
    return {"threshold": threshold, **outcome(threshold - step)}


# The loop of patience-debug, and the edit that plants each bug of that entry and of patience-audit.
LOOP = """\
best = inf
wait = 0
for epoch in epochs:
    weights = epoch
    loss = losses[epoch]
    if loss >= best:
        wait = wait + 1
    else:
        wait = 0
        checkpoint = weights
        best = loss
    if wait >= patience: stop = epoch; break
weights = checkpoint
"""
EDITS = {
    "none": ("", ""),
    "tie": ("loss >= best", "loss > best"),
    "stuck": ("wait + 1", "1"),
    "early": ("    wait = 0", "    wait = 1"),
    "reset": ("    wait = 0", "    pass"),
    "previous": ("    best = loss", "best = loss"),
    "late": ("wait >= patience", "wait > patience"),
    "unrestored": ("weights = checkpoint", "checkpoint = weights"),
}


@cache
def compiled(bug):
    return compile(LOOP.replace(*EDITS[bug]), bug, "exec")


def run_loop(bug, losses, g):
    by_epoch = dict(enumerate(losses, int(g["first_epoch"])))
    state = {"inf": inf, "epochs": by_epoch, "losses": by_epoch, "patience": g["patience"], "stop": "never"}
    exec(compiled(bug), state)
    return state


@judge
def patience_debug(g):
    lines = zip(LOOP.splitlines(), LOOP.replace(*EDITS[g["bug"]]).splitlines(), strict=True)
    (line,) = [number for number, (right, edited) in enumerate(lines, 1) if right != edited]
    state = run_loop(g["bug"], g["losses"], g)
    return {"line": line, "stop": state["stop"], "weights": state["weights"]}


@judge
def patience_audit(g):
    """Run the faulty loop one epoch further each time, until its column differs from the definition's."""
    right = patience_stop(g)
    for epoch in range(int(g["first_epoch"]), int(last_trained(g, right)) + 1):
        seen = cut_off_at(g, epoch)
        state = run_loop(g["flaw"], seen, g)
        # The student who stops early prints the right counter, one less than that loop's.
        counter = state["wait"] - (g["flaw"] == "early")
        if counter != age_of_minimum(seen) or (state["stop"] == epoch) != (right["stop"] == epoch):
            return {"first": epoch, "stop": right["stop"]}
    return {"first": "never", "stop": right["stop"]}


@judge
def patience_accuracy(g):
    run = by_definition([1 - accuracy for accuracy in g["accuracies"]], g["patience"], g["first_epoch"])
    return {"stop": run["stop"], "best": run["best"], "accuracy": 1 - run["loss"]}


@judge
def patience_min_delta(g):
    """Hop from each improvement to the next one within P epochs, with no counter."""
    by_epoch = dict(enumerate(g["losses"], int(g["first_epoch"])))
    best = min(by_epoch)
    while hops := [
        epoch
        for epoch, loss in by_epoch.items()
        if best < epoch <= best + g["patience"] and loss + g["min_delta"] < by_epoch[best]
    ]:
        best = hops[0]
    stop = best + g["patience"]
    return {"stop": stop if stop in by_epoch else "never", "best": best, "loss": by_epoch[best]}


@judge
def patience_code(g):
    """Train epoch by epoch, and validate only on every m-th."""
    checked, stop = {}, "never"
    for count in range(1, int(g["every"]) * len(g["losses"]) + 1):
        epoch = g["first_epoch"] + count - 1
        if count % g["every"] == 0:
            checked[epoch] = g["losses"][len(checked)]
            if age_of_minimum([*checked.values()]) == g["patience"]:
                stop = epoch
                break
    weights = min(checked, key=checked.get) if g["restore"] else epoch
    return {"stop": stop, "weights": weights, "loss": checked[weights]}
