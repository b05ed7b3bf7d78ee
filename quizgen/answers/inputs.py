"""Where an answer is entered, on paper, in a browser or in an LMS. None of it depends on the key."""

from typing import Literal, TypeAlias

from msgspec import Struct

SEPARATOR = "; "  # between the contents of boxes, or the numbers of ticked options, in a response


class Box(Struct, frozen=True):
    """One number."""

    whole: bool = False


class Boxes(Struct, frozen=True):
    """A number in each, row by row. In a part with options, they are the options' numbers."""

    count: int
    columns: int
    whole: bool = False


class Ticks(Struct, frozen=True):
    """A tick box for each of the part's options."""

    several: bool


class Lines(Struct, frozen=True):
    """Free writing."""

    holds: Literal["set", "formula", "words", "prose"]
    count: int = 1


Inputs: TypeAlias = Box | Boxes | Ticks | Lines

# Patterns, each with its replacement, that turn a well-formed answer into `OK`: see `reading.forms`
Form: TypeAlias = tuple[tuple[str, str], ...]
