"""The history's SQLite file: where it is, its tables, and opening it safely in any released format."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from quizgen.base.errors import QuizgenError
from quizgen.practice.migration import split_open_questions
from quizgen.practice.skills import Skill

FORMAT = 3  # it has the tables of format 2, but their JSON has fields that its readers would call damage
_APPLICATION = int.from_bytes(b"quiz")

# The statements that bring a file to each format from the one before. A released list never changes.
_FORMAT_1 = (
    f"PRAGMA application_id = {_APPLICATION}",
    """CREATE TABLE answers (
        time TEXT NOT NULL,      -- local, in ISO 8601 with its offset
        source TEXT NOT NULL,    -- drill, mock, or a sheet's code
        entry TEXT NOT NULL,
        variant TEXT NOT NULL,
        part TEXT NOT NULL,
        response TEXT NOT NULL,
        verdict TEXT NOT NULL,
        score TEXT,              -- an exact fraction; NULL for an open answer that nobody marked
        points INTEGER NOT NULL, -- SQLite keeps 1.5 as it is
        mistakes TEXT NOT NULL,  -- ids, in a JSON array
        hints INTEGER NOT NULL,
        seconds REAL
    )""",
    "CREATE TABLE skills (entry TEXT PRIMARY KEY, state TEXT NOT NULL)",
    "CREATE TABLE exam (day TEXT NOT NULL, minutes INTEGER NOT NULL)",
)
_FORMAT_2 = (
    "ALTER TABLE answers ADD question TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE skills RENAME entry TO skill",
    "CREATE TABLE misses (skill TEXT, mistake TEXT, state TEXT NOT NULL, PRIMARY KEY (skill, mistake))",
    "CREATE TABLE mocks (state TEXT NOT NULL)",
    "CREATE TABLE known (name TEXT PRIMARY KEY)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_PROBLEMS = {
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_FULL: "disk",
    sqlite3.SQLITE_IOERR: "disk",
}


def history_path() -> Path:
    if home := os.environ.get("QUIZGEN_HOME"):
        return Path(home, "history.sqlite")
    from platformdirs import user_data_path

    return user_data_path("quizgen", appauthor=False) / "history.sqlite"


@contextmanager
def opened(path: Path | None, *, write: bool) -> Iterator[sqlite3.Connection]:
    """A checked history in the current format. Without `write`, an older one is upgraded only in memory."""
    try:
        file = path if path and (write or (path.exists() and path.stat().st_size)) else None
        if file and write:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = _connect(file)
    except (OSError, sqlite3.Error) as error:
        raise QuizgenError("history.read-only", path=path) from error
    try:
        version = _checked_format(db, file)
        # The system lets root write to a read-only file, but its owner's wish is still plain.
        if file and write and not file.stat().st_mode & 0o222:
            raise QuizgenError("history.read-only", path=path)
        if not write and version < FORMAT:
            with closing(db) as older:
                db = _connect(None)
                older.backup(db)
        if write or version < FORMAT:
            _upgrade(db)
        yield db
    except (sqlite3.Error, msgspec.DecodeError) as error:
        problem = _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged")
        raise QuizgenError(f"history.{problem}", path=path, reason=error) from error
    finally:
        db.close()


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def _connect(file: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(file or ":memory:", timeout=10, isolation_level=None)


def _checked_format(db: sqlite3.Connection, path: Path | None) -> int:
    """0 for an empty file. A damaged one must stop us before anything is written."""
    # One statement, so that it sees a file that another drill is creating either empty or whole.
    [(application, version, tables)] = db.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    )
    if version > FORMAT:
        raise QuizgenError("history.newer", path=path, format=version)
    is_empty = (application, version, tables) == (0, 0, 0)
    is_ours = is_empty or (application == _APPLICATION and version > 0)
    if not is_ours or db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise QuizgenError("history.damaged", path=path)
    if not is_empty:
        for (state,) in db.execute("SELECT state FROM skills").fetchall():
            msgspec.json.decode(state, type=Skill)
    return int(version)


def _upgrade(db: sqlite3.Connection) -> None:
    """In one transaction. In a current file, this only finds out whether an answer can be written."""
    with writing(db):
        [(version,)] = db.execute("PRAGMA user_version")
        db.execute(f"PRAGMA user_version = {FORMAT}")
        if version == FORMAT:
            db.rollback()
        if version < 1:
            for statement in _FORMAT_1:
                db.execute(statement)
        if version < 2:
            for statement in _FORMAT_2:
                db.execute(statement)
            split_open_questions(db)
