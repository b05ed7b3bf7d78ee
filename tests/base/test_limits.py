"""Input past a limit gets a short refusal from a real process, under caps on memory and processor time."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from quizgen.base import limits
from tests.classwork.classroom import hand_in, issue, write
from tests.classwork.test_limits import PAST_A_LIMIT

resource = pytest.importorskip("resource")

MEMORY, SECONDS = 300_000_000, 4
GENERATE = ("generate", "--bank", "bank.yaml", "--format", "txt", "-n", "1")
PARTS = "parts: {p: {type: integer, answer: 1}}"
LONG = "let: {r: 'range(1, 5000)'}"
WORDS = f"_word: [{'a' * 19_000}], _words: {{count: 200, from: _word}}"


@pytest.fixture
def capped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    def run(*args):
        command = [sys.executable, "-m", "quizgen", *args]
        return subprocess.run(
            command, preexec_fn=cap, capture_output=True, text=True, timeout=60, check=False
        )

    return run


def refusal(result, code=1):
    assert (result.returncode, "Traceback" in result.stderr) == (code, False), result.stderr
    assert not Path("sheets").exists()
    return result.stderr


def entry(*fields):
    return "e:\n" + "".join(f"  {field}\n" for field in fields)


def many(item, count):
    return ", ".join(item.replace("#", str(number)) for number in range(count))


def chain(link, count):
    """Each anchor holds the one before it."""
    return "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {link.replace('#', str(n))}\n" for n in range(count))


def table(columns):
    return f"text: {{table: {{columns: [{columns}]}}}}"


BANKS = {
    "size": ("#" * (limits.BANK_BYTES + 1), "limit of 1 MB"),
    "aliases": (chain("[*a#, *a#]", 29), "aliases expand"),
    "depth through aliases": (chain("[" * 25 + "*a#" + "]" * 25, 60), "more than 30 deep"),
    "long line": (entry(f"text: a{' ' * 900_000}b", PARTS), "20000 characters"),
    "one phrase many times": (
        entry(f"phrases: {{p1: {'x' * 19_000}}}", f"text: '{'@p1' * 6_000}'", PARTS),
        "20000 characters",
    ),
    "one list many times": (entry(LONG, f"text: '{'@r' * 9_000}'", PARTS), "20000 characters"),
    "names": (entry(f"let: {{{many('a#: 1', 60_000)}}}", PARTS), "limit of 200"),
    "columns": (entry(LONG, table(many("{label: a, values: r}", 20_000)), PARTS), "limit of 200"),
    "cells": (entry(LONG, table(many("{label: a, values: r}", 40)), PARTS), "limit of 1 MB"),
    "long words drawn": (entry(f"draw: {{{WORDS}, {many('a#: _words', 190)}}}", PARTS), "limit of 1 MB"),
    "long words in a table": (
        entry(
            f"draw: {{{WORDS}, a: _word}}",
            "let: {r: '[a][range(1, 5000) * 0 + 1]'}",
            table(many("{label: a, values: r}", 9)),
            PARTS,
        ),
        "limit of 1 MB",
    ),
    "parts": (entry(f"parts: {{{many('p#: {type: integer, answer: 1}', 27)}}}"), "1 to 26 parts"),
    "set": (entry(LONG, "parts: {p: {type: list, ordered: false, answer: r}}"), "limit of 200"),
    "list": (entry("let: {r: 'range(1, 10^12)'}", PARTS), "at most 5000 items"),
    "nested draws": (entry(f"draw: {{a: {'{count: 200, from: ' * 9}1..9{'}' * 9}}}", PARTS), "5000 items"),
    "draws": (entry("draw: {a: 1..9}", "require: a > 9", PARTS), "2000"),
}


@pytest.mark.parametrize("name", BANKS)
def test_a_bank_past_a_limit_is_refused(capped, name):
    text, cause = BANKS[name]
    Path("bank.yaml").write_text(text)
    message = refusal(capped(*GENERATE))
    assert message.startswith("bank.yaml")
    assert cause in message


@pytest.mark.parametrize(
    "text",
    ["$" + "|a" * 9_000 + "$", "$" + r"\frac{\log_{" * 19 + "x" + "}}{2}" * 19 + "$"],
    ids=["bars", "fractions"],
)
def test_long_or_deep_math_within_the_limits_is_printed(capped, text):
    Path("bank.yaml").write_text(entry(f"text: {text}", PARTS))
    assert capped(*GENERATE).returncode == 0


@pytest.mark.parametrize("leaf", ["''", "{when: x > 9, text: a}"], ids=["to read", "to fill in"])
def test_phrases_that_fan_out_run_out_of_time(quizgen, monkeypatch, leaf):
    monkeypatch.setattr(limits, "EXERCISE_SECONDS", 0.1)
    # Different phrases are each read, and a repeated one is only filled in again.
    width, repeats = (60, 1) if leaf == "''" else (1, 3_000)
    a, b, c = (many(f"@{name}#", width).replace(", ", "") * repeats for name in "abc")
    phrases = ", ".join(many(item, width) for item in (f"a#: '{b}'", f"b#: '{c}'", f"c#: {leaf}"))
    Path("bank.yaml").write_text(entry("draw: {x: 1..9}", f"phrases: {{{phrases}}}", f"text: '{a}'", PARTS))
    for command in (GENERATE, ("check", "bank.yaml")):
        assert "take too long" in quizgen(*command).output


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to(path.name)], ids=["pipe", "loop"])
def test_what_is_no_file_in_a_bank_folder_is_named_and_not_opened(capped, make):
    Path("bank").mkdir()
    Path("bank/again").symlink_to(".")
    make(Path("bank/odd.yaml"))
    assert "bank/odd.yaml is a broken link, a pipe" in refusal(capped("list", "--bank", "bank"))


def test_a_bank_that_links_to_itself_is_refused(quizgen):
    Path("bank.yaml").symlink_to("bank.yaml")
    assert "Cannot read bank.yaml" in quizgen("check", "bank.yaml").output


@pytest.mark.parametrize(
    ("name", "command", "cause"),
    [
        ("log.csv", "solve patience-stop log.csv patience=2", "limit of 50 MB"),
        ("key.json", "grade answers.txt --key key.json", "limit of 20 MB"),
        ("roster.csv", "generate --roster roster.csv", "limit of 20 MB"),
    ],
)
def test_a_file_larger_than_memory_is_refused(capped, name, command, cause):
    Path("answers.txt").write_text("1: 1")
    Path(name).touch()
    os.truncate(name, 2 * MEMORY)
    assert cause in refusal(capped(*command.split()))


LOGS = {
    "wide.csv": ("epoch,val_loss," + many("c#", 5_000) + "\n" + "1,1\n" * 20_000, "1 to 5000 values"),
    "wide.json": (json.dumps({"val_loss": [1] * 5_001} | {n: [] for n in range(50_000)}), "1 to 5000 values"),
    "long.json": ("[" + "{}," * 5_000_000 + "{}]", "limit of 2000000 values"),
}


@pytest.mark.parametrize("name", LOGS)
def test_a_log_past_a_limit_is_refused(capped, name):
    text, cause = LOGS[name]
    Path(name).write_text(text)
    assert cause in refusal(capped("solve", "patience-stop", name, "patience=2"))


@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        ("generate --variants 10001", 2, "10000"),
        ("export moodle --variants 10000 -o all.xml", 1, "20000"),
        ("solve decay-fraction lambda=9^9^9 gamma=1 w_star=1", 1, "large"),
    ],
)
def test_a_number_past_a_limit_is_refused(capped, command, code, cause):
    assert cause in refusal(capped(*command.split()), code)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("points", 10**400, "limit of 100 points"), ("label", "1a", "repeats"), ("name", "p0", "repeats")],
    ids=["points", "label", "name"],
)
def test_a_key_altered_by_hand_earns_no_marks(quizgen, field, value, cause):
    Path("bank.yaml").write_text(entry(f"parts: {{{many('p#: {type: integer, answer: 1}', 2)}}}"))
    quizgen(*GENERATE)
    (path,) = Path("sheets/key").glob("*.json")
    key = json.loads(path.read_text())
    key["exercises"][0]["parts"][1][field] = value
    path.write_text(json.dumps(key))
    Path("answers.txt").write_text(f"sheet: {key['sheet']}\n1a: 1\n1b: 1")
    result = quizgen("grade", "answers.txt", "-o", "marks")
    assert (result.exit_code, cause in result.output) == (1, True)


def test_a_class_with_every_kind_of_oversized_file_is_still_graded(capped):
    issue()
    hand_in("in/good.txt", changes={"1a": "9^9^9", "1b": "(" * 400, "2": "1" * 100_000})
    for name, (content, _) in PAST_A_LIMIT.items():
        write(f"in/{name}", content())
    report = json.loads(capped("grade", "in", "--json").stdout)
    assert [submission["pending"] for submission in report["submissions"]] == [3]
    assert len(report["problems"]) == len(PAST_A_LIMIT)
