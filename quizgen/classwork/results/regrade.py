"""Grading into a results folder."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes, stem, write_whole
from quizgen.base.words import Lang, say
from quizgen.classwork.grading.intake import Inputs
from quizgen.classwork.grading.merging import Merged, merge
from quizgen.classwork.grading.papers import Marked, mark_work
from quizgen.classwork.grading.report import Report
from quizgen.classwork.grading.review import read_review
from quizgen.classwork.grading.run import Graded
from quizgen.classwork.grading.tallied import Outcome, Tallied, tallied
from quizgen.classwork.grading.tally import report_of
from quizgen.classwork.reports import gradebook, lms
from quizgen.classwork.reports.class_report import class_report
from quizgen.classwork.reports.feedback import feedback
from quizgen.classwork.reports.review_file import review_file
from quizgen.classwork.reports.spreadsheets import csv_file, xlsx_file
from quizgen.classwork.results.returning import returned_pdf
from quizgen.classwork.results.sources import Gathered, Request, check_assignment, gather
from quizgen.classwork.results.staging import Staging
from quizgen.classwork.results.store import Settings, StaleError, Store
from quizgen.classwork.submissions.walk import STATE
from quizgen.document.render.text import document_text

REVIEW = "review.csv"
_ROUNDS = 3
_NAMED = 10  # in one note


class Regraded(NamedTuple):
    graded: Graded
    notes: list[QuizgenError]  # for the teacher, about the folder and its files
    is_written: bool = True  # False when nobody could be graded, and no folder was made
    is_current: bool = True  # False when rulings kept coming in while it ran
    lang: Lang = "en"  # the folder's


def regrade(folder: Path, request: Request | None = None) -> Regraded:
    """Bring every file in the folder up to date with its inputs, its review file and its stored rulings."""
    request, store = request or Request(), Store(folder)
    was_there = folder.exists()
    if not request.paths and not store.path.exists():
        raise QuizgenError("grading.nothing-remembered", path=folder)
    (folder / STATE).mkdir(parents=True, exist_ok=True)
    with store.locked():
        is_first = not store.settings().sources
        try:
            gathered = gather(folder, store, request)
            for _ in range(_ROUNDS):
                regraded = _round(folder, store, gathered, request)
                if regraded.is_current:
                    break
            return regraded
        finally:
            if is_first:
                _leave_no_trace(folder, store, was_there)


def _leave_no_trace(folder: Path, store: Store, was_there: bool) -> None:
    """Of a first run that came to nothing."""
    with suppress(OSError, QuizgenError):
        if not store.settings().sources and not store.history():
            shutil.rmtree(folder / STATE)
            if not was_there:
                folder.rmdir()


def _round(folder: Path, store: Store, gathered: Gathered, request: Request) -> Regraded:
    inputs, lang = gathered.inputs, gathered.settings.lang
    saved, history = _saved_review(folder), store.history()
    review = None if saved is None else read_review(saved, folder / REVIEW)
    merged = merge(inputs, history, review)
    check_assignment(folder, gathered, merged.people, request)
    staging, moodle_zip = Staging(folder), lms.FeedbackZip()
    try:
        outcomes = _marked_with_feedback(inputs, merged, folder, staging, moodle_zip)
        report = report_of(inputs, merged, outcomes, lang)
        graded = Graded(inputs, merged, report)
        if not (report.papers or report.absent or gathered.settings.editions):
            return Regraded(graded, [], is_written=False, lang=lang)
        settings = _learned(gathered.settings, report)
        notes = _add_class_files(staging, graded, settings, moodle_zip.close())
        rows = review_file(report, merged, review, lang)
        if rows is not None:
            staging.check_free(REVIEW)
        draft = None if rows is None else staging.draft(REVIEW, rows)
        if gathered.roster:
            write_whole(*gathered.roster)
        store.remember(settings, gathered.copies)
        staging.prepare()

        # Whatever the teacher has saved meanwhile stays, and is taken up by the next round.
        last = history[-1].revision if history else 0
        is_current = _saved_review(folder) == saved
        try:
            stored = store.add(merged.changes) if is_current and merged.changes else []
        except StaleError:
            stored, is_current = [], False
        if draft and is_current and _saved_review(folder) == saved:
            draft.replace(folder / REVIEW)
            saved = rows
        staging.publish()
    finally:
        moodle_zip.close()
        staging.discard()
    is_current = is_current and _saved_review(folder) == saved and len(store.history(last)) == len(stored)
    notes += [QuizgenError("reports.diverted", path=path, new=new) for path, new in staging.diverted]
    if stored and merged.withdrawn:
        which = "; ".join(f"{ruling.who}, {ruling.subject.label}" for ruling in merged.withdrawn[:_NAMED])
        notes.append(
            QuizgenError("reports.withdrawn", count=len(merged.withdrawn), which=which, path=folder / REVIEW)
        )
    if excused := [paper.who for paper in report.papers if paper.excused and paper.answered and paper.files]:
        notes.append(QuizgenError("reports.excused-with-work", names="; ".join(excused[:_NAMED])))
    return Regraded(graded, notes, is_current=is_current, lang=lang)


def _saved_review(folder: Path) -> bytes | None:
    return read_bytes(folder / REVIEW, limits.UNPACKED_BYTES) if (folder / REVIEW).exists() else None


def _learned(settings: Settings, report: Report) -> Settings:
    tag = settings.tag or min((paper.sheet for paper in report.papers), default="")
    return replace(settings, tag=tag, editions=settings.editions | report.editions)


def _marked_with_feedback(
    inputs: Inputs, merged: Merged, folder: Path, staging: Staging, moodle_zip: lms.FeedbackZip
) -> Iterator[Outcome]:
    """Pass the papers on, each when its feedback is written."""
    taken: set[str] = set()
    rulings = merged.in_force
    for work, one in tallied(merged.people.works, inputs.keys, rulings, _feedback_text):
        if isinstance(one, Tallied) and one.paper.answered:
            paper = one.paper
            who = paper.who if paper.student and not work.doubt else paper.student
            base = stem(who, stem(paper.sheet, "").rstrip("-"))
            names = (base if number == 1 else f"{base}-{number}" for number in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            staging.add(f"feedback/{name}.txt", one.feedback)
            moodle_zip.add(paper, one.feedback, "txt")
            if any(submission.scan for submission in work.submissions.values()):
                marked = mark_work(work, inputs.keys.sheet(work.code), rulings)
                if pdf := returned_pdf(marked, folder, f"feedback/{name}.pdf"):
                    staging.add(f"feedback/{name}.pdf", pdf)
                    moodle_zip.add(paper, pdf, "pdf")
        yield work, one


def _feedback_text(marked: Marked) -> bytes:
    return document_text(feedback(marked)).encode()


def _add_class_files(
    staging: Staging, graded: Graded, settings: Settings, moodle_zip: bytes | None
) -> list[QuizgenError]:
    """Returns what the teacher should know about the files for an LMS."""
    report, lang = graded.report, settings.lang
    rows = list(gradebook.gradebook(report, lang))
    writers = {
        "report.html": partial(class_report, replace(report, title=settings.name or report.title), lang),
        "gradebook.xlsx": partial(xlsx_file, rows, say("reports.gradebook", lang), gradebook.WIDTHS),
        "gradebook.csv": partial(csv_file, rows, lang),
    }
    for file, write in sorted(writers.items()):
        staging.add(file, write())
    final, roster = lms.finals(report), graded.inputs.roster.grid if graded.inputs.roster else None
    name = settings.name or report.title
    moodle = lms.moodle(final, roster, name or "quizgen", lang)
    # Canvas finds a column by its title, so two unnamed assignments must not share one.
    canvas = lms.canvas(final, roster, name or f"quizgen {settings.tag}".strip())
    staging.add("moodle.csv", moodle.data)
    staging.add("canvas.csv", canvas.data)
    notes = [canvas.note or moodle.note]
    if moodle_zip:
        staging.add("moodle-feedback.zip", moodle_zip)
        notes.append(QuizgenError("reports.feedback-zip"))
    if without := sum(not (person.id or person.participant) for person, _ in final.marks):
        notes.append(QuizgenError("reports.no-ids", count=without))
    return [note for note in notes if note]
