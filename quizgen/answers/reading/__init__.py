"""From typed text to the value that it states. The key never decides how a response is read."""

from quizgen.answers.reading.forms import formula_form as formula_form
from quizgen.answers.reading.forms import number_form as number_form
from quizgen.answers.reading.forms import set_form as set_form
from quizgen.answers.reading.formulas import read_formula as read_formula
from quizgen.answers.reading.lists import read_list as read_list
from quizgen.answers.reading.matrices import read_matrix as read_matrix
from quizgen.answers.reading.matrices import without_environment as without_environment
from quizgen.answers.reading.notation import plain as plain
from quizgen.answers.reading.notation import without_raised_points as without_raised_points
from quizgen.answers.reading.notation import without_units as without_units
from quizgen.answers.reading.numbers import read_number as read_number
from quizgen.answers.reading.option_numbers import read_options as read_options
