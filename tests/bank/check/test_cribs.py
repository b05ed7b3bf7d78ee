from pathlib import Path

import pytest

BANK = """
one:
  draw: {a: 11..99, factor: %s}
  text: Take @a and @factor.
  parts:
    square: {type: integer, answer: a^2}
    scaled: {type: integer, answer: square * factor}
"""


@pytest.mark.parametrize(("factors", "is_found"), [("[2, 3]", True), ("2..9", False)])
def test_check_finds_answers_that_are_carried_on_many_variants(quizgen, tmp_path, factors, is_found):
    bank = tmp_path / "bank.yaml"
    bank.write_text(BANK % factors)
    result = quizgen("check", bank)
    assert ("bank.yaml:7" in result.output and "are carried on" in result.output) == is_found
    assert result.exit_code == is_found


@pytest.mark.parametrize(("guard", "is_found"), [("", True), (", guard: explained", False)])
def test_check_says_that_a_step_with_no_drawn_number_can_be_guessed(quizgen, tmp_path, guard, is_found):
    bank = tmp_path / "bank.yaml"
    bank.write_text((BANK % "2..9").replace("square * factor", f"square * 5{guard}"))
    result = quizgen("check", bank)
    assert ("can be guessed" in result.output) == result.exit_code == is_found


def test_a_crib_that_lives_on_rounding_is_told_of_and_is_no_fault(quizgen):
    result = quizgen("check", Path(__file__).parents[2] / "data/cases/two-steps.yaml")
    assert "can be guessed" in result.output
    assert result.exit_code == 0
