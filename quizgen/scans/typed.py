"""Text that was typed onto a PDF, and saved with no picture of itself.

PDFium does not draw such a note, and draws such a field without the characters that its font lacks.
"""

import ctypes
import re
import textwrap
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from pypdfium2 import raw

from quizgen.scans.pixels import Array
from quizgen.sheet.answer_page import Rectangle

_TYPED = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_TEXT)
_NUMERIC = re.compile(r"[-0-9.,/% ]*")
_LINES_TO_A_PAGE = 55
_LETTER = 0.5  # its width, in lines


class Note(NamedTuple):
    text: str
    corners: tuple[tuple[float, float], tuple[float, float]]  # two opposite ones, in the PDF's points


def undrawn(page: pypdfium2.PdfPage) -> list[int]:
    """The annotations with no picture. Ask before forms are loaded, which gives each field one."""
    indexes = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        if not raw.FPDFAnnot_HasKey(note, b"AP"):
            indexes.append(index)
        raw.FPDFPage_CloseAnnot(note)
    return indexes


def take_notes(page: pypdfium2.PdfPage, indexes: list[int]) -> Iterator[Note]:
    """Each is hidden, or PDFium would draw its frame, and those of its characters that it has."""
    for index in indexes:
        note = raw.FPDFPage_GetAnnot(page, index)
        if (text := _text_of(note, page.formenv)) is not None:
            frame = raw.FS_RECTF()
            raw.FPDFAnnot_GetRect(note, frame)
            raw.FPDFAnnot_SetFlags(note, raw.FPDF_ANNOT_FLAG_HIDDEN)
            yield Note(text.replace("−", "-"), ((frame.left, frame.top), (frame.right, frame.bottom)))
        raw.FPDFPage_CloseAnnot(note)


def _text_of(note: object, form: pypdfium2.PdfFormEnv | None) -> str | None:
    if raw.FPDFAnnot_GetSubtype(note) in _TYPED:
        read = partial(raw.FPDFAnnot_GetStringValue, note, b"Contents")
    elif form and raw.FPDFAnnot_GetFormFieldType(form, note) == raw.FPDF_FORMFIELD_TEXTFIELD:
        read = partial(raw.FPDFAnnot_GetFormFieldValue, form, note)
    else:
        return None
    size = read(None, 0)
    text = (ctypes.c_ushort * (size // 2))()
    read(text, size)
    return bytes(text)[:-2].decode("utf-16-le", "replace")


def draw_note(picture: Array, note: Note, converter: pypdfium2.PdfPosConv) -> list[Rectangle]:
    """It returns where, in pixels, each line stands that is no number: a letter may look like a digit."""
    left, top, width, height = cv2.boundingRect(
        np.array([converter.to_bitmap(*at) for at in note.corners], np.int32)
    )
    step = max(picture.shape) // _LINES_TO_A_PAGE
    lines = textwrap.wrap(note.text, max(int(width / step / _LETTER), 12))[:_LINES_TO_A_PAGE]
    top += min(max(height - step * len(lines), 0), step) // 2
    scale = cv2.getFontScaleFromHeight(cv2.FONT_HERSHEY_SIMPLEX, step * 2 // 3)
    words: list[Rectangle] = []
    for row, line in enumerate(lines, 1):
        at = (left + step // 4, top + row * step - step // 6)
        is_number = _NUMERIC.fullmatch(line)
        # OpenCV 5 slashes its zero, which then looks like one digit written over another.
        drawn = line.replace("0", "O") if is_number else line
        cv2.putText(picture, drawn, at, cv2.FONT_HERSHEY_SIMPLEX, scale, (0,), 2, cv2.LINE_AA)
        if not is_number:
            (across, down), _ = cv2.getTextSize(line, cv2.FONT_HERSHEY_SIMPLEX, scale, 2)
            words.append((at[0], at[1] - down, across, down))
    return words
