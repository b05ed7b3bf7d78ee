"""Keeping the files of a results folder up with the rulings.

They are rewritten by another process, which holds up no key, and which finishes even if the desk is killed.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread

import msgspec
from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.folder import regrade
from quizgen.classwork.review.cells import REVIEW
from quizgen.desk.rewriting import Outcome, outcome_of

_PAUSE_SECONDS = 1.0


class Gradebook:
    def __init__(self, assignment: Assignment, folder: Path, lang: Lang) -> None:
        self._assignment, self._folder, self._lang = assignment, folder, lang
        self._closing, self._rewriting = Event(), Lock()
        self._thread = Thread(target=self._follow, daemon=True)
        self.read_again()

    @property
    def is_current(self) -> bool:
        return (self._written, self._review) == (self._stored(), self._saved_review())

    def start(self) -> None:
        self._thread.start()

    def read_again(self) -> None:
        """Take up late work and the review file, at the desk and in the gradebook."""
        with self._assignment.lock:
            report, notes = regrade(self._assignment)
            self._written, self._review = self._stored(), self._saved_review()
        self.outcome, self.title = outcome_of(report, notes, self._lang), report.title

    def catch_up(self) -> None:
        """A failure is kept for the pages to show, and the next call tries again."""
        try:
            with self._rewriting:
                if not self.is_current:
                    self._rewrite()
        except QuizgenError as error:
            self.outcome = replace(self.outcome, failure=error.explain(self._lang))

    def finish(self) -> None:
        """When it returns, the files have every ruling, the review file's too."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self.read_again()

    def _stored(self) -> tuple[int, int]:
        self._assignment.catch_up()
        return self._assignment.settings.revision, len(self._assignment.rulings.all)

    def _saved_review(self) -> int:
        with suppress(OSError):
            return (self._folder / REVIEW).stat().st_mtime_ns
        return 0

    def _follow(self) -> None:
        pause = _PAUSE_SECONDS
        while not self._closing.wait(pause):
            started = time.monotonic()
            self.catch_up()
            # Rest for as long as the rewriting took, so that it uses half a core at most.
            pause = max(_PAUSE_SECONDS, time.monotonic() - started)

    def _rewrite(self) -> None:
        stored = self._stored()
        # -P: the current folder may hold students' files, and is no place to import from.
        program = [sys.executable, "-P", "-m", "quizgen.desk.rewriting"]
        run = subprocess.run([*program, self._folder, self._lang], capture_output=True)
        if run.returncode:
            reason = run.stderr.decode(errors="replace").strip().rpartition("\n")[2] or run.returncode
            outcome = Outcome(failure=say("desk.stopped", self._lang, reason=reason))
        else:
            outcome = msgspec.convert(json.loads(run.stdout), Outcome)
        if outcome.failure:
            self.outcome = replace(self.outcome, failure=outcome.failure)
        else:
            self.outcome, self._written, self._review = outcome, stored, self._saved_review()
