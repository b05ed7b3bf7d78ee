"""Writing on a printed answer page, and then scanning or photographing it.

A hand is a function from a text to its strokes: arrays of (x, y), where a digit is about 100 tall.
"""

import cv2
import numpy as np
import pypdfium2
from HersheyFonts import HersheyFonts

from quizgen.answers.inputs import Lines, Ticks
from quizgen.answers.types import type_of

SCALE = 10  # pixels to a millimetre
# The range of their darkness, where 1 is black.
PEN = (0.6, 0.92)
PENCIL = (0.38, 0.6)

_FONT = HersheyFonts()
_FONT.load_default_font("cursive")


def cursive(text):
    """The hand of a plotter's script font."""
    return [np.array(stroke, float) * 100 / 21 for stroke in _FONT.strokes_for_text(text)]


class Page:
    """One page of a handout, in the hands of a student with a pen or a pencil."""

    def __init__(self, pdf, number, rng, hand=cursive, pencil=False):
        with pypdfium2.PdfDocument(pdf) as document:
            self.printed = np.array(document[number - 1].render(SCALE * 25.4 / 72, grayscale=True).to_pil())
        self.ink = np.zeros_like(self.printed)
        self.rng, self.hand, self.pencil = rng, hand, pencil
        self.width = rng.choice((4, 5, 6) if pencil else (3, 4, 5))
        self.darkness = rng.uniform(*(PENCIL if pencil else PEN))
        self.size = rng.uniform(4, 7)

    def draw(self, strokes, pressure=1):
        """Strokes in millimetres."""
        lines = [np.int32(np.vstack([stroke, stroke[-1:]]) * SCALE * 8) for stroke in strokes]
        cv2.polylines(self.ink, lines, False, 255 * pressure, self.width - 1, cv2.LINE_AA, shift=3)

    def write(self, box, text, pressure=1, strokes=None):
        """Somewhere in the box, a little askew. It returns the bounds of the writing."""
        x, y, width, height = box
        strokes = strokes or self.hand(text)
        slope, slant = self.rng.gauss(0, 0.025), self.rng.gauss(0, 0.06)
        strokes = [stroke @ np.array([[1, slope], [slant, 1]]) for stroke in strokes]
        points = np.concatenate(strokes)
        low, extent = points.min(axis=0), np.ptp(points, axis=0) + 1
        scale = min(self.size / 100, *((np.array([width, height]) - 2) / extent))
        left = x + 1 + self.rng.uniform(0, 0.7) * (width - 2 - extent[0] * scale)
        top = y + 0.6 + self.rng.uniform(0.1, 1) * (height - 1.2 - extent[1] * scale)
        self.draw([(stroke - low) * scale + (left, top) for stroke in strokes], pressure)
        return left, top, *(extent * scale)

    def scrawl(self, box, shape, pressure=1):
        """Strokes given in shares of the box."""
        x, y, width, height = box
        shake = [[[self.rng.gauss(0, 0.3), self.rng.gauss(0, 0.3)] for _ in stroke] for stroke in shape]
        strokes = [np.array(s) * (width, height) + (x, y) + d for s, d in zip(shape, shake, strict=True)]
        self.draw(strokes, pressure)

    def tick(self, box, pressure=1):
        cross = [[(0.1, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.9)]]
        check = [[(0.15, 0.5), (0.4, 0.85), (1.05, -0.05)]]
        self.scrawl(box, self.rng.choice((cross, check)), pressure)

    def fill(self, box):
        self.scrawl(box, [[(step % 2, step / 20) for step in range(21)]])

    def strike(self, bounds, style):
        x, y, width, height = bounds
        shapes = {
            "line": [[(0, 0.55), (1, 0.45)]],
            "double": [[(0, 0.4), (1, 0.35)], [(0, 0.65), (1, 0.6)]],
            "slash": [[(0, 1), (1, 0)]],
            "cross": [[(0, 0), (1, 1)], [(0, 1), (1, 0)]],
            "scribble": [[(step % 2, step / 6) for step in range(7)]],
        }
        self.scrawl((x - 1.5, y, width + 3, height), shapes[style])

    def answer(self, part, fields, text):
        """Put a response, as it would be typed, into those of the part's boxes that are on this page."""
        items = [item.strip("[] ") for item in text.split(";")]
        inputs = type_of(part).inputs
        for field in fields:
            if field.option:
                if str(field.option) in (items if isinstance(inputs, Ticks) else [text]):
                    self.tick(field.box)
            elif isinstance(inputs, Lines) and text:
                x, y, width, _ = field.box
                self.write((x, y, width, 10), text[:40], strokes=cursive(text[:40]))
            elif text not in ("", "never"):
                self.write(field.box, items[max(field.item - 1, 0)])

    def paper(self):
        """From 0 for black to 255 for white."""
        ink = self.ink
        if self.pencil:
            grain = cv2.resize(self._noise(ink.shape[0] // 2, ink.shape[1] // 2, 200, 45), ink.shape[::-1])
            ink = cv2.multiply(ink, grain, scale=1 / 220)
        return cv2.multiply(
            self.printed, cv2.bitwise_not(cv2.convertScaleAbs(ink, alpha=self.darkness)), scale=1 / 255
        )

    def _noise(self, height, width, mean, deviation):
        cv2.setRNGSeed(self.rng.randrange(2**31))
        return cv2.randn(np.empty((height, width), np.uint8), mean, deviation)

    def _seen(self, corners, size, table, blur):
        paper = cv2.GaussianBlur(self.paper(), (0, 0), blur)
        height, width = paper.shape
        flat = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
        mapping = cv2.getPerspectiveTransform(flat, np.float32(corners))
        return cv2.warpPerspective(paper, mapping, size, borderValue=table)

    def _finished(self, picture, noise, turns):
        grain = self._noise(*picture.shape, 128, noise)
        return np.ascontiguousarray(np.rot90(cv2.addWeighted(picture, 1, grain, 1, -128), turns))

    def scanned(self):
        """At 150 to 300 dpi, shrunk by the printer, up to 4° askew, and perhaps upside down."""
        rng = self.rng
        size = np.array(self.printed.shape[::-1]) * rng.choice((150, 200, 200, 300)) / 25.4 / SCALE
        angle, shrink = np.radians(rng.uniform(-4, 4)), rng.uniform(0.9, 0.97)
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        corners = (np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size / 2 * shrink) @ turn + size / 2
        picture = self._seen(corners, tuple(map(round, size)), 250, rng.uniform(0.6, 1.1))
        picture = cv2.convertScaleAbs(picture, alpha=rng.uniform(0.85, 0.95), beta=12)
        return self._finished(picture, rng.uniform(1, 5), rng.choice((0, 0, 2)))

    def photographed(self):
        """On a table, in perspective, bent, unevenly lit with a shadow across it, and any way up."""
        rng = self.rng
        width, height = rng.choice(((1500, 2000), (1944, 2592), (2448, 3264)))
        corners = [
            ((x + rng.uniform(-0.06, 0.06)) * width, (y + rng.uniform(-0.05, 0.05)) * height)
            for x, y in ((0.1, 0.07), (0.9, 0.07), (0.9, 0.93), (0.1, 0.93))
        ]
        picture = self._seen(corners, (width, height), rng.randrange(40, 160), rng.uniform(0.9, 1.7))
        down, across = np.mgrid[0:1:200j, 0:1:150j].astype(np.float32)
        bend = np.sin(down * np.pi) * np.sin(across * np.pi) * rng.uniform(-0.004, 0.004)
        maps = [cv2.resize(m, (width, height)) for m in (bend * width, bend * height)]
        maps[0] += np.arange(width, dtype=np.float32)
        maps[1] += np.arange(height, dtype=np.float32)[:, None]
        picture = cv2.remap(picture, *maps, cv2.INTER_LINEAR)
        angle = rng.uniform(0, 2 * np.pi)
        along = (across - 0.5) * np.cos(angle) + (down - 0.5) * np.sin(angle) + rng.uniform(-0.3, 0.3)
        shadow = 1 - rng.uniform(0.15, 0.5) * (0.5 + 0.5 * np.tanh(along / rng.uniform(0.01, 0.08)))
        light = (0.9 - rng.uniform(0, 0.25) * down) * shadow
        picture = cv2.multiply(picture, cv2.resize(np.uint8(light * 255), (width, height)), scale=1 / 255)
        return self._finished(picture, rng.uniform(2, 6), rng.randrange(4))


def jpeg(picture, quality=75):
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()
