"""A small exam on paper, printed once for all the tests."""

import io
import json
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pypdfium2
from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from quizgen import read_key
from quizgen.cli import main
from quizgen.document.layouts import handout
from quizgen.document.render.pdf import pdf_job
from quizgen.generation.answer_boxes import with_answer_page
from tests.scans.paper import Page, jpeg

EXAM = """
title: Quiz
questions:
  - patience-stop
  - {entry: decay-step%s}
  - stopping-claims
  - {entry: explain, question: why-overfit, lines: %d}
"""
_FOLDER = TemporaryDirectory()


@cache
def printed(seed="one", lines=4, working=0):
    """The folder of sheets for Ann, Bob and Cy, and a spare. With 28 lines there are two answer pages."""
    folder = Path(_FOLDER.name, f"{seed}-{lines}-{working}")
    folder.mkdir()
    (folder / "exam.yaml").write_text(EXAM % (f", working: {working}" if working else "", lines))
    (folder / "class.csv").write_text("name,id\nAnn,1\nBob,2\nCy,3\n")
    options = ["--roster", folder / "class.csv", "--spare", 1, "--seed", seed, "-o", folder]
    result = CliRunner().invoke(main, ["generate", *map(str, [folder / "exam.yaml", *options])])
    assert result.exit_code == 0, result.output
    return folder


class Sitter:
    """Somebody with the sheet that was issued to `name`, or with the spare if that is empty."""

    def __init__(self, name, hand=0, **exam):
        keys = {read_key(path).student: path for path in printed(**exam).glob("key/*.json")}
        self.sheet = read_key(keys[name])
        self.parts = {part.label: part for part in self.sheet.parts}
        pdf = printed(**exam) / "handout" / f"{keys[name].stem}.pdf"
        numbers = sorted({field.page for field in self.sheet.fields})
        self._pages = {
            number: Page(pdf, number, Random(f"{name} {hand} {turn}"))
            for turn, number in enumerate(numbers, 2)
        }
        self.pages = list(self._pages.values())
        self.page = self.pages[0]

    def box(self, label, option=0):
        return next(f.box for f in self.sheet.fields if (f.label, f.option) == (label, option))

    def answers(self, responses=None):
        """Writes the key in each part, or what `responses` has for it."""
        for label, part in self.parts.items():
            fields = [field for field in self.sheet.fields if field.label == label]
            self._pages[fields[0].page].answer(part, fields, (responses or {}).get(label, part.answer))
        return self

    def signs(self, name):
        self.page.write(self.sheet.owner_fields[0].box, name)
        return self

    def scan(self, name):
        save(name, jpeg(self.page.scanned()))
        return self


@cache
def sheet_of_boxes(label, count):
    """One page with so many copies of a part of the tests' exam, and a PDF that has it second."""
    sitter = Sitter("Ann")
    part = replace(sitter.parts[label], follow=None, mistakes=())
    parts = tuple(replace(part, label=str(n)) for n in range(count))
    sheet = with_answer_page(
        replace(sitter.sheet, exercises=(replace(sitter.sheet.exercises[0], parts=parts),))
    )
    file = io.BytesIO()
    with pypdfium2.PdfDocument(pdf_job(replace(handout(sheet, on_page=True), blocks=()))()) as pdf:
        pdf.del_page(1)
        pdf.save(file)
    return sheet, file.getvalue()


def save(name, data):
    path = Path("in", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def bound(pictures, format="PDF", **options):
    """Several pages in one file."""
    first, *others = map(Image.fromarray, pictures)
    file = io.BytesIO()
    first.save(file, format, save_all=True, append_images=others, **options)
    return file.getvalue()


class Outcome:
    def __init__(self, quizgen, *more, **exam):
        self.result = quizgen(
            "grade", *(more or ["in"]), "--key", printed(**exam) / "key", "-o", "out", "--json"
        )
        report = json.loads(self.result.stdout)
        self.all = report["submissions"]
        self.papers = {paper["student"]: paper for paper in self.all}
        self.absent = sorted(one["student"] for one in report["absent"])
        self.said = "\n".join(f"{problem['file']}: {problem['message']}" for problem in report["problems"])

    def scores(self, student):
        return {part["label"]: part["score"] for part in self.papers[student]["parts"]}

    def waiting(self, student):
        return [label for label, score in self.scores(student).items() if score is None]
