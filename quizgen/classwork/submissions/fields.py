"""The many spellings of a label, a sheet code, a mark and a column's title."""

import re
import unicodedata
from fractions import Fraction
from functools import cache, lru_cache

from quizgen.base.characters import latin, visible
from quizgen.base.errors import QuizgenError
from quizgen.base.words import LANGUAGES, say

# `1a`, `1 a`, `1.a`, `1(a`, `(1a`, `Q1a`, `Задание 1а`; a closing bracket is left to the caller.
LABEL = (
    r"(?:(?:q|question|answer|response|exercise|ex|task|no|№|задание|задача|вопрос|ответ|упражнение|в(?=\.))"
    r"[._]? ?)?[(（]?(?P<number>\d{1,3})(?P<gap>[. _-]| ?\()??(?P<letter>[^\W\d_])?"
)
_TITLE = re.compile(rf"{LABEL}(?:[).:]*$|\.0$|[).:]+(?:\s|(?<=[):]))|(?(gap)(?!)|\s))", re.IGNORECASE)
_WRAPPED_ID = re.compile(r"(?:(?:Participant|Участник) ?)?(\d+)(?:[.,]0)?")
# A dash, or a long number that a spreadsheet has cut short
_NO_ID = re.compile(r"[\W_]*|\d[.,]\d+E\+\d+")
_MARK = re.compile(r"\d{1,4}(?:[.,]\d{0,15})?|[.,]\d{1,15}|\d{1,4}/[1-9]\d?")
NAME_FIELDS = ("student", "name", "first", "middle", "last")
_FIELDS = ("sheet", *NAME_FIELDS, "id", "number", "login", "participant", "total")
_KINDS = ("mark", "score", "sum", "note")


def tidy(text: str) -> str:
    """A name on one line, with its accents composed."""
    return unicodedata.normalize("NFC", " ".join(visible(text).split()))


def tidy_id(text: str) -> str:
    """An ID as people know it: 101, where a program wrote `101.0`, or Moodle `Participant 101`."""
    text = tidy(text)
    if _NO_ID.fullmatch(text) or plain_title(text) in spellings("submissions", ("no-id",)):
        return ""
    number = _WRAPPED_ID.fullmatch(text)
    return number[1] if number else text


@lru_cache(maxsize=1024)
def label(number: str, letter: str | None) -> str:
    return f"{int(number)}{unicodedata.normalize('NFKC', letter or '').lower()}"


def label_of(title: str) -> str:
    """The label that starts a column's title or a mapping's key, or nothing."""
    return split_title(title)[0]


def split_title(title: str) -> tuple[str, str]:
    """The label that starts a title, and the rest."""
    title = tidy(title).replace("_", " ")
    match = _TITLE.match(title)
    if not match:
        return "", title
    return label(match["number"], match["letter"]), title[match.end() :].strip()


def code(text: str) -> str:
    """A sheet code with its case, alphabet, spaces and dashes evened out."""
    signs = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).upper()))
    return latin(signs).replace("З", "3")


def read_mark(text: str) -> Fraction:
    if not _MARK.fullmatch(text):
        raise QuizgenError("grading.review-mark", mark=text)
    return Fraction(text.replace(",", "."))


def plain_title(title: str) -> str:
    """`Sheet_code (top right):` as `sheetcode`."""
    title = unicodedata.normalize("NFKC", title).partition("(")[0].casefold().strip(" :")
    return "".join(filter(str.isalnum, title)) + "no" * title.endswith(" #")


@cache
def spellings(area: str, names: tuple[str, ...]) -> dict[str, str]:
    """Each of `names` by the titles, in any language, that its message `title-name` lists."""
    return {
        plain_title(title): name
        for name in names
        for lang in LANGUAGES
        for title in say(f"{area}.title-{name}", lang).split("|")
    }


@lru_cache(maxsize=1024)
def field_of(title: str) -> str:
    """Which of the things that identify a student or a sheet the title names, or nothing."""
    is_formula = title.startswith(("=", "+", "@"))  # a name such as `=NAME(A1)` is no title
    return "" if is_formula else spellings("submissions", _FIELDS).get(plain_title(title), "")


def kind_of(words: str) -> str:
    """What a column holds in place of answers, by the words of its title: one of _KINDS, or nothing."""
    return spellings("submissions", _KINDS).get(plain_title(words.strip(" ([")), "")


def is_summary(cell: str) -> bool:
    """A row such as `Total`, `Points Possible` or a comment."""
    return field_of(cell) == "total" or cell.startswith("# ")


def full_name(fields: dict[str, str]) -> str:
    """The name that a row or a file gives, whole or in pieces."""
    if fields.get("student") or not fields.get("last"):
        return tidy(fields.get("student") or fields.get("name") or fields.get("first", ""))
    first, middle, last = (
        fields.get("first") or fields.get("name", ""),
        fields.get("middle", ""),
        fields["last"],
    )
    # A patronymic follows the given name, and in a list the surname then comes first.
    return tidy(f"{last} {first} {middle}" if middle else f"{first} {last}")
