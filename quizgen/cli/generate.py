"""`quizgen generate`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.base import limits
from quizgen.base.terminal import inert
from quizgen.base.words import Lang, counted, say
from quizgen.cli import options
from quizgen.document.render import FORMATS, Format

if TYPE_CHECKING:
    from quizgen.bank.heading import CourseScope
    from quizgen.generation.sheets import Seat
    from quizgen.sheet.answer_page import PaperSize
    from quizgen.sheet.records import Student


@click.command("generate")
@options.names
@options.count
@options.difficulty
@options.scope
@options.open_percent
@click.option("--weak", is_flag=True, help="Aim the sheet at what you get wrong in the drill.")
@options.seed
@options.lang
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="pdf",
    show_default=True,
    help="Students can answer an HTML sheet in a browser.",
)
@click.option(
    "--variants",
    type=options.whole_number(1, limits.SHEETS),
    metavar="N",
    help="Make N sheets with different numbers.",
)
@click.option(
    "--roster",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Make a sheet for each student in this class list.",
)
@click.option(
    "--spare",
    type=options.whole_number(0, limits.SPARE_SHEETS),
    default=0,
    metavar="N",
    help="Add N sheets with no name on them.",
)
@click.option(
    "--extra-sheets",
    type=options.whole_number(0, limits.EXTRA_SHEETS),
    default=0,
    metavar="N",
    help="Add N ruled pages, for students who need more room.",
)
@click.option(
    "--reprint",
    is_flag=True,
    help="Make a student's paper again if you have changed their seat, time or print size in the roster.",
)
@click.option(
    "--per-student",
    is_flag=True,
    help="Let students get different essay questions and derivations, not only different numbers.",
)
@click.option(
    "--answer-page",
    is_flag=True,
    help="End the PDF with a page of answer boxes, to scan and grade. An exam always has one.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="The size of a PDF's pages.  [default: a4]",
)
@options.encoding
@options.banks
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    default="sheets",
    show_default=True,
    metavar="DIR",
    help="The folder to write into.",
)
def command(
    names: tuple[str, ...],
    count: int | None,
    difficulties: tuple[str, ...],
    scope: "CourseScope | None",
    open_percent: int | None,
    weak: bool,
    seed: str | None,
    lang: Lang,
    format: Format,
    variants: int | None,
    roster: Path | None,
    spare: int,
    extra_sheets: int,
    reprint: bool,
    per_student: bool,
    answer_page: bool,
    paper: "PaperSize | None",
    encoding: str | None,
    banks: tuple[Path, ...],
    folder: Path,
) -> None:
    """Make sheets or exam papers, with keys and worked solutions.

    NAME is a topic or an exercise from 'quizgen list', or an exam file. With no name, you get one PDF sheet
    of 10 exercises on all topics.

    \b
      quizgen generate stopping -n 5
      quizgen generate examples/quiz.yaml --roster examples/class.csv -o quiz
    """
    if variants and roster:
        raise click.UsageError("Give --variants or --roster, not both.")
    if answer_page and format != "pdf":
        raise click.UsageError("Only a PDF has an answer page: leave out --answer-page or --format.")
    if reprint and (not roster or format != "pdf"):
        raise click.UsageError(
            "--reprint replaces PDF papers that differ from the roster: give --roster, and no --format."
        )

    from msgspec.structs import replace

    from quizgen.bank.catalog import load_catalog
    from quizgen.generation import listing
    from quizgen.generation.exam_file import exam_path, read_exam
    from quizgen.generation.exam_plan import for_each_student, plan_exam
    from quizgen.generation.folder import Folder
    from quizgen.generation.issued import check_same_exam, earlier_plan, earlier_seed, read_issued, with_seed
    from quizgen.generation.plan import plan_sheet
    from quizgen.generation.printer_files import write_extra_sheets
    from quizgen.generation.run import publish
    from quizgen.generation.sheets import PLAIN, Cover, Dealer, new_seed

    exam_file = exam_path(names)
    if exam_file and (count or difficulties or weak or scope or open_percent is not None or per_student):
        raise click.UsageError(
            "An exam file chooses the questions: "
            "leave out -n, --difficulty, --scope, --open, --weak and --per-student."
        )
    if extra_sheets and not (answer_page or (exam_file and format == "pdf")):
        raise click.UsageError(
            "Extra sheets go with an answer page: they need a PDF, and an exam file or --answer-page."
        )
    in_folder = read_issued(folder, lang) if seed is not None or exam_file else {}
    catalog = load_catalog(banks)
    if exam_file:
        exam = read_exam(exam_file, catalog)
        cover = replace(
            exam.covers[lang], paper=paper or exam.covers[lang].paper, answer_page=format == "pdf"
        )
        if seed is None and (roster or extra_sheets):
            seed = earlier_seed(
                in_folder, lambda old: Dealer(plan_exam(exam, catalog, old), old, lang, cover)
            )
    is_seeded, seed = seed is not None, new_seed() if seed is None else seed
    issued = with_seed(in_folder, seed)
    if exam_file:
        plan = plan_exam(exam, catalog, seed)
        check_same_exam(in_folder, Dealer(plan, seed, lang, cover), folder)
    else:
        if weak:
            from quizgen.practice.progress import weak_plan

            plan = weak_plan(catalog, catalog.select(names, difficulties, scope), count, scope, open_percent)
        else:
            plan = plan_sheet(
                catalog, names, count, difficulties, seed, scope=scope, open_percent=open_percent
            )
        cover = Cover(paper=paper or "a4", answer_page=answer_page)
        if cover == PLAIN and not weak and not scope and open_percent is None:
            plan = earlier_plan(issued, catalog, names, difficulties, len(plan)) or plan
        if per_student:
            plan = for_each_student(plan, catalog)

    seats = _seats(roster, encoding, (0 if roster else variants or 1) + spare, cover.minutes, lang)
    for_class = bool(variants or roster or spare)
    if extra_sheets and issued and not for_class:  # the papers are there already
        path = write_extra_sheets(Folder(folder), extra_sheets, lang, cover.paper)
        click.echo(inert(f"{say('generate.extra', lang)}  {path}"))
        return
    with click.progressbar(
        length=2 * len(seats),
        label=say("generate.progress", lang),
        hidden=len(seats) == 1 or not sys.stderr.isatty(),
        show_eta=False,
        file=sys.stderr,
    ) as bar:
        dealer = Dealer(plan, seed, lang, cover)
        outcome = publish(
            dealer,
            seats,
            issued,
            Folder(folder),
            format,
            for_class=for_class,
            reprint=reprint,
            advance=lambda: bar.update(1),
        )
    if extra_sheets:
        outcome = outcome._replace(
            extra=(write_extra_sheets(Folder(folder), extra_sheets, lang, cover.paper),)
        )

    if count and len(plan) < count and not weak:
        exercises = counted(len(plan), "document.exercises", lang)
        options.tell(say("generate.fewer", lang, exercises=exercises, count=count))
    if format == "pdf":
        _warn_of_missing_letters([seat.student for seat in seats], lang)
    click.echo(inert("\n".join(listing.listing(outcome, lang))))
    for warning in listing.seat_warnings(seats, lang):
        options.tell(warning)
    if outcome.changes:
        options.tell("\n" + listing.changed(outcome.changes, cover.minutes, lang, format, reprinted=reprint))
    if roster and not (is_seeded or exam_file):
        options.tell("\n" + say("generate.same-seed", lang, seed=seed))
    if for_class and len(seed) < len(new_seed()):
        options.tell("\n" + say("generate.short-seed", lang))
    step = listing.next_step(outcome.sheets[0], folder, lang, for_class=for_class, on_page=cover.answer_page)
    options.tell("\n" + step)


def _seats(
    roster: Path | None, encoding: str | None, nameless: int, minutes: int, lang: Lang
) -> "list[Seat]":
    from quizgen.generation.sheets import seats
    from quizgen.sheet.records import Student

    if not roster:
        return list(seats([Student()] * nameless))
    from quizgen.classwork.submissions.roster import read_roster
    from quizgen.classwork.submissions.sittings import read_sittings

    table = read_roster(roster, encoding)
    for notice in table.notices:
        options.tell(notice.explain(lang))
    return list(seats(table.students + [Student()] * nameless, read_sittings(table, roster, minutes)))


def _warn_of_missing_letters(students: "list[Student]", lang: Lang) -> None:
    from quizgen.document.render.typesetter import undrawable

    for student in students:
        if missing := undrawable(inert(student.name)):
            options.tell(say("generate.undrawable", lang, characters=" ".join(missing), name=student.name))
