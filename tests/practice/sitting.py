"""A small bank, and a student who answers it."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.cli.terminal.pager import Pager
from quizgen.cli.terminal.running import with_advice
from quizgen.cli.terminal.screen import Screen
from quizgen.generation.sheets import stream
from quizgen.practice.check import Check
from quizgen.practice.drill import Drill
from quizgen.practice.history import open_history
from quizgen.practice.history_file import history_path
from quizgen.practice.mock import Mock
from quizgen.practice.request import Request, mock_for, tutor_for
from quizgen.practice.sitting import Settling
from quizgen.practice.steps import Leave, Typed

BANK = Path(__file__).with_name("bank.yaml")
RULES = Path(__file__).with_name("rules.yaml")
CATALOG = load_catalog([BANK])


def on_day(number):
    return datetime(2030, 1, 1, 20, tzinfo=UTC) + timedelta(number)


def drawn(entry, number=1, **options):
    """The exercise that a drill of named entries asks with `--seed 1`."""
    return make_exercise(CATALOG.entry(entry), stream("1", 0, number), "en", number, **options)


def slip(part, mistake):
    return next((m.answer for m in part.mistakes if m.id == mistake), part.answer)


def answer(history, attempt, day=0, *, mistake=None, wrong=False):
    for part in attempt.exercise.parts:
        response = "-1" if wrong else slip(part, mistake)
        history.record(attempt, mark_part(part, response, "en"), on_day(day), 180)
    history.conclude(attempt, on_day(day).date())


class Session:
    """A sitting with no terminal, and a clock that moves only when told to."""

    def __init__(
        self, history, *names, mock=False, check=False, day=0, is_person=True, catalog=CATALOG, **asked
    ):
        self.now = on_day(day)
        request = Request(names, **({"seed": "1"} | asked))
        if mock:
            exam = mock_for(request, catalog, None)
            self.sitting = Mock(exam, catalog, history, lambda: self.now, is_person=is_person)
        elif check:
            self.sitting = Check(tutor_for(request, catalog, history), lambda: self.now, is_person=is_person)
        else:
            tutor = tutor_for(request, catalog, history)
            self.sitting = Drill(tutor, request.count, lambda: self.now, is_person=is_person)
        self.step = self.sitting.start()
        self.opening = self.text

    def type(self, *lines):
        """What the last line brings to the screen."""
        for line in lines:
            self.step = self.sitting.act(Typed(line))
        return self.text

    def act(self, action):
        self.step = self.sitting.act(action)
        return self.text

    def leave(self):
        return self.act(Leave())

    @property
    def attempt(self):
        return self.sitting.attempts[-1]

    @property
    def is_in_doubt(self):
        return isinstance(self.sitting.state, Settling)

    @property
    def part(self):
        return self.step.prompt.part

    @property
    def view(self):
        prompt, sitting = self.step.prompt, self.sitting
        return prompt and prompt.view and with_advice(prompt, prompt.view, sitting.lang, sitting.is_person)

    @property
    def text(self):
        screen, lines = Screen(self.sitting.lang), []
        pager = Pager(screen, lines.append, lambda: 1000, None)
        pager.show(self.step.shown)
        if self.view:
            pager.bring_into_sight(self.view)
        return " ".join(" ".join(lines).split())

    def answer_all_rightly(self):
        while self.step.prompt:
            self.type("all" if self.is_in_doubt else self.part.answer if self.part else "")
        return [attempt.skill for attempt in self.sitting.attempts if attempt.source != "follow-up"]


def saved():
    with open_history(history_path(), write=False) as history:
        return history.export()
