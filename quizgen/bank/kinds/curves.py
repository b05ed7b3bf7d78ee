"""Learning curves: short ones for a table, and those of a real training run for a plot."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice
from math import copysign, dist, hypot, log, sqrt
from operator import mul
from random import Random

from quizgen.notation.formula.values import as_whole

_COLUMNS = 6  # epochs in a table
_UPDATES = 8  # in each epoch of a run
_EXAMPLES, _HELD_OUT, _FEATURES = 20, 100, 20
_MARGIN = 12  # hundredths between heights that a reader must tell apart: about a tenth of the plot
_APART = 3  # epochs between marks, at least
_TWISTER_WORDS = 624  # in the state of a Mersenne Twister


def valley(rng: Random, floor: Fraction, turn: Fraction) -> list[Fraction]:
    """Six losses that fall to `floor` at the epoch `turn`, and then rise."""
    if not 1 <= (bottom := as_whole(turn)) <= _COLUMNS:
        raise ValueError(f"the turn must be from 1 to {_COLUMNS}")
    above = [0]
    for distance in range(1, bottom):
        above.insert(0, above[0] + rng.randint(distance, 2 * distance + 3))
    while len(above) < _COLUMNS:
        above.append(above[-1] + rng.randint(1, 4))
    return [floor + Fraction(hundredths, 100) for hundredths in above]


def marked_run(rng: Random, best: Fraction) -> dict[str, object]:
    """A run, an acceptable error, and three epochs, of which number `best` is at the validation minimum.

    The other two are plainly unacceptable: before the minimum on both sets, and after it on validation.
    """
    if (place := as_whole(best)) not in (1, 2, 3):
        raise ValueError("the best mark must be 1, 2 or 3")
    for _ in range(100):
        train, losses = _train(rng)
        turn = losses.index(min(losses))
        acceptable = (losses[turn] + _MARGIN + 4) // 5 * 5
        bad = [k for k, loss in enumerate(losses) if loss >= acceptable + _MARGIN]
        early = _spaced(
            [k for k in bad if k <= turn - _APART and train[k] >= acceptable + _MARGIN], place - 1
        )
        late = _spaced([k for k in bad if k >= turn + _APART], 3 - place)
        # A wide gap at the minimum could fairly be called overfitting already.
        if (
            early
            and late
            and max(losses) >= acceptable + _MARGIN
            and 0 <= losses[turn] - train[turn] <= _MARGIN
        ):
            return {
                "train": [Fraction(error, 100) for error in train],
                "losses": [Fraction(error, 100) for error in losses],
                "acceptable": Fraction(acceptable, 100),
                "marks": [k + 1 for k in (*rng.choice(early), turn, *rng.choice(late))],
            }
    raise ValueError("no run was plain enough")


def _spaced(epochs: list[int], count: int) -> list[tuple[int, ...]]:
    return [some for some in combinations(epochs, count) if count < 2 or some[1] - some[0] >= _APART]


def _train(rng: Random) -> tuple[list[int], list[int]]:
    """Mean squared errors by epoch, in hundredths, on the training and the validation set.

    Gradient descent fits a linear model with as many weights as examples. One large feature carries the
    signal and is learnt first; the rest can only fit the noise. The learning rate warms up throughout,
    or the first phase would be over in an epoch.
    """
    normal = _normals(rng.getrandbits(32))
    x = [list(islice(normal, _FEATURES)) for _ in range(_EXAMPLES + _HELD_OUT)]
    signs = [copysign(1, row[0]) for row in x]
    spread = rng.uniform(0.5, 0.65)
    noise = [*_noise(normal, signs[:_EXAMPLES], spread), *_noise(normal, signs[_EXAMPLES:], spread)]
    signal = rng.uniform(0.65, 0.85)
    y = [signal * sign + error for sign, error in zip(signs, noise, strict=True)]
    for row, sign in zip(x, signs, strict=True):
        row[0] = 4 * sign

    columns = list(zip(*x[:_EXAMPLES], strict=True))
    correlate = _multiplier(columns)
    curvature = [[product / _EXAMPLES for product in correlate(column)] for column in columns]
    pull = [product / _EXAMPLES for product in correlate(y[:_EXAMPLES])]
    bend, predict = _multiplier(curvature), _multiplier(x)
    w, train, losses = [0.0] * _FEATURES, [], []
    # These move the minimum about, so that its epoch cannot be learnt by heart.
    epochs, warm_up = rng.randrange(20, 41, 5), rng.uniform(1.5, 4.5)
    for epoch in range(1, epochs + 1):
        rate = 0.1 * (epoch / epochs) ** warm_up
        for _ in range(_UPDATES):
            w = [weight - rate * (bent - p) for weight, bent, p in zip(w, bend(w), pull, strict=True)]
        guesses = predict(w)
        train.append(round(100 * dist(guesses[:_EXAMPLES], y[:_EXAMPLES]) ** 2 / _EXAMPLES))
        losses.append(round(100 * dist(guesses[_EXAMPLES:], y[_EXAMPLES:]) ** 2 / _HELD_OUT))
    return train, losses


def _noise(normal: Iterator[float], signs: list[float], spread: float) -> list[float]:
    """Unrelated to the signal, and of the same size in both sets, so that the curves start together."""
    drawn = list(islice(normal, len(signs)))
    related = _dot(signs, drawn) / len(signs)
    unrelated = [value - sign * related for value, sign in zip(drawn, signs, strict=True)]
    size = sqrt(_dot(unrelated, unrelated) / len(signs))
    return [value * spread / size for value in unrelated]


def _normals(seed: int) -> Iterator[float]:
    """The standard normals of NumPy's `RandomState(seed)`, with which released seeds drew their curves.

    A browser has no NumPy. It seeds the same Mersenne Twister as Python's, and uses the polar method.
    """
    state = [seed]
    for index in range(1, _TWISTER_WORDS):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + index) % 2**32)
    twister = Random()
    twister.setstate((3, (*state, _TWISTER_WORDS), None))
    while True:
        u, v = 2.0 * twister.random() - 1.0, 2.0 * twister.random() - 1.0
        if 0.0 < (square := u * u + v * v) < 1.0:
            scale = sqrt(-2.0 * log(square) / square)
            yield v * scale
            yield u * scale


def _multiplier(matrix: Sequence[Sequence[float]]) -> Callable[[Sequence[float]], list[float]]:
    """The matrix times a vector, by 2 a·b = |a|² + |b|² − |a − b|². `dist` is far quicker than `_dot`."""
    rows = [(tuple(row), hypot(*row) ** 2) for row in matrix]

    def times(vector: Sequence[float]) -> list[float]:
        point, square = tuple(vector), hypot(*vector) ** 2
        return [(row_square + square - (gap := dist(row, point)) * gap) * 0.5 for row, row_square in rows]

    return times


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))


SAMPLERS = [valley, marked_run]
FUNCTIONS: list[object] = []
