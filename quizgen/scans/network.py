"""Our own reader of a box's ink: a small network that `training/` makes from invented writing.

Unlike the recognizer, it has seen what students do to a number, and can tell that from a plain one.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from quizgen.scans.pixels import Array

MODEL = Path(__file__).with_suffix(".onnx")
SIGNS = "0123456789.-/"
OVERWRITTEN = "?"  # one digit on top of another
CLASSES = SIGNS + OVERWRITTEN  # of the network's output, which ends with one for no new sign
TRAITS = ("struck", "framed", "worded", "stacked", "ticked")

# Pixels of the network's input.
HEIGHT = 40
FRAME = 4  # across, for each step of its output
_MARGIN = 2  # above the ink and below it
_WIDEST = 400


class Look(NamedTuple):
    frames: Array  # from left to right, the probability of each of SIGNS, and of no new sign
    overwritten: float  # the probability that some digit is
    traits: dict[str, Array]  # for each frame, the log-odds that the ink there is so
    columns: Array  # of the ink, at which the frames stand


def prepared(ink: Array) -> tuple[Array, Array]:
    """The network's input, and the column of the ink at which each frame stands."""
    height, width = ink.shape
    down = HEIGHT - 2 * _MARGIN
    across = min(max(round(width * down / height), 1), _WIDEST)
    scaled = cv2.resize(ink, (across, down), interpolation=cv2.INTER_AREA)
    padded = np.pad(scaled, ((_MARGIN, _MARGIN), (FRAME, FRAME + -across % FRAME)))
    return padded, (np.arange(0, padded.shape[1], FRAME) - FRAME / 2) * width / across


@cache
def _session() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # pages are read side by side
    return onnxruntime.InferenceSession(MODEL, options)


def look_at(ink: Array) -> Look:
    """`ink` runs from 0 for paper to 1, and is cut to the writing."""
    shown, columns = prepared(ink)
    signs, traits = _session().run(None, {"ink": shown[None, None].astype(np.float32)})
    chances = np.exp(signs[0].T.astype(np.float64))
    overwritten = chances[:, CLASSES.index(OVERWRITTEN)]
    frames = np.delete(chances, CLASSES.index(OVERWRITTEN), axis=1)
    frames[:, :10] += overwritten[:, None] / 10  # any digit may be the one that is meant
    return Look(frames, float(overwritten.max()), dict(zip(TRAITS, traits[0], strict=True)), columns)
