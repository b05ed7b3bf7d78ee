"""What a picture may have lost, so that an empty box is not taken for a blank.

We know how each box's outline was printed, and whatever the picture did to that line it did to the writing.
"""

from collections import Counter
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.document.blocks import AnswerPage
from quizgen.scans.cleaning import HALO, TRACE, sides, smoothed
from quizgen.scans.ink import Ink
from quizgen.scans.pixels import Array, grown, px, window
from quizgen.sheet.answer_page import OUTLINE, Field, Rectangle

_STRETCH = 6  # millimetres of an outline that are weighed together
_OFF_PLACE = 0.5  # millimetres by which it may be out of place
_FEW_GREYS = 0.05  # as a share of the black in a picture

_HIDES_STROKE = 0.6  # millimetres of a gap in an outline
_HIDES_DIGIT = 1.5
_ASKEW = 0.15  # millimetres by which a streak may drift across a box
_SPACING = 2  # millimetres between the signs of a number
_BLURRED = 1.2  # millimetres to which an outline has spread, from where the loops of digits fill in
_STROKE = 2  # millimetres of a stroke that may be erased with an outline, if it runs along it
_PALEST_STROKE = 0.4  # as a share of the ink in a black outline

# Shares of its ink that an outline keeps.
_SEEN = 0.12
_CLEAR = 0.35  # where the paper's grain shows, so that a pale line is only paler
_CLEAR_IF_WHITENED = 0.65  # where pale greys have been made white
_CLEAR_IF_BITONAL = 1.25  # a threshold that keeps a pencil's grey also thickens every line

# What a flaw in many of a page's parts says about the picture.
_TROUBLES = {
    "unseen": "page-unseen",
    "washed": "page-faint",
    "faint": "page-faint",
    "unclear": "page-unclear",
    "overflowing": "page-unclear",
}
_FEW_PARTS = 3  # that may wait one by one on any page
_MANY_PARTS = 10  # that never do


class Losses(NamedTuple):
    unseen: set[Rectangle]  # boxes that are covered, cut off, or not in their place
    washed: set[Rectangle]  # boxes from which pencil might have vanished
    shown: dict[Rectangle, list[Array]]  # where each outline shows, along each side
    gaps: dict[Rectangle, float]  # the longest in each outline, in millimetres
    cut: set[Rectangle]  # boxes whose writing lies in line with a gap
    doubled: set[Rectangle]  # boxes with a side that may hide a stroke along it
    blurred: set[Rectangle]
    is_bitonal: bool


def is_black_and_white(darkness: Array) -> bool:
    """Of a picture as it came, since straightening makes greys."""
    black, not_white = np.count_nonzero(darkness >= 192), np.count_nonzero(darkness >= 64)
    return bool(not_white - black < _FEW_GREYS * black)


def losses_of(page: Array, printed: AnswerPage, black: float, *, is_bitonal: bool) -> Losses:
    """`black` is the darkness, from 0 to 1, of solid print on this page."""
    outlines = {box: [np.ascontiguousarray(side) for side in sides(page, box)] for box in printed.boxes}
    shown = {box: _shown(outline) for box, outline in outlines.items()}
    lost = {box: _lost_side(shown[box]) for box in outlines}
    judged = {box: [side for at, side in enumerate(outlines[box]) if at != lost[box]] for box in outlines}
    weights = {box: _weights(outline) for box, outline in judged.items()}
    as_printed = px(1) * OUTLINE * 255 * black
    usual = float(np.percentile([median(one.tolist()) for one in weights.values()], 80))
    kept = {box: one.min() / max(usual, 0.8 * as_printed, 1) for box, one in weights.items()}

    def is_washed(box: Rectangle) -> bool:
        if is_bitonal:  # it loses the pale rules of a prose box, and any prose that is as pale
            return box in printed.ruled or usual < _CLEAR_IF_BITONAL * as_printed or kept[box] < _CLEAR
        inside = page[window(box)]
        is_whitened = np.count_nonzero(inside) < 0.4 * inside.size
        return bool(kept[box] < (_CLEAR_IF_WHITENED if is_whitened else _CLEAR))

    unseen = {box for box in kept if kept[box] < _SEEN}
    gaps = {box: _gap(shown[box] if lost[box] is None else _shown(judged[box])) for box in outlines}
    cut = {box for box, gap in gaps.items() if gap >= _HIDES_STROKE and _is_cut(page, box, shown[box])}
    doubled = {box for box, outline in outlines.items() if lost[box] is not None or _is_doubled(outline)}
    blurred = {box for box, outline in outlines.items() if all(map(_is_blurred, outline))}
    return Losses(unseen, set(filter(is_washed, kept)), shown, gaps, cut, doubled, blurred, is_bitonal)


def _weights(outline: list[Array]) -> Array:
    """The darkness summed across the line, which blur does not change, for each stretch of the outline."""
    weights = []
    for strip in outline:
        side = strip[:, px(HALO) : -px(HALO)]
        stretches = max(side.shape[1] // px(_STRETCH), 1)
        profiles = cv2.resize(side.astype(np.float32), (stretches, len(side)), interpolation=cv2.INTER_AREA)
        middle = len(side) // 2
        line = profiles[middle - px(_OFF_PLACE) : middle + px(_OFF_PLACE) + 1]
        weights.append((line - profiles.min(axis=0)).sum(axis=0))
    return np.concatenate(weights)


def _shown(outline: list[Array]) -> list[Array]:
    """Where the line shows, along each side."""
    contrasts = [np.ptp(strip[:, px(HALO) : -px(HALO)], axis=0) for strip in outline]
    ordered = np.sort(np.concatenate(contrasts))
    return [contrast >= _CLEAR * ordered[len(ordered) // 2] for contrast in contrasts]


def _lost_side(shown: list[Array]) -> int | None:
    """What hides one side from end to end reaches into the box as far as the two sides that meet it show."""
    lost = [index for index, side in enumerate(shown) if not side[px(1) : -px(1)].any()]
    return lost[0] if len(lost) == 1 else None


def _gap(shown: list[Array]) -> float:
    """The longest in the outline, in millimetres. What hides a piece of it may hide some writing too."""
    present = np.flatnonzero(np.concatenate(shown))
    return int(np.diff(present).max(initial=1) - 1) / px(1)


def join_cut_strokes(page: Array, box: Rectangle, shown: list[Array]) -> None:
    """A white streak cuts two opposite sides of an outline, and every stroke between the two gaps."""
    top, bottom, left, right = shown
    inside, bridge = page[window(box)], np.ones((1, px(_HIDES_DIGIT) | 1), np.uint8)
    for view, one, other in ((inside, top, bottom), (inside.T, left, right)):
        gaps, opposite = (grown(~side[None], _ASKEW)[0] for side in (one, other))
        if (is_streak := gaps & opposite).any():
            joined = cv2.morphologyEx(np.ascontiguousarray(view), cv2.MORPH_CLOSE, bridge)
            view[:, is_streak] = joined[:, is_streak]


def _is_cut(page: Array, box: Rectangle, shown: list[Array]) -> bool:
    """Whether there is writing on or beside the way from a gap to the opposite side."""
    top, bottom, left, right = shown
    written = np.pad(smoothed(page[window(box, -_HIDES_STROKE)]) > TRACE, px(_HIDES_STROKE))
    near = grown(written, _SPACING)
    return bool(near[:, ~(top & bottom)].any() or near[~(left & right)].any())


def _is_doubled(outline: list[Array]) -> bool:
    """A 1 that is written on the left or the right of the outline is erased with it."""
    weights = [(strip - strip.min(axis=0)).sum(axis=0, dtype=np.float32) for strip in outline[2:]]
    kernel = np.ones((1, px(_STROKE)), np.uint8)
    along = [cv2.erode(side[None, px(HALO) : -px(HALO)], kernel, borderValue=(0,)).max() for side in weights]
    heavier = weights[int(np.argmax(along))]
    streak = min(heavier[0], heavier[-1])  # which goes on past the box
    return bool(max(along) - min(along) - streak > _PALEST_STROKE * max(px(1) * OUTLINE * 255, min(along)))


def _is_blurred(side: Array) -> bool:
    """The line is all along the side, and writing is not, so the paler part of each row is taken."""
    rows = np.sort(side[:, px(HALO) : -px(HALO)].astype(np.float32))
    profile = rows[:, rows.shape[1] // 4]
    return bool(np.count_nonzero(2 * profile > profile.max() + profile.min()) >= px(_BLURRED))


def doubted(inks: dict[Field, Ink], losses: Losses) -> dict[Field, Ink]:
    """Where writing may have vanished, an empty box waits and a number is unsure.

    That is everywhere, on a page where much of the writing has nearly vanished.
    """
    read = [field for field, ink in inks.items() if ink.readings and not ink.flaw]
    flaws = Counter(ink.flaw for ink in inks.values())
    if losses.is_bitonal:  # only writing that has come through whole shows that this student's pen does
        is_fading = flaws["faint"] + flaws["unclear"] >= len(read) / 4
    else:
        is_fading = flaws["faint"] > max(len(read) / 2, 1)
    # Black and white treats the whole page alike, so one answer that it kept speaks for the ticks beside it.
    proven = {field.label for field in read} if losses.is_bitonal and not is_fading else set()
    is_used = not all(ink.is_blank for ink in inks.values())  # a streak does not make an absentee's paper
    found = dict(inks)
    for field, ink in inks.items():
        is_proven = field.label in proven and bool(field.option or ink.readings)
        is_washed = (is_fading or field.box in losses.washed) and not is_proven
        gap = losses.gaps[field.box]
        if ink.is_blank:
            is_broken = gap >= (_HIDES_DIGIT if field.option else _HIDES_STROKE)
            if is_washed or (is_used and (is_broken or field.box in losses.doubled)):
                found[field] = Ink(flaw="washed")
        elif field.box in losses.blurred and ink.flaw != "writing":
            found[field] = replace(ink, flaw="unclear")
        elif ink.readings and not field.option:
            if gap >= _HIDES_DIGIT:
                found[field] = replace(ink, flaw="unseen")
            elif is_washed or field.box in losses.cut:
                found[field] = replace(ink, unsure=True)
    return found


def trouble_of(fields: list[Field], inks: list[Ink]) -> str:
    """Why a page should be scanned again, rather than be looked at box by box."""
    pairs = zip(fields, inks, strict=True)
    troubles = {field.label: _TROUBLES[ink.flaw] for field, ink in pairs if ink.flaw in _TROUBLES}
    half = len({field.label for field in fields}) / 2
    if len(troubles) < _MANY_PARTS and len(troubles) <= max(half, _FEW_PARTS):
        return ""
    return Counter(troubles.values()).most_common(1)[0][0]
