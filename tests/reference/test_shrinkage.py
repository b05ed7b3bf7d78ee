import pytest

from quizgen import reference as ref


@pytest.mark.parametrize(
    ("curvature", "descent", "decay"),
    [(0.002, 0.00995, 0.00990), (0.02, 0.0953, 0.0909), (0.2, 0.636, 0.5), (0.6, 0.955, 0.75), (2, 1, 0.909)],
)
def test_the_recorded_shares_part_ways_as_the_direction_gets_steeper(curvature, descent, decay):
    steps = ref.matching_steps(0.1, 0.2)
    shares = ref.descent_fraction(0.1, curvature, steps), ref.decay_fraction(curvature, 0.2)
    assert [float(f"{float(share):.3g}") for share in shares] == [descent, decay]


@pytest.mark.parametrize("steps", [1, 7, 300])
def test_descent_steps_counts_the_steps_that_descent_took(steps):
    w = 0.0
    for _ in range(steps):
        w -= 0.05 * 0.4 * (w - 1)
    assert ref.descent_steps(0.05, 0.4, w) == pytest.approx(steps)


def test_the_exact_step_count_tends_to_the_approximate_one():
    assert ref.descent_steps(0.1, "1e-9", ref.decay_fraction("1e-9", 0.2)) == pytest.approx(50)


def test_a_half_before_the_squares_doubles_the_lasso_threshold():
    assert ref.separable_lasso([2, -3], 2) == (1, -2)
    assert ref.separable_lasso([2, -3], 2, half=True) == (0, -1)


@pytest.mark.parametrize(
    ("rate", "share", "cause"),
    [(0.1, 1, "share"), (0.1, -0.5, "share"), (1, 0.5, "rate"), ("1e-50", 0.5, "rate")],
)
def test_a_share_that_descent_never_passes_through_is_refused(rate, share, cause):
    with pytest.raises(ValueError, match=cause):
        ref.descent_steps(rate, 1, share)
