"""A ruling reaches its own student and assignment, and no other."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from quizgen import grade_files
from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import (
    CODE,
    add_row,
    code_of,
    contents,
    fill_row,
    finals,
    graded,
    hand_in,
    issue,
    make_sheet,
    messages,
    read_csv,
    statuses,
    write,
)
from tests.classwork.test_students import CASES


@pytest.fixture
def again(quizgen):
    """Anna has 3 of 4, Bo 4 of 4, and Anna Petrova is absent."""
    for number, name in enumerate(["Anna", "Bo", "Anna Petrova"]):
        issue(code_of(number), name, f"s{number}")
    hand_in("in/anna.txt", code_of(0), "Anna", {"2": "9"})
    hand_in("in/bo.txt", code_of(1))
    graded(quizgen, "in", "-o", "out")
    return lambda *paths: graded(quizgen, *paths, "-o", "out")


def next_week(folder):
    """The same exercises with other numbers."""
    write(f"{folder}/{CODE}.json", encode(replace(make_sheet(CODE, "Bo", "s1"), seed="next")))
    return hand_in("week2/bo.txt")


def test_another_assignment_is_refused_and_changes_nothing(again, quizgen):
    add_row(student="*", label="1", mark="void")
    again()
    before = contents()
    result = quizgen("grade", next_week("key2"), "--key", "key2", "-o", "out")
    assert (result.exit_code, "another assignment" in result.stderr, contents()) == (1, True, before)
    assert [paper["max"] for paper in again()["submissions"]] == [2, 2]


def test_a_ruling_for_everyone_does_not_reach_another_assignment_that_is_graded_along(again):
    add_row(student="*", label="1", mark="void")
    again()
    report = again("in", next_week("sheets/key"))
    assert {paper["sheet"]: paper["max"] for paper in report["submissions"]} == {
        code_of(0): 2,
        code_of(1): 2,
        CODE: 4,
    }
    assert grade_files("week2", review="out/review.csv").papers[0].void == ()


def test_a_row_with_no_student_is_refused(quizgen):
    key, review = CASES / "keys/one.json", CASES / "class/review-blank-student.csv"
    report = grade_files(CASES / "class/class.csv", key, review=review)
    assert [paper.score for paper in report.papers] == [1, 2, 2]
    assert [p.file for p in report.problems if "names no student" in str(p.error)] == [f"{review}:3"]


def test_a_row_for_an_absent_student_applies_to_her_alone(again):
    add_row(student="Anna Petrova", label="2", mark="1")
    add_row(student="Anna Ivanova", label="2", mark="1")
    report = again()
    scores = {paper["student"]: paper["score"] for paper in report["submissions"]}
    assert scores == {"Anna": 3, "Bo": 4, "Anna Petrova": 1}
    assert (finals(), "no paper of Anna Ivanova" in messages(report)) == ({"s0": "3", "s1": "4"}, True)


def test_an_absent_student_is_given_a_total_or_excused(again):
    add_row(student="Anna Petrova", label="total", mark="2,5")
    assert (again()["problems"], finals()["s2"]) == ([], "2.5")
    assert "Final score: 2.5 of 4" in next(Path("out/feedback").glob("Anna-Petrova*")).read_text("utf-8")
    fill_row("Anna Petrova", "total", mark="excused")
    assert (again()["problems"], statuses()["Anna Petrova"], "s2" in finals()) == ([], "excused", False)
    assert [list(row.values())[-1] for row in read_csv("out/canvas.csv")] == ["4", "3", "4", "EX"]


def test_a_name_with_its_accents_apart_as_a_mac_writes_them_is_the_same_name(quizgen):
    issue(CODE, "José", "j")
    graded(quizgen, hand_in("a.txt"), "-o", "out")
    add_row(student="Jose\u0301", label="penalty", mark="1")
    assert (graded(quizgen, "-o", "out")["problems"], finals()) == ([], {"j": "3"})


def test_a_rostered_student_with_no_sheet_is_given_a_total(quizgen):
    for number in range(2):
        issue(code_of(number))
        hand_in(f"in/{number}.txt", code_of(number), f"S{number}")
    graded(quizgen, "in", "--roster", write("r.csv", "name,id\nS0,a\nS1,b\nS2,c\n"), "-o", "out")
    add_row(student="c", label="total", mark="3")
    assert (graded(quizgen, "-o", "out")["problems"], finals()["c"]) == ([], "3")


@pytest.mark.parametrize(
    ("student", "label", "mark", "expected"),
    [
        ("Anna", "penalty", "10%", ["2.7", "4"]),
        ("Anna", "Штраф", "-0,5", ["2.5", "4"]),
        ("Anna", "penalty", "4", ["0", "4"]),
        ("s0", "bonus", "+0.5", ["3.5", "4"]),
        ("Anna", "total", "1", ["1", "4"]),
        ("*", "bonus", "1", ["4", "4"]),  # Moodle takes nothing above the maximum
    ],
)
def test_a_total_is_adjusted(again, student, label, mark, expected):
    add_row(student=student, label=label, mark=mark, comment="Two days late.")
    for _ in range(2):
        report = again()
        assert (list(finals().values()), report["exit"]) == (expected, 0)
    assert float(read_csv("out/gradebook.csv")[0]["Adjustment"]) == pytest.approx(float(expected[0]) - 3)
    assert "Two days late." in Path(f"out/feedback/Anna-{code_of(0)}.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"student": "Anna", "label": "total", "mark": "+1"}, "a total has no sign"),
        ({"student": "Anna", "label": "total", "mark": "5"}, "above the 4"),
        ({"student": "Anna", "label": "bonus", "mark": "-1"}, "not a mark"),
        ({"student": "Anna", "mark": "1"}, "does not say what it is about"),
        ({"student": "*", "label": "total", "mark": "1"}, "fits several papers"),
        ({"student": "Anna", "label": "student", "mark": "1"}, "takes no mark"),
        ({"student": "Anna", "label": "sheet", "meant": "2222-2222"}, "2222-2222"),
    ],
)
def test_a_row_that_makes_no_sense_changes_no_mark(again, cells, cause):
    add_row(**cells)
    report = again()
    assert (cause in messages(report), report["exit"], finals()) == (True, 1, {"s0": "3", "s1": "4"})


def test_a_ruling_is_withdrawn_by_saying_so_and_not_by_deleting_its_row_or_the_file(again, quizgen):
    header = Path("out/review.csv").read_bytes()
    add_row(student="Anna", label="2", mark="0.5")
    add_row(student="*", label="3", mark="void")
    add_row(student="Anna Petrova", mark="excused")
    ruled = again()
    Path("out/review.csv").unlink()
    assert again() == again() == ruled
    write("out/review.csv", header)
    assert again() == ruled
    fill_row("Anna", "2", mark="")
    fill_row("*", "3", mark="withdraw")
    add_row(student="Anna Petrova", mark="Отозвать")
    assert "has withdrawn: 3" in quizgen("grade", "-o", "out").stderr
    assert (finals(), statuses()["Anna Petrova"]) == ({"s0": "3", "s1": "4"}, "missing")
    add_row(student="Anna", label="2", mark="0.5")
    again()
    assert finals()["s0"] == "3.5"


def test_a_mark_stays_with_its_student_when_a_namesake_and_a_roster_arrive(quizgen):
    issue(essay=True)
    head, row = "id,student,1a,1b,2,3,4\n", ",Ann Lee,14,12,0.375,1;3,Noise.\n"
    graded(quizgen, write("a.csv", f"{head}101{row}"), "-o", "out")
    fill_row("Ann Lee", "4", mark="2")
    graded(quizgen, "-o", "out")
    write("a.csv", f"{head}202{row}101{row}")
    graded(quizgen, "-o", "out", "--roster", write("r.csv", 'name,id\n"Lee, Ann",101\n"Lee, Ann",202\n'))
    assert finals() == {"101": "6"}


def test_a_late_paper_joins_the_class_and_a_deleted_download_takes_nobody_with_it(again, monkeypatch):
    again(hand_in("mail/late.txt", code_of(2)))
    everybody = {"s0": "3", "s1": "4", "s2": "4"}
    assert finals() == everybody
    shutil.rmtree("mail")
    assert (messages(again()), finals()) == ("", everybody)
    again("--forget", "mail/late.txt")
    assert finals() == {"s0": "3", "s1": "4"}


@pytest.mark.parametrize("moved", ["out", "in sheets out"])
def test_a_results_folder_finds_its_inputs_after_a_move(again, quizgen, moved):
    Path("elsewhere").mkdir()
    for name in moved.split():
        shutil.move(name, "elsewhere")
    answers = Path("elsewhere/in" if "in" in moved else "in")
    hand_in(answers / "anna.txt", code_of(0), "Anna")
    hand_in(answers / "late.txt", code_of(2))
    assert messages(graded(quizgen, "-o", "elsewhere/out")) == ""
    assert finals("elsewhere/out") == {"s0": "4", "s1": "4", "s2": "4"}


def test_a_first_run_that_fails_leaves_no_folder(quizgen):
    assert quizgen("grade", hand_in("a.txt"), "-o", "out").exit_code == 1
    assert not Path("out").exists()


def test_marks_typed_into_a_table_are_the_parts_marks_until_a_ruling_says_otherwise(quizgen):
    issue(CODE, "Ann", "a", essay=True)
    issue(code_of(1), "Bo", "b", essay=True)
    issue(code_of(2), "Cy", "c", essay=True)
    hand_in("ann.txt", changes={"4": "Noise."})
    table = write("marks.csv", 'id,student,1a mark,4 mark\na,Ann,,"1,5"\nb,Bo,7,2\nc,Cy,,\n')
    report = graded(quizgen, "ann.txt", table, "-o", "out")
    assert (finals(), "above the 1" in messages(report)) == ({"a": "5.5"}, True)
    assert statuses() == {"Ann": "", "Bo": "4 parts pending", "Cy": "not answered"}
    add_row(student="Ann", label="4", mark="1")
    graded(quizgen, "-o", "out")
    assert finals() == {"a": "5"}


def test_fractional_points_add_up_exactly(quizgen):
    sheet = make_sheet(CODE, "Ann", "a")
    exercises = [replace(e, parts=tuple(replace(p, points=0.1) for p in e.parts)) for e in sheet.exercises]
    write("sheets/key/a.json", encode(replace(sheet, exercises=tuple(exercises))))
    (paper,) = graded(quizgen, hand_in("a.txt", changes={"2": "9"}), "-o", "out")["submissions"]
    assert (paper["score"], paper["max"], finals()) == (0.3, 0.4, {"a": "0.3"})
    assert "0.3 / 0.4" in Path("out/report.html").read_text("utf-8")


def test_a_classs_feedback_has_the_solution_for_a_miss_that_no_mistake_explains(quizgen):
    hand_in("in/a.txt", "JXD9-V263", "Ann", {"1a": "0.11", "1b": "7"})
    quizgen("grade", "in", "--key", CASES / "keys/one.json", "-o", "out")
    assert ">Solution<" in Path("out/feedback/Ann-JXD9-V263.html").read_text("utf-8")


def test_a_students_own_penalty_stands_in_place_of_the_classs(again):
    add_row(student="Anna", label="penalty", mark="0.5")
    add_row(student="*", label="penalty", mark="2")
    again()
    assert list(finals().values()) == ["2.5", "2"]


def test_a_percentage_is_of_the_total_that_the_teacher_has_set(again):
    add_row(student="Anna", label="total", mark="2")
    add_row(student="Anna", label="penalty", mark="50%")
    again()
    assert finals()["s0"] == "1"


def test_a_comment_on_a_void_question_reaches_everybody_while_it_is_void(again):
    add_row(student="*", label="1", mark="void", comment="A misprint.")
    again()
    assert Path(f"out/feedback/Bo-{code_of(1)}.html").read_text("utf-8").count("A misprint.") == 1
