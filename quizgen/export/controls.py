"""How an LMS asks a part. Every text is markup."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from quizgen.sheet.records import Exercise, Part


class Range(NamedTuple):
    """Its ends are included."""

    low: Fraction
    high: Fraction


class Gap(Struct, frozen=True):
    """A field for one number."""

    key: str  # as typed
    right: tuple[Range, ...]
    wrong: dict[Range, str]  # what mistakes give, and why


class Words(Struct, frozen=True):
    """A field for a word or a phrase. Its wordings are plain text."""

    right: tuple[str, ...]
    near: dict[str, str]  # what earns half, and the remark on it
    wrong: dict[str, str]  # what mistakes give, and why


class Option(Struct, frozen=True):
    text: str
    right: bool
    why: str = ""


class Pick(Struct, frozen=True):
    options: tuple[Option, ...]
    several: bool = False
    plain: bool = False  # the options are short and have no math, so a drop-down list can hold them


Field: TypeAlias = Gap | Words | Pick


class Form(Struct, frozen=True):
    """The fields share the part's points equally. An open part has none."""

    part: Part
    fields: tuple[Field, ...]
    instruction: str = ""
    listed: bool = False  # the fields refer to the part's options by number, so those are printed


class Question(Struct, frozen=True):
    """One variant, with a form for each of its parts."""

    exercise: Exercise
    forms: tuple[Form, ...]


class Group(Struct, frozen=True):
    """The variants from which each student gets one: of an entry, or of an exam's pool."""

    prefix: str  # of its name: its number in an exam
    questions: list[Question]
