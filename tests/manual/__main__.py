"""Writes the manual's sample scans and pictures again: python -m tests.manual

Install the font Roboto first, or the phone's screens will not look as they do on a phone.
"""

import logging
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from quizgen import cli
from tests.manual import phone
from tests.manual.framing import printed_page, save, screen
from tests.manual.marking import mark_all
from tests.manual.pages import ROOT
from tests.manual.scans import pile

EXAMPLES, IMAGES = ROOT / "examples", ROOT / "docs/images"
SUFFIXES = {"en": "", "ru": ".ru"}
SHOWN_ID, SHOWN_NAMES = "102", {"en": "Bob", "ru": "Борис"}
LAPTOP = {"viewport": {"width": 1100, "height": 680}, "device_scale_factor": 1.3}


def quizgen(*arguments):
    result = CliRunner().invoke(cli.main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def follow_the_teachers_page(browser, lang, folder):
    suffix, quiz, results = SUFFIXES[lang], folder / "quiz", folder / "results"
    roster, scans = EXAMPLES / f"class{suffix}.csv", EXAMPLES / f"scans{suffix}.pdf"
    quizgen(
        "generate", EXAMPLES / "quiz.yaml", "--roster", roster, "--seed", "sample", "--lang", lang, "-o", quiz
    )
    (handout,) = quiz.glob(f"handout/{SHOWN_NAMES[lang]}*.pdf")
    save(IMAGES / f"paper{suffix}.png", *(printed_page(handout, number) for number in (1, 3)), colours=16)

    scans.write_bytes(pile(quiz))
    quizgen("grade", scans, "--key", quiz / "key", "--lang", lang, "-o", results)
    with browser.new_context(**LAPTOP) as context:
        page = context.new_page()
        for at in mark_all(page, results):
            if at == (SHOWN_ID, "3"):
                save(IMAGES / f"desk{suffix}.png", screen(page))
    (feedback,) = results.glob(f"feedback/{SHOWN_NAMES[lang]}*.pdf")
    save(IMAGES / f"marked{suffix}.png", *(printed_page(feedback, number) for number in (1, 2)))


if __name__ == "__main__":
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang, suffix in SUFFIXES.items():
            with TemporaryDirectory() as scratch:
                follow_the_teachers_page(chromium, lang, Path(scratch))
                save(IMAGES / f"phone{suffix}.png", *phone.screens(chromium, lang, Path(scratch)))
