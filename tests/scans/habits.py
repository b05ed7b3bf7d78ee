"""What students do in a box besides answering. Each takes a `Page`, a box and a text, in the page's hand."""

import numpy as np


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
