"""Where each box of the answer page goes. It depends on the form of the answers, never on a key."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from msgspec.structs import replace

from quizgen.answers.inputs import Box, Boxes, Lines, Ticks
from quizgen.answers.types import type_of
from quizgen.document.answer_page import Lettering, lettering
from quizgen.sheet.answer_page import CLEAR, RULING, SIZES, Field, Option, Rectangle, code_box
from quizgen.sheet.records import Exercise, Part, Sheet

LAYOUT: Final = 2  # raise it whenever a box moves, so that the papers get other codes
# Millimetres. A question starts a row. Its parts run across on a grid of columns, each after its label.
_COLUMN, _COLUMNS = 11.5, 16
_ACROSS = _COLUMN * _COLUMNS
_BESIDE_LABEL = 5.8  # what stays clear on its two sides
_OWNER_TOP, _TOP = 28.5, 45.5
_HEIGHT, _GAP = 11, 2 * CLEAR + 0.2
_NUMBER, _ITEM, _OPTION_NUMBER = 34, 24, 11.5
_TICK = 5
_ABOVE_TICK = 2  # to its caption
_ONE_LINE = {"set": (57, _HEIGHT), "words": (80, _HEIGHT), "formula": (80, 13)}
_LEAST_LINES, _MOST_LINES = 6, 20  # of prose, where the exam does not say; it takes what the page has left


class _Frame(NamedTuple):
    """What boxes may take of a page."""

    indent: float  # of a part's boxes, after its label
    width: float
    height: float
    letters: Lettering

    @property
    def tick_row(self) -> float:
        return self.letters.line + _ABOVE_TICK + _TICK


class _Spot(NamedTuple):
    """A box, placed from the top left of its group."""

    box: Rectangle
    item: int = 0
    option: Option = 0


class _Group(NamedTuple):
    """Boxes that stay together."""

    label: str
    spots: list[_Spot]
    grows: bool = False
    is_working: bool = False
    overhang: float = 0  # of a caption, on the right

    @property
    def width(self) -> float:
        return max(spot.box[0] + spot.box[2] for spot in self.spots)

    @property
    def height(self) -> float:
        return max(spot.box[1] + spot.box[3] for spot in self.spots)


_Row = list[tuple[float, _Group]]  # each with its distance from the left


def with_answer_page(sheet: Sheet) -> Sheet:
    """The sheet with its fields, on pages counted as if there were no others."""
    letters = lettering(sheet)
    indent = round(letters.label + _BESIDE_LABEL, 2)
    bottom = code_box("SW", sheet.paper)[1] - 2 * CLEAR - 0.6
    frame = _Frame(indent, _ACROSS - indent, bottom - _TOP, letters)
    left = (SIZES[sheet.paper][0] - _ACROSS) / 2 + indent - 2
    questions = [_rows(_groups(one, number, frame), frame) for number, one in enumerate(sheet.exercises, 1)]
    fields: list[Field] = []
    working: list[Field] = []
    for page, rows in enumerate(_pages(questions, frame), 1):
        for group, x, y in _placed(rows, frame):
            for (dx, dy, width, height), item, option in group.spots:
                box = (round(left + x + dx, 2), round(_TOP + y + dy, 2), width, height)
                (working if group.is_working else fields).append(Field(group.label, page, box, item, option))
    owner = (
        Field("name", 1, (round(left + 18, 2), _OWNER_TOP, 96, _HEIGHT)),
        Field("id", 1, (round(left + frame.width - 45, 2), _OWNER_TOP, 45, _HEIGHT)),
    )
    return replace(
        sheet,
        layout=LAYOUT,
        fields=tuple(fields),
        owner_fields=() if sheet.student else owner,
        working_fields=tuple(working),
    )


def ending_at(sheet: Sheet, last_page: int) -> Sheet:
    """The sheet with its fields on the fronts of the last leaves of a handout that long."""
    fronts = range(last_page + 1 - 2 * len(sheet.answer_pages), last_page, 2)
    pages = dict(zip(sheet.answer_pages, fronts, strict=True))

    def shifted(fields: tuple[Field, ...]) -> tuple[Field, ...]:
        return tuple(replace(field, page=pages[field.page]) for field in fields)

    return replace(
        sheet,
        fields=shifted(sheet.fields),
        owner_fields=shifted(sheet.owner_fields),
        working_fields=shifted(sheet.working_fields),
    )


def _groups(exercise: Exercise, number: int, frame: _Frame) -> Iterator[_Group]:
    for part in exercise.parts:
        match type_of(part).inputs:
            case Lines("prose"):
                yield from _prose(part.label, exercise.lines or _LEAST_LINES, frame, grows=not exercise.lines)
            case Lines(holds):
                yield _Group(part.label, [_Spot((0, 0, *_ONE_LINE[holds]))])
            case Box():
                yield _number(part, frame)
            case Boxes(count, columns):
                yield from _items(part, count, columns, frame)
            case Ticks():
                yield _ticks(part, frame)
    if exercise.working:
        box = (0, frame.letters.line + 1, frame.width, max(exercise.working * RULING, _HEIGHT))
        yield _Group(str(number), [_Spot(box)], is_working=True)


def _number(part: Part, frame: _Frame) -> _Group:
    if not part.never:
        return _Group(part.label, [_Spot((0, 0, _NUMBER, _HEIGHT))])
    overhang = (frame.letters.word - _TICK) / 2
    tick = (_NUMBER + CLEAR + 0.5 + overhang, frame.tick_row - _TICK, _TICK, _TICK)
    spots = [_Spot((0, 0, _NUMBER, _HEIGHT)), _Spot(tick, option="never")]
    return _Group(part.label, spots, overhang=overhang)


def _items(part: Part, count: int, columns: int, frame: _Frame) -> Iterator[_Group]:
    """A row that is wider than the page wraps evenly, and a grid that is taller goes on to the next."""
    width = _OPTION_NUMBER if part.options else _ITEM
    most = int((frame.width + _GAP) // (width + _GAP))
    across = ceil(columns / ceil(columns / most))
    rows = [
        range(start, min(start + across, first + columns))
        for first in range(1, count + 1, columns)
        for start in range(first, first + columns, across)
    ]
    down = int((frame.height + _GAP) // (_HEIGHT + _GAP))
    for top in range(0, len(rows), down):
        spots = [
            _Spot((x * (width + _GAP), y * (_HEIGHT + _GAP), width, _HEIGHT), item=item)
            for y, row in enumerate(rows[top : top + down])
            for x, item in enumerate(row)
        ]
        yield _Group(part.label, spots)


def _ticks(part: Part, frame: _Frame) -> _Group:
    """Each sits at the foot of its row, under its number."""
    options: list[Option] = list(range(1, len(part.options) + 1))
    if type_of(part).can_be_empty:
        options.append("none")
    pitch = _TICK + frame.letters.line
    spots = []
    for index, option in enumerate(options):
        row, column = divmod(index, int(frame.width // pitch))
        box = (column * pitch, row * (frame.tick_row + _GAP) + frame.tick_row - _TICK, _TICK, _TICK)
        spots.append(_Spot(box, option=option))
    return _Group(part.label, spots)


def _prose(label: str, lines: int, frame: _Frame, *, grows: bool) -> Iterator[_Group]:
    most = int(frame.height // RULING)
    for start in range(0, lines, most):
        height = max(min(lines - start, most) * RULING, _HEIGHT)
        yield _Group(label, [_Spot((0, 0, frame.width, height))], grows)


def _rows(groups: Iterable[_Group], frame: _Frame) -> list[_Row]:
    """Of one question."""
    rows: list[_Row] = []
    column = _COLUMNS
    for group in groups:
        columns = ceil((frame.indent + group.width + group.overhang) / _COLUMN)
        if column + columns > _COLUMNS:
            rows.append([])
            column = 0
        rows[-1].append((column * _COLUMN, group))
        column += columns
    return rows


def _height(rows: Sequence[_Row]) -> float:
    return sum(max(group.height for _, group in row) + _GAP for row in rows) - _GAP


def _pages(questions: Iterable[list[_Row]], frame: _Frame) -> list[list[_Row]]:
    """A question is split only if no page could hold it."""
    pages: list[list[_Row]] = [[]]
    for rows in questions:
        pieces = [rows] if _height(rows) <= frame.height else [[row] for row in rows]
        for piece in pieces:
            if _height(pages[-1] + piece) > frame.height:
                pages.append([])
            pages[-1] += piece
    return pages


def _placed(rows: Sequence[_Row], frame: _Frame) -> Iterator[tuple[_Group, float, float]]:
    """Each group of a page with its x and y. What the page has left is shared among its prose areas."""
    growing = sum(group.grows for row in rows for _, group in row)
    more = (frame.height - _height(rows)) // RULING // max(growing, 1) * RULING
    y = 0.0
    for row in rows:
        grown = [(x, _taller(group, more) if group.grows else group) for x, group in row]
        yield from ((group, x, y) for x, group in grown)
        y += _height([grown]) + _GAP


def _taller(prose: _Group, more: float) -> _Group:
    height = min(prose.height + more, _MOST_LINES * RULING)
    return _Group(prose.label, [_Spot((0, 0, prose.width, height))])
