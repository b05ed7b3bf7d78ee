"""Options that are pictures. They stand side by side under their letters, as one picture after the text."""

from functools import lru_cache
from io import BytesIO
from string import ascii_uppercase
from typing import TYPE_CHECKING

from msgspec.structs import replace

from quizgen.bank.blocks import Block, fill_blocks
from quizgen.bank.pictures import distance, pixels_of, stored
from quizgen.base import limits
from quizgen.base.words import Lang, say
from quizgen.notation.formula.evaluate import Scope
from quizgen.sheet.content import Image

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_CELL, _GAP, _LETTER = 400, 24, 32  # pixels
_PERCENT_EACH = 30  # of a line


class Gallery:
    """The pictures of one exercise's options, in the order of their first use."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self.images: dict[bytes, Image] = {}

    def option(self, picture: Block, scope: Scope) -> str:
        """The wording of the option."""
        (image,) = fill_blocks([picture], scope, self.lang)
        assert isinstance(image, Image)
        self.images.setdefault(image.data, image)
        if len(self.images) > limits.PICTURE_OPTIONS:
            raise picture.tree.blame("pictures.many-options", limit=limits.PICTURE_OPTIONS)
        return f"{say('pictures.picture', self.lang)} {ascii_uppercase[list(self.images).index(image.data)]}"

    def arrange_as(self, printed: Image) -> None:
        """Give each picture the letter that it has in `printed`, which `blocks` once made."""
        pictures = list(self.images)
        ours, theirs = (_cells(whole, len(pictures)) for whole in (self.blocks()[0], printed))
        nearest = [min(range(len(ours)), key=lambda index: distance(ours[index], cell)) for cell in theirs]
        self.images = {pictures[index]: self.images[pictures[index]] for index in nearest}

    def blocks(self) -> tuple[Image, ...]:
        if not self.images:
            return ()
        lettered = zip(ascii_uppercase, self.images.values(), strict=False)
        alt = "; ".join(f"{letter}: {image.alt}" for letter, image in lettered if image.alt)
        return (replace(_side_by_side(tuple(self.images)), alt=alt),)


def _grid(count: int) -> tuple[int, int]:
    """The columns and the rows."""
    columns = 2 if count == 4 else min(count, 3)
    return columns, -(-count // columns)


def _cells(whole: Image, count: int) -> "list[Pixels]":
    """The pictures that stand side by side in it, without their letters."""
    columns, rows = _grid(count)
    across, pixels = _CELL + _GAP, pixels_of(whole)
    scale = pixels.width / (columns * across - _GAP)
    down = (pixels.height / scale + _GAP) / rows
    cells = []
    for index in range(count):
        left, top = index % columns * across, index // columns * down
        box = (left, top + _LETTER + _GAP // 2, left + _CELL, top + down - _GAP)
        cells.append(pixels.crop((box[0] * scale, box[1] * scale, box[2] * scale, box[3] * scale)))
    return cells


@lru_cache(maxsize=64)
def _side_by_side(pictures: tuple[bytes, ...]) -> Image:
    from PIL import Image as Pillow
    from PIL import ImageDraw, ImageOps

    cells = [ImageOps.contain(Pillow.open(BytesIO(data)), (_CELL, _CELL)) for data in pictures]
    columns, rows = _grid(len(cells))
    across = _CELL + _GAP
    down = _LETTER + _GAP // 2 + max(cell.height for cell in cells) + _GAP
    whole = Pillow.new("RGB", (columns * across - _GAP, rows * down - _GAP), "white")
    pen = ImageDraw.Draw(whole)
    for index, cell in enumerate(cells):
        middle, top = index % columns * across + _CELL // 2, index // columns * down
        pen.text((middle, top), ascii_uppercase[index], "black", anchor="ma", font_size=_LETTER)
        whole.paste(cell, (middle - cell.width // 2, top + _LETTER + _GAP // 2))
    return replace(stored(whole, is_photo=True), width=columns * _PERCENT_EACH)
