"""The report as `grade --json` prints it."""

from collections.abc import Iterator

import msgspec

from quizgen.base.terminal import inert
from quizgen.base.words import Lang
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.report import Report
from quizgen.classwork.submissions.submission import Problem
from quizgen.sheet.records import as_points


def report_json(report: Report, lang: Lang) -> Iterator[str]:
    """Its lines, a paper to each, so that a large class is never held as one text."""
    yield '{"submissions":['
    for count, paper in enumerate(report.papers, 1):
        yield _encoded(_paper(paper)) + "," * (count < len(report.papers))
    rest = {
        "problems": [_problem(problem, lang) for problem in report.problems],
        "absent": [_absent(one) for one in report.absent],
        "skipped": [_problem(problem, lang) for problem in report.skipped],
    }
    yield "]," + _encoded(rest).removeprefix("{")


def _problem(problem: Problem, lang: Lang) -> dict[str, object]:
    return {"file": problem.file, "message": inert(problem.error.explain(lang))}


def _encoded(value: object) -> str:
    """JSON escapes only the first 32 control characters, and a terminal obeys more."""
    text = msgspec.json.encode(value).decode()
    return text if inert(text) == text else "".join(c if inert(c) == c else f"\\u{ord(c):04x}" for c in text)


def _paper(paper: Paper) -> dict[str, object]:
    return {
        "student": paper.student,
        "student_id": paper.student_id,
        "sheet": paper.sheet,
        "files": paper.files,
        "answered": paper.answered,
        "score": as_points(paper.score),
        "max": as_points(paper.points),
        "pending": paper.pending,
        "void": paper.void,
        "adjustment": as_points(paper.adjustment),
        "excused": paper.excused,
        "final": paper.final,
        "parts": [_part(answer) for answer in paper.parts],
    }


def _absent(absent: Paper) -> dict[str, object]:
    return {
        "student": absent.student,
        "student_id": absent.student_id,
        "sheet": absent.sheet,
        "file": absent.file,
        "excused": absent.excused,
    }


def _part(answer: Answer) -> dict[str, object]:
    mark = answer.mark
    return {
        "label": answer.label,
        "verdict": mark.verdict,
        "score": None if mark.score is None else as_points(mark.score),
        "max": as_points(mark.part.worth),
        "read": mark.read,
        "mistakes": [mistake.id for mistake in mark.mistakes],
        "by_teacher": answer.by_teacher,
    }
