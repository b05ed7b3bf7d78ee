"""Text as people type and save it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import inert

# Not the right-to-left override: with it, what is seen is not what was typed. A joiner is kept after the
# letters of scripts such as Persian, where it changes the word.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202d\u2060-\u2069\u3164\ufe00-\ufe0f\ufeff]"
    "|(?<![\u0600-\u0dff])[\u200c\u200d]"
)
_LOOK_ALIKES = str.maketrans("авеорсухкАВЕКМНОРСТУХΑΒΕΚΜΝΟΡΤΧ", "abeopcyxkABEKMHOPCTYXABEKMNOPTX")
# With "ascii" among them, a plain file is known at once and not by its statistics.
_USUAL_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1251", "koi8-r", "cp866", "cp1252", "cp1250", "mac-roman"),
)
_MOST_SAMPLES = 5
_SAMPLE_CHARACTERS = 60


class Decoded(NamedTuple):
    text: str
    guessed: str = ""  # the encoding that was taken, where another might be the right one


def visible(text: str) -> str:
    """The text without the characters that print nothing."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def exact(text: str) -> str:
    """A name or an ID apart from its case, its spacing and the way that its accents are stored."""
    return " ".join(unicodedata.normalize("NFC", inert(text)).casefold().split())


def latin(text: str) -> str:
    """The text with Latin letters for the Cyrillic and Greek ones that look like them."""
    return text.translate(_LOOK_ALIKES)


def decoded(data: bytes, encoding: str | None = None, among: Sequence[str] = _USUAL_ENCODINGS) -> Decoded:
    """The text in the encoding that is named, or else in the likeliest one."""
    taken = encoding or _likeliest(data, among)
    try:
        text = data.decode(taken)
    except UnicodeError as error:
        raise QuizgenError("submissions.encoding", encoding=taken) from error
    if "\0" in text:
        raise QuizgenError("submissions.encoding", encoding=taken)
    is_sure = encoding or taken.startswith("utf") or text.isascii()
    return Decoded(visible(text), "" if is_sure else taken)


def _likeliest(data: bytes, among: Sequence[str]) -> str:
    import chardet

    found = chardet.detect(
        data, include_encodings=among, max_bytes=len(data) + 1, no_match_encoding=None, compat_names=False
    )
    return found["encoding"] or "utf-8"


def guess_notice(path: object, guessed: str, texts: Iterable[str]) -> QuizgenError:
    """It names the encoding, and shows the first of the texts, such as names, that depend on it."""
    telling = islice((text for text in texts if not text.isascii()), _MOST_SAMPLES)
    samples = "; ".join(text[:_SAMPLE_CHARACTERS] for text in telling)
    return QuizgenError("files.guessed", path=path, encoding=guessed, samples=samples)
