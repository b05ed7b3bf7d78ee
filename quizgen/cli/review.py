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
@options.port
@options.no_browser
@options.lang
@click.pass_context
def command(ctx: click.Context, folder: Path, port: int, no_browser: bool, lang: Lang) -> None:
    """Mark what waits for a person, in your browser.

    DIR is a results folder, as `quizgen grade PATH -o DIR` writes it. Each ruling is saved at once, and
    the gradebook follows. Without --lang, the desk speaks the language of the gradebook. Ctrl+C closes it.
    """
    from quizgen.classwork.results.assignment import Assignment
    from quizgen.desk.app import create_app
    from quizgen.desk.state import Desk
    from quizgen.serving.server import Server

    assignment = Assignment(folder)
    if ctx.get_parameter_source("lang") is ParameterSource.DEFAULT:
        lang = assignment.settings.lang
    desk = Desk(assignment, lang)
    app, doorway = create_app(desk), assignment.folder / "desk"
    with Server(app, lang, port, doorway=doorway, request_bytes=limits.DESK_REQUEST_BYTES) as server:
        tell(say("desk.serving", lang, path=folder))
        click.echo(server.address)
        desk.gradebook.start()
        server.run(with_browser=not no_browser)
    if not desk.gradebook.is_current:
        tell(say("desk.closing", lang))
    desk.gradebook.finish()
    for note in desk.gradebook.outcome.notes:
        tell(note)
    tell(say("desk.closed", lang, path=folder))
    if waiting := len(assignment.waiting()):
        tell(say("desk.left", lang, count=counted(waiting, "desk.rulings", lang)))
