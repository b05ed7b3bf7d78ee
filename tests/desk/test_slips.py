"""What a marker's hands do by mistake, and what a small screen must still show, in Chromium."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quizgen.classwork.rulings import Decision
from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import exercise, hand_in, make_sheet, opened, rule, write
from tests.desk.driving import running, ticks
from tests.scans.exam import Outcome, Sitter


@pytest.fixture
def boxes(quizgen):
    """Three boxes in doubt, each with a reading that Enter confirms."""
    for name in ("Ann", "Bob", "Cy"):
        sitter = Sitter(name).answers({"2a": ""})
        sitter.page.write(sitter.box("2a"), sitter.parts["2a"].answer, pressure=0.2)
        sitter.scan(f"{name}.jpg")
    Outcome(quizgen)


def test_a_mark_typed_without_its_field_stops_and_leaves_no_tick(desk, sit):
    marker = sit(desk)
    marker.press("Enter")
    for typed in ("10", "1.5", "0,5", "-1", "3", "1/2", "20"):
        marker.press([typed], "Enter")
        assert "press M first" in marker.halt, typed
        assert (ticks(marker), marker.page.is_checked("[name=none]")) == ([], False)
        marker.press("Escape")
    assert opened().rulings.all == []
    marker.press("2", "1", "Enter", "ArrowLeft", "0", "Enter", "m", ["1.5"], "Enter")
    assert [ruling.decision for ruling in opened().rulings.all] == [
        Decision(ticks=(1, 2)),
        Decision(ticks=()),
        Decision(1.5),
    ]
    assert marker.errors == []


def test_ticks_and_a_comment_are_kept_until_they_are_saved(desk, sit):
    marker = sit(desk)
    marker.press("Enter", "2", "c", ["Why?"], "Escape", "ArrowRight")
    assert (ticks(marker), marker.page.input_value("[name=comment]")) == ([], "")
    marker.press("ArrowLeft")
    assert marker.page.is_visible("#unsaved")
    marker.press("Enter")
    assert [ruling.decision for ruling in opened().rulings.all] == [Decision(ticks=(2,), comment="Why?")]
    marker.press("u")
    assert (ticks(marker), marker.page.is_visible("#unsaved")) == ([], False)


def test_a_double_click_confirms_one_box_and_the_headers_keys_work_in_its_field(boxes, sit):
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter", ["1"], "Enter", "?")
        assert marker.page.is_visible("#help")
        marker.press("Escape", "u")
        assert (marker.text("#receipt"), marker.page.is_visible("header kbd")) == ("Undone.", True)
        marker.press(["nu?"])
        assert (marker.page.input_value("[name=reading]"), marker.page.is_visible("header kbd")) == (
            "nu?",
            False,
        )
        marker.press("Control+a", ["1"], "Enter", ["1"])

        marker.page.hover(".current button")
        for count in (1, 2):
            marker.page.mouse.down(click_count=count)
            marker.page.mouse.up(click_count=count)
            marker.settle()
        assert (marker.text(".progress").strip(), marker.halt) == ("2 of 3", "")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (768, 1024), (1024, 768)])
def test_ink_rubric_and_save_are_in_sight_beside_long_comments(quizgen, sit, width, height):
    for name in ("Ann", "Bob", "Cy"):
        Sitter(name).answers().scan(f"{name}.jpg")
    Outcome(quizgen)
    for name in ("Ann", "Bob"):
        rule(opened(), name, "4", Decision(ticks=(1,), comment=f"{name}, say why and not only what. " * 12))
    with running("out") as desk:
        marker = sit(desk)
        marker.page.set_viewport_size({"width": width, "height": height})
        marker.page.goto(desk.address + "next")
        assert marker.page.locator(".comments li").count() == 2
        for selector in (".response .ink", ".tick", ".marking .primary"):
            for element in marker.page.locator(selector).all():
                expect(element).to_be_in_viewport(ratio=0.99)


def test_a_blank_answer_is_marked_from_the_box_that_holds_both(quizgen, sit):
    sheet = make_sheet(student="Zebulon", essay=True)
    second = exercise("more", replace(sheet.parts[-1], label="5"))
    write("sheets/key/a.json", encode(replace(sheet, exercises=(*sheet.exercises, second))))
    hand_in("in/a.txt", student="Zebulon", changes={"4": "Noise. And as for 5, cost."})
    quizgen("grade", "in", "-o", "out")
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter", "1")
        assert "5 is blank" in marker.text()
        marker.press("o")
        assert "And as for 5, cost." in marker.text(".response")
        assert "Zebulon" not in marker.page.content()
        marker.press("1", "2", "Enter")
        assert ("was given 2 points" in marker.text(), ticks(marker)) == (True, [1])
        marker.press("Enter")
    assert [answer.score for answer in opened().papers()[0].answers[-2:]] == [1, 2]
