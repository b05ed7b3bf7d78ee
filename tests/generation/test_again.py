"""Generating again into the same folder."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from quizgen.document.render import typesetter
from quizgen.sheet.keyfile import read_key

RELEASED = Path(__file__).parents[1] / "data" / "released" / "issued"
SIX = "six:\n  draw: {a: 1..6}\n  text: Double @a.\n  parts: {twice: {type: integer, answer: 2 * a}}\n"


@pytest.fixture
def issue(quizgen):
    """The keys that a run adds, by student."""
    Path("bank.yaml").write_text(SIX)

    def run(roster, *options, names=("six", "--bank", "bank.yaml"), folder="sheets"):
        Path("class.csv").write_text(roster)
        before = set(Path(folder).glob("key/*.json"))
        result = quizgen(
            "generate", *names, "--roster", "class.csv", "--seed", "term", "-o", folder, *options
        )
        assert result.exit_code == 0, result.stderr
        added = map(read_key, set(Path(folder).glob("key/*.json")) - before)
        return sorted(added, key=lambda key: key.student)

    return run


def named(keys):
    return [key.student for key in keys]


def printed():
    texts = (
        "".join(page.extract_text() for page in PdfReader(path).pages)
        for path in Path("sheets/print").iterdir()
    )
    return sorted([name for name in ("Ann", "Bob", "Eve") if name in text] for text in texts)


def test_a_changed_roster_issues_and_prints_only_the_new_sheets(issue):
    first = issue("Eve\nBob\n", "--answer-page")
    [ann] = issue("Ann\nBob\nEve\n", "--answer-page")
    assert ann.exercises[0].variant not in {key.exercises[0].variant for key in first}
    assert issue("bob\nAnn\n", "--answer-page") == []
    assert printed() == [["Ann"], ["Bob", "Eve"]]


def test_numbers_and_codes_do_not_depend_on_the_order_of_the_roster(issue):
    forward, backward = (
        issue("\n".join(names), "--format", "txt", folder=names) for names in ("abcdef", "fedcba")
    )
    assert forward == backward
    assert len({key.exercises[0].variant for key in forward}) == 6


def test_a_student_is_known_by_id_or_failing_that_by_name(issue):
    issue("Ann\nBob\n", "--format", "txt")
    assert named(issue("name,id\nAnn,1\nBob,2\nEve,3\n", "--format", "txt")) == ["Eve"]
    assert named(issue("name,id\nEve Married,3\nEve,4\n", "--format", "txt")) == ["Eve"]


def test_namesakes_and_spares_are_topped_up(issue):
    assert named(issue("Ann\n", "--format", "txt", "--spare", 1)) == ["", "Ann"]
    assert named(issue("Ann\nAnn\n", "--format", "txt", "--spare", 3)) == ["", "", "Ann"]


def test_a_mended_bank_gives_new_sheets(issue):
    issue("Ann\n", "--format", "txt")
    Path("bank.yaml").write_text(SIX.replace("2 * a", "a + a + 1"))
    assert named(issue("Ann\n", "--format", "txt")) == ["Ann"]


def test_a_class_issued_by_the_released_version_is_joined_with_its_own_entries(issue):
    shutil.copytree(RELEASED, "sheets")
    old = read_key(next(Path("sheets/key").glob("*.json")))
    [eve] = issue(
        "name,id\nEve,3\nAnn Lee,1\nBob Ray,2\n", "--format", "txt", names=("penalties", "dropout", "-n", 3)
    )
    assert [e.entry for e in eve.exercises] == [e.entry for e in old.exercises]
    assert len(issue("name,id\nAnn Lee,1\n", "--format", "txt", names=("stopping", "-n", 3))) == 1


def test_a_run_interrupted_before_the_printers_file_is_finished_by_the_next(issue, monkeypatch):
    issue("Ann\n")

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(AssertionError, match="No space"):
        patch.setattr(typesetter, "stack", full)
        issue("Ann\nBob\n")
    assert issue("Ann\nBob\n") == []
    assert printed() == [["Ann"], ["Bob"]]


@pytest.mark.parametrize("student", "acfh")
def test_a_key_that_was_deleted_is_made_again_as_it_was(issue, student):
    roster = "\n".join("abcdefgh")
    first = issue(roster, "--format", "txt")
    for path in Path("sheets").glob(f"*/{student}-*"):
        path.unlink()
    assert issue(roster, "--format", "txt") == [key for key in first if key.student == student]


def test_a_lost_key_that_cannot_be_made_again_is_not_replaced_by_another(issue, quizgen):
    issue("d\ne\nf\n", "--format", "txt")
    issue("a\nb\nc\nd\ne\nf\n", "--format", "txt")
    for student in "ad":
        next(Path("sheets/key").glob(f"{student}-*.json")).unlink()
    before = set(Path("sheets").rglob("*"))
    options = "--bank", "bank.yaml", "--roster", "class.csv", "--seed", "term", "--format", "txt"
    assert "has no key" in quizgen("generate", "six", *options).stderr
    assert set(Path("sheets").rglob("*")) == before


@pytest.mark.parametrize("seed", [["--seed", "term"], []])
@pytest.mark.parametrize("edit", [("Mdterm", "Midterm"), ("No ntes", "No notes"), ("decay-step", "l1-step")])
def test_an_edited_exam_is_refused_in_its_old_folder(quizgen, seed, edit):
    exam = "title: Mdterm\ninstructions: No ntes\nquestions: [decay-step]\n"
    Path("class.csv").write_text("Ann\nBob\n")
    command = "generate", "exam.yaml", "--roster", "class.csv", "--format", "txt", *seed
    Path("exam.yaml").write_text(exam)
    assert quizgen(*command).exit_code == 0
    Path("exam.yaml").write_text(exam.replace(*edit))
    result = quizgen(*command)
    assert (result.exit_code, "Give -o a new folder" in result.stderr) == (1, True)
    assert len(list(Path("sheets/key").glob("*.json"))) == 2
    assert quizgen(*command, "-o", "mended").exit_code == 0
