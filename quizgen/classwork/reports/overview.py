"""A class at a glance, for the terminal."""

from statistics import fmean

from quizgen.base.words import Lang, say
from quizgen.classwork.report import Report
from quizgen.classwork.reports import figures
from quizgen.classwork.reports.gradebook import status
from quizgen.document.blocks import Block, Heading, Options
from quizgen.document.feedback import total_text
from quizgen.sheet.content import Paragraph, Table
from quizgen.sheet.markup import literal

_STUDENTS = 40  # past this, a gradebook serves better than a screen
_MISTAKES = 5
_MISSING = 10  # past this they get no rows, and the one line that counts them has to do


def class_summary(report: Report, lang: Lang, *, everyone: bool) -> list[Block]:
    blocks: list[Block] = []
    others = [one for one in report.absent if one.file or one.excused]
    absent = report.absent if len(report.absent) - len(others) <= _MISSING else others
    if everyone or len(report.papers) + len(absent) <= _STUDENTS:
        rows = [tuple(say(f"reports.{title}", lang) for title in ("student", "sheet", "score", "status"))]
        for paper in report.papers:
            has_score = paper.answered and not paper.excused
            score = total_text(paper.score, paper.points, 0, lang) if has_score else ""
            rows.append((paper.who, paper.sheet, score, status(paper, lang)))
        rows += [(a.who or a.file, a.sheet, "", status(a, lang)) for a in absent]
        width = 4 if any(row[3] for row in rows[1:]) else 3
        blocks.append(Table(tuple(tuple(map(literal, row[:width])) for row in rows)))
    papers = figures.answered(report)
    if papers:
        shares = figures.shares(papers)
        mean = f"{fmean(shares):.0%}" if shares else "—"
        message = "reports.summary-pending" if report.waiting else "reports.summary"
        blocks.append(
            Paragraph(say(message, lang, graded=len(papers), mean=mean, pending=len(report.waiting)))
        )
    if mistakes := figures.mistake_figures(papers, lang)[:_MISTAKES]:
        blocks.append(Heading(say("class_report.mistakes", lang)))
        lines = (
            f"{say('class_report.out-of', lang, count=len(m.papers), all=m.out_of)}: "
            f"{m.title} ({literal('; '.join(m.exercises))})"
            for m in mistakes
        )
        blocks.append(Options(tuple(lines)))
    return blocks
