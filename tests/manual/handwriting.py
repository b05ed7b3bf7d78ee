"""Lines of English or Russian in a plotter's font, shaken so that no two letters are alike."""

import numpy as np
from HersheyFonts import HersheyFonts

# Hershey's Cyrillic font keeps each letter under an ASCII sign. It has no ё, and no small э.
_CYRILLIC = str.maketrans(
    "абвгдежзийклмнопрстуфхцчшщъыьюяАБВГДЗИКЛМНОПРСТУШ",
    "abvgd{hzieklmnoprstyfx%jqw|&~u}ABVGDZIKLMNOPRSTYQ",
)
_CAPITAL = 21  # its height, in the fonts' units


def strokes_of(text, font, height, rng):
    """In millimetres from the left end of the baseline. `height` is a capital's."""
    hand = HersheyFonts()
    hand.load_default_font(font)
    slant = 0.05 if font == "cursive" else 0.22
    phases = [rng.uniform(0, 2 * np.pi) for _ in range(3)]
    strokes = []
    for stroke in hand.strokes_for_text(text.translate(_CYRILLIC)):
        x, y = np.array(stroke, float).T
        up = (9 - y) * (1 + 0.1 * np.sin(x / 13 + phases[0]))
        along = x + slant * up + 1.2 * np.sin(x / 17 + up / 9 + phases[1])
        strokes.append(np.stack([along, np.sin(x / 45 + phases[2]) - up], axis=1) * height / _CAPITAL)
    return strokes


def write(page, lines, left, baseline, font, height=3.6, step=8):
    """On a Page, a line to each `step` millimetres."""
    for index, line in enumerate(lines):
        start = (left + page.rng.uniform(0, 2), baseline + step * index)
        page.draw([stroke + start for stroke in strokes_of(line, font, height, page.rng)])
