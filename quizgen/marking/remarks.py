"""What to say about a wrong answer that is nearly right."""

from fractions import Fraction

from quizgen.formula.functions import rounded
from quizgen.formula.printing import places_of
from quizgen.formula.syntax import Call, Constant, Name
from quizgen.marking.compare import Answer, credit, cut, fits, place
from quizgen.marking.showing import as_shown
from quizgen.sheet.model import Part
from quizgen.words import Lang, say


def near_miss(part: Part, value: Answer, key: Answer, lang: Lang) -> str:
    """A remark in markup, or nothing."""
    if isinstance(value, Constant | Name | Call):
        return say("marking.sign", lang) if credit(part, Call("neg", (value,)), key) else ""
    if part.type == "list" and isinstance(value, tuple) and isinstance(key, tuple):
        return _first_wrong_item(part, value, key, lang)
    if isinstance(value, Fraction) and isinstance(key, Fraction) and (slip := _slip(part, value, key)):
        return say(f"marking.{slip}", lang)
    return ""


def _first_wrong_item(part: Part, given: tuple[Answer, ...], key: tuple[Answer, ...], lang: Lang) -> str:
    if part.count is None:
        for message, items, others in (("extra", given, key), ("missing", key, given)):
            for item in items:
                if not any(fits(part, *((item, o) if items is given else (o, item))) for o in others):
                    return say(f"marking.{message}", lang, item=as_shown(part, item, lang))
    for position, (item, wanted) in enumerate(zip(given, key, strict=False), 1):
        if not fits(part, item, wanted):
            remark = say("marking.item", lang, position=position, key=as_shown(part, wanted, lang))
            return remark if part.options else f"{remark} {near_miss(part, item, wanted, lang)}".rstrip()
    return ""


def _slip(part: Part, value: Fraction, key: Fraction) -> str | None:
    if not value or not key:
        return None
    if fits(part, -value, key):
        return "sign"
    if part.type == "integer":
        return "not-whole" if value.denominator != 1 else None
    if abs(key) <= 1 < abs(value) and fits(part, value / 100, key):
        return "percent"
    if fits(part, value * 100, key):
        return "hundredth"
    written, asked = places_of(value), place(part, key)
    shortened = written is not None and value in (rounded(key, written), cut(key, written))
    if shortened:
        return "not-exact" if asked is None else "few-digits"
    return "rounding" if asked is not None and abs(value - key) <= 2 * Fraction(10) ** -asked else None
