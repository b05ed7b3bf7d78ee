"""A printed exercise with its keys computed again. All that the student saw stays as it was."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.solved_parts import answer_of
from quizgen.bank.drawing.variants import Variant
from quizgen.bank.entry import Entry
from quizgen.bank.names import Redraw
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.generation.points import with_points
from quizgen.generation.repair.printed import check_same_question, rewording, without_numbers
from quizgen.generation.repair.variants import printed_variant
from quizgen.sheet.records import Exercise, Part


class Repaired(NamedTuple):
    exercise: Exercise
    notes: list[QuizgenError]  # on what was left as it was, or needs a look


def repaired(printed: Exercise, entry: Entry, lang: Lang, *, is_exam: bool) -> Repaired:
    """It raises QuizgenError if the entry no longer asks the printed question."""
    try:
        variant = printed_variant(printed, entry, lang)
        _check_follow(variant, printed)
    except Redraw as failure:
        raise QuizgenError("repair.no-key", cause=failure.place.blame(failure.cause)) from failure
    fresh = freeze(variant, lang)
    check_same_question(printed, fresh, lang)
    parts = tuple(_part(old, new) for old, new in zip(printed.parts, fresh.parts, strict=True))
    mistakes = {mistake.id for part in parts for mistake in part.mistakes}
    exercise = replace(
        printed,
        parts=parts,
        hints=fresh.hints,
        solution=fresh.solution,
        targets=tuple(id_ for id_ in printed.targets if id_ in mistakes),
    )
    if exercise != printed:
        exercise = replace(exercise, own=entry.is_own)
    if is_exam:
        fresh = with_points(fresh, printed.worth)
    return Repaired(exercise, [*_left_as_printed(exercise, fresh), *_unmet(entry, variant)])


def _check_follow(variant: Variant, printed: Exercise) -> None:
    """Were `answer` mended and `follow` not, the old key would still earn full marks."""
    for solved, part in zip(variant.parts, printed.parts, strict=True):
        follow = solved.plan.follow
        if follow and type_of(solved.part).credit(answer_of(follow, solved), solved.key) != 1:
            raise follow.place.blame("repair.follow-differs", label=part.label)


def _part(old: Part, new: Part) -> Part:
    order = _rubric_order(old, new)
    rubric, weights = old.rubric, old.weights
    if order is not None:
        rubric = tuple(new.rubric[index] for index in order)
        weights = tuple(new.weights[index] for index in order) if new.weights else ()
    return replace(
        new,
        label=old.label,
        points=old.points,
        ask=old.ask,
        options=old.options,
        option_names=old.option_names,
        boxes=old.boxes,
        rows=old.rows,
        rubric=rubric,
        weights=weights,
    )


def _rubric_order(old: Part, new: Part) -> list[int] | None:
    """Where each old point is in the new rubric. None unless they are the same points, but for their numbers.

    A tick is the position of its point, and new words may be a new point.
    """
    if sorted(old.rubric) == sorted(new.rubric) and len(set(old.rubric)) == len(old.rubric):
        return [new.rubric.index(point) for point in old.rubric]
    was, now = (list(map(without_numbers, part.rubric)) for part in (old, new))
    if old.rubric == new.rubric:
        return list(range(len(now)))
    if sorted(was) == sorted(now) and len(set(was)) == len(was):
        return [now.index(point) for point in was]
    return None


def _left_as_printed(kept: Exercise, fresh: Exercise) -> Iterator[QuizgenError]:
    if words := rewording(kept, fresh):
        yield QuizgenError("repair.wording-left", was=words[0], now=words[1])
    pairs = list(zip(kept.parts, fresh.parts, strict=True))
    if any(old.points != new.points for old, new in pairs):
        yield QuizgenError("repair.points-left")
    if labels := [old.label for old, new in pairs if sorted(old.rubric) != sorted(new.rubric)]:
        yield QuizgenError("repair.rubric-left", labels=", ".join(labels))


def _unmet(entry: Entry, variant: Variant) -> Iterator[QuizgenError]:
    """The wording relies on what an entry requires, and a mended formula may no longer meet it."""
    for condition in (one for conditions in entry.conditions.values() for one in conditions if one.required):
        try:
            is_met = condition.formula.holds(variant.scope)
        except Redraw:
            is_met = False
        if not is_met:
            yield QuizgenError("repair.unmet", text=condition.text)
