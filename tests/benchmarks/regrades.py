"""A teacher who goes on saving review.csv while regrades run and are killed."""

import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter, sleep

from quizgen.classwork.folder import open_assignment, regrade
from quizgen.classwork.intake import Request
from tests.benchmarks.commands import ROOT
from tests.classwork.classroom import add_row, code_of, contents, fill_row, finals, hand_in, issue

STUDENTS = 250  # enough for two new rulings in each round
DRAFTS = Path("out/.drafts")


def grade(folder, *paths):
    with open_assignment(Path(folder), Request(paths)) as assignment:
        regrade(assignment, Request(paths))


def enter(marks, rng):
    """Mark one more essay, and add a row that the next run has to complete. The file is saved whole."""
    number = len(marks)
    name, mark = f"S{number % STUDENTS:03}", rng.choice(["0.5", "1", "2"])
    shutil.copy("out/review.csv", "saving.csv")
    fill_row(name, "4", "saving.csv", mark=mark)
    if number < STUDENTS:
        add_row("saving.csv", student=name, label="penalty", mark="1")
    Path("saving.csv").replace("out/review.csv")
    marks.append((name.lower(), f"{3 + float(mark):g}"))


def started():
    """A regrade that has read the review file and begun to write."""
    left = DRAFTS.stat().st_ctime_ns if DRAFTS.exists() else 0
    child = subprocess.Popen(
        [sys.executable, "-m", "quizgen", "grade", "-o", "out"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while child.poll() is None:
        try:
            if DRAFTS.stat().st_ctime_ns != left:
                break
        except FileNotFoundError:
            pass
        sleep(0.002)
    return child


def stale_files():
    """Against a new folder with the same assignment and review file."""
    shutil.rmtree("clean", ignore_errors=True)
    Path("clean").mkdir()
    for name in ("assignment.sqlite", "review.csv"):
        shutil.copy(f"out/{name}", "clean")
    grade("clean")
    return len(dict(contents("out").items() ^ contents("clean").items()))


def kill_regrades(times):
    for number in range(STUDENTS):
        issue(code_of(number), f"S{number:03}", f"s{number:03}", essay=True)
        hand_in(f"in/{number}.txt", code_of(number), changes={"4": "Noise."})
    grade("out", Path("in"))
    rng, marks, lasts = Random(0), [], 0
    counts = dict.fromkeys(("kills", "saves during a run", "rulings lost", "files stale"), 0)
    for turn in count():
        if counts["kills"] == times:
            break
        enter(marks, rng)
        with started() as child:
            began = perf_counter()
            save, kill = sorted(rng.uniform(0, lasts) for _ in range(2))
            if turn % 3 == 1:
                sleep(save)
                counts["saves during a run"] += child.poll() is None
                enter(marks, rng)
            if turn % 10 == 0:  # to know how long a run takes on this machine now
                child.wait()
                lasts = perf_counter() - began
            else:
                sleep(max(began + kill - perf_counter(), 0))
                child.kill()
                counts["kills"] += child.wait() < 0
        if turn % 2 or counts["kills"] == times:  # every other run starts from what a kill has left
            grade("out")
            counts["rulings lost"] += len(dict(marks).items() - finals().items())
            counts["files stale"] += stale_files()
    return counts
