"""The HTML sheet's light check of form, against what the reader makes of the same answers."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quizgen.answers.inputs import Boxes
from quizgen.answers.marking import mark_part
from quizgen.answers.types import type_of
from quizgen.base.words import LANGUAGES
from quizgen.document.layouts import handout
from quizgen.notation.formula.syntax import names_in, parse
from tests.answers.reading.parts import part
from tests.answers.reading.test_notations import READ, REFUSED
from tests.answers.reading.test_table import ROWS
from tests.document.samples import SHEET, SHRINKING
from tests.document.screens import every_entry, opened

GREEK = {"lambda": "λ", "gamma": "γ", "eta": "η", "tau": "τ", "alpha": "α"}


def is_typed_in_one_box(asked):
    return not asked.options and not isinstance(type_of(asked).inputs, Boxes)


def warned(page, folder, cases, lang="en"):
    """The texts that the sheet warns of, out of pairs of a part and what is typed in one of its boxes."""
    parts = tuple(replace(asked, label=str(number)) for number, (asked, _) in enumerate(cases))
    document = handout(replace(SHEET, lang=lang, exercises=(replace(SHRINKING, parts=parts),)))
    opened(page, replace(document, blocks=()), folder)
    texts = [text for _, text in cases]
    verdicts = page.evaluate("texts => texts.map((text, at) => isWellFormed(text, forms[at]))", texts)
    return [text for text, is_well_formed in zip(texts, verdicts, strict=True) if not is_well_formed]


def spread(table):
    return [
        (asked, text) for asked, _, texts in table if is_typed_in_one_box(asked) for text in texts.split("¦")
    ]


def recorded():
    for row in ROWS:
        if row["type"] != "list":
            symbols = " ".join(sorted(names_in(parse(row["key"]))))
            yield part(row["type"], row["key"], symbols), row["typed"]


def is_unreadable(asked, text):
    return mark_part(asked, text, "en").verdict == "unreadable"


def test_nine_in_ten_unreadable_answers_are_warned_of(phone, tmp_path):
    cases = [case for case in spread(REFUSED) if "\n" not in case[1]]  # a box has one line
    cases += [case for case in recorded() if is_unreadable(*case)]
    found = warned(phone, tmp_path, cases)
    assert len(found) >= 0.9 * len(cases) > 90


def test_even_rare_spellings_that_can_be_read_are_seldom_warned_of(phone, tmp_path):
    cases = spread(READ) + [case for case in recorded() if not is_unreadable(*case)]
    found = warned(phone, tmp_path, cases)
    assert len(found) < 0.07 * len(cases)


def usual_spellings(asked, answer):
    """Of a key or a mistake, box by box."""
    if isinstance(type_of(asked).inputs, Boxes):
        return {text for item in re.findall(r"[^][; ]+", answer) for text in number_spellings(item)}
    if asked.symbols:
        greek = re.sub("[a-z]+", lambda name: GREEK.get(name[0], name[0]), answer)
        by_hand = greek.replace("*", "·").replace("_star", "*").replace("^2", "²").replace("-", "−")
        side_by_side = re.sub(r"\*(?![\d(]|ln|exp|sign|abs)", " ", greek)
        return {
            answer,
            answer.replace(" ", ""),
            answer.replace(".", ","),
            f"y = {greek}",
            by_hand,
            side_by_side,
        }
    if type_of(asked).in_words or type_of(asked).by_person:
        return {answer}
    return number_spellings(answer) | {answer.replace(";", ","), answer.replace(";", "")}


def number_spellings(text):
    return {text, text.replace(".", ","), text.replace("-", "−"), f"≈ {text}", f"x = {text}", f"{text}."}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_or_known_mistake_is_warned_of_in_any_usual_spelling(phone, tmp_path, lang):
    cases = [
        (asked, text)
        for seed in range(2)
        for asked in every_entry(lang, seed).parts
        if not asked.options
        for answer in (asked.answer, *(mistake.answer for mistake in asked.mistakes))
        for text in sorted(usual_spellings(asked, answer))
        if not is_typed_in_one_box(asked) or mark_part(asked, text, lang).verdict != "unreadable"
    ]
    assert len(cases) > 5000
    # On an English sheet, the reader too finds two meanings in 1,250.
    doubted = warned(phone, tmp_path, cases, lang)
    assert [text for text in doubted if lang == "ru" or not re.search(r"[1-9]\d*,\d{3}\b", text)] == []


@pytest.mark.parametrize(
    ("label", "typed"),
    [
        ("1a", "7 or 8"),
        ("1a", "abc"),
        ("2a", "0..29"),
        ("2a", "?"),
        ("2b", "(1 - gamma*lambda"),
        ("2b", "2*beta"),
        ("2c", "?"),
    ],
)
def test_a_doubtful_answer_is_pointed_at_and_can_still_be_saved(phone, tmp_path, label, typed):
    opened(phone, handout(SHEET), tmp_path)
    box = phone.locator(f'[name="{label}"]')
    box.fill(typed)
    expect(box).not_to_have_attribute("aria-invalid", "true")
    phone.click("#save")
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(phone.locator("#doubtful a")).to_have_text([label])
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    with phone.expect_download():
        phone.click("#save-anyway")
    expect(phone.locator("#still-doubtful a")).to_have_text([label])
    box.fill("2")
    expect(box).to_have_attribute("aria-invalid", "false")
