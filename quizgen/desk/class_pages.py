"""The pages for looking things up: the students, one paper, and the questions across the class."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import mean

from flask import Blueprint, abort, render_template, request, url_for
from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.classwork.assignment import for_everyone
from quizgen.classwork.marks import own_rulings, subject_of
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.review.rows import shown
from quizgen.classwork.rubrics import rubric_of
from quizgen.classwork.rulings import (
    BONUS,
    EVERYONE,
    NOTHING,
    OF_PAPER,
    OF_SUBMISSION,
    PENALTY,
    SHEET,
    Decision,
    Subject,
    class_scope,
    in_force,
)
from quizgen.classwork.sense import exercise_of
from quizgen.classwork.store import TIED
from quizgen.classwork.submissions.joining import number_of
from quizgen.classwork.submissions.names import alphabetical
from quizgen.desk.routes import Route
from quizgen.desk.state import Now, the_desk
from quizgen.document import pieces
from quizgen.sheet.records import Sheet

pages = Blueprint("class", __name__)


@dataclass
class Line:
    """A part, or a whole exercise, on all the sheets that have it."""

    label: str
    title: str
    paper: str  # one that has it
    decision: Decision
    points: Fraction | None = None  # None for an exercise
    scores: list[Fraction | None] = field(default_factory=list)

    @property
    def mean(self) -> float | None:
        known = [float(score) for score in self.scores if score is not None]
        return sum(known) / len(known) if known else None


@pages.get("/students")
def students() -> str:
    papers = sorted(
        (paper for paper in Now().papers if paper.code or not paper.doubt), key=lambda p: alphabetical(p.who)
    )
    return render_template("students.html", papers=papers)


@pages.get("/paper")
def paper() -> str:
    now = Now()
    found = now.paper(request.args.get("paper", ""))
    whose = [Subject(one.id, label) for one in found.submissions for label in OF_SUBMISSION]
    whose += [Subject(page.id.partition(TIED)[0], SHEET) for page in found.pages if TIED in page.id]
    whose += [Subject(page.original, SHEET) for page in found.other_pages]
    made = [
        subject
        for subject in dict.fromkeys([*whose, *own_rulings(found, now.rulings)])
        if now.rulings.decision(subject) != NOTHING
    ]
    lang = found.key.lang if found.key else now.desk.lang
    return render_template(
        "paper.html",
        paper=found,
        keys={
            a.label: type_of(a.part).shown_key(lang) for a in found.answers if not type_of(a.part).by_person
        },
        rulings=[
            (
                one,
                shown(now.rulings.decision(one), one, now.assignment, now.desk.lang),
                marker_of(one),
                now.target(one),
            )
            for one in made
        ],
        at=request.args.get("at", ""),
    )


@pages.get("/paper/<paper>/whole/<label>")
def whole(paper: str, label: str) -> str:
    """A student's total, bonus or penalty."""
    now = Now()
    found = now.paper(paper)
    if label not in OF_PAPER:
        abort(404)
    shared = now.rulings.decision(for_everyone(found.key, label)) if found.key else NOTHING
    then = url_for(".paper", paper=paper, at=label)
    return _form(now, subject_of(found, label, now.rulings), label, found.who, then, replaced=shared)


@pages.get("/questions")
def questions() -> str:
    now = Now()
    lines: dict[Subject, Line] = {}
    for paper in now.papers:
        scores = {answer.label: answer.score for answer in paper.parts}
        for subject, title, points in _subjects(paper.key) if paper.key and paper.answers else ():
            if subject not in lines:
                lines[subject] = Line(subject.label, title, paper.id, now.rulings.decision(subject), points)
            if subject.label in scores:
                lines[subject].scores.append(scores[subject.label])
    numbered = [line for line in lines.values() if line.label not in OF_PAPER]
    return render_template(
        "questions.html",
        lines=sorted(numbered, key=lambda line: (number_of(line.label).zfill(4), line.title, line.label)),
        wholes=[line for line in lines.values() if line.label in OF_PAPER],
        at=request.args.get("at", ""),
    )


@pages.get("/questions/<paper>/<label>")
def everyone(paper: str, label: str) -> str:
    """A part, an exercise, a bonus or a penalty, for all whose sheets were made with that paper's."""
    now = Now()
    sheet = now.paper(paper).key or abort(404)
    exercise = exercise_of(sheet, label)
    if not exercise and label not in (BONUS, PENALTY):
        abort(404)
    subject, then = for_everyone(sheet, label), url_for(".questions", at=paper + label)
    reached = [one for one in now.papers if one.key and for_everyone(one.key, label) == subject]
    if not exercise:
        own = [
            one.who for one in reached if now.rulings.decision(subject_of(one, label, now.rulings)) != NOTHING
        ]
        return _form(now, subject, label, "", then, own=own)
    parts = [part for part in exercise.parts if part.label == label]
    blocks = [
        *exercise.text,
        *(pieces.answered(replace(part, rubric=()), sheet.lang) for part in parts or exercise.parts),
    ]
    own = [
        one.who for one in reached for answer in one.parts if answer.label == label and answer.own.gives_mark
    ]
    kind = "part" if parts else "exercise"
    # The rubric as it now stands, and not as the key has it
    points = rubric_of(sheet, exercise, parts[0], now.rulings).points if parts and parts[0].rubric else ()
    labels = {part.label for part in parts or exercise.parts}
    markers = _markers(answer for one in reached for answer in one.parts if answer.label in labels)
    return _form(
        now,
        subject,
        kind,
        "",
        then,
        title=exercise.title,
        question=blocks,
        sheet=sheet,
        own=own,
        markers=markers,
        points=points,
    )


def _markers(answers: Iterable[Answer]) -> list[tuple[str, int, Fraction]]:
    """Each marker, with the count and the mean of the marks that they gave."""
    given = defaultdict(list)
    for answer in answers:
        if answer.own.gives_mark and answer.score is not None:
            given[marker_of(answer.subject)].append(answer.score)
    return [(marker, len(scores), mean(scores)) for marker, scores in sorted(given.items())]


@pages.app_template_global()
def marker_of(subject: Subject) -> str:
    """Who gave the mark that holds, or failing that made the latest ruling."""
    made = in_force(the_desk().assignment.rulings.history(subject))
    marking = [ruling for ruling in made if "mark" in ruling.changes]
    return (marking or made)[-1].marker if made else ""


def _form(now: Now, subject: Subject, kind: str, who: str, then: str, **more: object) -> str:
    return render_template(
        "ruling.html",
        kind=kind,
        who=who,
        label=subject.label,
        decision=now.rulings.decision(subject),
        marker=marker_of(subject),
        targets=[now.target(subject)],
        route=Route(request.script_root + request.path, then),
        **{"own": [], "replaced": NOTHING} | more,
    )


@pages.app_template_global()
def state_of(paper: Paper) -> str:
    """One word for where the paper stands. It is the last part of a message's name."""
    states = {
        "excused": paper.excused,
        "ungraded": paper.is_absent and (paper.submissions or paper.file),
        "absent": paper.is_absent,
        "unclaimed": paper.doubt,
        "untouched": not paper.answered,
        "waits": paper.pending,
        "final": True,
    }
    return next(state for state, holds in states.items() if holds)


def _subjects(sheet: Sheet) -> Iterator[tuple[Subject, str, Fraction | None]]:
    """What may be ruled on for everyone, each with its title and its points."""
    for exercise in sheet.exercises:
        scope = class_scope(sheet, exercise)
        if len(exercise.parts) > 1:
            yield Subject(EVERYONE, number_of(exercise.parts[0].label), scope), exercise.title, None
        for part in exercise.parts:
            yield Subject(EVERYONE, part.label, scope), exercise.title, part.worth
    for label in (BONUS, PENALTY):
        yield for_everyone(sheet, label), sheet.title, None
