"""Rendering drafts and writing them. A file that exists is never touched: a person may have edited it."""

import os
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from quizgen.document.layouts import handout, solutions
from quizgen.files import write_whole
from quizgen.publishing.answers import answer_file
from quizgen.publishing.folder import Draft
from quizgen.render import Format, render
from quizgen.sheet.keyfile import decode

SHEETS_TO_A_STACK = 50


class Outcome(NamedTuple):
    kept: set[Path]  # the files that were there already
    stacks: list[Path]  # the files for the printer


def publish(
    drafts: Sequence[Draft], format: Format, printer: Path | None, advance: Callable[[], object]
) -> Outcome:
    """Write every sheet, and stacks of the PDF handouts in `printer`. Each sheet done calls `advance`."""
    size = SHEETS_TO_A_STACK
    batches = {start: drafts[start : start + size] for start in range(0, len(drafts), size)}
    # The digest keeps the stacks of two runs in one folder apart.
    run = sha256("".join(one.code for one in drafts).encode()).hexdigest()[:6]
    stacks = {
        start: printer / f"{run}-{start + 1:04}-{start + len(batch):04}.pdf"
        for start, batch in batches.items()
        if printer
    }
    paths = [*(path for one in drafts for path in one.files), *stacks.values()]
    kept = {path for path in paths if path.exists()}
    for folder in {path.parent for path in paths}:
        folder.mkdir(parents=True, exist_ok=True)

    # Typst works outside Python's lock; the other renderers would gain nothing from threads.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4) if format == "pdf" else 1) as pool:
        for start, batch in batches.items():
            wants_stack = start in stacks and stacks[start] not in kept
            handouts = []
            for pages in pool.map(partial(_write, format=format, kept=kept, wanted=wants_stack), batch):
                handouts.append(pages)
                advance()
            if wants_stack:
                from quizgen.render.typesetter import stack

                write_whole(stacks[start], stack(handouts))
    return Outcome(kept, list(stacks.values()))


def _write(draft: Draft, format: Format, kept: set[Path], wanted: bool) -> bytes:
    """Return the handout if it is `wanted`: a fresh one, as the one on disk may have been written on."""
    key = zlib.decompress(draft.packed)
    sheet = decode(key, draft.files.key)
    pages = cache(lambda: render(handout(sheet), format))
    contents: tuple[Callable[[], bytes], ...] = (
        lambda: key,
        lambda: render(solutions(sheet), format),
        pages,
        lambda: answer_file(sheet),
    )
    for path, content in zip(draft.files, contents, strict=True):
        if path not in kept:
            write_whole(path, content())
    return pages() if wanted else b""
