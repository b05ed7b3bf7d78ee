"""Who made a file: Canvas, a student or the teacher. A file's name alone can be anybody's choice."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.names import letters, name_words
from quizgen.classwork.submissions.submission import Problem, Submission
from quizgen.classwork.submissions.uploads import NO_UPLOADER, attachment_number

_Found = TypeVar("_Found", Submission, Problem)
_FEWEST_CODES = 3
_YEAR = re.compile(r"20[2-4]\d")


def without_chance_uploaders(found: list[_Found], names: Iterable[str]) -> list[_Found]:
    """A file such as `quiz_101_2027_ann.txt` only has the shape of a name given by Canvas.

    `names` are the class's. In doubt a file is Canvas's, which at worst has the teacher say whose it is.
    """
    if not any(one.lms == "canvas" for one in found):
        return found
    students = {letters(name) for name in [*names, *map(_signed, found)]}
    return [replace(one, **NO_UPLOADER) if _is_chance(one, students) else one for one in found]


def _signed(one: Submission | Problem) -> str:
    return one.student if isinstance(one, Submission) else ""


def _is_chance(one: Submission | Problem, students: set[str]) -> bool:
    """It has a year, or starts with a word for an assignment or with one word of the student's name."""
    number = attachment_number(one.file)
    if one.lms != "canvas" or not number or letters(one.sender) in students:
        return False
    return (
        _YEAR.fullmatch(number) is not None
        or one.sender in fields.spellings("submissions", ("assignment",))
        or set(name_words(one.sender)) < set(name_words(_signed(one)))
    )


def own_tables(key_paths: Iterable[Path]) -> list[Path]:
    """Those that `generate` wrote among the keys, for the teacher to type answers or marks into."""
    return sorted(table for path in key_paths for table in path.glob("table-*.xlsx"))


def teachers_marks(
    submissions: list[Submission], named: Collection[str], codes: Collection[str], own: Sequence[Path]
) -> tuple[list[Submission], list[Problem]]:
    """The submissions without the marks that a student could have written, and what was done about each."""
    rows: dict[str, list[Submission]] = defaultdict(list)
    for submission in submissions:
        if submission.mark_columns:
            rows[_workbook(submission)].append(submission)
    refused, problems = set(), []
    for file, table in rows.items():
        if not any(row.marks for row in table) or (file in named and not table[0].lms):
            continue
        if not table[0].lms and _is_teachers(file, table, codes, own):
            problems.append(Problem(file, QuizgenError("submissions.marks-used"), unused=False))
        else:
            refused.add(file)
            problems.append(Problem(file, QuizgenError("submissions.marks-not-named")))
    kept = [replace(s, marks=()) if s.marks and _workbook(s) in refused else s for s in submissions]
    return kept, problems


def _workbook(row: Submission) -> str:
    file, _, tab = row.file.rpartition("#")
    return file if file and tab.isdecimal() else row.file


def _is_teachers(file: str, table: list[Submission], codes: Collection[str], own: Sequence[Path]) -> bool:
    """Only the teacher knows the name of the table among the keys, or the codes of most of the class."""
    known = {row.code for row in table if row.sheet and row.code}
    if len(known) >= _FEWEST_CODES and 2 * len(known) > len(codes):
        return True
    return any(path.stem in file.rpartition("/")[2] for path in own)
