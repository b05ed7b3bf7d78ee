"""One entry's trial: its texts, its draws, and its keys under their own marking."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from time import thread_time

from msgspec import Struct

from quizgen.answers.marking import mark_exercise
from quizgen.answers.types import type_of
from quizgen.bank.check.cribs import crib_finding
from quizgen.bank.check.guessing import guessable
from quizgen.bank.check.languages import language_faults
from quizgen.bank.check.printed import verify_printed
from quizgen.bank.check.raw_markup import raw_markup_faults
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.solved_parts import answer_of
from quizgen.bank.drawing.variants import Variant, attempt, draw_variant
from quizgen.bank.entry import Entry
from quizgen.bank.names import Redraw
from quizgen.bank.texts import Text
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import BankError
from quizgen.base.words import LANGUAGES, Lang
from quizgen.sheet.records import Exercise

FEWEST_VARIANTS = 30  # a class
RAREST_SUCCESS = 0.05


class Trial(Struct):
    entry: str
    problems: list[QuizgenError]
    seeds: int = 0
    variants: int = 0  # different questions among those seeds
    notes: list[QuizgenError] = []  # what the author should know, and may leave as it is


def try_entry(entry: Entry, seeds: int) -> Trial:
    trial = Trial(entry.id, list(_text_faults(entry)))
    variants: list[Variant] = []
    questions, in_english = set(), []
    deadline = thread_time() + limits.CHECK_SECONDS * max(1, seeds / 200)
    try:
        for seed in range(0 if trial.problems else seeds):
            variants.append(draw_variant(entry, Random(f"check {seed}")))
            exercises = [freeze(variants[-1], lang) for lang in LANGUAGES]
            in_english.append(exercises[0])
            questions.add((exercises[0].text, *((p.ask, frozenset(p.options)) for p in exercises[0].parts)))
            for exercise, lang in zip(exercises, LANGUAGES, strict=True):
                verify_printed(variants[-1], exercise, lang)
            _verify_marking(variants[-1], exercises[seed % 2], LANGUAGES[seed % 2])
            if thread_time() > deadline:
                raise entry.tree.blame("formula.too-slow")
        if variants:
            trial.seeds, trial.variants = seeds, len(questions)
            trial.problems += _wording_faults(entry, variants)
            trial.problems += [*_draw_faults(entry, seeds, deadline), *_idle_mistakes(entry, variants)]
            trial.problems += [*_variety_faults(trial, entry), *guessable(variants)]
            if crib := crib_finding(entry, in_english):
                (trial.problems if crib.is_a_fault else trial.notes).append(crib.message)
    except QuizgenError as error:
        trial.problems.append(entry.tree.blame(error))
    except Redraw as failure:
        trial.problems.append(failure.place.blame(failure.cause))
    trial.problems = list({str(problem): problem for problem in trial.problems}.values())
    return trial


def _text_faults(entry: Entry) -> Iterator[BankError]:
    deadline = thread_time() + limits.EXERCISE_SECONDS
    for text in entry.texts:
        for lang in LANGUAGES:
            try:
                text.verify([lang], deadline)
            except BankError as error:
                yield error
                if thread_time() > deadline:
                    return


def _wording_faults(entry: Entry, variants: list[Variant]) -> Iterator[BankError]:
    """After the variants, as a phrase that a value names is read only when it is printed."""
    texts = list(with_phrases(entry.texts))
    yield from language_faults(texts, variants)
    yield from raw_markup_faults(texts, [block.tree for block in (*entry.text, *entry.solution)])


def with_phrases(texts: Iterable[Text]) -> Iterator[Text]:
    for text in texts:
        yield text
        yield from with_phrases(text.phrases.values())


def _verify_marking(variant: Variant, exercise: Exercise, lang: Lang) -> None:
    right = {part.label: part.answer for part in exercise.parts}
    marks = mark_exercise(exercise, right, lang)
    for index, (solved, mark) in enumerate(zip(variant.parts, marks, strict=True)):
        plan, part = solved.plan, mark.part
        if not type_of(part).by_person and mark.verdict != "correct":
            raise plan.tree.blame("checking.key-fails", answer=part.answer, verdict=mark.verdict)
        if plan.follow and type_of(part).credit(answer_of(plan.follow, solved), solved.key) != 1:
            raise plan.follow.place.blame("checking.follow-differs", givens=exercise.givens)
        for mistake in part.mistakes:
            variant.scope.mind_the_time()
            wrong = mark_exercise(exercise, right | {part.label: mistake.answer}, lang)[index]
            if mistake not in wrong.mistakes:
                raise plan.tree.blame("checking.not-named", name=mistake.id, answer=mistake.answer)


def _draw_faults(entry: Entry, seeds: int, deadline: float) -> Iterator[BankError]:
    tries, failures = max(seeds, 200), []
    for seed in range(tries):
        try:
            attempt(entry, Random(f"draw {seed}"), None, deadline + limits.EXERCISE_SECONDS)
        except Redraw as redraw:
            failures.append(redraw)
    counts = Counter(failure.place.line for failure in failures)
    for line, failure in {failure.place.line: failure for failure in failures}.items():
        share = round(100 * counts[line] / tries, 1)
        if not failure.foreseen:
            yield failure.place.blame("checking.draws-fail", share=share, problem=failure.cause)
        elif len(failures) > tries * (1 - RAREST_SUCCESS) and counts[line] == max(counts.values()):
            kept = round(100 - 100 * len(failures) / tries, 1)
            yield failure.place.blame("checking.draws-rare", kept=kept, problem=failure.cause)


def _idle_mistakes(entry: Entry, variants: list[Variant]) -> Iterator[BankError]:
    separated = {
        (wrong.solved.part.name, wrong.solver.id) for variant in variants for wrong in variant.wrong_answers
    }
    for plan in entry.parts:
        for solver in plan.mistakes:
            if (plan.blank.name, solver.id) in separated:
                continue
            # A small sample may have missed it by chance.
            aimed = (draw_variant(entry, Random(seed), target=solver.id) for seed in range(3))
            if not any(wrong.solver is solver for variant in aimed for wrong in variant.wrong_answers):
                yield solver.answer.place.blame("checking.never-separates", name=solver.id)


def _variety_faults(trial: Trial, entry: Entry) -> Iterator[BankError]:
    """An entry with no draws is fixed on purpose, and one with no numbers has few variants by nature."""
    numeric = entry.draws and any(plan.is_a_value for plan in entry.parts)
    if numeric and trial.variants < min(FEWEST_VARIANTS, trial.seeds // 4):
        yield entry.tree.mapping()["draw"].blame(
            "checking.few-variants", count=trial.variants, least=FEWEST_VARIANTS
        )
