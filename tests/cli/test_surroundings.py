"""The commands in a real process, where the terminal, the locale or the disk is not what one hopes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from tests.classwork.classroom import CODE, hand_in, issue

ROOT = Path(__file__).parents[2]
ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's locales and devices")


@pytest.fixture(autouse=True)
def _a_small_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    issue()
    hand_in("in/Анна.txt", CODE, "Ёлкина Анна")


def run(*args, env=None, stdout=subprocess.PIPE, **more):
    env = os.environ | {"PYTHONPATH": str(ROOT)} | (env or {})
    command = [sys.executable, "-m", "quizgen", *args]
    result = subprocess.run(
        command, env=env, input="", stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8", **more
    )
    assert "Traceback" not in result.stderr and "Exception" not in result.stderr
    return result


@pytest.mark.parametrize(
    "command",
    ["list", "grade in", "solve penalty-value w=1,2", "drill penalty-value", "progress"],
)
def test_output_that_goes_to_a_file_is_utf_8_whatever_the_code_page(command):
    result = run(*command.split(), "--lang", "ru", env={"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, (result.stdout + result.stderr).isascii()) == (0, False)


@on_linux
def test_names_survive_a_strict_ascii_locale():
    (paper,) = json.loads(run("grade", "in", "-o", "итоги", "--json", env=ASCII).stdout)["submissions"]
    assert (paper["student"], paper["files"]) == ("Ёлкина Анна", ["in/Анна.txt"])
    assert list(Path("итоги/feedback").glob("Ёлкина*"))


@on_linux
@pytest.mark.parametrize("command", ["--help", "grade in"])
def test_a_full_disk_under_the_output_is_said(command):
    with Path("/dev/full").open("w") as full:
        result = run(*command.split(), stdout=full)
    assert (result.returncode, "No space left" in result.stderr) == (1, True)


@on_linux
def test_a_limit_on_the_size_of_files_is_said():
    import resource

    result = run(
        "grade", "in", "-o", "out", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4608, 4608))
    )
    assert (result.returncode, "Cannot write out" in result.stderr) == (1, True)


@pytest.mark.parametrize("command", ["--help", "list"])
def test_a_closed_pipe_ends_a_command_in_silence(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        result = run(command, stdout=pipe)
    assert (result.returncode, result.stderr) == (1, "")


def test_ctrl_c_during_the_imports_prints_no_traceback():
    Path("click.py").write_text("raise KeyboardInterrupt")  # it is found before the real one
    assert run("list").returncode == 1


@pytest.mark.parametrize("folder", ["plain/inner", "my sheets", "Ann's & Bob's (1)", "листы", "-x"])
def test_the_suggested_command_runs_in_the_systems_shell(folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    said = run("generate", "penalty-value", "--format", "txt", f"--output={folder}").stderr
    command = said.splitlines()[-1].replace("quizgen", f'"{sys.executable}" -m quizgen', 1)
    done = subprocess.run(command, shell=True, input="", capture_output=True, encoding="utf-8")
    assert (done.returncode, "1a" in done.stdout) == (0, True), done.stderr


def test_python_takes_a_string_for_every_path():
    assert quizgen.read_key(f"sheets/key/{CODE}.json").sheet == CODE
    Path("review.csv").write_text("student,sheet,label,mark,check\n*,,2,0,\n")
    for paths in ("in", ["in"]):
        assert quizgen.grade_files(paths, "sheets/key", review="review.csv").papers[0].score == 3
    bank = str(ROOT / "examples/course")
    assert quizgen.generate(count=1, seed=1, banks=bank) == quizgen.generate(count=1, seed=1, banks=[bank])
