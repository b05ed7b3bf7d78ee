"""What an LMS says in the names of the files that it delivers, and the text typed into its editor."""

import re
from html.parser import HTMLParser
from typing import TypedDict

from quizgen.classwork.submissions.fields import tidy
from quizgen.classwork.submissions.submission import Lms

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(
    r"(?P<name>[^\W\d_A-Z]+)_(?P<late>LATE_|late_)?(?P<id>[1-9]\d*)"
    # `hw_2_2027_ann.txt` is not Canvas's.
    r"(?:(?<=\d{3})_(?P<number>[1-9]\d{2,})_.+\.\w+|_text\.html|_link\.html)"
)
_ANONYMOUS = ("Participant", "Участник")
_TYPED_IN = re.compile(r"(?:[/_]onlinetext|_\d+_text)\.html$")
_BLOCKS = ("p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")


class Uploader(TypedDict):
    """These fields of a Submission or a Problem."""

    sender: str
    sender_id: str
    lms: Lms


NO_UPLOADER = Uploader(sender="", sender_id="", lms="")


def uploader_of(path: str) -> Uploader:
    """By the outermost name that an LMS gave: the student chose whatever comes after it."""
    for name in map(tidy, path.split("/")):
        if canvas := _CANVAS.fullmatch(name):
            return Uploader(sender=canvas["name"], sender_id=canvas["id"], lms="canvas")
        if moodle := _MOODLE.match(name):
            sender = "" if moodle["name"] in _ANONYMOUS else moodle["name"]
            return Uploader(sender=sender, sender_id=moodle["id"], lms="moodle")
    return NO_UPLOADER


def attachment_number(path: str) -> str:
    """The 5001 of `leeann_1001_5001_answers.txt`, a name that a student's own choice may resemble.

    A name that only Canvas would give has none.
    """
    for name in path.split("/"):
        if canvas := _CANVAS.fullmatch(tidy(name)):
            return "" if canvas["late"] == "LATE_" else canvas["number"] or ""
    return ""


def is_typed_in(path: str) -> bool:
    return _TYPED_IN.search(path) is not None


def typed_text(page: str, lms: Lms) -> str:
    """The lines that the student saw in the editor."""
    if lms == "canvas":  # it heads the page with the names of the assignment and the student
        page = page.split("</h1>", 1)[-1]
    reader = _Page()
    reader.feed(page)
    reader.close()
    return "\n".join(line.strip(" \t").replace("\xa0", " ") for line in "".join(reader.pieces).split("\n"))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = ["\n"]
        self.inside = ""  # `pre`, or a tag whose text is not shown
        self.counters: list[int | None] = []  # of the open lists; None for bullets

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # The number of a list's item stays on the line of its first paragraph.
        if tag in _BLOCKS and not (self.counters and tag == "p"):
            self._end_line()
        if tag in ("pre", "title", "style", "script"):
            self.inside = tag
        elif tag in ("ol", "ul"):
            start = dict(attrs).get("start") or ""
            first = int(start) if re.fullmatch(r"\d{1,3}", start) else 1
            self.counters.append(first if tag == "ol" else None)
        elif tag == "li" and self.counters and (number := self.counters[-1]) is not None:
            # The editor made the list out of a typed `1.`
            self.pieces.append(f"{number}. ")
            self.counters[-1] = number + 1
        elif mark := {"br": "\n", "sup": "^(", "sub": "_", "img": "[img]"}.get(tag):
            self.pieces.append(mark)

    def handle_endtag(self, tag: str) -> None:
        if tag == self.inside:
            self.inside = ""
        if tag in _BLOCKS:
            self._end_line()
        elif tag in ("ol", "ul") and self.counters:
            self.counters.pop()
        elif mark := {"sup": ")", "td": "\t", "th": "\t"}.get(tag):
            self.pieces.append(mark)

    def handle_data(self, data: str) -> None:
        if self.inside == "pre":
            self.pieces.append(data)
        elif not self.inside and (data.strip(" \t\r\n") or self.pieces[-1] != "\n"):
            self.pieces.append(re.sub(r"[ \t\r\n]+", " ", data))

    def _end_line(self) -> None:
        if self.pieces[-1] != "\n":
            self.pieces.append("\n")
