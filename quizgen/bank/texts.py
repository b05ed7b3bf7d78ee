"""A bank's texts: languages side by side, conditions, and placeholders such as `@h` and `@{2*h:3}`."""

import re
from collections.abc import Sequence
from itertools import product
from time import thread_time
from typing import TypeAlias

from msgspec import Struct

from quizgen.bank.names import Formula, Names, applies, located
from quizgen.bank.slots import STYLES, SUMS, Slot, print_slot
from quizgen.bank.spelling import as_markup
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree
from quizgen.base.words import LANGUAGES, Lang
from quizgen.notation import tex
from quizgen.notation.formula.evaluate import Scope
from quizgen.sheet.markup import VERBATIM

_FIELDS = (*LANGUAGES, "text")
BRIEF = "(brief)"  # among a scope's values, it asks for the brief wordings

_PLACEHOLDER = re.compile(r"@(?:(?P<name>[^\W\d]\w*)|\{(?P<formula>[^{}:]*)(?::(?P<style>[^{}]*))?\}|@)")
_OPERATOR = re.compile(r"(?:[-+−·/]|\\cdot|\\times)\s*$")
_EQUALS = re.compile(r"(?<![<>!=])=\s*$")
_NOT_LETTERS = re.compile(r"\\(?:text|math|oper|mbox|begin|end)\w*\*?(?:\{array\})?\{[^{}]*\}|\\[A-Za-z]+")
_BEFORE_AN_ARGUMENT = re.compile(r"(?:[_^]|\\(?:[tdc]?frac|[td]?binom) *)$")
_PROSE = re.compile(r"[A-Za-z]{2} +[A-Za-z]{3}|[A-Za-z]{3} +[A-Za-z]{2}| (?:and|or|to|for|per) ")
_LINE_BREAK = re.compile(r"(?<!\s)\s*\n\s*")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")

Piece: TypeAlias = "str | Slot | Text"


class _Wording(Struct):
    """One condition, and what is said under it."""

    when: Formula | None
    sources: dict[Lang, Tree]
    compiled: dict[Lang, list[Piece]] = {}
    brief: "_Wording | None" = None  # for a reader who knows the full one


class Text:
    """The wordings whose conditions hold, joined. Each is compiled when its language is first used."""

    def __init__(
        self,
        tree: Tree,
        names: Names,
        *,
        exactly: bool = False,
        mode: str = "text",
        within: tuple[str, ...] = (),
    ) -> None:
        self.tree, self.names, self.exactly, self.mode = tree, names, exactly, mode
        self.within = within  # the phrases that led here
        self.wordings = [self._wording(item) for item in tree.items()]
        self.phrases: dict[tuple[str, str], Text] = {}

    def _wording(self, tree: Tree, extras: tuple[str, ...] = ("when", "brief")) -> _Wording:
        if not isinstance(tree.value, dict):
            return _Wording(None, dict.fromkeys(LANGUAGES, tree))
        fields = tree.fields((*_FIELDS, *extras))
        sources = {lang: source for lang in LANGUAGES if (source := fields.get(lang, fields.get("text")))}
        brief = self._wording(fields["brief"], extras=()) if "brief" in fields else None
        return _Wording(self.names.optional(fields, "when"), sources, brief=brief)

    @property
    def every_wording(self) -> list[_Wording]:
        return [*self.wordings, *(wording.brief for wording in self.wordings if wording.brief)]

    def fill(self, scope: Scope, lang: Lang) -> str:
        scope.mind_the_time()
        said, room = [], limits.TEXT_CHARACTERS
        for wording in self.wordings:
            if applies(wording.when, scope):
                chosen = wording.brief if wording.brief and BRIEF in scope.values else wording
                pieces = chosen.compiled.get(lang) or self._compile(chosen, lang)
                said.append("\n" if self.mode == "code" else " ")
                for piece in pieces:
                    said.append(printed := piece if type(piece) is str else self._print(piece, scope, lang))
                    if (room := room - len(printed)) < 0:
                        raise self.tree.blame("bank.long-text", limit=limits.TEXT_CHARACTERS)
        return "".join(said[1:])

    def speaks(self, lang: Lang) -> bool:
        return all(lang in wording.sources for wording in self.wordings)

    def verify(self, languages: Sequence[Lang], deadline: float) -> None:
        """Compile every wording now, so that a fault shows whatever the numbers drawn."""
        for wording, lang in product(self.every_wording, languages):
            if thread_time() > deadline:
                raise self.tree.blame("formula.too-slow")
            self._compile(wording, lang)
        for phrase in self.phrases.values():
            phrase.verify([lang for lang in languages if phrase.speaks(lang)], deadline)

    def phrase(self, name: str, mode: str) -> "Text":
        if name in self.within or len(self.within) > 2:
            raise self.tree.blame("bank.phrase-loop", name=name)
        if (name, mode) not in self.phrases:
            self.phrases[name, mode] = Text(
                self.names.phrases[name],
                self.names,
                exactly=self.exactly,
                mode=mode,
                within=(*self.within, name),
            )
        return self.phrases[name, mode]

    def _print(self, piece: Piece, scope: Scope, lang: Lang) -> str:
        if not isinstance(piece, Slot):
            return piece if isinstance(piece, str) else piece.fill(scope, lang)
        value = piece.formula.value(scope)
        if type(value) is str and value in self.names.phrases:
            return ("= " if piece.after_equals else "") + self.phrase(value, piece.mode).fill(scope, lang)
        try:
            return print_slot(piece, value, lang)
        except QuizgenError as error:
            raise located(error, piece.formula.place) from error

    def _compile(self, wording: _Wording, lang: Lang) -> list[Piece]:
        if lang not in wording.sources:
            raise self.tree.blame("bank.no-translation", lang=lang)
        tree = wording.sources[lang]
        if len(tree.text()) > limits.TEXT_CHARACTERS:
            raise tree.blame("bank.long-text", limit=limits.TEXT_CHARACTERS)
        source = as_markup(tree.text()) if self.mode == "text" else tree.text()
        if self.mode == "math":
            source = _LINE_BREAK.sub(" ", source)
        pieces: list[Piece] = []
        end = 0
        for match in VERBATIM.finditer(source) if self.mode == "text" else ():
            kind = match.lastgroup or ""
            if kind in ("math", "display", "code"):
                mode = "code" if kind == "code" else "math"
                pieces += self._pieces(source[end : match.start(kind)], "text", tree, lang)
                pieces += self._pieces(match[kind], mode, tree, lang)
                end = match.end(kind)
        if self.mode == "text" and "$" in VERBATIM.sub("", source):
            raise tree.blame("bank.lone-dollar")
        pieces += self._pieces(source[end:], self.mode, tree, lang)
        compiled: list[Piece] = []
        for piece in pieces:
            if compiled and isinstance(piece, str) and isinstance(compiled[-1], str):
                compiled[-1] += piece
            else:
                compiled.append(piece)
        wording.compiled[lang] = compiled
        return compiled

    def _pieces(self, source: str, mode: str, tree: Tree, lang: Lang) -> list[Piece]:
        if mode == "math":
            source = tex.standard(source)
            if _PROSE.search(_NOT_LETTERS.sub("1", _PLACEHOLDER.sub("1", source))):
                raise tree.blame("bank.words-in-math", text=source[:80])
            try:
                tex.check(_PLACEHOLDER.sub("{1}", source))
            except QuizgenError as error:
                raise tree.blame("bank.bad-math", text=source[:80], problem=error) from error
        pieces: list[Piece] = []
        end = 0
        for match in _PLACEHOLDER.finditer(source):
            before, end = source[end : match.start()], match.end()
            if match[0] == "@@":
                pieces += [before, "@"]
            elif match["name"] in self.names.phrases:
                pieces += [before, self.phrase(match["name"], mode)]
            else:
                slot = self._slot(match, before, source[end : end + 1], mode, tree)
                pieces += [_EQUALS.sub("", before) if slot.after_equals else before, slot]
        pieces.append(source[end:])
        if mode == "math" and lang == "ru":
            return [_POINT.sub("{,}", piece) if isinstance(piece, str) else piece for piece in pieces]
        return pieces

    def _slot(self, match: re.Match[str], before: str, after: str, mode: str, tree: Tree) -> Slot:
        style = (match["style"] or "").strip()
        if style not in STYLES and not re.fullmatch(r"[0-9]|.+/.+", style):
            raise tree.blame("bank.bad-style", style=style)
        formula = self.names.parse(match["name"] or match["formula"], tree)
        if mode == "code":
            return Slot(match[0], formula, style, mode, self.exactly)
        return Slot(
            match[0],
            formula,
            style,
            mode,
            self.exactly,
            after_equals=style not in SUMS and bool(_EQUALS.search(before)),
            bracketed=mode == "math" and (after == "^" or bool(_OPERATOR.search(before))),
            is_argument=mode == "math" and bool(_BEFORE_AN_ARGUMENT.search(before)),
        )
