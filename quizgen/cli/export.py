"""`quizgen export`"""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import inert
from quizgen.base.words import Lang, counted, say
from quizgen.cli import options
from quizgen.export import TARGETS, Target

if TYPE_CHECKING:
    from quizgen.bank.heading import CourseScope

_ENDINGS = {"moodle": ".xml", "qti": ".zip", "anki": ".apkg"}
_LMS_VARIANTS, _ANKI_VARIANTS = 20, 5
# A deck shows its answers anyway, and with the same seed a new export updates the notes of the last.
_ANKI_SEED = "anki"


@click.command("export")
@click.argument("target", type=click.Choice([*TARGETS, "site"], case_sensitive=False))
@options.names
@click.option(
    "--variants",
    type=options.whole_number(1, limits.SHEETS),
    metavar="N",
    help=f"How many variants of each exercise.  [default: {_LMS_VARIANTS}; {_ANKI_VARIANTS} for Anki]",
)
@options.difficulty
@options.scope
@options.seed
@options.lang
@options.banks
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="The file to write: .xml for Moodle, .zip for Canvas, .apkg for Anki. For a site, a folder.",
)
def command(
    target: Target | Literal["site"],
    names: tuple[str, ...],
    variants: int | None,
    difficulties: tuple[str, ...],
    scope: "CourseScope | None",
    seed: str | None,
    lang: Lang,
    banks: tuple[Path, ...],
    path: Path,
) -> None:
    """Export to Moodle, Canvas, Anki or a practice site.

    For Canvas, choose qti. NAME is a topic or an exercise from 'quizgen list', or an exam file. With no name,
    you get the whole course.

    \b
      quizgen export moodle stopping --variants 50 -o stopping.xml
      quizgen export anki -o cards.apkg
      quizgen export site -o site

    Moodle and Canvas get new numbers each time. Anki gets the same ones, so that importing a deck again
    updates its cards. A site draws its own numbers, and without --lang it uses the browser's language.
    """
    if target == "site":
        from quizgen.cli.web import export_command

        if variants:
            raise click.UsageError("A site draws fresh numbers without end: leave out --variants.")
        export_command(names, difficulties, scope, seed, lang, banks, path)
        return

    from quizgen.bank.catalog import load_catalog
    from quizgen.base.files import write_whole
    from quizgen.export.packing import is_untouched_export
    from quizgen.export.request import Request
    from quizgen.export.run import export
    from quizgen.generation.exam_file import exam_path, read_exam
    from quizgen.generation.exam_plan import plan_exam
    from quizgen.generation.plan import planned_for
    from quizgen.generation.sheets import Dealer, new_seed

    exam_file = exam_path(names)
    if exam_file and (difficulties or scope):
        raise click.UsageError("An exam file chooses the questions: leave out --difficulty and --scope.")
    if path.exists() and not is_untouched_export(path):
        raise QuizgenError("export.exists", path=path)
    if seed is None:
        seed = _ANKI_SEED if target == "anki" else new_seed()
    catalog = load_catalog(banks)
    if exam_file:
        exam = read_exam(exam_file, catalog)
        cover, lessons_only = exam.covers[lang], exam.lessons_only
        plan = plan_exam(exam, catalog, seed)
        if target != "anki":
            plan = Dealer(plan, seed, lang).class_plan
    else:
        cover, lessons_only = None, scope == "lessons"
        ids = dict.fromkeys(heading.id for heading in catalog.select(names, difficulties, scope))
        plan = [planned_for(catalog, id_, scope) for id_ in ids]
    count = variants or (_ANKI_VARIANTS if target == "anki" else _LMS_VARIANTS)
    total = count * sum(1 + len(planned.others) for planned in plan)
    if total > limits.EXPORT_VARIANTS:
        raise QuizgenError("export.too-many", count=total, limit=limits.EXPORT_VARIANTS)

    is_short = not (names or variants or difficulties or banks)
    request = Request(
        target=target, count=count, seed=seed, lang=lang, exam=cover, is_short=is_short, now=time.time()
    )
    cards = catalog.cards(lang) if target == "anki" else []
    theory = [card for card in cards if not (lessons_only and card.beyond)]
    hidden = len(plan) == 1 or not sys.stderr.isatty()
    with click.progressbar(
        length=len(plan), label=say("export.working", lang), hidden=hidden, file=sys.stderr
    ) as bar:
        result = export(plan, request, theory, lambda: bar.update(1))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, result.data)

    for note in result.notes:
        options.tell(note)
    if path.suffix.lower() != _ENDINGS[target]:
        options.tell(say("export.ending", lang, ending=_ENDINGS[target]))
    entries = counted(result.entries, "export.entries", lang)
    made = counted(result.variants, "export.cards" if target == "anki" else "export.variants", lang)
    click.echo(inert(say("export.wrote", lang, path=path, entries=entries, variants=made, seed=seed)))
    options.tell(say(f"export.next-{target}", lang, title=result.title))
