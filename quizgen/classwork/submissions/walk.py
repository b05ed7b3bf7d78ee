"""The files under some paths, in folders and in zips, each with a way to read it within a limit."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.classwork.submissions.submission import Problem

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

ASSIGNMENT = "assignment.sqlite"
OLD_LEDGER, OLD_STATE = ".written.json", ".quizgen"  # in a results folder of 0.1.0 or 0.2.0
_OUTPUT = re.compile(
    r"assignment\.sqlite.*|\.lock|\.drafts|desk-\w+\.html|feedback|earlier-\d+|\.written\.json|\.quizgen"
    r"|(?:gradebook|(?:moodle|canvas)(?:-\w+)?|report|review)(?:\.new\d*)?\.(?:csv|xlsx|html|zip)"
)
_HIDDEN = re.compile(r"(?:^|/)\.(?!\.?/)")
_LITTER = re.compile(
    r"(?:^|/)(?:\._|\.~lock\.|~\$|__MACOSX/|\.git|\.ipynb_checkpoints/"
    r"|(?:Thumbs\.db|desktop\.ini|\.DS_Store|\.localized|\.directory|\.[^/]*\.swp)$)"
)


class File(NamedTuple):
    name: str  # its path, through any zips
    read: Callable[[int], bytes]  # takes the limit on its size
    path: Path  # absolute; for a file in a zip, the zip's
    beside: Collection[str] = ()  # the names of the files that came with it
    unseen: str = ""  # `litter` or `hidden`, for a file or a folder that is not to be read
    is_named: bool = False  # by itself, and not as a part of a folder
    encoding: str | None = None  # if the user named one


@dataclass
class _Unpacked:
    """How much has been read from a zip, and from the zips inside it."""

    size: int = 0

    @property
    def is_too_much(self) -> bool:
        return self.size > limits.UNPACKED_BYTES


def files_under(paths: Iterable[Path], skip: Collection[Path] = ()) -> list[File]:
    """Each file on disk once. What is in `skip` is left out."""
    skipped = {path.resolve() for path in skip}
    files: dict[Path, File] = {}
    names: set[str] = set()
    for path in paths:
        is_named, real = not path.is_dir(), path.resolve()
        for found in [path] if is_named else _walk(path, skipped):
            # In an ASCII locale a name comes as escaped bytes, which no report could hold.
            name = found.as_posix().encode(errors="surrogateescape").decode(errors="replace")
            absolute = real.joinpath(*found.parts[len(path.parts) :])
            if absolute in files:
                name = files[absolute].name
            if is_named or not (absolute in files or absolute in skipped):
                unseen = "" if is_named else _unseen(found.name) or _unseen(f"{found.name}/")
                read = partial(_read, found, is_named)
                files[absolute] = File(name, read, absolute, names, unseen, is_named)
                names.add(name)
            if len(files) > limits.SUBMITTED_FILES:
                raise QuizgenError("submissions.many-files", limit=limits.SUBMITTED_FILES)
    return list(files.values())


def _unseen(name: str) -> str:
    if _LITTER.search(name):
        return "litter"
    return "hidden" if _HIDDEN.search(name) else ""


def _walk(top: Path, skip: set[Path]) -> Iterator[Path]:
    failed: list[OSError] = []
    for root, folders, names in os.walk(top, onerror=failed.append):
        here = Path(root)
        if ASSIGNMENT in names or OLD_LEDGER in names:  # our own gradebook would pass for a class table
            folders[:] = [name for name in folders if not _OUTPUT.fullmatch(name)]
            names = [name for name in names if not _OUTPUT.fullmatch(name)]
        inner = sorted(f for f in folders if (here / f).resolve() not in skip)
        closed = [f for f in inner if _unseen(f"{f}/") or (here / f).is_symlink()]
        folders[:] = [f for f in inner if f not in closed]
        yield from (here / name for name in [*sorted(names), *closed])
    yield from (Path(error.filename) for error in failed)  # reading each reports it


def _read(path: Path, named: bool, limit: int) -> bytes:
    """In a folder, a pipe would wait for ever, and a link could lead to someone else's file."""
    if not named and (path.is_symlink() or not path.is_file()):
        raise QuizgenError("submissions.not-a-file")
    return read_bytes(path, limit)


def opened(files: Iterable[File], outer: _Unpacked | None = None, depth: int = 0) -> Iterator[File | Problem]:
    """A zip gives its members, or a problem."""
    for file in files:
        if outer and outer.is_too_much:
            return
        if file.unseen:
            error = QuizgenError(f"submissions.{file.unseen}")
            yield Problem(file.name, error, unused=False, skipped=file.unseen == "litter")
            continue
        if not file.name.lower().endswith(".zip"):
            yield file
            continue
        unpacked = outer or _Unpacked()
        try:
            members = _members(file, unpacked, depth)
        except QuizgenError as error:
            yield Problem(file.name, error)
            continue
        yield from opened(members, unpacked, depth + 1)
        if unpacked.is_too_much and not outer:
            limit = f"{limits.UNPACKED_BYTES / 1e6:g}"
            yield Problem(file.name, QuizgenError("submissions.unpacked", limit=limit))


def _members(file: File, unpacked: _Unpacked, depth: int) -> list[File]:
    from quizgen.base.archive import named_members, open_zip

    if depth >= limits.ARCHIVE_DEPTH:
        raise QuizgenError("submissions.deep-zip")
    archive = open_zip(file.read(limits.ARCHIVE_BYTES))
    named = [(name, member) for name, member in named_members(archive) if not name.endswith("/")]
    beside = {f"{file.name}/{name}" for name, _ in named}
    members = [
        file._replace(
            name=f"{file.name}/{name}",
            read=partial(_read_member, archive, member, unpacked),
            beside=beside,
            unseen=_unseen(name),
            is_named=False,
        )
        for name, member in named
    ]
    if all(member.unseen == "litter" for member in members):
        raise QuizgenError("submissions.empty")
    return members


def _read_member(archive: "ZipFile", member: "ZipInfo", unpacked: _Unpacked, limit: int) -> bytes:
    from quizgen.base.archive import unpack

    if unpacked.is_too_much:
        raise QuizgenError("submissions.unpacked", limit=f"{limits.UNPACKED_BYTES / 1e6:g}")
    # A scan is large but packed already, so only what it grows by is counted.
    packed = member.compress_size if limit == limits.SCAN_BYTES else 0
    data = unpack(archive, member, min(limit, limits.TABLE_BYTES + packed))
    unpacked.size += max(len(data) - packed, 0)
    return data
