"""What a teacher entered in the review file, row by row."""

from pathlib import Path
from typing import NamedTuple

from quizgen.base.cells import Row
from quizgen.base.characters import decoded
from quizgen.base.errors import QuizgenError
from quizgen.base.tables import Grid, text_grid
from quizgen.base.words import LANGUAGES, say
from quizgen.classwork.grading.responses import read_mark
from quizgen.classwork.grading.rulings import BONUS, OF_PAPER, OF_SUBMISSION, PENALTY, TOTAL, Decision
from quizgen.classwork.submissions import fields

COLUMNS = ("student", "sheet", "label", "why", "response", "key", "max", "mark", "meant", "comment", "check")
ENTERED = ("mark", "meant", "comment")
_IN_LATIN = str.maketrans("абс", "abc")


class Review(NamedTuple):
    path: Path
    grid: Grid
    columns: dict[str, int]

    def cells(self, row: Row) -> dict[str, str]:
        # The apostrophe that kept a cell from being a formula is no part of it.
        found = {
            name: row[index].removeprefix("'") for name, index in self.columns.items() if index < len(row)
        }
        return dict.fromkeys(COLUMNS, "") | found


class Entered(NamedTuple):
    """One row, read."""

    student: str
    code: str
    label: str
    decision: Decision
    check: str  # the digest of the response that the row shows
    revision: int  # of the marking desk's ruling that the row showed; 0 if it showed none


def read_review(data: bytes, path: Path) -> Review:
    """A review file that cannot be read stops the run: grading without it would undo the teacher's marks."""
    try:
        grid = text_grid(decoded(data).text, _weigh)
    except QuizgenError as error:
        raise QuizgenError("grading.review-unreadable", path=path, problem=error) from error
    columns = {} if grid.header is None else _columns(grid.rows[grid.header])
    if missing := [name for name in ("student", "sheet", "label", "mark", "check") if name not in columns]:
        raise QuizgenError("grading.review-header", path=path, columns=", ".join(missing))
    return Review(path, grid, columns)


def read_row(review: Review, row: Row) -> Entered:
    assert review.grid.header is not None
    cells = review.cells(row)
    if _is_shifted(cells, row[len(review.grid.rows[review.grid.header]) :], review.grid.separator):
        raise QuizgenError("grading.review-shifted")
    label = _label(cells["label"])
    check, _, revision = cells["check"].lower().partition("-")
    stamp = int(revision) if revision.isdecimal() and len(revision) < 12 else 0
    return Entered(
        cells["student"], fields.code(cells["sheet"]), label, _decision(label, cells), check, stamp
    )


def _weigh(row: Row) -> int:
    columns = _columns(row)
    return len(columns) if {"label", "mark"} <= columns.keys() else 0


def _columns(row: Row) -> dict[str, int]:
    titles = fields.spellings("grading", COLUMNS)
    found = [(titles.get(fields.plain_title(title)), index) for index, title in enumerate(row)]
    return {name: index for name, index in reversed(found) if name}


def _is_shifted(cells: dict[str, str], extra: Row, separator: str) -> bool:
    """A mark of `1,5`, typed into a file of commas, moves its 5 and all that follows one cell on."""
    split = separator == "," and cells["mark"].isdigit() and cells["meant"].isdigit()
    is_from_desk = "-" in cells["check"]
    return (split and not is_from_desk) or (any(extra) and not cells["check"].startswith("r"))


def _label(cell: str) -> str:
    names = fields.spellings("grading", (*OF_SUBMISSION, *OF_PAPER))
    return names.get(fields.plain_title(cell)) or fields.label_of(cell).translate(_IN_LATIN) or cell or TOTAL


def _decision(label: str, cells: dict[str, str]) -> Decision:
    mark, comment = cells["mark"], cells["comment"]
    meant = cells["meant"] or None
    if meant and meant.casefold() in [say("grading.blank", lang) for lang in LANGUAGES]:
        meant = ""
    if not mark:
        return Decision(meant=meant, comment=comment)
    word = fields.spellings("grading", ("void", "excused", "ignore")).get(fields.plain_title(mark))
    if (word == "ignore" and label not in OF_SUBMISSION) or (word == "excused" and label in OF_SUBMISSION):
        raise QuizgenError("grading.review-ignore")
    if label == TOTAL and word != "excused" and (word or not cells["label"]):
        raise QuizgenError("grading.review-no-label")
    if word:
        return Decision(void=True, meant=meant, comment=comment)
    if label == TOTAL and mark[0] in "+-−":
        raise QuizgenError(
            "grading.review-signed"
        )  # a spreadsheet would drop a plus, and +1 become the total
    if label not in (BONUS, PENALTY):
        return Decision(read_mark(mark), meant=meant, comment=comment)
    size = mark.lstrip("+" if label == BONUS else "-−").removesuffix("%").strip()
    return Decision(read_mark(size), percent=mark.endswith("%"), meant=meant, comment=comment)
