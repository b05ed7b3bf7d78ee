import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from quizgen.classwork.reports.figures import mistake_figures, part_figures
from quizgen.classwork.run import grade_files
from quizgen.sheet.keyfile import encode, read_key
from tests.classwork.classroom import (
    CODE,
    RIGHT,
    answer_text,
    as_csv,
    code_of,
    graded,
    hand_in,
    issue,
    make_sheet,
    messages,
    read_csv,
    verdicts,
    workbook,
    write,
    zipped,
)

UNTOUCHED = dict.fromkeys(RIGHT, "")


def test_one_sheet_shows_each_verdict_with_its_reading_key_and_mistake(quizgen):
    issue()
    result = quizgen("grade", hand_in("a.txt", changes={"1a": "17", "1b": "15", "2": "1/2 or 1/3", "3": "1"}))
    shown = " ".join(result.stdout.split())
    assert "1a ✗ Wrong. Read as 17. Key: 14. Likely mistake: Yesterday." in shown
    assert "1b ✓ Carried through. Read as 15. Key: 12. This follows from your answer to 1a" in shown
    assert "Total: 1.5 of 4 so far, 1 part pending." in shown
    assert "0.375" not in shown
    assert (result.stderr, result.exit_code) == (f"Keys: {Path('sheets/key')}\n", 0)


def test_feedback_is_in_the_language_of_the_sheet(quizgen):
    issue(lang="ru")
    assert (
        "Правильный ответ: 0,38."
        in quizgen("grade", hand_in("a.txt", changes={"2": "0,38"}), "--lang", "en").stdout
    )


def test_grading_needs_no_bank_or_solver(quizgen):
    issue()
    code = "import sys; from quizgen.cli import main; main(standalone_mode=False); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code, "grade", hand_in("a.txt")], capture_output=True, encoding="utf-8"
    )
    assert "quizgen.classwork.run" in run.stdout
    assert not re.findall(r"quizgen\.(?:bank|generation|kinds)|reference|numpy|jinja2|xlsxwriter", run.stdout)


def test_a_class_of_300_gets_exactly_the_planted_scores_and_mistakes(quizgen):
    rng, scores, planted = Random(4), {}, Counter()
    table, book, archive = ([["Quiz 2"], [], ["Student", "SHEET", *RIGHT]], [["ФИО", "Лист", *RIGHT]], {})
    for number in range(300):
        name, code, stop = f"Zoé Ёлкина {number}", code_of(number), rng.randint(9, 40)
        issue(code, name, f"s{number}", stop=stop)
        late, lost, half, blank = (rng.random() < chance for chance in (0.3, 0.2, 0.25, 0.1))
        answers = {
            "1a": rng.choice(["{}", "epoch {}", "{}.0"]).format(stop + 3 * late),
            "1b": "" if blank else str(stop + 3 * late - 2),
            "2": rng.choice(["0,625", "5/8", "62.5%"] if lost else ["0,38", "3/(3+5) = 0.375", "≈0.37"]),
            "3": "3" if half else rng.choice(["1, 3", "3 1"]),
        }
        scores[name] = 4 - late - lost - half / 2 - blank
        planted.update({"against-previous": late, "lost-share": lost})
        text = answer_text(code.lower(), name.upper(), answers)
        match number % 6:
            case 0:
                write(f"in/{number}.txt", "\ufeff" + text.replace("\n", "\r\n\r\n").replace("1a:", "1А)"))
            case 1:
                write(f"in/deep/{number}.yaml", text)
            case 2:
                write(f"in/{number}.json", json.dumps({"sheet": code, **answers}))
            case 3:
                table += [[name, code, *answers.values()], []]
            case 4:
                book.append([name, code, *answers.values()])
            case 5:
                archive[f"{name}_{number}_assignsubmission_file_/answers.txt"] = answer_text(
                    code, "", answers
                )
    forged = encode(make_sheet(code_of(0), stop=99))
    write("in/table.csv", as_csv(table, ";"))
    write("in/book.xlsx", workbook(book))
    write("in/moodle.zip", zipped(archive | {"key/forged.json": forged}))
    write(f"in/key/{code_of(0)}.json", forged)

    report = graded(quizgen, "in", "-o", "out")

    assert {s["student"]: s["score"] for s in report["submissions"]} == scores
    assert (
        Counter(m for s in report["submissions"] for part in s["parts"] for m in part["mistakes"]) == planted
    )
    assert ["This is a key" in problem["message"] for problem in report["problems"]] == [True, True]
    for name, column in (("gradebook", "Score"), ("moodle", "quizgen")):
        rows = read_csv(f"out/{name}.csv")
        assert {row.get("Student") or row["Name"]: float(row[column]) for row in rows} == scores
    page = Path("out/report.html").read_text("utf-8")
    assert all(f">{count} of 300<" in page for count in planted.values())
    assert len(list(Path("out/feedback").iterdir())) == 300


@pytest.mark.parametrize(
    ("arguments", "cause", "fix"),
    [
        (["a.txt"], f"No key found in {Path('sheets/key')}", "--key"),
        (["a.txt", "--key", "nowhere"], "no key at nowhere", "--key"),
        (["a.txt", "--key", "a.txt"], "not a quizgen key", "generate"),
        (
            ["a.txt", "--key", "other/2345-6789.json"],
            f"for sheet {CODE}, but the key",
            "Give --key the right key",
        ),
        (["other", "--key", "other"], "could be a student's", "--key"),
        (["b.txt"], "There is no b.txt", "Name a scan, an answer file"),
    ],
)
def test_a_missing_or_wrong_key_gets_its_cause_and_fix(quizgen, arguments, cause, fix):
    issue("2345-6789", folder="other")
    hand_in("a.txt")
    result = quizgen("grade", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert fix in result.stderr


def test_a_key_is_found_beside_a_named_handout_folder_but_never_inside_a_submitted_one(quizgen):
    issue(folder="in/ann/key")
    hand_in("in/ann/handout/a.txt")
    assert f"Keys: {Path('in/ann/key')}" in quizgen("grade", "in/ann/handout/a.txt").stderr
    assert "No key found" in quizgen("grade", "in").stderr
    assert "lies among the submitted files" in quizgen("grade", "in", "in/ann/handout").stderr


def test_two_different_keys_with_one_code_are_refused_and_two_copies_are_not(quizgen):
    key = issue()
    write("sheets/key/copy.json", json.dumps(json.loads(key.read_bytes()), sort_keys=True))
    assert graded(quizgen, hand_in("a.txt"))["submissions"][0]["score"] == 4
    write("sheets/key/copy.json", encode(make_sheet(stop=20)))
    issue(code_of(1))
    report = graded(quizgen, "a.txt")
    assert (report["submissions"], "Two different keys" in messages(report)) == ([], True)


def test_nobody_vanishes(quizgen):
    names = ["Ann Lee", "Bo Chen", "Cy Diaz", "Di Eng", "Ed Fox", "Ann Lee", "Flo Gil"]
    for number, name in enumerate(names):
        issue(code_of(number), name, f"s{number}")
    issue(CODE, "Last Term", "s9", last="another-paper")
    hand_in("in/ann.txt", code_of(0), "lee a.")
    hand_in("in/bo.txt", code_of(1)[:-1] + "0", "Bo Chen")
    write("in/Cy Diaz_3_assignsubmission_file_/photo.jpg", b"\xff\xd8")
    hand_in("in/di.txt", code_of(4), "Di Eng")
    hand_in("in/ann2.txt", code_of(5), "Ann Lee", {"2": "1"})
    hand_in("in/flo.txt", code_of(6), "Flo Gil", UNTOUCHED)
    said = messages(graded(quizgen, "in", "-o", "out"))
    assert f"the nearest is {code_of(1)} (Bo Chen)" in said
    assert "photo.jpg: This is not a PDF, JPEG" in said
    assert "issued to Ed Fox, but these answers are from Di Eng" in said
    assert "Missing: no answers from Ed Fox" in said
    assert {row["Student"]: row["Status"] for row in read_csv("out/gradebook.csv")}["Cy Diaz"] == "not graded"
    assert "flo.txt: Nothing is answered yet" in said
    assert "Last Term" not in said
    assert {row["Student"] for row in read_csv("out/gradebook.csv")} == set(names)
    finals = {row["ID"]: row["quizgen"] for row in read_csv("out/moodle.csv")}
    assert finals == {"s0": "4", "s5": "3"}


def test_one_answer_file_does_not_report_the_rest_of_the_class_missing(quizgen):
    issue(CODE, "Ann")
    issue(code_of(1), "Bo")
    assert graded(quizgen, hand_in("a.txt"))["problems"] == []


def test_a_file_uploaded_under_another_name_is_reported(quizgen):
    issue(CODE, "Ann Lee")
    text = answer_text(CODE, "Ann Lee")
    said = messages(
        graded(quizgen, write("a.zip", zipped({f"{n}_1234_56789_a.txt": text for n in ("leeann", "chenbo")})))
    )
    assert (said.count("uploaded this"), "chenbo uploaded this" in said) == (1, True)


@pytest.mark.parametrize("issued_to", ["Ann", ""])
def test_handouts_and_an_untouched_template_do_not_disturb_the_real_submission(quizgen, issued_to):
    issue(CODE, issued_to)
    hand_in("sheets/handout/x.answers.txt", CODE, issued_to, UNTOUCHED)
    write("sheets/handout/x.pdf", b"%PDF")
    write("sheets/handout/x.txt", "1a  When does it stop?")
    report = graded(quizgen, "sheets/handout", hand_in("a.txt", CODE, "Ann"))
    assert ([s["score"] for s in report["submissions"]], report["problems"]) == ([4], [])


def test_two_submissions_are_pending_only_where_they_differ(quizgen):
    issue()
    hand_in("in/1.txt", CODE, "Ann Lee")
    hand_in("in/2.txt", CODE, "ann  LEE", {"2": "3/8", "3": "1"})
    hand_in("in/3.txt", CODE, "Bo", {"3": "2"})
    report = graded(quizgen, "in")
    ann, bo = report["submissions"]
    assert (ann["score"], ann["pending"], verdicts(bo)["3"]) == (3, 1, "wrong")
    assert "differs at 3" in messages(report)


def test_one_id_on_two_papers_sends_no_mark_to_the_lms(quizgen):
    for number in range(2):
        issue(code_of(number), "Ann", "7")
        hand_in(f"in/{number}.txt", code_of(number))
    assert "has several papers" in messages(graded(quizgen, "in", "-o", "out"))
    assert [list(row.values()) for row in read_csv("out/canvas.csv")] == [
        ["Points Possible", "", "", "", "", "4"],
    ]


def test_class_figures_go_by_entry_and_part_not_by_label(quizgen):
    # Those who miss 2 also miss 3, so each tells the strong from the weak; 1a is right for all.
    for number in range(10):
        issue(code_of(number), last="pick" if number < 8 else "other")
        hand_in(
            f"in/{number}.txt", code_of(number), f"S{number}", {"2": "5/8", "3": "2"} if number < 4 else {}
        )
    report = grade_files("in")
    parts = {(part.title, *part.labels): part for part in part_figures(report.papers)}
    assert [(parts[entry, "3"].marked, parts[entry, "3"].facility) for entry in ("Pick", "Other")] == [
        (8, 0.5),
        (2, 1),
    ]
    assert parts["Decay", "2"].discrimination == pytest.approx(1)
    assert parts["Stopping", "1a"].discrimination is None
    (mistake,) = mistake_figures(report.papers)
    assert ([paper.student for paper in mistake.papers], mistake.out_of) == (["S0", "S1", "S2", "S3"], 10)
    assert "4 of 10: Gives the lost share (Decay)" in quizgen("grade", "in").stdout


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_generated_handout_folder_filled_with_the_keys_earns_full_marks(quizgen, lang):
    write("roster.csv", "name,id\nAnn Lee,1\nAnn Lee,2\n=SUM(A1) ../x,3\n")
    entries = ["patience-stop", "decay-fraction", "penalty-value"]
    quizgen(
        "generate",
        *entries,
        "--roster",
        "roster.csv",
        "--format",
        "txt",
        "--lang",
        lang,
        "--seed",
        "1",
        "-o",
        "quiz",
    )
    for key in Path("quiz/key").glob("*.json"):
        path = Path("quiz/handout", f"{key.stem}.answers.txt")
        text = path.read_text("utf-8")
        for part in read_key(key).parts:
            text = text.replace(f"\n{part.label}:", f"\n{part.label}: {part.answer}")
        write(path, text)
    report = graded(quizgen, "quiz/handout")
    assert sorted((s["student_id"], s["score"] / s["max"]) for s in report["submissions"]) == [
        (i, 1) for i in "123"
    ]
    assert (report["problems"], report["exit"]) == ([], 0)


def test_only_record_adds_a_sheet_to_the_drill_history_and_only_once(quizgen, tmp_path):
    issue()
    hand_in("in/a.txt", CODE, "Ann")
    hand_in("in/b.txt", CODE, "Bo")
    assert quizgen("grade", "in/a.txt").exit_code == 0
    refused = quizgen("grade", "in", "--record")
    assert (refused.exit_code, "Name only your answer file" in refused.stderr) == (1, True)
    assert not (tmp_path / "home").exists()
    assert "Added to your drill history" in quizgen("grade", "in/a.txt", "--record").stderr
    assert "already in your drill history" in quizgen("grade", "in/a.txt", "--record").stderr
