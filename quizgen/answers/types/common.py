"""What every answer type provides. The defaults suit a value that is right or wrong as a whole."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, TypeAlias

from quizgen.answers import reading
from quizgen.answers.inputs import Form, Inputs
from quizgen.answers.precision import Clearance
from quizgen.base import limits
from quizgen.base.tree import Tree
from quizgen.base.words import Lang
from quizgen.notation.formula.evaluate import Scope, evaluate, value_of
from quizgen.notation.formula.printing import exact, to_text
from quizgen.notation.formula.syntax import Node
from quizgen.notation.formula.values import Value
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Mistake, Part

Answer: TypeAlias = "Value | Node"

NOTHING, FULL = Fraction(0), Fraction(1)

# Bank fields that several types have
COMPUTED = ("answer", "mistakes", "constant")
CARRIED = (*COMPUTED, "follow", "guard")


class AnswerType(ABC):
    """One part, seen as its type."""

    __slots__ = ("part",)

    bank_fields: ClassVar[tuple[str, ...]] = COMPUTED  # besides `type`, `ask` and `points`
    required: ClassVar[tuple[str, ...]] = ("answer",)
    in_words: ClassVar[bool] = False  # the bank's `answer` is a list of texts, not a formula
    by_person: ClassVar[bool] = False  # prose, on any number of lines, that no program marks
    waits_when_unknown: ClassVar[bool] = False  # a response that is neither key nor mistake may be right
    has_many_answers: ClassVar[bool] = False  # the key is one example among the responses that are right
    longest: ClassVar[int] = limits.ANSWER_CHARACTERS

    def __init__(self, part: Part) -> None:
        self.part = part

    # In a bank

    @classmethod
    def settings(cls, fields: Mapping[str, Tree]) -> dict[str, Any]:
        """The fields of `Part` that the bank sets, the same in every variant."""
        return {}

    @property
    def is_a_value(self) -> bool:
        """Whether later formulas and texts may name the part."""
        return False

    def solve(self, node: Node, scope: Scope) -> Answer:
        """What a right or a wrong solver gives, in the form that a response is read into."""
        return self.as_answer(evaluate(node, scope))

    def as_answer(self, value: Value) -> Answer:
        return value

    def sized(self, key: Answer) -> Part:
        """The part, with the size of its answer if the question prints that."""
        return self.part

    def key_fault(self, key: Answer) -> str | None:
        """The name of a message, if no fair question has this key."""
        return None

    def can_be_given(self, value: Answer) -> bool:
        """Whether a response can have this wrong solver's value."""
        return True

    def clearance(self, value: Answer, keys: Sequence[Answer]) -> Clearance:
        is_right = any(self.credit(value, key) == FULL for key in keys)
        return Clearance.NONE if is_right else Clearance.AMPLE

    # In a key file

    def frozen(self, value: Answer) -> str:
        return to_text(value) if isinstance(value, Node) else exact(value)

    def stored(self, text: str) -> Answer:
        """The value that `frozen` wrote."""
        return value_of(text)

    @property
    def key(self) -> Answer:
        return self.stored(self.part.key)

    # Reading. The part has no key here.

    def read(self, text: str, lang: Lang) -> "Answer | None":
        """The value that a response states; None if it is blank. It raises FormulaError."""
        text = reading.without_units(reading.plain(text), self.part.units)
        if text == "?" or (text == "-" and not self.may_be_nothing):
            return None
        return self.parse(text, lang)

    @property
    def may_be_nothing(self) -> bool:
        """Whether "none" or "never" is on offer, so that a dash may be meant as that answer."""
        return False

    @property
    def can_be_empty(self) -> bool:
        """Whether the key may be an empty set, which ticks alone cannot tell from a blank."""
        return False

    @abstractmethod
    def parse(self, text: str, lang: Lang) -> Answer:
        """The value of a text in the plain notation."""

    @property
    def advice(self) -> str:
        """The name of the message that says how to write an answer which could not be read."""
        return "reading.as-answer"

    def form(self, lang: Lang) -> Form:
        """How a page checks what is typed in each of the part's boxes. By default, any words will do."""
        return ((r"^(?![-–—?]$)[^]+", "OK"),)

    def echo(self, value: Answer) -> str:
        """What a response was taken to say: plain text, not rounded, and the same in every language."""
        return self.typed(value)

    # Credit

    def credit(self, value: Answer, key: Answer) -> Fraction:
        """The share of the part's points, from 0 to 1."""
        return FULL if value == key else NOTHING

    def commits(self, value: Answer, mistake: Mistake, key: Answer) -> bool:
        return self.credit(value, self.stored(mistake.value)) == FULL

    def carried(self, own: Value) -> "Value | None":
        """The key that a follow-through formula's value stands for, if it is a possible one."""
        return own

    def near_miss(self, value: Answer, key: Answer, lang: Lang, *, diagnosed: bool) -> str:
        """A remark in markup, or nothing. `diagnosed` says that a known mistake explains the value."""
        return ""

    def lacks_digits(self, value: Answer, key: Answer) -> bool:
        """Whether a value that is not right would be, had it been rounded less."""
        return False

    def working(self, value: Answer, lang: Lang) -> str:
        """How a response was found to be right, in markup, where the key does not show it."""
        return ""

    # Display

    @abstractmethod
    def typed(self, value: Answer) -> str:
        """Text that reads back as the value, to the part's precision, in every language."""

    def shown(self, value: Answer, lang: Lang) -> str:
        """The value in markup."""
        return literal(self.typed(value))

    def shown_key(self, lang: Lang) -> str:
        return self.shown(self.key, lang)

    def shown_mistake(self, mistake: Mistake, lang: Lang) -> str:
        return self.shown(self.stored(mistake.value), lang)

    @abstractmethod
    def instruction(self, lang: Lang) -> str:
        """What form the answer takes, in markup. It never depends on the key."""

    def page_instruction(self, lang: Lang) -> str:
        """The same for an answer page, where the `inputs` are boxes and nothing is typed."""
        return self.instruction(lang)

    @property
    @abstractmethod
    def inputs(self) -> Inputs: ...
