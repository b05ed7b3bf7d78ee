"""A document: content, and the few records that arrange it. A text is markup unless it says otherwise."""

from typing import Literal, TypeAlias

from msgspec import Struct

from quizgen.answers.inputs import Form, Inputs
from quizgen.base.words import Lang
from quizgen.sheet.answer_page import PaperSize, Rectangle
from quizgen.sheet.content import Content, Element

# A number, a list or formula, or a few sentences
Field = Literal["short", "long", "lines"]


class Heading(Element, frozen=True):
    text: str
    aside: str = ""  # at the other end of the line, as points are
    minor: bool = False


class Note(Element, frozen=True):
    """A paragraph in a quieter voice."""

    text: str


class Options(Element, frozen=True):
    """Numbered from 1."""

    items: tuple[str, ...]


class Reply(Struct, frozen=True):
    """A part as a screen asks it, where options are tapped and each item of a list has a box."""

    ask: str
    note: str
    inputs: Inputs
    options: tuple[str, ...]
    nothing: str  # "never" or "none" in the sheet's language, if that is on offer
    boxes: tuple[str, ...] = ()  # the labels of a list's items, or of a matrix's columns
    rows: tuple[str, ...] = ()


class Item(Element, frozen=True):
    """Blocks that hang from a plain-text label, and perhaps a field for the answer of that label."""

    label: str
    blocks: "tuple[Block, ...]"
    field: Field | None = None
    reply: Reply | None = None  # stands for the blocks and the field on a page that can be filled in
    verdict: str = ""  # of a marked answer, for a page to colour it by


class Room(Element, frozen=True):
    """Blank paper to work on."""

    lines: int
    optional: bool = False  # it gives way at the foot of a page


class Section(Element, frozen=True):
    """Blocks that belong together. A short section stays on one page."""

    blocks: "tuple[Block, ...]"


Block: TypeAlias = Content | Heading | Note | Options | Item | Room | Section


class Caption(Struct, frozen=True, array_like=True):
    """Plain text beside a box."""

    text: str
    box: Rectangle
    names: Literal["owner", "label", "option", "working"]


class AnswerPage(Struct, frozen=True, kw_only=True):
    """A page on which everything has a fixed position. Only a PDF shows it."""

    title: str
    boxes: tuple[Rectangle, ...]
    ruled: tuple[Rectangle, ...]
    captions: tuple[Caption, ...]
    codes: tuple[tuple[str, Rectangle], ...]


class Document(Struct, frozen=True, kw_only=True):
    """Everything but the blocks is plain text."""

    title: str
    lang: Lang
    blocks: tuple[Block, ...]
    sheet: str = ""
    student: str = ""
    student_id: str = ""
    seat: str = ""  # with the room and the group, on an answer page
    sitting: str = ""  # the same and any more time, beside the name on a booklet
    large_print: bool = False
    to_fill_in: bool = False  # it has a line for a name, and in HTML it saves an answer file
    forms: dict[str, Form] = {}  # by a part's label: how the HTML checks what is typed
    paper: PaperSize = "a4"
    wide: bool = False  # a PDF is turned on its side and set small, for a large table
    answer_pages: tuple[AnswerPage, ...] = ()

    @property
    def owner(self) -> str:
        """The student on one line, with the ID that tells namesakes apart."""
        return " ".join((f"{self.student} ({self.student_id})" if self.student_id else self.student).split())
