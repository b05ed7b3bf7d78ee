"""The `check` cell, which says what a row is about and what it was written out with.

It has a digest of the subject and one of the student's name. After a dash, if the subject has had rulings,
come a digest of those and one of the mark, which its ticks alone do not give once the rubric has changed.
"""

from collections.abc import Sequence

from quizgen.classwork.review.cells import Cells, essence
from quizgen.classwork.rulings import Ruling, Subject, digest
from quizgen.classwork.submissions.names import name_words

_SUBJECT_CHARACTERS = 13
_HISTORY_CHARACTERS = 6


def check_for(subject: Subject, history: Sequence[Ruling], cells: Cells) -> str:
    check = prefix(subject) + _of_name(cells)
    return f"{check}-{_of_history(history)}{_of_mark(cells)}" if history else check


def prefix(subject: Subject) -> str:
    return subject.id[:_SUBJECT_CHARACTERS]


def prefix_in(cells: Cells) -> str:
    return cells["check"].lower()[:_SUBJECT_CHARACTERS]


def has_a_name(cells: Cells) -> bool:
    """Whether the check includes a digest of the student's name. Those of older releases do not."""
    return len(cells["check"].partition("-")[0]) == _SUBJECT_CHARACTERS + len(_of_name(cells))


def has_its_name(cells: Cells) -> bool:
    """Whether the row still names the student that it was written for. A copied row may not."""
    check = cells["check"].lower().partition("-")[0]
    return check[_SUBJECT_CHARACTERS:] == _of_name(cells) or "?" in cells["student"]


def has_its_mark(cells: Cells) -> bool:
    return cells["check"].lower().partition("-")[2][_HISTORY_CHARACTERS:] == _of_mark(cells)


def rulings_shown(cells: Cells, history: list[Ruling]) -> list[Ruling]:
    """The rulings that existed when the row was written out. A row from another folder has none."""
    shown = cells["check"].lower().partition("-")[2][:_HISTORY_CHARACTERS]
    starts = (history[:count] for count in range(len(history), 0, -1))
    return next((start for start in starts if _of_history(start) == shown), [])


def _of_history(history: Sequence[Ruling]) -> str:
    return digest(sorted(ruling.id for ruling in history), 3)[1:]


def _of_name(cells: Cells) -> str:
    return digest(name_words(essence(cells["student"])), 2)[1:4]


def _of_mark(cells: Cells) -> str:
    return digest(essence(cells["mark"]), 3)[1:]
