"""Look at each page of some booklets, clean and with a little writing, after each kind of damage.

python -m tests.benchmarks.booklets [--sheets 4] [KIND...]
"""

import argparse
import time
from collections import Counter
from random import Random

import numpy as np

from quizgen.scans.ink import is_same_paper
from quizgen.scans.page import one_thread_each
from tests.scans.booklet import JOTTINGS, WAYS, booklet_of, loose_sheet
from tests.scans.paper import jpeg
from tests.scans.reading import look


def measure(way, seed, counts):
    rng, noise = Random(seed), np.random.default_rng(seed)
    booklet = booklet_of(("Ann", "Bob", "Cy")[seed % 3], seed, pencil=seed % 2).answer()
    sheet = booklet.sheet
    loose = loose_sheet(seed, ("en", "ru")[seed % 2], pencil=seed % 2)

    def ink(leaves, number):
        data = jpeg(way(leaves.pages[number], leaves.behind(number), noise))
        started = time.process_time()
        seen = look(data, sheet)
        counts["seconds"] += time.process_time() - started
        counts["looks"] += 1
        counts["no code"] += not seen.pages
        counts["lost"] += seen.is_blank and leaves.pages[number].ink.any()
        return seen.pages[0][0] if seen.pages else None

    others = [(booklet, number) for number in booklet.pages if number not in sheet.answer_pages]
    for leaves, number in [*others, (loose, 1), (loose, 2)]:
        if clean := ink(leaves, number):
            counts.update(clean=1, false=not clean.is_untouched)
        rng.choice(list(JOTTINGS.values()))(leaves.pages[number])
        first, second = ink(leaves, number), ink(leaves, number)
        if first and second:
            counts.update(written=2, missed=first.is_untouched + second.is_untouched)
            counts.update(rescans=1, same=is_same_paper(first, second))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(WAYS))
    parser.add_argument("--sheets", type=int, default=4)
    parser.add_argument("--first", type=int, default=100, help="0: the seeds that set the thresholds")
    options = parser.parse_args()
    for kind in options.kinds:
        counts = Counter()
        with one_thread_each():
            for seed in range(options.first, options.first + options.sheets):
                measure(WAYS[kind], seed, counts)
        print(
            f"{kind}: writing seen on {counts['false']} of {counts['clean']} clean pages,",
            f"missed on {counts['missed'] + counts['lost']} of {counts['written'] + counts['lost']};",
            f"{counts['same']} of {counts['rescans']} rescans known; {counts['no code']} with no code;",
            f"{counts['seconds'] / counts['looks']:.2f} s a page",
            flush=True,
        )


if __name__ == "__main__":
    main()
