"""Where a page may break. Heights are estimates in millimetres: to measure them would double Typst's work."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from quizgen.document.blocks import Block, Heading, Item, Note, Options, Room, Section
from quizgen.document.render.pictures import printed_size
from quizgen.sheet.content import Code, Image, Paragraph, Plot, Table
from quizgen.sheet.markup import BREAK

# What is no taller stays in one piece, so a page ends at most this far above its foot.
WHOLE = 62
_OPENING = 75  # the same for the givens of an exercise with its first question
WHOLE_QUESTION = 140  # the same for the questions of an exam that has the room
_LINE, _LETTERS = 4.3, 115  # the height of a line of text, and how much markup it holds
_FIGURE = 50


class Run(NamedTuple):
    """Blocks in a row. The page may break among them only if they are not `whole`."""

    blocks: Sequence[Block]
    whole: bool = False
    sticky: bool = False  # the page may not break after them


def height(block: Block) -> float:
    match block:
        case Paragraph(text) | Note(text):
            return _lines(text) * _LINE + 2 + 8 * text.count("$$") / 2
        case Heading(text):
            return _lines(text) * _LINE + 6
        case Options(items):
            return sum(_lines(item) * _LINE + 1 for item in items)
        case Item(_, blocks, field):
            return sum(map(height, blocks)) + (42 if field == "lines" else 3 if field else 0)
        case Section(blocks):
            return sum(map(height, blocks))
        case Table(rows):
            return sum(_lines("".join(row)) * _LINE + 1 for row in rows) + 3
        case Code(text):
            return sum(_lines(line) * 3.8 for line in text.split("\n")) + 6
        case Image():
            return printed_size(block)[1] + 3
        case Room(lines):
            return lines * 8
    return _FIGURE


def _lines(text: str) -> int:
    return ceil(len(text) / _LETTERS) + text.count(BREAK) + text.count("\\\\") or 1


def runs(blocks: Sequence[Block], whole: float = WHOLE) -> Iterator[Run]:
    """A section no taller than `whole` stays in one piece, and so does as much of the start of any other."""
    heights = [0 if isinstance(block, Section) else height(block) for block in blocks]
    for index, block in enumerate(blocks):
        if isinstance(block, Section):
            yield from _section(block, whole)
        else:
            yield Run([block], sticky=_holds_on(blocks, heights, index))


def _section(section: Section, whole: float) -> Iterator[Run]:
    blocks: list[Block] = [block for block in section.blocks if not isinstance(block, Room)]
    heights = list(map(height, blocks))
    end = len(blocks) if sum(heights) <= whole else _end_of_opening(blocks, heights)
    if end:
        yield Run(blocks[:end], whole=True)
    yield from runs(blocks[end:])
    yield Run([block for block in section.blocks if isinstance(block, Room)])


def _end_of_opening(blocks: Sequence[Block], heights: Sequence[float]) -> int:
    """Where the page may first break: after the first question if that is near, and else within `WHOLE`."""
    end = 0
    for index, top in enumerate(accumulate(heights)):
        is_first_question = index > 0 and _ends_the_givens(blocks, index - 1)
        if top > (_OPENING if is_first_question else WHOLE) or isinstance(blocks[index], Heading):
            continue
        if is_first_question or not _holds_on(blocks, heights, index):
            end = index + 1
    return end


def _ends_the_givens(blocks: Sequence[Block], index: int) -> bool:
    return not isinstance(blocks[index], Item) and isinstance(blocks[index + 1], Item)


def _holds_on(blocks: Sequence[Block], heights: Sequence[float], index: int) -> bool:
    """Whether a break after this block would part it from what it announces, or strand a last line."""
    block, following = blocks[index], blocks[index + 1 : index + 3]
    if following and _ends_the_givens(blocks, index) and heights[index] + heights[index + 1] <= _OPENING:
        return True
    if not following or isinstance(following[0], Section) or heights[index] + heights[index + 1] > WHOLE:
        return False
    if isinstance(block, Paragraph | Note) and not block.text.rstrip("$* ").endswith((".", "?", "!")):
        return not block.text.endswith("$$")
    if isinstance(block, Paragraph) and isinstance(following[0], Table | Plot | Image | Code):
        return True
    is_last = len(following) == 1 or isinstance(following[1], Section)
    return is_last and heights[index + 1] < 4 * _LINE
