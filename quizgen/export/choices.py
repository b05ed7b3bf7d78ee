"""A part that a box cannot mark, as a choice among its key, its mistakes and values like them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from math import lcm
from random import Random

from quizgen.answers.inputs import Box, Ticks
from quizgen.answers.marking import mark_part
from quizgen.answers.precision import asked_place
from quizgen.answers.slips import formula_slips
from quizgen.answers.types import Answer, type_of
from quizgen.answers.types.numeric import items_of
from quizgen.base.words import Lang
from quizgen.export.controls import Option, Pick
from quizgen.notation.formula.functions import unit
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import NEVER, FormulaError, as_number, as_numbers
from quizgen.sheet.records import Exercise, Mistake, Part

_FEWEST = 5  # options, not counting "never"
_REACHES = (*range(1, 16), *range(-1, -16, -1))


def make_choice(exercise: Exercise, part: Part, siblings: Sequence[Part], rng: Random, lang: Lang) -> Pick:
    """`siblings` are the same part in other variants. Their keys look like keys, so they make good decoys."""
    key = type_of(part).key
    mistakes = [type_of(part).stored(mistake.value) for mistake in part.mistakes if not mistake.option]
    alike = [one for one in siblings if (one.symbols, len(one.options)) == (part.symbols, len(part.options))]
    others = [type_of(one).key for one in alike]
    menu = _Menu(part, key, _numbers([key, *mistakes, *others]), lang)
    if isinstance(type_of(part).inputs, Box):
        nearby = [type_of(one).key for one in exercise.parts if _is_count(one) and _is_count(part)]
        start = next(iter(_numbers([key, *mistakes, *nearby, *others])), Fraction(1))
        # Another variant's count says nothing of this one's table, and would stand out.
        _surround(menu, start, _numbers([*mistakes, *([] if _is_count(part) else others)]), rng)
        if part.never:
            menu.offer(NEVER)
        values = sorted(menu.values, key=lambda value: (value == NEVER, value))
        return Pick(tuple(menu.values[value] for value in values), plain=True)

    for value in mistakes:
        menu.offer(value)
    # The items of another variant's list have nothing to do with this one's.
    for value in rng.sample(others, len(others)) if part.count is None else ():
        if menu.missing:
            menu.offer(value)
    # Around any option, or a cluster of like values would point to the key.
    menu.fill(rng.choice(list(menu.values)), rng)
    options = list(menu.values.values())
    rng.shuffle(options)
    return Pick(tuple(options))


def _surround(menu: "_Menu", start: Fraction, decoys: list[Fraction], rng: Random) -> None:
    """Five numbers, among which `start` is as likely to be the lowest as to have any other rank.

    Mistakes lean to one side of a key, so the rank is drawn first, and then they fill the room on each side.
    """
    menu.offer(start)
    below = rng.randint(0, menu.missing)
    for side, room in ((-1, below), (1, _FEWEST), (-1, _FEWEST)):
        chosen = [start]
        while len(chosen) <= room and menu.missing:
            stepped = (near for end in rng.sample(chosen, len(chosen)) for near in menu.near(end, side, rng))
            on_side = (value for value in chain(decoys, stepped) if (as_number(value) - start) * side > 0)
            found = next(filter(menu.offer, on_side), None)
            if found is None:
                break
            chosen.append(as_number(found))


def _is_count(part: Part) -> bool:
    return type_of(part).inputs == Box(whole=True)


def _numbers(values: Sequence[Answer]) -> list[Fraction]:
    return [item for value in values for item in items_of(value) if isinstance(item, Fraction)]


class _Menu:
    """The options so far: the key, and distinct values that quizgen itself would not mark as correct."""

    def __init__(self, part: Part, key: Answer, seen: list[Fraction], lang: Lang) -> None:
        self.part, self.seen, self.lang = part, seen, lang
        self.values: dict[Answer, Option] = {key: Option(type_of(part).shown(key, lang), right=True)}

    @property
    def missing(self) -> int:
        return max(_FEWEST - len(self.values) + (NEVER in self.values), 0)

    def offer(self, value: Answer) -> bool:
        if value in self.values:
            return False
        text = type_of(self.part).shown(value, self.lang)
        is_repeat = any(text == option.text for option in self.values.values())
        if is_repeat or (mistakes := self._diagnosis(value)) is None:
            return False
        self.values[value] = Option(text, False, " ".join(dict.fromkeys(m.why for m in mistakes)))
        return True

    def _diagnosis(self, value: Answer) -> Sequence[Mistake] | None:
        """The mistakes that give the value, or None if it cannot serve as a wrong answer."""
        part = self.part
        if not isinstance(value, Node):
            # It is marked as it will be shown, since rounding may bring a wrong value onto the key.
            mark = mark_part(part, type_of(part).typed(value), self.lang)
            return mark.mistakes if mark.verdict in ("wrong", "partial") else None
        try:
            if any(type_of(part).credit(other, value) for other in self.values):
                return None
        except FormulaError:  # it is defined nowhere
            return None
        return [mistake for mistake in part.mistakes if type_of(part).stored(mistake.value) == value]

    def fill(self, start: Answer, rng: Random) -> None:
        """Add a chain of small steps. `start` is as likely to be any link, so it is not their centre."""
        missing = self.missing
        before = rng.randint(0, missing)
        for direction, links in ((-1, before), (1, missing - before)):
            end = start
            for _ in range(links):
                end = next(filter(self.offer, self.near(end, direction, rng)), end)

    def near(self, value: Answer, direction: int, rng: Random) -> Iterator[Answer]:
        # A count or an epoch that is never below 0 or 1 gets no such decoy.
        least = min(self.seen, default=Fraction(1))
        floor = None if least < 0 else int(least >= 1 and _is_count(self.part))
        for reach in _REACHES:
            near = self._changed(value, direction * reach, rng)
            if floor is None or all(number >= floor for number in _numbers([near])):
                yield near

    def _changed(self, value: Answer, steps: int, rng: Random) -> Answer:
        part = self.part
        if isinstance(value, Node):
            return rng.choice(list(formula_slips(value)))
        if isinstance(value, Fraction):
            return value + steps * _step(part, [value])
        if part.columns:
            cells = _numbers([value])
            cells[rng.randrange(len(cells))] += rng.choice((-steps, steps)) * _step(part, cells)
            return tuple(tuple(cells[at : at + part.columns]) for at in range(0, len(cells), part.columns))
        items = as_numbers(value)
        if part.count is None:
            members = range(1, len(part.options) + 1) or [*self.seen, max(self.seen, default=0) + abs(steps)]
            toggled = tuple(sorted(set(items) ^ {Fraction(rng.choice(members))}))
            return toggled if toggled or not isinstance(type_of(part).inputs, Ticks) else value
        one, other = rng.randrange(len(items)), rng.randrange(len(items))
        if not part.options:
            items[one] += rng.choice((-steps, steps)) * _step(part, items)
        elif one != other:
            items[one], items[other] = items[other], items[one]
        else:
            items[one] = Fraction(rng.randint(1, len(part.options)))
            return value if len(set(items)) < len(set(as_numbers(value))) else tuple(items)
        return tuple(items)


def _step(part: Part, numbers: list[Fraction]) -> Fraction:
    """A change that shows at the asked precision, and leaves a number as round as it was."""
    largest = max(map(abs, numbers))
    places = asked_place(part, largest)
    finest = Fraction(1, lcm(*(number.denominator for number in numbers)))
    if places is None:
        return finest
    least = max(unit(places), finest)
    return least * max(round(largest / least / 8), 1)
