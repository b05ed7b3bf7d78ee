"""A matrix of numbers. The value is a list of its rows, and each item earns an equal share."""

from msgspec.structs import replace

from quizgen.answers import reading
from quizgen.answers.inputs import Boxes, Inputs
from quizgen.answers.precision import fits
from quizgen.answers.remarks import number_remark
from quizgen.answers.types.common import CARRIED, FULL, Answer
from quizgen.answers.types.numeric import PRECISION, Numeric, items_of
from quizgen.base import limits
from quizgen.base.words import Lang, say
from quizgen.notation.formula.printing import localized, matrix_to_tex
from quizgen.notation.formula.values import FormulaError, Value, as_list, as_numbers, settled
from quizgen.sheet.records import Part


class Matrix(Numeric):
    bank_fields = (*CARRIED, *PRECISION, "whole", "boxes", "rows")

    @property
    def shape(self) -> tuple[int, int]:
        columns = self.part.columns or 1
        return (self.part.count or 0) // columns, columns

    def as_answer(self, value: Value) -> Answer:
        """A plain list is a column."""
        rows = [row if isinstance(row, tuple) else (row,) for row in as_list(value)]
        if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
            raise FormulaError("bank.not-a-matrix")
        if len(rows) * len(rows[0]) > limits.MATRIX_ANSWER_ITEMS:
            raise FormulaError("bank.large-matrix", limit=limits.MATRIX_ANSWER_ITEMS)
        return tuple(tuple(settled(number) for number in as_numbers(row)) for row in rows)

    def sized(self, key: Answer) -> Part:
        rows, columns = _shape(key)
        return replace(self.part, count=rows * columns, columns=columns)

    def can_be_given(self, value: Answer) -> bool:
        return _shape(value) == self.shape

    def carried(self, own: Value) -> "Value | None":
        if not isinstance(own, tuple) or len(items_of(own)) != self.part.count:
            return None
        return tuple(row if isinstance(row, tuple) else (row,) for row in own)

    def read(self, text: str, lang: Lang) -> "Answer | None":
        return super().read(reading.without_environment(text), lang)

    def parse(self, text: str, lang: Lang) -> Answer:
        return reading.read_matrix(text, lang, *self.shape)

    @property
    def advice(self) -> str:
        return "reading.as-matrix"

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        rows, columns = self.shape
        transposed = tuple(zip(*map(as_list, as_list(value)), strict=True))
        if not diagnosed and rows == columns and self.credit(transposed, key) == FULL:
            return say("marking.transposed", lang)
        for index, (item, right) in enumerate(zip(items_of(value), items_of(key), strict=False)):
            if not fits(self.part, item, right):
                row, column = divmod(index, columns)
                shown = super().shown(right, lang)
                remark = say("marking.cell", lang, row=row + 1, column=column + 1, key=shown)
                return f"{remark} {number_remark(self.part, item, right, lang)}".rstrip()
        return ""

    def joined(self, items: list[str]) -> str:
        return f"[{'; '.join(items)}]"

    def shown(self, value: Answer, lang: Lang) -> str:
        rows = [
            [localized(self.typed(item), lang, tex=True) for item in items_of(row)] for row in as_list(value)
        ]
        return f"${matrix_to_tex(rows)}$"

    def instruction(self, lang: Lang) -> str:
        rows, columns = self.shape
        form = say("document.matrix", lang, rows=rows, columns=columns)
        return form if self.part.whole else f"{form} {self.precision(lang, of_one=False)}"

    @property
    def inputs(self) -> Inputs:
        rows, columns = self.shape
        return Boxes(rows * columns, columns, whole=self.part.whole)


def _shape(matrix: Answer) -> tuple[int, int]:
    rows = as_list(matrix)
    return len(rows), len(as_list(rows[0]))
