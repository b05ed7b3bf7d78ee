"""The page on which a submission is given its student or its sheet, and a page with no code its sheet."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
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
    is_free: bool  # nothing has been handed in by this student, or for this sheet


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
    choices = [Choice(_called(one), one.name, one.id, key not in present) for key, one in members.items()]
    return sorted(choices, key=lambda choice: (not choice.is_free, alphabetical(choice.name)))


def _called(member: Member) -> str:
    """As the review file names a student."""
    return f"{member.name} ({member.id})" if member.name and member.id else member.name or member.id


def _sheets(now: Now) -> list[Choice]:
    used = {paper.code for paper in now.papers if paper.submissions}
    headers = now.assignment.keys.headers
    choices = [Choice(one.sheet, one.sheet, one.student, code not in used) for code, one in headers.items()]
    return sorted(choices, key=lambda choice: (not choice.is_free, choice.name))


@pages.get("/loose")
def loose() -> ResponseReturnValue:
    """The page `at`, or the first that has no code and no ruling."""
    now = Now()
    ids = [page.original for leaf in now.assignment.leaves for page in leaf.pages]
    id_ = request.args.get("at") or next(iter(ids), "")
    if id_ not in now.assignment.loose:
        return redirect(url_for("overview.home"))
    subject = Subject(id_, SHEET)
    return render_template(
        "loose.html",
        page=now.assignment.loose[id_],
        choices=_sheets(now),
        targets=[now.target(subject)],
        route=along(".loose", ids if id_ in ids else [id_], id_),
        left=len(ids),
    )


@pages.get("/loose/picture")
def loose_picture() -> Response:
    assignment = Now().assignment
    page = assignment.loose.get(request.args.get("at", "")) or abort(404)
    return Response(assignment.store.picture(page), mimetype="image/jpeg")
