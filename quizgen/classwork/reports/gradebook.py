"""The gradebook: a row for everybody, graded or not."""

from collections.abc import Iterator
from string import ascii_lowercase

from quizgen.base.words import Lang, counted, say
from quizgen.classwork.papers import Paper
from quizgen.classwork.report import Report
from quizgen.classwork.reports.spreadsheets import Cell

WIDTHS = (30, 16, 12, 8, 10, 28)


def status(paper: Paper, lang: Lang) -> str:
    """Why there is no final mark; empty if there is one."""
    if paper.excused:
        return say("reports.excused", lang)
    if paper.is_absent:
        return say("reports.not-graded" if paper.file else "reports.missing", lang)
    if not paper.answered:
        return say("reports.not-answered", lang)
    if paper.doubt:
        return say("reports.unclaimed", lang)
    return counted(paper.pending, "feedback.waiting", lang) if paper.pending else ""


def gradebook(report: Report, lang: Lang) -> Iterator[list[Cell]]:
    """A pending part shows `?`. If any total was adjusted, a last column says by how much."""
    labels = sorted({answer.label for paper in report.papers for answer in paper.parts}, key=label_order)
    titles = [say(f"reports.{title}", lang) for title in ("student", "id", "sheet", "score", "max", "status")]
    adjusted = say("reports.adjustment", lang)
    columns = [*labels, adjusted] if any(paper.adjustment for paper in report.papers) else labels
    yield [*titles, *columns]
    for paper in report.papers:
        cells: dict[str, Cell] = {adjusted: paper.adjustment or ""}
        if paper.answered:
            unmarked = "?" if paper.pending else ""
            cells |= {
                answer.label: unmarked if answer.score is None else answer.score for answer in paper.parts
            }
        score = paper.score if paper.answered and not paper.excused else ""
        head: list[Cell] = [paper.student or paper.who, paper.student_id, paper.sheet, score, paper.points]
        yield [*head, status(paper, lang), *[cells.get(column, "") for column in columns]]
    for absent in report.absent:
        head = [absent.student or absent.file, absent.student_id, absent.sheet, "", ""]
        yield [*head, status(absent, lang), *[""] * len(columns)]


def label_order(label: str) -> tuple[int, str]:
    return len(label.rstrip(ascii_lowercase)), label
