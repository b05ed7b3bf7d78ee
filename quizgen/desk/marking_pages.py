"""The pages on which answers are marked: the doubtful boxes, and one answer at a time."""

from collections.abc import Iterable
from itertools import islice

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.answers.inputs import Boxes, Ticks
from quizgen.answers.response import Unreadable, read
from quizgen.answers.types import type_of
from quizgen.base.words import say
from quizgen.classwork.copies import repeats_the_model
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.responses import continuations
from quizgen.classwork.rubrics import rubric_of
from quizgen.classwork.rulings import NOTHING, STUDENT, Subject
from quizgen.desk.routes import Route, aside
from quizgen.desk.state import Now, the_desk
from quizgen.desk.trays import BOXES, Item, Tray, filed, unread_before
from quizgen.document import pieces
from quizgen.document.blocks import Item as Labelled
from quizgen.document.feedback import mark_blocks
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Part

pages = Blueprint("trays", __name__)
_BOXES_BEFORE = 1  # rows above the one that is being read
_BOXES_AFTER = 10


@pages.get("/tray/<name>")
def tray(name: str) -> ResponseReturnValue:
    """The answer `at`, or the next that waits `after` one, or the first that waits."""
    now = Now()
    found = now.trays.get(name)
    if not found or not found.items:
        return redirect(url_for("overview.next_tray"))
    index = found.find(request.args.get("at", ""))
    if index is None:
        index = next(found.waiting_after(found.find(request.args.get("after", ""))), None)
    if index is None and "after" in request.args:
        return redirect(url_for("overview.next_tray"))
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
    route = Route(here, url_for("class.paper", paper=paper, at=label), "", before, after)
    return _answer(now, item, aside() or route, tray=None, index=0)


@pages.app_template_global()
def question_title(answer: Answer) -> str:
    """In markup. The open questions of one entry share its title, so each goes by its own words."""
    part = answer.part
    return part.ask if part.question and part.ask else literal(answer.exercise.title)


@pages.app_template_global()
def why_waits(answer: Answer, paper: Paper) -> str:
    """In markup. A mark's own remark is for the student, in the language of the sheet."""
    lang, sheet = the_desk().lang, paper.key or abort(404)
    if answer.is_disputed:
        return say("grading.disputed", lang)
    if answer.response.doubt:
        return literal(answer.response.doubt.explain(lang))
    try:
        read(answer.mark.response, answer.part, sheet.lang)
    except Unreadable as error:
        return literal(error.explain(lang))
    if unread := unread_before(answer, paper):
        return say("marking.may-carry", lang, labels=", ".join(unread))
    return (
        say("marking.unknown-words", lang) if type_of(answer.part).waits_when_unknown else answer.mark.remark
    )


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
    """Where saving leads: to the next answer that waits or, from one that was marked before, to the next."""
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
    """The target for ruling that this handwritten answer's paper is nobody's. Empty for a typed answer."""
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
    if item.answer.response.is_elsewhere:  # its script takes the place of the other rows
        indexes = [index]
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
    prose = [one for one in item.paper.parts if type_.by_person and type_of(one.part).by_person]
    others = [one for one in prose if one is not answer]
    is_aside = "back" in request.args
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
        rubric=rubric_of(sheet, answer.exercise, part, now.rulings).points,
        comments=_comments(now, item),
        is_ruled=own != NOTHING,
        is_aside=is_aside,
        is_elsewhere=answer.response.is_elsewhere
        or (answer.response.absent and bool(item.paper.other_pages)),
        overleaf=continuations(item.paper, sheet) if type_.by_person or answer.by_working else [],
        # Two answers may have been written in one box.
        written=[one for one in others if not one.response.is_blank] if answer.response.is_blank else [],
        blanks=[] if is_aside or answer.response.is_blank else _blanks(others),
    )


def _blanks(answers: list[Answer]) -> list[Answer]:
    """The blank answers, with the unmarked ones first."""
    return sorted((one for one in answers if one.response.is_blank), key=lambda one: one.own.gives_mark)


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
