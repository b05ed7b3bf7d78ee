"""A marked paper as a document, for `grade` and for the drill."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from quizgen.answers.diagnosis import rivals
from quizgen.answers.marking import Mark, total
from quizgen.answers.types import type_of
from quizgen.base.words import Lang, counted, say
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Options, Section
from quizgen.document.pieces import rubric, solution
from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.printing import fixed, localized
from quizgen.notation.formula.values import NEVER, as_list
from quizgen.sheet.content import Image, Paragraph, Plot
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Mistake, Sheet, worth_of

_QUOTED = 200  # characters of a response that could not be read


def score_text(score: Fraction, lang: Lang) -> str:
    """To two decimals, without trailing zeros."""
    if score.denominator == 1:
        return str(score.numerator)
    return localized(fixed(score, 2).rstrip("0").rstrip("."), lang)


def total_text(score: Fraction, points: Fraction | float, pending: int, lang: Lang) -> str:
    """`7 of 10`, in plain text, saying so when `pending` parts may still add to it."""
    text = say(
        "feedback.score", lang, score=score_text(score, lang), points=score_text(Fraction(points), lang)
    )
    return (
        say("feedback.so-far", lang, score=text, parts=counted(pending, "feedback.waiting", lang))
        if pending
        else text
    )


def mark_blocks(mark: Mark, lang: Lang) -> tuple[Block, ...]:
    """The verdict, what was read, the key, and why they differ; with no label.

    An unreadable response is not shown its key: the student may yet write it again.
    """
    part, type_ = mark.part, type_of(mark.part)
    verdict = verdict_line(mark, lang)
    is_the_key = mark.verdict == "correct" and part.answer in (mark.response, mark.read)
    is_the_key |= mark.verdict == "correct" and type_.has_many_answers  # the key is only another example
    if is_the_key and not (mark.remark or type_.by_person):
        return (Paragraph(verdict),)
    if not type_.by_person and mark.verdict != "unreadable" and not is_the_key:
        verdict += f" {say('feedback.key', lang, key=type_.shown_key(lang))}"
    blocks: list[Block] = [Paragraph(verdict)]
    if type_.by_person:
        blocks += [Note(literal(line)) for line in mark.response.splitlines()]
        blocks.append(Paragraph(say("feedback.model", lang, answer=part.answer)))
        blocks += rubric(part, lang)
    blocks += _reasons(mark, lang)
    if mark.remark:
        blocks.append(Paragraph(mark.remark))
    return tuple(blocks)


def verdict_line(mark: Mark, lang: Lang) -> str:
    """The verdict, the score and what was read, in markup. It gives no key away."""
    head = _verdict_word(mark.verdict, lang)
    if mark.score is not None and (mark.part.points != 1 or mark.verdict == "partial"):
        head += f" ({total_text(mark.score, mark.part.points, 0, lang)})"
    return f"{head}. {_given(mark, lang)}".rstrip()


@cache
def _verdict_word(verdict: str, lang: Lang) -> str:
    return f"**{say(f'feedback.{verdict}', lang)}**"


def reason(mistake: Mistake) -> str:
    return mistake.why or literal(mistake.title)


def _reasons(mark: Mark, lang: Lang) -> list[Block]:
    """Where several mistakes fit, none is put down to the student."""
    undecided = rivals(mark)
    blocks: list[Block] = []
    for mistake in mark.mistakes:
        if mistake.option:
            truth = "true" if mistake.option in as_list(value_of(mark.part.key)) else "false"
            judged = say(f"document.claim-{truth}", lang, number=mistake.option)
            blocks.append(Paragraph(f"{judged} {reason(mistake)}"))
        elif not undecided:
            blocks.append(Paragraph(say("feedback.mistake", lang, why=reason(mistake))))
    if undecided:
        blocks += [Paragraph(say("feedback.rivals", lang)), Options(tuple(map(reason, undecided)))]
    return blocks


def _given(mark: Mark, lang: Lang) -> str:
    if not mark.response or type_of(mark.part).by_person:
        return ""
    if mark.read and type_of(mark.part).in_words:
        return say("feedback.read", lang, read=literal(mark.read))
    if mark.read:
        return _read_as(mark.read, type(mark.value) is not Fraction and mark.value in (NEVER, ()), lang)
    typed = mark.response if len(mark.response) <= _QUOTED else f"{mark.response[:_QUOTED]}…"
    return say("feedback.typed", lang, typed=literal(typed))


@lru_cache(maxsize=8192)
def _read_as(read: str, is_a_word: bool, lang: Lang) -> str:
    shown = say(f"marking.{read}", lang) if is_a_word else localized(read, lang)
    return say("feedback.read", lang, read=literal(shown))


def _needs_working(marks: Sequence[Mark]) -> bool:
    """Whether a miss fits no known mistake. The solution would give away a key that is still withheld."""
    is_unexplained = any(mark.verdict in ("wrong", "partial") and not mark.mistakes for mark in marks)
    return is_unexplained and all(mark.verdict != "unreadable" for mark in marks)


def _paper_blocks(sheet: Sheet, marks: Sequence[Mark], worked: bool) -> tuple[Block, ...]:
    """Every exercise with its marks, and the total. A part that has no mark was voided."""
    lang = sheet.lang
    by_label = {mark.part.label: mark for mark in marks}
    blocks: list[Block] = []
    for number, exercise in enumerate(sheet.exercises, 1):
        items = [
            Item(part.label, mark_blocks(mark, lang) if mark else (Note(say("feedback.void", lang)),))
            for part in exercise.parts
            for mark in [by_label.get(part.label)]
        ]
        blocks.append(Section((Heading(f"{number}. {literal(exercise.title)}"), *items)))
        if worked and _needs_working([by_label[p.label] for p in exercise.parts if p.label in by_label]):
            blocks += [block for block in solution(exercise, lang) if not isinstance(block, Plot | Image)]
    points = worth_of(mark.part for mark in marks)
    pending = sum(mark.score is None for mark in marks)
    return (
        *blocks,
        Paragraph(say("feedback.total", lang, total=total_text(total(marks), points, pending, lang))),
    )


def marked_paper(sheet: Sheet, marks: Sequence[Mark], student: str = "", *, worked: bool = False) -> Document:
    """With `worked`, an exercise that no known mistake explains is followed by its solution."""
    return Document(
        title=say("feedback.title", sheet.lang),
        lang=sheet.lang,
        blocks=_paper_blocks(sheet, marks, worked),
        sheet=sheet.sheet,
        student=student,
    )
