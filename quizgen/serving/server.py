"""Serving an application on the loopback address until Ctrl+C."""

import gc
import logging
import secrets
import signal
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Self
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.serving.guard import Guard

_LOOPBACK = "127.0.0.1"
_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Server:
    """`doorway` names the private file that leads a browser here. A confined one reads no hidden folder."""

    def __init__(
        self, app: WSGIApplication, lang: Lang, port: int, *, doorway: Path, request_bytes: int
    ) -> None:
        secret = secrets.token_urlsafe(24)
        self._doorway = doorway.resolve().with_name(f"{doorway.name}-{secrets.token_hex(4)}.html")
        guard = Guard(app, secret, lang, on_entry=self._remove_doorway)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # pictures may well wait their turn
        try:
            listener = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            raise QuizgenError("serving.port", port=port) from error
        self._server = create_server(guard, sockets=[listener], max_request_body_size=request_bytes)
        self.address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{secret}/"

    def __enter__(self) -> Self:
        self._handlers = {ending: signal.signal(ending, signal.default_int_handler) for ending in _ENDINGS}
        return self

    def __exit__(self, kind: object, *_: object) -> bool:
        for ending, handler in self._handlers.items():
            signal.signal(ending, handler)
        self._server.close()
        self._remove_doorway()
        return kind is KeyboardInterrupt

    def run(self, *, with_browser: bool) -> None:
        gc.freeze()  # or now and then a key would wait while the collector searches the whole class
        if with_browser:
            _write_doorway(self._doorway, self.address)
            # A browser may not return until it is closed.
            Thread(target=webbrowser.open, args=[self._doorway.as_uri()], daemon=True).start()
        self._server.run()

    def _remove_doorway(self) -> None:
        with suppress(OSError):
            self._doorway.unlink()


def _write_doorway(path: Path, address: str) -> None:
    """Every user can see a browser's command line, so the secret reaches it in a private file."""
    path.touch(mode=0o600, exist_ok=False)
    path.write_text(f'<!doctype html><meta http-equiv="refresh" content="0;url={address}">', "ascii")
