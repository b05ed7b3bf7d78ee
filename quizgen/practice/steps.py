"""What goes into a sitting, and what comes out of it. None of it knows of a terminal."""

from typing import Literal, TypeAlias

from msgspec import Struct

from quizgen.answers.marking import Verdict
from quizgen.document.blocks import Block
from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import Command
from quizgen.sheet.records import Part

Tone = Literal["plain", "strong", "quiet", "good", "warning", "hint", "tip"]  # a tip says what to type
PromptKind = Literal["answer", "points", "same", "mistake", "go-on", "hand-in"]


class Typed(Struct, frozen=True):
    """A line that may be an answer or a command."""

    text: str


class Answer(Struct, frozen=True):
    """A reply to the prompt, which is never taken for a command."""

    text: str


class Do(Struct, frozen=True):
    command: Command


class Go(Struct, frozen=True):
    """In a mock: to the part with this label, or with none to the end."""

    label: str


class Write(Struct, frozen=True):
    """In a mock: a part's answer as it now stands, readable or not."""

    label: str
    text: str


class Leave(Struct, frozen=True):
    """Ctrl-C, Ctrl-D or the end of piped input."""


Action: TypeAlias = Typed | Answer | Do | Go | Write | Leave


class Title(Struct, frozen=True):
    """Both are plain text."""

    text: str
    aside: str = ""


class Line(Struct, frozen=True):
    """Plain text; an empty one is a gap."""

    text: str = ""
    tone: Tone = "plain"
    label: str = ""  # a bullet or a number, for an item of a list


class Remark(Struct, frozen=True):
    """Markup, under the answer that it is about."""

    text: str
    tone: Tone = "quiet"


class Feedback(Struct, frozen=True):
    """Blocks that open with a verdict."""

    label: str
    verdict: Verdict
    blocks: tuple[Block, ...]


class Passage(Struct, frozen=True):
    blocks: tuple[Block, ...]


Shown: TypeAlias = Title | Line | Remark | Feedback | Passage


class Wording(Struct, frozen=True):
    givens: tuple[Block, ...]
    earlier: tuple[Block, ...]  # the parts before this one, with the student's answers
    asked: tuple[Block, ...]


class View(Struct, frozen=True):
    """What must be in sight while the student answers."""

    showing: int  # a new number sets the exercise out from its beginning
    title: Title
    label: str
    first: Wording  # for the first time that it is shown
    brief: Wording  # for a reminder, and for a screen that the first does not fit
    offer: str = ""  # markup: a command to type, named once under the title
    follow_up: tuple[Block, ...] = ()  # a question about the answer given


class Prompt(Struct, frozen=True):
    kind: PromptKind
    commands: tuple[Command, ...]
    attempt: Attempt | None = None
    part: Part | None = None  # the one asked, or asked about
    view: View | None = None  # None if it only waits while the student reads
    choices: tuple[str, ...] = ()  # that a question about an answer offers


class Step(Struct, frozen=True):
    shown: tuple[Shown, ...]
    prompt: Prompt | None  # None when the sitting is over
