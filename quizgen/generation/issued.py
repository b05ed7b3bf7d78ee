"""The sheets that a folder already holds, so that nobody is issued a second one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import msgspec

from quizgen.bank.catalog import Catalog
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.words import Lang
from quizgen.document.render import Format
from quizgen.generation.sheets import PLAIN, Dealer, Planned, Seat, seats, stored_seed
from quizgen.sheet.records import AS_USUAL, Sitting, Student


class Drawn(msgspec.Struct):
    entry: str
    variant: str


class _Box(msgspec.Struct):
    """Only whether there are any matters here."""


class Issued(msgspec.Struct):
    """The fields of a key that say whose it is and which run made it. Format 1 has no `run` and no `copy`."""

    sheet: str
    seed: str
    lang: str
    exercises: list[Drawn]
    student: str = ""
    student_id: str = ""
    title: str = ""
    run: str = ""
    copy: int = 0
    repaired: int = 0
    sitting: Sitting = AS_USUAL
    fields: list[_Box] = []

    @property
    def entries(self) -> list[str]:
        return [exercise.entry for exercise in self.exercises]


def read_issued(folder: Path, lang: Lang) -> dict[Path, Issued]:
    """The keys in this language. Any other file is left alone."""
    found = {}
    for path in sorted(path for path in folder.glob("key/*.json") if path.is_file()):
        try:
            issued = msgspec.json.decode(read_bytes(path, limits.KEY_BYTES), type=Issued)
        except (QuizgenError, ValueError, RecursionError):
            continue
        if issued.lang == lang:
            found[path] = issued
    return found


def with_seed(issued: Mapping[Path, Issued], seed: str) -> dict[Path, Issued]:
    """The keys that have this seed. Raises QuizgenError if they have been repaired.

    We cannot tell whether this run has the mended bank or the faulty one, so it may add no sheets.
    """
    found = {path: one for path, one in issued.items() if one.seed == stored_seed(seed)}
    for path, one in found.items():
        if one.repaired:
            raise QuizgenError("repair.no-late-sheets", path=path.parent)
    return found


def earlier_seed(issued: Mapping[Path, Issued], dealer: Callable[[str], Dealer]) -> str | None:
    """The seed with which this same exam was written into the folder before, if it was."""
    runs = dict.fromkeys((one.seed, one.run) for one in issued.values() if one.title)
    return next((seed for seed, run in runs if dealer(seed).run == run), None)


def check_same_exam(issued: Mapping[Path, Issued], dealer: Dealer, folder: Path) -> None:
    """An exam that has been edited is another exam. In its old folder, each student would have two papers."""
    entries = [planned.entry.id for planned in dealer.plan]
    for one in issued.values():
        is_alike = one.student and (one.title == dealer.cover.title or one.entries == entries)
        if one.title and one.run != dealer.run and (one.seed == stored_seed(dealer.seed) or is_alike):
            if one.repaired:
                raise QuizgenError("repair.no-late-sheets", path=folder / "key")
            raise QuizgenError("generate.edited-exam", path=folder)


def earlier_plan(
    issued: Mapping[Path, Issued],
    catalog: Catalog,
    names: Sequence[str],
    difficulties: Sequence[str],
    size: int,
) -> list[Planned] | None:
    """The plan of format 1 keys that these topics could have given. Version 0.1 chose other entries."""
    if all(one.run for one in issued.values()) or catalog.are_entries(names):
        return None
    pool = {heading.id: heading.topic for heading in catalog.select(names, difficulties)}
    topics = min(size, len(set(pool.values())))
    for one in issued.values():
        is_from_pool = not one.run and len(one.entries) == size and pool.keys() >= set(one.entries)
        if is_from_pool and len({pool[id_] for id_ in one.entries}) == topics:
            return [Planned(catalog.entry(id_)) for id_ in one.entries]
    return None


def of_run(issued: Mapping[Path, Issued], dealer: Dealer, format: Format) -> dict[Path, Issued]:
    """The keys that this same run made earlier.

    A key of format 1 names no run, so its entries decide. Whether it has an answer page matters only for a
    PDF.
    """
    entries = [planned.entry.id for planned in dealer.plan]

    def belongs(one: Issued) -> bool:
        if format == "pdf" and bool(one.fields) != dealer.cover.answer_page:
            return False
        return one.run == dealer.run if one.run else dealer.cover == PLAIN and one.entries == entries

    return {path: one for path, one in issued.items() if belongs(one)}


def owners(issued: Mapping[Path, Issued], wanted: Sequence[Seat]) -> dict[Seat, Path]:
    """The key of each seat that has one. Where a roster has gained or lost its IDs, the name decides."""
    students = [Student(one.student, one.student_id) for one in issued.values()]
    held = {
        path: Seat(seat.student, one.copy if one.run else seat.copy)
        for (path, one), seat in zip(issued.items(), seats(students), strict=True)
    }
    exact = {(seat.student.identity, seat.copy): path for path, seat in held.items()}
    found = {seat: exact[key] for seat in wanted if (key := (seat.student.identity, seat.copy)) in exact}

    claimed = set(found.values())
    left = [(_name(seat), seat, path) for path, seat in held.items() if path not in claimed]
    by_name = {name: (seat, path) for name, seat, path in left}
    keys = Counter(name for name, _, _ in left)
    people = Counter(_name(seat) for seat in wanted if seat not in found)
    for seat in wanted:
        name = _name(seat)
        if name and seat not in found and keys[name] == people[name] == 1:
            holder, path = by_name[name]
            if bool(holder.student.id) != bool(seat.student.id):
                found[seat] = path
    return found


def _name(seat: Seat) -> str:
    return Student(seat.student.name).identity
