"""The pages without a browser: an action in, HTML out."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from html import unescape
from itertools import product
from pathlib import Path
from random import Random

import pytest

from quizgen.answers.response import read
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.practice.drill import Drill
from quizgen.practice.history import open_history
from quizgen.practice.request import Request, tutor_for
from quizgen.practice.resuming import KeptMock, recalled
from quizgen.practice.steps import Answer, Do
from quizgen.study import exercise, pictures
from quizgen.study.app import Study
from quizgen.study.exchange import Action, Course
from tests.study.driving import mistaken, on_the_table, right

RELEASED = Path(__file__).parents[1] / "data/released"
NOON = datetime(2030, 6, 1, 12, tzinfo=UTC)
SCRIPT = '<img src=x onerror="alert(1)">'


class Tab:
    """It remembers only its last screen, as a browser does."""

    def __init__(self, catalog, history, request=None, lang="en"):
        self.history, self.lang, self.now = history, lang, NOON
        self.study = Study(
            Course(request or Request(seed="1"), ("en", "ru")), catalog, history, lambda: self.now
        )

    def open(self, page):
        self.screen = self.study.reply(Action(page, lang=self.lang))
        return self.screen.html

    def do(self, do, **more):
        turn = re.search('data-turn="(.*?)"', self.screen.html)
        reply = self.study.reply(Action(self.screen.page, do, self.lang, turn[1] if turn else "", **more))
        if reply.html:
            self.screen = reply
        return reply

    def answer(self, text_of):
        _, attempt = on_the_table(self.history, self.screen.page)
        part = attempt.exercise.parts[len(attempt.marks)]
        return self.do("answer", responses={part.label: text_of(part)}).html

    def stored(self):
        with open_history(self.history, write=False) as history:
            return history.export()

    def sheet(self):
        with open_history(self.history, write=False) as history:
            return recalled(history, "mock", KeptMock).exam.sheet


@pytest.fixture
def tab_for(catalog, tmp_path):
    return lambda *names, file="history", **more: Tab(
        catalog, tmp_path / file, Request(names, seed="1"), **more
    )


@pytest.mark.parametrize("seed", "abcd")
def test_a_drill_resumed_at_every_tap_leaves_the_history_of_an_unbroken_one(catalog, tmp_path, seed):
    request, rng = Request(count=8, open_percent=40, seed=seed), Random(seed)
    tab = Tab(catalog, tmp_path / "history", request)
    tab.open("drill")
    with open_history(None, write=True) as history:
        drill = Drill(
            tutor_for(request, catalog, history), 8, lambda: NOON, is_person=True, always_waits=True
        )
        prompt = drill.start().prompt
        while prompt:
            extras = [one for one in ("hint", "another", "skip") if one in prompt.commands]
            if extras and rng.random() < 0.25:
                tab.do(command := rng.choice(extras))
                prompt = drill.act(Do(command)).prompt
                continue
            text = {"go-on": "", "same": "yes", "points": "1; 2", "mistake": rng.choice("1?")}.get(
                prompt.kind
            )
            if text is None:
                text = rng.choice([right, mistaken])(prompt.part)
            label = prompt.part.label if prompt.kind == "answer" else "doubt"
            tab.do("yes", responses={label: text})
            prompt = drill.act(Answer(text)).prompt
        assert tab.screen.page == "done"
        assert len(history.export()["answers"]) >= 8
        assert tab.stored() == history.export()


def test_a_wrong_answer_is_named_after_the_last_part_and_not_before(tab_for):
    tab = tab_for("patience-stop")
    tab.open("drill")
    mistake = on_the_table(tab.history)[1].exercise.parts[0].mistakes[0]
    early = unescape(tab.answer(mistaken))
    assert "Not right" in early
    assert mistake.title not in early
    assert "Right answer" not in early
    while on_the_table(tab.history)[0].stage == "answering":
        tab.answer(mistaken)
    while "doubt" in tab.screen.html:
        tab.do("settle", responses={"doubt": "1"})
    assert mistake.title in unescape(tab.screen.html)
    assert mistake.title in unescape(tab.open("mistakes"))
    assert "Right answer" in tab.open("mistakes/patience-stop")


def test_an_answer_from_a_tab_that_has_fallen_behind_is_not_taken_for_the_next_part(tab_for):
    first, second = tab_for("patience-stop"), tab_for("patience-stop")
    assert first.open("drill") == second.open("drill")
    first.answer(right)
    assert "moved on in another tab" in second.answer(right)
    assert len(first.stored()["answers"]) == 1


def test_an_empty_or_unreadable_answer_costs_nothing(tab_for):
    tab = tab_for("patience-stop")
    tab.open("drill")
    assert "Give an answer first" in tab.answer(lambda _: " ")
    assert "does not count" in tab.answer(lambda _: "3/(")
    assert tab.stored()["answers"] == []


@pytest.mark.parametrize(
    ("lang", "typed", "shown"),
    [("en", "−1/4", "−0.25"), ("ru", "0,12345", "0,12345"), ("en", "1/(", "cannot be read")],
)
def test_typing_shows_the_answer_as_it_will_be_read(tab_for, lang, typed, shown):
    tab = tab_for("decay-fraction", lang=lang)
    tab.open("drill")
    label = on_the_table(tab.history)[1].exercise.parts[0].label
    assert shown in tab.do("type", responses={label: typed}).pieces[f"read-{label}"]


def test_every_symbol_on_an_extra_key_is_read_as_that_symbol(catalog):
    pressed = 0
    for entry, seed in product(("derive-penalty", "derive-shrinkage"), range(10)):
        drawn = make_exercise(catalog.entry(entry), Random(seed), "en")
        for part in (part for part in drawn.parts if part.symbols):
            keys = re.findall('<button type="button" value="(.*?)"', exercise.entry(part, drawn, "en", {}))
            for name, key in zip(part.symbols, keys, strict=False):
                assert read(f"2·{key}", part, "en").value == read(f"2*{name}", part, "en").value
                pressed += key != name
    assert pressed > 10


def test_in_a_mock_the_last_answer_to_a_part_counts_and_none_is_marked_early(tab_for):
    tab = tab_for("penalty-value", "patience-stop")
    tab.open("mock")
    tab.do("start")
    sheet = tab.sheet()
    for text_of in (mistaken, right):
        for number, shown in reversed(list(enumerate(sheet.exercises, 1))):
            assert "verdict" not in tab.open(f"mock/{number}")
            tab.do("type", responses={part.label: text_of(part) for part in shown.parts})
    tab.open("mock/end")
    assert f"{sheet.points} of {sheet.points}" in tab.do("hand-in").html
    assert len(tab.stored()["answers"]) == len(sheet.parts)
    assert tab.open("mock/marked") == tab.screen.html
    assert len(tab.stored()["mocks"]) == 1


def test_a_mock_is_handed_in_as_it_stood_when_its_time_ran_out(tab_for):
    tab = tab_for("penalty-value")
    tab.open("mock")
    tab.do("start")
    first, second, *_ = tab.sheet().parts
    tab.do("type", responses={first.label: right(first)})
    tab.now += timedelta(hours=1)
    assert "Time is up" in tab.do("type", responses={second.label: right(second)}).html
    assert [mock.score for mock in tab.stored()["mocks"]] == [first.points]


@pytest.mark.parametrize(
    ("day", "minutes", "said"),
    [
        ("2030-06-06", "30", "Exam in 5 days"),
        ("2030-05-31", "30", "is in the past"),
        ("", "30", "Choose a date"),
        ("2030-06-06", "½", "Choose a date"),
    ],
)
def test_the_home_page_takes_an_exam_date(tab_for, day, minutes, said):
    tab = tab_for()
    tab.open("")
    assert said in tab.do("date", fields={"day": day, "minutes": minutes}).html
    assert bool(tab.stored()["exam"]) == said.startswith("Exam")


def test_a_course_of_one_topic_shows_and_asks_only_that(tab_for, catalog):
    tab = tab_for("dropout")
    assert set(re.findall('href="#/theory/(.*?)"', tab.open(""))) == {"dropout"}
    tab.open("drill/dropout")
    assert on_the_table(tab.history, "drill/dropout")[1].exercise.topic == "dropout"


def test_the_language_is_the_browsers_until_the_student_chooses(tab_for):
    tab = tab_for(lang="ru")
    assert "Проверить" in tab.open("drill")
    tab.open("more")
    tab.do("lang en")
    assert not re.search("[а-я]", tab.open("drill"))


def test_a_saved_history_goes_on_elsewhere_in_the_middle_of_an_exercise(tab_for, quizgen):
    here, there = tab_for("patience-stop"), tab_for("patience-stop", file="other")
    here.open("drill")
    here.answer(right)
    saved = here.do("save").file
    there.open("more")
    assert "is loaded" in there.do("load", file=saved.data).html
    assert there.open("drill") == here.open("drill")

    Path(saved.name).write_bytes(saved.data)
    quizgen("drill", "penalty-value", input="1\n")
    before = Path("home/history.sqlite").read_bytes()
    assert quizgen("progress", "--load", saved.name).exit_code == 0
    assert Path("home/history.sqlite").read_bytes() == saved.data
    assert Path("home/history-before.sqlite").read_bytes() == before


@pytest.mark.parametrize("path", sorted(RELEASED.glob("history-*.sqlite")), ids=lambda path: path.stem)
def test_a_released_history_loads_whole(tab_for, path):
    tab = tab_for()
    tab.open("more")
    tab.do("load", file=path.read_bytes())
    with open_history(path, write=False) as history:
        assert tab.stored() == history.export()
    for page in ("", "mistakes", "mock", "drill"):
        assert "That did not work" not in tab.open(page)


def changed(data, folder, statement):
    (folder / "copy").write_bytes(data)
    with closing(sqlite3.connect(folder / "copy", isolation_level=None)) as db:
        db.execute(statement)
    return (folder / "copy").read_bytes()


def test_a_damaged_or_newer_history_is_refused_and_the_present_one_kept(tab_for, tmp_path):
    tab = tab_for()
    tab.open("drill")
    tab.answer(right)
    tab.open("more")
    present, other = tab.history.read_bytes(), (RELEASED / "history-2.sqlite").read_bytes()
    statements = ("DROP TABLE mocks", "UPDATE misses SET state = '{'", "UPDATE answers SET seconds = 'x'")
    for data in (b"", b"a note", other[:9000], *(changed(other, tmp_path, one) for one in statements)):
        assert "damaged" in tab.do("load", file=data).html
    assert "newer" in tab.do("load", file=changed(other, tmp_path, "PRAGMA user_version = 99")).html
    assert tab.history.read_bytes() == present


def test_a_drill_that_this_version_cannot_take_up_gives_way_to_a_new_one(tab_for, tmp_path):
    tab = tab_for("patience-stop")
    tab.open("drill")
    tab.answer(right)
    statement = "UPDATE settings SET value = replace(value, 'patience-stop', 'withdrawn')"
    tab.history.write_bytes(changed(tab.history.read_bytes(), tmp_path, statement))
    assert "Not right" not in tab.open("drill")
    assert on_the_table(tab.history)[1].marks == []
    assert len(tab.stored()["answers"]) == 1


def test_the_text_of_students_and_authors_stays_text(tmp_path):
    bank = tmp_path / "bank.yaml"
    bank.write_text(
        f"""
essay:
  title: '{SCRIPT}'
  topic: '{SCRIPT}'
  text: '{SCRIPT}'
  hints: ['{SCRIPT}']
  parts:
    term: {{type: text, ask: '{SCRIPT}', answer: [word]}}
    why: {{type: open, ask: '{SCRIPT}', answer: '{SCRIPT}', rubric: ['{SCRIPT}']}}
  solution: '{SCRIPT}'
"""
    )
    tab = Tab(load_catalog([bank]), tmp_path / "history", Request(count=1))
    tab.open("drill")
    screens = [tab.do("hint").html, *tab.do("type", responses={"1a": SCRIPT}).pieces.values()]
    screens += [tab.answer(lambda _: "other"), tab.answer(lambda _: SCRIPT), tab.do("no").html]
    screens += [tab.do("settle", responses={"doubt": "0"}).html]
    screens += map(
        tab.open, ("", "theory", f"theory/{SCRIPT}", "mistakes", "mistakes/essay", f"drill/{SCRIPT}!")
    )
    assert sum("&lt;img" in screen for screen in screens) >= 11
    assert not any("<img" in screen for screen in screens)


def test_the_error_curves_are_those_of_gradient_descent_actually_run():
    steep = flat = 0.0
    training, validation = pictures.errors(Fraction(1), Fraction(1, 5))
    for epoch in range(40):
        steep -= 0.2 * (steep - 1.5)
        flat -= 0.2 * 0.25 * (flat - 2.5)
        assert training[epoch] == pytest.approx((steep - 1.5) ** 2 / 2 + (flat - 2.5) ** 2 / 8)
        # Held-out noise pulls either way, equally often.
        held_out = sum((steep - 1.5) ** 2 / 2 + (flat - noise) ** 2 / 8 for noise in (2.5, -2.5)) / 2
        assert validation[epoch] == pytest.approx(held_out)


def test_every_position_of_the_sliders_draws_inside_the_chart():
    for picture in pictures.PICTURES.values():
        first, second = picture.sliders
        ends = (first.least, first.start, first.most)
        for one, other in product(ends, range(second.least, second.most + 1)):
            chart = picture.frame({first.name: str(one), second.name: str(other)}, "en").chart
            heights = [float(y) for y in re.findall(r",(-?[\d.]+)[ \"]", chart)]
            assert 15 <= min(heights) < max(heights) <= 172.5, (picture.name, one, other)


def test_the_pictures_show_what_their_ideas_teach(tab_for):
    tab = tab_for()

    def caption(idea, **fields):
        tab.open(f"theory/{idea}")
        return tab.do("move", fields=fields).pieces["caption"]

    assert "would have been better" in caption("patience", wait="1")
    assert "best of all" in caption("patience", wait="10")
    assert "Overfitting" in caption("overfitting", epochs="40")
    assert "Overfitting" not in caption("overfitting", epochs="40", noise="0")
    zeros = [caption("l1-or-l2", strength="20", penalty=penalty)[-7] for penalty in "012"]
    assert zeros == ["3", "1", "0"]
    assert "≈ 20." in caption("match", decay="5")


@pytest.mark.parametrize("is_begun", [False, True])
def test_a_drill_that_was_opened_before_the_check_follows_it(tab_for, is_begun):
    tab = tab_for("penalties")
    tab.open("drill")
    if is_begun:
        tab.do("give-up")
    tab.open("check")
    while tab.screen.page == "check":
        kept, _ = on_the_table(tab.history, "check")
        is_last = len(kept.turns) == kept.count
        if kept.stage == "reading":
            tab.do("next")
        elif is_last:
            missed = kept.task.idea.id
            tab.do("give-up")
        else:
            tab.answer(right)
    tab.open("drill")
    while is_begun and len(on_the_table(tab.history)[0].turns) == 1:
        tab.do("give-up")
    assert on_the_table(tab.history)[0].task.idea.id == missed


def test_a_saved_history_takes_the_sites_scope_with_it(catalog, tmp_path):
    tab = Tab(catalog, tmp_path / "history", Request(scope="lessons"))
    tab.open("more")
    (tmp_path / "saved").write_bytes(tab.do("save").file.data)
    with open_history(tmp_path / "saved", write=False) as history:
        assert history.settings().scope == "lessons"
