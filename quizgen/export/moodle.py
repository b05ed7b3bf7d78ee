"""Moodle XML: a category for each entry, from which a quiz draws a variant at random."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from math import lcm

from quizgen.answers.inputs import Boxes
from quizgen.answers.types import type_of
from quizgen.base.words import Lang
from quizgen.document.pieces import points
from quizgen.export import layout
from quizgen.export.controls import Form, Gap, Group, Pick, Question, Words
from quizgen.export.gaps import box_width, gap, grade_of, number_answers, word_answers
from quizgen.export.layout import Page, line_html
from quizgen.export.packing import XML_HEAD, leaf, sealed, tag, xml_bytes
from quizgen.sheet.records import Exercise, Part, as_points, worth_of

_MOST_OPTIONS = 11  # Moodle's list of allowed grades has 1/n up to a tenth
_LIKE_A_GAP = re.compile(r"\{(?=[0-9]*:|#)")


def moodle_file(groups: Sequence[Group], title: str, lang: Lang) -> bytes:
    elements = [xml_bytes(element) for group in groups for element in _categories(group, title, lang)]
    return sealed(b"\n".join([f"{XML_HEAD}<quiz>".encode(), *elements, b"</quiz>\n"]))


def _categories(group: Group, title: str, lang: Lang) -> Iterator[str]:
    """Each category, followed by its questions.

    A category's name has its points: a quiz gives a random question 1, whatever the question says.
    """
    forms_of_all = (form for question in group.questions for form in question.forms)
    width = box_width(field for form in forms_of_all for field in form.fields)
    for position, forms in enumerate(_split(group.questions[0])):
        worth = as_points(worth_of(form.part for form in forms))
        name = f"{layout.group_name(group, _essay_part(forms), lang)} · {points(worth, lang)}"
        path = "/".join(["$course$/top", *(_as_name(step).replace("/", "//") for step in (title, name))])
        yield tag("question", tag("category", _text(path)), type="category")
        for number, question in enumerate(group.questions, 1):
            yield _question(question.exercise, _split(question)[position], number, width, lang)


def _essay_part(forms: list[Form]) -> Part | None:
    return None if forms[0].fields else forms[0].part


def _split(question: Question) -> list[list[Form]]:
    """A cloze question cannot hold an essay, so each open part is a question of its own."""
    closed = [form for form in question.forms if form.fields]
    essays = [[form] for form in question.forms if not form.fields]
    return [closed, *essays] if closed else essays


def _as_name(name: str) -> str:
    """Moodle strips tags from a name."""
    return name.replace("<", "&lt;")


def _text(text: str) -> str:
    """In escaped text, Moodle's importer drops a space that stands between two entities."""
    return tag("text", "<![CDATA[", text.replace("]]>", "]]]]><![CDATA[>"), "]]>")


def _question(exercise: Exercise, forms: list[Form], number: int, width: int, lang: Lang) -> str:
    name = layout.labelled(
        f"{layout.name(exercise, _essay_part(forms))} #{number}", lang, beyond=exercise.beyond
    )
    front, back = (Page(lang, "@@PLUGINFILE@@/{}") for _ in range(2))
    fields = [field for form in forms for field in form.fields]
    is_whole = len(exercise.parts) == 1
    match fields:
        case []:
            kind, rest = "essay", _essay(forms[0], lang)
        case [Gap() as box] if is_whole:
            kind, rest = "numerical", _numerical(box)
        case [Words() as words] if is_whole:
            kind, rest = "shortanswer", _short_answer(words)
        case [Pick() as pick] if is_whole and len(pick.options) <= _MOST_OPTIONS:
            kind, rest = "multichoice", _multichoice(pick)
        case _:
            kind, rest = "cloze", []
    if kind == "cloze":
        text = _cloze(exercise, forms, width, front)
    else:
        text = front.html(layout.alone(exercise, forms[0], lang))
        rest.insert(0, leaf("defaultgrade", forms[0].part.points))
    feedback = back.html(layout.worked(exercise, [form.part for form in forms], lang))
    return tag(
        "question",
        tag("name", _text(_as_name(name))),
        _rich("questiontext", text, *_files(front)),
        _rich("generalfeedback", feedback, *_files(back)),
        *rest,
        *(_rich("hint", line_html(hint)) for hint in exercise.hints if fields),
        type=kind,
    )


def _rich(name: str, html: str, *children: str, **attributes: object) -> str:
    return tag(name, _text(html), *children, format="html", **attributes)


def _files(page: Page) -> list[str]:
    return [
        tag("file", b64encode(data).decode(), name=name, path="/", encoding="base64")
        for name, data in page.files.items()
    ]


def _essay(form: Form, lang: Lang) -> list[str]:
    rubric = Page(lang, "").html(layout.model_answer(form.part, lang))
    return [leaf("responseformat", "editor"), leaf("responsefieldlines", 10), _rich("graderinfo", rubric)]


def _numerical(box: Gap) -> list[str]:
    return [
        tag(
            "answer",
            leaf("text", value),
            leaf("tolerance", tolerance),
            _rich("feedback", line_html(why)),
            fraction=grade,
        )
        for grade, value, tolerance, why in number_answers(box)
    ]


def _short_answer(words: Words) -> list[str]:
    answers = [
        tag("answer", _text(text), _rich("feedback", line_html(why)), fraction=grade)
        for grade, text, why in word_answers(words)
    ]
    return [leaf("usecase", 0), *answers]


def _multichoice(pick: Pick) -> list[str]:
    answers = [
        _rich(
            "answer",
            line_html(o.text),
            _rich("feedback", line_html(o.why)),
            fraction=f"{grade_of(pick, o):.7g}",
        )
        for o in pick.options
    ]
    single = leaf("single", "false" if pick.several else "true")
    return [single, leaf("shuffleanswers", "false"), leaf("answernumbering", "none"), *answers]


def _cloze(exercise: Exercise, forms: list[Form], width: int, page: Page) -> str:
    # A gap's weight is a whole number, so all are scaled up if some gap's points are not.
    weights = [form.part.worth / len(form.fields) for form in forms]
    scale = lcm(*(weight.denominator for weight in weights))
    pieces = [_LIKE_A_GAP.sub("&#123;", page.html(exercise.text))]
    for form, weight in zip(forms, weights, strict=True):
        asked = page.html(layout.asked(form.part, form.instruction, listed=form.listed))
        gaps = [gap(field, int(weight * scale), width) for field in form.fields]
        pieces += [_LIKE_A_GAP.sub("&#123;", asked), _arranged(form, gaps)]
    return "\n".join(pieces)


def _arranged(form: Form, gaps: list[str]) -> str:
    """In a line that wraps, or as a matrix."""
    inputs = type_of(form.part).inputs
    if not isinstance(inputs, Boxes) or inputs.columns >= len(gaps):
        return f'<div style="margin-bottom:1em">{" ".join(gaps)}</div>'
    rows = (gaps[at : at + inputs.columns] for at in range(0, len(gaps), inputs.columns))
    cells = (tag("tr", *(tag("td", one) for one in row)) for row in rows)
    return tag("table", *cells, style="margin-bottom:1em")
