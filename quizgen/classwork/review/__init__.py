"""The review file: a row for all that waits or is decided. What a teacher changes in it becomes rulings."""
