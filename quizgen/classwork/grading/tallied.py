"""Marking many papers, and keeping of each only what the report needs."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from quizgen.base.errors import QuizgenError
from quizgen.classwork.grading.copies import Answers, Suspect, key_answers, suspect
from quizgen.classwork.grading.keys import Keys, Layout, edition, layout
from quizgen.classwork.grading.papers import Marked, mark_work
from quizgen.classwork.grading.people import Work
from quizgen.classwork.grading.report import Paper, PartKey, Query
from quizgen.classwork.grading.rulings import Rulings
from quizgen.classwork.submissions.submission import Problem

_BATCH = 20


class Unmarked(NamedTuple):
    """An absent student's work, or one whose key is damaged."""

    work: Work
    error: QuizgenError | None = None


class Tallied(NamedTuple):
    """A marked paper without its sheet: small enough to pass between processes."""

    paper: Paper
    waiting: list[Query]
    ruled: list[Query]
    problems: list[Problem]
    suspect: Suspect | None
    answers: Answers
    titles: dict[tuple[str, str], str]  # as in a Report, but for those that its batch has already given
    asks: dict[PartKey, str]  # likewise
    edition: str
    layout: Layout
    title: str
    feedback: bytes


Outcome = tuple[Work, Tallied | QuizgenError | None]  # None for an absent student
Feedback = Callable[[Marked], bytes]


def marked_works(works: Iterable[Work], keys: Keys, rulings: Rulings) -> Iterator[Marked | Unmarked]:
    """One at a time, since a large class's sheets do not fit in memory."""
    for code, group in groupby(works, key=lambda work: work.code):
        sheet = None
        for work in group:
            if not code or not (work.submissions or rulings.about(work.known_as, code)):
                yield Unmarked(work)
                continue
            try:
                sheet = sheet or keys.sheet(code)
                marked = mark_work(work, sheet, rulings)
            except QuizgenError as error:
                yield Unmarked(work, error)
            else:
                yield marked if work.submissions or marked.paper.answered else Unmarked(work)


def tallied(
    works: Sequence[Work], keys: Keys, rulings: Rulings, feedback: Feedback | None = None
) -> Iterator[Outcome]:
    def work(batch: Sequence[Work]) -> list[Tallied | QuizgenError | None]:
        with _no_collecting():
            return list(_batch(keys, rulings, feedback, batch))

    batches = (works[start : start + _BATCH] for start in range(0, len(works), _BATCH))
    return zip(works, (one for batch in batches for one in work(batch)), strict=True)


def _batch(
    keys: Keys, rulings: Rulings, feedback: Feedback | None, works: Sequence[Work]
) -> Iterator[Tallied | QuizgenError | None]:
    titled: set[tuple[str, str]] = set()
    asked: set[PartKey] = set()
    layouts: dict[Layout, Layout] = {}  # equal ones are then sent once
    # One step for the whole batch and then the next: the processor's caches make that a tenth faster.
    marked = list(marked_works(works, keys, rulings))
    texts = [feedback(m) if feedback and isinstance(m, Marked) and m.paper.answered else b"" for m in marked]
    for one, text in zip(marked, texts, strict=True):
        if isinstance(one, Unmarked):
            yield one.error
            continue
        titles = {name: title for name, title in _titles(one) if name not in titled}
        titled.update(titles)
        shape = layout(one.sheet)
        is_known = shape in layouts and not any(result.question for result in one.paper.parts)
        asks = {} if is_known else {key: ask for key, ask in _asks(one) if key not in asked}
        asked.update(asks)
        yield Tallied(
            paper=one.paper,
            waiting=one.waiting,
            ruled=one.ruled,
            problems=one.problems,
            suspect=suspect(one),
            answers=key_answers(one.sheet),
            titles=titles,
            asks=asks,
            edition=edition(one.sheet),
            layout=layouts.setdefault(shape, shape),
            title=one.sheet.title,
            feedback=text,
        )


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A batch's sheets are many objects with no cycles, which the collector would search in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _asks(marked: Marked) -> Iterator[tuple[PartKey, str]]:
    for exercise in marked.sheet.exercises:
        for part in exercise.parts:
            yield (exercise.entry, part.name, part.question), part.ask


def _titles(marked: Marked) -> Iterator[tuple[tuple[str, str], str]]:
    for exercise in marked.sheet.exercises:
        yield (exercise.entry, ""), exercise.title
    for mark, result in zip(marked.marks, marked.paper.parts, strict=True):
        for mistake in mark.mistakes:
            yield (result.entry, mistake.id), mistake.title
