"""What is left to do when all is marked: what to hand back, what to upload, and who is left out of that."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.outputs import with_file_names
from quizgen.classwork.papers import Paper
from quizgen.classwork.report import Report
from quizgen.classwork.submissions.names import alphabetical

_FOR_THE_TEACHER = ("gradebook.xlsx", "gradebook.csv", "report.html")
_MARKS, _FEEDBACK = ("moodle.csv", "canvas.csv"), ("moodle-feedback.zip",)
# The notes of a run that are steps of an upload, each with the files that it is about.
_UPLOADS = {
    "reports.worksheet": _MARKS[:1],
    "reports.own-worksheet": _MARKS[:1],
    "reports.worksheet-first": _MARKS[:1],
    "reports.canvas": _MARKS[1:],
    "reports.canvas-new": _MARKS[1:],
    "reports.moodle-table": _MARKS,
    "reports.feedback-zip": _FEEDBACK,
}
_OF_ROSTER = ("reports.worksheet", "reports.canvas", "reports.canvas-new")


class Step(Struct, frozen=True):
    files: tuple[str, ...]
    notes: list[str]


class Ending(Struct, frozen=True):
    files: dict[str, str] = {}  # by its usual name, where each is; the teacher may have edited that one
    returned: list[tuple[str, list[str]]] = []  # each student, with their files
    uploads: list[Step] = []  # in order
    kept: tuple[str, ...] = ()
    is_by_roster: bool = False  # the marks go into the roster's own rows


def ending_of(report: Report, notes: Sequence[QuizgenError], lang: Lang) -> Ending:
    returned = [
        (paper.who or paper.sheet, [f"{name}.pdf", f"{name}.html"] if paper.pages else [f"{name}.html"])
        for name, paper, _ in with_file_names(report.papers)
    ]
    steps: dict[tuple[str, ...], list[str]] = {}
    for note in (note for note in notes if note.message in _UPLOADS):
        steps.setdefault(_UPLOADS[note.message], []).append(note.explain(lang))
    kept = _FOR_THE_TEACHER if report.papers or report.absent else ()
    names = [name for files in [kept, *steps, *(files for _, files in returned)] for name in files]
    diverted = {
        Path(str(note.values["path"])).name: Path(str(note.values["new"])).name
        for note in notes
        if note.message == "reports.diverted"
    }
    return Ending(
        files={name: _beside(name, diverted) for name in names},
        returned=returned,
        uploads=[Step(files, told) for files, told in steps.items()],
        kept=kept,
        is_by_roster=any(note.message in _OF_ROSTER for note in notes),
    )


def _beside(name: str, diverted: dict[str, str]) -> str:
    path = Path(name)
    return path.with_name(diverted.get(path.name, path.name)).as_posix()


def left_out(papers: Sequence[Paper], ending: Ending) -> list[tuple[Paper, str]]:
    """Those whose mark is in no upload, each with the name of the message that says why."""
    counts = Counter(paper.whose for paper in papers if paper.answered or paper.excused)
    found = []
    for paper in sorted(papers, key=lambda paper: alphabetical(paper.who)):
        reasons = {
            "excused": paper.excused,
            "ungraded": paper.is_absent and (paper.submissions or paper.file),
            "absent": paper.is_absent,
            "untouched": not paper.answered,
            "unclaimed": paper.doubt,
            "twice": counts[paper.whose] > 1,
            "unlisted": ending.is_by_roster and paper.owner.row is None,
            "no-id": ending.uploads
            and not (paper.student_id or paper.owner.participant or ending.is_by_roster),
        }
        if why := next((reason for reason, holds in reasons.items() if holds), ""):
            found.append((paper, f"desk.out-{why}"))
    return found
