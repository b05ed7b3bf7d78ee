"""An entry's parts, as the bank states them."""

from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.carrying import EXPLAINED
from quizgen.answers.types import TYPES, type_of
from quizgen.bank.blocks import Block, Captions, Writer
from quizgen.bank.example_rules import RulePlan, read_rule
from quizgen.bank.names import Formula, Names
from quizgen.bank.texts import Text
from quizgen.bank.units import units_asked
from quizgen.base import limits
from quizgen.base.tree import Place, Tree, flag
from quizgen.base.words import LANGUAGES, Lang
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.formula.functions import CORE, LAZY
from quizgen.notation.formula.syntax import Call, Constant, Node, functions_in, names_in
from quizgen.notation.tex import plain
from quizgen.sheet.records import Part, as_points


class Words(Struct, frozen=True):
    """An answer that the bank gives as texts. Each counts in every language that it has."""

    texts: list[Text]
    place: Place

    def node(self, scope: Scope, first: Lang) -> Node:
        """A list of the wordings, those of the language `first` at its head."""
        languages = sorted(LANGUAGES, key=lambda lang: lang != first)
        filled = (text.fill(scope, lang) for lang in languages for text in self.texts if text.speaks(lang))
        wordings = dict.fromkeys(plain(wording) for wording in filled if wording)
        return Call("list", tuple(map(Constant, wordings)))


Solver: TypeAlias = Formula | Words


class WrongSolver(Struct, frozen=True):
    id: str
    title: Text | None
    when: Formula | None
    answer: Solver
    why: Text
    supposes: dict[str, Formula] = {}  # for an example: other values of the names that its rule uses


class Claim(Struct, frozen=True):
    """One idea in a true and a false wording. To misjudge it is a mistake with the same id."""

    id: str
    title: Text | None
    true: Text
    false: Text
    why: Text
    beyond: bool  # the course's lessons do not teach it


class OpenQuestion(Struct, frozen=True):
    id: str  # empty for a part's only question
    title: Text | None
    ask: Text | None
    answer: Text
    rubric: list[Text]
    hints: list[Text]
    core: bool
    beyond: bool
    follow_ups: tuple[Tree | None, ...] = ()  # for each rubric point, the name of the claim that probes it
    weights: tuple[Fraction, ...] = ()  # of the rubric's points, if the bank gives any of them `points`


class PartPlan(Struct, kw_only=True):
    tree: Tree
    blank: Part  # the fields that are the same in every variant
    ask: Text | None
    answer: Solver | None = None
    near: Solver | None = None
    follow: Formula | None = None
    follow_text: str = ""
    guard_text: str = ""
    uses: tuple[str, ...] = ()  # the earlier parts that `follow` names
    needs: tuple[str, ...] = ()  # the other names of `follow` and `guard`
    boxes: Captions | None = None
    rows: Captions | None = None
    rule: RulePlan | None = None
    options: dict[str, Text] = {}
    pictures: dict[str, Block] = {}  # of the options that are pictures
    shuffle: bool = True
    claims: list[Claim] = []
    show: int = 4
    questions: list[OpenQuestion] = []
    mistakes: list[WrongSolver] = []
    constant: bool = False

    @property
    def is_a_value(self) -> bool:
        """Whether later parts and texts may name it."""
        return not self.options and type_of(self.blank).is_a_value


def read_part(name: str, tree: Tree, names: Names, earlier: list[str], texts: list[Text]) -> PartPlan:
    if "type" not in tree.mapping():
        raise tree.blame("bank.missing-field", name="type")
    type_name = tree.mapping()["type"].one_of(TYPES)
    type_ = TYPES[type_name]
    fields = tree.fields(("ask", "type", "points", *type_.bank_fields))
    points = as_points(fields["points"].points(limits.POINTS)) if "points" in fields else 1
    blank = Part(label="", name=name, type=type_name, answer="", points=points, **type_.settings(fields))
    asking, telling = Writer(names, texts, exactly=True), Writer(names, texts)
    plan = PartPlan(
        tree=tree,
        blank=blank,
        ask=asking.text(fields["ask"]) if "ask" in fields else None,
        boxes=asking.captions(fields["boxes"]) if "boxes" in fields else None,
        rows=asking.captions(fields["rows"]) if "rows" in fields else None,
        shuffle=flag(fields, "shuffle", default=True),
        constant=flag(fields, "constant"),
    )
    has_no_unit = "unit" in fields and not blank.units
    if "unit" in type_.bank_fields and not has_no_unit and (asked := units_asked(plan.ask)):
        plan.blank = replace(blank, units=tuple(dict.fromkeys((*blank.units, *asked))))
    if type_.by_person:
        plan.questions = _questions(tree, fields, telling)
        if "points" not in fields and (most := max(sum(question.weights) for question in plan.questions)):
            plan.blank = replace(blank, points=as_points(Fraction(most)))
    elif "claims" in fields:
        tree.fields(("ask", "type", "points", "claims", "show"))
        plan.claims = [_claim(id_, claim, telling) for id_, claim in fields["claims"].mapping().items()]
        plan.show = fields["show"].whole(2, 9) if "show" in fields else 4
        if len(plan.claims) < plan.show:
            raise fields["claims"].blame("bank.too-few-claims", show=plan.show)
    else:
        tree.fields(fields, required=type_.required)
        if "options" in fields and isinstance(fields["options"].value, list):
            raise fields["options"].blame("bank.unnamed-options")
        for option, text in fields["options"].mapping().items() if "options" in fields else ():
            names = names.define(option, text)
            if picture := asking.picture(text):
                plan.pictures[option], text = picture, _stand_in(text)
            plan.options[option] = asking.text(text)
        if "conditions" in fields:
            plan.rule = read_rule(name, fields, names, texts)
        _read_solvers(plan, fields, names.plus(blank.symbols), earlier, texts)
    return plan


def _stand_in(picture: Tree) -> Tree:
    """A text with the picture's `when`. The option gets its wording once the pictures have their letters."""
    fields = picture.value if isinstance(picture.value, dict) else {}
    when = {"when": fields["when"]} if "when" in fields else {}
    return replace(picture, value={"text": replace(picture, value="?"), **when})


def _questions(tree: Tree, fields: dict[str, Tree], writer: Writer) -> list[OpenQuestion]:
    pool = fields["questions"].mapping() if "questions" in fields else {}
    if not pool:
        tree.fields(fields, required=["answer"])
        answer, points = writer.text(fields["answer"]), fields["rubric"].items() if "rubric" in fields else []
        rubric = [writer.text(_without(point, "points")) for point in points]
        return [OpenQuestion("", None, None, answer, rubric, [], False, False, weights=_weights(points))]
    return [_pooled_question(id_, question, writer) for id_, question in pool.items()]


def _pooled_question(id_: str, tree: Tree, writer: Writer) -> OpenQuestion:
    required = ("ask", "answer", "rubric")
    fields = tree.fields((*required, "title", "hints", "core", "beyond"), required)
    points = fields["rubric"].items()
    return OpenQuestion(
        id_,
        title=writer.text(fields["title"]) if "title" in fields else None,
        ask=writer.text(fields["ask"]),
        answer=writer.text(fields["answer"]),
        rubric=[writer.text(_without(point, "points", "follow_up")) for point in points],
        follow_ups=tuple(_field(point, "follow_up") for point in points),
        weights=_weights(points),
        hints=writer.each(fields.get("hints")),
        core=flag(fields, "core"),
        beyond=flag(fields, "beyond"),
    )


def _field(point: Tree, name: str) -> Tree | None:
    """Of a rubric point, which may also be a bare text."""
    return point.value.get(name) if isinstance(point.value, dict) else None


def _without(point: Tree, *names: str) -> Tree:
    if not isinstance(point.value, dict):
        return point
    return replace(point, value={name: field for name, field in point.value.items() if name not in names})


def _weights(points: list[Tree]) -> tuple[Fraction, ...]:
    """Beside a point that has `points`, one that has none counts 1."""
    given = [_field(point, "points") for point in points]
    if not any(given):
        return ()
    weights = tuple(tree.points(limits.POINTS) if tree else Fraction(1) for tree in given)
    if sum(weights) > limits.POINTS:
        raise points[-1].blame("bank.want-points", most=limits.POINTS)
    return weights


def _claim(id_: str, tree: Tree, writer: Writer) -> Claim:
    fields = tree.fields(("title", "true", "false", "why", "beyond"), required=("true", "false", "why"))
    title = writer.text(fields["title"]) if "title" in fields else None
    true, false, why = (writer.text(fields[name]) for name in ("true", "false", "why"))
    return Claim(id_, title, true, false, why, flag(fields, "beyond"))


def _read_solvers(
    plan: PartPlan, fields: dict[str, Tree], names: Names, earlier: list[str], texts: list[Text]
) -> None:
    type_ = type_of(plan.blank)

    def solver(tree: Tree) -> Solver:
        if not type_.in_words:
            return names.formula(tree)
        # An accepted wording may be in one language alone, so these are not among the texts to verify.
        return Words(Writer(names, [], exactly=True).each(tree), tree)

    plan.answer = solver(fields["answer"])
    plan.near = solver(fields["near"]) if "near" in fields else None
    if "follow" in type_.bank_fields:
        _read_follow(plan, fields, names, earlier)
    writer = Writer(names.plus(["wrong", plan.blank.name]) if plan.is_a_value else names, texts)
    for id_, tree in fields["mistakes"].mapping().items() if "mistakes" in fields else ():
        found = tree.fields(
            ("title", "when", "answer", "why", *(["supposes"] if plan.rule else [])),
            required=("answer", "why"),
        )
        supposed = found["supposes"].fields(plan.rule.needs) if plan.rule and "supposes" in found else {}
        supposes = {name: names.formula(value) for name, value in supposed.items()}
        title = writer.text(found["title"]) if "title" in found else None
        when, answer = names.optional(found, "when"), solver(found["answer"])
        plan.mistakes.append(WrongSolver(id_, title, when, answer, writer.text(found["why"]), supposes))


def _read_follow(plan: PartPlan, fields: dict[str, Tree], names: Names, earlier: list[str]) -> None:
    source = fields.get("follow", fields["answer"])
    follow = names.formula(source)
    uses = tuple(name for name in earlier if name in names_in(follow.node))
    if not uses:
        if "follow" in fields or "guard" in fields:
            raise fields.get("follow", fields.get("guard", plan.tree)).blame("bank.follow-nothing")
        return
    nodes = [follow.node]
    if "guard" in fields:
        nodes.append(names.plus([EXPLAINED]).formula(fields["guard"]).node)
    if others := set().union(*map(functions_in, nodes)) - CORE.keys() - LAZY:
        raise source.blame("bank.follow-not-core", name=min(others))
    plan.follow, plan.follow_text, plan.uses = follow, _written(source), uses
    plan.guard_text = _written(fields["guard"]) if "guard" in fields else ""
    named = set().union(*map(names_in, nodes))
    plan.needs = tuple(sorted((named & names.values) - set(uses)))


def _written(tree: Tree) -> str:
    return f"[{', '.join(map(_written, tree.value))}]" if isinstance(tree.value, list) else tree.text()
