"""A roster's columns for the exam room. Only printing needs them, so a bad cell never stops grading."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from pathlib import Path

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.roster import Roster
from quizgen.sheet.records import Sitting

_COLUMNS = ("group", "room", "row", "seat", "large-print", "time", "extra-time")
_TIME = re.compile(
    r"(?P<sign>[+x×х*])? ?(?P<number>[0-9]{1,6}(?:[.,][0-9]{1,6})?) ?(?P<unit>%|×|[^\W\d]*)\.?"
)
_LEAST_MINUTES = 5  # a smaller number with no unit may be hours, a factor, or 1 for yes
_LONGEST = 40  # characters that are printed of a group, a room or a seat


def read_sittings(roster: Roster, path: Path, minutes: int) -> list[Sitting]:
    """For each of the students. `minutes` is what the exam gives everybody, or 0 if it does not say."""
    sittings = []
    for student, index in zip(roster.students, roster.rows, strict=True):
        said: dict[str, str] = {}
        extra: set[int] = set()
        is_large = False
        for column, title, cell in _cells(roster, index):
            try:
                if column == "large-print":
                    is_large |= _is_yes(cell)
                elif column in ("time", "extra-time"):
                    extra |= {_extra_minutes(cell, title, minutes, is_extra=column == "extra-time")} - {0}
                    if len(extra) > 1:
                        raise QuizgenError("room.two-times")
                else:
                    said.setdefault(column, cell if len(cell) <= _LONGEST else f"{cell[: _LONGEST - 1]}…")
            except QuizgenError as error:
                about = {"student": student.name, "title": title, "cell": cell[:_LONGEST], "problem": error}
                message = "room.cell" if roster.is_joined else "room.cell-in-row"
                raise QuizgenError(message, path=path, row=index + 1, **about) from error
        sittings.append(
            Sitting(
                group=said.get("group", ""),
                room=said.get("room", ""),
                seat="-".join(said[name] for name in ("row", "seat") if name in said and "seat" in said),
                extra_minutes=max(extra, default=0),
                large_print=is_large,
            )
        )
    return sittings


def _cells(roster: Roster, index: int) -> Iterator[tuple[str, str, str]]:
    """The column, its title and the text of each cell that says something of the room."""
    for title, cell in zip(roster.grid.titles, roster.grid.rows[index], strict=False):
        column, text = _column_of(title), fields.tidy(cell)
        if column and text.strip("-–— ") and _word(text) != "nothing":
            yield column, title, text


def _column_of(title: str) -> str:
    """`Time (minutes)` is known by its bracket, and `Seat (from the left)` without it."""
    known = fields.spellings("room", _COLUMNS)
    return known.get(fields.plain_title(title.replace("(", " "))) or known.get(fields.plain_title(title), "")


def _word(text: str) -> str:
    return fields.spellings("room", ("nothing", "yes", "minute", "hour")).get(fields.plain_title(text), "")


def _is_yes(cell: str) -> bool:
    if cell == "0":
        return False
    if cell.strip("+✓✔☑\ufe0f") and _word(cell) != "yes":
        raise QuizgenError("room.yes-or-no")
    return True


def _extra_minutes(cell: str, title: str, minutes: int, *, is_extra: bool) -> int:
    """With `is_extra`, the column is of time that is added. Otherwise it is of the whole time."""
    found = _TIME.fullmatch(cell.casefold())
    if not found:
        raise QuizgenError("room.not-a-time")
    number, sign, unit = Fraction(found["number"].replace(",", ".")), found["sign"], found["unit"]
    if not number:
        return 0
    is_factor = sign not in (None, "+") or unit in ("x", "×", "х")
    is_share = unit == "%" or (not unit and "%" in title)
    if (is_factor or is_share) and not minutes:
        raise QuizgenError("room.no-minutes")
    if is_factor:
        extra = (number - 1) * minutes
    elif is_share:
        extra = _percent_more(number, is_extra=is_extra, has_plus=bool(sign)) * minutes / 100
    elif is_extra or sign:
        extra = _in_minutes(number, unit)
    elif minutes:
        extra = _in_minutes(number, unit) - minutes
    else:
        raise QuizgenError("room.no-minutes")
    if extra < 0:
        raise QuizgenError("room.less-time", minutes=minutes)
    if extra > limits.EXTRA_MINUTES:
        raise QuizgenError("room.much-time", limit=limits.EXTRA_MINUTES)
    if is_extra and not (sign or is_factor or is_share) and 0 < minutes < extra:
        raise QuizgenError("room.more-or-all")
    return ceil(extra)


def _percent_more(percent: Fraction, *, is_extra: bool, has_plus: bool) -> Fraction:
    """25% is more time under any title. 125% is the whole time, and under “extra” may be either."""
    if has_plus or percent < 100 or (is_extra and percent == 100):
        return percent
    if is_extra:
        raise QuizgenError("room.more-or-all")
    return percent - 100


def _in_minutes(number: Fraction, unit: str) -> Fraction:
    if _word(unit) == "hour":
        return number * 60
    if _word(unit) == "minute" or (not unit and number >= _LEAST_MINUTES):
        return number
    raise QuizgenError("room.not-a-time")
