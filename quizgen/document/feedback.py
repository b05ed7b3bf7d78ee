"""A marked paper as a document, for `grade` and for the drill."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from quizgen.answers.diagnosis import rivals
from quizgen.answers.marking import Mark, Verdict, total
from quizgen.answers.types import Answer, type_of
from quizgen.base.words import Lang, counted, say
from quizgen.document.blocks import Block, Document, Heading, Item, Note, Options, Section
from quizgen.document.pieces import rubric, solution
from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.printing import fixed, localized
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import NEVER, as_list, as_numbers
from quizgen.sheet.content import Image, Paragraph, Plot
from quizgen.sheet.markup import BREAK, BULLET, literal
from quizgen.sheet.records import Exercise, Mistake, Part, Sheet, worth_of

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
    return f"{_verdict(mark, lang)} {_given(mark, lang)}".rstrip()


def _verdict(mark: Mark, lang: Lang) -> str:
    head = f"**{say(f'feedback.{mark.verdict}', lang)}**"
    if mark.score is not None and (mark.part.points != 1 or mark.verdict == "partial"):
        head += f" ({total_text(mark.score, mark.part.points, 0, lang)})"
    return f"{head}."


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
    if mark.read:
        return say("feedback.read", lang, read=_as_read(mark, lang))
    return say("feedback.typed", lang, typed=literal(_shortened(mark.response)))


def _as_read(mark: Mark, lang: Lang) -> str:
    """In markup, and in the sheet's language."""
    if type_of(mark.part).in_words:
        return literal(mark.read)
    if type(mark.value) is not Fraction and mark.value in (NEVER, ()):
        return say(f"marking.{mark.read}", lang)
    return literal(localized(mark.read, lang))


def _shortened(response: str) -> str:
    return response if len(response) <= _QUOTED else f"{response[:_QUOTED]}…"


def reviewed(mark: Mark, lang: Lang) -> tuple[Block, ...]:
    """For a reader without the sheet: what was asked, the answer in words, the verdict and the reason."""
    part, type_ = mark.part, type_of(mark.part)
    is_right = mark.verdict == "correct"
    blocks: list[Block] = [Paragraph(part.ask)] if part.ask else []
    if part.options and not is_right:
        blocks.append(Options(part.options))
    blocks += answer_blocks(mark, lang)
    blocks.append(Paragraph(_verdict(mark, lang)))
    if type_.by_person:
        blocks += [Paragraph(say("feedback.model", lang, answer=part.answer)), *rubric(part, lang)]
    elif mark.verdict != "unreadable" and (not is_right or mark.remark):
        key = _option_words(part, type_.key) or type_.shown_key(lang)
        blocks.append(Paragraph(say("feedback.the-key", lang, key=key)))
    blocks += _reasons(mark, lang)
    return (*blocks, Paragraph(mark.remark)) if mark.remark else tuple(blocks)


def answer_blocks(mark: Mark, lang: Lang) -> list[Block]:
    """What the student answered: options by their words, and an essay in its paragraphs."""
    type_ = type_of(mark.part)
    if not mark.response:
        return []
    if type_.by_person:
        lines = [Note(literal(line)) for line in mark.response.splitlines() if line.strip()]
        return [Paragraph(say("feedback.yours", lang, answer="")), *lines]
    if mark.value is None:
        answer = literal(_shortened(mark.response))
    elif isinstance(mark.value, Node):
        answer = type_.shown(mark.value, lang)
    else:
        answer = _option_words(mark.part, mark.value) or _as_read(mark, lang)
    return [Paragraph(say("feedback.yours", lang, answer=answer))]


def _option_words(part: Part, value: Answer) -> str:
    """One option in the line, several as a list, and nothing for a part that has none."""
    if not part.options:
        return ""
    texts = [f"({number}) {part.options[int(number) - 1]}" for number in as_numbers(value)]
    return texts[0] if len(texts) == 1 else "".join(f"{BREAK}{BULLET}{text}" for text in texts)


def reviewed_blocks(sheet: Sheet, marks: Sequence[Mark]) -> list[Block]:
    """Every exercise with its text and its `reviewed` parts. A part that has no mark was voided."""
    lang = sheet.lang
    by_label = {mark.part.label: mark for mark in marks}
    blocks: list[Block] = []
    for number, exercise in enumerate(sheet.exercises, 1):
        own = [by_label[part.label] for part in exercise.parts if part.label in by_label]
        items = [_reviewed_item(part, by_label.get(part.label), lang) for part in exercise.parts]
        blocks.append(Section((Heading(f"{number}. {literal(exercise.title)}"), *exercise.text, *items)))
        if _needs_working(own, ("wrong", "partial", "blank")):
            blocks += _working(exercise, lang)
    return blocks


def _reviewed_item(part: Part, mark: Mark | None, lang: Lang) -> Item:
    if mark is None:
        return Item(part.label, (Paragraph(part.ask), _voided(lang)))
    return Item(part.label, reviewed(mark, lang), verdict=mark.verdict)


def total_line(marks: Sequence[Mark], lang: Lang) -> Paragraph:
    pending = sum(mark.score is None for mark in marks)
    text = total_text(total(marks), worth_of(mark.part for mark in marks), pending, lang)
    return Paragraph(say("feedback.total", lang, total=text))


def _voided(lang: Lang) -> Note:
    return Note(say("feedback.void", lang))


def _working(exercise: Exercise, lang: Lang) -> list[Block]:
    return [block for block in solution(exercise, lang) if not isinstance(block, Plot | Image)]


def _needs_working(marks: Sequence[Mark], misses: Collection[Verdict]) -> bool:
    """Whether a miss fits no known mistake. The solution would give away a key that is still withheld."""
    is_unexplained = any(mark.verdict in misses and not mark.mistakes for mark in marks)
    return is_unexplained and all(mark.verdict != "unreadable" for mark in marks)


def _paper_blocks(sheet: Sheet, marks: Sequence[Mark], worked: bool) -> tuple[Block, ...]:
    """Every exercise with its marks, and the total. A part that has no mark was voided."""
    lang = sheet.lang
    by_label = {mark.part.label: mark for mark in marks}
    blocks: list[Block] = []
    for number, exercise in enumerate(sheet.exercises, 1):
        items = [
            Item(part.label, mark_blocks(mark, lang) if mark else (_voided(lang),))
            for part in exercise.parts
            for mark in [by_label.get(part.label)]
        ]
        blocks.append(Section((Heading(f"{number}. {literal(exercise.title)}"), *items)))
        own = [by_label[part.label] for part in exercise.parts if part.label in by_label]
        if worked and _needs_working(own, ("wrong", "partial")):
            blocks += _working(exercise, lang)
    return (*blocks, total_line(marks, lang))


def marked_paper(sheet: Sheet, marks: Sequence[Mark], student: str = "", *, worked: bool = False) -> Document:
    """With `worked`, an exercise that no known mistake explains is followed by its solution."""
    return Document(
        title=say("feedback.title", sheet.lang),
        lang=sheet.lang,
        blocks=_paper_blocks(sheet, marks, worked),
        sheet=sheet.sheet,
        student=student,
    )
