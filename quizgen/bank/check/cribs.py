"""Whether fixed answers, written without reading the question, are carried on many variants."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.answers.carrying import may_carry, own_key
from quizgen.answers.marking import Mark, answered, mark_part
from quizgen.answers.types import type_of
from quizgen.answers.types.numeric import items_of
from quizgen.bank.entry import Entry
from quizgen.base.tree import BankError
from quizgen.notation.formula.printing import exact
from quizgen.notation.formula.values import FormulaError
from quizgen.sheet.records import Exercise, Part

MOST_CARRIED = 1 / 3  # of an entry's variants
ROUND_NUMBERS = ("1", "2", "3", "5", "10", "0.5", "0.1", "0", "-1")


class Effort(NamedTuple):
    usual: int  # how many of an earlier part's most usual keys and mistakes are tried
    screen: int  # variants on which each is tried first
    blind: tuple[str, ...]  # numbers that are tried too, as anybody might write them
    finalists: int  # those that are then marked on every variant
    least: float = 0  # the share on the first variants that makes a finalist


QUICK = Effort(usual=6, screen=12, blind=ROUND_NUMBERS, finalists=2, least=0.25)


class Crib(NamedTuple):
    share: float  # of the variants on which some part is carried
    answers: dict[str, str]  # by the part's name


class Finding(NamedTuple):
    message: BankError
    is_a_fault: bool  # or else the crib lives on the doubt about a rounded answer, which honest work needs


def crib_finding(entry: Entry, exercises: Sequence[Exercise]) -> Finding | None:
    """`exercises` are in English."""
    if len({exercise.variant for exercise in exercises}) == 1:
        return None
    # Two standard errors allow for the luck of the sample.
    most = MOST_CARRIED + 1 / len(exercises) ** 0.5
    crib = best_crib(exercises, QUICK)
    if crib.share <= most:
        return None
    position = max(at for at, plan in enumerate(entry.parts) if plan.blank.name in crib.answers)
    plan = entry.parts[position]
    answers = ", ".join(f"{name} = {text}" for name, text in crib.answers.items())
    message = plan.tree.blame("checking.crib", answers=answers, share=round(100 * crib.share))
    if not plan.follow:
        return Finding(message, is_a_fault=True)
    sources = {name: text for name, text in crib.answers.items() if name in plan.uses}
    exactly = sum(_led_to(one, position, sources) == crib.answers[plan.blank.name] for one in exercises)
    return Finding(message, is_a_fault=exactly / len(exercises) > most)


def best_crib(exercises: Sequence[Exercise], effort: Effort) -> Crib:
    """The best found, part by part. Each part's cribs are tried alone, and on top of the best so far."""
    best = Crib(0, {})
    for position in range(len(exercises[0].parts)):
        cribs = _cribs_for(position, exercises, effort, best.answers)
        screened = [Crib(carried_share(exercises[: effort.screen], answers), answers) for answers in cribs]
        screened.sort(key=lambda crib: -crib.share)
        finalists = [crib.answers for crib in screened[: effort.finalists] if crib.share >= effort.least]
        finalists += [best.answers | answers for answers in finalists if best.answers]
        for answers in finalists:
            share = carried_share(exercises, answers)
            if share > best.share:
                best = Crib(share, answers)
    return best


def carried_share(exercises: Sequence[Exercise], answers: Mapping[str, str]) -> float:
    carried = 0
    for exercise in exercises:
        marks: dict[str, Mark] = {}
        for part in exercise.parts:
            marks[part.name] = mark_part(part, answers.get(part.name, ""), "en", marks)
        carried += any(mark.verdict == "carried" for mark in marks.values())
    return carried / len(exercises)


def _cribs_for(
    position: int, exercises: Sequence[Exercise], effort: Effort, chosen: Mapping[str, str]
) -> Iterator[dict[str, str]]:
    """Answers to the parts that this one builds on, each with the answer that they most often lead to."""
    part = exercises[0].parts[position]
    if not part.follow:
        yield from _repeated_mistakes(position, exercises, effort)
        return
    sources = [index for index, one in enumerate(exercises[0].parts) if one.name in part.follow.parts]
    guesses = [_guesses([one.parts[index] for one in exercises], effort, chosen) for index in sources]
    for turn in range(max(map(len, guesses))):
        # Where two parts are named, they get like answers and then unlike ones.
        for shift in range(min(len(sources), 2)):
            answers = {
                exercises[0].parts[index].name: texts[(turn + shift * order) % len(texts)]
                for order, (index, texts) in enumerate(zip(sources, guesses, strict=True))
            }
            reached = Counter(_led_to(one, position, answers) for one in exercises[: effort.screen])
            del reached[None]
            for text, _ in reached.most_common(2):
                if text:
                    yield answers | {part.name: text}


def _guesses(column: Sequence[Part], effort: Effort, chosen: Mapping[str, str]) -> list[str]:
    """What a student might write for one part of every variant."""
    usual = Counter(text for part in column for text in (part.answer, *(m.answer for m in part.mistakes)))
    texts = [text for text, _ in usual.most_common(effort.usual)]
    size = len(items_of(type_of(column[0]).key))
    for number in map(Fraction, effort.blind):
        # Equal items, rising ones and falling ones.
        unit = 1 if number.denominator == 1 else number / 4
        texts += ["; ".join(exact(number + step * unit * at) for at in range(size)) for step in (0, 1, -1)]
    if column[0].name in chosen:
        texts.append(chosen[column[0].name])
    return list(dict.fromkeys(texts))


def _led_to(exercise: Exercise, position: int, answers: Mapping[str, str]) -> str | None:
    """The wrong answer that follows, as typed."""
    part = exercise.parts[position]
    type_ = type_of(part)
    marks = [mark_part(one, answers[one.name], "en") for one in exercise.parts if one.name in answers]
    earlier = answered(marks)
    own = own_key(part, type_.key, earlier) if earlier else None
    if own is None or not may_carry(part, own, earlier):
        return None
    try:
        return None if type_.credit(own, type_.key) == 1 else type_.typed(own)
    except FormulaError:  # no answer has this form
        return None


def _repeated_mistakes(
    position: int, exercises: Sequence[Exercise], effort: Effort
) -> Iterator[dict[str, str]]:
    """A formula carries with no `follow`, where an earlier formula has the same mistake."""
    pairs: Counter[tuple[tuple[str, str], ...]] = Counter()
    for exercise in exercises:
        part = exercise.parts[position]
        for earlier in exercise.parts[:position] if part.symbols else ():
            made = {mistake.id: mistake.answer for mistake in earlier.mistakes}
            for mistake in part.mistakes:
                if mistake.id in made:
                    pairs[(earlier.name, made[mistake.id]), (part.name, mistake.answer)] += 1
    for pair, _ in pairs.most_common(effort.usual):
        yield dict(pair)
