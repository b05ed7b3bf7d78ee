"""The drill in a terminal, with 100,000 past answers: `python -m tests.benchmarks.drill`."""

import os
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pexpect

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.practice.course import whole_course
from quizgen.practice.history import ExamDate, local_now, open_history
from quizgen.practice.tutor import Tutor

ANSWERS = 100_000


def fill_history(path, answers=ANSWERS):
    """A month of real drilling, with a mistake in every third exercise, and its answers repeated."""
    catalog, now = load_catalog(), local_now()
    with open_history(path, write=True) as history:
        history.set_exam_date(ExamDate(now.date() + timedelta(7), 60))
        for back in range(30, 0, -1):
            then, tutor = (
                now - timedelta(back),
                Tutor(catalog, whole_course(catalog, None), history, str(back), "en"),
            )
            for number in range(12):
                attempt = tutor.next_task(then.date()).attempt
                for part in attempt.exercise.parts:
                    response = part.mistakes[0].answer if part.mistakes and number % 3 == 0 else part.answer
                    history.record(attempt, mark_part(part, response, "en"), then, 60)
                history.conclude(attempt, then.date())
    with closing(sqlite3.connect(path)) as db, db:
        while (missing := answers - db.execute("SELECT count(*) FROM answers").fetchone()[0]) > 0:
            db.execute("INSERT INTO answers SELECT * FROM answers LIMIT ?", [missing])


def time_sitting(home, seed, count=12):
    """Seconds from the start to the first question, and from an exercise's last answer to the next prompt.

    Each part is given up with "?", which is marked and committed like any answer.
    """
    arguments = ["-m", "quizgen", "drill", "--lang", "en", "--seed", str(seed), "-n", str(count)]
    environment = os.environ | {"QUIZGEN_HOME": str(home), "TERM": "xterm", "NO_COLOR": "1"}
    start = perf_counter()
    child = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", dimensions=(200, 80))
    child.delaybeforesend = None
    child.expect(r"\n1a? ")
    first, nexts = perf_counter() - start, []
    child.expect(":hint")
    while True:
        start = perf_counter()
        child.send("?\r")
        child.expect("No answer")
        reached = child.expect([":hint", "Summary", "Enter to go on"])
        if reached == 2:
            child.send("\r")
            reached = child.expect([":hint", "Summary"])
        if reached:
            break
        if "───" in child.before:
            nexts.append(perf_counter() - start)
    child.close()
    return first, nexts


def measure(sittings=5):
    """Median seconds, by the name of the job. The next question is the first of a new exercise."""
    with TemporaryDirectory() as home:
        fill_history(Path(home, "history.sqlite"))
        firsts, nexts = zip(*(time_sitting(home, seed) for seed in range(sittings)), strict=True)
    every = sorted(seconds for sitting in nexts for seconds in sitting)
    return {"first question": median(firsts), "next question": median(every), "slowest next": every[-1]}


if __name__ == "__main__":
    for name, seconds in measure().items():
        print(f"{name}: {seconds * 1000:.0f} ms")
