"""Making a sheet of a plan for each student."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from hashlib import sha256
from itertools import zip_longest
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from quizgen.bank.catalog import SHIPPED
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.narrowing import ANY, Narrowing
from quizgen.bank.drawing.sharing import like, shown_ids
from quizgen.bank.drawing.variants import RunOut, Variant, draw_variant
from quizgen.bank.entry import Entry
from quizgen.base.tree import Tree
from quizgen.base.words import Lang
from quizgen.generation.answer_boxes import LAYOUT, with_answer_page
from quizgen.generation.points import with_points
from quizgen.sheet.answer_page import PaperSize
from quizgen.sheet.keyfile import CODE_ALPHABET
from quizgen.sheet.records import AS_USUAL, Exercise, Sheet, Sitting, Student


class Planned(msgspec.Struct, frozen=True):
    """One question of a plan, of which each student gets a variant."""

    entry: Entry
    narrowing: Narrowing = ANY
    points: Fraction | None = None  # in place of the entry's own
    lines: int | None = None  # of room to write
    per_student: bool = False  # more than the numbers may differ between students
    others: "tuple[Planned, ...]" = ()  # what a student may get instead, where a pool is drawn for each
    working: int = 0  # the lines of a box for it, on the answer page


class Cover(msgspec.Struct, frozen=True, kw_only=True):
    """What a run's sheets have beside their exercises. See `Sheet`."""

    title: str = ""
    date: str = ""
    minutes: int = 0
    instructions: str = ""
    paper: PaperSize = "a4"
    answer_page: bool = False


PLAIN = Cover()


class Seat(NamedTuple):
    """Whom a sheet is for. Namesakes without IDs, and sheets for nobody, are numbered from 0."""

    student: Student
    copy: int = 0
    sitting: Sitting = AS_USUAL


def seats(students: Iterable[Student], sittings: Iterable[Sitting] = ()) -> Iterator[Seat]:
    """`sittings` are those of the first students."""
    seen: Counter[str] = Counter()
    for student, sitting in zip_longest(students, sittings):
        yield Seat(student, seen[student.identity], sitting or AS_USUAL)
        seen[student.identity] += 1


def new_seed() -> str:
    """Too long to guess."""
    return os.urandom(16).hex()


def stream(seed: str, *position: object) -> Random:
    """A generator of its own for each position, so that no two sheets or seeds overlap."""
    return Random(ascii((seed, *position)))


def make_sheets(
    plan: Sequence[Planned], students: Sequence[Student], seed: str, lang: Lang, cover: Cover = PLAIN
) -> Iterator[Sheet]:
    return map(Dealer(plan, seed, lang, cover).sheet, seats(students))


class Dealer:
    """Deals a class its sheets. None repeats a variant, and two share one only when the entry has run out."""

    def __init__(self, plan: Sequence[Planned], seed: str, lang: Lang, cover: Cover = PLAIN) -> None:
        self.plan, self.seed, self.lang, self.cover = plan, seed, lang, cover
        self.dealt: dict[str, set[str]] = defaultdict(set)  # the variants of each entry
        self._numbers = range(1, len(plan) + 1)
        self._spent: set[tuple[int, str]] = set()
        self._models: dict[int, Variant] = {}
        self._narrowed: dict[int, Planned] = {}

    @cached_property
    def run(self) -> str:
        """A digest of the plan and the cover. An answer page is left out, as only one format has it."""
        asked = [_asked(one) for planned in self.plan for one in (planned, *planned.others)]
        return sha256(ascii((asked, replace(self.cover, answer_page=False))).encode()).hexdigest()[:16]

    def _model(self, number: int) -> Variant:
        """The variant that settles what the class shares. It is the first unnamed sheet's."""
        if number not in self._models:
            planned = self.plan[number - 1]
            earlier = [self._model(n) for n in range(1, number) if self.plan[n - 1].entry is planned.entry]
            avoid = planned.narrowing.avoid.union(*map(shown_ids, earlier))
            rng, used = stream(self.seed, 0, number), {model.digest for model in earlier}
            narrowing = replace(planned.narrowing, avoid=avoid)
            self._models[number] = draw_variant(planned.entry, rng, used=used, narrowing=narrowing)
        return self._models[number]

    def _for_class(self, number: int) -> Planned:
        if number not in self._narrowed:
            planned = self.plan[number - 1]
            if not planned.per_student:
                planned = replace(planned, narrowing=like(self._model(number), planned.narrowing))
            self._narrowed[number] = planned
        return self._narrowed[number]

    @property
    def models(self) -> list[Variant]:
        return [self._model(number) for number in self._numbers]

    @property
    def class_plan(self) -> list[Planned]:
        """The plan, narrowed so that only the numbers are left to draw."""
        return [self._for_class(number) for number in self._numbers]

    def sheet(self, seat: Seat) -> Sheet:
        exercises: list[Exercise] = []
        for number, planned in enumerate(self.plan, 1):
            is_model = seat == Seat(Student())
            variant = self._model(number) if is_model else self._draw(seat, number, exercises)
            self.dealt[variant.entry.id].add(variant.digest)
            exercise = with_points(freeze(variant, self.lang, number), planned.points)
            exercises.append(replace(exercise, lines=planned.lines, working=planned.working))
        return assemble(
            exercises, self.seed, self.lang, seat.student, seat.copy, self.cover, self.run, seat.sitting
        )

    def _draw(self, seat: Seat, number: int, on_sheet: Iterable[Exercise]) -> Variant:
        who = (seat.student.identity, seat.copy) if seat.student.identity else (seat.copy,)
        planned, rng = self._for_class(number), stream(self.seed, *who, number)
        if planned.others:
            planned = rng.choice((planned, *planned.others))
        entry = planned.entry
        draw = partial(draw_variant, entry, rng, narrowing=planned.narrowing)
        if (number, entry.id) not in self._spent:
            try:
                return draw(used=self.dealt[entry.id])
            except RunOut:
                self._spent.add((number, entry.id))
        return draw(used={exercise.variant for exercise in on_sheet if exercise.entry == entry.id})


def _asked(planned: Planned) -> object:
    """What identifies a question within the digest of a run.

    It includes the source of a teacher's entry, so an edit makes another run. Upgrading a shipped entry does
    not.
    """
    entry, narrowing = planned.entry, planned.narrowing
    source = None if entry.tree.path.is_relative_to(SHIPPED) else _values(entry.tree)
    choices = narrowing.question, narrowing.lessons_only, planned.per_student
    asked = entry.id, source, choices, planned.points, planned.lines
    # These two count only where they are set, so that runs from before them keep their digests.
    return (*asked, *filter(None, (narrowing.aim, planned.working)))


def _values(tree: Tree) -> object:
    if isinstance(tree.value, dict):
        return {name: _values(inner) for name, inner in tree.value.items()}
    return tree.value if isinstance(tree.value, str) else list(map(_values, tree.value))


def stored_seed(seed: str) -> str:
    """As a key holds it: an argument may have bytes that are not text."""
    return seed.encode(errors="backslashreplace").decode()


def code_of(digest: bytes) -> str:
    number = int.from_bytes(digest)
    code = "".join(CODE_ALPHABET[number // len(CODE_ALPHABET) ** i % len(CODE_ALPHABET)] for i in range(8))
    return f"{code[:4]}-{code[4:]}"


def assemble(
    exercises: Sequence[Exercise],
    seed: str,
    lang: Lang,
    student: Student | None = None,
    copy: int = 0,
    cover: Cover = PLAIN,
    run: str = "",
    sitting: Sitting = AS_USUAL,
) -> Sheet:
    """The code is a digest of all that is asked and of where it is answered, so one code has one key."""
    student, seed = student or Student(), stored_seed(seed)
    asked = msgspec.json.encode((seed, copy, lang, student, exercises, cover, run))
    if cover.answer_page:
        asked += f"layout {LAYOUT}".encode()
    if sitting.large_print:
        asked += b"large"
    sheet = Sheet(
        sheet=code_of(sha256(asked).digest()),
        lang=lang,
        seed=seed,
        student=student.name,
        student_id=student.id,
        exercises=tuple(exercises),
        title=cover.title,
        date=cover.date,
        minutes=cover.minutes,
        instructions=cover.instructions,
        run=run,
        copy=copy,
        paper=cover.paper,
        sitting=AS_USUAL if sitting == AS_USUAL else sitting,  # a key leaves out only the default itself
    )
    return with_answer_page(sheet) if cover.answer_page else sheet
