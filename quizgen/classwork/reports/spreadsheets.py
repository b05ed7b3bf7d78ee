"""Rows as CSV and XLSX. A text stays text: no spreadsheet runs it as a formula."""

import csv
import datetime
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction

from quizgen.base.cells import as_string
from quizgen.base.terminal import inert
from quizgen.base.words import Lang
from quizgen.document.feedback import score_text

Cell = str | Fraction
# Excel splits a CSV by its locale's list separator.
SEPARATORS: dict[Lang, str] = {"en": ",", "ru": ";"}
_LONGEST = 32_000  # a cell holds little more


def as_cell(text: str) -> str:
    text = inert(text[:_LONGEST])
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def csv_rows(rows: Iterable[Sequence[str]], separator: str) -> bytes:
    """The cells just as they are. Without the byte-order mark, Excel would not take the file for UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def csv_file(rows: Iterable[Sequence[Cell]], lang: Lang) -> bytes:
    def written(cell: Cell) -> str:
        return as_cell(cell) if isinstance(cell, str) else score_text(cell, lang).replace("−", "-")

    return csv_rows(([written(cell) for cell in row] for row in rows), SEPARATORS[lang])


def xlsx_file(rows: Iterable[Sequence[Cell]], title: str, widths: Sequence[int]) -> bytes:
    """The first row and the first column stay in view."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # equal marks make equal bytes
        sheet, bold = book.add_worksheet(title), book.add_format({"bold": True})
        sheet.freeze_panes(1, 1)
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(number, column, round(float(cell), 2))
                elif cell:
                    sheet.write_string(number, column, as_string(cell), None if number else bold)
    return file.getvalue()
