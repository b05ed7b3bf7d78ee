"""Regularization mathematics."""
