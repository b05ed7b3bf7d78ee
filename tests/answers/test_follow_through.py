import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import quizgen
from quizgen.answers.marking import mark_exercise
from quizgen.bank.catalog import load_catalog
from quizgen.bank.check.cribs import carried_share
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.notation.formula.evaluate import Scope, evaluate, parsed, value_of
from quizgen.notation.formula.functions import rounded
from quizgen.notation.formula.printing import exact
from quizgen.sheet.records import Exercise, Follow, Mistake
from tests.answers.reading.parts import part
from tests.benchmarks.carrying import honest_work

KEYS = Path(__file__).parents[1] / "data/cases/keys"
SHARE = part("number", "2/3", places=2)


def following(type, key, formula, guard="", label="1b", name="b", parts=None, **fields):
    follow = Follow(formula, parts or {"a": "2/3"}, {"w": "30"}, guard)
    return part(type, key, label=label, name=name, follow=follow, **fields)


WEIGHT = following("number", "20", "a*w", "a < 1", places=2, mistakes=(Mistake("rest", "", "10", "10", ""),))


def marks(parts, *responses):
    exercise = Exercise(
        entry="e", title="", topic="", difficulty="easy", variant="", givens={}, text=(), parts=parts
    )
    return mark_exercise(exercise, dict(zip(("1a", "1b", "1c"), responses, strict=False)), "en")


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("0.5", "20", "correct"),
        ("0.67", "20.1", "correct"),
        ("0.66", "19.8", "correct"),
        ("0.67", "19.8", "wrong"),
        ("0.5", "15", "carried"),
        ("1/3", "10", "carried"),
        ("0.43", "12.86", "carried"),  # from the 0.42857 behind it
        ("3/7", "12.9", "carried"),  # from 0.43
        ("0.43", "12.7", "wrong"),
        ("0.4286", "13", "wrong"),
        ("0.5", "16", "wrong"),
        ("0", "0", "wrong"),
        ("1", "30", "wrong"),
        ("never", "15", "wrong"),
        ("", "15", "wrong"),
        ("0.5 or 0.6", "15", "review"),
        ("0.5 or 0.6", "10", "wrong"),
        ("0.5 or 0.6", "20", "correct"),
    ],
)
def test_the_key_is_tried_first_then_the_earlier_answer_then_the_mistakes(first, second, verdict):
    mark = marks((SHARE, WEIGHT), first, second)[1]
    assert (mark.verdict, mark.score) == (verdict, {"review": None, "wrong": 0}.get(verdict, 1))


def test_the_remark_says_what_was_carried_or_would_have_been():
    assert "1a" in marks((SHARE, WEIGHT), "0.5", "15")[1].remark
    assert marks((SHARE, WEIGHT), "0.5", "16")[1].remark == "Your own earlier answer would lead to 15."


def test_a_slip_carries_through_a_chain():
    last = following("integer", "21", "b + 1", label="1c", name="c", parts={"b": "20"})
    verdicts = [mark.verdict for mark in marks((SHARE, WEIGHT, last), "0.5", "15", "16")]
    assert verdicts == ["wrong", "carried", "carried"]


def test_a_list_earns_the_better_of_its_two_shares():
    pair = following("list", "[20, 10]", "[a*w, (1 - a)*w]", count=2, places=2)
    assert marks((SHARE, pair), "0.1", "3 28")[1].score == Fraction(1, 2)


@pytest.mark.parametrize(
    ("first", "verdict"),
    [("0.37", "carried"), ("-0.67", "carried"), ("1/3", "carried"), ("0.7", "wrong"), ("0.01", "wrong")],
)
def test_a_guard_may_ask_for_a_miscopied_number_or_a_known_mistake(first, verdict):
    share = part("number", "2/3", places=2, mistakes=(Mistake("rest", "", "0.33", "1/3", ""),))
    larger = following("choice", "[1]", "if(a > 0.5, 1, 2)", "explained", options=2)
    assert marks((share, larger), first, "2")[1].verdict == verdict


@pytest.mark.parametrize(("first", "second"), [("0.0001", "0"), ("0", "0"), ("1.5", "45")])
def test_two_zeros_or_an_answer_past_the_guard_are_not_carried_and_the_remark_says_so(first, second):
    mark = marks((SHARE, WEIGHT), first, second)[1]
    assert mark.verdict == "wrong"
    assert "follows from your answer to 1a, but" in mark.remark


@pytest.mark.parametrize(
    ("formula", "first", "second"), [("a + w", "0", "30"), ("w * a - 15", "0.5", "0"), ("a * 5", "7", "35")]
)
def test_one_zero_or_a_step_that_could_be_guessed_is_carried(formula, first, second):
    assert marks((SHARE, following("number", "99", formula)), first, second)[1].verdict == "carried"


TWO_STEPS = """
q:
  draw: {{t: {t}, a: {a}, b: {b}}}
  text: Take @t, @a and @b.
  parts:
    x: {{type: number, answer: {first}, places: {first_places}}}
    y: {{type: number, answer: "{second}", places: {second_places}}}
"""
FIRST_STEPS = [
    ("t - a", "t + a"),
    ("t + a", "t - a"),
    ("t * a", "t / a"),
    ("t / a", "t * a"),
    ("t^2 - a", "2*t - a"),
]
LATER_STEPS = [
    "a^2 + x^2",
    "b * x",
    "x / b",
    "x + b",
    "x - a",
    "b / x",
    "sqrt(x^2 + b)",
    "max(x, b)",
    "a * x^3 + t",
]


def two_steps(rng):
    """A teacher's entry, and the wrong formula that a student takes for its first step."""
    first, wrong = rng.choice(FIRST_STEPS)
    fields = {
        "t": rng.choice(["3..9", "10..99"]),
        "a": rng.choice(["0.3..1.7 step 0.1", "0.01..0.09 step 0.01", "1..2"]),
        "b": rng.choice(["2..9", "0.1..0.9 step 0.1", "10..90 step 5"]),
        "first_places": rng.randint(1, 3),
        "second_places": rng.randint(2, 4),
    }
    return TWO_STEPS.format(first=first, second=rng.choice(LATER_STEPS), **fields), wrong


def faithful_verdicts(bank, wrong, variants):
    """On the second part, of a student who takes a wrong formula for the first."""
    entry = load_catalog([bank]).entry("q")
    for seed in range(variants):
        exercise = make_exercise(entry, Random(seed), "en")
        first, second = exercise.parts
        givens = {name: value_of(text) for name, text in exercise.givens.items()}
        slip = rounded(evaluate(parsed(wrong), Scope(givens)), first.places)
        later = rounded(
            evaluate(parsed(second.follow.formula), Scope(givens | {first.name: slip})), second.places
        )
        yield mark_exercise(exercise, {"1a": exact(slip), "1b": exact(later)}, "en")[1].verdict


@pytest.mark.parametrize("seed", range(40))
def test_a_wrong_first_step_that_is_worked_on_faithfully_is_carried_on_every_variant(tmp_path, seed):
    text, wrong = two_steps(Random(seed))
    (tmp_path / "bank.yaml").write_text(text)
    assert set(faithful_verdicts(tmp_path / "bank.yaml", wrong, 15)) <= {"carried", "correct"}


def test_a_plus_for_a_minus_is_carried_into_a_sum_of_squares():
    assert set(faithful_verdicts(KEYS.parent / "two-steps.yaml", "t + a", 60)) == {"carried"}


def test_a_one_digit_slip_in_the_debugging_exercise_is_carried():
    counts = honest_work(shipped("patience-debug", 40), Random(0))
    assert counts["slips", "carried"] == counts["slips"] > 30


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("100; 101", "1", "wrong"),
        ("7; 9", "2", "carried"),
        ("5; 7", "2", "wrong"),
        ("7; 18", "11", "carried"),
        ("7; 90", "83", "carried"),
        ("7; 95", "88", "wrong"),
    ],
)
def test_a_list_is_explained_by_one_miscopied_item(first, second, verdict):
    stops = part("list", "[7, 10]", count=2, whole=True)
    extra = following("integer", "3", "a[2] - a[1]", "explained", parts={"a": "[7, 10]"})
    assert marks((stops, extra), first, second)[1].verdict == verdict


SYMBOLS = {"h": "share", "t": "whole", "d": "real"}
STEP = part("formula", "(1 - h)*d", SYMBOLS, mistakes=(Mistake("square", "", "", "(1 - h^3)*d", ""),))
LATER = part(
    "formula",
    "1 - (1 - h)^t",
    SYMBOLS,
    label="1b",
    name="b",
    mistakes=(Mistake("square", "", "", "1 - (1 - h^3)^t", ""),),
)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("d - h^3*d", "1 - (1 - h^3)^t", "carried"),
        ("d - 3hd", "1 - (1 - 3h)^t", "carried"),
        ("d + hd", "1 - (h + 1)^t", "carried"),
        ("(2 - h)d", "1 - (2 - h)^t", "carried"),
        ("d - 3hd", "1 - (1 - 2h)^t", "wrong"),
        ("d - hd", "1 - (1 - 3h)^t", "wrong"),
        ("d", "ln(-h)", "wrong"),
        ("0", "1", "wrong"),
    ],
)
def test_a_slip_kept_from_one_formula_to_the_next_is_carried(first, second, verdict):
    assert marks((STEP, LATER), first, second)[1].verdict == verdict


def test_every_way_to_round_an_earlier_answer_is_kept_as_a_key(tmp_path):
    bank = tmp_path / "bank.yaml"
    bank.write_text(
        "one:\n  parts:\n    a: {type: number, answer: 2/3, places: 2}\n"
        "    b: {type: number, answer: 30 * a, places: 2}\n"
    )
    sheet = quizgen.generate(banks=[bank])
    verdicts = [quizgen.grade(sheet, {"1b": typed})[1].verdict for typed in ("20", "20.1", "19.8", "19.9")]
    assert verdicts == ["correct", "correct", "correct", "wrong"]


def test_a_key_reached_from_a_rounded_value_is_correct_with_the_earlier_part_blank():
    assert (
        marks((SHARE, following("number", "20", "a*w", also=("20.1",))), "", "20.1")[1].verdict == "correct"
    )
    pair = following("list", "[20, 10]", "[a*w, (1 - a)*w]", count=2, also=("[20.1, 9.9]",))
    assert marks((SHARE, pair), "", "20.1 5")[1].score == Fraction(1, 2)


def shipped(id_, count):
    entry = load_catalog().entry(id_)
    return [make_exercise(entry, Random(seed), "en") for seed in range(count)]


@pytest.mark.parametrize(
    ("id_", "crib"),
    [
        ("decay-fraction", {"share": "0.0001", "weight": "0"}),
        ("ridge-two", {"line": "1;0", "prediction": "1"}),
        ("patience-compare", {"stops": "100;101", "extra": "1"}),
    ],
)
def test_answers_written_blind_are_not_carried(id_, crib):
    exercises = shipped(id_, 30)
    assert crib.keys() <= {one.name for one in exercises[0].parts}
    assert carried_share(exercises, crib) <= 0.1


@pytest.mark.parametrize(
    ("key", "responses", "verdicts"),
    [
        ("one.json", {"1a": "0.0001", "1b": "0"}, ["wrong", "wrong"]),
        (
            "formulas.json",
            {"10a": "(1-2*eta*lambda)*d", "10b": "(1-(1-2*eta*lambda)^tau)*w_star"},
            ["wrong", "carried"],
        ),
    ],
)
def test_a_key_of_the_first_release_carries_a_slip_and_no_crib(key, responses, verdicts):
    marked = quizgen.grade(quizgen.read_key(KEYS / key), responses)
    assert [mark.verdict for mark in marked if mark.response] == verdicts


def test_a_shipped_formula_is_right_wherever_its_printed_condition_holds():
    for exercise in shipped("derive-shrinkage", 6):
        weight = exercise.parts[1]
        typed = re.sub(r"(\(1 - [^()]+\))\^tau", r"exp(tau*ln\1)", weight.answer)
        assert typed != weight.answer
        assert mark_exercise(exercise, {weight.label: typed}, "en")[1].verdict == "correct"


@pytest.mark.parametrize(("first", "verdict"), [("6", "carried"), ("5", "wrong"), ("12", "carried")])
def test_a_count_that_is_off_by_over_three_is_not_explained(first, verdict):
    later = following("integer", "10", "a + 1", "explained", parts={"a": "9"})
    assert marks((part("integer", "9"), later), first, str(int(first) + 1))[1].verdict == verdict


@pytest.mark.parametrize(("second", "third", "verdict"), [("21", "31", "carried"), ("555", "565", "wrong")])
def test_one_honest_slip_does_not_carry_a_guess_beside_it(second, third, verdict):
    both = following("integer", "29", "a + b", "explained", label="1c", name="c", parts={"a": "9", "b": "20"})
    parts = (part("integer", "9"), part("integer", "20", label="1b", name="b"), both)
    assert marks(parts, "10", second, third)[2].verdict == verdict
