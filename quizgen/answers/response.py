"""One response, read as the type of its part."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from quizgen.answers.inputs import SEPARATOR
from quizgen.answers.types import Answer, type_of
from quizgen.base.characters import visible
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, counted
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.records import Domain, Part


class Reading(Struct, frozen=True):
    value: Answer
    shown: str  # plain text, the same in every language


class Unreadable(QuizgenError):
    """A response with no meaning, or more than one. The message gives the cause and how to write it."""


class _Form(Struct, frozen=True):
    """All that the reader is shown of a part. The key is not in it."""

    type: str
    count: int | None
    columns: int | None
    never: bool
    several: bool
    units: tuple[str, ...]
    options: tuple[str, ...]
    ask: str
    symbols: tuple[tuple[str, Domain], ...]


def read(response: str, part: Part, lang: Lang) -> Reading | None:
    """What the response says; None if it is blank."""
    type_ = type_of(part)
    response = response.strip()
    if len(response) > type_.longest:
        raise Unreadable("reading.too-long", limit=type_.longest)
    text = visible(response).strip()
    if not text:
        return None
    if type_.by_person:
        return Reading(response, response)
    # A page of boxes writes a question mark for each that is left empty.
    if part.count and len(items := text.split(SEPARATOR)) == part.count and "?" in items and text != "?":
        raise Unreadable("reading.unfinished", boxes=counted(items.count("?"), "reading.empty-boxes", lang))
    form = _Form(
        part.type,
        part.count,
        part.columns,
        part.never,
        part.several,
        part.units,
        part.options,
        part.ask if part.count else "",
        tuple(part.symbols.items()),
    )
    return _recognised(text, form, lang)


@lru_cache(maxsize=256)
def _as_part(form: _Form) -> Part:
    fields = asdict(form)
    fields["symbols"] = dict(form.symbols)
    return Part(label="", name="", answer="", **fields)


@lru_cache(maxsize=16_384)
def _recognised(text: str, form: _Form, lang: Lang) -> Reading | None:
    """A class writes the same few answers again and again."""
    part = _as_part(form)
    type_ = type_of(part)
    try:
        value = type_.read(text, lang)
        return None if value is None else Reading(value, type_.echo(value))
    except FormulaError as error:
        symbols = ", ".join(part.symbols)
        raise Unreadable(type_.advice, reason=error, symbols=symbols, last=len(part.options)) from error
