"""Reading from a zip within the limits. Nothing is ever unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from quizgen.base import limits
from quizgen.base.characters import decoded
from quizgen.base.errors import QuizgenError

_NAMED_IN_UTF8 = 0x800
_NAME_ENCODINGS = ("utf-8", "cp866", "cp850")  # macOS, and Windows in Russian or a Western language


class _Wary(io.BytesIO):
    """zipfile reads the whole list of members at once, so a huge read means millions of them."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > limits.TABLE_BYTES + 1:
            raise QuizgenError("submissions.many-files", limit=limits.SUBMITTED_FILES)
        return super().read(size)


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise QuizgenError("submissions.damaged") from error


def open_zip(data: bytes) -> zipfile.ZipFile:
    with _damage_explained():
        archive = zipfile.ZipFile(_Wary(data))
    if len(archive.filelist) > limits.SUBMITTED_FILES:
        raise QuizgenError("submissions.many-files", limit=limits.SUBMITTED_FILES)
    return archive


def named_members(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """The members in the order of their names, whose encoding most zips do not state."""
    named = {member: member.filename for member in archive.filelist}
    if unstated := [m for m in named if not m.flag_bits & _NAMED_IN_UTF8 and not m.filename.isascii()]:
        # zipfile took the bytes for cp437. A colon can be in no name from Windows or macOS.
        names = ":".join(member.filename.replace(":", "_") for member in unstated).encode("cp437", "replace")
        named.update(zip(unstated, decoded(names, among=_NAME_ENCODINGS).text.split(":"), strict=True))
    members = [(name.replace("\\", "/"), member) for member, name in named.items()]
    return sorted(members, key=lambda pair: pair[0])


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.file_size > limit:
        raise QuizgenError("submissions.too-large", limit=f"{limit / 1e6:g}")
    # Other methods are unpacked without regard to the size that is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise QuizgenError("submissions.damaged")
    with _damage_explained(), archive.open(member) as file:
        return file.read(member.file_size + 1)
