"""The marks to print on a student's own pages."""

from collections.abc import Iterator

from quizgen.base.words import say
from quizgen.classwork.papers import Paper
from quizgen.classwork.submissions.submission import Page
from quizgen.document.feedback import score_text, total_text
from quizgen.document.marked_page import MarkedPage, Stamp
from quizgen.scans.ink import fields_on
from quizgen.sheet.answer_page import around
from quizgen.sheet.records import Sheet


def marked_pages(paper: Paper, sheet: Sheet) -> list[MarkedPage]:
    """One for each of the paper's pages, with no picture yet."""
    total = total_text(paper.score, paper.points, paper.pending, sheet.lang)
    if paper.excused:
        total = say("reports.excused", sheet.lang)
    return [
        MarkedPage(stamps=tuple(_stamps(paper, sheet, page)), total="" if index else total)
        for index, page in enumerate(paper.pages)
    ]


def _stamps(paper: Paper, sheet: Sheet, page: Page) -> Iterator[Stamp]:
    lang, fields = sheet.lang, fields_on(sheet, page.ink.number) if page.is_answer_page else []
    for mark in (answer.mark for answer in paper.parts):
        boxes = [field.box for field in fields if field.label == mark.part.label]
        if not boxes:
            continue
        worth = score_text(mark.part.worth, lang)
        if mark.score is None:
            yield Stamp(f"? / {worth}", around(boxes), "waiting")
        elif mark.score == mark.part.worth:
            yield Stamp(f"{worth} / {worth}", around(boxes), "all")
        else:
            yield Stamp(
                f"{score_text(mark.score, lang)} / {worth}", around(boxes), "some" if mark.score else "none"
            )
