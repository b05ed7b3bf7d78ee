"""A sheet as the two documents that `generate` writes."""

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.base.words import counted, say
from quizgen.document import pieces
from quizgen.document.answer_page import answer_pages
from quizgen.document.blocks import Block, Document, Heading, Note, Room, Section
from quizgen.document.sitting import seat_text, sitting_text
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Sheet

_LINES_TO_WORK = 2


def handout(sheet: Sheet, *, on_page: bool = False) -> Document:
    """What the student gets. It holds no key, mistake, hint or seed, so no renderer can leak one.

    With `on_page`, the answers go on the sheet's answer page, if it has one.
    """
    lang, on_page = sheet.lang, on_page and bool(sheet.fields)
    blocks = _opening(sheet, on_page)
    for number, exercise in enumerate(sheet.exercises, 1):
        heading = replace(
            _heading(sheet, exercise, number), text=literal(pieces.title(exercise, number, sheet))
        )
        question = pieces.question(exercise, lang, on_page=on_page)
        working = [Note(say("answer_page.working-counts", lang))] if on_page and exercise.working else []
        blocks.append(Section((heading, *question, *working, *_room(exercise, on_page))))
    document = _document(sheet.title or say("document.handout", lang), sheet, blocks)
    forms = {part.label: type_of(part).form(lang) for part in sheet.parts if not part.options}
    return replace(
        document,
        seat=seat_text(sheet.sitting, lang),
        sitting=sitting_text(sheet.sitting, sheet.minutes, lang),
        large_print=sheet.sitting.large_print,
        to_fill_in=True,
        forms=forms,
        answer_pages=answer_pages(sheet) if on_page else (),
    )


def solutions(sheet: Sheet) -> Document:
    lang = sheet.lang
    blocks: list[Block] = (
        [Note(literal(" · ".join(filter(None, (sheet.title, sheet.date)))))] if sheet.title else []
    )
    for number, exercise in enumerate(sheet.exercises, 1):
        answers = [pieces.answered(part, lang) for part in exercise.parts]
        blocks.append(Section((_heading(sheet, exercise, number), *exercise.text, *answers)))
        blocks += [*pieces.solution(exercise, lang), *pieces.mistakes(exercise, lang)]
    return _document(say("document.solutions", lang), sheet, blocks)


def _opening(sheet: Sheet, on_page: bool) -> list[Block]:
    lang = sheet.lang
    is_timed_alike = sheet.minutes and not sheet.sitting.extra_minutes
    facts = [
        literal(sheet.date),
        counted(sheet.minutes, "document.minutes", lang) if is_timed_alike else "",
        counted(len(sheet.exercises), "document.questions" if sheet.title else "document.exercises", lang),
        pieces.points(sheet.points, lang),
    ]
    instructions = [line for line in sheet.instructions.splitlines() if line.strip()]
    blocks: list[Block] = [Note(" · ".join(filter(None, facts)))]
    if not on_page and (sitting := sitting_text(sheet.sitting, sheet.minutes, lang)):
        blocks.append(Paragraph(literal(sitting)))
    blocks += [Paragraph(literal(line)) for line in instructions]
    if on_page:
        has_several = len(sheet.answer_pages) > 1
        where = say("answer_page.only-the-pages" if has_several else "answer_page.only-the-page", lang)
        blocks.append(Paragraph(f"**{where}**"))
        if sheet.sitting.large_print:  # the foot of the answer page has room only for small type
            blocks.append(Paragraph(say("answer_page.how", lang).replace("\n", " ")))
    return blocks


def _heading(sheet: Sheet, exercise: Exercise, number: int) -> Heading:
    heading = pieces.heading(exercise, number, sheet.lang)
    if exercise.beyond and not sheet.title and not sheet.fields:
        return replace(heading, aside=f"{say('document.beyond', sheet.lang)} · {heading.aside}")
    return heading


def _room(exercise: Exercise, on_page: bool) -> list[Room]:
    """An exam's `lines` are for the prose if there is any, and otherwise for working."""
    if exercise.lines is not None:
        has_prose = any(type_of(part).by_person for part in exercise.parts)
        return [] if has_prose else [Room(exercise.lines)]
    needs_working = any(not type_of(part).by_person and not part.options for part in exercise.parts)
    return [Room(_LINES_TO_WORK, optional=True)] if needs_working and not on_page else []


def _document(title: str, sheet: Sheet, blocks: list[Block]) -> Document:
    return Document(
        title=title,
        lang=sheet.lang,
        blocks=tuple(blocks),
        sheet=sheet.sheet,
        student=sheet.student,
        student_id=sheet.student_id,
        paper=sheet.paper,
    )
