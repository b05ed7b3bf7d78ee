import pytest

from tests.classwork.classroom import code_of, graded, issue
from tests.classwork.week import NAMES, download, issue_next_week


@pytest.fixture
def again(quizgen):
    """Each of three students has 4 points, and an essay that waits."""
    for number, name in enumerate(NAMES):
        issue(code_of(number), name, name.lower(), essay=True)
    issue_next_week()
    graded(quizgen, download(), "-o", "out")
    return lambda *more: graded(quizgen, *more, "-o", "out")
