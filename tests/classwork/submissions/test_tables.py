"""Which columns and rows of a class table are answers."""

import pytest

from quizgen import grade_files
from quizgen.classwork.submissions.roster import read_roster
from quizgen.sheet.records import Student
from tests.classwork.classroom import zipped
from tests.classwork.submissions.samples import CASES, answers, collected, read, tabs

ODS = (
    '<o:document-content xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0"'
    ' xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"'
    ' xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><t:table t:name="a"><t:table-row>'
    + "".join(f"<t:table-cell><x:p>{title}</x:p></t:table-cell>" for title in ("student", "ID", 1, 2))
    + '</t:table-row><t:table-row t:number-rows-repeated="{repeats}">'
    "<t:table-cell><x:p>Ann</x:p></t:table-cell>"
    '<t:table-cell o:value-type="float" o:value="123"><x:p>000123</x:p></t:table-cell>'
    '<t:table-cell o:value-type="percentage" o:value="0.212"><x:p>21%</x:p></t:table-cell>'
    '<t:table-cell o:value-type="date" o:date-value="2027-03-08"><x:p>3/8</x:p></t:table-cell>'
    '<t:table-cell t:number-columns-repeated="16380"/></t:table-row>'
    '<t:table-row t:number-rows-repeated="1048574">'
    '<t:table-cell t:number-columns-repeated="16384"/></t:table-row>'
    "</t:table></o:document-content>"
)


def scores(name, key):
    report = grade_files(CASES / name, CASES / "keys" / key)
    return [[part.score for part in paper.parts] for paper in report.papers], report.problems


def test_an_id_column_is_the_students_id():
    submissions, _ = collected([CASES / "class/id-column.csv"])
    assert [(s.student, s.student_id) for s in submissions] == [
        ("Ann Lee", "101"),
        ("Ann Lee", "202"),
        ("Bob Ray", "303"),
    ]


@pytest.mark.parametrize("title", ["Идентификатор", "User ID", "Student number:"])
def test_so_is_one_under_another_title(tmp_path, title):
    assert read(tmp_path, "a.csv", f"{title},1a\n101.0,14")[0][0].student_id == "101"


def test_a_forms_own_id_is_not_and_its_question_name1_is_the_name():
    submissions, _ = collected([CASES / "lms/ms-name1.xlsx"])
    assert [(s.student, s.student_id) for s in submissions] == [("Ann Lee", ""), ("Bo Ng", "")]


def test_an_absent_column_is_pending_and_said():
    found, problems = scores("class/no-essay-column.csv", "one.json")
    assert [paper[2] for paper in found] == [None, None]
    assert any("No column is titled 2" in str(problem.error) for problem in problems)


def test_a_shifted_row_is_pending_though_its_last_cell_is_empty():
    assert scores("class/shifted.csv", "one.json")[0] == [[None] * 3]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("student,1a,2\nAnn,14,0.5,\nBo,17,0.5,", {"1a": "14", "2": "0.5"}),
        ("student,1a,2\nAnn,0,5,\nBo,0,4,", {"1a": "?0", "2": "?5"}),
        ("student;1a;2\nAnn;1;3;\nBo;1;2", {"1a": "?1", "2": "?3"}),
        ("student,1a,2,\nAnn,14,0,5", {"1a": "?14", "2": "?0"}),
        ("student,1a,2\nAnn,14", {"1a": "14", "2": "?"}),
        ("student,1a,1a score,1a comment,2 (out of 1),2\nAnn,14,1,good,1,0.5", {"1a": "14", "2": "0.5"}),
        ("student,Question 2,Response 2,Right answer 2,1a\nAnn,What?,0.5,0.375,14", {"1a": "14", "2": "0.5"}),
        ("student,1a (2 points),2. Share (1 point)\nAnn,14,0.5", {"1a": "14", "2": "0.5"}),
    ],
)
def test_a_cell_is_an_answer_only_where_it_surely_is_one(tmp_path, text, expected):
    submissions, problems = read(tmp_path, "a.csv", text)
    assert (answers(submissions[0], ["1a", "2"]), problems) == (expected, [])


def test_a_cell_that_shows_a_percentage_is_correct():
    assert scores("class/percent.xlsx", "percent.json") == ([[1]], [])


@pytest.mark.parametrize(
    "content",
    [
        tabs(a=[["student", "ID", 1, 2], ["Ann", (123, "000000"), (0.212, "0%"), (46454, "d-mmm")]]),
        (CASES / "saved/formats.xls").read_bytes(),
        zipped({"content.xml": ODS.format(repeats=1)}),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_every_workbook_keeps_leading_zeros_and_percent_signs_and_tells_dates(tmp_path, content):
    (ann,), _ = read(tmp_path, "a.xls", content)
    assert (ann.student_id, ann.lines[0].text, ann.lines[1].fault) == ("000123", "21.2%", "date")
    assert read_roster(tmp_path / "a.xls").students == [Student("Ann", "000123")]


def test_a_workbook_that_is_huge_or_cut_short_is_refused(tmp_path):
    assert (
        "limit of 2000000 cells"
        in read(tmp_path, "a.ods", zipped({"content.xml": ODS.format(repeats=10**9)}))[1][0]
    )
    assert "damaged" in read(tmp_path, "a.xls", (CASES / "saved/old.xls").read_bytes()[:900])[1][0]


@pytest.mark.parametrize(
    "text",
    [
        (CASES / "lms/moodle-grades-report.csv").read_text(),
        "Фамилия;Имя;Оценка/2,00;Вопрос 1 /1,00\nЛи;Анна;1,00;1,00",
        "student,1a points,2 points\nAnn,1,0",
        "student,1a (1 pt),2 (2 pts)\nAnn,1,0.5",
        "Student,Sheet,Score,1a,2\nAnn,K7Q2-M9XD,1.5,1,0.5\nBo,K7Q2-M9XD,1,1,?",
    ],
    ids=range(5),
)
def test_a_table_of_marks_is_refused_with_the_cause(tmp_path, text):
    submissions, (problem,) = read(tmp_path, "a.csv", text)
    assert (submissions, "marks, and no" in problem) == ([], True)


def test_each_table_is_read_by_its_own_header_and_other_tabs_are_named(tmp_path):
    first = [["student", "1a", "2"], ["Ann", 14, 1], [], ["student", "2", "1a"], ["Bo", 1, 14]]
    book = tabs(
        hidden=["Old"], A=first, B=[["1a", "2", "name"], [14, 1, "Cy"]], Notes=[["Di", 14]], Old=first
    )
    submissions, problems = read(tmp_path, "a.xlsx", book)
    assert {s.student: answers(s, ["1a", "2"]) for s in submissions} == {
        name: {"1a": "14", "2": "1"} for name in ("Ann", "Bo", "Cy")
    }
    assert [problem.split("”")[0] for problem in problems] == ["The tab “Notes", "The tab “Old"]


TYPED_IN = 'student,ID,1a,1a mark,2,2 балл,4 mark (of 2)\nAnn,1,14,,,,\nBo,2,,1,,,"1,5"\nCy,3,,,,,\n'


def test_in_the_teachers_table_what_is_not_typed_in_yet_is_no_zero(tmp_path):
    (ann, bo, cy), problems = read(tmp_path, "a.csv", TYPED_IN)
    labels = ["1a", "2", "4"]
    assert (answers(ann, labels), ann.marks, problems) == ({"1a": "14", "4": "?"}, (), [])
    assert (answers(bo, labels), bo.marks) == (dict.fromkeys(labels, "?"), (("1a", "1"), ("4", "1,5")))
    assert (answers(cy, labels), cy.answered) == (dict.fromkeys(labels, "?"), False)
