"""A small paper whose keys and mistakes are known by construction, in any number of variants."""

import csv
import io
import json
import zipfile
from pathlib import Path

import xlsxwriter

from quizgen.classwork.assignment import Assignment
from quizgen.classwork.marks import subject_of
from quizgen.classwork.rulings import Subject
from quizgen.classwork.store import Store
from quizgen.sheet.keyfile import CODE_ALPHABET, encode
from quizgen.sheet.records import Exercise, Follow, Mistake, Part, Sheet

CODE = "K7Q2-M9XD"
OPEN_STORES = []
RIGHT = {"1a": "14", "1b": "12", "2": "0.375", "3": "1; 3"}


def code_of(number):
    """Codes of different numbers are far apart."""
    digits = "".join(CODE_ALPHABET[(number + 1) * 77_140_326_781 // 30**place % 30] for place in range(8))
    return f"{digits[:4]}-{digits[4:]}"


def exercise(entry, *parts):
    return Exercise(
        entry=entry,
        title=entry.title(),
        topic="t",
        difficulty="easy",
        variant="v",
        givens={},
        text=(),
        parts=parts,
    )


def make_sheet(code=CODE, student="", student_id="", *, stop=14, lang="en", essay=False, last="pick"):
    def whole(label, name, key, **more):
        return Part(label=label, name=name, type="integer", answer=str(key), key=str(key), **more)

    late = Mistake(
        "against-previous", "Compares with the previous epoch", str(stop + 3), str(stop + 3), "Yesterday."
    )
    lost = Mistake("lost-share", "Gives the lost share", "0.625", "5/8", "That is $1-x$.")
    share = Part(
        label="2", name="share", type="number", answer="0.375", key="3/8", places=2, mistakes=(lost,)
    )
    pick = Part(
        label="3",
        name="true",
        type="choice",
        answer="1; 3",
        key="[1, 3]",
        options=tuple("wxyz"),
        several=True,
    )
    why = Part(label="4", name="why", type="open", answer="Noise.", rubric=("noise", "cost"), points=2)
    best = whole("1b", "best", stop - 2, follow=Follow("stop - 2", {"stop": str(stop)}, {}))
    exercises = [
        exercise("stopping", whole("1a", "stop", stop, mistakes=(late,)), best),
        exercise("decay", share),
        exercise(last, pick),
        *([exercise("essay", why)] if essay else []),
    ]
    return Sheet(
        sheet=code, lang=lang, seed="s", student=student, student_id=student_id, exercises=tuple(exercises)
    )


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def issue(*args, folder="sheets/key", **options):
    sheet = make_sheet(*args, **options)
    return write(f"{folder}/{sheet.sheet}.json", encode(sheet))


def answer_text(code=CODE, student="", answers=RIGHT):
    return f"sheet: {code}\nstudent: {student}\n" + "".join(f"{k}: {v}\n" for k, v in answers.items())


def hand_in(path, code=CODE, student="", changes=()):
    return write(path, answer_text(code, student, RIGHT | dict(changes)))


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(rows):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-mmm"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def read_csv(path, separator=","):
    return list(csv.DictReader(io.StringIO(Path(path).read_bytes().decode("utf-8-sig")), delimiter=separator))


def graded(quizgen, *args):
    """The JSON of a run, with its exit code."""
    result = quizgen("grade", *args, "--json")
    return json.loads(result.stdout) | {"exit": result.exit_code}


def opened(folder="out", marker=""):
    """The assignment, as a desk has it. It is closed when the test ends."""
    OPEN_STORES.append(Store(Path(folder, "assignment.sqlite").resolve()))
    return Assignment(OPEN_STORES[-1], marker)


def paper_of(assignment, who):
    return next(paper for paper in assignment.papers() if paper.who == who)


def about(assignment, who, label):
    """The subject of a ruling on a student's part, total or name."""
    paper = paper_of(assignment, who)
    if label in ("student", "sheet"):
        return Subject(paper.submissions[0].id, label)
    responses = [answer.response for answer in paper.answers if answer.label == label]
    return subject_of(paper, label, assignment.rulings, *responses)


def rule(assignment, who, label, decision):
    subject = about(assignment, who, label)
    return assignment.rule(decision, (subject, assignment.rulings.revision(subject)))


def verdicts(submission):
    return {part["label"]: part["verdict"] for part in submission["parts"]}


def messages(report):
    return "\n".join(f"{problem['file']}: {problem['message']}" for problem in report["problems"])


def add_row(review="out/review.csv", **cells):
    """Add a row to the review file, as a spreadsheet would save it. `meant` is the column “read as”."""
    titles, *rows = csv.reader(io.StringIO(Path(review).read_bytes().decode("utf-8-sig")))
    write(review, as_csv([titles, *rows, [_titled(cells).get(title, "") for title in titles]]))


def fill_row(student, label, review="out/review.csv", **cells):
    """Fill in the one row that starts with that student's name and has that label."""
    rows = read_csv(review)
    (row,) = (row for row in rows if row["student"].startswith(student) and row["label"] == label)
    row.update(_titled(cells))
    write(review, as_csv([rows[0], *(row.values() for row in rows)]))


def _titled(cells):
    titles = {"meant": "read as", "comment": "comment to the student"}
    return {titles.get(name, name): cell for name, cell in cells.items()}


def finals(folder="out"):
    """The marks in moodle.csv, by ID."""
    return {row["ID"]: list(row.values())[-1] for row in read_csv(f"{folder}/moodle.csv")}


def statuses(folder="out"):
    return {row["Student"]: row["Status"] for row in read_csv(f"{folder}/gradebook.csv")}


def contents(folder="out"):
    """The files that are written from the assignment."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    names = (path.relative_to(folder).as_posix() for path in files)
    return {
        name: Path(folder, name).read_bytes()
        for name in names
        if name[0] != "." and name != "assignment.sqlite"
    }
