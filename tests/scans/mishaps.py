"""Whole ways to the grader, after each of which a person can still read the page.

Each takes the student's `Page`, another student's page as a picture, and a NumPy generator.
"""

from copy import copy

import cv2
import numpy as np

from quizgen.sheet.answer_page import code_box
from tests.scans import damage
from tests.scans.damage import fed, photographed
from tests.scans.paper import cursive


def working_on_the_back(page):
    """In the same pen."""
    back = copy(page)
    back.printed, back.ink = np.full_like(page.printed, 255), np.zeros_like(page.ink)
    for top in range(25, 230, 11):
        back.write(
            (20, top, 175, 10), "", strokes=cursive("w = 0.3 x 12 + 45.7 / 8, so the loss is 0.43 then")
        )
    return back.paper()


def printed_pale(page, level):
    pale = copy(page)
    pale.printed = damage.pale_print(page.printed, level)
    return pale.paper()


def smeared(page, by):
    """A hand has dragged some of the ink so many mm to the right."""
    dirty, length = copy(page), round(by * damage.mm(page.ink))
    dirty.ink = np.maximum(page.ink, damage.u8(0.6 * cv2.blur(page.ink, (length, 3), anchor=(length - 1, 1))))
    return dirty.paper()


def without_codes(picture, *corners):
    for corner in corners:
        picture = damage.covered(picture, code_box(corner, "a4"), 255)
    return picture


def _scan(harm, *how):
    return lambda page, other, rng: fed(harm(page.paper(), *how), rng)


def _photo(harm, *how):
    return lambda page, other, rng: photographed(harm(page.paper(), *how), rng)


def _through(strength):
    return lambda page, other, rng: fed(
        damage.show_through(page.paper(), working_on_the_back(page), strength), rng
    )


MISHAPS = {
    "clean": lambda page, other, rng: fed(page.paper(), rng),
    "bowed by 10 mm": _photo(damage.bowed, 10),
    "bowed by 25 mm": _photo(damage.bowed, 25),
    "hollow": _photo(damage.bowed, -15),
    "curled": _photo(damage.curled, 40),
    "folded": _photo(damage.folded, 15),
    "crumpled": lambda page, other, rng: photographed(damage.crumpled(page.paper(), rng, 6), rng),
    "steeply tilted": lambda page, other, rng: photographed(page.paper(), rng, tilt=0.12, margin=0.15),
    "bowed, with one code": _photo(lambda paper: damage.bowed(without_codes(paper, "SW", "SE"), 10)),
    "sent by a messenger": lambda page, other, rng: photographed(page.paper(), rng, long_side=1280),
    "filtered by an app": lambda page, other, rng: damage.app_filter(photographed(page.paper(), rng)),
    "mirrored": lambda page, other, rng: damage.mirrored(photographed(page.paper(), rng)),
    "fed with another": lambda page, other, rng: fed(damage.double_fed(page.paper(), other, 35), rng),
    "lying on another": lambda page, other, rng: photographed(
        damage.overlapping(page.paper(), other, 5, 33), rng
    ),
    "slipped": _scan(damage.slipped, 60, 5),
    "streaked": _scan(damage.streaked, [52]),
    "streaked askew": lambda page, other, rng: damage.streaked(
        fed(page.paper(), rng, 2), [35, 100], width=0.4
    ),
    "streaked across": _scan(damage.streaked, [52], 70, 0.25, True),
    "dusty": lambda page, other, rng: fed(damage.dusty(page.paper(), rng), rng),
    "stained": _scan(damage.stained, 80, 70),
    "punched": _scan(lambda paper: damage.punched(damage.punched(paper), x=198)),
    "printed pale": lambda page, other, rng: fed(printed_pale(page, 170), rng),
    "showing through by 12%": _through(0.12),
    "showing through by 22%": _through(0.22),
    "rippled": _photo(damage.rippled, 4, 1.5),
    "folded in four": _photo(damage.quartered, 20),
    "in a binder": _photo(damage.in_a_binder, 15),
    "swerved": _scan(damage.swerved, 60, 3),
    "shadowed": lambda page, other, rng: photographed(damage.shadowed(page.paper(), rng), rng),
    "shaken": _photo(damage.shaken, 0.7),
    "smeared": lambda page, other, rng: fed(smeared(page, 3), rng),
    "creased": _scan(damage.lined, [(0, 130), (130, 0)], 170, 0.4),
    "on grey paper": _scan(lambda paper: damage.u8(paper * 0.7)),
}


def _anywhere(harm):
    """`harm` takes the paper, the generator, and a place among the first boxes."""
    return lambda page, other, rng: fed(harm(page.paper(), rng, *rng.uniform((25, 45), (110, 120))), rng)


def _with_lines(count, length, level, width):
    def scanned(page, other, rng):
        paper = page.paper()
        for _ in range(count):
            paper = damage.lined(paper, damage.wandering(rng, length), level, width)
        return fed(paper, rng)

    return scanned


# These spoil the boxes that they fall on, which may then wait.
BLEMISHES = {
    "hairs": _with_lines(5, 25, 110, 0.1),
    "slips of the pen": _with_lines(8, 4, 70, 0.3),
    "a marker's pen": _with_lines(3, 20, 100, 0.4),
    "highlighted": _with_lines(4, 40, 200, 4.5),
    "stamped": _anywhere(lambda paper, rng, x, y: damage.stamped(paper, x, y)),
    "a sticky note": _anywhere(lambda paper, rng, x, y: damage.covered(paper, (x - 15, y, 38, 20))),
    "a scrap of paper": _anywhere(
        lambda paper, rng, x, y: damage.covered(paper, (x / 2 + 15, y, 4, 40), 255)
    ),
    "a thumb": _anywhere(lambda paper, rng, x, y: damage.covered(paper, (0, y, x / 2 + 15, 16), 130)),
    "dog-eared": _anywhere(lambda paper, rng, x, y: damage.dog_eared(paper, y / 4 + 40)),
    "pleated": _anywhere(lambda paper, rng, x, y: damage.pleated(paper, y, 3)),
    "a white streak": _anywhere(lambda paper, rng, x, y: damage.streaked(paper, [x / 2 + 20], 255, 0.8)),
    "a streak anywhere": _anywhere(lambda paper, rng, x, y: damage.streaked(paper, [x / 2 + 20], 70, 0.4)),
    "a streak across": _anywhere(lambda paper, rng, x, y: damage.streaked(paper, [y], 70, 0.4, True)),
}
