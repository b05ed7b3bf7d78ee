"""The desk as its own process, and a marker who has only a keyboard."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

# Playwright's own waiting looks again after ever longer pauses.
IDLE = """() => new Promise((resolve, reject) => {
    const main = document.querySelector("main");
    const look = () => main.hasAttribute("aria-busy") || resolve();
    new MutationObserver(look).observe(main, { attributeFilter: ["aria-busy"] });
    look();
    setTimeout(reject, 30_000, new Error("the desk stays busy"));
})"""


class Running:
    def __init__(self, folder, *options):
        command = [sys.executable, "-m", "quizgen", "review", *map(str, (folder, *options))]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, process_group=0
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]

    def close(self, ending=signal.SIGINT):
        """What it said on the way out. As from a terminal, the signal reaches the gradebook's writer too."""
        os.killpg(self.process.pid, ending)
        return self.process.communicate(timeout=300)[1]


@contextmanager
def running(folder, *options, browser=False):
    if sys.platform == "win32":
        pytest.skip("Windows has no process groups to signal")
    desk = Running(folder, *options, *([] if browser else ["--no-browser"]))
    try:
        yield desk
    finally:
        if desk.process.returncode is None:
            desk.close(signal.SIGKILL)


class Marker:
    def __init__(self, page, address):
        self.page, self.strokes, self.errors = page, 0, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        page.goto(address)

    def rush(self, *keys):
        """Without waiting for the desk. A list is text to type."""
        for key in keys:
            if isinstance(key, list):
                self.page.keyboard.type(*key)
                self.strokes += len(*key)
            else:
                self.page.keyboard.press(key)
                self.strokes += 1

    def press(self, *keys):
        for key in keys:
            self.rush(key)
            self.settle()

    def settle(self):
        self.page.evaluate(IDLE)

    def text(self, selector="main"):
        return self.page.inner_text(selector)

    @property
    def halt(self):
        """Why the desk has stopped taking keys, if it has."""
        return self.text("#halt-why") if self.page.is_visible("#halt") else ""

    @property
    def screen(self):
        """`name`, `box`, `answer` or `whole`; nothing on a page with no ruling to make."""
        action = self.page.evaluate("document.querySelector('[data-main][data-then]')?.action ?? ''")
        return action.rpartition("/")[2]

    @property
    def ink(self):
        """The paper and the label of the writing that is to be ruled on."""
        *_, work, _, label = self.page.get_attribute("[data-main] .ink", "src").partition("?")[0].split("/")
        return work, label


def ticks(marker):
    """The places, from 1, of the rubric's points that are ticked."""
    boxes = marker.page.locator("[name=tick]").all()
    return [place for place, box in enumerate(boxes, 1) if box.is_checked()]
