"""One regrade of a results folder, as a program: `python -m quizgen.desk.rewriting DIR LANG`."""

import json
import sys
from pathlib import Path

import msgspec
from msgspec import Struct

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.folder import open_assignment, regrade
from quizgen.classwork.report import Report
from quizgen.desk.ending import Ending, ending_of


class Outcome(Struct, frozen=True):
    """What the desk needs to know of a regrade. The texts are plain."""

    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    failure: str = ""
    ending: Ending = msgspec.field(default_factory=Ending)


def outcome_of(report: Report, notes: list[QuizgenError], lang: Lang) -> Outcome:
    missing = set(report.missing)
    problems = [problem.explain(lang) for problem in report.problems if problem not in missing]
    told = [note.explain(lang) for note in notes if note.message != "reports.wrote"]
    return Outcome(tuple(problems), tuple(told), ending=ending_of(report, notes, lang))


def _main(folder: str, lang: Lang) -> None:
    try:
        with open_assignment(Path(folder)) as assignment:
            outcome = outcome_of(*regrade(assignment), lang)
    except QuizgenError as error:
        outcome = Outcome(failure=error.explain(lang))
    except OSError as error:
        outcome = Outcome(failure=str(error))
    # Not by msgspec, which refuses a file's name that is not valid text.
    sys.stdout.write(json.dumps(msgspec.to_builtins(outcome)))


if __name__ == "__main__":
    _main(sys.argv[1], msgspec.convert(sys.argv[2], Lang))
