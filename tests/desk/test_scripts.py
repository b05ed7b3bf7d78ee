"""The pages of a script besides its answer page, and the working that is marked."""

import re
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from msgspec.structs import replace

from quizgen import read_key
from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import opened, paper_of, write
from tests.desk.driving import running
from tests.scans.booklet import Booklet, Leaves, booklet_of, loose_sheet
from tests.scans.exam import Outcome, bound, printed, save

LOADED = (
    "selector => [...document.querySelectorAll(selector)].map(image => image.naturalWidth > 0).join() === "
)


def shows(marker, selector, count):
    """Wait for so many pictures to have come."""
    marker.page.wait_for_function(LOADED + repr(",".join(["true"] * count)), arg=selector)


def plain_page(text):
    """A scan of writing on paper that we did not print."""
    with pypdfium2.PdfDocument.new() as pdf:
        pdf.new_page(595, 842)
        pdf.save("plain.pdf")
    return Leaves("plain.pdf", Random(text)).write(1, text, text, top=60).scan(1)


def answer_page(name, responses=None):
    booklet = booklet_of(name).answer(responses)
    return booklet.scan(booklet.back - 1)


def others(name):
    return [page.index for page in paper_of(opened(), name).other_pages]


def test_an_essay_on_the_back_is_in_sight_at_once_and_one_that_runs_on_is_a_key_away(quizgen, sit):
    ann, bob = booklet_of("Ann").answer({"4": ""}), booklet_of("Bob").answer()
    ann.write(ann.back, "the whole essay is here")
    bob.write(bob.back, "and it goes on").write(1, "some working")
    save("pile.pdf", bound(ann.scanned() + bob.scanned()))
    Outcome(quizgen)
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter")
        for _ in range(2):
            if marker.ink[0] == paper_of(opened(), "Ann").id:
                assert "may be on another page" in marker.text("#why")
                shows(marker, ".response .script .ink", 1)
            else:
                assert "More pages: 2" in marker.text("#show-page")
                marker.press("p")
                shows(marker, "#page[open] .script .ink", 2)
                marker.press("p")
            assert not any(name in marker.page.content() for name in ("Ann", "Bob"))
            marker.press("1", "Enter")
        assert "Nothing waits" in marker.text()
        marker.press("s", ["bob"], "Enter", "w")
        shows(marker, "#page[open] .script .ink", 2)
    assert marker.errors == []


def test_answers_on_the_question_pages_are_read_box_by_box_beside_those_pages(quizgen, sit):
    ann = booklet_of("Ann").write(1, "14 and 12", top=60)
    save("pile.pdf", bound(ann.scanned()))
    Outcome(quizgen)
    answers = {part.label: part.answer for part in ann.sheet.parts}
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter", "Enter")
        assert "could not be read here" in marker.halt  # Enter alone gives nobody a 0
        marker.press("Escape")
        shows(marker, "[data-script] .ink", 1)
        marker.page.evaluate("scrollTo(0, 300)")
        while marker.screen == "box":
            assert marker.page.evaluate("scrollY") == 300
            marker.press([answers[marker.ink[1]]], "Enter")
        marker.press("0", "Enter")
    assert paper_of(opened(), "Ann").score == ann.sheet.worth - ann.sheet.parts[-1].worth


def test_loose_pages_are_attached_before_essays_are_marked_and_can_be_taken_back(quizgen, sit):
    loose = loose_sheet().write(1, "one side").write(2, "the other").scanned()
    plain = [plain_page(text) for text in ("for Ann", "for Cy", "for Cy too", "and Cy", "a doodle")]
    pile = [answer_page("Ann"), *plain[:4], answer_page("Cy"), answer_page("Bob"), *loose, plain[4]]
    save("pile.pdf", bound(pile))
    Outcome(quizgen)
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter")
        assert marker.screen == "page"
        shows(marker, ".response .ink", 1)
        marker.press("Enter", "ArrowDown", "Shift+Enter")
        assert marker.text("#receipt") == "Cy: 3 pages attached."
        shows(marker, ".response .ink", 2)
        marker.press(["zz"], "Enter")
        assert "No paper is chosen" in marker.halt
        marker.press("Escape", "Control+a", ["an"], "Enter", "Escape", "x")
        assert [others(name) for name in ("Ann", "Bob", "Cy")] == [[2, 8, 9], [], [3, 4, 5]]
        while marker.screen == "box":
            marker.press("-", "Enter")
        marker.press(*["1", "Enter"] * 3)
        assert "Nobody's pages, set aside: 1" in marker.text("#set-aside")

        marker.press("s", ["ann"], "Enter")
        marker.page.click(".made:has-text('pile.pdf:2') button")
        marker.settle()
        assert (marker.screen, others("Ann")) == ("page", [8, 9])
        marker.press(["bob"], "Enter")
        assert others("Bob") == [2]
        waiting = {marker.ink}
        marker.press("1", "Enter")
        waiting.add(marker.ink)
        assert waiting == {(paper_of(opened(), name).id, "4") for name in ("Ann", "Bob")}, "both wait again"
    assert marker.errors == []


def test_working_is_shown_with_the_solution_and_one_key_gives_part_marks(quizgen, sit):
    write("exam.yaml", "title: Quiz\nquestions:\n  - {entry: decay-step, working: 4}\n")
    quizgen(
        "generate",
        "exam.yaml",
        "--roster",
        write("class.csv", "name,id\nAnn,1\n"),
        "--seed",
        "w",
        "-o",
        "sheets",
    )
    (key,) = Path("sheets/key").glob("Ann*.json")
    sheet = read_key(key)
    ann, last = Booklet(f"sheets/handout/{key.stem}.pdf", sheet, Random(1)), sheet.parts[-1]
    (field,) = sheet.working_fields
    page = ann.answer({last.label: ""}).pages[field.page]
    page.write(field.box, "some working")
    page.strike(
        page.write(next(one.box for one in sheet.fields if one.label == last.label), "77"), "scribble"
    )
    save("a.pdf", bound(ann.scanned()))
    quizgen("grade", "in", "--key", "sheets/key", "-o", "out")
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter")
        while marker.screen == "box":
            marker.press(
                [{part.label: part.answer for part in sheet.parts[:-1]}.get(marker.ink[1], "77")], "Enter"
            )
        shows(marker, "#working", 1)
        assert "Read as: 77" in marker.text(".response")
        assert marker.page.is_visible("#solution")
        marker.press("Enter")
        assert "No mark is given yet" in marker.halt
        marker.press("Escape", "1", "Enter")
    answer = paper_of(opened(), "Ann").answers[-1]
    assert (answer.score, answer.own.meant) == (last.worth / 2, "77")


def test_question_pages_with_no_code_are_offered_to_the_answer_page_that_follows_them(quizgen, tab):
    for key in printed().glob("key/*.json"):
        write(f"key/{key.name}", encode(replace(read_key(key), format=2)))
    count = booklet_of("Bob").sheet.answer_pages[0] - 1
    questions = [plain_page(f"question {number}") for number in range(count)]
    save("pile.pdf", bound([answer_page("Ann"), plain_page("its back"), *questions, answer_page("Bob")]))
    quizgen("grade", "in", "--key", "key", "-o", "out")
    page = tab().open("/next")
    while "Whose page" in page.text:
        page.save(
            choice=re.search(r'value="([^"]*)" checked', page.source)[1],
            all="1",
            following=re.findall('name="following" value="(.*?)"', page.source),
        )
    page.desk.gradebook.finish()
    assert quizgen("grade", "-o", "out").exit_code == 0  # the review file reads its own rows back
    assert (others("Ann"), others("Bob")) == ([2], list(range(3, 3 + count)))


@pytest.mark.parametrize("way", [1, -1])
def test_a_loose_page_is_offered_to_its_own_booklet_whichever_way_the_pile_was_fed(quizgen, tab, way):
    ann, bob = (booklet_of(name).answer().scanned() for name in ("Ann", "Bob"))
    save("pile.pdf", bound([*ann, plain_page("for Ann"), *bob][::way]))
    save("z.pdf", bound([plain_page("scanned alone")]))
    Outcome(quizgen)
    page = tab().open("/next")
    assert re.findall(r'value="([^"]*)" checked', page.source) == [paper_of(opened(), "Ann").holders[0]]
    page.save(choice=paper_of(opened(), "Ann").holders[0])
    assert ("z.pdf" in page.text, " checked" in page.source) == (True, False)
