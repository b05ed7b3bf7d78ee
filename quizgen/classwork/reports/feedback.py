"""What a student gets back: the marked paper, and what the teacher has done to its total."""

from msgspec.structs import replace

from quizgen.base.words import Lang, say
from quizgen.classwork.papers import Paper
from quizgen.classwork.rulings import OF_PAPER, Decision
from quizgen.document.blocks import Block, Document
from quizgen.document.feedback import marked_paper, score_text, total_text
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Sheet


def feedback(paper: Paper, sheet: Sheet) -> Document:
    lang = sheet.lang
    document = marked_paper(sheet, [answer.mark for answer in paper.parts], paper.student, worked=True)
    if not paper.totals:
        return document
    has_parts = paper.files or any(answer.by_teacher for answer in paper.parts)
    blocks: list[Block] = list(document.blocks) if has_parts else []
    blocks += [_ruling(label, paper.totals[label], lang) for label in OF_PAPER if label in paper.totals]
    if not paper.excused:
        total = total_text(paper.score, paper.points, paper.pending, lang)
        blocks.append(Paragraph(say("reports.final", lang, total=total)))
    return replace(document, blocks=tuple(blocks))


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
