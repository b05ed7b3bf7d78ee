"""Every file is accounted for, and its name alone makes it neither Canvas's nor the teacher's."""

import pytest
from msgspec.structs import replace

from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import (
    CODE,
    RIGHT,
    answer_text,
    code_of,
    graded,
    hand_in,
    issue,
    make_sheet,
    messages,
    statuses,
    verdicts,
    workbook,
    write,
    zipped,
)
from tests.classwork.submissions.samples import tabs
from tests.classwork.test_students import people, upload


def hand_in_all(where, files):
    if where.endswith(".zip"):
        return write(where, zipped(files))
    for name, content in files.items():
        write(f"{where}/{name}", content)
    return where


@pytest.mark.parametrize("where", ["in", "in.zip"])
def test_handouts_and_a_systems_files_are_listed_and_hidden_answers_are_reported(quizgen, where):
    issue()
    litter = dict.fromkeys([".DS_Store", "._a.txt", "~$a.xlsx", "handout/a.pdf"], "x")
    files = {"handout/a.answers.txt": answer_text(CODE, "Ann"), ".bo.txt": answer_text(CODE, "Bo")}
    report = graded(quizgen, hand_in_all(where, litter | files))
    assert sorted(one["file"] for one in report["skipped"]) == [f"{where}/{name}" for name in sorted(litter)]
    assert ([p["file"] for p in report["problems"]], report["exit"]) == ([f"{where}/.bo.txt"], 0)
    assert "Skipped, as a handout (1): a.pdf" in quizgen("grade", where).stderr


def test_a_student_whose_only_upload_is_hidden_is_not_missing(quizgen):
    issue(CODE, "Ann")
    graded(quizgen, hand_in_all("in", {"Ann_7_assignsubmission_file/.a/b.txt": answer_text()}), "-o", "out")
    assert statuses() == {"Ann": "not graded"}


def test_a_hidden_tab_of_a_roster_is_reported(quizgen):
    issue()
    write("r.xlsx", tabs(hidden=["Left"], Now=[["name"], ["Ann"]], Left=[["name"], ["Bo"]]))
    assert "“Left” is hidden" in messages(
        graded(quizgen, hand_in("a.txt", CODE, "Ann"), "--roster", "r.xlsx")
    )
    told = quizgen("generate", "decay-step", "--roster", "r.xlsx", "--format", "txt", "-o", "new").stderr
    assert "“Left” is hidden" in told


@pytest.mark.parametrize(
    ("note", "expected"), [("It learns the noise.", ("blank", "unreadable")), ("0.375", ("unreadable",) * 2)]
)
def test_text_typed_beside_a_file_may_be_the_answer_that_the_file_lacks(quizgen, note, expected):
    issue(essay=True)
    typed = {"Ann_7_assignsubmission_onlinetext/onlinetext.html": f"<p>{note}</p>"}
    hand_in_all("a.zip", upload("Ann", 7, answer_text(CODE, "Ann", RIGHT | {"2": ""})) | typed)
    (paper,) = graded(quizgen, "a.zip")["submissions"]
    assert (verdicts(paper)["2"], verdicts(paper)["4"], verdicts(paper)["1a"]) == (*expected, "correct")


@pytest.mark.parametrize("where", ["in", "in.zip"])
@pytest.mark.parametrize(
    "names",
    [
        ["quiz_101_2027_ann.txt"],
        ["quiz_101_2027_ann.txt", "exam_101_2027_bo.txt"],
        ["quiz_101_55501_ann.txt", "quiz_101_55502_bo.txt"],
        ["ann_301_2027_quiz.txt", "bo_302_2027_quiz.txt"],
    ],
)
def test_a_name_that_a_student_chose_is_not_taken_for_canvass(quizgen, where, names):
    issue()
    write("r.csv", "name,id\nAnn Lee,1\nBo Chen,2\nCy Diaz,101\n")
    students = [("Ann Lee", "1"), ("Bo Chen", "2")][: len(names)]
    hand_in_all(where, {file: answer_text(CODE, who) for file, (who, _) in zip(names, students, strict=True)})
    assert people(graded(quizgen, where, "--roster", "r.csv")) == students
    assert [paper["final"] for paper in graded(quizgen, where)["submissions"]] == [True] * len(names)


@pytest.mark.parametrize(
    ("where", "files"),
    [
        ("in", {"leeann_1001_5001_a.txt": "Ann Lee"}),
        ("in", {"leeann_LATE_1001_5001_a.txt": ""}),
        ("in.zip", {"leeann_1001_5001_a.txt": ""}),
        ("in", {"leeann_1001_5001_a.txt": "", "chenbo_1002_5002_a.txt": "", "late.txt": "Cy"}),
    ],
)
def test_canvass_own_names_give_the_id(quizgen, where, files):
    issue()
    hand_in_all(where, {file: answer_text(CODE, who) for file, who in files.items()})
    assert "1001" in dict(people(graded(quizgen, where))).values()


def marks_table(students):
    return workbook([["student", "sheet", "4 mark"], *([f"S{n}", code_of(n), 2] for n in range(students))])


@pytest.fixture
def scores(quizgen):
    """Five students have 4 points each, and an essay that waits."""
    for number in range(5):
        issue(code_of(number), f"S{number}", essay=True)
        hand_in(f"in/{number}.txt", code_of(number), changes={"4": "Noise."})
    return lambda *paths: [paper["score"] for paper in graded(quizgen, *paths)["submissions"]]


@pytest.mark.parametrize(
    ("path", "students"),
    [("in/marks.xlsx", 3), ("in/table-a1b2c3 (1).xlsx", 1), ("sheets/key/table-a1b2c3.xlsx", 1)],
)
def test_the_teachers_table_counts_without_being_named(scores, path, students):
    write("sheets/key/table-a1b2c3.xlsx", marks_table(0))
    write(path, marks_table(students))
    assert scores("in") == scores("in", path) == [6] * students + [4] * (5 - students)


@pytest.mark.parametrize(
    ("path", "students"),
    [("in/marks.xlsx", 2), ("in/table-guess.xlsx", 1), ("in/S0_7_assignsubmission_file_a.xlsx", 5)],
)
def test_marks_that_a_student_could_have_written_are_not_used(quizgen, scores, path, students):
    write(path, marks_table(students))
    assert (max(scores("in")), "were not used" in messages(graded(quizgen, "in"))) == (4, True)


def test_the_table_of_another_assignment_stays_out(scores):
    write(f"sheets/key/{CODE}.json", encode(replace(make_sheet(CODE, "S0", essay=True), seed="week 2")))
    write("sheets/key/table-week2.xlsx", workbook([["student", "sheet", "4 mark"], ["S0", CODE, 2]]))
    assert scores("in") == [4] * 5
