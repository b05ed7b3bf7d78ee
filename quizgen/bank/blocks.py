"""The paragraphs, tables, plots, pictures and listings of an entry, waiting for their numbers."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import zip_longest
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from quizgen.bank.names import Formula, Names, applies, located
from quizgen.bank.pictures import read_picture
from quizgen.bank.plots import PlotPlan
from quizgen.bank.slots import word, written
from quizgen.bank.texts import Text
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree
from quizgen.base.words import Lang
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.matrices import as_rows
from quizgen.notation.formula.printing import fixed, localized, places_of
from quizgen.notation.formula.values import FormulaError, Value, as_list, as_number
from quizgen.notation.tex import plain
from quizgen.sheet.content import Code, Content, Image, Paragraph, Table

Fill: TypeAlias = Callable[[Scope, Lang], Content]
Captions: TypeAlias = Callable[[Scope, Lang], tuple[str, ...]]

# What each kind of block may have beside `when`
_FIELDS = {"table": (), "plot": (), "image": ("alt", "width"), "code": ("numbered",)}
_MARKDOWN_IMAGE = re.compile(r"!\[(?P<alt>[^\]]*)\]\((?P<image>[^()]+)\)")


class Block(Struct, frozen=True):
    tree: Tree
    when: Formula | None
    fill: Fill


class _Series(Struct, frozen=True):
    """A row or column of a table."""

    when: Formula | None
    label: Text
    values: Formula | list[Text]


def fill_blocks(blocks: list[Block], scope: Scope, lang: Lang) -> tuple[Content, ...]:
    filled = []
    for block in blocks:
        try:
            if applies(block.when, scope) and (content := block.fill(scope, lang)) != Paragraph(""):
                filled.append(content)
        except QuizgenError as error:
            raise located(error, block.tree) from error
    return tuple(filled)


def verify_size(size: int, tree: Tree) -> None:
    """Of an exercise, or of a piece of it that could fill the memory before the whole is measured."""
    if size > limits.EXERCISE_BYTES:
        raise tree.blame("bank.large-exercise", limit=limits.EXERCISE_BYTES // 10**6)


def _as_markdown_image(tree: Tree) -> re.Match[str] | None:
    return _MARKDOWN_IMAGE.fullmatch(tree.text()) if isinstance(tree.value, str) else None


class Writer:
    """Reads texts and blocks that may use `names`, and adds each text to `texts` to be verified."""

    def __init__(self, names: Names, texts: list[Text], *, exactly: bool = False) -> None:
        self.names, self.texts, self.exactly = names, texts, exactly

    def text(self, tree: Tree, mode: str = "text") -> Text:
        self.texts.append(Text(tree, self.names, exactly=self.exactly, mode=mode))
        return self.texts[-1]

    def each(self, tree: Tree | None) -> list[Text]:
        return [self.text(item) for item in tree.items()] if tree else []

    def blocks(self, tree: Tree | None) -> list[Block]:
        return [self._block(item) for item in tree.items()] if tree else []

    def captions(self, tree: Tree) -> Captions:
        """A list of texts; or a `label` and `values`, for "Epoch 27", "Epoch 28" and so on."""
        if isinstance(tree.value, list):
            texts = self.each(tree)
            return lambda scope, lang: tuple(text.fill(scope, lang) for text in texts)
        tree.fields(("label", "values"))
        series = self._series(tree)

        def fill(scope: Scope, lang: Lang) -> tuple[str, ...]:
            label, *values = self._cells(series, scope, lang)
            return tuple(f"{label} {value}" for value in values)

        return fill

    def picture(self, tree: Tree) -> Block | None:
        """The block, if it is a picture."""
        is_picture = "image" in tree.value if isinstance(tree.value, dict) else _as_markdown_image(tree)
        return self._block(tree) if is_picture else None

    def _block(self, tree: Tree) -> Block:
        readers = {"table": self._table, "plot": self._plot, "image": self._image, "code": self._code}
        for name, read in readers.items():
            if isinstance(tree.value, dict) and name in tree.value:
                fields = tree.fields((name, "when", *_FIELDS[name]))
                return Block(tree, self.names.optional(fields, "when"), read(fields))
        if picture := _as_markdown_image(tree):
            fields = {name: replace(tree, value=value) for name, value in picture.groupdict().items()}
            return Block(tree, None, self._image(fields))
        text = self.text(tree)
        return Block(tree, None, lambda scope, lang: Paragraph(text.fill(scope, lang)))

    def _series(self, tree: Tree) -> _Series:
        fields = tree.fields(("label", "values", "when"), required=("label", "values"))
        cells = fields["values"]
        values = self.each(cells) if isinstance(cells.value, list) else self.names.formula(cells)
        return _Series(self.names.optional(fields, "when"), self.text(fields["label"]), values)

    def _plot(self, outer: dict[str, Tree]) -> Fill:
        return PlotPlan(outer["plot"], self.names, self.text).fill

    def _image(self, outer: dict[str, Tree]) -> Fill:
        # In a file's name, a word stands for itself even if a phrase has that name.
        name = Writer(replace(self.names, phrases={}), self.texts).text(outer["image"], "code")
        alt = self.text(outer["alt"]) if "alt" in outer else None
        width = 0
        if tree := outer.get("width"):
            width = replace(tree, value=tree.text().removesuffix("%")).whole(5, 100)

        def fill(scope: Scope, lang: Lang) -> Image:
            scope.mind_the_time()
            image = read_picture(name.fill(scope, lang), outer["image"].path)
            return replace(image, alt=plain(alt.fill(scope, lang)) if alt else "", width=width)

        return fill

    def _code(self, outer: dict[str, Tree]) -> Fill:
        text, numbered = self.text(outer["code"], "code"), "numbered" in outer and outer["numbered"].truth()
        return lambda scope, lang: Code(text.fill(scope, lang), numbered)

    def _table(self, outer: dict[str, Tree]) -> Fill:
        fields = outer["table"].fields(("rows", "columns", "matrix"))
        if "matrix" in fields:
            return self._matrix_table(outer["table"].fields(fields, required=["columns"]))
        if len(fields) != 1:
            raise outer["table"].blame("bank.rows-or-columns")
        across = "rows" in fields
        series = [self._series(item) for item in fields["rows" if across else "columns"].items()]

        def fill(scope: Scope, lang: Lang) -> Table:
            lines = [self._cells(one, scope, lang) for one in series if applies(one.when, scope)]
            if not lines:
                raise FormulaError("bank.rows-or-columns")
            _verify_cells(lines, outer["table"])
            down = tuple(zip_longest(*lines, fillvalue=""))
            return Table(tuple(zip(*down, strict=True)) if across else down, across)

        return fill

    def _matrix_table(self, fields: dict[str, Tree]) -> Fill:
        matrix = self.names.formula(fields["matrix"])
        heads, sides = self.each(fields["columns"]), self.each(fields.get("rows"))

        def fill(scope: Scope, lang: Lang) -> Table:
            rows = as_rows(matrix.value(scope))
            if len(heads) != len(rows[0]) or len(sides) not in (0, len(rows)):
                raise FormulaError("pictures.labels")
            lines = [["", *(side.fill(scope, lang) for side in sides)]] if sides else []
            for head, column in zip(heads, zip(*rows, strict=True), strict=True):
                lines.append(self._line(head, column, scope, lang))
            _verify_cells(lines, fields["matrix"])
            return Table(tuple(zip(*lines, strict=True)))

        return fill

    def _cells(self, series: _Series, scope: Scope, lang: Lang) -> list[str]:
        scope.mind_the_time()
        if isinstance(series.values, list):
            return [text.fill(scope, lang) for text in (series.label, *series.values)]
        return self._line(series.label, as_list(series.values.value(scope)), scope, lang)

    def _line(self, label: Text, values: tuple[Value, ...], scope: Scope, lang: Lang) -> list[str]:
        # Short decimals get the same number of places, so that they compare at a glance.
        needed = [places_of(value) for value in values if type(value) is Fraction]
        places = max((99 if count is None else count for count in needed), default=0)

        def cell(value: Value) -> str:
            if type(value) is Fraction and places <= 6:
                return localized(fixed(value, places), lang)
            if isinstance(value, str) and value in self.names.phrases:
                return label.phrase(value, "text").fill(scope, lang)
            if isinstance(value, bool | str):
                return word(value, lang)
            return localized(written(as_number(value), self.exactly)[0], lang)

        return [label.fill(scope, lang), *map(cell, values)]


def _verify_cells(lines: list[list[str]], tree: Tree) -> None:
    """To a typesetter, even an empty cell weighs as much as a few words."""
    verify_size(sum(len(cell) + 40 for line in lines for cell in line), tree)
