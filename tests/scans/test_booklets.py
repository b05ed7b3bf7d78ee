"""Pages with no boxes: question pages, the back of an answer page, and loose sheets."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from quizgen import read_key
from quizgen.scans import booklets
from quizgen.scans.frames import count_pages
from quizgen.scans.ink import PIXELS_PER_MM, is_same_paper
from quizgen.scans.page import look_at
from quizgen.sheet.answer_page import NAME_BAND, SIZES
from tests.scans import damage
from tests.scans.booklet import JOTTINGS, WAYS, booklet_of, loose_sheet
from tests.scans.reading import look, only_page, responses

RELEASED = Path(__file__).parents[1] / "data/released/results-2-scans"


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture(scope="module")
def unused():
    return booklet_of("Ann")


def test_each_side_of_a_booklet_is_known_and_only_what_is_written_on_takes_room():
    ann = booklet_of("Ann").answer()
    ann.write(ann.back, "and so the essay goes on")
    pages = [page for picture in ann.scanned() for page in look(picture, ann.sheet).pages]
    assert [(ink.kind, ink.number, ink.is_untouched, bool(jpeg)) for ink, jpeg in pages] == [
        ("booklet", 1, True, False),
        ("booklet", 2, True, False),
        ("answers", 1, False, True),
        ("booklet", 4, False, True),
    ]
    assert {ink.sheet for ink, _ in pages} == {ann.sheet.sheet}


@pytest.mark.parametrize("way", WAYS)
def test_damage_is_not_writing(unused, rng, way):
    assert only_page(WAYS[way](unused.pages[1], unused.behind(1), rng), unused.sheet).is_untouched


def test_writing_on_one_side_of_the_answer_leaf_is_not_writing_on_the_other():
    essayist = booklet_of("Ann").write(4, *["and so the essay goes on, line after line"] * 9, top=30)
    assert only_page(essayist.scan(3, through=0.2), essayist.sheet).is_untouched
    answered = booklet_of("Ann").answer()
    assert only_page(answered.scan(4, through=0.2), answered.sheet).is_untouched


def test_a_box_for_working_is_read_as_prose_is_even_on_a_page_with_no_other():
    ann = booklet_of("Ann", working=5)
    (field,) = ann.sheet.working_fields
    alone = replace(ann.sheet, fields=())
    assert only_page(ann.scan(field.page), ann.sheet).is_untouched
    ann.pages[field.page].write(field.box, "1 - 0.1 x 0.15")
    page = only_page(ann.scan(field.page), ann.sheet)
    assert ([ink.flaw for ink in page.working_inks], page.is_untouched) == (["writing"], False)
    assert all(ink.is_blank and not ink.spill for ink in page.inks)
    page = only_page(ann.scan(field.page), alone)
    assert (page.inks, [ink.flaw for ink in page.working_inks]) == ((), ["writing"])


def test_writing_beside_the_name_does_not_bring_the_name_into_a_boxs_picture():
    ann = booklet_of("Ann").answer()
    x, y, _, _ = ann.sheet.fields[0].box
    ann.pages[3].draw([np.array([(x + 5, y - 16), (x + 9, y - 3), (x + 16, y - 3)])])
    (spill,) = (ink.spill for ink in only_page(ann.scan(3), ann.sheet).inks if ink.spill)
    assert spill[1] >= NAME_BAND[1] + NAME_BAND[3]


@pytest.mark.parametrize("jotting", JOTTINGS)
def test_the_least_jotting_is_writing(jotting):
    ann = booklet_of("Ann")
    JOTTINGS[jotting](ann.pages[1])
    assert only_page(ann.scan(1), ann.sheet).writing


def test_a_rescan_is_the_same_paper_unless_it_has_more_writing_or_another_hand():
    ann, copier = (booklet_of("Ann", hand).write(4, "so the loss is", "0.43") for hand in (0, 1))
    first, again, copied = (only_page(one.scan(4), ann.sheet) for one in (ann, ann, copier))
    more = only_page(ann.write(4, "7", top=100).scan(4), ann.sheet)
    assert [is_same_paper(first, other) for other in (again, more, copied)] == [True, False, False]


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("ru", "letter")])
def test_a_loose_sheet_needs_no_key(lang, paper):
    loose = loose_sheet(lang=lang, paper=paper).write(2, "more")
    (front, nothing), (back, jpeg) = (page for side in loose.scanned() for page in look(side).pages)
    assert (front.kind, front.sheet, front.number, nothing) == ("extra", "7XTR-A001", 1, b"")
    assert (back.number, back.is_untouched) == (2, False)
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert picture.shape[::-1] == tuple(round(side * PIXELS_PER_MM) for side in SIZES[paper])


def test_a_booklet_with_no_key_is_from_another_exam(unused):
    seen = look(unused.scan(1))
    assert (seen.pages, seen.foreign) == ([], ((unused.sheet.sheet, 1),))


def test_a_page_that_cannot_be_compared_with_its_print_is_kept(unused, rng):
    sheet, paper = unused.sheet, unused.pages[1].paper()
    relaid = replace(sheet, exercises=sheet.exercises[::-1])
    covered = only_page(damage.fed(damage.covered(paper, (0, 60, 210, 90), 250), rng), sheet)
    cut_off = only_page(damage.fed(unused.pages[4].paper(), rng)[:1500], sheet)
    assert not any(page.is_untouched for page in (only_page(unused.scan(1), relaid), covered, cut_off))
    assert covered.poorness > only_page(unused.scan(1), sheet).poorness


def test_a_page_whose_heading_shows_from_under_another_is_hidden_and_not_untouched(unused, rng):
    under = booklet_of("Ann").write(4, "out of sight").pages[4].paper()
    both = np.vstack([under[:350], unused.pages[1].paper()])
    seen = look(damage.fed(both, rng), unused.sheet)
    assert ([ink.number for ink, _ in seen.pages], seen.hidden) == ([1], ((unused.sheet.sheet, 4),))


@pytest.mark.parametrize("seen_as", [np.copy, damage.mirrored])
def test_the_other_sides_codes_are_not_a_pages_own(unused, seen_as):
    for number, name in ((3, ("answers", 1)), (4, ("booklet", 4))):
        seen = look(seen_as(unused.scan(number, through=0.22)), unused.sheet)
        assert ([(ink.kind, ink.number) for ink, _ in seen.pages], seen.hidden) == ([name], ())


def test_a_booklet_is_typeset_once(monkeypatch):
    bob, typeset = booklet_of("Bob", seed="once"), []
    handout_pdf = booklets.handout_pdf
    monkeypatch.setattr(booklets, "handout_pdf", lambda sheet: typeset.append(sheet) or handout_pdf(sheet))
    for number in (1, 2):
        look(bob.scan(number), bob.sheet)
    assert len(typeset) == 1


def test_the_pages_of_the_last_release_are_still_read():
    sheets = {sheet.sheet: sheet for sheet in map(read_key, RELEASED.glob("key/*.json"))}
    pile = (RELEASED / "scans/pile.pdf").read_bytes()
    pages = [ink for at in range(count_pages(pile)) for ink, _ in look_at(pile, at, sheets.get).pages]
    assert [(sheets[page.sheet].student, page.is_signed) for page in pages] == [("Ann", False), ("", True)]
    for page in pages:
        sheet = sheets[page.sheet]
        read = responses(sheet, page)
        assert all(read[part.label] == part.answer for part in sheet.parts[1:-1])
