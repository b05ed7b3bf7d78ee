import datetime
import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.classwork.run import grade_files
from tests.classwork.classroom import (
    CODE,
    RIGHT,
    answer_text,
    as_csv,
    graded,
    hand_in,
    issue,
    messages,
    verdicts,
    workbook,
    write,
    zipped,
)

NAME = "Ёлкина Zoé"
CLEAN = answer_text(CODE, NAME)
HEADER, ROW = ["student", "sheet", *RIGHT], [NAME, CODE, *RIGHT.values()]
HEAD = f"sheet: {CODE}\nstudent: {NAME}\n"
GOOGLE = [
    ["Timestamp", "Total score", "Your name", "Sheet code (top right)"]
    + [f"{label}. Your answer{end}" for label in RIGHT for end in ("", " [Балл]", " [Feedback]")],
    ["2027/01/02 1:00:00 PM", "0.00 / 0", NAME, CODE]
    + [c for a in RIGHT.values() for c in (a, "-- / 0", "")],
]
MICROSOFT = [
    ["ID", "Start time", "Email", "Name", "Total points", "Student", "Sheet"]
    + [f"{start}{label}) Answer" for label in RIGHT for start in ("", "Points - ")],
    [1, datetime.date(2027, 1, 2), "anonymous", "", 0, NAME, CODE, 14, 0, 12, 0, 0.375, 0, "1;3;", 0],
]
SAME = {
    "windows.TXT": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old-mac.txt": CLEAN.replace("\n", "\r"),
    "separators.txt": HEAD + "3. 1; 3\n1A = 14\n(1b) 12\n2)0,375\n",
    "cyrillic.txt": f"Контрольная\nФИО: {NAME}\nЛист: к7q2 м9хd\n1а:14\n1б: 12\nЗадание 2: 0,375\n№3 — 1; 3",
    "look-alike.txt": HEAD + "1А 14\n1В\t12\n2a: 3/8\n3: 1, 3\n",
    "comments.txt": f"# quiz\n{HEAD}\n1a: 14 # sure\n  # why\n1b: 12 #hm\n2:\n  0.375\n3: 1;\n  3\n---\n",
    "next-line.txt": HEAD + "1a:\n14.\n1b:\nОтвет 12.\n2:\n0.375\n3: 1; 3",
    "float-titles.csv": as_csv([["student", "sheet", "Answer 1a", "1(b)", "2.0", "3.0"], ROW]),
    "indented.txt": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "chat.md": f"```\n{HEAD}- **1a:** 14\n- **1b**: 12\nQ2: 0.375\n3：1; 3\n```",
    "below-template.txt": HEAD + "1a:\n1b:\n2:\n3:\n" + CLEAN,
    "decomposed.txt": CLEAN.replace("é", "e\u0301"),
    "flat.yaml": HEAD + "1a: 014\n1b: '12'\n2: 0,375\n3: [1, 3]\n",
    "nested.yml": f"---\n{HEAD}answers:\n  1a: 14\n  1b: 12\n  2: 3/8\n  3:\n    - 1\n    - 3\n",
    "by-exercise.yaml": HEAD + "1: {a: 14, b: 12}\n2: .375\n3: {1, 3}\n",
    "not-yaml.yaml": HEAD + '1a: Answer: 14\n1b: "12"\n2: 0.375\n3: 1; 3\n',
    "flat.json": json.dumps({"Sheet": CODE, "student": NAME, "1A": 14, "1b": "12", "2": 0.375, "3": [1, 3]}),
    "commas.csv": as_csv([HEADER, ROW]),
    "semicolons.csv": "sep=;\r\nКонтрольная 2;;\r\n\r\nСтудент;ЛИСТ;1А;1б;2;3;\r\n;;;;;\r\n"
    f"{NAME};{CODE};14;12;0,375;1, 3;\r\n",
    "tabs.tsv": as_csv([HEADER[::-1], [], ROW[::-1], ["", "", "", "", "", "Total"]], "\t"),
    "upright.csv": as_csv(zip(HEADER, ROW, strict=True), ";"),
    "google.csv": as_csv(GOOGLE),
    "microsoft.xlsx": workbook(MICROSOFT),
    "titled.xlsx": workbook([["Quiz 2"], [], ["Student", "Sheet", "1a", "1b", 2, 3], [], ROW]),
    "moodle.zip": zipped(
        {f"{NAME}_17_assignsubmission_file_/a.txt": answer_text(), "__MACOSX/._a.txt": "\0"}
    ),
    "online.zip": zipped(
        {
            f"{NAME}_17_assignsubmission_onlinetext_/onlinetext.html": "<p>"
            + answer_text().replace("\n", "<br>\n")
        }
    ),
    "canvas.zip": zipped({"x.zip": zipped({"a.txt": CLEAN})}),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_gives_the_clean_result(quizgen, name):
    issue()
    report = graded(quizgen, write(name, SAME[name]))
    assert [(s["student"], s["score"], s["max"]) for s in report["submissions"]] == [(NAME, 4, 4)]
    assert (report["problems"], report["exit"]) == ([], 0)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"])
def test_a_usual_encoding_needs_no_option(quizgen, encoding):
    issue()
    path = write("a.txt", answer_text(CODE, "Анна").encode(encoding))
    assert graded(quizgen, path)["submissions"][0]["student"] == "Анна"


def test_the_option_names_any_other_encoding(quizgen):
    issue()
    path = write("a.txt", answer_text(CODE, "Анна").encode("koi8-r"))
    assert graded(quizgen, path, "--encoding", "koi8-r")["submissions"][0]["student"] == "Анна"
    assert "This is not utf-8 text" in messages(graded(quizgen, path, "--encoding", "utf-8"))
    assert quizgen("grade", path, "--encoding", "hex").exit_code == 2


@pytest.mark.parametrize(
    ("lines", "pending", "cause"),
    [
        (
            "1a: 14\n1z: 12\n2: 0.375\n3: 1;3",
            "1b",
            "no label 1z, so that line was not marked. Use its own labels: 1a, 1b",
        ),
        ("1a: 14\n1b: 12\n22: 0.375\n3: 1;3", "2", "no label 22"),
        ("1a: 14\nlb: 12\n2: 0.375\n3: 1;3", "1b", "“lb: 12” has no label"),
        ("1a: 14\n1b: 12\n2 0.375\n3: 1;3", "2", "“2 0.375” has no label"),
        (
            "1a: 14\n1b: 12\n2: 0.375\n3: 1;3\n2: 0.5",
            "2",
            "2 is given twice, with different answers. Keep one",
        ),
    ],
)
def test_a_bad_line_is_explained_and_costs_no_marks(quizgen, lines, pending, cause):
    issue()
    report = graded(quizgen, write("a.txt", HEAD + lines))
    (paper,) = report["submissions"]
    assert [part["label"] for part in paper["parts"] if part["score"] is None] == [pending]
    assert (paper["score"], paper["pending"], report["exit"]) == (3, 1, 1)
    assert cause in messages(report)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", f'{{"sheet": "{CODE}", "2": "0.375", "2": "0.5"}}'),
        ("a.yaml", f"sheet: {CODE}\n2: 0.375\n2: 0.5"),
        ("a.csv", f"sheet,2,2\n{CODE},0.375,0.5"),
    ],
)
def test_no_format_lets_the_last_of_two_answers_win(quizgen, name, content):
    issue()
    assert verdicts(graded(quizgen, write(name, content))["submissions"][0])["2"] == "unreadable"


def test_one_answer_written_twice_counts_once(quizgen):
    issue()
    report = graded(quizgen, write("a.txt", CLEAN + "2: 3/8\n"))
    assert (report["submissions"][0]["score"], report["exit"]) == (4, 0)


def test_an_answer_that_ran_into_another_is_pending_and_not_blank(quizgen):
    issue(essay=True)
    report = graded(quizgen, write("a.txt", HEAD + "1a: 14, 1b: 12\n4: Noise.\n2 0.375"))
    assert [part["label"] for part in report["submissions"][0]["parts"] if part["score"] is not None] == ["3"]


def test_a_dash_that_may_be_a_minus_is_pending(quizgen):
    issue()
    assert "may or may not be a minus" in quizgen("grade", write("a.txt", HEAD + "1a - 14")).stdout


def test_an_open_answer_keeps_its_lines_and_its_numbered_points(quizgen):
    issue(essay=True)
    text = HEAD + "4: Two reasons:\n  1) noise # a lot\n  # more\n  2: cost\nand so on\n" + answer_text()
    report = grade_files(write("a.txt", text))
    assert report.waiting[0].response.shown == "Two reasons:\n1) noise # a lot\n# more\n2: cost\nand so on"
    assert (report.papers[0].score, report.problems) == (4, [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xlsx", workbook([HEADER, [NAME, CODE, 14, 12, datetime.date(2027, 8, 3), "1;3"]])),
        *(
            ("a.csv", as_csv([HEADER, [NAME, CODE, 14, 12, d, "1;3"]]))
            for d in ("8-Mar", "03.авг", "3/8/2027")
        ),
    ],
    ids=["xlsx", "english", "russian", "slashes"],
)
def test_a_cell_made_into_a_date_is_unreadable_and_says_so(quizgen, name, content):
    issue()
    shown = quizgen("grade", write(name, content)).stdout
    assert "turned this answer into a date" in shown
    assert "3 of 4 so far, 1 part pending" in shown


def test_a_formula_that_was_never_computed_is_no_blank(quizgen):
    issue()
    with zipfile.ZipFile(io.BytesIO(workbook([HEADER, [NAME, CODE, 14, 12, 777, "1;3"]]))) as book:
        parts = {
            name: book.read(name).replace(b"<v>777</v>", b"<f>C2/D2</f><v></v>") for name in book.namelist()
        }
    assert graded(quizgen, write("a.xlsx", zipped(parts)))["submissions"][0]["pending"] == 1


def test_ticks_made_into_a_decimal_are_read_as_typed(quizgen):
    issue()
    path = write("a.xlsx", workbook([HEADER, [NAME, CODE, 14, 12, 0.375, 1.3]]))
    assert graded(quizgen, path)["submissions"][0]["score"] == 4


def test_a_row_shifted_by_a_decimal_comma_is_not_marked_wrong(quizgen):
    issue()
    report = graded(quizgen, write("a.csv", as_csv([HEADER, ROW]) + f"Bo,{CODE},14,12,0,375,1\n"))
    assert [(s["score"], s["pending"]) for s in report["submissions"]] == [(0, 4), (4, 0)]


def test_a_column_whose_title_is_not_understood_is_not_a_zero_for_everyone(quizgen):
    issue()
    report = graded(quizgen, write("a.csv", as_csv([["student", "sheet", "1a", "1b", "Share", "3"], ROW])))
    assert (report["submissions"][0]["pending"], report["exit"]) == (1, 1)
    assert "No column is titled 2, and these titles were not understood: Share" in messages(report)


def test_a_stray_quote_cannot_swallow_later_students(quizgen):
    issue()
    report = graded(quizgen, write("a.csv", f'student,sheet,1a\nAl,{CODE},"14\nBo,{CODE},14\n'))
    assert "Row 2 cannot be read" in messages(report)


def test_the_code_may_come_from_the_file_name_or_the_issued_name(quizgen):
    issue(CODE, "Ann Lee")
    issue("2345-6789", "Bo Chen")
    hand_in(f"in/Ann-Lee-{CODE}.answers.txt", "")
    hand_in("in/mine.txt", "", "CHEN Bo")
    hand_in("in/whose.txt", "")
    report = graded(quizgen, "in")
    assert [(s["student"], s["sheet"]) for s in report["submissions"]] == [
        ("Ann Lee", CODE),
        ("Bo Chen", "2345-6789"),
    ]
    assert "whose.txt: No sheet code" in messages(report)


PIECES = [
    *"\n\n\t #:=;,\"'[]{}-*&!|>?\\.)(",
    "\r",
    "\n  ",
    "1a",
    "1б",
    "2",
    "4",
    "٣",
    "²",
    "14",
    "sheet",
    "student",
    CODE,
]


@settings(max_examples=150)
@given(
    st.sampled_from(["txt", "yaml", "json", "csv"]), st.lists(st.sampled_from(PIECES) | st.text(max_size=2))
)
def test_any_file_is_graded_or_reported(tmp_path_factory, suffix, pieces):
    folder = tmp_path_factory.getbasetemp() / "any-file"
    key = issue(folder=folder, essay=True)
    report = grade_files(write(Path(folder, f"a.{suffix}"), "".join(pieces)), key)
    assert report.papers or report.problems
