"""quizgen review"""

from pathlib import Path

import click
from click.core import ParameterSource

from quizgen.base import limits
from quizgen.base.words import Lang, counted, say
from quizgen.cli import options
from quizgen.cli.options import tell


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option(
    "--marker",
    default="",
    metavar="NAME",
    help="Your name. When several people mark, it shows who gave each mark.",
)
@options.port
@options.no_browser
@options.lang
@click.pass_context
def command(ctx: click.Context, folder: Path, marker: str, port: int, no_browser: bool, lang: Lang) -> None:
    """Mark essays and doubtful answers in your browser.

    DIR is the results folder that 'quizgen grade ... -o DIR' wrote. Each mark is saved as you give it, and
    goes into the gradebook. To finish, press Ctrl+C here.

    Without --lang, the pages are in the language of the gradebook.
    """
    from quizgen.classwork.folder import open_assignment
    from quizgen.desk.app import create_app
    from quizgen.desk.state import Desk, Now
    from quizgen.serving.server import Server

    is_chosen = ctx.get_parameter_source("lang") is not ParameterSource.DEFAULT
    with open_assignment(folder, marker=marker.strip()) as assignment:
        desk = Desk(assignment, folder, lang if is_chosen else None)
        app, lang = create_app(desk), desk.lang
        with Server(
            app, lang, port, doorway=folder / "desk", request_bytes=limits.DESK_REQUEST_BYTES
        ) as server:
            tell(say("desk.serving", lang, path=folder))
            click.echo(server.address)
            desk.gradebook.start()
            server.run(with_browser=not no_browser)
        tell(say("desk.closing", lang))
        desk.gradebook.finish()
        waiting = Now(desk).waiting
    outcome = desk.gradebook.outcome
    for line in [*(problem for problem in outcome.problems if "review.csv" in problem), *outcome.notes]:
        tell(line)
    tell(say("desk.closed", lang, path=folder))
    if waiting:
        tell(say("desk.left", lang, count=counted(waiting, "desk.rulings", lang)))
