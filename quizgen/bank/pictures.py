"""A teacher's picture, read from the bank's folder and drawn anew: only its pixels reach a student."""

import sys
import warnings
from functools import lru_cache
from io import BytesIO
from os.path import realpath
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.files import read_bytes
from quizgen.sheet.content import Image

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_ENDINGS = (".png", ".jpg", ".jpeg", ".svg")
_LONGEST_SIDE = 1600  # 300 dots to an inch across a page
_PATCHES = (48, 48)
_STORED_BYTES = 180_000  # so that an exercise has room for four


def read_picture(name: str, bank: Path) -> Image:
    """`name` is relative to the folder of the file `bank`."""
    folder = Path(realpath(bank.parent))
    written = PureWindowsPath(name)  # which takes both kinds of slash
    path = Path(realpath(folder.joinpath(*written.parts)))
    if written.anchor or ".." in written.parts or not path.is_relative_to(folder):
        raise QuizgenError("pictures.outside", name=name)
    if path.suffix.lower() not in _ENDINGS:
        raise QuizgenError("pictures.ending", name=name)
    try:
        changed = path.stat().st_mtime_ns if path.is_file() else None
    except OSError:
        changed = None
    if changed is None:
        raise QuizgenError("pictures.missing", name=name, folder=folder)
    return _picture(path, changed)


@lru_cache(maxsize=256)
def _picture(path: Path, changed: int) -> Image:
    data = read_bytes(path, limits.PICTURE_BYTES)
    pixels, was_jpeg = _decoded(_drawn(data, path) if path.suffix.lower() == ".svg" else data, path)
    return stored(pixels, is_photo=was_jpeg)


def stored(pixels: "Pixels", *, is_photo: bool) -> Image:
    if not is_photo and len(png := _encoded(pixels, "png")) <= _STORED_BYTES:
        return Image(png, "png", pixels.size)
    while len(jpeg := _encoded(pixels, "jpeg")) > _STORED_BYTES:
        side = max(pixels.size) * 4 // 5
        pixels.thumbnail((side, side))
    return Image(jpeg, "jpeg", pixels.size)


def pixels_of(image: Image) -> "Pixels":
    from PIL import Image as Pillow

    return Pillow.open(BytesIO(image.data)).convert("RGB")


def distance(one: "Pixels", other: "Pixels") -> float:
    """How unlike two pictures look, whatever their sizes: the most that a patch differs, from 0 to 255."""
    from PIL import ImageChops

    patches = ImageChops.difference(one.resize(_PATCHES), other.resize(_PATCHES))
    return max(patches.tobytes())


def _drawn(svg: bytes, path: Path) -> bytes:
    """As PNG. A few lines of SVG can take hours to draw, and only a process can be stopped."""
    import subprocess

    script = Path(__file__).with_name("rasterize.py")
    command = [sys.executable, "-P", str(script), str(limits.PICTURE_MEMORY)]
    try:
        result = subprocess.run(command, input=svg, capture_output=True, timeout=limits.PICTURE_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise QuizgenError("pictures.slow", name=path.name, limit=limits.PICTURE_SECONDS) from error
    if result.returncode == 3:
        raise QuizgenError("pictures.active", name=path.name)
    if result.returncode:
        raise QuizgenError("pictures.broken", name=path.name)
    return result.stdout


def _decoded(data: bytes, path: Path) -> "tuple[Pixels, bool]":
    """Upright, on white, no larger than a page needs, and with no notes; and whether it is a JPEG."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    too_large = QuizgenError("pictures.large", name=path.name, limit=limits.PICTURE_PIXELS // 10**6)
    try:
        # Pillow warns of damaged notes, and of a size that is refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            source = Pillow.open(BytesIO(data), formats=("PNG", "JPEG"))
            if source.width * source.height > limits.PICTURE_PIXELS:
                raise too_large
            source.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(source)
            if upright.mode == "I;16":
                upright = upright.point(lambda level: level / 256)
            coloured = upright.convert("RGBA")
    except Pillow.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise QuizgenError("pictures.broken", name=path.name) from error
    coloured.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    pixels = Pillow.new("RGB", coloured.size, "white")
    pixels.paste(coloured, mask=coloured)
    return pixels, source.format != "PNG"


def _encoded(pixels: "Pixels", format: str) -> bytes:
    file = BytesIO()
    pixels.save(file, format, quality=85)
    return file.getvalue()
