"""The answer pages, drawn from the fields in the key so that the two cannot differ."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.document.blocks import AnswerPage, Caption
from quizgen.sheet.answer_page import CLEAR, TICK_CLEAR, Field, page_codes, read_page_code
from quizgen.sheet.records import Sheet

_SLACK = 0.5  # between a caption and the area that must stay clear
_FIRST_ROW = 11
_SIGN = 3.5  # the width of the sign before a label that is a number alone
_MASK = 0  # the chequerboard


class Lettering(NamedTuple):
    """The room that captions take."""

    line: float  # the height of one above a box
    label: float  # the width of a part's label
    word: float  # the width of one above a tick box


def lettering(sheet: Sheet) -> Lettering:
    return Lettering(6, 11.2, 23) if sheet.sitting.large_print else Lettering(4, 6.2, 15)


def answer_pages(sheet: Sheet) -> tuple[AnswerPage, ...]:
    pages = sheet.answer_pages
    prose = {part.label for part in sheet.parts if type_of(part).by_person}
    drawn = []
    for number, page in enumerate(pages, 1):
        fields = [field for field in sheet.fields if field.page == page]
        owner = [field for field in sheet.owner_fields if field.page == page]
        working = [field for field in sheet.working_fields if field.page == page]
        ruled = [field for field in fields if field.label in prose] + working
        name = "answer_page.page-of" if len(pages) > 1 else "answer_page.page"
        drawn.append(
            AnswerPage(
                title=say(name, sheet.lang, number=number, count=len(pages)),
                boxes=tuple(field.box for field in owner + fields + working),
                ruled=tuple(field.box for field in ruled),
                captions=(
                    *_owner_captions(owner, sheet.lang),
                    *_labels(fields, sheet),
                    *(_option_caption(field, sheet) for field in fields if field.option),
                    *(_working_caption(field, sheet) for field in working),
                ),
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


def _labels(fields: list[Field], sheet: Sheet) -> Iterator[Caption]:
    for label, of_part in groupby(fields, lambda field: field.label):
        x, y, _, height = next(of_part).box
        top = min(y, y + height - _FIRST_ROW)  # a tick box sits at the foot of its row
        text, width = label, lettering(sheet).label
        if sheet.layout > 1 and label.isdigit():  # bare, it would pass for the number of an option
            text, width = say("answer_page.label", sheet.lang, number=label), width + _SIGN
        yield Caption(text, (x - CLEAR - _SLACK - width, top, width, _FIRST_ROW), "label")


def _option_caption(field: Field, sheet: Sheet) -> Caption:
    x, y, side, _ = field.box
    line, _, width = lettering(sheet)
    text = say(f"marking.{field.option}", sheet.lang) if isinstance(field.option, str) else str(field.option)
    return Caption(text, (x - (width - side) / 2, y - TICK_CLEAR - _SLACK - line, width, line), "option")


def _working_caption(field: Field, sheet: Sheet) -> Caption:
    x, y, width, _ = field.box
    line = lettering(sheet).line
    text = say("answer_page.working", sheet.lang, number=field.label)
    return Caption(text, (x, y - CLEAR - _SLACK - line, width / 2, line), "working")
