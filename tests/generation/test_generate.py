import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from quizgen.document.render import FORMATS
from quizgen.generation import printer_files, writing

ONE = ("generate", "patience-stop", "--seed", "a-secret-seed")


def files(folder="sheets"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def keys(folder="sheets"):
    return [json.loads(path.read_bytes()) for path in sorted(Path(folder).glob("key/*.json"))]


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.mark.parametrize("format", FORMATS)
def test_a_run_writes_four_files_and_names_them(quizgen, format):
    result = quizgen(*ONE, "--format", format)
    code = keys()[0]["sheet"]
    endings = {"handout": (format, "answers.txt"), "key": ("json", f"solutions.{format}")}
    expected = {Path("sheets", folder, f"{code}.{end}") for folder, ends in endings.items() for end in ends}
    assert set(files()) == expected
    assert all(str(path) in result.stdout for path in expected)
    assert "quizgen grade" in result.stderr
    assert not any(b"a-secret-seed" in data for data in files("sheets/handout").values())


def test_the_default_is_one_pdf_of_ten_exercises_with_a_fresh_seed(quizgen):
    quizgen("generate")
    quizgen("generate", "--format", "txt")
    first, second = keys()
    assert len(first["exercises"]) == 10
    assert first["seed"] != second["seed"]
    assert len(list(Path("sheets/handout").glob("*.pdf"))) == 1


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_command_that_a_run_suggests_grades_its_answer_file(quizgen, lang):
    result = quizgen(*ONE, "--format", "txt", "--lang", lang)
    _, *command = result.stderr.splitlines()[-1].split()
    [submission] = json.loads(quizgen(*command, "--json").stdout)["submissions"]
    assert {part["verdict"] for part in submission["parts"]} == {"blank"}
    assert len(submission["parts"]) == len(keys()[0]["exercises"][0]["parts"])


def test_a_repeated_run_keeps_edited_files_and_adds_the_new_format(quizgen):
    quizgen(*ONE, "--format", "md")
    for path in Path("sheets/handout").iterdir():
        path.write_text("my work")
    before = files()
    assert quizgen(*ONE, "--format", "md").stdout.count("left untouched") == 4
    assert files() == before
    assert quizgen(*ONE, "--format", "txt").stdout.count("left untouched") == 2
    assert files().items() > before.items()


def test_a_different_key_stops_the_run_before_anything_is_written(quizgen):
    quizgen(*ONE, "--format", "txt", "--variants", 3)
    max(Path("sheets/key").glob("*.json")).write_text("{}")
    before = files()
    result = quizgen(*ONE, "--format", "md", "--variants", 4)
    assert result.exit_code == 1
    assert "nothing was written" in result.stderr
    assert files() == before


@pytest.mark.parametrize("written", range(1, 7))
def test_a_full_disk_leaves_no_handout_without_its_key_and_a_second_run_finishes(
    quizgen, monkeypatch, written
):
    run = (*ONE, "--format", "txt", "--variants", 2)
    quizgen(*run, "-o", "whole")
    whole = {Path("sheets", *path.parts[1:]): data for path, data in files("whole").items()}
    write, calls = Path.write_bytes, []

    def failing(path, data):
        calls.append(path)
        if len(calls) > written:
            write(path, data[:10])
            raise OSError(28, "No space left on device")
        return write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", failing)
        result = quizgen(*run)
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert files().items() < whole.items()
    assert {path.name[:9] for path in files("sheets/handout")} <= {key["sheet"] for key in keys()}
    quizgen(*run)
    assert files() == whole


def test_the_printer_gets_each_sheet_from_a_front_page(quizgen, monkeypatch):
    monkeypatch.setattr(printer_files, "SHEETS_TO_A_STACK", 2)
    monkeypatch.setattr(writing, "AHEAD", 1)
    Path("class.txt").write_text("Ann\nBob\nЁлкина\n", "utf-8")
    quizgen(*ONE, "--roster", "class.txt")
    first, second = map(pages, sorted(Path("sheets/print").iterdir()))
    [ann], [bob], [third] = (pages(path) for path in sorted(Path("sheets/handout").glob("*.pdf")))
    assert [text.split() for text in first + second] == [ann.split(), [], bob.split(), [], third.split(), []]
    assert "Ёлкина" in third


def test_hostile_names_and_namesakes_get_their_own_safe_files(quizgen):
    names = ["../../x", "#panic()", "=A1+B1", "<b>", "Ann", "Ann", "Li \u0378"]
    Path("class.txt").write_text("\n".join(names), "utf-8")
    result = quizgen(*ONE, "--roster", "class.txt")
    assert sorted(key["student"] for key in keys()) == sorted(names)
    assert {path.parent.name for path in files(".")} == {"", "key", "handout", "print"}
    assert len(files("sheets/handout")) == 2 * len(names)
    assert "No font here can draw \u0378" in result.stderr


def test_a_roster_in_another_encoding_needs_no_option(quizgen):
    Path("class.txt").write_text("Ёлкина Анна\n", "cp1251")
    run = (*ONE, "--format", "txt", "--roster", "class.txt")
    assert "--encoding" in quizgen(*run, "--encoding", "utf-8").stderr
    assert not Path("sheets").exists()
    quizgen(*run)
    [answers] = Path("sheets/handout").glob("Ёлкина-Анна-*.answers.txt")
    assert "student: Ёлкина Анна\n" in answers.read_text("utf-8")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Иванов Пётр", "Ёлкина Анна"], "koi8-r"),
        (["Иванов Пётр", "Ёлкина Анна"], "cp866"),
        (["Łukasz Nowak", "Paweł Dąbrowski"], "cp1250"),
        (["José García", "Chloé Martin"], "mac-roman"),
        (["Zoë Li"], "cp1252"),
    ],
)
def test_a_rosters_guessed_encoding_is_named_with_the_names_as_read(quizgen, names, encoding):
    Path("class.txt").write_text("\n".join(["Ann Lee", *names]), encoding)
    run = (*ONE, "--format", "txt", "--roster", "class.txt")
    taken, shown = re.search("In (.+) it reads “(.+)”", quizgen(*run).stderr).groups()
    assert sorted(key["student"] for key in keys()) == sorted(["Ann Lee", *names])
    assert shown == "; ".join(names) == "; ".join(names).encode(encoding).decode(taken)
    assert "guessed" not in quizgen(*run, "--encoding", encoding).stderr


@pytest.mark.parametrize(("name", "encoding"), [("Zoë", "utf-8"), ("Zoë", "utf-16"), ("MZ Lee", "cp1252")])
def test_unicode_and_plain_latin_letters_are_no_guess(quizgen, name, encoding):
    Path("class.txt").write_text(name, encoding)
    assert "guessed" not in quizgen(*ONE, "--format", "txt", "--roster", "class.txt").stderr
    assert [key["student"] for key in keys()] == [name]


def test_a_sheet_shorter_than_asked_says_so(quizgen):
    Path("bank.yaml").write_text(
        "fixed:\n  text: One.\n  parts:\n    x: {ask: Sum?, type: integer, answer: 2}\n"
    )
    result = quizgen("generate", "fixed", "-n", 3, "--bank", "bank.yaml", "--format", "txt")
    assert "1 exercise instead of 3" in result.stderr


def test_variants_and_a_roster_exclude_each_other(quizgen):
    assert quizgen("generate", "--variants", 2, "--roster", "class.txt").exit_code == 2


def test_a_file_in_the_place_of_the_folder_is_an_error(quizgen):
    Path("sheets").write_text("mine")
    result = quizgen(*ONE, "--format", "txt")
    assert result.exit_code == 1
    assert "sheets" in result.stderr
    assert Path("sheets").read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "is_warned"),
    [
        (["--roster", "class.csv", "--seed", "2027"], True),
        (["--variants", "2", "--seed", "machine learning 2027"], True),
        (["--roster", "class.csv", "--seed", "0123456789abcdef" * 2], False),
        (["--roster", "class.csv"], False),
        (["--seed", "2027"], False),
    ],
)
def test_a_class_with_a_seed_that_could_be_guessed_is_warned_of(quizgen, options, is_warned):
    Path("class.csv").write_text("Ann Lee\n")
    result = quizgen("generate", "patience-stop", "--format", "txt", *options)
    assert (result.exit_code, "can make every key" in result.stderr) == (0, is_warned)
