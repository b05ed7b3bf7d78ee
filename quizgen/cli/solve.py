from pathlib import Path

import click

from quizgen.base.words import Lang
from quizgen.cli import options


@click.command("solve")
@options.entry
@click.argument("givens", nargs=-1, metavar="NAME=VALUE...")
@options.lang
@options.banks
@options.encoding
def command(
    entry: str, givens: tuple[str, ...], lang: Lang, banks: tuple[Path, ...], encoding: str | None
) -> None:
    """Solve an exercise with your own numbers.

    EXERCISE is a name from 'quizgen list'. Give it alone to see which numbers it needs. The exercises on
    patience can also read a training log, and follow a library's stopping rule.

    \b
      quizgen solve decay-fraction lambda=3 gamma=5 w_star=2
      quizgen solve patience-stop losses=0.4,0.37,0.375,0.373 patience=2
      quizgen solve patience-stop log=metrics.csv patience=3 rule=lightning
    """
    from quizgen.bank.catalog import load_catalog
    from quizgen.document.render.pictures import saved
    from quizgen.document.render.text import blocks_text
    from quizgen.solving.worked import worked_solution

    blocks = worked_solution(load_catalog(banks).entry(entry), givens, lang, encoding)
    click.echo(blocks_text(blocks, lang, options.width(), address=saved))
