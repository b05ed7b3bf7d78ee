"""Rendering a run's sheets and writing the files that they lack."""

import gzip
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from tempfile import TemporaryFile
from typing import NamedTuple

from quizgen.document.blocks import Document
from quizgen.document.layouts import handout, solutions
from quizgen.document.render import Format, render
from quizgen.generation.answer_boxes import ending_at
from quizgen.generation.answer_file import answer_file
from quizgen.generation.folder import Files, Folder, check_new_key
from quizgen.sheet.content import Image
from quizgen.sheet.keyfile import decode, encode
from quizgen.sheet.records import Sheet

AHEAD = 30  # sheets rendered in memory, ahead of the writing

_Rendering = Callable[[], bytes]  # it gives the file, once that is ready


class Order(NamedTuple):
    """What is to be done with a sheet."""

    files: Files
    is_new: bool
    to_print: bool


_Keyed = tuple[Sheet, bytes, Order]


class _Started(NamedTuple):
    sheet: Sheet
    order: Order
    solutions: _Rendering
    handout: _Rendering


def write_sheets(
    sheets: Iterable[tuple[Sheet, Order]], folder: Folder, format: Format, checked: Callable[[], object]
) -> Iterator[tuple[Order, bytes]]:
    """Check every key, call `checked`, then write. It yields each handout, empty if nothing needed it."""
    with ExitStack() as cleanup:
        start = partial(_start, folder, format, _renderer(format, cleanup))
        drawn = _with_checked_keys(sheets)
        # The first sheets are rendered while the rest are drawn.
        started = deque(start(sheet, order) for sheet, _, order in islice(drawn, AHEAD))
        later = cleanup.enter_context(_on_disk(drawn))
        checked()
        for sheet, order in later:
            started.append(start(sheet, order))
            yield _finish(started.popleft(), folder)
        while started:
            yield _finish(started.popleft(), folder)


def _with_checked_keys(sheets: Iterable[tuple[Sheet, Order]]) -> Iterator[_Keyed]:
    for sheet, order in sheets:
        key = encode(sheet)
        if order.is_new:
            check_new_key(key, order.files.key)
        yield sheet, key, order


@contextmanager
def _on_disk(sheets: Iterable[_Keyed]) -> Iterator[Iterator[tuple[Sheet, Order]]]:
    """Draw all the sheets now, and keep their keys in a temporary file and not in memory until needed."""
    orders = []
    with TemporaryFile() as spool:
        with gzip.open(spool, "wb", compresslevel=1) as waiting:
            for _, key, order in sheets:
                waiting.write(key)
                orders.append(order)
        spool.seek(0)
        with gzip.open(spool) as keys:
            yield ((decode(key, order.files.key), order) for key, order in zip(keys, orders, strict=True))


def _renderer(format: Format, cleanup: ExitStack) -> Callable[[Document], _Rendering]:
    """Only Typst goes to other threads: it works outside Python's lock, and the rest would fight for it."""
    if format != "pdf":
        return lambda document: partial(bytes, render(document, format))
    from quizgen.document.render.pdf import pdf_job

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    cleanup.callback(pool.shutdown, cancel_futures=True)
    return lambda document: pool.submit(pdf_job(document)).result


def _start(
    folder: Folder, format: Format, start: Callable[[Document], _Rendering], sheet: Sheet, order: Order
) -> _Started:
    # The printer gets a fresh handout, as the one on disk may have been written on.
    needs_handout = folder.lacks(order.files.handout) or order.is_new or order.to_print
    asked = start(handout(sheet, on_page=format == "pdf")) if needs_handout else bytes
    solved = start(solutions(sheet)) if folder.lacks(order.files.solutions) else bytes
    return _Started(sheet, order, solved, asked)


def _finish(started: _Started, folder: Folder) -> tuple[Order, bytes]:
    sheet, order = started.sheet, started.order
    solved, asked = started.solutions(), started.handout()
    if order.is_new and sheet.fields:
        from quizgen.document.render.typesetter import page_count

        sheet = ending_at(sheet, page_count(asked))
    for path, data in zip(order.files, (encode(sheet), solved, asked, answer_file(sheet)), strict=True):
        folder.write(path, data)
    if order.files.handout.suffix == ".txt":
        _write_pictures(sheet, order.files, folder)
    return order, asked


def _write_pictures(sheet: Sheet, files: Files, folder: Folder) -> None:
    """Plain text names its pictures, which lie beside it. Sheets share them."""
    asked = [block for exercise in sheet.exercises for block in exercise.text]
    solved = [block for exercise in sheet.exercises for block in exercise.solution]
    for document, blocks in ((files.handout, asked), (files.solutions, asked + solved)):
        for block in blocks:
            if isinstance(block, Image) and not document.with_name(block.name).exists():
                folder.write(document.with_name(block.name), block.data)
