"""The few fields of an entry that listing and choosing need."""

import re
from typing import Literal

from msgspec import Struct

from quizgen.base.tree import Tree, flag
from quizgen.base.words import LANGUAGES, Lang
from quizgen.sheet.difficulty import DIFFICULTIES, Difficulty

CourseScope = Literal["lessons", "all"]
SCOPES: tuple[CourseScope, ...] = ("lessons", "all")
HEADING_FIELDS = ("title", "topic", "difficulty", "core", "optional", "beyond", "open", "claims")
ENTRY_FIELDS = (
    *HEADING_FIELDS,
    *("kind", "draw", "shared", "defaults", "let", "require", "prefer"),
    *("phrases", "text", "parts", "hints", "solution"),
)
_ID = re.compile(r"\w[\w.-]{0,79}")


class Heading(Struct, frozen=True):
    id: str
    topic: str
    titles: dict[Lang, str]
    difficulty: Difficulty
    core: bool  # practised first when time is short
    optional: bool  # left out of a sheet unless named
    beyond: bool = False  # the course's lessons do not teach it
    open: bool = False  # it asks for nothing but prose
    claims: bool = False  # its only part is a choice of claims


class QuestionHeading(Struct, frozen=True):
    """One of the open questions that an entry draws from."""

    entry: str
    id: str
    titles: dict[Lang, str]
    core: bool
    beyond: bool

    @property
    def name(self) -> str:
        return item_name(self.entry, self.id)


def item_name(entry: str, item: str = "") -> str:
    """How a bank names an open question or a claim of an entry: `explain/why-overfit`."""
    return f"{entry}/{item}" if item else entry


def entry_and_question(name: str) -> tuple[str, str]:
    entry, _, question = name.partition("/")
    return entry, question


def read_heading(id_: str, tree: Tree) -> Heading:
    if not isinstance(tree.value, dict) or not _ID.fullmatch(id_):
        raise tree.blame("bank.not-an-entry", name=id_)
    fields = tree.fields(ENTRY_FIELDS)
    titles: dict[Lang, str] = dict.fromkeys(LANGUAGES, id_)
    if title := fields.get("title"):
        by_language = title.fields(LANGUAGES, LANGUAGES) if isinstance(title.value, dict) else {}
        titles = {lang: by_language.get(lang, title).text() for lang in LANGUAGES}
    return Heading(
        id_,
        fields["topic"].text() if "topic" in fields else tree.path.stem,
        titles,
        fields["difficulty"].one_of(DIFFICULTIES) if "difficulty" in fields else "medium",
        core=flag(fields, "core"),
        optional=flag(fields, "optional"),
        beyond=flag(fields, "beyond"),
        open=flag(fields, "open", default="parts" in fields and _are_open(fields["parts"])),
        claims=flag(fields, "claims", default="parts" in fields and _are_claims(fields["parts"])),
    )


def _are_claims(parts: Tree) -> bool:
    only, *others = list(parts.value.values()) if isinstance(parts.value, dict) and parts.value else [parts]
    return not others and isinstance(only.value, dict) and "claims" in only.value


def _are_open(parts: Tree) -> bool:
    """A fault in the parts is left for the reader of the whole entry to report."""
    if not isinstance(parts.value, dict):
        return False
    types = [
        part.value.get("type") if isinstance(part.value, dict) else None for part in parts.value.values()
    ]
    return all(type_ and str(type_.value).strip().lower() == "open" for type_ in types)
