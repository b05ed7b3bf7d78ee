"""Papers with a seat or in large print are read as any other."""

import json
from pathlib import Path
from random import Random

import pytest

from quizgen import read_key
from tests.scans.exam import bound, save
from tests.scans.paper import Page


@pytest.mark.parametrize("large", ["да", ""])
def test_a_whole_booklet_is_read_with_no_doubt_of_its_name(quizgen, large):
    Path("exam.yaml").write_text("minutes: 60\nquestions: [curves-read, stopping-claims, penalty-claims]")
    roster = (
        f"ФИО,Группа,Ауд.,Место,Крупный шрифт,Доп. время\nЩука Фёдор,БПМИ-201 (дуальная),301,Д10,{large},25%"
    )
    Path("class.csv").write_text(roster, "utf-8")
    quizgen("generate", "exam.yaml", "--roster", "class.csv", "--lang", "ru", "--seed", 1)
    [key], [pdf] = map(read_key, Path("sheets/key").glob("*.json")), Path("sheets/handout").glob("*.pdf")
    [front] = key.answer_pages
    pages = [Page(pdf, number, Random(number)) for number in range(1, front + 2)]
    for part in key.parts:
        pages[front - 1].answer(
            part, [field for field in key.fields if field.label == part.label], part.answer
        )
    save("pile.pdf", bound([page.scanned() for page in pages]))

    result = quizgen("grade", "in", "--key", "sheets/key", "--roster", "class.csv", "-o", "out", "--json")
    report = json.loads(result.stdout)
    [paper] = report["submissions"]
    assert (result.exit_code, report["problems"], paper["student"]) == (0, [], "Щука Фёдор")
    assert [part["score"] for part in paper["parts"]] == [part.points for part in key.parts]
