"""What is handed in, as it was written: before anybody asks whose it is, or what it earns."""

from typing import Literal

from msgspec import Struct

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.submissions import fields
from quizgen.scans.ink import PageInk

# Why a line's text may not be what the student meant. Each names a message in `submissions.yaml`.
Fault = Literal["", "date", "shifted", "dash", "nested", "decimal", "short-row"]
Lms = Literal["", "moodle", "canvas"]
# What a part's boxes say: the likeliest text, a message of `scans.yaml` if a person must look, and the
# rival text that the message names.
Reading = tuple[str, str, str]


class Line(Struct, frozen=True, gc=False, omit_defaults=True):
    """A line of an answer file, or a cell of a table."""

    label: str  # as `fields.label` spells it; empty when the line starts with none
    text: str
    fault: Fault = ""
    whole: str = ""  # a line of a file as typed, with its label
    indented: bool = False
    firm: bool = True  # the label stands as in `1a: 14`, and not as a point in a list might
    exact: bool = False  # the text is all answer, as in a cell or a box of the HTML sheet
    aside: bool = False  # a comment, a rule, a blank or a signature: only an open answer can include it


class Page(Struct, frozen=True, omit_defaults=True):
    """One scan or photo of a page."""

    id: str  # of this picture
    original: str  # the ID of the first picture of the same piece of paper
    file: str
    index: int  # in that file, from 1; 0 if the file has no other
    ink: PageInk

    @property
    def place(self) -> str:
        return f"{self.file}:{self.index}" if self.index else self.file

    @property
    def code(self) -> str:
        """Of the key that its own code names, if any."""
        return "" if self.ink.kind == "extra" else fields.code(self.ink.sheet)

    @property
    def is_answer_page(self) -> bool:
        return self.ink.kind == "answers" and bool(self.ink.sheet)

    @property
    def is_written_on(self) -> bool:
        """A blank page that has no code is not kept at all."""
        return not (self.ink.sheet and self.ink.is_untouched)


class Submission(Struct, frozen=True, omit_defaults=True):
    """One student's file, row of a table, or scanned pages."""

    file: str
    lines: tuple[Line, ...]
    # What the file says of itself:
    sheet: str = ""
    student: str = ""
    student_id: str = ""  # an ID number, or else the login
    row: int = 0  # of a class table, or the line where one of several students starts
    login: str = ""  # an email address or a user name
    # What the LMS says in the name that it gave the file:
    sender: str = ""  # who uploaded it; empty under anonymous marking
    sender_id: str = ""  # Moodle's participant number, or Canvas's ID
    lms: Lms = ""
    note: str = ""  # what the uploader typed into the LMS beside this file, with no label
    # Of a row in a class table:
    in_table: bool = False
    ignored: str = ""  # the titles of the columns that were not understood
    details: tuple[str, ...] = ()  # the cells of those columns that might tell namesakes apart
    mark_columns: tuple[str, ...] = ()  # the labels that have a column for the teacher's mark
    marks: tuple[tuple[str, str], ...] = ()  # the filled cells of those, as (label, text)
    # Of work on paper, which has no lines:
    pages: tuple[Page, ...] = ()  # the answer pages, and then every other one that has writing
    near_pages: tuple[Page, ...] = ()  # loose ones that were scanned beside it, and may be part of it
    readings: tuple[tuple[str, Reading], ...] = ()  # by label; a part on a missing page has none
    is_contested: bool = False  # a page of its sheet has come in twice, in different hands
    # Given when it is taken in:
    id: str = ""  # it stays the same when the student hands the file in again
    code: str = ""  # of the key that it answers, if that could be told
    received: int = 0  # nanoseconds since 1970; of the versions with one ID, the latest counts
    is_superseded: bool = False  # its file has come again with other work of this student in its place

    @property
    def place(self) -> str:
        return f"{self.file}:{self.row}" if self.row else self.file

    @property
    def answered(self) -> bool:
        return bool(self.marks or self.pages) or any(line.text for line in self.lines)


class Problem(Struct, frozen=True, omit_defaults=True):
    """Something that a person should know about a file."""

    file: str
    error: QuizgenError
    unused: bool = True  # some input could not be used; otherwise this is only a notice
    sender: str = ""  # these three are as in a Submission
    sender_id: str = ""
    lms: Lms = ""
    skipped: bool = False  # the file is of a kind that holds no answers, so it is listed and alarms nobody

    def explain(self, lang: Lang) -> str:
        message = self.error.explain(lang)
        return message if self.file in message else f"{self.file}: {message}"
