"""Nothing that a student reads changes unseen."""

import pytest

from quizgen.bank.catalog import load_catalog
from tests.bank.snapshot import FOLDER, names, snapshot

CATALOG = load_catalog()


@pytest.mark.parametrize("id_", names(CATALOG))
def test_the_entry_prints_what_was_reviewed(id_):
    path = FOLDER / f"{id_}.txt"
    reviewed = path.read_text(encoding="utf-8") if path.exists() else ""
    advice = f"run `python -m tests.bank.snapshot {id_}`, and review the difference"
    assert snapshot(CATALOG, id_).splitlines() == reviewed.splitlines(), advice


def test_every_snapshot_has_an_entry():
    assert {path.stem for path in FOLDER.iterdir()} <= set(names(CATALOG))
