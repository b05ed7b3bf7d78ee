"""The HTML sheet as a student uses it."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quizgen import grade_files
from quizgen.answers.inputs import Boxes, Ticks
from quizgen.answers.marking import mark_part
from quizgen.answers.types import TYPES, type_of
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.words import LANGUAGES, say
from quizgen.document.layouts import handout
from quizgen.document.pieces import question
from quizgen.document.render import render
from quizgen.document.render.html import asset, blocks_html
from quizgen.generation.sheets import assemble
from quizgen.sheet.keyfile import encode
from quizgen.sheet.records import Part
from tests.document.samples import SHEET, SHRINKING, STOPPING
from tests.document.screens import every_entry, opened

NAME = 'Ёлкина "><b>../Анна'
ESSAY = 'Because, of noise; "so"\t<b>\n\n1a: it shrinks\n  # 2. indented\n'
ESSAY += "student: Bob\n# quizgen answers 2\nλ → ∞ 🙂"
SETS = ("Training", "Validation", "Test")
MORE = replace(
    SHRINKING,
    parts=(
        Part(label="3a", name="a", type="list", answer="1; 2; 3", key="[1, 2, 3]", count=3),
        Part(
            label="3b", name="b", type="list", answer="3; 1", key="[3, 1]", count=2, options=SETS, ask="A, B?"
        ),
        Part(label="3c", name="c", type="list", answer="none", key="[]", options=SETS),
        Part(label="3d", name="d", type="list", answer="none", key="[]"),
        Part(label="3e", name="e", type="integer", answer="never", key="never", never=True),
        Part(label="3f", name="f", type="list", answer="2; 3; 1", key="[2, 3, 1]", count=3, options=SETS),
        Part(label="3g", name="g", type="choice", answer="2", key="[2]", options=SETS),
    ),
)
SAMPLE = replace(SHEET, exercises=(*SHEET.exercises, MORE))


@pytest.fixture
def sheet(phone, tmp_path):
    return opened(phone, handout(SAMPLE), tmp_path)


def part_of(page, label):
    return page.locator(f'[data-label="{label}"]')


def saved(page, folder, *, complete=False):
    with page.expect_download() as waiting:
        page.click("#save")
        if not complete:
            page.click("#save-anyway")
    path = folder / waiting.value.suggested_filename
    waiting.value.save_as(path)
    return path


def saved_answers(page, folder):
    lines = saved(page, folder).read_text("utf-8").splitlines()[2:]
    return {label: text for label, text in (line.split(": ", 1) for line in lines) if text}


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def give_key(page, part, lang):
    controls, type_ = part_of(page, part.label), type_of(part)
    items = re.findall(r"[^][; ]+", part.answer)
    if type_.by_person:
        controls.locator("textarea").fill(ESSAY)
    elif type_.may_be_nothing and part.answer in ("never", "none"):
        controls.get_by_text(say(f"marking.{part.answer}", lang), exact=True).click()
    elif part.options:
        for number in items:
            controls.locator(".option").nth(int(number) - 1).click()
    elif isinstance(type_.inputs, Boxes):
        for box, item in zip(controls.get_by_role("textbox").all(), items, strict=True):
            box.fill(item.replace(".", ",") if lang == "ru" else item)
    else:
        controls.locator("input").first.fill(part.answer)


def one_of_each_form(lang):
    """The first exercise to have each answer type with each kind of input."""
    found = {}
    for exercise in every_entry(lang).exercises:
        for part in exercise.parts:
            inputs = type_of(part).inputs
            several = isinstance(inputs, Ticks) and inputs.several
            found.setdefault(
                (part.type, type(inputs), bool(part.options), several, bool(part.columns)), exercise
            )
    assert {form[0] for form in found} == set(TYPES)
    last = replace(MORE, parts=tuple(replace(part, label=f"999{part.name}") for part in MORE.parts))
    return assemble([*{exercise.entry: exercise for exercise in found.values()}.values(), last], "seed", lang)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_answer_type_tapped_typed_and_saved_earns_full_marks(phone, quizgen, tmp_path, lang):
    sheet = one_of_each_form(lang)
    key = tmp_path / "key.json"
    key.write_bytes(encode(sheet))
    opened(phone, handout(sheet), tmp_path)
    phone.fill("[name=student]", "Ёлкина Анна")
    for part in sheet.parts:
        give_key(phone, part, lang)
    phone.reload()

    path = saved(phone, tmp_path, complete=True)
    report = json.loads(quizgen("grade", path, "--key", key, "--json").stdout)
    [result] = report["submissions"]
    assert (result["student"], report["problems"]) == ("Ёлкина Анна", [])
    assert {part["label"]: part["verdict"] for part in result["parts"]} == {
        part.label: "review" if type_of(part).by_person else "correct" for part in sheet.parts
    }
    assert {one.response.texts for one in grade_files(path, key=key).waiting} == {(ESSAY,)}
    expect(phone.locator("#done")).to_contain_text(f"{len(sheet.parts)} / {len(sheet.parts)}")


def test_the_page_is_the_same_whatever_the_keys_are():
    parts = tuple(
        replace(part, answer="2", key="[2]", mistakes=()) for part in (*STOPPING.parts, *MORE.parts)
    )
    other = (replace(STOPPING, parts=parts[:2]), SHRINKING, replace(MORE, parts=parts[2:]))
    assert render(handout(replace(SAMPLE, exercises=other)), "html") == render(handout(SAMPLE), "html")


def test_the_saved_file_indents_further_lines_and_has_a_safe_name(phone, tmp_path):
    opened(phone, handout(replace(SHEET, student=NAME)), tmp_path)
    phone.fill('[name="1a"]', " 19 ")
    phone.fill('[name="2c"]', "Because\n\n1a: it shrinks")
    path = saved(phone, tmp_path)
    assert path.name == "Ёлкина-b-Анна-K7Q2-M9XD.answers.txt"
    assert path.read_text("utf-8") == (
        f"# quizgen answers 2\nsheet: K7Q2-M9XD\nstudent: {NAME}\n"
        "1a: 19\n1b: \n2a: \n2b: \n2c: Because\n    \n    1a: it shrinks\n"
    )


def test_save_first_says_what_is_missing(sheet, tmp_path):
    downloads = []
    sheet.on("download", lambda download: downloads.append(download))
    sheet.fill('[name="1a"]', "19")
    part_of(sheet, "3a").get_by_label("2").fill("5")
    sheet.click("#save")
    expect(sheet.locator("#gaps")).to_be_focused()
    assert sheet.inner_text("#gaps").split("\n\n") == [
        "Your name is missing.",
        "Not answered: 1b 2a 2b 2c 3b 3c 3d 3e 3f 3g",
        "Some boxes are empty in: 3a",
        "Save anyway",
    ]
    sheet.click("#gaps >> text=1b")
    expect(part_of(sheet, "1b")).to_be_in_viewport()
    assert not downloads
    assert saved_answers(sheet, tmp_path) == {"1a": "19", "3a": "?; 5; ?"}
    expect(sheet.locator("#done")).to_contain_text("K7Q2-M9XD.answers.txt")
    sheet.fill('[name="1a"]', "20")
    expect(sheet.locator("#done")).to_be_hidden()


def test_options_are_matched_by_tapping_and_can_be_taken_back(sheet, tmp_path):
    matching = part_of(sheet, "3b")
    for name in ("Test", "Test", "Training", "Take back", "Validation"):
        matching.get_by_role("button", name=name).click()
    assert matching.locator(".place > :not(select)").all_inner_texts() == ["A", "Test", "B", "Validation"]
    matching.locator("select").first.select_option("1")
    assert saved_answers(sheet, tmp_path) == {"3b": "1; 2"}


def test_an_option_tapped_three_times_takes_one_place_in_an_ordering(sheet, tmp_path):
    for name in ("Test", "Test", "Test", "Training"):
        part_of(sheet, "3f").get_by_role("button", name=name).click()
    assert saved_answers(sheet, tmp_path) == {"3f": "3; 1; ?"}


def test_never_and_none_set_the_other_answers_aside_and_lose_none(sheet, tmp_path):
    sheet.fill('[name="1a"]', "19")
    part_of(sheet, "1a").get_by_text("never").click()
    for name in ("Training", "none", "Test"):
        part_of(sheet, "3c").get_by_text(name).click()
    assert saved_answers(sheet, tmp_path) == {"1a": "never", "3c": "1; 3"}
    part_of(sheet, "1a").get_by_text("never").click()
    for _ in range(2):
        part_of(sheet, "3c").get_by_text("none").click()
    assert saved_answers(sheet, tmp_path) == {"1a": "19", "3c": "1; 3"}


def test_a_tap_on_the_chosen_option_clears_it_even_after_a_reload(sheet, tmp_path):
    for name in ("Test", "Training", "Test"):
        part_of(sheet, "3g").get_by_text(name).click()
    assert saved_answers(sheet, tmp_path) == {"3g": "3"}
    sheet.reload()
    part_of(sheet, "3g").get_by_text("Test").click()
    assert saved_answers(sheet, tmp_path) == {}


def test_the_controls_work_without_the_sheet_on_html_that_comes_later(phone):
    phone.set_content(f"<main></main><script>{asset('controls.js')}</script>")
    html = blocks_html(question(MORE, "en"), "en", fields=True)
    phone.evaluate("html => { document.querySelector('main').innerHTML = html }", html)
    for name in ("Test", "Training"):
        part_of(phone, "3b").get_by_role("button", name=name).click()
    assert part_of(phone, "3b").evaluate("part => Controls.response(part)") == "3; 1"


def test_a_reopened_sheet_offers_first_to_continue(sheet):
    sheet.fill('[name="1a"]', "19")
    first = another_tab(sheet).locator("#earlier button").first
    expect(first).to_have_text("Yes, continue")
    expect(first).to_have_class("main")


def test_an_essay_box_grows_with_its_text(sheet):
    sheet.fill("textarea", "A line.\n" * 30)
    has_grown = "box => box.clientHeight >= box.scrollHeight && box.clientHeight > 600"
    assert sheet.eval_on_selector("textarea", has_grown)
    sheet.reload()
    expect(sheet.locator("textarea")).to_have_value("A line.\n" * 30)
    assert sheet.eval_on_selector("textarea", has_grown)


def test_enter_moves_to_the_next_field(sheet):
    sheet.press('[name="1a"]', "Enter")
    assert sheet.evaluate("document.activeElement.name") == "1b"


def test_save_in_one_tab_has_what_was_answered_in_another(sheet, tmp_path):
    second = another_tab(sheet)
    sheet.fill('[name="1a"]', "18")
    sheet.fill('[name="2a"]', "0.5")
    expect(second.locator('[name="2a"]')).to_have_value("0.5")
    second.fill('[name="1a"]', "19")
    expect(sheet.locator('[name="1a"]')).to_have_value("19")
    assert saved_answers(sheet, tmp_path) == {"1a": "19", "2a": "0.5"}


@pytest.mark.parametrize(
    ("button", "answers"), [("#resume", {"student": "Ann", "1a": "19"}), ("#afresh", {})]
)
def test_a_new_tab_shows_earlier_work_only_when_asked_to(sheet, tmp_path, button, answers):
    sheet.fill("[name=student]", "Ann")
    sheet.fill('[name="1a"]', "19")
    later = another_tab(sheet)
    sheet.close()
    later.reload()
    expect(later.locator("form")).to_be_hidden()
    later.on("dialog", lambda dialog: dialog.accept())
    later.click(button)
    assert saved_answers(later, tmp_path) == answers


def test_erasing_asks_first_and_leaves_nothing(sheet, tmp_path):
    sheet.fill('[name="1a"]', "19")
    part_of(sheet, "3b").get_by_text("Test").click()
    sheet.once("dialog", lambda dialog: dialog.dismiss())
    sheet.click("#erase")
    assert sheet.input_value('[name="1a"]') == "19"
    sheet.once("dialog", lambda dialog: dialog.accept())
    sheet.click("#erase")
    assert sheet.evaluate("localStorage.length") == 0
    assert saved_answers(sheet, tmp_path) == {}


def test_when_the_browser_can_keep_no_more_save_has_what_is_on_the_screen(sheet, tmp_path):
    sheet.fill('[name="1a"]', "18")
    sheet.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    sheet.fill('[name="1a"]', "19")
    assert saved_answers(sheet, tmp_path) == {"1a": "19"}


def test_a_screen_reader_hears_the_question_and_the_form_of_its_answer(sheet):
    box = sheet.locator('[name="1a"]')
    expect(box).to_have_accessible_name("1a After which epoch does training stop?")
    expect(box).to_have_accessible_description(re.compile("A whole number"))
    claims = sheet.get_by_role("group", name="1b Which are true?")
    expect(claims.get_by_role("checkbox", name="2. It never rises.")).to_be_visible()


def test_a_page_whose_scripts_were_cut_out_says_so(sheet):
    notice = sheet.get_by_text("scripts do not run")
    expect(notice).to_have_count(0)
    page = render(handout(SAMPLE), "html").decode()
    sheet.set_content(re.sub("<script>.*?</script>", "", page, flags=re.DOTALL))
    expect(notice).to_be_in_viewport()
    expect(sheet.locator("#save")).to_be_hidden()


def test_boxes_are_labelled_by_what_they_hold(phone, tmp_path):
    traces = (make_exercise(load_catalog().entry("patience-trace"), Random(seed), "en") for seed in range(20))
    trace = next(one for one in traces if one.givens["first_epoch"] != "1")
    curves = make_exercise(load_catalog().entry("invent-overfitting"), Random(0), "en")
    opened(phone, handout(assemble([trace], "seed", "en")), tmp_path)
    first = int(trace.givens["first_epoch"])
    expect(part_of(phone, "1a").get_by_role("textbox").first).to_have_accessible_name(f"Epoch {first}")
    opened(phone, handout(assemble([curves], "seed", "en")), tmp_path)
    phone.get_by_role("group", name="Validation error", exact=True).get_by_label("Epoch 2").fill("0.5")
    [response] = saved_answers(phone, tmp_path).values()
    count = curves.parts[0].count
    assert response.split("; ").index("0.5") == count // 2 + 1
    remark = mark_part(curves.parts[0], response, "en").remark
    assert remark == f"The answer is unfinished: {count - 1} boxes are empty."
