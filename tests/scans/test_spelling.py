from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest

from quizgen.scans import spelling

SIGNS = "17."


def test_a_text_scores_the_sum_of_all_the_paths_that_spell_it():
    frames, chances = np.random.default_rng(1).dirichlet(np.ones(4), 5), Counter()
    for path in product(range(4), repeat=5):
        text = "".join([*SIGNS, ""][sign] for sign, _ in groupby(path))
        chances[text] += frames[range(5), path].prod()
    texts = ["1", "11", "1.7", "777", "7777"]
    assert np.exp(spelling.scores(frames, SIGNS, texts)) == pytest.approx([chances[text] for text in texts])


def test_a_text_with_a_sign_that_the_reader_lacks_is_impossible():
    assert spelling.scores(np.full((5, 4), 0.25), SIGNS, ["7%"])[0] < -100


def test_the_guesses_differ_from_the_likeliest_text_by_one_sign():
    frames = np.array([[0.9, 0.1, 0, 0], [0.9, 0.1, 0, 0], [0, 0, 0.1, 0.9], [0, 0.9, 0, 0.1]])
    assert spelling.guesses(frames, SIGNS) == {"17", "77", "1.7", "1"}
