"""Make the network of `quizgen.scans.shapes`: `python training/train_shapes.py`.

It sees only the invented forms in forms.txt, bent and slanted at random. No person's handwriting is used.
"""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from scipy.interpolate import make_interp_spline
from sklearn.neural_network import MLPClassifier

from quizgen.scans.shapes import NO_SIGN, SIGNS, STRUCK, WEIGHTS, Shape, features

SAMPLES = 300_000
rng = np.random.default_rng(0)


def read_forms():
    forms = defaultdict(list)
    for line in Path(__file__).with_name("forms.txt").read_text().splitlines():
        if not line.startswith("#"):
            strokes = [[point.split(",") for point in stroke.split()] for stroke in line[2:].split("|")]
            forms[line[0]].append([np.array(stroke, float) for stroke in strokes])
    return forms


def spline_through(count):
    """The matrix that takes `count` points to a smooth curve through them."""
    spline = make_interp_spline(np.arange(count), np.eye(count), k=min(count - 1, 2))
    return spline(np.linspace(0, count - 1, 4 * count))


FORMS = read_forms()
SPLINES = {count: spline_through(count) for count in range(2, 13)}


def written(sign):
    """One hand's try at a sign, with its left edge at 0."""
    form = FORMS[sign][rng.integers(len(FORMS[sign]))]
    is_digit = sign.isdigit()
    waves, phases, sway = (
        rng.normal(0, 0.025, (2, 3)),
        rng.uniform(0, 7, 3),
        rng.normal(0, rng.uniform(2, 5), (3, 2)),
    )
    slant, turn = rng.normal(-0.08, 0.17), rng.normal(0, 0.08)
    width = np.exp(rng.normal(-0.05, 0.27))
    skew = np.array([[width, turn], [slant - turn, 1]]) if sign != "/" else np.eye(2)
    shake = rng.uniform(0.5, 3.5) if is_digit else 1
    strokes = []
    for points in form:
        points = points + np.sin(points @ waves + phases) @ sway + rng.normal(0, shake, points.shape)
        curve = SPLINES[len(points)] @ points
        if is_digit and rng.random() < 0.15:
            curve = curve[rng.integers(3) : len(curve) - rng.integers(3)]
        if is_digit and rng.random() < 0.08:  # the pen drags as it lifts
            curve = np.vstack([curve, curve[-1] + rng.normal(0, 8, 2)])
        strokes.append((curve - (0, 50)) @ skew)
    size = np.exp(rng.normal(0, 0.14 if is_digit else 0.08))
    shift = (-min(stroke[:, 0].min() for stroke in strokes), rng.normal(0, 14 if sign == "-" else 9))
    return [(stroke + shift) * size + (0, 50) for stroke in strokes]


def any_digit():
    return written(str(rng.integers(10)))


def right_of(strokes, others, gap):
    edge = max(stroke[:, 0].max() for stroke in strokes)
    return strokes + [stroke + np.array([edge + gap, 0]) for stroke in others]


def struck_out(strokes):
    right = max(stroke[:, 0].max() for stroke in strokes)
    left, right = -rng.uniform(18, 60), right + rng.uniform(18, 60)
    style = rng.integers(6)
    if style == 0:
        lines = [[(left, y + rng.normal(0, 10)), (right, y + rng.normal(0, 10))] for y in (35, 65)]
    elif style == 1:
        lines = [[(left, 0), (right, 100)], [(left, 100), (right, 0)]]
    elif style == 2:
        turns = rng.integers(4, 10)
        lines = [[((left, right)[i % 2], 100 * i / turns) for i in range(turns + 1)]]
    else:
        rise = rng.choice([0, 0, 25, 50, 50, -50]) + rng.normal(0, 8)
        lines = [[(left, 50 + rise), (right, 50 - rise)]]
    return strokes + [np.array(line) + rng.normal(0, 5, (len(line), 2)) for line in lines]


def spoilt():
    way = rng.random()
    if way < 0.65:
        return struck_out(any_digit())
    if way < 0.8:
        return struck_out(right_of(any_digit(), any_digit(), rng.uniform(5, 30)))
    if way < 0.92:  # a correction is gone over twice
        over = str(rng.integers(10))
        return any_digit() + [stroke * 0.9 + (0, 8) for stroke in written(over) + written(over)]
    above = [stroke * 0.5 for stroke in any_digit()]
    below = [stroke * 0.5 + (rng.normal(0, 4), 52) for stroke in any_digit()]
    return [*above, np.array([(-12, 51), (45, 51)]) + rng.normal(0, 3, (2, 2)), *below]


def no_sign():
    way = rng.uniform(0, 0.5)
    if way < 0.12:
        return right_of(written("1"), any_digit(), rng.uniform(-6, 25))
    if way < 0.3:
        return right_of(any_digit(), any_digit(), rng.uniform(-6, 35))
    if way < 0.4:
        return right_of(written("-"), any_digit(), rng.uniform(0, 35))
    bar = written("-")  # the top of a 5, or a stray stroke
    return [stroke - (0, rng.uniform(45, 60)) for stroke in bar]


def inked(strokes, *, halved):
    """As the reader sees it: from 3.5 to 8 mm tall, in a fine pen or a blunt pencil."""
    scale = rng.uniform(0.28, 0.64)
    points = np.concatenate(strokes)
    low = points.min(axis=0) - 20
    canvas = np.zeros(((points.max(axis=0) + 20 - low) * scale * 2).astype(int)[::-1] + 1, np.uint8)
    lines = [np.int32((stroke - low) * scale * 2) for stroke in strokes]
    cv2.polylines(canvas, lines, False, 255, int(rng.integers(4, 12)))
    mask = cv2.resize(canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA) > 110
    if halved:
        middle = int(mask.shape[1] * rng.uniform(0.42, 0.58))
        mask[:, slice(middle) if rng.random() < 0.5 else slice(middle, None)] = False
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return Shape(mask[y : y + height, x : x + width], y + low[1] * scale, 106 * scale)


def example():
    draw = rng.random()
    if draw < 0.03:
        return inked(written(rng.choice(list("0258"))), halved=True), NO_SIGN
    if draw < 0.16:
        return inked(spoilt(), halved=False), STRUCK
    if draw < 0.28:
        sign = rng.choice([sign for sign in SIGNS if len(sign) == 2])
        pair = right_of(written(sign[0]), written(sign[1]), rng.uniform(-6, 20))
        return inked(pair, halved=False), SIGNS.index(sign)
    if draw < 0.39:
        return inked(no_sign(), halved=False), NO_SIGN
    sign = rng.choice(list("0123456789" * 2 + "1479..-/"))
    return inked(written(sign), halved=False), SIGNS.index(sign)


def main():
    examples = [example() for _ in range(SAMPLES)]
    inputs = np.stack([features(shape) for shape, _ in examples if shape.mask.size])
    labels = [label for shape, label in examples if shape.mask.size]
    network = MLPClassifier((256, 96), alpha=0.02, batch_size=256, max_iter=16, random_state=0)
    network.fit(inputs, labels)
    layers = zip(network.coefs_, network.intercepts_, strict=True)
    np.savez_compressed(WEIGHTS, *(array.astype(np.float16) for layer in layers for array in layer))


if __name__ == "__main__":
    main()
