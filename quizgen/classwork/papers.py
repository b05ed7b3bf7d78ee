"""A paper: one student's work on one sheet, and what it earns."""

from fractions import Fraction

from msgspec import Struct

from quizgen.answers.marking import Mark
from quizgen.base.errors import QuizgenError
from quizgen.classwork.authors import is_alarming
from quizgen.classwork.rubrics import Rubric
from quizgen.classwork.rulings import NOTHING, TOTAL, Decision, Subject, digest
from quizgen.classwork.students import Member
from quizgen.classwork.submissions.matching import Response
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.sheet.records import Exercise, Part, Sheet


class Answer(Struct, frozen=True, gc=False):
    """One part of one paper."""

    exercise: Exercise
    response: Response
    mark: Mark
    subject: Subject  # what a ruling on it is about
    own: Decision = NOTHING  # the ruling on this student's answer
    shared: Decision = NOTHING  # the one for everyone
    decision: Decision = NOTHING  # both together, and with the mark that its ticks give
    is_disputed: bool = False  # two rulings disagree, and it waits for a person to choose
    rubric: Rubric | None = None  # as it now stands, if the key has one or the marker has ticked
    by_working: bool = False  # it is short of full marks, so a person marks its working

    @property
    def part(self) -> Part:
        return self.mark.part

    @property
    def label(self) -> str:
        return self.mark.part.label

    @property
    def score(self) -> Fraction | None:
        """None while it waits for a person."""
        return self.mark.score

    @property
    def by_teacher(self) -> bool:
        return self.decision.mark is not None or self.decision.meant is not None


class Paper(Struct, frozen=True, kw_only=True):
    """An absent student has one too, with no submission."""

    owner: Member  # while it is in doubt, only the name that it bears
    who: str = ""  # never empty, and unique among the papers on its sheet
    code: str  # of its key; empty if that is not known
    sheet: str  # the code as printed, or else as typed
    submissions: tuple[Submission, ...] = ()
    holders: tuple[str, ...]  # what rulings on it may be `about`; a new one is about the first
    doubt: QuizgenError | None = None  # why the teacher has yet to say whose it is, or what it answers
    is_ignored: bool = False  # the teacher has said that it is nobody's work
    file: str = ""  # what came from the student and could not be graded
    # Once it is marked:
    key: Sheet | None = None
    answers: tuple[Answer, ...] = ()
    totals: dict[str, Decision] = {}  # by TOTAL, BONUS and PENALTY
    answered: bool = False  # False for an untouched answer file, whose score means nothing
    waiting: tuple[Answer, ...] = ()
    is_disputed: bool = False  # two rulings disagree about its total
    score: Fraction = Fraction(0)
    points: Fraction = Fraction(0)
    adjustment: Fraction = Fraction(0)  # how far the teacher has moved the score from the sum of the parts
    problems: tuple[Problem, ...] = ()

    @property
    def id(self) -> str:
        """It tells nothing of the student."""
        return digest((self.code, self.whose))

    @property
    def whose(self) -> str:
        """The same for all the papers of one student."""
        return self.holders[0] if self.doubt or self.is_ignored else self.owner.key

    @property
    def student(self) -> str:
        return self.owner.name

    @property
    def student_id(self) -> str:
        return self.owner.id

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(submission.place for submission in self.submissions)

    @property
    def pages(self) -> list[Page]:
        return [page for submission in self.submissions for page in submission.pages]

    @property
    def other_pages(self) -> list[Page]:
        """Those with writing that are no answer pages."""
        return [page for page in self.pages if not page.is_answer_page]

    @property
    def near_pages(self) -> list[Page]:
        return [page for submission in self.submissions for page in submission.near_pages]

    @property
    def parts(self) -> list[Answer]:
        """Those that count."""
        return [answer for answer in self.answers if not answer.decision.void]

    @property
    def void(self) -> tuple[str, ...]:
        return tuple(answer.label for answer in self.answers if answer.decision.void)

    @property
    def pending(self) -> int:
        return len(self.waiting) + self.is_disputed

    @property
    def excused(self) -> bool:
        return self.totals.get(TOTAL, NOTHING).void

    @property
    def is_absent(self) -> bool:
        """Nothing came from the student that could be marked, and the teacher has given no mark."""
        return not (self.answers or self.answered)

    @property
    def is_suspect(self) -> bool:
        """It may be on another's sheet, whose keys its feedback would give away."""
        return self.doubt is not None and is_alarming(self.doubt)

    @property
    def final(self) -> bool:
        """Whether the score may go into a gradebook."""
        return self.answered and not (self.pending or self.doubt or self.excused)
