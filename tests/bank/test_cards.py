"""Cards of theory, and the reading of a shipped file's heading."""

from collections import defaultdict
from pathlib import Path

import pytest

from quizgen.bank.catalog import SHIPPED, load_catalog, read_bank
from quizgen.bank.check.sections import section_faults
from quizgen.bank.drawing.exercises import mistake_title
from quizgen.bank.heading import HEADING_FIELDS
from quizgen.base.words import LANGUAGES
from quizgen.base.yaml_reader import read_opening
from quizgen.document.render.text import blocks_text
from quizgen.sheet.content import Paragraph

CATALOG = load_catalog()
OWN = """
double: {draw: {a: 1..99}, parts: {x: {ask: Double @a., type: integer, answer: 2 * a}}}
cards:
  doubling:
    title: Doubling
    teaches: [double, patience-stop]
    facts:
      how: {front: 'How is $a$ doubled?', back: Add $a$ to itself.}
"""


@pytest.mark.parametrize("name", ["cards", "leaks"])
def test_the_shipped_sections_name_only_what_exists(name):
    assert list(section_faults(read_bank(SHIPPED / f"{name}.yaml")[1], CATALOG)) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_has_a_card_and_every_open_question_is_named_by_one(lang):
    taught = [name for card in CATALOG.cards(lang) for name in card.teaches]
    assert len(taught) == len(set(taught))
    for id_, heading in CATALOG.entries.items():
        assert CATALOG.card(id_, lang), id_
        for question in CATALOG.questions(id_) if heading.open else ():
            assert question.name in CATALOG.card(id_, lang, question.id).teaches


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_card_fits_ten_lines_of_a_terminal(lang):
    for card in CATALOG.cards(lang):
        texts = [card.title, *(fact.back for fact in card.facts)]
        assert sum(len(blocks_text([Paragraph(text)], lang, 77).splitlines()) for text in texts) <= 10, (
            card.id
        )


def test_every_open_question_has_a_title_and_hints_of_its_own():
    pools = [CATALOG.entry(id_) for id_, heading in CATALOG.entries.items() if heading.open]
    ids = [id_ for pool in pools for id_ in pool.questions]
    assert len(ids) == len(set(ids)) >= 68
    for lang in LANGUAGES:
        titles = {question.titles[lang] for pool in pools for question in CATALOG.questions(pool.id)}
        hints = {q.hints[0].tree.mapping()[lang].text() for pool in pools for q in pool.questions.values()}
        assert len(titles - set(ids)) == len(hints) == len(ids)


def test_a_users_card_comes_before_a_shipped_one(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    catalog = load_catalog([tmp_path / "own.yaml"])
    assert list(catalog.own) == ["double"]
    assert catalog.card("double", "ru").facts[0].back == "Add $a$ to itself."
    assert catalog.card("patience-stop", "en").id == "doubling"


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("[double,", "[doubel,", "own.yaml:6: there is no entry, open question or claim “doubel”"),
        ("patience-stop", "explain/why-overfitt", "explain/why-overfit”"),
        ("Add $a$", "Add @a", "own.yaml:8"),
        ("cards:", "leaks: {double: [tripple]}\ncards:", "“tripple”"),
    ],
)
def test_check_reports_a_fault_in_a_card_or_a_leak(quizgen, right, wrong, said):
    Path("own.yaml").write_text(OWN.replace(right, wrong))
    result = quizgen("check", "own.yaml", "--seeds", 20)
    assert (result.exit_code, said in result.stdout) == (1, True)


def test_an_entry_may_be_called_cards(tmp_path):
    (tmp_path / "own.yaml").write_text("cards: {parts: {x: {ask: 'Suits?', type: integer, answer: 4}}}")
    assert list(load_catalog([tmp_path / "own.yaml"]).own) == ["cards"]


@pytest.mark.parametrize(
    "text",
    [
        "# A note.\n\nit:\n  title: >-\n    One\n\n  core: true\n  parts: {}\n",
        "it:\r\n  title: One\r\n\r\n  core: true\r\n",
        "it: {title: One, core: true, parts: {}}",
    ],
)
def test_a_heading_is_read_whatever_its_blank_lines(text, tmp_path):
    (tmp_path / "it.yaml").write_bytes(text.encode())
    fields = read_opening(tmp_path / "it.yaml", HEADING_FIELDS).mapping()
    assert {name: tree.text() for name, tree in fields.items()} == {"title": "One", "core": "true"}


def test_an_entry_that_prints_the_patience_rule_is_kept_from_the_question_that_recalls_it():
    printing = {path.stem for path in SHIPPED.glob("*/*.yaml") if "@patience_rule" in path.read_text("utf-8")}
    assert "patience-trace" in printing
    assert printing <= CATALOG.clashes("recall-patience-rule")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_mistake_has_one_title_in_every_entry_so_that_a_report_counts_it_once(lang):
    titles = defaultdict(set)
    for entry in map(CATALOG.entry, CATALOG.entries):
        for id_ in entry.mistakes:
            titles[id_].add(mistake_title(entry, id_, lang))
    assert {id_: found for id_, found in titles.items() if len(found) > 1} == {}
