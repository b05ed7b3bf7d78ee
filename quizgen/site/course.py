"""The part of a site that is the teacher's: of their banks, only the entries chosen, with their pictures."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from quizgen.bank import blocks
from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.bank.drawing.variants import RunOut
from quizgen.bank.entry import Entry
from quizgen.bank.heading import entry_and_question
from quizgen.bank.pictures import read_picture
from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree
from quizgen.base.words import Lang
from quizgen.site.files import Files, packed
from quizgen.site.prepared import tree_json
from quizgen.site.runtime import installed
from quizgen.study.exchange import Course

OWN_LIBRARIES = ("mpmath",)  # for distributions, which no shipped entry uses
_DRAWS = (
    500  # in search of an entry's pictures: one that a variant in fifty shows is all but sure to be found
)


def own_entries(catalog: Catalog, course: Course) -> list[str]:
    chosen = dict.fromkeys(
        heading.id
        for heading in catalog.select(course.request.names, course.request.difficulties, course.request.scope)
    )
    for entry, question in map(entry_and_question, chosen):
        if question and entry in catalog.own:
            raise QuizgenError("site.whole-entries", entry=entry)
    return [id_ for id_ in chosen if id_ in catalog.own]


def course_archive(catalog: Catalog, course: Course) -> bytes:
    """Each bank file has a numbered folder, so the teacher's own paths stay at home."""
    own = own_entries(catalog, course)
    banks: dict[Path, dict[str, Tree]] = defaultdict(dict)
    for id_ in own:
        banks[catalog.own[id_].path][id_] = catalog.own[id_]
    withheld = catalog.own.keys() - own
    for sections in catalog.own_sections:
        for name, section in sections.items():
            kept = _cards(section, withheld) if name == "cards" else _leaks(section, withheld)
            banks[section.path][name] = replace(section, value=kept)

    files: Files = {"course.json": msgspec.json.encode(course)}
    for number, (path, items) in enumerate(banks.items()):
        entries = [catalog.entry(id_) for id_ in own if id_ in items]
        pictures = {name: read_picture(name, path) for name in _picture_names(entries, course.languages)}
        files[f"own/{number:04}/{path.stem}.yaml"] = tree_json(Tree(path, 1, items))
        files[f"own/{number:04}/pictures"] = msgspec.msgpack.encode(pictures)
    for library in OWN_LIBRARIES if own else ():
        files |= installed(library)
    return packed(files)


def _cards(section: Tree, withheld: Collection[str]) -> dict[str, Tree]:
    """Those that teach something published."""
    cards = {}
    for id_, card in section.mapping().items():
        teaches = _published(card.mapping()["teaches"], withheld)
        if teaches.value:
            cards[id_] = replace(card, value=card.mapping() | {"teaches": teaches})
    return cards


def _leaks(section: Tree, withheld: Collection[str]) -> dict[str, Tree]:
    givers = [giver for giver in section.mapping() if entry_and_question(giver)[0] not in withheld]
    return {giver: _published(section.mapping()[giver], withheld) for giver in givers}


def _published(names: Tree, withheld: Collection[str]) -> Tree:
    kept = [name for name in names.items() if entry_and_question(name.text())[0] not in withheld]
    return replace(names, value=kept)


def _picture_names(entries: Iterable[Entry], languages: Iterable[Lang]) -> list[str]:
    """A draw may choose the picture, and the folder may hold an exam's too. So we see which are shown."""
    with patch.object(blocks, "read_picture", wraps=read_picture) as reader:
        for entry in entries:
            # Every entry is drawn at least once, so that a fault in it stops the export, and not a student.
            draws = _DRAWS if _may_show_pictures(entry) else 1
            for lang in languages:
                rng, used = Random(0), set[str]()
                used.add(make_exercise(entry, rng, lang).variant)
                with suppress(RunOut):
                    while len(used) < draws:
                        used.add(make_exercise(entry, rng, lang, used=used).variant)
    return sorted({call.args[0] for call in reader.call_args_list})


def _may_show_pictures(entry: Entry) -> bool:
    written = tree_json(entry.tree)
    return b'"image":' in written or b"![" in written
