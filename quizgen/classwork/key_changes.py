"""What repaired keys have done to the marks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.rulings import NOTHING, TOTAL
from quizgen.document.feedback import score_text, total_text
from quizgen.sheet.records import Part


def key_changes(before: Sequence[Paper], after: Sequence[Paper], lang: Lang) -> list[QuizgenError]:
    """Whose marks moved, and where a person's mark stands on a part whose key is no longer the same."""
    earlier = {(paper.code, paper.holders): paper for paper in before if paper.answered}
    pairs = [
        (old, new)
        for new in after
        if (old := earlier.get((new.code, new.holders))) and old.key != new.key and not new.is_ignored
    ]
    if not pairs:
        return []
    moved = [note for old, new in pairs if (note := _moved(old, new, lang))]
    summary = QuizgenError("repair.taken-in", papers=len(pairs), moved=len(moved))
    return [summary, *moved, *_standing(pairs, lang)]


def _both(old: Paper, new: Paper) -> Iterator[tuple[Answer, Answer]]:
    earlier = {answer.label: answer for answer in old.answers}
    return ((earlier[answer.label], answer) for answer in new.answers if answer.label in earlier)


def _moved(old: Paper, new: Paper, lang: Lang) -> QuizgenError | None:
    def score(answer: Answer) -> str:
        return "?" if answer.score is None else score_text(answer.score, lang)

    parts = [
        f"{now.label}: {score(was)} → {score(now)}"
        for was, now in _both(old, new)
        if was.score != now.score and not now.decision.void
    ]
    if not parts:
        return None
    total = total_text(new.score, new.points, new.pending, lang)
    return QuizgenError(
        "repair.moved", student=new.who, was=score_text(old.score, lang), now=total, parts="; ".join(parts)
    )


def _standing(pairs: Sequence[tuple[Paper, Paper]], lang: Lang) -> Iterator[QuizgenError]:
    by_hand: dict[str, list[str]] = defaultdict(list)
    for_all: dict[str, None] = {}
    totals = []
    for old, new in pairs:
        changed = [now for was, now in _both(old, new) if _marked_by(was.part) != _marked_by(now.part)]
        for answer in changed:
            if answer.shared.void or (answer.shared.mark is not None and not answer.own.gives_mark):
                for_all[answer.label] = None
            elif answer.decision.void:
                by_hand[answer.label].append(f"{new.who} (—)")
            elif answer.decision.mark is not None:
                by_hand[answer.label].append(f"{new.who} ({score_text(answer.decision.mark, lang)})")
        if changed and new.totals.get(TOTAL, NOTHING).mark is not None:
            totals.append(new.who)
    for label in for_all:
        yield QuizgenError("repair.stands-for-all", label=label)
    for label, names in by_hand.items():
        yield QuizgenError("repair.stands", label=label, names="; ".join(names))
    if totals:
        yield QuizgenError("repair.total-stands", names="; ".join(totals))


def _marked_by(part: Part) -> Part:
    """What decides a part's mark: all but its known mistakes, which only explain one."""
    return replace(part, mistakes=())
