"""From `solve`'s arguments to the blocks that it prints."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import given_variant
from quizgen.bank.entry import Entry
from quizgen.bank.names import Redraw
from quizgen.base import tables
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import BankError
from quizgen.base.words import Lang, say
from quizgen.document import pieces
from quizgen.document.blocks import Block, Heading, Item, Note
from quizgen.notation.formula.functions import rounded
from quizgen.notation.formula.printing import place_of_figure
from quizgen.notation.formula.values import Value, as_number, as_numbers
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part
from quizgen.solving.givens import read_givens, read_value, split_arguments
from quizgen.solving.logs import ACCURACIES, LOSSES, UNNAMED, Log, read_log
from quizgen.solving.rules import OPTIONS, work_through

# These ask only where a run stops, so a log or a library's rule gets the general treatment.
_PLAIN_RUNS = ("patience-stop", "patience-trace", "patience-accuracy", "patience-min-delta")
_MODES = {"losses": "min", "accuracies": "max"}


def worked_solution(
    entry: Entry, arguments: Sequence[str], lang: Lang, encoding: str | None = None
) -> list[Block]:
    series = next((name for name in _MODES if name in entry.givens), "")
    is_plain_run = bool(series) and entry.id in _PLAIN_RUNS
    extras = [*(("log", "metric") if series else ()), *(OPTIONS if is_plain_run else ())]
    known = list(dict.fromkeys([*entry.givens, *extras]))
    texts = split_arguments(_with_log_named(arguments, series), known)
    path, metric = texts.pop("log", None), texts.pop("metric", None)
    if metric is not None and path is None:
        raise QuizgenError("solve.metric-alone")
    log = None if path is None else _short(_log(Path(path), metric, series, encoding), texts)
    if log and (clash := texts.keys() & {series, "first_epoch"}):
        raise QuizgenError("solve.log-and-numbers", name=min(clash))
    top: list[Block] = [Heading(literal(entry.heading.titles[lang]))]
    if log and log.guess:
        top.append(Note(literal(log.guess.explain(lang))))

    if is_plain_run and (log or texts.keys() - entry.givens):
        needed = ["patience"] if log else ["patience", series]
        if missing := [name for name in needed if name not in texts]:
            example = say("solve.example", lang, entry=entry.id)
            raise QuizgenError("solve.missing", names=", ".join(missing), example=example)
        return [*top, *work_through(log or _typed_log(series, texts, lang), texts, lang)]

    ready = _log_as_givens(log, series, entry) if log else {}
    with _refusing_senseless_numbers():
        exercise = solve(entry, read_givens(entry, texts, ready, lang), lang)
    answers = [_answered(part, lang) for part in exercise.parts]
    return [*top, *exercise.text, *answers, *pieces.solution(exercise, lang)]


def solve(entry: Entry, givens: dict[str, Value], lang: Lang) -> Exercise:
    return freeze(given_variant(entry, givens, Random(0)), lang)


@contextmanager
def _refusing_senseless_numbers() -> Iterator[None]:
    """With the user's own numbers, a formula of the entry that fails is no fault of the bank."""
    try:
        yield
    except Redraw as failure:
        raise QuizgenError("solve.refused", problem=failure.cause) from failure
    except BankError as error:
        raise QuizgenError("solve.refused", problem=error.values["problem"]) from error


def _log(path: Path, metric: str | None, series: str, encoding: str | None) -> Log:
    usual = LOSSES if series == "losses" else ACCURACIES
    return read_log(path, [metric] if metric else [*usual, UNNAMED], _MODES[series], encoding)


def _answered(part: Part, lang: Lang) -> Item:
    """The places that suit drawn numbers may be too few for the user's."""
    item = pieces.answered(part, lang)
    if part.places is None and not part.figures:
        return item
    precise = type_of(replace(part, places=None, figures=7)).shown(type_of(part).key, lang)
    note = Note(say("solve.unrounded", lang, value=precise))
    return item if precise == type_of(part).shown_key(lang) else replace(item, blocks=(*item.blocks, note))


def _with_log_named(arguments: Sequence[str], series: str) -> list[str]:
    """A log may be given bare, or in place of the numbers."""
    paths = (argument.removeprefix(f"{series}=").removeprefix("log=") for argument in arguments)
    return [
        f"log={path}"
        if series and path.lower().endswith((".json", ".txt", ".log", *tables.SUFFIXES))
        else argument
        for argument, path in zip(arguments, paths, strict=True)
    ]


def _short(log: Log, texts: dict[str, str]) -> Log:
    """Six figures are easier to read than sixteen, where that can change no comparison."""
    values = tuple(rounded(value, place_of_figure(value, 6)) for value in log.values)
    is_safe = len(set(values)) == len(set(log.values)) and not texts.keys() & {"min_delta", "baseline"}
    return log._replace(values=values) if is_safe else log


def _typed_log(series: str, texts: dict[str, str], lang: Lang) -> Log:
    values = as_numbers(read_value(series, texts[series], (), lang))
    first = as_number(read_value("first_epoch", texts.get("first_epoch", "1"), Fraction(0), lang))
    if first < 0 or first.denominator != 1:
        raise QuizgenError("solve.first-epoch")
    epochs = tuple(first + row for row in range(len(values)))
    return Log(say(f"solve.{series}", lang), epochs, tuple(values), _MODES[series], start=first)


def _log_as_givens(log: Log, series: str, entry: Entry) -> dict[str, Value]:
    if log.mode != _MODES[series]:
        goal = QuizgenError(f"solve.{_MODES[series]}")
        raise QuizgenError("solve.other-direction", entry=entry.id, goal=goal, metric=log.metric)
    can_start = log.unit == "epoch" and ("first_epoch" in entry.givens or log.epochs[0] == 1)
    if not can_start or any(later - earlier != 1 for earlier, later in pairwise(log.epochs)):
        raise QuizgenError("solve.uneven-log", entry=entry.id)
    return {series: log.values} | ({"first_epoch": log.epochs[0]} if "first_epoch" in entry.givens else {})
