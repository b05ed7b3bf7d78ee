"""The one file that holds an assignment: its keys, roster, submissions, pages and rulings, in SQLite."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from threading import RLock
from typing import Any, Self, TypeVar
from urllib.parse import quote, unquote_to_bytes

import msgspec
from msgspec import Struct

from quizgen.base.errors import QuizgenError
from quizgen.base.tables import Grid
from quizgen.base.terminal import inert
from quizgen.base.words import LANGUAGES, Lang
from quizgen.classwork.rulings import Ruling
from quizgen.classwork.submissions.roster import Roster
from quizgen.classwork.submissions.submission import Page, Problem, Reading, Submission
from quizgen.sheet.keyfile import Header
from quizgen.sheet.records import Student

FORMAT = 1
TIED = ">"  # in the ID of a page that was read from another: after that one's ID
_APPLICATION = int.from_bytes(b"quiz")
_WAIT_SECONDS = 60  # for another process to finish writing
# Each record is JSON, in the form of the class that its table is named after.
_TABLES = (
    "CREATE TABLE facts (name TEXT PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE keys (code TEXT, received INTEGER, header BLOB, key BLOB, PRIMARY KEY (code, received))",
    "CREATE TABLE sources (path TEXT PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE submissions (id TEXT, received INTEGER, record BLOB NOT NULL, PRIMARY KEY (id, received))",
    "CREATE TABLE pages (id TEXT PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE pictures (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL)",
    "CREATE TABLE readings (basis TEXT PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE rulings (number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, record BLOB NOT NULL)",
    "CREATE TABLE outputs (name TEXT, digest TEXT, basis TEXT NOT NULL, PRIMARY KEY (name, digest))",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_Record = TypeVar("_Record")


class Settings(Struct, frozen=True):
    """Paths are absolute."""

    home: Path | None = None  # where the results folder was when they were noted
    paths: tuple[Path, ...] = ()  # to look at for new work
    key_paths: tuple[Path, ...] = ()  # to look at for the keys of new work
    roster_path: Path | None = None  # it may lie among the answers, and is none
    name: str = ""  # as the teacher gave it
    tag: str = ""  # tells an unnamed assignment from the next
    lang: Lang = "en"
    is_class: bool = False  # one answer file alone does not make the rest of the class missing
    revision: int = 0  # it rises whenever anything but a ruling is taken in


class Source(Struct, frozen=True, omit_defaults=True):
    """A file that was handed in, and all that has come of it."""

    path: Path
    digest: str = ""  # of its bytes when it was last read
    encoding: str | None = None  # if the teacher named one
    brought: tuple[str, ...] = ()  # the IDs of its submissions and pages
    saved_over: tuple[str, ...] = ()  # those of them that the file no longer holds
    problems: tuple[Problem, ...] = ()
    lacks_key: bool = False  # some of it was not taken in, and other keys might change that
    revised: dict[str, str] = {}  # the IDs of the submissions that have changed, by a digest of their content
    is_guess: bool = False  # naming an encoding might read it better
    is_forgotten: bool = False


class _StoredError(QuizgenError):
    """A problem is kept in its words, which outlast the name of its message."""

    def explain(self, lang: Lang) -> str:
        return str(self.values[lang])


def _as_json(value: object) -> object:
    if isinstance(value, QuizgenError):
        return {lang: inert(value.explain(lang)) for lang in LANGUAGES}
    if isinstance(value, Path):
        return _path_text(value)
    return str(value)  # an exact mark, as in `3/2`, or a cell of a workbook


def _from_json(kind: type, value: object) -> object:
    if kind is QuizgenError:
        return _StoredError("", **msgspec.convert(value, dict[Lang, str]))
    if kind is Path:
        return Path(os.fsdecode(unquote_to_bytes(str(value))))
    return Fraction(str(value))


def _path_text(path: Path) -> str:
    """A path need not be valid text."""
    return quote(os.fsencode(path.as_posix()))


_encoded = msgspec.json.Encoder(enc_hook=_as_json).encode
# The students, the row of each, the teacher's table with its header's index and separator, and notices
_StoredRoster = tuple[list[Student], list[int], list[list[str]], int | None, str, tuple[QuizgenError, ...]]


class Store:
    """With no path, it lasts as long as this object. Any thread may use it, beside other processes."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self._lock = path, RLock()
        with self._explained():
            self._db = sqlite3.connect(
                path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except QuizgenError:
            self.close()
            raise

    def _prepare(self) -> None:
        self._run("PRAGMA secure_delete = ON")  # a forgotten paper must not go along to an assistant
        if not self._run("SELECT name FROM sqlite_schema"):
            with self.transaction():
                for statement in _TABLES:
                    self._run(statement)
        if self._run("PRAGMA application_id") != [(_APPLICATION,)]:
            raise QuizgenError("grading.not-an-assignment", path=self.path)
        if self._run("PRAGMA user_version") != [(FORMAT,)]:
            raise QuizgenError("grading.newer-results", path=self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is stored inside it is stored, or none. No other writer comes between."""
        with self._lock:
            self._run("BEGIN IMMEDIATE")
            with self._explained(), self._db:
                yield

    def settings(self) -> Settings:
        return self._fact("settings", Settings) or Settings()

    def put_settings(self, settings: Settings) -> None:
        self._put_fact("settings", settings)

    def roster(self) -> Roster | None:
        if stored := self._fact("roster", _StoredRoster):
            students, indices, rows, header, separator, notices = stored
            return Roster(students, indices, Grid(rows, header, separator), notices)
        return None

    def put_roster(self, roster: Roster) -> None:
        grid = roster.grid
        self._put_fact(
            "roster", (roster.students, roster.rows, grid.rows, grid.header, grid.separator, roster.notices)
        )

    def unwritten(self) -> list[str]:
        """The IDs of the rulings that came from the folder's review file since that was last written."""
        return self._fact("unwritten", list[str]) or []

    def put_unwritten(self, ids: list[str]) -> None:
        self._put_fact("unwritten", ids)

    def headers(self) -> dict[str, Header]:
        """Of the latest version of each key, by its code."""
        rows = self._run("SELECT code, header FROM keys ORDER BY received")
        return {code: self._decoded(header, Header) for code, header in rows}

    def key_versions(self, code: str) -> dict[int, bytes]:
        """Every key file that has had this code, by when it was received. The latest counts."""
        return dict(self._run("SELECT received, key FROM keys WHERE code = ? ORDER BY received", code))

    def add_key(self, code: str, received: int, header: Header, key: bytes) -> None:
        self._run("INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)", code, received, _encoded(header), key)

    def drop_key(self, code: str) -> None:
        self._run("DELETE FROM keys WHERE code = ?", code)

    def sources(self) -> dict[Path, Source]:
        return {one.path: one for one in self._records(Source, "SELECT record FROM sources ORDER BY path")}

    def put_sources(self, sources: Iterable[Source]) -> None:
        """In place of all earlier ones. A submission or a page that none of them brings is deleted."""
        self._run("DELETE FROM sources")
        counted: set[str] = set()
        for source in sources:
            self._run("INSERT INTO sources VALUES (?, ?)", _path_text(source.path), _encoded(source))
            counted.update(() if source.is_forgotten else source.brought)
        for table in ("submissions", "pages", "pictures"):
            for (id_,) in self._run(f"SELECT id FROM {table}"):
                if id_.partition(TIED)[0] not in counted:
                    self._run(f"DELETE FROM {table} WHERE id = ?", id_)

    def submissions(self) -> dict[str, Submission]:
        """The latest version of each typed one, by ID."""
        found = self._records(Submission, "SELECT record FROM submissions ORDER BY received")
        return {submission.id: submission for submission in found}

    def put_submission(self, one: Submission) -> None:
        self._run("REPLACE INTO submissions VALUES (?, ?, ?)", one.id, one.received, _encoded(one))

    def pages(self) -> dict[str, Page]:
        """In the order in which they were first read."""
        return {page.id: page for page in self._records(Page, "SELECT record FROM pages ORDER BY rowid")}

    def put_page(self, page: Page, jpeg: bytes | None = None) -> None:
        statement = "INSERT INTO pages VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record"
        self._run(statement, page.id, _encoded(page))
        if jpeg and self.path:
            self._run("REPLACE INTO pictures VALUES (?, ?)", page.id, jpeg)

    def picture(self, page: Page) -> bytes | None:
        """The straightened page, as a JPEG."""
        found = self._run("SELECT jpeg FROM pictures WHERE id = ?", page.id)
        return found[0][0] if found else None

    def readings(self, basis: str) -> dict[str, Reading] | None:
        found = self._records(dict[str, Reading], "SELECT record FROM readings WHERE basis = ?", basis)
        return found[0] if found else None

    def all_readings(self) -> dict[str, dict[str, Reading]]:
        return {
            basis: self._decoded(one, dict[str, Reading])
            for basis, one in self._run("SELECT * FROM readings")
        }

    def put_readings(self, basis: str, readings: dict[str, Reading]) -> None:
        self._run("INSERT OR IGNORE INTO readings VALUES (?, ?)", basis, _encoded(readings))

    def rulings(self, after: int = 0) -> list[Ruling]:
        """In order, without the first `after`."""
        return self._records(Ruling, "SELECT record FROM rulings WHERE number > ? ORDER BY number", after)

    def add_rulings(self, rulings: Iterable[Ruling]) -> None:
        """One that is here already is not added again."""
        for ruling in rulings:
            self._run("INSERT OR IGNORE INTO rulings VALUES (NULL, ?, ?)", ruling.id, _encoded(ruling))

    def outputs(self) -> dict[tuple[str, str], str]:
        """The name and the digest of every file ever written from this one, with what it was made from."""
        return {(name, digest): basis for name, digest, basis in self._run("SELECT * FROM outputs")}

    def add_outputs(self, outputs: dict[tuple[str, str], str]) -> None:
        for (name, digest), basis in outputs.items():
            self._run("REPLACE INTO outputs VALUES (?, ?, ?)", name, digest, basis)

    def _fact(self, name: str, kind: object) -> Any:
        found = self._run("SELECT record FROM facts WHERE name = ?", name)
        return self._decoded(found[0][0], kind) if found else None

    def _put_fact(self, name: str, value: object) -> None:
        self._run("REPLACE INTO facts VALUES (?, ?)", name, _encoded(value))

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock, self._explained():
            return self._db.execute(statement, values).fetchall()

    def _records(self, kind: type[_Record], statement: str, *values: object) -> list[_Record]:
        return [self._decoded(record, kind) for (record,) in self._run(statement, *values)]

    def _decoded(self, record: bytes, kind: object) -> Any:
        try:
            return msgspec.json.decode(record, type=kind, dec_hook=_from_json)
        except (ValueError, TypeError, ZeroDivisionError) as error:
            raise QuizgenError("grading.damaged-results", path=self.path, reason=error) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise QuizgenError("files.unwritable", path=self.path, reason=error) from error
        except sqlite3.Error as error:
            raise QuizgenError("grading.damaged-results", path=self.path, reason=error) from error
