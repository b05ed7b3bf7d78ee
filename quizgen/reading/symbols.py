"""Letters as the symbols and functions that they spell: `2ηγw*` is `2 eta gamma w_star`."""

import re
from functools import lru_cache

from quizgen.formula.functions import OF_ONE_NUMBER
from quizgen.formula.printing import GREEK
from quizgen.formula.syntax import NUMBER, OF_TWO_NUMBERS
from quizgen.formula.values import FormulaError
from quizgen.reading.vocabulary import listed

_FUNCTIONS = {name: name for name in (*OF_ONE_NUMBER, *OF_TWO_NUMBERS, "log2")} | {
    "log": "ln",
    "lg": "log10",
    "log_10": "log10",
    "log_2": "log2",
    "log_e": "ln",
    "sgn": "sign",
    "th": "tanh",
}
_CONSTANTS = {"e": "exp(1)", **dict.fromkeys(("pi", "π"), "(3.141592653589793238462643383279502884197)")}
_LOOK_ALIKES = str.maketrans("аеорсухкАВЕКМНОРСТХΑΒΕΚΜΝΟΡΤΧ", "aeopcyxkABEKMHOPCTXABEKMNOPTX")
_RUN = re.compile(rf"({NUMBER})|[^\W\d]\w*")
_STAR = re.compile(r"(?:[_^] *(?:\*|\( *\* *\))|\^ *star|(\*))")
_OPERAND = re.compile(r" *[\w(\[.]|\* *[\d(]")
_IN_EXPONENT = re.compile(r"(\w*)\^ *-?([\d.]*)$")


def spelled(text: str, symbols: tuple[str, ...]) -> str:
    """The text with each run of letters split into names that the parser knows."""

    def split(run: re.Match[str]) -> str:
        if run[1]:
            if "e" in run[1] and "e" in symbols:
                raise FormulaError("reading.exponent-or-e", number=run[1])
            return run[1]
        names = _names(run[0], symbols)
        if power := _IN_EXPONENT.search(text, 0, run.start()):
            # x^2y is x²y to everyone; e^2x and q^kt are not.
            base, digits = power.groups()
            if (base == "e") if digits else (len(names) > 1 and names[0] not in _FUNCTIONS):
                raise FormulaError("reading.power")
        return f" {' '.join(names)} "

    for symbol in symbols:
        if symbol.endswith("_star"):
            text = _with_stars(text, symbol.removesuffix("_star"), symbols)
    return _RUN.sub(split, text).replace(" exp(1) ^", " exp ^")


def _with_stars(text: str, head: str, symbols: tuple[str, ...]) -> str:
    def star(match: re.Match[str]) -> str:
        rest = text[match.end() :]
        opens_bars = rest.lstrip().startswith("|") and text.count("|", 0, match.start()) % 2 == 0
        if match[2] and head in symbols and (_OPERAND.match(rest) or opens_bars):
            raise FormulaError("reading.star", name=match[1])
        return f"{match[1]}_star "

    forms = "|".join(sorted(_forms(head), key=len, reverse=True))
    return re.sub(f"({forms}){_STAR.pattern}", star, text, flags=0 if head.swapcase() in symbols else re.I)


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
    return frozenset({symbol, letter, *(name[2:] for name in listed("greek") if name[0] == letter)})


@lru_cache(maxsize=256)
def _spellings(symbols: tuple[str, ...]) -> dict[str, str]:
    """The name that each spelling stands for; none for a Greek letter that is not a symbol."""
    exactly = {form: symbol for symbol in symbols for form in _forms(symbol)} | {s: s for s in symbols}
    known = dict.fromkeys(GREEK, "") | _CONSTANTS | _FUNCTIONS | exactly
    any_case = {
        cased: name
        for form, name in known.items()
        for cased in (form.lower(), form.upper(), form.capitalize())
    }
    return any_case | known


@lru_cache(maxsize=4096)
def _names(run: str, symbols: tuple[str, ...]) -> list[str]:
    """Longest spelling first, so that `eta` is η even where e, t and a are symbols."""
    spellings = _spellings(symbols)
    latin = run.translate(_LOOK_ALIKES)
    longest = max(map(len, spellings))
    names, start = [], 0
    while start < len(run):
        if names and run[start] in "0123456789" and names[-1] in _FUNCTIONS:
            return [*names, run[start:]] if run[start:].isdigit() else _unknown(run, symbols)
        for end in range(min(len(run), start + longest), start, -1):
            name = spellings.get(run[start:end], spellings.get(latin[start:end]))
            if name is not None:
                break
        if not name:
            return _unknown(run, symbols)
        names.append(name)
        start = end
    return names


def _unknown(run: str, symbols: tuple[str, ...]) -> list[str]:
    if run.lower() in listed("hedging") or not symbols:
        raise FormulaError("reading.word", word=run)
    raise FormulaError("reading.symbol", word=run)
