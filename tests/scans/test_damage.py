from random import Random

import cv2
import numpy as np
import pytest

from quizgen.scans.ink import is_same_paper
from quizgen.sheet.answer_page import NAME_BAND
from tests.scans import damage
from tests.scans.damage import fed, photographed
from tests.scans.exam import Sitter, printed, sheet_of_boxes
from tests.scans.mishaps import BLEMISHES, MISHAPS, smeared, without_codes, working_on_the_back
from tests.scans.paper import Page
from tests.scans.reading import look, only_page, responses, settled


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture(scope="module")
def ann():
    return Sitter("Ann").answers({"1c": ""})


@pytest.fixture(scope="module")
def bob():
    return Sitter("Bob").answers()


def as_written(ann):
    return {label: part.answer for label, part in ann.parts.items()} | {"1c": "", "4": None}


def in_pencil(darkness=0.4):
    ann = Sitter("Ann").answers()
    ann.page.pencil, ann.page.darkness = True, darkness
    return ann


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_damaged_page_reads_as_a_clean_one(ann, bob, rng, mishap):
    seen = look(MISHAPS[mishap](ann.page, bob.page.paper(), rng), ann.sheet, bob.sheet)
    ((page, picture),) = seen.pages
    assert responses(ann.sheet, page) == as_written(ann)
    assert not page.is_signed
    assert not page.trouble
    assert len(picture) <= 150_000


@pytest.mark.parametrize("blemish", BLEMISHES)
def test_a_blemish_changes_no_answer_that_is_settled(ann, rng, blemish):
    found = responses(ann.sheet, only_page(BLEMISHES[blemish](ann.page, None, rng), ann.sheet))
    settled_ones = {label: text for label, text in found.items() if text is not None}
    assert settled_ones
    assert settled_ones.items() <= as_written(ann).items()


def test_an_unused_page_with_a_white_streak_through_its_boxes_stays_unused(rng):
    cy = Sitter("Cy")
    streaked = damage.streaked(cy.page.paper(), [cy.box("1a")[0] + 10], level=255, width=1)
    assert only_page(fed(streaked, rng), cy.sheet).is_untouched


def test_a_white_streak_puts_a_number_in_doubt_only_where_it_passes_through_or_beside_it(rng):
    ann = Sitter("Ann")
    x, y, _, height = ann.box("2a")
    left, _, width, _ = ann.page.write((x + 2, y + 1, 12, height - 2), "47")
    for beyond, doubt in ((-width / 2, "unclear"), (0.5, "unclear"), (6, "")):
        streaked = damage.streaked(ann.page.paper(), [left + width + beyond], level=255, width=0.9)
        assert settled(ann.sheet, only_page(fed(streaked, rng), ann.sheet))["2a"].doubt == doubt


@pytest.mark.parametrize("digit", "27")
def test_the_strokes_that_a_white_streak_cuts_are_joined_again(rng, digit):
    ann = Sitter("Ann")
    x, y, _, height = ann.box("2a")
    left, _, width, _ = ann.page.write((x + 2, y + 1, 8, height - 2), digit)
    streaked = damage.streaked(ann.page.paper(), [left + width / 2 - 0.45], level=255, width=0.9)
    assert settled(ann.sheet, only_page(fed(streaked, rng), ann.sheet))["2a"].text == digit


@pytest.mark.parametrize(("label", "is_blank"), [("2a", False), ("1c", True)])
def test_a_white_streak_along_the_side_of_a_box_hides_no_number_but_may_hide_a_1(ann, rng, label, is_blank):
    x, _, width, _ = ann.box(label)
    streaked = damage.streaked(ann.page.paper(), [x + width - 0.45], level=255, width=0.9)
    found = settled(ann.sheet, only_page(fed(streaked, rng), ann.sheet))[label]
    assert found[:2] == (("", "washed") if is_blank else (ann.parts[label].answer, ""))


def test_a_hair_through_a_tick_box_is_no_tick(rng):
    ann = Sitter("Ann").answers({"3": ""})
    x, y, width, height = ann.box("3", option=1)
    hair = [(x + width / 2 - 16, y + height / 2 + 8), (x + width / 2 + 16, y + height / 2 - 8)]
    page = only_page(fed(damage.lined(ann.page.paper(), hair, 60, 0.15), rng), ann.sheet)
    assert settled(ann.sheet, page)["3"][:2] == ("", "overflowing")


@pytest.mark.parametrize("end", [(1.7, 0.7), (2, 1.2), (2.5, 1)])
def test_a_line_that_comes_from_afar_and_ends_in_a_tick_box_is_no_tick(rng, end):
    ann = Sitter("Ann").answers({"3": ""})
    line = np.add([(-12, 7), (-3, 3.2), (-0.6, 2.7), end], ann.box("3", option=1)[:2])
    page = only_page(fed(damage.lined(ann.page.paper(), line, 100, 0.5), rng), ann.sheet)
    assert settled(ann.sheet, page)["3"][:2] == ("", "overflowing")


@pytest.mark.parametrize(("level", "width", "doubt"), [(110, 0.1, ""), (30, 0.4, "beside")])
def test_a_line_near_an_empty_box_matters_only_if_it_is_as_dark_as_the_writing(ann, rng, level, width, doubt):
    x, y, across, _ = ann.box("1c")
    line = [(x + across + 5, y), (x + across + 15, y + 12)]
    page = only_page(fed(damage.lined(ann.page.paper(), line, level, width), rng), ann.sheet)
    assert settled(ann.sheet, page)["1c"].doubt == doubt


def test_a_smear_is_not_taken_for_paler_writing(rng):
    sheet, pdf = sheet_of_boxes("1c", 36)
    page = Page(pdf, 2, Random(1))
    page.width, page.darkness = 7, 0.9
    for field in sheet.fields[:8]:
        page.write(field.box, "47")
    inks = only_page(fed(smeared(page, 3), rng), sheet).inks[:8]
    assert {(ink.text, ink.flaw, ink.unsure) for ink in inks} == {("47", None, False)}


def test_a_hair_beside_the_name_is_no_signature_but_a_line_through_the_name_is(ann, rng):
    x, y, _, _ = NAME_BAND
    hair = [(x + 80, y + 18), (x + 86, y + 10), (x + 95, y + 5), (x + 104, y + 3)]
    assert not only_page(fed(damage.lined(ann.page.paper(), hair, 60, 0.15), rng), ann.sheet).is_signed
    stroke = [(x + 5, y + 9), (x + 40, y + 5)]
    assert only_page(fed(damage.lined(ann.page.paper(), stroke, 60, 0.4), rng), ann.sheet).is_signed


def test_a_bent_photo_and_a_scan_show_the_same_piece_of_paper(ann, rng):
    paper = ann.page.paper()
    photo, scan = (
        only_page(one, ann.sheet) for one in (photographed(damage.bowed(paper, 15), rng), fed(paper, rng))
    )
    assert is_same_paper(photo, scan)


@pytest.mark.parametrize("offset", [32.4, 90])
@pytest.mark.parametrize("lower", ["Bob", "Ann"])
def test_the_lower_of_two_pages_fed_together_is_reported_as_hidden(ann, rng, offset, lower):
    under = Sitter(lower, hand=1).answers()
    picture = fed(damage.double_fed(ann.page.paper(), under.page.paper(), offset), rng)
    seen = look(picture, ann.sheet, under.sheet)
    assert [responses(ann.sheet, page) for page, _ in seen.pages] == [as_written(ann)]
    assert seen.hidden == ((under.sheet.sheet, 1),)


def test_a_page_under_one_from_another_exam_is_not_given_its_answers(ann, bob, rng):
    seen = look(fed(damage.double_fed(ann.page.paper(), bob.page.paper(), 28), rng), bob.sheet)
    assert (seen.pages, seen.foreign, seen.hidden) == ([], ((ann.sheet.sheet, 1),), ((bob.sheet.sheet, 1),))


def test_a_page_under_one_whose_codes_are_lost_is_not_given_its_answers(rng):
    sheet, pdf = sheet_of_boxes("1c", 36)
    top, under = Page(pdf, 2, Random(1)), Page(pdf, 2, Random(2))
    top.write(sheet.fields[20].box, "47")
    picture = damage.double_fed(without_codes(top.paper(), "NE", "SW", "SE"), under.paper(), 32)
    page = only_page(fed(picture, rng), sheet)
    assert page.trouble == "page-unseen"
    assert set(responses(sheet, page).values()) == {None}


def test_two_pages_side_by_side_are_both_read(ann, bob, rng):
    seen = look(
        photographed(damage.overlapping(ann.page.paper(), bob.page.paper(), 205, 0), rng),
        ann.sheet,
        bob.sheet,
    )
    assert {page.sheet for page, _ in seen.pages if not page.poorness} == {ann.sheet.sheet, bob.sheet.sheet}


@pytest.mark.parametrize("strength", [0.05, 0.22])
def test_a_back_that_shows_its_front_is_blank_unless_it_is_written_on(ann, rng, strength):
    front = ann.page.paper()
    for back, is_blank in ((np.full_like(front, 255), True), (working_on_the_back(ann.page), False)):
        seen = look(fed(damage.show_through(back, front, strength), rng), ann.sheet)
        assert (seen.pages, seen.is_blank) == ([], is_blank)


@pytest.mark.parametrize("mishap", ["punched", "streaked", "streaked askew", "dusty", "bowed by 25 mm"])
def test_an_unused_page_stays_unused(rng, mishap):
    cy = Sitter("Cy")
    assert only_page(MISHAPS[mishap](cy.page, None, rng), cy.sheet).is_untouched


def on_its_question_page(sitter, rng):
    """Printed on both sides of thin paper."""
    back = Page(next(printed().glob(f"handout/{sitter.sheet.student}*.pdf")), 1, Random(1)).paper()
    return fed(damage.show_through(sitter.page.paper(), back, 0.12), rng)


def test_an_unused_page_that_shows_its_questions_through_stays_unused(rng):
    cy = Sitter("Cy")
    assert only_page(on_its_question_page(cy, rng), cy.sheet).is_untouched


def test_a_page_that_shows_its_questions_through_is_the_same_paper_as_its_clean_scan(bob, rng):
    cy, copier = (Sitter("Cy", hand).answers({"1b": "", "2b": ""}) for hand in (0, 1))
    poor = only_page(damage.double_fed(on_its_question_page(cy, rng), bob.page.paper(), 40), cy.sheet)
    assert is_same_paper(poor, only_page(fed(cy.page.paper(), rng), cy.sheet))
    assert not is_same_paper(poor, only_page(fed(copier.page.paper(), rng), cy.sheet))


def test_a_pale_mark_that_one_picture_has_in_the_prose_does_not_make_another_paper(rng):
    cy = Sitter("Cy").answers({"1b": "", "2b": ""})
    before = only_page(fed(cy.page.paper(), rng), cy.sheet)
    cy.page.scrawl(cy.box("4"), [[(0.97, 0.7), (0.97, 0.9)]], pressure=0.2)
    assert is_same_paper(before, only_page(fed(cy.page.paper(), rng), cy.sheet))


def test_pale_answers_with_pale_working_beside_them_are_not_taken_for_the_other_side(rng):
    ann = in_pencil(0.15)
    for top in range(150, 230, 11):
        ann.page.write((20, top, 175, 10), "w = 0.3 x 12 + 45.7 / 8")
    assert "" not in responses(ann.sheet, only_page(fed(ann.page.paper(), rng), ann.sheet)).values()


@pytest.mark.parametrize("level", [110, 180])
def test_pen_in_black_and_white_is_read(rng, level):
    ann = Sitter("Ann").answers()
    page = only_page(damage.bitonal(fed(ann.page.paper(), rng), level), ann.sheet)
    assert responses(ann.sheet, page) == as_written(ann) | {"1c": ann.parts["1c"].answer}


def test_pencil_that_glare_and_a_filter_erased_is_no_blank(rng):
    ann = in_pencil()
    picture = damage.app_filter(photographed(damage.glared(ann.page.paper(), 40, 55, 25, 0.65), rng))
    found = settled(ann.sheet, only_page(picture, ann.sheet))
    assert found["2a"].doubt == "washed"
    assert all(one.doubt or one.text == ann.parts[label].answer for label, one in found.items())


@pytest.mark.parametrize("darkness", [0.4, 0.58])
def test_pencil_lost_in_black_and_white_is_one_trouble_for_the_page(rng, darkness):
    ann = in_pencil(darkness)
    page = only_page(damage.bitonal(fed(ann.page.paper(), rng), 110), ann.sheet)
    assert page.trouble == "page-faint"
    assert not page.is_untouched
    assert "" not in responses(ann.sheet, page).values()


def test_an_essay_in_pencil_waits_in_black_and_white_though_the_pen_came_through(rng):
    ann = Sitter("Ann").answers({"4": ""})
    ann.page.write(ann.box("4"), "in pencil", pressure=0.3)
    found = settled(ann.sheet, only_page(damage.bitonal(fed(ann.page.paper(), rng), 150), ann.sheet))
    assert [(label, one.doubt) for label, one in found.items() if one.doubt] == [("4", "washed")]


def test_a_covered_box_waits_and_a_covered_page_says_so_once(ann, rng):
    one = only_page(fed(damage.covered(ann.page.paper(), (130, 43, 30, 15)), rng), ann.sheet)
    assert responses(ann.sheet, one) == as_written(ann) | {"1c": None}
    assert not one.trouble
    most = only_page(fed(damage.covered(ann.page.paper(), (0, 43, 210, 32)), rng), ann.sheet)
    assert most.trouble == "page-unseen"
    assert most.poorness > one.poorness


def test_a_page_whose_boxes_are_out_of_focus_says_so_once(bob, rng):
    paper = bob.page.paper()
    paper[420:2600] = cv2.GaussianBlur(paper, (0, 0), 7)[420:2600]
    assert only_page(photographed(paper, rng), bob.sheet).trouble == "page-unclear"


def test_a_page_cropped_through_its_codes_is_read_once_its_sheet_is_known(ann, rng):
    picture = np.rot90(damage.cropped(fed(ann.page.paper(), rng), 14), 2).copy()
    assert not look(picture, ann.sheet).pages
    page = only_page(picture, ann.sheet, known=(ann.sheet.sheet, 1))
    assert responses(ann.sheet, page) == as_written(ann)


def test_a_page_with_other_boxes_is_not_taken_for_the_one_that_was_named(ann, rng):
    second = Sitter("Ann", lines=28).pages[1].paper()
    picture = fed(without_codes(second, "NE", "SW", "SE"), rng)
    assert not look(picture, ann.sheet, known=(ann.sheet.sheet, 1)).pages


@pytest.mark.parametrize("name", ["", "Ann"])
def test_a_later_page_with_nothing_written_is_not_signed(rng, name):
    sitter = Sitter(name, lines=28)
    assert only_page(fed(sitter.pages[1].paper(), rng), sitter.sheet).is_untouched
