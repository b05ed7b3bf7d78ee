"""A drill: ask, mark, explain."""

from typing import ClassVar

from quizgen.answers.diagnosis import narrowed
from quizgen.answers.marking import Mark
from quizgen.answers.types import type_of
from quizgen.document.feedback import total_text, verdict_line
from quizgen.practice import briefing, views
from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import Command, spelled
from quizgen.practice.doubts import Doubt, undecided_mistake, unmarked_answer
from quizgen.practice.follow_ups import follow_ups, withdraw
from quizgen.practice.sitting import Answering, Clock, Reading, Settling, Sitting
from quizgen.practice.steps import Feedback, Remark, View
from quizgen.practice.tutor import Task, Tutor
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part


class Drill(Sitting):
    """With `always_waits`, the student reads after a right answer too."""

    commands: ClassVar[tuple[Command, ...]] = ("hint", "theory", "givens", "skip", "solution", "quit")
    task: Task  # on the table
    lead: Task  # the same, or the one that it follows up

    def __init__(
        self, tutor: Tutor, count: int | None, clock: Clock, *, is_person: bool, always_waits: bool = False
    ) -> None:
        super().__init__(tutor.history, tutor.lang, clock, is_person=is_person)
        self.catalog = tutor.catalog
        self.tutor = tutor
        self.count = count or tutor.plan(self._today).count
        self.always_waits = always_waits
        self.follow_ups: list[Task] = []  # still to ask
        self._showing = 0
        self.knows_rules = False
        self._explained: set[str] = set()  # the labels of the parts that need no more feedback
        self._too_short = ""  # the response to this part that was sent back for more digits
        self._just_missed: Exercise | None = None  # in a pipe, which has no pause to ask for its solution in

    @property
    def number(self) -> int:
        """Of the exercise on the table. A follow-up has that of its lead."""
        return len(self.tutor.turns)

    def _begin(self) -> None:
        self._show(
            *briefing.greeting(self.tutor.plan(self._today), self.tutor.scope, self.commands, self.lang)
        )
        self._go_on()

    def _go_on(self) -> None:
        if self.follow_ups:
            self._ask(self.follow_ups.pop(0))
        elif self.number < self.count:
            self._ask(self.tutor.next_task(self._today))
        else:
            self._close()

    def _ask(self, task: Task) -> None:
        self.task = task
        if task.reason != "follow-up":
            self.lead = task
        self.knows_rules = self._rules() <= self.history.known()
        self._explained = set()
        self._showing += 1
        self.attempts.append(task.attempt)
        self.state = Answering(task.attempt, task.attempt.exercise.parts[0])

    def _rules(self) -> set[str]:
        """The names of the exercise's rules that have a brief wording.

        A rule is named after the phrase that states it or, if there is none, after the entry.
        """
        entry = self.catalog.entry(self.task.attempt.exercise.entry)
        return {f"rule {name}" for name in entry.briefs or [entry.id]}

    def _view(self, attempt: Attempt, part: Part) -> View:
        task, lang = self.task, self.lang
        title = views.title(task, lang, self._words(f"reason-{task.reason}"), f"{self.number}/{self.count}")
        brief = views.wording(task.brief, attempt.marks, part.label, lang)
        full = views.wording(attempt.exercise, attempt.marks, part.label, lang)
        offer = ""
        if task is self.lead and self.tutor.turns[-1].is_first and task.idea.facts:
            offer = self._words("new-idea", title=literal(task.idea.title), command=spelled(["theory"], lang))
        return View(self._showing, title, part.label, brief if self.knows_rules else full, brief, offer)

    def _keep(self, attempt: Attempt, mark: Mark) -> None:
        self.history.record(attempt, mark, self.clock(), self._seconds_spent())
        attempt.draft = self._too_short = ""

    def _accept(self, attempt: Attempt, mark: Mark) -> None:
        """A reason or a key could give a later part away, so a miss is explained after the last one."""
        self._just_missed = None
        if mark.lacks_digits and mark.read != self._too_short:
            self._too_short = mark.read
            self._show(Remark(self._words("more-digits"), "warning"))
            return
        self._keep(attempt, mark)
        if not attempt.parts_left:
            self._finish(attempt)
            return
        self.state = Answering(attempt, attempt.parts_left[0])
        if mark.verdict == "correct" or (mark.verdict == "blank" and not type_of(mark.part).by_person):
            self._explained.add(mark.part.label)
            self._show(*views.feedback([mark], self.lang, labelled=False))
        elif mark.score is not None:
            line = f"{verdict_line(mark, self.lang)} {self._words('reason-later')}"
            self._show(Feedback("", mark.verdict, (Paragraph(line),)))

    def _commands(self) -> tuple[Command, ...]:
        if not isinstance(self.state, Reading):
            return super()._commands()
        entry = self.catalog.entries.get(self.task.attempt.skill)
        has_another = entry and not entry.open and self.task.attempt.source == "drill"
        more: tuple[Command, ...] = ("theory", "another") if has_another else ("theory",)
        return *more, *super()._commands()

    def _obey(self, command: Command) -> None:
        attempt = self.task.attempt
        just_missed, self._just_missed = self._just_missed, None
        if command == "hint":
            self._hint(attempt)
        elif command == "theory":
            self._theory(attempt)
        elif command == "givens":
            self.knows_rules = False
            self._showing += 1
        elif command == "another":
            self.count += 1
            self._ask(self.tutor.another(self.task, self._today))
        elif isinstance(self.state, Reading):
            super()._obey(command)
        elif command == "solution" and just_missed:
            self._show(*views.solution(just_missed, self.lang))
            self._showing += 1
        elif command == "solution":
            for part in attempt.parts_left:
                self._keep(attempt, self._mark(Answering(attempt, part), ""))
            self._finish(attempt)
        else:
            self._show(Remark(self._words("skipped")))
            self.tutor.set_aside.add(attempt.skill)
            self._finish(attempt)

    def _hint(self, attempt: Attempt) -> None:
        hints = attempt.exercise.hints
        if attempt.hints == len(hints):
            self._show(
                Remark(self._words("no-hint", command=literal(spelled(["solution"], self.lang))), "tip")
            )
            return
        attempt.hints += 1
        words = self._words("hint", number=attempt.hints, count=len(hints), hint=hints[attempt.hints - 1])
        self._show(Remark(words, "hint"))

    def _theory(self, attempt: Attempt) -> None:
        cards = views.cards_for(self.catalog, attempt.exercise, self.lang)
        for card in cards:
            self._show(*views.theory(card, self.lang))
        if not cards:
            self._show(Remark(self._words("no-theory")))

    def _finish(self, attempt: Attempt) -> None:
        attempt.marks[:] = narrowed(attempt.marks)
        self._raise_doubt()

    def _next_doubt(self) -> Doubt | None:
        attempt = self.task.attempt
        unmarked = unmarked_answer([attempt], self.history.skills(), self.lang)
        return unmarked or undecided_mistake(attempt, self.lang)

    def _after_doubts(self) -> None:
        attempt = self.task.attempt
        is_explained = self._conclude(attempt)
        if self.task is self.lead:
            self.follow_ups = follow_ups(self.tutor, self.task)
            if self.follow_ups and attempt.self_marked:
                self._show(Remark(self._words("follow-ups-decide")))
        on_offer = [attempt.exercise] if attempt.exercise.solution and not is_explained else []
        # In a pipe the next line is the next answer, so only a person is waited for.
        is_last = self.number == self.count and not self.follow_ups
        is_missed = attempt.has_fault and not (attempt.self_marked and self.follow_ups)
        if (is_missed and (self.is_person or (is_last and on_offer))) or (
            self.always_waits and attempt.marks
        ):
            self.state = Reading(on_offer, attempt)
        else:
            self._just_missed = attempt.exercise if on_offer and is_missed and not self.is_person else None
            self._go_on()

    def _conclude(self, attempt: Attempt) -> bool:
        """Store the exercise and give the feedback that is still owed. True if that includes the solution."""
        self.history.conclude(attempt, self._today)
        if all(mark.score is None for mark in attempt.marks):
            self.tutor.set_aside.add(attempt.skill)
        elif not attempt.has_fault and not attempt.parts_left:
            self.history.add_known(self._rules())

        explained = self._explained | attempt.self_marked
        owed = [mark for mark in attempt.marks if mark.part.label not in explained]
        is_last_alone = [mark.part for mark in owed] == [attempt.exercise.parts[-1]]
        is_clear = is_last_alone and not attempt.self_marked
        self._show(*views.feedback(owed, self.lang, labelled=not is_clear))
        if not self.is_person and any(mark.score is None for mark in owed):
            self._show(Remark(self._words("no-self-mark")))
        blanks = [mark for mark in attempt.marks if mark.verdict == "blank"]
        if blanks:
            self._show(*views.lesson(attempt.exercise, blanks, self.lang))
        if attempt.has_fault and self.task.point:
            self._withdraw(self.lead.attempt, self.task.point)
        # The reason for a wrong judgement of a statement is all of its solution.
        return bool(blanks) or (attempt.has_fault and bool(attempt.question))

    def _withdraw(self, essay: Attempt, point: int) -> None:
        if withdraw(essay, point):
            self.history.conclude(essay, self._today)
            [mark] = essay.marks
            assert mark.score is not None
            score = total_text(mark.score, mark.part.points, 0, self.lang)
            words = self._words("withdrawn", point=mark.part.rubric[point - 1], score=score)
            self._show(Remark(words, "warning"))

    def _leave(self) -> None:
        if isinstance(self.state, Answering | Settling):
            attempt = self.task.attempt
            attempt.marks[:] = narrowed(attempt.marks)
            self._conclude(attempt)
        self._close()

    def _close(self) -> None:
        self._show(*briefing.score(self.attempts, self.lang))
        self._show(*briefing.mistake_news(self.catalog, self.history, self.attempts, self.before, self.lang))
        self._show(*briefing.look_ahead(self.tutor.plan(self._today), self.history, self._today, self.lang))
        self.state = None
