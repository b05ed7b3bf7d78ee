"""Where each box of the answer page goes. It depends on the form of the answers, never on a key."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.answers.inputs import Box, Boxes, Lines, Ticks
from quizgen.answers.types import type_of
from quizgen.sheet.answer_page import CLEAR, RULING, SIZES, Field, Option, Rectangle, code_box
from quizgen.sheet.records import Part, Sheet

# Millimetres. Parts run across the page on a grid of columns, each with its label on its left.
_COLUMN, _COLUMNS, _LABEL = 11.5, 16, 12
_WIDTH = _COLUMN * _COLUMNS - _LABEL
_OWNER_TOP, _TOP = 28.5, 45.5
_HEIGHT, _GAP = 11, 2 * CLEAR + 0.2
_NUMBER, _ITEM, _OPTION_NUMBER = 34, 24, 11.5
_TICK, _TICK_PITCH = 5, 9
_ONE_LINE = {"set": (57, _HEIGHT), "words": (80, _HEIGHT), "formula": (80, 13)}
_MOST_LINES = 20  # that prose grows to, where the page has room and the exam does not say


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

    @property
    def columns(self) -> int:
        return ceil((_LABEL + max(spot.box[0] + spot.box[2] for spot in self.spots)) / _COLUMN)

    @property
    def height(self) -> float:
        return max(spot.box[1] + spot.box[3] for spot in self.spots)


def with_answer_page(sheet: Sheet) -> Sheet:
    """The sheet with its fields, on pages counted as if there were no question pages."""
    left = (SIZES[sheet.paper][0] - _COLUMN * _COLUMNS) / 2 + _LABEL - 2
    bottom = code_box("SW", sheet.paper)[1] - 2 * CLEAR - 0.6
    fields = []
    for page, groups in enumerate(_pages(_groups(sheet, bottom - _TOP), bottom), 1):
        for group, x, y in _grown(groups, bottom):
            for (dx, dy, width, height), item, option in group.spots:
                box = (round(left + x + dx, 2), round(y + dy, 2), width, height)
                fields.append(Field(group.label, page, box, item, option))
    owner = (
        Field("name", 1, (round(left + 18, 2), _OWNER_TOP, 96, _HEIGHT)),
        Field("id", 1, (round(left + _WIDTH - 45, 2), _OWNER_TOP, 45, _HEIGHT)),
    )
    return replace(sheet, fields=tuple(fields), owner_fields=() if sheet.student else owner)


def ending_at(sheet: Sheet, last_page: int) -> Sheet:
    """The sheet with its fields on the fronts of the last leaves of a handout that long."""
    fronts = range(last_page + 1 - 2 * len(sheet.answer_pages), last_page, 2)
    pages = dict(zip(sheet.answer_pages, fronts, strict=True))

    def shifted(fields: tuple[Field, ...]) -> tuple[Field, ...]:
        return tuple(replace(field, page=pages[field.page]) for field in fields)

    return replace(sheet, fields=shifted(sheet.fields), owner_fields=shifted(sheet.owner_fields))


def _groups(sheet: Sheet, room: float) -> list[_Group]:
    """Prose comes last, so that the short answers stay together."""
    short: list[_Group] = []
    prose: list[_Group] = []
    for exercise in sheet.exercises:
        for part in exercise.parts:
            match type_of(part).inputs:
                case Lines("prose", usual):
                    prose += _prose(part.label, exercise.lines or usual, room, grows=not exercise.lines)
                case Lines(holds):
                    short.append(_Group(part.label, [_Spot((0, 0, *_ONE_LINE[holds]))]))
                case Box():
                    short.append(_number(part))
                case Boxes(count, columns):
                    short += _items(part, count, columns, room)
                case Ticks():
                    short.append(_ticks(part))
    return short + prose


def _number(part: Part) -> _Group:
    spots = [_Spot((0, 0, _NUMBER, _HEIGHT))]
    if part.never:
        spots.append(_Spot((_NUMBER + 8, _HEIGHT - _TICK, _TICK, _TICK), option="never"))
    return _Group(part.label, spots)


def _items(part: Part, count: int, columns: int, room: float) -> Iterator[_Group]:
    """A row that is wider than the page wraps evenly, and a grid that is taller goes on to the next."""
    width = _OPTION_NUMBER if part.options else _ITEM
    most = int((_WIDTH + _GAP) // (width + _GAP))
    across = ceil(columns / ceil(columns / most))
    rows = [
        range(start, min(start + across, first + columns))
        for first in range(1, count + 1, columns)
        for start in range(first, first + columns, across)
    ]
    down = int((room + _GAP) // (_HEIGHT + _GAP))
    for top in range(0, len(rows), down):
        spots = [
            _Spot((x * (width + _GAP), y * (_HEIGHT + _GAP), width, _HEIGHT), item=item)
            for y, row in enumerate(rows[top : top + down])
            for x, item in enumerate(row)
        ]
        yield _Group(part.label, spots)


def _ticks(part: Part) -> _Group:
    """Each sits at the foot of its row, under its number."""
    options: list[Option] = list(range(1, len(part.options) + 1))
    if type_of(part).can_be_empty:
        options.append("none")
    spots = []
    for index, option in enumerate(options):
        row, column = divmod(index, _WIDTH // _TICK_PITCH)
        box = (column * _TICK_PITCH, row * (_HEIGHT + _GAP) + _HEIGHT - _TICK, _TICK, _TICK)
        spots.append(_Spot(box, option=option))
    return _Group(part.label, spots)


def _prose(label: str, lines: int, room: float, *, grows: bool) -> Iterator[_Group]:
    most = int(room // RULING)
    for start in range(0, lines, most):
        height = max(min(lines - start, most) * RULING, _HEIGHT)
        yield _Group(label, [_Spot((0, 0, _WIDTH, height))], grows)


_Placed = tuple[_Group, float, float]


def _pages(groups: list[_Group], bottom: float) -> list[list[_Placed]]:
    pages: list[list[_Placed]] = [[]]
    column, top, next_top = 0, float(_TOP), float(_TOP)
    for group in groups:
        if column + group.columns > _COLUMNS:
            column, top = 0, next_top
        if top + group.height > bottom:
            pages.append([])
            column, top, next_top = 0, _TOP, _TOP
        pages[-1].append((group, column * _COLUMN, top))
        column += group.columns
        next_top = max(next_top, top + group.height + _GAP)
    return pages


def _grown(page: list[_Placed], bottom: float) -> Iterator[_Placed]:
    """The page, with what is left of it shared among its prose areas."""
    growing = sum(group.grows for group, _, _ in page)
    left_over = bottom - max(y + group.height for group, _, y in page)
    pushed = 0.0
    for group, x, y in page:
        if not group.grows:
            yield group, x, y + pushed
            continue
        height = min(group.height + left_over // RULING // growing * RULING, _MOST_LINES * RULING)
        yield _Group(group.label, [_Spot((0, 0, _WIDTH, height))]), x, y + pushed
        pushed += height - group.height
