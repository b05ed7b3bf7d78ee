"""From a reader's frames to texts. A frame holds the probability of each sign, and last of no new sign."""

import numpy as np

from quizgen.scans.pixels import Array

_LEAST = 1e-4  # the probability under which a sign is not tried


def guesses(frames: Array, signs: str) -> set[str]:
    """The likeliest text, and those that have one sign more, one fewer, or another in the place of one."""
    spelt = [*signs, ""]
    best = frames.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))  # of the runs of frames that agree
    runs = [spelt[sign] for sign in best[starts].tolist()]
    chances = np.maximum.reduceat(frames, starts)
    texts = set()
    for run, sign in np.argwhere(chances > _LEAST).tolist():
        texts.add("".join([*runs[:run], spelt[sign], *runs[run + 1 :]]))
    return texts


def scores(frames: Array, signs: str, texts: list[str]) -> Array:
    """The log-probability of each text, summed over its alignments with the frames (CTC)."""
    frames = np.pad(frames, ((0, 0), (0, 1)))  # `find` gives this column for a sign that the reader lacks
    lengths = np.array([len(text) for text in texts])
    states = np.full((len(texts), 2 * lengths.max() + 1), len(signs))
    for row, text in enumerate(texts):
        states[row, 1 : 2 * len(text) : 2] = [signs.find(sign) for sign in text]
    may_skip_gap = states[:, 2:] != states[:, :-2]
    chance = np.zeros(states.shape)
    chance[:, :2] = frames[0][states[:, :2]]
    for frame in frames[1:, states]:
        arriving = chance.copy()
        arriving[:, 1:] += chance[:, :-1]
        arriving[:, 2:] += chance[:, :-2] * may_skip_gap
        chance = arriving * frame
    rows = np.arange(len(texts))
    found: Array = np.log(chance[rows, 2 * lengths] + chance[rows, 2 * lengths - 1] + 1e-300)
    return found
