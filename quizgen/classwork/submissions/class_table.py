"""A class table: a row per student and a column per label, as a spreadsheet or a form exports it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from quizgen.base.cells import Decimal, Row, is_date
from quizgen.base.errors import QuizgenError
from quizgen.base.tables import Grid, stacked, text_grid
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.answer_file import assemble
from quizgen.classwork.submissions.columns import Columns, columns_of, weigh
from quizgen.classwork.submissions.submission import Fault, Line, Problem, Submission

# A number, a group or a middle name, and no time or remark
_DETAIL = re.compile(r"(?!\d+[-/]\d+[-/]\d+$)[\w/-]{1,20}")
_ANSWER_LINE = re.compile(r"^1a?:", re.MULTILINE)


def read_table(tabs: list[Grid], file: str) -> Iterator[Submission | Problem]:
    grids = [grid for grid in tabs if grid.header is not None or any(grid.body())]
    tables = [grid for grid in grids if grid.header is not None and not grid.hidden]
    if not tables:
        yield _upright([grid for grid in grids if not grid.hidden], file)
    for number, grid in enumerate(tables, 1):
        yield from _tab(grid, f"{file}#{number}" if len(tables) > 1 else file)
    for grid in grids:
        if grid.hidden:
            yield Problem(file, QuizgenError("submissions.hidden-tab", tab=grid.tab), unused=False)
        elif tables and grid.header is None:
            yield Problem(file, QuizgenError("submissions.other-tab", tab=grid.tab), unused=False)


def table_in_text(text: str, file: str) -> list[Submission | Problem]:
    """The rows of a text file that is a class table, as Excel's “Unicode Text” is; otherwise nothing."""
    above_answers = _ANSWER_LINE.split(text, 1)[0]
    for line in above_answers.splitlines():
        if ":" not in line.partition("\t")[0] and weigh(
            [cell.strip('" ') for cell in re.split("[\t;,]", line)]
        ):
            grid = text_grid(text, weigh)
            return [] if grid.header is None else list(_tab(grid, file))
    return []


def _tab(grid: Grid, file: str) -> Iterator[Submission | Problem]:
    tables = [table for table in stacked(grid, weigh) if any(table.body())]
    if not tables:
        yield Problem(file, QuizgenError("submissions.no-rows"))
    for table in tables:
        try:
            yield from _rows(table, file)
        except QuizgenError as error:
            yield Problem(file, error)


def _rows(grid: Grid, file: str) -> Iterator[Submission | Problem]:
    titles, body = grid.titles, list(grid.body())
    rows = [cells + [""] * (len(titles) - len(cells)) for _, cells in body]
    columns = columns_of(titles, rows)
    ignored = ", ".join(title[:30] for title in columns.ignored)[:200]
    mark_columns = tuple(label for _, label in columns.marks)
    all_are_long = len(body) > 1 and all(len(row) > len(titles) for row in rows)
    for (number, cells), row in zip(body, rows, strict=True):
        shifted = _is_shifted(row, grid, all_are_long)
        lines = [
            _line(label, row[index], _row_fault(shifted, index >= len(cells) and bool(grid.separator)))
            for index, label in columns.answers
        ]
        try:
            submission = assemble(file, _about(columns, row), lines, number)
        except QuizgenError as error:
            yield Problem(f"{file}:{number}", error)
            continue
        if fields.is_summary(submission.sheet or submission.student or row[0]):
            yield Problem(submission.place, QuizgenError("submissions.summary-row"), False, skipped=True)
            continue
        marks = tuple((label, str(row[index])) for index, label in columns.marks if row[index])
        if marks and shifted:
            yield Problem(submission.place, QuizgenError("submissions.shifted"))
            marks = ()
        details = tuple(row[i].casefold() if _DETAIL.fullmatch(row[i]) else "" for i in columns.details)
        yield replace(
            submission,
            in_table=True,
            ignored=ignored,
            details=details,
            mark_columns=mark_columns,
            marks=marks,
        )


def _about(columns: Columns, row: Row) -> list[tuple[str, str]]:
    """A form may have two columns for the name. The first that is filled counts."""
    about: dict[str, str] = {}
    codes = []
    for index, field in columns.about:
        if field == "sheet":
            codes.append((field, row[index]))
        elif row[index] and row[index] != "anonymous":  # Microsoft Forms, when nobody had to sign in
            about.setdefault(field, row[index])
    return [*about.items(), *codes]


def _is_shifted(row: Row, grid: Grid, all_are_long: bool) -> bool:
    """Whether a separator inside an answer, as in `0,43`, may have moved the later answers along."""
    titles = grid.titles
    width = max(index for index, title in enumerate(titles, 1) if title)
    if any(row[width:]):
        return True
    if len(row) == len(titles) or not grid.separator:
        return False
    # The cells to spare are empty. The last answer is blank, or else each row ends with a separator.
    is_cut = any(re.fullmatch(r"-?\d \d+", f"{left} {right}") for left, right in pairwise(row))
    return is_cut or not all_are_long


def _row_fault(shifted: bool, is_past_the_end: bool) -> Fault:
    if shifted:
        return "shifted"
    return "short-row" if is_past_the_end else ""


def _line(label: str, cell: str, fault: Fault) -> Line:
    if not fault and isinstance(cell, Decimal):
        fault = "decimal"
    elif not fault and is_date(cell, in_table=True):
        fault = "date"
    return Line(label, str(cell), fault, exact=True)


def _upright(grids: list[Grid], file: str) -> Submission:
    """One student's answers, with the labels down the first column."""
    named, lines = [], []
    for grid in grids:
        for _, (title, *cells) in grid.body():
            cell = cells[0] if cells else ""
            if field := fields.field_of(title):
                named.append((field, cell))
            elif label := fields.label_of(title):
                lines.append(_line(label, cell, "shifted" if any(cells[1:]) else ""))
            elif lines and any(cells):
                lines.append(Line("", " ".join([title, *cells]).strip()))
    if not lines or "sheet" not in dict(named):
        raise QuizgenError("submissions.no-header")
    return assemble(file, named, lines)
