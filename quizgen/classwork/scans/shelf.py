"""What has been read from scans, kept in the results folder so that no page is read twice."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.scans.ink import PageInk, is_same_paper

_TABLES = """
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, note BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS pages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, sheet TEXT, number INTEGER, leaf TEXT, ink BLOB, picture BLOB
);
CREATE INDEX IF NOT EXISTS by_sheet ON pages (sheet, number);
"""


class Shelved(Struct, frozen=True):
    """One picture of an answer page."""

    picture: int
    leaf: str  # names the piece of paper: it is the same for every scan and photo of it
    ink: PageInk


class Shelf:
    def __init__(self, db: sqlite3.Connection, keeps_pictures: bool) -> None:
        self._db, self._keeps_pictures = db, keeps_pictures

    def note(self, name: str) -> bytes | None:
        row = self._db.execute("SELECT note FROM notes WHERE name = ?", [name]).fetchone()
        return bytes(row[0]) if row else None

    def put_note(self, name: str, note: object) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?)", [name, msgspec.json.encode(note)])

    def add(self, ink: PageInk, jpeg: bytes, name: str) -> int:
        """`name` becomes the leaf's, unless that piece of paper has been seen before."""
        rows = self._db.execute(
            "SELECT leaf, ink FROM pages WHERE sheet = ? AND number = ? ORDER BY id", [ink.sheet, ink.number]
        )
        known = [(leaf, _decoded(other)) for leaf, other in rows.fetchall()]
        if earlier := [(leaf, other) for leaf, other in known if is_same_paper(ink, other)]:
            name = earlier[0][0]
            ink = _as_first_read(ink, [other for _, other in earlier])
        picture = jpeg if self._keeps_pictures else None
        added = self._db.execute(
            "INSERT INTO pages VALUES (NULL, ?, ?, ?, ?, ?)",
            [ink.sheet, ink.number, name, msgspec.json.encode(ink), picture],
        )
        assert added.lastrowid is not None
        return added.lastrowid

    def page(self, picture: int) -> Shelved | None:
        row = self._db.execute("SELECT leaf, ink FROM pages WHERE id = ?", [picture]).fetchone()
        return Shelved(picture, row[0], _decoded(row[1])) if row else None

    def jpeg(self, picture: int) -> bytes | None:
        """The straightened page."""
        row = self._db.execute("SELECT picture FROM pages WHERE id = ?", [picture]).fetchone()
        return row[0] if row else None

    def keep_only(self, leaves: Collection[str]) -> None:
        self._db.execute("PRAGMA secure_delete = ON")
        rows = self._db.execute("SELECT DISTINCT leaf FROM pages").fetchall()
        self._db.executemany("DELETE FROM pages WHERE leaf = ?", [r for r in rows if r[0] not in leaves])

    def save(self) -> None:
        self._db.commit()


def _as_first_read(ink: PageInk, earlier: list[PageInk]) -> PageInk:
    """Scanning a page again reopens nothing, unless the new picture shows more."""
    best = min([*earlier, ink], key=lambda one: one.poorness)
    pairs = zip(best.inks, ink.inks, strict=True)
    # Prose waits for a person anyway, who should see all that the new picture has of it.
    return replace(best, inks=tuple(new if old.flaw == new.flaw == "writing" else old for old, new in pairs))


def _decoded(ink: bytes) -> PageInk:
    return msgspec.json.decode(ink, type=PageInk)


@contextmanager
def open_shelf(path: Path | None) -> Iterator[Shelf]:
    """With no path, it lasts for this run."""
    try:
        with closing(sqlite3.connect(path or ":memory:", timeout=30)) as db:
            db.executescript(_TABLES)
            yield Shelf(db, keeps_pictures=path is not None)
            db.commit()
    except sqlite3.OperationalError as error:
        raise QuizgenError("files.unwritable", path=path, reason=error) from error
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise QuizgenError("scans.damaged-shelf", path=path) from error
