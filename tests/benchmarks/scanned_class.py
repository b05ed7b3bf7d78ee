"""A class's answer pages, filled with recorded pen strokes, and what was written on each."""

import json
import re
import subprocess
import sys
from functools import partial
from random import Random

import numpy as np

from quizgen import read_key
from quizgen.answers.inputs import Box, Lines, Ticks
from quizgen.answers.types import type_of
from tests.benchmarks.handwriting import compose, read_numbers, read_writers
from tests.scans.paper import Page, jpeg

STUDENTS_TO_AN_EXAM = 4
SLASH = [[np.array([(45.0, 0), (0, 115)])]]


def quizgen(*arguments):
    command = [sys.executable, "-m", "quizgen", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def _another(item, rng):
    """A number of the same form. Half of them differ from it in one digit only, which is the hard case."""
    digits = [at for at, sign in enumerate(item) if sign.isdigit()]
    for at in [rng.choice(digits)] if rng.random() < 0.5 else digits:
        item = f"{item[:at]}{rng.randrange(10)}{item[at + 1 :]}"
    return re.sub(r"\b(?<!\.)0+(?=\d)", "", item)


def response(part, rng):
    """60% right, 15% a known mistake, 15% another answer, and 10% blank."""
    inputs, draw = type_of(part).inputs, rng.random()
    if draw < 0.1:
        return ""
    if isinstance(inputs, Lines):
        return "some words"
    if draw < 0.7:
        return part.answer
    mistakes = [mistake.answer for mistake in part.mistakes if mistake.answer != "none"]
    if draw < 0.85 and mistakes:
        return rng.choice(mistakes)
    if part.options:
        count = part.count or (rng.randint(1, 2) if inputs == Ticks(several=True) else 1)
        numbers = range(1, len(part.options) + 1)
        picked = rng.sample(numbers, count) if count <= len(numbers) else rng.choices(numbers, k=count)
        return "; ".join(map(str, picked))
    return re.sub(r"[\d.]+", lambda item: _another(item[0], rng), part.answer.replace("never", "12"))


def _hand(writer, rng, text):
    """The recordings have no fraction bar, so it is a plain stroke."""
    return compose(text, writer | {"/": SLASH}, rng)


def filled_sheets(folder, strokes, half, students, rng):
    """Write sheets/, and yield each sheet with its responses and its answer pages."""
    writers, numbers = read_writers(strokes, half), read_numbers(strokes, half)
    for first in range(0, students, STUDENTS_TO_AN_EXAM):
        roster = folder / "roster.csv"
        roster.write_text(
            "name,id\n" + "".join(f"Student {n},{n}\n" for n in range(first, first + STUDENTS_TO_AN_EXAM))
        )
        options = ("--answer-page", "--open", 0, "--seed", f"{half} {first}", "-o", folder / "sheets")
        quizgen("generate", "--roster", roster, *options).check_returncode()

    for index, key in enumerate(sorted(folder.glob("sheets/key/*.json"))):
        sheet = read_key(key)
        hand = partial(_hand, writers[index % len(writers)], rng)
        responses = {part.label: response(part, rng) for part in sheet.parts}
        pages = []
        for number in sorted({field.page for field in sheet.fields}):
            page = Page(folder / f"sheets/handout/{key.stem}.pdf", number, rng, hand, rng.random() < 0.3)
            for part in sheet.parts:
                fields = [
                    field for field in sheet.fields if (field.label, field.page) == (part.label, number)
                ]
                if fields and isinstance(type_of(part).inputs, Box) and rng.random() < 0.05:
                    responses[part.label], own_spacing = rng.choice(numbers)
                    responses[part.label] = responses[part.label].replace(",", ".")
                    page.write(fields[0].box, "", strokes=own_spacing)
                else:
                    page.answer(part, fields, responses[part.label])
            pages.append(page)
        yield sheet, responses, pages


def make_class(folder, strokes, half, students):
    """Write sheets/, scans/ and typed.json. Two thirds of the pages are scans, and the rest photos."""
    rng, typed = Random(f"class {half}"), {}
    (folder / "scans").mkdir(parents=True)
    for sheet, responses, pages in filled_sheets(folder, strokes, half, students, rng):
        typed[sheet.sheet] = responses
        for number, page in enumerate(pages, 1):
            picture = page.photographed() if rng.random() < 1 / 3 else page.scanned()
            (folder / f"scans/{sheet.sheet}-{number}.jpg").write_bytes(jpeg(picture, rng.randrange(55, 90)))
    (folder / "typed.json").write_text(json.dumps(typed))
