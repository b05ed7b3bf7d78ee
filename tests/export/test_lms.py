"""Moodle and Canvas files, read back and marked by each target's own rules."""

import re
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.answers.types import type_of
from quizgen.base.words import LANGUAGES
from tests.export.lms import Choice, read_moodle, read_qti, visible
from tests.export.marking import CATALOG, MARKED_UP, check_part, enter, exported, exported_parts

ENTRIES = [
    id_
    for id_ in CATALOG.entries
    if id_ != "marked-up" and not any(plan.rule for plan in CATALOG.entry(id_).parts)
]
both_targets = pytest.mark.parametrize("target", ["moodle", "qti"])


def read(target, id_, count=1, lang="en"):
    data = exported(target, [CATALOG.entry(id_)], count, "seed", lang)
    return (read_qti if target == "qti" else read_moodle)(data)


def check_entry(target, id_, count, seed, lang):
    forms = set()
    for part, fields in exported_parts(target, CATALOG.entry(id_), count, seed, lang):
        check_part(target, part, fields, lang)
        forms.add((part.name, type(fields[0])))
    assert len(forms) == len(dict(forms)), "a part takes one form in every variant"


@both_targets
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("id_", ENTRIES)
def test_in_every_entry_the_key_earns_full_marks_and_no_mistake_does(target, id_, lang):
    check_entry(target, id_, 3, lang, lang)


@both_targets
@settings(max_examples=25)
@given(id_=st.sampled_from(ENTRIES), seed=st.text(max_size=5), lang=st.sampled_from(LANGUAGES))
def test_that_holds_for_any_seed(target, id_, seed, lang):
    check_entry(target, id_, 2, seed, lang)


@both_targets
def test_a_reused_rounded_answer_is_accepted_far_from_the_key(target):
    check_entry(target, "reuses-a-rounded-answer", 50, "seed", "en")


def test_one_zero_key_makes_every_canvas_variant_a_choice_but_no_moodle_one():
    assert {q.kind for q in read("qti", "lone-number", 243)["lone-number"]} == {"multiple_choice_question"}
    assert {q.kind for q in read("moodle", "lone-number", 243)["lone-number"]} == {"numerical"}


@pytest.mark.parametrize("id_", ["patience-stop", "stopping-claims", "soft-threshold"])
def test_no_position_in_a_made_choice_is_a_good_guess(id_):
    choices = [q.fields[0] for q in next(iter(read("qti", id_, 100).values()))]
    assert all(isinstance(choice, Choice) for choice in choices)
    keys = [[share for _, share, _ in choice.options].index(1) for choice in choices]
    from_the_end = [len(choice.options) - key for choice, key in zip(choices, keys, strict=True)]
    assert max(*Counter(keys).values(), *Counter(from_the_end).values()) <= 35


def test_an_open_part_is_an_essay_beside_the_cloze_question():
    categories = read("moodle", "reuses-a-rounded-answer")
    assert [questions[0].kind for questions in categories.values()] == ["cloze", "essay"]
    essay = categories["reuses-a-rounded-answer (d)"][0]
    assert "Divide it by 7." in essay.text
    assert "Says why." in essay.feedback


def test_a_canvas_item_has_the_text_and_the_earlier_asks_but_no_later_one():
    text = read("qti", "reuses-a-rounded-answer")["reuses-a-rounded-answer (b)"][0].text
    assert text.index("Take") < text.index("Divide it by 7.") < text.index("Multiply that by 30.")
    assert "two more" not in text


@both_targets
def test_instructions_do_not_ask_for_what_a_box_cannot_take(target):
    for questions in read(target, "no-mistakes-to-borrow").values():
        assert not any(words in questions[0].text for words in ("Write", "separated", "(type"))


@pytest.mark.parametrize(("target", "start"), [("moodle", b"<svg xmlns="), ("qti", b"\x89PNG")])
def test_a_plot_is_an_image_file(target, start):
    question = next(iter(read(target, "curves-read").values()))[0]
    assert "<img" in question.text
    assert "<svg" not in question.text
    assert question.files
    assert all(data.startswith(start) for data in question.files.values())


@both_targets
def test_bank_text_stays_text(target):
    groups = read(target, "marked-up")
    assert all("a/b" in name and "]]> {{Answer}}" in name for name in groups)
    questions = [group[0] for group in groups.values()]
    pick, count = (field for question in questions for field in question.fields)
    assert pick.texts == ["1) =100% }", f"2) {MARKED_UP}"]
    assert pick.mark([1]) == (0, MARKED_UP)
    assert count.mark("2")[1].endswith(MARKED_UP if target == "qti" else "[sound:e] {x}_(1 : 2) f\\")
    for question in questions:
        assert visible(question.text).count(MARKED_UP) == 2
        assert MARKED_UP in visible(question.feedback)
        assert r"\(d" not in question.text


def test_the_keys_rank_among_numbers_is_uniform():
    choices = [question.fields[0] for question in next(iter(read("moodle", "patience-stop", 150).values()))]
    ranks = Counter()
    for choice in choices:
        *numbers, last = choice.texts
        assert (last, numbers) == ("never", sorted(numbers, key=int))
        ranks[[share for _, share, _ in choice.options].index(1)] += 1
    assert all(15 <= ranks[rank] <= 42 for rank in range(5))
    assert sum(any(why for _, _, why in choice.options) for choice in choices) > 100


def test_every_box_of_an_entry_is_equally_wide():
    (questions,) = read("moodle", "l1-step", 10).values()
    assert len({field.width for question in questions for field in question.fields}) == 1


def test_moodle_gets_no_entity_outside_cdata():
    data = exported("moodle", [CATALOG.entry("marked-up")], 1, "seed", "en")
    assert b"&" not in re.sub(rb"<!\[CDATA\[.*?\]\]>", b"", data, flags=re.S)


@both_targets
def test_a_formula_choice_lists_the_symbols_that_its_ask_mentions(target):
    text = visible(list(read(target, "derive-penalty").values())[-1][0].text)
    assert r"Symbols: \(A\), \(B\), \(N\), \(\lambda\)." in text


@both_targets
def test_a_term_is_typed_in_any_usual_spelling(target):
    (question,) = read(target, "lone-term")["lone-term"]
    spellings = ("Early-Stopping", "earlystopping", "early stopping.", "stopping")
    assert [question.fields[0].mark(typed)[0] for typed in spellings] == [1, 1, 1, 0]


@pytest.mark.parametrize(("target", "share"), [("moodle", 0.5), ("qti", 0)])
@pytest.mark.parametrize("id_", ["recall-slide-phrases", "recall-slide-titles"])
def test_a_near_wording_earns_half_in_moodle_and_nothing_in_canvas(target, share, id_):
    parts = exported_parts(target, CATALOG.entry(id_), 6, "seed", "en")
    assert {box.mark(wording)[0] for part, (box,) in parts for wording in part.near} == {share}


@both_targets
def test_a_term_may_be_spelt_the_british_way(target):
    parts = exported_parts(target, CATALOG.entry("recall-slide-titles"), 6, "seed", "en")
    marks = {box.mark(part.answer.replace("iz", "is"))[0] for part, (box,) in parts if "iz" in part.answer}
    assert marks == {1}


@both_targets
def test_only_the_true_sentences_in_their_order_earn_full_marks(target):
    ((part, fields),) = exported_parts(target, CATALOG.entry("build-stopping"), 1, "seed", "en")
    key = type_of(part).key
    marks = {order: enter(part, fields, order, "en") for order in permutations(key)}
    assert [order for order, mark in marks.items() if mark and mark[0] == 1] == [key]


def test_a_moodle_question_is_worth_its_points():
    data = exported("moodle", map(CATALOG.entry, ("newer-types", "lone-term")), 1, "seed", "en").decode()
    assert "newer-types · 4.75 points]]>" in data
    assert "<defaultgrade>2.5<" in data
    (question,) = read_moodle(data)["newer-types"]
    assert [field.weight for field in question.fields] == [6, 1, 4, 1, 1, 1, 1, 4]
    assert question.text.count("<tr>") == 2
    assert [question.fields[1].mark(typed)[0] for typed in ("-0.05", "0.05", "0.051")] == [1, 1, 0]
    assert question.fields[-1].mark("Anything & {C#} ~ <b>")[0] == 0
