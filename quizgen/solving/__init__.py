"""Worked solutions for a user's own numbers and training logs."""
