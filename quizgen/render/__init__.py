"""A document in each format. A renderer knows no exercise, and is the only place where text is escaped."""
