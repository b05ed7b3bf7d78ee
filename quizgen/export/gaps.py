"""What Moodle is told of each field, and a field written as a gap of a cloze question."""

import re
from collections.abc import Iterable
from math import ceil

from quizgen.export.controls import Field, Gap, Option, Pick, Range, Words
from quizgen.export.layout import line_html, unicode_html
from quizgen.notation.formula.printing import exact

_UNQUOTABLE = re.compile(r"(?<=\\)[}#]|~|\\\Z")
_NARROWEST = 14  # characters
_NEAR_PERCENT = 50


def number_answers(box: Gap) -> list[tuple[int, str, str, str]]:
    """Grade, value, tolerance and feedback. The first match wins, and Moodle shows the first as the key."""
    right = [_around(range_) for range_ in box.right]
    if right[0][0] != box.key:
        right.insert(0, (box.key, "0"))
    wrong = [(0, *_around(range_), why) for range_, why in box.wrong.items()]
    return [*((100, *answer, "") for answer in right), *wrong]


def _around(range_: Range) -> tuple[str, str]:
    low, high = range_
    return exact((low + high) / 2), exact((high - low) / 2)


def word_answers(words: Words) -> list[tuple[int, str, str]]:
    """Grade, text and feedback. To Moodle a bare `*` is a wildcard."""
    answers = [(100, text, "") for text in words.right]
    answers += [(_NEAR_PERCENT, text, remark) for text, remark in words.near.items()]
    answers += [(0, text, why) for text, why in words.wrong.items()]
    return [(grade, text.replace("*", r"\*"), why) for grade, text, why in answers]


def grade_of(pick: Pick, option: Option) -> float:
    """In percent. With several to tick, the true ones share 100 and the false ones -100, as on a sheet."""
    if not pick.several:
        return 100 * option.right
    return (100 if option.right else -100) / sum(other.right == option.right for other in pick.options)


def box_width(fields: Iterable[Field]) -> int:
    """Moodle makes a box as wide as its longest answer. So each gets a wrong one of this length."""
    answers: list[str] = []
    for field in fields:
        if isinstance(field, Gap):
            answers += [value for _, value, _, _ in number_answers(field)]
        elif isinstance(field, Words):
            answers += [text for _, text, _ in word_answers(field)]
    return max([_NARROWEST, *(len(answer.encode()) for answer in answers)])


def gap(field: Field, weight: int, width: int) -> str:
    """The feedback of a box or a drop-down list is a pop-over, in which Moodle typesets no math."""
    filler = "-0.".ljust(width, "7")
    if isinstance(field, Gap):
        kind = "NUMERICAL"
        listed = [*number_answers(field), (0, filler, "0", "")]
        answers = [(grade, f"{value}:{margin}", unicode_html(why)) for grade, value, margin, why in listed]
    elif isinstance(field, Words):
        kind = "SHORTANSWER"
        wordings = [*word_answers(field), (0, filler, "")]
        answers = [(grade, _quoted_words(text), unicode_html(why)) for grade, text, why in wordings]
    else:
        kind = "MULTIRESPONSE" if field.several else "MULTICHOICE" if field.plain else "MULTICHOICE_V"
        html = unicode_html if field.plain else line_html
        # Moodle scales the true ones to share 100. A penalty is rounded up, so that ticking all earns 0.
        answers = [
            (100 if o.right else -ceil(-grade_of(field, o)), _quoted(html(o.text)), html(o.why))
            for o in field.options
        ]
    alternatives = (
        f"{'=' if grade == 100 else f'%{grade}%'}{text}{'#' if why else ''}{_quoted(why)}"
        for grade, text, why in answers
    )
    return f"{{{weight}:{kind}:{'~'.join(alternatives)}}}"


def _quoted(html: str) -> str:
    r"""In a gap, Moodle decodes entities once and then unquotes \} and \#. The browser decodes the rest."""
    html = _UNQUOTABLE.sub(lambda match: f"&#{ord(match[0])};", html)
    return html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")


def _quoted_words(text: str) -> str:
    """No browser stands between these and the student's typing, so one decoding must restore them."""
    return re.sub(r"[&<>~}#\\]", lambda sign: f"&#{ord(sign[0])};", text)
