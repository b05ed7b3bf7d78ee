"""Turning a form into a ruling. Each answers in JSON, once the ruling is on disk."""

from flask import Blueprint, Response, abort, jsonify, request
from msgspec.structs import replace

from quizgen.answers.response import read
from quizgen.base.errors import QuizgenError
from quizgen.base.words import LANGUAGES, counted, say
from quizgen.classwork.assignment import StaleError
from quizgen.classwork.review.cells import read_size
from quizgen.classwork.review.rows import shown
from quizgen.classwork.rulings import NOTHING, RUBRIC, SHEET, Decision, Subject, in_force
from quizgen.classwork.students import name_and_id
from quizgen.classwork.submissions.fields import read_mark
from quizgen.desk.forms import field, targets
from quizgen.desk.state import the_desk
from quizgen.sheet.records import Part, Sheet

pages = Blueprint("saving", __name__)


@pages.post("/save/answer")
def answer() -> Response:
    # A tick on a point that has been removed is kept, as the point may come back.
    removed = [] if field("none") else request.form.getlist("removed", type=int)
    ticks: tuple[int, ...] | None = tuple(sorted(request.form.getlist("tick", type=int) + removed))
    mark = read_mark(typed) if (typed := field("mark")) else None
    if not ticks and not field("none"):
        ticks = None
    meant = _reading() if field("reading") else None
    decision = Decision(mark, void=bool(field("void")), ticks=ticks, meant=meant, comment=field("comment"))
    was = the_desk().assignment.rulings.decision(targets()[0][0])
    if field("waits") and not (decision.gives_mark or decision.void) and meant in (None, was.meant):
        raise QuizgenError("desk.undecided")
    return _save(decision)


@pages.post("/save/box")
def box() -> Response:
    if "settled" in request.form and field("settled") == field("reading"):
        return _unchanged()  # looking through the boxes again must not undo a mark that one was given
    if not field("reading") and not field("offered"):
        raise QuizgenError("desk.unread")  # so this is Enter alone
    return _save(Decision(meant=_reading(), comment=field("comment")))


@pages.post("/save/name")
def name() -> Response:
    meant, is_sheet = field("choice") or field("typed"), targets()[0][0].label == SHEET
    if not meant:
        raise QuizgenError("desk.no-sheet" if is_sheet else "desk.no-name")
    known = the_desk().assignment.known
    typed_id = name_and_id(meant)[1]
    # “Somebody else” is a choice with an empty value. A whole name with an ID needs no choosing.
    is_new = request.form.get("choice") == "" or bool(typed_id and not is_sheet and not known.called(meant))
    if is_new and (member := known.with_id(typed_id)):
        raise QuizgenError("desk.id-taken", id=typed_id, student=member.name)
    if is_new and known.has_roster and not typed_id:
        raise QuizgenError("desk.needs-id", text=meant)
    if not (is_sheet or is_new) and (known.owners or known.has_roster) and not known.called(meant):
        raise QuizgenError("desk.not-chosen", text=meant)
    return _save(Decision(meant=meant))


@pages.post("/save/nobody")
def nobody() -> Response:
    is_page = targets()[0][0].about in the_desk().assignment.loose
    return _save(Decision(void=True), "desk.was-set-aside" if is_page else "desk.was-ignored")


@pages.post("/save/whole")
def whole() -> Response:
    """A total, a bonus, a penalty, or anything for the whole class."""
    mark, is_percent = read_size(field("mark"), targets()[0][0].label) if field("mark") else (None, False)
    return _save(Decision(mark, is_percent, void=bool(field("void")), comment=field("comment")))


@pages.post("/save/choice")
def choice() -> Response:
    """One of the rulings that disagree. What they agree on stays."""
    subject, rulings = targets()[0][0], the_desk().assignment.rulings
    if not field("choice"):
        raise QuizgenError("desk.no-choice")
    chosen = [ruling for ruling in rulings.disputes.get(subject, ()) if ruling.id == field("choice")]
    if not chosen:
        raise StaleError("grading.stale-save")
    return _save(rulings.decision(subject).with_aspects(chosen[0].changes, chosen[0].decision))


@pages.post("/withdraw")
def withdraw() -> Response:
    return _save(NOTHING)


@pages.post("/undo")
def undo() -> Response:
    desk = the_desk()
    desk.assignment.undo(request.form.getlist("ruling"))
    return jsonify(said=say("desk.undone", desk.lang))


@pages.post("/reread")
def reread() -> Response:
    desk = the_desk()
    desk.gradebook.read_again()
    return jsonify(said=say("desk.was-reread", desk.lang))


def _part() -> tuple[Sheet, Part]:
    subject = targets()[0][0]
    sheet = the_desk().assignment.sheet_of(subject) or abort(400)
    return sheet, next((part for part in sheet.parts if part.label == subject.label), None) or abort(400)


def _reading() -> str:
    """What the marker says is written. It is refused now if marking could not read it either."""
    (sheet, part), text = _part(), field("reading")
    if text.casefold() in ["-", *(say("grading.blank", lang) for lang in LANGUAGES)]:
        return ""
    read(text, part, sheet.lang)
    return text


def _save(decision: Decision, receipt: str = "") -> Response:
    desk, about = the_desk(), targets()
    assignment, (subject, revision) = desk.assignment, about[0]
    assignment.catch_up()
    if assignment.rulings.revision(subject) != revision:
        raise StaleError("grading.stale-save")
    decision = _without_voids_comment(decision, subject)
    if decision == assignment.rulings.decision(subject) and subject not in assignment.rulings.disputes:
        return _unchanged()
    saved = assignment.rule(decision, *about)
    return jsonify(said=say(receipt, desk.lang) if receipt else _receipt(subject, len(saved)), saved=saved)


def _without_voids_comment(decision: Decision, subject: Subject) -> Decision:
    """A comment that came with a void says why it was made, and goes when that is taken back."""
    rulings = the_desk().assignment.rulings
    was = rulings.decision(subject)
    if decision.void or not was.void or decision.comment != was.comment:
        return decision
    before = [ruling.decision for ruling in in_force(rulings.history(subject)) if not ruling.decision.void]
    return replace(decision, comment=before[-1].comment if before else "")


def _unchanged() -> Response:
    return jsonify(said=say("desk.unchanged", the_desk().lang))


def _receipt(subject: Subject, count: int) -> str:
    assignment, lang = the_desk().assignment, the_desk().lang
    decision = assignment.rulings.decision(subject)
    if decision == NOTHING:
        return say("desk.withdrawn", lang)
    if subject.label == RUBRIC:
        return say("desk.saved", lang)
    cells = shown(decision, subject, assignment, lang)
    facts = [cells["meant"]] if cells["meant"] else []
    if decision.gives_mark and not decision.void:
        facts.append(cells["mark"] if decision.percent else counted(cells["mark"], "document.points", lang))
    if count > 1:
        facts.append(counted(count, "desk.identical", lang))
    return say("desk.saved-as", lang, what=", ".join(facts)) if facts else say("desk.saved", lang)
