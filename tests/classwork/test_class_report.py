"""The class report as a teacher reads it: on a phone, and on paper."""

import io
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen import grade_files
from quizgen.classwork.reports import figures
from quizgen.sheet.keyfile import encode
from quizgen.sheet.records import Mistake, Part
from tests.classwork.classroom import code_of, exercise, graded, hand_in, issue, make_sheet, messages, write
from tests.document.screens import clipped


def name_of(number):
    return f"Константинопольская{number:03} Анна"


def issue_with_repeats(number):
    """Exercise 5 can be got wrong as exercise 1 can, and 6 is a second question of the essay's entry."""
    sheet = make_sheet(code_of(number), name_of(number), essay=True)
    stop = sheet.parts[0]
    again = exercise("again", replace(stop, label="5", ask="When does it stop, with $P = 2$?"))
    other = Part(label="6", name="why", type="open", answer="Cost.", question="cost", ask="Why not <b>?")
    sheet = replace(sheet, exercises=(*sheet.exercises, again, exercise("essay", other)))
    write(f"sheets/key/{sheet.sheet}.json", encode(sheet))


def make_class(size, missing):
    """In every 25, 15 make one mistake: 6 at 1a, 6 at 5, and 3 at both. Another is made by 10."""
    for number in range(size + missing):
        issue_with_repeats(number)
    for number in range(size):
        seat = number % 25
        answers = {
            "1a": "17" if seat < 9 else "14",
            "2": "5/8" if seat >= 15 else "3/8",
            "4": "Because." if seat > 1 else "",
            "5": "17" if 6 <= seat < 15 else "14",
            "6": "It costs.",
        }
        hand_in(f"in/{number}.txt", code_of(number), name_of(number), answers)


def report_page(quizgen, page, *options):
    quizgen("grade", "in", "-o", "out", *options)
    page.goto(Path("out/report.html").resolve().as_uri())
    return page


def test_one_mistake_in_two_entries_is_one_row_and_counts_each_student_once(quizgen):
    make_class(25, 3)
    report = grade_files("in")
    assert [
        (mistake.title, mistake.labels, len(mistake.papers), mistake.out_of)
        for mistake in figures.mistake_figures(report.papers)
    ] == [("Compares with the previous epoch", ["1a", "5"], 15, 25), ("Gives the lost share", ["2"], 10, 25)]


def test_parts_are_ranked_by_their_wording_and_unmarked_essays_are_not(quizgen, phone):
    make_class(25, 3)
    report_page(quizgen, phone)
    assert phone.locator("#parts ol b").all_inner_texts() == ["2", "1a", "5", "1b", "3"]
    assert phone.locator("#parts ol .figure").all_inner_texts() == ["60%", "64%", "64%", "100%", "100%"]
    assert phone.locator("#parts ul b").all_inner_texts() == ["4", "6"]
    assert "%" not in phone.inner_text("#parts ul")
    assert phone.locator("#parts ol li", has_text="When does it stop, with").locator("math").count() == 1
    assert "Why not <b>?" in phone.inner_text("#parts ul")


def test_the_first_screen_counts_students_and_answers_apart(quizgen, phone):
    make_class(25, 3)
    write("in/27.txt", f"sheet: {code_of(27)}\nstudent: {name_of(27)}\n1a:\n")
    report_page(quizgen, phone)
    assert phone.inner_text("h1 + p").startswith(
        "25 of 28 students handed in answers. Of what is marked so far: mean"
    )
    assert "48 answers to mark: part 6 (25), part 4 (23)" in phone.inner_text("#waiting")
    assert phone.inner_text("#missing p") == "; ".join(map(name_of, (25, 26, 27)))
    assert phone.inner_text("#teach li") == "15 of 25: Compares with the previous epoch"


@pytest.mark.parametrize(
    ("lang", "size", "missing", "most_pages"), [("en", 25, 3, 2), ("ru", 25, 3, 2), ("ru", 300, 100, 5)]
)
def test_it_fits_a_phone_and_prints_with_names(quizgen, phone, lang, size, missing, most_pages):
    make_class(size, missing)
    report_page(quizgen, phone, "--lang", lang)
    assert not phone.locator("#mistake-1 .names").is_visible()
    phone.click("#mistake-1 summary")
    assert phone.inner_text("#mistake-1 .names").count(";") + 1 == size * 15 // 25
    assert clipped(phone) == []
    assert phone.eval_on_selector("#first", "first => first.offsetTop + first.offsetHeight") < 700

    pages = [page.extract_text() for page in PdfReader(io.BytesIO(phone.pdf(format="A4"))).pages]
    assert len(pages) <= most_pages
    # Once under the second mistake, which is still folded, and once in the list of students
    assert "".join(pages).count(name_of(20).split()[0]) == 2


def test_a_hundred_missing_students_are_one_line_on_the_terminal(quizgen):
    make_class(5, 100)
    lines = quizgen("grade", "in").output.splitlines()
    [line] = [line for line in lines if "missing" in line.lower()]
    assert line.startswith("Missing (100)")


def test_the_mean_is_of_what_has_been_marked(quizgen):
    issue(essay=True)
    for name, share in (("Ann", "0.375"), ("Bo", "9")):
        hand_in(f"in/{name}.txt", student=name, changes={"2": share, "4": "Noise."})
    assert "marked so far: 88%" in " ".join(quizgen("grade", "in", "-o", "out").stdout.split())
    assert "mean 88%" in Path("out/report.html").read_text("utf-8")


def test_namesakes_are_told_apart_by_their_ids(quizgen, phone):
    for number in range(2):
        issue(code_of(number), "Ann Lee", f"10{number}")
    hand_in("in/a.txt", code_of(0), changes={"2": "5/8"})
    report_page(quizgen, phone)
    assert (phone.inner_text("#missing p"), phone.inner_text(".names")) == ("Ann Lee (101)", "Ann Lee (100)")


def test_a_mistake_is_what_was_believed_out_of_those_who_could_believe_it(quizgen):
    for number, second in enumerate(["$E_{ES}$ is unbiased.", "$E_{ES}$ is unbiased.", "Noise is signal."]):
        wrong = Mistake("optimism", "Optimism", "1; 2", "[1, 2]", "No.", option=2)
        options = ("L1 is sparse.", second)
        part = Part(
            label="1",
            name="c",
            type="choice",
            answer="1",
            key="[1]",
            options=options,
            several=True,
            mistakes=(wrong,),
        )
        sheet = replace(make_sheet(code_of(number), f"S{number}"), exercises=(exercise("claims", part),))
        write(f"sheets/key/{number}.json", encode(sheet))
        write(f"in/{number}.txt", f"sheet: {sheet.sheet}\n1: {'1' if number else '1 2'}\n")
    (mistake,) = figures.mistake_figures(grade_files("in").papers)
    assert (mistake.title, len(mistake.papers), mistake.out_of) == (
        "Took for true: $E_{ES}$ is unbiased.",
        1,
        2,
    )
    quizgen("grade", "in", "-o", "out")
    page = Path("out/report.html").read_text("utf-8")
    assert ("<msub>" in page, "E_" in page) == (True, False)


def test_identical_essays_and_one_that_repeats_the_model_answer_are_pointed_out(quizgen):
    model = (
        "A network with many weights can fit the noise of its training set, and so does worse on new data."
    )
    own = "It learns the random part of the examples too, which is of no use later."
    essays = {"Ann": own, "Bo": own.upper(), "Cy": f"I think: {model}", "Di": "No idea.", "Ed": "No idea."}
    part = Part(label="1", name="why", type="open", answer=model)
    write("sheets/key/a.json", encode(replace(make_sheet(), exercises=(exercise("essay", part),))))
    for name, essay in essays.items():
        write(f"in/{name}.txt", f"student: {name}\n1: {essay}\n")
    assert messages(graded(quizgen, "in")).splitlines() == [
        "in/Cy.txt: Cy: the answer to 1 repeats the model answer.",
        "in/Ann.txt: These students gave the same answer to 1, word for word: Ann; Bo.",
    ]
