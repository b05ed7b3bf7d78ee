"""From a picture to the pages in it, and the ink on them."""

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
from quizgen.scans.booklets import Print, find_print, ink_of
from quizgen.scans.boxes import number_ink, tick_ink, writing_ink
from quizgen.scans.cleaning import Cleaned, clean, has_writing
from quizgen.scans.codes import Code, PageName, by_copy, by_page, find_codes, on_the_front
from quizgen.scans.frames import frame_of
from quizgen.scans.ink import Ink, PageInk, fields_on, working_on
from quizgen.scans.light import darkness_of, without_shade
from quizgen.scans.locating import Placement, place_by_boxes, place_flat, place_without_codes, straightened
from quizgen.scans.losses import doubted, is_black_and_white, join_cut_strokes, losses_of, trouble_of
from quizgen.scans.name_band import is_written_over
from quizgen.scans.numerals import Form
from quizgen.scans.pixels import Array, corners
from quizgen.scans.strays import spills
from quizgen.sheet.answer_page import CORNERS, CORNERS_OF, SIZES, Field, Rectangle
from quizgen.sheet.records import Part, Sheet

_LEAST_SIDE = 100  # pixels, under which a picture can show no code
_MOST_COVERED = 0.1  # the share of a page with no boxes that another may lie on
_MOST_JPEG = 150_000  # bytes


class Seen(NamedTuple):
    pages: list[tuple[PageInk, bytes]]  # each with its straightened page as a JPEG, if that is worth keeping
    foreign: tuple[tuple[str, int], ...]  # pages that have no key, by sheet and number
    is_blank: bool
    hidden: tuple[tuple[str, int], ...] = ()  # pages whose codes show from under another page


class _Found(NamedTuple):
    """A piece of paper in the picture."""

    name: PageName
    sheet: Sheet | None
    placement: Placement
    codes: Sequence[Code]
    printed: Print | None = None  # of a page that has no boxes

    @property
    def outline(self) -> Array:
        """In the picture."""
        size = self.printed.size if self.printed else self.sheet.paper if self.sheet else "a4"
        return np.clip(self.placement.in_picture(corners((0, 0, *SIZES[size]))), -1e4, 1e4).astype(np.float32)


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
    """At one page of a file. A photo may show several.

    Where no code can be read, `known` is the sheet and the number of the answer page to look for.
    """
    picture, words = frame_of(data, index)
    if min(picture.shape) < _LEAST_SIDE:
        return Seen([], (), is_blank=False)
    codes = find_codes(picture)
    front = on_the_front(codes)
    if not front and not known:
        through = max((code.darkness for code in codes), default=0)
        return Seen([], (), is_blank=not has_writing(picture, through))
    darkness = darkness_of(picture, front[0].scale if front else max(picture.shape) / SIZES["a4"][1])
    if known and not front:
        found = list(_by_boxes(darkness, PageName(*known), sheet_of(known[0])))
    else:
        found = list(_by_codes(darkness, front, sheet_of))

    pages, foreign, hidden = [], [], []
    is_bitonal = is_black_and_white(darkness)
    # The page that shows most of itself lies on top, and nothing of it is read as another's.
    found.sort(key=_shown, reverse=True)
    for index, one in enumerate(found):
        name, above = (one.name.sheet, one.name.number), found[:index]
        if above:
            cv2.fillConvexPoly(darkness, above[-1].outline.astype(np.int32), (0,))
        if one.printed:
            ink, jpeg = _read_booklet_page(darkness, one.name, one.printed, is_bitonal)
            is_hidden = any(_share_under(one, other) > _MOST_COVERED for other in above)
        elif one.sheet:
            ink, jpeg = _read_answer_page(darkness, one, one.sheet, is_bitonal, words)
            boxes = ink.inks + ink.working_inks
            is_hidden = bool(above) and 2 * sum(box.flaw == "unseen" for box in boxes) > len(boxes)
        else:
            foreign.append(name)
            continue
        if is_hidden:
            hidden.append(name)
        else:
            pages.append((ink, jpeg))
    return Seen(pages, tuple(foreign), is_blank=False, hidden=tuple(hidden))


def _share_under(lower: _Found, upper: _Found) -> float:
    return cv2.intersectConvexConvex(lower.outline, upper.outline)[0] / max(cv2.contourArea(lower.outline), 1)


def _shown(found: _Found) -> float:
    missing = len(CORNERS_OF[found.name.kind]) - len(found.codes)
    return found.placement.fit - missing


def _by_codes(
    darkness: Array, codes: list[Code], sheet_of: Callable[[str], Sheet | None]
) -> Iterator[_Found]:
    for name, of_page in by_page(codes).items():
        sheet = None if name.kind == "extra" else sheet_of(name.sheet)
        if name.kind == "extra" or (sheet and name.kind == "booklet"):
            for copy in by_copy(of_page, sheet.paper if sheet else "a4"):
                printed = find_print(darkness, copy, name, sheet)
                yield _Found(name, sheet, printed.placement, copy, printed)
        elif sheet and name.number <= len(sheet.answer_pages):
            boxes = answer_pages(sheet)[name.number - 1].boxes
            for copy in by_copy(of_page, sheet.paper):
                yield _Found(name, sheet, place_by_boxes(darkness, copy, boxes, sheet.paper), copy)
        else:
            copy = next(by_copy(of_page, "a4"))
            yield _Found(name, None, place_flat(copy, "a4"), copy)


def _by_boxes(darkness: Array, name: PageName, sheet: Sheet | None) -> Iterator[_Found]:
    if sheet and 0 < name.number <= len(sheet.answer_pages):
        placement = place_without_codes(darkness, answer_pages(sheet)[name.number - 1].boxes, sheet.paper)
        if placement:
            yield _Found(name, sheet, placement, ())


def _read_booklet_page(
    darkness: Array, name: PageName, printed: Print, is_bitonal: bool
) -> tuple[PageInk, bytes]:
    flat = straightened(darkness, printed.placement, printed.size)
    ink = ink_of(without_shade(flat), printed, name, darkness.shape, is_bitonal=is_bitonal)
    return ink, b"" if ink.is_untouched else _jpeg(flat)


def _read_answer_page(
    darkness: Array, found: _Found, sheet: Sheet, is_bitonal: bool, words: list[Rectangle]
) -> tuple[PageInk, bytes]:
    number = found.name.number
    printed, fields = answer_pages(sheet)[number - 1], fields_on(sheet, number)
    flat = straightened(darkness, found.placement, sheet.paper)
    black = max(code.darkness for code in found.codes) if found.codes else flat.max() / 255
    lit = without_shade(flat)
    losses = losses_of(lit, printed, black, is_bitonal=is_bitonal)
    for box, shown in losses.shown.items():
        join_cut_strokes(lit, box, shown)
    page = clean(lit, printed)

    owner = [field for field in sheet.owner_fields if field.page == sheet.answer_pages[number - 1]]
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
    working = working_on(sheet, number)
    for field in working:
        as_seen[field] = Ink(flaw="unseen") if field.box in losses.unseen else writing_ink(page, field.box)
    spilt = spills(page, as_seen, printed, sheet)
    judged = {field: replace(ink, spill=spilt.get(field)) for field, ink in doubted(as_seen, losses).items()}
    inks, working_inks = (tuple(judged[field] for field in some) for some in (fields, working))
    trouble = trouble_of(fields, list(inks))
    return PageInk(sheet.sheet, number, inks, is_signed, owner_inks, trouble, working_inks), _jpeg(flat)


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
