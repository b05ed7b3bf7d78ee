"""A regrade that is cut short, or overtaken by the teacher, loses no ruling and leaves nothing stale."""

import shutil
from itertools import count
from pathlib import Path

import pytest

from quizgen.classwork import outputs
from quizgen.classwork.folder import open_assignment, regrade
from quizgen.classwork.staging import Staging
from tests.classwork.classroom import code_of, contents, fill_row, finals, graded, hand_in, issue, read_csv


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def _a_mark_is_entered(quizgen):
    for number, name in enumerate(["Ann", "Bo"]):
        issue(code_of(number), name, name.lower(), essay=True)
        hand_in(f"in/{name}.txt", code_of(number), changes={"4": "Noise."})
    graded(quizgen, "in", "-o", "out")
    fill_row("Ann", "4", mark="1")


def grade_again():
    with open_assignment(Path("out")) as assignment:
        return regrade(assignment)


def without_checks():
    """A check also tells how many rulings it took to get there."""
    return contents() | {"review.csv": [row | {"check": ""} for row in read_csv("out/review.csv")]}


def cut_short(monkeypatch, step, error):
    """Regrade until the step-th write or rename of a file. False if there are not that many."""
    steps = count()

    def failing(method):
        def call(*args):
            if next(steps) == step:
                raise error
            return method(*args)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", failing(Path.write_bytes))
        patch.setattr(Path, "replace", failing(Path.replace))
        patch.setattr(
            Staging, "__exit__", Staging.__exit__ if error is KeyboardInterrupt else lambda *_: None
        )
        try:
            grade_again()
        except error:
            return True
    return False


@pytest.mark.parametrize("error", [Killed, KeyboardInterrupt])
def test_a_regrade_cut_short_at_any_step_is_made_good_by_the_next(monkeypatch, error):
    shutil.copytree("out", "start")
    before = contents()
    grade_again()
    after = contents()
    fill_row("Ann", "4", mark="2")
    grade_again()
    expected = without_checks()
    for step in count():
        shutil.rmtree("out")
        shutil.copytree("start", "out")
        if not cut_short(monkeypatch, step, error):
            break
        if error is KeyboardInterrupt:
            assert contents() in (before, after)
        fill_row("Ann", "4", mark="2")
        grade_again()
        assert without_checks() == expected
    assert step > 12


def test_a_review_file_saved_during_a_run_is_kept_and_applied(monkeypatch):
    hand_in("in/cy.txt", code_of(1), "Cy")  # so that the run has a row to add
    report = outputs.class_report

    def while_the_teacher_saves(*args):
        fill_row("Bo", "4", mark="2")
        return report(*args)

    monkeypatch.setattr(outputs, "class_report", while_the_teacher_saves)
    assert "reports.overtaken" not in [note.message for note in grade_again()[1]]
    assert finals() == {"ann": "5", "bo": "6"}


@pytest.mark.parametrize("method", ["write_bytes", "rename"])
def test_a_full_disk_or_a_locked_file_changes_nothing(quizgen, monkeypatch, method):
    before, works = contents(), getattr(Path, method)

    def failing(path, argument):
        if path.name == "canvas.csv":
            raise OSError(28, "No space left on device")
        return works(path, argument)

    monkeypatch.setattr(Path, method, failing)
    result = quizgen("grade", "-o", "out")
    assert (result.exit_code, "canvas.csv" in result.stderr, contents()) == (1, True, before)
