"""Making the one file from a results folder of 0.1.0 or 0.2.0, and changing nothing that is there.

A folder of 0.1.0 holds its rulings in review.csv alone. One of 0.2.0 has a hidden folder with two databases:
one of its inputs as they were last read and its rulings, and one of its scanned pages.
"""

import re
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import as_argument
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.intake import Request, hand_in
from quizgen.classwork.migration.rulings import copy_rulings
from quizgen.classwork.migration.work import copy_work
from quizgen.classwork.run import take_in
from quizgen.classwork.store import Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.walk import ASSIGNMENT, OLD_LEDGER, OLD_STATE

_FEEDBACK_CODE = re.compile(r"feedback/.*?([A-Z0-9]{4}-[A-Z0-9]{4})(?:-\d+)?\.txt")


def migrate(folder: Path, request: Request) -> None:
    """The file gets its name only when it is whole, so a run that is killed starts afresh."""
    draft = folder / f"{ASSIGNMENT}.part"
    for leftover in folder.glob(f"{draft.name}*"):
        leftover.unlink()
    try:
        with Store(draft) as store:
            written = _written(folder)
            with store.transaction():
                store.add_outputs({(name, one): "" for name, both in written.items() for one in both.split()})
            if not _from_databases(folder, request, store):
                _from_inputs(folder, request, list(written), store)
        draft.replace(folder / ASSIGNMENT)
    finally:
        draft.unlink(missing_ok=True)


def _written(folder: Path) -> dict[str, str]:
    """The digests of the files as they were written. Without them, every file counts as edited."""
    with suppress(FileNotFoundError, ValueError):
        return msgspec.json.decode((folder / OLD_LEDGER).read_bytes(), type=dict[str, str])
    return {}


def _from_databases(folder: Path, request: Request, store: Store) -> bool:
    path = folder / OLD_STATE / "results.sqlite"
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path)) as old:
            if not old.execute("SELECT 1 FROM settings").fetchall():
                return False
            ids = copy_work(old, folder, request.keys, store)
            hand_in(store, Request(progress=request.progress))
            copy_rulings(old, ids, folder, Assignment(store))
    except (sqlite3.Error, msgspec.DecodeError, zlib.error) as error:
        raise QuizgenError("grading.damaged-results", path=path, reason=error) from error
    return True


def _from_inputs(folder: Path, request: Request, written: list[str], store: Store) -> None:
    """The names of its feedback files tell which assignment the folder is for."""
    if not request.paths:
        raise QuizgenError("grading.nothing-remembered", path=as_argument(folder))
    take_in(Assignment(store), request)
    codes = {fields.code(match[1]) for match in map(_FEEDBACK_CODE.fullmatch, written) if match}
    if codes and codes.isdisjoint(store.headers()):
        raise QuizgenError("grading.other-assignment", path=as_argument(folder))
