"""Text that was typed onto a PDF as a note, and saved with no picture of itself. PDFium does not draw it."""

import ctypes
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from pypdfium2 import raw

from quizgen.scans.pixels import Array

_TYPED = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_TEXT)
_LINES_TO_A_PAGE = 55
_LETTER = 0.5  # its width, in lines


class Note(NamedTuple):
    text: str
    corners: tuple[tuple[float, float], tuple[float, float]]  # two opposite ones, in the PDF's points


def take_notes(page: pypdfium2.PdfPage) -> Iterator[Note]:
    """Each is hidden, or its empty frame would be drawn."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(note) in _TYPED and not raw.FPDFAnnot_HasKey(note, b"AP"):
            size = raw.FPDFAnnot_GetStringValue(note, b"Contents", None, 0)
            text, frame = (ctypes.c_ushort * (size // 2))(), raw.FS_RECTF()
            raw.FPDFAnnot_GetStringValue(note, b"Contents", text, size)
            raw.FPDFAnnot_GetRect(note, frame)
            raw.FPDFAnnot_SetFlags(note, raw.FPDF_ANNOT_FLAG_HIDDEN)
            corners = (frame.left, frame.top), (frame.right, frame.bottom)
            yield Note(bytes(text)[:-2].decode("utf-16-le", "replace"), corners)
        raw.FPDFPage_CloseAnnot(note)


def draw_note(picture: Array, note: Note, converter: pypdfium2.PdfPosConv) -> None:
    left, top, width, height = cv2.boundingRect(
        np.array([converter.to_bitmap(*at) for at in note.corners], np.int32)
    )
    step = max(picture.shape) // _LINES_TO_A_PAGE
    lines = textwrap.wrap(note.text, max(int(width / step / _LETTER), 12))[:_LINES_TO_A_PAGE]
    top += min(max(height - step * len(lines), 0), step) // 2
    scale = cv2.getFontScaleFromHeight(cv2.FONT_HERSHEY_SIMPLEX, step * 2 // 3)
    for row, line in enumerate(lines, 1):
        at = (left + step // 4, top + row * step - step // 6)
        cv2.putText(picture, line, at, cv2.FONT_HERSHEY_SIMPLEX, scale, (0,), 2, cv2.LINE_AA)
