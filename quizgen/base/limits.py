"""Every stated limit on input. docs/limits.md lists them for users."""

# Formulas, typed or in a bank
FORMULA_TOKENS = 400
NESTING = 40
DIGITS = 100  # in one written number
MAGNITUDE = 300  # a number other than 0 lies between 10^-300 and 10^300
LIST_ITEMS = 5_000
MATRIX_SIDE = 10  # of a matrix that is inverted, solved or factored
MATRIX_PRODUCTS = 20_000  # multiplications in one product of matrices
COUNTED = 10_000  # in a factorial or a binomial coefficient
DEGREES_OF_FREEDOM = 1_000_000  # of a t or χ² distribution
PRINTED_CELLS = 400  # of a matrix in TeX

# Responses
ANSWER_CHARACTERS = 500
OPEN_ANSWER_CHARACTERS = 20_000

# Banks
BANK_BYTES = 1_000_000
YAML_DEPTH = 30
PARTS = 26
POINTS = 100  # of one part
FIELD_ITEMS = 200  # names, options, claims, mistakes, blocks or rows under one field
SET_ITEMS = 200  # in an answer whose order is free
MATRIX_ANSWER_ITEMS = 25
DRAWN_ITEMS = 200
DRAWS = 2_000  # tries at one exercise
EXERCISE_SECONDS = 5
CHECK_SECONDS = 30  # for 200 seeds of one entry
TEXT_CHARACTERS = 20_000
EXERCISE_BYTES = 1_000_000  # as a key file holds it

# A bank's plots and pictures
PLOT_COLUMNS = 60  # bars or boxes
PICTURE_OPTIONS = 12  # in one exercise
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 50_000_000
PICTURE_SECONDS = 10  # to draw an SVG
PICTURE_MEMORY = 1_000_000_000  # for the same

# Training logs
LOG_BYTES = 50_000_000

# Sheets
EXERCISES = 500
SHEETS = 10_000
SPARE_SHEETS = 1_000
EXTRA_SHEETS = 500  # in one run
EXTRA_MINUTES = 1_000  # of one student
KEY_BYTES = 20_000_000
EXAM_POINTS = 1_000
EXAM_MINUTES = 10_000
ROOM_LINES = 100  # under one question
WORKING_LINES = 20  # so that the box and its answers share a page

# Submissions, rosters and the review file
ANSWER_FILE_BYTES = 1_000_000
ANSWER_FILE_LINES = 20_000
NAME_CHARACTERS = 200  # also of an ID or a sheet code
TABLE_BYTES = 20_000_000
TABLE_CELLS = 2_000_000  # rows times columns
ARCHIVE_BYTES = 200_000_000
ARCHIVE_DEPTH = 2  # a student's zip inside the one from the LMS
UNPACKED_BYTES = 100_000_000  # what is read from one zip, or from one workbook
SUBMITTED_FILES = 50_000  # in one run, as are the next two
SUBMISSIONS = 50_000
SUBMITTED_LINES = 1_000_000

# Scans and photos
SCAN_BYTES = 500_000_000  # of one file
SCAN_PIXELS = 80_000_000  # of one picture
SCANNED_PAGES = 10_000  # in one file

# The marking desk
DESK_REQUEST_BYTES = 1_000_000  # one ruling, for up to 10,000 identical answers

# The drill in a browser
HISTORY_BYTES = 100_000_000  # of a history file to save or load

# Exports
EXPORT_VARIANTS = 20_000  # of all entries together
EXPORT_BYTES = 1_000_000_000  # a larger file is never taken for an earlier export
