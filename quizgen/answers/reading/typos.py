"""Slips of the finger in a long word. The limits keep “nitrite” from “nitrate”, and “macro” from “micro”."""

from quizgen.answers.reading.vocabulary import WORD

_LETTERS_TO_SLIP = 7  # in the shortest word that may lose a letter, gain one or have two swapped
_LETTERS_TO_MISSPELL = 10  # in the shortest word that may have one wrong letter
_PREFIX_LETTERS = 3  # at the start of a word, where another letter makes another word


def corrected(text: str, known: str) -> str:
    """The text in small letters, with each word that is one slip from a word of `known` put right."""
    words = set(WORD.findall(known.lower()))

    def meant(typed: str) -> str:
        if typed in words:
            return typed
        near = [word for word in words if _is_slip(typed, word)]
        return near[0] if len(near) == 1 else typed

    return WORD.sub(lambda word: meant(word[0]), text.lower())


def _is_slip(typed: str, word: str) -> bool:
    pairs = enumerate(zip(typed, word, strict=False))
    place = next((index for index, (one, other) in pairs if one != other), min(len(typed), len(word)))
    if len(word) < _LETTERS_TO_SLIP or not place:
        return False
    typed_rest, rest = typed[place:], word[place:]
    is_dropped_or_added = typed_rest == rest[1:] or typed_rest[1:] == rest
    is_swapped = typed_rest == rest[1:2] + rest[:1] + rest[2:]
    may_be_misspelt = len(word) >= _LETTERS_TO_MISSPELL and place >= _PREFIX_LETTERS
    return is_dropped_or_added or is_swapped or (may_be_misspelt and typed_rest[1:] == rest[1:])
