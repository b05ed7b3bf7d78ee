"""Final marks in the forms that Moodle and Canvas take back.

Both take an empty cell as an order to erase a grade. So a student with no final mark has no row, and no file
has a column of another assignment.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.base.cells import Row
from quizgen.base.characters import exact
from quizgen.base.errors import QuizgenError
from quizgen.base.tables import Grid
from quizgen.base.words import Lang, say
from quizgen.classwork.papers import Paper
from quizgen.classwork.report import Report
from quizgen.classwork.reports.spreadsheets import as_cell, csv_file, csv_rows
from quizgen.classwork.students import Member, worksheet_columns
from quizgen.document.feedback import score_text

_CANVAS_STARTS = (["student", "id"], ["lastname", "firstname"])
_CANVAS_PEOPLE = (
    *("student", "lastname", "firstname", "id"),
    *("sis user id", "sis login id", "integration id", "root account", "section"),
)
_CANVAS_ASSIGNMENT = re.compile(r"(.*\S) \(\d+\)")
_POINTS_POSSIBLE = "Points Possible"
_EXCUSED = "EX"
_NOT_IN_A_FOLDER_NAME = re.compile(r"[\x00-\x1f&<>\"`|':\\/_.]")


class Finals(NamedTuple):
    marks: list[tuple[Member, Fraction | None]]  # None for a student who is excused
    points: Fraction


# A file for an LMS, and what the teacher should know about it
Upload = tuple[bytes, QuizgenError | None]


def finals(report: Report) -> Finals:
    """Of the students who have one paper, and are not waiting for another to be graded."""
    by_student: dict[str, list[Paper]] = defaultdict(list)
    for paper in [*report.papers, *report.absent]:
        if paper.excused or paper.answered:
            by_student[paper.whose].append(paper)
    points = max((paper.points for paper in report.papers), default=Fraction(0))
    marks: list[tuple[Member, Fraction | None]] = []
    for paper, *others in by_student.values():
        if paper.excused and not others:
            marks.append((paper.owner, None))
        elif paper.final and paper.points and not others:
            # An LMS has one maximum for everybody, so a student excused from some parts is scaled up to it.
            marks.append((paper.owner, _scaled(paper.score, paper.points, points)))
    return Finals(marks, points)


def _scaled(score: Fraction, points: Fraction, maximum: Fraction) -> Fraction:
    return score * maximum / points


def _maximum(cell: str) -> Fraction | None:
    found = re.fullmatch(r"\d{1,6}(?:[.,]\d{1,6})?", cell)
    return Fraction(cell.replace(",", ".")) if found else None


def _in_style(score: Fraction, example: str) -> str:
    """With the decimal mark that the LMS itself wrote."""
    return score_text(score, "ru" if "," in example else "en")


def _kept(row: Row) -> Row:
    """The teacher's own cells. Moodle writes `-` for never."""
    return [cell if cell == "-" else as_cell(cell) for cell in row]


def _padded(grid: Grid, index: int) -> Row:
    assert grid.header is not None
    row = grid.rows[index]
    return row + [""] * (len(grid.rows[grid.header]) - len(row))


def moodle(final: Finals, roster: Grid | None, name: str, lang: Lang) -> Upload:
    """The teacher's worksheet, filled in; our own, if only Moodle's numbers are known; or a table."""
    marks = [(member, min(score, final.points)) for member, score in final.marks if score is not None]
    if roster and roster.header is not None and (columns := worksheet_columns(roster.rows[roster.header])):
        return _worksheet(marks, final.points, roster, columns)
    if any(member.participant and member.id in ("", member.participant) for member, _ in marks):
        note = QuizgenError("reports.own-worksheet", points=score_text(final.points, lang))
        return csv_rows(_own_worksheet(marks, final.points, lang), ","), note
    rows = [(member.id, member.name, score) for member, score in marks if member.id]
    note = QuizgenError("reports.moodle-table", points=score_text(final.points, lang))
    return csv_file([("ID", "Name", name), *rows], "en"), note if rows else None


def _worksheet(
    marks: list[tuple[Member, Fraction]], points: Fraction, roster: Grid, columns: dict[str, int]
) -> Upload:
    assert roster.header is not None
    # Moodle writes back any comment that differs from its own, and its export has flattened them all.
    kept = [index for index in range(len(roster.titles)) if index != columns.get("comments")]
    rows, note = [roster.titles], QuizgenError("reports.worksheet")
    for index, score in sorted((member.row, score) for member, score in marks if member.row is not None):
        row = _padded(roster, index)
        scale = row[columns["maximum"]] if "maximum" in columns else ""
        if (maximum := _maximum(scale)) is None:
            rows, note = rows[:1], QuizgenError("reports.no-scale")
            break
        rows.append(_kept(row))
        rows[-1][columns["grade"]] = _in_style(_scaled(score, points, maximum), scale)
    return csv_rows(([row[index] for index in kept] for row in rows), roster.separator or ","), note


def _own_worksheet(marks: list[tuple[Member, Fraction]], points: Fraction, lang: Lang) -> Iterator[Row]:
    """Moodle looks for the titles in the teacher's own language."""
    names = ("identifier", "name", "grade", "maximum", "modified")
    yield [say(f"reports.worksheet-{name}", lang).partition("|")[0] for name in names]
    for member, score in marks:
        if member.participant:
            identifier = say("reports.participant", lang, number=member.participant)
            yield [identifier, as_cell(member.name), score_text(score, lang), score_text(points, lang), "-"]


def canvas(final: Finals, roster: Grid | None, name: str) -> Upload:
    if roster and roster.header is not None:
        titles = [exact(title) for title in roster.rows[roster.header]]
        if titles[:2] in _CANVAS_STARTS and "section" in titles:
            return _gradebook(final, roster, name)
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", as_cell(name)]]
    rows.append([_POINTS_POSSIBLE, "", "", "", "", score_text(final.points, "en")])
    for member, score in final.marks:
        if member.id and member.id != member.participant:
            # Canvas's own IDs are numbers; anything else is taken for a login.
            own, login = (member.id, "") if member.id.isdecimal() else ("", member.id)
            mark = _EXCUSED if score is None else score_text(score, "en")
            rows.append([*_kept([member.name, own, "", login, ""]), mark])
    return csv_rows(rows, ","), None


def _gradebook(final: Finals, roster: Grid, name: str) -> Upload:
    """The teacher's export, with the column of this assignment: the one of that name, or a new one."""
    assert roster.header is not None
    titles = roster.rows[roster.header]
    people = [index for index, title in enumerate(titles) if exact(title) in _CANVAS_PEOPLE]
    matches = {index: _CANVAS_ASSIGNMENT.fullmatch(title) for index, title in enumerate(titles)}
    assignments = {index: match[1] for index, match in matches.items() if match}
    own = [
        index for index, short in assignments.items() if exact(name) in (exact(short), exact(titles[index]))
    ]
    possible = next(
        (_padded(roster, i) for i, row in enumerate(roster.rows) if _POINTS_POSSIBLE in row[:2]),
        [""] * len(titles),
    )
    title, scale = as_cell(name), score_text(final.points, "ru" if roster.separator == ";" else "en")
    if len(own) > 1:
        note = QuizgenError(
            "reports.canvas-which", name=name, titles=", ".join(titles[index] for index in own)
        )
        return csv_rows([[titles[index] for index in people]], roster.separator or ","), note
    if own:
        title = titles[own[0]]
        scale = possible[own[0]] if _maximum(possible[own[0]]) else scale
        note = QuizgenError("reports.canvas", name=title, points=scale)
    else:
        note = QuizgenError("reports.canvas-new", name=name, titles=", ".join(assignments.values()) or "—")
    rows = [
        [*(titles[index] for index in people), title],
        [_POINTS_POSSIBLE, *[""] * (len(people) - 1), scale],
    ]
    maximum = _maximum(scale) or final.points
    for member, score in final.marks:
        if member.row is not None:
            row = _padded(roster, member.row)
            mark = _EXCUSED if score is None else _in_style(_scaled(score, final.points, maximum), scale)
            rows.append([*_kept([row[index] for index in people]), mark])
    return csv_rows(rows, roster.separator or ","), note


class FeedbackZip:
    """Feedback files under the names by which a Moodle assignment hands them out."""

    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._zip = zipfile.ZipFile(self._file, "w")

    def add(self, paper: Paper, feedback: bytes, suffix: str) -> None:
        if not (paper.owner.participant and paper.final):
            return
        name = " ".join(_NOT_IN_A_FOLDER_NAME.sub("", paper.student).split())[:80] or "Participant"
        folder = f"{name}_{paper.owner.participant}_assignsubmission_file"
        path = f"{folder}/feedback.{suffix}"
        if path in self._zip.NameToInfo:
            path = f"{folder}/feedback-{paper.sheet}.{suffix}"
        # With no date of its own, equal feedback makes an equal zip.
        self._zip.writestr(zipfile.ZipInfo(path), feedback, zipfile.ZIP_DEFLATED)

    def close(self) -> bytes | None:
        """The zip, unless there is nothing in it."""
        self._zip.close()
        return self._file.getvalue() if self._zip.filelist else None
