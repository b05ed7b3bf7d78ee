"""An exercise that is being answered."""

from msgspec import Struct

from quizgen.answers.diagnosis import rivals
from quizgen.answers.marking import Mark
from quizgen.answers.types import type_of
from quizgen.bank.heading import item_name
from quizgen.sheet.records import Exercise, Part

FOLLOW_UP = "follow-up"  # the source of an exercise that belongs to the one before it
CHECK = "check"  # the source of an exercise that only orders the work


class Attempt(Struct):
    exercise: Exercise
    source: str  # "drill", "mock", FOLLOW_UP, CHECK or a sheet's code
    retired: str | None = None  # the mistake that it was drawn for, if the entry can no longer expose it
    question: str = ""  # the open question or the claim that it was drawn to ask
    hints: int = 0
    marks: list[Mark] = []  # in the order of the parts
    unmade: dict[str, tuple[int, ...]] = {}  # the numbers of the rubric points missed, by part
    self_marked: set[str] = set()  # the labels of the parts that the student judged
    rivals_put: list[set[str]] = []  # the groups of mistakes that the student was asked to choose among
    is_refuted: bool = False  # a follow-up has disproved a rubric point that the student claimed
    draft: str = ""  # the lines of an open answer that came before a command
    rows: dict[str, int] = {}  # where the history keeps each part's answer

    @property
    def skill(self) -> str:
        """A statement is a skill of its own, and so is each question of an entry that has only open ones."""
        first, *others = self.exercise.parts
        is_alone = not others or all(type_of(part).by_person for part in self.exercise.parts)
        return item_name(self.exercise.entry, (self.question or first.question) if is_alone else "")

    @property
    def parts_left(self) -> tuple[Part, ...]:
        return self.exercise.parts[len(self.marks) :]

    @property
    def mistakes_made(self) -> set[str]:
        """Those that are certain: a mistake with rivals is only suspected."""
        return {mistake.id for mark in self.marks if not rivals(mark) for mistake in mark.mistakes}

    @property
    def has_fault(self) -> bool:
        return any(mark.verdict not in ("correct", "review") for mark in self.marks)
