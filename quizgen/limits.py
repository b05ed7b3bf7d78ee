"""Every stated limit on input. docs/limits.md lists them for users."""

# Formulas, typed or in a bank
FORMULA_TOKENS = 400
NESTING = 40
DIGITS = 100  # in one written number
MAGNITUDE = 300  # a number other than 0 lies between 10^-300 and 10^300
LIST_ITEMS = 5_000

# Banks
BANK_BYTES = 1_000_000
YAML_DEPTH = 30
PARTS = 26
DRAWS = 2_000  # tries at one exercise
EXERCISE_SECONDS = 3
TEXT_CHARACTERS = 20_000

# Sheets
EXERCISES = 500
SHEETS = 10_000
KEY_BYTES = 20_000_000
