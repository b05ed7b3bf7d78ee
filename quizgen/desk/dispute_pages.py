"""The page on which rulings that disagree stand side by side, for a person to choose."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.classwork.review.rows import shown
from quizgen.classwork.rulings import RUBRIC
from quizgen.desk.routes import along
from quizgen.desk.rubric_pages import answers_to, point_of
from quizgen.desk.state import Now

pages = Blueprint("disputes", __name__)


@pages.get("/disputes")
def dispute() -> ResponseReturnValue:
    now = Now()
    subjects = {subject.id: subject for subject in now.disputes}
    if not subjects:
        return redirect(url_for("overview.next_tray"))
    subject = subjects.get(request.args.get("at", ""), next(iter(subjects.values())))
    paper = now.disputes[subject]
    answer = next((one for one in paper.answers if one.subject == subject), None) if paper else None
    rivals, rubric = now.rulings.disputes[subject], now.assignment.rubric(subject)
    points = rubric.points if rubric else ()
    if subject.label == RUBRIC:
        answer = next(iter(answers_to(now.assignment, subject.scope).values()), None)
    return render_template(
        "dispute.html",
        subject=subject,
        paper=paper,
        answer=answer,
        rubric=points,
        is_point=subject.label == RUBRIC,
        point=point_of(rubric, subject) if rubric else None,
        sides=[(one, shown(one.decision, subject, now.assignment, now.desk.lang)) for one in rivals],
        targets=[now.target(subject)],
        route=along(".dispute", list(subjects), subject.id),
        left=len(subjects),
    )
