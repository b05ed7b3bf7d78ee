"""A bank's cards and leaks: their texts, and the names by which they point at entries."""

from collections.abc import Iterator, Mapping
from time import thread_time

from quizgen.bank.cards import read_card
from quizgen.bank.catalog import Catalog
from quizgen.bank.entry import Entry
from quizgen.bank.heading import item_name
from quizgen.base import limits
from quizgen.base.errors import QuizgenError, nearest
from quizgen.base.tree import Place, Tree
from quizgen.base.words import LANGUAGES


def section_faults(sections: Mapping[str, Tree], catalog: Catalog) -> Iterator[QuizgenError]:
    for id_, tree in sections["cards"].mapping().items() if "cards" in sections else ():
        try:
            for text in read_card(id_, tree).texts:
                text.verify(LANGUAGES, thread_time() + limits.EXERCISE_SECONDS)
            for taught in tree.mapping()["teaches"].items():
                _verify_name(taught.text(), taught, catalog)
        except QuizgenError as error:
            yield error
    for giver, given in sections["leaks"].mapping().items() if "leaks" in sections else ():
        try:
            _verify_name(giver, given, catalog)
            for item in given.items():
                _verify_name(item.text(), item, catalog)
        except QuizgenError as error:
            yield error


def follow_up_faults(entry: Entry, catalog: Catalog) -> Iterator[QuizgenError]:
    """A rubric point's follow-up is a claim of an entry that has nothing but claims."""
    names = [name for question in entry.questions.values() for name in question.follow_ups if name]
    pools = [id_ for id_, heading in catalog.entries.items() if heading.claims] if names else []
    claims = [item_name(id_, claim) for id_ in pools for claim in catalog.entry(id_).claims]
    for name in names:
        if name.text() not in claims:
            yield name.blame("checking.no-such-claim", name=name.text(), near=nearest(name.text(), claims))


def _verify_name(name: str, place: Place, catalog: Catalog) -> None:
    id_, _, item = name.partition("/")
    known = list(catalog.entries)
    if item and id_ in known:
        entry = catalog.entry(id_)
        known = [item_name(id_, one) for one in (*entry.questions, *entry.claims)]
    if name not in known:
        raise place.blame("checking.no-such-item", name=name, near=nearest(name, known))
