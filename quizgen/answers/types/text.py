"""A word or a phrase. The key is every accepted wording, and a response is a list of one."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

import msgspec

from quizgen.answers.inputs import Inputs, Lines
from quizgen.answers.precision import Clearance
from quizgen.answers.reading.typos import corrected
from quizgen.answers.types.common import COMPUTED, FULL, NOTHING, Answer, AnswerType
from quizgen.base.characters import latin
from quizgen.base.words import Lang, say
from quizgen.notation.formula.values import FormulaError, as_list
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Mistake

_NEAR = Fraction(1, 2)  # of the points
# What changes no meaning: punctuation beside a word, the final stop, spaces, quotes and markup.
_IGNORED = re.compile(
    r"(?<=\w) ?[-‐‑–—:;(),](?= ?[^\W\d])|(?<=[^\W\d]) ?[-‐‑–—:;(),]|[.!;,)]+\W*$"
    r"""|[\s"'«»“”„‘’`]|\*\*"""
)
_TEX_SIGNS = str.maketrans("", "", "$_{}")
_LEAD = re.compile(r"(?:(?:answer|ответ) *[:—–-] *)?(?:(?:the|an?) +)?", re.IGNORECASE)
_BRITISH = re.compile(r"(?<=[a-z]{3})is(?=(?:ation|er|e|ed|ing)s?\b)", re.IGNORECASE)
_GLOSSED = re.compile(r"([^()]+)\(([^()]+)\)([^()]*)")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


class Text(AnswerType):
    bank_fields = (*COMPUTED, "near")
    in_words = True
    waits_when_unknown = True

    def key_fault(self, key: Answer) -> str | None:
        return None if _spellings(key) else "bank.key-empty"

    def can_be_given(self, value: Answer) -> bool:
        return bool(_spellings(value))

    def frozen(self, value: Answer) -> str:
        return msgspec.json.encode(value).decode()

    def stored(self, text: str) -> Answer:
        try:
            return msgspec.json.decode(text, type=tuple[str, ...])
        except msgspec.DecodeError as error:
            raise FormulaError("formula.not-a-list") from error

    def read(self, text: str, lang: Lang) -> "Answer | None":
        return None if text in ("?", "-", "–", "—") else self.parse(text, lang)

    def parse(self, text: str, lang: Lang) -> Answer:
        return (" ".join(text.split()),)

    def credit(self, value: Answer, key: Answer) -> Fraction:
        if self._says(value, key):
            return FULL
        return _NEAR if self._says(value, self.part.near) else NOTHING

    def commits(self, value: Answer, mistake: Mistake, key: Answer) -> bool:
        return self._says(value, self.stored(mistake.value))

    def clearance(self, value: Answer, keys: Sequence[Answer]) -> Clearance:
        """A mistake's wording is as its author meant it, even if that is one letter from the key."""
        is_right = any(_is_among(str(text), _spellings(key)) for text in as_list(value) for key in keys)
        return Clearance.NONE if is_right else Clearance.AMPLE

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        is_near = self._says(value, self.part.near)
        return say("marking.near-words", lang, key=literal(self.typed(key))) if is_near else ""

    def _says(self, value: Answer, wordings: Answer) -> bool:
        """A typo is forgiven, but a word that the part knows is never taken for another."""
        mistaken = [text for one in self.part.mistakes for text in as_list(self.stored(one.value))]
        known = " ".join(map(str, [*as_list(wordings), *self.part.near, *mistaken]))
        accepted = _spellings(wordings)
        return any(
            _is_among(text, accepted) or _is_among(corrected(text, known), accepted)
            for text in map(str, as_list(value))
        )

    def typed(self, value: Answer) -> str:
        return str(as_list(value)[0])

    def instruction(self, lang: Lang) -> str:
        return say("document.words", lang)

    @property
    def inputs(self) -> Inputs:
        return Lines("words")


def _is_among(text: str, accepted: set[str]) -> bool:
    """A gloss in brackets must be accepted too, or it could hold a second guess."""

    def is_accepted(wording: str) -> bool:
        return not accepted.isdisjoint(_spellings((wording, _LEAD.sub("", wording, count=1))))

    if is_accepted(text):
        return True
    glossed = _GLOSSED.fullmatch(text)
    if not glossed:
        return False
    before, gloss, after = glossed.groups()
    return is_accepted(before + after) and (is_accepted(gloss) or is_accepted(gloss + after))


def _spellings(wordings: Answer) -> set[str]:
    """Capitals such as Н and М have Latin look-alikes that their small letters lack, so both are kept."""
    spellings = set()
    for wording in as_list(wordings):
        text = _DECIMAL_COMMA.sub(".", unicodedata.normalize("NFKC", str(wording)).translate(_TEX_SIGNS))
        text = _BRITISH.sub("iz", text)
        for cased in (text, latin(text)):
            spellings.add(latin(_IGNORED.sub("", cased.casefold()).replace("ё", "е")))
    return spellings - {""}
