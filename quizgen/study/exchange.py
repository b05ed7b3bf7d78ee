"""What passes between a host and the pages. All of it is JSON."""

import msgspec
from msgspec import Struct

from quizgen.base.words import Lang
from quizgen.practice.request import Request


class Course(Struct, frozen=True):
    """What was asked for on the command line."""

    request: Request
    languages: tuple[Lang, ...]  # on offer
    # Of a new student's first drill. With it, a site has the first question ready before Python has loaded.
    first_seed: str | None = None


class Action(Struct, frozen=True):
    page: str = ""  # such as `theory/patience`
    do: str = ""  # nothing, to look at the page
    lang: Lang = "en"  # the browser's
    turn: str = ""  # names what the student had in sight, which another tab may have moved on from
    fields: dict[str, str] = {}
    responses: dict[str, str] = {}  # by label
    entered: str = ""  # how the controls stood that gave them; only the script reads it
    file: bytes = b""


class File(Struct, frozen=True):
    name: str
    data: bytes


class Reply(Struct, frozen=True):
    """A whole screen, or pieces of the one in sight, or a file to save."""

    page: str = ""
    lang: Lang = "en"
    title: str = ""
    html: str = ""
    scene: str = ""  # while it stays the same, the screen stays scrolled as it is
    pieces: dict[str, str] = {}  # HTML, by the id of its place
    file: File | None = None


def as_json(value: object) -> str:
    """To msgspec, an `Html` is no string until it is made a plain one."""
    return msgspec.json.encode(value, enc_hook=str.__str__).decode()
