"""Read filled pages after each kind of damage, and compare each mark with what it would be if typed.

python -m tests.benchmarks.damage STROKES [--students 8] [KIND...]

The kinds in HABITS are what students do in a box, and are counted by the box.
"""

import argparse
import tempfile
from collections import Counter
from copy import copy
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from quizgen.answers.marking import mark_exercise
from quizgen.answers.types import type_of
from tests.benchmarks.handwriting import compose, read_writers
from tests.benchmarks.ink import outcomes, summary
from tests.benchmarks.scanned_class import filled_sheets
from tests.scans import damage, habits
from tests.scans.exam import sheet_of_boxes
from tests.scans.mishaps import BLEMISHES, MISHAPS
from tests.scans.paper import PEN, PENCIL, Page
from tests.scans.reading import look, only_page, settled


def in_black_and_white(pencil, darkness, levels):
    """The same writing in another pen, with the scanner's threshold somewhere in `levels`."""

    def scanned(page, other, rng):
        page = copy(page)
        page.pencil, page.darkness = pencil, rng.uniform(*darkness)
        return damage.bitonal(damage.fed(page.paper(), rng), rng.integers(*levels))

    return scanned


# After these, pale writing may be gone for a person too.
LOSSES = {
    "pen in black and white": in_black_and_white(False, PEN, (110, 180)),
    "pencil in black and white": in_black_and_white(True, PENCIL, (110, 180)),
    "glare and a filter": lambda page, other, rng: damage.app_filter(
        damage.photographed(damage.glared(page.paper(), *rng.uniform(40, 160, 2), 30, 0.7), rng)
    ),
}
KINDS = MISHAPS | BLEMISHES | LOSSES
HABITS = {
    "written over": habits.written_over,
    "circled": habits.circled,
    "underlined": habits.underlined,
    "crossed out": habits.crossed_out,
    "with a slip of the pen": habits.with_a_slip,
    "against the side": habits.against_the_side,
    "partly covered": habits.partly_covered,
    "a digit for a tick": habits.digit_for_a_tick,
}
BOXES = 720  # at the least, for each habit


def with_habit(habit, writers, rng):
    """What came of scanned boxes in which the writers did that."""
    is_tick = habit is habits.digit_for_a_tick
    sheet, pdf = sheet_of_boxes("3", 20) if is_tick else sheet_of_boxes("1c", 36)
    counts = Counter()
    for _ in range(0, BOXES, len(sheet.fields)):
        page, texts = Page(pdf, 2, rng, pencil=rng.random() < 0.3), []
        for field in sheet.fields:
            page.hand, page.size = partial(compose, writer=rng.choice(writers), rng=rng), rng.uniform(4, 7)
            numbers = (f"{rng.uniform(0, 9):.2f}", f"{rng.random():.2f}", str(rng.randrange(1, 60)))
            texts.append(rng.choice("1234" if is_tick else numbers))
            habit(page, field.box, texts[-1])
        for text, ink in zip(texts, only_page(page.scanned(), sheet).inks, strict=True):
            counts.update([ink.flaw or "wrong"] if is_tick else outcomes(text, ink, rng, draws=20))
    return counts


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
    parser.add_argument("kinds", nargs="*", default=[*KINDS, *HABITS])
    parser.add_argument("--students", type=int, default=8)
    parser.add_argument("--half", type=int, default=1, help="0: the writers that set the thresholds")
    parser.add_argument("--seed", type=int, default=2, help="of the answers, the hands and the damage")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        students = list(
            filled_sheets(Path(folder), options.strokes, options.half, options.students, Random(options.seed))
        )
    sheets, rng = [sheet for sheet, _, _ in students], np.random.default_rng(options.seed)
    for kind in options.kinds:
        if kind in HABITS:
            writers = read_writers(options.strokes, options.half)
            print(f"{kind}: {summary(with_habit(HABITS[kind], writers, Random(options.seed)))}", flush=True)
            continue
        counts = Counter()
        for index, (sheet, typed, pages) in enumerate(students):
            other = students[index - 1][2][0].paper()
            seen = [look(KINDS[kind](page, other, rng), *sheets) for page in pages]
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
