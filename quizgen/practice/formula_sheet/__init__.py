"""The course's formulas and conventions on one page."""

from pathlib import Path

from msgspec.structs import replace

from quizgen.bank.names import Names
from quizgen.bank.texts import Text
from quizgen.base.tree import Tree, flag
from quizgen.base.words import LANGUAGES, Lang, say
from quizgen.base.yaml_reader import read_tree
from quizgen.document.blocks import Block, Document, Heading
from quizgen.notation.formula.evaluate import Scope
from quizgen.sheet.content import Paragraph


def formula_sheet(lang: Lang) -> Document:
    def said(tree: Tree) -> str:
        return Text(tree, Names(frozenset(), (), {})).fill(Scope(), lang)

    def line(tree: Tree) -> Paragraph:
        fields = tree.mapping()
        wording = said(replace(tree, value={one: fields[one] for one in LANGUAGES}))
        return Paragraph(f"{wording} *({beyond})*" if flag(fields, "beyond") else wording)

    beyond = say("document.beyond", lang)
    sheet = read_tree(Path(__file__).with_name("sheet.yaml")).mapping()
    blocks: list[Block] = []
    for section in map(Tree.mapping, sheet["sections"].items()):
        blocks += [Heading(said(section["title"])), *map(line, section["lines"].items())]
    return Document(title=said(sheet["title"]), lang=lang, blocks=tuple(blocks))
