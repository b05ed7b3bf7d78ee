"""Nobody is merged, dropped or credited with another's paper."""

import json
from pathlib import Path

import pytest

from quizgen import grade_files, read_key
from quizgen.classwork.submissions.roster import read_roster
from tests.classwork.classroom import (
    CODE,
    RIGHT,
    add_row,
    answer_text,
    code_of,
    fill_row,
    finals,
    graded,
    hand_in,
    issue,
    messages,
    read_csv,
    statuses,
    write,
    zipped,
)

CASES = Path(__file__).parents[1] / "data/cases"


def people(report):
    return [(paper["student"], paper["student_id"]) for paper in report["submissions"]]


def case(quizgen, name, key, *options):
    return graded(quizgen, CASES / name, "--key", CASES / "keys" / key, *options)


def upload(name, number, text):
    return {f"{name}_{number}_assignsubmission_file/answers.txt": text}


def test_namesakes_with_ids_are_two_students(quizgen):
    report = case(quizgen, "class/id-column.csv", "one.json")
    assert people(report) == [("Ann Lee", "101"), ("Ann Lee", "202"), ("Bob Ray", "303")]


def test_names_that_differ_by_an_accent_are_two_students(quizgen):
    assert [name for name, _ in people(case(quizgen, "class/accents.csv", "one.json"))] == [
        "Ma Lin",
        "Mã Lin",
        "Иванова Алла",
    ]


def test_moodles_participants_are_told_apart_by_their_numbers(quizgen):
    report = case(quizgen, "lms/moodle-shared.zip", "shared.json", "-o", "out")
    assert people(report) == [("Sean O'Brien", "29"), ("Wei Wang", "25"), ("Wei Wang", "28")]
    rows = read_csv("out/moodle.csv")
    assert [row["Identifier"] for row in rows] == [f"Participant {number}" for number in (29, 25, 28)]
    assert [float(row["Grade"]) for row in rows] == [paper["score"] for paper in report["submissions"]]
    assert all("Last modified (grade)" in row for row in rows)
    assert len(read_csv("out/canvas.csv")) == 1  # Moodle's numbers are other people's in Canvas


@pytest.mark.parametrize("roster", [[], ["--roster", CASES / "lms/moodle-worksheet.csv"]])
def test_a_flat_moodle_download_is_graded_with_no_false_alarm(quizgen, roster):
    report = case(quizgen, "lms/moodle-flat.zip", "class", *roster)
    assert [paper["final"] for paper in report["submissions"]] == [True] * 7
    assert ("Sean O'Brien", "sean@example.com") in people(report)
    assert [absent["student"] for absent in report["absent"]] == ["Max Roth", "Tess Teacher"][
        : 1 if roster else 2
    ]
    assert ("Tess Teacher" in [one["file"] for one in report["skipped"]]) == bool(roster)
    assert all(problem["message"].startswith("Missing") for problem in report["problems"])


@pytest.mark.parametrize("roster", [[], ["--roster", CASES / "lms/canvas-roster.csv"]])
def test_canvas_uploads_are_tied_to_their_students_by_id(quizgen, roster):
    report = case(quizgen, "lms/canvas-submissions.zip", "canvas", *roster)
    scores = {paper["student_id"]: paper["score"] for paper in report["submissions"] if paper["final"]}
    assert scores == {str(number): 2 for number in range(1001, 1008)}


def test_a_canvas_uploader_with_a_non_ascii_name_is_checked_too(quizgen):
    write("a.zip", zipped({"ёлкинаанна_1002_5002_a.txt": "sheet: HHBY-XYHA\nstudent: Lee, Ann\n1a: 0.6"}))
    report = graded(quizgen, "a.zip", "--key", CASES / "keys/canvas")
    assert not report["submissions"][0]["final"]
    assert "Ёлкина, Анна uploaded this" in messages(report)


@pytest.mark.parametrize("sheets", ["issued", "shared"])
def test_a_file_uploaded_under_anothers_name_waits_until_the_teacher_says_whose_it_is(quizgen, sheets):
    write("roster.csv", "name,email\nAnn Lee,a@x.org\nBo Chen,b@x.org\n")
    issue(CODE, *(("Bo Chen", "b@x.org") if sheets == "issued" else ()))
    write("a.zip", zipped(upload("Ann Lee", 7, answer_text(CODE, "Bo Chen"))))
    report = graded(quizgen, "a.zip", "--roster", "roster.csv", "-o", "out")
    assert (finals(), "Ann Lee uploaded this" in messages(report)) == ({}, True)
    for student, student_id in (("Bo Chen", "b@x.org"), ("a@x.org", "a@x.org")):
        fill_row("Bo Chen", "student", meant=student)
        graded(quizgen, "-o", "out")
        assert finals() == {student_id: "4"}


def test_a_forged_upload_does_not_touch_the_real_students_mark(quizgen):
    issue(CODE, "Bo Chen", "b@x.org")
    forged = answer_text(CODE, "Bo Chen", dict.fromkeys(RIGHT, "2"))
    write("a.zip", zipped(upload("Ann Lee", 7, forged) | upload("Bo Chen", 8, answer_text(CODE, "Bo Chen"))))
    graded(quizgen, "a.zip", "-o", "out")
    assert finals() == {"b@x.org": "4"}


def test_two_namesakes_who_upload_one_issued_sheet_are_not_merged(quizgen):
    issue(CODE, "Wei Wang", "w1")
    write("a.zip", zipped(upload("Wei Wang", 3, answer_text()) | upload("Wei Wang", 6, answer_text())))
    assert [paper["final"] for paper in graded(quizgen, "a.zip")["submissions"]] == [False, False]


def test_a_mistyped_id_does_not_merge_two_students(quizgen):
    issue()
    report = graded(quizgen, write("a.csv", "id,student,1a\n101,Ann Lee,14\n101,Bob Ray,14\n"))
    assert (people(report), "Several people" in messages(report)) == (
        [("Ann Lee", ""), ("Bob Ray", "")],
        True,
    )


def test_a_roster_names_a_class_that_shares_one_sheet(quizgen):
    issue()
    write("roster.csv", 'name,id\n"Lee, Ann",1\nMa Lin,2\nWei Wang,3\nWei Wang,4\nCy Diaz,5\n')
    for number, name in enumerate(["ann lee", "Mã Lin", "Wei Wang"]):
        hand_in(f"in/{number}.txt", CODE, name)
    said = messages(graded(quizgen, "in", "--roster", "roster.csv", "-o", "out"))
    assert finals() == {"1": "4"}
    assert "Mã Lin is not on the roster" in said
    assert "Several students are called Wei Wang" in said
    assert len(read_csv("out/gradebook.csv")) == 7

    fill_row("Wei Wang", "student", meant="Wei Wang")
    fill_row("Mã Lin", "student", meant="Ma Lin")
    graded(quizgen, "-o", "out")
    assert finals() == {"1": "4", "2": "4"}
    fill_row("Wei Wang", "student", meant="4")
    report = graded(quizgen, "-o", "out")
    assert finals() == {"1": "4", "2": "4", "4": "4"}
    assert [absent["student_id"] for absent in report["absent"]] == ["5", "3"]


def test_roster_namesakes_with_no_id_both_stay(quizgen):
    issue()
    write("roster.txt", "Ann Lee\nAnn Lee\nBo\n")
    report = graded(quizgen, hand_in("a.txt", CODE, "Bo"), "--roster", "roster.txt")
    assert [absent["student"] for absent in report["absent"]] == ["Ann Lee"] * 2


def test_a_name_or_a_code_is_mended_without_touching_the_submission(quizgen):
    issue(CODE, essay=True)
    issue(code_of(1), "Bo Chen", "b")
    hand_in("in/a.txt", CODE, "An Le", {"4": "Noise."})
    hand_in("in/b.txt", code_of(1)[:-1] + "0", "Bo Chen")
    graded(quizgen, "in", "-o", "out")
    assert statuses() == {"An Le": "1 part pending", "Bo Chen": "not graded"}
    fill_row("An Le", "4", mark="2")
    graded(quizgen, "-o", "out")
    fill_row("Bo Chen", "sheet", meant=code_of(1))
    add_row(student="An Le", label="student", meant="Ann Lee (a)")
    for _ in range(2):
        report = graded(quizgen, "-o", "out")
        assert [(p["student"], p["student_id"], p["score"]) for p in report["submissions"]] == [
            ("Ann Lee", "a", 6),
            ("Bo Chen", "b", 4),
        ]
        assert report["problems"] == []


def test_nameless_papers_wait_each_by_itself_and_a_blank_one_is_no_zero(quizgen):
    issue(CODE)
    issue(code_of(1), "Ann", "a")
    issue(code_of(2), "Bo", "b")
    hand_in("in/1/x.txt")
    hand_in("in/2/x.txt")
    hand_in("in/bo.txt", code_of(2), "", dict.fromkeys(RIGHT, ""))
    graded(quizgen, "in", "-o", "out")
    assert ([row["label"] for row in read_csv("out/review.csv")], finals()) == (["student"] * 2, {})
    fill_row("in/2", "student", meant="Ann")
    report = graded(quizgen, "-o", "out")
    assert (finals(), report["absent"], statuses()["in/1/x.txt"]) == ({"a": "4"}, [], "whose paper?")


@pytest.mark.parametrize("alone", [True, False])
def test_answers_that_fit_anothers_key_keep_their_mark_and_are_reported(quizgen, alone):
    keys = CASES / "keys/class"
    theirs = read_key(next(keys.glob("Анна*")))
    answers = {part.label: part.answer for part in theirs.parts}
    paths = [write("a.txt", answer_text("4A8N-YFBX", "Ann Lee", answers))]
    if not alone:
        paths.append(write("b.txt", answer_text(theirs.sheet, "", answers)))
    report = graded(quizgen, *paths, "--key", keys)
    assert f"a.txt: Ann Lee: 5 of 5 answers are right for sheet {theirs.sheet} (Анна Ёлкина)" in messages(
        report
    )
    (own,) = grade_files("a.txt", next(keys.glob("Ann-Lee*"))).papers
    assert (report["submissions"][0]["score"], messages(report).count("are right for")) == (own.score, 1)


@pytest.mark.parametrize("keys", [["--key", "k/a", "--key", "k/b/key"], ["--key", "k"], ["--key", "."]])
def test_every_key_folder_is_used_but_none_among_the_submissions(quizgen, keys):
    issue(CODE, folder="k/a")
    issue(code_of(1), folder="k/b/key")
    issue(CODE, stop=99, folder="in/key")
    hand_in("in/a.txt", CODE, "Ann")
    hand_in("in/b.txt", code_of(1), "Bo")
    assert [paper["score"] for paper in graded(quizgen, "in", *keys)["submissions"]] == [4, 4]


@pytest.mark.parametrize("first", ["exercises", "sheet", "student_id"])
def test_a_key_whose_fields_were_reordered_keeps_its_student(quizgen, first):
    path = issue(CODE, "Ann", "a")
    key = json.loads(path.read_bytes())
    write(path, json.dumps(dict.fromkeys(["format", first, "exercises"]) | key))
    assert people(graded(quizgen, hand_in("a.txt"))) == [("Ann", "a")]


def test_a_hundred_missing_students_take_one_line(quizgen):
    issue()
    write("roster.txt", "".join(f"Student {number}\n" for number in range(101)))
    told = quizgen("grade", hand_in("a.txt", CODE, "Student 0"), "--roster", "roster.txt", "-o", "out").stderr
    assert (told.count("Missing"), "Missing (100)" in told, len(statuses())) == (1, True, 101)


ROW = "14,12,0.375,1;3"


@pytest.mark.parametrize("title", ["Student #", "Reg No", "№ зачётки"])
def test_an_id_column_is_known_by_its_usual_titles(quizgen, title):
    issue()
    table = write("a.csv", f"Name,{title},1a,1b,2,3\nAnn Lee,101,{ROW}\nAnn Lee,202,{ROW}\n")
    assert people(graded(quizgen, table)) == [("Ann Lee", "101"), ("Ann Lee", "202")]


@pytest.mark.parametrize(
    ("title", "cells", "papers"),
    [("Badge", (101, 202), 2), ("Group", "AB", 2), ("Timestamp", ("1/2/27 9:00", "1/2/27 9:05"), 1)],
)
def test_rows_with_one_name_and_no_id_are_never_merged_in_silence(quizgen, title, cells, papers):
    issue()
    rows = "".join(f"Ann Lee,{cell},{ROW}\n" for cell in cells)
    report = graded(quizgen, write("a.csv", f"Name,{title},1a,1b,2,3\n{rows}"))
    cause = "Several people" if papers == 2 else "count as one paper"
    assert (len(report["submissions"]), cause in messages(report)) == (papers, True)


@pytest.mark.parametrize("filler", ["-", "n/a", "0", "1.23457E+11"])
def test_what_stands_in_place_of_an_id_makes_no_two_people_one(quizgen, filler):
    issue()
    report = graded(quizgen, write("a.csv", f"Name,ID,1a,1b,2,3\nAnn,{filler},{ROW}\nBo,{filler},{ROW}\n"))
    assert (people(report), report["problems"]) == ([("Ann", ""), ("Bo", "")], [])
    roster = write("r.csv", f"name,id\nAnn,{filler}\nAnn,{filler}\nBo,3\n")
    assert len(read_roster(roster).students) == 3


@pytest.mark.parametrize(("typed", "final"), [("202", False), ("0101", True), ("ann@x.org", True)])
def test_a_listed_name_with_another_id_of_the_rosters_kind_waits(quizgen, typed, final):
    issue()
    write("r.csv", "name,id\nAnn Lee,101\n")
    report = graded(
        quizgen, write("a.csv", f"name,id,1a,1b,2,3\nAnn Lee,{typed},{ROW}\n"), "--roster", "r.csv"
    )
    assert [paper["final"] for paper in report["submissions"]] == [final]


def test_the_worksheet_of_another_assignment_gives_nobody_anothers_mark(quizgen):
    issue()
    write(
        "w.csv", "Identifier,Full name,Grade,Maximum Grade\nParticipant 13,Ann Lee,,5\nParticipant 3,Bo,,5\n"
    )
    write("a.zip", zipped(upload("Ann Lee", 3, answer_text())))
    report = graded(quizgen, "a.zip", "--roster", "w.csv", "-o", "out")
    assert (read_csv("out/moodle.csv"), "which is that of Bo" in messages(report)) == ([], True)


def test_an_uploader_keeps_their_own_name_whatever_is_signed(quizgen):
    issue()
    write("a.zip", zipped(upload("Ann Lee", 3, answer_text(CODE, "Ann Lee-Park"))))
    assert people(graded(quizgen, "a.zip")) == [("Ann Lee", "3")]


def test_the_headings_of_a_list_of_names_are_no_students_and_are_reported(tmp_path):
    roster = read_roster(write(tmp_path / "r.txt", "Список группы 101\nSid\nGroup B\nAnn Lee <a@x.org>\n"))
    assert ([(s.name, s.id) for s in roster.students], len(roster.notices)) == (
        [("Sid", ""), ("Ann Lee", "a@x.org")],
        2,
    )


@pytest.mark.parametrize(("rows", "papers"), [("1,1,0,1\nBo,1,0,0.5,1", 0), ("1,1,0,1\nBo,14,0,0.5,1", 2)])
def test_marks_under_bare_labels_are_not_graded_as_answers(quizgen, rows, papers):
    issue()
    report = graded(quizgen, write("a.csv", f"Name,1a,1b,2,3\nAnn,{rows}\n"))
    assert (len(report["submissions"]), "these are marks" in messages(report)) == (papers, not papers)


def test_a_login_that_two_students_share_names_neither(quizgen):
    issue()
    hand_in("in/ann.txt", student="Ann")
    hand_in("in/bob.txt", student="Bob")
    graded(quizgen, "in", "--roster", write("r.csv", "name,id,login\nAnn,1,lab\nBob,2,lab\n"), "-o", "out")
    add_row(student="lab", label="total", mark="1")
    assert "not applied" in messages(graded(quizgen, "-o", "out"))
    assert finals() == {"1": "4", "2": "4"}


def test_an_id_in_another_case_is_the_same_student(quizgen):
    issue()
    rows = (f"Ann,{id_},{CODE},{','.join(RIGHT.values())}\n" for id_ in ("AB1", "ab1"))
    table = write("class.csv", f"student,id,sheet,{','.join(RIGHT)}\n{''.join(rows)}")
    assert len(people(graded(quizgen, table))) == 1


def test_two_ids_on_one_issued_sheet_are_not_one_person(quizgen):
    issue(CODE, "Ann Lee")
    table = write("a.csv", f"name,id,1a,1b,2,3\nAnn Lee,101,{ROW}\nAnn Lee,202,{ROW}\n")
    report = graded(quizgen, table)
    assert ([paper["final"] for paper in report["submissions"]], "Several people" in messages(report)) == (
        [False] * 2,
        True,
    )


def test_an_issued_sheet_that_bears_anothers_id_waits(quizgen):
    issue(CODE, "Ann Lee", "101")
    issue(code_of(1), "Bo Chen", "202")
    report = graded(quizgen, write("a.csv", f"sheet,id,1a,1b,2,3\n{CODE},202,{ROW}\n"))
    assert [paper["final"] for paper in report["submissions"]] == [False]
    assert "issued to Ann Lee, but these answers are from 202" in messages(report)
