"""What a student taps and types in in a browser. `assets/controls.js` and `controls.css` go with it."""

import re
from collections.abc import Callable
from html import escape

from quizgen.answers.inputs import Box, Boxes, Lines, Ticks
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Reply

_TYPED_AS_IS = 'enterkeyhint="next" autocapitalize="off" autocorrect="off" spellcheck="false"'
_ALPHABETS = ("ABCDEFGHIJKL", "АБВГДЕЖЗИКЛМ")
_CAPITAL = re.compile(r"\b[A-ZА-Я]\b")


def reply_html(label: str, ask: str, reply: Reply, lang: Lang, inline: Callable[[str], str]) -> str:
    """`label` and `ask` are HTML already. A screen reader hears both, and the note, on entering the part."""
    named = f'aria-labelledby="label-{label} ask-{label}" aria-describedby="note-{label}"'
    options = [inline(option) for option in reply.options]
    boxes = [inline(box) for box in reply.boxes]
    group = ""
    match reply.inputs:
        case Ticks(several):
            group, controls = named, _ticks(label, options, "checkbox" if several else "radio")
        case Boxes(count) if options:
            group, controls = named, _places(options, count, boxes or _letters(reply.ask, count), lang)
        case Boxes() as shape:
            group, controls = named, _boxes(shape, boxes, [inline(row) for row in reply.rows], lang)
        case Lines(holds="prose"):
            controls = f'<textarea name="{label}" rows="4" {named}></textarea>'
        case Box() | Lines():
            size = "short" if isinstance(reply.inputs, Box) else "long"
            controls = f'<input name="{label}" class="{size}" {named} {_TYPED_AS_IS}>'
    if reply.nothing:
        word = escape(reply.nothing)
        controls += f'<label class="nothing"><input type="checkbox" value="{word}">{word}</label>'
    return (
        f'<div id="ask-{label}">{ask}</div><p class="note" id="note-{label}">{inline(reply.note)}</p>'
        f'<fieldset class="reply" data-label="{label}" {group}>{controls}</fieldset>'
    )


def _ticks(label: str, options: list[str], kind: str) -> str:
    return "".join(
        f'<label class="option"><input type="{kind}" name="{label}" value="{number}">'
        f"<b>{number}.</b> <span>{option}</span></label>"
        for number, option in enumerate(options, 1)
    )


def _places(options: list[str], count: int, labels: list[str], lang: Lang) -> str:
    """A tap on an option fills the first empty place. The script shows its text beside the place.

    An option may match several labelled places, but it stands only once in an ordering.
    """
    names = labels or [say("html_sheet.place", lang, number=number) for number in range(1, count + 1)]
    style = "option" if labels or count > len(options) else "option once"
    buttons = "".join(
        f'<button type="button" class="{style}" value="{number}">'
        f"<b>{number}.</b> <span>{option}</span></button>"
        for number, option in enumerate(options, 1)
    )
    numbers = "".join(f"<option>{number}</option>" for number in range(1, len(options) + 1))
    places = "".join(
        f'<label class="place"><b>{name}</b><select><option></option>{numbers}</select><span></span></label>'
        for name in names
    )
    return f'{buttons}{places}<button type="button" class="undo">{say("html_sheet.undo", lang)}</button>'


def _letters(ask: str, count: int) -> list[str]:
    """A question that matches options to A, B and C has those places."""
    mentioned = set(_CAPITAL.findall(ask))
    for alphabet in _ALPHABETS:
        if 1 < count <= len(alphabet) and mentioned.issuperset(alphabet[:count]):
            return list(alphabet[:count])
    return []


def _boxes(boxes: Boxes, labels: list[str], rows: list[str], lang: Lang) -> str:
    """A list, or a row with labels, may wrap. A matrix with no labels keeps its shape."""
    if labels or rows or boxes.columns == boxes.count:
        labels = labels or [str(number) for number in range(1, boxes.columns + 1)]
        items = "".join(f"<label><span>{label}</span><input {_TYPED_AS_IS}></label>" for label in labels)
        line = f'<div class="list">{items}</div>'
        if not rows:
            return line * (boxes.count // boxes.columns)
        return "".join(f"<fieldset><legend>{row}</legend>{line}</fieldset>" for row in rows)
    names = (
        say("html_sheet.cell", lang, row=row + 1, column=column + 1)
        for row in range(boxes.count // boxes.columns)
        for column in range(boxes.columns)
    )
    cells = "".join(f'<input aria-label="{name}" {_TYPED_AS_IS}>' for name in names)
    return f'<div class="matrix" style="--columns:{boxes.columns}">{cells}</div>'
