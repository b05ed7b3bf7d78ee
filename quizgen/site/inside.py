"""What the site's web worker calls. It runs under Pyodide alone, and first stands in for what that lacks."""

import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import ascii_uppercase

import msgspec

from quizgen.base import words
from quizgen.site import prepared


@cache
def _read_words(area: str) -> object:
    return msgspec.json.decode(Path(words.__file__).with_name(f"{area}.json").read_bytes())


vars(time)["thread_time"] = time.process_time
vars(words)["_area"] = _read_words
sys.modules["quizgen.base.yaml_reader"] = prepared

from quizgen.bank import blocks, catalog, gallery  # noqa: E402
from quizgen.practice.history import local_now  # noqa: E402
from quizgen.sheet.content import Content, Paragraph  # noqa: E402
from quizgen.study.app import Study  # noqa: E402
from quizgen.study.exchange import Course  # noqa: E402


def _one_under_another(options: gallery.Gallery) -> tuple[Content, ...]:
    lettered = zip(ascii_uppercase, options.images.values(), strict=False)
    return tuple(block for letter, image in lettered for block in (Paragraph(f"**{letter}**"), image))


vars(blocks)["read_picture"] = prepared.read_picture
gallery.Gallery.blocks = _one_under_another  # type: ignore[method-assign, assignment]


def start(folder: str, history: str) -> Callable[[str], str]:
    """`folder` has the course unpacked. The result takes an action, and gives the reply, both in JSON."""
    course = msgspec.json.decode(Path(folder, "course.json").read_bytes(), type=Course)
    banks = sorted(Path(folder).glob("own/*/*.yaml"))
    return Study(course, catalog.load_catalog(banks), Path(history), local_now).respond
