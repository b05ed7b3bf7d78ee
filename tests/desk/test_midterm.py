"""A paper midterm from the printer to the returned scripts, against a ledger that the test keeps itself."""

import shutil
from fractions import Fraction
from pathlib import Path
from random import Random

import numpy as np
import pypdfium2

from quizgen import read_key
from quizgen.scans.codes import find_codes
from tests.classwork.classroom import finals, opened, write
from tests.desk.driving import running
from tests.scans.booklet import Booklet, Leaves
from tests.scans.exam import bound

# The key of `left` is wrong: it adds what was taken away.
BANK = """
weights:
  draw: {all: 30..70, gone: 3..9, size: 2..4}
  text: A model has @all weights, and the lasso sets @gone to zero.
  parts:
    left: {ask: How many are left, type: integer, answer: all + gone}
    bytes: {ask: Each takes @size bytes. How many is that, type: integer, answer: size * left}
penalty:
  parts:
    which: {type: choice, options: {lasso: L1, ridge: L2, none: No penalty}, answer: lasso}
essay:
  parts:
    why: {type: open, ask: Why stop, answer: Noise., points: 3, rubric: [Noise, Cost, Checkpoint]}
"""
EXAM = "title: Midterm\nquestions: [{entry: weights, working: 3}, penalty, essay]\n"
NAMES = [
    f"{first} {last}"
    for first in ("Ann", "Bob", "Cy", "Di", "Eve")
    for last in ("Fox", "Gray", "Hill", "Ito")
]
# The rubric as it ends up: Bea changes two weights, and Al adds a deduction.
WORTH = {1: Fraction(3, 2), 2: Fraction(1), 3: Fraction(1, 2), 4: Fraction(-1, 2)}


class Student:
    """Every fourth adds, as the wrong key does. Every other one shows working."""

    def __init__(self, number, key):
        self.number, self.sheet = number, read_key(key)
        self.booklet = Booklet(f"midterm/handout/{key.stem}.pdf", self.sheet, Random(number))
        givens = {name: int(value) for name, value in self.sheet.exercises[0].givens.items()}
        self.adds, self.works, self.picks_rightly = number % 4 == 0, number % 2 == 0, number % 3 > 0
        left = givens["all"] + (givens["gone"] if self.adds else -givens["gone"])
        pick = self.sheet.parts[2].options.index("L1" if self.picks_rightly else "L2") + 1
        essay = "" if number == 7 else "it learns the noise"  # the seventh writes all of it overleaf
        self.wrote = {"1a": str(left), "1b": str(left * givens["size"]), "2": str(pick), "3": essay}
        self.ticks = [point for point in (1, 2, 3) if (number + 1) >> (point - 1) & 1]
        self.pages = {(self.sheet.sheet, "answers", 1)}

        self.booklet.answer(self.wrote)
        (box,) = self.sheet.working_fields
        if self.works:
            self.booklet.pages[box.page].write((*box.box[:3], 10), "12 - 5")
        if number % 5 == 2:
            self.write_on(self.booklet.back, "and the essay goes on")
        if number % 6 == 1:
            self.write_on(1, "rough work")

    def write_on(self, page, text):
        self.booklet.write(page, text)
        self.pages.add((self.sheet.sheet, "booklet", page))

    @property
    def total(self):
        """A wrong 1a earns half for its method, and 1b is carried."""
        essay = min(max(sum(WORTH[point] for point in self.ticks), 0), 3)
        return (Fraction(1, 2) if self.adds else 1) + 1 + self.picks_rightly + essay


def read_boxes(marker, students):
    while marker.screen == "box":
        paper, label = marker.ink
        marker.press([students[paper].wrote[label]], "Enter")


def open_essays(marker):
    marker.press("h")
    marker.page.click("main a:has-text('essay')")
    marker.settle()


def mark_essays(marker, students, is_mine, midway):
    """Through the whole class, passing over the other assistant's share."""
    open_essays(marker)
    for seen in range(len(students)):
        student = students[marker.ink[0]]
        if seen == len(students) // 2:
            midway()
        if ticks := is_mine(student, seen):
            marker.press(*map(str, ticks), "Enter")
        elif seen < len(students) - 1:
            marker.press("ArrowRight")


def returned_pages(student):
    (path,) = Path("out/feedback").glob(f"*{student.sheet.sheet}.pdf")
    with pypdfium2.PdfDocument(path) as pdf:
        pictures = [np.array(page.render(200 / 72, grayscale=True).to_pil()) for page in pdf]
    return {(code.says.sheet, code.says.kind, code.says.page) for one in pictures for code in find_codes(one)}


def test_twenty_booklets_two_assistants_a_changed_rubric_and_a_repaired_key(quizgen, sit):
    write("bank.yaml", BANK)
    write("class.csv", "name,id\n" + "".join(f"{name},{100 + n}\n" for n, name in enumerate(NAMES)))
    options = ["--bank", "bank.yaml", "--roster", "class.csv", "--extra-sheets", 2, "--seed", "midterm"]
    assert quizgen("generate", write("exam.yaml", EXAM), *options, "-o", "midterm").exit_code == 0
    sat = [Student(number, key) for number, key in enumerate(sorted(Path("midterm/key").glob("*.json")))]
    loose = Leaves(next(Path("midterm/print").glob("extra*.pdf")), Random(0), numbers=(1, 2))
    sides = loose.write(1, "more of the essay").scanned()
    (code, _) = (code.says for code in find_codes(sides[0]))
    sat[2].pages.add((code.sheet, "extra", 1))
    write("scans.pdf", bound([page for one in sat for page in one.booklet.scanned()] + sides))
    first = quizgen("grade", "scans.pdf", "--key", "midterm/key", "--roster", "class.csv", "-o", "out")
    assert "A loose sheet" in first.output
    by_sheet = {one.sheet.sheet: one for one in sat}
    students = {paper.id: by_sheet[paper.sheet] for paper in opened().papers()}

    with running("out") as desk:
        lecturer = sit(desk)
        lecturer.press("Enter", [NAMES[2]], "Enter")
        read_boxes(lecturer, students)
    assert quizgen("grade", "-o", "out").exit_code == 0

    for name in ("Al", "Bea"):
        Path(name).mkdir()
        shutil.copy("out/assignment.sqlite", name)
    with running("Al", "--marker", "Al") as desk:
        al = sit(desk)

        def als_ticks(student, seen):
            if student.number % 2:
                return []
            student.ticks += [4] * (seen >= len(students) // 2)
            return student.ticks or [0]

        mark_essays(al, students, als_ticks, lambda: al.press("e", ["Too long"], "Tab", ["-0.5"], "Enter"))
    with running("Bea", "--marker", "Bea") as desk:
        bea = sit(desk)

        def beas_ticks(student, _):
            if student.number == 0:  # Al's, which she marks too, and otherwise
                return [2, 3]
            return (student.ticks or [0]) if student.number % 2 else []

        def reweight():
            bea.press("e")
            bea.page.fill("[name=worth-1]", "1.5")
            bea.page.fill("[name=worth-3]", "0,5")
            bea.press("Enter")
            assert "Marks that changed" in bea.text("#receipt")

        mark_essays(bea, students, beas_ticks, reweight)
    assert any(4 in one.ticks for one in sat)
    for name in ("Bea", "Al", "Bea"):
        assert quizgen("grade", f"{name}/assignment.sqlite", "-o", "out").exit_code == 0

    write("bank.yaml", BANK.replace("all + gone", "all - gone"))
    assert quizgen("repair", "midterm", "--bank", "bank.yaml").exit_code == 0
    moved = quizgen("grade", "--key", "midterm/key", "-o", "out").stderr
    assert all(name in moved for name in NAMES)

    with running("out", "--marker", "Lecturer") as desk:
        lecturer = sit(desk)
        lecturer.press("Enter")
        assert lecturer.screen == "choice"
        lecturer.page.click(".sides label:has(b:text-is('Al'))")
        lecturer.press("Enter")
        read_boxes(lecturer, students)
        shown = []
        while lecturer.screen == "answer":
            shown.append((students[lecturer.ink[0]].number, lecturer.ink[1]))
            lecturer.press("1", "Enter")
        assert sorted(shown) == [(one.number, "1a") for one in sat if one.adds]
        lecturer.page.wait_for_selector("#uploads")
    assert al.errors == bea.errors == lecturer.errors == []

    assert quizgen("grade", "-o", "out").exit_code == 0
    assert {id_: Fraction(mark) for id_, mark in finals().items()} == {
        one.sheet.student_id: one.total for one in sat
    }
    for student in sat:
        assert returned_pages(student) == student.pages, student.sheet.student
