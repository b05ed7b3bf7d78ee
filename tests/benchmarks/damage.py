"""Read filled pages after each kind of damage, and compare each mark with what it would be if typed.

python -m tests.benchmarks.damage STROKES [--students 8] [KIND...]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from quizgen.answers.marking import mark_exercise
from quizgen.answers.types import type_of
from tests.benchmarks.scanned_class import filled_sheets
from tests.scans import damage
from tests.scans.mishaps import MISHAPS
from tests.scans.reading import look, settled

# After these, pencil may be gone for a person too.
LOSSES = {
    "black and white": lambda page, other, rng: damage.bitonal(
        damage.fed(page.paper(), rng), rng.integers(110, 180)
    ),
    "glare and a filter": lambda page, other, rng: damage.app_filter(
        damage.photographed(damage.glared(page.paper(), *rng.uniform(40, 160, 2), 30, 0.7), rng)
    ),
}


def compare(sheet, typed, pages):
    found = settled(sheet, *pages)
    counts = Counter(
        troubled=any(page.trouble for page in pages), signed=any(page.is_signed for page in pages)
    )
    read = {label: one.text for label, one in found.items()}
    for exercise in sheet.exercises:
        marks = (mark_exercise(exercise, texts, sheet.lang) for texts in (typed, read))
        doubted = set()
        for true, given in zip(*marks, strict=True):
            part = true.part
            one = found.get(part.label)
            if one is None or one.doubt != "writing":
                counts["parts"] += not type_of(part).by_person
            if one is None or one.doubt:
                doubted.add(part.name)
            elif given.score == true.score:
                counts["settled"] += not type_of(part).by_person
            elif not part.follow or doubted.isdisjoint(part.follow.parts):  # or it waits with that part
                counts["wrong"] += 1
                print(f"Wrong mark: {sheet.sheet} {part.label}, “{true.response}” read as “{given.response}”")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path, help="the folder with writers.jsonl.gz and numbers.jsonl.gz")
    parser.add_argument("kinds", nargs="*", default=[*MISHAPS, *LOSSES])
    parser.add_argument("--students", type=int, default=8)
    parser.add_argument("--half", type=int, default=1, help="0: the writers that set the thresholds")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        students = list(
            filled_sheets(Path(folder), options.strokes, options.half, options.students, Random(options.half))
        )
    sheets, rng = [sheet for sheet, _, _ in students], np.random.default_rng(options.half)
    for kind in options.kinds:
        counts = Counter()
        for index, (sheet, typed, pages) in enumerate(students):
            other = students[index - 1][2][0].paper()
            seen = [look((MISHAPS | LOSSES)[kind](page, other, rng), *sheets) for page in pages]
            counts.update(
                compare(
                    sheet, typed, [ink for one in seen for ink, _ in one.pages if ink.sheet == sheet.sheet]
                )
            )
        print(
            f"{kind}: {counts['settled'] / counts['parts']:.0%} of {counts['parts']} parts settled,",
            f"{counts['wrong']} wrong;",
            f"{counts['signed']} names in doubt, {counts['troubled']} papers to scan again",
            flush=True,
        )


if __name__ == "__main__":
    main()
