"""The four pictures that move. Every number in them comes from `reference`."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

from quizgen.base.words import Lang, say
from quizgen.document.feedback import score_text
from quizgen.reference import (
    best_epoch,
    decay_fraction,
    descent_fraction,
    early_stop,
    elastic_net_weight,
    matching_steps,
)
from quizgen.study.chart import Chart
from quizgen.study.tags import Html

_EPOCHS = 40
# A linear model along two directions: the steep one holds the signal, and the flat one only noise.
_STEEP, _FLAT = Fraction(1), Fraction(1, 4)  # their curvatures
_SIGNAL = Fraction(3, 2)  # the best weight along the steep one
_MOST_NOISE = Fraction(5, 2)  # the weight along the flat one that fits the noisiest training set
_RATE = Fraction(1, 5)
_SLOW_RATE = Fraction(1, 9)  # which puts the minimum nearer the middle of the picture
_JITTER_SEED = 25  # of a curve on which a short patience stops too soon

_UNPENALIZED = (Fraction(3), Fraction(3, 2), Fraction(1, 2), Fraction(-2))
_MIXES = {"L1": Fraction(0), "ElasticNet": Fraction(1, 2), "L2": Fraction(1)}  # the α of each penalty
_MOST_STRENGTH = 8

_SMALL_RATE = Fraction(1, 10)
_CURVATURE_STEPS = 40  # from 0 to 2


class Slider(NamedTuple):
    """It stands at a whole number, which counts `unit`s or picks one of `names`."""

    name: str
    least: int
    most: int
    start: int
    unit: Fraction = Fraction(1)
    names: tuple[str, ...] = ()

    def position(self, fields: Mapping[str, str]) -> int:
        positions = {str(position): position for position in range(self.least, self.most + 1)}
        return positions.get(fields.get(self.name, ""), self.start)


class Frame(NamedTuple):
    chart: Html
    legend: dict[str, str]  # markup, by pen
    caption: str  # plain text


class Picture(NamedTuple):
    name: str
    sliders: tuple[Slider, Slider]
    draw: Callable[[Fraction, Fraction, Lang], Frame]

    def frame(self, fields: Mapping[str, str], lang: Lang) -> Frame:
        first, second = (slider.position(fields) * slider.unit for slider in self.sliders)
        return self.draw(first, second, lang)


@cache
def errors(noise: Fraction, rate: Fraction) -> tuple[list[Fraction], list[Fraction]]:
    """The training and the validation error of gradient descent, by epoch.

    Held-out examples have as much noise, but their own. So fitting the flat direction only harms.
    """
    misleading = noise * _MOST_NOISE
    training, validation = [], []
    for epoch in range(1, _EPOCHS + 1):
        signal_missed = _STEEP / 2 * (_SIGNAL * (1 - descent_fraction(rate, _STEEP, epoch))) ** 2
        fitted = misleading * descent_fraction(rate, _FLAT, epoch)
        training.append(signal_missed + _FLAT / 2 * (misleading - fitted) ** 2)
        validation.append(signal_missed + _FLAT / 2 * (misleading**2 + fitted**2))
    return training, validation


def noisy_curve(jitter: Fraction) -> list[Fraction]:
    rng = Random(_JITTER_SEED)
    _, smooth = errors(Fraction(1), _SLOW_RATE)
    return [error + jitter * Fraction(rng.randint(-100, 100), 100) for error in smooth]


def _patience(patience: Fraction, jitter: Fraction, lang: Lang) -> Frame:
    curve = list(enumerate(noisy_curve(jitter), 1))
    run = early_stop([error for _, error in curve], patience)
    assert run.stop and run.best  # the curve rises for longer than the greatest patience
    lowest = best_epoch([error for _, error in curve])
    caption = say("moving.patience-caption", lang, stop=run.stop, best=run.best)
    caption += " " + say(
        "moving.lowest-found" if lowest == run.best else "moving.lowest-missed", lang, epoch=lowest
    )
    chart = Chart(range(0, _EPOCHS + 1, 10), (0.8, 1, 1.2, 1.4, 1.6, 1.8), say("moving.epoch", lang), lang)
    drawn = chart.drawn(
        caption,
        chart.band(run.best, run.stop),
        chart.curve("second.faint", curve[run.stop - 1 :]),
        chart.curve("second", curve[: run.stop]),
        chart.rule(run.stop, say("moving.stop", lang)),
        chart.dot("third", *curve[run.best - 1]),
    )
    legend = {"second": say("moving.validation", lang), "third.dot": say("moving.restored", lang)}
    return Frame(drawn, legend, caption)


def _two_curves(trained: Fraction, noise: Fraction, lang: Lang) -> Frame:
    training, validation = errors(noise, _RATE)
    epoch, best = int(trained), best_epoch(validation)
    phase = "learning" if epoch < best or best == _EPOCHS else "best" if epoch == best else "overfitting"
    caption = say(
        f"moving.{phase}",
        lang,
        training=score_text(training[epoch - 1], lang),
        validation=score_text(validation[epoch - 1], lang),
        best=best,
    )
    chart = Chart(range(0, _EPOCHS + 1, 10), (0, 0.5, 1, 1.5), say("moving.epoch", lang), lang)
    shapes = (
        []
        if phase == "learning"
        else [chart.band(best, epoch), chart.rule(best, say("moving.minimum", lang))]
    )
    for pen, curve in (("first", training), ("second", validation)):
        points = list(enumerate(curve, 1))
        shapes += [chart.curve(f"{pen}.faint", points), chart.curve(pen, points[:epoch])]
        shapes.append(chart.dot(pen, *points[epoch - 1]))
    legend = {"first": say("moving.training", lang), "second": say("moving.validation", lang)}
    return Frame(chart.drawn(caption, shapes), legend, caption)


def weights_at(strength: Fraction, alpha: Fraction) -> list[Fraction]:
    """Four features that are independent and of one scale, so that each weight has its own optimum."""
    return [elastic_net_weight([1], [weight], strength, alpha) for weight in _UNPENALIZED]


@cache
def _paths(alpha: Fraction) -> list[list[tuple[Fraction, Fraction]]]:
    strengths = [Fraction(fifths, 5) for fifths in range(5 * _MOST_STRENGTH + 1)]
    paths = zip(*(weights_at(strength, alpha) for strength in strengths), strict=True)
    return [list(zip(strengths, path, strict=True)) for path in paths]


def _weights(strength: Fraction, penalty: Fraction, lang: Lang) -> Frame:
    alpha = list(_MIXES.values())[int(penalty)]
    weights = weights_at(strength, alpha)
    caption = say("moving.weights-caption", lang, zeros=weights.count(Fraction(0)), count=len(weights))
    chart = Chart(range(0, _MOST_STRENGTH + 1, 2), range(-2, 4), "λ", lang)
    shapes, legend = [chart.rule(strength, "")], {}
    for index, pen in enumerate(("first", "second", "third", "fourth")):
        shapes += [chart.curve(pen, _paths(alpha)[index]), chart.dot(pen, strength, weights[index])]
        legend[pen] = f"$w_{index + 1}$ = {score_text(weights[index], lang).replace('-', '−')}"
    return Frame(chart.drawn(caption, shapes), legend, caption)


def _shares(steps: Fraction, strength: Fraction, lang: Lang) -> Frame:
    curvatures = [Fraction(2 * step, _CURVATURE_STEPS) for step in range(1, _CURVATURE_STEPS + 1)]
    stopped = [(curvature, descent_fraction(_SMALL_RATE, curvature, steps)) for curvature in curvatures]
    decayed = [(curvature, decay_fraction(curvature, strength)) for curvature in curvatures]
    matching = round(matching_steps(_SMALL_RATE, strength))
    caption = say("moving.shares-caption", lang, rate=score_text(_SMALL_RATE, lang), steps=matching)
    chart = Chart((0, 0.5, 1, 1.5, 2), (0, 0.25, 0.5, 0.75, 1), say("moving.curvature", lang), lang)
    drawn = chart.drawn(
        caption, chart.curve("first", [(0, 0), *stopped]), chart.curve("second", [(0, 0), *decayed])
    )
    return Frame(
        drawn, {"first": say("moving.stopped", lang), "second": say("moving.decayed", lang)}, caption
    )


# By the idea that each one shows
PICTURES = {
    "overfitting": Picture(
        "curves", (Slider("epochs", 1, _EPOCHS, 25), Slider("noise", 0, 10, 8, Fraction(1, 10))), _two_curves
    ),
    "patience": Picture(
        "patience", (Slider("wait", 1, 10, 2), Slider("jitter", 0, 10, 8, Fraction(1, 100))), _patience
    ),
    "match": Picture(
        "shares", (Slider("steps", 1, 60, 8), Slider("decay", 2, 10, 5, Fraction(1, 10))), _shares
    ),
    "l1-or-l2": Picture(
        "weights",
        (
            Slider("strength", 0, 5 * _MOST_STRENGTH, 10, Fraction(1, 5)),
            Slider("penalty", 0, len(_MIXES) - 1, 0, names=tuple(_MIXES)),
        ),
        _weights,
    ),
}
