"""The records of a key file. Exact values are formulas: `3/8`, `[0.5, 2]`, `never`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from quizgen.base.characters import exact
from quizgen.base.words import Lang
from quizgen.sheet.answer_page import Field, PaperSize
from quizgen.sheet.content import Content, Record
from quizgen.sheet.difficulty import Difficulty

Domain = Literal["real", "positive", "whole", "share"]  # share: strictly between 0 and 1
Given = str | tuple[str | tuple[str, ...], ...]
Places = Annotated[int, Meta(ge=0, le=20)]
TOLERANCE = r"^(?=.*[1-9])[0-9]{1,20}(?:\.[0-9]{1,20})?%?$"


def as_points(worth: Fraction) -> int | float:
    """Exact points as a number for JSON or a spreadsheet."""
    return worth.numerator if worth.denominator == 1 else float(worth)


class Mistake(Record, frozen=True):
    """What a wrong solver gives for one part of this variant. It never earns the part's full marks."""

    id: str
    title: str  # plain text, the same in every variant
    answer: str  # as a student would type it
    value: str  # exact
    why: str
    option: int = 0  # if set, the mistake is to misjudge this one statement, whatever else is ticked
    supposes: dict[str, str] = field(default_factory=dict)  # values under which an example would be right


class Follow(Record, frozen=True):
    """How a part is computed from earlier ones, in core functions alone."""

    formula: str
    parts: dict[str, str]  # the exact key of each earlier part that it names
    values: dict[str, str]  # every other name that it needs
    guard: str = ""  # a wrong earlier answer carries only where this holds; see `answers.carrying`


class Step(Record, frozen=True):
    name: str
    formula: str
    label: str = ""  # without one, feedback does not show the step


class Requirement(Record, frozen=True):
    formula: str
    text: str


class Rule(Record, frozen=True):
    """How a student's own example is judged, in core functions alone. The part's name stands for it."""

    values: dict[str, str]  # the givens that the formulas need
    trace: tuple[Step, ...]
    conditions: tuple[Requirement, ...]


class Part(Record, frozen=True, kw_only=True):
    label: str
    name: str
    type: str  # a name in `answers.types`
    answer: str  # text that earns full marks when typed; for an open part, the model answer in markup
    key: str = ""  # exact; option numbers count from 1, and a choice's key is a list of them
    ask: str = ""
    points: int | float = 1  # with at most two decimal places; compute with `worth`
    places: Places | None = None
    figures: Places | None = None
    tolerance: Annotated[str, Meta(pattern=f"^$|{TOLERANCE}")] = ""  # `0.01` or `1%`, ends included
    units: tuple[str, ...] = ()  # what may be written beside a number, and changes nothing
    never: bool = False  # the question offers "never"
    count: int | None = None  # the printed length of an ordered list; a list without it is a set
    columns: Annotated[int, Meta(ge=1)] | None = None  # of a matrix, whose `count` is of all its items
    boxes: tuple[str, ...] = ()  # what each item of a list is, or each column of a matrix
    rows: tuple[str, ...] = ()  # what each row of a matrix is
    whole: bool = False  # the question says that a list's items are whole numbers
    options: tuple[str, ...] = ()  # of a choice, or of a list that orders or matches them
    option_names: tuple[str, ...] = ()  # in a user's bank, where their words may be mended
    sentences: bool = False  # a list picks some of its options and orders them
    near: tuple[str, ...] = ()  # wordings of a text that mean the same, where the exact one is wanted
    several: bool = False  # more than one option may be true
    symbols: dict[str, Domain] = field(default_factory=dict)
    where: str = ""  # the printed condition on the symbols; a formula need equal the key only there
    question: str = ""  # its id, where an open part is drawn from several
    rubric: tuple[str, ...] = ()  # of an open part
    weights: tuple[int | float, ...] = ()  # of the rubric's points, where they are not all equal
    follow: Follow | None = None
    rule: Rule | None = None
    also: tuple[str, ...] = ()  # exact keys reached from correctly rounded earlier answers
    mistakes: tuple[Mistake, ...] = ()

    @property
    def worth(self) -> Fraction:
        return worth_of([self])

    @property
    def shares(self) -> list[Fraction]:
        """Of the part's marks, for each point of its rubric."""
        weights = [Fraction(str(weight)) for weight in self.weights or [1] * len(self.rubric)]
        return [weight / sum(weights) for weight in weights]


def worth_of(parts: Iterable[Part]) -> Fraction:
    return Fraction(sum(round(part.points * 100) for part in parts), 100)


class Exercise(Record, frozen=True, kw_only=True):
    entry: str
    title: str  # plain text
    topic: str
    difficulty: Difficulty
    beyond: bool = False  # the course's lessons do not teach it
    own: bool = False  # its entry is from the user's bank, though a shipped one may have the same id
    variant: str  # a digest of the givens and options, the same in every language
    givens: dict[str, Given]
    text: tuple[Content, ...]
    parts: tuple[Part, ...]
    hints: tuple[str, ...] = ()
    solution: tuple[Content, ...] = ()
    targets: tuple[str, ...] = ()  # mistakes that this variant tells apart from the key and each other
    lines: Annotated[int, Meta(ge=0, le=100)] | None = None  # of room to write, where an exam sets it
    working: Annotated[int, Meta(ge=0, le=100)] = 0  # the lines of its box for working, on the answer page

    @property
    def worth(self) -> Fraction:
        return worth_of(self.parts)

    @property
    def points(self) -> int | float:
        return as_points(self.worth)


class Student(Struct, frozen=True):
    """Whom a sheet is issued to; by default, nobody."""

    name: str = ""
    id: str = ""

    @property
    def identity(self) -> str:
        """A student is an ID or, without one, a name. Case and spacing do not count."""
        return f"#{exact(self.id)}" if self.id else exact(self.name)


class Sitting(Record, frozen=True, kw_only=True):
    """Where and how a student sits an exam, as the roster says. The texts are plain."""

    group: str = ""
    room: str = ""
    seat: str = ""
    extra_minutes: int = 0
    large_print: bool = False


AS_USUAL = Sitting()


class Sheet(Record, frozen=True, kw_only=True):
    # Unlike a plain default, one from a factory is written out, and programs read these fields.
    format: Literal[1, 2, 3] = field(default_factory=lambda: 3)
    sheet: str  # the printed code
    lang: Lang
    seed: str
    student: str = field(default_factory=str)  # plain text; empty when the sheet was issued to nobody
    student_id: str = field(default_factory=str)  # from the roster: an ID, a login or an email
    exercises: tuple[Exercise, ...]
    title: str = ""  # only an exam has one; it and the next three are plain text in the sheet's language
    date: str = ""
    minutes: int = 0
    instructions: str = ""
    run: str = ""  # a digest of what the teacher asked for, the same on every sheet of a class
    copy: int = 0  # tells apart the sheets of a run for namesakes, or for nobody
    repaired: int = 0  # when `repair` last changed it, in Unix time; of two keys, the later one counts
    paper: PaperSize = "a4"
    sitting: Sitting = AS_USUAL
    layout: Literal[1, 2] = 1  # of the answer page: in 1 parts flow like text; in 2 a question starts a row
    fields: tuple[Field, ...] = ()  # of the answer page, if the handout has one
    owner_fields: tuple[Field, ...] = ()  # where a student writes a `name` and an `id` on that page
    working_fields: tuple[Field, ...] = ()  # a box for an exercise's working, labelled with its number

    @property
    def worth(self) -> Fraction:
        return worth_of(self.parts)

    @property
    def points(self) -> int | float:
        return as_points(self.worth)

    @property
    def parts(self) -> list[Part]:
        return [part for exercise in self.exercises for part in exercise.parts]

    @property
    def answer_pages(self) -> list[int]:
        """Which pages of the handout they are."""
        return sorted({field.page for field in self.fields + self.working_fields})
