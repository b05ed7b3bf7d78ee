"""Cards of theory: an idea in a few facts, each of which is also a flash card."""

from msgspec import Struct

from quizgen.bank.names import Names
from quizgen.bank.texts import Text
from quizgen.base.tree import Tree, flag
from quizgen.base.words import Lang
from quizgen.notation.formula.evaluate import Scope

_REQUIRED = ("title", "teaches", "facts")


class Fact(Struct, frozen=True):
    id: str  # unique within its card
    front: str  # a question, in markup
    back: str  # its answer, which also reads well alone


class Card(Struct, frozen=True):
    """To show it, print the title and the back of each fact."""

    id: str
    title: str
    section: str  # where the lessons teach it
    facts: tuple[Fact, ...]
    teaches: tuple[str, ...]  # entries, and their open questions and claims as `entry/id`
    beyond: bool  # the course's lessons do not teach it


class CardPlan(Struct, frozen=True):
    id: str
    title: Text
    section: Text | None
    facts: dict[str, tuple[Text, Text]]
    teaches: tuple[str, ...]
    beyond: bool

    @property
    def texts(self) -> list[Text]:
        sides = [side for sides in self.facts.values() for side in sides]
        return [self.title, *([self.section] if self.section else []), *sides]

    def speaks(self, lang: Lang) -> bool:
        return all(text.speaks(lang) for text in self.texts)

    def fill(self, lang: Lang) -> Card:
        facts = tuple(
            Fact(id_, as_written(front, lang), as_written(back, lang))
            for id_, (front, back) in self.facts.items()
        )
        section = as_written(self.section, lang) if self.section else ""
        return Card(self.id, as_written(self.title, lang), section, facts, self.teaches, self.beyond)


def as_written(text: Text, lang: Lang) -> str:
    """A text that has no placeholders."""
    return text.fill(Scope(), lang)


def read_card(id_: str, tree: Tree) -> CardPlan:
    fields = tree.fields((*_REQUIRED, "section", "beyond"), _REQUIRED)
    names = Names(frozenset(), (), {})
    facts = {}
    for name, fact in fields["facts"].mapping().items():
        sides = fact.fields(("front", "back"), required=("front", "back"))
        facts[name] = Text(sides["front"], names), Text(sides["back"], names)
    teaches = tuple(item.text() for item in fields["teaches"].items())
    section = Text(fields["section"], names) if "section" in fields else None
    return CardPlan(id_, Text(fields["title"], names), section, facts, teaches, flag(fields, "beyond"))
