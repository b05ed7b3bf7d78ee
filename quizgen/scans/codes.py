"""The QR codes in a picture, and the pages that they belong to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp

from quizgen.document.answer_page import code_modules
from quizgen.scans.pixels import Array, corners
from quizgen.sheet.answer_page import (
    CORNERS,
    CORNERS_OF,
    PageCode,
    PageKind,
    PaperSize,
    code_box,
    read_page_code,
)

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_ATTEMPTS = ((0.6, False), (1, False), (1, True), (1.6, True), (0.4, False))  # a scale; whether to sharpen
_MOST_THROUGH = 0.35  # the darkness that black can have, seen through the paper
_MODULE = 5  # pixels, when a code is compared with its print


class PageName(NamedTuple):
    """What all the codes of a page say."""

    sheet: str
    number: int
    kind: PageKind = "answers"


class Code(NamedTuple):
    says: PageCode
    corners: Array  # in the picture, in the order that is clockwise from the top left on the paper
    darkness: float  # of its black, from 0 to 1
    is_mirrored: bool

    @property
    def scale(self) -> float:
        """Pixels to a millimetre."""
        side = code_box(self.says.corner, "a4", self.says.kind)[2]
        return cv2.arcLength(self.corners.astype(np.float32), closed=True) / 4 / side


def find_codes(picture: Array) -> list[Code]:
    """It tries harder while a code is missing."""
    codes: list[Code] = []
    for scale, is_sharpened in _ATTEMPTS:
        image = picture if scale == 1 else cv2.resize(picture, None, fx=scale, fy=scale)
        if is_sharpened:
            image = cv2.addWeighted(cv2.GaussianBlur(image, (3, 3), 0), 3, cv2.blur(image, (9, 9)), -2, 0)
        for found in zxingcpp.read_barcodes(image, _QR, try_downscale=False):
            at = found.position
            points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            seen = np.array([(point.x, point.y) for point in points], np.float32) / scale
            says = read_page_code(found.text)
            is_new = all(cv2.pointPolygonTest(code.corners, seen.mean(axis=0), False) < 0 for code in codes)
            if says and is_new:
                codes.append(_measured(picture, says, seen))
        pages = by_page(on_the_front(codes))
        if pages and all(len(found) >= len(CORNERS_OF[name.kind]) for name, found in pages.items()):
            break
    return codes


def on_the_front(codes: Sequence[Code]) -> list[Code]:
    """Those of the other side show through pale and mirrored. A selfie camera mirrors both sides again."""
    darkest = max(codes, key=lambda code: code.darkness, default=None)
    if not darkest or (darkest.is_mirrored and darkest.darkness < _MOST_THROUGH):
        return []
    return [code for code in codes if code.is_mirrored == darkest.is_mirrored]


def _measured(picture: Array, says: PageCode, seen: Array) -> Code:
    """The decoder reads a mirrored code without saying so, and its modules then lie transposed."""
    is_black = np.array(code_modules(says.text), bool)
    side = len(is_black) * _MODULE
    mapping = cv2.getPerspectiveTransform(seen, corners((0, 0, side, side)).astype(np.float32))
    greys = cv2.warpPerspective(picture, mapping, (side, side))[
        _MODULE // 2 :: _MODULE, _MODULE // 2 :: _MODULE
    ]
    is_mirrored = bool(greys[is_black.T].mean() < greys[is_black].mean())
    black, white = np.percentile(greys, (15, 85))
    return Code(
        says, seen[[0, 3, 2, 1]] if is_mirrored else seen, float(1 - black / max(white, 1)), is_mirrored
    )


def by_page(codes: Sequence[Code]) -> dict[PageName, list[Code]]:
    pages = defaultdict(list)
    for code in codes:
        pages[PageName(code.says.sheet, code.says.page, code.says.kind)].append(code)
    return pages


def by_copy(codes: Sequence[Code], size: PaperSize) -> Iterator[Sequence[Code]]:
    """A picture may show several copies of one page. The codes that lie most as printed go together."""
    while codes:
        at_corners = ([code for code in codes if code.says.corner == corner] for corner in CORNERS)
        together = min(product(*filter(None, at_corners)), key=lambda some: _affine(some, size)[1])
        yield together
        codes = [code for code in codes if not any(code is taken for taken in together)]


def printed_corners(codes: Sequence[Code], size: PaperSize) -> Array:
    return np.concatenate([corners(code_box(code.says.corner, size, code.says.kind)) for code in codes])


def flat_mapping(codes: Sequence[Code], size: PaperSize) -> Array:
    """From millimetres to pixels, if the page were flat. It takes all the codes to show perspective."""
    if len(codes) < len(CORNERS):
        return _affine(codes, size)[0]
    seen = np.concatenate([code.corners for code in codes])
    mapping, _ = cv2.findHomography(printed_corners(codes, size), seen)
    return _affine(codes, size)[0] if mapping is None else mapping


def _affine(codes: Sequence[Code], size: PaperSize) -> tuple[Array, float]:
    """The mapping, and the sum of its squared misses."""
    printed = np.pad(printed_corners(codes, size), ((0, 0), (0, 1)), constant_values=1)
    fitted, misses, _, _ = np.linalg.lstsq(printed, np.concatenate([code.corners for code in codes]))
    return np.vstack([fitted.T, (0, 0, 1)]), float(misses.sum())
