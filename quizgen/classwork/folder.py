"""A results folder: the assignment's one file, and the files that are written from it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.terminal import as_argument
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.intake import Request
from quizgen.classwork.outputs import add_outputs
from quizgen.classwork.report import Report, report_of
from quizgen.classwork.review.cells import REVIEW, read_review
from quizgen.classwork.review.changes import Changes
from quizgen.classwork.review.rows import review_file
from quizgen.classwork.run import take_in
from quizgen.classwork.staging import Staging
from quizgen.classwork.store import Store
from quizgen.classwork.submissions.submission import Problem
from quizgen.classwork.submissions.walk import ASSIGNMENT, OLD_LEDGER, OLD_STATE

_LOCK = ".lock"
_WAIT_SECONDS = 600  # for another run to finish
_ROUNDS = 3
_NAMED = 10  # students in one note
_ONLY_AGAIN = Request()


@contextmanager
def open_assignment(folder: Path, request: Request = _ONLY_AGAIN, marker: str = "") -> Iterator[Assignment]:
    """Open the folder's assignment, or start one. If a new one stays empty, its files are removed."""
    path, was_there = folder / ASSIGNMENT, folder.exists()
    if not path.exists() and any((folder / name).exists() for name in (OLD_LEDGER, OLD_STATE)):
        from quizgen.classwork.migration import migrate

        with _locked(folder):
            if not path.exists():
                migrate(folder, request)
    if not request.paths and not path.exists():
        raise QuizgenError("grading.nothing-remembered", path=as_argument(folder))
    is_new = not path.exists()
    folder.mkdir(parents=True, exist_ok=True)
    store = Store(path)
    try:
        yield Assignment(store, marker)
    finally:
        # The pages of a pile that was cut short are kept, so as not to be read again.
        is_empty = is_new and not (store.outputs() or store.rulings() or store.pages())
        store.close()
        if is_empty:
            with suppress(OSError):
                path.unlink()
                (folder / _LOCK).unlink(missing_ok=True)
                if not was_there:
                    folder.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """One run at a time. The system frees the lock of a killed run; saving a ruling does not need it."""
    try:
        with FileLock(folder / _LOCK, timeout=_WAIT_SECONDS):
            yield
    except Timeout as error:
        raise QuizgenError("grading.busy", path=folder) from error


def regrade(assignment: Assignment, request: Request = _ONLY_AGAIN) -> tuple[Report, list[QuizgenError]]:
    """Take in new work and the review file, and bring every other file up to date. It also gives notes."""
    assert assignment.store.path
    folder = assignment.store.path.parent
    with _locked(folder):
        if (saved := _saved_review(folder)) is not None:
            read_review(saved, folder / REVIEW)  # before anything has changed
        own = (folder / REVIEW).resolve()
        paths = [path for path in request.paths if path.name != REVIEW or path.resolve() != own]
        problems, notes = take_in(assignment, request._replace(paths=paths))
        notes += [QuizgenError("reports.forgotten", path=path) for path in request.forget]
        for _ in range(_ROUNDS):
            report, on_files, is_current = _write(folder, assignment, problems, notes)
            if is_current:
                break
        else:
            notes.append(QuizgenError("reports.overtaken"))
    for copy in sorted(folder.glob("*review*")):
        if (
            copy.name != REVIEW
            and copy.name[0] not in ".~"
            and copy.resolve() not in map(Path.resolve, paths)
        ):
            notes.append(
                QuizgenError("reports.review-copy", path=as_argument(copy), folder=as_argument(folder))
            )
    return report, [*on_files, *notes, *_on_rulings(report), *_on_old_state(folder, report)]


def _write(
    folder: Path, assignment: Assignment, problems: list[Problem], notes: list[QuizgenError]
) -> tuple[Report, list[QuizgenError], bool]:
    """Write the folder's files, and return the report, the notes, and whether the files are current.

    They are not if the teacher has saved a ruling or the review file meanwhile.
    """
    saved = _saved_review(folder)
    review = None if saved is None else read_review(saved, folder / REVIEW)
    changes = Changes(review, assignment) if review else None
    subjects, refused = (changes.subjects, changes.refused) if changes else ({}, {})
    notes += changes.notes if changes else []
    assignment.catch_up()
    ruled = len(assignment.rulings.all)
    report = report_of(assignment, [*problems, *refused.values()])
    if not (report.papers or report.absent or assignment.store.outputs()):
        return report, [], True
    with Staging(folder, assignment.store) as staging:
        on_files = add_outputs(staging, report, assignment)
        if rows := review_file(assignment, review, subjects, refused):
            staging.overwrite(REVIEW, rows)
        staging.prepare()
        is_current = _saved_review(folder) == saved
        staging.publish(but="" if is_current else REVIEW)
    if is_current and assignment.store.unwritten():
        assignment.store.put_unwritten([])
    diverted = [QuizgenError("reports.diverted", path=path, new=new) for path, new in staging.diverted]
    is_current = (
        is_current and _saved_review(folder) == (rows or saved) and not assignment.store.rulings(ruled)
    )
    return report, [QuizgenError("reports.wrote", path=folder), *on_files, *diverted], is_current


def _saved_review(folder: Path) -> bytes | None:
    return read_bytes(folder / REVIEW, limits.UNPACKED_BYTES) if (folder / REVIEW).exists() else None


def _on_rulings(report: Report) -> Iterator[QuizgenError]:
    """Notes on the rulings that do not do what the teacher may expect."""
    if excused := [paper.who for paper in report.papers if paper.excused and paper.answered and paper.files]:
        yield QuizgenError("reports.excused-with-work", names=_some(excused))
    for label, names in report.own_marks.items():
        yield QuizgenError("reports.own-marks", label=label, count=len(names), names=_some(names))


def _on_old_state(folder: Path, report: Report) -> Iterator[QuizgenError]:
    """Under 0.2.0, a mark for everyone passed over an answer that the teacher had read."""
    if not (folder / OLD_STATE).exists():
        return
    yield QuizgenError("reports.converted", path=folder / OLD_STATE)
    reached = [
        f"{paper.who}, {answer.label}"
        for paper in report.papers
        for answer in paper.parts
        if answer.shared.mark is not None and answer.own.meant is not None and not answer.own.gives_mark
    ]
    if reached:
        yield QuizgenError("reports.now-reached", names=_some(reached))


def _some(names: list[str]) -> str:
    return "; ".join(names[:_NAMED]) + "; …" * (len(names) > _NAMED)
