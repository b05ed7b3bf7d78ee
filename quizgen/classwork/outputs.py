"""The files that are written from an assignment: for the students, for the teacher and for an LMS."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.base.files import stem
from quizgen.base.words import say
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.papers import Paper
from quizgen.classwork.report import Report
from quizgen.classwork.reports import gradebook, lms
from quizgen.classwork.reports.class_report import class_report
from quizgen.classwork.reports.feedback import feedback, feedback_html
from quizgen.classwork.reports.returned import marked_pages
from quizgen.classwork.reports.spreadsheets import csv_file, xlsx_file
from quizgen.classwork.rulings import digest
from quizgen.classwork.staging import Staging
from quizgen.classwork.store import Store
from quizgen.sheet.records import Sheet


def add_outputs(staging: Staging, report: Report, assignment: Assignment) -> list[QuizgenError]:
    """Returns what the teacher should know about the files for an LMS."""
    settings, lang = assignment.settings, assignment.settings.lang
    moodle_zip = lms.FeedbackZip()
    for name, paper, sheet in with_file_names(report.papers):
        page = feedback_html(paper, sheet)
        staging.add(f"{name}.html", page)
        moodle_zip.add(paper, page, "html")
        if paper.pages:
            moodle_zip.add(
                paper, _add_marked_pages(staging, f"{name}.pdf", paper, sheet, assignment.store), "pdf"
            )

    rows = list(gradebook.gradebook(report, lang))
    staging.add("gradebook.csv", csv_file(rows, lang))
    staging.add("gradebook.xlsx", xlsx_file(rows, say("reports.gradebook", lang), gradebook.WIDTHS))
    staging.add("report.html", class_report(report, lang))

    final, roster = lms.finals(report), assignment.roster.grid if assignment.roster else None
    moodle, on_moodle = lms.moodle(final, roster, report.title or "quizgen", lang)
    # Canvas finds a column by its title, so two unnamed assignments must not share one.
    canvas, on_canvas = lms.canvas(final, roster, report.title or f"quizgen {settings.tag}".strip())
    staging.add("moodle.csv", moodle)
    staging.add("canvas.csv", canvas)
    notes = [on_canvas or on_moodle]
    if on_moodle and on_moodle.message in ("reports.worksheet", "reports.own-worksheet"):
        notes.append(QuizgenError("reports.worksheet-first"))
    if zipped := moodle_zip.close():
        staging.add("moodle-feedback.zip", zipped)
        notes.append(QuizgenError("reports.feedback-zip"))
    if without := sum(not (member.id or member.participant) for member, _ in final.marks):
        notes.append(QuizgenError("reports.no-ids", count=without))
    if roster and (unlisted := [member.name for member, _ in final.marks if member.row is None]):
        notes.append(QuizgenError("reports.unlisted", names="; ".join(unlisted)))
    return [note for note in notes if note]


def with_file_names(papers: list[Paper]) -> Iterator[tuple[str, Paper, Sheet]]:
    """The papers that get feedback, each with a unique file name that lacks only its ending."""
    taken: set[str] = set()
    for paper in papers:
        if paper.key and paper.answered and not paper.is_suspect:
            base = stem(paper.who if paper.student else "", stem(paper.sheet, "").rstrip("-"))
            names = (base if number == 1 else f"{base}-{number}" for number in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            yield f"feedback/{name}", paper, paper.key


def _add_marked_pages(staging: Staging, name: str, paper: Paper, sheet: Sheet, store: Store) -> bytes:
    """The student's pages and then the feedback, typeset again only when something on them has changed."""
    document, pages = replace(feedback(paper, sheet), paper=sheet.paper), marked_pages(paper, sheet)
    basis = digest((document, pages, [page.id for page in paper.pages]))
    pdf = staging.made_from(name, basis)
    if pdf is None:
        from quizgen.document.render.pdf import marked_pdf

        pictures = map(store.picture, paper.pages)
        pdf = marked_pdf(
            document, [replace(p, jpeg=jpeg) for p, jpeg in zip(pages, pictures, strict=True) if jpeg]
        )
    staging.add(name, pdf, basis)
    return pdf
