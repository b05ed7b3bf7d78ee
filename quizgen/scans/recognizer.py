"""A number read as a whole line, by the text recognizer that the rapidocr package carries."""

from functools import cache
from importlib.metadata import distribution
from typing import Any, NamedTuple

import cv2
import numpy as np

from quizgen.scans.pixels import Array

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
# Pixels of the recognizer's input.
_HEIGHT = 48
_INK_HEIGHT = 38
_FRAME = 8  # across, for each step of its output
_WIDEST = 480
# Each sign that a number may hold, with the characters that the recognizer takes it for.
_LOOK_ALIKES = {
    "0": "0OoDОо〇○",
    "1": "1lI|人入Λ∧",
    "2": "2Zz乙",
    "3": "3Зз",
    "4": "4ч",
    "5": "5Ss",
    "6": "6bб",
    "7": "7",
    "8": "8",
    "9": "9gq",
    ".": ".,，、。·",
    "-": "-—–−一",
    "/": "/",
    "%": "%",
    "=": "=＝≈",
}
SIGNS = "".join(_LOOK_ALIKES)


class Line(NamedTuple):
    frames: Array  # from left to right, the probability of each sign and of a gap
    foreign: float  # how surely it holds a character that no number has
    equals: float | None  # the column of the ink in which its last equals sign stands


@cache
def _model() -> tuple[Any, list[list[int]]]:
    """The session, and which of its outputs stand for each sign and for a gap."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # pages are read side by side
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(str(distribution("rapidocr").locate_file(_MODEL)), options)
    characters = ["", *session.get_modelmeta().custom_metadata_map["character"].split("\n"), " "]
    index = {character: position for position, character in enumerate(characters)}
    groups = [*_LOOK_ALIKES.values(), ("", " ")]
    return session, [[index[character] for character in group if character in index] for group in groups]


def read_line(ink: Array) -> Line:
    """`ink` runs from 0 for paper to 1, and is cut to the writing."""
    session, groups = _model()
    height, width = ink.shape
    across = min(max(round(width * _INK_HEIGHT / height), 2), _WIDEST)
    scaled = cv2.resize(ink, (across, _INK_HEIGHT), interpolation=cv2.INTER_AREA)
    margin = (_HEIGHT - _INK_HEIGHT) // 2
    padded = np.pad(scaled, ((margin, margin), (_FRAME, _FRAME + -across % _FRAME)))
    image = np.broadcast_to(1 - 2 * padded, (1, 3, *padded.shape)).astype(np.float32)
    outputs = session.run(None, {"x": image})[0][0]
    frames = (
        np.stack([outputs.take(group, axis=1).sum(axis=1) for group in groups], axis=1).astype(np.float64)
        + 1e-9
    )
    # Where it sees some other character there is still a sign, so that share goes to the digits.
    foreign = np.clip(1 - frames.sum(axis=1, keepdims=True), 0, 1)
    frames[:, :10] += foreign * frames[:, :10] / frames[:, :10].sum(axis=1, keepdims=True)
    steps = np.flatnonzero(frames.argmax(axis=1) == SIGNS.index("="))
    equals = float((steps[-1] - 0.5) * _FRAME * width / across) if len(steps) else None
    return Line(frames, float(foreign.max()), equals)
