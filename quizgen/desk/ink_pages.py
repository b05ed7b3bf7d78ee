"""The pictures of what students wrote."""

from flask import Blueprint, Response, abort, request, url_for

from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rulings import digest
from quizgen.desk.state import Now

pages = Blueprint("ink", __name__)


@pages.get("/paper/<paper>/ink/<label>")
def ink(paper: str, label: str) -> Response:
    from quizgen.classwork.crops import cut_out

    now = Now()
    found = now.paper(paper)
    picture = cut_out(now.assignment.store, found.key or abort(404), found.pages, label) or abort(404)
    # The address of a part's ink ends with a digest of its pictures, so it is never out of date.
    keeping = "private, max-age=3600" if request.args.get("seen") else "no-store"
    return Response(picture, mimetype="image/jpeg", headers={"Cache-Control": keeping})


@pages.app_template_global()
def ink_address(answer: Answer, paper: Paper) -> str:
    seen = digest([page.id for page in paper.pages])
    return url_for("ink.ink", paper=paper.id, label=answer.label, seen=seen)
