"""Drawing numbers until they make a sound, fresh variant that exposes a mistake."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from hashlib import blake2b
from random import Random
from time import thread_time

from msgspec import Struct

from quizgen.answers.inputs import Ticks
from quizgen.answers.types import type_of
from quizgen.bank.blocks import verify_size
from quizgen.bank.drawing.mistakes import WrongAnswer, choose_targets, find_wrong_answers, starts_clear
from quizgen.bank.drawing.narrowing import ANY, Aim, Narrowing, Sizes
from quizgen.bank.drawing.solved_parts import Solved, add_rounded_keys, solve_part, vanishes
from quizgen.bank.entry import Entry
from quizgen.bank.names import Redraw, located
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Place
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.printing import exact
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import Value
from quizgen.sheet.records import Given

# Sound draws spent looking for one that exposes the lead mistake: a chance one, and one asked for.
_LEAD_TRIES, _TARGET_TRIES = 12, 400
_FORM_TRIES = 20


class RunOut(QuizgenError):
    """Every variant of the entry has been used."""


class Variant(Struct):
    entry: Entry
    scope: Scope
    parts: list[Solved]
    givens: dict[str, Given]
    digest: str
    wrong_answers: list[WrongAnswer] = []
    targets: list[str] = []


def draw_variant(
    entry: Entry,
    rng: Random,
    *,
    target: str | None = None,
    used: Collection[str] = (),
    narrowing: Narrowing = ANY,
) -> Variant:
    """A variant whose digest is not among `used`, and that exposes the mistake `target` if it can."""
    aim = narrowing.aim
    target = aim.mistake if aim else target
    # A mistake in an example is a whole range of answers, which needs no variant drawn for it.
    is_invented = all(plan.rule for plan in entry.parts)
    leads = [id_ for id_ in entry.mistakes if id_ not in narrowing.avoid and not is_invented]
    lead = target if target in entry.mistakes or not leads else rng.choice(leads)
    tries, repeats = _TARGET_TRIES if lead == target else _LEAD_TRIES, 0
    failures: list[Redraw] = []
    # The deadline can only refuse an entry. Which variant is drawn never depends on the clock.
    first, deadline = None, thread_time() + limits.EXERCISE_SECONDS
    while len(failures) < limits.DRAWS:
        try:
            variant = attempt(entry, rng, lead, deadline, narrowing)
        except Redraw as failure:
            failures.append(failure.with_traceback(None))
            continue
        failures.clear()
        if variant.digest in used:
            repeats += 1
            if repeats > 40 + 12 * len(used):
                break
            continue
        first, tries = first or variant, tries - 1
        is_in_form = not aim or aim.fits(variant.givens)
        if lead is None or not entry.mistakes or (is_in_form and _exposes(variant, lead)):
            return _finished(variant, lead, rng)
        if not tries:
            break
    if first:
        return _finished(first, lead, rng)
    if repeats:
        raise RunOut("bank.run-out", entry=entry.id, count=len(used))
    line = Counter(failure.place.line for failure in failures).most_common(1)[0][0]
    worst = next(failure for failure in failures if failure.place.line == line)
    raise worst.place.blame("bank.no-draw", tries=len(failures), problem=worst.cause)


def given_variant(
    entry: Entry, givens: Mapping[str, Value], rng: Random, narrowing: Narrowing = ANY
) -> Variant:
    """The variant with the user's own numbers. It raises Redraw if they break the entry's requirements."""
    scope = Scope(dict(givens), entry.kit.functions, thread_time() + limits.EXERCISE_SECONDS)
    for name in ("", *entry.draws):
        _test(entry, name, scope, drawn=False)
    return _finished(_solve(entry, scope, rng, None, narrowing, drawn=False), None, rng)


def attempt(
    entry: Entry, rng: Random, lead: str | None, deadline: float, narrowing: Narrowing = ANY
) -> Variant:
    """One draw, solved. It raises Redraw if the numbers will not do."""
    samplers = {name: partial(sampler, rng) for name, sampler in entry.kit.samplers.items()}
    scope = Scope({}, entry.kit.functions | samplers if samplers else entry.kit.functions, deadline)
    try:
        scope.mind_the_time()
    except QuizgenError as error:
        raise entry.tree.blame(error) from error
    _test(entry, "", scope, drawn=True)
    for name, draw in entry.draws.items():
        try:
            scope.values[name] = narrowing.givens[name] if name in narrowing.givens else draw(rng, scope)
            if narrowing.aim and name in narrowing.aim.form:
                _draw_in_form(entry, name, narrowing.aim, rng, scope)
        except QuizgenError as error:
            raise located(error, _place_of(entry, name)) from error
        _test(entry, name, scope, drawn=True)
    return _solve(entry, scope, rng, lead, narrowing, drawn=True)


def _draw_in_form(entry: Entry, name: str, aim: Aim, rng: Random, scope: Scope) -> None:
    """Drawn again and not just set, since the draws before it may rule the word out."""
    for _ in range(_FORM_TRIES):
        if aim.fits({name: _given(scope.values[name], entry, name)}):
            return
        scope.values[name] = entry.draws[name](rng, scope)


def _place_of(entry: Entry, given: str) -> Place:
    return entry.tree.mapping()["draw"].mapping()[given]


def _test(entry: Entry, after: str, scope: Scope, *, drawn: bool) -> None:
    for condition in entry.conditions.get(after, ()):
        if (drawn or condition.required) and not condition.formula.holds(scope):
            cause = QuizgenError("bank.condition", text=condition.text)
            raise Redraw(condition.formula.place, cause, foreseen=True)


def _solve(
    entry: Entry, scope: Scope, rng: Random, lead: str | None, narrowing: Narrowing, *, drawn: bool
) -> Variant:
    for name, formula in entry.lets.items():
        scope.values[name] = formula.value(scope)
        _test(entry, name, scope, drawn=drawn)
    parts: dict[str, Solved] = {}
    for plan in entry.parts:
        name = plan.blank.name
        solved = parts[name] = solve_part(plan, scope, rng, lead, narrowing)
        if plan.is_a_value and not isinstance(solved.key, Node):
            scope.values[name] = solved.key
            _test(entry, name, scope, drawn=drawn)
        if drawn and vanishes(solved):
            raise Redraw(plan.tree, QuizgenError("bank.key-vanishes"), foreseen=True)
    if narrowing.sizes and sizes_of(parts.values()) != narrowing.sizes:
        raise Redraw(entry.tree, QuizgenError("exam.other-sizes"), foreseen=True)
    for solved in parts.values():
        add_rounded_keys(solved, parts)
    givens, size = {}, 0
    for name in entry.givens:
        givens[name] = _given(scope.values[name], entry, name)
        verify_size(size := size + _length(givens[name]), entry.tree)
    identity = repr((givens, [_identity(solved) for solved in parts.values()]))
    return Variant(
        entry, scope, [*parts.values()], givens, blake2b(identity.encode(), digest_size=8).hexdigest()
    )


def sizes_of(parts: Iterable[Solved]) -> Sizes:
    return tuple((len(solved.part.options), solved.part.count, solved.part.columns) for solved in parts)


def _given(value: Value, entry: Entry, name: str) -> Given:
    if isinstance(value, tuple):
        return tuple([_given(item, entry, name) for item in value])  # type: ignore[misc]
    if isinstance(value, dict):
        raise _place_of(entry, name).blame("formula.not-a-value")
    return value if isinstance(value, str) else exact(value)


def _length(given: Given) -> int:
    return len(given) if isinstance(given, str) else sum(map(_length, given))


def _identity(solved: Solved) -> object:
    """Shuffling a choice makes no new variant, but the order is the whole of an ordering question."""
    if solved.question:
        return solved.plan.questions.index(solved.question)
    if solved.claims:
        return sorted((claim.id, true) for claim, true in solved.claims)
    is_ticked = isinstance(type_of(solved.part).inputs, Ticks)
    return sorted(solved.options) if is_ticked else solved.options


def _exposes(variant: Variant, lead: str) -> bool:
    shown = (claim.id for solved in variant.parts for claim, _ in solved.claims)
    return lead in shown or starts_clear(find_wrong_answers(variant.parts, lead), lead)


def _finished(variant: Variant, lead: str | None, rng: Random) -> Variant:
    variant.wrong_answers = find_wrong_answers(variant.parts)
    variant.targets = choose_targets(variant.parts, variant.wrong_answers, lead, rng)
    return variant
