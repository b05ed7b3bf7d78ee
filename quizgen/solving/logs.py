"""One metric of a training log: its values, how the log numbers them, and which way is better."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from quizgen.base import limits
from quizgen.base.cells import Row
from quizgen.base.characters import decoded, guess_notice
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.tables import read_grids
from quizgen.base.workbook import is_workbook
from quizgen.notation.formula.values import WORKING
from quizgen.solving.log_files import Record, column, table_records, text_records

LOSSES = ("val_loss", "eval_loss", "val_loss_epoch", "valid_loss", "validation_loss")
ACCURACIES = ("val_accuracy", "val_acc", "eval_accuracy", "val_acc_epoch", "validation_accuracy")
UNNAMED = "value"  # TensorBoard's export has one metric, and names it only in the file's name

_STEPS = ("step", "global_step", "_step", "trainer_global_step", "iteration", "iter", "round")
_NOT_COMPUTED = ("", "na", "n/a", "#n/a", "none", "null", "-", "no log")
_LOWER = re.compile(
    r"\w*(?:loss|error|entropy)|err|r?msl?e|mae|s?mape|nll|perplexity|ppl|[wc]er|l[12]|fid|brier"
)
# A number may follow, as in mAP50 and acc1.
_HIGHER = re.compile(
    r"(?:\w*accuracy|acc|auc\w*|auroc|f1|precision|recall|r2|m?ap|m?iou|dice|bleu|rouge\w*|ndcg)\d*"
)

Unit = Literal["epoch", "step", "validation"]


class Log(NamedTuple):
    metric: str
    epochs: tuple[Fraction, ...]  # as the log numbers the validations
    values: tuple[Fraction, ...]
    mode: str  # `min`, `max`, or nothing if the metric's name does not tell
    unit: Unit = "epoch"  # what those numbers count
    start: Fraction = Fraction(0)  # the number of the first epoch, which may not have been validated
    guess: QuizgenError | None = None  # the notice of a guessed encoding


def read_log(path: Path, metrics: Sequence[str], mode: str, encoding: str | None = None) -> Log:
    """One value per validation, of the first of `metrics` that the log has. `mode` is for an unnamed one."""
    data = read_bytes(path, limits.LOG_BYTES)
    metrics = list(map(column, metrics))
    try:
        records, guess = _records(data, path, metrics, encoding)
        columns = dict.fromkeys(name for record in records for name in record)
        metric = next((name for name in metrics if name in columns), None)
        if metric is None:
            raise QuizgenError("solve.no-metric", metric=metrics[0], columns=", ".join(columns)[:300])
        mode = (direction(path.stem) or mode) if metric == UNNAMED else direction(metric)
        return _log(records, metric, mode)._replace(guess=guess)
    except QuizgenError as error:
        raise QuizgenError("solve.in-log", path=path, problem=error) from error


def direction(name: str) -> str:
    """`min` for `val_loss`, `max` for `eval/f1`, and nothing for `val_score` or `neg_log_loss`."""
    words = re.split(r"[\W_]+", name.lower())
    is_lower, is_higher = (any(map(known.fullmatch, words)) for known in (_LOWER, _HIGHER))
    if is_lower == is_higher or {"neg", "negative", "minus"} & set(words):
        return ""
    return "min" if is_lower else "max"


def _records(
    data: bytes, path: Path, metrics: list[str], encoding: str | None
) -> tuple[list[Record], QuizgenError | None]:
    def weigh(row: Row) -> int:
        return sum(column(title) in ("epoch", *_STEPS, *metrics) for title in row)

    if is_workbook(data):
        return table_records(read_grids(data, encoding, weigh)), None
    text, guessed = decoded(data, encoding)
    guess = guess_notice(path, guessed, text.splitlines()) if guessed else None
    return text_records(text, path.suffix.lower() == ".json", weigh), guess


def _log(records: list[Record], metric: str, mode: str) -> Log:
    rows = [row for row, record in enumerate(records) if _has(record, metric)]
    if not 0 < len(rows) <= limits.LIST_ITEMS:
        raise QuizgenError("solve.log-length", metric=metric, limit=limits.LIST_ITEMS)
    checks = [records[row] for row in rows]
    values = _numbers(checks, metric)
    step = next((name for name in _STEPS if all(_has(check, name) for check in checks)), None)
    epochs = _numbers(checks, "epoch") if "epoch" in checks[0] else ()
    steps = _numbers(checks, step) if step else ()
    if any(later < earlier for earlier, later in pairwise(epochs or steps)):
        raise QuizgenError("solve.log-order")
    if epochs and steps and len(steps) > 1 and steps[-1] == steps[-2] and epochs[-1] == epochs[-2]:
        # Transformers logs an evaluation after training at the last step, and no rule ever saw it.
        values, epochs, steps = values[:-1], epochs[:-1], steps[:-1]
    if _tell_apart(epochs) and (not steps or all(epoch.denominator == 1 for epoch in epochs)):
        start = _numbers([next(record for record in records if _has(record, "epoch"))], "epoch")[0]
        return Log(metric, epochs, values, mode, start=Fraction(int(start)))
    if _tell_apart(steps):
        return Log(metric, steps, values, mode, "step")
    if epochs or steps or "validation" in checks[0]:
        return Log(metric, tuple(map(Fraction, range(1, len(values) + 1))), values, mode, "validation")
    # With no numbers of its own, a log counts its rows from 0, as Keras's own column does.
    return Log(metric, tuple(map(Fraction, rows)), values, mode)


def _tell_apart(numbers: tuple[Fraction, ...]) -> bool:
    return bool(numbers) and all(earlier < later for earlier, later in pairwise(numbers))


def _has(record: Record, name: str) -> bool:
    return str(record.get(name, "")).lower() not in _NOT_COMPUTED


def _numbers(checks: list[Record], name: str) -> tuple[Fraction, ...]:
    return tuple(_number(str(check.get(name, "")), name, row) for row, check in enumerate(checks, 1))


def _number(cell: str, name: str, row: int) -> Fraction:
    try:
        number = Fraction(WORKING.plus(Decimal(cell.replace(",", ".").removesuffix("%"))))
    except (ArithmeticError, ValueError) as error:
        raise QuizgenError("solve.log-value", column=name, value=cell[:40], row=row) from error
    return number / 100 if cell.endswith("%") else number
