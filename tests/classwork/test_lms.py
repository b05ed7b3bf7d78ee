"""The teacher's own files come back filled in, and no file of ours erases a grade."""

import zipfile
from pathlib import Path

import pytest

from tests.classwork.classroom import (
    CODE,
    answer_text,
    fill_row,
    graded,
    hand_in,
    issue,
    read_csv,
    write,
    zipped,
)
from tests.classwork.test_students import CASES, case, upload


def test_moodles_worksheet_comes_back_on_its_own_scale_with_feedback_that_moodle_takes(quizgen):
    case(quizgen, "lms/moodle-flat.zip", "class", "--roster", CASES / "lms/moodle-worksheet.csv", "-o", "out")
    rows = read_csv(CASES / "lms/moodle-worksheet.csv")
    given = {
        row["Identifier"]: {title: cell.strip() for title, cell in row.items() if "comments" not in title}
        for row in rows
    }
    grades = {7: "80", 4: "100", 5: "100", 6: "100", 3: "80", 2: "100", 1: "100"}
    assert read_csv("out/moodle.csv") == [given[f"Participant {n}"] | {"Grade": g} for n, g in grades.items()]
    with zipfile.ZipFile("out/moodle-feedback.zip") as archive:
        assert len(archive.namelist()) == 7
        assert "Sean OBrien_2_assignsubmission_file/feedback.html" in archive.namelist()
        for number, sheet in ((6, "JA8G-73ND"), (3, "X8ZK-NQ4F")):
            assert sheet in archive.read(f"Wei Wang_{number}_assignsubmission_file/feedback.html").decode()


def test_a_russian_worksheet_under_anonymous_marking_is_filled_in_even_after_it_is_deleted(quizgen):
    issue()
    titles = "Идентификатор;Оценка;Максимальная оценка;Последнее изменение (оценка)"
    write("w.csv", f"{titles}\nУчастник 7;;5,00;-\nУчастник 8;4,00;5,00;-\n".encode("cp1251"))
    write("a.zip", zipped(upload("Participant", 7, answer_text(CODE, "Анна", {"1a": "14"}))))
    graded(quizgen, "a.zip", "--roster", "w.csv", "-o", "out")
    Path("w.csv").unlink()
    graded(quizgen, "-o", "out")
    assert [list(row.values()) for row in read_csv("out/moodle.csv", ";")] == [
        ["Участник 7", "1,25", "5,00", "-"]
    ]


def test_canvass_gradebook_comes_back_under_the_assignments_name_and_on_its_scale(quizgen):
    roster = ["--roster", CASES / "lms/canvas-roster.csv"]
    case(quizgen, "lms/canvas-submissions.zip", "canvas", *roster, "--name", "quiz 1", "-o", "out")
    possible, *rows = read_csv("out/canvas.csv")
    assert list(possible) == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz 1 (77)"]
    assert (possible["Student"], possible["Quiz 1 (77)"]) == ("Points Possible", "10.00")
    assert sorted(list(row.values())[1:] for row in rows) == [
        [f"{n}", f"S{n}", f"u{n}", "A", "10"] for n in range(1001, 1008)
    ]


def test_a_new_canvas_column_leaves_the_other_assignments_alone(quizgen):
    roster = ["--roster", CASES / "lms/canvas-roster.csv"]
    case(quizgen, "lms/canvas-submissions.zip", "canvas", *roster, "-o", "out")
    assert "--name: Quiz 1" in quizgen("grade", "-o", "out", "--name", "Quiz 2").stderr
    graded(quizgen, "-o", "out")
    rows = read_csv("out/canvas.csv")
    assert (list(rows[0])[5:], [row["Quiz 2"] for row in rows]) == (["Quiz 2"], ["2"] * 8)


def test_two_unnamed_assignments_do_not_share_a_canvas_column(quizgen):
    titles = set()
    for code in (CODE, "2345-6789"):
        issue(code, "Ann", "7")
        graded(quizgen, hand_in("a.txt", code), "-o", code)
        titles.add(list(read_csv(f"{code}/canvas.csv")[0])[-1])
    assert len(titles) == 2


@pytest.mark.parametrize(
    ("lang", "tick", "order"),
    [("en", "tick “Allow updating", "Only after"), ("ru", "флажок", "Только после")],
)
@pytest.mark.parametrize("roster", [[], ["--roster", CASES / "lms/moodle-worksheet.csv"]])
def test_the_teacher_is_told_what_to_tick_and_what_to_upload_first(quizgen, lang, tick, order, roster):
    inputs = CASES / "lms/moodle-flat.zip", "--key", CASES / "keys/class", *roster
    Path("a.zip").write_bytes(zipped(upload("Ann Lee", 7, answer_text(CODE, "Ann Lee"))))
    told = quizgen(
        "grade", *(inputs if roster else ["a.zip", "--key", issue()]), "-o", "out", "--lang", lang
    ).stderr
    assert told.index(tick) < told.index(order)


@pytest.mark.parametrize(
    ("group", "roster"), [("Team B", True), ("Red Pandas", True), ("Team B", False), ("Группа 2", False)]
)
def test_a_groups_folder_gives_no_mark_to_whoever_has_its_number(quizgen, group, roster):
    issue()
    write(
        "w.csv",
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 121,Zoe Park,,4\nParticipant 5,Ann Lee,,4\n",
    )
    write("a.zip", zipped(upload(group, 121, answer_text())))
    report = graded(quizgen, "a.zip", *["--roster", "w.csv"] * roster, "-o", "out")
    assert ([paper["final"] for paper in report["submissions"]], read_csv("out/moodle.csv")) == ([False], [])
    fill_row(group, "student", meant="Ann Lee")
    graded(quizgen, "-o", "out")
    assert [row["Identifier"] for row in read_csv("out/moodle.csv")] == ["Participant 5"] * roster


def test_canvass_gradebook_with_the_names_in_two_columns_is_filled_in(quizgen):
    issue()
    titles = "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77)"
    write("r.csv", f"{titles}\n    Points Possible,,,,,,10.00\nLee,Ann,1001,S1,u1,A,\nStudent,Test,9,,x,A,\n")
    hand_in("a.txt", CODE, "Ann Lee", {"2": "9"})
    assert graded(quizgen, "a.txt", "--roster", "r.csv", "--name", "Quiz 1", "-o", "out")["absent"] == []
    assert Path("out/canvas.csv").read_text("utf-8-sig").splitlines() == [
        titles,
        "Points Possible,,,,,,10.00",
        "Lee,Ann,1001,S1,u1,A,7.5",
    ]
