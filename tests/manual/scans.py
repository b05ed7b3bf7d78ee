"""The sample scans of the teacher's page: three made-up students sit the quiz, and one is absent."""

from dataclasses import dataclass
from random import Random
from textwrap import wrap

import cv2

from quizgen import read_key
from tests.manual.handwriting import write
from tests.scans.booklet import Booklet
from tests.scans.exam import bound


@dataclass(frozen=True)
class Script:
    """What a student writes. Any part that is not named gets its key."""

    wrong: dict
    working: tuple
    essay: dict
    crossed_out: tuple = ()  # a part, and what stood in its box at first
    spacing: int = 1  # 2 is on every other line


SCRIPTS = {
    "101": Script(
        wrong={},
        working=("c = 1 - 0.2*0.1 = 0.98", "w = 0.98*5 + 0.6 = 5.5"),
        essay={
            "en": "A large network has so many weights that it can fit almost anything, even the noise in "
            "its training set. In the first epochs it learns the real pattern. Both sets share that pattern, "
            "so both errors go down together. Later there is little of it left to learn, and the network "
            "starts to memorize single examples. The training error still falls, but the validation error "
            "turns and rises. This is because the validation set has noise of its own, which has nothing to "
            "do with the noise that was memorized.",
            "ru": "У большой сети так много весов, что она может выучить даже шум. В начале обучения она "
            "находит закономерность, общую для двух выборок, и обе ошибки падают. Потом сеть начинает "
            "запоминать отдельные примеры. Ошибка на обучении падает дальше, а на валидации начинает расти. "
            "Дело в том, что в отложенных примерах шум свой, и с выученным он никак не связан.",
        },
        spacing=2,
    ),
    "102": Script(
        wrong={"1a": "9", "1b": "9", "1c": "0.39"},
        working=("c = 1 - 0.2*0.3 = 0.94", "w = 1.88 - 0.1 = 1.78"),
        essay={
            "en": "It has enough weights to learn the noise in the training data, and not just the pattern. "
            "So after some epochs the training error keeps falling, but the validation error goes up.",
            "ru": "Весов хватает, чтобы выучить не только закономерность, но и шум. Так что со временем "
            "ошибка на обучении падает, а на валидации растет.",
        },
    ),
    "103": Script(
        wrong={"2b": "-3.22"},
        working=("c = 1 - 0.2*0.1 = 0.98", "w = 0.98*(-4) - 0.2*(-3)", "  = -3.92 + 0.6 = -3.22"),
        essay={
            "en": "Because it is trained for too long. The training error gets small and the validation "
            "error gets bigger, so we should stop early.",
            "ru": "Сеть слишком долго учат. Ошибка на обучении падает, а на валидации растет, и надо "
            "вовремя остановиться.",
        },
        crossed_out=("1b", "38"),
    ),
    # The absent student, whose paper comes late
    "104": Script(wrong={}, working=(), essay={"en": "It learns the noise."}),
}
OVERLEAF = {"en": "see overleaf", "ru": "см. на обороте"}
FONTS = {"en": "cursive", "ru": "cyrillic"}
LETTERS_IN_A_LINE = {"en": 60, "ru": 42}
RULING = 8  # millimetres between the printed lines


def _as_written(text, lang):
    return text.replace(".", ",") if lang == "ru" else text


def _numbers(page, sheet, script):
    for part in sheet.parts[:-1]:
        x, y, width, height = next(field.box for field in sheet.fields if field.label == part.label)
        if part.label in script.crossed_out:
            page.strike(page.write((x + 1, y, 13, height), script.crossed_out[1]), "double")
            x, width = x + width / 2, width / 2
        page.write((x, y, width, height), _as_written(script.wrong.get(part.label, part.answer), sheet.lang))


def _essay(booklet, box, script):
    sheet = booklet.sheet
    x, y, _, height = box
    lines = wrap(script.essay[sheet.lang], LETTERS_IN_A_LINE[sheet.lang] - 4 * (script.spacing - 1))
    room = int(height / RULING / script.spacing)
    hand = {"font": FONTS[sheet.lang], "step": RULING * script.spacing}
    if len(lines) > room:
        write(booklet.pages[booklet.back], ["3.", *lines[room - 1 :]], 22, 41, **hand)
        lines = [*lines[: room - 1], OVERLEAF[sheet.lang]]
    write(booklet.pages[booklet.back - 1], lines, x + 2, y + RULING - 1, **hand)


def sat(handout, sheet, script):
    booklet = Booklet(handout, sheet, Random(sheet.student_id))
    for page in booklet.pages.values():
        page.size, page.width, page.darkness = 5.5, 4, 0.85
    page = booklet.pages[booklet.back - 1]
    _numbers(page, sheet, script)
    x, y, _, _ = sheet.working_fields[0].box
    write(page, [_as_written(line, sheet.lang) for line in script.working], x + 3, y + RULING - 1, "cursive")
    _essay(booklet, sheet.fields[-1].box, script)
    return booklet


def pile(quiz, ids=("101", "102", "103")):
    """One PDF of those students' booklets, from the folder that `generate` wrote."""
    pictures = []
    for key in sorted(quiz.glob("key/*.json")):
        sheet = read_key(key)
        if sheet.student_id in ids:
            pictures += sat(quiz / "handout" / f"{key.stem}.pdf", sheet, SCRIPTS[sheet.student_id]).scanned()
    # As an office scanner does, whiten the paper. That also keeps the file small.
    whitened = [cv2.convertScaleAbs(picture, alpha=255 / 222) for picture in pictures]
    return bound(whitened, resolution=200, quality=20, optimize=True, creationDate=None, modDate=None)
