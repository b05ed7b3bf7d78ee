"""Whom a server answers: a browser on this computer that knows the secret, on behalf of no other site.

The secret is the first step of every path. A cookie would go to every other port of this computer too.
"""

from collections.abc import Callable, Iterable
from secrets import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Response

from quizgen.base.words import Lang, say

_HOSTS = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "style-src-attr 'unsafe-inline'",  # as MathML has on the cells of a matrix
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: WSGIApplication, secret: str, lang: Lang, on_entry: Callable[[], None]) -> None:
        self._app, self._secret, self._lang, self._on_entry = app, secret, lang, on_entry

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        first, _, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not (compare_digest(first.encode(), self._secret.encode()) and _is_ours(environ)):
            return Response(say("serving.forbidden", self._lang), 403, HEADERS)(environ, start_response)
        if not rest:
            self._on_entry()
        return self._app(environ | {"SCRIPT_NAME": f"/{first}", "PATH_INFO": f"/{rest}"}, start_response)


def _is_ours(environ: WSGIEnvironment) -> bool:
    """Another site may point its own name at this computer, or have a browser post a form here."""
    host = environ.get("HTTP_HOST", "")
    own = f"http://{host}"
    origin = environ.get("HTTP_ORIGIN", own if environ["REQUEST_METHOD"] in ("GET", "HEAD") else "")
    return host.partition(":")[0] in _HOSTS and origin == own
