"""An assignment, open for marking: its papers as the store and the rulings now stand.

    assignment = Assignment(store)
    answer = assignment.papers()[0].waiting[0]
    revision = assignment.rulings.revision(answer.subject)  # goes into the form
    saved = assignment.rule(Decision(ticks=(1, 3), comment="Why?"), (answer.subject, revision))
    assignment.undo(saved)

A ruling is on disk when `rule` returns. Any thread may call any method, and other processes may use the
store at the same time.
"""

import secrets
from collections.abc import Sequence
from fractions import Fraction
from threading import RLock

from msgspec.structs import replace

from quizgen.base.characters import visible
from quizgen.base.errors import QuizgenError
from quizgen.classwork.authors import ruled_author
from quizgen.classwork.keys import Keys
from quizgen.classwork.marks import marked, own_rulings
from quizgen.classwork.pages import loose_problems, submissions_of, tied_id
from quizgen.classwork.papers import Paper
from quizgen.classwork.responses import check_mark
from quizgen.classwork.rubrics import Rubric, is_added, question_scope, rubric_of
from quizgen.classwork.rulings import (
    ASPECTS,
    EVERYONE,
    NOTHING,
    OF_PAPER,
    OF_SUBMISSION,
    RUBRIC,
    SHEET,
    STUDENT,
    TOTAL,
    Decision,
    Ruling,
    Rulings,
    Subject,
    class_scope,
    in_force,
)
from quizgen.classwork.sorting import sort_out
from quizgen.classwork.store import Settings, Store
from quizgen.classwork.students import ClassList
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.joining import number_of
from quizgen.classwork.submissions.provenance import without_chance_uploaders
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.sheet.records import Exercise, Sheet, as_points


class StaleError(QuizgenError):
    """Somebody else has ruled on the same thing since it was shown."""


class Assignment:
    def __init__(self, store: Store, marker: str = "") -> None:
        self.store, self.marker, self.lock = store, marker, RLock()
        self.rulings, self.settings = Rulings(), Settings(revision=-1)
        self.loose: dict[str, Page] = {}  # the pages that have no code
        self._unmarked: list[Paper] = []
        self._papers: list[Paper] = []
        self._outdated: set[str] = set()  # what the rulings are about that `_papers` have yet to follow
        self.catch_up()

    def catch_up(self) -> None:
        """Take up what has been stored since, by this object or by anybody else."""
        with self.lock:
            new, settings = self.store.rulings(len(self.rulings.all)), self.store.settings()
            self.rulings = Rulings(new, self.rulings) if new else self.rulings
            self._outdated.update(ruling.subject.about for ruling in new)
            if settings.revision != self.settings.revision or any(r.subject.about in self.loose for r in new):
                self._load(settings)
            elif any(ruling.subject.label in OF_SUBMISSION for ruling in new):
                self._sort()

    def _load(self, settings: Settings) -> None:
        store = self.store
        with store.transaction():
            self.settings, self.keys, self.roster = settings, Keys(store), store.roster()
            sources = [source for source in store.sources().values() if not source.is_forgotten]
            brought = {id_ for source in sources for id_ in source.brought}
            stored = store.pages()
            pages = [page for page in stored.values() if page.id in brought]
            self.loose = {page.id: page for page in pages if not page.ink.sheet}
            codes = {id_: self.rulings.decision(Subject(id_, SHEET)).meant for id_ in self.loose}
            tied = [stored[tied_id(self.loose[id_], code)] for id_, code in codes.items() if code]
            coded = [page for page in [*pages, *tied] if page.ink.sheet]
            scanned = [*submissions_of(coded, self.keys, store), *loose_problems(self.loose_pages())]
            typed = sorted(store.submissions().values(), key=lambda one: (one.file, one.row))
        names = [header.student for header in self.keys.headers.values()]
        on_paper = without_chance_uploaders([one for one in scanned if isinstance(one, Submission)], names)
        self.submissions = {submission.id: submission for submission in [*typed, *on_paper]}
        self.problems = [problem for source in sources for problem in source.problems]
        self.problems += [one for one in scanned if isinstance(one, Problem)]
        self._sort()

    def loose_pages(self) -> list[Page]:
        """Those with no code that nobody has ruled on."""
        return [
            page for id_, page in self.loose.items() if self.rulings.decision(Subject(id_, SHEET)) == NOTHING
        ]

    def _sort(self) -> None:
        self.known = ClassList(self.roster, self.keys.headers)
        unread = [problem for problem in self.problems if not problem.skipped]
        self._sorted = sort_out(list(self.submissions.values()), unread, self.keys, self.known, self.rulings)

    def papers(self) -> list[Paper]:
        """Everybody's, the absent and the ignored too. Only what a ruling has touched is marked again."""
        with self.lock:
            self.catch_up()
            if self._sorted is self._unmarked and not self._outdated:
                return self._papers
            pairs = zip(self._unmarked, self._papers, strict=True)
            earlier = {(bare.code, bare.holders): (bare, paper) for bare, paper in pairs}
            papers = []
            for bare in self._sorted:
                was, paper = earlier.get((bare.code, bare.holders), (None, None))
                if (
                    paper is None
                    or was is None
                    or was.submissions != bare.submissions
                    or self._has_new_key(paper)
                ):
                    paper = self._marked(bare, None)
                elif was != bare or self._is_touched(paper):
                    paper = self._marked(bare, paper)
                papers.append(paper)
            self._unmarked, self._papers, self._outdated = self._sorted, papers, set()
            return papers

    def _has_new_key(self, paper: Paper) -> bool:
        return paper.key is not None and paper.key is not self.keys.sheet(paper.code)

    def _is_touched(self, paper: Paper) -> bool:
        pages = [page.original for page in paper.pages]
        return not self._outdated.isdisjoint([EVERYONE, *paper.holders, *pages])

    def _marked(self, paper: Paper, before: Paper | None) -> Paper:
        is_needed = paper.code and (paper.submissions or own_rulings(paper, self.rulings))
        try:
            return marked(paper, self.keys.sheet(paper.code) if is_needed else None, self.rulings, before)
        except QuizgenError as error:  # its key is damaged
            place = paper.files[0] if paper.files else paper.sheet
            return replace(paper, file=place, problems=(Problem(place, error),))

    def rule(self, decision: Decision, *targets: tuple[Subject, int]) -> list[str]:
        """Save one decision for one or more subjects, each with the revision that the marker saw.

        It replaces all of the earlier decision, and NOTHING withdraws that. Returns the IDs of the rulings.
        Raises StaleError if anybody has ruled on one of them since.
        """
        rulings = []
        for subject, revision in targets:
            checked = self.checked(decision, subject)
            seen = tuple(ruling.id for ruling in self.rulings.history(subject)[:revision])
            is_disputed = subject in self.rulings.disputes
            changes = tuple(ASPECTS) if is_disputed else checked.differences(self.rulings.decision(subject))
            rulings.append(Ruling(secrets.token_hex(8), subject, checked, changes, seen, self.marker))
        self._add(rulings, targets)
        return [ruling.id for ruling in rulings]

    def undo(self, ids: Sequence[str]) -> None:
        """Raises StaleError unless each is the latest on its subject that has not been undone."""
        self.catch_up()
        subjects = {ruling.id: ruling.subject for ruling in self.rulings.all if ruling.id in ids}
        if not ids or len(subjects) < len(ids):
            raise QuizgenError("grading.no-ruling")
        targets = [(subject, self.rulings.revision(subject)) for subject in subjects.values()]
        for id_, subject in subjects.items():
            if [ruling.id for ruling in in_force(self.rulings.history(subject))[-1:]] != [id_]:
                raise StaleError("grading.stale-save")
        self._add(
            [Ruling(f"undo-{id_}", one, marker=self.marker, undoes=id_) for id_, one in subjects.items()],
            targets,
        )

    def _add(self, rulings: list[Ruling], targets: Sequence[tuple[Subject, int]]) -> None:
        with self.lock:
            self.catch_up()
            with self.store.transaction():
                newer = {ruling.subject for ruling in self.store.rulings(len(self.rulings.all))}
                if any(one in newer or self.rulings.revision(one) != revision for one, revision in targets):
                    raise StaleError("grading.stale-save")
                self.store.add_rulings(rulings)
            self.catch_up()

    def sheet_of(self, subject: Subject) -> Sheet | None:
        """One that the subject is about."""
        if subject.about != EVERYONE:
            codes = (
                [subject.scope]
                if subject.scope
                else [p.code for p in self._sorted if subject.about in p.holders]
            )
            return self.keys.find(codes[0]) if codes else None
        for code in dict.fromkeys(paper.code for paper in self.papers() if paper.key):
            sheet = self.keys.sheet(code)
            if for_everyone(sheet, subject.label) == subject:
                return sheet
        return None

    def rubric(self, subject: Subject) -> Rubric | None:
        """Of the part that the subject is about, or the one that it is a point of."""
        if subject.label == RUBRIC:
            sheets = [paper.key for paper in self.papers() if paper.key]
        else:
            sheets = list(filter(None, [self.sheet_of(subject)]))
        for sheet in sheets:
            for exercise in sheet.exercises:
                for part in exercise.parts:
                    if subject.label == part.label or subject.scope == question_scope(sheet, exercise, part):
                        return rubric_of(sheet, exercise, part, self.rulings)
        return None

    def checked(self, decision: Decision, subject: Subject) -> Decision:
        """The decision as it is stored, if it makes sense for its subject."""
        if decision == NOTHING:
            return NOTHING
        decision = replace(
            decision,
            mark=None if decision.mark is None else round(Fraction(decision.mark), 2),
            ticks=None if decision.ticks is None else tuple(sorted(set(decision.ticks))),
            meant=None if decision.meant is None else visible(decision.meant).strip(),
            comment=visible(decision.comment).strip(),
        )
        label, meant = subject.label, decision.meant
        if label == RUBRIC:
            _check_point(decision, subject, self.rubric(subject))
            return decision
        if decision.ticks is not None:
            _check_ticks(decision.ticks, label, self.rubric(subject), self.rulings)
        is_total = label == TOTAL and (decision.void or decision.mark is not None)
        if subject.about == EVERYONE and (is_total or meant is not None):
            raise QuizgenError("grading.review-who", student=EVERYONE)
        if label not in OF_SUBMISSION:
            _check_mark(decision, label, self.sheet_of(subject))
        elif decision.gives_mark or meant == "":
            raise QuizgenError("grading.review-read-as")
        elif label == SHEET and meant and not self.keys.find(meant):
            raise self.keys.unknown(meant)
        elif label == SHEET and meant and subject.about in self.loose:
            from quizgen.classwork.pile import tie

            tie(self.loose[subject.about], self.keys.sheet(fields.code(meant)), self.store)
        elif (
            label == STUDENT and meant and isinstance(doubt := ruled_author(meant, self.known), QuizgenError)
        ):
            raise doubt
        return decision


def exercise_of(sheet: Sheet, label: str) -> Exercise | None:
    """By the label of one of its parts, or by its own number."""
    having = (
        one for one in sheet.exercises for part in one.parts if label in (part.label, number_of(part.label))
    )
    return next(having, None)


def for_everyone(sheet: Sheet, label: str) -> Subject:
    """A part, an exercise, BONUS or PENALTY, on all the sheets that were made with this one."""
    return Subject(EVERYONE, label, class_scope(sheet, exercise_of(sheet, label)))


def _check_mark(decision: Decision, label: str, sheet: Sheet | None) -> None:
    if label in OF_PAPER:
        if decision.meant is not None or decision.ticks is not None or (decision.void and label != TOTAL):
            raise QuizgenError("grading.review-points")
        if decision.mark is not None and sheet:
            check_mark(decision.mark, Fraction(100) if decision.percent else sheet.worth, label)
        return
    part = next((part for part in sheet.parts if part.label == label), None) if sheet else None
    if part is None:
        if not (sheet and exercise_of(sheet, label)) or decision.gives_mark or decision.meant is not None:
            raise QuizgenError("grading.review-label", label=label)
        return
    if decision.mark is not None:
        check_mark(decision.mark, part.worth, label)


def _check_ticks(ticks: Sequence[int], label: str, rubric: Rubric | None, rulings: Rulings) -> None:
    """A point that has been removed may come back, so a tick on it is kept."""
    if rubric is None:
        raise QuizgenError("grading.no-such-point", label=label)
    for tick in ticks:
        if not (rubric.ticked([tick]) or rulings.history(rubric.subject(tick))):
            raise QuizgenError("grading.no-such-point", label=label)


def _check_point(decision: Decision, subject: Subject, rubric: Rubric | None) -> None:
    if rubric is None or not subject.response.isdecimal():
        raise QuizgenError("grading.no-such-point", label=subject.label)
    lacks_some = decision.meant is None or decision.mark is None
    if decision.meant == "" or (is_added(subject) and lacks_some and not decision.void):
        raise QuizgenError("grading.point-words")
    if decision.mark and abs(decision.mark) > rubric.worth:
        raise QuizgenError("grading.point-worth", max=as_points(rubric.worth))
