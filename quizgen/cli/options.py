"""Arguments and options that several commands share."""

import shutil
from pathlib import Path

import click

from quizgen.base import limits
from quizgen.base.terminal import inert
from quizgen.base.words import LANGUAGES, user_language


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


names = click.argument("names", nargs=-1, metavar="[TOPIC|ENTRY]...", shell_complete=_entry_names)
entry = click.argument("entry", shell_complete=_entry_names)
count = click.option(
    "-n", "--count", type=click.IntRange(1, limits.EXERCISES), metavar="COUNT", help="How many exercises."
)
seed = click.option("--seed", metavar="S", help="Any text: the same seed gives the same numbers.")
lang = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_remember_language,
    help="Language.  [default: your locale's]",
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
    help="With `lessons`, leave out what the lessons do not teach.  [default: all]",
)
open_percent = click.option(
    "--open",
    "open_percent",
    type=click.IntRange(0, 100),
    metavar="PERCENT",
    help="The share of open questions, answered in your own words.  [default: 30]",
)
port = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any that is free]"
)
no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
encoding = click.option(
    "--encoding",
    metavar="E",
    callback=_text_encoding,
    help="Encoding of the text files, such as cp1251.  [default: found for each file]",
)
