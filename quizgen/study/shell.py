"""The one page that a browser loads, and its files. Every screen is put into it later."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from quizgen.base.words import say
from quizgen.document import render
from quizgen.study.exchange import Course, Reply, as_json
from quizgen.study.tags import Html, tag

STATIC = Path(__file__).with_name("static")
_SHARED = Path(render.__file__).with_name("assets")
_SHARED_FILES = ("page.css", "controls.css", "math.css", "math.woff2", "controls.js", "fit.js")
# What the script must be able to say when there is no Python to ask
_NOTICES = (
    "loading",
    "waiting",
    "not-stored",
    "broken-download",
    "cannot-start",
    "failed",
    "no-server",
    "retry",
)


def static_files() -> dict[str, bytes]:
    paths = [*sorted(STATIC.iterdir()), *(_SHARED / name for name in _SHARED_FILES)]
    return {path.name: path.read_bytes() for path in paths}


def index_html(
    course: Course,
    folder: str,
    *,
    head: str = "",
    first: Sequence[Reply] = (),
    downloads: Mapping[str, object] | None = None,
) -> str:
    """`folder` has the static files, and `first` is what a new student sees until Python has loaded."""
    languages = course.languages
    given = {
        "languages": languages,
        "words": {lang: {name: say(f"study.{name}", lang) for name in _NOTICES} for lang in languages},
        "first": {reply.lang: reply for reply in first},
        "downloads": downloads,
    }
    in_script = as_json(given).replace("<", "\\u003c")
    styles = ("page.css", "controls.css", "math.css", "study.css")
    page = tag(
        "html",
        tag(
            "head",
            Html(
                '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1, '
                f'viewport-fit=cover, interactive-widget=resizes-content">{head}'
            ),
            tag("title", say("study.name", languages[0])),
            tag("link", rel="icon", href=f"{folder}/icon.svg"),
            (tag("link", rel="stylesheet", href=f"{folder}/{name}") for name in styles),
            (tag("script", src=f"{folder}/{name}", defer=True) for name in ("controls.js", "fit.js")),
            tag("script", src=f"{folder}/app.js", type="module"),
        ),
        tag(
            "body",
            # No `<noscript>`: a file opened from disk, or a script of the wrong type, would not show it.
            tag(
                "div",
                (tag("p", say("study.no-script", lang), lang=lang) for lang in languages),
                id="no-script",
            ),
            tag("div", id="notices", role="status"),
            tag("form", id="screen", novalidate=True, autocomplete="off"),
            tag("script", Html(in_script), id="given", type="application/json"),
        ),
        lang=languages[0],
    )
    return f"<!doctype html>\n{page}\n"
