"""A reader who types each command of a page, in the current folder. In shown output, `...` is anything."""

import argparse
import doctest
import importlib
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import patch
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.manual.between import prepare_for
from tests.manual.pages import ROOT, File, steps

_PLACEHOLDERS = {"ENTRY": "patience-stop", "ЗАДАЧА": "patience-stop", "ID": "patience-stop"}
_PROMPT = "›"
_CI = (ROOT / ".ci/run").read_text()


class Reader:
    def __init__(self, quizgen):
        self.quizgen = quizgen
        for folder in ("examples", "tests/data/logs"):
            shutil.copytree(ROOT / folder, folder)

    def follow(self, page):
        for step in steps(page):
            if isinstance(step, File):
                _save(step)
            else:
                print(f"{page.name}: {step.line}")  # pytest shows how far a failed page got
                self.type(step.line, step.shown)

    def type(self, line, shown=None):
        match _words(line):
            case ["quizgen", "review", *_] | ["quizgen", "drill", "--web", *_] as words:
                prepare_for(line, self.quizgen)
                _visit(words[1:])
            case ["quizgen", "check"]:  # of the whole course, which takes too long to do twice
                assert ".venv/bin/quizgen check\n" in _CI
            case ["quizgen", "solve", entry, *rest] if "=" not in line:  # it asks for the numbers
                assert f"quizgen solve {entry} " in self.quizgen("solve", entry, *rest).output
            case ["quizgen" | ".venv/bin/quizgen", *arguments]:
                prepare_for(line, self.quizgen)
                self._run(arguments, shown)
            case ["pip" | ".venv/bin/pip", "install", *arguments]:
                _check_extras(arguments)
            case ["python3", "-m", "venv", ".venv"] | [".venv/bin/pytest", *_]:
                assert line in _CI
            case ["source", ".venv/bin/activate"]:
                assert "python3 -m venv .venv" in _CI
            case [".ci/run"]:
                assert os.access(ROOT / ".ci/run", os.X_OK)
            case ["python", "docs/write_pages.py"]:
                assert runpy.run_path(str(ROOT / "docs/write_pages.py"))["pages"]()
            case ["python", "-m", module, *arguments] if module.startswith("tests."):
                _start_tool(module, arguments)
            case ["eval", script] if "_QUIZGEN_COMPLETE" in script:
                _check_completion(line)
            case _:
                pytest.fail(f"no rule covers the command: {line}")

    def _run(self, arguments, shown):
        typed = re.findall(rf"^ *{_PROMPT} (.*)", shown or "", re.MULTILINE)
        last = "yes" if "--reset" in arguments else ":quit"
        result = self.quizgen(*arguments, input="\n".join([*typed, last, ""]))
        assert result.exit_code == 0, result.output
        if shown is not None:
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(shown, result.output, flags), result.output
        if "-o" in arguments:
            assert Path(arguments[arguments.index("-o") + 1]).exists()
        if arguments[0] == "drill" and "--help" not in arguments:
            assert _PROMPT in result.output, result.output


def _save(file):
    """A file that is shipped must be as the page shows it."""
    if (ROOT / file.name).exists():
        assert (ROOT / file.name).read_text("utf-8") == file.text
    else:
        Path(file.name).write_text(file.text, "utf-8")


def _words(line):
    """As a shell gives them."""
    words = []
    for word in shlex.split(line, comments=True):
        found = sorted(map(str, Path().glob(word))) if "*" in word else []
        words += found or [_PLACEHOLDERS.get(word, word)]
    return words


def _visit(arguments):
    """Start a server, ask for its page, and stop it."""
    command = [sys.executable, "-m", "quizgen", *arguments, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(address, timeout=60) as page:
                assert b"<title>" in page.read()
        finally:
            server.terminate()
    assert server.returncode == 0 or sys.platform == "win32"  # there, terminating is killing


def _check_extras(arguments):
    """It installs this project, with extras that the project has."""
    *options, target = arguments
    assert set(options) <= {"-q", "-e"}
    named = re.fullmatch(r"\.(?:\[(.+)\])?", target)
    assert named, target
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    assert set(re.findall(r"[\w-]+", named[1] or "")) <= set(extras)


def _start_tool(name, arguments):
    """Such a tool runs for minutes or rewrites the checkout, so it gets only as far as its arguments."""
    module = importlib.import_module(name)
    if hasattr(module, "__path__"):
        module = importlib.import_module(f"{name}.__main__")
    source = Path(module.__file__).read_text("utf-8")
    assert 'if __name__ == "__main__":' in source
    if "@click.command" in source:
        module.main.make_context(name, arguments)
    elif "argparse" in source:

        def parse_and_stop(parser):
            _, unknown = parser.parse_known_args(arguments)
            sys.exit(len(unknown))

        with (
            patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop),
            pytest.raises(SystemExit) as end,
        ):
            module.main()
        assert end.value.code == 0
    else:
        assert not arguments or "sys.argv" in source


def _check_completion(line):
    if sys.platform == "win32":
        return  # it has no bash
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        ["bash", "-c", f"{line}; complete -p quizgen"], env=os.environ | {"PATH": path}, check=True
    )
