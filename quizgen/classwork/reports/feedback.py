"""What a student gets back: the marked paper, and what the teacher has done to its total."""

from msgspec.structs import replace

from quizgen.answers.marking import Mark
from quizgen.base.words import Lang, say
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rulings import OF_PAPER, Decision
from quizgen.document.blocks import Block, Document
from quizgen.document.feedback import marked_paper, score_text, total_text
from quizgen.document.feedback_page import feedback_page
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import BREAK, BULLET, literal
from quizgen.sheet.records import Sheet


def feedback(paper: Paper, sheet: Sheet) -> Document:
    """For the terminal, and to follow the student's own pages."""
    marks = _marks(paper, sheet.lang)
    document = marked_paper(sheet, marks, paper.student, worked=True)
    return replace(
        document,
        blocks=(*(document.blocks if marks or not paper.totals else ()), *_on_total(paper, sheet.lang)),
    )


def feedback_html(paper: Paper, sheet: Sheet) -> bytes:
    return feedback_page(sheet, _marks(paper, sheet.lang), paper.student, notes=_on_total(paper, sheet.lang))


def _marks(paper: Paper, lang: Lang) -> list[Mark]:
    """None for an absent student who was only given a total."""
    has_parts = paper.files or any(answer.by_teacher for answer in paper.parts)
    return [_with_rubric(answer, lang) for answer in paper.parts] if has_parts else []


def _with_rubric(answer: Answer, lang: Lang) -> Mark:
    """A rubric that the markers have changed is listed in place of the key's."""
    mark, rubric = answer.mark, answer.rubric
    if not (rubric and rubric.is_changed and mark.part.rubric):
        return mark
    worths = (score_text(point.worth, lang).replace("-", "−") for point in rubric.points)
    items = [f"{BULLET}{point.text} ({worth})" for point, worth in zip(rubric.points, worths, strict=True)]
    remark = BREAK.join([say("scripts.rubric", lang), *items, mark.remark])
    return replace(mark, part=replace(mark.part, rubric=(), weights=()), remark=remark)


def _on_total(paper: Paper, lang: Lang) -> list[Block]:
    """Why a part does not count, if the teacher has said, and what has become of the total."""
    voided = {answer.decision.comment: answer for answer in reversed(paper.answers) if answer.decision.void}
    blocks: list[Block] = [
        Paragraph(say("reports.voided", lang, label=answer.label, comment=literal(comment)))
        for comment, answer in voided.items()
        if comment
    ]
    blocks += [_ruling(label, paper.totals[label], lang) for label in OF_PAPER if label in paper.totals]
    if paper.totals and not paper.excused:
        total = total_text(paper.score, paper.points, paper.pending, lang)
        blocks.append(Paragraph(say("reports.final", lang, total=total)))
    return blocks


def size_text(decision: Decision, lang: Lang) -> str:
    return "" if decision.mark is None else score_text(decision.mark, lang) + "%" * decision.percent


def _ruling(label: str, decision: Decision, lang: Lang) -> Paragraph:
    sentences = []
    if decision.void:
        sentences.append(say("reports.is-excused", lang))
    elif decision.mark is not None:
        sentences.append(say(f"reports.ruled-{label}", lang, size=size_text(decision, lang)))
    if decision.comment:
        sentences.append(say("grading.comment", lang, comment=literal(decision.comment)))
    return Paragraph(" ".join(sentences))
