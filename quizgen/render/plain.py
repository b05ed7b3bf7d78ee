"""Markup as plain text, how wide it is, and tables cut to a width."""

import math
import unicodedata
from functools import lru_cache

from quizgen.mathtext import to_unicode
from quizgen.sheet.content import Table
from quizgen.sheet.markup import spans


@lru_cache(maxsize=4096)
def plain(markup: str) -> str:
    return "".join(
        to_unicode(text) if style in ("math", "display") else text for style, text in spans(markup)
    )


def width_of(text: str) -> int:
    """In the cells of a terminal."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.category(c) in ("Mn", "Cf") else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def columns(table: Table) -> list[list[str]]:
    """The table by column, with short rows filled out."""
    count = max(map(len, table.rows), default=0)
    return [[row[index] if index < len(row) else "" for row in table.rows] for index in range(count)]


def is_prose(column: list[str]) -> bool:
    """Sentences are set flush left and may wrap; numbers and short labels are not."""
    return any(len(cell) > 16 and len(plain(cell)) > 16 for cell in column[1:])


def folded(table: Table, width: int, gap: int) -> list[Table]:
    """An `across` table as the fewest tables of equal length that fit, each with the heads of the rows."""
    if not table.across or len(columns(table)) < 3:
        return [table] if any(table.rows) else []
    head, *sizes = (max(width_of(plain(cell)) for cell in column) + gap for column in columns(table))
    for count in range(1, len(sizes) + 1):
        length = math.ceil(len(sizes) / count)
        starts = range(0, len(sizes), length)
        if all(head + sum(sizes[start : start + length]) <= width for start in starts):
            break
    return [
        Table(tuple((*row[:1], *row[1 + start : 1 + start + length]) for row in table.rows), across=True)
        for start in starts
    ]
