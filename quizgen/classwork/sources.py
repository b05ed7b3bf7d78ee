"""The paths that an assignment remembers. They are looked at for new work, and for nothing else."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork import rulings
from quizgen.classwork.store import Settings, Source
from quizgen.classwork.submissions.submission import Problem
from quizgen.classwork.submissions.walk import File, files_under

Sources = dict[Path, Source]
_UNREAD = "unread"


def after_a_move(settings: Settings, sources: Sources, home: Path) -> tuple[Settings, Sources]:
    """Update the remembered paths, now that the results folder is at `home`.

    If a file is found at the same place relative to the folder, it is taken to have moved along with it.
    """

    def found(path: Path) -> Path:
        with suppress(ValueError, OSError):  # on another drive
            beside = (home / os.path.relpath(path, settings.home)).resolve()
            if beside.exists():
                return beside
        return path

    if settings.home in (None, home):
        return replace(settings, home=home), sources
    moved = replace(
        settings,
        home=home,
        paths=tuple(map(found, settings.paths)),
        key_paths=tuple(map(found, settings.key_paths)),
        roster_path=settings.roster_path and found(settings.roster_path),
    )
    relocated: Sources = {}
    for path, source in sources.items():
        new = path if found(path) in sources or found(path) in relocated else found(path)
        relocated[new] = replace(source, path=new)
    return moved, relocated


def with_paths(
    settings: Settings, sources: Sources, named: Sequence[Path], forget: Sequence[Path]
) -> tuple[Settings, Sources]:
    """Remember the `named` paths, and forget those in `forget`.

    A forgotten file stays out when its folder is read again, until the teacher names the file itself.
    """
    forgotten = [path.resolve() for path in forget]
    for path, given in zip(forgotten, forget, strict=True):
        if path not in settings.paths and not any(is_under(one, [path]) for one in sources):
            known = ", ".join(str(nearby(one)) for one in settings.paths) or "—"
            raise QuizgenError("grading.not-remembered", path=given, known=known)
    new = [path for path in dict.fromkeys(map(Path.resolve, named)) if path not in settings.paths]
    kept: Sources = {}
    for path, source in sources.items():
        if is_under(path, forgotten):
            kept[path] = replace(source, saved_over=(), problems=(), is_forgotten=True)
        elif source.is_forgotten and is_under(path, new):
            continue
        elif source.brought or source.is_forgotten or os.path.lexists(path) or not path.parent.exists():
            kept[path] = source
        # Any other source held no work and has been deleted, so it is dropped.
    paths = tuple(path for path in (*settings.paths, *new) if not is_under(path, forgotten))
    return replace(settings, paths=paths), kept


def saved_over(sources: Sources, forget: Sequence[Path]) -> Sources:
    """The work that these files no longer hold. It could not be handed in again, so it stays, renamed."""
    forgotten, staying = [path.resolve() for path in forget], {}
    for path, source in sources.items():
        if source.saved_over and is_under(path, forgotten):
            apart = path.with_name(f"{path.name}.{rulings.digest(source.saved_over, size=3)}")
            staying[apart] = Source(apart, brought=source.saved_over, revised=source.revised)
    return staying


def is_under(path: Path, folders: Iterable[Path]) -> bool:
    """Whether the path is in one of the folders, or is one of them."""
    return any(path.parts[: len(folder.parts)] == folder.parts for folder in folders)


def nearby(path: Path) -> Path:
    """As a person in the current folder would type it."""
    here = Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def still_there(paths: Iterable[Path]) -> list[Path]:
    return [nearby(path) for path in paths if os.path.isfile(path) or os.path.isdir(path)]  # noqa: PTH112, PTH113


def new_files(
    paths: Sequence[Path], settings: Settings, sources: Sources, encoding: str | None, *, has_news: bool
) -> tuple[list[tuple[File, str]], list[Problem]]:
    """The files to read, each with its digest, and those that stay out because they were forgotten.

    `encoding` is for `paths` alone, which the command names. With `has_news`, other keys may have come.
    """
    named = [path.resolve() for path in paths]
    others = still_there(path for path in settings.paths if path not in named)
    skip = [*settings.key_paths, *filter(None, [settings.roster_path])]
    forgotten = {source.digest for source in sources.values() if source.is_forgotten} - {_UNREAD}
    files, left_out = [], []
    for file in files_under([*paths, *others], skip):
        digest, source = digest_of(file), sources.get(file.path)
        given = encoding if encoding and is_under(file.path, named) else None
        if digest in forgotten and not file.is_named and (not source or source.is_forgotten):
            left_out.append(Problem(file.name, QuizgenError("grading.forgotten"), False, skipped=True))
        elif not source or not digest or digest != source.digest:
            unread = source.encoding if source and not source.digest else None  # as a migration leaves it
            files.append((file._replace(encoding=given or unread), digest))
        elif source.is_guess and given not in (None, source.encoding):
            files.append((file._replace(encoding=given), digest))
        elif source.lacks_key and has_news and not source.is_forgotten:
            files.append((file._replace(encoding=source.encoding), digest))
    return files, left_out


def digest_of(file: File) -> str:
    """Nothing for a pipe that is named, since it can be read only once."""
    try:
        if not file.unseen and file.path.is_file() and not file.path.is_symlink():
            with file.path.open("rb") as data:
                return file_digest(data, "sha256").hexdigest()[:24]
    except OSError:
        pass  # reading it will say why
    return "" if file.is_named else _UNREAD
