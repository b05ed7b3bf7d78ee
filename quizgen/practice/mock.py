"""A mock exam: a sheet against the clock. Any answer may be changed, and none is marked until it is over."""

import math
import re
from datetime import timedelta

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.diagnosis import narrowed
from quizgen.answers.marking import Mark, as_it_stands, mark_exercise, total
from quizgen.bank.catalog import Catalog
from quizgen.base.words import counted
from quizgen.document import pieces
from quizgen.document.blocks import Item, Note
from quizgen.document.feedback import reviewed, total_text
from quizgen.practice import briefing, views
from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import DO_NOT_KNOW, Command, command_in, is_command, spelled
from quizgen.practice.history import History, MockScore
from quizgen.practice.sitting import Answering, Clock, HandingIn, Reading, Settling, Sitting
from quizgen.practice.steps import Action, Answer, Go, Line, Passage, Remark, Step, Title, Typed, View, Write
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part, Sheet

_GRACE = 2  # seconds after the deadline, for handing in what stood typed when it came
_WITH_LABEL = re.compile(r"(\D+?) *(\d+[a-z]?)")


class MockExam(Struct, frozen=True):
    sheet: Sheet
    briefs: tuple[Exercise, ...]  # the sheet's exercises, with their rules in the short wording
    minutes: int


class Mock(Sitting):
    commands = ("givens", "skip", "back", "quit")

    def __init__(
        self, exam: MockExam, catalog: Catalog, history: History, clock: Clock, *, is_person: bool
    ) -> None:
        super().__init__(history, exam.sheet.lang, clock, is_person=is_person)
        self.catalog = catalog
        self.exam = exam
        self.sheet = exam.sheet
        self.deadline = clock() + timedelta(minutes=exam.minutes)
        self.attempts = [Attempt(exercise, "mock") for exercise in self.sheet.exercises]
        self.responses: dict[str, str] = {}  # by label; an empty one was left blank on purpose
        self._places = [Answering(one, part) for one in self.attempts for part in one.exercise.parts]
        self._seconds_on = [0.0] * len(self.attempts)  # each exercise
        self._is_finished = True
        self._showing = 0

    def seconds_left(self) -> float | None:
        is_sitting = isinstance(self.state, Answering | HandingIn)
        return (self.deadline - self.clock()).total_seconds() if is_sitting else None

    def act(self, action: Action) -> Step:
        left = self.seconds_left()
        if left is None:
            return super().act(action)
        if isinstance(action, Typed):
            action = self._going_back(action.text.strip()) or action
        if isinstance(action, Write) and left > -_GRACE:
            self._write(action.label, action.text)
        if left <= 0:
            self._time_up(action if left > -_GRACE else None)
        elif isinstance(action, Go):
            self._move_to(action.label)
        elif not isinstance(action, Write):
            return super().act(action)
        return self._step()

    def hand_in(self) -> Step:
        """Mark and record `responses` as they stand."""
        self._hand_in()
        return self._step()

    def marked(self) -> list[tuple[Exercise, list[Mark]]]:
        """Every part has a mark here, even one that the student never reached."""
        return [
            (one.exercise, [*one.marks, *mark_exercise(one.exercise, {}, self.lang)[len(one.marks) :]])
            for one in self.attempts
        ]

    def _begin(self) -> None:
        size = self._words(
            "mock",
            exercises=counted(len(self.sheet.exercises), "document.exercises", self.lang),
            points=pieces.points(self.sheet.points, self.lang),
            minutes=counted(self.exam.minutes, "drill.minutes", self.lang),
        )
        if self.sheet.title:
            self._show(Line(self.sheet.title, "strong"))
        self._show(Line(size, "strong"))
        self._show(*map(Line, self.sheet.instructions.splitlines()))
        rules = self._words("mock-rules", back=spelled(["back"], self.lang))
        commands = self._words("commands", commands=spelled(self.commands, self.lang))
        self._show(Line(rules, "tip"), Line(commands, "tip"))
        self._move(0)

    def _view(self, attempt: Attempt, part: Part) -> View:
        exercise, lang, index = attempt.exercise, self.lang, self.attempts.index(attempt)
        position, left = f"{index + 1}/{len(self.attempts)}", self.seconds_left()
        marks, kept = attempt.marks, self.responses.get(part.label)
        if left is None:
            showing, title, note = -1 - index, Title(self._words("mark-yourself"), position), []
        else:
            marks = marks[: exercise.parts.index(part)]
            time = self._words("time-left", minutes=math.ceil(left / 60))
            beyond = views.beyond(exercise, lang)
            aside = " · ".join([*beyond, pieces.points(exercise.points, lang), position, time])
            showing, title = self._showing, Title(exercise.title, aside)
            note = (
                [Note(self._words("answer-so-far", answer=literal(" ".join(kept.split()))))] if kept else []
            )
        if self.sheet.title:
            title = replace(title, text=pieces.title(exercise, index + 1, self.sheet))
        first = views.wording(exercise, marks, part.label, lang)
        brief = views.wording(self.exam.briefs[index], marks, part.label, lang)
        return View(showing, title, part.label, first, brief, follow_up=tuple(note))

    # Moving about

    @property
    def _place(self) -> int:
        return self._places.index(self.state) if isinstance(self.state, Answering) else len(self._places)

    def _move(self, place: int) -> None:
        """To a part, or past the last one."""
        is_next_part = place == self._place + 1 < len(self._places)
        if not is_next_part or self._places[place].attempt is not self._places[place - 1].attempt:
            self._showing += 1
        if place < len(self._places):
            self.state = self._places[place]
        elif self.is_person:
            self.state = HandingIn()
            blank = [part.label for part in self.sheet.parts if not self.responses.get(part.label)]
            self._show(Title(self._words("mock-end")))
            self._show(
                Line(
                    self._words("mock-blank", labels=", ".join(blank)) if blank else self._words("mock-full")
                )
            )
        else:
            self._go_on()

    def _move_to(self, label: str) -> None:
        """An exercise's number stands for its first part."""
        labels = [part.label for part in self.sheet.parts]
        found = [place for place, one in enumerate(labels) if one in (label, f"{label}a")]
        if label and not found:
            self._show(Remark(self._words("no-such-part", label=literal(label)), "warning"))
            return
        self._hand_in_draft()
        self._move(found[0] if found else len(labels))

    def _going_back(self, line: str) -> Go | None:
        """The command may name a part: `:back 3b`."""
        match = _WITH_LABEL.fullmatch(line.lower())
        return Go(match[2]) if match and is_command(line) and command_in(match[1]) == "back" else None

    def _commands(self) -> tuple[Command, ...]:
        return ("back", "quit") if isinstance(self.state, HandingIn) else super()._commands()

    def _obey(self, command: Command) -> None:
        if isinstance(self.state, Reading):
            super()._obey(command)
        elif command == "givens":
            self._showing += 1
        elif command == "back":
            self._hand_in_draft()
            self._move(max(self._place - 1, 0))
        else:
            self._hand_in_draft()
            parts = self._places[self._place].attempt.exercise.parts
            # Here a skip costs the points, so unless the student comes back it is a miss like any blank.
            self._write(parts[-1].label, self.responses.get(parts[-1].label, ""))
            self._move(self.sheet.parts.index(parts[-1]) + 1)

    # Answers

    def _answer(self, state: Answering, text: str) -> None:
        if not text and self.is_person and state.part.label in self.responses:
            self._move(self._place + 1)
        else:
            super()._answer(state, text)

    def _accept(self, attempt: Attempt, mark: Mark) -> None:
        self._keep(attempt, mark)
        self._move(self._place + 1)

    def _keep(self, attempt: Attempt, mark: Mark) -> None:
        self._write(mark.part.label, mark.response)

    def _write(self, label: str, text: str) -> None:
        for index, attempt in enumerate(self.attempts):
            if any(part.label == label for part in attempt.exercise.parts):
                self.responses[label] = "" if text.strip() == DO_NOT_KNOW else text.strip()
                self._seconds_on[index] += self._seconds_spent()
                self._store(index)

    def _store(self, index: int) -> None:
        """An exercise up to the last part that has a response, marked afresh."""
        attempt = self.attempts[index]
        marks = mark_exercise(attempt.exercise, self.responses, self.lang)
        while marks and marks[-1].part.label not in self.responses:
            marks.pop()
        self.history.rewrite(attempt, marks, self.clock(), self._seconds_on[index])

    # The end

    def _time_up(self, last: Action | None) -> None:
        if isinstance(last, Typed):
            last = self._understood(last.text.strip())
        if isinstance(last, Answer) and last.text and isinstance(self.state, Answering):
            self._write(self.state.part.label, last.text)
        self._hand_in_draft()
        self._show(Remark(self._words("time-up"), "warning"))
        self._hand_in()

    def _go_on(self) -> None:
        if isinstance(self.state, Reading):
            self._close()
        else:
            self.responses = {part.label: "" for part in self.sheet.parts} | self.responses
            self._hand_in()

    def _hand_in(self) -> None:
        for index, attempt in enumerate(self.attempts):
            self._store(index)
            attempt.marks[:] = [as_it_stands(mark, self.sheet.lang) for mark in attempt.marks]
        self._raise_doubt()

    def _after_doubts(self) -> None:
        for attempt in self.attempts:
            attempt.marks[:] = narrowed(attempt.marks)
            self.history.conclude(attempt, self._today)
        self._hand_back()
        missed = [one.exercise for one in self.attempts if one.has_fault and one.exercise.solution]
        if missed and self.is_person:
            self.state = Reading(missed)
        else:
            self._close()

    def _hand_back(self) -> None:
        sheet, lang = self.sheet, self.lang
        given = [mark for attempt in self.attempts for mark in attempt.marks]
        score, pending = total(given), sum(mark.score is None for mark in given)
        if given:
            self.history.record_mock(
                MockScore(self._today, sheet.title, float(score), sheet.points, pending, self._is_finished)
            )
        self._show(Title(self._words("marked-exam")))
        for number, (exercise, marks) in enumerate(self.marked(), 1):
            self._show(Line(), Line(f"{number}. {exercise.title}", "strong"))
            parts = [Item(mark.part.label, reviewed(mark, lang)) for mark in marks]
            self._show(Passage((*exercise.text, *parts)))
        words = self._words("total", total=total_text(score, sheet.points, pending, lang))
        self._show(Line(), Line(words, "strong"))

    def _leave(self) -> None:
        """Cut the present stage short: the exam, or the marking of one's own answers, or the reading."""
        if isinstance(self.state, Answering | HandingIn):
            self._is_finished = isinstance(self.state, HandingIn)
            self._hand_in()
        elif isinstance(self.state, Settling):
            self._after_doubts()
        else:
            self._close()

    def _close(self) -> None:
        self._show(*briefing.mistake_news(self.catalog, self.history, self.attempts, self.before, self.lang))
        self._show(Line(), Line(self._words("see-progress"), "tip"))
        self.state = None
