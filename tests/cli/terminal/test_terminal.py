"""The real program in a pseudo-terminal."""

import os
import re
import sys
from contextlib import contextmanager

import pexpect
import pytest

from quizgen.document.render.plain import width_of
from tests.practice.sitting import BANK, drawn, saved, slip

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
DOUBLE = drawn("double").parts[0]
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[1-9]|3\d|9\d)(?:;\d+)*m")
ESCAPE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
WORDS = {
    "en": (
        ":hint",
        "Add it to",
        "does not count",
        "You squared it",
        ":solution",
        "Worked",
        "Correct",
        "Summary",
    ),
    "ru": (":подсказка", "Сложите", "не в счёт", "Это квадрат", ":решение", "Разбор", "Верно", "Итоги"),
}


class Terminal:
    def __init__(self, child):
        self.child = child
        self.seen = ""

    def wait_for(self, pattern):
        self.child.expect(pattern)
        self.seen += self.child.before + ("" if pattern is pexpect.EOF else self.child.after)

    def press(self, keys):
        """Once a prompt is up: the editor turns bracketed paste on as it takes the keyboard."""
        self.wait_for(r"\x1b\[\?2004h")
        self.child.send(keys)

    def enter(self, *lines):
        for line in lines:
            self.press(f"{line}\r")

    @property
    def text(self):
        return " ".join(ESCAPE.sub("", self.seen).split())


@contextmanager
def terminal(*args, columns=80, rows=60, no_color="", program=("-m", "quizgen")):
    """The drill must have ended by itself, with exit 0, when the block does."""
    environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
    with pexpect.spawn(
        sys.executable,
        [*program, "drill", "--bank", str(BANK), "--seed", "1", *args],
        env=environment | {"TERM": "xterm", "NO_COLOR": no_color},
        dimensions=(rows, columns),
        encoding="utf-8",
    ) as child:
        child.delaybeforesend = None
        yield (screen := Terminal(child))
        screen.wait_for(pexpect.EOF)
    assert child.exitstatus == 0 and "Traceback" not in screen.seen


@pytest.mark.parametrize("lang", WORDS)
def test_a_student_takes_a_hint_errs_reads_the_solution_and_puts_it_right(lang):
    hint, *_, solution, _, _, _ = WORDS[lang]
    again = drawn("double", 2, target="squares").parts[0]
    with terminal("double", "-n", "2", "--lang", lang) as screen:
        screen.enter("", hint, "12 or 14", slip(DOUBLE, "squares"), solution, "")
        # With line editing: a slip is rubbed out, and the first digit is typed last.
        screen.enter(f"{again.answer[1:]}x\x7f\x01{again.answer[0]}")
    assert re.search(".*".join(WORDS[lang]), screen.text)
    assert COLOUR.search(screen.seen)
    assert [answer["verdict"] for answer in saved()["answers"]] == ["wrong", "correct"]


@pytest.mark.parametrize(("columns", "lang"), [(60, "ru"), (80, "en"), (120, "ru")])
def test_tables_and_plots_fit_the_terminal_and_no_color_is_obeyed(columns, lang):
    with terminal("patience-stop", "-n", "1", "--lang", lang, columns=columns, no_color="1") as screen:
        screen.enter("1", ":solution", "")
    # The editor redraws its own line, so that one is left out.
    lines = [line for line in ESCAPE.sub("", screen.seen).split("\r\n") if "›" not in line]
    assert min(columns, 100) - 2 < max(width_of(line.strip("\r")) for line in lines) < columns
    assert "┤" in screen.seen and not COLOUR.search(screen.seen)


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_ctrl_c_and_ctrl_d_leave_with_the_summary(key):
    with terminal("double") as screen:
        screen.enter(DOUBLE.answer)
        screen.press(key)
    assert "1 exercise. Score: 1 of 1." in screen.text


def test_an_open_answer_is_self_marked_against_its_rubric_and_kept_if_the_student_leaves():
    with terminal("essay") as screen:
        screen.enter("For stability", "", "7", "2", "", "Both", "of them", "", "all", "One more", "")
        screen.press("\x03")
    assert "2) Names the stability." in screen.text
    assert [answer["score"] for answer in saved()["answers"]] == ["1/2", "1", None]
    assert saved()["answers"][1]["response"] == "Both\nof them"


def test_a_mock_exam_keeps_the_rubric_and_the_solutions_for_the_end():
    with terminal("--mock", "essay", "double") as screen:
        screen.enter("For stability", "", "1", "", "1 2", ":solution", "")
    assert re.search("Double it.*Names the fit.*marked exam.*Total: 1 of 2.*Worked", screen.text)


def test_when_time_is_up_the_prompt_hands_in_what_stands_typed():
    one_second = "import quizgen.practice.request as r, quizgen.cli as c; r.MINUTES_EACH = 1 / 60; c.main()"
    with terminal("--mock", "double", program=("-c", one_second)) as screen:
        screen.press(DOUBLE.answer)
    assert "Time is up." in screen.text and "Total: 1 of 1." in screen.text
