"""A list or a matrix with empty boxes, where nobody can ask for the rest."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from quizgen import generate
from quizgen.answers.marking import as_it_stands, mark_part
from quizgen.bank.catalog import load_catalog
from tests.answers.reading.parts import part

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("response", "share"), [("1; 2; 3; ?", Fraction(3, 4)), ("1; 9; ?; ?", Fraction(1, 4)), ("1 or 2", 0)]
)
def test_its_filled_boxes_earn_their_share(response, share):
    numbers = replace(part("list", "[1, 2, 3, 4]", count=4), answer="1; 2; 3; 4")
    assert as_it_stands(mark_part(numbers, response, "en"), "en").score == share


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_one_empty_box_costs_one_share_in_every_entry(lang):
    parts = [
        one
        for id_ in CATALOG.entries
        for one in generate(id_, seed=1, lang=lang).parts
        if (one.count or 0) > 1
    ]
    assert parts
    for one in parts:
        items = [item.strip("[] ") for item in one.answer.split(";")]
        mark = as_it_stands(mark_part(one, "; ".join([*items[:-1], "?"]), lang), lang)
        assert mark.score == one.worth * (one.count - 1) / one.count, one
