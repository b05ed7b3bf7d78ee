"""What students do in a box besides answering. Each takes a `Page`, a box and a text, in the page's hand."""

import numpy as np

from tests.scans.paper import SCALE


def written_over(page, box, text):
    """One digit was another at first."""
    rng = page.rng
    wanted = rng.choice([at for at, sign in enumerate(text) if sign.isdigit()])
    head, tail = text[:wanted], text[wanted + 1 :]
    first = rng.choice("0123456789".replace(text[wanted], ""))
    strokes = page.hand(head) if head else []
    left = _right_of(strokes) + rng.uniform(8, 32)
    for digit in (first, text[wanted]):
        strokes += _from(left + rng.uniform(0, 8), page.hand(digit))
    if tail:
        strokes += _from(_right_of(strokes) + rng.uniform(8, 32), page.hand(tail))
    page.write(box, "", strokes=strokes)


def circled(page, box, text):
    left, top, width, height = _with_room(page, box, text)
    turn = np.linspace(0, page.rng.uniform(5.9, 6.8), 50) + page.rng.uniform(0, 6.3)
    across, down = width / 2 + page.rng.uniform(1.5, 3.5), height / 2 + page.rng.uniform(0.8, 2)
    page.draw([np.c_[left + width / 2 + across * np.cos(turn), top + height / 2 + down * np.sin(turn)]])


def underlined(page, box, text):
    left, top, width, height = _with_room(page, box, text)
    ends = (left - page.rng.uniform(0, 2), left + width + page.rng.uniform(0, 2))
    page.draw([np.array([(x, top + height + page.rng.uniform(0.2, 1.2)) for x in ends])])


def crossed_out(page, box, text):
    page.strike(
        _with_room(page, box, text), page.rng.choice(("line", "double", "slash", "cross", "scribble"))
    )


def to_a_power(page, box, text):
    rng, base = page.rng, page.hand(text)
    power = [stroke * 0.55 for stroke in page.hand(rng.choice("2345"))]
    top, foot = min(stroke[:, 1].min() for stroke in base), max(stroke[:, 1].max() for stroke in power)
    lift = top + rng.uniform(15, 45) - foot
    power = [np.add(stroke, (0, lift)) for stroke in power]
    page.write(box, "", strokes=base + _from(_right_of(base) + rng.uniform(8, 25), power))


def with_a_slip(page, box, text):
    """The pen has touched the box somewhere else too."""
    x, y, width, height = box
    page.write(box, text)
    start = np.array([x + page.rng.uniform(0, width), y + page.rng.uniform(0, height)])
    page.draw([np.array([start, start + np.array([page.rng.gauss(0, 1.5), page.rng.gauss(0, 1.5)])])])


def against_the_side(page, box, text):
    """The number starts on the outline, or just inside it."""
    x, y, _, height = box
    strokes, scale = _from(0, page.hand(text)), page.size / 100
    corner = (x + page.rng.uniform(-0.2, 0.9), y + (height - page.size) / 2)
    page.draw([stroke * scale + corner for stroke in strokes])


def partly_covered(page, box, text):
    """A strip of white paper lies across the number, and across its box."""
    left, _, width, _ = page.write(box, text)
    start = left + page.rng.uniform(-2, width)
    strip = (start, box[1] - 1, start + page.rng.uniform(1, 5), box[1] + box[3] + 1)
    left, top, right, bottom = (round(length * SCALE) for length in strip)
    page.printed[top:bottom, left:right], page.ink[top:bottom, left:right] = 255, 0


def digit_for_a_tick(page, box, digit):
    x, y, width, height = box
    page.write((x - 0.4, y - 0.4, width + 0.8, height + 0.8), digit)


def _with_room(page, box, text):
    x, y, width, height = box
    return page.write((x + 3, y + 1.5, width - 6, height - 3), text)


def _right_of(strokes):
    return max((stroke[:, 0].max() for stroke in strokes), default=0)


def _from(left, strokes):
    shift = left - min(stroke[:, 0].min() for stroke in strokes)
    return [np.add(stroke, (shift, 0)) for stroke in strokes]
