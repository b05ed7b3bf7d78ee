"""One file holds an assignment, and handing in only adds."""

import shutil
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from quizgen.classwork.rulings import Decision, digest
from quizgen.desk.state import Desk
from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import (
    CODE,
    RIGHT,
    add_row,
    answer_text,
    code_of,
    contents,
    fill_row,
    finals,
    graded,
    hand_in,
    issue,
    make_sheet,
    messages,
    opened,
    read_csv,
    rule,
    statuses,
    write,
    zipped,
)
from tests.classwork.test_students import ROW, people, upload
from tests.classwork.week import ESSAY, NAMES, download, scores
from tests.scans.exam import Outcome, Sitter, bound, printed, save


@pytest.mark.parametrize("keys_are_there", [True, False])
def test_next_weeks_download_under_the_same_name_changes_nothing(again, quizgen, keys_are_there):
    fill_row("Ann", "4", mark="2")
    again()
    before = contents()
    download(10, dict.fromkeys(RIGHT, "1"))
    if not keys_are_there:
        shutil.rmtree("sheets")
    assert "work for another assignment" in quizgen("grade", "-o", "out").stderr
    Desk(opened(), Path("out"), "en").gradebook.finish()
    assert (
        "holds the results of another assignment" in quizgen("grade", "submissions.zip", "-o", "out").stderr
    )
    assert contents() == before


@pytest.mark.parametrize("keys_are_there", [True, False])
def test_next_weeks_download_changes_nothing_though_one_student_sent_this_weeks_file_again(
    again, keys_are_there
):
    before = contents()
    files = upload("Ann", 11, answer_text(code_of(0), "Ann", ESSAY))
    for number, name in enumerate(NAMES[1:], 1):
        files |= upload(name, 11 + number, answer_text(code_of(10 + number), name))
    write("submissions.zip", zipped(files))
    if not keys_are_there:
        shutil.rmtree("sheets")
    assert "work for another assignment" in str(again()["skipped"])
    assert contents() == before


def test_one_students_file_for_next_week_under_an_old_name_adds_no_row(quizgen):
    issue(code_of(0), "Ann", "ann")
    hand_in("mail/answers.txt", code_of(0), "Ann")
    graded(quizgen, "mail", "-o", "out")
    hand_in("mail/answers.txt", code_of(10), "Bo")
    assert "work for another assignment" in str(graded(quizgen, "-o", "out")["skipped"])
    assert list(statuses()) == ["Ann"]


def test_another_assignments_worksheet_is_called_so(again):
    def worksheet(first):
        rows = [f"Participant {first + n},{name},,,10\n" for n, name in enumerate(NAMES)]
        return write("grades.csv", "Identifier,Full name,Status,Grade,Maximum Grade\n" + "".join(rows))

    assert "seems to be another assignment's" in messages(again("--roster", worksheet(71)))
    assert "seems to be another assignment's" not in messages(again("--roster", worksheet(1)))


def test_of_a_folder_with_two_weeks_work_only_this_weeks_is_taken(again):
    hand_in("in/late.txt", code_of(2), "Cy", {"4": "Noise."})
    hand_in("in/next.txt", code_of(10), "Ann")
    report = again("in")
    assert [paper["sheet"] for paper in report["submissions"]] == [code_of(number) for number in range(3)]
    assert [one["file"] for one in report["skipped"]] == ["in/next.txt"]


def test_a_late_student_whose_sheet_was_made_apart_joins_the_class(again):
    write("sheets/key/di.json", encode(replace(make_sheet(CODE, "Di", "di", essay=True), seed="later")))
    assert "Di" in scores(again(hand_in("di.txt")))


def test_a_file_that_comes_again_replaces_student_by_student_and_takes_nobody_away(again):
    fill_row("Ann", "4", mark="2")
    fill_row("Bo", "4", mark="2")
    again()
    ann, bo = ESSAY | {"2": "9"}, ESSAY | {"4": "Second thoughts."}
    files = upload("Ann", 1, answer_text(code_of(0), "", ann)) | upload(
        "Bo", 2, answer_text(code_of(1), "Bo", bo)
    )
    write("submissions.zip", zipped(files))
    assert (scores(again()), finals()) == ({"Ann": 5, "Bo": 4, "Cy": 4}, {"ann": "5"})
    write("submissions.zip", b"PK, but cut short")
    assert scores(again()) == {"Ann": 5, "Bo": 4, "Cy": 4}


def test_a_row_that_is_corrected_repeated_or_emptied_stays_one_students(quizgen):
    issue()
    for rows, expected in [
        (f"Ann,,{ROW}\nBo,,{ROW}", {"Ann": 4, "Bo": 4}),
        (f"Ann,1,{ROW}\nAnn,1,1,1,1,2", {"Ann": 0, "Bo": 4}),
        ("Ann,1,14,1,1,2\nBo,,,,,", {"Ann": 1, "Bo": 4}),
    ]:
        write("class.csv", f"name,id,1a,1b,2,3\n{rows}\n")
        report = graded(quizgen, "class.csv", "-o", "out")
        assert (scores(report), len(report["submissions"])) == (expected, 2)
    assert [paper["final"] for paper in report["submissions"]] == [True, True]


def test_two_students_files_that_are_saved_under_one_name_are_both_kept(quizgen):
    issue()
    for name in ("Ann", "Bo"):
        graded(quizgen, hand_in("answers.txt", CODE, name), "-o", "out")
    assert list(statuses()) == ["Ann", "Bo"]


def test_a_scan_that_is_deleted_or_overwritten_takes_nobody_away(quizgen):
    save("batch.pdf", bound([Sitter("Ann").answers().page.scanned()]))
    Sitter("Bob").answers({"4": ""}).scan("bob.jpg")
    Outcome(quizgen)
    rule(opened(), "Ann", "4", Decision(Fraction(1)))
    before = Outcome(quizgen).papers
    Path("in/bob.jpg").unlink()
    assert Outcome(quizgen).papers == before
    save("batch.pdf", bound([Sitter("Cy").answers().page.scanned()]))
    after = Outcome(quizgen).papers
    assert (list(after), after["Ann"], after["Bob"]) == (["Ann", "Bob", "Cy"], before["Ann"], before["Bob"])


def test_a_roster_that_is_overwritten_counts_only_when_it_is_given(again):
    sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,%d\n"
    fill_row("Ann", "4", mark="2")
    again("--roster", write("worksheet.csv", sheet % 12))
    write("worksheet.csv", sheet % 60)
    for arguments, grade in (([], "12"), (["--roster", "worksheet.csv"], "60")):
        again(*arguments)
        assert [row["Grade"] for row in read_csv("out/moodle.csv")] == [grade]


def test_the_one_file_alone_writes_every_other_again(again, quizgen, tmp_path, monkeypatch):
    fill_row("Ann", "4", mark="1.5", comment="Why?")
    again("--roster", write("class.csv", "name,id\nAnn,ann\nBo,bo\nCy,cy\nDi,di\n"), "--name", "Quiz")
    before, one_file = contents(), Path("out/assignment.sqlite").read_bytes()
    for path in list(tmp_path.iterdir()):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    write("far/away/assignment.sqlite", one_file)
    assert quizgen("grade", "-o", "far/away").exit_code == 0
    assert contents("far/away") == before


def test_a_key_that_changes_on_disk_counts_only_when_it_is_given(again):
    issue(code_of(0), "Ann", "ann", essay=True, stop=20)
    assert scores(again())["Ann"] == 4
    assert scores(again("--key", "sheets/key"))["Ann"] < 4


def test_a_mark_for_everyone_reaches_whoever_had_their_answer_read_and_names_who_has_their_own(
    again, quizgen
):
    rule(opened(), "Ann", "2", Decision(meant="9"))
    add_row(student="Bo", label="2", meant="9")
    add_row(student="Cy", label="2", mark="0.5")
    add_row(student="*", label="2", mark="1")
    assert "a mark of their own there (1): Cy." in quizgen("grade", "-o", "out").stderr
    assert scores(again()) == {"Ann": 4, "Bo": 4, "Cy": 3.5}


def test_a_digest_is_the_same_under_every_python():
    assert digest(["\U0001fae8", 1]) == "r35dc50e57a2298d7"


def test_a_ruling_on_a_nameless_scan_holds_however_its_path_was_given(quizgen):
    Sitter("").answers({"4": ""}).scan("a.jpg")
    quizgen("grade", Path("in").resolve(), "--key", printed() / "key", "-o", "out")
    fill_row("", "student", meant="Ann")
    assert people(graded(quizgen, "-o", "out")) == [("Ann", "1")]


def test_a_feedback_file_that_is_held_open_leaves_every_file_as_it_was(again, quizgen, monkeypatch):
    for name in NAMES:
        fill_row(name, "4", mark="2")
    before, (held,) = contents(), Path("out/feedback").glob("Bo*")
    rename = Path.rename

    def as_on_windows(path, target):
        if path == held:
            raise PermissionError(13, "The file is being used by another process")
        return rename(path, target)

    with monkeypatch.context() as patch, held.open():
        if sys.platform != "win32":
            patch.setattr(Path, "rename", as_on_windows)
        result = quizgen("grade", "-o", "out")
    assert (result.exit_code, f"{held} cannot be replaced" in result.stderr, contents()) == (1, True, before)
    fill_row("Bo", "4", mark="1")
    assert scores(again()) == {"Ann": 6, "Bo": 5, "Cy": 6}


def test_an_encoding_concerns_the_files_of_its_command_alone(quizgen):
    issue()
    graded(quizgen, hand_in("in/a.txt", CODE, "Анна").parent, "-o", "out")
    write("late.txt", answer_text(CODE, "Пётр").encode("koi8-r"))
    hand_in("in/b.txt", CODE, "Вера")
    for arguments in (["late.txt", "--encoding", "koi8-r"], [], ["late.txt"]):
        assert list(scores(graded(quizgen, *arguments, "-o", "out"))) == ["Анна", "Вера", "Пётр"]


def test_a_guessed_encoding_is_named_and_can_be_put_right(quizgen):
    issue()
    hand_in("in/a.txt", CODE, "Анна")
    write("in/b.txt", answer_text(CODE, "Пётр").encode("cp855"))
    assert "--encoding" in messages(graded(quizgen, "in", "-o", "out"))
    report = graded(quizgen, "in", "--encoding", "cp855", "-o", "out")
    assert (list(scores(report)), report["problems"]) == (["Анна", "Пётр"], [])


def test_a_paper_under_anothers_code_gets_no_feedback_until_it_is_settled(quizgen):
    issue(CODE, "Ann", "a")
    issue(code_of(1), "Bob", "b")
    graded(quizgen, hand_in("in/bob.txt", CODE, "Bob").parent, "-o", "out")
    assert not list(Path("out/feedback").iterdir())
    fill_row("Bob", "student", meant="Bob")
    graded(quizgen, "-o", "out")
    assert [path.stem for path in Path("out/feedback").iterdir()] == [f"Bob-{CODE}"]


def test_a_stray_file_is_no_problem_once_it_is_deleted(again):
    stray = write("in/notes.docx", "x")
    assert again("in")["exit"] == 1
    stray.unlink()
    assert again()["exit"] == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"not a database" * 100, "is damaged"),
        (lambda data: data[:60] + (2).to_bytes(4) + data[64:], "newer quizgen"),
        (lambda data: data[:68] + b"else" + data[72:], "not an assignment"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_as_it_is(again, quizgen, change, cause):
    data = change(Path("out/assignment.sqlite").read_bytes())
    for arguments in (
        ["-o", write("other/assignment.sqlite", data).parent],
        ["other/assignment.sqlite", "-o", "out"],
    ):
        assert cause in quizgen("grade", *arguments).stderr
        assert Path("other/assignment.sqlite").read_bytes() == data


def test_new_work_in_place_of_a_submission_that_was_ignored_counts(again):
    add_row(student="Ann", label="student", mark="ignore")
    assert "Ann" not in scores(again())
    assert scores(again(download(answers=ESSAY | {"4": "My own words."})))["Ann"] == 4


def test_a_student_who_has_used_anothers_sheet_and_then_their_own_is_left_with_one_paper(again):
    write("late.zip", zipped(upload("Ann", 1, answer_text(code_of(1), "Ann", RIGHT))))
    again("late.zip")
    fill_row("Ann", "student", meant="Ann")
    assert "the sheet code, the label “student” and the mark “ignore”" in messages(again())
    add_row(student="Ann", sheet=code_of(1), label="penalty", mark="1")
    again()
    fill_row("Ann", "student", mark="ignore")
    report = again()
    assert [paper["sheet"] for paper in report["submissions"] if paper["student"] == "Ann"] == [code_of(0)]
    assert f"on sheet {code_of(1)}, which is ignored" in messages(report)


def test_a_mark_for_everyone_does_not_pass_a_wrong_answer_off_as_the_key(again):
    again(download(answers=ESSAY | {"1a": "999"}))
    add_row(student="*", label="1a", mark="1")
    again()
    page = next(Path("out/feedback").glob("Ann*.html")).read_text("utf-8")
    assert "gave everyone this mark, whatever their answer" in page
