"""Follow-through, entry by entry: `python -m tests.benchmarks.carrying [VARIANTS [ENTRY...]]`.

It gives the best crib that a long search finds, measured on variants that the search did not see, and how
many known mistakes and one-digit slips are carried when they are worked on faithfully.
"""

import sys
from collections import Counter
from random import Random

from quizgen.answers.marking import mark_exercise, mark_part
from quizgen.answers.types import type_of
from quizgen.bank.catalog import load_catalog
from quizgen.bank.check.cribs import ROUND_NUMBERS, Effort, best_crib, carried_share
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.notation.formula.evaluate import Scope, evaluate, parsed, value_of
from quizgen.notation.formula.values import FormulaError

EXTREMES = (
    "4",
    "6",
    "20",
    "100",
    "0.01",
    "1000",
    "1000000",
    "0.99",
    "0.9",
    "0.2",
    "0.05",
    "0.02",
    "0.001",
    "0.0001",
    "-0.01",
    "-100",
)
THOROUGH = Effort(usual=25, screen=30, blind=ROUND_NUMBERS + EXTREMES, finalists=6)


def one_digit_slip(answer, rng):
    positions = [at for at, sign in enumerate(answer) if sign.isdigit()]
    if not positions:
        return None
    at = rng.choice(positions)
    return (
        answer[:at] + rng.choice([digit for digit in "0123456789" if digit != answer[at]]) + answer[at + 1 :]
    )


def worked_on(exercise, part, source, typed):
    """The verdict on what follows from a wrong answer. None if that is the key, or if nothing follows."""
    first = mark_part(source, typed, "en")
    if first.verdict not in ("wrong", "partial"):
        return None
    frozen = part.follow.values | part.follow.parts
    values = {name: value_of(text) for name, text in frozen.items()} | {source.name: first.value}
    try:
        answer = type_of(part).typed(evaluate(parsed(part.follow.formula), Scope(values)))
    except FormulaError:
        return None
    responses = {one.label: one.answer for one in exercise.parts} | {source.label: typed, part.label: answer}
    verdict = mark_exercise(exercise, responses, "en")[exercise.parts.index(part)].verdict
    return None if verdict == "correct" else verdict


def honest_work(exercises, rng):
    """How often each kind of wrong answer was tried, and how often it was carried."""
    counts = Counter()
    for exercise in exercises:
        for part in filter(lambda part: part.follow, exercise.parts):
            for source in (one for one in exercise.parts if one.name in part.follow.parts):
                wrong = [("mistakes", mistake.answer) for mistake in source.mistakes]
                wrong += [("slips", one_digit_slip(source.answer, rng)) for _ in range(3)]
                for kind, typed in wrong:
                    if typed and (verdict := worked_on(exercise, part, source, typed)):
                        counts[kind] += 1
                        counts[kind, "carried"] += verdict == "carried"
    return counts


def shares(counts):
    return " | ".join(f"{counts[kind, 'carried']} of {counts[kind]}" for kind in ("mistakes", "slips"))


def main(variants="100", *names):
    catalog, size, total = load_catalog(), int(variants), Counter()
    print("| Entry | Best crib | Its answers | Mistakes carried | Slips carried |\n|---|---|---|---|---|")
    for entry in map(catalog.entry, names or catalog.entries):
        if not any(plan.follow or plan.blank.symbols for plan in entry.parts):
            continue
        exercises = [make_exercise(entry, Random(seed), "en") for seed in range(2 * size)]
        crib = best_crib(exercises[:size], THOROUGH)
        counts = honest_work(exercises[:size], Random(0))
        total += counts
        share = carried_share(exercises[size:], crib.answers)
        print(f"| {entry.id} | {share:.0%} | {crib.answers} | {shares(counts)} |", flush=True)
    print(f"| All | | | {shares(total)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
