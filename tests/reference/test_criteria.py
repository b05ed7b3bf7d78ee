import pytest

from quizgen.reference import generalization_loss, generalization_stop, rises_stop

# From the tests of EarlyStopping.jl
LOSSES = [10, 8, 9, 10, 11, 12, 12, 13, 14, 15, 16, 17, 16]


@pytest.mark.parametrize(("rises", "stop"), [(1, 3), (2, 4), (3, 5), (4, 6), (5, 12), (6, None)])
def test_successive_rises_stop_where_early_stopping_jl_does(rises, stop):
    assert rises_stop(LOSSES, rises) == stop


@pytest.mark.parametrize(("threshold", "stop"), [(12, 3), (20, 4), (40, 6), (90, 11), (110, 12)])
def test_generalization_loss_stops_where_early_stopping_jl_does(threshold, stop):
    assert generalization_stop(LOSSES, threshold) == stop


def test_a_generalization_loss_exactly_at_the_threshold_does_not_stop():
    assert generalization_stop([0.3, 0.33], 10) is None


def test_generalization_loss_does_not_see_a_later_minimum():
    assert generalization_loss([4, 5, 1, 2]) == (0, 25, 0, 100)


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (generalization_loss, ([1, 0],), "positive"),
        (generalization_stop, ([1, 2], -1), "negative"),
        (rises_stop, ([], 1), "at least one"),
        (rises_stop, ([1, 2], 0), "positive"),
        (rises_stop, ([1, 2], 1.5), "whole"),
    ],
)
def test_meaningless_input_is_refused(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
