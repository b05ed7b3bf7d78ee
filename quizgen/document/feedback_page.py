"""A marked paper as a page that a student can read on a phone, without the sheet at hand."""

from collections.abc import Sequence

from quizgen.answers.marking import Mark
from quizgen.base.words import say
from quizgen.document.blocks import Block, Document
from quizgen.document.feedback import reviewed_blocks, total_line
from quizgen.document.render.html import document_html
from quizgen.sheet.records import Sheet


def feedback_page(
    sheet: Sheet, marks: Sequence[Mark], student: str = "", *, notes: Sequence[Block] = ()
) -> bytes:
    """One HTML file. The total comes first, with `notes` under it. With no marks there are only the notes."""
    lang = sheet.lang
    blocks = (total_line(marks, lang), *notes, *reviewed_blocks(sheet, marks)) if marks else tuple(notes)
    title = f"{sheet.title}. {say('feedback.title', lang)}" if sheet.title else say("feedback.title", lang)
    document = Document(title=title, lang=lang, blocks=blocks, sheet=sheet.sheet, student=student)
    return document_html(document, with_font=False)
