"""Verdicts: the true key first, then the student's own earlier answers, then the mistakes."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.carrying import Earlier, may_carry, own_key
from quizgen.answers.carrying_formulas import kept_slip
from quizgen.answers.inputs import SEPARATOR
from quizgen.answers.response import Unreadable, read
from quizgen.answers.types import FULL, NOTHING, Answer, AnswerType, type_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Mistake, Part

Verdict = Literal["correct", "carried", "partial", "wrong", "blank", "unreadable", "review"]


class Mark(Struct, frozen=True):
    part: Part
    verdict: Verdict
    score: Fraction | None  # in points; None while it waits for a person
    response: str = ""  # as typed
    read: str = ""  # what the response was taken to say, in plain text
    value: "Answer | None" = None
    mistakes: tuple[Mistake, ...] = ()
    remark: str = ""  # markup
    lacks_digits: bool = False  # it is right as far as it goes, but was rounded too far


def total(marks: Iterable[Mark]) -> Fraction:
    return sum((mark.score for mark in marks if mark.score is not None), Fraction(0))


def mark_exercise(exercise: Exercise, responses: Mapping[str, str], lang: Lang) -> list[Mark]:
    """Mark each part, with `responses` by label."""
    marks: dict[str, Mark] = {}
    for part in exercise.parts:
        marks[part.name] = mark_part(part, responses.get(part.label, ""), lang, marks)
    return list(marks.values())


def mark_part(part: Part, response: str, lang: Lang, earlier: Mapping[str, Mark] | None = None) -> Mark:
    """Mark one response. `earlier` has the marks of the exercise's earlier parts, by name."""
    try:
        reading = read(response, part, lang)
    except Unreadable as error:
        return Mark(part, "unreadable", None, response, remark=literal(error.explain(lang)))
    if reading is None:
        return Mark(part, "blank", NOTHING, response)
    type_ = type_of(part)
    if type_.by_person:
        return Mark(part, "review", None, response, reading.shown)
    try:
        verdict, share, mistakes, remark, lacks_digits = _judge(type_, reading.value, lang, earlier or {})
    except FormulaError as error:
        raise QuizgenError("marking.damaged-key", label=part.label, reason=error) from error
    score = share if share is None or part.points == 1 else share * part.worth
    return Mark(part, verdict, score, response, reading.shown, reading.value, mistakes, remark, lacks_digits)


def as_it_stands(mark: Mark, lang: Lang) -> Mark:
    """For a response that nobody will ask for again. If it is unreadable, only its filled boxes earn."""
    if mark.verdict != "unreadable":
        return mark
    part, items, share = mark.part, mark.response.split(SEPARATOR), NOTHING
    if len(items) == part.count and "?" in items:
        keys = [item.strip("[] ") for item in part.answer.split(";")]
        filled = [key if item == "?" else item for item, key in zip(items, keys, strict=True)]
        score = mark_part(part, SEPARATOR.join(filled), lang).score or NOTHING
        share = max(score / part.worth - Fraction(items.count("?"), len(items)), NOTHING)
    return replace(mark, verdict=verdict_of(share), score=share * part.worth)


def verdict_of(share: Fraction) -> Verdict:
    """For a share of a part's points."""
    if share >= 1:
        return "correct"
    return "partial" if share else "wrong"


class _Judgement(NamedTuple):
    verdict: Verdict
    share: Fraction | None
    mistakes: tuple[Mistake, ...] = ()
    remark: str = ""
    lacks_digits: bool = False


def _judge(type_: AnswerType, value: Answer, lang: Lang, earlier: Mapping[str, Mark]) -> _Judgement:
    part = type_.part
    share, key = _best_key(type_, value)
    if share == 1:
        return _Judgement("correct", FULL, remark=type_.working(value, lang))

    mistakes = tuple(mistake for mistake in part.mistakes if type_.commits(value, mistake, key))
    if isinstance(value, Node) and earlier:
        slip = kept_slip(part, value, answered(earlier.values()), previous=list(earlier)[-1])
        if slip:
            return _carried([slip], lang)

    used = [earlier[name] for name in part.follow.parts if name in earlier] if part.follow else []
    built_on = [one for one in answered(used) if not isinstance(one.value, Node)]
    slips = [one for one in built_on if one.slipped]
    own = own_key(part, value, built_on) if built_on else None
    own_share = NOTHING if own is None else type_.credit(value, own)
    if own_share == 1 and not slips:
        return _Judgement("correct", FULL)
    on_carrying = ""
    if own is not None and slips:
        if not may_carry(part, own, built_on):
            on_carrying = say("marking.not-carried", lang, labels=_labels(slips)) if own_share == 1 else ""
            own, own_share = None, NOTHING
        elif own_share == 1:
            return _carried(slips, lang)
        elif type_.credit(own, key) != 1:
            on_carrying = say("marking.would-carry", lang, value=type_.shown(own, lang))

    unread = [mark.part.label for mark in used if mark.verdict == "unreadable"]
    if unread and not mistakes:
        return _Judgement("review", None, remark=say("marking.may-carry", lang, labels=", ".join(unread)))
    if type_.waits_when_unknown and not mistakes and not share:
        return _Judgement("review", None, remark=say("marking.unknown-words", lang))

    if own is not None and own_share > share:
        share, key = own_share, own
    near_miss = type_.near_miss(value, key, lang, diagnosed=bool(mistakes))
    lacks_digits = not mistakes and any(
        type_.lacks_digits(value, one) for one in (key, own) if one is not None
    )
    return _Judgement(verdict_of(share), share, mistakes, f"{near_miss} {on_carrying}".strip(), lacks_digits)


def answered(marks: Iterable[Mark]) -> list[Earlier]:
    return [
        Earlier(mark.part, mark.value, mark.verdict != "correct", mark.mistakes, mark.verdict == "carried")
        for mark in marks
        if mark.value is not None
    ]


def _labels(earlier: list[Earlier]) -> str:
    return ", ".join(one.part.label for one in earlier)


def _carried(slips: list[Earlier], lang: Lang) -> _Judgement:
    return _Judgement("carried", FULL, remark=say("marking.carried", lang, labels=_labels(slips)))


def _best_key(type_: AnswerType, value: Answer) -> tuple[Fraction, Answer]:
    """The share that the value earns, and against which: the key, or one from rounded earlier answers."""
    key = type_.key
    share = type_.credit(value, key)
    for other in map(type_.stored, type_.part.also):
        if share == 1:
            break
        if (other_share := type_.credit(value, other)) > share:
            share, key = other_share, other
    return share, key
