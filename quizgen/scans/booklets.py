"""Whether anybody has written on a page that has no boxes: what is left when our print is taken away."""

import threading
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import msgspec
import numpy as np

from quizgen.base.words import LANGUAGES
from quizgen.document.booklet import handout_pdf
from quizgen.document.render.pdf_pages import loose_sheets
from quizgen.scans.cleaning import EDGE, PLAIN, erase_holes, smoothed, without_streaks
from quizgen.scans.codes import Code, PageName
from quizgen.scans.frames import printed_page
from quizgen.scans.ink import MAP_WIDTH, PIXELS_PER_MM, PageInk
from quizgen.scans.light import without_patches
from quizgen.scans.locating import Placement, place_by_print, place_flat
from quizgen.scans.pixels import Array, corners, grown, px, square, window, without_specks
from quizgen.sheet.answer_page import SIZES, PaperSize
from quizgen.sheet.records import Sheet

_MOST_SEEN = 0.85  # the share of its landmarks under which a page is covered, or is not the one we printed
_PALEST = 22  # the darkness, of 255, of the lightest pencil
_GRAIN = 2.5  # how many times the paper's grain writing must be
_SPREAD = 1.3  # how many times darker than ours a printer's thin lines may be
_MOST_THROUGH = 70  # the darkness that the other side can show

# Millimetres.
_SLACK = 0.25  # by which print may be out of place
_UNDER = 0.4  # that a stroke is followed into the print
_SHORTEST = 2.2  # of a mark
_RULE = 5  # the least that a rule runs level
_RULE_SLACK = 1.5  # by which it may be out of place
_STAPLED = 22  # from a top corner, across and down
_CODE_AREA = (7, 7, 18, 18)  # from a corner, where a code of either size lies

_TYPESETTING = threading.Lock()  # or each thread would typeset the same booklet


class Print(NamedTuple):
    """A page as we printed it, and where it lies in a picture."""

    darkness: Array
    size: PaperSize
    placement: Placement


def find_print(darkness: Array, codes: Sequence[Code], name: PageName, sheet: Sheet | None) -> Print:
    """`sheet` is None for a loose sheet, whose language and size are those that fit the best."""
    found = []
    for pdf, size in _printings(name, sheet):
        if (printed := printed_page(pdf, name.number - 1)) is not None:
            found.append(Print(printed, size, place_by_print(darkness, codes, printed, size)))
    if found:
        return max(found, key=lambda one: one.placement.fit)
    size = sheet.paper if sheet else "a4"
    nothing = np.zeros([px(length) for length in reversed(SIZES[size])], np.uint8)
    return Print(nothing, size, place_flat(codes, size)._replace(found=0))


def _printings(name: PageName, sheet: Sheet | None) -> Iterator[tuple[bytes, PaperSize]]:
    if sheet:
        with _TYPESETTING:
            pdf = _typeset(msgspec.json.encode(sheet))
        yield pdf, sheet.paper
    else:
        for size in SIZES:
            for lang in LANGUAGES:
                yield loose_sheets([name.sheet], lang, size), size


@lru_cache(maxsize=32)
def _typeset(key: bytes) -> bytes:
    """A sheet has no hash, and its JSON has."""
    return handout_pdf(msgspec.json.decode(key, type=Sheet))


def ink_of(
    page: Array, printed: Print, name: PageName, picture_shape: Sequence[int], *, is_bitonal: bool
) -> PageInk:
    """`page` is straightened."""
    # Black and white turns the palest print black, if it keeps it.
    expected = np.sign(printed.darkness) * 255 if is_bitonal else printed.darkness
    marks = _marks(page, expected)
    seen = printed.placement.found if _is_in_view(printed, picture_shape) else printed.placement.found / 2
    return PageInk(
        name.sheet,
        name.number,
        inks=(),
        is_signed=False,
        kind=name.kind,
        writing=_as_map(marks) if marks.any() else b"",
        unseen=0 if seen >= _MOST_SEEN else round(100 * (1 - seen)),
    )


def _is_in_view(printed: Print, picture_shape: Sequence[int]) -> bool:
    """But for its corners, which a skewed scan loses."""
    width, height = SIZES[printed.size]
    inner = corners((_STAPLED, _STAPLED, width - 2 * _STAPLED, height - 2 * _STAPLED))
    at = printed.placement.in_picture(inner)
    return bool((at >= 0).all() and (at < picture_shape[::-1]).all())


def _marks(page: Array, printed: Array) -> Array:
    """A mask of what neither the printer nor the scanner put there."""
    widened = cv2.blur(cv2.dilate(printed[: len(page), : page.shape[1]], square(2 * px(_SLACK))), (5, 5))
    smooth = smoothed(page)
    erase_holes(smooth)
    smooth = without_streaks(smooth, _RULE)
    through = _showing_through(smooth, widened)
    added = cv2.addWeighted(_without_rules(without_patches(smooth), widened), 1, widened, -_SPREAD, 0)
    grain = float(np.percentile(added[::7, ::7], 85))
    is_inked = added > max(_PALEST, min(_GRAIN * grain, PLAIN), through)
    edge, corner = px(EDGE), px(_STAPLED)
    is_inked[:edge] = is_inked[-edge:] = is_inked[:, :edge] = is_inked[:, -edge:] = False
    is_inked[:corner, :corner] = is_inked[:corner, -corner:] = False
    # A stroke that runs into the print goes on under it.
    is_inked |= grown(is_inked, _UNDER) & (widened > PLAIN) & (smooth > max(PLAIN, through))
    return without_specks(is_inked, _SHORTEST)


def _without_rules(strokes: Array, printed: Array) -> Array:
    """A rule has no landmarks along it, so it may lie higher or lower, and a pale one anywhere."""
    level = cv2.morphologyEx(strokes, cv2.MORPH_OPEN, np.ones((1, px(_RULE) | 1), np.uint8))
    nearby = cv2.dilate(printed, np.ones((px(2 * _RULE_SLACK) | 1, 1), np.uint8))
    return cv2.subtract(strokes, cv2.dilate(cv2.min(level, cv2.max(nearby, PLAIN)), square(3)))


def _showing_through(page: Array, printed: Array) -> float:
    """The darkness of the other side's codes, which lie behind the two corners that have none."""
    shades = []
    for corner in (np.s_[:, :], np.s_[::-1, ::-1]):
        seen, own = page[corner][window(_CODE_AREA)], printed[corner][window(_CODE_AREA)]
        shades.append(float(np.percentile(seen[own == 0], 96)))
    # Bold print comes through a little darker than a code's small squares.
    return min(1.1 * min(shades), _MOST_THROUGH)


def _as_map(marks: Array) -> bytes:
    scale = 1 / PIXELS_PER_MM
    cells = cv2.resize(marks.view(np.uint8) * 255, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) > 0
    return zlib.compress(np.packbits(np.pad(cells, ((0, 0), (0, MAP_WIDTH - cells.shape[1])))).tobytes())
