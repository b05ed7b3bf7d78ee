"""Changing a results folder whole or not at all. A file is replaced only while it is just as we wrote it."""

import shutil
from contextlib import suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Self

from quizgen.base.errors import QuizgenError
from quizgen.classwork.store import Store


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


class Staging:
    """The new files wait in a hidden folder until all of them are written."""

    def __init__(self, folder: Path, store: Store) -> None:
        self.diverted: list[tuple[Path, Path]] = []  # an edited file, and where its new version went
        self._folder, self._drafts, self._store = folder, folder / ".drafts", store
        self._ours = store.outputs()
        self._new: dict[tuple[str, str], str] = {}
        self._changed: list[str] = []

    def __enter__(self) -> Self:
        shutil.rmtree(self._drafts, ignore_errors=True)  # what a killed run has left
        (self._drafts / "feedback").mkdir(parents=True)
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._drafts, ignore_errors=True)

    def made_from(self, name: str, basis: str) -> bytes | None:
        """The file's present content, if we made it from this same `basis` and so need not make it again."""
        data = self._read(name)
        return data if data and self._ours.get((name, _digest(data))) == basis else None

    def add(self, name: str, data: bytes, basis: str = "") -> None:
        base, _, suffix = name.rpartition(".")
        chosen = name
        for number in count(1):
            found = self._read(chosen)
            if found in (None, data) or self._is_ours(chosen, found):
                break
            chosen = f"{base}.new{number if number > 1 else ''}.{suffix}"
        if chosen != name:
            self.diverted.append((self._folder / name, self._folder / chosen))
        self._new[chosen, _digest(data)] = basis
        if found != data:
            self.overwrite(chosen, data)

    def overwrite(self, name: str, data: bytes) -> None:
        try:
            (self._drafts / name).write_bytes(data)
        except OSError as error:
            raise QuizgenError("files.unwritable", path=self._folder / name, reason=error.strerror) from error
        self._changed.append(name)

    def prepare(self) -> None:
        """Check that the files can be replaced, and store the digests of the new ones.

        This is the last step that may fail. If the run is killed after it, the next run can tell that both
        the old files and the new ones were written by us, and not edited by the teacher.
        """
        names = {name for name, _ in self._ours} - {name for name, _ in self._new}
        # Files of ours that this run did not write again are removed, or they would look current.
        self._outdated = [
            name for name in names if self._is_inside(name) and self._is_ours(name, self._read(name))
        ]
        for name in [*self._changed, *self._outdated]:
            self._check_free(self._folder / name)
        if new := dict(self._new.items() - self._ours.items()):
            with self._store.transaction():
                self._store.add_outputs(new)

    def publish(self, but: str = "") -> None:
        try:
            self._move_in(but)
        except KeyboardInterrupt:
            self._move_in(but)
            raise

    def _move_in(self, but: str) -> None:
        """Move the new files into place, the last added first. It is safe to repeat after an interruption."""
        (self._folder / "feedback").mkdir(exist_ok=True)
        for name in (name for name in reversed(self._changed) if name != but):
            try:
                with suppress(FileNotFoundError):
                    (self._drafts / name).replace(self._folder / name)
            except OSError as error:
                raise QuizgenError(
                    "files.unwritable", path=self._folder / name, reason=error.strerror
                ) from error
        for name in self._outdated:
            (self._folder / name).unlink(missing_ok=True)

    def _check_free(self, path: Path) -> None:
        """On Windows, a file that a program has open can be neither renamed nor replaced."""
        try:
            path.rename(path)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise QuizgenError("grading.file-open", path=path) from error

    def _is_inside(self, name: str) -> bool:
        """Whether the name stays within the folder.

        It may come from somebody else's copy of the assignment.
        """
        return (self._folder / name).resolve().is_relative_to(self._folder.resolve())

    def _is_ours(self, name: str, data: bytes | None) -> bool:
        return data is not None and (name, _digest(data)) in self._ours

    def _read(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise QuizgenError("grading.file-open", path=self._folder / name) from error
