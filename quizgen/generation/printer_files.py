"""The files for the printer. They hold the sheets that no earlier one does."""

import os
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from quizgen.base.files import write_whole
from quizgen.base.words import Lang
from quizgen.generation.folder import Folder, tag
from quizgen.generation.sheets import Cover, code_of
from quizgen.generation.sign_in import Entry, sign_in_pdf
from quizgen.sheet.answer_page import PaperSize

SHEETS_TO_A_STACK = 50
_UNFINISHED = Path("print", ".unfinished")  # the keys of a run that has yet to write its stacks


def unprinted(folder: Folder, keys: Collection[Path], *, any_new: bool) -> set[Path]:
    """Which of these earlier sheets are in no file for the printer.

    If those files have all been deleted, and there is nothing new to print, it is all of them.
    """
    owed = _owed(folder)
    lacking = {key for key in keys if key.name in owed or not key.with_suffix(".solutions.pdf").exists()}
    if any_new or lacking or any(folder.path.glob("print/??????-*-*.pdf")):
        return lacking
    return set(keys)


def _owed(folder: Folder) -> set[str]:
    note = folder.path / _UNFINISHED
    return set(map(os.fsdecode, note.read_bytes().splitlines())) if note.exists() else set()


def _note(folder: Folder, names: Iterable[str]) -> None:
    note, data = folder.path / _UNFINISHED, b"\n".join(map(os.fsencode, sorted(names)))
    if data:
        note.parent.mkdir(parents=True, exist_ok=True)
        write_whole(note, data)
    elif note.exists():
        note.unlink()


def promise(folder: Folder, names: Iterable[str]) -> None:
    """Note the keys to print, so that a run which is interrupted can be finished."""
    _note(folder, _owed(folder).union(names))


def write_stacks(folder: Folder, names: Sequence[str], drafts: Path, paper: PaperSize) -> list[Path]:
    """`drafts` has each handout under the name of its key."""
    paths = []
    # By what is printed, as a paper may be made again under its old name.
    run = tag(sha256((drafts / name).read_bytes()).hexdigest() for name in names)
    for start in range(0, len(names), SHEETS_TO_A_STACK):
        from quizgen.document.render.typesetter import stack

        batch = names[start : start + SHEETS_TO_A_STACK]
        paths.append(folder.path / "print" / f"{run}-{start + 1:04}-{start + len(batch):04}.pdf")
        folder.write(paths[-1], stack([(drafts / name).read_bytes() for name in batch], paper))
    _note(folder, _owed(folder).difference(names))
    return paths


def write_sign_in(folder: Folder, entries: Sequence[Entry], cover: Cover, lang: Lang) -> Path:
    path = folder.path / "print" / f"sign-in-{tag(map(ascii, entries))}.pdf"
    if folder.lacks(path):
        folder.write(path, sign_in_pdf(entries, cover, lang))
    return path


def write_extra_sheets(folder: Folder, count: int, lang: Lang, paper: PaperSize) -> Path:
    """Their codes are drawn by chance and not from the seed, so that no two runs print the same leaf."""
    from quizgen.document.render.pdf_pages import loose_sheets

    codes = [code_of(os.urandom(16)) for _ in range(count)]
    path = folder.path / "print" / f"extra-{tag(codes)}.pdf"
    folder.write(path, loose_sheets(codes, lang, paper))
    return path
