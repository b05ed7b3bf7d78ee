"""quizgen grade"""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import as_argument
from quizgen.base.words import Lang, say
from quizgen.cli import options
from quizgen.cli.options import tell

if TYPE_CHECKING:
    from quizgen.classwork.report import Report

_NAMED = 10  # of those who are missing
_SKIPPED = 3  # files that are named of each kind
_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("paths", nargs=-1, type=_PATH, metavar="PATH...")
@click.option(
    "--key",
    "keys",
    multiple=True,
    type=_PATH,
    help="The key folder that 'generate' wrote, or one key file. May be repeated.  "
    "[default: sheets/key, and the key/ beside a handout/ that you name]",
)
@click.option(
    "--roster",
    type=_PATH,
    metavar="FILE",
    help="The class list. If it is Moodle's grading worksheet or Canvas's gradebook, you get it back "
    "with the marks filled in.",
)
@click.option("--name", metavar="ASSIGNMENT", help="The assignment's name in Moodle or Canvas.")
@options.as_json
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The results folder, for the gradebook, each student's feedback and a class report. "
    "It remembers the work and the keys, so next time name only what is new.",
)
@click.option(
    "--forget",
    multiple=True,
    type=_PATH,
    help="Remove from the results a file or a folder that you graded earlier.",
)
@options.encoding
@options.lang
@click.option("--record", is_flag=True, help="Count your own answers in your drill history.")
def command(
    paths: tuple[Path, ...],
    keys: tuple[Path, ...],
    roster: Path | None,
    name: str | None,
    as_json: bool,
    output: Path | None,
    forget: tuple[Path, ...],
    encoding: str | None,
    lang: Lang,
    record: bool,
) -> None:
    """Mark typed or scanned answers, and explain the mistakes.

    PATH is a scan or a photo, an answer file, a table with a row for each student, or a folder or zip of
    these. To add an assistant's marks, name the assignment.sqlite that they sent back.

    \b
      quizgen grade sheets/handout
      quizgen grade scans.pdf --key quiz/key -o results

    Each student's feedback is in the language of their sheet. --lang sets that of everything else.
    """
    from quizgen.classwork.intake import Request

    is_chosen = click.get_current_context().get_parameter_source("lang") != ParameterSource.DEFAULT
    progress = partial(_show_progress, lang)
    request = Request(paths, keys, roster, name, encoding, lang if is_chosen else None, forget, progress)
    notes: list[QuizgenError] = []
    if output:
        from quizgen.classwork.folder import open_assignment, regrade

        with open_assignment(output, request) as assignment:
            report, notes = regrade(assignment, request)
            lang = assignment.settings.lang
    elif paths and not forget:
        from quizgen.classwork.run import grade

        report = grade(request)
    else:
        raise click.UsageError(say("reports.forget-where" if forget else "reports.no-path", lang))

    if report.keys:
        tell(say("reports.keys", lang, paths=", ".join(map(str, report.keys))))
    _show(report, as_json, lang, everyone=not output)
    _tell_problems(report, lang)
    for note in notes:
        tell(note.explain(lang))
    if output and (report.unsettled or any(paper.pending for paper in report.papers)):
        tell(say("reports.to-review", lang, path=output / "review.csv", folder=as_argument(output)))
    elif not output and len(report.papers) > 1 and not as_json:
        tell(say("reports.use-output", lang))
    if record:
        _record(report, lang)
    if any(problem.unused for problem in report.problems):
        raise SystemExit(1)


def _show_progress(lang: Lang, done: int, total: int) -> None:
    """A terminal has one line that counts, and a log has a line for each hundred pages."""
    line = say("scans.reading", lang, done=done, total=total)
    if sys.stderr.isatty():
        click.echo(f"\r{line}", nl=done == total, err=True)
    elif done == total or (done and done % 100 == 0):
        tell(line)


def _show(report: "Report", as_json: bool, lang: Lang, everyone: bool) -> None:
    if as_json:
        from quizgen.classwork.reports.as_json import report_json

        for line in report_json(report, lang):
            click.echo(line)
        return
    from quizgen.document.render.text import blocks_text, document_text

    width = options.width()
    if len(report.papers) == 1 and not report.absent and (sheet := report.papers[0].key):
        from quizgen.classwork.reports.feedback import feedback

        click.echo(document_text(feedback(report.papers[0], sheet), width), nl=False)
    elif report.papers:
        from quizgen.classwork.reports.overview import class_summary

        click.echo(blocks_text(class_summary(report, lang, everyone=everyone), lang, width))


def _tell_problems(report: "Report", lang: Lang) -> None:
    from quizgen.classwork.submissions.uploads import uploader_of

    missing = set(report.missing)
    for problem in report.problems:
        if problem not in missing:
            tell(problem.explain(lang))
    skipped: dict[str, list[str]] = {}
    for problem in report.skipped:
        name = problem.file.rpartition("/")[2]
        sender = uploader_of(problem.file)["sender"]  # in an LMS, all the files may have one name
        skipped.setdefault(problem.error.explain(lang), []).append(f"{name} ({sender})" if sender else name)
    for why, files in skipped.items():
        some = ", ".join(files[:_SKIPPED]) + ", …" * (len(files) > _SKIPPED)
        tell(say("reports.skipped", lang, why=why, count=len(files), files=some))
    names = [absent.who for absent in report.absent if not absent.file and not absent.excused]
    if names:
        message = "reports.missing-many" if len(names) > _NAMED else "reports.missing-few"
        tell(say(message, lang, count=len(names), names="; ".join(names[:_NAMED])))


def _record(report: "Report", lang: Lang) -> None:
    from quizgen.cli.terminal.running import Terminal
    from quizgen.practice.history import local_now, open_history
    from quizgen.practice.history_file import history_path
    from quizgen.practice.own_sheet import OwnSheet

    sheet = report.papers[0].key if len(report.papers) == 1 else None
    if not sheet or not report.papers[0].answered:
        raise QuizgenError("reports.record-one", count=sum(paper.answered for paper in report.papers))
    marks = [answer.mark for answer in report.papers[0].parts]
    if unread := [mark.part.label for mark in marks if mark.verdict == "unreadable"]:
        raise QuizgenError("reports.record-unreadable", labels=", ".join(unread))
    with open_history(history_path(), write=True) as history:
        terminal = Terminal(sheet.lang)
        own = OwnSheet(sheet, marks, history, local_now, is_person=terminal.keyboard.has_editor)
        terminal.run(own)
        if own.added or not own.unmarked:
            tell(say("reports.recorded" if own.added else "reports.recorded-before", lang))
        if own.unmarked:
            tell(say("drill.mark-later", lang, labels=", ".join(own.unmarked)))
