"""A small chart for a picture that moves. Its axes stay still, and the style sheet gives its colours."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.base.words import Lang
from quizgen.notation.formula.printing import localized
from quizgen.study.tags import Html, tag

Number = float | Fraction

_WIDTH, _HEIGHT = 300, 206
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 290, 20, 172


class Chart(NamedTuple):
    """Each axis runs from its first tick to its last. A `pen` is one or more classes of the style sheet."""

    x_ticks: Sequence[float]
    y_ticks: Sequence[float]
    x_label: str
    lang: Lang

    def drawn(self, description: str, *shapes: Html | Iterable[Html]) -> Html:
        grid = "".join(f"M{_LEFT} {self._y(tick)}H{_RIGHT}" for tick in self.y_ticks)
        return tag(
            "svg.chart",
            tag("path.grid", d=grid),
            (tag("text", self._shown(tick), x=self._x(tick), y=_BOTTOM + 15) for tick in self.x_ticks),
            (tag("text.end", self._shown(tick), x=_LEFT - 5, y=self._y(tick) + 4) for tick in self.y_ticks),
            tag("text", self.x_label, x=(_LEFT + _RIGHT) / 2, y=_HEIGHT - 3),
            shapes,
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            role="img",
            aria_label=description,
        )

    def curve(self, pen: str, points: Iterable[tuple[Number, Number]]) -> Html:
        return tag(f"polyline.{pen}", points=" ".join(f"{self._x(x)},{self._y(y)}" for x, y in points))

    def dot(self, pen: str, x: Number, y: Number) -> Html:
        return tag(f"circle.{pen}", cx=self._x(x), cy=self._y(y), r=4.5)

    def rule(self, x: Number, label: str, side: str = "middle") -> Html:
        """A vertical line, with the start, the middle or the end of its label above it."""
        line = tag("path.rule", d=f"M{self._x(x)} {_TOP - 4}V{_BOTTOM}")
        return tag("g", line, tag(f"text.named.{side}", label, x=self._x(x), y=_TOP - 8))

    def band(self, start: Number, end: Number) -> Html:
        width = round(self._x(end) - self._x(start), 1)
        return tag("rect.band", x=self._x(start), y=_TOP, width=width, height=_BOTTOM - _TOP)

    def _x(self, value: Number) -> float:
        return round(_LEFT + _share(value, self.x_ticks) * (_RIGHT - _LEFT), 1)

    def _y(self, value: Number) -> float:
        return round(_BOTTOM - _share(value, self.y_ticks) * (_BOTTOM - _TOP), 1)

    def _shown(self, tick: float) -> str:
        return localized(f"{tick:g}", self.lang)


def _share(value: Number, ticks: Sequence[float]) -> float:
    return (float(value) - ticks[0]) / (ticks[-1] - ticks[0])
