"""What every target shows of an exercise, and its HTML."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256

from quizgen.answers.types import type_of
from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block, Note, Options
from quizgen.document.pieces import rubric, solution
from quizgen.document.render.html import blocks_html, inline_html, mathjax, text_html
from quizgen.document.render.svg import WIDTH, plot_svg
from quizgen.export.controls import Form, Group
from quizgen.notation.formula.printing import name_to_tex
from quizgen.notation.tex import to_unicode
from quizgen.sheet.content import Image, Paragraph, Plot
from quizgen.sheet.records import Exercise, Part

# Outside our own math, what would open a formula or, in Anki, a sound, a LaTeX image or a typing box.
# Each alternative starts with a plain character, which lets the search skip ahead.
_ACTIVE = re.compile(
    r'<(span class="tex">[^<]*|img [^>]*)|\\(?=[(\[]|begin)|\$(?=\$)|\[(?=[\[$]|latex|sound:|anki:)'
)


def letter(part: Part) -> str:
    """Empty for an exercise's only part."""
    return part.label.lstrip("0123456789")


def name(exercise: Exercise, part: Part | None = None) -> str:
    """What a teacher sees in a list of questions, in plain text."""
    title = exercise.entry if exercise.title == exercise.entry else f"{exercise.entry}: {exercise.title}"
    return inert(f"{title[:150]} ({letter(part)})" if part and letter(part) else title[:150])


def group_name(group: Group, part: Part | None, lang: Lang) -> str:
    exercises = [question.exercise for question in group.questions]
    entries = dict.fromkeys(exercise.entry for exercise in exercises)
    title = name(exercises[0], part) if len(entries) == 1 else inert(", ".join(entries)[:150])
    return labelled(group.prefix + title, lang, beyond=all(exercise.beyond for exercise in exercises))


def labelled(title: str, lang: Lang, *, beyond: bool) -> str:
    return f"{title} · {say('document.beyond', lang)}" if beyond else title


def symbols(part: Part, lang: Lang) -> str:
    """Those of a formula. An ask may refer to this list, so it is shown even where nothing is typed."""
    listed = ", ".join(f"${name_to_tex(symbol)}$" for symbol in part.symbols)
    return say("export.symbols", lang, symbols=listed) if listed else ""


def _lettered(part: Part, text: str) -> list[Block]:
    line = f"**({letter(part)})** {text}" if letter(part) else text
    return [Paragraph(line)] if line else []


def asked(part: Part, instruction: str, *, listed: bool) -> list[Block]:
    blocks = _lettered(part, part.ask) + ([Options(part.options)] if listed else [])
    return [*blocks, Note(instruction)] if instruction else blocks


def alone(exercise: Exercise, form: Form, lang: Lang) -> list[Block]:
    """One part as a whole question. Earlier asks come with it, as they may define what it refers to."""
    earlier = exercise.parts[: exercise.parts.index(form.part)]
    steps = [block for part in earlier if part.ask for block in _lettered(part, part.ask)]
    if steps:
        steps = [Note(say("export.earlier", lang)), *steps, Paragraph(f"**{say('export.now', lang)}**")]
    return [*exercise.text, *steps, *asked(form.part, form.instruction, listed=form.listed)]


def model_answer(part: Part, lang: Lang) -> list[Block]:
    """The key, with the rubric of an open part."""
    blocks = _lettered(part, f"**{say('document.answer', lang)}** {type_of(part).shown_key(lang)}")
    return [*blocks, *rubric(part, lang)]


def worked(exercise: Exercise, parts: Sequence[Part], lang: Lang) -> list[Block]:
    return [*(block for part in parts for block in model_answer(part, lang)), *solution(exercise, lang)]


def _math(tex: str, display: bool) -> str:
    return f'<span class="tex">{mathjax(tex, display)}</span>'


def _defused(html: str) -> str:
    return _ACTIVE.sub(lambda match: match[0] if match[1] else f"<span>{match[0]}</span>", html)


def line_html(markup: str) -> str:
    return _defused(inline_html(markup, _math))


def unicode_html(markup: str) -> str:
    """For a place where no math is typeset."""
    return _defused(inline_html(markup, _as_unicode))


def _as_unicode(tex: str, display: bool) -> str:
    return text_html(to_unicode(tex))


class Page:
    """Blocks as HTML for MathJax. Plots and pictures are gathered in `files`, by names of their own."""

    def __init__(self, lang: Lang, address: str, *, plots_as: str = "svg") -> None:
        """`address` makes an image's `src` of that name, as in `images/{}`."""
        self.lang, self.address, self.plots_as = lang, address, plots_as
        self.files: dict[str, bytes] = {}

    def html(self, blocks: Iterable[Block]) -> str:
        return _defused(blocks_html(blocks, self.lang, math=_math, plot=self._image, address=self._picture))

    def _picture(self, image: Image) -> str:
        self.files[image.name] = image.data
        return self.address.format(image.name)

    def _image(self, plot: Plot, lang: Lang) -> str:
        svg = plot_svg(plot, lang).encode()
        name = f"quizgen-{sha256(svg).hexdigest()[:20]}.{self.plots_as}"
        if self.plots_as == "svg":
            self.files[name] = svg
        elif name not in self.files:
            from quizgen.document.render.typesetter import svg_as_png

            self.files[name] = svg_as_png(svg)
        alt = text_html(" / ".join(filter(None, (plot.y_label, plot.x_label))))
        size = f'width="{WIDTH * 5 // 4}" style="max-width:100%"'
        return f'<img src="{self.address.format(name)}" alt="{alt}" {size}>'
