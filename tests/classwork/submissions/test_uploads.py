"""Zips from an LMS or from Windows, and text in any usual encoding."""

import pytest

from quizgen import grade_files
from quizgen.classwork.submissions.uploads import uploader_of
from tests.classwork.classroom import zipped
from tests.classwork.submissions.samples import CASES, answers, collected, read


@pytest.mark.parametrize("name", ["excel-unicode.txt", "lo.ods", "mixed.zip", "old.xls", "win866-moodle.zip"])
def test_a_class_is_graded_with_no_option_however_it_was_saved(name):
    report = grade_files(CASES / "saved" / name, CASES / "keys/russian")
    assert [paper.student for paper in report.papers] == ["Ёлкина Анна", "Иванов Пётр", "Сидоров Олег"]
    assert [paper.score for paper in report.papers] == [
        paper.points - paper.parts[-1].part.worth for paper in report.papers
    ]
    assert (
        {answer.response.shown for answer in report.waiting},
        [p for p in report.problems if "--encoding" not in str(p.error)],
    ) == (
        {"Оба метода держат веса малыми"},
        [],
    )


def test_notepads_unicode_is_read():
    (paper,) = grade_files(CASES / "saved/notepad-unicode.txt", CASES / "keys/russian").papers
    assert (paper.answered, paper.pending) == (True, 1)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Ёлкина Анна", "cp866"), ("José García", "cp850"), ("Ли Ян", "utf-8")]
)
def test_a_zip_that_does_not_state_its_encoding_keeps_its_names(tmp_path, name, encoding):
    raw = name.encode(encoding)
    data = zipped({"#" * len(raw) + "_7_assignsubmission_file\\a.txt": "1a: 14"}).replace(
        b"#" * len(raw), raw
    )
    assert read(tmp_path, "a.zip", data)[0][0].sender == name


def test_moodles_namesakes_keep_their_participant_numbers():
    submissions, _ = collected([CASES / "lms/moodle-shared.zip"])
    assert [(s.sender, s.sender_id, s.lms) for s in submissions] == [
        ("Sean OBrien", "29", "moodle"),
        ("Wei Wang", "25", "moodle"),
        ("Wei Wang", "28", "moodle"),
    ]


def test_text_typed_into_moodle_is_read_and_a_covering_note_is_no_error():
    submissions, (note,) = collected([CASES / "lms/moodle-flat.zip"])
    assert sorted(s.sender_id for s in submissions if s.answered) == list("1234567")
    assert (note.sender_id, note.unused) == ("1", False)


def test_each_canvas_file_has_its_uploaders_id():
    submissions, problems = collected([CASES / "lms/canvas-submissions.zip"])
    assert (sorted(s.sender_id for s in submissions), problems) == ([str(n) for n in range(1001, 1008)], [])


@pytest.mark.parametrize(
    ("path", "uploader"),
    [
        ("a.zip/Participant_7_assignsubmission_file/a.txt", ("", "7", "moodle")),
        ("Ann_7_assignsubmission_file_Bo_8_assignsubmission_file_a.txt", ("Ann", "7", "moodle")),
        ("leeann_1001_5001_a.zip/Bo_8_assignsubmission_file/a.txt", ("leeann", "1001", "canvas")),
        ("ёлкинаанна_LATE_12_text.html", ("ёлкинаанна", "12", "canvas")),
        ("exam_2027_1001_files/hw_2_2027_ann.txt", ("", "", "")),
    ],
)
def test_the_uploader_is_the_one_whom_the_lms_named(path, uploader):
    assert tuple(uploader_of(path).values()) == uploader


def test_an_upload_that_cannot_be_read_still_says_whose_it_is(tmp_path):
    (tmp_path / "Ann_7_assignsubmission_file_a.docx").write_text("")
    assert [problem.sender_id for problem in collected([tmp_path])[1]] == ["7"]


def test_the_editors_lists_powers_and_headings_are_read_as_the_student_saw_them(tmp_path):
    page = (
        "<title>Task 1: Pat</title><h1>Task 1: Pat</h1><ol start='2'>\n<li><p>10<sup>-1</sup></p></li>\n"
        "<li>1; 3</li></ol><p>4: a &lt; b,\n so<br>it holds</p><pre>5: 1 2\n3 4</pre>"
    )
    (submission,), _ = read(tmp_path, "kimpat_1005_text.html", page)
    assert answers(submission) == {"2": "10^(-1)", "3": "1; 3", "4": "a < b, so\nit holds", "5": "1 2\n3 4"}
