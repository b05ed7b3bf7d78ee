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
from quizgen.classwork.pages import tied_id
from quizgen.classwork.papers import Paper
from quizgen.classwork.rubrics import Rubric, question_scope, rubric_of
from quizgen.classwork.rulings import (
    ASPECTS,
    EVERYONE,
    NOTHING,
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
from quizgen.classwork.scripts import Leaf, gather
from quizgen.classwork.sense import check_on_sheet, check_point, check_ticks, exercise_of
from quizgen.classwork.sorting import sort_out
from quizgen.classwork.store import Settings, Store
from quizgen.classwork.students import ClassList
from quizgen.classwork.submissions.provenance import without_chance_uploaders
from quizgen.classwork.submissions.submission import Page, Problem
from quizgen.sheet.records import Sheet


class StaleError(QuizgenError):
    """Somebody else has ruled on the same thing since it was shown."""


class Assignment:
    def __init__(self, store: Store, marker: str = "") -> None:
        self.store, self.marker, self.lock = store, marker, RLock()
        self.rulings, self.settings = Rulings(), Settings(revision=-1)
        self.loose: dict[str, Page] = {}  # by `original`, the written pages that are no answer pages
        self.leaves: list[Leaf] = []  # those of them that nobody has placed
        self._unmarked: list[Paper] = []
        self._papers: list[Paper] = []
        self._outdated: set[str] = set()  # the `about` of each ruling that is not yet in `_papers`
        self.catch_up()

    def catch_up(self) -> None:
        """Take up what has been stored since, by this object or by anybody else."""
        with self.lock:
            new, settings = self.store.rulings(len(self.rulings.all)), self.store.settings()
            self.rulings = Rulings(new, self.rulings) if new else self.rulings
            self._outdated.update(ruling.subject.about for ruling in new)
            whose = [ruling.subject for ruling in new if ruling.subject.label in OF_SUBMISSION]
            if settings.revision != self.settings.revision or any(one.about in self.loose for one in whose):
                self._load(settings)
            elif whose:
                self._sort()

    def _load(self, settings: Settings) -> None:
        store = self.store
        with store.transaction():
            if settings.revision != self.settings.revision:
                self.settings, self.keys, self.roster = settings, Keys(store), store.roster()
            sources = [source for source in store.sources().values() if not source.is_forgotten]
            brought = {id_ for source in sources for id_ in source.brought}
            stored = store.pages()
            pages = [page for page in stored.values() if page.id in brought]
            self.loose = {one.original: one for one in pages if one.is_written_on and not one.is_answer_page}
            pages = [self._as_tied(page, stored) for page in pages]
            scanned, self.leaves, problems = gather(pages, self.keys, store, self.rulings)
            typed = sorted(store.submissions().values(), key=lambda one: (one.file, one.row))
        names = [header.student for header in self.keys.headers.values()]
        on_paper = without_chance_uploaders(scanned, names)
        self.submissions = {submission.id: submission for submission in [*typed, *on_paper]}
        self.problems = [*(problem for source in sources for problem in source.problems), *problems]
        self._sort()

    def _as_tied(self, page: Page, stored: dict[str, Page]) -> Page:
        """The page as it was read for the sheet that a person named, if it proved to be an answer page."""
        code = self.rulings.decision(Subject(page.id, SHEET)).meant
        return stored.get(tied_id(page, code), page) if code else page

    def address(self, paper: Paper) -> str:
        """What a ruling on a loose page must say, to add it to this paper."""
        scanned = [one for one in paper.submissions if one.pages]
        return scanned[0].id if scanned and (scanned[0].is_contested or scanned[0].sender_id) else paper.sheet

    def _sort(self) -> None:
        self.known = ClassList(self.roster, self.keys.headers)
        unread = [problem for problem in self.problems if not problem.skipped]
        self._sorted = sort_out(list(self.submissions.values()), unread, self.keys, self.known, self.rulings)

    def papers(self) -> list[Paper]:
        """Every paper, even those of absent students and those that are ignored.

        Only the papers that a new ruling has touched are marked again.
        """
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
        """Undo these rulings. Raises StaleError if a later ruling on the same subject is in force."""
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
        """A sheet that the subject is about. A subject for everyone is about several, and any will do."""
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
        """The rubric of the subject's part. If the subject is a point of a rubric, it is that rubric."""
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
            check_point(decision, subject, self.rubric(subject))
            return decision
        if decision.ticks is not None:
            check_ticks(decision.ticks, label, self.rubric(subject), self.rulings)
        is_total = label == TOTAL and (decision.void or decision.mark is not None)
        if subject.about == EVERYONE and (is_total or meant is not None):
            raise QuizgenError("grading.review-who", student=EVERYONE)
        if label not in OF_SUBMISSION:
            check_on_sheet(decision, label, self.sheet_of(subject))
        elif decision.gives_mark or meant == "":
            raise QuizgenError("grading.review-read-as")
        elif label == SHEET and meant:
            self._take_to(meant, self.loose.get(subject.about))
        elif (
            label == STUDENT and meant and isinstance(doubt := ruled_author(meant, self.known), QuizgenError)
        ):
            raise doubt
        return decision

    def _take_to(self, address: str, page: Page | None) -> None:
        if page and address in self.submissions:
            return
        sheet = self.keys.find(address)
        if sheet is None:
            raise self.keys.unknown(address)
        if page and not page.ink.sheet:
            from quizgen.classwork.pile import tie

            tie(page, sheet, self.store)


def for_everyone(sheet: Sheet, label: str) -> Subject:
    """The subject of a ruling for all the sheets that were made with this one.

    `label` is that of a part or an exercise, or BONUS or PENALTY.
    """
    return Subject(EVERYONE, label, class_scope(sheet, exercise_of(sheet, label)))
