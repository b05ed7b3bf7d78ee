"""Letters as the symbols and functions that they spell: `2ηγw*` is `2 eta gamma w_star`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from quizgen.answers.reading.vocabulary import listed, meanings
from quizgen.base.characters import latin
from quizgen.notation.formula.printing import GREEK
from quizgen.notation.formula.syntax import NUMBER, TYPED_FUNCTIONS
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.records import Domain

Symbols: TypeAlias = Mapping[str, Domain]

_FUNCTIONS = {name: name for name in TYPED_FUNCTIONS}
_ALIASES = {"log": "ln", "log_e": "ln", "lg": "log10", "log_10": "log10", "log_2": "log2", "sgn": "sign"}
_PI = "(3.141592653589793238462643383279502884197)"
_CONSTANTS = {"e": "exp(1)", "pi": _PI, "π": _PI}
_RUN = re.compile(rf"({NUMBER})|((?:ln|sqrt)(?=\d)|[^\W\d]\w*)(\^\*|\*)?")
_RAISED_STAR = re.compile(r" *[_^] *(?:\*|\( *\* *\))| *\^ *star")
_OPERAND = re.compile(r" *[\w(\[.]")
_POWER = re.compile(r"\* *[\d(]")
_IN_EXPONENT = re.compile(r"\^ *-?([\d.]*)$")
_POWER_OF_E = re.compile(r"exp\(1\) +(?:\^|\*\*)")


def spelled(text: str, symbols: Symbols) -> str:
    """The text with each run of letters split into names that the parser knows."""
    text = _RAISED_STAR.sub("^*", text)
    return _POWER_OF_E.sub("exp ", _RUN.sub(lambda run: _split(run, symbols), text))


def _split(run: re.Match[str], symbols: Symbols) -> str:
    number, letters, star = run.groups("")
    if number:
        if "e" in number and "e" in symbols:
            raise FormulaError("reading.exponent-or-e", number=number)
        return number
    names = [*_names(letters, tuple(symbols))]
    if star and f"{names[-1]}_star" in symbols:
        if star == "*" and _may_multiply(run, names[-1] in symbols):
            raise FormulaError("reading.star", name=names[-1])
        names[-1], star = f"{names[-1]}_star", ""
    if any(not name or (f"{name}_star" in symbols and name not in symbols) for name in names):
        is_word = not symbols or letters.lower() in listed("hedging")
        raise FormulaError("reading.word" if is_word else "reading.symbol", word=letters)
    if power := _IN_EXPONENT.search(run.string, 0, run.start()):
        # p^2q is p²q to everyone, but q^kt and, for a count t, q^2t may be one exponent.
        unclear = symbols.get(names[0]) == "whole" if power[1] else len(names) > 1
        if unclear:
            raise FormulaError("reading.power")
    return f" {' '.join(names)} {star}"


def _may_multiply(run: re.Match[str], is_symbol: bool) -> bool:
    """Whether the `*` that ends the run could be an operator, or the first half of `**`."""
    before, after = run.string[: run.start()], run.string[run.end() :]
    opens_bars = after.lstrip().startswith("|") and before.count("|") % 2 == 0
    return bool(_POWER.match(after) or (is_symbol and (_OPERAND.match(after) or opens_bars)))


@lru_cache(maxsize=256)
def _forms(symbol: str) -> frozenset[str]:
    """Every spelling of a symbol: `eta_0` may be η0, and `w1` may be w_1."""
    head, _, tail = symbol.partition("_")
    if not tail:
        head = symbol.rstrip("0123456789")
        tail = symbol[len(head) :]
    if tail and head:
        return frozenset(a + joint + b for a in _forms(head) for b in _forms(tail) for joint in ("", "_"))
    if symbol not in GREEK:
        return frozenset({symbol})
    letter = GREEK[symbol]
    return frozenset(
        {symbol, letter, *(name for name, meant in meanings("greek").items() if meant == letter)}
    )


@lru_cache(maxsize=256)
def spellings(symbols: tuple[str, ...]) -> dict[str, str]:
    """The name that each spelling stands for; an empty one for a Greek letter that is not a symbol."""
    heads = [symbol.removesuffix("_star") for symbol in symbols]
    own = {form: name for name in (*heads, *symbols) for form in _forms(name)} | {s: s for s in symbols}
    # With symbols l and g, `lg` is their product.
    others = {
        word: name
        for word, name in (dict.fromkeys(GREEK, "") | _ALIASES | _CONSTANTS).items()
        if not set(word) <= set(symbols)
    }
    known = others | _FUNCTIONS | own
    any_case = {
        cased: name
        for form, name in known.items()
        for cased in (form.lower(), form.upper(), form.capitalize())
        if form in own or form not in _CONSTANTS  # E[x] is no multiple of e
    }
    return any_case | known


@lru_cache(maxsize=4096)
def _names(letters: str, symbols: tuple[str, ...]) -> tuple[str, ...]:
    """Longest spelling first, so that `eta` is η even where e, t and a are symbols."""
    known = spellings(symbols)
    in_latin = latin(letters)
    longest = max(map(len, known))
    names, start = [], 0
    while start < len(letters):
        for end in range(min(len(letters), start + longest), start, -1):
            name = known.get(letters[start:end], known.get(in_latin[start:end]))
            if name is not None:
                break
        else:
            return ("",)
        names.append(name)
        start = end
    return tuple(names)
