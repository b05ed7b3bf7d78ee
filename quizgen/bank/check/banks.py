"""Trials of whole banks. A fault in one file or entry does not hide those in the others."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from quizgen.bank.catalog import SHIPPED, bank_files, is_exam_file, load_catalog, read_bank
from quizgen.bank.check.sections import follow_up_faults, section_faults
from quizgen.bank.check.trial import Trial, try_entry
from quizgen.bank.entry import read_entry
from quizgen.base.cores import on_all_cores
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree

_FEWEST_DRAWS_TO_SHARE = 1000  # about two seconds of work


def try_banks(banks: Sequence[Path], seeds: int) -> Iterator[Trial]:
    is_sound = True
    for trial in _try_entries(banks, seeds):
        is_sound = is_sound and not trial.problems
        yield trial
    # Cards, leaks and follow-ups name entries, which must be readable first.
    if is_sound:
        catalog = load_catalog(file for file in bank_files(banks) if not is_exam_file(file))
        for path in bank_files(banks or [SHIPPED]):
            entries, sections = read_bank(path)
            faults = list(section_faults(sections, catalog))
            for id_ in entries:
                faults += follow_up_faults(catalog.entry(id_), catalog)
            if faults:
                yield Trial(str(path), faults)


def _try_entries(banks: Sequence[Path], seeds: int) -> Iterator[Trial]:
    entries = list(_entries(banks))
    is_long = len(entries) * seeds >= _FEWEST_DRAWS_TO_SHARE
    work = partial(_try, seeds=seeds)
    return on_all_cores(work, entries) if is_long else map(work, entries)


def _try(found: Trial | tuple[str, Tree], seeds: int) -> Trial:
    if isinstance(found, Trial):
        return found
    id_, tree = found
    try:
        return try_entry(read_entry(id_, tree), seeds)
    except QuizgenError as error:
        return Trial(id_, [error])


def _entries(banks: Sequence[Path]) -> Iterator[Trial | tuple[str, Tree]]:
    """Each entry, or the failed trial of one that cannot be had."""
    seen: dict[str, Path] = {}
    for path in bank_files(banks or [SHIPPED]):
        try:
            trees, _ = read_bank(path)
        except QuizgenError as error:
            yield Trial(str(path), [error])
            continue
        for id_, tree in trees.items():
            if seen.setdefault(id_, path) == path:
                yield id_, tree
            else:
                yield Trial(id_, [tree.blame("bank.entry-twice", name=id_, other=seen[id_])])
