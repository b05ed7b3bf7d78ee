"""For marking by hand: the keys of a class in one table, and a table to type its answers or marks into."""

import datetime
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.answers.types import type_of
from quizgen.base.cells import as_string
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Document, Note
from quizgen.document.render import Format, render
from quizgen.document.render.plain import width_of
from quizgen.generation.folder import Folder, tag
from quizgen.generation.sheets import Cover
from quizgen.notation.formula.printing import localized
from quizgen.notation.tex import plain
from quizgen.sheet.content import Table
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Sheet, Student

ROWS_TO_A_FILE = 150
_WIDTH, _WIDEST = 195, 40  # in characters: of a page on its side, and of a column before it wraps


class Cell(NamedTuple):
    points: int | float
    key: str | None  # in markup; prose has none


class Row(NamedTuple):
    student: Student
    code: str
    cells: dict[str, Cell]  # by label


def row_of(sheet: Sheet, student: Student) -> Row:
    cells = {
        part.label: Cell(
            part.points, None if type_of(part).by_person else type_of(part).shown_key(sheet.lang)
        )
        for part in sheet.parts
    }
    return Row(student, sheet.sheet, cells)


class _Column(NamedTuple):
    label: str
    points: str  # empty where a pool drawn for each student makes them differ
    has_key: bool


def _columns(rows: Sequence[Row], lang: Lang) -> list[_Column]:
    labels = {label for row in rows for label in row.cells}
    columns = []
    for label in sorted(labels, key=lambda label: (int("".join(filter(str.isdigit, label))), label)):
        cells = [row.cells[label] for row in rows if label in row.cells]
        points = localized(str(cells[0].points), lang) if len({cell.points for cell in cells}) == 1 else ""
        columns.append(_Column(label, points, any(cell.key is not None for cell in cells)))
    return columns


def _tag(rows: Sequence[Row]) -> str:
    return tag(sorted(row.code for row in rows))


def write_class_key(
    rows: Sequence[Row], cover: Cover, lang: Lang, folder: Folder, format: Format
) -> list[Path]:
    paths = []
    for number, start in enumerate(range(0, len(rows), ROWS_TO_A_FILE), 1):
        ending = f"-{number}" if len(rows) > ROWS_TO_A_FILE else ""
        paths.append(folder.path / "key" / f"class-{_tag(rows)}{ending}.{format}")
        if folder.lacks(paths[-1]):
            about = [cover.title, cover.date, say("generate.class-key-note", lang)]
            blocks = (
                Note(literal(" · ".join(filter(None, about)))),
                *_tables(rows[start : start + ROWS_TO_A_FILE], lang),
            )
            title = say("generate.class-key", lang)
            folder.write(
                paths[-1],
                render(Document(title=title, lang=lang, blocks=blocks, paper=cover.paper, wide=True), format),
            )
    return paths


def _tables(rows: Sequence[Row], lang: Lang) -> Iterator[Block]:
    """As many parts as fit across a page, each time with the names and the codes again."""
    names = [say("document.name", lang), *(literal(_named(row.student)) for row in rows)]
    codes = [say("document.sheet", lang), *(row.code for row in rows)]
    lead = [names, codes] if any(names[1:]) else [codes]
    shown = list(lead)
    for label, points, has_key in _columns(rows, lang):
        if has_key:
            keys = [(row.cells[label].key or "") if label in row.cells else "" for row in rows]
            column = [f"**{label}** ({points})" if points else f"**{label}**", *keys]
            if len(shown) > len(lead) and sum(map(_width, [*shown, column])) > _WIDTH:
                yield Table(tuple(zip(*shown, strict=True)))
                shown = list(lead)
            shown.append(column)
    yield Table(tuple(zip(*shown, strict=True)))


def _named(student: Student) -> str:
    return f"{student.name} ({student.id})" if student.id else student.name


def _width(column: list[str]) -> int:
    return min(max(width_of(plain(cell)) for cell in set(column)), _WIDEST) + 1


def write_table(rows: Sequence[Row], lang: Lang, folder: Folder) -> Path:
    path = folder.path / "key" / f"table-{_tag(rows)}.xlsx"
    if folder.lacks(path):
        folder.write(path, _workbook(_titles(rows, lang), rows, lang))
    return path


def _titles(rows: Sequence[Row], lang: Lang) -> list[str]:
    """The answers and the marks for prose come first, so that either way of working runs along a row."""

    def mark(column: _Column) -> str:
        title = say("submissions.mark-column", lang, label=column.label)
        return f"{title} ({say('generate.out-of', lang, points=column.points)})" if column.points else title

    columns = _columns(rows, lang)
    return [
        *(say("generate.column-student", lang), "ID", say("generate.column-sheet", lang)),
        *(column.label for column in columns if column.has_key),
        *map(mark, columns),
    ]


def _workbook(titles: list[str], rows: Sequence[Row], lang: Lang) -> bytes:
    """Every column is formatted as text, so that 3/8 does not become a date, nor 007 the number 7."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet = book.add_worksheet(say("generate.table", lang))
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"num_format": "@", "bold": True})
        sheet.freeze_panes(1, 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        for column, title in enumerate(titles):
            sheet.set_column(column, column, max(len(title) + 1, 12) if column else 30, text)
            sheet.write_string(0, column, title, bold)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate((row.student.name, row.student.id, row.code)):
                sheet.write_string(number, column, as_string(cell), text)
    return file.getvalue()
