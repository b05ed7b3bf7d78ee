"""Grade a class's scans and photos, and compare each mark with what the same answer would get if typed.

python -m tests.benchmarks.scans STROKES [--students 300] [--half 1] [--keep FOLDER]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from quizgen import read_key
from quizgen.answers.inputs import Lines, Ticks
from quizgen.answers.marking import mark_exercise
from quizgen.answers.types import type_of
from tests.benchmarks.scanned_class import make_class


def grade(folder, results):
    """The report, the seconds that the command took, and its use of the processor and of memory."""
    command = [sys.executable, "-m", "quizgen", "grade", "scans", "-o", results, "--json"]
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        return json.load(output), seconds, usage


def compare(folder, report):
    typed, counts = json.loads((folder / "typed.json").read_text()), Counter()
    papers = {paper["sheet"]: paper for paper in report["submissions"]}
    for key in sorted(folder.glob("sheets/key/*.json")):
        sheet = read_key(key)
        paper = papers.get(sheet.sheet)
        counts["students"] += 1
        if not paper or paper["student"] != sheet.student or paper["student_id"] != sheet.student_id:
            print("Not credited to its student:", sheet.sheet)
            continue
        counts["credited"] += 1
        scores = {part["label"]: part["score"] for part in paper["parts"]}
        for exercise in sheet.exercises:
            for mark in mark_exercise(exercise, typed[sheet.sheet], sheet.lang):
                _count(counts, sheet, mark, scores[mark.part.label])
    return counts


def _count(counts, sheet, mark, score):
    inputs = type_of(mark.part).inputs
    kind = "words" if isinstance(inputs, Lines) else "choices" if isinstance(inputs, Ticks) else "numbers"
    counts[kind] += 1
    if score is None:
        return
    counts[f"{kind} settled"] += 1
    if mark.score is None or abs(score - mark.score) > 0.006:
        counts["wrong"] += 1
        print(f"Wrong mark: {sheet.sheet} {mark.part.label}, “{mark.response}”: {score} for {mark.score}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path, help="the folder with writers.jsonl.gz and numbers.jsonl.gz")
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--half", type=int, default=1, help="0: the writers that set the thresholds")
    parser.add_argument("--keep", type=Path, help="make the class in this folder, or use the one there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch, "class")
        if not folder.exists():
            make_class(folder, options.strokes, options.half, options.students)
        results = Path(scratch, "results")
        report, seconds, usage = grade(folder, results)
        _, again, _ = grade(folder, results)
        pages, counts = len(list(folder.glob("scans/*"))), compare(folder, report)
    parts, settled = (counts[f"numbers{end}"] + counts[f"choices{end}"] for end in ("", " settled"))
    print(f"{pages} pages; {counts['credited']} of {counts['students']} papers credited to their student")
    print(f"{len(report['problems'])} problems reported")
    print(f"{settled} of {parts} number and choice parts settled ({settled / parts:.1%})")
    for kind in ("numbers", "choices"):
        print(f"  {kind}: {counts[f'{kind} settled']} of {counts[kind]}")
    print(f"{counts['wrong']} final marks differ from the typed answer's")
    processor = usage.ru_utime + usage.ru_stime
    print(f"{seconds / pages:.3f} s a page, and {processor / pages:.3f} s of processor time")
    print(f"{usage.ru_maxrss / 1000:.0f} MB; grading again takes {again:.1f} s")


if __name__ == "__main__":
    main()
