"""The drill against uniform practice, for simulated students: `python -m tests.benchmarks.simulation`.

The exercises, the marking, the history and the scheduler are the product's. The student is the model below,
which owes nothing to FSRS. docs/drill.md states it in words.
"""

import sys
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean, stdev

from quizgen.answers.diagnosis import narrowed
from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.practice.attempt import Attempt
from quizgen.practice.history import ExamDate, open_history
from quizgen.practice.plan import USUAL_MINUTES
from quizgen.practice.tutor import Tutor

DAYS, A_DAY, LAST_DAY = 14, 20, 70
PLANTED = 10  # mistakes of each student
COMMITS = 0.8  # the chance of a planted mistake, in an exercise where it changes an answer
CURES = 0.5  # the chance that its diagnosis cures it
PRIOR, CEILING = (0.2, 0.7), 0.95  # the chance of knowing a skill: unpractised, and at best
GAIN = 0.5  # the share of the way to full memory that one exercise covers
HALF_LIFE = 2  # days, at first; a later day's exercise multiplies it by the next line
GROWTH = {True: 2.5, False: 1.5}  # by whether the student knew the skill
POLICIES = ("uniform", "drill", "drill with exam date")
START = datetime(2030, 1, 1, 18, tzinfo=UTC)


@dataclass
class Memory:
    prior: float
    trace: float = 0
    half_life: float = HALF_LIFE
    day: int = 0

    def left(self, day):
        return self.trace * 2 ** ((self.day - day) / self.half_life)

    def chance(self, day):
        return self.prior + (CEILING - self.prior) * self.left(day)

    def practise(self, day, knew):
        left = self.left(day)
        self.half_life *= GROWTH[knew] if self.trace and day > self.day else 1
        self.trace, self.day = left + GAIN * (1 - left), day


class Student:
    """The same number gives the same starting student under every policy."""

    def __init__(self, number, entries):
        self.rng = rng = Random(f"student {number}")
        self.memory = {entry.id: Memory(rng.uniform(*PRIOR)) for entry in entries}
        hosts = [entry for entry in entries if entry.mistakes]
        hosts = rng.sample(hosts, min(PLANTED, len(hosts)))
        self.planted = {entry.id: rng.choice(sorted(entry.mistakes)) for entry in hosts}

    def slip(self, exercise):
        """The first part whose answer the planted mistake changes, and that answer."""
        id_ = self.planted.get(exercise.entry)
        return next(((p, m.answer) for p in exercise.parts for m in p.mistakes if m.id == id_), (None, ""))

    def answer(self, exercise, day):
        """Marks for the exercise. The student then learns from the feedback, the same under every policy."""
        memory, (slip_at, slip) = self.memory[exercise.entry], self.slip(exercise)
        knows, slips = self.rng.random() < memory.chance(day), self.rng.random() < COMMITS
        marks = []
        for part in exercise.parts:
            if part is slip_at and slips and knows:
                marks.append(mark_part(part, slip, "en"))
            else:
                marks.append(mark_part(part, part.answer if knows else "", "en"))
        marks = narrowed(marks)
        memory.practise(day, knows)
        diagnosed = {mistake.id for mark in marks for mistake in mark.mistakes}
        if self.planted.get(exercise.entry) in diagnosed and self.rng.random() < CURES:
            del self.planted[exercise.entry]
        return marks

    def exam_score(self, exam):
        """The expected share of the points, on the day after the last practice."""
        score = 0
        for exercise in exam:
            slip_at, _ = self.slip(exercise)
            lost = COMMITS * slip_at.points if slip_at else 0
            score += self.memory[exercise.entry].chance(DAYS) * (exercise.points - lost)
        return score / sum(exercise.points for exercise in exam)


@dataclass
class Outcome:
    questions: int  # until no planted mistake is left, going on past the exam if need be, to LAST_DAY
    cleared: int  # by exam day
    score: float
    unreviewed: int  # skills not practised on two different days by exam day


def exact_skills(catalog):
    """A model of mistakes has nothing to say about prose."""
    return [heading for heading in catalog.select() if not heading.open]


def run(policy, number, catalog, exam):
    pool = exact_skills(catalog)
    entries = [catalog.entry(heading.id) for heading in pool]
    student, rng = Student(number, entries), Random(f"uniform {number}")
    planted, questions = len(student.planted), 0
    with open_history(None, write=True) as history:
        if policy == "drill with exam date":
            history.set_exam_date(ExamDate(START.date() + timedelta(DAYS), round(A_DAY * USUAL_MINUTES)))
        for day in range(LAST_DAY):
            now = START + timedelta(day)
            tutor = Tutor(catalog, pool, history, f"{number} {day}", "en", open_percent=0)
            for _ in range(A_DAY):
                if policy == "uniform":
                    attempt = Attempt(make_exercise(rng.choice(entries), rng, "en"), "drill")
                else:
                    attempt = tutor.next_task(now.date()).attempt
                questions += bool(student.planted)
                for mark in student.answer(attempt.exercise, day):
                    history.record(attempt, mark, now, 60 * USUAL_MINUTES / len(attempt.exercise.parts))
                history.conclude(attempt, now.date())
            if day == DAYS - 1:
                reviewed = sum(skill.days > 1 for skill in history.skills().values())
                at_exam = planted - len(student.planted), student.exam_score(exam), len(pool) - reviewed
            if day >= DAYS - 1 and not student.planted:
                break
    return Outcome(questions, *at_exam)


def simulate(students, catalog):
    """Each policy's outcomes, a student at a time."""
    rng = Random("paper")
    exam = [make_exercise(catalog.entry(h.id), rng, "en") for h in exact_skills(catalog) for _ in range(5)]
    return {policy: [run(policy, number, catalog, exam) for number in range(students)] for policy in POLICIES}


def _estimate(values, digits):
    return f"{mean(values):.{digits}f} ± {stdev(values) / len(values) ** 0.5:.{digits}f}"


def main(students=20):
    catalog = load_catalog()
    print(f"{students} students, {len(exact_skills(catalog))} skills; mean ± standard error\n")
    print("| Practice | Questions to clear all | Cleared by exam day | Exam score, % | Skills not reviewed |")
    print("|---|---|---|---|---|")
    for policy, outcomes in simulate(students, catalog).items():
        unfinished = sum(outcome.questions == LAST_DAY * A_DAY for outcome in outcomes)
        cells = (
            _estimate([o.questions for o in outcomes], 0) + f" ({unfinished} unfinished)" * bool(unfinished),
            _estimate([o.cleared for o in outcomes], 1),
            _estimate([100 * o.score for o in outcomes], 1),
            _estimate([o.unreviewed for o in outcomes], 1),
        )
        print(f"| {policy} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
