"""The cards of a deck: one for each fact, claim, term and open question, and a few of each computation."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.inputs import Lines
from quizgen.answers.precision import is_approximate
from quizgen.answers.types import type_of
from quizgen.answers.types.number import Number
from quizgen.bank.cards import Card
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import draw_variant
from quizgen.bank.entry import Entry
from quizgen.bank.parts import PartPlan
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Note
from quizgen.export import layout
from quizgen.export.questions import variants
from quizgen.export.request import Request
from quizgen.generation.sheets import Planned, stream
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part

_MOST_TERMS = 60  # of one entry, which may also draw numbers for its wording


class Flashcard(Struct, frozen=True, kw_only=True):
    # What Anki knows it by. Not its content: a correction may change that, and must still replace the note.
    identity: tuple[object, ...]
    number: int  # among the cards of its entry
    topic: str
    tags: tuple[str, ...]
    title: str  # markup
    front: Sequence[Block]
    back: Sequence[Block]
    folded: Sequence[tuple[str, Sequence[Block]]] = ()  # under the front, each with its heading
    beyond: bool


def is_recalled(entry: Entry) -> bool:
    """Whether its variants are different facts, all to be learnt, and not one task with other numbers."""
    (first, *rest) = entry.parts
    return _asks_terms(entry) or (not rest and bool(first.claims or first.questions or _is_words(first)))


def _is_words(part: PartPlan) -> bool:
    return type_of(part.blank).inputs == Lines("words")


def _asks_terms(entry: Entry) -> bool:
    """Whether each part is a question by itself, which the variants take from a list."""
    return all(_is_words(part) and part.ask and len(part.ask.wordings) > 1 for part in entry.parts)


def entry_cards(planned: Planned, request: Request) -> list[Flashcard]:
    entry = planned.entry
    if _asks_terms(entry):
        return _term_cards(planned, request)
    if is_recalled(entry) and len(entry.questions) > 1:
        return list(_question_cards(planned, request))
    if request.is_short:
        return []
    if is_recalled(entry) and entry.parts[0].claims:
        return list(_claim_cards(planned, request))
    count = (
        max(request.count, _MOST_TERMS) if is_recalled(entry) and not entry.heading.open else request.count
    )
    exercises = islice(variants(planned, request.seed, request.lang), count)
    return [_exercise_card(exercise, number, request) for number, exercise in enumerate(exercises, 1)]


def _term_cards(planned: Planned, request: Request) -> list[Flashcard]:
    """Each term once. The hints and the solution of several parts would give another card's answer away."""
    terms: dict[object, Exercise] = {}
    for exercise in islice(variants(planned, request.seed, request.lang), max(request.count, _MOST_TERMS)):
        if len(exercise.parts) > 1:
            exercise = replace(exercise, hints=(), solution=())
        for part in exercise.parts:
            terms.setdefault((exercise.text, part.ask), replace(exercise, parts=(replace(part, label="1"),)))
    return [_exercise_card(exercise, number, request) for number, exercise in enumerate(terms.values(), 1)]


def _exercise_card(exercise: Exercise, number: int, request: Request) -> Flashcard:
    lang = request.lang
    asked = [
        layout.asked(part, _instruction(part, lang), listed=bool(part.options)) for part in exercise.parts
    ]
    return Flashcard(
        identity=(exercise.entry, request.seed, number, lang),
        number=number,
        topic=exercise.topic,
        tags=(exercise.entry, exercise.difficulty),
        title=f"{literal(exercise.title)} · {number}",
        front=[*exercise.text, *(block for part in asked for block in part)],
        back=layout.worked(exercise, exercise.parts, lang),
        folded=[
            (say("export.hint", lang, number=index), [Paragraph(hint)])
            for index, hint in enumerate(exercise.hints, 1)
        ],
        beyond=exercise.beyond,
    )


def _instruction(part: Part, lang: Lang) -> str:
    """Nothing is typed on a card, so only what bears on the answer is said."""
    sentences = [say("export.several", lang)] if part.several else []
    if is_approximate(part):
        sentences.append(Number(part).instruction(lang))
    if part.never:
        sentences.append(say("export.may-be-never", lang, never=say("marking.never", lang)))
    if type_of(part).has_many_answers:
        sentences.append(say("example.any", lang))
    return " ".join([*sentences, layout.symbols(part, lang)]).strip()


def _question_cards(planned: Planned, request: Request) -> Iterator[Flashcard]:
    narrowing = planned.narrowing
    for number, question in enumerate(planned.entry.questions.values(), 1):
        is_taught = not (narrowing.lessons_only and question.beyond)
        is_wanted = is_taught and (question.core or not request.is_short)
        if narrowing.question == question.id or (narrowing.question is None and is_wanted):
            pinned = replace(planned, narrowing=replace(narrowing, question=question.id))
            yield _exercise_card(next(variants(pinned, request.seed, request.lang)), number, request)


def _claim_cards(planned: Planned, request: Request) -> Iterator[Flashcard]:
    """Each claim in one of its two wordings. Both would be learnt as a pair, by their look."""
    entry, lang = planned.entry, request.lang
    variant = draw_variant(entry, stream(request.seed, 0, 1), narrowing=planned.narrowing)
    exercise, scope = freeze(variant, lang), variant.parts[0].scope
    for number, claim in enumerate(entry.parts[0].claims, 1):
        if planned.narrowing.lessons_only and claim.beyond:
            continue
        is_true = stream(request.seed, entry.id, claim.id).random() < 0.5
        statement = (claim.true if is_true else claim.false).fill(scope, lang)
        verdict = say("export.true" if is_true else "export.false", lang)
        mended = [] if is_true else [Paragraph(say("export.rather", lang, text=claim.true.fill(scope, lang)))]
        yield replace(
            _exercise_card(exercise, number, request),
            front=[Paragraph(statement), Note(say("export.true-or-false", lang))],
            back=[Paragraph(f"**{verdict}** {claim.why.fill(scope, lang)}"), *mended],
            folded=[(say("export.setting", lang), exercise.text)] if exercise.text else [],
            beyond=entry.heading.beyond or claim.beyond,
        )


def theory_cards(theory: Sequence[Card], topics: Mapping[str, str], request: Request) -> Iterator[Flashcard]:
    """The facts that teach any of the entries, whose `topics` are given by id."""
    for card in theory:
        taught = [entry for name in card.teaches if (entry := name.partition("/")[0]) in topics]
        for number, fact in enumerate(card.facts if taught else (), 1):
            yield Flashcard(
                identity=("theory", card.id, fact.id, request.lang),
                number=number,
                topic=topics[taught[0]],
                tags=("theory",),
                title=card.title,
                front=[Paragraph(fact.front)],
                back=[Paragraph(fact.back)],
                beyond=card.beyond,
            )


def in_study_order(theory: Iterator[Flashcard], exercises: Sequence[Flashcard]) -> list[Flashcard]:
    """The topics take turns. Within each, its theory comes first, and then its entries take turns."""
    by_topic = defaultdict(list)
    unique = {card.identity: card for card in exercises}  # an exam may ask an entry twice
    for card in (*theory, *sorted(unique.values(), key=lambda card: card.number)):
        by_topic[card.topic].append(card)
    return [card for turn in zip_longest(*by_topic.values()) for card in turn if card]
