"""What a run says at its end."""

from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path

from quizgen.base.terminal import as_argument
from quizgen.base.words import Lang, counted, say
from quizgen.document.render import Format
from quizgen.document.sitting import sitting_text
from quizgen.generation.folder import Files
from quizgen.generation.room import Change, shared_seats
from quizgen.generation.run import Outcome
from quizgen.generation.sheets import Seat
from quizgen.sheet.records import Sitting

_MOST_LINES = 10  # of one warning


def listing(outcome: Outcome, lang: Lang) -> list[str]:
    """A line for each kind of file: its path, or the pattern and count of many."""
    kinds = {
        kind: [getattr(files, kind) for files in outcome.sheets]
        for kind in ("handout", "answers", "solutions", "key")
    }
    for_class = {
        "class-key": outcome.class_keys,
        "table": outcome.tables,
        "print": outcome.stacks,
        "sign-in": outcome.sign_in,
        "extra": list(outcome.extra),
    }
    rows = []
    for kind, paths in (kinds | for_class).items():
        if not paths:
            continue
        notes = [counted(len(paths), "generate.files", lang)] if len(paths) > 1 else []
        if kind == "print" and outcome.printed < len(outcome.sheets):
            notes.append(counted(outcome.printed, "generate.new", lang))
        if kept := sum(path in outcome.kept for path in paths):
            notes.append(
                say("generate.kept" if kept == len(paths) else "generate.some-kept", lang, count=kept)
            )
        shown = paths[0] if len(paths) == 1 else _pattern(paths)
        rows.append(
            (say(f"generate.{kind}", lang), f"{shown}  ({', '.join(notes)})" if notes else str(shown))
        )
    width = max(len(title) for title, _ in rows)
    return [f"{title:<{width}}  {place}" for title, place in rows]


def seat_warnings(seats: Sequence[Seat], lang: Lang) -> list[str]:
    lines = [
        say("room.one-seat", lang, first=one.student.name, second=other.student.name, seat=one.sitting.seat)
        for one, other in shared_seats(seats)
    ]
    return _first_few(lines, lang)


def changed(changes: Sequence[Change], minutes: int, lang: Lang, format: Format, *, reprinted: bool) -> str:
    """Which papers the roster has left behind, and what to do about them."""

    def told(sitting: Sitting) -> str:
        large = say("room.large-print", lang) if sitting.large_print else ""
        words = " · ".join(filter(None, (sitting_text(sitting, minutes, lang), large)))
        return words or say("room.as-usual", lang)

    lines = [
        say(
            "room.change", lang, student=seat.student.name, sheet=sheet, was=told(was), now=told(seat.sitting)
        )
        for seat, sheet, was in changes
    ]
    if reprinted:
        return "\n  ".join([say("room.reprinted", lang), *lines])
    advice = say("room.how-to-reprint" if format == "pdf" else "room.how-to-remake", lang)
    return "\n  ".join([say("room.differs", lang), *_first_few(lines, lang)]) + f"\n{advice}"


def _first_few(lines: list[str], lang: Lang) -> list[str]:
    rest = len(lines) - _MOST_LINES
    return lines if rest <= 1 else [*lines[:_MOST_LINES], say("room.and-more", lang, count=rest)]


def _pattern(paths: Sequence[Path]) -> str:
    start = commonprefix([path.name for path in paths])  # noqa: RUF071  (by character is meant)
    return str(paths[0].with_name(f"{start}*{''.join(paths[0].suffixes)}"))


def next_step(files: Files, folder: Path, lang: Lang, *, for_class: bool, on_page: bool) -> str:
    keys = as_argument(folder / "key")
    if on_page:
        return say("generate.next-paper" if for_class else "generate.next-scan", lang, keys=keys)
    if for_class:
        return say("generate.next-class", lang, keys=keys)
    return say(
        "generate.next-html" if files.handout.suffix == ".html" else "generate.next",
        lang,
        answers=as_argument(files.answers),
        keys=keys,
    )
