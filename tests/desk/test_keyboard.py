"""The desk in Chromium."""

import signal

from tests.classwork.classroom import finals, opened
from tests.desk.driving import running, ticks
from tests.scans.exam import Sitter, printed


def decisions():
    """By student, the mark and the comment that hold."""
    assignment = opened()
    answers = [(paper.who, answer) for paper in assignment.papers() for answer in paper.answers]
    return {
        who: (one.decision.mark, one.own.comment)
        for who, one in answers
        if assignment.rulings.history(one.subject)
    }


def order(marker):
    """Whose essays come, from the first; the marker is left on that one."""
    marker.press("Enter")
    names = []
    for key in ["ArrowRight"] * 5:
        names.append("S" + marker.text(".typed")[6])
        marker.press(key)
    marker.press(*["ArrowLeft"] * 4)
    return names


def stall(marker):
    """Hold the next save back. Returns a function that lets it through."""
    held = []
    # The route stays: taking the last one away may let the held request go.
    marker.page.route("**/save/*", lambda route: route.continue_() if held else held.append(route))

    def release():
        while not held:
            marker.page.wait_for_timeout(10)
        held[0].continue_()
        marker.settle()

    return release


def test_a_scanned_class_is_marked_by_keyboard_alone_and_a_kill_loses_no_ruling(quizgen, sit):
    ann, bob, spare = Sitter("Ann").answers({"1a": ""}), Sitter("Bob").answers({"2a": ""}), Sitter("")
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    bob.page.write(bob.box("2a"), bob.parts["2a"].answer, pressure=0.2)
    sitters = {"1": ann.scan("a.jpg"), "2": bob.scan("b.jpg"), "3": spare.answers().signs("Cy").scan("c.jpg")}
    quizgen("grade", "in", "--key", printed() / "key", "--roster", printed() / "class.csv", "-o", "out")
    assert finals() == {}

    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter")
        assert marker.screen == "name"
        marker.press(["c"], "Enter")
        by_code = {sitter.sheet.sheet: sitter for sitter in sitters.values()}
        by_work = {one.id: by_code[one.sheet] for one in opened().papers() if one.pages}
        read = []
        while marker.screen == "box":
            work, label = marker.ink
            marker.page.wait_for_function("() => document.querySelector('.current .ink').naturalWidth > 0")
            marker.press([by_work[work].parts[label].answer], "Enter")
            read.append((by_work[work], label))
        assert {(ann, "1a"), (bob, "2a")} <= set(read)
        assert "Ann" not in marker.page.content()
        first = by_work[marker.ink[0]]
        marker.press("0", "Enter")
        desk.close(signal.SIGKILL)
        marker.press("1", "Enter")
        assert "does not answer" in marker.halt

    with running("out") as desk:
        marker = sit(desk)
        assert "2 rulings to make" in marker.text()
        marker.press("Enter")
        points = [str(number) for number in range(1, len(ann.parts["4"].rubric) + 1)]
        marker.press(*points, "Enter", *points, "Enter")
        assert "Nothing waits" in marker.text()
        assert "is up to date" in desk.close()
    assert marker.errors == []
    assert {student: float(mark) for student, mark in finals().items()} == {
        student: one.sheet.points - (one.parts["4"].points if one is first else 0)
        for student, one in sitters.items()
    }


def test_p_shows_the_page_of_a_box_and_x_there_makes_it_nobodys(quizgen, sit):
    ann = Sitter("Ann").answers({"1a": ""})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    quizgen("grade", "in", "--key", printed() / "key", "-o", "out")
    with running("out") as desk:
        marker = sit(desk)
        marker.press("Enter", ["1"], "p")
        marker.page.wait_for_function("() => document.querySelector('#page[open] .ink').naturalWidth > 0")
        marker.press("5", "Enter", "p", ["2"])
        assert (marker.page.input_value("[name=reading]"), decisions()) == ("12", {})
        marker.press("p", "x")
        assert "Not handed in: 3" in marker.text()
        assert "Ann" in marker.text(".made")
        marker.press("u")
        assert marker.screen == "box"
    assert marker.errors == []


def test_keys_typed_ahead_reach_the_answers_they_were_meant_for(desk, sit):
    marker = sit(desk)
    names = order(marker)
    release = stall(marker)
    marker.rush("1", "Enter", "1", "2", "c", ["Wx"], "Backspace", ["hy, 1? "])
    marker.page.dispatch_event("main", "keydown", {"key": "Я", "code": "KeyZ", "shiftKey": True})
    marker.rush("Enter", "0", "Enter", "u", "m", ["1.5"], "Enter", "0", "Shift+Digit1", "Enter", "2")
    assert decisions() == {}
    release()
    assert decisions() == dict(
        zip(names, [(1, ""), (2, "Why, 1? Я"), (1.5, ""), (0, "Why, 1? Я")], strict=False)
    )
    assert marker.page.is_checked("[name=tick][value='2']")
    assert marker.page.get_attribute("[name=mark]", "placeholder") == "1"

    marker.press("Enter")
    marker.page.wait_for_selector("#gradebook.current")  # by itself, while the desk stays open
    assert sorted(finals().values()) == ["4", "5", "5", "5.5", "6"]
    assert marker.errors == []


def test_keys_stop_when_another_tab_got_there_first(desk, sit):
    mine, theirs = sit(desk), sit(desk)
    first, second, third, *_ = order(mine)
    theirs.press("Enter", "0", "Enter")
    mine.rush("1", "2", "Enter", "1", "Enter")
    mine.settle()
    mine.press("2", "Enter")
    assert "another tab" in mine.halt
    assert (mine.text("#saved"), ticks(mine)) == ("Saved: 0 points", [1, 2])
    assert decisions() == {first: (0, "")}

    # The answer that was to come next is taken, so the keys typed for it go to no other.
    mine.press("Escape", "ArrowRight")
    theirs.press("ArrowRight", "0", "Enter")
    release = stall(mine)
    mine.rush("1", "Enter", "1", "2", "Enter")
    release()
    assert "typing ahead" in mine.halt
    assert decisions() == {first: (0, ""), second: (1, ""), third: (0, "")}


def test_a_held_key_rules_once_and_a_russian_layout_has_the_same_keys(desk, sit):
    marker = sit(desk)
    marker.press("Enter", "1")
    for _ in range(4):
        marker.page.keyboard.down("Enter")
        marker.settle()
    marker.page.keyboard.up("Enter")
    assert (len(decisions()), marker.halt) == (1, "")
    marker.page.dispatch_event("main", "keydown", {"key": "г", "code": "KeyU"})
    marker.settle()
    assert list(decisions().values()) == [(None, "")]

    marker.press("s", ["s3"], "Enter", "ArrowDown", "Enter", "0", "Enter", "b", ["2"], "Enter")
    assert marker.text(".total") == "5 / 6"
    marker.press("q", "ArrowDown", "Enter", "x", "Enter", "s", ["s3"], "Enter")
    assert marker.text(".total") == "4 / 5"
