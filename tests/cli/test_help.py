import re
from importlib import import_module

import pytest

from quizgen.cli import COMMANDS


def test_help_cuts_no_summary_short(quizgen):
    assert not re.search(r"\.\.\.$", quizgen("--help").output.partition("Commands:")[2], re.MULTILINE)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_says_in_words_what_each_option_does(quizgen, name):
    command = import_module(f"quizgen.cli.{name}").command
    options = [param for param in command.params if param.param_type_name == "option"]
    assert [option.name for option in options if not (option.help or "").partition("[")[0]] == []
    assert "<=" not in quizgen(name, "--help").output


@pytest.mark.parametrize("count", ["0", "501"])
def test_a_number_out_of_range_is_refused_with_the_range(quizgen, count):
    result = quizgen("generate", "-n", count)
    assert result.exit_code == 2
    assert "'--count': give a number from 1 to 500." in result.output
