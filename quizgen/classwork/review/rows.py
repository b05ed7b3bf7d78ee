"""Writing the review file: a row for all that waits, and for all that has been ruled on."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.base.cells import Row
from quizgen.base.words import Lang, say
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.marks import outdated, own_rulings
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.report import unsettled
from quizgen.classwork.reports.gradebook import label_order
from quizgen.classwork.reports.spreadsheets import SEPARATORS, as_cell, csv_rows
from quizgen.classwork.review.cells import COLUMNS, Cells, Review, entries, essence, word
from quizgen.classwork.review.checks import check_for
from quizgen.classwork.rulings import (
    ASPECTS,
    EVERYONE,
    OF_PAPER,
    OF_SUBMISSION,
    SHEET,
    STUDENT,
    Decision,
    Subject,
)
from quizgen.classwork.submissions.submission import Submission
from quizgen.document.render.text import inline
from quizgen.sheet.records import as_points


def rows_of(assignment: Assignment) -> dict[Subject, Cells]:
    """The names in doubt come first. Then it goes by label, to keep the answers to a question together."""
    papers, rulings, lang = assignment.papers(), assignment.rulings, assignment.settings.lang
    doubts = {paper.holders[0]: paper for paper in unsettled(papers)}
    whose: dict[Subject, Cells] = {}
    for submission in assignment.submissions.values():
        paper = doubts.get(submission.id)
        asked = [Subject(submission.id, STUDENT if paper.code else SHEET)] if paper else []
        for subject in [*asked, *rulings.about(submission.id)]:
            if subject.label in OF_SUBMISSION:
                why = paper.doubt.explain(lang) if paper and paper.doubt and subject in asked else ""
                whose[subject] = _of_submission(submission, assignment) | {"why": why}
    for id_, page in assignment.loose.items():
        if rulings.history(Subject(id_, SHEET)):
            whose[Subject(id_, SHEET)] = {"student": page.place, "response": page.place}
    rows = {subject: cells for paper in papers for subject, cells in _of_paper(paper, assignment)}
    for subject in rulings.about(EVERYONE):
        if sheet := assignment.sheet_of(subject):
            rows[subject] = {"student": EVERYONE, "sheet": sheet.sheet}
    in_order = whose | dict(sorted(rows.items(), key=lambda row: label_order(row[0].label)))
    return {
        one: dict.fromkeys(COLUMNS, "") | cells | _decided(one, assignment) for one, cells in in_order.items()
    }


def _of_submission(submission: Submission, assignment: Assignment) -> Cells:
    header = assignment.keys.headers.get(submission.code)
    printed = header.student if header and submission.pages else ""
    return {
        "student": submission.student or submission.sender or printed or submission.place,
        "sheet": header.sheet if header else submission.sheet,
        "response": submission.place,
    }


def _of_paper(paper: Paper, assignment: Assignment) -> Iterator[tuple[Subject, Cells]]:
    own = own_rulings(paper, assignment.rulings) if assignment.rulings.all else {}
    head = {"student": paper.who, "sheet": paper.sheet}
    waiting = set() if paper.is_ignored else {answer.label for answer in paper.waiting}
    for answer in paper.answers:
        if answer.label in waiting or answer.subject in own:
            yield answer.subject, head | _of_answer(answer, assignment)
    labels, stale = {answer.label for answer in paper.answers}, outdated(paper.answers, own) if own else []
    current = {answer.subject for answer in paper.answers} if own else set()
    for subject, decision in own.items():
        if subject not in current and (subject.label not in labels or subject in stale or decision.void):
            yield subject, head | {"response": subject.response}


def _of_answer(answer: Answer, assignment: Assignment) -> Cells:
    part, type_, lang = answer.part, type_of(answer.part), assignment.settings.lang
    rubric = assignment.rubric(answer.subject) if part.rubric else None
    why = answer.mark.remark or (say("grading.open", lang) if type_.by_person else "")
    return {
        "why": inline(why) if answer.score is None else "",
        "response": answer.response.shown,
        "key": inline("; ".join(point.text for point in rubric.points) if rubric else type_.shown_key(lang)),
        "max": str(as_points(part.worth)),
    }


def _decided(subject: Subject, assignment: Assignment) -> Cells:
    lang, label = assignment.settings.lang, subject.label
    cells = shown(assignment.rulings.decision(subject), subject, assignment)
    cells["label"] = word(label, lang) if label in (*OF_SUBMISSION, *OF_PAPER) else label
    if rivals := assignment.rulings.disputes.get(subject):
        said = [(one.marker, shown(one.decision, subject, assignment).values()) for one in rivals]
        sides = [f"{', '.join(filter(None, values))} ({marker or '?'})" for marker, values in said]
        cells["why"] = say("grading.review-dispute", lang, sides=" | ".join(sides))
    return cells


def shown(decision: Decision, subject: Subject, assignment: Assignment, lang: Lang | None = None) -> Cells:
    """Ticks are shown as the mark that they give."""
    if decision.mark is None and decision.ticks is not None and (rubric := assignment.rubric(subject)):
        decision = replace(decision, mark=rubric.earned(decision.ticks))
    return entries(decision, subject.label, lang or assignment.settings.lang)


def review_file(
    assignment: Assignment, old: Review | None, subjects: Mapping[int, Subject], refused: Collection[int]
) -> bytes | None:
    """None if the `old` file needs no change. It keeps its separator, its title and the teacher's columns.

    `subjects` says what each of its rows is about, by number. Those that were `refused` stay as they are.
    """
    lang, wanted = assignment.settings.lang, rows_of(assignment)
    if old is None:
        rows = [[word(name, lang) for name in COLUMNS]]
        columns, separator = {name: index for index, name in enumerate(COLUMNS)}, SEPARATORS[lang]
    else:
        assert old.grid.header is not None
        rows, columns, separator = old.grid.rows[: old.grid.header + 1], old.columns, old.grid.separator
        for number, row in old.grid.body():
            subject, typed = subjects.get(number), old.cells(row)
            cells = wanted.pop(subject, None) if subject else None
            if subject and cells and number not in refused:
                rows.append(_row(row, subject, _as_typed(cells, typed, subject), columns, assignment))
            elif number in refused or not (subject or typed["check"]):
                # A spreadsheet may have dropped the apostrophe before a student's `=…`.
                quoted = {columns.get(name) for name in ("student", "response", "key")}
                rows.append([as_cell(cell) if index in quoted else cell for index, cell in enumerate(row)])
            elif any(cell for index, cell in enumerate(row) if index not in columns.values()):
                emptied = dict.fromkeys([*ASPECTS, "why", "response", "key", "check"], "")
                rows.append(_row(row, None, typed | emptied, columns, assignment))
    rows += [_row([], subject, cells, columns, assignment) for subject, cells in wanted.items()]
    return None if old and rows == old.grid.rows else csv_rows(rows, separator or SEPARATORS[lang])


def _as_typed(cells: Cells, typed: Cells, subject: Subject) -> Cells:
    """A mark keeps the teacher's decimal sign, and a submission the name that they called it by."""
    kept = {"mark": typed["mark"]} if essence(typed["mark"]) == essence(cells["mark"]) else {}
    return cells | kept | ({"student": typed["student"]} if subject.label in OF_SUBMISSION else {})


def _row(
    old: Row, subject: Subject | None, cells: Cells, columns: dict[str, int], assignment: Assignment
) -> Row:
    if subject:
        cells = cells | {"check": check_for(subject, assignment.rulings.history(subject), cells)}
    row = old + [""] * (max(columns.values()) + 1 - len(old))
    for name, index in columns.items():
        row[index] = as_cell(cells[name])
    return row
