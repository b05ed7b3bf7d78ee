"""Grading from paths to a Report, writing nothing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.base import limits
from quizgen.base.files import read_bytes
from quizgen.base.words import Lang
from quizgen.classwork.grading.intake import Inputs, check_found, check_paths, read_inputs
from quizgen.classwork.grading.keys import key_places
from quizgen.classwork.grading.merging import Merged, merge
from quizgen.classwork.grading.papers import Marked
from quizgen.classwork.grading.report import Report
from quizgen.classwork.grading.review import read_review
from quizgen.classwork.grading.tallied import marked_works, tallied
from quizgen.classwork.grading.tally import report_of
from quizgen.scans.ink import Progress

AnyPath = str | os.PathLike[str]


class Graded(NamedTuple):
    inputs: Inputs
    merged: Merged
    report: Report

    def only_paper(self) -> Marked | None:
        """The paper with its sheet and marks, which a report does not keep, if there is just one."""
        if len(self.report.papers) != 1:
            return None
        (paper,) = self.report.papers
        works = [work for work in self.merged.people.works if work.person == paper.person]
        marked = marked_works(works, self.inputs.keys, self.merged.in_force)
        return next((one for one in marked if isinstance(one, Marked) and one.paper == paper), None)


def grade_files(
    paths: AnyPath | Iterable[AnyPath],
    key: AnyPath | Iterable[AnyPath] | None = None,
    *,
    encoding: str | None = None,
    review: AnyPath | None = None,
    roster: AnyPath | None = None,
) -> Report:
    """Grade answer files, tables, folders or zips as `quizgen grade` does, writing nothing.

    `key` is one or more key files or folders, `review` a review file with the teacher's marks, and `roster`
    the class list. A bad file is one of the report's `problems`; with no keys, this raises QuizgenError.
    """
    class_list, entered = Path(roster) if roster else None, Path(review) if review else None
    return grade_paths(_paths(paths), _paths(key or ()), class_list, encoding, "en", entered).report


def _paths(given: AnyPath | Iterable[AnyPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else [Path(path) for path in given]


def grade_paths(
    paths: Sequence[Path],
    keys: Sequence[Path],
    roster: Path | None,
    encoding: str | None,
    lang: Lang,
    review: Path | None = None,
    progress: Progress | None = None,
) -> Graded:
    entered = read_review(read_bytes(review, limits.UNPACKED_BYTES), review) if review else None
    check_paths(paths)
    inputs = read_inputs(paths, key_places(paths, keys), roster, encoding, None, progress)
    check_found(inputs, paths)
    merged = merge(inputs, [], entered)
    outcomes = tallied(merged.people.works, inputs.keys, merged.in_force)
    return Graded(inputs, merged, report_of(inputs, merged, outcomes, lang))
