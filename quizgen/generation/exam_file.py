"""Reading an exam file."""

import datetime
import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from msgspec import Struct

from quizgen.answers.types import type_of
from quizgen.bank.catalog import EXAM_FIELDS, Catalog
from quizgen.bank.entry import Entry
from quizgen.bank.heading import SCOPES
from quizgen.base import limits
from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.tree import Place, Tree, flag
from quizgen.base.words import LANGUAGES, Lang, say
from quizgen.base.yaml_reader import read_tree
from quizgen.generation.sheets import Cover
from quizgen.sheet.answer_page import SIZES

_CHOICE_FIELDS = ("entry", "question")
_QUESTION_FIELDS = (*_CHOICE_FIELDS, "one_of", "points", "lines", "working", "per_student")


class Choice(Struct, frozen=True):
    entry: Entry
    question: str | None = None  # the id of one of its open questions


class Question(Struct, frozen=True, kw_only=True):
    place: Place
    choices: tuple[Choice, ...]  # more than one make a pool
    points: Fraction | None = None
    lines: int | None = None
    working: int = 0
    per_student: bool = False


class Exam(Struct, frozen=True, kw_only=True):
    questions: tuple[Question, ...]
    covers: dict[Lang, Cover]
    total: Fraction | None  # that the points are scaled to
    total_place: Place
    lessons_only: bool


def exam_path(names: tuple[str, ...]) -> Path | None:
    """The exam file that a command's arguments name, if they name one."""
    files = [name for name in names if name.lower().endswith((".yaml", ".yml"))]
    if files and len(names) > 1:
        raise QuizgenError("exam.alone", path=files[0])
    return Path(files[0]) if files else None


def read_exam(path: Path, catalog: Catalog) -> Exam:
    fields = exam_fields(path)
    return exam_of(fields, [read_question(tree, fields, catalog) for tree in fields["questions"].items()])


def exam_fields(path: Path) -> dict[str, Tree]:
    tree = read_tree(path)
    if not isinstance(tree.value, dict) or tree.value.keys().isdisjoint(EXAM_FIELDS):
        raise tree.blame("exam.not-an-exam")
    fields = tree.fields(EXAM_FIELDS, required=["questions"])
    if not fields["questions"].value:
        raise fields["questions"].blame("exam.empty")
    return fields


def exam_of(fields: Mapping[str, Tree], questions: list[Question]) -> Exam:
    return Exam(
        questions=tuple(questions),
        covers={lang: _cover(fields, lang) for lang in LANGUAGES},
        total=fields["total"].points(limits.EXAM_POINTS) if "total" in fields else None,
        total_place=fields.get("total", fields["questions"]),
        lessons_only="scope" in fields and fields["scope"].one_of(SCOPES) == "lessons",
    )


def _cover(fields: Mapping[str, Tree], lang: Lang) -> Cover:
    title = _text(fields.get("title"), lang, limits.NAME_CHARACTERS)
    return Cover(
        title=" ".join(title.split()) or say("document.exam", lang),
        date=_date(fields["date"], lang) if "date" in fields else "",
        minutes=fields["minutes"].whole(1, limits.EXAM_MINUTES) if "minutes" in fields else 0,
        instructions=_text(fields.get("instructions"), lang, limits.TEXT_CHARACTERS),
        paper=fields["paper"].one_of(SIZES) if "paper" in fields else "a4",
    )


def _text(tree: Tree | None, lang: Lang, longest: int) -> str:
    """One text, a list of its lines, or either by language."""
    if tree is None:
        return ""
    if isinstance(tree.value, dict):
        tree = tree.fields(LANGUAGES, required=LANGUAGES)[lang]
    text = "\n".join(line.text() for line in tree.items())
    if len(text) > longest:
        raise tree.blame("bank.long-text", limit=longest)
    return text


def _date(tree: Tree, lang: Lang) -> str:
    """A date such as 2027-02-10 is put in words. Any other text is printed as it is."""
    text = " ".join(_text(tree, lang, limits.NAME_CHARACTERS).split())
    found = re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text)
    if not found:
        return text
    try:
        date = datetime.date(*map(int, found.groups()))
    except ValueError as error:
        raise tree.blame("exam.bad-date", text=text) from error
    month = say("exam.months", lang).split()[date.month - 1]
    return say("exam.date", lang, day=date.day, month=month, year=date.year)


def read_question(tree: Tree, exam: Mapping[str, Tree], catalog: Catalog) -> Question:
    fields = _fields(tree, _QUESTION_FIELDS)
    if ("entry" in fields) == ("one_of" in fields) or {"one_of", "question"} <= fields.keys():
        raise tree.blame("exam.entry-or-pool")
    if "entry" in fields:
        choices = [_choice(fields, catalog)]
    elif fields["one_of"].value:
        items = fields["one_of"].items()
        choices = [_choice(_fields(item, _CHOICE_FIELDS, ["entry"]), catalog) for item in items]
    else:
        raise fields["one_of"].blame("exam.empty")
    return Question(
        place=tree,
        choices=tuple(choices),
        points=fields["points"].points(limits.EXAM_POINTS) if "points" in fields else None,
        lines=fields["lines"].whole(0, limits.ROOM_LINES) if "lines" in fields else None,
        working=_working(fields["working"], choices) if "working" in fields else 0,
        per_student=flag(fields, "per_student", default=flag(exam, "per_student")),
    )


def _working(tree: Tree, choices: list[Choice]) -> int:
    for choice in choices:
        if all(type_of(part.blank).by_person for part in choice.entry.parts):
            raise tree.blame("exam.working-for-prose", entry=choice.entry.id)
    return tree.whole(1, limits.WORKING_LINES)


def _fields(tree: Tree, known: tuple[str, ...], required: list[str] | None = None) -> dict[str, Tree]:
    """A bare name stands for `{entry: name}`."""
    return {"entry": tree} if isinstance(tree.value, str) else tree.fields(known, required or ())


def _choice(fields: Mapping[str, Tree], catalog: Catalog) -> Choice:
    name, _, question = fields["entry"].text().partition("/")
    ids = {id_.casefold(): id_ for id_ in catalog.entries}
    if name.casefold() not in ids:
        raise fields["entry"].blame("exam.no-such-entry", name=name, near=nearest(name, catalog.entries))
    entry = catalog.entry(name if name in catalog.entries else ids[name.casefold()])
    place = fields.get("question", fields["entry"])
    question = place.text() if "question" in fields else question
    if question and not entry.questions:
        raise place.blame("exam.no-questions", entry=entry.id)
    if question and question not in entry.questions:
        near, known = nearest(question, entry.questions), ", ".join(entry.questions)
        raise place.blame("exam.no-such-question", entry=entry.id, name=question, near=near, known=known)
    return Choice(entry, question or None)
