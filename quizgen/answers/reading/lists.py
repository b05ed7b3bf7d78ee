"""A list of numbers. Each way to split it is tried, and exactly one must make sense."""

import re
from functools import lru_cache
from itertools import pairwise

from quizgen.answers.reading.labels import asked_order
from quizgen.answers.reading.numbers import Item, read_number
from quizgen.answers.reading.vocabulary import listed, says, trimmed, with_separators
from quizgen.answers.reading.working import depths, is_name
from quizgen.base.words import Lang
from quizgen.notation.formula.values import FormulaError

_SEPARATOR = re.compile(r"[;\n→]|,(?!\d)|(?<!\d),")
_ANY_COMMA = re.compile(r"[;\n→,]")
# `0 -0.25` is two items, and `1 - 0.25` is one.
_SPACE = re.compile(r"(?<=[\w)\]%|.]) +(?=[-+]?[\w(\[.|])")
_NAMED = re.compile(r"([^=~]*)[=~] *([(\[].*)", re.DOTALL)
_ALL_EQUAL = re.compile(r"([^\W\d_]+)_?\d *= *(?:\1_?\d *= *)+([^=]+)")  # w1 = w2 = 0.5
_JOINED = re.compile(r"\d+(?: *[-+] *\d+)+")  # in a set, `2-3` is a range or two items before it is -1
_TRANSPOSED = re.compile(r"(?<=[)\]])\^\(?(?:T| top)\)?$")
_CUT_DECIMAL = re.compile(r",0\d")


def read_list(text: str, lang: Lang, count: int | None, ask: str = "") -> tuple[Item, ...]:
    """`count` items, or any number for a set. `ask` may name them, and so their order."""
    if count is None and (text in ("()", "[]") or says(text, "none")):
        return ()
    if (equal := _ALL_EQUAL.fullmatch(text)) and text.count("=") == count:
        return (read_number(equal[2], lang, in_list=True),) * text.count("=")
    text = unwrapped(with_separators(text))
    splits = [items for items in ways_to_split(text, lang, count) if count in (None, len(items))]
    if not splits:
        raise FormulaError("reading.count", count=count)
    readings, errors = {}, []
    for items in dict.fromkeys(splits):
        try:
            readings[tuple(_item(item, lang, in_set=count is None) for item in items)] = items
        except FormulaError as error:
            errors.append(error)
    if len(readings) != 1:
        raise FormulaError("reading.split") if readings else errors[0]
    values, items = readings.popitem()
    if count and ("=" in text or ":" in text or "~" in text):
        return tuple(values[index] for index in asked_order(items, ask))
    return values


def _item(text: str, lang: Lang, *, in_set: bool) -> Item:
    if in_set and _JOINED.fullmatch(trimmed(text)):
        raise FormulaError("reading.split")
    return read_number(text, lang, in_list=True)


def unwrapped(text: str) -> str:
    """Without the name and the brackets of the whole list, as in `w = (0.5; 2)`."""
    text = text.strip()
    if "=" not in text and text[1:2] != ":":  # `В: 2` is run B, although «в» is a harmless word
        text = trimmed(text)
    named = _NAMED.fullmatch(text)
    inner = _TRANSPOSED.sub("", named[2] if named and (not named[1] or is_name(named[1])) else text)
    if inner.startswith(("(", "[")) and depths(inner).count(0) == 2 and inner.endswith((")", "]")):
        return inner[1:-1]
    return text


def ways_to_split(text: str, lang: Lang, count: int | None) -> list[tuple[str, ...]]:
    """In the first, a comma between digits is a decimal mark. The last cuts there, if that may be meant."""
    items = split(text, _SEPARATOR)
    splits = [tuple(piece for item in items for piece in _spaced(item))]
    if len(items) > 1:
        splits.append(items)
    decimal_commas = ";" in text or _CUT_DECIMAL.search(text)
    # With no count to go by, `0,5 1,5` on a Russian sheet is still two decimals.
    usual = count is None and lang == "ru" and len(splits[0]) > 1 and all("," in item for item in splits[0])
    if not decimal_commas and not usual:
        items = split(text, _ANY_COMMA)
        if all(len(_spaced(item)) == 1 for item in items):
            splits.append(items)
    return splits


def split(text: str, separator: re.Pattern[str]) -> tuple[str, ...]:
    """Cut at each separator outside brackets."""
    depth = depths(text)
    cuts = [match.span() for match in separator.finditer(text) if not depth[match.start()]]
    pieces = (text[a[1] : b[0]].strip() for a, b in pairwise([(0, 0), *cuts, (len(text), 0)]))
    return tuple(filter(None, pieces))


@lru_cache(maxsize=4096)
def _spaced(item: str) -> tuple[str, ...]:
    """Cut at spaces. A word stays with the number after it or, at the end, before it."""
    pieces: list[str] = []
    words = ""
    for piece in split(item, _SPACE):
        if piece.lower() in listed("percent") and pieces:
            pieces[-1] += "%"
        elif piece.isalpha() and not says(piece, "never"):
            words += f"{piece} "
        else:
            pieces.append(words + piece)
            words = ""
    return (*pieces[:-1], f"{pieces[-1]} {words}".strip()) if pieces else (item,)
