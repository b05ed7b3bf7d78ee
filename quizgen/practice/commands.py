"""The commands that a student may type in place of an answer."""

from collections.abc import Iterable
from typing import Literal, get_args

from quizgen.base.words import LANGUAGES, Lang, say

Command = Literal["hint", "theory", "givens", "skip", "solution", "another", "back", "quit"]
COMMANDS: tuple[Command, ...] = get_args(Command)
DO_NOT_KNOW = "?"

_MARKS = (":", "/", "!")  # no answer starts with one, and each is on the Russian layout too


def spelled(commands: Iterable[Command], lang: Lang) -> str:
    return "  ".join(f":{_names(command, lang)[0]}" for command in commands)


def is_command(line: str) -> bool:
    return line.startswith(_MARKS)


def command_in(line: str) -> Command | None:
    """After a mark, any start that fits one command, in either language. With no mark, its whole word."""
    word = line.lower().lstrip("".join(_MARKS)).strip()
    found = set()
    for command in COMMANDS:
        names = [name for lang in LANGUAGES for name in _names(command, lang)]
        if word in names or (is_command(line) and any(name.startswith(word) for name in names)):
            found.add(command)
    return found.pop() if len(found) == 1 else None


def is_marked_command(line: str) -> bool:
    """Amid prose, neither a bare “skip” nor a line that merely starts with a slash is a command."""
    return is_command(line.strip()) and command_in(line.strip()) is not None


def _names(command: Command, lang: Lang) -> list[str]:
    return say(f"drill.command-{command}", lang).split("|")
