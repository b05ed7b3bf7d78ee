"""The one kind of error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches

from quizgen.base.words import Lang, say


class QuizgenError(Exception):
    """Input that cannot be used. The message, a name in `words/`, gives the cause and the fix."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def explain(self, lang: Lang) -> str:
        """The message in plain text. A value that is itself an error is explained in its place."""
        values = {
            name: value.explain(lang) if isinstance(value, QuizgenError) else value
            for name, value in self.values.items()
        }
        return say(self.message, lang, **values)

    def __str__(self) -> str:
        return self.explain("en")


def nearest(name: str, known: Iterable[str]) -> QuizgenError | str:
    """For a message's `{near}` field: a suggestion if a known name is close, and otherwise nothing."""
    close = get_close_matches(name[:100], list(known), n=1)
    return QuizgenError("files.near", name=close[0]) if close else ""
