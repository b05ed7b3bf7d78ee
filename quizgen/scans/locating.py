"""Finding an answer page in a picture, and straightening it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
import zxingcpp

from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.shapes import Array
from quizgen.sheet.answer_page import CORNERS, SIZES, Corner, PaperSize, Rectangle, code_box, read_page_code

Codes = dict[Corner, Array]  # the four corners of each code in the picture, clockwise from its top left

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_ROUGH = 3  # pixels to a millimetre, while the page is being found
_LEAST_MATCH = 0.3  # the correlation with an outline under which a box is not there


def find_codes(picture: Array) -> dict[tuple[str, int], Codes]:
    """The answer pages in a picture, by sheet code and page. It tries harder while a code is missing."""
    pages: dict[tuple[str, int], Codes] = defaultdict(dict)
    for scale, sharpened in ((0.6, False), (1, False), (1, True), (1.6, True), (0.4, False)):
        image = picture if scale == 1 else cv2.resize(picture, None, fx=scale, fy=scale)
        if sharpened:
            image = cv2.addWeighted(cv2.GaussianBlur(image, (3, 3), 0), 3, cv2.blur(image, (9, 9)), -2, 0)
        for found in zxingcpp.read_barcodes(image, _QR, try_downscale=False):
            if code := read_page_code(found.text):
                at = found.position
                points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                corners = np.array([(point.x, point.y) for point in points]) / scale
                pages[code.sheet, code.page].setdefault(code.corner, corners)
        if pages and all(len(codes) == len(CORNERS) for codes in pages.values()):
            break
    return pages


def _corners(box: Rectangle) -> Array:
    x, y, width, height = box
    return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def straightened(
    picture: Array, codes: Codes, boxes: Sequence[Rectangle], size: PaperSize
) -> tuple[Array, Array]:
    """The page's darkness, from 0 for paper to 255, at PIXELS_PER_MM; and a mask of what the picture shows.

    The codes place it roughly. The boxes' outlines then correct that, nearest first where codes are missing.
    """
    printed = np.concatenate([_corners(code_box(corner, size)) for corner in codes])
    seen = np.concatenate(list(codes.values()))
    mapping = _fitted(printed, seen)
    for radius in (400, 400) if len(codes) == len(CORNERS) else (70, 110, 150, 200, 400, 400):
        rough = _warped(picture, mapping, size, _ROUGH)
        wanted, found = [], []
        for box in boxes:
            is_near = np.hypot(*(printed - box[:2]).T).min() < radius
            if is_near and (at := find_outline(rough, box, _ROUGH, reach=4.5)):
                wanted.append(_corners(box).mean(axis=0))
                found.append(wanted[-1] + np.array(at) / _ROUGH - box[:2])
        if wanted:
            in_picture = cv2.perspectiveTransform(np.array([found]), mapping)[0]
            mapping = _fitted(np.vstack([printed, wanted]), np.vstack([seen, in_picture]))
    page = _warped(picture, mapping, size, PIXELS_PER_MM)
    return page, _in_view(picture, mapping, page.shape)


def _in_view(picture: Array, mapping: Array, shape: tuple[int, ...]) -> Array:
    step = PIXELS_PER_MM
    inside = np.pad(np.full([length // step - 2 for length in picture.shape], 255, np.uint8), 1)
    to_small = np.diag([1 / step, 1 / step, 1]) @ mapping
    size = (shape[1] // step, shape[0] // step)
    seen = cv2.warpPerspective(inside, to_small, size, flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP)
    return cv2.resize(seen, (shape[1], shape[0]), interpolation=cv2.INTER_NEAREST)


def _fitted(printed: Array, seen: Array) -> Array:
    """From millimetres to pixels. Perspective is fitted only to points that are far apart both ways."""
    spread = np.linalg.svd(printed - printed.mean(axis=0), compute_uv=False) / len(printed) ** 0.5
    if spread.min() < 20:
        affine = np.linalg.lstsq(np.column_stack([printed, np.ones(len(printed))]), seen)[0]
        return np.vstack([affine.T, (0, 0, 1)])
    mapping, _ = cv2.findHomography(printed, seen)
    # A box may have been taken for its neighbour, so the worst points are left out of a second fit.
    misses = np.hypot(*(cv2.perspectiveTransform(np.array([seen]), np.linalg.inv(mapping))[0] - printed).T)
    is_kept = misses <= max(1.0, 3 * float(np.median(misses)))
    refitted, _ = cv2.findHomography(printed[is_kept], seen[is_kept])
    return np.asarray(mapping if refitted is None else refitted)


def _warped(picture: Array, mapping: Array, size: PaperSize, scale: int) -> Array:
    width, height = (round(length * scale) for length in SIZES[size])
    # Thin lines would fall between the samples of a much smaller image.
    (start, end), *_ = cv2.perspectiveTransform(np.array([[(100.0, 150.0), (101.0, 150.0)]]), mapping)
    shrink = int(np.hypot(*(end - start)) / scale + 0.3)
    source = cv2.blur(picture, (shrink | 1, shrink | 1)) if 1 < shrink < 20 else picture
    to_picture = mapping @ np.diag([1 / scale, 1 / scale, 1])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return darkness_of(cv2.warpPerspective(source, to_picture, (width, height), flags=flags), scale)


def darkness_of(grey: Array, scale: int) -> Array:
    """How much darker each pixel is than the paper around it, so that shadows vanish."""
    step = max(scale // 2, 1)
    small = cv2.resize(grey, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
    side = 7 * scale // step | 1
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    lit = cv2.resize(paper, grey.shape[::-1])
    return cv2.divide(cv2.subtract(lit, grey), lit, scale=255)


@lru_cache(maxsize=256)
def _outline(width: int, height: int, margin: int) -> Array:
    image = np.zeros((height + 2 * margin + 1, width + 2 * margin + 1), np.uint8)
    cv2.rectangle(image, (margin, margin), (margin + width, margin + height), (255,))
    return cv2.GaussianBlur(image, (0, 0), margin / 5)


def find_outline(page: Array, box: Rectangle, scale: int, reach: float) -> tuple[int, int] | None:
    """The pixel of a box's top left corner, if its outline is within `reach` millimetres of its place."""
    left, top, width, height = (round(length * scale) for length in box)
    margin, slack = round(0.9 * scale), round(reach * scale)
    outline = _outline(width, height, margin)
    left, top = left - margin - slack, top - margin - slack
    right, bottom = left + outline.shape[1] + 2 * slack, top + outline.shape[0] + 2 * slack
    if min(left, top) < 0 or right > page.shape[1] or bottom > page.shape[0]:
        return None
    match = cv2.matchTemplate(page[top:bottom, left:right], outline, cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(match)
    return (left + x + margin, top + y + margin) if best >= _LEAST_MATCH else None
