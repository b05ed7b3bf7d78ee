"""A sheet as its key file."""

from pathlib import Path

import msgspec

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.sheet.model import Sheet

FORMAT = 1
# No 0, O, 1, I or L, which are misread, and no U, which passes for V in handwriting.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


class Header(msgspec.Struct):
    """Enough of a key to find it by, at a fraction of the cost of the whole."""

    format: int
    sheet: str
    student: str = ""
    student_id: str = ""


def encode(sheet: Sheet) -> bytes:
    return msgspec.json.format(msgspec.json.encode(sheet), indent=0) + b"\n"


def decode_header(data: bytes, path: Path) -> Header:
    try:
        header = msgspec.json.decode(data, type=Header)
    except (ValueError, RecursionError) as error:
        raise QuizgenError("files.not-a-key", path=path, reason=error) from error
    if header.format != FORMAT:
        raise QuizgenError("files.newer-key", path=path, format=header.format)
    return header


def decode(data: bytes, path: Path) -> Sheet:
    try:
        return msgspec.json.decode(data, type=Sheet)
    except (ValueError, RecursionError) as error:
        decode_header(data, path)  # a newer format has a message of its own
        raise QuizgenError("files.not-a-key", path=path, reason=error) from error


def read_key(path: Path) -> Sheet:
    return decode(read_bytes(path, limits.KEY_BYTES), path)
