"""`quizgen progress`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.base.errors import QuizgenError
from quizgen.base.words import LANGUAGES, Lang, counted, say
from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.bank.heading import CourseScope
    from quizgen.document.blocks import Document


@click.command("progress")
@options.as_json
@options.lang
@options.banks
@options.scope
@click.option(
    "--revision",
    is_flag=False,
    flag_value="-",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="[FILE]",
    help="Show your own mistakes, or write them to a .pdf, .html, .md or .txt file.",
)
@click.option(
    "--export", type=click.Path(path_type=Path), metavar="FILE", help="Save the whole history as JSON."
)
@click.option(
    "--load",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Replace your history with one that you saved from a browser. A copy of the old one is kept.",
)
@click.option("--reset", is_flag=True, help="Erase the history, after asking.")
def command(
    as_json: bool,
    lang: Lang,
    banks: tuple[Path, ...],
    scope: "CourseScope | None",
    revision: Path | None,
    export: Path | None,
    load: Path | None,
    reset: bool,
) -> None:
    """Show how ready you are, and what to do next."""
    from quizgen.bank.catalog import load_catalog
    from quizgen.cli.terminal.settings import settled
    from quizgen.cli.terminal.standing import show_standing
    from quizgen.practice.history import local_now, open_history
    from quizgen.practice.history_file import history_path
    from quizgen.practice.plan import plan_for
    from quizgen.practice.progress import measure
    from quizgen.practice.revision import revision_page

    if load:
        _load(load, lang)
    with open_history(history_path(), write=False) as history:
        lang, scope = settled(history, lang, scope)
        if export:
            _save(export, _json(history.export()))
            options.tell(say("drill.exported", lang, path=export))
        if not export and not reset:
            catalog, today = load_catalog(banks), local_now().date()
            plan = plan_for(catalog, history, today, lang, scope)
            progress = measure(catalog, history, plan, today, scope)
            if revision:
                show_or_save(revision_page(catalog, history, today, lang), revision)
            elif as_json:
                click.echo(_json(progress), nl=False)
            else:
                show_standing(progress, plan, lang)
    if reset:
        _reset(lang)


def _json(value: object) -> bytes:
    import msgspec

    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def show_or_save(page: "Document", path: Path) -> None:
    """On the screen for `-`, or else in the format that the name ends with."""
    from quizgen.document.render import FORMATS, render
    from quizgen.document.render.text import document_text

    formats = {f".{format}": format for format in FORMATS}
    if path == Path("-"):
        click.echo(document_text(page, options.width()), nl=False)
    elif path.suffix.lower() in formats:
        _save(path, render(page, formats[path.suffix.lower()]))
        options.tell(say("files.wrote", page.lang, path=path))
    else:
        raise QuizgenError("drill.page-format", path=path, endings=", ".join(formats))


def _save(path: Path, data: bytes) -> None:
    from quizgen.base.files import write_whole

    if path.exists() or path.is_symlink():
        raise QuizgenError("drill.file-exists", path=path)
    try:
        write_whole(path, data)
    except QuizgenError as error:
        raise QuizgenError("files.system", **error.values) from error


def _load(path: Path, lang: Lang) -> None:
    from quizgen.practice.history_file import history_path
    from quizgen.practice.moving import history_bytes, load_history

    before = load_history(history_bytes(path), history_path())
    options.tell(say("history.loaded", lang))
    if before:
        options.tell(say("history.kept-before", lang, path=before))


def _reset(lang: Lang) -> None:
    from quizgen.practice.history import open_history
    from quizgen.practice.history_file import history_path

    if not history_path().exists():
        options.tell(say("drill.no-history", lang))
        return
    with open_history(history_path(), write=True) as history:
        answers = counted(sum(day.answered for day in history.days()), "drill.answers", lang)
        question = say("drill.confirm-reset", lang, answers=answers, yes=say("drill.yes", lang))
        reply = click.prompt(question, default="", show_default=False, prompt_suffix=" ", err=True)
        is_sure = reply.strip().lower() in (say("drill.yes", one) for one in LANGUAGES)
        if is_sure:
            history.reset()
    options.tell(say("drill.was-reset" if is_sure else "drill.not-reset", lang))
