"""The pictures of what students wrote."""

from flask import Blueprint, Response, abort, request, url_for

from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.responses import continuations
from quizgen.classwork.rulings import digest
from quizgen.classwork.submissions.submission import Page
from quizgen.desk.state import Now, the_desk

pages = Blueprint("ink", __name__)


@pages.get("/paper/<paper>/ink/<label>")
def ink(paper: str, label: str) -> Response:
    from quizgen.classwork.crops import cut_out, working_label

    now = Now()
    found = now.paper(paper)
    label = working_label(label) if "working" in request.args else label
    picture = cut_out(now.assignment.store, found.key or abort(404), found.pages, label)
    # The address of a part's ink ends with a digest of its pictures, so it is never out of date.
    return _jpeg(picture, is_lasting="seen" in request.args)


@pages.app_template_global()
def ink_address(answer: Answer, paper: Paper, of_working: bool = False) -> str:
    seen = digest([page.id for page in paper.pages])
    return url_for(
        "ink.ink", paper=paper.id, label=answer.label, seen=seen, working=1 if of_working else None
    )


@pages.get("/paper/<paper>/page")
def page(paper: str) -> Response:
    """The picture of a page that is not an answer page, with the name hidden."""
    from quizgen.classwork.crops import other_page

    now = Now()
    found = now.paper(paper)
    having = (one for one in [*found.other_pages, *found.near_pages] if one.id == request.args.get("at"))
    picture = other_page(now.assignment.store, found.key or abort(404), next(having, None) or abort(404))
    return _jpeg(picture, is_lasting=True)


@pages.app_template_global()
def pages_to_show(paper: Paper, for_prose: bool) -> list[Page]:
    """The paper's other pages. For an essay, the question pages come last, as it seldom goes on there."""
    first = continuations(paper, paper.key) if paper.key and for_prose else []
    return [*first, *(page for page in [*paper.other_pages, *paper.near_pages] if page not in first)]


@pages.app_template_global()
def page_address(page: Page, paper: Paper) -> str:
    return url_for("ink.page", paper=paper.id, at=page.id)


@pages.get("/loose/picture")
def loose() -> Response:
    assignment = the_desk().assignment
    page = assignment.loose.get(request.args.get("at", "")) or abort(404)
    return _jpeg(assignment.store.picture(page), is_lasting=True)


def _jpeg(picture: bytes | None, *, is_lasting: bool) -> Response:
    keeping = "private, max-age=3600" if is_lasting else "no-store"
    return Response(picture or abort(404), mimetype="image/jpeg", headers={"Cache-Control": keeping})
