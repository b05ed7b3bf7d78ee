"""The report as `grade --json` prints it."""

from fractions import Fraction

import msgspec

from quizgen.grading.report import Paper, Report, Result
from quizgen.terminal import inert
from quizgen.words import Lang


def number(score: Fraction) -> int | float:
    return score.numerator if score.denominator == 1 else float(score)


def report_json(report: Report, lang: Lang) -> str:
    whole = {
        # One paper at a time, so that a large class is never held as dictionaries.
        "submissions": [msgspec.Raw(msgspec.json.encode(_paper(paper))) for paper in report.papers],
        "problems": [{"file": p.file, "message": inert(p.error.explain(lang))} for p in report.problems],
        "absent": report.absent,
    }
    return _escaped(msgspec.json.encode(whole).decode())


def _escaped(text: str) -> str:
    """JSON escapes only the first 32 control characters, and a terminal obeys more."""
    return text if inert(text) == text else "".join(c if inert(c) == c else f"\\u{ord(c):04x}" for c in text)


def _paper(paper: Paper) -> dict[str, object]:
    return {
        "student": paper.student,
        "student_id": paper.student_id,
        "sheet": paper.sheet,
        "files": paper.files,
        "answered": paper.answered,
        "score": number(paper.score),
        "max": paper.points,
        "pending": paper.pending,
        "void": paper.void,
        "parts": [_part(result) for result in paper.parts],
    }


def _part(result: Result) -> dict[str, object]:
    return {
        "label": result.label,
        "verdict": result.verdict,
        "score": None if result.score is None else number(result.score),
        "max": result.points,
        "read": result.read,
        "mistakes": result.mistakes,
        "by_teacher": result.by_teacher,
    }
