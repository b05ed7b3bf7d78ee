"""Which form an LMS can mark fairly, and the fields of that form."""

import re
from fractions import Fraction
from math import ceil, floor
from unicodedata import normalize

from msgspec.structs import replace

from quizgen.answers.inputs import Box, Boxes, Lines, Ticks
from quizgen.answers.precision import asked_place, band, is_approximate, margin
from quizgen.answers.types import Answer, type_of
from quizgen.answers.types.number import Number
from quizgen.answers.types.numeric import items_of
from quizgen.base.words import Lang, say
from quizgen.export import Target
from quizgen.export.controls import Form, Gap, Option, Pick, Range, Words
from quizgen.notation.formula.functions import unit
from quizgen.notation.formula.printing import place_of_figure, places_of
from quizgen.notation.formula.values import as_list, as_number
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Part

_JOINT = re.compile(r"(?<=\w)[ ‐‑–-](?=\w)")
_AMERICAN = re.compile(r"(?<=[a-z]{3})iz(?=(?:ation|er|e|ed|ing)s?\b)", re.IGNORECASE)
_CANVAS_PLACES = 4
# A range is widened in this place past the asked one, so that binary floats cannot lose its ends.
_SLACK_PLACES = 7


def obstacle(part: Part, target: Target) -> str | None:
    """Why the target cannot mark the part as it stands, as the name of a message."""
    canvas = target == "qti"
    type_ = type_of(part)
    inputs = type_.inputs
    if type_.by_person:
        return None
    if isinstance(inputs, Ticks):
        return "several" if canvas and inputs.several else None
    if isinstance(inputs, Lines):
        return None if inputs.holds == "words" else inputs.holds
    if part.never:
        return "never"
    if isinstance(inputs, Boxes) and canvas:
        return "list"
    if is_approximate(part) and not canvas:  # its ranges end on decimals
        return None
    for box in () if part.options else _boxes(replace(part, mistakes=())):
        if not all(map(_is_typeable, box.right)):
            return "fraction"
        if canvas and any(range_.low <= 0 <= range_.high for range_ in box.right):
            return "zero"
        if canvas and _places_to_type(part, Fraction(box.key)) > _CANVAS_PLACES:
            return "decimals"
    return None


def _places_to_type(part: Part, key: Fraction) -> int:
    return asked_place(part, key) or places_of(key) or 0


def own_form(part: Part, lang: Lang) -> Form:
    """The form of a part that meets no obstacle."""
    type_ = type_of(part)
    inputs = type_.inputs
    if type_.by_person:
        return Form(part, ())
    if isinstance(inputs, Ticks):
        note = say("export.several" if inputs.several else "export.one", lang)
        return Form(part, (_options(part, inputs),), note)
    if isinstance(inputs, Lines):
        return Form(part, (_words(part, lang),), type_.instruction(lang))
    if part.options:
        return Form(part, _positions(part), say("export.positions", lang), listed=True)
    if inputs == Box(whole=True):
        return Form(part, _boxes(part), type_.instruction(lang))
    sentences = [say("export.boxes", lang)] if isinstance(inputs, Boxes) else []
    if not part.whole:
        sentences += [Number(part).instruction(lang), say("export.decimal", lang)]
    return Form(part, _boxes(part), " ".join(sentences))


def _words(part: Part, lang: Lang) -> Words:
    type_ = type_of(part)
    right = _spellings(type_.key)
    wrong = {text: m.why for m in part.mistakes for text in _spellings(type_.stored(m.value))}
    remark = say("marking.near-words", lang, key=literal(type_.typed(type_.key)))
    near = {text: remark for text in _spellings(part.near) if text not in right}
    return Words(right, near, {text: why for text, why in wrong.items() if text not in right})


def _spellings(wordings: Answer) -> tuple[str, ...]:
    """An LMS ignores letter case alone, so the other differences that a sheet ignores are listed."""
    found = []
    for wording in map(str, as_list(wordings)):
        plain = normalize("NFKC", wording).replace("ё", "е").replace("Ё", "Е")
        for text in (wording, plain, _AMERICAN.sub("is", plain)):
            found += [text, *(_JOINT.sub(joint, text) for joint in (" ", "-", ""))]
    found = [*found, *(f"{text}." for text in found if text[-1:].isalnum())]
    return tuple(dict.fromkeys(found))


def _options(part: Part, ticks: Ticks) -> Pick:
    """They keep their numbers and their order, which the solution may refer to."""
    true = as_list(type_of(part).key)
    options = []
    for number, text in enumerate(part.options, 1):
        whys = [m.why for m in part.mistakes if number in as_list(type_of(part).stored(m.value))]
        options.append(Option(f"{number}) {text}", number in true, "" if number in true else " ".join(whys)))
    return Pick(tuple(options), ticks.several)


def _positions(part: Part) -> tuple[Pick, ...]:
    """An ordering or a matching: a list of option numbers at each position."""
    numbers = [Fraction(number) for number in range(1, len(part.options) + 1)]
    return tuple(
        Pick(
            tuple(Option(str(n), n == box.right[0].low, box.wrong.get(Range(n, n), "")) for n in numbers),
            plain=True,
        )
        for box in _boxes(part)
    )


def _boxes(part: Part) -> tuple[Gap, ...]:
    """A box for each item. A mistake is explained at the first item that it gets wrong."""
    keys = [_items(part, text) for text in (part.key, *part.also)]
    boxes = [
        Gap(type_of(part).typed(column[0]), _accepted(part, column), {})
        for column in zip(*(key for key in keys if len(key) == len(keys[0])), strict=True)
    ]
    for mistake in part.mistakes:
        for box, item in zip(boxes, _items(part, mistake.value), strict=False):
            if any(low <= item <= high for low, high in box.right):
                continue
            range_ = _accepted(part, (item,))[0]
            if _is_typeable(range_):
                box.wrong[range_] = f"{box.wrong.get(range_, '')} {mistake.why}".lstrip()
            break
    return tuple(boxes)


def _is_typeable(range_: Range) -> bool:
    return all(places_of(end) is not None for end in range_)


def _items(part: Part, text: str) -> list[Fraction]:
    return list(map(as_number, items_of(type_of(part).stored(text))))


def _accepted(part: Part, keys: tuple[Fraction, ...]) -> tuple[Range, ...]:
    """Exact keys one by one, or else one range around them all. No mistake lies within either."""
    places = [found for key in keys if (found := asked_place(part, key)) is not None]
    # A key of 0 has no asked place, but may have a tolerance.
    if part.tolerance:
        places += [place_of_figure(size, 1) for key in keys if (size := margin(part, key))]
    if not places:
        return tuple(dict.fromkeys(Range(key, key) for key in keys))
    bands = [band(part, key) for key in keys]
    slack = unit(max(places) + _SLACK_PLACES)
    below = floor(min(low for low, _ in bands) / slack) - 1
    above = ceil(max(high for _, high in bands) / slack) + 1
    return (Range(below * slack, above * slack),)
