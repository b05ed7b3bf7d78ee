"""Where keys come from."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from quizgen.base import limits
from quizgen.base.archive import open_zip, unpack
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Problem
from quizgen.sheet.keyfile import Header, decode, decode_header

DEFAULT = Path("sheets", "key")
_DEPTH = 3  # folders, as in course/week-1/sheets/key
KeyFile = tuple[Header, bytes]


def key_places(paths: Sequence[Path], given: Sequence[Path]) -> list[Path]:
    """The files and folders to take keys from. A student must never be able to plant one."""
    submitted = [path.resolve() for path in paths if path.is_dir()]
    if given:
        return list(dict.fromkeys(source for key in given for source in _given_sources(key, submitted)))
    named = [path if path.is_dir() else path.parent for path in paths]
    beside = [folder.with_name("key") for folder in dict.fromkeys(named) if folder.name == "handout"]
    if Path() in named and Path.cwd().name == "handout":
        beside.append(Path("..", "key"))
    found = {source.resolve(): source for source in [*beside, DEFAULT] if source.is_dir()}
    sources = [source for real, source in found.items() if not any(map(real.is_relative_to, submitted))]
    if found and not sources:
        raise QuizgenError("grading.key-inside", path=next(iter(found.values())))
    if not sources:
        raise QuizgenError("grading.no-keys", path=DEFAULT)
    return sources


def _given_sources(key: Path, submitted: list[Path]) -> list[Path]:
    if not key.exists():
        raise QuizgenError("grading.key-path", path=key)
    if key.resolve() in submitted:
        raise QuizgenError("grading.key-is-submitted", path=key)
    return (list(_key_folders(key, submitted, _DEPTH)) if key.is_dir() else []) or [key]


def _key_folders(folder: Path, submitted: list[Path], depth: int) -> Iterator[Path]:
    """The folder and those inside it, where they hold a key."""
    if any(map(_is_key, _key_files(folder))):
        yield folder
    if not depth:
        return
    with os.scandir(folder) as entries:
        names = [e.name for e in entries if e.is_dir() and e.name[0] != "." and e.name != "handout"]
    for name in sorted(names):
        if (folder / name).resolve() not in submitted:
            yield from _key_folders(folder / name, submitted, depth - 1)


def _key_files(source: Path) -> Iterable[Path]:
    if not source.is_dir():
        return [source]
    with os.scandir(source) as entries:
        names = [
            e.name for e in entries if e.name.lower().endswith(".json") and e.name[0] != "." and e.is_file()
        ]
    return (source / name for name in sorted(names))


def _is_key(path: Path) -> bool:
    try:
        decode_header(read_bytes(path, limits.KEY_BYTES), path)
    except QuizgenError:
        return False
    return True


def read_key_files(places: Sequence[Path]) -> tuple[dict[str, KeyFile], list[Problem]]:
    """The keys in these places, by `fields.code`.

    If two different keys have one code, the one that was repaired later wins. If neither was, both are
    refused.
    """
    found: dict[str, KeyFile] = {}
    firsts: dict[str, Path] = {}
    problems = []
    for path in (path for place in places for path in _key_files(place)):
        try:
            data = read_bytes(path, limits.KEY_BYTES)
            header = decode_header(data, path)
            code = fields.code(header.sheet)
            if firsts.setdefault(code, path) == path:
                found[code] = header, data
            elif code in found and header.repaired != found[code][0].repaired:
                if header.repaired > found[code][0].repaired:
                    found[code], firsts[code] = (header, data), path
            elif code in found and decode(found[code][1], firsts[code]) != decode(data, path):
                del found[code]
                raise QuizgenError("grading.two-keys", sheet=header.sheet, first=firsts[code], second=path)
        except QuizgenError as error:
            problems.append(Problem(str(path), error))
    return found, problems


def before_repairs(keys: Mapping[str, KeyFile], places: Sequence[Path]) -> dict[str, KeyFile]:
    """Each key as it was issued, if the zips that `repair` leaves beside the keys still have it."""
    issued = dict(keys)
    for path in (path for place in places for path in sorted(place.glob("before-repair-*.zip"))):
        with suppress(QuizgenError), open_zip(read_bytes(path, limits.UNPACKED_BYTES)) as archive:
            for member in (one for one in archive.filelist if one.filename.endswith(".json")):
                data = unpack(archive, member, limits.KEY_BYTES)
                header = decode_header(data, path)
                code = fields.code(header.sheet)
                if code in keys and keys[code][0].repaired and not header.repaired:
                    issued[code] = header, data
    return issued
