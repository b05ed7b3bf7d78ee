"""A class's work: submissions and pages in, rulings on them, and marks and reports out."""
