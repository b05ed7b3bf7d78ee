"""One entry of a bank: a recipe for exercises."""

from collections.abc import Collection, Mapping
from time import thread_time

from msgspec import Struct

from quizgen.bank.blocks import Block, Writer
from quizgen.bank.draws import Draw, read_choice, read_draw
from quizgen.bank.heading import ENTRY_FIELDS, Heading, read_heading
from quizgen.bank.kit import Kit, read_kit
from quizgen.bank.names import Formula, Names
from quizgen.bank.parts import Claim, OpenQuestion, PartPlan, read_part
from quizgen.bank.texts import Text
from quizgen.base import limits
from quizgen.base.errors import nearest
from quizgen.base.tree import Tree
from quizgen.base.words import LANGUAGES
from quizgen.notation.formula.syntax import names_in


class Condition(Struct, frozen=True):
    formula: Formula
    text: str
    required: bool  # the wording relies on it; otherwise it only keeps drawn numbers pleasant


class Entry(Struct, frozen=True):
    heading: Heading
    tree: Tree
    kit: Kit
    draws: dict[str, Draw]  # a name that starts with _ only feeds other draws
    defaults: dict[str, Formula]  # givens that `solve` may leave out
    lets: dict[str, Formula]
    conditions: dict[str, list[Condition]]  # by the name after which each can be tested
    text: list[Block]
    parts: list[PartPlan]
    hints: list[Text]
    solution: list[Block]
    texts: list[Text]  # every text in the entry
    mistakes: dict[str, Text | None]  # every mistake's title, by id
    shared: tuple[str, ...] | None = None  # the draws that a class has in common, if the entry names them
    is_own: bool = False  # it is from a user's bank

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def questions(self) -> dict[str, OpenQuestion]:
        """The open questions that it draws from, by id."""
        return {question.id: question for part in self.parts for question in part.questions if question.id}

    @property
    def item_ids(self) -> frozenset[str]:
        """Of the claims and open questions that it draws from."""
        return frozenset([*self.questions, *(claim.id for part in self.parts for claim in part.claims)])

    @property
    def briefs(self) -> frozenset[str]:
        """The phrases with a brief wording that its question uses; its own id, if only its texts have one."""
        asked = [text for text in self.texts if text.exactly]
        deadline = thread_time() + limits.EXERCISE_SECONDS
        for text in asked:
            text.verify([lang for lang in LANGUAGES if text.speaks(lang)], deadline)
        names = {name for text in asked for (name, _), phrase in text.phrases.items() if _has_brief(phrase)}
        if not names and any(map(_has_brief, asked)):
            names = {self.id}
        return frozenset(names)

    @property
    def claims(self) -> dict[str, Claim]:
        return {claim.id: claim for part in self.parts for claim in part.claims}

    @property
    def givens(self) -> list[str]:
        return [name for name in self.draws if not name.startswith("_")]


def _has_brief(text: Text) -> bool:
    return any(wording.brief for wording in text.wordings)


def read_entry(id_: str, tree: Tree) -> Entry:
    heading, fields = read_heading(id_, tree), tree.fields(ENTRY_FIELDS, required=["parts"])

    def section(name: str) -> Mapping[str, Tree]:
        return fields[name].mapping() if name in fields else {}

    kit = read_kit(fields.get("kind"))
    phrases = {**kit.phrases, **section("phrases")}
    names = Names(frozenset(), kit.functions.keys() | kit.samplers.keys(), phrases)
    draws, lets = {}, {}
    for name, source in section("draw").items():
        draws[name] = read_draw(source, names)
        names = names.define(name, source)
    names = Names(frozenset(name for name in draws if not name.startswith("_")), kit.functions, phrases)
    if "defaults" in fields:
        fields["defaults"].fields(sorted(names.values))
    defaults = {name: read_choice(source, names) for name, source in section("defaults").items()}
    for name, source in section("let").items():
        lets[name] = names.formula(source)
        names = names.define(name, source)

    texts: list[Text] = []
    text = Writer(names, texts, exactly=True).blocks(fields.get("text"))
    parts: list[PartPlan] = []
    if not 0 < len(section("parts")) <= limits.PARTS:
        raise fields["parts"].blame("bank.parts", limit=limits.PARTS)
    for name, source in section("parts").items():
        parts.append(read_part(name, source, names, [p.blank.name for p in parts if p.is_a_value], texts))
        if parts[-1].is_a_value:
            names = names.define(name, source)

    conditions = _conditions(fields, names, ["", *draws, *lets, *section("parts")])
    writer = Writer(names, texts)
    hints = writer.each(fields.get("hints"))
    solution = writer.blocks(fields.get("solution"))
    mistakes: dict[str, Text | None] = {}
    for part in parts:
        for id_, title in [(m.id, m.title) for m in part.mistakes] + [(c.id, c.title) for c in part.claims]:
            mistakes[id_] = mistakes.get(id_) or title
    shared = _shared(fields["shared"], draws) if "shared" in fields else None
    return Entry(
        heading,
        tree,
        kit,
        draws,
        defaults,
        lets,
        conditions,
        text,
        parts,
        hints,
        solution,
        texts,
        mistakes,
        shared,
    )


def _shared(tree: Tree, draws: Collection[str]) -> tuple[str, ...]:
    for item in tree.items():
        if item.text() not in draws:
            raise item.blame("exam.no-such-draw", name=item.text(), near=nearest(item.text(), draws))
    return tuple(item.text() for item in tree.items())


def _conditions(fields: Mapping[str, Tree], names: Names, order: list[str]) -> dict[str, list[Condition]]:
    """Each is tested as soon as its names have values, so it can guard the formulas after it."""
    conditions: dict[str, list[Condition]] = {}
    for field in ("require", "prefer"):
        for tree in fields[field].items() if field in fields else ():
            formula = names.parse(tree.text(), tree)
            last = max(names_in(formula.node), key=order.index, default="")
            conditions.setdefault(last, []).append(Condition(formula, tree.text(), field == "require"))
    return conditions
