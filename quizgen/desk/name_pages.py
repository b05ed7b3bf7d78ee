"""The page on which a submission is given its student or its sheet."""

from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.classwork.rulings import SHEET, STUDENT, Subject
from quizgen.classwork.students import Member
from quizgen.classwork.submissions.names import alphabetical
from quizgen.desk.routes import Route, along
from quizgen.desk.state import Now

pages = Blueprint("names", __name__)


class Choice(NamedTuple):
    meant: str
    name: str
    detail: str
    note: str = ""  # the name of a message
    is_free: bool = True  # it is chosen unasked when it alone fits what is typed


@pages.get("/names")
def name() -> ResponseReturnValue:
    """The submission `at`, which need not be in doubt, or the first that is."""
    now = Now()
    doubts = {subject.about: subject for subject in now.names}
    id_ = request.args.get("at") or next(iter(doubts), "")
    if not id_:
        return redirect(url_for("overview.next_tray"))
    having = [(paper, one) for paper in now.everybody for one in paper.submissions if one.id == id_]
    paper, submission = having[0] if having else abort(404)
    subject = doubts.get(id_, Subject(id_, STUDENT if paper.code else SHEET))
    is_next = id_ in doubts
    return render_template(
        "name.html",
        subject=subject,
        submission=submission,
        paper=paper,
        choices=_sheets(now) if subject.label == SHEET else _students(now),
        targets=[now.target(subject)],
        route=along(".name", list(doubts), id_)
        if is_next
        else Route(url_for(".name", at=id_), url_for("class.students")),
        left=len(doubts),
    )


def _students(now: Now) -> list[Choice]:
    present = {paper.whose for paper in now.papers if any(one.answered for one in paper.submissions)}
    members = {paper.whose: paper.owner for paper in now.papers if not paper.doubt}
    choices = [_choice(_called(one), one.name, one.id, key in present) for key, one in members.items()]
    return sorted(choices, key=lambda choice: (not choice.is_free, alphabetical(choice.name)))


def _choice(meant: str, name: str, detail: str, has_work: bool) -> Choice:
    return Choice(meant, name, detail, "desk.has-work" if has_work else "", is_free=not has_work)


def _called(member: Member) -> str:
    """As the review file names a student."""
    return f"{member.name} ({member.id})" if member.name and member.id else member.name or member.id


def _sheets(now: Now) -> list[Choice]:
    used = {paper.code for paper in now.papers if paper.submissions}
    headers = now.assignment.keys.headers
    choices = [_choice(one.sheet, one.sheet, one.student, code in used) for code, one in headers.items()]
    return sorted(choices, key=lambda choice: (not choice.is_free, choice.name))
