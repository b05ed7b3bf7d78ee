import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from quizgen.base.cores import on_all_cores


def test_results_come_in_order_until_a_workers_error_is_raised():
    results = on_all_cores(int, ["1", "2", "3", "four"])
    assert [next(results) for _ in range(3)] == [1, 2, 3]
    with pytest.raises(ValueError, match="four"):
        next(results)


def test_check_tells_the_faults_of_a_large_bank_in_its_order(quizgen, tmp_path):
    entry = "e{0}:\n  draw: {{a: 1..99}}\n  text: Take @a.\n  parts: {{x: {{type: integer, answer: {1}}}}}\n"
    bank = "".join(entry.format(n, "a + b" if n % 3 == 2 else "a + 1") for n in range(9))
    (tmp_path / "bank.yaml").write_text(bank)
    lines = quizgen("check", "bank.yaml").stdout.splitlines()
    assert [line.startswith("bank.yaml:") for line in lines] == [False, False, True] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
@pytest.mark.parametrize(("send", "name"), [("kill", "SIGKILL"), ("killpg", "SIGINT")])
def test_no_worker_outlives_a_command_that_is_killed_or_interrupted(send, name):
    command = [sys.executable, "-m", "quizgen", "check"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A suite that runs in the background would pass on its deafness to Ctrl+C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=listen, text=True, **pipes) as process:
        assert process.stdout.readline()
        getattr(os, send)(process.pid, getattr(signal, name))
        _, errors = process.communicate(timeout=30)  # the pipes close when the last worker ends
    assert "Traceback" not in errors
