"""Sorting what needs a person into trays: the doubtful boxes, and one tray for each question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizgen.answers.inputs import Lines
from quizgen.answers.types import type_of
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rulings import NOTHING, Decision, Rulings, digest

BOXES = "boxes"
PAGES = "pages"  # it waits for a better scan, though it can be marked on its paper
LATER = "later"  # it may follow from an earlier answer, and will be marked when that one is read


class Filed(NamedTuple):
    """An answer, with where it goes."""

    id: str  # it tells nothing of the student
    paper: Paper
    answer: Answer
    tray: str
    likeness: str  # the same for answers that must get the same mark
    order: tuple[str, int, str]

    @property
    def waits(self) -> bool:
        return self.answer.score is None and not self.answer.decision.void


class Item(NamedTuple):
    """What one ruling is made for: an answer, or several identical ones."""

    filed: list[Filed]
    revision: int  # of the first

    @property
    def id(self) -> str:
        return self.filed[0].id

    @property
    def paper(self) -> Paper:
        return self.filed[0].paper

    @property
    def answer(self) -> Answer:
        return self.filed[0].answer

    @property
    def waits(self) -> bool:
        return self.filed[0].waits

    @property
    def stamp(self) -> str:
        """It changes when anybody rules on the item."""
        return f"{self.id}-{self.revision}"


class Tray(NamedTuple):
    id: str
    items: list[Item]

    @property
    def size(self) -> int:
        return sum(len(item.filed) for item in self.items)

    @property
    def waiting(self) -> int:
        return sum(len(item.filed) for item in self.items if item.waits)

    def find(self, answer_id: str) -> int | None:
        indexes = (at for at, item in enumerate(self.items) for one in item.filed if one.id == answer_id)
        return next(indexes, None)

    def waiting_after(self, index: int | None) -> Iterator[int]:
        """The indexes of the items that wait, starting after `index` and wrapping round."""
        indexes = range(len(self.items))
        turn = indexes if index is None else [*indexes[index + 1 :], *indexes[:index]]
        return (at for at in turn if self.items[at].waits)


def to_mark(paper: Paper) -> list[Filed]:
    """Its answers that wait for a mark, or have had a ruling of their own. Disputes have their own page."""
    waiting = {answer.label for answer in paper.waiting}
    return [
        filed(answer, paper)
        for answer in paper.parts
        if not answer.is_disputed and (answer.label in waiting or answer.own != NOTHING)
    ]


def filed(answer: Answer, paper: Paper) -> Filed:
    part, own_id = answer.part, answer.subject.id
    question = digest((answer.exercise.entry, part.name, part.question))
    if answer.by_working:
        tray = question
    elif unread_before(answer, paper):
        tray = LATER
    elif answer.response.needs_page:
        tray = PAGES
    elif _is_doubtful_box(answer):
        tray = BOXES
    else:
        tray = question
    position = [one.label for one in paper.answers].index(answer.label)
    # Boxes whose answers are on other pages come last, script by script.
    script = paper.id if tray == BOXES and answer.response.is_elsewhere else ""
    return Filed(own_id, paper, answer, tray, _likeness(answer) or own_id, (script, position, own_id))


def unread_before(answer: Answer, paper: Paper) -> list[str]:
    """The labels of the earlier parts that it waits for."""
    follow = answer.part.follow
    if answer.mark.verdict != "review" or not follow:
        return []
    return [
        one.label
        for one in paper.waiting
        if one.exercise is answer.exercise and one.part.name in follow.parts
    ]


def _is_doubtful_box(answer: Answer) -> bool:
    is_box = answer.response.page and not isinstance(type_of(answer.part).inputs, Lines)
    return bool(is_box) and (answer.response.doubt is not None or answer.score is None)


def _likeness(answer: Answer) -> str:
    """A digest that is equal for answers that must get the same mark.

    It is empty if the mark may depend on more than the question and the answer's words.
    """
    part, text = answer.part, " ".join(answer.response.shown.split())
    if type_of(part).by_person:
        text = text.casefold()
    elif part is not answer.exercise.parts[0]:
        return ""  # it may follow from an earlier answer
    return digest((answer.exercise.variant, part, text), 16) if text and not answer.response.page else ""


def trays_of(answers: Iterable[Filed], rulings: Rulings) -> dict[str, Tray]:
    """The boxes first, and then the questions in the order of the paper."""
    items: dict[str, dict[tuple[str, Decision, bool], Item]] = defaultdict(
        dict, {BOXES: {}, PAGES: {}, LATER: {}}
    )
    for one in sorted(answers, key=lambda one: one.order):
        alike = one.likeness, one.answer.own, one.waits
        if alike not in items[one.tray]:
            items[one.tray][alike] = Item([], rulings.revision(one.answer.subject))
        items[one.tray][alike].filed.append(one)
    return {name: Tray(name, list(found.values())) for name, found in items.items()}
