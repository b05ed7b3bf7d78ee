"""Where keys come from, and which one a sheet code means."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.classwork.grading.rulings import digest
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Problem
from quizgen.sheet.keyfile import Header, decode_header, read_key
from quizgen.sheet.records import Sheet

DEFAULT = Path("sheets", "key")
_SUGGESTIONS = 200  # each compares the code with every key's
_DEPTH = 3  # as in course/week-1/sheets/key
# What all variants of one exam share: the label, the entry and the name of each part.
Layout = tuple[tuple[str, str, str], ...]


class Key(NamedTuple):
    header: Header
    paths: list[Path]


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
    if any(isinstance(found, Header) for found in _headers(_key_files(folder))):
        yield folder
    if not depth:
        return
    with os.scandir(folder) as entries:
        names = [e.name for e in entries if e.is_dir() and e.name[0] != "." and e.name != "handout"]
    for name in sorted(names):
        if (folder / name).resolve() not in submitted:
            yield from _key_folders(folder / name, submitted, depth - 1)


def layout(sheet: Sheet) -> Layout:
    return tuple([(part.label, one.entry, part.name) for one in sheet.exercises for part in one.parts])


def edition(sheet: Sheet) -> str:
    """What the sheets of one assignment have in common, and a resit or next week's quiz lacks."""
    return _edition(sheet.seed, sheet.run or layout(sheet))


@lru_cache(maxsize=16)
def _edition(seed: str, run: str | Layout) -> str:
    return digest((seed, run), 8)


class Keys:
    """The keys in some sources, by `fields.code`. A key is decoded whole only when it is needed."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self.sources = ", ".join(map(str, sources))
        self.by_code: dict[str, Key] = {}
        self.problems: list[Problem] = []
        self._suggested = 0
        for source in sources:
            paths = list(_key_files(source))
            for path, found in zip(paths, _headers(paths), strict=True):
                if isinstance(found, Header):
                    self.by_code.setdefault(fields.code(found.sheet), Key(found, [])).paths.append(path)
                elif path == source:
                    raise found
                else:
                    self.problems.append(Problem(str(path), found))
        if not self.by_code:
            raise (
                self.problems[0].error
                if self.problems
                else QuizgenError("grading.no-keys", path=self.sources)
            )

    def sheet(self, code: str) -> Sheet:
        header, (first, *copies) = self.by_code[code]
        sheet = read_key(first)
        for copy in copies:
            if read_key(copy) != sheet:
                raise QuizgenError("grading.two-keys", sheet=header.sheet, first=first, second=copy)
        return sheet

    def find(self, code: str) -> Sheet | None:
        """By a code in any spelling; None if no key has it."""
        code = fields.code(code)
        return self.sheet(code) if code in self.by_code else None

    def unknown(self, typed: str) -> QuizgenError:
        """Why no key fits a code."""
        from difflib import get_close_matches

        self._suggested += 1
        candidates = self.by_code if self._suggested * len(self.by_code) <= 1000 * _SUGGESTIONS else {}
        if near := get_close_matches(fields.code(typed), candidates, 1, 0.7):
            header = self.by_code[near[0]].header
            nearest = f"{header.sheet} ({header.student})" if header.student else header.sheet
            return QuizgenError("grading.mistyped", sheet=typed, nearest=nearest)
        if len(self.by_code) == 1:
            (only,) = self.by_code.values()
            return QuizgenError(
                "grading.other-sheet", sheet=typed, path=only.paths[0], other=only.header.sheet
            )
        return QuizgenError("grading.no-key", sheet=typed, path=self.sources)


def _key_files(source: Path) -> Iterable[Path]:
    if not source.is_dir():
        return [source]
    with os.scandir(source) as entries:
        names = [
            e.name for e in entries if e.name.lower().endswith(".json") and e.name[0] != "." and e.is_file()
        ]
    return (source / name for name in sorted(names))


def _headers(paths: Iterable[Path]) -> Iterator[Header | QuizgenError]:
    for path in paths:
        try:
            yield decode_header(read_bytes(path, limits.KEY_BYTES), path)
        except QuizgenError as error:
            yield error
