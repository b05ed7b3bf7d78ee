"""A run: the sheets that a class lacks, and the files for the printer and the marker."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from quizgen.document.render import Format
from quizgen.generation import printer_files, room
from quizgen.generation.by_hand import Row, row_of, write_class_key, write_table
from quizgen.generation.folder import Files, Folder, check_fits_handout
from quizgen.generation.issued import Issued, of_run, owners
from quizgen.generation.sheets import Dealer, Seat
from quizgen.generation.writing import Order, write_sheets
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import AS_USUAL, Sheet


class Outcome(NamedTuple):
    sheets: list[Files]
    stacks: list[Path]  # the files for the printer
    printed: int  # how many sheets they hold
    class_keys: list[Path]
    tables: list[Path]
    kept: set[Path]  # the files that were there already
    sign_in: list[Path]
    changes: list[room.Change]  # with `reprint`, these papers have been made again
    extra: tuple[Path, ...] = ()  # loose sheets


def publish(
    dealer: Dealer,
    listed: Sequence[Seat],
    issued: Mapping[Path, Issued],
    folder: Folder,
    format: Format,
    *,
    for_class: bool,
    reprint: bool,
    advance: Callable[[], object],
) -> Outcome:
    """`advance` is called twice a sheet: when it is drawn, and when it is written.

    With `reprint`, a paper whose seat, time or print is no longer the roster's is made again.
    """
    issued, by_seat = of_run(issued, dealer, format), room.in_seat_order(listed)
    keys = owners(issued, listed)
    added = _added(dealer, listed, keys, issued, folder) if issued else {}
    changes = room.changes(keys, issued)
    if reprint:
        for seat, _, _ in changes:
            added[seat] = room.reseated(read_key(keys[seat]), seat.sitting, dealer)
            folder.set_aside(keys.pop(seat))
    prints = for_class and format == "pdf"
    unprinted = printer_files.unprinted(folder, keys.values(), any_new=len(keys) < len(listed))
    by_hand = for_class and bool(dealer.cover.title or dealer.cover.answer_page or listed[0].student.name)
    orders: dict[Seat, Order] = {}
    rows: dict[Seat, Row] = {}

    def sheets() -> Iterator[tuple[Sheet, Order]]:
        for seat in sorted(listed, key=_precedence):
            key = keys.get(seat)
            sheet = read_key(key) if key else added.get(seat) or dealer.sheet(seat)
            files = folder.files_of(sheet, format)
            if not key:
                check_fits_handout(sheet, files.handout)
            to_print = prints and (key in unprinted if key else not files.handout.exists())
            orders[seat] = Order(files._replace(key=key or files.key), not key, to_print)
            if by_hand:
                rows[seat] = row_of(sheet, seat.student)
            advance()
            yield sheet, orders[seat]

    def for_printer() -> list[str]:
        return [orders[seat].files.key.name for seat in by_seat if orders[seat].to_print]

    def before_writing() -> None:
        printer_files.promise(folder, for_printer())

    with TemporaryDirectory() as drafts:
        for order, handout in write_sheets(sheets(), folder, format, before_writing):
            if order.to_print:
                Path(drafts, order.files.key.name).write_bytes(handout)
            advance()
        stacks = printer_files.write_stacks(folder, for_printer(), Path(drafts), dealer.cover.paper)

    in_order = [rows[seat] for seat in listed if by_hand]
    sign_in = []
    if prints and any(seat.sitting != AS_USUAL for seat in listed):
        entries = [(seat, rows[seat].code) for seat in by_seat]
        sign_in.append(printer_files.write_sign_in(folder, entries, dealer.cover, dealer.lang))
    return Outcome(
        sheets=[orders[seat].files for seat in listed],
        stacks=stacks,
        printed=len(for_printer()),
        class_keys=write_class_key(in_order, dealer.cover, dealer.lang, folder, format),
        tables=[write_table(in_order, dealer.lang, folder)] if by_hand else [],
        kept=folder.kept,
        sign_in=sign_in,
        changes=changes,
    )


def _added(
    dealer: Dealer,
    listed: Sequence[Seat],
    keys: Mapping[Seat, Path],
    issued: Mapping[Path, Issued],
    folder: Folder,
) -> dict[Seat, Sheet]:
    """The sheets of those who have no key in a folder that holds others of this run.

    Dealing to the whole class again gives a student whose key was deleted the sheet that they sat.
    """
    in_turn = sorted(listed, key=_precedence)
    if len(keys) == len(listed):
        return {}
    again, added = Dealer(dealer.plan, dealer.seed, dealer.lang, dealer.cover), {}
    for seat in in_turn:
        sheet = again.sheet(seat)
        if seat not in keys:
            added[seat] = sheet
        elif _variants(sheet) != _variants(issued[keys[seat]]) or len(keys) < len(issued):
            # The class has changed since it was dealt to. Those who join it get variants that nobody has.
            for exercise in (exercise for one in issued.values() for exercise in one.exercises):
                dealer.dealt[exercise.entry].add(exercise.variant)
            added = {seat: dealer.sheet(seat) for seat in in_turn if seat not in keys}
            break
    folder.check_no_key_is_lost(added.values())
    return added


def _variants(sheet: Sheet | Issued) -> list[str]:
    return [exercise.variant for exercise in sheet.exercises]


def _precedence(seat: Seat) -> tuple[bool, str, int]:
    """Who draws again when two draw the same variant. It must not depend on the roster's order."""
    return not seat.student.identity, seat.student.identity, seat.copy
