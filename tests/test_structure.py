import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
import yaml

from quizgen.base.words import LANGUAGES

ROOT = Path(__file__).parents[1]
HEAVY = {"PIL", "mpmath", "numpy", "typst", "prompt_toolkit", "jinja2", "fsrs", "genanki", "xlsxwriter"}
FILE_ENDINGS = ("yaml", "html", "css", "woff", "csv", "xlsx", "typ", "sqlite")


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)


def test_imports_run_one_way():
    result = python(
        "from importlinter.cli import lint_imports; raise SystemExit(lint_imports(no_cache=True))"
    )
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["solve", "penalty-value", "w=1,2"]])
def test_light_commands_load_no_heavy_library(arguments):
    result = python(
        f"import sys, quizgen.cli as c; c.main({arguments}, standalone_mode=False); print(*sys.modules)"
    )
    loaded = set(result.stdout.split())
    assert "quizgen.cli" in loaded
    assert not loaded & HEAVY


def test_the_reference_stands_alone():
    loaded = python("import sys, reference; print(*sys.modules)").stdout.split()
    assert "reference" in loaded
    assert "quizgen" not in loaded


def test_every_message_exists_in_every_language_with_the_same_fields():
    areas = {
        path.stem: yaml.load(path.read_bytes(), yaml.BaseLoader)
        for path in (ROOT / "quizgen/base/words").glob("*.yaml")
    }
    for area, messages in areas.items():
        for name, texts in messages.items():
            fields = [
                {field for _, field, _, _ in Formatter().parse(texts[lang]) if field} for lang in LANGUAGES
            ]
            assert fields[0] == fields[1], (area, name)
    for path in set((ROOT / "quizgen").rglob("*.py")) - {ROOT / "quizgen/__init__.py"}:
        for area, name in re.findall(rf'"({"|".join(areas)})\.([a-z-]+)"', path.read_text("utf-8")):
            assert name in areas[area] or name in FILE_ENDINGS, (path, area, name)


def test_version_and_shell_completion(quizgen, monkeypatch):
    assert re.search(r"version \d+\.\d+", quizgen("--version").stdout)
    for name, value in {
        "_QUIZGEN_COMPLETE": "bash_complete",
        "COMP_WORDS": "quizgen drill patience-s",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert python("from quizgen.cli import main; main(prog_name='quizgen')").stdout == "plain,patience-stop\n"
