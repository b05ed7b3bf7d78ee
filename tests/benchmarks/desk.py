"""A scanned class on examples/midterm.yaml, marked in Chromium: keystrokes, and the wait for each.

python -m tests.benchmarks.desk STROKES --students 120
"""

import argparse
import json
import shutil
import statistics
import tempfile
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from quizgen import read_key
from quizgen.answers.marking import mark_exercise, mark_part
from quizgen.classwork.folder import open_assignment
from tests.benchmarks.handwriting import read_writers
from tests.benchmarks.scanned_class import _hand, quizgen, response
from tests.classwork.classroom import read_csv
from tests.desk.driving import Marker, running
from tests.scans.paper import Page, cursive, jpeg

EXAM = Path(__file__).parents[2] / "examples" / "midterm.yaml"
SPARES = 3  # students who write their name on a spare paper
COMMENTS = ("Say why, not only what.", "This is about training, not validation.", "Good example.")
# From a key to the first frame in which the desk is ready again, with the ink that is to be ruled on.
STOPWATCH = """
addEventListener("keydown", (event) => {
  window.took = new Promise((done) => {
    const check = () => document.querySelector("main[aria-busy]")
      || document.querySelector("[data-main] .ink")?.complete === false
      ? setTimeout(check, 1)
      : requestAnimationFrame(() => done(performance.now() - event.timeStamp));
    setTimeout(check);
  });
}, true);
"""


def make_class(folder, strokes, students):
    rng, writers = Random("desk"), read_writers(strokes, 1)
    (folder / "scans").mkdir(parents=True)
    roster = folder / "roster.csv"
    roster.write_text("name,id\n" + "".join(f"Student {n},{n}\n" for n in range(1001, 1001 + students)))
    options = ("--roster", roster, "--spare", SPARES, "--seed", "desk", "-o", folder / "sheets")
    quizgen("generate", EXAM, *options).check_returncode()
    written, latecomers = {}, [str(1001 + n) for n in range(SPARES)]
    unsigned = iter(latecomers)
    for index, key in enumerate(sorted(folder.glob("sheets/key/*.json"))):
        sheet = read_key(key)
        if sheet.student_id in latecomers:
            continue
        student = sheet.student_id or next(unsigned)
        responses = {part.label: response(part, rng) for part in sheet.parts}
        written[sheet.sheet] = {"id": student, "key": key.name, "responses": responses}
        hand = partial(_hand, writers[index % len(writers)], rng)
        for number in sorted({field.page for field in sheet.fields}):
            page = Page(folder / f"sheets/handout/{key.stem}.pdf", number, rng, hand, rng.random() < 0.3)
            for field in sheet.owner_fields:
                if field.page == number and not sheet.student_id:
                    page.write(field.box, "", strokes=cursive(student))
            for part in sheet.parts:
                fields = [f for f in sheet.fields if (f.label, f.page) == (part.label, number)]
                page.answer(part, fields, responses[part.label])
            picture = page.photographed() if rng.random() < 1 / 3 else page.scanned()
            (folder / f"scans/{sheet.sheet}-{number}.jpg").write_bytes(jpeg(picture, rng.randrange(55, 90)))
    (folder / "written.json").write_text(json.dumps(written))
    quizgen(
        "grade", folder / "scans", "--key", folder / "sheets", "--roster", roster, "-o", folder / "graded"
    )


class Teacher:
    """Reads every box rightly, ticks 60% of rubric points, and comments on one essay in five."""

    def __init__(self, folder, results):
        self.written = json.loads((folder / "written.json").read_text())
        self.sheets = {code: read_key(folder / "sheets/key" / w["key"]) for code, w in self.written.items()}
        self.results, self.rng, self.essays = results, Random("teacher"), {}
        self.look()

    def look(self):
        with open_assignment(self.results) as assignment:
            self.codes = {paper.id: paper.sheet for paper in assignment.papers()}

    def keys(self, marker):
        work, label = marker.ink
        if work not in self.codes:  # it has been given its student
            self.look()
        code = self.codes[work]
        if marker.screen == "name":
            return [[self.written[code]["id"]]]
        part = next(part for part in self.sheets[code].parts if part.label == label)
        text = self.written[code]["responses"][label]
        if part.rubric:
            return self._essay(marker, code, part, text)
        if marker.screen == "answer":
            return ["r", [text or "?"]]
        shown, meant = (
            mark_part(part, one, "en") for one in (marker.page.input_value("[name=reading]"), text)
        )
        if shown.verdict not in ("unreadable", "blank") and shown.value == meant.value:
            return []
        return [[text or "-"]]

    def _essay(self, marker, code, part, text):
        ticks = [str(n) for n in range(1, len(part.rubric) + 1) if text and self.rng.random() < 0.6]
        self.essays[code, part.label] = part.worth * len(ticks) / len(part.rubric)
        keys = ticks or ["0"]
        if self.rng.random() < 0.2:
            comment, known = (
                self.rng.choice(COMMENTS),
                marker.page.locator(".comments span").all_inner_texts(),
            )
            keys += [f"Shift+Digit{known.index(comment) + 1}"] if comment in known else ["c", [comment]]
        return keys

    def totals(self):
        """By ID, as if the answers had been typed."""
        return {
            self.written[code]["id"]: sum(
                self.essays.get((code, mark.part.label), mark.score)
                for exercise in sheet.exercises
                for mark in mark_exercise(exercise, self.written[code]["responses"], "en")
            )
            for code, sheet in self.sheets.items()
        }


def is_rewriting(desk):
    return any(path.read_text() for path in Path(f"/proc/{desk.process.pid}/task").glob("*/children"))


def mark_all(marker, desk, teacher):
    rulings, strokes, waits = Counter(), Counter(), defaultdict(list)

    def timed(kind, key):
        marker.rush(key)
        waits[kind].append(marker.page.evaluate("took"))
        assert not marker.halt, marker.halt

    timed("Another page", "Enter")
    while screen := marker.screen:
        before = marker.strokes
        for key in teacher.keys(marker):
            timed("A tick or a letter", key)
        timed("Enter, while the gradebook is rewritten" if is_rewriting(desk) else "Enter", "Enter")
        rulings[screen] += 1
        strokes[screen] += marker.strokes - before
    print(f"{marker.strokes} keystrokes in all")
    for screen, count in rulings.items():
        print(f"  {screen}: {count} rulings, {strokes[screen]} keystrokes")
    for _ in range(5):
        for key in ("s", "ArrowDown", "Enter", "Enter", "ArrowRight", "q", "h"):
            timed("Another page", key)
    for key in ("q", "Enter", "x"):
        timed("Another page", key)
    for key in ("Enter", "u"):
        timed("Voiding a question for everyone, or undoing that", key)
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path, help="the folder with writers.jsonl.gz")
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--keep", type=Path, help="make the class in this folder, or use the one there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = options.keep or Path(scratch, "class")
        if not folder.exists():
            make_class(folder, options.strokes, options.students)
        results = shutil.copytree(folder / "graded", Path(scratch, "results"))
        teacher = Teacher(folder, results)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(STOPWATCH)
        with running(results) as desk:
            waits = mark_all(Marker(page, desk.address), desk, teacher)
            desk.close()
        rows, totals = read_csv(results / "moodle.csv"), teacher.totals()
    finals = {row["ID"]: float(mark) for row in rows if (mark := list(row.values())[-1])}
    same = sum(abs(mark - totals[student]) < 0.02 for student, mark in finals.items())
    print(f"{len(finals)} of {len(totals)} marks are final, and {same} are what typed answers would get")
    for kind, times in waits.items():
        times.sort()
        print(
            f"{kind}: {len(times)} keys; median {statistics.median(times):.0f} ms, "
            f"95% within {times[len(times) * 95 // 100]:.0f} ms, longest {times[-1]:.0f} ms"
        )


if __name__ == "__main__":
    main()
