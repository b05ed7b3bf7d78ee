"""A sheet as its key file."""

from pathlib import Path

import msgspec

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.sheet.records import Sheet

FORMATS = (1, 2, 3)  # each only adds fields to the one before
# No 0, O, 1, I or L, which are misread, and no U, which passes for V in handwriting.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


class Header(msgspec.Struct):
    """Enough of a key to find it by, at a fraction of the cost of the whole."""

    format: int
    sheet: str
    student: str = ""
    student_id: str = ""
    seed: str = ""
    run: str = ""
    repaired: int = 0


def encode(sheet: Sheet) -> bytes:
    return msgspec.json.format(msgspec.json.encode(sheet), indent=0) + b"\n"


def decode_header(data: bytes, path: Path) -> Header:
    try:
        header = msgspec.json.decode(data, type=Header)
    except (ValueError, RecursionError) as error:
        raise QuizgenError("files.not-a-key", path=path, reason=error) from error
    if header.format not in FORMATS:
        raise QuizgenError("files.newer-key", path=path, format=header.format)
    return header


def decode(data: bytes, path: Path) -> Sheet:
    try:
        sheet = msgspec.json.decode(data, type=Sheet)
    except (ValueError, RecursionError) as error:
        decode_header(data, path)  # a newer format has a message of its own
        raise QuizgenError("files.not-a-key", path=path, reason=error) from error
    _verify(sheet, path)
    return sheet


def _verify(sheet: Sheet, path: Path) -> None:
    """Marking finds parts by label and by name, so a repeated one would take another's answer or marks."""
    labels: set[str] = set()
    for exercise in sheet.exercises:
        names: set[str] = set()
        for part in exercise.parts:
            if part.label in labels or part.name in names:
                raise QuizgenError("files.key-repeats", path=path, label=part.label)
            if not 0.01 <= part.points <= limits.POINTS:
                raise QuizgenError("files.key-points", path=path, label=part.label, limit=limits.POINTS)
            labels.add(part.label)
            names.add(part.name)


def read_key(path: str | Path) -> Sheet:
    path = Path(path)
    return decode(read_bytes(path, limits.KEY_BYTES), path)
