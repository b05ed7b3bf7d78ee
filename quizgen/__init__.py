"""Exam practice and auto-grading on ML regularization."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would take milliseconds in which Ctrl+C prints a traceback

if TYPE_CHECKING:
    from quizgen.api import generate, grade
    from quizgen.base.errors import QuizgenError
    from quizgen.classwork.run import grade_files
    from quizgen.sheet.keyfile import read_key

__all__ = ["QuizgenError", "generate", "grade", "grade_files", "read_key"]

# Imported on first use, so that each command loads only what it runs.
_MODULES = {
    "QuizgenError": "base.errors",
    "generate": "api",
    "grade": "api",
    "grade_files": "classwork.run",
    "read_key": "sheet.keyfile",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "reference":
            return import_module("quizgen.reference")
        if name not in _MODULES:
            raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
        return getattr(import_module(f"quizgen.{_MODULES[name]}"), name)
