"""The `quizgen` command. A sub-command's module, and its libraries, load only when it runs."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.terminal import inert
from quizgen.base.words import Lang, user_language

# Each is `command` in the module of the same name.
COMMANDS = (
    "generate",
    "grade",
    "review",
    "repair",
    "drill",
    "progress",
    "theory",
    "solve",
    "list",
    "formulas",
    "check",
    "export",
)
_CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


class _Commands(click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        if args is None:  # from the command line, and not from a program
            _allow_any_text()
            _tune_python()
        try:
            return super().main(args, *more, **options)
        except OSError as error:  # while printing --help
            raise _failure(error, user_language()) from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]  # here, `list` may be the module of that command

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"quizgen.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            near, known = nearest(args[0], COMMANDS), ", ".join(COMMANDS)
            problem = QuizgenError("files.no-command", name=args[0], near=near, known=known)
            ctx.fail(inert(problem.explain(user_language())))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (OSError, QuizgenError) as error:
            raise _failure(error, ctx.meta.get("lang") or user_language()) from None


def _allow_any_text() -> None:
    """Names and mathematics need all of Unicode, in the names of files and in what is printed."""
    if sys.getfilesystemencoding() == "ascii":
        # Only a new start changes how Python writes the names of files.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )


def _tune_python() -> None:
    # A run makes many small records and almost no cycles, so collecting often only costs time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # Typst's threads need Python's lock only for moments, and should not idle while they wait for it.
    sys.setswitchinterval(0.0005)


def _failure(error: OSError | QuizgenError, lang: Lang) -> SystemExit:
    """Tell the problem, and give the exit to raise."""
    try:
        sys.stdout.flush()
    except OSError:  # a full disk or a closed pipe: Python would try again at exit, and print the failure
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, OSError):
        if error.errno == _CLOSED_PIPE and not error.filename:
            return SystemExit(1)
        error = QuizgenError("files.system", path=error.filename or "quizgen", reason=error.strerror or error)
    click.echo(inert(error.explain(lang)), err=True)
    return SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="quizgen")
def main() -> None:
    """Exam practice and auto-grading on ML regularization.

    A student starts with 'quizgen drill', and a teacher with 'quizgen generate'. Each command has its own
    help, as in 'quizgen drill --help'.
    """
