"""Solving one part for one set of numbers. Nothing here depends on the language."""

from fractions import Fraction
from functools import partial
from itertools import islice, product
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.precision import as_cut, as_rounded, fits, is_approximate
from quizgen.answers.types import Answer, type_of
from quizgen.answers.types.numeric import each_number, items_of
from quizgen.bank.drawing.narrowing import Narrowing
from quizgen.bank.names import Formula, Redraw, applies, located
from quizgen.bank.parts import Claim, OpenQuestion, PartPlan, Solver, Words
from quizgen.bank.texts import Text
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.syntax import names_in
from quizgen.notation.formula.values import FormulaError, Undefined, Value, as_number
from quizgen.sheet.records import Part


class Solved(Struct):
    plan: PartPlan
    part: Part  # enough of it to compare values by
    scope: Scope  # the entry's, with each option's name standing for its number
    key: Answer = ()
    options: list[str] = []  # as shown
    claims: list[tuple[Claim, bool]] = []  # as shown, each with its truth
    question: OpenQuestion | None = None
    also: list[Value] = []

    @property
    def option_texts(self) -> list[Text]:
        named = [self.plan.options[name] for name in self.options]
        return named or [claim.true if true else claim.false for claim, true in self.claims]


def solve_part(plan: PartPlan, scope: Scope, rng: Random, target: str | None, narrowing: Narrowing) -> Solved:
    solved = Solved(plan, plan.blank, scope)
    if plan.questions:
        solved.question = _pick_question(plan, rng, narrowing)
    elif plan.claims:
        _pick_claims(solved, rng, target, narrowing)
    elif plan.answer:
        if plan.options:
            _lay_out_options(solved, rng, narrowing)
        if plan.rule:
            solved.part = replace(solved.part, rule=plan.rule.freeze(scope))
        solved.key = answer_of(plan.answer, solved)
        solved.part = type_of(solved.part).sized(solved.key)
        if fault := type_of(solved.part).key_fault(solved.key):
            raise Redraw(plan.answer.place, QuizgenError(fault))
    return solved


def _pick_question(plan: PartPlan, rng: Random, narrowing: Narrowing) -> OpenQuestion:
    wanted = dict(narrowing.layouts.get(plan.blank.name, ())) or [narrowing.question]
    named = [question for question in plan.questions if question.id in wanted]
    taught = [question for question in plan.questions if not (narrowing.lessons_only and question.beyond)]
    free = [question for question in taught if question.id not in narrowing.avoid]
    return rng.choice(named or free or taught or plan.questions)


def _pick_claims(solved: Solved, rng: Random, target: str | None, narrowing: Narrowing) -> None:
    """The target first, and last the claims that the narrowing leaves out."""
    plan = solved.plan
    claims = rng.sample(plan.claims, len(plan.claims))
    claims.sort(
        key=lambda claim: (
            not (narrowing.aim and claim.id == target),
            narrowing.lessons_only and claim.beyond,
            claim.id in narrowing.avoid,
            claim.id != target,
        )
    )
    del claims[plan.show :]
    rng.shuffle(claims)
    truths = rng.randrange(1, 2**plan.show - 1)  # any pattern but all false and all true
    solved.claims = [(claim, bool(truths >> index & 1)) for index, claim in enumerate(claims)]
    if layout := narrowing.layouts.get(plan.blank.name):
        by_id = {claim.id: claim for claim in plan.claims}
        solved.claims = [(by_id[id_], true) for id_, true in layout]
    solved.key = tuple(Fraction(number) for number, (_, true) in enumerate(solved.claims, 1) if true)
    solved.part = replace(plan.blank, options=tuple(claim.id for claim, _ in solved.claims))


def _lay_out_options(solved: Solved, rng: Random, narrowing: Narrowing) -> None:
    plan, scope = solved.plan, solved.scope
    shown = [
        name for name, text in plan.options.items() if any(applies(w.when, scope) for w in text.wordings)
    ]
    if plan.shuffle:
        rng.shuffle(shown)
    if layout := narrowing.layouts.get(plan.blank.name):
        shown = [name for name, _ in layout]
    numbers = dict.fromkeys(plan.options, Fraction(0)) | {
        name: Fraction(n) for n, name in enumerate(shown, 1)
    }
    solved.options, solved.part = shown, replace(plan.blank, options=tuple(shown))
    solved.scope = replace(scope, values=scope.values | numbers)


def answer_of(solver: Solver, solved: Solved, scope: Scope | None = None, lang: Lang = "en") -> Answer:
    """What a right or a wrong solver gives, in the form that a response to the part is read into."""
    type_, scope = type_of(solved.part), scope or solved.scope
    try:
        if isinstance(solver, Words):
            return type_.solve(solver.node(scope, lang), scope)
        if solved.part.options:
            return type_.as_answer(_option_numbers(solver.value(scope), solver, solved))
        return type_.solve(solver.node, scope)
    except QuizgenError as error:
        raise located(error, solver.place) from error


def _option_numbers(value: Value, formula: Formula, solved: Solved) -> tuple[Fraction, ...]:
    items, plan = value if isinstance(value, tuple) else (value,), solved.plan
    is_numbered = any(type(item) is Fraction for item in items)
    if plan.shuffle and is_numbered and names_in(formula.node).isdisjoint(plan.options):
        raise FormulaError("bank.numbered-options", names=", ".join(plan.options))
    numbers = [as_number(solved.scope.values.get(i, i) if isinstance(i, str) else i) for i in items]
    if any(number not in range(1, len(solved.options) + 1) for number in numbers):
        raise Undefined("bank.no-such-option")
    return tuple(numbers)


def vanishes(solved: Solved) -> bool:
    """Whether an answer of 0 would pass for a key that is not 0."""
    if not is_approximate(solved.part):
        return False
    zero = Fraction(0)
    return any(item != zero and fits(solved.part, zero, item) for item in items_of(solved.key))


def add_rounded_keys(solved: Solved, earlier: dict[str, Solved]) -> None:
    """Fill `also`: where the part lands if correct but rounded earlier answers are reused."""
    plan = solved.plan
    if not plan.follow or solved.part.options:
        return
    reused = [_as_reused(earlier[name]) for name in plan.uses]
    # The first combination is the exact keys.
    for values in islice(product(*reused), 1, 64):
        scope = replace(solved.scope, values=solved.scope.values | dict(zip(plan.uses, values, strict=True)))
        try:
            other = answer_of(plan.follow, solved, scope)
        except Redraw:
            continue
        if other != solved.key and other not in solved.also and isinstance(other, Fraction | tuple | str):
            solved.also.append(other)


def _as_reused(solved: Solved) -> list[Value]:
    """The key, and each key rounded and cut off as asked."""
    key = solved.scope.values[solved.part.name]
    reused = [key]
    for value in (key, *solved.also):
        reused.append(each_number(value, partial(as_rounded, solved.part)))
        reused.append(each_number(value, partial(as_cut, solved.part)))
    return list(dict.fromkeys(reused))
