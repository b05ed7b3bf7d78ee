"""Five days of 30 minutes on the lessons, for simulated students: `python -m tests.benchmarks.simulation`.

The drill, its marking and its history are the product's. A student knows each exercise with a fixed chance,
guesses otherwise, and learns nothing. docs/measurements.md has the results.
"""

import sys
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean

from quizgen.bank.catalog import load_catalog
from quizgen.practice.drill import Drill
from quizgen.practice.history import ExamDate, open_history
from quizgen.practice.plan import plan_for
from quizgen.practice.request import Request, tutor_for
from quizgen.practice.steps import Answer

DAYS = 5
DAILY_MINUTES = 30
EXERCISE_MINUTES = 3
STATEMENT_MINUTES = 0.5
START = datetime(2030, 1, 1, 18, tzinfo=UTC)


@dataclass(frozen=True)
class Student:
    knows: float  # the chance for each exercise
    is_honest: bool = True  # otherwise they tick every rubric point, and call any words the same as the key


STUDENTS = {
    "knows everything": Student(1),
    "knows 19 in 20": Student(0.95),
    "knows 9 in 10": Student(0.9),
    "knows 3 in 10": Student(0.3),
    "guesses, and ticks every point": Student(0, is_honest=False),
}


@dataclass
class Outcome:
    ideas: int = 0
    solid: int = 0  # on the day of the exam
    met: list[int] = field(default_factory=list)  # after each day
    minutes: list[float] = field(default_factory=list)  # spent on each day
    is_plan_followed: bool = True
    leads: list = field(default_factory=list)  # every task but the follow-ups


def guess(part, rng):
    """Any options, or else a small whole number or a word."""
    numbers = [str(number) for number in range(1, len(part.options) + 1)]
    if part.options and part.count:
        is_ordering = part.count <= len(numbers) and len(set(part.answer.split("; "))) == part.count
        return " ".join(
            rng.sample(numbers, part.count) if is_ordering else rng.choices(numbers, k=part.count)
        )
    if part.options:
        return " ".join(rng.sample(numbers, rng.randrange(1, len(numbers)) if part.several else 1))
    return "I don't know" if part.type in ("open", "text") else str(rng.randint(1, 9))


def sit(drill, student, rng, spend):
    """Answer a drill to its end, and give the tasks that led its turns."""
    step, leads, attempt, knows, tried = drill.start(), [], None, False, None
    while prompt := step.prompt:
        if prompt.kind == "answer" and prompt.attempt is not attempt:
            attempt, knows = prompt.attempt, rng.random() < student.knows
            spend(STATEMENT_MINUTES if attempt.question and prompt.part.options else EXERCISE_MINUTES)
            leads += [drill.task] if drill.task is drill.lead else []
        claims_it = knows or not student.is_honest
        if prompt.kind == "answer":
            was_refused, tried = tried is prompt.part, prompt.part
            reply = prompt.part.answer if knows else "?" if was_refused else guess(prompt.part, rng)
        elif prompt.kind == "points":
            reply = "all" if claims_it else "1"
        elif prompt.kind == "same":
            reply = "yes" if claims_it else "no"
        else:
            reply = ""
        step = drill.act(Answer(reply))
    return leads


def run(student, number, catalog, *, is_person=True, days=DAYS):
    rng, outcome, now = Random(f"student {number}"), Outcome(), START

    def spend(minutes):
        nonlocal now
        now += timedelta(minutes=minutes)
        outcome.minutes[-1] += minutes

    def clock():
        return now

    with open_history(None, write=True) as history:
        history.set_exam_date(ExamDate(START.date() + timedelta(days), DAILY_MINUTES))
        for day in range(days):
            now = START + timedelta(day)
            outcome.minutes.append(0)
            shown = plan_for(catalog, history, now.date(), "en", "lessons")
            tutor = tutor_for(Request(scope="lessons", seed=f"{number} {day}"), catalog, history)
            leads = sit(Drill(tutor, None, clock, is_person=is_person), student, rng, spend)
            taken = tuple(task.idea for task in leads)
            outcome.is_plan_followed &= (
                taken[: len(shown.today)] == shown.today
                and len(taken) == shown.left_today
                and not any(idea in shown.left_out for idea in taken)
            )
            outcome.leads += leads
            stages = [one.stage for one in plan_for(catalog, history, now.date(), "en", "lessons").standings]
            outcome.met.append(len(stages) - stages.count("new"))
    outcome.ideas, outcome.solid = len(stages), stages.count("solid")
    return outcome


def main(count=40):
    catalog = load_catalog()
    print(f"{count} students of each kind\n")
    print("| Student | All met by day | Plan followed | Minutes a day | Solid ideas: mean | least | most |")
    print("|---|---|---|---|---|---|---|")
    for name, student in STUDENTS.items():
        outcomes = [run(student, number, catalog) for number in range(count)]
        solid = [outcome.solid for outcome in outcomes]
        cells = (
            name,
            max(outcome.met.index(outcome.ideas) + 1 for outcome in outcomes),
            f"{sum(outcome.is_plan_followed for outcome in outcomes)} of {count}",
            f"{mean(mean(outcome.minutes) for outcome in outcomes):.0f}",
            f"{mean(solid):.2f} of {outcomes[0].ideas}",
            min(solid),
            max(solid),
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
