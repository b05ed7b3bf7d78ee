"""Explanations to build, sets to match and examples to invent, as students answer them."""

import re
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.words import LANGUAGES
from quizgen.document.feedback import mark_blocks
from quizgen.generation.sheets import stream

CATALOG = load_catalog()
BUILT = [id_ for id_ in CATALOG.entries if id_.startswith("build-")]


def first_part(entry, seed, lang="en"):
    """As `generate` and `drill` give it for that seed."""
    return make_exercise(CATALOG.entry(entry), stream(str(seed), 0, 1), lang).parts[0]


def told(mark, lang):
    return " ".join(block.text for block in mark_blocks(mark, lang))


def test_the_right_sentences_in_the_wrong_order_are_called_so_and_earn_most_of_the_marks():
    part = first_part("build-overfitting", 1)
    _, *wrong_orders = permutations(part.answer.split("; "))
    for order in wrong_orders:
        mark = mark_part(part, " ".join(order), "en")
        assert 2 <= mark.score < 3 and mark.remark == "The right sentences in the wrong order."


def test_one_sentence_three_times_earns_no_more_than_its_place():
    part = first_part("build-overfitting", 1)
    assert mark_part(part, " ".join(part.answer[0] * 3), "en").score == 1


def test_a_matching_in_the_wrong_order_earns_only_what_is_in_place():
    part = first_part("data-roles", 4)
    key = part.answer.split("; ")
    in_place = sum(one == other for one, other in zip(key, key[::-1], strict=True))
    assert mark_part(part, " ".join(key[::-1]), "en").score == Fraction(in_place, 2)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("entry", BUILT)
def test_no_sentence_opens_with_a_word_that_gives_its_place(entry, lang):
    cue = re.compile("(At first|Later|So|Then|That|Сначала|Вначале|Потом|Значит|Поэтому)\\b")
    for seed in range(12):
        exercise = make_exercise(CATALOG.entry(entry), Random(seed), lang)
        assert not any(cue.match(option) for option in exercise.parts[0].options)


@pytest.mark.parametrize(
    ("lang", "response"),
    [
        ("en", "test train val train"),
        ("en", "Test set, training set, validation set, training set"),
        ("en", "A: test; B: training; C: valid; D: train"),
        ("ru", "тест обучающая валид. обуч"),
    ],
)
def test_the_options_of_a_matching_may_be_named_by_their_words(lang, response):
    assert mark_part(first_part("data-roles", 4, lang), response, lang).value == (3, 1, 2, 1)


@pytest.mark.parametrize(
    "response", ["test train set train", "test train val", "not test train val train", "test/val train val"]
)
def test_words_that_do_not_name_one_option_each_are_not_guessed_at(response):
    assert mark_part(first_part("data-roles", 4), response, "en").verdict == "unreadable"


def test_an_example_that_would_suit_the_other_convention_is_told_of_the_half():
    mark = mark_part(first_part("invent-decay-strength", 1), "0,8", "en")
    assert [mistake.id for mistake in mark.mistakes] == ["other-convention"]
    assert "½" in told(mark, "en") and "Needed, but not so" in told(mark, "en")
    assert not mark_part(first_part("invent-decay-strength", 1), "5000", "en").mistakes


def test_a_right_example_of_ones_own_is_not_answered_with_another():
    part = first_part("invent-decay-strength", 1, "ru")
    mark = mark_part(part, f"{float(part.answer) * 1.01:.5f}", "ru")
    assert mark.verdict == "correct" and "например" not in told(mark, "ru")


def test_one_russian_line_does_not_use_one_word_for_both_a_mistake_and_the_loss():
    part = first_part("build-optimism", 1, "ru")
    for mistake in part.mistakes:
        assert "Вероятная причина." in told(mark_part(part, mistake.answer, "ru"), "ru")
