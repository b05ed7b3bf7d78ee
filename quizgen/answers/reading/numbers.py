"""One number, with any harmless words and shown working around it."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from quizgen.answers.reading.symbols import spelled
from quizgen.answers.reading.vocabulary import WORD, listed, meanings, says, trimmed, without_endings
from quizgen.answers.reading.working import EQUALS, disagreement, is_name, with_points
from quizgen.base.cells import is_date
from quizgen.base.words import Lang
from quizgen.notation.formula.evaluate import Scope, evaluate
from quizgen.notation.formula.printing import places_of
from quizgen.notation.formula.syntax import TYPED_FUNCTIONS, parse
from quizgen.notation.formula.values import NEVER, FormulaError, as_number

Item: TypeAlias = Fraction | str  # the one word is NEVER

_NO_NAMES = Scope()
_MIXED = re.compile(r"(?<![\d.,^/])(\d+) +(\d+)/(\d+)(?![\d.,^])")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.,^])[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)")
_COMMA_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?![\d,eE]| ?%| ?[·*] ?10\^)")
_TIMES = re.compile(r"(?<=[\d)]) ?[xXхХ] ?(?=[\d(])")
_CYRILLIC_EXPONENT = re.compile(r"(?<=\d)[еЕ](?=[-+]?\d)")
_LOOSE_EXPONENT = re.compile(r"\d(?: +e\b(?!\^)|e\b(?![-+]\d|\^)| *e\^\(?-?\d+(?![\d.,/]))")
# The last brackets of `0.1(6)`, `12+2 (14)` and `14 (12+2)` may or may not hold a factor.
_ASIDE = re.compile(r"(?:^-?[\d.]+%?|\b\d+%? +)[(\[](-?[\d./% ]+)[)\]]$|^-?[\d.]+%? +[(\[]([^()]*)[)\]]$")
_COLON = re.compile(r"\b([^\W\d]\w*):")
_RANGE = re.compile(r"([0-9]*[.,]?[0-9]+) ?%?( ?- ?)([0-9]*[.,]?[0-9]+) ?%?")
_TWO_NUMBERS = re.compile(r"[\d%],? +\.?\d|\d *; *[-\d]")


class _Asked(NamedTuple):
    lang: Lang
    whole: bool
    never: bool  # the question offers it
    in_list: bool


@lru_cache(maxsize=4096)  # lists that differ still share their items
def read_number(
    text: str, lang: Lang, *, whole: bool = False, never: bool = False, in_list: bool = False
) -> Item:
    """The last term of the working, if the terms before it name it or agree with it."""
    asked = _Asked(lang, whole, never, in_list)
    *earlier, last = EQUALS.split(_COLON.sub(r"\1=", text) if ":" in text else text)[::2]
    value = _term(last, asked)
    if _may_be_a_range(trimmed(without_endings(last.strip())), in_list=in_list):
        raise FormulaError("reading.range")
    later, agreed = last, value
    for term in reversed(earlier):
        if not trimmed(term.strip()):
            continue
        try:
            before = _term(term, asked)
        except FormulaError:
            if is_name(term):
                continue
            raise
        if _agree(before, agreed):
            later, agreed = term, before
        elif not is_name(term) or any(map(str.isdigit, term)):
            raise disagreement(term, later)
    return value


def _may_be_a_range(term: str, *, in_list: bool) -> bool:
    """As `0.07-0.08` may. In a list, spaces around the sign are the way to write a difference."""
    span = _RANGE.fullmatch(term)
    if not span or (in_list and span[2] != "-"):
        return False
    return Fraction(span[1].replace(",", ".")) < Fraction(span[3].replace(",", "."))


def _agree(first: Item, second: Item) -> bool:
    """Near enough for rounding along the way, or for rounding up or down at the end."""
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    gap = abs(first - second)
    if gap * 20 <= abs(second):
        return True
    places = places_of(second)
    return places is not None and gap * 10**places < 1


def _term(term: str, asked: _Asked) -> Item:
    term = term.strip().rstrip(".")
    if term == "∞" and asked.never:
        return NEVER
    if WORD.search(term) or "#" in term:
        if says(term, "never") or (asked.never and says(term, "none")):
            return NEVER
        term = _without_words(term)
    if not term:
        raise FormulaError("reading.no-number")
    if "\n" in term:
        raise FormulaError("reading.several-numbers")
    if is_date(term):
        raise FormulaError("reading.date")
    if " " in term or "'" in term:
        term = _MIXED.sub(_mixed, term)
        term = _SPACED_THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), term)
    if "," in term:
        term = with_points(_COMMA_THOUSANDS.sub(lambda number: _thousands(number[0], asked), term))
    if ("(" in term or "[" in term) and (aside := _ASIDE.search(term)):
        raise FormulaError("reading.aside", inside=aside[1] or aside[2])
    try:
        node = parse(term, typed=True)
    except FormulaError as error:
        if _TWO_NUMBERS.search(term):
            raise FormulaError("reading.several-numbers") from error
        raise
    return as_number(evaluate(node, _NO_NAMES))


def _without_words(term: str) -> str:
    """The term with the names of functions alone left in it."""
    if is_date(term):
        raise FormulaError("reading.date")
    term = trimmed(without_endings(term))
    term = meanings("numerals").get(term.lower(), term)
    if not WORD.search(term):
        return term
    term = WORD.sub(_sign_for, _CYRILLIC_EXPONENT.sub("e", _TIMES.sub("·", term)))
    if (last := WORD.findall(term)[-1:]) and last[0] in TYPED_FUNCTIONS and term.endswith(last[0]):
        raise FormulaError("reading.word", word=last[0])  # as `min` for minutes
    if _LOOSE_EXPONENT.search(term):
        raise FormulaError("reading.exponent-or-e", number=term)
    return spelled(term, {})


def _sign_for(word: re.Match[str]) -> str:
    lower = word[0].lower()
    return "%" if lower in listed("percent") else "-" if lower in listed("minus") else word[0]


def _mixed(match: re.Match[str]) -> str:
    whole, top, bottom = match.groups()
    return f"({whole}+{top}/{bottom})" if int(top) < int(bottom) else match[0]


def _thousands(number: str, asked: _Asked) -> str:
    """`1,250` or `1,250,000.5`, without the commas that can only group thousands."""
    grouped = number.replace(",", "")
    if number.count(",") > 1 or "." in number:
        return number if asked.in_list else grouped
    if asked.lang == "ru":
        return number
    if asked.whole and not number.endswith(",000"):
        return grouped
    raise FormulaError("reading.comma", number=number, grouped=grouped, decimal=number.replace(",", "."))
