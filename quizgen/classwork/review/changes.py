"""Taking in a review file. A row changes a ruling only where it differs from what it was written out with.

A change gets an ID from what it says, so a file that comes twice, or an old one restored, adds nothing.
"""

from collections.abc import Collection, Iterable, Mapping

from quizgen.base.cells import Row
from quizgen.base.errors import QuizgenError
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.review import checks
from quizgen.classwork.review.cells import (
    REVIEW,
    Cells,
    Review,
    decision_in,
    is_as_written,
    label_in,
    word_in,
)
from quizgen.classwork.review.rows import rows_of, shown
from quizgen.classwork.review.tracing import Tracer
from quizgen.classwork.rulings import (
    ASPECTS,
    NOTHING,
    OF_SUBMISSION,
    Decision,
    Ruling,
    Subject,
    digest,
    outcome,
)
from quizgen.classwork.submissions.submission import Problem

# A row of ours about work that is not here, or not any more, is kept for later, and alarms nobody.
_MERE_NOTICES = ("grading.review-nobody", "grading.review-sheet", "grading.review-stale")
_NAMED = 10  # rows in one note


def change_id(subject: Subject, seen: Collection[str], changes: Collection[str], decision: Decision) -> str:
    return digest((subject, sorted(seen), sorted(changes), decision))


class Changes:
    """What a review file has done to an assignment. Rows go by their numbers in a spreadsheet."""

    def __init__(
        self, review: Review, assignment: Assignment, knows: Mapping[Subject, list[Ruling]] = {}
    ) -> None:
        """`knows` has the rulings that a file from 0.2.0 was written with, which its checks do not say."""
        self.subjects: dict[int, Subject] = {}
        self.refused: dict[int, Problem] = {}
        self._review, self._assignment, self._knows = review, assignment, knows
        store = assignment.store
        self._is_own = store.path is not None and review.path == store.path.with_name(REVIEW)
        # After a run that was cut short, a second edit of one row is a correction, and no disagreement.
        self._unwritten = store.unwritten() if self._is_own else []
        self._withdrawn: list[str] = []
        self._outdated: list[str] = []
        self._comments: list[str] = []  # the new ones that depend on the encoding
        rows = {number: review.cells(row) for number, row in review.grid.body()}
        _check_encoding(review, rows.values())
        for number, row in review.grid.body():
            if _is_shifted(rows[number], row[len(review.grid.titles) :], review.grid.separator):
                self._refuse(number, rows[number], QuizgenError("grading.review-shifted"))
        # Whom a row names depends on the names and codes that other rows mend.
        whose = {number: cells for number, cells in rows.items() if label_in(cells["label"]) in OF_SUBMISSION}
        for turn in (whose, {number: cells for number, cells in rows.items() if number not in whose}):
            if turn:
                self._take(turn)

    @property
    def notes(self) -> list[QuizgenError]:
        found = {"reports.withdrawn": self._withdrawn, "reports.outdated": self._outdated}
        path, encoding = self._review.path, self._review.grid.guessed
        notes = [
            QuizgenError(message, count=len(rows), which="; ".join(rows[:_NAMED]), path=path)
            for message, rows in found.items()
            if rows
        ]
        if encoding and self._comments:
            sample = self._comments[0]
            notes.append(QuizgenError("grading.review-guessed", path=path, encoding=encoding, sample=sample))
        return notes

    def _take(self, rows: dict[int, Cells]) -> None:
        assignment, tracer = self._assignment, None
        by_check = {
            checks.prefix(subject): subject
            for subject in [*rows_of(assignment), *assignment.rulings.subjects]
        }
        written: dict[Subject, list[Ruling]] = {}  # the rulings that the file's own rows show
        added: dict[int, Cells] = {}
        rulings: list[Ruling] = []
        for number, cells in rows.items():
            subject = by_check.get(checks.prefix_in(cells))
            if subject and label_in(cells["label"]) == subject.label and checks.has_its_name(cells):
                written[subject] = checks.rulings_shown(cells, assignment.rulings.history(subject))
                rulings += self._changes(number, cells, [subject], written, is_ours=True)
            else:
                added[number] = cells
        for number, cells in added.items():
            is_copy = checks.prefix_in(cells) in by_check
            try:
                tracer = tracer or Tracer(assignment)
                subjects = tracer.subjects(cells, is_tied=bool(cells["check"]) and not is_copy)
            except QuizgenError as error:
                if any(cells[name] for name in ASPECTS):
                    self._refuse(number, cells, error)
            else:
                is_old = bool(cells["check"]) and subjects[0] in self._knows
                rulings += self._changes(number, cells, subjects, {**self._knows, **written}, is_ours=is_old)
        self._comments += [one.decision.comment for one in rulings if not one.decision.comment.isascii()]
        if rulings:
            with assignment.store.transaction():
                assignment.store.add_rulings(rulings)
                if self._is_own:
                    assignment.store.put_unwritten(
                        [*assignment.store.unwritten(), *(one.id for one in rulings)]
                    )
            assignment.catch_up()

    def _changes(
        self,
        number: int,
        cells: Cells,
        subjects: list[Subject],
        written: Mapping[Subject, list[Ruling]],
        *,
        is_ours: bool,
    ) -> list[Ruling]:
        """In a row that the teacher has added, an empty cell says nothing."""
        self.subjects[number] = subjects[0]
        if number in self.refused:
            return []
        try:
            found = [self._change(cells, one, written.get(one, []), is_ours) for one in subjects]
        except QuizgenError as error:
            self._refuse(number, cells, error)
            return []
        return [ruling for ruling in found if ruling]

    def _change(self, cells: Cells, subject: Subject, seen: list[Ruling], is_ours: bool) -> Ruling | None:
        assignment, history = self._assignment, self._assignment.rulings.history(subject)
        before = outcome(seen)[0] if is_ours else NOTHING
        was = shown(before, subject, assignment)
        changes = [
            name
            for name in ASPECTS
            if name in self._review.columns and not is_as_written(cells[name], was[name])
        ]
        if is_ours and seen and checks.has_its_mark(cells) and "mark" in changes:
            changes.remove("mark")
        if not changes:
            return None
        withdraws = word_in(cells["mark"]) == "withdraw"
        changes = list(ASPECTS) if withdraws else changes
        decision = (
            NOTHING
            if withdraws
            else decision_in(cells | {name: "" for name in ASPECTS if name not in changes})
        )
        id_, name = (
            change_id(subject, [one.id for one in seen], changes, decision),
            f"{cells['student']}, {cells['label']}",
        )
        now = assignment.rulings.decision(subject)
        is_as_now = [n for n in changes if is_as_written(cells[n], shown(now, subject, assignment)[n])]
        if any(ruling.id == id_ for ruling in history):
            self._outdated += [name] if is_as_now != changes and now != decision else []
            return None
        if before.with_aspects(changes, decision) == NOTHING != now:
            self._withdrawn.append(name)
        # A mark that repeats what the ticks give does not dispute them.
        decision = assignment.checked(decision, subject).with_aspects(is_as_now, now)
        known = tuple(
            one.id for one in history if one in seen or one.id in self._unwritten or (withdraws and not seen)
        )
        return Ruling(id_, subject, decision, tuple(changes), known, self._review.path.name)

    def _refuse(self, number: int, cells: Cells, error: QuizgenError) -> None:
        is_notice = bool(cells["check"]) and error.message in _MERE_NOTICES
        self.refused[number] = Problem(f"{self._review.path}:{number}", error, unused=not is_notice)


def _check_encoding(review: Review, rows: Iterable[Cells]) -> None:
    """The checks tell whether the names were read as they were written."""
    telling = [cells for cells in rows if checks.has_a_name(cells) and not cells["student"].isascii()]
    if review.grid.guessed and telling and not any(map(checks.has_its_name, telling)):
        encoding, sample = review.grid.guessed, telling[0]["student"]
        raise QuizgenError("grading.review-encoding", path=review.path, encoding=encoding, sample=sample)


def _is_shifted(cells: Cells, extra: Row, separator: str) -> bool:
    """A mark of `1,5`, typed into a file of commas, moves its 5 and all that follows one cell on."""
    is_split = separator == "," and cells["mark"].isdigit() and cells["meant"].isdigit()
    return not cells["check"].lower().startswith("r") and (is_split or any(extra))
