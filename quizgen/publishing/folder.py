"""Where each file of a sheet goes, and the check that comes before any is written."""

import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes, stem
from quizgen.render import Format
from quizgen.sheet.keyfile import encode
from quizgen.sheet.model import Sheet


class Files(NamedTuple):
    """In the order of writing, so that an interrupted run leaves nothing to hand out that has no key."""

    key: Path
    solutions: Path
    handout: Path
    answers: Path


class Draft(NamedTuple):
    """A sheet that waits to be written. Its key is compressed, as thousands may wait."""

    code: str
    files: Files
    packed: bytes


def files_of(name: str, folder: Path, format: Format) -> Files:
    try:
        os.fsencode(name)
    except UnicodeEncodeError as error:
        raise QuizgenError("generate.locale", name=name) from error
    return Files(
        folder / "key" / f"{name}.json",
        folder / "key" / f"{name}.solutions.{format}",
        folder / "handout" / f"{name}.{format}",
        folder / "handout" / f"{name}.answers.txt",
    )


def draft(sheets: Iterable[Sheet], folder: Path, format: Format) -> list[Draft]:
    """Refuse the whole run if it would replace a key with another."""
    drafts = []
    for sheet in sheets:
        files, key = files_of(stem(sheet.student, sheet.sheet), folder, format), encode(sheet)
        if len(key) > limits.KEY_BYTES:
            raise QuizgenError("generate.large-key", limit=f"{limits.KEY_BYTES / 1e6:g}")
        if files.key.exists() and read_bytes(files.key, limits.KEY_BYTES) != key:
            raise QuizgenError("generate.other-key", path=files.key)
        drafts.append(Draft(sheet.sheet, files, zlib.compress(key, 1)))
    return drafts
