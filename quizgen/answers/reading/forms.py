"""A light check of form, for a page that has neither the key nor the reader. It warns, and never marks.

A form is a list of rewrites, each applied for as long as it changes the text. They boil an answer in any
usual spelling, trimmed and in lower case, down to `OK`. On the way N is a number, S a symbol or a bracket,
and F a function. The patterns are JavaScript's, and `assets/answers.js` applies them.
"""

import re
from collections.abc import Iterable
from functools import cache

from quizgen.answers.inputs import Form
from quizgen.answers.reading.symbols import spellings
from quizgen.answers.reading.vocabulary import listed, meanings
from quizgen.base.words import Lang
from quizgen.notation.formula.syntax import TYPED_FUNCTIONS

_DOUBT = "?"  # no later rewrite takes it away
_SIGNS: Form = (
    (r"^.{200,}$|^.*(?:[<>!]=|\\sqrt\[).*$", _DOUBT),
    (r"^.*\\.*$", "1"),  # whoever writes TeX is trusted
    (r"[‐-―−]", "-"),
    ("ё", "е"),
    (r'[$"«»`\p{Cf}]', ""),
    (r"[.,;\s]+$|^['\s]+", ""),
)
# Of shown working only the last term counts, unless it plainly gives two answers.
_WORKING: Form = (
    (r"^[\d.,]+ ?=(?:.*=)? ?[\d.,]+%?$|^.*= ?[\d.]+[ ,;]+\p{L}\w* ?=.*$", _DOUBT),
    (r"^.*(?:[=≈~→←]|->)\s*|^\p{L}[^:]*:\s*", ""),
)
_ATOM = r"F*[NS]%?"
_JOINED = rf"[-+]?{_ATOM}(?:[-+*/^][-+]?{_ATOM}|(?!N){_ATOM})*"
# As in 1/2ab, ln 2a and e^2a, where it is unclear how far the operation reaches
_UNCLEAR = r"(?:/F*[NS](?:\^[NS])?|F[NS]|\^-[NS])S"
_ARITHMETIC: Form = (
    (r"(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eе][-+]?\d+)?[¼-¾⅐-⅞]?|[¼-¾⅐-⅞]", "N"),
    (r"⁻?[¹²³⁰-⁹ⁿᵗᵏ]+", "^N"),
    (r"\*\*", "^"),
    (r"[×·⋅∙∗]", "*"),
    (r"[÷⁄]", "/"),
    ("√", "F"),
    (r"\^SS", _DOUBT),
    (r"\s", ""),
    (rf"F\((?!.*{_UNCLEAR}){_JOINED}(?:[,;]{_JOINED})?\)|([(\[{{|])(?!.*{_UNCLEAR}){_JOINED}[)\]}}|]", "S"),
    (rf"^(?!.*{_UNCLEAR}){_JOINED}$", "OK"),
)


@cache
def number_form(lang: Lang, units: tuple[str, ...] = (), *, whole: bool, never: bool) -> Form:
    nothing = listed("never", "none") if never else listed("never")
    return (*_SIGNS, _whole_answer(nothing), _hedged(), *_WORKING, *_words(units), *_number(lang, whole))


@cache
def set_form(lang: Lang, units: tuple[str, ...] = ()) -> Form:
    """The items are checked as if they were added up."""
    return (
        *_SIGNS,
        (r"^(?:\{\}|\[\])$", "1"),
        _whole_answer(listed("none")),
        (r"^\d+,[1-9]\d*(?: \D+ \d+)?$|^.*\d ?- ?\d.*$", _DOUBT),
        (_word(listed("joining")), "$1;"),
        _hedged(),
        *_WORKING,
        *_words(units),
        (r"(\d)(?:[;,]?\s[;,\s]*|[;,])(?=[-\d])", "$1+"),
        *_number(lang, whole=True),
    )


@cache
def formula_form(symbols: tuple[str, ...]) -> Form:
    stars = []
    for form, name in spellings(symbols).items():
        if f"{name}_star" in symbols:
            # Where w is a symbol too, the star of `w*a` may be a product.
            may_multiply = r"(?![\p{L}\d(*]|\|\p{L})" if name in symbols else r"(?!\s*\d)"
            stars.append((rf"{_any([form])}(?:\^[*∗]|[*∗]{may_multiply})", "S"))
            stars.append((rf"{_any([form])}[*∗]", _DOUBT))
    subscripts = [
        (chr(ord("₀") + digit), str(digit)) for digit in range(10) if str(digit) in "".join(symbols)
    ]
    return (*_SIGNS, _hedged(), *_WORKING, *subscripts, *dict.fromkeys(stars), *_names(symbols), *_ARITHMETIC)


def _number(lang: Lang, whole: bool) -> Form:
    thousands = [(r"^-?[1-9]\d{0,2},\d{3}$", _DOUBT)] if lang == "en" and not whole else []
    return (
        *thousands,
        (r"^(?!1 ?- ?0)[\d.,]+%? ?- ?[\d.,]+%?$", _DOUBT),  # a range
        (r"(?:^[\d.]+ *|\d +)[(\[][\d./ ]+[)\]]$|^\d+ \(.*\)$", _DOUBT),  # a remark in brackets
        (r"^\d+/\d+/\d+$", _DOUBT),  # a date
        (r"/0(?![\d.,])|(?:sqrt|ln|log) ?\(?(?:-[\d.]+|0)\)?$", _DOUBT),  # no value
        (r"\d e|\de(?![-+]?\d|\^\()", _DOUBT),  # a factor or a power of ten
        (r"(^-?[1-9]\d*)[\s'](?=\d{3}(?!\d)|\d+/\d|[¼-¾⅐-⅞])", "$1"),
        (r"([\d)]) ?[xх] ?(?=[\d(])", "$1*"),
        (r"(\d)[eе]([-+]?\d)", "$1*10^$2"),
        *_names(()),
        *_ARITHMETIC,
    )


def _names(symbols: tuple[str, ...]) -> Form:
    """Longest first, as the reader takes them."""
    known = {form.lower(): name for form, name in spellings(symbols).items() if name}
    functions = {form for form, name in known.items() if name in TYPED_FUNCTIONS}
    in_a_symbol = {form for form in known.keys() - functions if any(name in form for name in functions)}
    groups = ((in_a_symbol, "S"), (functions, "F"), (known.keys() - functions - in_a_symbol, "S"))
    unclear_power = (r"(^|\P{L})e\^\d+\p{L}", _DOUBT)
    return (unclear_power, *((_any(forms), token) for forms, token in groups if forms))


def _words(units: tuple[str, ...]) -> Form:
    """What may stand around a number."""
    fillers, nouns = _any(listed("fillers")), _any(listed("units"))
    own_units = [(_any(unit.lower() for unit in units), "")] if units else []
    return (
        (r"^\p{L}+ ?[-+] |^\p{L}{5,}-", _DOUBT),
        *own_units,
        (rf"(\d)-?(?:{_any(listed('endings'))})(?!\p{{L}})", "$1"),
        (rf"^(?:№|(?:{fillers}|{_any(listed('leading'))}|{nouns})(?!\p{{L}}))[.,:\s]*", ""),
        (rf"(^|\P{{L}})(?:{fillers})$|\s+$", "$1"),
        (rf"(\d)\s*(?:{nouns}|{_any(listed('percent'))})$", "$1"),
        (rf"^(?:{_any(listed('minus'))}) ", "-"),
        (rf"^(?:{_any(meanings('numerals'))})$", "1"),
    )


def _whole_answer(phrases: Iterable[str]) -> tuple[str, str]:
    return rf"^(?:\D*\s)?(?:{_any(phrases)})$", "1"


def _hedged() -> tuple[str, str]:
    return rf"^.*{_word(listed('hedging'))}.*$", _DOUBT


def _word(words: Iterable[str]) -> str:
    """The first group is what stands before it. Older phones have no look-behind."""
    return rf"(^|\P{{L}})(?:{_any(words)})(?!\p{{L}})"


def _any(texts: Iterable[str]) -> str:
    longest_first = sorted({text.lower() for text in texts}, key=lambda text: (-len(text), text))
    return "|".join(re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", text) for text in longest_first)
