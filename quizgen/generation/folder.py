"""Where each file of a sheet goes. A file that exists is never touched: it may be edited."""

import os
import re
from collections.abc import Collection, Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import stem, write_whole
from quizgen.document.booklet import handout_pdf
from quizgen.document.render import Format
from quizgen.sheet.records import Sheet

_WITH_CODE = re.compile(r"(?P<student>.*)[A-Z0-9]{4}-[A-Z0-9]{4}")


class Files(NamedTuple):
    """In the order of writing, so that an interrupted run leaves nothing to hand out that has no key."""

    key: Path
    solutions: Path
    handout: Path
    answers: Path


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept: set[Path] = set()  # the files that were there already

    def lacks(self, path: Path) -> bool:
        if path.exists():
            self.kept.add(path)
        return path not in self.kept

    def write(self, path: Path, data: bytes) -> None:
        if self.lacks(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)

    def check_no_key_is_lost(self, new: Collection[Sheet]) -> None:
        """A student whose handout has lost its key may have sat it, and must not be given another."""
        kept = {path.stem for path in self.path.glob("key/*.json")} | {
            stem(one.student, one.sheet) for one in new
        }
        names = {stem(sheet.student, "") for sheet in new}
        for path in sorted([*self.path.glob("handout/*"), *self.path.glob("key/*.solutions.*")]):
            name = path.name.partition(".")[0]
            found = _WITH_CODE.fullmatch(name)
            if found and name not in kept and found["student"] in names:
                raise QuizgenError("generate.lost-key", path=path)

    def set_aside(self, key: Path) -> None:
        """Move a sheet's files to where `grade` does not take them for keys or work. The key goes last."""
        (self.path / "replaced").mkdir(exist_ok=True)
        files = [*self.path.glob("handout/*"), *self.path.glob("key/*.solutions.*")]
        for path in [*(path for path in files if path.name.startswith(f"{key.stem}.")), key]:
            path.replace(self.path / "replaced" / f"{path.name}.old")

    def files_of(self, sheet: Sheet, format: Format) -> Files:
        name = stem(sheet.student, sheet.sheet)
        try:
            os.fsencode(name)
        except UnicodeEncodeError as error:
            raise QuizgenError("generate.locale", name=name) from error
        return Files(
            self.path / "key" / f"{name}.json",
            self.path / "key" / f"{name}.solutions.{format}",
            self.path / "handout" / f"{name}.{format}",
            self.path / "handout" / f"{name}.answers.txt",
        )


def check_fits_handout(sheet: Sheet, handout: Path) -> None:
    """Refuse to make a lost key again unless the paper on disk is the one that we would print now.

    Two versions of quizgen may place the boxes differently under the same sheet code.
    """
    if sheet.fields and handout.exists() and handout.read_bytes() != handout_pdf(sheet):
        raise QuizgenError("generate.other-paper", path=handout)


def check_new_key(key: bytes, path: Path) -> None:
    if len(key) > limits.KEY_BYTES:
        raise QuizgenError("generate.large-key", limit=f"{limits.KEY_BYTES / 1e6:g}")
    if path.exists():
        raise QuizgenError("generate.other-key", path=path)


def tag(names: Iterable[str]) -> str:
    """For the name of a file made of many sheets, so that two runs' files stay apart."""
    return sha256("".join(names).encode()).hexdigest()[:6]
