"""The ten-minute check: one quick question on each idea. It orders the work, and proves nothing."""

from datetime import timedelta

from quizgen.bank.heading import Heading
from quizgen.generation.sheets import stream
from quizgen.practice import briefing
from quizgen.practice.attempt import CHECK
from quizgen.practice.choosing import Turn, level
from quizgen.practice.commands import spelled
from quizgen.practice.course import is_statement
from quizgen.practice.drill import Drill
from quizgen.practice.ideas import Idea
from quizgen.practice.sitting import Clock
from quizgen.practice.steps import Line, Title
from quizgen.practice.tutor import Tutor

MINUTES = 10  # after which no further question is asked


class Check(Drill):
    commands = ("givens", "skip", "quit")

    def __init__(self, tutor: Tutor, clock: Clock, *, is_person: bool, always_waits: bool = False) -> None:
        ideas = [idea for idea in tutor.ideas if _exact(tutor, idea)]
        self.ideas = [idea for idea in ideas if not idea.beyond] or ideas
        super().__init__(tutor, len(self.ideas), clock, is_person=is_person, always_waits=always_waits)
        self.deadline = clock() + timedelta(minutes=MINUTES)

    def _begin(self) -> None:
        commands = self._words("commands", commands=spelled(self.commands, self.lang))
        self._show(Line(self._words("check"), "strong"), Line(self._words("check-rules")))
        self._show(Line(self._words("how-to-answer"), "tip"), Line(commands, "tip"))
        self._go_on()

    def _go_on(self) -> None:
        if self.number == len(self.ideas) or self.clock() >= self.deadline:
            self._close()
            return
        idea = self.ideas[self.number]
        skills = _exact(self.tutor, idea)
        stream(self.tutor.seed, CHECK, idea.id).shuffle(skills)
        quickest = min(skills, key=lambda one: (one.beyond, not is_statement(one), level(one)))
        self.tutor.turns.append(Turn(quickest, "check", None))
        self._ask(self.tutor.task(self.tutor.turns[-1], idea, CHECK))

    def _close(self) -> None:
        pairs = zip(self.ideas, self.attempts, strict=False)
        missed = [idea.title for idea, attempt in pairs if attempt.has_fault]
        self._show(Title(self._words("summary")), Line())
        if missed:
            self._show(Line(self._words("check-missed")), *(Line(title, label="•") for title in missed))
        else:
            self._show(Line(self._words("check-clean")))
        self._show(*briefing.look_ahead(self.tutor.plan(self._today), self.history, self._today, self.lang))
        self.state = None


def _exact(tutor: Tutor, idea: Idea) -> list[Heading]:
    return [heading for heading in idea.skills if heading.id in tutor.pool and not heading.open]
