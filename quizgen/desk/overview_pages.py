"""The overview: what waits, the way through it, and at the end what to hand back and upload."""

from flask import Blueprint, Response, abort, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from quizgen.base.errors import QuizgenError
from quizgen.classwork.rulings import NOTHING, OF_SUBMISSION, SHEET, digest
from quizgen.desk.ending import left_out
from quizgen.desk.state import Now, the_desk
from quizgen.desk.trays import BOXES, LATER, PAGES

pages = Blueprint("overview", __name__)


@pages.get("/")
def home() -> str:
    now = Now()
    trays, rulings = now.trays, now.rulings
    ruled = [
        one for one in rulings.subjects if one.label in OF_SUBMISSION and rulings.decision(one) != NOTHING
    ]
    placed = [one for one in ruled if one.about in now.assignment.loose and one.label == SHEET]
    rescans = {item.paper.id: item for item in trays[PAGES].items if item.waits}
    done = len(ruled) + sum(tray.size - tray.waiting for tray in trays.values())
    return render_template(
        "home.html",
        stamp=_stamp(now),
        names=len(now.names),
        named=len(ruled) - len(placed),
        placed=len(placed),
        disputes=len(now.disputes),
        boxes=trays[BOXES],
        # What follows from a box on a page that is to be scanned again is settled with that page.
        later=sum(len(one.filed) for one in trays[LATER].items if one.waits and one.paper.id not in rescans),
        rescans=list(rescans.values()),
        loose=len(now.assignment.leaves),
        questions=[tray for tray in trays.values() if tray.id not in (BOXES, PAGES, LATER)],
        first=_first(now) or url_for("trays.tray", name=PAGES),
        waiting=now.waiting,
        pending=sum(len(paper.waiting) for paper in now.papers),
        size=now.waiting + done,
        inked=next((one for one in now.desk.filed(now.papers) if one.answer.response.page), None),
        papers=sum(not (paper.is_absent or paper.excused) for paper in now.papers),
        final=sum(paper.final for paper in now.papers),
        absent=sum(paper.is_absent and not (paper.submissions or paper.excused) for paper in now.papers),
        left_out=[] if now.waiting else left_out(now.papers, now.desk.gradebook.outcome.ending),
        set_aside=[
            (now.assignment.loose[one.about], now.target(one)) for one in placed if rulings.decision(one).void
        ],
        ignored=[
            (paper, now.target(subject))
            for paper in now.everybody
            if paper.is_ignored
            for subject, decision in rulings.about(paper.holders[0]).items()
            if subject.label in OF_SUBMISSION and decision.void
        ],
    )


@pages.get("/gradebook")
def gradebook() -> str:
    return render_template("gradebook.html", stamp=_stamp(Now()))


def _stamp(now: Now) -> str:
    """When it changes, the overview is fetched again."""
    gradebook = now.desk.gradebook
    files = "" if now.waiting else digest((gradebook.outcome.ending, gradebook.is_current))
    return f"{now.assignment.settings.revision}-{now.waiting}-{files}"


@pages.get("/next")
def next_tray() -> ResponseReturnValue:
    return redirect(_first(Now()) or url_for(".home"))


def _first(now: Now) -> str:
    """The address of what is to be done next. A page that is better scanned again holds nobody up."""
    if now.names:
        return url_for("names.name")
    if now.assignment.leaves:
        return url_for("loose.loose")
    if now.disputes:
        return url_for("disputes.dispute")
    waiting = (tray.id for tray in now.trays.values() if tray.waiting and tray.id not in (PAGES, LATER))
    return next((url_for("trays.tray", name=name) for name in waiting), "")


@pages.get("/files/<path:name>")
def file(name: str) -> Response:
    """One of the files that are written from the assignment, with every ruling in it."""
    desk = the_desk()
    desk.gradebook.catch_up()
    outcome = desk.gradebook.outcome
    if outcome.failure:
        raise QuizgenError("desk.not-written", reason=outcome.failure)
    path = desk.folder.resolve() / (outcome.ending.files.get(name) or abort(404))
    if not path.is_file():
        desk.gradebook.read_again()
    return send_file(path, as_attachment=True, max_age=0)
