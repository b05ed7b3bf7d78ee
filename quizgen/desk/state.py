"""The desk of one assignment, and the class as it stands at one request."""

from functools import cached_property
from pathlib import Path

from flask import abort, current_app

from quizgen.base.words import Lang
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.papers import Paper
from quizgen.classwork.report import disputes, unsettled
from quizgen.classwork.rulings import SHEET, STUDENT, Subject
from quizgen.desk.following import Gradebook
from quizgen.desk.trays import Filed, Tray, to_mark, trays_of


class Desk:
    def __init__(self, assignment: Assignment, folder: Path, lang: Lang | None) -> None:
        """With no `lang`, it speaks the language of the gradebook."""
        self.assignment, self.folder = assignment, folder
        self.lang = lang or assignment.settings.lang
        self.gradebook = Gradebook(assignment, folder, self.lang)
        # A form names its subjects by their digests, so that a page holds no name.
        self.shown: dict[str, Subject] = {}
        self._filed: dict[int, tuple[Paper, list[Filed]]] = {}
        self.filed(assignment.papers())

    @property
    def title(self) -> str:
        return self.gradebook.title or self.folder.resolve().name

    def filed(self, papers: list[Paper]) -> list[Filed]:
        """The answers to mark, sorted into trays.

        The result is kept for each paper until it is marked again.
        """
        known = self._filed
        found = {id(paper): known.get(id(paper)) or (paper, to_mark(paper)) for paper in papers}
        self._filed = found
        return [one for _, answers in found.values() for one in answers]


class Now:
    """The class as it stood when the request began.

    If somebody rules meanwhile, the form that this request shows is stale. Saving it is refused, so their
    ruling is safe.
    """

    def __init__(self, desk: Desk | None = None) -> None:
        self.desk = desk or the_desk()
        self.assignment = self.desk.assignment
        with self.assignment.lock:
            self.everybody, self.rulings = self.assignment.papers(), self.assignment.rulings
        self.papers = [paper for paper in self.everybody if not paper.is_ignored]

    def target(self, subject: Subject) -> str:
        """For a form: what it is about, and the revision of the ruling that it shows."""
        self.desk.shown[subject.id] = subject
        return f"{subject.id}-{self.rulings.revision(subject)}"

    @cached_property
    def trays(self) -> dict[str, Tray]:
        return trays_of(self.desk.filed(self.papers), self.rulings)

    @cached_property
    def names(self) -> dict[Subject, Paper]:
        """The submissions whose student or sheet is in doubt, unless that is because rulings disagree."""
        disputed = {subject.about for subject in self.rulings.disputes}
        doubtful = [paper for paper in unsettled(self.everybody) if paper.holders[0] not in disputed]
        return {Subject(paper.holders[0], STUDENT if paper.code else SHEET): paper for paper in doubtful}

    @cached_property
    def disputes(self) -> dict[Subject, Paper | None]:
        """Each with its paper, unless it is about everyone."""
        return disputes(self.everybody, self.rulings)

    @cached_property
    def waiting(self) -> int:
        """The parts that `grade` calls pending, and whatever else a person has yet to say."""
        parts = [answer.subject for paper in self.papers for answer in paper.waiting]
        others = len(self.names) + len(self.assignment.leaves)
        return len(parts) + len(self.disputes.keys() - parts) + others

    def paper(self, wanted: str) -> Paper:
        return next((paper for paper in self.everybody if paper.id == wanted), None) or abort(404)


def the_desk() -> Desk:
    desk: Desk = current_app.extensions["desk"]
    return desk
