from pathlib import Path

import click

from quizgen.cli import options
from quizgen.errors import QuizgenError
from quizgen.render import FORMATS, Format
from quizgen.words import Lang, say


@click.command("formulas")
@options.lang
@click.option(
    "--format", "format_", type=click.Choice(FORMATS, case_sensitive=False), default="pdf", show_default=True
)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="The file.  [default: formulas-LANG.FORMAT]"
)
def command(lang: Lang, format_: Format, output: Path | None) -> None:
    """Write a one-page formula sheet."""
    from quizgen.files import write_whole
    from quizgen.formula_sheet import formula_sheet
    from quizgen.render import render

    path = output or Path(f"formulas-{lang}.{format_}")
    if path.exists():
        raise QuizgenError("files.exists", path=path)
    write_whole(path, render(formula_sheet(lang), format_))
    options.tell(say("files.wrote", lang, path=path))
