"""The pages put together: their addresses, what templates may call, and how a refusal is told."""

from fractions import Fraction
from functools import partial
from pathlib import Path

from flask import Flask, Response, jsonify, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import inert
from quizgen.base.words import counted, say
from quizgen.classwork.assignment import StaleError
from quizgen.classwork.reports.feedback import size_text
from quizgen.desk import (
    class_pages,
    dispute_pages,
    ink_pages,
    loose_pages,
    marking_pages,
    name_pages,
    overview_pages,
    rubric_pages,
    saving,
)
from quizgen.desk.state import Desk
from quizgen.document import render
from quizgen.document.feedback import score_text
from quizgen.document.render.html import blocks_html, inline_html
from quizgen.serving.guard import HEADERS

_RENDERERS_ASSETS = Path(render.__file__).with_name("assets")


def create_app(desk: Desk) -> Flask:
    app = Flask(__name__)
    app.extensions["desk"] = desk
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # each start has addresses of its own
    _furnish(app, desk)
    for module in (
        overview_pages,
        marking_pages,
        ink_pages,
        name_pages,
        loose_pages,
        dispute_pages,
        rubric_pages,
        class_pages,
        saving,
    ):
        app.register_blueprint(module.pages)
    app.add_url_rule("/math/<any('math.css', 'math.woff2'):name>", "math", _math)
    app.after_request(_with_headers)
    for kind in (QuizgenError, HTTPException):
        app.register_error_handler(kind, partial(_refusal, desk))
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)  # now, and not under the first key
    return app


def _furnish(app: Flask, desk: Desk) -> None:
    lang = desk.lang
    app.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "finalize": _as_text,
    }
    app.jinja_env.globals.update(
        desk=desk,
        say=lambda message, **values: say(message, lang, **values),
        counted=lambda count, message: counted(count, message, lang),
    )
    app.jinja_env.filters.update(
        inline=lambda markup: Markup(inline_html(markup)),
        blocks=lambda blocks, sheet: Markup(blocks_html(blocks, sheet.lang)),
        score=lambda score: score_text(Fraction(score), lang).replace("-", "−"),
        size=lambda decision: size_text(decision, lang),
    )


def _as_text(value: object) -> object:
    """Jinja escapes markup. This spells out control characters, which could turn the text around it."""
    if type(value) is not str:
        return value
    return inert(value.replace("\r\n", "\n"))


def _math(name: str) -> Response:
    return send_from_directory(_RENDERERS_ASSETS, name)


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _refusal(desk: Desk, error: Exception) -> ResponseReturnValue:
    if isinstance(error, QuizgenError):
        message, status = error.explain(desk.lang), 409 if isinstance(error, StaleError) else 422
    else:
        assert isinstance(error, HTTPException)
        status = error.code or 500
        message = say("desk.failed" if status >= 500 else "desk.no-page", desk.lang)
    if request.method == "POST":
        return jsonify(said=message), status
    return render_template("refusal.html", message=message), status
