"""Whole processes, start-up included. Each run has a seed of its own, and so another paper."""

import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from quizgen.bank.catalog import load_catalog
from quizgen.sheet.keyfile import read_key

RUNS = 7
_folders = count()


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(*arguments):
    """A small launcher starts the command, since a child's peak memory starts from its parent's."""
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    command = [
        sys.executable,
        "-c",
        launcher,
        Path(sys.executable).with_name("quizgen"),
        *map(str, arguments),
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return Run(*map(float, done.stdout.split()))


def spread(runs):
    seconds = [one.seconds for one in runs]
    return f"{median(seconds):.2f} s ({min(seconds):.2f}–{max(seconds):.2f})"


def fresh(top):
    return top / str(next(_folders))


def answered_class(top, students):
    """Keys and answer files for a default paper. About one answer in five is a typical mistake."""
    folder, rng = fresh(top), Random(students)
    run("generate", "--variants", students, "--format", "txt", "-o", folder)
    (folder / "in").mkdir()
    for number, path in enumerate((folder / "key").glob("*.json")):
        sheet = read_key(path)
        lines = [f"sheet: {sheet.sheet}", f"student: Student {number}"]
        for part in sheet.parts:
            slips = part.mistakes and rng.random() < 0.2
            lines.append(f"{part.label}: {rng.choice(part.mistakes).answer if slips else part.answer}")
        (folder / "in" / f"{number}.txt").write_text("\n".join(lines))
    return folder


def usual(top):
    def generate(*options):
        return [run("generate", *options, "-o", fresh(top)) for _ in range(RUNS)]

    yield "1 sheet, PDF", generate(), 0.4
    yield "30 sheets, PDF", generate("--variants", 30), 1.2
    yield "30 sheets, HTML", generate("--variants", 30, "--format", "html"), 0.5
    entries = Random().sample([heading.id for heading in load_catalog().select()], RUNS)
    exports = [
        run("export", "moodle", entry, "--variants", 100, "-o", f"{fresh(top)}.xml") for entry in entries
    ]
    yield "100 Moodle variants", exports, 0.3
    classes = [answered_class(top, 1000) for _ in range(3)]
    gradings = [run("grade", one / "in", "--key", one / "key", "-o", fresh(top)) for one in classes]
    yield "1,000 students, files to gradebook", gradings, 2
    yield "`--help`", [run("--help") for _ in range(RUNS)], 0.1
    yield "`list`", [run("list") for _ in range(RUNS)], 0.2
    singles = [
        run("grade", classes[n % 3] / f"in/{n}.txt", "--key", classes[n % 3] / "key") for n in range(RUNS)
    ]
    yield "Grading one sheet, among 1,000 keys", singles, 0.2
    yield "`solve`", [run("solve", "patience-stop", "losses=3,2,4", "patience=1") for _ in range(RUNS)], None


def large(top):
    for sheets in (300, 3000):
        yield f"{sheets:,} PDF sheets", run("generate", "--variants", sheets, "-o", fresh(top))
    for students in (1000, 10_000):
        one = answered_class(top, students)
        yield (
            f"Grading {students:,} students",
            run("grade", one / "in", "--key", one / "key", "-o", fresh(top)),
        )
