"""Many variants of each entry, as a file for Moodle, Canvas or Anki to import."""

from typing import Literal

Target = Literal["moodle", "qti", "anki"]
TARGETS: tuple[Target, ...] = ("moodle", "qti", "anki")
