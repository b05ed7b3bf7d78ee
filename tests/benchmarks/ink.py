"""Read numbers and ticks that people wrote on paper, and mark each number against many keys.

python -m tests.benchmarks.ink INK.npz [--half 1] [--faint]

The crops are research data, and are not shipped. Each is laid into a box of a page, which is then scanned
in simulation at 200 dpi.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

import cv2
import numpy as np
from msgspec.structs import replace

from quizgen.answers.marking import mark_part
from quizgen.scans.page import look_at
from quizgen.scans.settling import settle
from tests.scans import damage
from tests.scans.exam import sheet_of_boxes
from tests.scans.paper import SCALE, Page, jpeg

DRAWS = 100  # of a key, for each number


def read_crops(path, half):
    """As (source, label, height, picture). Thresholds are set on `half` 0, and figures reported on 1."""
    with np.load(path) as file:
        stored = dict(file)
    pixels = np.split(stored["pixels"], np.cumsum(stored["shape"].prod(1))[:-1])
    pictures = [one.reshape(shape) for one, shape in zip(pixels, stored["shape"], strict=True)]
    columns = (stored[name].tolist() for name in ("source", "label", "height"))
    return list(zip(*columns, pictures, strict=True))[half::2]


def faded(crop, height, rng):
    """Paler, and as if digitized with digits 12 to 18 pixels tall."""
    scale = min(rng.uniform(12, 18) / height, 1)
    coarse = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.uint8(255 - (255 - coarse) * rng.uniform(0.35, 0.65)), height * scale


def lay(paper, box, crop, height, is_tick, rng):
    x, y, across, down = (length * SCALE for length in box)
    fitting = min((across - 10) / crop.shape[1], (down - 6) / crop.shape[0])
    scale = down / height if is_tick else min(rng.uniform(4, 6.5) * SCALE / height, fitting)
    crop = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    shares = (0.5, 0.5) if is_tick else (rng.uniform(0.1, 0.7), rng.uniform(0.3, 0.7))
    left, top = round(x + shares[0] * (across - crop.shape[1])), round(y + shares[1] * (down - len(crop)))
    under = paper[top : top + len(crop), left : left + crop.shape[1]]
    under[:] = cv2.multiply(under, crop, scale=1 / 255)


def inks_of(crops, rng, is_tick=False):
    sheet, pdf = sheet_of_boxes("3", 20) if is_tick else sheet_of_boxes("1c", 36)
    fields = sheet.fields[::2] if is_tick else sheet.fields
    for first in range(0, len(crops), len(fields)):
        paper, some = Page(pdf, 2, rng).paper(), crops[first : first + len(fields)]
        for field, (_, _, height, crop) in zip(fields, some, strict=False):
            lay(paper, field.box, crop, height, is_tick, rng)
        scan = damage.fed(damage.shrunk(paper, 2339), np.random.default_rng(rng.randrange(10**9)))
        ((page, _),) = look_at(jpeg(scan), 0, lambda code: sheet).pages
        yield from (page.inks[::2] if is_tick else page.inks)[: len(some)]


def draw_key(written, rng):
    """60% are what was written, 20% differ from it in one digit, and 20% in any."""
    digits, draw = [at for at, sign in enumerate(written) if sign.isdigit()], rng.random()
    key = list(written)
    for at in [] if draw < 0.6 else [rng.choice(digits)] if draw < 0.8 else digits:
        is_leading = at == digits[0] and at + 1 in digits
        key[at] = rng.choice([digit for digit in "0123456789"[is_leading:] if digit != written[at]])
    return "".join(key)


def outcomes(written, ink, rng, draws=DRAWS):
    """How many draws of a key end as `right`, as `wrong`, and in each doubt."""
    sheet, _ = sheet_of_boxes("1c", 36)
    exercise, counts = sheet.exercises[0], Counter()
    for key, count in Counter(draw_key(written, rng) for _ in range(draws)).items():
        part = replace(exercise.parts[0], answer=key, key=key)
        (settled,) = settle(replace(exercise, parts=(part,)), {"0": [(sheet.fields[0], ink)]}, "en").values()
        is_right = mark_part(part, settled.text, "en").score == mark_part(part, written, "en").score
        counts[settled.doubt or ("right" if is_right else "wrong")] += count
    return counts


def summary(counts):
    total = counts.total()
    doubts = ", ".join(
        f"{name} {n / total:.1%}" for name, n in counts.most_common() if name not in ("right", "wrong")
    )
    settled = (counts["right"] + counts["wrong"]) / total
    return f"{settled:.1%} settled, {1000 * counts['wrong'] / total:.2f} wrong in 1,000; waiting: {doubts}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ink", type=Path)
    parser.add_argument("--half", type=int, default=1, help="0: the crops that set the thresholds")
    parser.add_argument("--faint", action="store_true", help="make the numbers paler and coarser first")
    options = parser.parse_args()
    rng, crops = Random(options.half), read_crops(options.ink, options.half)
    ticks = [crop for crop in crops if crop[1] in ("cross", "filled")]
    numbers = [crop for crop in crops if crop[1] not in ("cross", "filled")]
    if options.faint:
        numbers = [
            (source, label, *faded(crop, height, rng)[::-1]) for source, label, height, crop in numbers
        ]

    by_source = {source: Counter() for source, *_ in numbers}
    for (source, label, _, _), ink in zip(numbers, inks_of(numbers, rng), strict=True):
        by_source[source] += outcomes(label, ink, rng)
    print(f"{len(numbers)} numbers: {summary(sum(by_source.values(), Counter()))}")
    for source, counts in by_source.items():
        print(f"  {source}: {summary(counts)}")
    read = (
        "waits" if ink.flaw else "a tick" if ink.readings else "a blank"
        for ink in inks_of(ticks, rng, is_tick=True)
    )
    for (label, outcome), count in sorted(
        Counter(zip((tick[1] for tick in ticks), read, strict=True)).items()
    ):
        print(f"{label}, {outcome}: {count}")


if __name__ == "__main__":
    main()
