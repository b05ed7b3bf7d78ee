"""Text for a terminal: users' text that must not act on it, and commands to paste into it."""

import re
import shlex
import sys
from pathlib import PurePath

# Control characters but the tab and the line feed, direction overrides, and undecodable bytes.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    r"""The text with each character that a terminal would obey spelled out, as in `\x1b`."""
    return text if text.isprintable() else _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def as_argument(path: PurePath) -> str:
    """The path as a suggested command must spell it. Every shell on Windows takes `/` and double quotes."""
    text = path.as_posix()
    if text.startswith("-"):
        text = f"./{text}"
    if re.fullmatch(r"[\w./:-]+", text):  # `shlex` would quote any letter that is not Latin
        return text
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
