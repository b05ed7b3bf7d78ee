"""The page on which rulings that disagree stand side by side, for a person to choose."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.classwork.review.rows import shown
from quizgen.desk.routes import along
from quizgen.desk.state import Now

pages = Blueprint("disputes", __name__)


@pages.get("/disputes")
def dispute() -> ResponseReturnValue:
    now = Now()
    subjects = {subject.id: subject for subject in now.disputes}
    if not subjects:
        return redirect(url_for("trays.next_tray"))
    subject = subjects.get(request.args.get("at", ""), next(iter(subjects.values())))
    paper = now.disputes[subject]
    answer = next((one for one in paper.answers if one.subject == subject), None) if paper else None
    rivals = now.rulings.disputes[subject]
    return render_template(
        "dispute.html",
        subject=subject,
        paper=paper,
        answer=answer,
        rubric=rubric.points if (rubric := now.assignment.rubric(subject)) else (),
        sides=[(one, shown(one.decision, subject, now.assignment, now.desk.lang)) for one in rivals],
        targets=[now.target(subject)],
        route=along(".dispute", list(subjects), subject.id),
        left=len(subjects),
    )
