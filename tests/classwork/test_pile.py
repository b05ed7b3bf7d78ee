import io
import shutil
import struct
import sys
import zipfile
import zlib
from fractions import Fraction
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from quizgen.classwork import scripts
from quizgen.classwork.crops import cut_out
from quizgen.classwork.report import unsettled
from quizgen.classwork.rulings import STUDENT, TOTAL, Decision
from quizgen.classwork.submissions.submission import Page as Picture
from quizgen.scans import page as page_module
from quizgen.scans.ink import PIXELS_PER_MM, Ink, PageInk
from quizgen.sheet.answer_page import NAME_BAND
from tests.classwork.classroom import CODE, opened, paper_of, rule
from tests.scans.exam import Outcome, Sitter, bound, printed, save
from tests.scans.paper import Page, jpeg

TWO_PAGES = {"lines": 28}


def mark_essay(decision):
    rule(opened(), "Ann", "4", decision)


def ink(label):
    assignment = opened()
    paper = paper_of(assignment, "Ann")
    return cut_out(assignment.store, paper.key, paper.pages, label)


def test_every_page_of_a_pile_is_accounted_for(quizgen):
    ann, bob = Sitter("Ann").answers(), Sitter("Bob")
    torn = Page(next(printed().glob("handout/Ann*.pdf")), 1, ann.page.rng)
    torn.printed[:200] = torn.printed[-200:] = 255  # its codes are gone
    pile = [
        ann.page.scanned(),
        np.full((1600, 1200), 240, np.uint8),
        torn.scanned(),
        torn.scanned(),
        ann.page.photographed(),
        bob.page.scanned(),
        Sitter("Cy", seed="resit").answers().page.scanned(),
        Sitter("").page.scanned(),
    ]
    save("pile.pdf", bound(pile))
    outcome = Outcome(quizgen)
    assert list(outcome.papers) == ["Ann"]
    assert outcome.absent == ["Bob", "Cy"], "an unused page does not turn an absence into a zero"
    for expected in [
        "Page 2. Blank",
        "Pages 3–4. No code was found",
        f"Page 1. This page of sheet {ann.sheet.sheet} (Ann) is also in this file, on page 5",
        f"Page 6. Nothing is written on this page of sheet {bob.sheet.sheet} (Bob)",
        "Page 7. From another exam",
        "Page 8. Nothing is written",
    ]:
        assert expected in outcome.said
    assert outcome.result.exit_code == 1


def test_a_missing_page_waits_until_it_comes(quizgen):
    ann = Sitter("Ann", **TWO_PAGES).answers({"4": ""})
    save("second.jpg", jpeg(ann.pages[1].scanned()))
    assert "Nothing is written" in Outcome(quizgen, **TWO_PAGES).said
    ann.scan("first.jpg")
    outcome = Outcome(quizgen, **TWO_PAGES)
    assert "Answer page 3 of sheet" in outcome.said
    assert outcome.waiting("Ann") == ["4"]
    save("third.jpg", jpeg(ann.pages[2].scanned()))
    assert Outcome(quizgen, **TWO_PAGES).papers["Ann"]["final"]


def test_a_page_is_read_once_and_outlives_its_file(quizgen, monkeypatch):
    Sitter("Ann").answers().scan("ann.jpg")
    before = Outcome(quizgen)
    assert "Reading pages: 1 of 1" in before.result.stderr
    monkeypatch.setattr(page_module, "look_at", None)
    Path("in/ann.jpg").rename("in/renamed.jpg")
    assert Outcome(quizgen).scores("Ann") == before.scores("Ann")
    shutil.rmtree("in")
    assert ink("4").startswith(b"\xff\xd8")


def test_a_ruling_stays_with_the_piece_of_paper(quizgen):
    ann = Sitter("Ann").answers().scan("pile.jpg")
    Outcome(quizgen)
    mark_essay(Decision(mark=Fraction(1)))
    save("pile.jpg", jpeg(ann.page.photographed()))
    assert Outcome(quizgen).scores("Ann")["4"] == 1
    Sitter("Ann", hand=1).answers().scan("pile.jpg")
    assert [(paper["parts"][-1]["score"], paper["final"]) for paper in Outcome(quizgen).all] == [
        (1, False),
        (None, False),
    ]


def test_a_handwritten_name_waits_and_then_fills_that_students_row(quizgen):
    Sitter("Ann").answers().scan("ann.jpg")
    Sitter("").signs("Bob").answers({"4": ""}).scan("spare.jpg")
    assert not Outcome(quizgen).papers[""]["final"]
    rule(opened(), "in/spare.jpg", STUDENT, Decision(meant="Bob"))
    outcome = Outcome(quizgen)
    assert (outcome.papers["Bob"]["student_id"], outcome.papers["Bob"]["final"]) == ("2", True)
    assert outcome.absent == ["Cy"]


@pytest.mark.parametrize("name", ["", "Ann"])
def test_two_people_with_one_sheet_and_the_same_answers_stay_two(quizgen, name):
    for hand in (1, 2):
        sitter = Sitter(name, hand).answers({"4": ""})
        (sitter if name else sitter.signs("Somebody")).scan(f"{hand}.jpg")
    assert [paper["final"] for paper in Outcome(quizgen).all] == [False, False]
    assert len(unsettled(opened().papers())) == 2


@pytest.mark.parametrize(
    "where", [(40, 7, 60, 9), (38, 5.5, 40, 5), (12, 4, 30, 8)], ids=["below", "beside", "over"]
)
def test_a_name_written_over_the_printed_one_is_asked_about(quizgen, where):
    ann = Sitter("Ann").answers({"4": ""})
    x, y, _, _ = NAME_BAND
    ann.page.write((x + where[0], y + where[1], *where[2:]), "Bob Ray")
    ann.scan("ann.jpg")
    outcome = Outcome(quizgen)
    assert "something is written beside the printed name" in outcome.said
    assert not any(paper["final"] for paper in outcome.all)


def test_a_photo_uploaded_to_moodle_comes_back_marked(quizgen):
    with zipfile.ZipFile("moodle.zip", "w") as archive:
        photo = jpeg(Sitter("").signs("Bob").answers({"4": ""}).page.scanned())
        archive.writestr("Bob_25_assignsubmission_file/IMG_1.jpeg", photo)
    assert Outcome(quizgen, "moodle.zip").papers["Bob"]["final"]
    assert (
        "Bob_25_assignsubmission_file/feedback.pdf" in zipfile.ZipFile("out/moodle-feedback.zip").namelist()
    )


def test_a_student_gets_their_own_page_with_the_marks_and_then_the_feedback(quizgen):
    Sitter("Ann").answers({"1c": ""}).scan("ann.jpg")
    Outcome(quizgen)
    mark_essay(Decision(mark=Fraction(1), comment="Say *why*"))
    paper = Outcome(quizgen).papers["Ann"]
    (path,) = Path("out/feedback").glob("*.pdf")
    with pypdfium2.PdfDocument(path) as document:
        first, *rest = (page.get_textpage().get_text_bounded() for page in document)
        assert list(document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert f"{paper['score']} of {paper['max']}" in first
    assert first.count(" / ") == len(paper["parts"])
    assert first.count("0 / 1") == 1
    assert "Say *why*" in "".join(rest)


def test_the_desk_can_show_a_part_the_name_and_the_whole_page(quizgen):
    Sitter("Ann").answers().scan("ann.jpg")
    Outcome(quizgen)
    part, name, page = (Image.open(io.BytesIO(ink(one))) for one in ("1a", STUDENT, TOTAL))
    assert part.width < name.width < page.width
    assert part.getextrema()[0] < 120


def test_forgetting_a_file_takes_its_pages_out_of_the_results_folder(quizgen):
    Sitter("Ann").answers().scan("ann.jpg")
    Sitter("Bob").answers().scan("bob.jpg")
    Outcome(quizgen, "in/ann.jpg", "in/bob.jpg")
    kept = Path("out/assignment.sqlite")
    assert kept.read_bytes().count(b"JFIF") == 2
    assert list(Outcome(quizgen, "--forget", "in/bob.jpg").papers) == ["Ann"]
    assert kept.read_bytes().count(b"JFIF") == 1


def png_of_size(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0")) + chunk(b"IEND", b"")


def test_a_bad_file_is_named_and_the_rest_are_graded(quizgen):
    ann = Sitter("Ann").answers().scan("ann.jpg")
    save("large.png", png_of_size(10_000, 9_000))
    save("vast.png", png_of_size(100_000, 100_000))
    save("cut.jpg", jpeg(ann.page.scanned())[:5000])
    save("empty.pdf", b"")
    save("dot.png", bound([np.zeros((1, 1), np.uint8)], "PNG"))
    outcome = Outcome(quizgen)
    assert list(outcome.papers) == ["Ann"]
    for name in ("large.png", "vast.png"):
        assert f"{name}: A picture may have at most 80 megapixels" in outcome.said
    for name in ("cut.jpg", "empty.pdf"):
        assert f"{name}: This is not a PDF" in outcome.said
    assert "dot.png: No code was found" in outcome.said


def test_without_the_extra_it_says_how_to_install_it(quizgen, monkeypatch):
    save("scan.pdf", b"%PDF-1.4")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    result = quizgen("grade", "in", "--key", printed() / "key")
    assert 'pip install ".[scan]"' in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize("below", [8, 60])
def test_the_desk_shows_all_of_an_essay_that_runs_out_of_its_area(quizgen, below):
    ann = Sitter("Ann").answers()
    x, y, width, height = ann.box("4")
    _, top, _, tall = ann.page.write((x, y + height + below, width, 9), "and one more thing")
    ann.scan("ann.jpg")
    Outcome(quizgen)
    shown = Image.open(io.BytesIO(ink("4")))
    assert shown.height / PIXELS_PER_MM > top + tall - y


def test_scanning_a_page_again_reopens_nothing(quizgen, monkeypatch):
    ann = Sitter("Ann").answers({"4": ""}).scan("pile.jpg")
    before = Outcome(quizgen).papers["Ann"]
    read = page_module.number_ink
    monkeypatch.setattr(page_module, "number_ink", lambda *box: replace(read(*box), flaw="unclear"))
    ann.scan("pile.jpg")
    assert before["final"]
    assert Outcome(quizgen).papers["Ann"] == before


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_of_two_pictures_of_a_page_the_one_that_shows_more_is_kept(order):
    whole = PageInk(
        CODE, 1, (Ink((("7", 0),), centre=(5, 5)), Ink((("8", 0),), centre=(5, 5))), is_signed=False
    )
    cut = replace(whole, inks=(whole.inks[0], Ink(flaw="unseen")))
    pictures = {"a": Picture("a", "a", "a.jpg", 0, whole), "b": Picture("b", "a", "b.jpg", 0, cut)}
    counted, notices = scripts._each_once([pictures[name] for name in order], CODE, has_other_writing=False)
    assert ([page.file for page in counted], [notice.file for notice in notices]) == (["a.jpg"], ["b.jpg"])
