"""An exam file, and one exam for a whole class."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from quizgen.answers.types import type_of
from quizgen.bank.catalog import load_catalog
from quizgen.document.layouts import handout
from quizgen.document.render import render
from quizgen.generation.answer_boxes import with_answer_page
from quizgen.generation.exam_file import read_exam
from quizgen.generation.exam_plan import plan_exam
from quizgen.generation.points import shares
from quizgen.generation.sheets import Planned, make_sheets
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import Student

CATALOG = load_catalog()
EXAMPLE = Path(__file__).parents[2] / "examples" / "midterm.yaml"
EXAM = """\
title: Costs $5 or $6, <b>
date: 2027-02-10
minutes: 61
instructions: No *notes*.
questions:
  - patience-stop
  - {entry: soft-threshold, points: 4.5}
  - {one_of: [decay-step, l1-step]}
  - {entry: explain, question: why-overfit, lines: 12}
"""


def sheets_of(text, tmp_path, count=1, seed="s", banks=()):
    (tmp_path / "exam.yaml").write_text(text, "utf-8")
    catalog = load_catalog(banks) if banks else CATALOG
    exam = read_exam(tmp_path / "exam.yaml", catalog)
    students = [Student(f"Student {number}") for number in range(count)]
    return list(make_sheets(plan_exam(exam, catalog, seed), students, seed, "en", exam.covers["en"]))


def keys():
    return [read_key(path) for path in sorted(Path("sheets/key").glob("*.json"))]


def form(sheet):
    """All that must be the same on every paper of a class."""
    return [
        (e.entry, p.label, p.points, p.question, type_of(p).inputs, len(p.options), claims(p))
        for e in sheet.exercises
        for p in e.parts
    ]


def claims(part):
    return sorted(mistake.id for mistake in part.mistakes if mistake.option)


@pytest.mark.parametrize("id_", CATALOG.entries)
def test_a_class_gets_the_same_parts_options_and_words_of_every_entry(id_):
    entry = CATALOG.entry(id_)
    first, *others = make_sheets([Planned(entry)], [Student(name) for name in "abcd"], id_, "en")
    givens = first.exercises[0].givens
    words = [name for name, given in givens.items() if isinstance(given, str) and given.isalpha()]
    for sheet in others:
        assert form(sheet) == form(first)
        for name in words if entry.shared is None else set(entry.shared) & set(givens):
            assert sheet.exercises[0].givens[name] == givens[name]


def test_a_class_of_120_gets_one_exam_with_different_numbers(tmp_path):
    sheets = sheets_of("questions: [explain, derive-penalty, {one_of: [decay-step, l1-step]}]", tmp_path, 120)
    assert all(form(sheet) == form(sheets[0]) for sheet in sheets)
    assert len({sheet.exercises[1].givens["penalty"] for sheet in sheets}) == 1
    assert len({sheet.exercises[2].variant for sheet in sheets}) == 120


def test_the_teacher_can_have_each_student_draw_and_the_points_stay_equal(tmp_path, quizgen):
    text = "per_student: true\nquestions: [explain, {one_of: [decay-step, patience-stop]}]"
    sheets = sheets_of(text, tmp_path, 8)
    assert len({sheet.parts[0].question for sheet in sheets}) > 1
    assert len({sheet.exercises[1].entry for sheet in sheets}) == 2
    assert len({sheet.points for sheet in sheets}) == 1
    quizgen("generate", "explain", "--variants", 3, "--per-student", "--format", "txt")
    assert len({key.parts[0].question for key in keys()}) == 3


def test_a_shared_draw_never_disagrees_with_what_it_is_computed_from(tmp_path):
    body = """
  draw: {a: -9..9, sign: 'if(a > 0, "plus", "minus")', unit: [cm, km], n: 1..99}
  parts: {x: {type: integer, answer: a + n}}
"""
    (tmp_path / "bank.yaml").write_text(f"free:{body}named:\n  shared: [sign]{body}")
    sheets = sheets_of("questions: [free, named]", tmp_path, 12, banks=[tmp_path / "bank.yaml"])
    free, named = ([sheet.exercises[index].givens for sheet in sheets] for index in (0, 1))
    assert all((int(givens["a"]) > 0) == (givens["sign"] == "plus") for givens in free + named)
    assert [len({givens[name] for givens in free}) for name in ("sign", "unit")] == [2, 1]
    assert [len({givens[name] for givens in named}) for name in ("sign", "unit")] == [1, 2]


def test_another_seed_makes_the_resit_and_pools_do_not_repeat_a_question(tmp_path):
    text = "questions:\n" + "  - one_of: [decay-step, l1-step, objective]\n" * 2 + "  - objective\n"
    papers = {tuple(e.entry for e in sheets_of(text, tmp_path, seed=seed)[0].exercises) for seed in "abcdef"}
    assert papers == {("decay-step", "l1-step", "objective"), ("l1-step", "decay-step", "objective")}


@pytest.mark.parametrize("total", ["100", "7", "33,33"])
def test_scaled_points_have_two_decimals_and_add_up(tmp_path, total):
    [plain], [scaled] = sheets_of(EXAM, tmp_path), sheets_of(f"total: {total}\n{EXAM}", tmp_path)
    assert plain.exercises[1].points == 4.5
    assert sum(Fraction(str(part.points)) for part in scaled.parts) == Fraction(total.replace(",", "."))
    for before, after in zip(plain.parts, scaled.parts, strict=True):
        assert abs(after.worth - before.worth * scaled.worth / plain.worth) < Fraction(2, 100)


@pytest.mark.parametrize("format", ["html", "md", "txt"])
def test_every_format_has_the_heading_and_no_title_that_hints(quizgen, format):
    Path("exam.yaml").write_text(EXAM)
    quizgen("generate", "exam.yaml", "--format", format)
    [key] = keys()
    text = "".join(path.read_text("utf-8") for path in Path("sheets/handout").iterdir())
    for expected in ("Costs ", "10 February 2027", "61 minutes", "notes", "Question 4"):
        assert expected in text
    assert not any(exercise.title in text for exercise in key.exercises)
    assert "beyond the lessons" not in text
    assert not key.fields


def test_a_sheet_labels_what_goes_beyond_the_lessons():
    [sheet] = make_sheets([Planned(CATALOG.entry("soft-threshold"))], [Student()], "s", "en")
    assert "beyond the lessons" in render(handout(sheet), "txt").decode()


def test_a_handout_with_its_answer_page_is_the_same_whatever_the_keys_and_the_seed_are(tmp_path):
    def emptied(exercise):
        parts = tuple(
            replace(p, answer="", key="", mistakes=(), rubric=(), also=(), follow=None)
            for p in exercise.parts
        )
        return replace(
            exercise, parts=parts, hints=(), solution=(), givens={}, variant="", title="", entry=""
        )

    [sheet] = sheets_of(EXAMPLE.read_text("utf-8"), tmp_path)
    bare = replace(sheet, seed="", run="", exercises=tuple(map(emptied, sheet.exercises)))
    assert len({render(handout(with_answer_page(one), on_page=True), "pdf") for one in (sheet, bare)}) == 1


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_example_takes_at_most_four_pages(quizgen, lang):
    assert quizgen("generate", EXAMPLE, "--lang", lang, "--seed", 1).exit_code == 0
    [key], [path] = keys(), Path("sheets/handout").glob("*.pdf")
    assert len(PdfReader(path).pages) == max(field.page for field in key.fields) + 1 <= 4


def test_a_class_on_letter_paper_has_spares_a_key_and_a_table_that_grade_reads(quizgen):
    Path("exam.yaml").write_text(f"paper: Letter\n{EXAM}")
    Path("class.csv").write_text("name,id\n=Zoe,007\nAnn,2\n")
    quizgen("generate", "exam.yaml", "--roster", "class.csv", "--spare", 1, "--seed", 1)
    zoe, ann, spare = sorted(keys(), key=lambda key: ["=Zoe", "Ann", ""].index(key.student))
    assert [bool(key.owner_fields) for key in (zoe, ann, spare)] == [False, False, True]
    assert next(field.box[3] for field in ann.fields if field.label == "4") == 12 * 8

    stack = PdfReader(next(Path("sheets/print").iterdir())).pages
    assert {tuple(map(round, page.mediabox[2:])) for page in stack} == {(612, 792)}
    leaves = [stack[n].extract_text() + stack[n + 1].extract_text() for n in range(0, len(stack), 2)]
    owners = [[key.student for key in (zoe, ann, spare) if key.sheet in leaf] for leaf in leaves]
    assert list(dict.fromkeys(name for [name] in owners)) == ["=Zoe", "Ann", ""]

    lines = PdfReader(next(Path("sheets/key").glob("class-*.pdf"))).pages[0].extract_text().splitlines()
    for key in (zoe, ann, spare):
        row = next(line for line in lines if key.sheet in line).partition(key.sheet)[2]
        assert row.split()[:3] == [part.answer for part in key.parts[:3]]

    [table] = Path("sheets/key").glob("table-*.xlsx")
    titles, *rows = (
        CalamineWorkbook.from_path(table).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    assert [row[:3] for row in rows] == [[k.student, k.student_id, k.sheet] for k in (zoe, ann, spare)]
    rows[0][titles.index("1a")], rows[0][titles.index("4 mark (of 4)")] = zoe.parts[0].answer, "2.5"
    Path("typed.csv").write_text("\n".join(",".join(row) for row in (titles, *rows)))
    graded = json.loads(quizgen("grade", "typed.csv", "--key", "sheets/key", "--json").stdout)
    assert [paper["score"] for paper in graded["submissions"] if paper["sheet"] == zoe.sheet] == [3.5]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("title: A\nquestoins:\n  - reach\n", 2, "did you mean “questions”"),
        ("title: A\nquestions: []\n", 2, "empty"),
        ("questions:\n  - reach\n  - patience-stp\n", 3, "did you mean “patience-stop”"),
        ("questions:\n  - {entry: explain, question: why-overfits}\n", 2, "did you mean “why-overfit”"),
        ("questions:\n  - reach/why\n", 2, "no open questions"),
        ("questions:\n  - {entry: reach, one_of: [reach]}\n", 2, "either"),
        ("questions:\n  - one_of:\n    - reach\n    - nothing\n", 4, "no entry “nothing”"),
        ("questions:\n  - entry: reach\n    points: 1.555\n", 3, "decimal"),
        ("questions:\n  - {entry: patience-stop, points: 0.02}\n", 2, "less than 0.01"),
        ("questions: [explain]\ntotal: 500\n", 2, "more than 100"),
        ("questions: [reach]\ndate: 2027-02-30\n", 2, "no date"),
        ("questions: [reach]\nminutes: an hour\n", 2, "whole number"),
        ("questions: [reach]\npaper: A3\n", 2, "letter"),
        ("questions:\n  - explain/why-overfit\n  - explain/why-overfit\n", 3, "no variants"),
    ],
)
def test_check_reports_a_fault_by_file_and_line(quizgen, text, line, message):
    Path("exam.yaml").write_text(text)
    result = quizgen("check", "exam.yaml")
    assert result.exit_code == 1
    assert result.stdout.startswith(f"exam.yaml:{line}: ")
    assert message in result.stdout


def test_check_reports_every_faulty_question_and_passes_the_example(quizgen):
    Path("exam.yaml").write_text("questions: [one, reach, two]")
    assert len(quizgen("check", "exam.yaml").stdout.splitlines()) == 2
    assert quizgen("check", EXAMPLE, "--seeds", 20).stdout.endswith("10 questions, 40 points\n")


def test_an_empty_exam_file_is_not_called_a_bank(quizgen):
    Path("exam.yaml").write_text("\n")
    assert "questions" in quizgen("generate", "exam.yaml").stderr


def test_an_exam_may_lie_in_the_folder_of_its_bank(quizgen):
    Path("course").mkdir()
    Path("course/bank.yaml").write_text(
        "mine:\n  draw: {a: 1..99}\n  text: Double @a.\n  parts: {x: {type: integer, answer: 2 * a}}\n"
    )
    Path("course/exam.yaml").write_text("questions: [mine]")
    assert "1 question, 1 point" in quizgen("check", "course", "--seeds", 20).stdout
    assert quizgen("generate", "course/exam.yaml", "--bank", "course", "--format", "txt").exit_code == 0
    assert "--bank" in quizgen("generate", "course/bank.yaml").stderr
    assert "not a bank" in quizgen("generate", "--bank", "course/exam.yaml").stderr
    assert quizgen("generate", "course/exam.yaml", "-n", 3).exit_code == 2


def test_a_pool_that_each_student_draws_from_is_worth_its_largest_choice(tmp_path):
    sheets = sheets_of("per_student: true\nquestions: [{one_of: [decay-step, patience-stop]}]", tmp_path, 4)
    assert {sheet.points for sheet in sheets} == {3}


def test_the_odd_hundredth_goes_to_the_share_that_is_nearest_to_it():
    assert shares(Fraction(1), [Fraction(1), Fraction(2)]) == [Fraction("0.33"), Fraction("0.67")]


def test_the_exam_in_the_manual_passes_the_check(quizgen):
    manual = (EXAMPLE.parents[1] / "docs" / "exams.md").read_text("utf-8")
    Path("exam.yaml").write_text(manual.split("```yaml")[1].split("```")[0])
    assert "4 questions" in quizgen("check", "exam.yaml", "--seeds", 20).stdout
