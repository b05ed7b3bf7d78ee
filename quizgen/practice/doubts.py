"""What only the student can settle about an answer: what it said, and which mistake led to it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from quizgen.answers.diagnosis import narrowed, rivals
from quizgen.answers.marking import Mark, verdict_of
from quizgen.answers.response import read
from quizgen.answers.types import type_of
from quizgen.base.words import LANGUAGES, Lang, say
from quizgen.document.blocks import Block, Options
from quizgen.document.feedback import total_text
from quizgen.document.pieces import mistake_name, rubric_heading, rubric_points
from quizgen.notation.formula.values import as_numbers
from quizgen.practice.attempt import Attempt
from quizgen.practice.skills import Skill
from quizgen.practice.steps import PromptKind, Remark, Shown
from quizgen.sheet.content import Paragraph
from quizgen.sheet.records import Part

_RANGE = re.compile(r"\b(\d{1,2}) *(?:[-–—]|\.\.) *(\d{1,2})\b")


class Doubt(ABC):
    """A question about one of an attempt's marks."""

    kind: ClassVar[PromptKind]
    options: tuple[str, ...] = ()

    def __init__(self, attempt: Attempt, index: int, lang: Lang) -> None:
        self.attempt = attempt
        self.index = index
        self.lang = lang

    @property
    def mark(self) -> Mark:
        return self.attempt.marks[self.index]

    @abstractmethod
    def question(self) -> tuple[Block, ...]: ...

    @abstractmethod
    def settle(self, reply: str) -> list[Shown] | None:
        """Change the attempt's marks, and say what became of them. None if the reply settles nothing."""

    def _award(self, share: Fraction) -> list[Shown]:
        part = self.mark.part
        score = share * part.worth
        self.attempt.marks[self.index] = replace(self.mark, verdict=verdict_of(share), score=score, remark="")
        self.attempt.self_marked.add(part.label)
        words = say("drill.self-marked", self.lang, score=total_text(score, part.points, 0, self.lang))
        return [Remark(words, "good" if share == 1 else "warning")]


class WhichPoints(Doubt):
    """An open answer, against its rubric."""

    kind = "points"

    def __init__(self, attempt: Attempt, index: int, lang: Lang, skill: Skill | None) -> None:
        super().__init__(attempt, index, lang)
        self.options = rubric_points(self.mark.part, lang) or (say("drill.whole-answer", lang),)
        self.missed_before = skill.unmade.get(self.mark.part.name, ()) if skill else ()

    def question(self) -> tuple[Block, ...]:
        points = tuple(
            say("drill.missed-before", self.lang, point=point) if number in self.missed_before else point
            for number, point in enumerate(self.options, 1)
        )
        model = Paragraph(say("feedback.model", self.lang, answer=self.mark.part.answer))
        return model, Paragraph(rubric_heading(self.mark.part, self.lang)), Options(points)

    def settle(self, reply: str) -> list[Shown] | None:
        every = set(range(1, len(self.options) + 1))
        made = every if _says(reply, "drill.all") else _numbers(reply, self.options, self.lang)
        if made is None:
            return None
        self.attempt.unmade[self.mark.part.name] = tuple(sorted(every - made))
        shares = self.mark.part.shares or [Fraction(1)]
        return self._award(sum((shares[number - 1] for number in made), Fraction(0)))


class SameMeaning(Doubt):
    """Words that are neither the key nor a known mistake."""

    kind = "same"

    def question(self) -> tuple[Block, ...]:
        key = say("feedback.key", self.lang, key=type_of(self.mark.part).shown_key(self.lang))
        return Paragraph(key), Paragraph(say("drill.same-meaning", self.lang))

    def settle(self, reply: str) -> list[Shown] | None:
        if _says(reply, "drill.replies-yes"):
            return self._award(Fraction(1))
        if _says(reply, "drill.replies-no"):
            return self._award(Fraction(0))
        return None


class WhichMistake(Doubt):
    """Several mistakes give the answer. One who is not sure gets a variant that tells them apart."""

    kind = "mistake"

    def __init__(self, attempt: Attempt, index: int, lang: Lang) -> None:
        super().__init__(attempt, index, lang)
        self.options = tuple(map(mistake_name, rivals(self.mark)))

    def question(self) -> tuple[Block, ...]:
        return Paragraph(say("drill.which-mistake", self.lang)), Options(self.options)

    def settle(self, reply: str) -> list[Shown] | None:
        is_unsure = reply in ("", "?")
        numbers = set() if is_unsure else _numbers(reply, self.options, self.lang)
        if numbers is None or len(numbers) > 1:
            return None
        self.attempt.rivals_put.append({rival.id for rival in rivals(self.mark)})
        if is_unsure:
            return []
        denied = {rival.id for number, rival in enumerate(rivals(self.mark), 1) if number not in numbers}
        self.attempt.marks[:] = narrowed(
            [
                replace(mark, mistakes=tuple(one for one in mark.mistakes if one.id not in denied))
                for mark in self.attempt.marks
            ]
        )
        return []


def unmarked_answer(attempts: Iterable[Attempt], skills: Mapping[str, Skill], lang: Lang) -> Doubt | None:
    """The first that the student has still to mark."""
    for attempt in attempts:
        for index, mark in enumerate(attempt.marks):
            if mark.verdict == "review" and type_of(mark.part).by_person:
                return WhichPoints(attempt, index, lang, skills.get(attempt.skill))
            if mark.verdict == "review":
                return SameMeaning(attempt, index, lang)
    return None


def undecided_mistake(attempt: Attempt, lang: Lang) -> Doubt | None:
    """The reply about one part may decide the next. The same rivals are put only once."""
    for index, mark in enumerate(attempt.marks):
        ids = {rival.id for rival in rivals(mark)}
        if ids and ids not in attempt.rivals_put:
            return WhichMistake(attempt, index, lang)
    return None


def _says(reply: str, message: str) -> bool:
    word = reply.lower().replace("ё", "е").rstrip(".!")
    return any(word in say(message, lang).split("|") for lang in LANGUAGES)


def _spelled_out(span: re.Match[str]) -> str:
    """One that runs backwards is left for the reader to refuse."""
    return " ".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]


def _numbers(reply: str, options: tuple[str, ...], lang: Lang) -> set[int] | None:
    """The options that a reply picks. It raises Unreadable."""
    if reply == "0" or _says(reply, "drill.replies-no"):
        return set()
    reply = _RANGE.sub(_spelled_out, reply)
    reading = read(reply, Part(label="", name="", type="list", answer="", options=options), lang)
    if reading is None:
        return None
    assert isinstance(reading.value, tuple)
    return set(map(int, as_numbers(reading.value)))
