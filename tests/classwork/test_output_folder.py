import json
from pathlib import Path

import pytest

from quizgen.base.workbook import read_workbook
from tests.classwork.classroom import (
    CODE,
    as_csv,
    code_of,
    graded,
    hand_in,
    issue,
    messages,
    read_csv,
    verdicts,
    write,
)

REVIEW = Path("out/review.csv")


@pytest.fixture
def regrade(quizgen):
    """Ann has an open answer and an unreadable 1a that 1b may follow from. Bo has 1a wrong."""
    issue(CODE, "Ann", "a@x.org", essay=True)
    issue(code_of(1), "Bo", "b@x.org", essay=True)
    hand_in("in/ann.txt", changes={"1a": "17 or so", "1b": "15", "4": "Because of noise."})
    hand_in("in/bo.txt", code_of(1), changes={"1a": "17"})

    def run():
        report = graded(quizgen, "in", "-o", "out")
        return report | {paper["student"]: paper for paper in report["submissions"]}

    run()
    return run


def enter(label, separator=",", **cells):
    """Fill in the last row with that label, or add one if the cells name a student."""
    rows = read_csv(REVIEW)
    if "student" in cells:
        rows.append(dict.fromkeys(rows[0], "") | {"label": label})
    [row for row in rows if row["label"] == label][-1].update(cells)
    write(REVIEW, "\ufeff" + as_csv([rows[0], *(row.values() for row in rows)], separator))


def lms():
    return {row["Name"]: row["quizgen"] for row in read_csv("out/moodle.csv")}


def test_a_student_is_left_out_of_the_lms_files_until_every_pending_part_is_marked(regrade):
    assert [(row["label"], row["response"]) for row in read_csv(REVIEW)] == [
        ("1a", "17 or so"),
        ("1b", "15"),
        ("4", "Because of noise."),
    ]
    assert (lms(), read_csv("out/gradebook.csv")[0]["Status"]) == ({"Bo": "3"}, "3 parts pending")
    enter("1a", mark="0")
    enter("1b", mark="1")
    enter("4", mark="1.5", **{"comment to the student": "And the cost?"})
    assert (regrade()["Ann"]["pending"], lms()) == (0, {"Ann": "4.5", "Bo": "3"})
    assert "Comment: And the cost?" in Path(f"out/feedback/Ann-{CODE}.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"read as": "17"}, ["wrong", "carried"]),
        ({"mark": "1"}, ["correct", "wrong"]),
        ({"mark": "0"}, ["wrong", "review"]),
    ],
)
def test_deciding_an_unreadable_answer_settles_what_can_follow_from_it(regrade, cells, expected):
    enter("1a", **cells)
    assert list(verdicts(regrade()["Ann"]).values())[:2] == expected


def test_a_review_file_saved_by_excel_keeps_everything_over_many_runs(regrade):
    write(REVIEW, REVIEW.read_bytes().replace(b"check\r\n", b"check,my notes\r\n"))
    enter("1b", **{"my notes": "ask; her"})
    enter("4", ";", mark="1,5")

    def entered():
        return [(row["label"], row["mark"], row["my notes"]) for row in read_csv(REVIEW, ";")]

    before = entered()
    for _ in range(2):
        assert regrade()["Ann"]["score"] == 3.5
        assert entered() == before


def test_a_mark_does_not_apply_once_its_response_has_changed(regrade):
    enter("4", mark="2")
    enter("1a", student="bo", mark="1")
    report = regrade()
    assert (report["Ann"]["score"], report["Bo"]["score"]) == (4, 4)
    hand_in("in/ann.txt", changes={"4": "No idea."})
    hand_in("in/bo.txt", code_of(1), changes={"1a": "99"})
    report = regrade()
    assert (report["Ann"]["pending"], report["Bo"]["score"]) == (1, 3)
    assert messages(report).count("has changed since") == 2
    assert [(row["response"], row["mark"]) for row in read_csv(REVIEW)] == [
        ("Because of noise.", "2"),
        ("17", "1"),
        ("No idea.", ""),
    ]
    enter("4", mark="0")
    assert regrade()["Ann"]["pending"] == 0


def test_one_row_voids_a_question_for_the_whole_class(regrade):
    enter("1", student="*", mark="Void")
    report = regrade()
    assert [(s["score"], s["max"], s["void"]) for s in report["submissions"]] == [(2, 4, ["1a", "1b"])] * 2
    assert "Voided" in Path(f"out/feedback/Ann-{CODE}.html").read_text("utf-8")


def test_voiding_a_label_that_two_papers_use_differently_asks_for_a_sheet(regrade, quizgen):
    issue(code_of(1), "Bo", essay=True, last="other")
    quizgen("grade", "--key", "sheets/key", "-o", "out")
    enter("3", student="*", mark="void")
    report = regrade()
    assert ("not the same question" in messages(report), report["Ann"]["void"]) == (True, [])
    enter("3", sheet=CODE)
    assert [s["void"] for s in regrade()["submissions"]] == [["3"], []]


@pytest.mark.parametrize(
    ("label", "cells", "cause"),
    [
        ("4", {"mark": "3"}, "above the 2"),
        ("4", {"mark": "01.май"}, "is not a mark"),
        ("4", {"mark": "-1"}, "is not a mark"),
        ("9", {"student": "Ann", "mark": "1"}, "no part “9”"),
        ("4", {"student": "Zed", "mark": "1"}, "no paper of Zed"),
    ],
)
def test_a_row_that_cannot_be_applied_is_reported_and_kept(regrade, label, cells, cause):
    enter(label, **cells)
    report = regrade()
    assert (cause in messages(report), report["Ann"]["pending"], report["exit"]) == (True, 3, 1)
    assert cells["mark"] in [row["mark"] for row in read_csv(REVIEW)]


def test_two_rows_that_disagree_decide_nothing(regrade):
    enter("4", mark="2")
    enter("4", student="Ann", mark="1")
    report = regrade()
    assert ("two rulings disagree" in messages(report), report["Ann"]["pending"]) == (True, 3)


def test_a_decimal_comma_typed_into_a_comma_file_is_not_read_as_its_whole_part(regrade):
    write(REVIEW, REVIEW.read_bytes().replace(b",2,,,,r", b",2,1,5,,,r"))
    for _ in range(2):
        report = regrade()
        assert ("split a cell" in messages(report), report["Ann"]["pending"]) == (True, 3)


@pytest.mark.parametrize("content", ["оценка".encode("cp1251"), b"Ann,4,2\n"])
def test_an_unreadable_review_file_stops_the_run_before_anything_changes(regrade, quizgen, content):
    write(REVIEW, content)
    hand_in("in/bo.txt", code_of(1))
    result = quizgen("grade", "in", "-o", "out")
    assert (result.exit_code, "nothing was changed" in result.stderr) == (1, True)
    assert (REVIEW.read_bytes(), lms()) == (content, {"Bo": "3"})


def test_an_edited_gradebook_is_kept_and_untouched_files_are_refreshed(regrade, quizgen):
    write("out/gradebook.csv", "my own marks")
    quizgen("grade", "--forget", "in/ann.txt", "-o", "out")
    for answer, score in (("14", "4"), ("1", "3")):
        hand_in("in/bo.txt", code_of(1), changes={"1a": answer})
        assert (
            f"The new version is {Path('out/gradebook.new.csv')}"
            in quizgen("grade", "in", "-o", "out").stderr
        )
        assert (read_csv("out/gradebook.new.csv")[0]["Score"], lms()) == (score, {"Bo": score})
    assert Path("out/gradebook.csv").read_text() == "my own marks"
    assert [path.name for path in Path("out/feedback").iterdir()] == [f"Bo-{code_of(1)}.html"]


def test_a_review_file_saved_as_a_workbook_is_not_ignored_in_silence(regrade, quizgen):
    write("out/review.xlsx", b"PK")
    assert "review.xlsx is not read" in quizgen("grade", "in", "-o", "out").stderr


def test_the_output_folder_may_lie_among_the_answers(quizgen):
    issue()
    hand_in("in/a.txt")
    for output in (["-o", "in/out"], ["-o", "in"], ["-o", "in"], []):
        report = graded(quizgen, "in", *output)
        assert (len(report["submissions"]), report["problems"]) == (1, [])


def test_russian_files_open_in_a_russian_spreadsheet(quizgen):
    issue(lang="ru")
    quizgen("grade", hand_in("a.txt", CODE, "Анна", {"3": "1"}), "-o", "out", "--lang", "ru")
    assert read_csv("out/gradebook.csv", ";")[0]["Балл"] == "3,5"


@pytest.mark.parametrize(
    "text",
    ["=SUM(A1)", "<b>x", "#panic()", "../x", "\x1b[2Jx\x9b", "$\\frac$ **x** `y`", "<r>&</r>", "{{lang}}"],
)
def test_a_hostile_name_or_answer_stays_text_everywhere(quizgen, tmp_path, text):
    issue(essay=True)
    hand_in("in/a.txt", CODE, text, {"1a": "17", "2": text, "4": text, "9": text})
    spelled = text.replace("\x1b", "\\x1b").replace("\x9b", "\\x9b")
    for _ in range(2):
        one = quizgen("grade", "in", "-o", "out")
    hand_in("in/b.txt", CODE, "Bo")
    summary, as_json = quizgen("grade", "in"), quizgen("grade", "in", "--json")
    assert one.stdout.count(spelled) == 3
    assert spelled in summary.stdout
    assert text in [s["student"] for s in json.loads(as_json.stdout)["submissions"]]

    files = [path for path in tmp_path.rglob("*") if path.is_file() and path.parent.name not in ("in", "key")]
    assert {path.parent.name for path in files} == {"out", "feedback"}
    texts = [path.read_text("utf-8") for path in files if path.suffix not in (".xlsx", ".sqlite")]
    assert not {"\x1b", "\x9b"} & set("".join([one.output, summary.output, as_json.output, *texts]))
    cell = f"'{text}" if text[0] == "=" else spelled
    assert read_csv("out/gradebook.csv")[0]["Student"] == cell
    assert [(row["student"], row["response"]) for row in read_csv(REVIEW)] == [(cell, cell)] * 2
    assert read_workbook(Path("out/gradebook.xlsx").read_bytes())[0].rows[1][0] == spelled
    assert spelled.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") in Path(
        "out/report.html"
    ).read_text("utf-8")
    enter("4", mark="2")
    assert (
        verdicts(next(s for s in graded(quizgen, "in", "-o", "out")["submissions"] if s["student"] == text))[
            "4"
        ]
        == "correct"
    )


def test_grading_a_late_paper_alone_keeps_the_classs_results(regrade, quizgen):
    before = Path("out/gradebook.csv").read_bytes()
    quizgen("grade", "in/bo.txt", "-o", "out")
    assert Path("out/gradebook.csv").read_bytes() == before
    assert len(list(Path("out").rglob("feedback/Ann*"))) == 1


def test_an_excused_student_is_not_penalized_in_the_lms(regrade):
    enter("1", student="Bo", mark="void")
    enter("4", student="Bo", mark="void")
    papers = regrade()
    assert papers["Bo"]["score"] == papers["Bo"]["max"] < papers["Ann"]["max"]
    assert lms() == {"Bo": str(papers["Ann"]["max"])}
