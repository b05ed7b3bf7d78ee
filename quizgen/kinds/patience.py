"""Loss curves built around a chosen stop, and the ways that students misapply patience."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random

from quizgen.formula.values import as_whole
from quizgen.reference import early_stop

Losses = Sequence[Fraction]

_MOST_ROWS = 12


def loss_curve(rng: Random, patience: Fraction) -> list[Fraction]:
    """8 to 12 losses. The outcome is chosen first: filtering random curves skews the answers."""
    wait = as_whole(patience)
    if not 1 <= wait <= 6:
        raise ValueError("the patience must be from 1 to 6")
    rows = rng.randint(max(8, wait + 5), _MOST_ROWS)
    fires = rng.random() > 0.14
    best = rng.randint(3, rows - wait) if fires else rows - rng.randrange(wait)
    # Up to the best epoch, each plateau is shorter than the patience.
    records = [True]
    while len(records) < best:
        longest = min(wait, best - len(records)) - 1
        plateau = rng.randint(1, longest) if longest and len(records) > 1 and rng.random() < 0.6 else 0
        records += [False] * plateau + [True]
    records += [False] * (rows - best)
    if best + wait < rows and rng.random() < 0.7:
        records[rng.randrange(best + wait, rows)] = True  # a minimum that training never reaches
    return curve_with_records(rng, records)


def curve_with_records(rng: Random, records: Sequence[bool]) -> list[Fraction]:
    """Losses in hundredths that set a record just where `records` says, with dips and ties in between."""
    falls = sorted((rng.randint(1, 7) for _ in range(sum(records))), reverse=True)
    record = rng.randint(18, 45) + sum(falls)
    hundredths: list[int] = []
    above = 0
    for is_record in records:
        if is_record:
            record, above = record - falls.pop(0), 0
        elif rng.random() < 0.12:
            above = 0
        elif above > 1 and rng.random() < 0.7:
            above = rng.randint(max(1, above - 3), above - 1)
        else:
            above = above + rng.randint(1, 3) if above else rng.randint(2, 5)
        hundredths.append(record + above)
    return [Fraction(value, 100) for value in hundredths]


def patience_run(losses: Losses, patience: Fraction, first_epoch: Fraction) -> dict[str, object]:
    """The course's rule in a table's own epoch numbers. The lists cover the epochs that were trained."""
    run, shift = early_stop(losses, patience), as_whole(first_epoch) - 1
    return {
        "stop": run.stop and run.stop + shift,
        "best": run.best and run.best + shift,
        "epochs": [row.epoch + shift for row in run.trace],
        "values": [row.value for row in run.trace],
        "records": [row.record for row in run.trace],
        "waits": [row.wait for row in run.trace],
        "saved": [row.saved for row in run.trace],
    }


def _misrun(
    losses: Losses,
    patience: Fraction,
    first_epoch: Fraction,
    improves: Callable[[Fraction, Fraction, Fraction], bool],
    resets: bool = True,
) -> dict[str, object]:
    """The loop with a student's own test of (loss, previous loss, record). `waits` covers every row."""
    record, best, stop, waits = losses[0], 0, None, [0]
    for row in range(1, len(losses)):
        better = improves(losses[row], losses[row - 1], record)
        waits.append((0 if resets else waits[-1]) if better else waits[-1] + 1)
        record = min(record, losses[row])
        if stop is None and better:
            best = row
        if stop is None and waits[-1] >= patience:
            stop = first_epoch + row
    return {"stop": stop, "best": first_epoch + best, "waits": waits}


def against_previous(losses: Losses, patience: Fraction, first_epoch: Fraction) -> dict[str, object]:
    return _misrun(losses, patience, first_epoch, lambda loss, previous, _: loss < previous)


def tie_improves(losses: Losses, patience: Fraction, first_epoch: Fraction) -> dict[str, object]:
    return _misrun(losses, patience, first_epoch, lambda loss, _, record: loss <= record)


def never_resets(losses: Losses, patience: Fraction, first_epoch: Fraction) -> dict[str, object]:
    return _misrun(losses, patience, first_epoch, lambda loss, _, record: loss < record, resets=False)


SAMPLERS = [loss_curve]
FUNCTIONS = [patience_run, against_previous, tie_improves, never_resets]
