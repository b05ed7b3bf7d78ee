"""Whether somebody has written on or beside a sheet's printed name."""

from collections.abc import Sequence

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.document.layouts import handout
from quizgen.document.render.pdf import proof_pdf
from quizgen.scans.cleaning import PLAIN, Cleaned
from quizgen.scans.frames import printed_area
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.pixels import Array, area, grown, px, window, without_bare_lines, without_specks
from quizgen.sheet.answer_page import NAME_BAND
from quizgen.sheet.records import Sheet

_SLACK = px(3)  # by which a bent page may be out of place here
_SLICE = px(12)  # of the name, which is fitted by itself since the page may bend along it
_SHORTEST = 1.8  # millimetres, of a stroke
_LONG = 7  # millimetres, which no name has in every stroke
_LEAST_AREA = 2.0  # square millimetres, which two initials have


def is_written_over(page: Cleaned, sheet: Sheet) -> bool:
    """The name is typeset again from the key, and taken away. What is left is the student's."""
    around = page.strokes[window(NAME_BAND, _SLACK / PIXELS_PER_MM)]
    # A line through the name is joined to it, and stays.
    added = without_bare_lines(around > max(PLAIN, page.through), _LONG)
    if sheet.student:
        added &= ~grown(_name_as_seen(around, _printed_name(sheet)), 0.8)
    return area(without_specks(added[_SLACK:-_SLACK, _SLACK:-_SLACK], _SHORTEST)) > _LEAST_AREA


def _printed_name(sheet: Sheet) -> Array:
    one_box = (sheet.fields + sheet.working_fields)[:1]
    document = handout(replace(sheet, exercises=(), fields=one_box, working_fields=()), on_page=True)
    bare = replace(document.answer_pages[0], codes=())
    pdf = proof_pdf(replace(document, blocks=(), answer_pages=(bare,)))
    return cv2.bitwise_not(printed_area(pdf, NAME_BAND, PIXELS_PER_MM))


def _name_as_seen(around: Array, name: Array) -> Array:
    """A mask of the print. Each slice is looked for near where the one before it was."""
    mask = np.zeros(around.shape, bool)
    x, y = _place(around, name)
    for left in range(0, name.shape[1], _SLICE):
        piece = name[:, left : left + _SLICE]
        if piece.any():
            x, y = (min(max(at - _SLACK // 2, 0), _SLACK) for at in (x, y))
            across, down = _place(
                around[y:, left + x :][: len(piece) + _SLACK, : piece.shape[1] + _SLACK], piece
            )
            x, y = x + across, y + down
            mask[y:, left + x :][: len(piece), : piece.shape[1]] |= piece > PLAIN
    return mask


def _place(seen: Array, printed: Array) -> Sequence[int]:
    return cv2.minMaxLoc(cv2.matchTemplate(seen, printed, cv2.TM_CCORR))[3]
