"""A YAML file as a tree of texts, lists and mappings that remember their lines."""

import re
from collections.abc import Collection, Mapping, Sized
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from quizgen.base import limits
from quizgen.base.errors import QuizgenError, nearest

Word = TypeVar("Word", bound=str)
Items = TypeVar("Items", bound=Sized)

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class BankError(QuizgenError):
    """A fault in a bank, with its file and line."""


class Place(Struct, frozen=True):
    path: Path
    line: int

    def blame(self, problem: str | QuizgenError, /, **values: object) -> BankError:
        if isinstance(problem, BankError):
            return problem
        cause = QuizgenError(problem, **values) if isinstance(problem, str) else problem
        return BankError("bank.at", path=self.path, line=self.line, problem=cause)


class Tree(Place, frozen=True):
    """Every scalar stays text, so that `no`, `010` and `1:30` mean what the field says they mean."""

    value: "str | list[Tree] | dict[str, Tree]"

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.blame("bank.want-text")
        return self.value.strip()

    def items(self) -> "list[Tree]":
        """A list, or one item written without the list."""
        return self._few(self.value) if isinstance(self.value, list) else [self]

    def mapping(self) -> "dict[str, Tree]":
        if not isinstance(self.value, dict):
            raise self.blame("bank.want-mapping")
        return self._few(self.value)

    def _few(self, items: Items) -> Items:
        if len(items) > limits.FIELD_ITEMS:
            raise self.blame("bank.many-items", limit=limits.FIELD_ITEMS)
        return items

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> "dict[str, Tree]":
        fields = self.mapping()
        for name, tree in fields.items():
            if name not in known:
                # In {ask: Add a, b}, YAML reads "b" as a field with no value.
                message = "bank.stray-comma" if tree.value == "" else "bank.unknown-field"
                raise tree.blame(message, name=name, near=nearest(name, known), known=", ".join(known))
        for name in required:
            if name not in fields:
                raise self.blame("bank.missing-field", name=name)
        return fields

    def one_of(self, words: Collection[Word]) -> Word:
        for word in words:
            if word == self.text().lower():
                return word
        raise self.blame("bank.want-one-of", text=self.text(), known=", ".join(words))

    def truth(self) -> bool:
        return _TRUTH[self.one_of(_TRUTH)]

    def points(self, most: int) -> Fraction:
        """A positive number with at most two decimal places."""
        if re.fullmatch("[0-9]{1,6}(?:[.,][0-9]{1,2})?", self.text()):
            points = Fraction(self.text().replace(",", "."))
            if 0 < points <= most:
                return points
        raise self.blame("bank.want-points", most=most)

    def whole(self, least: int, most: int) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.text()) or not least <= int(self.text()) <= most:
            raise self.blame("bank.want-whole", least=least, most=most)
        return int(self.text())


def flag(fields: Mapping[str, Tree], name: str, *, default: bool = False) -> bool:
    return fields[name].truth() if name in fields else default
