"""What a run says at its end."""

from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path

from quizgen.base.terminal import as_argument
from quizgen.base.words import Lang, counted, say
from quizgen.generation.folder import Files
from quizgen.generation.run import Outcome


def listing(outcome: Outcome, lang: Lang) -> list[str]:
    """A line for each kind of file: its path, or the pattern and count of many."""
    kinds = {
        kind: [getattr(files, kind) for files in outcome.sheets]
        for kind in ("handout", "answers", "solutions", "key")
    }
    for_class = {"class-key": outcome.class_keys, "table": outcome.tables, "print": outcome.stacks}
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
