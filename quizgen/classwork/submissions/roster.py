"""The class list: a name a line, or a table as Moodle or Canvas exports it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from quizgen.base import limits
from quizgen.base.cells import Row
from quizgen.base.characters import guess_notice
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.tables import Grid, read_grids, stacked
from quizgen.classwork.submissions import fields
from quizgen.sheet.records import Student

_ID_FIELDS = ("id", "number", "login", "participant")
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
# `Ann Lee <ann@example.org>`, as a mail program lists people
_WITH_ID = re.compile(r"(?P<name>[^<>@]+)<(?P<id>[^<>@ ]+@[^<> ]+)>")
_NOT_A_NAME = re.compile(r"[\d@]")


class Roster(NamedTuple):
    students: list[Student]
    rows: list[int]  # for each student, the index in `grid.rows`
    grid: Grid  # the teacher's table as it was saved; further tabs follow under the first one's titles
    notices: tuple[QuizgenError, ...] = ()  # of hidden tabs, headings and a guessed encoding
    is_joined: bool = False  # `grid` is several tables, so its rows are not numbered as the teacher's are


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """The students with their table. Namesakes stay apart; a row repeated with its ID counts once."""
    data = read_bytes(path, limits.TABLE_BYTES)
    try:
        tabs = [tab for tab in read_grids(data, encoding, _weigh) if any(tab.body())]
        grids = [grid for tab in tabs if not tab.hidden for grid in stacked(tab, _weigh) if any(grid.body())]
        if not grids:
            raise QuizgenError("submissions.roster-empty")
        hidden = (QuizgenError("submissions.roster-hidden", path=path, tab=t.tab) for t in tabs if t.hidden)
        lines = (_as_line(row) for grid in grids if len(grid.titles) < 2 for _, row in grid.body())
        headings = (QuizgenError("submissions.roster-heading", path=path, line=n) for n in lines if _heads(n))
        roster, notices = _checked(_joined(grids)), [*hidden, *headings]
        names = [student.name for student in roster.students]
        if roster.grid.guessed and not all(name.isascii() for name in names):
            notices.append(guess_notice(path, roster.grid.guessed, names))
        return roster._replace(notices=tuple(notices), is_joined=len(grids) > 1)
    except QuizgenError as error:
        raise QuizgenError("submissions.in-file", path=path, problem=error) from error


def _weigh(row: Row) -> int:
    found = [fields.field_of(title) for title in row]
    # Under anonymous marking, Moodle's worksheet has no names.
    return sum(map(bool, found)) if set(found) & {*fields.NAME_FIELDS, "participant"} else 0


def _joined(grids: list[Grid]) -> Roster:
    first = grids[0]
    has_header = any(grid.header is not None for grid in grids)
    titles, rows = list(first.titles), first.rows[: first.end]
    students, indices = [], []
    for grid in grids:
        if has_header and grid.header is None:
            raise QuizgenError("submissions.roster-tab", tab=grid.tab)
        try:
            listed = list(_from_table(grid) if len(grid.titles) > 1 else _from_list(grid))
        except QuizgenError as error:
            if len(grids) > 1 and grid.tab:
                raise QuizgenError("submissions.in-file", path=grid.tab, problem=error) from error
            raise
        titles += [title for title in grid.titles if title not in titles]
        for index, student in listed:
            students.append(student)
            indices.append(index if grid is first else len(rows))
            if grid is not first:
                cells = dict(zip(grid.titles, grid.rows[index], strict=False))
                rows.append([cells.get(title, "") for title in titles] or grid.rows[index])
    if first.header is not None:
        rows[first.header] = titles
    return Roster(students, indices, first._replace(rows=rows, end=None))


def _as_line(row: Row) -> str:
    return ", ".join(filter(None, row))


def _heads(line: str) -> bool:
    """Whether the line is a heading, such as `Group B` or `SID`. `Sid` is a student."""
    is_id_title = fields.field_of(line.partition(",")[0]) in _ID_FIELDS and not line.startswith("Sid")
    first = fields.plain_title(line.partition(" ")[0])
    return is_id_title or first in fields.spellings("submissions", ("heading",))


def _from_list(grid: Grid) -> Iterator[tuple[int, Student]]:
    for number, row in grid.body():
        cells = [cell for cell in row if cell]
        name = _as_line(row)
        titles = {fields.field_of(word) for word in re.split(r"\W+", name) if word}
        if fields.is_summary(name) or _heads(name):
            continue
        if titles and titles <= set(fields.NAME_FIELDS):  # `Surname Name`
            continue
        if listed := _WITH_ID.fullmatch(_NUMBERING.sub("", name)):
            yield number - 1, Student(fields.tidy(listed["name"]), fields.tidy_id(listed["id"]))
            continue
        # `Lee, Ann` is one name, but nothing says what other columns hold.
        is_one_name = len(cells) == 2 and grid.separator == "," and not _NOT_A_NAME.search(name)
        if (len(cells) > 1 and not is_one_name) or (len(titles) > 1 and "" not in titles):
            raise QuizgenError("submissions.roster-header", row=number)
        yield number - 1, Student(fields.tidy(_NUMBERING.sub("", name)))


def _from_table(grid: Grid) -> Iterator[tuple[int, Student]]:
    columns = [fields.field_of(title) for title in grid.titles]
    listed = []
    for number, cells in grid.body():
        row = cells + [""] * (len(columns) - len(cells))
        filled = [(field, cell) for field, cell in zip(columns, row, strict=False) if field and cell]
        about = dict(filled)
        name = fields.full_name(about)
        if fields.is_summary(name or row[0]):
            continue
        if any(row[len(columns) :]):
            raise QuizgenError("submissions.roster-shifted", row=number)
        if any(about[field] != cell for field, cell in filled if field in fields.NAME_FIELDS):
            raise QuizgenError("submissions.roster-two-names", row=number)
        if not name and not set(columns) & set(fields.NAME_FIELDS):
            name = about.get("participant", "")
        if name:
            listed.append((number - 1, name, row))
        elif about.keys() & _ID_FIELDS:
            raise QuizgenError("submissions.roster-no-name", row=number)
    # An LMS matches by one kind of ID, so take the column that is filled for the most students.
    ids = [column for field in _ID_FIELDS for column, found in enumerate(columns) if found == field]
    best = max(ids, key=lambda column: sum(bool(row[column]) for _, _, row in listed), default=None)
    for index, name, row in listed:
        yield index, Student(name, "" if best is None else fields.tidy_id(row[best]))


def _checked(roster: Roster) -> Roster:
    students, rows, names = [], [], dict[str, str]()
    for student, row in zip(roster.students, roster.rows, strict=True):
        if max(len(student.name), len(student.id)) > limits.NAME_CHARACTERS:
            raise QuizgenError("submissions.long-name", limit=limits.NAME_CHARACTERS)
        if not student.id or student.id not in names:
            students.append(student)
            rows.append(row)
            names[student.id] = student.name
        elif names[student.id] != student.name:
            raise QuizgenError(
                "submissions.roster-one-id", id=student.id, first=names[student.id], second=student.name
            )
    if not students:
        raise QuizgenError("submissions.roster-empty")
    if len(students) > limits.SHEETS:
        raise QuizgenError("submissions.roster-long", limit=limits.SHEETS)
    return Roster(students, rows, roster.grid)
