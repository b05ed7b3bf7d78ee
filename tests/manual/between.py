"""What a reader does between the commands: the files that they bring, fill in or send."""

import re
import shutil
from pathlib import Path

from python_calamine import CalamineWorkbook

from quizgen import read_key
from quizgen.practice.history_file import history_path
from tests.classwork.classroom import answer_text, fill_row, read_csv, workbook, write, zipped
from tests.manual.pages import ROOT, blocks
from tests.manual.scans import pile

_WORKSHEET = """\ufeffIdentifier,"Full name","ID number",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"""
_GRADEBOOK = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77),Current Score
    Points Possible,,,,,10.00,(read only)
"""


def _sheets(folder):
    return [read_key(path) for path in sorted(Path(folder).glob("key/*.json"))]


def _answer_file(sheet, student=""):
    answers = {part.label: part.answer for part in sheet.parts}
    return answer_text(sheet.sheet, sheet.student or student, answers)


def _fill_in_own_sheets(_):
    for sheet in _sheets("sheets"):
        (path,) = Path("sheets/handout").glob(f"*{sheet.sheet}.answers.txt")
        write(path, _answer_file(sheet))


def _save_the_phones_history(_):
    shutil.copy(history_path(), "saved.sqlite")


def _download_the_homework(_):
    uploads = {
        f"{sheet.student}_{number}_assignsubmission_file/{sheet.sheet}.answers.txt": _answer_file(sheet)
        for number, sheet in enumerate(_sheets("week-1"), 7)
    }
    write("submissions.zip", zipped(uploads))


def _scan_the_late_paper(_):
    write("late.pdf", pile(Path("quiz"), ids=["104"]))


def _type_a_paper_into_the_table(_):
    (sheet,) = (sheet for sheet in _sheets("quiz") if sheet.student == "Di Park")
    typed = {part.label: part.answer for part in sheet.parts} | {"3 mark (of 3)": 2}
    for path in Path("quiz/key").glob("table-*.xlsx"):
        with CalamineWorkbook.from_path(path) as book:
            titles, *rows = book.get_sheet_by_name(book.sheet_names[0], load_merged_cells=False).to_python()
        for row in rows:
            if sheet.sheet in row:
                row[:] = [typed.get(title, cell) for title, cell in zip(titles, row, strict=True)]
        write(path, workbook([titles, *rows]))


def _send_al_a_copy(_):
    write("al/assignment.sqlite", Path("results/assignment.sqlite").read_bytes())


def _let_al_mark(quizgen):
    fill_row("Ann Lee", "3", "al/review.csv", mark=3)
    assert quizgen("grade", "-o", "al").exit_code == 0


def _fill_in_the_review_file(_):
    for row in read_csv("results/review.csv"):
        if not row["mark"] and row["why"]:
            fill_row(row["student"], row["label"], "results/review.csv", mark=0.5)


def _grade_with_a_wrong_key_and_mend_the_bank(quizgen):
    (bank,) = (text for text in blocks(ROOT / "docs/banks.md", "yaml") if "distance:" in text)
    write("physics.yaml", bank.replace("answer: km / hours", "answer: km / (hours + 1)"))
    assert quizgen("generate", "--bank", "physics.yaml", "--variants", 2, "-o", "trains").exit_code == 0
    for sheet, student in zip(_sheets("trains"), ("Ann Lee", "Bob Ray"), strict=True):
        write(f"handed-in/{student}.txt", _answer_file(sheet, student))
    assert quizgen("grade", "handed-in", "--key", "trains/key", "-o", "train-results").exit_code == 0
    write("physics.yaml", bank)


def _download_moodles_worksheet(_):
    students = enumerate(read_csv("examples/class.csv"), 7)
    rows = [
        f'"Participant {n}","{one["name"]}",{one["id"]},"No submission",,100.00,Yes,-,-,\n'
        for n, one in students
    ]
    write("worksheet.csv", _WORKSHEET + "".join(rows))


def _export_canvass_gradebook(_):
    students = enumerate(read_csv("examples/class.csv"), 1001)
    rows = [f'"{", ".join(one["name"].split()[::-1])}",{n},{one["id"]},u{n},A,,\n' for n, one in students]
    write("grades.csv", _GRADEBOOK + "".join(rows))


# Each is done before the commands that its pattern is found in.
_BEFORE = {
    r"grade sheets/handout": _fill_in_own_sheets,
    r"--load saved\.sqlite": _save_the_phones_history,
    r"grade submissions\.zip": _download_the_homework,
    r"grade late\.pdf": _scan_the_late_paper,
    r"grade quiz/key/table": _type_a_paper_into_the_table,
    r"review al\b": _send_al_a_copy,
    r"grade al/": _let_al_mark,
    r"grade -o results$": _fill_in_the_review_file,
    r"repair trains": _grade_with_a_wrong_key_and_mend_the_bank,
    r"--roster worksheet\.csv": _download_moodles_worksheet,
    r"--roster grades\.csv": _export_canvass_gradebook,
}


def prepare_for(line, quizgen):
    for pattern, prepare in _BEFORE.items():
        if re.search(pattern, line):
            prepare(quizgen)
