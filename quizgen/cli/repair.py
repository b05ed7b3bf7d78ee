"""quizgen repair"""

import time
from pathlib import Path

import click

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import as_argument, inert
from quizgen.base.words import Lang, say
from quizgen.cli import options


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@options.banks
@options.lang
def command(folder: Path, banks: tuple[Path, ...], lang: Lang) -> None:
    """Correct the keys of sheets that you have already printed.

    First mend the exercise in your YAML file. Then name that file, and the folder that 'generate' wrote:

    \b
      quizgen repair trains --bank physics.yaml

    The sheets keep their codes, numbers and wording. Without --bank, it corrects the exercises that come
    with quizgen, as you may need to after an upgrade.
    """
    from quizgen.bank.catalog import load_catalog
    from quizgen.generation.repair import listing
    from quizgen.generation.repair.run import key_folder, plan_repair
    from quizgen.generation.repair.writing import write_repair

    keys = key_folder(folder)
    repair = plan_repair(keys, load_catalog(banks), time.time)
    if repair.is_refused:
        options.tell("\n".join(listing.refusals(repair, lang)))
        raise QuizgenError("repair.refused")
    for line in listing.changes(repair, lang):
        click.echo(inert(line))
    if repair.changed:
        archive = write_repair(repair, keys)
        click.echo(
            inert(say("repair.done", lang, count=len(repair.changed), total=len(repair.sheets), path=archive))
        )
    else:
        click.echo(say("repair.nothing" if banks else "repair.nothing-shipped", lang))
    if any(sheet.repaired for sheet in repair.sheets.values()):
        options.tell("\n" + say("repair.next", lang, keys=as_argument(keys)))
