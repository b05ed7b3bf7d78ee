"""Which mistake a student made, where one response fits several. The exercise's other parts decide."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from quizgen.answers.marking import Mark
from quizgen.answers.types import type_of
from quizgen.sheet.records import Exercise, Mistake


def rivals(mark: Mark) -> tuple[Mistake, ...]:
    """The mistakes that all give this response, if there are several. The student made one at most.

    Misjudged statements are never rivals, since each is judged by itself.
    """
    if len(mark.mistakes) < 2:
        return ()
    solvers = tuple(mistake for mistake in mark.mistakes if not mistake.option)
    return solvers if len(solvers) > 1 else ()


def narrowed(marks: Sequence[Mark]) -> list[Mark]:
    """One exercise's marks, each with only those rivals that explain the whole exercise best."""
    return [_with_best_rivals(mark, marks) if rivals(mark) else mark for mark in marks]


def _with_best_rivals(mark: Mark, marks: Sequence[Mark]) -> Mark:
    """Several mistakes give this answer, so keep those that best fit the exercise's other parts.

    A mistake fits better if fewer parts contradict it. Of equals, the one that explains more parts is better.
    """
    ranks = {}
    for rival in rivals(mark):
        against = sum(_contradicts(other, rival.id) for other in marks)
        explained = sum(mistake.id == rival.id for other in marks for mistake in other.mistakes)
        ranks[rival.id] = (against, -explained)
    best = min(ranks.values())
    return replace(mark, mistakes=tuple(m for m in mark.mistakes if ranks.get(m.id, best) == best))


def _contradicts(mark: Mark, id_: str) -> bool:
    """Whether a student with that mistake would have answered this part otherwise."""
    expected = next((mistake for mistake in mark.part.mistakes if mistake.id == id_), None)
    if expected is None or mark.value is None:
        return False
    type_ = type_of(mark.part)
    return not type_.commits(mark.value, expected, type_.key)


def tells_apart(exercise: Exercise, ids: Collection[str]) -> bool:
    """Whether each of these mistakes leads to answers of its own."""
    values = [{mistake.id: mistake.value for mistake in part.mistakes} for part in exercise.parts]
    answers = {tuple(by_id.get(id_) for by_id in values) for id_ in ids}
    return len(answers) == len(ids)
