"""Every entry on a screen of 80 by 24: the givens are in sight at each prompt, and nothing passes unread."""

import pytest

from quizgen.bank.catalog import load_catalog
from quizgen.base.words import LANGUAGES
from quizgen.cli.terminal.pager import Pager
from quizgen.cli.terminal.screen import Screen
from quizgen.document.render.plain import width_of
from tests.practice.sitting import Session

CATALOG = load_catalog()
ROOM = 23  # above the prompt


class SmallScreen:
    def __init__(self, lang):
        self.screen = Screen(lang)
        self.pager = Pager(self.screen, self.write, lambda: ROOM, self.wait)
        self.lines = []
        self.read = 0

    def write(self, line):
        assert width_of(line) < 80, line
        self.lines.append(line)

    def wait(self):
        assert len(self.lines) - self.read <= ROOM
        self.read = len(self.lines)

    def print(self, session):
        self.pager.show(session.step.shown)
        if view := session.view:
            self.pager.bring_into_sight(view)
            assert self.shows(view, view.first) or self.shows(view, view.brief), "\n".join(self.lines[-40:])
        self.wait()
        self.lines.append("  › typed")
        self.pager.typed(1)
        self.read += 1

    def shows(self, view, wording):
        needed = [
            *self.screen.blocks(wording.givens, tight=True),
            *self.screen.item(view.label, wording.asked[:1])[:1],
        ]
        return set(needed) <= set(self.lines[-ROOM:])


def sit_through(session, lang):
    """A hint and then a mistake at every part, which fills the screen fastest."""
    screen = SmallScreen(lang)
    screen.print(session)
    while prompt := session.step.prompt:
        if prompt.view is None:
            replies = [":solution" if "solution" in prompt.commands else ""]
        elif session.is_in_doubt:
            replies = ["no"]
        else:
            part = session.part
            replies = [":hint", part.mistakes[0].answer if part.mistakes else "?" if part.key else "Because."]
        for reply in replies:
            session.type(reply)
            screen.print(session)


@pytest.fixture(autouse=True)
def _eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("entry", CATALOG.entries)
def test_a_drill_of_the_entry_fits(history, entry, lang):
    count = max(len(CATALOG.entry(entry).questions), 3)
    sit_through(Session(history, entry, catalog=CATALOG, count=count, lang=lang), lang)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_mock_exam_fits(history, lang):
    sit_through(Session(history, catalog=CATALOG, mock=True, count=20, lang=lang), lang)
