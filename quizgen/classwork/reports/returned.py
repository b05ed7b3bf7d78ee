"""The marks to print on a student's own answer pages."""

from collections.abc import Iterator

from quizgen.base.words import say
from quizgen.classwork.grading.papers import Marked
from quizgen.classwork.submissions.submission import Leaf
from quizgen.document.feedback import score_text, total_text
from quizgen.document.marked_page import MarkedPage, Stamp
from quizgen.scans.ink import fields_on
from quizgen.sheet.answer_page import around


def leaves_of(marked: Marked) -> list[Leaf]:
    scans = [one.scan for one in marked.work.submissions.values() if one.scan]
    return sorted((leaf for scan in scans for leaf in scan.leaves), key=lambda leaf: leaf.number)


def marked_pages(marked: Marked) -> list[MarkedPage]:
    """One for each of `leaves_of` the paper, with no picture yet."""
    paper, lang = marked.paper, marked.sheet.lang
    total = total_text(paper.score, paper.points, paper.pending, lang)
    if paper.excused:
        total = say("reports.excused", lang)
    return [
        MarkedPage(stamps=tuple(_stamps(marked, leaf)), total="" if index else total)
        for index, leaf in enumerate(leaves_of(marked))
    ]


def _stamps(marked: Marked, leaf: Leaf) -> Iterator[Stamp]:
    lang, fields = marked.sheet.lang, fields_on(marked.sheet, leaf.number)
    for mark in marked.marks:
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
