"""One's own graded sheet, on its way into the history: what no program can mark, the student does."""

from collections.abc import Sequence

from quizgen.answers.marking import Mark
from quizgen.practice import views
from quizgen.practice.attempt import Attempt
from quizgen.practice.history import History
from quizgen.practice.sitting import Clock, Sitting
from quizgen.practice.steps import Title, View
from quizgen.sheet.records import Part, Sheet


class OwnSheet(Sitting):
    """Each exercise is recorded once. One that has no mark yet is left for another time."""

    def __init__(
        self, sheet: Sheet, marks: Sequence[Mark], history: History, clock: Clock, *, is_person: bool
    ) -> None:
        super().__init__(history, sheet.lang, clock, is_person=is_person)
        self.sheet = sheet
        self.added = 0  # exercises
        by_label = {mark.part.label: mark for mark in marks}
        for exercise in sheet.exercises:
            own = [by_label[part.label] for part in exercise.parts if part.label in by_label]
            attempt = Attempt(exercise, sheet.sheet, marks=own)
            # An exercise that was left untouched says nothing about the skill.
            if any(mark.verdict != "blank" for mark in own) and not history.has(attempt):
                self.attempts.append(attempt)

    @property
    def unmarked(self) -> list[str]:
        """The labels of the exercises' parts that can still be marked and added."""
        waiting = [one for one in self.attempts if not self.history.has(one)]
        return [mark.part.label for one in waiting for mark in one.marks if mark.score is None]

    def _begin(self) -> None:
        self._raise_doubt()

    def _view(self, attempt: Attempt, part: Part) -> View:
        wording = views.wording(attempt.exercise, attempt.marks, part.label, self.lang)
        title = Title(self._words("mark-yourself"), attempt.exercise.title)
        return View(self.attempts.index(attempt), title, part.label, wording, wording)

    def _after_doubts(self) -> None:
        self.added = self.history.record_whole(self.attempts, self.clock())
        self.state = None

    def _leave(self) -> None:
        self._after_doubts()
