"""Noticing what may have been copied: another sheet's answers, a classmate's essay, or the model answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from quizgen.answers.marking import Mark, mark_part
from quizgen.answers.types import type_of
from quizgen.base.errors import QuizgenError
from quizgen.classwork.keys import Keys
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.submissions.submission import Problem
from quizgen.notation.tex import plain

_NUMBER = re.compile(r"(-?\d{1,20}(?:\.\d{1,20})?)(?:/([1-9]\d{0,20}))?")
_FEWEST = 2  # one wrong answer is often somebody's right one
_TRIED = 3  # other sheets for each paper
_WORD = re.compile(r"\w+")
_FEWEST_WORDS = 8  # shorter essays are often alike by chance
_RUN_WORDS = 4


def copies(papers: Iterable[Paper], keys: Keys) -> Iterator[Problem]:
    """A notice for each paper with at most half of its answers right, if two thirds fit another key."""
    suspects = [(paper, marks) for paper in papers if paper.files and (marks := _suspect(paper))]
    if not suspects or len(keys.headers) < 2:
        return
    having: dict[object, list[str]] = defaultdict(list)  # the sheets that have each key
    for code in keys.headers:
        with suppress(QuizgenError):  # a damaged key fits nothing
            for part in keys.sheet(code).parts:
                having[part.label, _numbers(part.answer)] += [code] if part.key else []
    for paper, marks in suspects:
        # One slip that is carried through may well arrive at another sheet's keys.
        own = sum(mark.verdict in ("correct", "carried") for mark in marks)
        needed = max(own + _FEWEST, -(-2 * len(marks) // 3))
        matches = Counter[str]()
        for mark in marks:
            matches.update(having.get((mark.part.label, _numbers(mark.read)), ()))
        del matches[paper.code]
        for code in (code for code, count in matches.most_common(_TRIED) if count >= needed):
            sheet = keys.sheet(code)
            responses = {mark.part.label: mark.response for mark in marks}
            right = _right(
                mark_part(p, responses[p.label], sheet.lang) for p in sheet.parts if p.label in responses
            )
            if right >= needed:
                counts = {"right": right, "own": own, "all": len(marks)}
                error = QuizgenError("grading.copied", student=paper.who, other=keys.called(code), **counts)
                yield Problem(paper.files[0], error, unused=False)
                break


def _suspect(paper: Paper) -> list[Mark]:
    """The paper's marked answers, if so many are wrong that they may be another sheet's."""
    marks = [one.mark for one in paper.parts if one.mark.value is not None and one.score is not None]
    wrong = sum(mark.verdict not in ("correct", "carried") for mark in marks)
    return marks if wrong >= _FEWEST and 2 * _right(marks) <= len(marks) else []


def _right(marks: Iterable[Mark]) -> int:
    return sum(mark.verdict == "correct" for mark in marks)


@lru_cache(maxsize=4096)
def _numbers(text: str) -> tuple[float, ...]:
    """The numbers in a text, rounded so that 0.375, 3/8 and 0.38 are equal.

    This only finds sheets to try. Marking against their keys then decides.
    """
    found = _NUMBER.findall(text.replace("−", "-"))
    return tuple(round(float(top) / int(bottom or 1) + 1e-9, 2) for top, bottom in found)


def copied_essays(papers: Iterable[Paper]) -> Iterator[Problem]:
    """A notice for each set of essays that are the same word for word, and each that is the model answer."""
    alike: dict[tuple[str, ...], list[tuple[Paper, Answer]]] = defaultdict(list)
    for paper in papers:
        for answer in paper.parts:
            if (
                type_of(answer.part).by_person
                and len(essay := _words(answer.response.shown)) >= _FEWEST_WORDS
            ):
                alike[essay].append((paper, answer))
                if repeats_the_model(answer):
                    error = QuizgenError("grading.model-essay", student=paper.who, label=answer.label)
                    yield Problem(paper.files[0], error, unused=False)
    for group in alike.values():
        if len(students := dict.fromkeys(paper.who for paper, _ in group)) > 1:
            error = QuizgenError("grading.same-essays", students="; ".join(students), label=group[0][1].label)
            yield Problem(group[0][0].files[0], error, unused=False)


def repeats_the_model(answer: Answer) -> bool:
    """Whether most of the model answer's runs of words are in the essay."""
    model = _model_runs(answer.part.answer)
    return len(model) >= _FEWEST_WORDS and 2 * len(model & _runs(_words(answer.response.shown))) > len(model)


@lru_cache(maxsize=256)
def _model_runs(markup: str) -> set[tuple[str, ...]]:
    return _runs(_words(plain(markup)))


def _runs(words: tuple[str, ...]) -> set[tuple[str, ...]]:
    return {words[start : start + _RUN_WORDS] for start in range(len(words) - _RUN_WORDS + 1)}


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))
