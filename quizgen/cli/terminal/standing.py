"""`quizgen progress` on one screen: each idea's stage, the plan, and the one thing to do next."""

from collections.abc import Sequence
from fractions import Fraction

import click

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.cli.terminal.screen import Screen
from quizgen.document.feedback import total_text
from quizgen.document.render.plain import width_of
from quizgen.practice.briefing import next_step, plan_lines
from quizgen.practice.history import MockScore
from quizgen.practice.plan import Plan
from quizgen.practice.progress import Progress
from quizgen.practice.readiness import Standing
from quizgen.practice.skills import Stage
from quizgen.practice.steps import Line, Shown

_SIGNS: dict[Stage, tuple[str, str | None]] = {
    "solid": ("●", "green"),
    "fair": ("◐", "cyan"),
    "shaky": ("!", "yellow"),
    "new": ("·", None),
}
_TODAY = "›"
_LEFT_OUT = "×"
_COMMANDS = {
    "drill": "quizgen drill",
    "revise": "quizgen progress --revision",
    "mock": "quizgen drill --mock",
}
_MARGIN = 4  # columns before a title: the plan's sign, the stage's sign and their gaps


def show_standing(progress: Progress, plan: Plan, lang: Lang) -> None:
    screen = Screen(lang)

    def show(*shown: Shown) -> None:
        click.echo("\n".join(line for one in shown for line in screen.lines(one)))

    def words(message: str, /, **values: object) -> str:
        return say(f"drill.{message}", lang, **values)

    solid = sum(standing.stage == "solid" for standing in plan.standings)
    show(Line(words("ready", solid=solid, all=len(plan.standings)), "strong"))
    click.echo("\n".join(_columns(plan, screen)))
    signs = [f"{sign}\u00a0{words(f'stage-{name}')}" for name, (sign, _) in _SIGNS.items()]
    signs.append(f"{_TODAY}\u00a0{words('sign-today')}")
    if plan.left_out:
        signs.append(f"{_LEFT_OUT}\u00a0{words('sign-left-out')}")
    show(Line("\u00a0 ".join(signs), "quiet"), Line(), *plan_lines(plan, lang))

    if still := sum(not mistake.gone for mistake in progress.mistakes):
        show(Line(words("open-mistakes", count=still)))
    if progress.mocks:
        show(Line(words("last-mock", score=_mock(progress.mocks[-1], lang))))
    if progress.elsewhere:
        show(Line(words("elsewhere", count=len(progress.elsewhere)), "quiet"))
    advice = next_step(plan, lang)
    show(Line(advice.text, "strong"), Line(_COMMANDS[advice.action], label="$"))
    if plan.is_new:
        show(Line(words("see-check"), "tip"))


def _columns(plan: Plan, screen: Screen) -> list[str]:
    """Two, read downwards, if the titles fit side by side."""
    standings = plan.standings
    half = (len(standings) + 1) // 2
    left, right = standings[:half], standings[half:]
    if _width(left) + 1 + _width(right) > screen.width:
        return [_cell(standing, plan, screen) for standing in standings]
    rows = [_cell(one, plan, screen) + " " * (_width(left) - _width([one])) for one in left]
    for index, standing in enumerate(right):
        rows[index] += f" {_cell(standing, plan, screen)}"
    return [row.rstrip() for row in rows]


def _width(standings: Sequence[Standing]) -> int:
    return _MARGIN + max((width_of(inert(standing.idea.title)) for standing in standings), default=0)


def _cell(standing: Standing, plan: Plan, screen: Screen) -> str:
    idea, (sign, colour) = standing.idea, _SIGNS[standing.stage]
    planned = _LEFT_OUT if idea in plan.left_out else _TODAY if idea in plan.today else " "
    return f"{planned} {screen.paint(sign, colour, bold=True)} {inert(idea.title)}"


def _mock(mock: MockScore, lang: Lang) -> str:
    score = total_text(Fraction(mock.score), mock.points, mock.pending, lang)
    notes = [mock.title, "" if mock.finished else say("drill.left-early", lang)]
    day = mock.day.strftime(say("drill.date", lang))
    return " · ".join([day, f"{mock.score / mock.points:.0%}", score, *filter(None, notes)])
