"""Pages and screens, side by side in one small PNG."""

from io import BytesIO

import pypdfium2
from PIL import Image, ImageOps

_GAP = 24  # pixels
_PAGE_WIDTH = 860
_PAGE_HEIGHT = 760
_EDGE = "#c8c8d0"


def screen(page):
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def printed_page(pdf, number):
    """Its upper part, where the writing is."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        picture = page.render(_PAGE_WIDTH / page.get_width()).to_pil()
    return picture.crop((0, 0, _PAGE_WIDTH, _PAGE_HEIGHT))


def save(path, *pictures, colours=256):
    framed = [ImageOps.expand(picture.convert("RGB"), 1, _EDGE) for picture in pictures]
    width = sum(picture.width + _GAP for picture in framed) - _GAP
    whole = Image.new("RGB", (width, max(picture.height for picture in framed)), "white")
    left = 0
    for picture in framed:
        whole.paste(picture, (left, 0))
        left += picture.width + _GAP
    whole.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
