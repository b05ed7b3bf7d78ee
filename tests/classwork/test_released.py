"""What users stored with a released format grades the same for good."""

import json
import shutil
import subprocess
import sys
from hashlib import blake2b
from pathlib import Path

import pytest

from quizgen import read_key
from quizgen.classwork.old_checks import old_checks
from quizgen.classwork.rulings import Decision
from quizgen.classwork.submissions.matching import Response
from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import (
    contents,
    fill_row,
    graded,
    hand_in,
    issue,
    opened,
    paper_of,
    read_csv,
    write,
)

RELEASED = sorted((Path(__file__).parents[1] / "data/released").glob("key-*"))


@pytest.mark.parametrize("folder", RELEASED, ids=lambda folder: folder.name)
def test_a_released_key_opens_whole_and_gives_the_same_marks(quizgen, folder):
    result = quizgen("grade", folder / "answers.txt", "--key", folder / "key.json", "--json")
    (submission,) = json.loads(result.stdout)["submissions"]
    marks = {
        part["label"]: [part["verdict"], part["score"], part["mistakes"]] for part in submission["parts"]
    }
    assert marks == json.loads((folder / "marks.json").read_bytes())
    assert json.loads(encode(read_key(folder / "key.json"))) == json.loads((folder / "key.json").read_bytes())


def test_a_miss_that_fits_no_mistake_gets_the_solution_unless_a_key_is_withheld(quizgen):
    printed = quizgen("grade", RELEASED[0] / "answers.txt", "--key", RELEASED[0] / "key.json").stdout
    assert printed.count("\nSolution\n") == 2
    assert "Statement 1 is true." in printed


def test_a_key_is_read_by_a_string_too():
    assert read_key(str(RELEASED[0] / "key.json")) == read_key(RELEASED[0] / "key.json")


def test_a_key_of_a_newer_format_asks_for_an_upgrade(quizgen):
    Path("key.json").write_bytes(
        (RELEASED[0] / "key.json").read_bytes().replace(b'"format": 1', b'"format": 99')
    )
    assert "Upgrade quizgen" in quizgen("grade", RELEASED[0] / "answers.txt", "--key", "key.json").stderr


@pytest.mark.parametrize("name", ["results-1", "results-2"])
def test_a_released_results_folder_opens_whole(quizgen, name):
    shutil.copytree(RELEASED[0].with_name(name), ".", dirs_exist_ok=True)
    expected = json.loads(Path("marks.json").read_bytes())["submissions"]
    entries = [list(row.values())[7:10] for row in read_csv("results/review.csv", ";")]
    for inputs in (["in", "--key", "key"] if name == "results-1" else [], []):
        papers = graded(quizgen, *inputs, "-o", "results")["submissions"]
        assert [{field: paper[field] for field in expected[0]} for paper in papers] == expected
    rows = read_csv("results/review.csv", ";")
    assert [list(row.values())[7:10] for row in rows] == entries
    assert "ask in class" in [row["my notes"] for row in rows]
    assert not list(Path("results").rglob("*.new*"))


def test_a_results_folder_from_the_first_release_refuses_another_assignment(quizgen):
    shutil.copytree(RELEASED[0].with_name("results-1"), ".", dirs_exist_ok=True)
    issue()
    assert "another assignment" in quizgen("grade", hand_in("a.txt"), "-o", "results").stderr


def copy_of(name):
    shutil.copytree(RELEASED[0].with_name(name), ".", dirs_exist_ok=True)
    return without_files(json.loads(Path("marks.json").read_bytes()))


def without_files(report):
    return [paper | {"files": len(paper["files"])} for paper in report["submissions"]]


@pytest.mark.parametrize(
    "gone", [[], ["scans/pile.pdf", "cy.txt"], ["results/review.csv"], ["results/.written.json"]]
)
def test_a_folder_with_scans_and_rulings_opens_whole_with_no_page_read_again(quizgen, gone, monkeypatch):
    expected = copy_of("results-2-scans")
    monkeypatch.setattr("quizgen.scans.page.look_at", None)
    for name in gone:
        Path(name).unlink()
    for _ in range(2):
        report = graded(quizgen, "-o", "results")
        assert (without_files(report), report["problems"]) == (expected, [])
    essay = paper_of(opened("results"), "Ann").answers[-1]
    assert essay.own == Decision(ticks=(1, 2), comment="And the cost?")
    assert len(list(Path("results/feedback").glob("*[0-9A-Z].pdf"))) == 2


def test_what_was_entered_in_an_old_review_file_holds_and_restoring_that_file_changes_nothing(quizgen):
    copy_of("results-2-scans")
    untouched = Path("results/review.csv").read_bytes()
    fill_row("Cy", "4", "results/review.csv", mark="0")
    fill_row("Ann", "4", "results/review.csv", mark="")
    changed = graded(quizgen, "-o", "results")
    assert [paper["parts"][-1]["score"] for paper in changed["submissions"]] == [None, 1, 0]
    write("results/review.csv", untouched)
    assert graded(quizgen, "-o", "results") == changed


def test_a_ruling_that_an_older_python_tied_to_a_new_character_is_found():
    older = "('K7Q2-M9XD', '4', ['It shakes \\U0001f600'])"  # as if the Python had not known this one
    check = "r" + blake2b(older.encode(), digest_size=5).hexdigest()
    assert check in old_checks("K7Q2-M9XD", "4", Response(("It shakes \U0001f600",)))


def test_an_old_folder_whose_keys_have_moved_asks_for_them_and_loses_nothing(quizgen):
    expected = copy_of("results-2-scans")
    Path("key").rename("moved")
    assert "as in --key quiz/key" in quizgen("grade", "-o", "results").stderr
    assert without_files(graded(quizgen, "--key", "moved", "-o", "results")) == expected


@pytest.mark.parametrize("step", [3, 20, 35, 50])
def test_a_migration_that_is_killed_changes_nothing_and_is_made_again(quizgen, step):
    expected = copy_of("results-2-scans")
    before = contents("results")
    dying = f"""
import itertools, os
from quizgen.classwork.store import Store
from quizgen.cli import main
steps, run = itertools.count(), Store._run
def dying(store, sql, *more):
    return os._exit(9) if sql[0] != "S" and next(steps) == {step} else run(store, sql, *more)
Store._run = dying
main(["grade", "-o", "results"])
"""
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 9
    assert before.items() <= contents("results").items()
    assert without_files(graded(quizgen, "-o", "results")) == expected


def test_the_released_one_file_opens_whole_by_itself(quizgen):
    expected = copy_of("assignment-1")
    assert without_files(graded(quizgen, "-o", ".")) == expected
    assert len(list(Path("feedback").glob("*.pdf"))) == 2


def test_the_one_file_keeps_a_booklet_a_loose_sheet_working_and_a_changed_rubric(quizgen):
    copy_of("assignment-1-booklet")
    expected = json.loads(Path("marks.json").read_bytes())["submissions"]
    assert graded(quizgen, "-o", ".")["submissions"] == expected
    assert [page.ink.kind for page in paper_of(opened("."), "Ann").pages] == ["answers", "booklet", "extra"]
