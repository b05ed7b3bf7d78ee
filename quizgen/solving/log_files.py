"""A training log as records, from a table, from JSON, or from what was printed on the console."""

import json
import re
from collections.abc import Sequence

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tables import Grid, Weigh, text_grid

Record = dict[str, object]

_COLOUR = re.compile(r"\x1b\[[\d;]*\w")
# `Epoch 2/9` in Keras and most loops, and `[2]` in XGBoost and LightGBM.
_EPOCH = re.compile(r"(?:\b(?:epoch|эпоха)[ :=#\[]*|^\[)(\d{1,9})(?![\d.])", re.IGNORECASE)
_PAIR = re.compile(
    r"(?<![\w/-])((?:(?:train|val|valid|validation|test|eval|valid_\d's) )?[^\W\d][\w/-]{0,60})['\"]? ?[:=] ?"
    r"['\"]?([-+]?(?:\d+\.?\d*(?:e[-+]?\d+)?|nan\b|inf\b))",
    re.IGNORECASE,
)


def column(title: str) -> str:
    return "_".join(title.lower().replace("/", " ").replace("-", " ").split())


def text_records(text: str, is_json: bool, weigh: Weigh) -> list[Record]:
    if is_json:
        return _from_json(text)
    grid = text_grid(text, weigh)
    return _from_console(text) if grid.header is None else table_records([grid])


def table_records(grids: Sequence[Grid]) -> list[Record]:
    tables = [grid for grid in grids if grid.header is not None and not grid.hidden]
    if not tables:
        raise QuizgenError("solve.not-a-log")
    if len(tables) > 1:
        raise QuizgenError("solve.log-tabs", tabs=", ".join(grid.tab for grid in tables))
    titles = list(map(column, tables[0].titles))
    # Filling every short row up to the header's width would take memory without bound.
    unnumbered: Record = {"epoch": ""} if "epoch" in titles else {}
    records = []
    for number, row in tables[0].body():
        if any(row[len(titles) :]):
            raise QuizgenError("solve.long-row", row=number)
        records.append(unnumbered | dict(zip(titles, row, strict=False)))
    first, *rest = records or [{}]
    records = [dict.fromkeys(titles, "") | first, *rest]
    for short, title in _without_the_run(tables[0].titles).items():
        for record in records:
            if title in record:
                record.setdefault(short, record[title])
    return records


def _without_the_run(titles: Sequence[str]) -> dict[str, str]:
    """W&B heads a column `RUN - val/loss`. If there is only one run, the metric's own name will do too."""
    named = {title: title.rpartition(" - ") for title in titles if " - " in title}
    if len({run for run, _, _ in named.values()}) != 1:
        return {}
    return {column(metric): column(title) for title, (_, _, metric) in named.items()}


def _from_console(text: str) -> list[Record]:
    """A record for each epoch. A progress bar prints a value many times, and the last one counts."""
    _check_count(text.count(":") + text.count("="))
    records: list[Record] = []
    for line in _COLOUR.sub("", text).splitlines():
        pairs: Record = {column(name): value for name, value in _PAIR.findall(line)}
        if line.lstrip().startswith("{"):  # Transformers prints each record whole
            records.append(pairs)
            continue
        pairs.pop("epoch", None)
        if (epoch := _EPOCH.search(line)) and (not records or records[-1].get("epoch") != int(epoch[1])):
            records.append({"epoch": int(epoch[1])})
        if records:
            records[-1] |= pairs
    if not any(len(record) > 1 for record in records):
        raise QuizgenError("solve.not-a-log")
    return records


def _from_json(text: str) -> list[Record]:
    _check_count(text.count(","))
    try:
        data = json.loads(text, parse_float=str, parse_int=str)
    except (ValueError, RecursionError) as error:
        raise QuizgenError("solve.bad-json", reason=error) from error
    if isinstance(data, dict):
        data = data.get("log_history", data.get("history", data))
    if isinstance(data, dict):
        data = _from_lists({name: values for name, values in data.items() if isinstance(values, list)})
    if not data or not isinstance(data, list) or not all(isinstance(record, dict) for record in data):
        raise QuizgenError("solve.not-a-log")
    return [{column(name): value for name, value in record.items()} for record in data]


def _from_lists(lists: dict[str, list[object]]) -> list[Record]:
    """Keras's history, where a metric that is computed every second epoch has half as many values."""
    epochs = max(map(len, lists.values()), default=0)
    records: list[Record] = [{} for _ in range(epochs)]
    for name, values in lists.items():
        every = epochs // max(len(values), 1)
        # 4 values in 8 epochs came every second epoch, but 2 in 10 came every fourth or every fifth.
        fitting = [period for period in (every - 1, every) if period and epochs // period == len(values)]
        for count, value in enumerate(values, 1):
            if fitting == [every]:
                records[count * every - 1][name] = value
            else:
                records.append({name: value, "validation": count})
    return records


def _check_count(values: int) -> None:
    if values > limits.TABLE_CELLS:
        raise QuizgenError("solve.many-values", limit=limits.TABLE_CELLS)
