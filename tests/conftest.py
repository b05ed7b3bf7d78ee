import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from quizgen.cli import main
from tests.classwork.classroom import OPEN_STORES

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _private_home_and_english_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def _stores_are_closed():
    yield
    while OPEN_STORES:
        OPEN_STORES.pop().close()


@pytest.fixture
def quizgen(tmp_path, monkeypatch):
    """Run a command in a scratch folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def phone(browser):
    """An offline tab, 360 px wide. An error in a script fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 360, "height": 640}, offline=True) as context:
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors
