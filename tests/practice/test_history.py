"""The history loses nothing, and is never overwritten."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from quizgen.practice.attempt import Attempt
from quizgen.practice.history import open_history
from quizgen.practice.history_file import history_path
from quizgen.practice.skills import stage
from tests.benchmarks.kills import kill_drills, start_drill
from tests.practice.sitting import BANK, RULES, answer, drawn, saved, slip

RELEASED = Path(__file__).parents[1] / "data" / "released"


@pytest.fixture
def path():
    """A history with enough answers to span several pages, and one open mistake."""
    with open_history(history_path(), write=True) as history:
        answer(history, Attempt(drawn("double"), "drill"), mistake="squares")
    for _ in range(8):
        run_sql(history_path(), "INSERT INTO answers SELECT * FROM answers")
    return history_path()


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_a_killed_drill_loses_no_answer_that_it_had_marked():
    counts = kill_drills(history_path().parent, 6)
    assert all(kept - shown in (0, 1) for shown, kept in counts)
    assert sum(shown for shown, _ in counts) > 0


def test_two_drills_at_once_lose_nothing():
    children = [start_drill(history_path().parent, 60) for _ in range(2)]
    for child in children:
        child.communicate()
    assert [child.returncode for child in children] == [0, 0]
    assert len(saved()["answers"]) == 120
    assert saved()["skills"]["penalty-value"].times == 60


def scribble(path):
    data = bytearray(path.read_bytes())
    data[-4096:-4000] = b"\xff" * 96
    path.write_bytes(data)


HARMS = {
    "not a database": (lambda path: path.write_text("my notes"), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "a bad page": (scribble, "damaged"),
    "another program's": (lambda path: run_sql(path, "PRAGMA application_id = 7"), "damaged"),
    "a bad skill": (lambda path: run_sql(path, "UPDATE skills SET state = '{}'"), "damaged"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 4"), "Upgrade quizgen"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_or_newer_history_gets_a_clear_message_and_is_left_alone(quizgen, path, harm):
    spoil, message = HARMS[harm]
    spoil(path)
    before = path.read_bytes()
    for command in (["drill"], ["drill", "--exam", "2099-01-01"], ["progress"], ["progress", "--reset"]):
        result = quizgen(*command, input="yes\n")
        assert result.exit_code == 1 and message in result.stderr and str(path) in result.stderr
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions")
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_history_stops_a_drill_before_its_first_question_and_can_still_be_read(path, locked):
    # Root is bound by permissions only without this capability.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def run(*args):
        command = [*bound, sys.executable, "-m", "quizgen", *args]
        return subprocess.run(command, input="1\n", capture_output=True, text=True)

    before = path.read_bytes()
    (path if locked == "file" else path.parent).chmod(0o555)
    drill = run("drill")
    assert (drill.returncode, drill.stdout) == (1, "") and "read-only" in drill.stderr
    assert json.loads(run("progress", "--json").stdout)["attempts"] == 256
    assert path.read_bytes() == before


def test_a_read_only_history_is_not_written_even_by_root(quizgen, path):
    path.chmod(0o444)
    assert "read-only" in quizgen("drill", input="1\n").stderr


def test_the_history_survives_a_removed_entry(quizgen, path):
    assert quizgen("drill", "penalty-value", "-n", 1, input="1\n1\n").exit_code == 0
    progress = json.loads(quizgen("progress", "--json").stdout)
    assert (progress["attempts"], progress["elsewhere"]) == (258, ["double"])
    assert "Squares it" in quizgen("progress", "--revision", "--bank", BANK).stdout


def test_the_history_survives_an_edited_entry_and_a_mistake_that_it_lost_can_be_cleared(quizgen):
    command = ("drill", "double", "-n", 1, "--seed", 1, "--bank")
    quizgen(*command, BANK, input=slip(drawn("double").parts[0], "squares"))
    Path("edited.yaml").write_text("double: {title: Renamed, parts: {other: {type: integer, answer: 5}}}")
    assert "1. Renamed" in quizgen("progress", "--revision", "--bank", "edited.yaml").stdout
    assert "Put right" in quizgen(*command, "edited.yaml", input="5").stdout
    assert saved()["skills"]["double"].times == 2


def restored(name):
    history_path().parent.mkdir()
    shutil.copyfile(RELEASED / f"{name}.sqlite", history_path())
    return saved()


def test_a_history_in_the_first_released_format_opens_whole_and_takes_more_answers(quizgen):
    whole = restored("history-1")
    assert whole["exam"] == {"day": date(2026, 12, 25), "minutes": 45}
    assert [(a["source"], a["part"], a["verdict"], a["score"], a["mistakes"]) for a in whole["answers"]] == [
        ("drill", "l1", "wrong", "0", ["keeps-signs"]),
        ("drill", "l2", "wrong", "0", ["takes-root"]),
        ("drill", "l1", "correct", "1", []),
        ("drill", "l2", "correct", "1", []),
        ("mock", "l1", "correct", "1", []),
        ("mock", "l2", "wrong", "0", ["takes-root"]),
        ("drill", "why", "review", None, []),
        ("drill", "why", "partial", "1/2", []),
        ("QZ72-KPCA", "twice", "correct", "1", []),
    ]
    assert whole["answers"][6]["response"] == "Чтобы модель не переобучалась"
    assert {entry: stage(skill) for entry, skill in whole["skills"].items()} == {
        "penalty-value": "shaky",
        "essay": "shaky",
        "double": "fair",
    }
    habits = whole["skills"]["penalty-value"].habits
    assert {id_: (h.made, h.gone) for id_, h in habits.items()} == {
        "keeps-signs": (1, True),
        "takes-root": (2, False),
    }
    assert "back to a mistake" in quizgen("drill", "-n", 1, input="1\n").stdout
    assert json.loads(quizgen("progress", "--json").stdout)["attempts"] == 10


@pytest.mark.parametrize("name", ["history-1", "history-1-open"])
def test_an_older_file_is_left_alone_by_reading_and_keeps_every_row_when_upgraded(quizgen, name):
    read = restored(name)
    quizgen("progress")
    assert history_path().read_bytes() == (RELEASED / f"{name}.sqlite").read_bytes()
    with closing(sqlite3.connect(history_path())) as db:
        before = [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("answers", "skills", "exam")]
        with open_history(history_path(), write=True):
            assert db.execute("PRAGMA user_version").fetchall() == [(3,)]
    with closing(sqlite3.connect(history_path())) as db:
        answers, skills, exam = (
            db.execute(f"SELECT * FROM {t}").fetchall() for t in ("answers", "skills", "exam")
        )
    assert [[row[:-1] for row in answers], skills[: len(before[1])], exam] == before
    assert saved() == read


def test_the_open_answers_of_the_first_format_become_a_skill_for_each_question(quizgen):
    answers = restored("history-1-open")["answers"]
    assert [(answer["question"], answer["score"]) for answer in answers] == [
        ("why-l1-selects", "4"),
        ("identical-features", "1"),
        ("derive-the-match", None),
    ]
    weak = json.loads(quizgen("progress", "--json").stdout)["weak"]
    assert [(point["skill"], point["stage"]) for point in weak] == [
        ("explain/identical-features", "shaky"),
        ("explain/why-l1-selects", "fair"),
    ]


def test_an_entry_that_was_one_skill_before_it_had_questions_is_still_shown(quizgen):
    restored("history-1")
    pooled = "essay: {parts: {why: {type: open, questions: {one: {ask: Why, answer: So, rubric: [So]}}}}}"
    Path("pooled.yaml").write_text(pooled)
    assert "essay" in json.loads(quizgen("progress", "--json", "--bank", "pooled.yaml").stdout)["due"]


def test_a_history_in_the_second_format_opens_whole(quizgen):
    whole = restored("history-2")
    assert (whole["settings"].lang, whole["settings"].scope) == ("ru", "lessons")
    assert whole["exam"] == {"day": date(2030, 6, 14), "minutes": 45}
    assert whole["known"] == ["card sums", "rule the_rule"]
    assert [(mock.score, mock.points, mock.finished) for mock in whole["mocks"]] == [(3.5, 5.5, True)]
    assert [
        (a["entry"], a["question"], a["score"], a["points"], a["mistakes"]) for a in whole["answers"]
    ] == [
        ("alike", "", "0", 1, ["miscounts"]),
        ("alike", "", "0", 1, []),
        ("ruled", "", "1", 1, []),
        ("why", "sea", "2", 4, []),
        ("third", "", "3/2", 1.5, []),
    ]
    assert list(whole["skills"]["alike"].habits) == ["miscounts"]
    assert whole["skills"]["why/sea"].unmade == {"answer": (2,)}
    page = quizgen("progress", "--revision", "--bank", RULES).stdout
    assert all(
        text in page for text in ("Прочитано: 253", "You miscounted.", "и вторая", "Не сказано: It stays.")
    )


def test_a_history_in_the_second_format_keeps_every_row_when_upgraded(quizgen):
    read = restored("history-2")
    with open_history(history_path(), write=True):
        pass
    with closing(sqlite3.connect(history_path())) as new, closing(sqlite3.connect(":memory:")) as old:
        old.deserialize((RELEASED / "history-2.sqlite").read_bytes())
        assert list(new.iterdump()) == list(old.iterdump())
        assert new.execute("PRAGMA user_version").fetchall() == [(3,)]
    assert saved() == read


@pytest.mark.parametrize("name", ["history-1", "history-1-open", "history-2", "history-3"])
def test_progress_has_every_released_field_whatever_the_format(quizgen, name):
    restored(name)
    progress = json.loads(quizgen("progress", "--json").stdout)
    released = "attempts right streak topics mistakes due days exam elsewhere mocks weak"
    assert progress.keys() == {*released.split(), "ideas"} and progress["attempts"]


def test_a_history_in_the_third_format_opens_whole(quizgen):
    whole = restored("history-3")
    sources = [answer["source"] for answer in whole["answers"]]
    assert sources == ["check", "drill", "follow-up", "follow-up", "drill"]
    assert whole["skills"]["build-overfitting"].form == {"case": "large"}
    ideas = json.loads(quizgen("progress", "--json").stdout)["ideas"]
    assert {idea["id"]: idea["stage"] for idea in ideas if idea["stage"] != "new"} == {"overfitting": "shaky"}
    page = " ".join(quizgen("progress", "--revision").stdout.split())
    assert "True or false?" in page and "in the wrong order" in page
