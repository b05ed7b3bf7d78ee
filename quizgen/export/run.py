"""From a plan to the bytes of one export, with notes on what had to change."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from itertools import islice
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.bank.cards import Card
from quizgen.bank.entry import Entry
from quizgen.base.errors import QuizgenError
from quizgen.base.words import say
from quizgen.export import layout
from quizgen.export.controls import Form, Group, Question, Words
from quizgen.export.moodle import moodle_file
from quizgen.export.qti import qti_file
from quizgen.export.questions import make_questions, obstacles, variants
from quizgen.export.request import Request
from quizgen.generation.sheets import Planned

_Noted: TypeAlias = dict[str, list[str]]  # the entries and parts that each message is about


class Export(msgspec.Struct, frozen=True):
    data: bytes
    title: str  # of the category, quiz or deck
    entries: int
    variants: int
    notes: list[str]


def export(
    plan: Iterable[Planned],
    request: Request,
    theory: Sequence[Card] = (),
    advance: Callable[[], object] = lambda: None,
) -> Export:
    """The cards of `theory` go to Anki alone.

    `advance` is called for each question of the plan that is done.
    """
    if request.target == "anki":
        return _deck(plan, request, theory, advance)
    noted: _Noted = defaultdict(list)
    groups = []
    for number, planned in enumerate(plan, 1):
        pool = _pool(planned, number, request, noted)
        if questions := [question for one in pool for question in _questions(one, number, request, noted)]:
            groups.append(Group(f"{number:02}. " if request.exam else "", questions))
        advance()
    exercises = [question.exercise for group in groups for question in group.questions]
    notes = _notes(noted, request)
    if not exercises:
        raise QuizgenError("export.nothing", reason=" ".join(notes))
    if any(part.follow for exercise in exercises for part in exercise.parts):
        notes.append(say("export.no-carry", request.lang))
    # It differs with the content, so a corrected import is never mixed with the faulty one.
    code = sha256(msgspec.json.encode((exercises, request.exam))).hexdigest()[:6].upper()
    title = f"{request.exam.title if request.exam else 'quizgen'} {code}"
    if request.target == "moodle":
        data = moodle_file(groups, title, request.lang)
    else:
        data = qti_file(groups, title, request)
    return Export(data, title, len({exercise.entry for exercise in exercises}), len(exercises), notes)


def _deck(
    plan: Iterable[Planned], request: Request, theory: Sequence[Card], advance: Callable[[], object]
) -> Export:
    from quizgen.export.anki import anki_file
    from quizgen.export.flashcards import entry_cards, in_study_order, is_recalled, theory_cards

    noted: _Noted = defaultdict(list)
    cards, topics = [], {}
    for question in plan:
        for planned in (question, *question.others):
            entry, made = planned.entry, entry_cards(planned, request)
            if len(made) < request.count and not (request.is_short or is_recalled(entry)):
                noted["fewer"].append(f"{entry.id} ({len(made)})")
            cards += made
            topics[entry.id] = entry.heading.topic
        advance()
    cards = in_study_order(theory_cards(theory, topics, request), cards)
    return Export(anki_file(cards, request), "quizgen", len(topics), len(cards), _notes(noted, request))


def _notes(noted: _Noted, request: Request) -> list[str]:
    return [
        say(f"export.{name}", request.lang, names=", ".join(dict.fromkeys(names)), count=request.count)
        for name, names in noted.items()
    ]


def _pool(planned: Planned, number: int, request: Request, noted: _Noted) -> list[Planned]:
    """The entries of one question that an LMS can mark and draw from."""
    pool = []
    for choice in (planned, *planned.others):
        if any(type_of(part.blank).has_many_answers for part in choice.entry.parts):
            noted["many-answers"].append(choice.entry.id)
        else:
            pool.append(choice)
    if len(pool) > 1 and not all(_is_one_item(choice.entry, request) for choice in pool):
        noted["pool-drawn"].append(f"{number} ({pool[0].entry.id})")
        del pool[1:]
    return pool


def _is_one_item(entry: Entry, request: Request) -> bool:
    """Whether one draw of the LMS gives all of the entry. Only such entries can share a group."""
    has_essay = any(type_of(part.blank).by_person for part in entry.parts)
    return len(entry.parts) == 1 or (request.target == "moodle" and not has_essay)


def _questions(planned: Planned, number: int, request: Request, noted: _Noted) -> list[Question]:
    entry, place = planned.entry, number if request.exam else 1
    drawn = variants(planned, request.seed, request.lang, place)
    exercises = list(islice(drawn, request.count))
    if len(exercises) < request.count and not entry.questions:
        noted["fewer"].append(f"{entry.id} ({len(exercises)})")
    if request.exam:
        exercises = [replace(exercise, hints=()) for exercise in exercises]
    causes = obstacles(exercises, request.target)
    questions = make_questions(exercises, drawn, causes, request)
    for form, cause in zip(questions[0].forms, causes, strict=True):
        if message := f"choice-{cause}" if cause else _caution(form):
            letter = layout.letter(form.part)
            noted[message].append(f"{entry.id} ({letter})" if letter else entry.id)
    return questions


def _caution(form: Form) -> str:
    if not form.fields:
        return "essay"
    return "words" if isinstance(form.fields[0], Words) else ""
