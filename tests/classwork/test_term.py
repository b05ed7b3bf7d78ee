"""What happens over a term: students leave, downloads repeat, and problems get settled."""

from pathlib import Path

import pytest

from tests.classwork.classroom import (
    CODE,
    add_row,
    answer_text,
    code_of,
    contents,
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
from tests.classwork.test_students import ROW, people, upload


@pytest.mark.parametrize(
    ("given", "final"),
    [
        *[(leaver, False) for leaver in ("s12@x.edu", "s12", "1012", "A12")],
        *[(stayer, True) for stayer in ("S13@x.edu", "s13", "wei@home.org", "20270013")],
    ],
)
def test_a_leavers_mark_does_not_go_to_a_namesake(quizgen, given, final):
    issue()
    write("r.csv", 'Student,ID,SIS User ID,SIS Login ID,Section\n"Wang, Wei",1013,A13,s13@x.edu,A\n')
    write("a.csv", f"login,name,1a,1b,2,3\n{given},Wei Wang,{ROW}\n")
    assert [p["final"] for p in graded(quizgen, "a.csv", "--roster", "r.csv")["submissions"]] == [final]


@pytest.mark.parametrize("codes", [(0, 1), (1, 0)])
@pytest.mark.parametrize("ids", [("s12@x.edu", "s13@x.edu"), ("other", "s13@x.edu")])
def test_a_leavers_sheet_is_not_taken_for_a_namesakes(quizgen, codes, ids):
    files = {}
    for number, code, student_id in zip((12, 13), map(code_of, codes), ids, strict=True):
        issue(code, "Wei Wang", student_id)
        files |= upload("Wei Wang", number, answer_text(code, "Wei Wang"))
    write("w.csv", "Identifier,Full name,Email,Grade,Maximum Grade\nParticipant 13,Wei Wang,s13@x.edu,,8\n")
    report = graded(quizgen, write("a.zip", zipped(files)), "--roster", "w.csv", "-o", "out")
    assert sorted(people(report)) == [("Wei Wang", student_id) for student_id in ids]
    assert [(row["Identifier"], row["Grade"]) for row in read_csv("out/moodle.csv")] == [
        ("Participant 13", "8")
    ]


def test_a_second_download_brings_back_no_settled_question(quizgen):
    issue(CODE, "Ann", "a")
    issue(code_of(1), "Bo", "b")
    first = upload("Ann", 1, answer_text("K7Q2-M9XY", "Ann"))
    graded(quizgen, write("a.zip", zipped(first)), "-o", "out")
    fill_row("Ann", "sheet", meant=CODE)
    second = write("a (1).zip", zipped(first | upload("Bo", 2, answer_text(code_of(1)))))
    for arguments in ([second], [], ["--forget", "a.zip"]):
        report = graded(quizgen, *arguments, "-o", "out")
        assert (people(report), report["absent"], report["problems"]) == ([("Ann", "a"), ("Bo", "b")], [], [])


def test_a_results_folder_keeps_its_language(quizgen):
    issue(CODE, "Ann", "a")
    quizgen("grade", hand_in("a.txt"), "--lang", "ru", "-o", "out")
    before = contents()
    quizgen("grade", "-o", "out")
    assert contents() == before
    quizgen("grade", "-o", "out", "--lang", "en")
    assert statuses() == {"Ann": ""}


@pytest.mark.parametrize("issued", [True, False])
def test_a_marked_paper_that_is_forgotten_is_missing_and_comes_back_with_its_marks(quizgen, issued):
    for number, name in enumerate(["Ann", "Bo"]):
        issue(code_of(number), *[name, name] * issued, essay=True)
        hand_in(f"in/{name}.txt", code_of(number), name, {"4": "Noise."})
    graded(quizgen, "in", "-o", "out")
    fill_row("Bo", "4", mark="2")
    graded(quizgen, "-o", "out")
    assert "withdrawn" not in quizgen("grade", "--forget", "in/Bo.txt", "-o", "out").stderr
    assert statuses().get("Bo") == ("missing" if issued else None)
    Path("in/Bo.txt").rename("Bo.txt")
    assert graded(quizgen, "Bo.txt", "-o", "out")["submissions"][1]["score"] == 6


def test_a_problem_is_over_once_its_parts_are_ruled_on(quizgen):
    issue(CODE, "Ann", "a")
    issue(code_of(1), "Bo", "b")
    hand_in("in/a.txt", changes={"2": "", "9z": "1"})
    hand_in("in/b1.txt", code_of(1))
    hand_in("in/b2.txt", code_of(1), changes={"1a": "3", "2": "9"})
    graded(quizgen, "in", "-o", "out")
    assert "in/b1.txt | in/b2.txt" in read_csv("out/review.csv")[0]["why"]
    fill_row("Ann", "2", meant="(blank)")
    fill_row("Bo", "1a", meant="14")
    assert [problem["file"] for problem in graded(quizgen, "-o", "out")["problems"]] == ["in/b1.txt"]
    fill_row("Bo", "2", mark="void")
    report = graded(quizgen, "-o", "out")
    assert (messages(report), report["exit"]) == ("", 0)


def test_a_review_file_saved_in_a_code_page_that_lacks_a_letter_loses_no_mark(quizgen):
    issue(CODE, "José García", "j", essay=True)
    graded(quizgen, hand_in("a.txt", changes={"4": "Шум."}), "-o", "out")
    fill_row("José", "4", mark="2")
    write("out/review.csv", Path("out/review.csv").read_text("utf-8").encode("cp1251", "replace"))
    for _ in range(2):
        assert (graded(quizgen, "-o", "out")["problems"], finals()) == ([], {"j": "6"})


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866", "mac-cyrillic"])
def test_a_review_file_in_an_old_code_page_is_read_rightly_or_left_alone(quizgen, encoding):
    issue(CODE, "Ян Ли", "j", essay=True)
    graded(quizgen, hand_in("a.txt", changes={"4": "Noise."}), "-o", "out")
    fill_row("Ян", "4", mark="2")
    text = Path("out/review.csv").read_text("utf-8-sig")
    write("out/review.csv", text.encode(encoding, "replace"))
    result = quizgen("grade", "-o", "out")
    if result.exit_code:
        assert "CSV UTF-8" in result.output
        assert Path("out/review.csv").read_bytes() == text.encode(encoding, "replace")
        write("out/review.csv", text)
    assert (graded(quizgen, "-o", "out")["problems"], finals()) == ([], {"j": "6"})


def test_a_comment_in_a_guessed_encoding_is_shown_as_it_was_read(quizgen):
    issue(CODE, "Ann", "a", essay=True)
    graded(quizgen, hand_in("a.txt", changes={"4": "Noise."}), "-o", "out")
    fill_row("Ann", "4", mark="2", comment="Très bien, déjà vu à côté")
    write("out/review.csv", Path("out/review.csv").read_text("utf-8-sig").encode("cp1252", "replace"))
    assert "a comment reads “Très bien, déjà vu à côté”" in quizgen("grade", "-o", "out").output


def test_the_teacher_is_told_when_an_excused_student_hands_in(quizgen):
    issue(CODE, "Ann", "a")
    issue(code_of(1), "Bo", "b")
    hand_in("in/a.txt")
    graded(quizgen, "in", "-o", "out")
    add_row(student="Bo", mark="excused")
    assert "Excused, though" not in quizgen("grade", "-o", "out").stderr
    hand_in("in/b.txt", code_of(1))
    assert "handed in work: Bo." in quizgen("grade", "-o", "out").stderr
