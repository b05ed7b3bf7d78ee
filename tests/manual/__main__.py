"""Writes the manual's sample scans again: python -m tests.manual"""

from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from quizgen.cli import main
from tests.manual.scans import pile

EXAMPLES = Path(__file__).parents[2] / "examples"


def quizgen(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


for lang, suffix in (("en", ""), ("ru", ".ru")):
    with TemporaryDirectory() as folder:
        quiz = Path(folder, "quiz")
        options = ["--roster", EXAMPLES / f"class{suffix}.csv", "--seed", "sample", "--lang", lang]
        quizgen("generate", EXAMPLES / "quiz.yaml", *options, "-o", quiz)
        (EXAMPLES / f"scans{suffix}.pdf").write_bytes(pile(quiz))
