import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from quizgen.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _private_home_and_english_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def quizgen(tmp_path, monkeypatch):
    """Run a command in a scratch folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run
