"""Finding entries: the shipped syllabus, and the banks that a user names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from os.path import realpath
from pathlib import Path
from time import thread_time
from typing import TYPE_CHECKING

from msgspec.structs import replace

from quizgen.bank.heading import (
    HEADING_FIELDS,
    CourseScope,
    Heading,
    QuestionHeading,
    entry_and_question,
    item_name,
    read_heading,
)
from quizgen.base import limits
from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.tree import Tree
from quizgen.base.words import LANGUAGES, Lang
from quizgen.base.yaml_reader import read_opening, read_tree
from quizgen.sheet.difficulty import DIFFICULTIES

if TYPE_CHECKING:
    from quizgen.bank.cards import Card, CardPlan
    from quizgen.bank.entry import Entry

_PACKAGE = Path(__file__).parents[1]
# The wheel has the banks inside the package, and a checkout has them beside it.
SHIPPED = _PACKAGE / "banks" if (_PACKAGE / "banks").is_dir() else _PACKAGE.parent / "banks"
TOPICS = ("stopping", "penalties", "shrinkage", "dropout", "concepts")
SECTIONS = ("cards", "leaks")  # what a bank may hold beside its entries
EXAM_FIELDS = (
    "title",
    "date",
    "minutes",
    "instructions",
    "questions",
    "total",
    "paper",
    "scope",
    "per_student",
)


class Catalog:
    """Headings in syllabus order. An entry is read in full only when it is used."""

    def __init__(self) -> None:
        self.entries: dict[str, Heading] = {}
        self.own: dict[str, Tree] = {}  # the entries of the user's banks
        self.own_sections: list[dict[str, Tree]] = []
        self._loaded: dict[str, Entry] = {}
        self._filled_cards: dict[Lang, list[Card]] = {}

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(heading.topic for heading in self.entries.values()))

    def entry(self, id_: str) -> "Entry":
        from quizgen.bank.entry import read_entry

        if id_ not in self.entries:
            raise QuizgenError("bank.no-such-entry", name=id_, near=nearest(id_, self.entries))
        if id_ not in self._loaded:
            path = SHIPPED / self.entries[id_].topic / f"{id_}.yaml"
            entry = read_entry(id_, self.own.get(id_) or read_tree(path).mapping()[id_])
            deadline = thread_time() + limits.EXERCISE_SECONDS
            # The shipped entries are verified by `quizgen check` before they ship.
            for text in entry.texts if id_ in self.own else ():
                text.verify([lang for lang in LANGUAGES if text.speaks(lang)], deadline)
            self._loaded[id_] = replace(entry, is_own=not entry.tree.path.is_relative_to(SHIPPED))
        return self._loaded[id_]

    def questions(self, id_: str, scope: CourseScope | None = None) -> list[QuestionHeading]:
        """The open questions that an entry draws from. This reads the entry in full."""
        from quizgen.bank.cards import as_written

        entry, found = self.entry(id_), []
        for question in entry.questions.values():
            title = question.title
            titles = {
                lang: as_written(title, lang) if title and title.speaks(lang) else question.id
                for lang in LANGUAGES
            }
            core, beyond = entry.heading.core or question.core, entry.heading.beyond or question.beyond
            found.append(QuestionHeading(id_, question.id, titles, core, beyond))
        taught = [question for question in found if not question.beyond]
        return taught if scope == "lessons" and taught else found

    def heading_of(self, question: QuestionHeading) -> Heading:
        """An open question, as if it were an entry whose id is its full name."""
        return replace(
            self.entries[question.entry],
            id=question.name,
            titles=question.titles,
            core=question.core,
            beyond=question.beyond,
        )

    def cards(self, lang: Lang) -> "list[Card]":
        """Every card of theory that is written in the language."""
        if lang not in self._filled_cards:
            self._filled_cards[lang] = [plan.fill(lang) for plan in self._cards if plan.speaks(lang)]
        return self._filled_cards[lang]

    def card(self, entry: str, lang: Lang, item: str = "") -> "Card | None":
        """The card for an entry's open question or claim `item`, or else for the entry."""
        for name in (item_name(entry, item), entry):
            for plan in reversed(self._cards):  # a user's own come last
                if name in plan.teaches and plan.speaks(lang):
                    return plan.fill(lang)
        return None

    def clashes(self, name: str) -> set[str]:
        """The entries, open questions and claims that `name` gives away, or that give it away."""
        return self._clashes.get(name, set())

    @cached_property
    def _cards(self) -> "list[CardPlan]":
        from quizgen.bank.cards import read_card

        trees = {id_: tree for section in self._sections("cards") for id_, tree in section.mapping().items()}
        return [read_card(id_, tree) for id_, tree in trees.items()]

    @cached_property
    def _clashes(self) -> dict[str, set[str]]:
        clashes = defaultdict(set)
        for section in self._sections("leaks"):
            for giver, given in section.mapping().items():
                for name in (item.text() for item in given.items()):
                    clashes[giver].add(name)
                    clashes[name].add(giver)
        return clashes

    def _sections(self, name: str) -> list[Tree]:
        """The section of each bank that has it, the shipped one first."""
        found = [read_tree(SHIPPED / f"{name}.yaml").mapping(), *self.own_sections]
        return [sections[name] for sections in found if name in sections]

    def resolve(self, name: str) -> str:
        """An entry's id, a topic or an open question's full name, in any letter case."""
        known = [*self.entries, *self.topics]
        for match in (name, *(one for one in known if one.casefold() == name.casefold())):
            if match in known:
                return match
        if all(entry_and_question(name)):
            return self._named_question(name).name
        wanted = name.casefold().replace("-", " ")
        about = [
            heading.id
            for heading in self.entries.values()
            if wanted in " ".join([heading.id, *heading.titles.values()]).casefold().replace("-", " ")
        ]
        if about and not nearest(name, self.topics):
            raise QuizgenError("bank.not-a-name", name=name, entries=", ".join(about))
        raise QuizgenError(
            "bank.no-such-name", name=name, near=nearest(name, known), topics=", ".join(self.topics)
        )

    def _named_question(self, name: str) -> QuestionHeading:
        entry, wanted = entry_and_question(name)
        entry = self.resolve(entry)
        questions = self.questions(entry) if entry in self.entries else []
        for question in sorted(questions, key=lambda question: question.id != wanted):
            if question.id.casefold() == wanted.casefold():
                return question
        ids = [question.id for question in questions]
        if not ids:
            raise QuizgenError("bank.no-such-name", name=name, near="", topics=", ".join(self.topics))
        raise QuizgenError(
            "exam.no-such-question", entry=entry, name=wanted, near=nearest(wanted, ids), known=", ".join(ids)
        )

    def _named(self, name: str) -> Heading | None:
        """For a resolved name. A topic has no heading."""
        if name in self.entries or name in self.topics:
            return self.entries.get(name)
        return self.heading_of(self._named_question(name))

    def are_entries(self, names: Sequence[str]) -> bool:
        """Whether there are names, and no topic among them."""
        return bool(names) and all(self._named(self.resolve(name)) for name in names)

    def select(
        self, names: Sequence[str] = (), difficulties: Sequence[str] = (), scope: CourseScope | None = None
    ) -> list[Heading]:
        """What is named. With no names: the user's banks, or else the syllabus."""
        usual = [heading for heading in self.entries.values() if not heading.optional]
        if scope == "lessons":
            usual = [heading for heading in usual if not heading.beyond]
        chosen = [] if names else [heading for heading in usual if heading.id in self.own or not self.own]
        for name in map(self.resolve, names):
            named = self._named(name)
            chosen += [named] if named else [heading for heading in usual if heading.topic == name]
        chosen = [heading for heading in chosen if heading.difficulty in (difficulties or DIFFICULTIES)]
        if not chosen:
            raise QuizgenError("bank.nothing-in-scope" if scope == "lessons" else "bank.nothing-selected")
        return chosen


def bank_files(banks: Iterable[Path]) -> list[Path]:
    """The files named and the YAML files in the folders named, each once."""
    # Path.resolve fails on a link to itself.
    return list({realpath(file): file for bank in banks for file in _files_at(bank)}.values())


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not files:
        raise QuizgenError("bank.no-files", path=path)
    for file in files:
        # Opening a pipe would wait for ever.
        if not file.is_file():
            raise QuizgenError("bank.not-a-file", path=file)
    return files


def read_bank(path: Path) -> tuple[dict[str, Tree], dict[str, Tree]]:
    """A file's entries, and the sections that it holds beside them."""
    tree = read_tree(path)
    if not tree.value or not isinstance(tree.value, dict):
        raise tree.blame("bank.one-document")
    if is_exam(tree):  # it may lie in the folder of the bank that it draws on
        return {}, {}
    # An entry may have a section's name: it is known by its parts.
    sections = {
        name: item for name, item in tree.value.items() if name in SECTIONS and "parts" not in item.mapping()
    }
    return {id_: item for id_, item in tree.value.items() if id_ not in sections}, sections


def is_exam(tree: Tree) -> bool:
    """In a bank, everything at the top is a mapping."""
    fields = tree.value if isinstance(tree.value, dict) else {}
    return any(not isinstance(fields[name].value, dict) for name in EXAM_FIELDS if name in fields)


def is_exam_file(path: Path) -> bool:
    """A file that cannot be read is left for the reader of banks to report."""
    try:
        return is_exam(read_tree(path))
    except QuizgenError:
        return False


def load_catalog(banks: Iterable[Path] = ()) -> Catalog:
    """The syllabus with the user's banks. An entry of theirs replaces a shipped one with the same id."""
    catalog = Catalog()
    catalog.entries = {heading.id: heading for heading in sorted(_shipped_headings(), key=_syllabus_order)}
    banks = list(banks)
    for path in bank_files(banks):
        entries, sections = read_bank(path)
        if not entries and not sections and path in banks:
            raise QuizgenError("exam.not-a-bank", path=path)
        catalog.own_sections.append(sections)
        for id_, tree in entries.items():
            if id_ in catalog.own:
                raise tree.blame("bank.entry-twice", name=id_, other=catalog.own[id_].path)
            catalog.entries[id_], catalog.own[id_] = read_heading(id_, tree), tree
    return catalog


def _shipped_headings() -> list[Heading]:
    """A shipped file holds one entry, which opens with the fields of its heading."""
    paths = [path for topic in TOPICS for path in (SHIPPED / topic).glob("*.yaml")]
    return [read_heading(path.stem, read_opening(path, HEADING_FIELDS)) for path in paths]


def _syllabus_order(heading: Heading) -> tuple[int, int, bool, str]:
    return TOPICS.index(heading.topic), DIFFICULTIES.index(heading.difficulty), not heading.core, heading.id
