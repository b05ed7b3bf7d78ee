"""Three screens of a student's phone."""

from datetime import date, timedelta

from quizgen.bank.catalog import load_catalog
from quizgen.practice.history import local_now
from quizgen.practice.request import Request
from quizgen.study.app import Study
from quizgen.study.exchange import Course
from tests.manual.framing import screen
from tests.study.driving import PHONE, go, mistaken, on_the_table, right, serving, settle, take_a_turn, tap

_SIZE = {"viewport": {"width": 375, "height": 720}, "device_scale_factor": 1.25}


def _wrong_answer(page, history):
    """The one of the student's page."""
    go(page, "drill")
    take_a_turn(page, history, mistaken)
    while on_the_table(history)[0].stage == "answering":
        take_a_turn(page, history, right)
    yield screen(page)


def _home_and_theory(page, history):
    page.click("summary")
    page.fill("[name=day]", str(date.today() + timedelta(days=5)))
    tap(page, "date")
    go(page, "drill")
    turns = 0
    while take_a_turn(page, history, right if turns % 8 else mistaken):
        turns += 1
    go(page, "")
    yield screen(page)
    go(page, "theory/patience")
    yield screen(page)


def screens(browser, lang, folder):
    catalog = load_catalog()
    with browser.new_context(locale=lang, **PHONE | _SIZE) as context:
        page = context.new_page()
        for request, visit in (
            (Request(("patience-stop",), seed="39", lang=lang), _wrong_answer),
            (Request(count=10, scope="lessons", seed="manual", lang=lang), _home_and_theory),
        ):
            history = folder / f"{request.seed}.sqlite"
            with serving(Study(Course(request, ("en", "ru")), catalog, history, local_now)) as address:
                page.goto(address)
                settle(page)
                yield from visit(page, history)
