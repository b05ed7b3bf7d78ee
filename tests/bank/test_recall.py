"""A term recalled in a fair wording needs no person to judge it."""

from fractions import Fraction
from random import Random

import pytest

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.bank.drawing.narrowing import Narrowing
from quizgen.sheet.records import Part

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("entry", "givens", "part", "response", "verdict"),
    [
        ("penalty-terms", {"second": Fraction(3)}, 1, "Elastic Net regularisation", "correct"),
        ("penalty-terms", {"first": Fraction(1)}, 0, "a Regulariser", "correct"),
        ("penalty-terms", {"second": Fraction(2)}, 1, "Л2", "correct"),
        ("penalty-terms", {"second": Fraction(1)}, 1, "L2 regularisation", "wrong"),
        ("stopping-terms", {"first": Fraction(1)}, 0, "the patience P", "correct"),
        ("stopping-terms", {"second": Fraction(1)}, 1, "эффективную емкость", "correct"),
        ("slide-phrases", {"second": Fraction(1)}, 1, "memorise", "correct"),
        ("slide-titles", {"second": Fraction(3)}, 1, "randomisation", "correct"),
        ("slide-titles", {"second": Fraction(3)}, 1, "Stochastic Regularization", "wrong"),
        (
            "patience-rule",
            {"accuracy": False, "improves": True},
            1,
            "minimum of all previous losses",
            "correct",
        ),
        ("patience-rule", {"accuracy": True}, 1, "минимум", "review"),
        ("patience-rule", {"accuracy": True}, 1, "the best validation accuracy (so far)", "correct"),
        ("patience-rule", {"accuracy": True}, 1, "lowest value so far", "review"),
        ("patience-rule", {"accuracy": False}, 1, "lowest value so far", "correct"),
        ("patience-rule", {"accuracy": False}, 1, "наименьшая ошибка за все прошлые эпохи", "correct"),
        ("patience-rule", {"accuracy": False}, 1, "предыдущее лучшее", "correct"),
        ("patience-rule", {"improves": True}, 3, "last saved", "correct"),
        ("patience-rule", {"improves": True}, 3, "last", "wrong"),
        ("patience-rule", {"accuracy": False, "improves": True}, 0, "<", "correct"),
        ("patience-rule", {"accuracy": False, "improves": True}, 0, ">", "wrong"),
        ("patience-rule", {"accuracy": False, "improves": False}, 0, "greater than", "correct"),
        ("penalty-terms", {"first": Fraction(2)}, 0, "гиперпарметр", "correct"),
        ("penalty-terms", {"first": Fraction(2)}, 0, "Hyperparamteer", "correct"),
        ("penalty-terms", {"first": Fraction(2)}, 0, "paramter", "wrong"),
        ("penalty-terms", {"first": Fraction(1)}, 0, "регулиризатор", "correct"),
        ("penalty-terms", {"second": Fraction(1)}, 1, "L3 regularization", "review"),
        ("stopping-terms", {"first": Fraction(3)}, 0, "валидационая", "correct"),
        ("stopping-terms", {"second": Fraction(3)}, 1, "underfiting", "wrong"),
        ("slide-phrases", {"second": Fraction(4)}, 1, "sign", "partial"),
        ("slide-phrases", {"first": Fraction(1)}, 0, "растёт", "partial"),
    ],
)
def test_a_wording_gets_its_verdict(entry, givens, part, response, verdict):
    narrowing = Narrowing(givens=givens)
    exercise = make_exercise(CATALOG.entry(f"recall-{entry}"), Random(0), "en", narrowing=narrowing)
    assert mark_part(exercise.parts[part], response, "en").verdict == verdict


def test_a_near_word_is_shown_the_exact_one():
    narrowing = Narrowing(givens={"second": Fraction(4)})
    exercise = make_exercise(CATALOG.entry("recall-slide-phrases"), Random(0), "en", narrowing=narrowing)
    mark = mark_part(exercise.parts[1], "sign", "en")
    assert (mark.score, "“signature”" in mark.remark) == (Fraction(1, 2), True)


@pytest.mark.parametrize(
    ("key", "response"),
    [
        ("nitrate", "nitrite"),
        ("methanol", "ethanol"),
        ("adsorption", "absorption"),
        ("type II error", "type I error"),
    ],
)
def test_another_term_that_is_one_letter_away_is_not_taken_for_a_typo(key, response):
    part = Part(label="1", name="term", type="text", answer=key, key=f'["{key}"]')
    assert mark_part(part, response, "en").verdict == "review"
