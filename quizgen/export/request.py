"""What one export is asked to hold."""

from msgspec import Struct

from quizgen.base.words import Lang
from quizgen.export import Target
from quizgen.generation.sheets import Cover


class Request(Struct, frozen=True, kw_only=True):
    target: Target
    count: int  # variants of each question
    seed: str
    lang: Lang
    exam: Cover | None = None  # if the questions are those of an exam file
    is_short: bool = False  # a deck of the theory, the terms and the central questions alone
    now: float = 0  # Anki replaces a note that it has only with one from a later second
