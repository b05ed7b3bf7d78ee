"""No line of an answer file is dropped, and none is taken for another's answer."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen import grade_files
from quizgen.answers.marking import mark_part
from quizgen.classwork.submissions.answer_file import SAVED, read_text
from quizgen.classwork.submissions.collect import collect
from quizgen.classwork.submissions.matching import match_lines
from quizgen.classwork.submissions.walk import files_under
from quizgen.generation.answer_file import answer_file
from tests.classwork.classroom import CODE, make_sheet
from tests.classwork.submissions.samples import CASES, PARTS, answers, read

HEAD = f"sheet: {CODE}\nstudent: Ann Lee\n"
ESSAYS = [
    "# Weight decay",
    "Step 1: fit.\nStep 3: stop early.",
    "Two reasons.\nFirst: small weights.\nName: Ridge\nTotal: 2\nCode: very slow\nLast: Smooth",
    "Reasons:\n1: the weights stay small\n2: it needs one run\n3) cost\n#3 is time\n# so there",
    "One paragraph.\n\nAnother, 3: of them.\n---\nStudent: why does the loss rise at last?\nID: none at all",
]


def only(text):
    (submission,) = read_text(text, "a.txt")
    return submission


def test_all_five_lines_of_the_essay_reach_the_teacher():
    path = CASES / "class/open-lines.txt"
    report = grade_files(path, CASES / "keys/one.json")
    assert report.waiting[0].response.shown == path.read_text().partition("\n2: ")[2].strip()
    assert (report.papers[0].student, report.problems) == ("Ann Lee", [])


@pytest.mark.parametrize("indent", ["", "    "], ids=["typed", "saved-by-the-first-html-sheet"])
@pytest.mark.parametrize("essay", ESSAYS, ids=range(len(ESSAYS)))
def test_an_essay_is_kept_as_typed_and_changes_nothing_else(essay, indent):
    written = essay.replace("\n", f"\n{indent}")
    submission = only(f"{HEAD}1a: 14\n2: 0.375\n3: \n4: {written}\n\n# 5. Title\n5: \n6: decay\n")
    assert answers(submission) == {"1a": "14", "2": "0.375", "4": essay, "6": "decay"}
    assert (submission.student, submission.student_id, match_lines(submission, PARTS)[1]) == (
        "Ann Lee",
        "",
        [],
    )


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_an_untouched_answer_file_holds_no_answer(lang):
    text = (
        answer_file(make_sheet(essay=True, lang=lang))
        .decode()
        .replace("\n3: ", "\n3: \n\n# 4. A\n4: \n\n# 5. B\n5: ")
    )
    assert answers(only(text)) == {}


PIECES = [
    "\n",
    "\n",
    " ",
    "#",
    "# ",
    "3: ",
    "1a: 7",
    "student: Bo",
    f"sheet: {CODE}",
    "---",
    "why",
    SAVED,
    "2) ",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_whatever_is_typed_into_the_html_sheet_comes_back(typed):
    saved = "\n    ".join(typed.strip().split("\n"))
    submission = only(f"{SAVED}\n{HEAD}1a: \n3: \n4: {saved}\n6: # 2\n")
    expected = "\n".join(line.rstrip() for line in typed.strip().split("\n"))
    assert (answers(submission), submission.student) == ({"4": expected, "6": "# 2"}, "Ann Lee")


@pytest.mark.parametrize(
    "second",
    [
        f"sheet: {CODE}\nstudent: Bo Ng\n",
        "student: bo ng\n",
        "Name: Bo Ng\n\nID: 7\n",
        "Student: Bo Ng\nsheet: 2345-6789\n",
    ],
)
def test_a_second_student_in_one_file_gets_a_paper_of_their_own(second):
    ann, bo = read_text(f"{HEAD}1a: 14\n4: Noise.\nLast: cost\n\n{second}1a: 17\n2: 0.5\n", "a.txt")
    assert (ann.student, answers(ann)) == ("Ann Lee", {"1a": "14", "4": "Noise.\nLast: cost"})
    assert (bo.student.title(), bo.row, answers(bo)) == ("Bo Ng", 7, {"1a": "17", "2": "0.5"})


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "1a: 14\nstudent: Ann\n1a: 17\nstudent: Bo\n", "the first ones have no name"),
        ("a.txt", "student: Ann\nstudent: Bo\n1a: 14\n", "Ann and Bo"),
        ("a.yaml", "student: Ann\n1a: 14\nstudent: Bo\n2: 1\n", "Ann and Bo"),
    ],
)
def test_answers_that_may_be_either_students_go_to_neither(tmp_path, name, text, cause):
    submissions, (problem,) = read(tmp_path, name, text)
    assert (submissions, cause in problem) == ([], True)


def test_a_name_may_stand_under_the_answers():
    assert only("1a: 14\n\nName: Ann Lee\n").student == "Ann Lee"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "5: 1 2\n3 4\n6: weight\n  decay"),
        ("a.txt", "5:\n1\t2\n3\t4\n3: \n6: weight decay"),
        ("a.txt", "5: [[1, 2],  # first row\n    [3, 4]]\n6:\nweight decay"),
        ("a.txt", "5: \\begin{pmatrix}\n1 & 2 \\\\\n3 & 4\n\\end{pmatrix}\n6: weight decay"),
        ("a.txt", f"{SAVED}\n5: 1 2\n    3 4\n6: weight decay"),
        ("a.json", json.dumps({"5": [[1, 2], [3, 4]], "6": "weight decay"})),
        ("a.yaml", "5:\n  - [1, 2]\n  - [3, 4]\n6: weight decay"),
        ("a.yaml", "5: [[1, 2], [3, 4]]\n6: weight decay"),
        ("a.csv", 'student,5,6\nAnn,"1 2\n3 4",weight decay'),
    ],
)
def test_a_matrix_and_a_text_come_through(tmp_path, name, text):
    (submission,), problems = read(tmp_path, name, text)
    found = answers(submission, ["3", "5", "6"])
    assert [mark_part(PARTS[label], found[label], "en").verdict for label in "56"] == ["correct"] * 2
    assert problems == []


def test_lines_past_those_that_are_quoted_are_still_counted():
    _, problems = match_lines(only("1a: 14\n" + "what\n" * 13), PARTS)
    assert str(problems[-1].error) == "More lines like these were not marked: 3."


def test_every_file_is_read_or_named(tmp_path):
    files = {
        "a.answers.txt": "1a: 1",
        "a.pdf": "%PDF",
        "b.jpg": "",
        "c.txt": "hello",
        "d.json": "[]",
        "e.csv": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    submissions, problems, scans = collect(files_under([tmp_path]))
    assert sorted([*(item.file for item in [*submissions, *problems]), *(scan.name for scan in scans)]) == [
        (tmp_path / name).as_posix()
        for name in sorted([*files, "a.pdf"])  # skipped, and that is doubted
    ]
