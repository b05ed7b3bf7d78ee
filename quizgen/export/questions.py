"""An entry's variants, and the questions that an LMS makes of them."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import RunOut, draw_variant
from quizgen.base.words import Lang, say
from quizgen.export import Target, layout
from quizgen.export.choices import make_choice
from quizgen.export.controls import Form, Question
from quizgen.export.forms import obstacle, own_form
from quizgen.export.request import Request
from quizgen.generation.points import with_points
from quizgen.generation.sheets import Planned, stream
from quizgen.sheet.records import Exercise, Part

_SIBLINGS = 20  # variants whose keys may serve as decoys, however few are exported


def variants(planned: Planned, seed: str, lang: Lang, number: int = 1) -> Iterator[Exercise]:
    """All different, until they run out. `number` is the question's place in an exam."""
    used: set[str] = set()
    for index in count():
        try:
            variant = draw_variant(
                planned.entry, stream(seed, index, number), used=used, narrowing=planned.narrowing
            )
        except RunOut:
            return
        used.add(variant.digest)
        yield with_points(freeze(variant, lang), planned.points)


def obstacles(exercises: Sequence[Exercise], target: Target) -> list[str | None]:
    """For each part, the first obstacle in any variant: a form that varied would hint at the key."""
    found = [[obstacle(part, target) for part in exercise.parts] for exercise in exercises]
    return [next(filter(None, of_part), None) for of_part in zip(*found, strict=True)]


def make_questions(
    exercises: Sequence[Exercise], spare: Iterator[Exercise], as_choice: Sequence[object], request: Request
) -> list[Question]:
    """`as_choice` says which parts to turn into a choice. `spare` gives further variants, for decoys."""
    pool: list[Sequence[Part]] = [exercise.parts for exercise in exercises]
    if any(as_choice):
        pool += [exercise.parts for exercise in islice(spare, max(_SIBLINGS - len(pool), 0))]
    lang = request.lang

    def form(index: int, position: int) -> Form:
        exercise = exercises[index]
        part = exercise.parts[position]
        if not as_choice[position]:
            return own_form(part, lang)
        rng = stream(request.seed, exercise.entry, index, position)
        siblings = [parts[position] for parts in rng.sample(pool, min(len(pool), _SIBLINGS))]
        pick = make_choice(exercise, part, siblings, rng, lang)
        note = say("export.combination" if part.options else "export.one", lang)
        return Form(part, (pick,), f"{note} {layout.symbols(part, lang)}".strip(), listed=bool(part.options))

    def forms(index: int) -> tuple[Form, ...]:
        return tuple(form(index, position) for position in range(len(as_choice)))

    return [Question(exercise, forms(index)) for index, exercise in enumerate(exercises)]
