import io
import os
import zipfile

import pytest

from quizgen.base import limits
from tests.classwork.classroom import CODE, graded, hand_in, issue, messages, workbook, write, zipped


def altered_workbook(part, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook([["student", "1a"], *[["Ann", 14]] * 300]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
PAST_A_LIMIT = {
    "long.txt": (lambda: "x" * (limits.ANSWER_FILE_BYTES + 1), "larger than the limit"),
    "lines.txt": (lambda: "1a: 1\n" * 30_000, "limit of 20000 lines"),
    "name.txt": (lambda: f"student: {'x' * 201}\n1a: 1", "limit of 200 characters"),
    "deep.json": (lambda: "[" * 200_000, "nesting is deeper"),
    "deep.yaml": (lambda: "1a: " + "[" * 99 + "]" * 99, "nesting is deeper"),
    "aliases.yaml": (lambda: "a: &a [x, x]\nb: &b [*a, *a]\n1a: [*b, *b]", "aliases"),
    "wide.csv": (lambda: "sheet,1a\n" + "," * 2_100_000, "limit of 2000000 cells"),
    "bomb.zip": (lambda: zipped({"a.txt": b" " * 3_000_000}), "larger than the limit"),
    "nested.zip": (
        lambda: zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": "1a: 1"})})}),
        "inside two others",
    ),
    "far-cell.xlsx": (
        lambda: altered_workbook(SHEET, b'r="B301"', b'r="XFD1048576"'),
        "limit of 2000000 cells",
    ),
    "shared-text.xlsx": (lambda: altered_workbook(STRINGS, b"Ann", b"A" * 1_000_000), "unpacks to more"),
    "entities.xlsx": (
        lambda: altered_workbook(STRINGS, b"<sst", b'<!DOCTYPE x [<!ENTITY a "b">]><sst'),
        "damaged",
    ),
    "cut.zip": (lambda: zipped({"a.txt": "1a: 1"})[:-9], "damaged"),
    "text.xlsx": (lambda: "PK\x03\x04student,1a", "damaged"),
    "broken.json": (lambda: '{"1a": 14,}', "not valid JSON"),
    "two.txt": (lambda: f"sheet: {CODE}\n1a: 1\nsheet: 2345-6789", "Two sheets"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_that_cannot_be_used_is_refused_and_the_rest_are_graded(quizgen, name):
    content, cause = PAST_A_LIMIT[name]
    issue()
    hand_in("in/good.txt")
    write(f"in/{name}", content())
    report = graded(quizgen, "in")
    assert ([s["score"] for s in report["submissions"]], report["exit"]) == ([4], 1)
    assert name in messages(report)
    assert cause in messages(report)


def test_many_small_members_count_towards_one_limit(quizgen, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_500)
    issue()
    inner = zipped({f"{number}.txt": "1a: 14".ljust(1_000) for number in range(2)})
    report = graded(quizgen, write("all.zip", zipped({f"{number}.zip": inner for number in range(9)})))
    assert [problem["file"] for problem in report["problems"] if "unpacks to more" in problem["message"]] == [
        "all.zip"
    ]


def test_too_many_submissions_stop_the_run(quizgen, monkeypatch):
    monkeypatch.setattr(limits, "SUBMISSIONS", 2)
    issue()
    result = quizgen("grade", write("a.csv", "student,1a\nA,1\nB,1\nC,1\n"))
    assert (result.exit_code, "Grade them in parts" in result.stderr) == (1, True)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_or_a_linked_folder_among_the_files_is_reported_and_not_read(quizgen):
    issue()
    hand_in("in/good.txt")
    os.mkfifo("in/pipe.txt")
    os.symlink(".", "in/loop")  # noqa: PTH211
    assert [problem["file"] for problem in graded(quizgen, "in")["problems"]] == ["in/loop", "in/pipe.txt"]
