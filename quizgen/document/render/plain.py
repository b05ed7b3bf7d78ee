"""How wide plain text is, and tables cut to a width."""

import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from quizgen.notation.tex import plain
from quizgen.sheet.content import Table

PAGE_WIDTH = 96  # how many digits of a table fit across a page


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
    return list(map(list, zip_longest(*table.rows, fillvalue="")))


def is_prose(column: Sequence[str]) -> bool:
    """Sentences are set flush left and may wrap; numbers and short labels are not."""
    return any(len(cell) > 16 and len(plain(cell)) > 16 for cell in column[1:])


def longest_word(column: Sequence[str]) -> int:
    return max(map(width_of, " ".join(map(plain, column)).split()), default=1)


def folded(table: Table, width: int, gap: int) -> list[Table]:
    """The table as the fewest of equal length that fit side to side, each with the first column again."""
    cells = columns(table)
    if len(cells) < 3:
        return [table] if cells else []
    head, *sizes = (_least_width(tuple(column), table.across) + gap for column in cells)
    for count in range(1, len(sizes) + 1):
        length = math.ceil(len(sizes) / count)
        starts = range(0, len(sizes), length)
        if all(head + sum(sizes[start : start + length]) <= width for start in starts):
            break
    return [
        Table(tuple((*row[:1], *row[1 + start : 1 + start + length]) for row in table.rows), table.across)
        for start in starts
    ]


@lru_cache(maxsize=4096)
def _least_width(column: tuple[str, ...], across: bool) -> int:
    """Sentences may wrap, and so may the head of a column."""
    if is_prose(column):
        return max(longest_word(column), 12)
    return max(longest_word(column), *(width_of(plain(cell)) for cell in column[0 if across else 1 :]), 1)
