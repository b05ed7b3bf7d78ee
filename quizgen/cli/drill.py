"""`quizgen drill`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.base.words import Lang, say
from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.bank.heading import CourseScope


@click.command("drill")
@options.names
@options.count
@options.difficulty
@options.scope
@options.open_percent
@options.seed
@options.lang
@options.banks
@click.option("--idea", metavar="IDEA", help="Practise one idea. 'quizgen theory' lists them.")
@click.option("--check", is_flag=True, help="Find out in ten minutes what you know already.")
@click.option(
    "--mock", is_flag=True, help="Sit a timed exam, marked at the end. NAME may then be an exam file."
)
@click.option(
    "--exam", metavar="DATE", help="Plan the days until your exam, as in 2030-06-14. 'none' clears the date."
)
@click.option(
    "--minutes",
    type=options.whole_number(1, 24 * 60),
    metavar="N",
    help="How long to practise each day until the exam: 30 by default. "
    "With --mock, the time allowed: by default, 4 for each exercise.",
)
@click.option("--web", is_flag=True, help="Practise in your browser, with the same history.")
@options.port
@options.no_browser
def command(
    names: tuple[str, ...],
    count: int | None,
    difficulties: tuple[str, ...],
    scope: "CourseScope | None",
    open_percent: int | None,
    seed: str | None,
    lang: Lang,
    banks: tuple[Path, ...],
    idea: str | None,
    check: bool,
    mock: bool,
    exam: str | None,
    minutes: int | None,
    web: bool,
    port: int,
    no_browser: bool,
) -> None:
    """Practise with fresh numbers, and come back to what you miss.

    You get 10 exercises or, if you have set an exam's date, enough for today. First you meet each idea of
    the course in an easy exercise, and then your weakest ideas come back. To choose for yourself, give the
    NAME of a topic or an exercise from 'quizgen list'.

    \b
      quizgen drill --exam 2030-06-14 --minutes 30
      quizgen drill stopping --difficulty hard

    quizgen remembers the exam's date, the minutes a day, --lang and --scope.
    """
    if mock and (exam is not None or idea or check):
        raise click.UsageError("With --mock, leave out --exam, --idea and --check.")
    if web and (mock or idea or check):
        raise click.UsageError("With --web, leave out --mock, --idea and --check: its pages offer them.")
    if not web and (port or no_browser):
        raise click.UsageError("--port and --no-browser go with --web.")

    from quizgen.bank.catalog import load_catalog
    from quizgen.cli.terminal.running import Terminal
    from quizgen.cli.terminal.settings import given, settled
    from quizgen.generation.exam_file import exam_path
    from quizgen.practice.check import Check
    from quizgen.practice.drill import Drill
    from quizgen.practice.history import local_now, open_history
    from quizgen.practice.history_file import history_path
    from quizgen.practice.mock import Mock
    from quizgen.practice.plan import changed_date
    from quizgen.practice.request import Request, mock_for, tutor_for
    from quizgen.practice.sitting import Sitting

    if exam_path(names) and (count or difficulties or scope or open_percent is not None):
        raise click.UsageError(
            "An exam file chooses the questions: leave out -n, --difficulty, --scope and --open."
        )
    with open_history(history_path(), write=True) as history:
        settings = given(lang, scope)
        lang, scope = settled(history, lang, scope)
        catalog, terminal = load_catalog(banks), Terminal(lang)
        is_person = terminal.keyboard.is_person
        request = Request(names, count, difficulties, scope, open_percent, seed, lang, idea)
        sitting: Sitting
        if mock:
            sitting = Mock(
                mock_for(request, catalog, minutes), catalog, history, local_now, is_person=is_person
            )
        else:
            tutor = tutor_for(request, catalog, history)
            if exam is not None or minutes:
                history.set_exam_date(changed_date(history.exam_date(), exam, minutes, local_now().date()))
                if not history.exam_date():
                    options.tell(say("drill.exam-cleared", lang))
            if check:
                sitting = Check(tutor, local_now, is_person=is_person)
            else:
                sitting = Drill(tutor, count, local_now, is_person=is_person)
        history.remember(settings)
        if not web:
            terminal.run(sitting)
            return

    from quizgen.cli.web import serve

    serve(catalog, request, port, with_browser=not no_browser)
