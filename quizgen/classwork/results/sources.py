"""A run's inputs: those that the command names, and those that the results folder remembers."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

from msgspec.structs import replace

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.words import Lang, user_language
from quizgen.classwork.grading.intake import Inputs, check_found, check_paths, read_inputs
from quizgen.classwork.grading.keys import Keys, edition, key_places
from quizgen.classwork.grading.people import Sorted, fingerprint, submission_keys
from quizgen.classwork.results.staging import read_ledger
from quizgen.classwork.results.store import Settings, Source, Store
from quizgen.classwork.scans.shelf import open_shelf
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Problem, Submission
from quizgen.classwork.submissions.walk import STATE
from quizgen.scans.ink import Progress

_FEEDBACK_CODE = re.compile(r"feedback/.*?([A-Z0-9]{4}-[A-Z0-9]{4})(?:-\d+)?\.txt")


class Request(NamedTuple):
    """What a run is asked to add or change. With nothing set, it grades again what the folder remembers."""

    paths: Sequence[Path] = ()
    keys: Sequence[Path] = ()
    roster: Path | None = None
    name: str | None = None
    encoding: str | None = None
    lang: Lang | None = None
    forget: Sequence[Path] = ()
    progress: Progress | None = None


class Gathered(NamedTuple):
    inputs: Inputs
    settings: Settings
    copies: dict[Source, list[Submission]]
    roster: tuple[Path, bytes] | None  # where the folder keeps its own copy, and what that is to hold


def gather(folder: Path, store: Store, request: Request) -> Gathered:
    old = store.settings()
    check_paths(request.paths)
    forgotten = {path.resolve() for path in request.forget}
    remembered = {source: _find(source, folder) for source in old.sources}
    if unknown := forgotten - {path.resolve() for path in remembered.values()}:
        known = ", ".join(map(str, remembered.values())) or "—"
        raise QuizgenError("grading.not-remembered", path=_short(min(unknown)), known=known)
    named = {path.resolve() for path in request.paths}
    kept = {s: path for s, path in remembered.items() if path.resolve() not in forgotten | named}
    paths = [*request.paths, *(path for path in kept.values() if path.exists())]
    gone = {source: path for source, path in kept.items() if not path.exists()}
    if not paths and not gone:
        raise QuizgenError("grading.nothing-remembered", path=folder)

    key_paths = _key_places(folder, old, request, paths)
    roster = request.roster or (_find(old.roster, folder) if old.roster else None)
    own_roster = folder / STATE / f"roster{roster.suffix}" if roster else None
    readable = roster if request.roster or (roster and roster.exists()) else own_roster
    encoding = request.encoding or old.encoding
    inputs = read_inputs(paths, key_paths, readable, encoding, shelf_path(folder), request.progress)

    copies = {
        _source(path, folder): list(_under(path, inputs.submissions.values()))
        for path in paths
        if path.exists()
    }
    if gone:
        inputs, restored = _with_copies(inputs, gone, paths, store)
        copies |= restored
    check_found(inputs, paths)
    if request.forget and shelf_path(folder).exists():
        _forget_pages(folder, inputs)
    settings = replace(
        old,
        sources=tuple(copies),
        keys=tuple(_source(path, folder) for path in key_paths),
        roster=_source(roster, folder) if roster else None,
        encoding=encoding,
        name=old.name if request.name is None else fields.tidy(request.name),
        lang=request.lang or (old.lang if old.sources else user_language()),
    )
    saved = (own_roster, read_bytes(readable, limits.TABLE_BYTES)) if own_roster and readable else None
    return Gathered(inputs, settings, copies, saved)


def shelf_path(folder: Path) -> Path:
    return folder / STATE / "scans.sqlite"


def _forget_pages(folder: Path, inputs: Inputs) -> None:
    scans = [one.scan for one in inputs.submissions.values() if one.scan]
    with open_shelf(shelf_path(folder)) as shelf:
        shelf.keep_only({leaf.name for scan in scans for leaf in scan.leaves})


def _key_places(folder: Path, old: Settings, request: Request, paths: list[Path]) -> list[Path]:
    earlier = [path for source in old.keys if (path := _find(source, folder)).exists()]
    if request.keys or not earlier:
        key_paths = key_places(paths, request.keys)
    else:
        key_paths = []
        if request.paths:
            with suppress(QuizgenError):  # the earlier keys may be all that is needed
                key_paths = key_places(paths, ())
    return list({path.resolve(): path for path in [*earlier, *key_paths]}.values())


def _with_copies(
    inputs: Inputs, gone: dict[Source, Path], paths: list[Path], store: Store
) -> tuple[Inputs, dict[Source, list[Submission]]]:
    """A download that has been deleted takes no student with it. A file taken out of a folder does."""
    submissions, problems = list(inputs.submissions.values()), list(inputs.problems)
    present = set(map(fingerprint, submissions))
    folders = [path.resolve() for path in paths if path.is_dir()]
    restored = {}
    for source, path in gone.items():
        lost = [one for one in store.copy_of(source) if fingerprint(one) not in present]
        if lost and not any(map(path.resolve().is_relative_to, folders)):
            restored[source] = lost
            submissions += lost
            problems.append(Problem(str(path), QuizgenError("grading.gone", path=path), unused=False))
    is_class = inputs.is_class or len(submissions) > 1
    return inputs._replace(
        submissions=submission_keys(submissions), problems=problems, is_class=is_class
    ), restored


def check_assignment(folder: Path, gathered: Gathered, people: Sorted, request: Request) -> None:
    """Refuse a run whose papers are all for another assignment than the folder's."""
    keys, known = gathered.inputs.keys, gathered.settings.editions
    named = {id(one) for path in request.paths for one in _under(path, gathered.inputs.submissions.values())}
    codes = [work.code for work in people.works if any(id(one) in named for one in work.submissions.values())]
    if not codes and request.keys:
        codes = list(Keys(key_places((), request.keys)).by_code)
    if known:
        is_ours = any(_edition(keys, code) in known for code in codes)
    else:  # a folder from 0.1.0 names its sheets in the feedback files alone
        found = map(_FEEDBACK_CODE.fullmatch, read_ledger(folder))
        earlier = {fields.code(match[1]) for match in found if match}
        is_ours = not earlier or not earlier.isdisjoint(codes)
    if codes and not is_ours:
        raise QuizgenError("grading.other-assignment", path=folder)


def _edition(keys: Keys, code: str) -> str:
    try:
        return edition(keys.sheet(code))
    except QuizgenError:
        return ""


def _under(path: Path, submissions: Iterable[Submission]) -> Iterable[Submission]:
    name = path.as_posix()
    inside = "" if path == Path() else (f"{name}/", f"{name}#")
    for one in submissions:
        files = [leaf.file for leaf in one.scan.leaves] if one.scan else [one.file]
        if any(file == name or file.startswith(inside) for file in files):
            yield one


def _source(path: Path, folder: Path) -> Source:
    absolute = path.resolve()
    try:
        relative = os.path.relpath(absolute, folder.resolve())
    except ValueError:  # on another drive
        relative = str(absolute)
    return Source(_storable(Path(relative).as_posix()), _storable(str(absolute)))


def _storable(path: str) -> str:
    """A path need not be valid text."""
    return quote(os.fsencode(path))


def _find(source: Source, folder: Path) -> Path:
    relative, absolute = (os.fsdecode(unquote_to_bytes(path)) for path in (source.relative, source.absolute))
    beside = (folder.resolve() / relative).resolve()
    return _short(beside if beside.exists() else Path(absolute))


def _short(path: Path) -> Path:
    here = Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path
