"""Reading a form that has been posted."""

from flask import abort, request

from quizgen.classwork.rulings import Subject
from quizgen.desk.state import the_desk


def field(name: str) -> str:
    return request.form.get(name, "").strip()


def targets(name: str = "target") -> list[tuple[Subject, int]]:
    """The subjects that the form is about, each with the revision that the page showed."""
    found = []
    for target in request.form.getlist(name) or abort(400):
        name, _, revision = target.partition("-")
        if name not in the_desk().shown or not revision.isdecimal() or len(revision) > 12:
            abort(400)
        found.append((the_desk().shown[name], int(revision)))
    return found
