"""Option numbers: those ticked in a choice, or those put in order or matched."""

import re
from fractions import Fraction
from itertools import takewhile

from quizgen.answers.reading.labels import without_letters
from quizgen.answers.reading.vocabulary import WORD, listed, says, with_separators, without_endings
from quizgen.base.characters import latin
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.markup import spans

_DIGITS = re.compile(r"[0-9]+")
# A point too: where the comma is decimal, a spreadsheet turns 1,3 into 1.3.
_NOT_IN_SET = re.compile(r"[^0-9\s,;.#()\[\]&+]|\.\.")
_NOT_IN_ORDER = re.compile(r"[^0-9\s,;.#()\[\]&→-]|\.\.|^\s*-")
_ARTICLE = re.compile(r"^(?:the|an?) +(?=\w{3})", re.IGNORECASE)
_PAUSE = re.compile("[,.:;—]")
_WHOLE = re.compile(r"^(\d+)[.,]0+$")
_WORD = re.compile(rf"({WORD.pattern}):?")
_TOKEN = re.compile(r"\w+")
_PHRASE = re.compile(r"\w+(?: +\w+)*")
_NAME_WORDS = 4  # in the longest option that a word of its own may name
_SHORT_LETTERS = 3  # in the shortest start that stands for a word


def read_options(
    text: str, options: tuple[str, ...], *, single: bool = False, count: int | None = None
) -> tuple[Fraction, ...]:
    """One option, `count` of them in order, or else any number in any order."""
    ordered = count is not None
    if not ordered and not single and says(text, "none"):
        return ()
    if single and (named := _named(text, options)):
        return (Fraction(named),)
    if count:
        text = without_letters(_as_numbers(text, options), count)
    text = _WORD.sub(_dropped, with_separators(without_endings(text)))
    if stray := (_NOT_IN_ORDER if ordered else _NOT_IN_SET).search(text):
        raise FormulaError("formula.unexpected", token=stray[0].strip())
    written = _DIGITS.findall(_WHOLE.sub(r"\1", text.strip()))
    if len(written) == 1 and not single and len(options) < 10:
        written = list(written[0])
    numbers = [int(number) for number in written]
    if not numbers:
        raise FormulaError("reading.no-number")
    for number in numbers:
        if not 1 <= number <= len(options):
            raise FormulaError("reading.no-option", number=number)
    if single and len(numbers) > 1:
        raise FormulaError("reading.several-options")
    if ordered and len(numbers) != count:
        raise FormulaError("reading.count", count=count)
    if not ordered and len(set(numbers)) < len(numbers):
        raise FormulaError("reading.repeated")
    return tuple(map(Fraction, numbers if ordered else sorted(numbers)))


def _named(text: str, options: tuple[str, ...]) -> int | None:
    """The one option whose own words these are, such as `Yes` or `L1`; `B` will do for `Run B`."""
    wanted = _bare(text)
    if not WORD.search(wanted):
        return None
    shown = [" ".join(span.text for span in spans(option)).rstrip(" .") for option in options]
    labels = [_bare(option[-1]) if re.search(r" [A-ZА-Я]$", option) else None for option in shown]
    noun, _, rest = text.partition(" ")
    for said in (wanted, _bare(rest)) if noun.lower() in listed("units") and WORD.search(rest) else (wanted,):
        for names in ([_bare(option) for option in shown], labels if all(labels) else []):
            if names.count(said) == 1:
                return names.index(said) + 1
    return _without_article(text, shown) or _yes_or_no(text, shown)


def _as_numbers(text: str, options: tuple[str, ...]) -> str:
    """`3 1 2` for `test train val`. A word that names no option, or several, is left to be refused."""
    names = [_TOKEN.findall(" ".join(span.text for span in spans(option)).lower()) for option in options]
    if max(map(len, names)) > _NAME_WORDS or any(token[0].isdigit() for token in _TOKEN.findall(text)):
        return text

    def numbered(phrase: re.Match[str]) -> str:
        words, read = phrase[0].lower().split(), []
        while words:
            lengths = [_longest_run(words, name) for name in names]
            longest = max(lengths)
            is_named = longest and lengths.count(longest) == 1 and len(words[0]) > 1
            read.append(str(lengths.index(longest) + 1) if is_named else words[0])
            words = words[longest if is_named else 1 :]
        return " ".join(read)

    return _PHRASE.sub(numbered, text)


def _longest_run(words: list[str], name: list[str]) -> int:
    """How many of the first words are words of the name in a row, whole or cut short."""
    longest = 0
    for start, first in enumerate(name):
        pairs = takewhile(lambda pair: _stands_for(*pair), zip(words, name[start:], strict=False))
        longest = max(longest, len(list(pairs)))
        if first in listed("negating"):  # “linear” is no name for “Not linear”
            break
    return longest


def _stands_for(typed: str, word: str) -> bool:
    return typed == word or (len(typed) >= _SHORT_LETTERS and word.startswith(typed))


def _without_article(text: str, options: list[str]) -> int | None:
    """`decision tree` will do for `A decision tree`, but `wins` will not for `A wins` beside `B wins`."""
    said = _bare(_ARTICLE.sub("", text))
    ending_so = [number for number, option in enumerate(options, 1) if _bare(option).endswith(said)]
    if len(ending_so) == 1 and _bare(_ARTICLE.sub("", options[ending_so[0] - 1])) == said:
        return ending_so[0]
    return None


def _yes_or_no(text: str, options: list[str]) -> int | None:
    """Either language's word picks the one option that is, or starts with, `Yes` or `No`."""
    openings = [_PAUSE.split(option.lower())[0].strip() for option in options]
    for words in (listed("agreeing"), listed("denying")):
        numbers = [number for number, opening in enumerate(openings, 1) if opening in words]
        if text.lower().rstrip("!") in words and len(numbers) == 1:
            return numbers[0]
    return None


def _bare(text: str) -> str:
    return latin(re.sub(r"[\s_{}]|,(?!\d)", "", text.lower()).rstrip(".").replace("ё", "е"))


def _dropped(word: re.Match[str]) -> str:
    if word[1].lower() not in listed("fillers", "units"):
        raise FormulaError("reading.not-an-option", word=word[1])
    return " "
