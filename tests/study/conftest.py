import logging

import pytest

from quizgen.bank.catalog import load_catalog
from tests.study.driving import PHONE

logging.getLogger("werkzeug").setLevel(logging.ERROR)


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture
def tab(browser):
    """On a small phone. An error in a script fails the test."""
    errors = []
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(90_000)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors
