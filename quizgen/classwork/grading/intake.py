"""All that is read before anything is marked: keys, submissions and the roster."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from quizgen.base.errors import QuizgenError
from quizgen.classwork.grading import provenance
from quizgen.classwork.grading.keys import Keys
from quizgen.classwork.grading.people import Sorted, sort_out, submission_keys
from quizgen.classwork.grading.rulings import Rulings
from quizgen.classwork.grading.untitled_marks import tables_of_marks
from quizgen.classwork.submissions.collect import Found, collect
from quizgen.classwork.submissions.roster import Roster, read_roster
from quizgen.classwork.submissions.submission import Problem, Submission
from quizgen.classwork.submissions.walk import File
from quizgen.scans.ink import Progress


class Inputs(NamedTuple):
    key_paths: list[Path]
    keys: Keys
    submissions: dict[str, Submission]
    problems: list[Problem]
    roster: Roster | None
    is_class: bool  # one answer file alone does not make the rest of the class missing
    skipped: list[Problem]

    def sorted_by(self, rulings: Rulings) -> Sorted:
        return sort_out(self.submissions, self.problems, self.keys, self.roster, rulings)


def read_inputs(
    paths: Sequence[Path],
    key_paths: list[Path],
    roster: Path | None,
    encoding: str | None,
    shelf: Path | None = None,
    progress: Progress | None = None,
) -> Inputs:
    """Scanned pages that have been read are kept in the file `shelf`."""
    keys = Keys(key_paths)
    table = read_roster(roster, encoding) if roster else None
    submissions, problems = collect(paths, encoding, key_paths, partial(_read_scans, keys, shelf, progress))
    if roster and table:
        own = roster.resolve()  # it may lie among the answers
        problems = [p for p in problems if not p.file.endswith(roster.name) or Path(p.file).resolve() != own]
        problems += [Problem(str(roster), notice, unused=False) for notice in table.notices]
    is_class = (
        bool(table) or len(submissions) > 1 or any(p.is_dir() or p.suffix.lower() == ".zip" for p in paths)
    )
    names = [key.header.student for key in keys.by_code.values()]
    names += [student.name for student in table.students] if table else []
    if files := provenance.chance_uploads([*submissions, *problems], names):
        submissions = provenance.without_uploader(submissions, files)
        problems = provenance.without_uploader(problems, files)
    if files := tables_of_marks(submissions, keys):
        submissions = [submission for submission in submissions if submission.file not in files]
        problems += [Problem(file, QuizgenError("submissions.marks-in-range")) for file in sorted(files)]
    submissions, copies = provenance.without_copies(submissions)
    problems += copies
    submissions, on_marks = provenance.teachers_marks(submissions, paths, keys, key_paths)
    typed = list(provenance.typed_among_keys(submissions, paths, key_paths)) if is_class else []
    submissions += [one for one in typed if isinstance(one, Submission)]
    problems += [*on_marks, *(one for one in typed if isinstance(one, Problem))]
    told, skipped = [p for p in problems if not p.skipped], [p for p in problems if p.skipped]
    return Inputs(key_paths, keys, submission_keys(submissions), told, table, is_class, skipped)


def _read_scans(keys: Keys, shelf: Path | None, progress: Progress | None, files: list[File]) -> Found:
    from quizgen.classwork.scans.sorting import read_scans

    return read_scans(files, keys.find, shelf, progress)


def check_paths(paths: Sequence[Path]) -> None:
    if len(paths) == 1 and not paths[0].exists():
        raise QuizgenError("grading.no-file", path=paths[0])


def check_found(inputs: Inputs, paths: Sequence[Path]) -> None:
    if not inputs.submissions and not inputs.problems and not inputs.roster:
        raise QuizgenError("grading.nothing", path=", ".join(map(str, paths)))
