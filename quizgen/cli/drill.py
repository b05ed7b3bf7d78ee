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
@click.option("--idea", metavar="IDEA", help="Only this idea; `quizgen theory` lists them.")
@click.option("--check", is_flag=True, help="Ten minutes across the ideas, to find where to start.")
@click.option(
    "--mock", is_flag=True, help="A timed exam, marked at the end. Name an EXAM.yaml to sit that one."
)
@click.option(
    "--exam", metavar="DATE", help="Plan for an exam on YYYY-MM-DD. It is remembered; none clears it."
)
@click.option(
    "--minutes",
    type=click.IntRange(1, 24 * 60),
    metavar="M",
    help="Practice a day until the exam [default: 30], or the length of a mock [default: 4 an exercise].",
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
    """Practise in the terminal or a browser, with fresh numbers and spaced review.

    Each idea is met with an easy exercise, and then the weakest come back: 10 exercises, or today's share of
    your exam plan. --lang and --scope are remembered. Piped input is one answer a line.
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
