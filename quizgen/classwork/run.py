"""One run of `grade`: taking in all that it names."""

import os
from collections.abc import Iterable
from pathlib import Path

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.intake import Request, hand_in
from quizgen.classwork.key_changes import key_changes
from quizgen.classwork.merging import merge
from quizgen.classwork.report import Report, report_of
from quizgen.classwork.review.cells import as_review, read_review
from quizgen.classwork.review.changes import Changes
from quizgen.classwork.rulings import RUBRIC
from quizgen.classwork.store import Store
from quizgen.classwork.submissions.submission import Problem

AnyPath = str | os.PathLike[str]


def grade_files(
    paths: AnyPath | Iterable[AnyPath],
    key: AnyPath | Iterable[AnyPath] | None = None,
    *,
    encoding: str | None = None,
    review: AnyPath | None = None,
    roster: AnyPath | None = None,
) -> Report:
    """Grade answer files, tables, folders or zips as `quizgen grade` does, writing nothing.

    `key` is one or more key files or folders, `review` a review file with the teacher's marks, and `roster`
    the class list. A bad file is one of the report's `problems`; with no keys, this raises QuizgenError.
    """
    request = Request(
        _paths(paths), _paths(key or ()), Path(roster) if roster else None, encoding=encoding, lang="en"
    )
    return grade(request, Path(review) if review else None)


def _paths(given: AnyPath | Iterable[AnyPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else [Path(path) for path in given]


def grade(request: Request, review: Path | None = None) -> Report:
    """With a store that lasts for this run alone."""
    entered = read_review(read_bytes(review, limits.UNPACKED_BYTES), review) if review else None
    with Store() as store:
        assignment = Assignment(store)
        problems, _ = take_in(assignment, request)
        if entered:
            problems += Changes(entered, assignment).refused.values()
        return report_of(assignment, problems)


def take_in(assignment: Assignment, request: Request) -> tuple[list[Problem], list[QuizgenError]]:
    """Other copies of the assignment, then work, then review files. Returns the run's problems and notes."""
    copies = [path for path in request.paths if path.suffix.lower() == ".sqlite"]
    reviews = {path: review for path in request.paths if (review := as_review(path))}
    work = [path for path in request.paths if path not in copies and path not in reviews]
    is_new = not assignment.settings.revision
    before = assignment.papers() if copies or request.keys else []
    merged = [_merged(path, assignment.store) for path in copies]
    problems, notes = hand_in(assignment.store, request._replace(paths=work))
    notes = merged + notes
    assignment.catch_up()
    if is_new and not (
        assignment.submissions or assignment.roster or any(not p.skipped for p in assignment.problems)
    ):
        raise QuizgenError("grading.nothing", path=", ".join(map(str, request.paths)))
    if before:
        notes += key_changes(before, assignment.papers(), assignment.settings.lang)
    for review in reviews.values():
        changes = Changes(review, assignment)
        problems += changes.refused.values()
        notes += changes.notes
    return problems, notes


def _merged(copy: Path, store: Store) -> QuizgenError:
    """Merges it, and returns a note of what came."""
    known = len(store.rulings())
    merge(copy, store)
    new = store.rulings(after=known)
    of_rubrics = sum(ruling.subject.label == RUBRIC for ruling in new)
    return QuizgenError("scripts.merged", path=copy, count=len(new), rubric=of_rubrics)
