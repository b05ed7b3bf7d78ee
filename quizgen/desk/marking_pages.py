"""The pages on which answers are marked: what waits, the doubtful boxes, and one answer at a time."""

from collections.abc import Iterable
from itertools import islice

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.answers.inputs import Boxes, Ticks
from quizgen.answers.types import type_of
from quizgen.base.words import say
from quizgen.classwork.copies import repeats_the_model
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rubrics import Point, rubric_of
from quizgen.classwork.rulings import NOTHING, OF_SUBMISSION, STUDENT, Subject, digest
from quizgen.desk.routes import Route
from quizgen.desk.state import Now
from quizgen.desk.trays import BOXES, LATER, PAGES, Item, Tray, filed
from quizgen.document import pieces
from quizgen.document.blocks import Item as Labelled
from quizgen.document.feedback import mark_blocks
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Part

pages = Blueprint("trays", __name__)
_BOXES_BEFORE = 1  # rows above the one that is being read
_BOXES_AFTER = 10


@pages.get("/")
def home() -> str:
    now = Now()
    trays, rulings = now.trays, now.rulings
    named = sum(one.label in OF_SUBMISSION and rulings.decision(one) != NOTHING for one in rulings.subjects)
    rescans = {item.paper.id: item for item in trays[PAGES].items if item.waits}
    first = len(now.names) + len(now.disputes) + len(rescans)
    # What follows from a box on such a page is settled with it.
    queues = [trays[LATER]._replace(items=[one for one in trays[LATER].items if one.paper.id not in rescans])]
    queues += [tray for tray in trays.values() if tray.id not in (PAGES, LATER)]
    return render_template(
        "home.html",
        names=len(now.names),
        named=named,
        disputes=len(now.disputes),
        boxes=trays[BOXES],
        later=queues[0].waiting,
        rescans=list(rescans.values()),
        loose=len(now.assignment.leaves),
        questions=[tray for tray in trays.values() if tray.id not in (BOXES, PAGES, LATER)],
        waiting=first + sum(tray.waiting for tray in queues),
        size=first + named + sum(tray.size for tray in queues),
        inked=next((one for one in now.desk.filed(now.papers) if one.answer.response.page), None),
        papers=sum(not paper.is_absent for paper in now.papers),
        final=sum(paper.final for paper in now.papers),
        absent=sum(paper.is_absent and not paper.submissions for paper in now.papers),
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
    return render_template("gradebook.html")


@pages.get("/next")
def next_tray() -> ResponseReturnValue:
    now = Now()
    if now.names:
        return redirect(url_for("names.name"))
    if now.disputes:
        return redirect(url_for("disputes.dispute"))
    waiting = (tray.id for tray in now.trays.values() if tray.waiting and tray.id not in (PAGES, LATER))
    first = next(waiting, None)
    return redirect(url_for(".tray", name=first) if first else url_for(".home"))


@pages.get("/tray/<name>")
def tray(name: str) -> ResponseReturnValue:
    """The answer `at`, or the next that waits `after` one, or the first that waits."""
    now = Now()
    found = now.trays.get(name)
    if not found or not found.items:
        return redirect(url_for(".next_tray"))
    index = found.find(request.args.get("at", ""))
    if index is None:
        index = next(found.waiting_after(found.find(request.args.get("after", ""))), None)
    if index is None and "after" in request.args:
        return redirect(url_for(".next_tray"))
    index = index or 0
    if name == BOXES and "alone" not in request.args:
        return _boxes(now, found, index)
    return _answer(now, found.items[index], _route(found, index), tray=found, index=index)


@pages.get("/paper/<paper>/part/<label>")
def part(paper: str, label: str) -> str:
    now = Now()
    found = now.paper(paper)
    labels = [answer.label for answer in found.answers]
    if label not in labels:
        abort(404)
    answer = found.answers[labels.index(label)]
    item = Item([filed(answer, found)], now.rulings.revision(answer.subject))
    before, here, after = (
        url_for(".part", paper=paper, label=labels[at]) if 0 <= at < len(labels) else ""
        for at in range(labels.index(label) - 1, labels.index(label) + 2)
    )
    then = url_for("class.paper", paper=paper, at=label)
    return _answer(now, item, Route(here, then, "", before, after), tray=None, index=0)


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
    return url_for("trays.ink", paper=paper.id, label=answer.label, seen=seen)


@pages.app_template_global()
def question_title(answer: Answer) -> str:
    """In markup. The open questions of one entry share its title, so each goes by its own words."""
    part = answer.part
    return part.ask if part.question and part.ask else literal(answer.exercise.title)


@pages.app_template_global()
def reading_hint(part: Part, is_unread: bool) -> str:
    """The name of the message that says how to type what the boxes hold."""
    match type_of(part).inputs:
        case Ticks():
            return "desk.type-ticks"
        case Boxes():
            return "desk.type-boxes"
    return "desk.type-unread" if is_unread else "desk.type-box"


def _address(tray: Tray, index: int | None) -> str:
    if index is None or not 0 <= index < len(tray.items):
        return ""
    return url_for(".tray", name=tray.id, at=tray.items[index].id)


def _route(tray: Tray, index: int) -> Route:
    """From what waits, on to the next that waits; from what was marked before, on to its neighbour."""
    item, here, after = tray.items[index], _address(tray, index), _address(tray, index + 1)
    if item.waits or not after:
        coming = next(tray.waiting_after(index), None)
        then = url_for(".tray", name=tray.id, after=item.id)
    else:
        coming, then = index + 1, after
    expected = "" if coming is None else tray.items[coming].stamp
    return Route(here, then, expected, _address(tray, index - 1), after)


def _targets(now: Now, item: Item) -> list[str]:
    return [now.target(one.answer.subject) for one in item.filed]


def _paper_target(now: Now, item: Item) -> str:
    """For ruling that the paper with this ink is nobody's. Nothing, if the answer is on several."""
    holding = (
        one
        for one in item.paper.submissions
        for page in one.pages
        if page.original in item.answer.response.page.split()
    )
    return next((now.target(Subject(one.id, STUDENT)) for one in holding), "")


def _boxes(now: Now, tray: Tray, index: int) -> str:
    """The rows move up under the cursor, so a box is always on the screen before a key can reach it."""
    item = tray.items[index]
    coming: Iterable[int] = tray.waiting_after(index) if item.waits else range(index + 1, len(tray.items))
    indexes = [*range(max(index - _BOXES_BEFORE, 0), index), index, *islice(coming, _BOXES_AFTER)]
    return render_template(
        "boxes.html",
        tray=tray,
        current=item,
        rows=[(tray.items[at], _address(tray, at)) for at in dict.fromkeys(indexes)],
        targets=_targets(now, item),
        route=_route(tray, index),
        paper_target=_paper_target(now, item),
    )


def _answer(now: Now, item: Item, route: Route, tray: Tray | None, index: int) -> str:
    answer, sheet = item.answer, item.paper.key or abort(404)
    part, own, type_ = answer.part, answer.own, type_of(answer.part)
    is_judged = not (type_.by_person or answer.score is None or answer.decision.void)
    coming = next(tray.waiting_after(index), None) if tray else None
    rubric = list(rubric_of(sheet, answer.exercise, part, now.rulings).points) if part.rubric else []
    is_ticked = not rubric and own.mark in (
        0,
        part.worth,
    )  # a part with no rubric has one tick, for full marks
    prompt = pieces.prompt(part, sheet.lang, on_page=bool(answer.response.page))
    return render_template(
        "answer.html",
        item=item,
        targets=_targets(now, item),
        route=route,
        tray=tray,
        index=index,
        coming=tray.items[coming] if tray and coming is not None else None,
        question=[*answer.exercise.text, Labelled("", prompt)],
        key=type_.shown_key(sheet.lang),
        is_prose=type_.by_person,
        is_the_model=type_.by_person and repeats_the_model(answer),
        verdict=mark_blocks(answer.mark, sheet.lang) if is_judged else (),
        earlier=[] if type_.by_person else _earlier(answer, item.paper),
        paper_target=_paper_target(now, item),
        rubric=rubric or [Point(1, say("desk.full", now.desk.lang), part.worth)],
        ticks=((1,) if own.mark else ()) if is_ticked else own.ticks,
        typed_mark=None if is_ticked else own.mark,
        comments=_comments(now, item),
    )


def _earlier(answer: Answer, paper: Paper) -> list[Answer]:
    """The student's answers that this one may build on."""
    parts = answer.exercise.parts
    labels = {part.label for part in parts[: parts.index(answer.part)]}
    return [one for one in paper.parts if one.label in labels]


def _comments(now: Now, item: Item) -> list[str]:
    """Those in use for this question, in the order of their first use, so that each keeps its key."""
    tray = now.trays.get(item.filed[0].tray)
    in_use = {one.answer.own.comment for one in tray.items} - {""} if tray else set()
    return list(dict.fromkeys(r.decision.comment for r in now.rulings.all if r.decision.comment in in_use))
