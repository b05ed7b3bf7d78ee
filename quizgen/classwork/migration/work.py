"""The keys, the roster, the submissions and the pages of a results folder of 0.2.0."""

import os
import re
import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

import msgspec
from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.authors import sheet_code
from quizgen.classwork.key_files import before_repairs, key_places, read_key_files
from quizgen.classwork.keys import Keys
from quizgen.classwork.old_checks import old_digests
from quizgen.classwork.pages import readings_basis
from quizgen.classwork.pile import page_id
from quizgen.classwork.reading import codes_of
from quizgen.classwork.rulings import Rulings
from quizgen.classwork.sources import still_there
from quizgen.classwork.store import Settings, Source, Store
from quizgen.classwork.students import ClassList
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.roster import read_roster
from quizgen.classwork.submissions.submission import Page, Submission
from quizgen.classwork.submissions.walk import OLD_STATE
from quizgen.classwork.versions import Versions
from quizgen.scans.ink import PageInk

Old = dict[str, Any]  # a record as its JSON
_INSIDE_A_FILE = re.compile(r"(?<=\.zip)/.*|#\d+$", re.IGNORECASE)


def copy_work(
    old: sqlite3.Connection, folder: Path, given: Sequence[Path], store: Store
) -> dict[str, list[str]]:
    """The keys are the `given` ones, and those that it remembers. Returns the new IDs by old fingerprint."""
    settings = _settings(old, folder, given)
    offered, _ = read_key_files(still_there(settings.key_paths))
    if not offered:
        raise QuizgenError("grading.no-keys", path=", ".join(map(str, settings.key_paths)))
    # The old marks and readings were made with the keys as issued. Repaired ones come in afterwards.
    offered = before_repairs(offered, still_there(settings.key_paths))
    keys, encoding = Keys(store, offered), _stored_settings(old)["encoding"]
    copy = folder / OLD_STATE / f"roster{settings.roster_path.suffix}" if settings.roster_path else None
    roster = read_roster(copy, encoding) if copy else None
    known = ClassList(roster, keys.headers)
    typed: dict[Path, dict[str, Submission]] = defaultdict(dict)
    scanned: list[tuple[Path, Old]] = []
    for source, record in _copies(old, folder):
        if "scan" in record:
            scanned.append((source, record))
        else:
            one = msgspec.convert(record, Submission)
            typed[_path(one.file, source)][one.place] = replace(
                one, code=sheet_code(one, keys.headers, known)
            )

    ids: dict[str, list[str]] = defaultdict(list)
    brought: dict[Path, list[str]] = defaultdict(list)
    versions = Versions({}, (), known.owners, Rulings())
    for path, found in typed.items():
        brought[path] = versions.take(path, list(found.values()), (), is_recoded=False)
        for one, id_ in zip(found.values(), brought[path], strict=True):
            for fingerprint in fingerprints(one):
                ids[fingerprint] += [] if id_ in ids[fingerprint] else [id_]
    shelf = _shelf(folder, [record for _, record in scanned])
    in_use = []
    with store.transaction():
        for source, record in scanned:
            leaves = record["scan"]["leaves"]
            pages = [
                replace(shelf[leaf["picture"]][0], file=leaf["file"], index=leaf["page"]) for leaf in leaves
            ]
            in_use += pages
            for page, leaf in zip(pages, leaves, strict=True):
                shelf[leaf["picture"]] = page, shelf[leaf["picture"]][1]
                brought[_path(page.file, source)].append(page.id)
            names = [leaf["name"] for leaf in leaves]
            for fingerprint in old_digests((record["sheet"], record.get("sender_id", ""), names), 8):
                ids[fingerprint] = [page.original for page in pages]
            if (code := fields.code(record["sheet"])) in keys.headers and not keys.headers[code].repaired:
                readings = {
                    label: (w["text"], w["doubt"], w["rival"]) for label, w in record["scan"]["written"]
                }
                store.put_readings(readings_basis(keys.file(code), pages), readings)
        if lacking := codes_of(in_use) - keys.headers.keys():
            raise keys.unknown(min(lacking))
        for code in keys.made_with(codes_of([*versions.changed, *in_use])) or offered:
            store.add_key(code, time.time_ns(), *offered[code])
        if roster:
            store.put_roster(roster)
        # With no digest, each file that is still there is read once more, for its problems.
        store.put_sources(
            Source(path, "", encoding, tuple(dict.fromkeys(found))) for path, found in brought.items()
        )
        for submission in versions.changed:
            store.put_submission(submission)
        for page, jpeg in shelf.values():
            store.put_page(page, jpeg)
        store.put_settings(settings)
    return ids


def fingerprints(one: Submission) -> set[str]:
    said = [(line.label, line.text) for line in one.lines if line.text]
    return old_digests(
        (one.file.rpartition("/")[2], one.sheet, one.student, one.student_id, one.sender_id, said), 8
    )


def _stored_settings(old: sqlite3.Connection) -> Old:
    return msgspec.json.decode(old.execute("SELECT settings FROM settings").fetchone()[0], type=Old)


def _settings(old: sqlite3.Connection, folder: Path, given: Sequence[Path]) -> Settings:
    stored = _stored_settings(old)
    paths = tuple(_found(source, folder) for source in stored["sources"])
    places = key_places(still_there(paths), given) if given else []
    return Settings(
        home=folder.resolve(),
        paths=paths,
        key_paths=(*map(Path.resolve, places), *(_found(source, folder) for source in stored["keys"])),
        roster_path=_found(stored["roster"], folder) if stored["roster"] else None,
        name=stored["name"],
        tag=stored["tag"],
        lang=stored["lang"],
        is_class=bool(stored["roster"]) or any(path.suffix.lower() in ("", ".zip") for path in paths),
        revision=1,
    )


def _found(source: Old, folder: Path) -> Path:
    relative, absolute = (os.fsdecode(unquote_to_bytes(source[kind])) for kind in ("relative", "absolute"))
    beside = (folder.resolve() / relative).resolve()
    return beside if beside.exists() else Path(absolute)


def _copies(old: sqlite3.Connection, folder: Path) -> Iterator[tuple[Path, Old]]:
    """Each submission, with the path that it was found under."""
    copies = dict(old.execute("SELECT source, submissions FROM copies").fetchall())
    for source in _stored_settings(old)["sources"]:
        for record in msgspec.json.decode(zlib.decompress(copies[source["absolute"]]), type=list[Old]):
            yield _found(source, folder), record


def _path(name: str, source: Path) -> Path:
    """Of the file on disk. Its name was relative to the folder in which `grade` was last run."""
    parts = _INSIDE_A_FILE.sub("", name).split("/")
    start = max((index + 1 for index, part in enumerate(parts) if part == source.name), default=0)
    return source.joinpath(*parts[start:])


def _shelf(folder: Path, scanned: list[Old]) -> dict[int, tuple[Page, bytes]]:
    """Every picture that was read, by its number. None of them is then read again, by another reader."""
    if not scanned:
        return {}
    with closing(sqlite3.connect(folder / OLD_STATE / "scans.sqlite")) as db:
        notes = db.execute("SELECT name, note FROM notes WHERE name LIKE '%:%'").fetchall()
        rows = db.execute("SELECT id, leaf, ink, picture FROM pages ORDER BY id").fetchall()
    names, shorter = {}, {}
    for name, stored in notes:
        note = msgspec.json.decode(stored, type=Old)
        for index, number in enumerate(note["pictures"]):
            is_alone = len(note["pictures"]) == 1 and not note["foreign"]
            names[number] = shorter[f"{name}:{index}"] = name if is_alone else f"{name}:{index}"
    files = {leaf["name"]: leaf["file"] for record in scanned for leaf in record["scan"]["leaves"]}
    shelf = {}
    for number, leaf, ink, jpeg in (row for row in rows if row[0] in names):
        file = files.get(leaf, "")
        ids = page_id(names[number], file), page_id(shorter.get(leaf, leaf), file)
        shelf[number] = Page(*ids, file, 0, msgspec.json.decode(ink, type=PageInk)), jpeg
    return shelf
