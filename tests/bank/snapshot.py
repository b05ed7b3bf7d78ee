"""Each shipped entry's numbers, few enough to check by hand. After a change to an entry, run

    python -m tests.bank.snapshot [ENTRY...]

and read the difference. With no ENTRY, all are refreshed; `cards` is the theory. The words are reviewed in
the bank, so a snapshot has only a digest of them, as `tests.bank.wording` prints them.
"""

import sys
from hashlib import sha256
from pathlib import Path
from random import Random
from textwrap import shorten

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import draw_variant
from quizgen.notation.tex import plain
from tests.bank.wording import wording, written

FOLDER = Path(__file__).parent / "snapshots"
VARIANTS = 2
OPTION_CHARACTERS = 45


def snapshot(catalog, name):
    lines = [f"wording: {sha256(wording(catalog, name).encode()).hexdigest()[:12]}"]
    if name in catalog.entries and (entry := catalog.entry(name)).draws:
        for seed in range(VARIANTS):
            lines += ["", *variant_lines(draw_variant(entry, Random(seed)))]
    return "".join(f"{line}\n" for line in lines)


def variant_lines(variant):
    """The givens, each part's key, and under it what each mistake gives."""
    yield " ".join(f"{name}={written(value)}" for name, value in variant.givens.items())
    for part in freeze(variant, "en").parts:
        if part.type != "open":
            yield f"  {part.name}: {in_words(part.answer, part)}"
            yield from (f"    {mistake.id}: {in_words(mistake.answer, part)}" for mistake in part.mistakes)


def in_words(answer, part):
    """An option's number says nothing by itself, as the options are shuffled."""
    options = {str(number): plain(option) for number, option in enumerate(part.options, 1)}
    items = (options.get(item, item) for item in answer.split("; "))
    return (
        "; ".join(shorten(item, OPTION_CHARACTERS, placeholder="…") for item in items) if options else answer
    )


def names(catalog):
    return [*catalog.entries, "cards"]


if __name__ == "__main__":
    catalog = load_catalog()
    for name in sys.argv[1:] or names(catalog):
        (FOLDER / f"{name}.txt").write_text(snapshot(catalog, name), encoding="utf-8", newline="\n")
