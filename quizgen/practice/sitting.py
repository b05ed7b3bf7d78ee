"""The rules that a drill and a mock exam share, as a state machine: an action in, a step out.

A sitting is answering a part, settling a doubt about an answer, waiting while the student reads, or over.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from quizgen.answers.marking import Mark, mark_part
from quizgen.answers.response import Unreadable
from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.practice import views
from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import DO_NOT_KNOW, Command, command_in, is_command, is_marked_command, spelled
from quizgen.practice.doubts import Doubt, unmarked_answer
from quizgen.practice.history import History
from quizgen.practice.steps import Action, Answer, Do, Leave, Prompt, Remark, Shown, Step, Typed, View
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part

Clock = Callable[[], datetime]


class Answering(NamedTuple):
    attempt: Attempt
    part: Part


class Settling(NamedTuple):
    doubt: Doubt


class Reading(NamedTuple):
    on_offer: Sequence[Exercise]  # whose solutions may be asked for
    attempt: Attempt | None = None  # the one just done


class HandingIn(NamedTuple):
    """At the end of a mock, from where the student may still go back."""


class Sitting(ABC):
    """`is_person` is false for piped input, where every line is an answer and nothing else can be asked."""

    commands: ClassVar[tuple[Command, ...]] = ()  # while answering

    def __init__(self, history: History, lang: Lang, clock: Clock, *, is_person: bool) -> None:
        self.history = history
        self.lang = lang
        self.clock = clock
        self.is_person = is_person
        self.state: Answering | Settling | Reading | HandingIn | None = None
        self.attempts: list[Attempt] = []
        self.before = history.skills()
        self._since = clock()  # the last answer
        self._shown: list[Shown] = []

    def start(self) -> Step:
        self._begin()
        return self._step()

    def act(self, action: Action) -> Step:
        match self._understood(action.text.strip()) if isinstance(action, Typed) else action:
            case Leave() | Do("quit"):
                self._hand_in_draft()
                self._leave()
            case Do(command) if command in self._commands():
                self._obey(command)
            case Answer(text):
                self._reply(text.strip())
            case _:
                self._show(*self._how_to_reply())
        return self._step()

    def standing(self) -> Step:
        """The step at which it stands, for one that has been resumed."""
        return self._step()

    def seconds_left(self) -> float | None:
        """Until the prompt must be handed in as it stands, if it ever must."""
        return None

    # What each kind of sitting decides for itself

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _view(self, attempt: Attempt, part: Part) -> View: ...

    @abstractmethod
    def _after_doubts(self) -> None: ...

    @abstractmethod
    def _leave(self) -> None: ...

    def _accept(self, attempt: Attempt, mark: Mark) -> None:
        """Take a marked answer. Only a sitting that asks parts needs this method and `_keep`."""
        raise NotImplementedError

    def _keep(self, attempt: Attempt, mark: Mark) -> None:
        """Store an answer, and stay where the sitting is."""
        raise NotImplementedError

    def _next_doubt(self) -> Doubt | None:
        return unmarked_answer(self.attempts, self.before, self.lang)

    def _go_on(self) -> None:
        """After the student has read."""
        self.state = None

    def _commands(self) -> tuple[Command, ...]:
        match self.state:
            case Answering():
                return self.commands
            case Reading(on_offer) if on_offer:
                return "solution", "quit"
        return ("quit",)

    def _obey(self, command: Command) -> None:
        """Show the solutions on offer. That is the only command that all sittings share."""
        assert isinstance(self.state, Reading)
        for exercise in self.state.on_offer:
            self._show(*views.solution(exercise, self.lang))
        self.state = self.state._replace(on_offer=())
        if not self.is_person:
            self._go_on()

    # Transitions

    def _understood(self, text: str) -> Action | None:
        """What a typed line is. A command needs no mark, unless its word could be the answer."""
        if isinstance(self.state, Answering):
            text = _around_draft(self.state, text)
            if not is_command(text) and self._mark(self.state, text).verdict != "unreadable":
                return Answer(text)
        command = command_in(text)
        if isinstance(self.state, Reading) and command not in self._commands():
            return Answer("")
        if command:
            return Do(command)
        return None if is_command(text) else Answer(text)

    def _reply(self, text: str) -> None:
        match self.state:
            case Answering():
                self._answer(self.state, text)
            case Settling(doubt):
                self._settle(doubt, text)
            case Reading() | HandingIn():
                self._go_on()

    def _answer(self, state: Answering, text: str) -> None:
        """What cannot be read is asked again at no cost."""
        mark = self._mark(state, text)
        # A stray Enter must not give a question up, but in a pipe an empty line holds an answer's place.
        if not text and self.is_person:
            self._show(*self._how_to_reply())
        elif mark.verdict == "unreadable":
            self._show(Remark(f"{mark.remark} {self._words('once-more')}", "warning"))
        else:
            self._accept(state.attempt, mark)

    def _mark(self, state: Answering, text: str) -> Mark:
        index = state.attempt.exercise.parts.index(state.part)
        earlier = {mark.part.name: mark for mark in state.attempt.marks[:index]}
        return mark_part(state.part, "" if text == DO_NOT_KNOW else text, self.lang, earlier)

    def _hand_in_draft(self) -> None:
        """What has been written of an open answer is not lost by leaving."""
        if isinstance(self.state, Answering) and (attempt := self.state.attempt).draft:
            mark, attempt.draft = self._mark(self.state, attempt.draft), ""
            if mark.verdict != "unreadable":
                self._keep(attempt, mark)

    def _seconds_spent(self) -> float:
        """Since the last answer."""
        since, self._since = self._since, self.clock()
        return (self._since - since).total_seconds()

    def _raise_doubt(self) -> None:
        doubt = self._next_doubt() if self.is_person else None
        if doubt:
            self.state = Settling(doubt)
        else:
            self._after_doubts()

    def _settle(self, doubt: Doubt, text: str) -> None:
        try:
            outcome = doubt.settle(text)
        except Unreadable as error:
            self._show(Remark(literal(error.explain(self.lang)), "warning"))
            return
        if outcome is None:
            self._show(*self._how_to_reply())
            return
        self._show(*outcome)
        self._raise_doubt()

    # Output

    def _how_to_reply(self) -> list[Shown]:
        if isinstance(self.state, Settling):
            return [Remark(self._words(f"how-{self.state.doubt.kind}"), "tip")]
        offer = Remark(self._words("commands", commands=spelled(self._commands(), self.lang)), "tip")
        is_asked = isinstance(self.state, Answering)
        return [Remark(self._words("how-to-answer"), "tip"), offer] if is_asked else [offer]

    def _step(self) -> Step:
        shown, self._shown = tuple(self._shown), []
        return Step(shown, self._prompt())

    def _prompt(self) -> Prompt | None:
        commands = self._commands()
        match self.state:
            case Answering(attempt, part):
                return Prompt("answer", commands, attempt, part, self._view(attempt, part))
            case Settling(doubt):
                view = replace(self._view(doubt.attempt, doubt.mark.part), follow_up=doubt.question())
                return Prompt(doubt.kind, commands, doubt.attempt, doubt.mark.part, view, doubt.options)
            case Reading():
                return Prompt("go-on", commands, self.state.attempt)
            case HandingIn():
                return Prompt("hand-in", commands)
        return None

    def _show(self, *shown: Shown) -> None:
        self._shown += shown

    def _words(self, message: str, /, **values: object) -> str:
        return say(f"drill.{message}", self.lang, **values)

    @property
    def _today(self) -> date:
        return self.clock().date()


def _around_draft(state: Answering, text: str) -> str:
    """The command that interrupts an open answer, whose lines become a draft; or else draft and text."""
    attempt, (*lines, last) = state.attempt, text.split("\n")
    if type_of(state.part).by_person and is_marked_command(last):
        attempt.draft = "\n".join([attempt.draft, *lines]).strip()
        return last.strip()
    if attempt.draft and text != DO_NOT_KNOW and not is_command(text):
        text, attempt.draft = f"{attempt.draft}\n{text}".strip(), ""
    return text
