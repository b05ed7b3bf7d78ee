import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from quizgen.export import TARGETS
from tests.export.lms import read_moodle, read_qti, visible
from tests.export.marking import AWKWARD, CATALOG

FEW = "few:\n  draw: {a: 1..3}\n  text: Take @a.\n  parts:\n    same: {type: integer, answer: a}\n"


def test_the_whole_syllabus_is_the_default_and_repeats_no_variant(quizgen):
    result = quizgen("export", "moodle", "--variants", 4, "--seed", 1, "-o", "all.xml")
    listed = {entry["id"] for entry in json.loads(quizgen("list", "--json").stdout)}
    categories = read_moodle(Path("all.xml").read_bytes())
    left_out = listed - {name.partition(":")[0] for name in categories}
    assert left_out == {id_ for id_ in listed if any(plan.rule for plan in CATALOG.entry(id_).parts)}
    assert all(id_ in result.stderr for id_ in left_out)
    for questions in categories.values():
        assert len({repr((question.text, question.fields)) for question in questions}) == 4
    assert "cannot take “never”: patience-stop (a)" in result.stderr


@pytest.mark.parametrize("target", TARGETS)
def test_an_entry_with_too_few_variants_gives_what_it_has_and_says_so(quizgen, target):
    Path("few.yaml").write_text(FEW)
    result = quizgen("export", target, "few", "few", "--bank", "few.yaml", "--variants", 9, "-o", "out")
    assert result.exit_code == 0
    assert f"1 entry, 3 {'cards' if target == 'anki' else 'variants'}" in result.stdout
    assert "Fewer than 9 different variants exist, and all were exported: few (3)." in result.stderr
    if target != "anki":
        (questions,) = (read_qti if target == "qti" else read_moodle)(Path("out").read_bytes()).values()
        assert sorted(visible(question.text)[:7] for question in questions) == [
            "Take 1.",
            "Take 2.",
            "Take 3.",
        ]


@pytest.mark.parametrize(
    ("target", "converted"), [("moodle", "adefgh"), ("qti", "abcdefghijk")], ids=["moodle", "qti"]
)
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_converted_part_is_named(quizgen, target, converted, lang):
    result = quizgen(
        "export", target, "no-mistakes-to-borrow", "--bank", AWKWARD, "--lang", lang, "-o", "out"
    )
    assert "".join(c for c in "abcdefghijk" if f"no-mistakes-to-borrow ({c})" in result.stderr) == converted


def test_the_numbers_are_those_of_sheets_with_the_same_seed(quizgen):
    common = ("decay-fraction", "--variants", 3, "--seed", "s")
    quizgen("generate", *common, "--per-student", "--format", "txt")
    quizgen("export", "moodle", *common, "-o", "out.xml")
    keys = [
        json.loads(path.read_bytes())["exercises"][0]["parts"] for path in Path("sheets/key").glob("*.json")
    ]
    (questions,) = read_moodle(Path("out.xml").read_bytes()).values()
    assert sorted([float(part["answer"]) for part in parts] for parts in keys) == sorted(
        [field.answers[0][0] for field in question.fields] for question in questions
    )


@pytest.mark.parametrize("target", ["moodle", "qti"])
def test_the_default_seed_is_fresh_and_printed_and_gives_the_same_file_again(quizgen, target):
    def run(*seed):
        result = quizgen("export", target, "decay-fraction", "--variants", 3, *seed, "-o", "out")
        return result.stdout.split("Seed: ")[1].strip(), Path("out").read_bytes()

    (seed, data), (other_seed, other_data) = run(), run()
    assert len(seed) == 32
    assert seed != other_seed
    assert data != other_data
    assert run("--seed", seed) == (seed, data)


@pytest.mark.parametrize("target", TARGETS)
def test_only_an_untouched_export_is_overwritten(quizgen, target):
    command = ("export", target, "decay-fraction", "--variants", 1, "-o", "new/out")
    assert quizgen(*command).exit_code == quizgen(*command).exit_code == 0
    path = Path("new/out")
    for data in (b"\n" + path.read_bytes(), b"my notes", b""):
        path.write_bytes(data)
        result = quizgen(*command)
        assert (result.exit_code, path.read_bytes()) == (1, data)
        assert "not an untouched quizgen export" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["patience-stp"], "did you mean “patience-stop”"),
        (["--variants", 10_000], "the limit for one file is 20000"),
        (["decay-fraction", "few", "--bank", "bad.yaml"], "bad.yaml"),
    ],
)
def test_bad_input_is_explained_and_leaves_the_earlier_export(quizgen, arguments, message):
    Path("bad.yaml").write_text(FEW.replace("answer: a", "answer: b"))
    quizgen("export", "moodle", "decay-fraction", "--variants", 1, "-o", "out.xml")
    before = Path("out.xml").read_bytes()
    result = quizgen("export", "moodle", *arguments, "-o", "out.xml")
    assert (result.exit_code, Path("out.xml").read_bytes()) == (1, before)
    assert message in result.stderr


def test_a_moodle_export_loads_no_heavy_library(tmp_path):
    script = (
        "import sys; from quizgen.cli import main\n"
        "main(['export', 'moodle', 'patience-stop', '-o', 'out.xml'], standalone_mode=False)\n"
        "assert not {'numpy', 'typst', 'genanki', 'sqlite3', 'rich', 'jinja2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)


EXAM = """
title: Midterm
minutes: 45
instructions: No <notes>.
questions:
  - {entry: decay-fraction, points: 4.5}
  - {one_of: [retrain, elastic-net], points: 2}
  - {one_of: [stopping-claims, penalty-claims], points: 3, per_student: true}
  - {entry: explain, question: why-overfit, points: 10}
"""


@pytest.mark.parametrize("target", TARGETS)
def test_an_exam_file_gives_its_questions_pools_and_points(quizgen, target):
    Path("exam.yaml").write_text(EXAM)
    result = quizgen("export", target, "exam.yaml", "--variants", 3, "--seed", 1, "-o", "out")
    assert result.exit_code == 0
    assert "5 entries" in result.stdout
    data = Path("out").read_bytes()
    if target == "moodle":
        assert re.findall(r"top/Midterm \w+/(\d+)\..* · ([\d.]+) points", data.decode()) == [
            ("01", "4.5"),
            ("02", "2"),
            ("03", "3"),
            ("04", "10"),
        ]
        assert [len(questions) for questions in read_moodle(data).values()] == [3, 3, 6, 1]
        assert b"<hint" not in data
    if target == "qti":
        assert [len(items) for items in read_qti(data).values()] == [3, 3, 3, 3, 6, 1]
        with ZipFile("out") as archive:
            (meta,) = (archive.read(name).decode() for name in archive.namelist() if "_meta" in name)
        assert all(text in meta for text in ("possible>19.5<", "limit>45<", "No &amp;lt;notes", ">always<"))
