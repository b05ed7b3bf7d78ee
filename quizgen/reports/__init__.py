"""A Report as what people and programs read: feedback, JSON, gradebooks, the review file, the class report."""
