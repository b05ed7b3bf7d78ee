"""What a question or a solution is made of. Every text is markup (see `markup`)."""

from hashlib import sha256
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A field that this release does not know might change a mark, so it is refused."""


class Element(Record, frozen=True, tag=str.lower):
    """The base of all content; a key file names the class in `type`."""


class Paragraph(Element, frozen=True):
    """A paragraph that is one `$$formula$$` is displayed on a line of its own."""

    text: str


class Table(Element, frozen=True):
    """The first row heads the columns. With `across`, the first cell of each row heads that row."""

    rows: tuple[tuple[str, ...], ...]
    across: bool = False


class Line(Struct, frozen=True):
    label: str
    y: tuple[str, ...]


class Marker(Struct, frozen=True):
    """A labelled vertical rule."""

    label: str
    x: str


class Level(Struct, frozen=True):
    """A labelled horizontal rule."""

    label: str
    y: str


class Points(Struct, frozen=True):
    label: str
    x: tuple[str, ...]
    y: tuple[str, ...]


class Box(Struct, frozen=True):
    label: str
    # The end of a whisker, the three quartiles, and the end of the other whisker
    summary: Annotated[tuple[str, ...], Meta(min_length=5, max_length=5)]
    outliers: tuple[str, ...]


class Plot(Element, frozen=True):
    """Curves over `x` and points; or bars over `categories`; or boxes.

    Labels are plain text, and coordinates are decimals with a point.
    """

    x: tuple[str, ...]
    lines: tuple[Line, ...]
    x_label: str = ""
    y_label: str = ""
    markers: tuple[Marker, ...] = ()
    levels: tuple[Level, ...] = ()
    points: tuple[Points, ...] = ()
    categories: tuple[str, ...] = ()
    bars: tuple[Line, ...] = ()
    boxes: tuple[Box, ...] = ()


Pixels = Annotated[int, Meta(ge=1, le=10_000)]


class Image(Element, frozen=True):
    data: bytes
    format: Literal["png", "jpeg"]
    size: tuple[Pixels, Pixels]
    alt: str = ""  # plain text
    width: Annotated[int, Meta(ge=0, le=100)] = 0  # in percent of a line; 0 leaves it to the layout

    @property
    def name(self) -> str:
        """For a file. The teacher's own name for it might give the answer away."""
        return f"quizgen-{sha256(self.data).hexdigest()[:20]}.{self.format}"


class Code(Element, frozen=True):
    """A listing, in plain text."""

    text: str
    numbered: bool = False


Content: TypeAlias = Paragraph | Table | Plot | Image | Code
