import signal
import socket
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.classwork.classroom import write
from tests.desk.driving import running


def ask(desk, path, method="GET", **headers):
    """A path that starts with no slash is under the desk's own address."""
    address = urlsplit(desk.address)
    connection = HTTPConnection(address.netloc)
    connection.request(method, path if path[:1] == "/" else address.path + path, headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def test_the_desk_answers_only_its_own_pages_on_this_computer(graded):
    graded()
    write("secret.txt", "not for the desk")
    with running("out") as desk:
        address = urlsplit(desk.address)
        assert address.hostname == "127.0.0.1"
        home = ask(desk, "")
        assert home.status == 200
        assert "default-src 'none'; script-src 'self';" in home.headers["Content-Security-Policy"]
        assert home.headers["Cache-Control"] == "no-store"
        assert ask(desk, "reread", "POST", Origin=f"http://{address.netloc}").status == 200

        refused = [
            *(ask(desk, path) for path in ("/", "/students", "/static/desk.css", "/%FF/", address.path[:-2])),
            ask(desk, "", Host=f"example.test:{address.port}"),
            ask(desk, "", Host="127.0.0.1.example.test"),
            ask(desk, "", Origin="http://example.test"),
            ask(desk, "reread", "POST"),
            ask(desk, "reread", "POST", Origin="null"),
            ask(desk, "reread", "POST", Origin=f"http://127.0.0.1:{address.port + 1}"),
        ]
        assert [response.status for response in refused] == [403] * len(refused)
        assert not any(address.path in response.text for response in refused)

        secret = Path("secret.txt").resolve()
        for start in ("static/", "math/", "paper/x/ink/", ""):
            for path in ("../" * 12 + str(secret), "..%2f" * 12 + str(secret), "../app.py", "page.typ"):
                assert ask(desk, start + path).status in (308, 404)


@pytest.mark.skipif(sys.platform != "linux", reason="the browser is a shell script")
def test_the_browser_gets_the_secret_in_a_private_file_that_does_not_stay(graded, monkeypatch):
    graded()
    script = write("browser", '#!/bin/sh\necho "$@" > draft && mv draft opened\n').resolve()
    script.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(script))
    with running("out", browser=True) as desk:
        deadline = time.monotonic() + 60
        while not Path("opened").exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        (doorway,) = Path("out").resolve().glob("desk-*.html")
        assert Path("opened").read_text() == f"{doorway.as_uri()}\n"
        assert desk.address in doorway.read_text()
        assert not doorway.stat().st_mode & 0o077
        ask(desk, "")
        assert not doorway.exists()
        assert "gradebook in out is up to date" in desk.close(signal.SIGTERM)
        assert desk.process.returncode == 0


def test_a_folder_with_no_results_and_a_taken_port_are_named(graded, quizgen):
    assert "has no submissions on record" in quizgen("review", "nowhere").stderr
    assert not Path("nowhere").exists()
    graded(lang="ru")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = quizgen("review", "out", "--port", port, "--no-browser")
    assert (result.exit_code, f"cannot use port {port}" in result.stderr) == (1, True)
