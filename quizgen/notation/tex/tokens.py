"""TeX as a stream of commands, numbers and characters."""

import re

from quizgen.base.errors import QuizgenError

NUMBER = r"[0-9]+(?:(?:\.|\{,\})[0-9]+)?"
_TOKEN = re.compile(rf"{NUMBER}|\\[A-Za-z]+|\\.|[А-яЁё]+|.", re.DOTALL)
_ROW_GAP = re.compile(r"(?<=\\\\)\[[^\[\]]{1,20}(?:pt|em|ex|mm|cm)\]")  # as in \\[2pt]
_IN_TEXT = {r"\%": "%", r"\_": "_", r"\#": "#", r"\&": "&", "~": " ", "\\ ": " ", r"\,": " ", r"\;": " "}


def is_number(token: str) -> bool:
    return token[0] in "0123456789"


class Tokens:
    """Past the end, every token is an empty string."""

    def __init__(self, tex: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(_ROW_GAP.sub(" ", tex))[::-1]

    def peek(self) -> str:
        while self.tokens and self.tokens[-1] in " \t\r\n":
            self.tokens.pop()
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.peek() else ""

    def skip(self, token: str) -> bool:
        """Take this token if it is next."""
        return self.peek() == token and bool(self.take())

    def text(self, command: str) -> str:
        """An argument that is words, with its spaces."""
        if self.take() != "{":
            raise QuizgenError("math.no-argument", command=command)
        text = ""
        while (token := self.tokens.pop() if self.tokens else "") != "}":
            if not token:
                raise QuizgenError("math.unclosed", end="}")
            if token in _IN_TEXT:
                token = _IN_TEXT[token]
            elif token[0] in "\\{$%#&^_" or (token < " " and not token.isspace()):
                raise QuizgenError("math.in-text", command=command, token=repr(token).replace("\\\\", "\\"))
            text += " " if token.isspace() else token.replace("{,}", ",")
        return text
