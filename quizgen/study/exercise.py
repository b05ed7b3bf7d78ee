"""An exercise: its givens, a part to answer, and what only the student can say of an answer."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from quizgen.answers.inputs import Box, Boxes, Lines
from quizgen.answers.response import Reading, Unreadable, read
from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.document import pieces
from quizgen.document.blocks import Block, Options
from quizgen.document.render.html import inline_html, text_html
from quizgen.document.render.html_controls import reply_html
from quizgen.notation.formula.printing import localized
from quizgen.notation.formula.syntax import Name, Node
from quizgen.notation.formula.values import NEVER
from quizgen.notation.tex import plain
from quizgen.practice.steps import Answer, Prompt
from quizgen.sheet.content import Paragraph, Table
from quizgen.sheet.records import Exercise, Part
from quizgen.study.frame import button
from quizgen.study.tags import Child, Html, blocks, inline, joined, tag

_LONG_TABLE = 6  # columns
_SHORT_CELL = 7  # characters
_NUMBER_KEYS = ("−", "/", "^", "(", ")")
_FORMULA_KEYS = ("+", "−", "·", "/", "^", "(", ")")


def heading(title: str, aside: str) -> Html:
    return tag("div.title", tag("p", aside), tag("h1", title))


def givens(text: Sequence[Block], lang: Lang, more: Html | None = None) -> Html | None:
    """They stay in sight while the rest of the screen scrolls."""
    card = text_card(text, lang, more, role="region", aria_label=say("study.givens", lang), tabindex=0)
    return card and tag("div.givens", card)


def text_card(
    text: Sequence[Block], lang: Lang, more: Html | None = None, **attributes: object
) -> Html | None:
    content = joined([(_series(block) or blocks([block], lang) for block in text), more])
    return tag("div.card", content, **attributes) if content else None


def _series(block: Block) -> Html | None:
    """A long row of numbers wraps like a line of text, and so fits the strip that stays in sight."""
    if not isinstance(block, Table) or not block.across or not 2 <= len(block.rows) <= 3:
        return None
    columns = list(zip_longest(*block.rows, fillvalue=""))
    longest = max((len(cell) for column in columns[1:] for cell in column), default=0)
    if len(columns) < _LONG_TABLE or longest > _SHORT_CELL:
        return None
    cells = (
        tag("div", tag("dt", inline(top)), (tag("dd", inline(one)) for one in rest)) for top, *rest in columns
    )
    return tag("dl.series", cells, style=f"--longest:{max(longest, 4)}")


def label(part: Part, exercise: Exercise) -> Html:
    """The controls name it to a screen reader, even where an only part shows none."""
    return tag("b.label", part.label, id=f"label-{part.label}", hidden=len(exercise.parts) == 1)


def asked(part: Part, exercise: Exercise, lang: Lang) -> Html:
    return joined([label(part, exercise), tag("div.asked", blocks([Paragraph(part.ask)], lang))])


# Answering


def entry(part: Part, exercise: Exercise, lang: Lang, responses: Mapping[str, str]) -> Html:
    """The sheet's controls, with the keys that a phone's keyboard lacks, and a line for how it is read."""
    ask = blocks([Paragraph(part.ask)], lang)
    controls = reply_html(text_html(part.label), ask, pieces.reply(part, lang), lang, inline_html)
    keyboard, keys = _keyboard(part, lang)
    buttons = [tag("button", key, type="button", value=key, tabindex=-1) for key in keys]
    if keyboard == "decimal":
        buttons.append(tag("button", say("study.letters", lang), type="button", value="", tabindex=-1))
    return tag(
        "section.card.entry",
        label(part, exercise),
        Html(controls),
        bool(keys) and tag("div.keys", buttons),
        bool(keyboard)
        and tag(
            "p.read",
            _reading(part, responses.get(part.label, ""), lang),
            id=f"read-{part.label}",
            aria_live="polite",
        ),
        data_keyboard=keyboard or None,
    )


def _keyboard(part: Part, lang: Lang) -> tuple[str, tuple[str, ...]]:
    """An `inputmode`, and the extra keys. What is tapped, or is prose, has neither."""
    type_ = type_of(part)
    match type_.inputs:
        case Box() | Boxes() if not part.options:
            return "decimal", _NUMBER_KEYS
        case Lines(holds="set"):
            return "decimal", (";", *_NUMBER_KEYS[:2])
        case Lines(holds="formula"):
            written = {name: plain(type_.shown(Name(name), lang)) for name in part.symbols}
            return "text", (
                *(text if len(text) == 1 else name for name, text in written.items()),
                *_FORMULA_KEYS,
            )
        case Lines(holds="words"):
            return "text", ()
    return "", ()


def readings(parts: Sequence[Part], responses: Mapping[str, str], lang: Lang) -> dict[str, str]:
    """By their places on the screen."""
    return {
        f"read-{part.label}": _reading(part, responses[part.label], lang)
        for part in parts
        if part.label in responses
    }


def _reading(part: Part, response: str, lang: Lang) -> Html:
    """The reader never sees the key, so this gives nothing away."""
    try:
        reading = read(response, part, lang)
    except Unreadable as error:
        return tag("span.problem", error.explain(lang))
    if reading is None:
        return Html()
    return joined([say("study.read-as", lang), " ", tag("b", as_read(part, reading, lang))])


def as_read(part: Part, reading: Reading, lang: Lang) -> Html:
    """A formula is typeset, and a number keeps all its digits."""
    type_ = type_of(part)
    if type_.in_words:
        return joined(reading.shown)
    if isinstance(reading.value, Node) or reading.value in (NEVER, ()):
        return inline(type_.shown(reading.value, lang))
    return joined(localized(reading.shown, lang))


# What only the student can say of an answer


def in_doubt(prompt: Prompt, lang: Lang) -> Html | None:
    """The question and the student's answer, to keep in sight with the givens."""
    if not (prompt.kind in ("points", "same", "mistake") and prompt.attempt and prompt.part):
        return None
    response = next(mark.response for mark in prompt.attempt.marks if mark.part == prompt.part)
    return joined([asked(prompt.part, prompt.attempt.exercise, lang), tag("p.written", response)])


def doubt(prompt: Prompt, notices: Child, lang: Lang) -> tuple[Child, Child]:
    """The question about an answer, and the buttons that reply to it."""
    assert prompt.view
    question = blocks([block for block in prompt.view.follow_up if not isinstance(block, Options)], lang)
    kind = "checkbox" if prompt.kind == "points" else "radio"
    choices: dict[str, str] = {str(number): inline(text) for number, text in enumerate(prompt.choices, 1)}
    none = say("study.none-of-them", lang)
    if prompt.kind == "mistake":
        choices |= {"0": none, "?": say("study.not-sure", lang)}
    options = [
        tag("label.option", tag("input", type=kind, name="choice", value=value), tag("span", text))
        for value, text in choices.items()
    ]
    if prompt.kind == "points":
        options.append(tag("label.nothing", tag("input", type=kind, value="0"), none))
    card = tag(
        "section.card",
        prompt.kind == "points" and tag("h2", say("study.tick-points", lang)),
        tag("div", question, id="doubt"),
        bool(options) and tag("fieldset.reply", options, data_label="doubt", aria_labelledby="doubt"),
        tabindex=-1,
        data_news=not notices and "start",
    )
    if prompt.kind == "same":
        no, yes = button("", "no", say("study.no", lang)), button(".main", "yes", say("study.yes", lang))
        return [card, notices], [no, yes]
    return [card, notices], button(".main", "settle", say("study.go-on", lang))


def doubt_reply(prompt: Prompt, do: str, responses: Mapping[str, str]) -> Answer | None:
    text = do if prompt.kind == "same" else responses.get("doubt")
    return Answer(text) if text else None
