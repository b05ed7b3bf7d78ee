"""The exam room: the order of its seats, and papers that were made before the roster changed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.generation.issued import Issued
from quizgen.generation.sheets import Dealer, Seat, assemble
from quizgen.sheet.records import Sheet, Sitting, Student

_NUMBER = re.compile("([0-9]+)")


class Change(NamedTuple):
    """A paper that says something else than the roster does now."""

    seat: Seat
    sheet: str
    was: Sitting


def in_seat_order(seats: Iterable[Seat]) -> list[Seat]:
    """Room by room. Those with no seat follow in the roster's order, and the spare papers come last."""

    def place(seat: Seat) -> tuple[object, ...]:
        room, at = seat.sitting.room, seat.sitting.seat
        return not seat.student.name, not room, _natural(room), room, not at, _natural(at)

    return sorted(seats, key=place)


def _natural(text: str) -> tuple[str | int, ...]:
    """A2 comes before A10, and `a-2` is A2."""
    pieces = _NUMBER.split(text.casefold())
    return tuple(int(piece) if index % 2 else piece.strip(" -./") for index, piece in enumerate(pieces))


def shared_seats(seats: Iterable[Seat]) -> Iterator[tuple[Seat, Seat]]:
    first: dict[object, Seat] = {}
    for seat in seats:
        other = first.setdefault((_natural(seat.sitting.room), _natural(seat.sitting.seat)), seat)
        if seat.sitting.seat and other is not seat:
            yield other, seat


def changes(keys: Mapping[Seat, Path], issued: Mapping[Path, Issued]) -> list[Change]:
    return [
        Change(seat, issued[keys[seat]].sheet, issued[keys[seat]].sitting)
        for seat in in_seat_order(keys)
        if issued[keys[seat]].sitting != seat.sitting
    ]


def reseated(sheet: Sheet, sitting: Sitting, dealer: Dealer) -> Sheet:
    """The sheet with a new seat, time or print size, and the same questions.

    It keeps its code unless it gains or loses large print, which moves the boxes.
    """
    if sitting.large_print == sheet.sitting.large_print:
        return replace(sheet, sitting=sitting)
    student = Student(sheet.student, sheet.student_id)
    return assemble(
        sheet.exercises, dealer.seed, sheet.lang, student, sheet.copy, dealer.cover, dealer.run, sitting
    )
