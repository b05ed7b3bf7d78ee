"""`quizgen theory`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.cli import options
from quizgen.cli.progress import show_or_save

if TYPE_CHECKING:
    from quizgen.bank.heading import CourseScope
    from quizgen.practice.ideas import Idea


@click.command("theory")
@click.argument("names", nargs=-1, metavar="[IDEA]...")
@options.lang
@options.banks
@options.scope
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="Write the ideas named, or all of them, to a .pdf, .html, .md or .txt file.",
)
def command(
    names: tuple[str, ...],
    lang: Lang,
    banks: tuple[Path, ...],
    scope: "CourseScope | None",
    output: Path | None,
) -> None:
    """Read or print the theory of the course.

    With no IDEA, it lists the ideas. Give the number or the short name of one to read its theory, with its
    main questions and their model answers.

    \b
      quizgen theory 8
      quizgen theory -o theory.pdf
    """
    from quizgen.bank.catalog import load_catalog
    from quizgen.cli.terminal.settings import settled
    from quizgen.practice.history import open_history
    from quizgen.practice.history_file import history_path
    from quizgen.practice.ideas import ideas_of, named_idea
    from quizgen.practice.theory import theory_page

    with open_history(history_path(), write=False) as history:
        lang, scope = settled(history, lang, scope)
    catalog = load_catalog(banks)
    in_scope = ideas_of(catalog, lang, scope)
    # An idea that is named is shown whatever the scope.
    known = in_scope + [
        idea for idea in ideas_of(catalog, lang, "all") if idea.id not in {i.id for i in in_scope}
    ]
    if names or output:
        ideas = [named_idea(known, name) for name in names] or in_scope
        show_or_save(theory_page(catalog, ideas, lang, known), output or Path("-"))
    else:
        _list(in_scope, lang)


def _list(ideas: "list[Idea]", lang: Lang) -> None:
    from quizgen.document.render.plain import width_of

    titles = [inert(idea.title) for idea in ideas]
    size = max(map(width_of, titles))
    for number, (idea, title) in enumerate(zip(ideas, titles, strict=True), 1):
        aside = f"{inert(idea.id)}, {say('document.beyond', lang)}" if idea.beyond else inert(idea.id)
        click.echo(f"{number:2}. {title}{' ' * (size - width_of(title))}  {click.style(aside, dim=True)}")
    options.tell(say("drill.see-theory", lang))
