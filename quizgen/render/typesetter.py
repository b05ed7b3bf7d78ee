"""Running Typst: its compilers, its fonts, and the characters that they lack."""

import re
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import typst

from quizgen.errors import QuizgenError
from quizgen.mathtext.symbols import ACCENTS, ATOMS

_ASSETS = Path(__file__).with_name("assets")
_SYMBOLS = re.escape("".join(atom.text for atom in ATOMS.values()) + "".join(ACCENTS.values()))
# Typst's own fonts have all the others, so a usual sheet needs no trial.
DOUBTFUL = re.compile(f"[^ -~\u00a0-ſЀ-џ–—‘’“”„•№{_SYMBOLS}]")
_PAGES = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)")
_local = threading.local()


def typeset(data: object) -> bytes:
    """A PDF from `page.typ`. A character that no font has is spelled out, as in [U+674E]."""
    text = msgspec.json.encode(data).decode()
    # Typst's own fonts give the same page on every computer; the computer's are only for what they lack.
    system = any(not _can_draw(character, system=False) for character in set(DOUBTFUL.findall(text)))
    if system:
        text = text.translate({ord(c): f"[U+{ord(c):04X}]" for c in undrawable(text)})
    # Tags for screen readers take a third of the time; HTML is the format to read aloud.
    return _compile(_compiler("page.typ", system), {"document": text})


def undrawable(text: str) -> list[str]:
    """The characters that no font on this computer has."""
    doubtful = dict.fromkeys(DOUBTFUL.findall(text))
    return [c for c in doubtful if not _can_draw(c, system=False) and not _can_draw(c, system=True)]


def stack(pdfs: Sequence[bytes]) -> bytes:
    """PDFs from `typeset` as one file for two-sided printing. Their pages are copied, not set again."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        files = [(f"{index}.pdf", int(_PAGES.findall(pdf)[0])) for index, pdf in enumerate(pdfs)]
        for (file, _), pdf in zip(files, pdfs, strict=True):
            (folder / file).write_bytes(pdf)
        compiler = typst.Compiler((_ASSETS / "stack.typ").read_bytes(), root=folder, font_paths=_fonts(False))
        return _compile(compiler, {"files": msgspec.json.encode(files).decode()})


def _compile(compiler: typst.Compiler, inputs: dict[str, str]) -> bytes:
    try:
        pdf = compiler.compile(sys_inputs=inputs, pdf_tags=False)
    except typst.TypstError as error:
        raise QuizgenError("generate.typesetting", reason=error.message) from error
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


def _compiler(template: str, system: bool) -> typst.Compiler:
    """A compiler serves one thread."""
    compilers: dict[tuple[str, bool], typst.Compiler] = _local.__dict__.setdefault("compilers", {})
    if (template, system) not in compilers:
        compilers[template, system] = typst.Compiler(
            _ASSETS / template, root=_ASSETS, font_paths=_fonts(system)
        )
    return compilers[template, system]


@cache
def _can_draw(character: str, *, system: bool) -> bool:
    """Typst reports a missing glyph only when it writes PDF/A."""
    try:
        _compiler("trial.typ", system).compile(sys_inputs={"text": character}, pdf_standards="a-2b")
    except typst.TypstError:
        return False
    return True
