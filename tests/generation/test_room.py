"""The exam room: seats, more time, large print, and loose sheets."""

from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader
from xlsxwriter import Workbook

from quizgen.document.booklet import handout_pdf
from quizgen.sheet.answer_page import BOOKLET_NAME, EXTRA_NAME, NAME_BAND, SEAT_BAND
from quizgen.sheet.keyfile import read_key
from quizgen.sheet.records import Sitting
from tests.generation.test_booklet import codes_on, pictures, texts

EXAM = "title: Quiz\nminutes: 80\nquestions: [patience-stop, stopping-claims]\n"
CLASS = "name,id,group,seat,large print,extra time\nAnn,1,G1,A10,,25%\nBob,2,G2,B1,yes,\nCy,3,G1,A2,,\n"


@pytest.fixture
def issue(quizgen):
    Path("exam.yaml").write_text(EXAM)

    def run(roster, *options, code=0):
        Path("class.csv").write_text(roster, "utf-8")
        result = quizgen("generate", "exam.yaml", "--roster", "class.csv", *options)
        assert result.exit_code == code, result.stderr
        return result

    return run


def keys():
    found = [read_key(path) for path in Path("sheets/key").glob("*.json")]
    assert len({key.student for key in found}) == len(found), "nobody has two sheets"
    return {key.student: key for key in found}


def paper_of(key):
    return next(Path("sheets/handout").glob(f"*{key.sheet}.pdf")).read_bytes()


def listed(result, title):
    """The text of each page of the file that a run names."""
    [line] = [line for line in result.stdout.splitlines() if line.startswith(title)]
    return texts(Path(line.removeprefix(title).split()[0]).read_bytes())


def order_in(text, names):
    return sorted((name for name in names if name in text), key=text.index)


def text_in(pdf, page, box):
    x, y, width, height = (length * 72 / 25.4 for length in box)
    with pypdfium2.PdfDocument(pdf) as document:
        top = document[page - 1].get_height() - y
        return " ".join(
            document[page - 1].get_textpage().get_text_bounded(x, top - height, x + width, top).split()
        )


def test_papers_come_in_seat_order_with_a_list_to_sign(issue):
    result = issue(CLASS + "Di,4,,,,\n", "--spare", 1)
    codes = [keys()[name].sheet for name in ("Cy", "Ann", "Bob", "Di", "")]
    assert order_in(" ".join(listed(result, "To print")), codes) == codes
    to_sign, _, for_invigilator = listed(result, "Sign-in list")
    assert (
        f"A2 Cy 3 G1 {codes[0]} A10 Ann 1 G1 {codes[1]} B1 Bob 2 G2 {codes[2]} Di 4 {codes[3]} {codes[4]}"
        in to_sign
    )
    assert "A10 Ann 1 100 minutes (+20) B1 Bob 2 Large print" in for_invigilator
    assert "100" not in to_sign


def test_each_room_has_its_own_list(issue):
    result = issue("ФИО;Ауд.;Ряд;Место\nАня;101;2;1\nБоря;12;1;1\nВера;101;1;10\nГена;101;1;9\n")
    small, _, large = listed(result, "Sign-in list")
    assert "Room 12" in small
    assert "1-1 Боря" in small
    assert order_in(large, ["Аня", "Боря", "Вера", "Гена"]) == ["Гена", "Вера", "Аня"]


def test_a_paper_tells_whose_it_is_only_where_markers_do_not_look(issue):
    issue(CLASS)
    pdf = paper_of(keys()["Ann"])
    assert text_in(pdf, 1, BOOKLET_NAME) == "Name: Ann (1) Seat A10 · Group G1 · Your time: 100 minutes"
    assert text_in(pdf, 3, SEAT_BAND) == "Seat A10 · Group G1"
    assert text_in(pdf, 3, NAME_BAND) == "Name: Ann (1)"
    whole = " ".join(texts(pdf))
    assert [whole.count(words) for words in ("Ann", "A10", "minutes")] == [2, 2, 1]
    assert "80 minutes" in texts(paper_of(keys()["Cy"]))[0]


def test_a_paper_is_made_again_from_its_key_alone(issue):
    issue(CLASS, "--spare", 1)
    assert all(handout_pdf(key) == paper_of(key) for key in keys().values())


def test_large_print_is_sixteen_points_in_questions_and_captions(issue):
    issue(CLASS)
    key, sizes = keys()["Bob"], {}
    for page in PdfReader(next(Path("sheets/handout").glob("Bob*.pdf"))).pages:
        page.extract_text(visitor_text=lambda text, _, __, ___, size: sizes.update({text.strip(): size}))
    assert next(size for text, size in sizes.items() if text.startswith("A network")) == 16
    assert sizes["Q2"] == sizes["never"] == 16
    assert "To correct a number" in texts(paper_of(key))[0]


@pytest.mark.parametrize(
    ("title", "cell", "extra"),
    [
        ("extra minutes", "15", 15),
        ("Extra time", "+15", 15),
        ("Extra time", "25 %", 20),
        ("Extra time", "100%", 80),
        ("Extra time", "1.5x", 40),
        ("Extra time", "1 hour", 60),
        ("Extra time", "none", 0),
        ("Extra time", "0", 0),
        ("Extra time (%)", "33", 27),
        ("minutes", "100", 20),
        ("minutes", "80", 0),
        ("minutes", "+15", 15),
        ("minutes", "125%", 20),
        ("Time (minutes)", "25%", 20),
        ("Доп. время (мин)", "15 мин.", 15),
        ("Дополнительное время", "0,5 часа", 30),
        ("Доп. время", "—", 0),
        ("Time", "10:30", 0),
    ],
)
def test_more_time_is_read_as_people_write_it(issue, title, cell, extra):
    issue(f"name;{title}\nAnn;{cell}\n", "--format", "txt")
    assert keys()["Ann"].sitting == Sitting(extra_minutes=extra)
    assert f"{80 + extra} minutes" in next(Path("sheets/handout").glob("*-????-????.txt")).read_text("utf-8")


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("minutes", "15"),
        ("extra time", "100"),
        ("extra time", "125%"),
        ("extra time", "1.25"),
        ("extra time", "yes"),
        ("extra time", "-10"),
        ("extra time", "+5000"),
        ("large print", "24 pt"),
        ("large print", "?"),
    ],
)
def test_a_doubtful_cell_is_named_and_does_not_stop_grading(issue, quizgen, title, cell):
    roster = f"name,{title}\nAnn,\nBob,{cell}\n"
    assert f"class.csv, row 3: Bob has “{cell}” under “{title}”" in issue(roster, code=1).stderr
    assert not Path("sheets").exists()
    issue("Ann\nBob\n", "--format", "txt")
    Path("class.csv").write_text(roster)
    Path("ann.txt").write_text(f"sheet: {keys()['Ann'].sheet}\n1a: 5\n")
    assert "Ann" in quizgen("grade", "ann.txt", "--key", "sheets/key", "--roster", "class.csv").stdout


def test_a_share_of_no_stated_time_and_two_different_times_are_refused(issue):
    assert "different time" in issue("name,minutes,extra time\nAnn,100,15\n", code=1).stderr
    Path("exam.yaml").write_text(EXAM.replace("minutes: 80\n", ""))
    assert "length, which is not set" in issue("name,extra time\nAnn,25%\n", code=1).stderr
    issue("name,extra time\nAnn,15\n")
    assert "Extra time: 15 minutes" in texts(paper_of(keys()["Ann"]))[0]


def test_a_workbook_gives_its_percentages_and_ticks(issue, quizgen):
    with Workbook("class.xlsx") as book:
        tab = book.add_worksheet()
        tab.write_row(0, 0, ["Name", "Seat no.", "Large print", "Extra time"])
        tab.write_row(1, 0, ["Ann", 7, True])
        tab.write(1, 3, 0.25, book.add_format({"num_format": "0%"}))
    quizgen("generate", "exam.yaml", "--roster", "class.xlsx", "--format", "txt")
    assert keys()["Ann"].sitting == Sitting(seat="7", large_print=True, extra_minutes=20)


def test_two_students_on_one_seat_are_named(issue):
    assert "Ann and Bob have one seat" in issue("name,seat\nAnn,A1\nBob,a-1\nCy,\nDi,\n").stderr


CHANGED = CLASS.replace("A10", "C4").replace("A2,,", "A2,yes,") + "Di,4,G1,A1,,\n"


def test_a_changed_roster_leaves_the_papers_and_says_which_are_behind(issue):
    issue(CLASS)
    before = keys()
    result = issue(CHANGED)
    assert keys() == before | {"Di": keys()["Di"]}
    assert order_in(" ".join(listed(result, "To print")), keys()) == ["Di"]
    assert order_in(result.stderr, ["Ann", "Bob", "Cy,", "--reprint"]) == ["Cy,", "Ann", "--reprint"]
    assert "C4 Ann" in listed(result, "Sign-in list")[0]


def test_reprinting_replaces_only_those_papers_and_keeps_their_questions(issue):
    issue(CLASS)
    before = keys()
    result = issue(CHANGED, "--reprint")
    after = keys()
    assert order_in(" ".join(listed(result, "To print")), after) == ["Di", "Cy", "Ann"]
    assert [after[name].exercises == key.exercises for name, key in before.items()] == [True] * 3
    assert (after["Ann"].sheet, after["Ann"].fields) == (before["Ann"].sheet, before["Ann"].fields)
    assert after["Cy"].sheet != before["Cy"].sheet, "the old paper must not be read by the new boxes"
    assert all(handout_pdf(key) == paper_of(key) for key in after.values())
    assert len(list(Path("sheets/handout").glob("*.pdf"))) == 4
    assert read_key(next(Path("sheets/replaced").glob("Cy*.json.old"))) == before["Cy"]
    assert "destroy the old" in result.stderr
    assert "To print" not in issue(CHANGED, "--reprint").stdout
    assert "Seat D9" in listed(issue(CHANGED.replace("C4", "D9"), "--reprint"), "To print")[0]


def test_a_lost_key_is_made_again_only_as_its_paper_has_it(issue):
    issue(CLASS)
    before = keys()
    next(Path("sheets/key").glob("Ann*.json")).unlink()
    assert "differs from the paper" in issue(CLASS.replace("A10", "C4"), code=1).stderr
    issue(CLASS)
    assert keys() == before


def test_every_extra_sheet_has_a_code_of_its_own_on_both_sides(issue, quizgen):
    issue(CLASS, "--seed", 1, "--extra-sheets", 2)
    issue(CLASS, "--seed", 1, "--extra-sheets", 1)
    assert quizgen("generate", "exam.yaml", "--extra-sheets", 1).exit_code == 0
    assert len(keys()) == 3
    files = [path.read_bytes() for path in Path("sheets/print").glob("extra-*.pdf")]
    sides = [codes_on(picture) for pdf in files for picture in pictures(pdf)]
    leaves = [front | back for front, back in zip(sides[::2], sides[1::2], strict=True)]
    assert len({code.sheet for leaf in leaves for code in leaf}) == len(leaves) == 4
    assert [{code[1:] for code in side} for side in sides] == [
        {(page, "NE", "extra"), (page, "SW", "extra")} for page in (1, 2) * 4
    ]
    assert text_in(files[0], 2, EXTRA_NAME) == "Name"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["exam.yaml", "--format", "html", "--extra-sheets", 1], "answer page"),
        (["patience-stop", "--extra-sheets", 1], "answer page"),
        (["exam.yaml", "--extra-sheets", 501], "500"),
        (["exam.yaml", "--reprint"], "--roster"),
    ],
)
def test_options_that_make_no_sense_are_refused(issue, quizgen, options, said):
    result = quizgen("generate", *options)
    assert (result.exit_code, said in result.stderr, Path("sheets").exists()) == (2, True, False)
