"""`quizgen drill --web`, and how its screens behave in a browser."""

import json
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from quizgen.practice.history import local_now
from quizgen.practice.history_file import history_path
from quizgen.practice.request import Request
from quizgen.study.app import Study
from quizgen.study.exchange import Course
from tests.study.driving import enter, go, on_the_table, right, serving, settle, tap
from tests.study.tour import faults_of, tour


@pytest.fixture
def drilling(tab, catalog):
    """Opens a drill of the entries named."""
    with ExitStack() as servers:

        def start(*names):
            course = Course(Request(names, len(names), seed="1"), ("en", "ru"))
            address = servers.enter_context(serving(Study(course, catalog, history_path(), local_now)))
            tab.goto(f"{address}#/drill")
            settle(tab)
            return on_the_table(history_path())[1].exercise

        yield start


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_serves_the_terminals_history_to_its_own_pages_alone(tab, quizgen):
    command = [sys.executable, "-m", "quizgen", "drill", "penalty-value", "--web", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            refused = []
            tab.on("console", lambda message: refused.append(message.text))
            tab.goto(address)
            tab.click(".hero .main")
            tab.wait_for_selector(".reply")
            part = on_the_table(history_path())[1].exercise.parts[0]
            enter(tab, part, right(part), "en")
            tap(tab, "answer")
            assert refused == []

            own = urlsplit(address)
            for path, origin, body, status in [
                ("/act", f"http://{own.netloc}", "{}", 403),
                (f"{own.path}act", "http://example.test", "{}", 403),
                (f"{own.path}act", f"http://{own.netloc}", "[", 400),
            ]:
                with closing(HTTPConnection(own.netloc)) as connection:
                    connection.request("POST", path, body, {"Origin": origin})
                    assert connection.getresponse().status == status
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
    tab.click('[value="give-up"]')
    assert "quizgen is not running" in tab.inner_text("#no-server")
    quizgen("progress", "--export", "all.json")
    assert [one["verdict"] for one in json.loads(Path("all.json").read_text())["answers"]] == ["correct"]


def test_every_kind_of_screen_fits_a_small_phone_and_passes_axe(browser, tmp_path):
    """The benchmark has every language in every scheme."""
    faults = {}
    for number, (page, name) in enumerate(tour(browser, "ru", tmp_path, reduced_motion="reduce")):
        page.emulate_media(color_scheme=("light", "dark")[number % 2])
        faults[name] = faults_of(page)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_drill_needs_only_a_keyboard(drilling, tab):
    def press(key):
        tab.keyboard.press(key)
        settle(tab)

    def reach(selector):
        for _ in range(20):
            if tab.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            press("Tab")
        pytest.fail(f"{selector} is out of reach")

    for part in drilling("l1-step", "dropout-claims").parts:
        reach(".reply input")
        for item in right(part).split(";"):
            tab.keyboard.type(item.strip())
            press("Enter")
    assert "Correct" in tab.evaluate("document.activeElement.innerText")
    press("Enter")
    for number in right(on_the_table(history_path())[1].exercise.parts[0]).split(";"):
        reach(f'.reply input[value="{number.strip()}"]')
        press("Space")
    press("Enter")
    press("Enter")
    assert tab.locator(".badge.good").count() == 2


def test_a_number_has_a_numeric_keyboard_with_a_minus_and_a_fraction_bar(drilling, tab):
    drilling("decay-fraction")
    box = tab.locator(".reply input")
    assert box.get_attribute("inputmode") == "decimal"
    for key, digit in ("−1", "/8"):
        tab.tap(f'.keys [value="{key}"]')
        tab.keyboard.type(digit)
    tab.wait_for_selector(".read :text('−0.125')")
    tab.tap(".keys :text('abc')")
    assert box.get_attribute("inputmode") == "text"


def test_what_is_typed_outlasts_a_hint_a_reload_and_a_closed_tab(drilling, tab):
    drilling("patience-stop")
    tab.fill(".reply input.short", "41")
    tap(tab, "hint")
    assert tab.input_value(".reply input.short") == "41"
    other = tab.context.new_page()
    address = tab.url
    tab.close()
    other.goto(address)
    other.wait_for_selector(".read :text('41')")
    assert other.locator(".hint").count() == 1


def test_the_givens_stay_in_sight_above_the_answer_when_the_keyboard_is_up(drilling, tab):
    drilling("patience-stop")
    tab.tap(".reply input.short")
    tab.set_viewport_size({"width": 320, "height": 340})
    tab.wait_for_selector(".givens.pinned")
    strip, box, dock = (tab.locator(one).bounding_box() for one in (".givens > div", "input.short", ".dock"))
    assert strip["height"] > 90
    assert -1 <= strip["y"] < strip["y"] + strip["height"] <= box["y"] < box["y"] + box["height"] <= dock["y"]


def test_a_mocks_answers_are_still_there_on_coming_back_to_a_question(drilling, tab):
    drilling("penalty-value", "patience-stop")
    go(tab, "mock")
    tap(tab, "start")
    tab.locator(".reply input").first.fill("7")
    go(tab, "mock/2")
    tab.evaluate("localStorage.clear()")
    go(tab, "mock/1")
    assert tab.locator(".reply input").first.input_value() == "7"
    assert tab.inner_text(".clock").startswith(("8:00", "7:"))


def test_a_picture_plays_to_its_end(drilling, tab):
    drilling("patience-stop")
    go(tab, "theory/patience")
    tab.click(".play")
    tab.wait_for_selector("#wait:text-is('10')")
    assert "best of all" in tab.inner_text("#caption")
