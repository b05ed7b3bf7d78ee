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
    help="Your name, to go with your rulings when several people mark.",
)
@options.port
@options.no_browser
@options.lang
@click.pass_context
def command(ctx: click.Context, folder: Path, marker: str, port: int, no_browser: bool, lang: Lang) -> None:
    """Mark what waits for a person, in your browser.

    DIR is a results folder, as `quizgen grade PATH -o DIR` writes it. Each ruling is saved at once, and
    the gradebook follows. Without --lang, the desk speaks the language of the gradebook. Ctrl+C closes it.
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
