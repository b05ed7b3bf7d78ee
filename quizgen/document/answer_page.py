"""The answer pages, drawn from the fields in the key so that the two cannot differ."""

from collections.abc import Iterator
from itertools import groupby

from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.document.blocks import AnswerPage, Caption
from quizgen.sheet.answer_page import CLEAR, TICK_CLEAR, Field, page_codes, read_page_code
from quizgen.sheet.records import Sheet

_SLACK = 0.5  # between a caption and the area that must stay clear
_LINE = 4  # the height of a caption
_FIRST_ROW = 11
_MASK = 0  # the chequerboard


def answer_pages(sheet: Sheet) -> tuple[AnswerPage, ...]:
    pages = sorted({field.page for field in sheet.fields})
    prose = {part.label for part in sheet.parts if type_of(part).by_person}
    drawn = []
    for number, page in enumerate(pages, 1):
        fields = [field for field in sheet.fields if field.page == page]
        owner = [field for field in sheet.owner_fields if field.page == page]
        name = "answer_page.page-of" if len(pages) > 1 else "answer_page.page"
        drawn.append(
            AnswerPage(
                title=say(name, sheet.lang, number=number, count=len(pages)),
                boxes=tuple(field.box for field in owner + fields),
                ruled=tuple(field.box for field in fields if field.label in prose),
                captions=(*_owner_captions(owner, sheet.lang), *_captions(fields, sheet.lang)),
                codes=page_codes(sheet.sheet, number, "answers", sheet.paper),
            )
        )
    return tuple(drawn)


def code_modules(text: str) -> tuple[bytearray, ...]:
    """The rows of a page's QR code, with 1 for black."""
    import segno

    # The search for the best mask is five sixths of the work. Only an answer page's few codes get it.
    code = read_page_code(text)
    mask = None if code and code.kind == "answers" else _MASK
    return segno.make_qr(text, version=1, error="Q", mask=mask, boost_error=False).matrix


def _owner_captions(fields: list[Field], lang: Lang) -> Iterator[Caption]:
    for field in fields:
        x, y, _, height = field.box
        yield Caption(say(f"answer_page.{field.label}", lang), (x - CLEAR - 1 - 24, y, 24, height), "owner")


def _captions(fields: list[Field], lang: Lang) -> Iterator[Caption]:
    for label, of_part in groupby(fields, lambda field: field.label):
        x, y, _, height = next(of_part).box
        top = min(y, y + height - _FIRST_ROW)  # a tick box sits at the foot of its row
        yield Caption(label, (x - CLEAR - _SLACK - 6.2, top, 6.2, _FIRST_ROW), "label")
    for field in fields:
        if field.option:
            x, y, width, _ = field.box
            text = (
                say(f"marking.{field.option}", lang) if isinstance(field.option, str) else str(field.option)
            )
            yield Caption(text, (x - 5, y - TICK_CLEAR - _SLACK - _LINE, width + 10, _LINE), "option")
