"""A whole booklet in a student's hands, and then in a scanner that takes both sides.

booklet = Booklet(handout_path, read_key(key_path), Random(1))
booklet.answer({"1a": "7"})             # and the key in every other part
booklet.write(1, "some working")        # on page 1 of the handout
booklet.write(booklet.back, "and so the essay goes on")
loose = Leaves(extra_sheets_path, Random(2), numbers=(1, 2)).write(1, "more")
Path("pile.pdf").write_bytes(bound(booklet.scanned() + loose.scanned()))
"""

from pathlib import Path
from random import Random

import cv2
import numpy as np
import pypdfium2

from quizgen import read_key
from quizgen.document.render.pdf_pages import loose_sheets
from tests.scans import damage
from tests.scans.damage import fed, photographed
from tests.scans.exam import printed
from tests.scans.mishaps import working_on_the_back
from tests.scans.paper import SCALE, Page, cursive


class Leaves:
    """Pages of a PDF, given as a path or as bytes, printed on both sides. They are numbered as in the PDF."""

    def __init__(self, pdf, rng, numbers=None, **how):
        """`how` is the hand and the pen, as for a Page."""
        pdf = pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()
        with pypdfium2.PdfDocument(pdf) as document:
            numbers = numbers or range(1, len(document) + 1)
        self.rng = rng
        self.pages = {number: Page(pdf, number, rng, **how) for number in numbers}

    def write(self, number, *lines, top=200):
        """From `top` millimetres down, a line to each 8."""
        for index, line in enumerate(lines):
            self.pages[number].write((25, top + 8 * index, 160, 10), line, strokes=cursive(line))
        return self

    def behind(self, number):
        """The other side of that page's leaf."""
        other = self.pages.get(number + 1 if number % 2 else number - 1)
        return other.paper() if other else np.full_like(self.pages[number].printed, 255)

    def scan(self, number, through=0.06):
        """At 200 dpi, with so much of the other side showing."""
        side = damage.show_through(self.pages[number].paper(), self.behind(number), through)
        return fed(damage.shrunk(side, 2339), np.random.default_rng(self.rng.randrange(2**31)))

    def scanned(self):
        """A picture of each page, in order."""
        return [self.scan(number) for number in self.pages]


class Booklet(Leaves):
    def __init__(self, pdf, sheet, rng, **how):
        super().__init__(pdf, rng, **how)
        self.sheet = sheet
        self.back = sheet.answer_pages[-1] + 1  # the number of the last answer page's other side

    def answer(self, responses=None):
        """Writes the key in each part, or what `responses` has for it."""
        for part in self.sheet.parts:
            fields = [field for field in self.sheet.fields if field.label == part.label]
            text = (responses or {}).get(part.label, part.answer)
            self.pages[fields[0].page].answer(part, fields, text)
        return self


def booklet_of(name, hand=0, pencil=False, **exam):
    """Of the tests' small exam."""
    (key,) = printed(**exam).glob(f"key/{name}-*.json")
    pdf = printed(**exam) / "handout" / f"{key.stem}.pdf"
    return Booklet(pdf, read_key(key), Random(f"{name} {hand}"), pencil=pencil)


def loose_sheet(hand=0, lang="en", paper="a4", code="7XTR-A001", **how):
    return Leaves(loose_sheets([code], lang, paper), Random(hand), **how)


def _anywhere(page, text, pressure=1):
    box = (page.rng.uniform(15, 170), page.rng.uniform(25, 260), 25, 8)
    page.write(box, text, pressure)


def _circled(page):
    """Some printed sign, as an option's number is."""
    down, across = np.nonzero(page.printed[22 * SCALE : 270 * SCALE, 15 * SCALE : 185 * SCALE] < 240)
    at = page.rng.randrange(len(down))
    turn = np.linspace(0, 6.5, 30)
    middle = np.array([across[at], down[at]]) / SCALE + (15, 22)
    page.draw([middle + np.stack([3 * np.cos(turn), 2.6 * np.sin(turn)], axis=1)])


# The least that a student writes on a page. Each takes a Page.
JOTTINGS = {
    "a digit": lambda page: _anywhere(page, "7"),
    "a number": lambda page: _anywhere(page, "0.25"),
    "a circle": _circled,
    "light pencil": lambda page: _anywhere(page, "w = 12", 0.22 / page.darkness),
}


def _stapled(paper):
    """On the front of a leaf, and on its back."""
    paper = paper.copy()
    for ends in ([(7, 15), (15, 7)], [(206, 12), (198, 4)]):
        cv2.line(paper, *(np.array(ends) * SCALE).tolist(), 60, 6)
    return paper


def _way(camera, harm=lambda paper, rng: paper, through=0.06):
    return lambda page, behind, rng: camera(
        harm(damage.show_through(page.paper(), behind, through), rng), rng
    )


# Ways to the grader. Each takes a Page, a picture of its other side, and a NumPy generator.
WAYS = {
    "scanned": _way(fed),
    "askew at any resolution": lambda page, behind, rng: page.scanned(),
    "dusty": _way(fed, damage.dusty),
    "streaked": lambda page, behind, rng: damage.streaked(fed(page.paper(), rng, 2), [35, 100], width=0.4),
    "punched and stapled": _way(fed, lambda paper, rng: _stapled(damage.punched(paper))),
    "slipped": _way(fed, lambda paper, rng: damage.slipped(paper, 60, 5)),
    "showing through by 22%": _way(fed, through=0.22),
    "showing writing through": lambda page, behind, rng: fed(
        damage.show_through(page.paper(), np.minimum(behind, working_on_the_back(page)), 0.15), rng
    ),
    "in black and white": _way(lambda paper, rng: damage.bitonal(fed(paper, rng), rng.integers(170, 225))),
    "photographed": _way(photographed),
    "in a shadow": lambda page, behind, rng: page.photographed(),
    "bowed by 10 mm": _way(photographed, lambda paper, rng: damage.bowed(paper, 10)),
    "mirrored": _way(photographed, lambda paper, rng: damage.mirrored(paper), through=0.15),
}
