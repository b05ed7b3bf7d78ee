"""Noticing a table of marks whose titles do not say so. Only the key can tell."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

from quizgen.answers.marking import mark_part
from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions.fields import read_mark
from quizgen.classwork.submissions.submission import Submission
from quizgen.sheet.records import Sheet

_MARK = re.compile(r"\d{1,3}(?:[.,](?:0{1,5}|50?|[27]5|33|67))?")
_FEWEST_ROWS = 2
_TRIED_ROWS = 30


def tables_of_marks(submissions: Iterable[Submission], sheet_of: Callable[[str], Sheet]) -> set[str]:
    """The files in which every cell could be its part's mark, and few are its answer."""
    tables: dict[str, list[Submission]] = defaultdict(list)
    for row in submissions:
        if row.in_table and not row.mark_columns and row.answered and row.code:
            tables[row.file].append(row)
    found = set()
    for file, rows in tables.items():
        cells = (line.text for row in rows for line in row.lines if line.text)
        if len(rows) >= _FEWEST_ROWS and all(map(_MARK.fullmatch, cells)):
            with suppress(QuizgenError):  # a damaged key is reported in its turn
                if _hold_marks(rows[:_TRIED_ROWS], sheet_of):
                    found.add(file)
    return found


def _hold_marks(rows: list[Submission], sheet_of: Callable[[str], Sheet]) -> bool:
    shares, right = [], 0
    for row in rows:
        sheet = sheet_of(row.code)
        parts = {part.label: part for part in sheet.parts}
        for line in row.lines:
            if line.text and line.label in parts:
                shares.append(read_mark(line.text) / parts[line.label].worth)
                right += mark_part(parts[line.label], line.text, sheet.lang).verdict == "correct"
    return len(shares) >= 2 * len(rows) and max(shares) == 1 and 3 * right < shares.count(max(shares))
