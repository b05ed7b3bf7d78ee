"""The closed lists of words that a response may hold. Either language's words pass on any sheet."""

import re
from collections.abc import Container
from functools import cache

from quizgen.formula.values import FormulaError
from quizgen.words import LANGUAGES, say

WORD = re.compile(r"[^\W\d_]+")
_FIRST_WORD = re.compile(r"([^\W\d_]+|#)(?:[,.](?!\d)|[:\s])*")
_LAST_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)$|\(([^\W\d_]+)\)$")
_ENDING = re.compile(r"(?<=\d)-?([^\W\d_]+)\b")
_DASH_AFTER_WORD = re.compile(r"[^\W\d_] +- ")


@cache
def listed(name: str) -> frozenset[str]:
    """A list from `reading.yaml`, where `step(|s)` stands for step and steps."""
    found = set()
    for lang in LANGUAGES:
        for entry in say(f"reading.{name}", lang).split(","):
            stem, _, endings = entry.strip().rstrip(")").partition("(")
            found.update(stem + ending for ending in endings.split("|"))
    return frozenset(found)


def trimmed(text: str, harmless: Container[str]) -> str:
    """The text without the harmless words at its ends."""
    while (word := _FIRST_WORD.match(text)) and word[1].lower() in harmless:
        if _DASH_AFTER_WORD.match(text, word.end(1) - 1):
            raise FormulaError("reading.dash")
        text = text[word.end() :]
    while (word := _LAST_WORD.search(text)) and (word[1] or word[2]).lower() in harmless:
        text = text[: word.start()].rstrip(" ,.")
    return text


def without_endings(text: str) -> str:
    """14 for `14th` and `14-й`."""
    return _ENDING.sub(lambda ending: "" if ending[1].lower() in listed("endings") else ending[0], text)


def says(text: str, name: str) -> bool:
    """Whether the text is, harmless words apart, one of the listed phrases."""
    words = text.lower().replace(":", " ").replace(",", " ").split()
    return " ".join(word for word in words if word not in listed("harmless")) in listed(name)


def with_separators(text: str) -> str:
    """A comma for each "and"."""
    return WORD.sub(lambda word: ", " if word[0].lower() in listed("joining") else word[0], text)
