"""One run of `repair`: what becomes of each key in a folder. Nothing is written here."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import as_argument
from quizgen.generation.repair.exercises import repaired
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import Exercise, Sheet

_KNOWS_ITS_BANK = 3  # the first format of keys that says whether an entry was the user's own


class Outcome(NamedTuple):
    """Of one exercise on one sheet."""

    sheet: Sheet
    old: Exercise
    new: Exercise
    notes: list[QuizgenError]
    refusal: QuizgenError | None = None


class Repair(NamedTuple):
    sheets: dict[Path, Sheet]  # all of the folder's, as they are to be
    changed: list[Path]
    questions: dict[tuple[int, str], list[Outcome]]  # by number and entry
    untouched: list[str]  # the entries that were not computed again

    @property
    def is_refused(self) -> bool:
        return any(outcome.refusal for outcomes in self.questions.values() for outcome in outcomes)


def key_folder(folder: Path) -> Path:
    """The teacher may name the folder that `generate` wrote, or the one with its keys."""
    for place in (folder / "key", folder):
        if any(place.glob("[!.]*.json")):
            return place
    raise QuizgenError("repair.no-keys", path=folder)


def plan_repair(keys: Path, catalog: Catalog, now: Callable[[], float]) -> Repair:
    """With banks of the user's, only their entries are computed again. With none, the shipped ones are."""
    sheets = {path: read_key(path) for path in sorted(keys.glob("[!.]*.json"))}
    asked = {exercise.entry for sheet in sheets.values() for exercise in sheet.exercises}
    wanted = asked.intersection(catalog.own) if catalog.own_sections else asked
    if not wanted:
        raise QuizgenError("repair.other-bank", path=keys, entries=", ".join(sorted(asked)))
    stamp = max(int(now()), *(sheet.repaired + 1 for sheet in sheets.values()))
    changed, questions = [], defaultdict(list)
    for path, sheet in sheets.items():
        exercises = list(sheet.exercises)
        for index, exercise in enumerate(sheet.exercises):
            if exercise.entry in wanted:
                outcome = _outcome(sheet, exercise, catalog)
                questions[index + 1, exercise.entry].append(outcome)
                exercises[index] = outcome.new
        if tuple(exercises) != sheet.exercises:
            sheets[path] = replace(sheet, exercises=tuple(exercises), repaired=stamp)
            changed.append(path)
    return Repair(sheets, changed, dict(sorted(questions.items())), sorted(asked - wanted))


def _outcome(sheet: Sheet, old: Exercise, catalog: Catalog) -> Outcome:
    is_named = old.entry in catalog.own
    if not is_named and (old.own or old.entry not in catalog.entries):
        return Outcome(sheet, old, old, [], QuizgenError("repair.needs-bank"))
    entry = catalog.entry(old.entry)
    try:
        new, notes = repaired(old, entry, sheet.lang, is_exam=bool(sheet.title))
    except QuizgenError as error:
        return Outcome(sheet, old, old, [], error)
    if not is_named and sheet.format < _KNOWS_ITS_BANK and new != old:
        doubt = QuizgenError("repair.whose-entry", path=as_argument(entry.tree.path))
        return Outcome(sheet, old, old, [], doubt)
    return Outcome(sheet, old, new, notes)
