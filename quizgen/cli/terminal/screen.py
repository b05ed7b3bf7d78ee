"""Lines for the terminal: wrapped to its width, in a few quiet colours that suit any background."""

import os
import shutil
import sys
from collections.abc import Iterable

import click

from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Heading, Item, Note
from quizgen.document.render.pictures import saved
from quizgen.document.render.plain import width_of
from quizgen.document.render.text import blocks_text
from quizgen.practice.steps import Feedback, Line, Passage, Remark, Shown, Title, Tone
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal

_WIDEST = 100  # longer lines are hard to read
_NARROWEST = 30
_VERDICTS = {"correct": "green", "carried": "green", "wrong": "red"}
_COLOURS: dict[Tone, str] = {"good": "green", "warning": "yellow", "hint": "blue"}


class Screen:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self.coloured = (
            sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )

    @property
    def width(self) -> int:
        return max(min(shutil.get_terminal_size().columns - 1, _WIDEST), _NARROWEST)

    def paint(self, text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
        if not self.coloured or not (colour or bold or dim):
            return text
        return click.style(text, fg=colour, bold=bold or None, dim=dim or None)

    def lines(self, shown: Shown) -> list[str]:
        match shown:
            case Title():
                return ["", *self.title(shown)]
            case Line(text, tone, label):
                paragraph = Paragraph(literal(text))
                return self._toned(Item(f"  {label}", (paragraph,)) if label else paragraph, tone) or [""]
            case Remark(text, tone):
                return self._toned(Item("", (Paragraph(text),)), tone)
            case Feedback(label, verdict, blocks):
                first, *rest = self._plain(Item(label, blocks))
                word = say(f"feedback.{verdict}", self.lang)
                painted = self.paint(word, _VERDICTS.get(verdict, "yellow"), bold=True)
                return [first.replace(word, painted, 1), *rest]
            case Passage(blocks):
                return self.blocks(blocks)

    def title(self, title: Title) -> list[str]:
        *lines, last = self._plain(Paragraph(literal(title.text))) or [""]
        aside = " ".join(self._plain(Paragraph(literal(title.aside))))
        room = self.width - width_of(last) - width_of(aside) - 1 - bool(aside)
        painted = [self.paint(line, "cyan", bold=True) for line in (*lines, last)]
        if room > 1:
            painted[-1] += self.paint(f" {'─' * room} {aside}".rstrip(), dim=True)
            return painted
        return [*painted, *self._toned(Paragraph(literal(title.aside)), "quiet")]

    def blocks(self, blocks: Iterable[Block], *, tight: bool = False) -> list[str]:
        """Each after an empty line, unless `tight`."""
        lines = []
        for block in blocks:
            tone: Tone = (
                "strong" if isinstance(block, Heading) else "quiet" if isinstance(block, Note) else "plain"
            )
            own = self._toned(block, tone)
            lines += [line for line in own if line] if tight else ["", *own]
        return lines

    def item(self, label: str, blocks: tuple[Block, ...]) -> list[str]:
        """A bold label, with its closing notes dimmed."""
        lines = self._plain(Item(label, blocks)) or [label]
        loud = len(self._plain(Item(label, tuple(block for block in blocks if not isinstance(block, Note)))))
        lines[0] = self.paint(label, bold=True) + lines[0].removeprefix(label)
        return [*lines[:loud], *(self.paint(line, dim=True) for line in lines[loud:])]

    def _toned(self, block: Block, tone: Tone) -> list[str]:
        colour, bold, dim = _COLOURS.get(tone), tone == "strong", tone in ("quiet", "tip")
        return [line and self.paint(line, colour, bold=bold, dim=dim) for line in self._plain(block)]

    def _plain(self, block: Block) -> list[str]:
        text = blocks_text([block], self.lang, self.width, address=saved)
        return text.split("\n") if text else []
