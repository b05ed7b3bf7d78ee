"""One answer page, from a picture to the ink in its boxes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from quizgen.answers.inputs import Box, Boxes
from quizgen.answers.types import type_of
from quizgen.document.answer_page import answer_pages
from quizgen.scans.boxes import number_ink, tick_ink, writing_ink
from quizgen.scans.frames import picture_of
from quizgen.scans.ink import PIXELS_PER_MM, Ink, PageInk, fields_on
from quizgen.scans.locating import Codes, darkness_of, find_codes, straightened
from quizgen.scans.name_band import is_written_over
from quizgen.scans.numerals import Form
from quizgen.scans.shapes import Array
from quizgen.scans.strays import spills
from quizgen.sheet.answer_page import Field
from quizgen.sheet.records import Part, Sheet

_LEAST_SIDE = 100  # pixels, under which a picture can show no code


class Seen(NamedTuple):
    pages: list[tuple[PageInk, bytes]]  # each with its straightened page as a JPEG
    foreign: tuple[tuple[str, int], ...]  # answer pages that have no key, by sheet and number
    is_blank: bool
    hidden: tuple[tuple[str, int], ...] = ()  # answer pages whose codes show from under another page


@contextmanager
def one_thread_each() -> Iterator[None]:
    """While each core reads a page of its own, the libraries' threads would only get in the way."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        cv2.setNumThreads(before)


def look_at(
    data: bytes, index: int, sheet_of: Callable[[str], Sheet | None], known: tuple[str, int] | None = None
) -> Seen:
    """At one page of a file. A photo may show several answer pages."""
    picture = picture_of(data, index)
    if min(picture.shape) < _LEAST_SIDE:
        return Seen([], (), is_blank=False)
    pages, foreign = [], []
    for (code, number), codes in find_codes(picture).items():
        sheet = sheet_of(code)
        if sheet and fields_on(sheet, number):
            pages.append(_read_page(picture, codes, sheet, number))
        else:
            foreign.append((code, number))
    return Seen(pages, tuple(foreign), not pages and not foreign and _is_blank(picture))


def _read_page(picture: Array, codes: Codes, sheet: Sheet, number: int) -> tuple[PageInk, bytes]:
    printed = answer_pages(sheet)[number - 1]
    page, in_view = straightened(picture, codes, printed.boxes, sheet.paper)
    parts = {part.label: part for part in sheet.parts}
    fields = fields_on(sheet, number)
    spilt = spills(page, fields, printed, sheet)
    inks = []
    for field in fields:
        ink = _ink(page, field, parts[field.label])
        inks.append(replace(ink, spill=spilt.get(field)))
    owner = [field for field in sheet.owner_fields if field.page == fields[0].page]
    owner_inks = tuple(writing_ink(page, field.box) for field in owner)
    is_signed = any(not ink.is_blank for ink in owner_inks) if owner else is_written_over(page, sheet)
    return PageInk(sheet.sheet, number, tuple(inks), is_signed, owner_inks), _jpeg(~(page & in_view))


def _ink(page: Array, field: Field, part: Part) -> Ink:
    inputs = type_of(part).inputs
    if field.option:
        return tick_ink(page, field.box)
    if isinstance(inputs, Box | Boxes):
        return number_ink(page, field.box, Form(inputs.whole, part.places, len(part.options)))
    return writing_ink(page, field.box)


def _jpeg(grey: Array) -> bytes:
    # The lightest greys are the paper's grain, which would double the size.
    clean = cv2.convertScaleAbs(grey, alpha=1.05)
    return cv2.imencode(".jpg", clean, (cv2.IMWRITE_JPEG_QUALITY, 60))[1].tobytes()


def _is_blank(picture: Array) -> bool:
    height, width = picture.shape
    middle = picture[height // 20 : height - height // 20, width // 20 : width - width // 20]
    darkness = cv2.blur(darkness_of(middle, PIXELS_PER_MM), (3, 3))
    return bool(np.count_nonzero(darkness > 45) < 3 * PIXELS_PER_MM**2)
