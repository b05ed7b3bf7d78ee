"""A visit to every kind of screen. `python -m tests.study.tour FOLDER` saves a picture of each."""

import shutil
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from axe_playwright_python.sync_playwright import Axe

from quizgen.bank.catalog import load_catalog
from quizgen.practice.history import local_now, open_history
from quizgen.practice.request import Request
from quizgen.practice.resuming import KeptMock, recalled
from quizgen.study.app import Study
from quizgen.study.exchange import Course
from quizgen.study.pictures import PICTURES
from tests.study.driving import (
    PHONE,
    enter,
    go,
    mistaken,
    on_the_table,
    right,
    serving,
    settle,
    take_a_turn,
    tap,
)

# A table and several parts, a list, a formula, an order, claims, a term, a plot, and an essay
ENTRIES = (
    "patience-stop",
    "l1-step",
    "derive-penalty",
    "build-stopping",
    "dropout-claims",
    "recall-stopping-terms",
    "curves-read",
    "explain",
)

# What reaches past the side of the screen, other than within something that scrolls sideways
STICKS_OUT = """[...document.querySelectorAll("#screen :not(:is(.table, .formula, .steps, .read, svg) *)")]
  .filter((element) => element.checkVisibility() && element.getBoundingClientRect().right > innerWidth + 1)
  .map((element) => element.outerHTML.slice(0, 200))"""


def tour(browser, lang, folder, **options):
    """Yields the page and a name, at each screen."""
    catalog, history = load_catalog(), folder / f"{lang}.sqlite"
    with browser.new_context(locale=lang, **PHONE | options) as context:
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        for request, screens in (
            (Request(ENTRIES, len(ENTRIES), seed="tour"), _drill),
            (Request(count=5, seed="tour"), _the_rest),
        ):
            with serving(Study(Course(request, ("en", "ru")), catalog, history, local_now)) as address:
                page.goto(address)
                settle(page)
                for name in screens(page, history):
                    yield page, name


def faults_of(page):
    """What sticks out, and every violation that axe-core finds."""
    violations = Axe().run(page).response["violations"]
    return page.evaluate(STICKS_OUT) + [(one["id"], one["nodes"][0]["html"][:200]) for one in violations]


def _drill(page, history):
    go(page, "mistakes")
    yield "no-mistakes"
    go(page, "drill")
    yield "question"
    page.click("[popovertarget]")
    yield "theory-sheet"
    page.keyboard.press("Escape")
    page.locator(".reply input").first.fill("3/(")
    page.wait_for_selector(".problem")
    tap(page, "hint")
    yield "hint"
    seen = set()
    while take_a_turn(page, history, mistaken):
        kept, attempt = on_the_table(history)
        name = kept and f"{attempt.exercise.entry}-{attempt.source}-{kept.stage}"
        if name and name not in seen:
            seen.add(name)
            yield name
    yield "summary"


def _the_rest(page, history):
    yield "today"
    page.click("summary")
    page.fill("[name=day]", str(date.today() + timedelta(days=5)))
    yield "exam-date"
    tap(page, "date")
    page.locator(".rows").scroll_into_view_if_needed()
    yield "ideas"
    for place in (
        "theory",
        *(f"theory/{idea}" for idea in PICTURES),
        "theory/remedies",
        "check",
        "more",
        "mistakes",
    ):
        go(page, place)
        yield place.replace("/", "-")
    go(page, page.locator(".rows a").first.get_attribute("href").removeprefix("#/"))
    yield "a-mistake"

    go(page, "mock")
    yield "mock"
    tap(page, "start")
    with open_history(history, write=False) as opened:
        sheet = recalled(opened, "mock", KeptMock).exam.sheet
    for number, exercise in enumerate(sheet.exercises, 1):
        go(page, f"mock/{number}")
        for part in exercise.parts if number != 3 else ():
            enter(page, part, (mistaken if number == 2 else right)(part), sheet.lang)
        if number == 2:
            yield "mock-question"
    go(page, "mock/end")
    yield "mock-end"
    tap(page, "hand-in")
    if page.locator("#doubt").count():
        yield "mock-self-marking"
    while page.locator("#doubt").count():
        for tick in page.locator(".reply input").all()[:1]:
            tick.check()
        page.locator(".dock .main").last.click()
        settle(page)
    page.locator(".question > summary").nth(1).click()
    yield "mock-paper"


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang in sys.argv[2:] or ("en", "ru"):
            with TemporaryDirectory() as scratch:
                screens = tour(chromium, lang, Path(scratch), device_scale_factor=2)
                for number, (page, name) in enumerate(screens, 1):
                    for scheme in ("light", "dark"):
                        page.emulate_media(color_scheme=scheme)
                        path = Path(sys.argv[1], f"{lang}-{scheme}-{number:02}-{name}.png")
                        page.screenshot(path=path, animations="disabled")
