"""The drill in a browser: `quizgen drill --web` and `quizgen export site`."""

from pathlib import Path
from threading import Lock

import click
import msgspec
from flask import Flask, Response, abort, request
from msgspec.structs import replace

from quizgen.bank.catalog import Catalog, load_catalog
from quizgen.bank.heading import CourseScope
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import inert
from quizgen.base.words import LANGUAGES, Lang, counted, say
from quizgen.cli.options import tell
from quizgen.cli.terminal.settings import given
from quizgen.generation.exam_file import exam_path
from quizgen.practice.history import local_now
from quizgen.practice.history_file import history_path
from quizgen.practice.request import Request
from quizgen.serving.guard import HEADERS
from quizgen.serving.server import Server
from quizgen.study import shell
from quizgen.study.app import Study
from quizgen.study.exchange import Course

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_REQUEST_BYTES = limits.HISTORY_BYTES * 3 // 2  # a history file, in base 64
_FIRST_SEED = "site"


def serve(catalog: Catalog, asked: Request, port: int, *, with_browser: bool) -> None:
    """The scope is left to the history, where the pages may change it."""
    course = Course(replace(asked, scope=None), _languages(catalog, asked))
    app = local_app(Study(course, catalog, history_path(), local_now))
    # A confined browser may read the user's own folders, but no hidden one, and not the system's /tmp.
    doorway = Path.home() / "quizgen-drill"
    with Server(app, asked.lang, port, doorway=doorway, request_bytes=_REQUEST_BYTES) as server:
        tell(say("site.serving", asked.lang))
        click.echo(server.address)
        server.run(with_browser=with_browser)


def local_app(study: Study) -> Flask:
    app, one_at_a_time = Flask(__name__, static_folder=None), Lock()
    files = shell.static_files()

    @app.get("/")
    def index() -> str:
        return shell.index_html(study.course, "app")

    @app.get("/app/<name>")
    def file(name: str) -> Response:
        if name not in files:
            abort(404)
        return Response(files[name], mimetype=_TYPES[Path(name).suffix])

    @app.post("/act")
    def act() -> Response:
        try:
            with one_at_a_time:
                return Response(study.respond(request.get_data()), mimetype="application/json")
        except msgspec.DecodeError:
            abort(400)

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update({**HEADERS, "Cache-Control": "no-store"})
        return response

    return app


def export_command(
    names: tuple[str, ...],
    difficulties: tuple[str, ...],
    scope: CourseScope | None,
    seed: str | None,
    lang: Lang,
    banks: tuple[Path, ...],
    folder: Path,
) -> None:
    from quizgen.site.export import export_site, verify_ready

    catalog, asked = load_catalog(banks), Request(names, None, difficulties, scope, lang=lang)
    if path := exam_path(asked.names):
        raise QuizgenError("site.no-exam", path=path)
    languages = (asked.lang,) if given(lang, scope).lang else _languages(catalog, asked)
    chosen = {heading.id for heading in catalog.select(asked.names, asked.difficulties, asked.scope)}
    if silent := _not_written_in(languages[0], catalog, asked):
        raise QuizgenError("site.no-language", entry=silent[0])
    verify_ready(folder)
    tell(say("site.working", asked.lang))
    export_site(catalog, Course(asked, languages, seed or _FIRST_SEED), folder)
    entries = counted(len(chosen), "export.entries", asked.lang)
    click.echo(inert(say("site.wrote", asked.lang, path=folder, entries=entries)))
    tell(say("site.next", asked.lang, path=folder))


def _languages(catalog: Catalog, asked: Request) -> tuple[Lang, ...]:
    """Those that the whole course is written in, the user's own first."""
    spoken = [lang for lang in LANGUAGES if not _not_written_in(lang, catalog, asked)]
    return tuple(sorted(spoken, key=lambda lang: lang != asked.lang)) or (asked.lang,)


def _not_written_in(lang: Lang, catalog: Catalog, asked: Request) -> list[str]:
    chosen = catalog.select(asked.names, asked.difficulties, asked.scope)
    own = [catalog.entry(heading.id) for heading in chosen if heading.id in catalog.own]
    return [entry.id for entry in own if not all(text.speaks(lang) for text in entry.texts)]
