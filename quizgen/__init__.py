"""Exam practice and auto-grading on ML regularization."""
