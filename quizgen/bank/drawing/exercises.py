"""Freezing a variant as an exercise in one language."""

from collections.abc import Collection
from fractions import Fraction
from random import Random
from string import ascii_lowercase
from time import thread_time

from msgspec.json import encode
from msgspec.structs import replace

from quizgen.answers.types import Answer, type_of
from quizgen.bank.blocks import fill_blocks, verify_size
from quizgen.bank.drawing.mistakes import WrongAnswer
from quizgen.bank.drawing.narrowing import ANY, Narrowing
from quizgen.bank.drawing.solved_parts import Solved, answer_of
from quizgen.bank.drawing.variants import Variant, draw_variant
from quizgen.bank.entry import Entry
from quizgen.bank.gallery import Gallery
from quizgen.bank.names import Redraw, located
from quizgen.bank.parts import Solver, Words
from quizgen.bank.texts import BRIEF
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.printing import exact
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import as_list, as_numbers
from quizgen.sheet.content import Paragraph
from quizgen.sheet.records import Exercise, Follow, Mistake, Part, as_points


def make_exercise(
    entry: Entry,
    rng: Random,
    lang: Lang,
    number: int = 1,
    *,
    target: str | None = None,
    used: Collection[str] = (),
    narrowing: Narrowing = ANY,
    brief: bool = False,
) -> Exercise:
    """A fresh exercise whose `variant` is not among `used`, aimed at the mistake `target` if one is named."""
    variant = draw_variant(entry, rng, target=target, used=used, narrowing=narrowing)
    return freeze(variant, lang, number, brief=brief)


def freeze(variant: Variant, lang: Lang, number: int = 1, *, brief: bool = False) -> Exercise:
    """With `brief`, each text that has a brief wording prints that one."""
    if brief:
        variant = replace(variant, scope=replace(variant.scope, values=variant.scope.values | {BRIEF: True}))
    entry, scope = variant.entry, variant.scope
    scope.deadline = thread_time() + limits.EXERCISE_SECONDS
    questions = [solved.question for solved in variant.parts if solved.question]
    claims = [claim for solved in variant.parts for claim, _ in solved.claims]
    hints = [hint for question in questions for hint in question.hints] or entry.hints
    letters = ascii_lowercase if len(variant.parts) > 1 else [""]
    gallery = Gallery(lang)
    try:
        parts = tuple(
            _part(variant, solved, f"{number}{letter}", gallery, lang)
            for solved, letter in zip(variant.parts, letters, strict=False)
        )
        exercise = Exercise(
            entry=entry.id,
            title=entry.heading.titles[lang],
            topic=entry.heading.topic,
            difficulty=entry.heading.difficulty,
            beyond=entry.heading.beyond or any(q.beyond for q in questions) or any(c.beyond for c in claims),
            own=entry.is_own,
            variant=variant.digest,
            givens=variant.givens,
            text=(*fill_blocks(entry.text, scope, lang), *gallery.blocks()),
            parts=parts,
            hints=tuple(filter(None, (hint.fill(scope, lang) for hint in hints))),
            solution=(*_claims_judged(variant, lang), *fill_blocks(entry.solution, scope, lang)),
            targets=tuple(variant.targets),
        )
    except Redraw as failure:
        raise failure.place.blame(failure.cause) from failure
    except QuizgenError as error:
        raise located(error, entry.tree) from error
    verify_size(len(encode(exercise)), entry.tree)
    return exercise


def mistake_title(entry: Entry, id_: str, lang: Lang) -> str:
    title = entry.mistakes.get(id_)
    return title.fill(Scope(), lang) if title else id_


def _in_language(solver: Solver | None, solved: Solved, value: Answer, lang: Lang) -> Answer:
    """An answer in words is shown in the sheet's language."""
    return answer_of(solver, solved, lang=lang) if isinstance(solver, Words) else value


def _part(variant: Variant, solved: Solved, label: str, gallery: Gallery, lang: Lang) -> Part:
    plan, scope = solved.plan, replace(solved.scope, values=variant.scope.values | solved.scope.values)
    scope.deadline = variant.scope.deadline
    ask = plan.ask.fill(scope, lang) if plan.ask else ""
    if question := solved.question:
        return replace(
            solved.part,
            label=label,
            ask=f"{ask} {question.ask.fill(scope, lang)}".strip() if question.ask else ask,
            answer=question.answer.fill(scope, lang),
            question=question.id,
            rubric=tuple(point.fill(scope, lang) for point in question.rubric),
            weights=tuple(map(as_points, question.weights)) if len(set(question.weights)) > 1 else (),
        )
    type_, key = type_of(solved.part), _in_language(plan.answer, solved, solved.key, lang)
    mistakes = [
        _mistake(variant.entry, wrong, scope, lang)
        for wrong in variant.wrong_answers
        if wrong.solved is solved
    ]
    boxes, rows = _captions(solved, scope, lang)
    return replace(
        solved.part,
        label=label,
        ask=ask,
        boxes=boxes,
        rows=rows,
        answer=type_.typed(key),
        key=type_.frozen(key),
        near=tuple(map(str, as_list(answer_of(plan.near, solved, lang=lang)))) if plan.near else (),
        options=worded_options(solved, scope, gallery, lang),
        option_names=tuple(solved.options) if variant.entry.is_own else (),
        follow=_follow(solved, scope) if plan.follow else None,
        rule=plan.rule.freeze(scope, lang) if plan.rule else None,
        also=tuple(map(exact, solved.also)),
        mistakes=(*mistakes, *_misjudged_claims(variant.entry, solved, lang)),
    )


def _captions(solved: Solved, scope: Scope, lang: Lang) -> tuple[tuple[str, ...], tuple[str, ...]]:
    plan, count = solved.plan, solved.part.count or 0
    boxes = plan.boxes(scope, lang) if plan.boxes else ()
    rows = plan.rows(scope, lang) if plan.rows else ()
    columns = solved.part.columns or count
    if len(boxes) not in (0, columns) or (rows and len(rows) * columns != count):
        raise plan.tree.blame("bank.captions", count=count)
    return boxes, rows


def worded_options(solved: Solved, scope: Scope, gallery: Gallery, lang: Lang) -> tuple[str, ...]:
    options = [text.fill(scope, lang) for text in solved.option_texts]
    for index, name in enumerate(solved.options):
        if name in solved.plan.pictures:
            options[index] = gallery.option(solved.plan.pictures[name], scope)
    return tuple(options)


def _follow(solved: Solved, scope: Scope) -> Follow:
    plan = solved.plan
    parts, values = ({name: exact(scope.values[name]) for name in names} for names in (plan.uses, plan.needs))
    return Follow(plan.follow_text, parts, values, plan.guard_text)


def _mistake(entry: Entry, wrong: WrongAnswer, scope: Scope, lang: Lang) -> Mistake:
    scope.mind_the_time()
    solver, type_ = wrong.solver, type_of(wrong.solved.part)
    value = _in_language(solver.answer, wrong.solved, wrong.value, lang)
    if not isinstance(value, Node):
        scope.values["wrong"] = value
    title, why = mistake_title(entry, solver.id, lang), solver.why.fill(scope, lang)
    supposes = {name: exact(formula.value(scope)) for name, formula in solver.supposes.items()}
    return Mistake(solver.id, title, type_.typed(value), type_.frozen(value), why, supposes=supposes)


def _misjudged_claims(entry: Entry, solved: Solved, lang: Lang) -> list[Mistake]:
    mistakes = []
    for number, (claim, _) in enumerate(solved.claims, 1):
        ticks = tuple(sorted(set(as_numbers(solved.key)) ^ {Fraction(number)}))
        title, why = mistake_title(entry, claim.id, lang), claim.why.fill(solved.scope, lang)
        mistakes.append(
            Mistake(claim.id, title, type_of(solved.part).typed(ticks), exact(ticks), why, number)
        )
    return mistakes


def _claims_judged(variant: Variant, lang: Lang) -> list[Paragraph]:
    """The solution of claims, which no bank can write, as it does not know which ones are shown."""
    paragraphs = []
    for solved in variant.parts:
        for number, (claim, true) in enumerate(solved.claims, 1):
            truth = say("document.claim-true" if true else "document.claim-false", lang, number=number)
            paragraphs.append(Paragraph(f"**{truth}** {claim.why.fill(solved.scope, lang)}"))
    return paragraphs
