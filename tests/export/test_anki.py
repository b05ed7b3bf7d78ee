"""Decks, imported by Anki's own library."""

from collections import Counter
from pathlib import Path
from statistics import median
from time import time as real_time
from types import SimpleNamespace

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from quizgen.bank.catalog import TOPICS, load_catalog
from quizgen.base.words import LANGUAGES
from tests.export.lms import visible
from tests.export.marking import CATALOG, MARKED_UP, exported

BANK = """
sum:
  draw: {a: 1..50}
  text: Take @a.
  parts:
    double: {ask: Double it., type: integer, answer: %s}
"""


@pytest.fixture
def collection(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def load(collection, path):
    """Import a file, and give all the cards."""
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
    return [collection.get_card(id_) for id_ in collection.find_cards("")]


def test_every_entry_imports_in_both_languages_with_its_plots(collection, tmp_path):
    catalog, path = load_catalog(), tmp_path / "deck.apkg"
    for lang in LANGUAGES:
        path.write_bytes(exported("anki", map(catalog.entry, catalog.entries), 2, "seed", lang))
        cards = load(collection, path)
    assert len({card.note().fields[1] for card in cards}) == len(cards)
    assert {tag for card in cards for tag in card.note().tags} > set(catalog.entries)
    assert {collection.decks.name(card.did) for card in cards} == {"quizgen::Cards", "quizgen::Карточки"}
    for card in cards:
        assert not any(word in card.question() for word in ("Answer:", "Ответ:"))
        assert any(word in card.answer() for word in ("Answer:", "Ответ:", "True.", "False.", "ерно."))
    media = collection.media.check()
    assert not media.missing
    assert not media.unused
    assert list(Path(collection.media.dir()).glob("*.svg"))


def test_a_corrected_export_updates_its_notes_and_keeps_their_progress(collection, quizgen, monkeypatch):
    def reimport(answer, now):
        monkeypatch.setattr("time.time", lambda: now)
        Path("bank.yaml").write_text(BANK % answer)
        assert quizgen("export", "anki", "--bank", "bank.yaml", "-o", "deck.apkg").exit_code == 0
        monkeypatch.setattr("time.time", real_time)
        return load(collection, Path("deck.apkg").resolve())

    faulty = reimport("a + 100", 1e9)
    collection.sched.set_due_date([faulty[0].id], "3")
    corrected = reimport("2 * a", 1e9 + 60)
    assert [card.id for card in corrected] == [card.id for card in faulty]
    assert [card.queue for card in corrected] == [2, 0, 0, 0, 0]
    for card in corrected:
        _, question, answer = map(visible, card.note().fields)
        assert answer == f"Answer: {2 * int(question.split()[1].rstrip('.'))}"


def test_bank_text_stays_text(collection, tmp_path):
    path = tmp_path / "deck.apkg"
    path.write_bytes(exported("anki", [CATALOG.entry("marked-up")], 1, "seed", "en"))
    (card,) = load(collection, path)
    assert visible(card.question()).count(MARKED_UP) == 4
    assert "Answer:" not in card.question()
    assert not card.question_av_tags()
    assert "topic::x:y" in card.note().tags


def deck(collection, quizgen, *arguments):
    assert quizgen("export", "anki", *arguments, "-o", "deck.apkg").exit_code == 0
    return [card.note() for card in load(collection, Path("deck.apkg").resolve())]


def test_the_first_day_of_study_has_every_topic(collection, quizgen):
    deck(collection, quizgen, "--variants", 1)
    collection.decks.select(collection.decks.id("quizgen"))
    queued = collection.sched.get_queued_cards(fetch_limit=20).cards
    tags = [tag for one in queued for tag in collection.get_note(one.card.note_id).tags]
    assert all(Counter(tags)[f"topic::{topic}"] >= 3 for topic in TOPICS)
    assert "theory" in tags


def test_each_claim_is_a_short_card_and_the_scope_leaves_some_out(collection, quizgen):
    claims = CATALOG.entry("penalty-claims").parts[0].claims
    for scope, count in (("lessons", sum(not claim.beyond for claim in claims)), ("all", len(claims))):
        notes = [
            note
            for note in deck(collection, quizgen, "penalty-claims", "--scope", scope)
            if "theory" not in note.tags
        ]
        assert len(notes) == count
    assert median(len(visible(note.fields[1].partition("<details>")[0]).split()) for note in notes) < 25
    beyond = [note for note in notes if "beyond-lessons" in note.tags]
    assert len(beyond) == sum(claim.beyond for claim in claims) > 0
    assert all("beyond the lessons" in note.fields[0] for note in beyond)


def test_a_deck_from_the_first_release_is_updated_in_place(collection, quizgen, monkeypatch):
    released = Path(__file__).parents[1] / "data" / "released" / "deck-1.apkg"
    before = {card.nid: card.note().fields[1] for card in load(collection, released)}
    later = SimpleNamespace(time=lambda: 2e9)  # than the released deck, whatever the clock says
    monkeypatch.setattr("quizgen.cli.export.time", later)
    notes = deck(collection, quizgen, "stopping-claims", "retrain", "--variants", 2)
    assert len(before) == 4
    assert sum("retrain" in note.tags for note in notes) == 2
    assert all("True or false?" in note.fields[1] for note in notes if "stopping-claims" in note.tags)


def test_the_default_deck_of_the_lessons_has_about_a_hundred_cards_and_each_term_once(collection, quizgen):
    notes = deck(collection, quizgen, "--scope", "lessons")
    assert 90 <= len(notes) <= 120
    terms = [visible(note.fields[2]) for note in notes if "recall-stopping-terms" in note.tags]
    assert len(terms) == len(set(terms)) == 8
    assert {"Answer: patience", "Answer: curvature"} <= set(terms)
