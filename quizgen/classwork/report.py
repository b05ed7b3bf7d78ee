"""What grading found: every student and every file, accounted for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.marking import mark_part
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.assignment import Assignment
from quizgen.classwork.copies import copied_essays, copies
from quizgen.classwork.keys import Keys
from quizgen.classwork.marks import subject_of
from quizgen.classwork.pages import page_problem
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rulings import EVERYONE, OF_PAPER, OF_SUBMISSION, RUBRIC, Rulings, Subject
from quizgen.classwork.sources import still_there
from quizgen.classwork.submissions.names import alphabetical, name_words
from quizgen.classwork.submissions.submission import Problem


class Report(Struct, frozen=True):
    keys: list[Path]  # where keys were looked for
    papers: list[Paper]
    absent: list[Paper]  # nothing came from these students, or what came in their `file` could not be graded
    unsettled: list[Paper]  # the teacher has to name their student or their sheet
    problems: list[Problem]
    missing: list[Problem]  # the notices, among `problems`, of who handed nothing in
    skipped: list[Problem]  # handouts, covering notes, and what a system leaves in a folder
    title: str  # of the assignment

    @property
    def waiting(self) -> list[Answer]:
        return [answer for paper in self.papers for answer in paper.waiting]

    @property
    def own_marks(self) -> dict[str, list[str]]:
        """By label, whose own mark stands in place of the one that everyone was given."""
        found = defaultdict(list)
        for paper in self.papers:
            for answer in paper.answers:
                if answer.shared.mark is not None and answer.own.gives_mark and not answer.decision.void:
                    found[answer.label].append(paper.who)
        return found


def unsettled(papers: Sequence[Paper]) -> list[Paper]:
    """The papers whose student or sheet the teacher must name.

    A single answer file with no name is not among them: that is a student grading their own work.
    """
    doubtful = [paper for paper in papers if paper.doubt and not paper.is_ignored]
    return [p for p in doubtful if not p.code or (p.answered and (p.is_suspect or len(papers) > 1))]


def disputes(papers: Sequence[Paper], rulings: Rulings) -> dict[Subject, Paper | None]:
    """The disputes that hold up a mark, each with its paper, or with None if it is about everyone."""
    found: dict[Subject, Paper | None] = {one: None for one in rulings.disputes if one.about == EVERYONE}
    for paper in papers if rulings.disputes else ():
        subjects = [Subject(one.id, label) for one in paper.submissions for label in OF_SUBMISSION]
        if not paper.is_ignored:
            subjects += [answer.subject for answer in paper.parts]
            subjects += [subject_of(paper, label, rulings) for label in OF_PAPER]
        found |= {subject: paper for subject in subjects if subject in rulings.disputes}
    return found


def report_of(assignment: Assignment, of_this_run: Iterable[Problem] = ()) -> Report:
    everybody, roster = assignment.papers(), assignment.roster
    counted = [paper for paper in everybody if not paper.is_ignored]
    found = [*of_this_run, *assignment.problems]
    if roster:
        found += [Problem(str(notice.values.get("path", "")), notice, False) for notice in roster.notices]
    found += [_skipped(paper.files[0], "grading.ignored") for paper in everybody if paper.is_ignored]
    found += [problem for paper in counted for problem in _problems(paper, assignment.keys)]
    found += [*_left_behind(everybody), *_other_worksheet(assignment)]

    points = max((paper.points for paper in counted), default=Fraction(0))
    papers = [
        paper if paper.answers else replace(paper, points=points) for paper in counted if not paper.is_absent
    ]
    is_class = assignment.settings.is_class or len(assignment.submissions) > 1
    listed = {paper.file for paper in counted}
    absent, missing = [], []
    for paper in (paper for paper in counted if paper.is_absent):
        if paper.file or paper.excused:
            absent.append(paper)
        elif paper.submissions:  # no key fits it. It has a row, unless a student's row names its file.
            signed = replace(paper.owner, id=paper.submissions[0].student_id)
            absent += [] if paper.files[0] in listed else [replace(paper, owner=signed, file=paper.files[0])]
        elif roster and paper.owner.row is None:
            found.append(_skipped(paper.who, "grading.left"))
        elif is_class:
            absent.append(paper)
            message = "grading.missing" if paper.code else "grading.missing-sheetless"
            missing.append(Problem("", QuizgenError(message, student=paper.who, sheet=paper.sheet), False))

    for subject, owner in disputes(everybody, assignment.rulings).items():
        error = QuizgenError("grading.dispute", student=owner.who if owner else EVERYONE, label=subject.label)
        if subject.label == RUBRIC:
            error = QuizgenError("grading.rubric-dispute")
        found.append(Problem("", error, unused=False))
    found += [*_namesakes(papers), *copies(papers, assignment.keys), *copied_essays(papers), *missing]
    return Report(
        keys=still_there(assignment.settings.key_paths),
        papers=sorted(papers, key=lambda paper: (not paper.student, alphabetical(paper.who), paper.sheet)),
        absent=sorted(absent, key=lambda paper: alphabetical(paper.student)),
        unsettled=unsettled(everybody),
        problems=list({(one.file, str(one.error)): one for one in found if not one.skipped}.values()),
        missing=missing,
        skipped=[one for one in found if one.skipped],
        title=assignment.settings.name or next((paper.key.title for paper in papers if paper.key), ""),
    )


def _skipped(place: str, why: str) -> Problem:
    return Problem(place, QuizgenError(why), unused=False, skipped=True)


def _problems(paper: Paper, keys: Keys) -> Iterator[Problem]:
    yield from paper.problems
    for page in (page for page in paper.pages if page.ink.trouble):
        sheet = keys.called(paper.code)
        cause = QuizgenError("scans.of-sheet", sheet=sheet, cause=QuizgenError(f"scans.{page.ink.trouble}"))
        yield page_problem(page.file, str(page.index or ""), cause, unused=False)
    for answer in paper.parts if _is_rescanned(paper) else ():
        if paper.key and _is_read_otherwise(answer, paper.key.lang):
            error = QuizgenError(
                "scans.read-otherwise", student=paper.who, label=answer.label, read=answer.response.shown
            )
            yield Problem(paper.files[0], error, unused=False)
    if paper.doubt and not paper.code:
        yield Problem(paper.files[0], paper.doubt)
    elif paper.is_suspect:
        yield Problem(paper.files[0], QuizgenError("grading.unclaimed", cause=paper.doubt), unused=False)
    if paper.answers and not paper.answered and not any(one.in_table for one in paper.submissions):
        yield Problem(paper.files[0], QuizgenError("grading.untouched"), unused=False)


def _is_rescanned(paper: Paper) -> bool:
    return any(page.id != page.original for page in paper.pages)


def _is_read_otherwise(answer: Answer, lang: Lang) -> bool:
    """Whether a clear scan now contradicts what the teacher read, perhaps from a poorer one."""
    meant, response = answer.own.meant, answer.response
    if meant is None or response.doubt or not response.shown or answer.own.gives_mark:
        return False
    return mark_part(answer.part, response.texts[0], lang).read != answer.mark.read


def _other_worksheet(assignment: Assignment) -> Iterator[Problem]:
    """Moodle numbers its participants anew for each assignment."""
    listed = {one.participant for one in assignment.known.members.values() if one.row is not None} - {""}
    uploaded = {one.sender_id for one in assignment.submissions.values() if one.lms == "moodle"}
    if listed and uploaded and listed.isdisjoint(uploaded):
        path = assignment.settings.roster_path
        yield Problem(path.name if path else "", QuizgenError("grading.other-worksheet"))


def _left_behind(papers: Sequence[Paper]) -> Iterator[Problem]:
    """Notices of a total, a bonus or a penalty on an ignored paper, whose student has another sheet."""
    others = {paper.owner.key: paper for paper in papers if paper.answered and not paper.is_ignored}
    for paper in (paper for paper in papers if paper.is_ignored and not paper.doubt):
        other = others.get(paper.owner.key)
        if other and paper.totals.keys() - other.totals.keys():
            error = QuizgenError("grading.left-behind", student=paper.student, sheet=paper.sheet)
            yield Problem(paper.files[0], error, unused=False)


def _namesakes(papers: Iterable[Paper]) -> Iterator[Problem]:
    """Notices of one ID on two papers, and of papers under like names that no ID tells apart."""
    by_id: dict[str, list[Paper]] = defaultdict(list)
    by_name: dict[tuple[str, ...], list[Paper]] = defaultdict(list)
    for paper in papers:
        if not paper.doubt and any(submission.answered for submission in paper.submissions):
            by_name[name_words(paper.student)].append(paper)
            if paper.student_id:
                by_id[paper.owner.key].append(paper)
    unsure = [group for name, group in by_name.items() if name and not all(one.student_id for one in group)]
    for message, groups in (("several-papers", by_id.values()), ("namesakes", unsure)):
        for first, *others in groups:
            if others:
                sheets = ", ".join(paper.sheet for paper in [first, *others])
                error = QuizgenError(f"grading.{message}", student=first.student or first.who, sheets=sheets)
                yield Problem(first.files[0], error, unused=False)
