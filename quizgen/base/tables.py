"""The rows of a CSV file or a workbook, under a header that may follow a title."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from quizgen.base import limits, workbook
from quizgen.base.cells import Row
from quizgen.base.characters import decoded
from quizgen.base.errors import QuizgenError

# How many columns a row would name as the header; 0 if it cannot be one.
Weigh = Callable[[Row], int]

SUFFIXES = (".csv", ".tsv", *workbook.SUFFIXES)
_HEADER_WITHIN = 30
_SEPARATORS = ",;\t|:"


class Grid(NamedTuple):
    rows: list[Row]
    header: int | None  # its index in `rows`
    separator: str = ""
    tab: str = ""  # its name, in a workbook
    hidden: bool = False
    end: int | None = None  # where the next table in `rows` starts
    guessed: str = ""  # the encoding of a text file, if it was a guess

    @property
    def titles(self) -> Row:
        return [] if self.header is None else self.rows[self.header]

    def body(self) -> Iterator[tuple[int, Row]]:
        """The filled rows under the header, numbered as a spreadsheet numbers them."""
        start, titles = 0 if self.header is None else self.header + 1, self.titles
        for number, row in enumerate(self.rows[start : self.end], start + 1):
            if row != titles and any(cell.strip(" -=`") for cell in row):
                yield number, row


def read_grids(data: bytes, encoding: str | None, weigh: Weigh) -> list[Grid]:
    """One grid for a text file, and one for each tab of a workbook."""
    if not workbook.is_workbook(data):
        text, guessed = decoded(data, encoding)
        return [text_grid(text, weigh)._replace(guessed=guessed)]
    tabs = workbook.read_workbook(data)
    return [Grid(tab.rows, _header(tab.rows, weigh)[1], "", tab.name, tab.hidden) for tab in tabs]


def stacked(grid: Grid, weigh: Weigh) -> list[Grid]:
    """The tables that stand one under another, each with a header that repeats most of the others' titles."""
    known = {title.casefold() for title in grid.titles}
    headers = []
    for index, row in enumerate(grid.rows):
        repeated = [cell.casefold() in known for cell in row if cell]
        if 2 * sum(repeated) > len(repeated) and weigh(row):
            headers.append(index)
    if len(headers) < 2:
        return [grid]
    spans = pairwise([*headers, len(grid.rows)])
    return [grid._replace(header=header, end=end) for header, end in spans]


def text_grid(text: str, weigh: Weigh) -> Grid:
    """The separator is the one that makes the best header: answers are full of commas."""

    def merit(separator: str) -> tuple[int, int]:
        top = [row for line in lines for row in csv.reader([line[:50_000]], delimiter=separator)]
        weight = _header(top, weigh)[0]
        if separator == ":":  # it also ends a title, so only a header of several columns speaks for it
            return (weight if weight > 1 else 0), 0
        return weight, sum(len(row) > 1 for row in top)

    lines = [line.rstrip("\r\n") for line in islice(io.StringIO(text, newline=""), _HEADER_WITHIN)]
    separator = max(_SEPARATORS, key=merit)
    if text.count(separator) + text.count("\n") + text.count("\r") > limits.TABLE_CELLS:
        raise QuizgenError("submissions.many-cells", limit=limits.TABLE_CELLS)
    # Strictly, or one stray quote would swallow every later student.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows: list[Row] = []
    try:
        rows.extend([cell.strip() for cell in row] for row in reader)
    except csv.Error as error:
        raise QuizgenError("submissions.bad-csv", row=len(rows) + 1, reason=error) from error
    return Grid(rows, _header(rows, weigh)[1], separator)


def _header(rows: list[Row], weigh: Weigh) -> tuple[int, int | None]:
    weights = [weigh(row) for row in rows[:_HEADER_WITHIN]]
    best = max(weights, default=0)
    return best, weights.index(best) if best else None
