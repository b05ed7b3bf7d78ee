"""The page on which a question's rubric is changed, and what that does to the marks already given."""

from fractions import Fraction

from flask import Blueprint, Response, abort, jsonify, render_template, request
from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.classwork.assignment import Assignment, StaleError
from quizgen.classwork.papers import Answer
from quizgen.classwork.rubrics import Point, Rubric, new_point, question_scope, rubric_of
from quizgen.classwork.rulings import RUBRIC, Decision, Subject
from quizgen.classwork.submissions.fields import read_mark
from quizgen.desk.forms import targets
from quizgen.desk.routes import aside
from quizgen.desk.state import Now, the_desk
from quizgen.document.feedback import score_text
from quizgen.document.render.text import inline

pages = Blueprint("rubrics", __name__)


@pages.get("/paper/<paper>/rubric/<label>")
def rubric(paper: str, label: str) -> str:
    now = Now()
    found = now.paper(paper)
    answer = next((one for one in found.answers if one.label == label), None) or abort(404)
    rubric = rubric_of(found.key or abort(404), answer.exercise, answer.part, now.rulings)
    rows = [(point.id, *_as_shown(point, now.desk.lang)) for point in [*rubric.points, *rubric.removed]]
    rows.append((new_point(), "", ""))
    return render_template(
        "rubric.html",
        answer=answer,
        paper=found,
        rows=rows,
        removed=[point.id for point in rubric.removed],
        targets=[now.target(rubric.subject(id_)) for id_, _, _ in rows],
        route=aside() or abort(404),
    )


def point_of(rubric: Rubric, subject: Subject) -> Point | None:
    return next((one for one in [*rubric.points, *rubric.removed] if rubric.subject(one.id) == subject), None)


def _as_shown(point: Point | None, lang: Lang) -> tuple[str, str]:
    """Its wording and its worth, as fields hold them."""
    return (" ".join(inline(point.text).split()), score_text(point.worth, lang)) if point else ("", "")


@pages.post("/save/rubric")
def save() -> Response:
    """All the points that were changed, or none of them."""
    assignment, lang = the_desk().assignment, the_desk().lang
    about = targets()
    with assignment.lock:
        before = answers_to(assignment, about[0][0].scope)
        if any(assignment.rulings.revision(subject) != revision for subject, revision in about):
            raise StaleError("grading.stale-save")
        changes = [
            (assignment.checked(decision, target[0]), target)
            for target in about
            if (decision := _decision(assignment, target[0], lang)) != assignment.rulings.decision(target[0])
        ]
        saved = [id_ for decision, target in changes for id_ in assignment.rule(decision, target)]
        after = answers_to(assignment, about[0][0].scope)
    if not saved:
        return jsonify(said=say("desk.unchanged", lang))
    moved = sum(answer.score != before.get(subject, answer).score for subject, answer in after.items())
    said = [say("desk.rubric-changed", lang, count=moved)]
    if typed := sum(answer.own.mark is not None for answer in after.values()):
        said.append(say("desk.typed-stay", lang, count=typed))
    return jsonify(said=" ".join(said), saved=saved)


def answers_to(assignment: Assignment, scope: str) -> dict[Subject, Answer]:
    """The class's answers to one question, without voided parts and ignored papers."""
    return {
        answer.subject: answer
        for paper in assignment.papers()
        if paper.key and not paper.is_ignored
        for answer in paper.parts
        if question_scope(paper.key, answer.exercise, answer.part) == scope
    }


def _decision(assignment: Assignment, subject: Subject, lang: Lang) -> Decision:
    """A field that was not touched changes nothing: a third stays a third, and a formula a formula."""
    rubric = (subject.label == RUBRIC and assignment.rubric(subject)) or abort(400)
    point = point_of(rubric, subject)
    text, worth = (
        " ".join(request.form.get(f"{name}-{subject.response}", "").split()) for name in ("text", "worth")
    )
    shown_text, shown_worth = _as_shown(point, lang)
    decision = replace(
        assignment.rulings.decision(subject), void=subject.response in request.form.getlist("remove")
    )
    if text != shown_text and not decision.void:
        decision = replace(decision, meant=text)
    if worth != shown_worth and not decision.void:
        decision = replace(decision, mark=_worth(worth))
    return decision


def _worth(text: str) -> Fraction:
    if not text:
        raise QuizgenError("grading.point-words")
    if text[0] in "-−–":
        return -read_mark(text[1:].strip())
    return read_mark(text.removeprefix("+"))
