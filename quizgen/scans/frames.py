"""The pages of a PDF, and the frames of an image file, as grey pictures."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import numpy as np
import pillow_heif
import pypdfium2
from PIL import Image

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.scans.pixels import Array
from quizgen.scans.typed import draw_note, take_notes, undrawn
from quizgen.sheet.answer_page import Rectangle

_PAGE_SIDE = 2400  # pixels down a scanned page; a photo, which has a border, keeps more
_PHOTO_SIDE = 3300
_POINTS_PER_MM = 72 / 25.4
_PDFIUM = threading.Lock()  # it serves one thread at a time
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)
_FORMATS = ("JPEG", "PNG", "TIFF", "HEIF", "WEBP")

pillow_heif.register_heif_opener(thumbnails=False)
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # the limit here is lower


class Frame(NamedTuple):
    picture: Array
    words: list[Rectangle]  # in pixels, where text that is no number has been drawn from a PDF's notes


def count_pages(data: bytes) -> int:
    """The bytes decide the format, and not the name."""
    with _damage_explained():
        if _is_pdf(data):
            with _PDFIUM, pypdfium2.PdfDocument(data) as document:
                count = len(document)
        else:
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                # A phone's JPEG or HEIC may hold a preview or a depth map too.
                count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > limits.SCANNED_PAGES:
        raise QuizgenError("scans.many-pages", limit=limits.SCANNED_PAGES)
    if not count:
        raise QuizgenError("scans.damaged")
    return count


def frame_of(data: bytes, index: int) -> Frame:
    """Any thread may call it."""
    with _damage_explained():
        return _pdf_page(data, index) if _is_pdf(data) else Frame(_picture(data, index), [])


def printed_page(pdf: bytes, index: int) -> Array | None:
    """The darkness of a page of a PDF of ours, at PIXELS_PER_MM; None if it has no such page."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        if index >= len(document):
            return None
        return ~_as_array(document[index].render(scale=PIXELS_PER_MM / _POINTS_PER_MM, grayscale=True))


def printed_area(pdf: bytes, area: Rectangle, scale: int) -> Array:
    """Of the last answer page of a handout, at `scale` pixels to a millimetre."""
    x, y, width, height = (length * _POINTS_PER_MM for length in area)
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[len(document) - 2]
        across, down = page.get_size()
        crop = (x, down - y - height, across - x - width, y)
        return _as_array(page.render(scale=scale / _POINTS_PER_MM, crop=crop, grayscale=True))


def _as_array(bitmap: pypdfium2.PdfBitmap) -> Array:
    return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def _too_large() -> QuizgenError:
    return QuizgenError("scans.large-picture", limit=limits.SCAN_PIXELS // 10**6)


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _too_large() from error
    except _DAMAGE as error:
        raise QuizgenError("scans.damaged") from error


def _pdf_page(data: bytes, index: int) -> Frame:
    """The document is opened for each page, or its decoded images would pile up in memory."""
    with _PDFIUM, pypdfium2.PdfDocument(data) as document:
        with closing(document[index]) as bare:
            indexes = undrawn(bare)
        if document.init_forms():
            pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        page = document[index]
        images = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        if any(width * height > limits.SCAN_PIXELS for width, height in (i.get_px_size() for i in images)):
            raise _too_large()
        # Smoothing would give a black-and-white scan greys that it never had.
        is_sharp = bool(images) and all(image.get_metadata().bits_per_pixel == 1 for image in images)
        notes = list(take_notes(page, indexes))
        bitmap = page.render(scale=_PAGE_SIDE / max(page.get_size()), grayscale=True)
        picture = _as_array(bitmap)
        words = [line for note in notes for line in draw_note(picture, note, bitmap.get_posconv(page))]
        return Frame(np.where(picture < 128, 0, 255).astype(np.uint8) if is_sharp else picture, words)


def _picture(data: bytes, index: int) -> Array:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as file:
        if index:
            file.seek(index)
        if file.width * file.height > limits.SCAN_PIXELS:
            raise _too_large()
        file.draft("L", (_PAGE_SIDE * 3 // 4, _PAGE_SIDE * 3 // 4))
        image: Image.Image = file
        if image.mode.startswith("I;16"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        if image.mode != "L":
            image = image.convert("L")
        times = max(image.size) // _PHOTO_SIDE
        return np.asarray(image.reduce(times) if times > 1 else image)
