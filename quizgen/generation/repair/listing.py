"""What a repair says, question by question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from quizgen.answers.types import type_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.generation.repair.printed import excerpts
from quizgen.generation.repair.run import Outcome, Repair
from quizgen.sheet.records import Sheet

_EXAMPLES = 3  # sheets


def refusals(repair: Repair, lang: Lang) -> Iterator[str]:
    for (number, entry), outcomes in repair.questions.items():
        if refused := [(one.sheet, one.refusal) for one in outcomes if one.refusal]:
            yield say("repair.question", lang, number=number, entry=entry)
            yield from _by_kind(refused, len(outcomes), lang)


def changes(repair: Repair, lang: Lang) -> Iterator[str]:
    for (number, entry), outcomes in repair.questions.items():
        notes = [(one.sheet, note) for one in outcomes for note in one.notes]
        if lines := [*_changes(outcomes, lang), *_by_kind(notes, len(outcomes), lang)]:
            yield say("repair.question", lang, number=number, entry=entry)
            yield from lines
    if repair.untouched:
        yield say("repair.untouched", lang, entries=", ".join(repair.untouched))


def _changes(outcomes: list[Outcome], lang: Lang) -> Iterator[str]:
    total = len(outcomes)
    for index, part in enumerate(outcomes[0].old.parts):
        examples = []
        for one in outcomes:
            old, new = one.old.parts[index], one.new.parts[index]
            was, now = (type_of(version).shown_key(one.sheet.lang) for version in (old, new))
            if was != now:
                examples.append("    {}: {} → {}".format(_called(one.sheet), *excerpts(was, now)))
        if examples:
            yield "  " + say("repair.key-changes", lang, label=part.label, count=len(examples), total=total)
            yield from examples[:_EXAMPLES]
    counts = {
        "marking": sum(_marking(one) for one in outcomes),
        "mistakes": sum(_mistakes(one) for one in outcomes),
        "solution": sum(
            (one.old.solution, one.old.hints) != (one.new.solution, one.new.hints) for one in outcomes
        ),
    }
    for what, count in counts.items():
        if count:
            yield "  " + say(f"repair.{what}-changes", lang, count=count, total=total)


def _marking(outcome: Outcome) -> bool:
    """Whether a part whose key reads the same is marked in another way."""
    lang = outcome.sheet.lang
    return any(
        type_of(old).shown_key(lang) == type_of(new).shown_key(lang)
        and replace(old, mistakes=()) != replace(new, mistakes=())
        for old, new in zip(outcome.old.parts, outcome.new.parts, strict=True)
    )


def _mistakes(outcome: Outcome) -> bool:
    return [part.mistakes for part in outcome.old.parts] != [part.mistakes for part in outcome.new.parts]


def _by_kind(found: Iterable[tuple[Sheet, QuizgenError]], total: int, lang: Lang) -> Iterator[str]:
    """Each kind of message once, as it is on the first sheet that has it."""
    kinds = defaultdict(list)
    for sheet, error in found:
        kinds[error.message].append((sheet, error))
    for cases in kinds.values():
        sheets = list(dict.fromkeys(_called(sheet) for sheet, _ in cases))
        some = ", ".join(sheets[:_EXAMPLES]) + ", …" * (len(sheets) > _EXAMPLES)
        yield "  " + cases[0][1].explain(lang)
        yield "    " + say("repair.on-sheets", lang, count=len(sheets), total=total, sheets=some)


def _called(sheet: Sheet) -> str:
    return f"{sheet.sheet} ({sheet.student})" if sheet.student else sheet.sheet
