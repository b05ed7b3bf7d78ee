import pytest
from msgspec.structs import replace

from quizgen.scans.ink import Ink
from quizgen.scans.settling import settle
from quizgen.sheet.answer_page import Field
from tests.scans.exam import Sitter


@pytest.fixture(scope="module")
def exercise():
    return Sitter("Ann").sheet.exercises[0]


def settled(exercise, *readings, **more):
    """The last part, on which no other depends."""
    inks = [Ink(((part.answer, 0),)) for part in exercise.parts[:-1]] + [Ink(readings, **more)]
    boxes = {
        part.label: [(Field(part.label, 1, (0, 0, 30, 10)), ink)]
        for part, ink in zip(exercise.parts, inks, strict=True)
    }
    return settle(exercise, boxes, "en")[exercise.parts[-1].label]


def test_two_readings_that_are_both_wrong_need_nobody(exercise):
    assert settled(exercise, ("777.7", 0), ("111.1", 0.1)) == ("777.7", "", "")


def test_even_an_unlikely_reading_that_would_earn_the_mark_needs_a_person(exercise):
    key = exercise.parts[-1].answer
    assert settled(exercise, ("777.7", 0), (key, 12)) == ("777.7", "rival", key)


def test_a_point_that_was_not_seen_costs_no_mark(exercise):
    key = exercise.parts[-1].answer
    assert settled(exercise, (key.replace(".", ""), 0)).doubt == "rival"


@pytest.mark.parametrize(
    ("key", "read"), [("-47", "47"), ("47", "-47"), ("47", "647"), ("147", "47"), ("2048", "2018")]
)
def test_one_thin_sign_more_or_less_costs_no_mark(exercise, key, read):
    last = replace(exercise.parts[-1], answer=key, key=key, follow=None, mistakes=())
    assert settled(replace(exercise, parts=(*exercise.parts[:-1], last)), (read, 0)).rival == key


@pytest.mark.parametrize(("cost", "rival"), [(4.5, "1.4"), (12, "")])
def test_a_point_may_be_lost_in_a_digit_that_it_disguises(exercise, cost, rival):
    last = replace(exercise.parts[-1], answer="1.4", key="7/5", follow=None, mistakes=())
    assert (
        settled(replace(exercise, parts=(*exercise.parts[:-1], last)), ("64", 0), ("14", cost)).rival == rival
    )


def test_the_key_stands_unless_another_reading_is_as_likely(exercise):
    key = exercise.parts[-1].answer
    assert not settled(exercise, (key, 0), ("777.7", 6)).doubt
    assert settled(exercise, (key, 0), ("777.7", 0.5)).doubt == "rival"


def test_ink_that_is_unsure_needs_a_clearer_lead_over_the_next_reading(exercise):
    readings = (exercise.parts[-1].answer, 0), ("777.7", 3)
    assert not settled(exercise, *readings).doubt
    assert settled(exercise, *readings, unsure=True).doubt == "rival"


def test_writing_near_an_empty_box_needs_a_person(exercise):
    assert not settled(exercise).doubt
    assert settled(exercise, spill=(0, 0, 40, 10)).doubt == "beside"


def test_a_digit_may_be_misread_twice(exercise):
    last = replace(exercise.parts[-1], answer="0.33", key="33/100", follow=None)
    doubled = replace(exercise, parts=(*exercise.parts[:-1], last))
    assert settled(doubled, ("0.59", 0), ("0.53", 6), ("0.39", 10)).rival == "0.33"


def test_two_digits_may_each_be_misread(exercise):
    last = replace(exercise.parts[-1], answer="0.93", key="93/100", follow=None)
    changed = replace(exercise, parts=(*exercise.parts[:-1], last))
    assert settled(changed, ("0.58", 0), ("0.53", 4), ("0.98", 6)).rival == "0.93"
    assert not settled(changed, ("0.58", 0), ("0.53", 9), ("0.98", 10)).doubt


def settled_pair(first, second):
    """The factor of weight decay, and the weight that follows from it."""
    exercise = Sitter("Ann").sheet.exercises[1]
    boxes = {
        part.label: [(Field(part.label, 1, (0, 0, 30, 10)), ink)]
        for part, ink in zip(exercise.parts, (first, second), strict=True)
    }
    return tuple(settle(exercise, boxes, "en").values())


def weight_after(factor):
    follow = Sitter("Ann").parts["2b"].follow
    return f"{factor * float(follow.values['w']) - float(follow.values['move']):.3f}"


def test_a_wrong_answer_waits_if_another_wrong_reading_of_it_would_carry_a_later_part():
    factor = Ink((("0.731", 0), ("0.737", 3)))
    assert settled_pair(factor, Ink(((weight_after(0.737), 0),)))[0] == ("0.731", "rival", "0.737")
    assert not settled_pair(factor, Ink((("55.5", 0),)))[0].doubt


def test_a_close_rival_matters_once_the_answer_before_it_is_in_doubt():
    weight = Ink((("7.31", 0), ("7.37", 2)))
    assert settled_pair(Ink(flaw="unclear"), weight)[1].doubt == "may-carry"
    assert not settled_pair(Ink((("0.111", 0),)), weight)[1].doubt
