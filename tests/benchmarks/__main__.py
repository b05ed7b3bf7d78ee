"""The speed table: `python -m tests.benchmarks`. With --large, the runs of thousands too (a few minutes)."""

import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import quizgen
from tests.benchmarks import commands, drill, marking


def row(job, measured, target):
    print(f"| {job} | {measured} | {target} |", flush=True)


def main():
    # As pip does on installing; an editable install may have no bytecode.
    compileall.compile_dir(Path(quizgen.__file__).parent, quiet=1)
    print("| Job | Measured | Target |\n|---|---|---|")
    with TemporaryDirectory() as name:
        for job, runs, target in commands.usual(Path(name)):
            row(job, commands.spread(runs), f"{target} s" if target else "")
        for job, ours, theirs, target in marking.rates():
            row(job, f"{ours:,.0f} a second; sympy {theirs:,.0f} ({ours / theirs:.0f}x)", f"{target:,}")
        for job, seconds in drill.measure().items():
            row(
                f"Drill, 100,000 past answers: {job}", f"{seconds:.3f} s", f"{drill.TARGETS.get(job, 0.05)} s"
            )
        if "--large" in sys.argv:
            for job, run in commands.large(Path(name)):
                row(job, f"{run.seconds:.1f} s, {run.megabytes:.0f} MB", "linear; 300 MB")


main()
