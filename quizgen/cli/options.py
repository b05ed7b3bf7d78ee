"""Arguments and options that several commands share."""

import shutil
from collections.abc import Callable
from pathlib import Path

import click

from quizgen.base import limits
from quizgen.base.terminal import inert
from quizgen.base.words import LANGUAGES, user_language


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An option's type. With click's own IntRange, --help would print `[1<=x<=500]` beside the option."""

    def convert(text: str) -> int:
        number: int = click.INT(text)
        if not least <= number <= most:
            raise click.BadParameter(f"give a number from {least} to {most}.")
        return number

    return convert


def _remember_language(ctx: click.Context, _: click.Parameter, lang: str | None) -> object:
    """Errors are then reported in that language too."""
    return ctx.meta.setdefault("lang", lang or user_language())


def _entry_names(ctx: click.Context, _: click.Parameter, start: str) -> list[str]:
    from quizgen.bank.catalog import load_catalog

    catalog = load_catalog(ctx.params.get("banks") or ())
    return [name for name in [*catalog.topics, *catalog.entries] if name.startswith(start)]


def _text_encoding(_ctx: click.Context, _: click.Parameter, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter("not a known text encoding; try cp1251, cp1252 or utf-16.") from None
    return name or None


def tell(message: str) -> None:
    """A message for the person; results alone go to stdout."""
    click.echo(inert(message), err=True)


def width() -> int:
    """For printed results: the terminal's, up to what is easy to read."""
    return min(shutil.get_terminal_size().columns, 100)


names = click.argument("names", nargs=-1, metavar="[NAME]...", shell_complete=_entry_names)
entry = click.argument("entry", metavar="EXERCISE", shell_complete=_entry_names)
count = click.option(
    "-n", "--count", type=whole_number(1, limits.EXERCISES), metavar="N", help="How many exercises."
)
seed = click.option("--seed", metavar="TEXT", help="Any text. The same seed gives the same numbers again.")
lang = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_remember_language,
    help="English or Russian.  [default: your system's]",
)
banks = click.option(
    "--bank",
    "banks",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A YAML file or folder of your own exercises. May be repeated.",
)
difficulty = click.option(
    "--difficulty",
    "difficulties",
    multiple=True,
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Only exercises of this difficulty. May be repeated.",
)
scope = click.option(
    "--scope",
    type=click.Choice(["lessons", "all"], case_sensitive=False),
    help="With 'lessons', leave out what the lessons do not teach.  [default: all]",
)
open_percent = click.option(
    "--open",
    "open_percent",
    type=whole_number(0, 100),
    metavar="PERCENT",
    help="The share of questions to be answered in words.  [default: 30]",
)
port = click.option(
    "--port",
    type=whole_number(0, 65535),
    default=0,
    metavar="N",
    help="The port to serve the pages on.  [default: any that is free]",
)
no_browser = click.option("--no-browser", is_flag=True, help="Print the address, and do not open a browser.")
as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as JSON, for another program."
)
encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_text_encoding,
    help="The text files' encoding, such as cp1251, if quizgen has guessed it wrongly.",
)
