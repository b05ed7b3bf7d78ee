"""Running a sitting: print its step, read a line, and hand that back."""

import math
import shutil
import sys
from contextlib import suppress

import click
from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.cli.terminal.keyboard import PROMPT, Keyboard
from quizgen.cli.terminal.pager import Pager
from quizgen.cli.terminal.screen import Screen
from quizgen.document.blocks import Note
from quizgen.document.render.plain import width_of
from quizgen.practice.commands import DO_NOT_KNOW, command_in, is_command, is_marked_command, spelled
from quizgen.practice.sitting import Sitting
from quizgen.practice.steps import Action, Leave, Prompt, Step, Typed, View

_LEAVING = (EOFError, KeyboardInterrupt)
_GOES_ON = "\\"  # at the end of a piped line of an open answer


class Terminal:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        screen = Screen(lang)
        self.keyboard = Keyboard(coloured=screen.coloured)
        self.pager = Pager(screen, click.echo, self._room, self._wait)
        self._is_leaving = False  # the student asked to at the foot of a page

    def run(self, sitting: Sitting) -> None:
        step = sitting.start()
        while step.prompt:
            step = sitting.act(self._action(step, step.prompt, sitting))
        self.pager.show(step.shown)

    def _action(self, step: Step, prompt: Prompt, sitting: Sitting) -> Action:
        self._is_leaving = False
        self.pager.show(step.shown)
        if prompt.view and not self._is_leaving:
            self.pager.bring_into_sight(with_advice(prompt, prompt.view, self.lang, self.keyboard.is_person))
        if not self._is_leaving:
            with suppress(*_LEAVING):
                return Typed(self._reply(prompt, sitting))
        self.pager.typed(1)
        return Leave()

    def _reply(self, prompt: Prompt, sitting: Sitting) -> str:
        """A person ends an open answer with an empty line. A command interrupts it."""
        first = self._line(self._offer(prompt), sitting.seconds_left(), erase=prompt.view is None)
        if not _is_prose(prompt) or is_command(first) or first == DO_NOT_KNOW:
            return first
        lines = [first]
        # What has been written so far is an answer, even if the input ends here.
        with suppress(EOFError):
            while self.keyboard.is_person and lines[-1] and not is_marked_command(lines[-1]):
                lines.append(self._line(say("drill.more-lines", self.lang), sitting.seconds_left()))
            while lines[-1].endswith(_GOES_ON):
                lines[-1] = lines[-1].removesuffix(_GOES_ON).rstrip()
                lines.append(self._line("", None))
        return "\n".join(lines)

    def _offer(self, prompt: Prompt) -> str:
        """What may be typed, besides an answer."""
        commands = spelled(prompt.commands, self.lang)
        if prompt.view is None:
            return say(f"drill.{prompt.kind}", self.lang, commands=commands)
        return commands if prompt.kind == "answer" else ""

    def _line(self, offer: str, seconds: float | None, *, erase: bool = False) -> str:
        text = self.keyboard.line(offer, seconds, erase=erase)
        columns = shutil.get_terminal_size().columns
        rows = sum(math.ceil((width_of(PROMPT + line) + 1) / columns) for line in text.split("\n"))
        self.pager.typed(0 if erase else rows)
        return text

    def _room(self) -> int:
        return max(shutil.get_terminal_size().lines - 1, 1) if self.keyboard.has_editor else sys.maxsize

    def _wait(self) -> None:
        if self._is_leaving:
            return
        offer = say("drill.go-on", self.lang, commands=spelled(["quit"], self.lang))
        try:
            self._is_leaving = command_in(self.keyboard.line(offer, erase=True)) == "quit"
        except _LEAVING:
            self._is_leaving = True


def with_advice(prompt: Prompt, view: View, lang: Lang, is_person: bool) -> View:
    """The view, with how to type a reply that its part's own instruction does not cover."""
    if prompt.kind != "answer":
        advice = f"drill.how-{prompt.kind}"
    elif _is_prose(prompt) and is_person:
        advice = "drill.draft-kept" if prompt.attempt and prompt.attempt.draft else "drill.several-lines"
    else:
        return view
    return replace(view, follow_up=(*view.follow_up, Note(say(advice, lang))))


def _is_prose(prompt: Prompt) -> bool:
    return prompt.kind == "answer" and prompt.part is not None and type_of(prompt.part).by_person
