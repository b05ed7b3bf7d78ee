"""Marked answers on a screen: the verdict, the answer beside the key, the named mistake, the solution."""

from collections.abc import Sequence

from quizgen.answers.diagnosis import rivals
from quizgen.answers.inputs import Ticks
from quizgen.answers.marking import Mark, Verdict
from quizgen.answers.response import Reading
from quizgen.answers.types import Answer, type_of
from quizgen.base.words import Lang, say
from quizgen.document.feedback import total_text
from quizgen.notation.formula.values import as_whole
from quizgen.practice import views
from quizgen.practice.steps import Feedback
from quizgen.sheet.records import Exercise, Part
from quizgen.study.exercise import as_read, asked
from quizgen.study.frame import icon
from quizgen.study.tags import Child, Html, blocks, inline, joined, tag

_TONES = {"correct": "good", "carried": "good", "wrong": "bad", "unreadable": "bad"}


def badge(verdicts: Sequence[Verdict], lang: Lang) -> Html:
    """For a whole exercise."""
    tone = _tone(verdicts)
    return tag(f"span.badge.{tone}", icon(tone), role="img", aria_label=say(f"study.badge-{tone}", lang))


def answered(mark: Mark, exercise: Exercise, lang: Lang, *, is_news: bool) -> Html:
    """A part of an unfinished exercise. Its reason or its key could give a later part away."""
    later = mark.verdict != "correct" and tag("p.note", say("drill.reason-later", lang))
    verdict = _verdict(mark, lang, _answers(mark, lang, with_key=False), later, role=is_news and "alert")
    return tag("section.card", asked(mark.part, exercise, lang), verdict, data_news=is_news and "start")


def marked(marks: Sequence[Mark], exercise: Exercise, lang: Lang, *, is_news: bool = False) -> list[Html]:
    """As news, the screen opens at the first fault."""
    faults = [mark for mark in marks if _tone([mark.verdict]) != "good"]
    first = (faults or marks[-1:])[:1] if is_news else []
    cards = []
    for mark, told in zip(marks, views.feedback(marks, lang, labelled=False), strict=True):
        assert isinstance(told, Feedback)
        named = [one.title for one in mark.mistakes if one.why and not one.option and one.title != one.id]
        verdict = _verdict(
            mark,
            lang,
            _answers(mark, lang, with_key=mark.verdict != "correct"),
            not rivals(mark) and [tag("p.named", title) for title in named],
            blocks(told.blocks[1:], lang),
            data_news=mark in first and "start",
            tabindex=mark in first and -1,
        )
        cards.append(tag("section.card", asked(mark.part, exercise, lang), _options(mark), verdict))
    return cards


def solution(marks: Sequence[Mark], exercise: Exercise, lang: Lang) -> Html | None:
    """It is open if a part was given up, or no known mistake explains a miss."""
    # The reason for a wrong judgement of a statement is all of its solution.
    is_told = any(mark.part.question and mark.mistakes for mark in marks)
    if not exercise.solution or is_told:
        return None
    is_needed = any(mark.verdict in ("blank", "wrong", "partial") and not mark.mistakes for mark in marks)
    summary = tag("summary", tag("span", say("document.solution", lang)), icon("on"))
    return tag("details.card", summary, blocks(exercise.solution, lang), open=is_needed)


def _tone(verdicts: Sequence[Verdict]) -> str:
    tones = {_TONES.get(verdict, "middling") for verdict in verdicts}
    return tones.pop() if len(tones) == 1 else "middling"


def _verdict(mark: Mark, lang: Lang, *content: Child, **attributes: object) -> Html:
    tone, score = _tone([mark.verdict]), None
    if mark.score is not None and (mark.part.points != 1 or mark.verdict == "partial"):
        score = tag("small", total_text(mark.score, mark.part.points, 0, lang))
    head = tag("p.head", tag("span.badge", icon(tone)), tag("b", say(f"study.{mark.verdict}", lang)), score)
    return tag(f"div.verdict.{tone}", head, content, **attributes)


def _answers(mark: Mark, lang: Lang, *, with_key: bool) -> Html | None:
    """The feedback itself quotes an essay."""
    part, type_ = mark.part, type_of(mark.part)
    if type_.by_person:
        return None
    rows = {}
    if mark.value is not None:
        rows["your-answer"] = _one_option(part, mark.value) or as_read(
            part, Reading(mark.value, mark.read), lang
        )
    elif mark.verdict != "blank":
        rows["your-answer"] = joined(mark.response)
    if with_key:
        key = _one_option(part, type_.key) if part.options else None
        rows["an-answer" if type_.has_many_answers else "right-answer"] = key or inline(type_.shown_key(lang))
    cells = [
        tag("div", tag("dt", say(f"study.{name}", lang)), tag("dd", shown)) for name, shown in rows.items()
    ]
    return tag("dl.answers", cells) if cells else None


def _is_single_choice(part: Part) -> bool:
    """One among claims is left out: its feedback names the options by their numbers."""
    return type_of(part).inputs == Ticks(several=False) and not any(one.option for one in part.mistakes)


def _one_option(part: Part, value: Answer) -> Html | None:
    if _is_single_choice(part) and isinstance(value, tuple) and len(value) == 1:
        return inline(part.options[as_whole(value[0]) - 1])
    return None


def _options(mark: Mark) -> Html | None:
    """Where the answers are given by the options' numbers. Those that were chosen stand out."""
    if not mark.part.options or _is_single_choice(mark.part):
        return None
    chosen = mark.value if isinstance(mark.value, tuple) else ()
    numbered = enumerate(mark.part.options, 1)
    return tag(
        "ol.options",
        (tag("li.chosen" if number in chosen else "li", inline(text)) for number, text in numbered),
    )
