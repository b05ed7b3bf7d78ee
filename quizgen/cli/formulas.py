from pathlib import Path

import click

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.cli import options
from quizgen.document.render import FORMATS, Format


@click.command("formulas")
@options.lang
@click.option(
    "--format",
    "format_",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="pdf",
    show_default=True,
    help="The kind of file.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The file to write.  [default: formulas-en.pdf, or the like]",
)
def command(lang: Lang, format_: Format, output: Path | None) -> None:
    """Write a one-page formula sheet."""
    from quizgen.base.files import write_whole
    from quizgen.document.render import render
    from quizgen.practice.formula_sheet import formula_sheet

    path = output or Path(f"formulas-{lang}.{format_}")
    if path.exists():
        raise QuizgenError("files.exists", path=path)
    write_whole(path, render(formula_sheet(lang), format_))
    options.tell(say("files.wrote", lang, path=path))
