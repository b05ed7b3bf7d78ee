"""A teacher's decisions, as records. Marks are a pure function of keys, responses and these.

A ruling is never changed or deleted. It lists the rulings that its maker had seen, and overrules those
alone. So rulings from several files or markers can be put together in any order, and two that change one
thing unaware of each other both stand, as a dispute, until a person chooses.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from hashlib import blake2b

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quizgen.sheet.records import Exercise, Sheet

EVERYONE = "*"
# Beside a part's or an exercise's own label, a ruling may bear one of these.
STUDENT, SHEET = "student", "sheet"  # of a submission: whose it is, and what it answers
TOTAL, BONUS, PENALTY = "total", "bonus", "penalty"
RUBRIC = "rubric"  # for EVERYONE: one point of a question's rubric
OF_SUBMISSION, OF_PAPER = (STUDENT, SHEET), (TOTAL, BONUS, PENALTY)
# What can be changed apart, each with its fields of a Decision. A reading is not a mark.
ASPECTS = {"mark": ("mark", "percent", "void", "ticks"), "meant": ("meant",), "comment": ("comment",)}


class Subject(Struct, frozen=True, omit_defaults=True):
    """What a ruling is about."""

    about: str  # the ID of a submission or a page, a student who has neither, or EVERYONE
    label: str
    scope: str = ""  # for a part, its sheet's code; for EVERYONE, a `class_scope`
    response: str = ""  # what was typed for the part: a mark does not hold for another response
    # Of a RUBRIC, the scope is the question's, and the response is the point's ID.

    @property
    def id(self) -> str:
        return digest(self)


class Decision(Struct, frozen=True, omit_defaults=True):
    """What the teacher says."""

    mark: Fraction | None = None  # in points; of a bonus or a penalty, its size
    percent: bool = False  # a bonus or a penalty is that percentage of the score
    void: bool = False  # a part does not count; of a total, the student is excused; a submission is nobody's
    ticks: tuple[int, ...] | None = None  # the rubric points that were met; with no `mark`, they give it
    meant: str | None = None  # a response retyped, or a submission's student or sheet
    comment: str = ""

    @property
    def gives_mark(self) -> bool:
        return self.mark is not None or self.ticks is not None

    def with_aspects(self, aspects: Iterable[str], other: "Decision") -> "Decision":
        return replace(self, **{name: getattr(other, name) for one in aspects for name in ASPECTS[one]})

    def differences(self, other: "Decision") -> tuple[str, ...]:
        return tuple(aspect for aspect in ASPECTS if self.with_aspects([aspect], other) != self)


NOTHING = Decision()


class Ruling(Struct, frozen=True, omit_defaults=True):
    id: str
    subject: Subject
    decision: Decision = NOTHING
    changes: tuple[str, ...] = ()  # the aspects that it decides; one that is left empty is withdrawn
    seen: tuple[str, ...] = ()  # the IDs of the earlier rulings on the subject that its maker knew of
    marker: str = ""  # who made it, or the review file that it came in
    undoes: str = ""  # the ID of a ruling that is to count as never made


def in_force(history: Sequence[Ruling]) -> list[Ruling]:
    """One subject's rulings, without those that were undone."""
    undone = {ruling.undoes for ruling in history}
    return [ruling for ruling in history if ruling.id not in undone and not ruling.undoes]


def outcome(history: Sequence[Ruling]) -> tuple[Decision, tuple[Ruling, ...]]:
    """What one subject's rulings agree on, and those that disagree about the rest."""
    decision, rivals = NOTHING, dict[str, Ruling]()
    for aspect in ASPECTS:
        said = [ruling for ruling in in_force(history) if aspect in ruling.changes]
        overruled = {id_ for ruling in said for id_ in ruling.seen}
        standing = [r for r in said if r.id not in overruled and aspect in r.decision.differences(NOTHING)]
        if any(aspect in ruling.decision.differences(standing[0].decision) for ruling in standing):
            rivals |= {ruling.id: ruling for ruling in standing}
        elif standing:
            decision = decision.with_aspects([aspect], standing[0].decision)
    return decision, tuple(sorted(rivals.values(), key=lambda ruling: (ruling.marker, ruling.id)))


class Rulings:
    """Every ruling of an assignment, and what they come to. It never changes, so threads may share it."""

    def __init__(self, new: Iterable[Ruling] = (), earlier: "Rulings | None" = None) -> None:
        self.all: list[Ruling] = list(earlier.all) if earlier else []  # in the order of storing
        self.disputes: dict[Subject, tuple[Ruling, ...]] = dict(earlier.disputes) if earlier else {}
        self._histories: dict[Subject, list[Ruling]] = dict(earlier._histories) if earlier else {}
        self._decisions: dict[str, dict[Subject, Decision]] = dict(earlier._decisions) if earlier else {}
        for ruling in new:
            subject = ruling.subject
            self.all.append(ruling)
            self._histories[subject] = [*self.history(subject), ruling]
            decision, self.disputes[subject] = outcome(self._histories[subject])
            self._decisions[subject.about] = self.about(subject.about) | {subject: decision}
            if not self.disputes[subject]:
                del self.disputes[subject]

    @property
    def subjects(self) -> list[Subject]:
        return list(self._histories)

    def history(self, subject: Subject) -> list[Ruling]:
        return self._histories.get(subject, [])

    def revision(self, subject: Subject) -> int:
        """It rises with each ruling on the subject."""
        return len(self.history(subject))

    def about(self, about: str) -> dict[Subject, Decision]:
        """The decisions about one submission, page or student. One that was withdrawn is there as NOTHING."""
        return self._decisions.get(about, {})

    def decision(self, subject: Subject) -> Decision:
        return self.about(subject.about).get(subject, NOTHING)

    def ignores(self, submission: str) -> bool:
        """Whether the teacher has said that it is nobody's work."""
        return any(self.decision(Subject(submission, label)).void for label in OF_SUBMISSION)

    def chosen(self, subjects: Sequence[Subject]) -> Subject:
        """Which to use of several subjects that mean the same thing.

        It is the one with a ruling in force, or else one that once had a ruling, or else the first.
        """
        ruled = [subject for subject in subjects if subject in self._histories]
        decided = [one for one in ruled if self.decision(one) != NOTHING or one in self.disputes]
        return (decided or ruled or subjects)[0]


def digest(value: object, size: int = 8) -> str:
    """The same under every Python. With a letter first, no spreadsheet takes it for a number."""
    return "r" + blake2b(msgspec.json.encode(value, enc_hook=str), digest_size=size).hexdigest()


def class_scope(sheet: Sheet, exercise: Exercise | None = None) -> str:
    """The scope of a ruling for everyone: the sheets that were made with this one and have this exercise."""
    return f"{sheet.seed} {sheet.run} {exercise.entry if exercise else ''}"
