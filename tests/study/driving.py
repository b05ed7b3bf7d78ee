"""A web host for a folder, and a student who uses the drill's pages through their controls."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from werkzeug.serving import make_server

from quizgen.answers.inputs import Boxes, Ticks
from quizgen.answers.types import type_of
from quizgen.cli.web import local_app
from quizgen.document import pieces
from quizgen.practice.history import local_now, open_history
from quizgen.practice.resuming import KeptDrill, recalled
from quizgen.study.app import Study

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}

# Every action that reaches the site's Python, with the reply
_LISTEN = """
window.exchanges = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const heard = ({ data }) => exchanges.push([message.action, data.reply]);
  if (message.action) this.addEventListener("message", heard, { once: true });
  post.call(this, message);
};
"""
_IS_SETTLED = "() => !document.querySelector('[aria-busy], #loading') && document.querySelector('h1')"


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, handler=Handler):
    """The address of a folder on the loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        server.handle_error = lambda *_: None  # a browser may hang up
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def serving(study):
    """The address of `quizgen drill --web`, without its guard."""
    with make_server("127.0.0.1", 0, local_app(study), threaded=True) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}/"
        finally:
            server.shutdown()


def settle(page):
    page.wait_for_function(_IS_SETTLED)


def tap(page, do):
    page.click(f'button[value="{do}"]')
    settle(page)


def go(page, place):
    page.evaluate("place => location.hash = `#/${place}`", place)
    page.wait_for_function("place => document.getElementById('screen').dataset.page === place", arg=place)


def enter(page, part, text, lang):
    """As a student would: by taps where the part has options."""
    controls, inputs = page.locator(f'.reply[data-label="{part.label}"]'), type_of(part).inputs
    items = [item.strip() for item in text.split(";")]
    if text in ("never", "none") and pieces.reply(part, lang).nothing:
        controls.locator(".nothing").click()
    elif isinstance(inputs, Ticks):
        for item in items:
            controls.locator(f'input[value="{item}"]').check()
    elif isinstance(inputs, Boxes) and part.options:
        for item in items:
            controls.locator(f'button.option[value="{item}"]').click()
    elif isinstance(inputs, Boxes):
        for box, item in zip(controls.locator("input:not([type=checkbox])").all(), items, strict=True):
            box.fill(item)
    else:
        controls.locator("input:not([type=checkbox]), textarea").fill(text)


def right(part):
    return "My own words." if type_of(part).by_person else part.answer


def mistaken(part):
    """A known mistake, if the part has one."""
    known = [mistake.answer for mistake in part.mistakes if mistake.answer]
    return known[0] if known else right(part)


def on_the_table(history, name="drill"):
    """The kept drill and its attempt."""
    with open_history(history, write=False) as opened:
        kept = recalled(opened, name, KeptDrill)
    return kept, kept and kept.attempts[kept.task.attempt]


def take_a_turn(page, history, answer, name="drill"):
    """One tap of a drill that is kept in the file `history`. False when it is over."""
    kept, attempt = on_the_table(history, name)
    if not kept:
        return False
    if kept.stage == "answering":
        part = attempt.exercise.parts[len(attempt.marks)]
        enter(page, part, answer(part), kept.lang)
    elif kept.stage == "settling" and page.locator(".reply").count():
        page.locator(".reply input").first.check()
    page.locator(".dock .main").last.click()
    settle(page)
    return True


class Twin:
    """The same course on CPython. It is told all that a site's page does, and must give the same replies."""

    def __init__(self, page, course, catalog, history):
        page.add_init_script(_LISTEN)
        self.page, self.history = page, history
        self.study = Study(course, catalog, history, local_now)
        self.exchanges = []

    def catch_up(self):
        for action, reply in self.page.evaluate("exchanges.splice(0)"):
            assert json.loads(reply) == json.loads(self.study.respond(action))
            self.exchanges.append((json.loads(action), json.loads(reply)))

    def sit(self, answer, on_each_screen=lambda: None):
        self.catch_up()
        while take_a_turn(self.page, self.history, answer):
            self.catch_up()
            on_each_screen()
