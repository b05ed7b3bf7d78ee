"""Whole processes, start-up included, of this checkout and perhaps of another beside it."""

import os
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from quizgen.sheet.keyfile import read_key

ROOT = Path(__file__).parents[2]
EXAM = ROOT / "examples" / "midterm.yaml"
# Every release has these. They span the topics, with tables, lists, claims and a derivation.
TEN = (
    *("patience-stop", "patience-compare", "penalty-value", "elastic-net", "decay-step"),
    *("decay-fraction", "soft-threshold", "derive-shrinkage", "dropout-forward", "penalty-claims"),
)
# A small launcher starts the command, since a child's peak memory starts from its parent's.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float  # of the largest process


class Checkout:
    """Its bytecode is kept in the scratch folder, so it may be read-only."""

    def __init__(self, root, scratch):
        self.scratch, self._names, self._classes = scratch, count(), {}
        self.course = root.resolve() / "examples" / "course"  # a later one may use what this release lacks
        scratch.mkdir()
        self._environment = os.environ | {
            "PYTHONPATH": str(root.resolve()),
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
        }

    def run(self, *arguments):
        command = [sys.executable, "-c", LAUNCHER, sys.executable, "-m", "quizgen", *map(str, arguments)]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=self.scratch, env=self._environment
        )
        assert done.returncode == 0, done.stderr
        return Run(*map(float, done.stdout.split()))

    def fresh(self):
        return self.scratch / str(next(self._names))

    def roster(self, students):
        path = self.fresh().with_suffix(".csv")
        path.write_text("name,id\n" + "".join(f"Student {n},{100_000 + n}\n" for n in range(students)))
        return path

    def answered_class(self, students):
        """Keys and answer files for the ten exercises. About one answer in five is a typical mistake."""
        if students in self._classes:
            return self._classes[students]
        folder, rng = self.fresh(), Random(students)
        self.run("generate", *TEN, "--variants", students, "--format", "txt", "-o", folder)
        (folder / "in").mkdir()
        for number, path in enumerate((folder / "key").glob("*.json")):
            sheet = read_key(path)
            lines = [f"sheet: {sheet.sheet}", f"student: Student {number}"]
            for part in sheet.parts:
                slips = part.mistakes and rng.random() < 0.2
                lines.append(f"{part.label}: {rng.choice(part.mistakes).answer if slips else part.answer}")
            (folder / "in" / f"{number}.txt").write_text("\n".join(lines))
        return self._classes.setdefault(students, folder)


class Job(NamedTuple):
    title: str
    arguments: Callable  # of the command, from the checkout and the number of the run
    runs: int = 10


def fixed(*arguments):
    return lambda _checkout, _number: arguments


def writing(*arguments):
    """Each run has a seed of its own, and so other numbers or another paper."""
    return lambda checkout, _: (*arguments, "-o", checkout.fresh())


def of_course(*arguments):
    return lambda checkout, _: ("generate", "--bank", checkout.course, *arguments, "-o", checkout.fresh())


def moodle(checkout, number):
    return "export", "moodle", TEN[number % 10], "--variants", 100, "-o", f"{checkout.fresh()}.xml"


def exam(students):
    return lambda checkout, _: (
        "generate",
        EXAM,
        "--roster",
        checkout.roster(students),
        "-o",
        checkout.fresh(),
    )


def grading(students):
    def arguments(checkout, _):
        folder = checkout.answered_class(students)
        return "grade", folder / "in", "--key", folder / "key", "-o", checkout.fresh()

    return arguments


def regrading(students):
    def arguments(checkout, number):
        folder = checkout.answered_class(students)
        command = "grade", folder / "in", "--key", folder / "key", "-o", folder / "results"
        if not (folder / "results").exists():
            checkout.run(*command)
        ruling = f"student,sheet,label,mark,check\nStudent {number},,1a,0.5,\n"
        (folder / "results" / "review.csv").write_text(ruling)
        return command

    return arguments


def grading_one(checkout, number):
    folder = checkout.answered_class(1000)
    return "grade", folder / "in" / f"{number}.txt", "--key", folder / "key"


USUAL = (
    Job("1 PDF sheet", writing("generate", *TEN)),
    Job("30 PDF sheets", writing("generate", *TEN, "--variants", 30)),
    Job("30 HTML sheets", writing("generate", *TEN, "--variants", 30, "--format", "html")),
    Job("100 Moodle variants of one entry", moodle),
    Job("100 Moodle variants, 10 of each", writing("export", "moodle", *TEN, "--variants", 10)),
    Job("1 default PDF sheet", writing("generate")),
    Job("30 default PDF sheets", writing("generate", "--variants", 30)),
    Job("30 default HTML sheets", writing("generate", "--variants", 30, "--format", "html")),
    Job("`--help`", fixed("--help"), 30),
    Job("`list`", fixed("list"), 30),
    Job("`solve`", fixed("solve", "patience-stop", "losses=3,2,4", "patience=1")),
    Job("Grading one sheet, among 1,000 keys", grading_one),
    Job("Grading 30 students", grading(30)),
    Job("Grading 300 students", grading(300), 5),
    Job("Grading 300 students again, after one ruling", regrading(300), 5),
    Job("Grading 1,000 students", grading(1000), 3),
    Job("An exam for 1 student", exam(1)),
    Job("An exam for 120 students", exam(120), 3),
    Job("An exam for Moodle, 20 variants", writing("export", "moodle", EXAM)),
    Job("`check` of an exam", fixed("check", EXAM)),
    Job("`check` of the example course", lambda checkout, _: ("check", checkout.course), 3),
    Job("1 PDF sheet of the example course", of_course()),
    Job("30 PDF sheets of the example course", of_course("--variants", 30), 3),
)
LARGE = (
    Job("300 PDF sheets", writing("generate", *TEN, "--variants", 300), 1),
    Job("3,000 PDF sheets", writing("generate", *TEN, "--variants", 3000), 1),
    Job("An exam for 1,000 students", exam(1000), 1),
    Job("An exam for Moodle, 500 variants", writing("export", "moodle", EXAM, "--variants", 500), 1),
    Job("Grading 10,000 students", grading(10_000), 1),
)


def measure(job, checkouts):
    """The runs of each checkout. They take turns, so that a busy moment slows them alike."""
    if job.runs > 1:
        for checkout in checkouts:  # to compile the bytecode
            checkout.run(*job.arguments(checkout, 0))
    turns = [[one.run(*job.arguments(one, number)) for one in checkouts] for number in range(job.runs)]
    return list(zip(*turns, strict=True))
