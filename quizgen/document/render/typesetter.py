"""Running Typst: its templates, its fonts, and the characters that they lack."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import get_ident

import msgspec
import typst

from quizgen.base.errors import QuizgenError
from quizgen.notation.tex.symbols import ACCENTS, ATOMS
from quizgen.sheet.answer_page import SIZES, PaperSize

_ASSETS = Path(__file__).with_name("assets")
_SYMBOLS = re.escape("".join(atom.text for atom in ATOMS.values()) + "".join(ACCENTS.values()))
_BOLD = "\U0001d400-\U0001d433\U0001d468-\U0001d49b"  # Latin letters, upright and italic
# Typst's own fonts have all the others, so a usual sheet needs no trial.
DOUBTFUL = re.compile(f"[^ -~\u00a0-ſЀ-џ–—‘’“”„•№{_SYMBOLS}{_BOLD}]")
_PICTURE = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("plot.svg")'
_PAGES = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)")


def typesetting(data: object, template: str = "page.typ") -> Callable[[], bytes]:
    """A job that gives a PDF. A character that no font has is spelled out, as in [U+674E]."""
    text = msgspec.json.encode(data).decode()
    # Typst's own fonts give the same page on every computer; the computer's are only for what they lack.
    system = any(not _can_draw(character, system=False) for character in set(DOUBTFUL.findall(text)))
    if system:
        text = text.translate({ord(c): f"[U+{ord(c):04X}]" for c in undrawable(text)})
    # Every file from memory is parsed as markup too, which is quick only for a comment.
    return lambda: _typeset(template, b"//" + text.encode(), system=system)


def forget() -> None:
    """Free the layouts of earlier documents, which Typst keeps for ten more."""
    for _ in range(11):
        _typeset("trial.typ", b'""')


def undrawable(text: str) -> list[str]:
    """The characters that no font on this computer has."""
    doubtful = dict.fromkeys(DOUBTFUL.findall(text))
    return [c for c in doubtful if not _can_draw(c, system=False) and not _can_draw(c, system=True)]


def page_count(pdf: bytes) -> int:
    """Of a PDF from `typesetting`."""
    return int(_PAGES.findall(pdf)[0])


def stack(pdfs: Sequence[bytes], paper: PaperSize = "a4") -> bytes:
    """PDFs from `typesetting` as one file for two-sided printing. Their pages are copied, not set again."""
    pages = list(map(page_count, pdfs))
    # Typst takes only text from memory.
    with TemporaryDirectory() as folder:
        for index, pdf in enumerate(pdfs):
            Path(folder, f"{index}.pdf").write_bytes(pdf)
        compiler = typst.Compiler(root=Path(folder), font_paths=_fonts(False))
        template = (_ASSETS / "stack.typ").read_bytes()
        return _compile(compiler, template, msgspec.json.encode((SIZES[paper], pages)))


def svg_as_png(svg: bytes) -> bytes:
    project = {"main.typ": _PICTURE, "plot.svg": svg}
    png: bytes = typst.compile(  # type: ignore[call-overload]  # the stubs lack a project as a dict
        project, font_paths=_fonts(True), format="png", ppi=192
    )
    return png


def _typeset(template: str, data: bytes, *, system: bool = False, archival: bool = False) -> bytes:
    """The template is included from its file: from memory, it would be parsed again for each document."""
    source = f'#include "{template}"'.encode()
    return _compile(_compiler(get_ident(), system), source, data, archival=archival)


def _compile(compiler: typst.Compiler, source: bytes, data: bytes, *, archival: bool = False) -> bytes:
    """The data go in a file: as `sys.inputs`, they would keep Typst from reusing what two sheets share."""
    try:
        pdf = compiler.compile(  # type: ignore[type-var]  # the stubs lack a project as a dict
            {"main.typ": source, "data.json": data},
            pdf_standards=["a-2b"] if archival else [],
            pdf_tags=False,  # they make a file twice as large; HTML is the format for a screen reader
        )
    except typst.TypstError as error:
        raise QuizgenError("generate.typesetting", reason=error.message) from error
    assert isinstance(pdf, bytes)
    return pdf


@lru_cache(maxsize=16)
def _compiler(thread: int, system: bool) -> typst.Compiler:
    """It keeps the template parsed. Two threads cannot share one."""
    return typst.Compiler(root=_ASSETS, font_paths=_fonts(system))


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


@cache
def _can_draw(character: str, *, system: bool) -> bool:
    """Typst reports a missing glyph only when it writes PDF/A."""
    try:
        _typeset("trial.typ", msgspec.json.encode(character), system=system, archival=True)
    except QuizgenError:
        return False
    return True
