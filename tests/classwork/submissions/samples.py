"""Files as people hand them in, and what the readers make of them."""

import io
from pathlib import Path

import xlsxwriter

from quizgen.classwork.submissions.collect import collect
from quizgen.classwork.submissions.matching import match_lines
from quizgen.classwork.submissions.walk import files_under
from quizgen.sheet.records import Part
from tests.classwork.classroom import make_sheet

CASES = Path(__file__).parents[2] / "data/cases"
PARTS = {part.label: part for part in make_sheet(essay=True).parts} | {
    "5": Part(
        label="5",
        name="m",
        type="matrix",
        answer="[1; 2]; [3; 4]",
        key="[[1, 2], [3, 4]]",
        count=4,
        columns=2,
    ),
    "6": Part(label="6", name="t", type="text", answer="weight decay", key='["weight decay"]'),
}


def collected(paths):
    return collect(files_under(paths))[:2]


def read(folder, name, content):
    """The submissions in a file, and the problems as text."""
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    submissions, problems = collected([path])
    return submissions, [str(problem.error) for problem in problems]


def answers(submission, labels=PARTS):
    """Each answer by its label, with `?` before one that a person must look at."""
    responses, _ = match_lines(submission, {label: PARTS[label] for label in labels})
    return {label: "?" * bool(r.doubt) + " | ".join(r.texts) for label, r in responses.items()}


def tabs(hidden=(), **rows_by_tab):
    """A workbook. A cell may be a pair of a number and its format."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, rows in rows_by_tab.items():
            sheet = book.add_worksheet(name)
            if name in hidden:
                sheet.hide()
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.write(number, column, value, book.add_format({"num_format": shown}))
    return file.getvalue()
