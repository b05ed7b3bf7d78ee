"""The columns of a review file, and a decision as its three cells."""

from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen.base import limits
from quizgen.base.cells import Row, is_date
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.base.tables import SUFFIXES, Grid, read_grids
from quizgen.base.words import LANGUAGES, Lang, say
from quizgen.classwork.reports.feedback import size_text
from quizgen.classwork.rulings import BONUS, OF_PAPER, OF_SUBMISSION, PENALTY, TOTAL, Decision
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.uploads import uploader_of

REVIEW = "review.csv"
COLUMNS = ("student", "sheet", "label", "why", "response", "key", "max", "mark", "meant", "comment", "check")
Cells = dict[str, str]  # by COLUMNS
_IN_LATIN = str.maketrans("абс", "abc")


class Review(NamedTuple):
    path: Path
    grid: Grid
    columns: dict[str, int]

    def cells(self, row: Row) -> Cells:
        # The apostrophe that kept a cell from being a formula is no part of it.
        found = {
            name: row[index].removeprefix("'") for name, index in self.columns.items() if index < len(row)
        }
        return dict.fromkeys(COLUMNS, "") | found


def read_review(data: bytes, path: Path) -> Review:
    """One that cannot be read stops the run, since writing it again would lose what was entered."""
    try:
        grid = read_grids(data, None, _weigh)[0]
    except QuizgenError as error:
        raise QuizgenError("grading.review-unreadable", path=path, problem=error) from error
    columns = _columns(grid.titles)
    if missing := [name for name in ("student", "sheet", "label", "mark", "check") if name not in columns]:
        raise QuizgenError("grading.review-header", path=path, columns=", ".join(missing))
    return Review(path, grid, columns)


def as_review(path: Path) -> Review | None:
    """The file as a review file, or None if it is not one. A student's upload never counts as one."""
    if path.suffix.lower() in SUFFIXES and path.is_file() and not uploader_of(path.as_posix())["lms"]:
        with suppress(QuizgenError):
            return read_review(read_bytes(path, limits.TABLE_BYTES), path)
    return None


def _weigh(row: Row) -> int:
    columns = _columns(row)
    return len(columns) if {"label", "mark"} <= columns.keys() else 0


def _columns(row: Row) -> dict[str, int]:
    titles = fields.spellings("grading", COLUMNS)
    found = [(titles.get(fields.plain_title(title)), index) for index, title in enumerate(row)]
    return {name: index for name, index in reversed(found) if name}


def word(name: str, lang: Lang) -> str:
    return say(f"grading.title-{name}", lang).partition("|")[0]


def word_in(cell: str) -> str:
    """Which of “void”, “excused”, “ignore” and “withdraw” the cell says in any language, if any."""
    words = fields.spellings("grading", ("void", "excused", "ignore", "withdraw"))
    return words.get(fields.plain_title(cell), "") if cell else ""


def label_in(cell: str) -> str:
    names = fields.spellings("grading", (*OF_SUBMISSION, *OF_PAPER))
    return names.get(fields.plain_title(cell)) or fields.label_of(cell).translate(_IN_LATIN) or cell or TOTAL


def entries(decision: Decision, label: str, lang: Lang) -> Cells:
    void = "ignore" if label in OF_SUBMISSION else "excused" if label == TOTAL else "void"
    return {
        "mark": word(void, lang) if decision.void else size_text(decision, lang),
        "meant": "" if decision.meant is None else decision.meant or say("grading.blank", lang),
        "comment": decision.comment,
    }


def decision_in(cells: Cells) -> Decision:
    label, mark, comment = label_in(cells["label"]), cells["mark"], cells["comment"]
    if is_date(cells["meant"], in_table=True):
        raise QuizgenError("submissions.date")
    meant = "" if _is_blank_word(cells["meant"]) else cells["meant"] or None
    if not mark:
        return Decision(meant=meant, comment=comment)
    said = word_in(mark)
    if (said == "ignore" and label not in OF_SUBMISSION) or (said == "excused" and label in OF_SUBMISSION):
        raise QuizgenError("grading.review-ignore")
    if label == TOTAL and said != "excused" and (said or not cells["label"]):
        raise QuizgenError("grading.review-no-label")
    if said:
        return Decision(void=True, meant=meant, comment=comment)
    if label == TOTAL and mark[0] in "+-−":  # a spreadsheet would drop a plus, and +1 become the total
        raise QuizgenError("grading.review-signed")
    size, is_percent = read_size(mark, label)
    return Decision(size, is_percent, meant=meant, comment=comment)


def read_size(text: str, label: str) -> tuple[Fraction, bool]:
    """A mark, and whether it is a percentage. Only a bonus or a penalty may be one, or have its sign."""
    if label not in (BONUS, PENALTY):
        return fields.read_mark(text), False
    size = text.lstrip("+" if label == BONUS else "-−").removesuffix("%").strip()
    return fields.read_mark(size), text.endswith("%")


def _is_blank_word(cell: str) -> bool:
    return cell.casefold() in [say("grading.blank", lang) for lang in LANGUAGES]


def essence(cell: str) -> str:
    """The cell without what a spreadsheet may change on saving: `0,50` gives `0.5`."""
    with suppress(ValueError):
        return f"{float(cell.removesuffix('%').replace(',', '.')):.12g}" + "%" * cell.endswith("%")
    return "" if not cell else "(blank)" if _is_blank_word(cell) else word_in(cell) or " ".join(cell.split())


def is_as_written(cell: str, written: str) -> bool:
    """Whether the teacher has left the cell as we wrote it.

    A spreadsheet may have turned `5/6` into a date, or a letter that its code page lacks into `?`.
    """
    now, then = essence(cell), essence(written)
    if written and is_date(cell, in_table=True):
        return True
    return len(now) == len(then) and all(
        a == b or (a == "?" and not b.isascii()) for a, b in zip(now, then, strict=True)
    )
