"""From a picture to the answer pages in it, and the ink in their boxes."""

from collections.abc import Callable, Iterator, Sequence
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
from quizgen.scans.cleaning import Cleaned, clean, darkness_of, has_writing
from quizgen.scans.codes import Code, by_copy, by_page, find_codes
from quizgen.scans.frames import frame_of
from quizgen.scans.ink import Ink, PageInk, fields_on
from quizgen.scans.locating import Placement, place_by_codes, place_flat, place_without_codes, straightened
from quizgen.scans.losses import doubted, is_black_and_white, losses_of, trouble_of
from quizgen.scans.name_band import is_written_over
from quizgen.scans.numerals import Form
from quizgen.scans.pixels import Array, corners
from quizgen.scans.strays import spills
from quizgen.sheet.answer_page import CORNERS, SIZES, Field, PaperSize, Rectangle
from quizgen.sheet.records import Part, Sheet

_LEAST_SIDE = 100  # pixels, under which a picture can show no code
_MOST_JPEG = 150_000  # bytes


class Seen(NamedTuple):
    pages: list[tuple[PageInk, bytes]]  # each with its straightened page as a JPEG
    foreign: tuple[tuple[str, int], ...]  # answer pages that have no key, by sheet and number
    is_blank: bool
    hidden: tuple[tuple[str, int], ...] = ()  # answer pages whose codes show from under another page


class _Found(NamedTuple):
    """A piece of paper in the picture."""

    name: tuple[str, int]  # the sheet's code, and the page's number
    sheet: Sheet | None
    placement: Placement
    codes: Sequence[Code]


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
    """At one page of a file. A photo may show several answer pages.

    Where no code can be read, `known` is the sheet and the number of the page to look for.
    """
    picture, words = frame_of(data, index)
    if min(picture.shape) < _LEAST_SIDE:
        return Seen([], (), is_blank=False)
    codes = find_codes(picture)
    front = [code for code in codes if not code.is_on_the_back]
    if not front and not known:
        through = max((code.darkness for code in codes), default=0)
        return Seen([], (), is_blank=not has_writing(picture, through))
    darkness = darkness_of(picture, front[0].scale if front else max(picture.shape) / SIZES["a4"][1])
    if known and not front:
        found = list(_by_boxes(darkness, known, sheet_of(known[0])))
    else:
        found = list(_by_codes(darkness, front, sheet_of))

    pages, foreign, hidden = [], [], []
    is_bitonal, is_covered = is_black_and_white(darkness), False
    # The page that shows most of itself lies on top, and nothing of it is read as another's.
    for one in sorted(found, key=lambda one: one.placement.fit + len(one.codes), reverse=True):
        if one.sheet is None:
            foreign.append(one.name)
        else:
            ink, jpeg = _read_page(darkness, one, one.sheet, is_bitonal, words)
            if is_covered and 2 * sum(box.flaw == "unseen" for box in ink.inks) > len(ink.inks):
                hidden.append(one.name)
            else:
                pages.append((ink, jpeg))
        _blot_out(darkness, one.placement, one.sheet.paper if one.sheet else "a4")
        is_covered = True
    return Seen(pages, tuple(foreign), is_blank=False, hidden=tuple(hidden))


def _by_codes(
    darkness: Array, codes: list[Code], sheet_of: Callable[[str], Sheet | None]
) -> Iterator[_Found]:
    for name, of_page in by_page(codes).items():
        sheet = sheet_of(name[0])
        if sheet and fields_on(sheet, name[1]):
            boxes = answer_pages(sheet)[name[1] - 1].boxes
            for copy in by_copy(of_page, sheet.paper):
                yield _Found(name, sheet, place_by_codes(darkness, copy, boxes, sheet.paper), copy)
        else:
            copy = next(by_copy(of_page, "a4"))
            yield _Found(name, None, place_flat(copy, "a4"), copy)


def _by_boxes(darkness: Array, name: tuple[str, int], sheet: Sheet | None) -> Iterator[_Found]:
    if sheet and fields_on(sheet, name[1]):
        placement = place_without_codes(darkness, answer_pages(sheet)[name[1] - 1].boxes, sheet.paper)
        if placement:
            yield _Found(name, sheet, placement, ())


def _blot_out(darkness: Array, placement: Placement, size: PaperSize) -> None:
    edges = placement.in_picture(corners((0, 0, *SIZES[size])))
    cv2.fillConvexPoly(darkness, np.clip(edges, -1e4, 1e4).astype(np.int32), (0,))


def _read_page(
    darkness: Array, found: _Found, sheet: Sheet, is_bitonal: bool, words: list[Rectangle]
) -> tuple[PageInk, bytes]:
    number = found.name[1]
    printed, fields = answer_pages(sheet)[number - 1], fields_on(sheet, number)
    flat = straightened(darkness, found.placement, sheet.paper)
    black = max(code.darkness for code in found.codes) if found.codes else flat.max() / 255
    losses = losses_of(flat, printed, black, is_bitonal=is_bitonal)
    page = clean(flat, printed)

    owner = [field for field in sheet.owner_fields if field.page == fields[0].page]
    owner_inks = tuple(writing_ink(page, field.box) for field in owner)
    is_signed = any(not ink.is_blank for ink in owner_inks) if owner else is_written_over(page, sheet)
    # With a code missing, the boxes that were found may be those of a like page that lies on this one.
    is_head_amiss = any(field.box in losses.unseen for field in owner) if owner else is_signed
    if len(found.codes) < len(CORNERS) and losses.unseen and is_head_amiss:
        losses.unseen.update(printed.boxes)

    parts = {part.label: part for part in sheet.parts}
    as_seen = {
        field: Ink(flaw="unseen") if field.box in losses.unseen else _ink(page, field, parts[field.label])
        for field in fields
    }
    for field in fields if words else ():
        if (
            as_seen[field].flaw != "writing"
            and not field.option
            and _meets(found.placement, field.box, words)
        ):
            as_seen[field] = Ink(flaw="unclear")
    spilt = spills(page, fields, printed, sheet)
    inks = [replace(ink, spill=spilt.get(field)) for field, ink in doubted(as_seen, losses).items()]
    trouble = trouble_of(fields, inks)
    return PageInk(sheet.sheet, number, tuple(inks), is_signed, owner_inks, trouble), _jpeg(flat)


def _meets(placement: Placement, box: Rectangle, areas: list[Rectangle]) -> bool:
    """Whether a box of the page overlaps one of these areas of the picture."""
    outline = placement.in_picture(corners(box)).astype(np.float32)
    return any(cv2.intersectConvexConvex(outline, corners(one).astype(np.float32))[0] for one in areas)


def _ink(page: Cleaned, field: Field, part: Part) -> Ink:
    inputs = type_of(part).inputs
    if field.option:
        return tick_ink(page, field.box)
    if isinstance(inputs, Box | Boxes):
        return number_ink(page, field.box, Form(inputs.whole, part.places, len(part.options)))
    return writing_ink(page, field.box)


def as_jpeg(data: bytes, index: int) -> bytes:
    """A page of a file as it came, small enough to keep."""
    return _jpeg(cv2.bitwise_not(frame_of(data, index).picture))


def _jpeg(darkness: Array) -> bytes:
    # The lightest greys are the paper's grain, which would double the size.
    grey = cv2.convertScaleAbs(cv2.bitwise_not(darkness), alpha=1.05)
    for quality in (60, 35, 15):
        jpeg = cv2.imencode(".jpg", grey, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()
        if len(jpeg) <= _MOST_JPEG:
            break
    return jpeg
