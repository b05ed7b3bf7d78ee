"""Moving a history between devices, as its SQLite file."""

from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes, write_whole
from quizgen.practice.history import open_history


def history_bytes(path: Path) -> bytes:
    return read_bytes(path, limits.HISTORY_BYTES)


def load_history(data: bytes, path: Path) -> Path | None:
    """Replace the history, if all of `data` can be read. The result is where the one before is kept."""
    if not 0 < len(data) <= limits.HISTORY_BYTES:
        raise QuizgenError("history.load-damaged")
    with TemporaryDirectory() as folder:
        trial = Path(folder, "history.sqlite")
        write_whole(trial, data)
        try:
            with open_history(trial, write=False) as history:
                history.export()
                history.days()
                sum(visit.seconds for visit in history.visits())
        except (ValueError, TypeError) as error:  # SQLite lets any column hold anything
            raise QuizgenError("history.load-damaged") from error
        except QuizgenError as error:
            problem = "newer" if error.message == "history.newer" else "damaged"
            raise QuizgenError(f"history.load-{problem}") from error
    return _replace(path, data)


def erase_history(path: Path) -> None:
    write_whole(path, b"")


def _replace(path: Path, data: bytes) -> Path | None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    before = None
    if path.exists():
        before = path.with_stem(f"{path.stem}-before")
        write_whole(before, history_bytes(path))
    write_whole(path, data)
    return before
