"""The page on which a page with no code, or a loose sheet, is attached to a paper."""

from itertools import takewhile

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.base.errors import QuizgenError
from quizgen.base.words import counted, say
from quizgen.classwork.papers import Paper
from quizgen.classwork.rulings import SHEET, Decision, Subject
from quizgen.classwork.scripts import Leaf
from quizgen.classwork.submissions.names import alphabetical
from quizgen.classwork.submissions.submission import Page, Submission
from quizgen.desk.forms import field, targets
from quizgen.desk.name_pages import Choice
from quizgen.desk.routes import along, aside
from quizgen.desk.state import Now, the_desk

pages = Blueprint("loose", __name__)


@pages.get("/loose")
def loose() -> ResponseReturnValue:
    """The page `at`, or the first that waits. One that has been placed is opened with a way back."""
    now = Now()
    leaves = {leaf.pages[0].original: leaf for leaf in now.assignment.leaves}
    id_ = request.args.get("at", "")
    if route := aside():
        holders = [one.id for paper in now.papers for one in paper.submissions if _holds(one, id_)]
        leaf = Leaf((now.assignment.loose.get(id_) or abort(404),), tuple(holders))
    elif leaves:
        id_ = id_ if id_ in leaves else next(iter(leaves))
        leaf, route = leaves[id_], along(".loose", list(leaves), id_)
    else:
        return redirect(url_for("overview.next_tray"))
    beside = _beside(now, leaf)
    offered = [_choice(now, paper, _how_near(paper, leaf.pages[0])) for paper in beside]
    following = [page for one in _following(now, leaf) for page in one.pages]
    return render_template(
        "loose.html",
        leaf=leaf,
        stamp=id_,
        following=[(page, now.target(Subject(page.original, SHEET))) for page in following],
        choices=[*offered, *_others(now, offered)],
        chosen=offered[0].meant if beside and _came_with(leaf.pages[0], beside[0]) else "",
        targets=[now.target(Subject(page.original, SHEET)) for page in leaf.pages],
        route=route,
        left=len(leaves),
    )


def _holds(submission: Submission, original: str) -> bool:
    return any(page.original == original for page in submission.pages)


def _came_with(page: Page, paper: Paper) -> bool:
    """Otherwise they are neighbours by chance, and Enter alone must not join them."""
    return any(one.sender_id or page.file in [own.file for own in one.pages] for one in paper.submissions)


def _how_near(paper: Paper, page: Page) -> str:
    """The name of the message that says where the paper was scanned, relative to this page."""
    if page in paper.pages:
        return "desk.has-it"
    first = paper.pages[0]
    return (
        "desk.scanned-before" if (first.file, first.index) < (page.file, page.index) else "desk.scanned-after"
    )


def _beside(now: Now, leaf: Leaf) -> list[Paper]:
    """The papers that were scanned next to this leaf, with its likeliest owner first."""
    papers = [paper for id_ in leaf.beside for paper in now.papers if id_ in paper.holders and paper.pages]
    return sorted(papers, key=lambda paper: not _is_question_page(now, leaf.pages[0], paper))


def _is_question_page(now: Now, page: Page, paper: Paper) -> bool:
    """Whether this page with no code is one of the paper's question pages.

    Before key format 3 those had no code. We know how many there are, and that they come just before the
    answer page.
    """
    if not paper.key or paper.key.format >= 3 or not paper.key.answer_pages:
        return False
    first = paper.pages[0]
    indexes = range(first.index - paper.key.answer_pages[0] + 1, first.index)
    uncoded = {one.index for one in now.assignment.loose.values() if one.file == first.file}
    return page.file == first.file and page.index in indexes and uncoded.issuperset(indexes)


def _following(now: Now, leaf: Leaf) -> list[Leaf]:
    """The pages with no code that come straight after this one, and are likely to be of the same paper."""
    leaves, likeliest = now.assignment.leaves, _beside(now, leaf)[:1]
    if leaf not in leaves or leaf.pages[0].ink.sheet:
        return []
    later = leaves[leaves.index(leaf) + 1 :]
    return list(
        takewhile(lambda one: not one.pages[0].ink.sheet and _beside(now, one)[:1] == likeliest, later)
    )


def _choice(now: Now, paper: Paper, note: str = "") -> Choice:
    return Choice(_address(now, paper), paper.who, f"{paper.student_id} {paper.sheet}", note)


def _address(now: Now, paper: Paper) -> str:
    """What to attach a loose page to: the paper's submission, or else its sheet.

    A page that is attached to a sheet is searched for answer boxes. That is slow, and needless if the paper
    has all its answer pages.
    """
    scanned = next(one for one in paper.submissions if one.pages)
    clear = [
        page
        for page in scanned.pages
        if page.is_answer_page and not (page.ink.trouble or page.ink.is_untouched)
    ]
    is_whole = paper.key and len(clear) == len(paper.key.answer_pages)
    return scanned.id if is_whole else now.assignment.address(paper)


def _others(now: Now, offered: list[Choice]) -> list[Choice]:
    """Every scanned paper, and every sheet that none has come for."""
    scanned = [paper for paper in now.papers if paper.pages]
    used = {paper.code for paper in scanned}
    choices = [_choice(now, paper) for paper in scanned]
    choices += [
        Choice(one.sheet, one.student, f"{one.student_id} {one.sheet}", "desk.no-pages-yet")
        for code, one in now.assignment.keys.headers.items()
        if code not in used
    ]
    taken = {choice.meant for choice in offered}
    return sorted((one for one in choices if one.meant not in taken), key=lambda one: alphabetical(one.name))


@pages.post("/save/page")
def attach() -> Response:
    desk, about = (
        the_desk(),
        targets() + (targets("following") if field("all") and field("following") else []),
    )
    if not field("choice"):
        raise QuizgenError("desk.no-paper")
    saved = desk.assignment.rule(Decision(meant=field("choice")), *about)
    having = (paper for paper in Now().papers for one in paper.submissions if _holds(one, about[0][0].about))
    paper = next(having, None)
    if paper is None:
        return jsonify(said=say("desk.saved", desk.lang), saved=saved)
    count = counted(len(saved), "desk.pages", desk.lang)
    said = say("desk.attached", desk.lang, pages=count, student=paper.who or paper.sheet)
    return jsonify(said=said, saved=saved)
