"""Telling whether two spellings are one person's name."""

import re
import unicodedata
from functools import lru_cache

from quizgen.base.characters import exact
from quizgen.base.terminal import inert

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHES = re.compile("['’ʼ`]")  # which Moodle drops from the names of files


def words(name: str) -> tuple[str, ...]:
    """What `Lee, Ann` and `Ann Lee` share. Accents stay, or Ma Lin would be Mã Lin."""
    bare = _APOSTROPHES.sub("", exact(name)).replace("ё", "е")
    return tuple(sorted(_WORD.findall(bare))) or (bare,)


def alphabetical(name: str) -> tuple[str, str]:
    return name.casefold().replace("ё", "е"), name


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    """The name without its case, accents, punctuation and word order."""
    name = inert(name)  # as the answer file and the review file spell it
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return tuple(sorted(_WORD.findall(bare))) or tuple(name.split())


def letters(name: str) -> str:
    """What `Ann Lee` shares with Canvas's `leeann`."""
    return "".join(sorted("".join(name_words(name))))


def fits(one: str, other: str) -> bool:
    """Loosely enough to tie a paper to its sheet or its uploader, and never to make two people one."""
    return may_be_same(one, other) or may_be_same(_APOSTROPHES.sub("", one), _APOSTROPHES.sub("", other))


def may_be_same(one: str, other: str) -> bool:
    """True for `Ёлкина А.` and `Анна Петровна Елкина`, and for Canvas's `leeann` and `Ann Lee`."""
    short, long = sorted(
        (name_words(one), name_words(other)), key=lambda words: (len(words), len("".join(words)))
    )
    if len(short) == 1 and sorted(short[0]) == sorted("".join(long)):
        return True
    rest = list(long)
    for word in sorted(short, key=len, reverse=True):
        is_initial = len(word) == 1 and word.isalpha()
        match = next((w for w in rest if w == word or (is_initial and w[0] == word)), None)
        if match is None:
            return False
        rest.remove(match)
    return True
