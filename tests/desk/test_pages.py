import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

import quizgen.desk
from tests.classwork.classroom import answer_text, code_of, finals, hand_in, issue, statuses, write, zipped
from tests.scans.exam import Outcome, Sitter


def on(page, words):
    """Step through a question's answers to the one with these words."""
    page.open("/").follow("Essay")
    while "ArrowLeft" in page.source:
        page.follow("ArrowLeft")
    while words.casefold() not in page.text.casefold():
        page.follow("ArrowRight")
    return page


def test_grade_names_the_desk_only_when_something_waits(graded):
    assert "quizgen review" not in graded({"Ann": {}}).stderr
    assert "quizgen review out\n" in graded().stderr


def test_the_overview_counts_what_waits_and_what_is_done(graded, tab):
    graded()
    page = tab()
    assert "4 rulings to make Papers with a final mark: 0 of 4. Not handed in: 1." in page.text
    on(page, "It costs").save(tick=2).open("/")
    assert "3 rulings to make Papers with a final mark: 1 of 4." in page.text
    assert "Essay 1 of 4 3 to do" in page.text
    assert "catching up" in page.text
    page.desk.gradebook.finish()
    assert "up to date" in page.open("/").text


def test_an_open_answer_has_its_rubric_and_model_answer_and_no_trace_of_a_name(graded, tab):
    graded({"Zebulon": {"4": "It costs."}})
    page = tab().open("/next")
    assert all(words in page.text for words in ("It costs.", "Model answer Noise.", "1 noise 1 2 cost 1"))
    assert "Zebulon" not in page.source
    assert code_of(1) not in page.source


def test_identical_answers_share_one_ruling_and_one_undo(graded, tab):
    graded()
    page = on(tab(), "is learnt")
    assert "2 identical answers" in page.text
    page.save(tick=1)
    assert page.scores("4") == {"Ann": 1, "Bob": 1, "Cy": None, "Di": None}
    page.client.post("/undo", data={"ruling": page.reply.json["saved"]})
    assert set(page.scores("4").values()) == {None}


def test_one_of_two_identical_answers_can_still_be_marked_apart(graded, tab):
    graded()
    page = on(tab(), "is learnt").save(tick=1).paper("Bob").follow(">4<").save(tick=[1, 2])
    assert (page.scores("4")["Ann"], page.scores("4")["Bob"]) == (1, 2)
    assert "identical" not in on(page, "is learnt").text


def test_answers_that_may_follow_from_different_ones_are_not_identical(graded, tab):
    graded({"Ann": {"1a": "17", "1b": "2 less", "2": "lots"}, "Bob": {"1b": "2 less", "2": "lots"}})
    assert "identical" not in tab().follow(">1b<").text
    assert "2 identical answers" in tab().follow(">2<").text


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        ({"tick": [1, 2]}, 2),
        ({"none": 1}, 0),
        ({"mark": "1,5"}, Fraction(3, 2)),
        ({"tick": 1, "mark": "2"}, 2),
    ],
)
def test_ticks_give_their_share_unless_a_mark_is_typed(graded, tab, fields, score):
    graded()
    assert on(tab(), "It costs").save(**fields).scores("4")["Cy"] == score


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({}, "No mark is given yet"),
        ({"comment": "Hm."}, "No mark is given yet"),
        ({"mark": "3"}, "above the 2"),
        ({"mark": "-1"}, "not a mark"),
        ({"mark": "nan"}, "not a mark"),
        ({"tick": [1, 2, 3]}, "no such point"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused_with_its_cause(graded, tab, fields, why):
    graded()
    page = tab().open("/next")
    assert why in page.post(**fields).json["said"]
    assert page.desk.assignment.rulings.all == []


def test_a_reading_settles_what_follows_from_it_and_a_bad_one_is_refused(graded, tab):
    graded({"Ann": {"1a": "seventeenish", "1b": "15"}})
    page = tab()
    assert "marked when it is read: 1" in page.text
    assert page.open("/next").post(reading="1 7 x").status_code == 422
    assert "Nothing waits" in page.save(reading="17").text
    assert (page.scores("1a"), page.scores("1b")) == ({"Ann": 0}, {"Ann": 1})


def test_a_comment_is_offered_again_and_reaches_the_student(graded, tab):
    graded()
    page = on(tab(), "It costs").save(tick=2, comment="And the *noise*?")
    assert "⇧1 And the *noise*?" in page.text
    page.desk.gradebook.finish()
    assert "And the *noise*?" in next(Path("out/feedback").glob("Cy*.html")).read_text()


def test_bonus_penalty_excusing_and_any_mark_reach_the_gradebook(graded, tab):
    graded({name: {} for name in ("Ann", "Bob", "Cy", "Di")})
    page = tab()
    page.paper("Ann").follow("Bonus").save(mark="+1,5")
    page.paper("Bob").follow("Penalty").save(mark="25 %")
    page.paper("Cy").follow(">2<").save(none=1)
    page.paper("Di").follow("excuse").save(void=1)
    page.paper("Eve").follow("excuse").save(mark="2")
    page.desk.gradebook.finish()
    assert finals() == {"1": "5.5", "2": "3", "3": "3", "5": "2"}
    assert "Ann 1 5.5 / 6 final Bob 2 3 / 6 final Cy 3 3 / 6 final Di 4 excused Eve 5 2" in (
        page.open("/students").text
    )
    assert "Bob 2 4 / 6" in page.paper("Bob").save().text  # its only form withdraws the penalty


def test_a_question_can_be_voided_for_everyone_and_put_back(graded, tab):
    graded()
    page = tab().open("/questions").follow(">4<").save(void=1).follow(">1<").save(void=1)
    assert "Ann 1 2 / 2 final" in page.open("/students").text
    assert "void" in page.paper("Ann").follow(">1a<").text
    page.open("/questions").follow(">4<").save()
    assert "4 rulings to make" in page.open("/").text


def test_a_paper_in_doubt_is_given_its_student_and_another_its_sheet(graded, tab, quizgen):
    graded({"Ann": {}})
    hand_in("in/1.txt", code_of(1)[:-2] + "ZZ", "Ann")
    hand_in("in/2.txt", code_of(2), "Mallory")
    quizgen("grade", "-o", "out")
    page = tab().open("/next")
    assert "Which sheet" in page.text
    assert page.post(typed="YYYY-YYYY").status_code == 422
    assert "Whose paper" in page.save(choice=code_of(1)).text
    assert "Nobody is chosen" in page.post(typed="Mallory").json["said"]
    assert "Nothing waits" in page.save(choice="Eve (2)").text
    page.desk.gradebook.finish()
    assert finals() == {"1": "4", "2": "4"}


def test_two_markers_never_overwrite_each_other_unseen(graded, tab):
    graded()
    mine, theirs = on(tab(), "It costs"), on(tab(), "It costs")
    theirs.save(tick=1)
    refusal = mine.post(tick=2)
    assert refusal.status_code == 409
    assert "Cy" not in refusal.text
    on(mine, "It costs").save(tick=[1, 2])
    assert theirs.client.post("/undo", data={"ruling": theirs.reply.json["saved"]}).status_code == 409
    assert theirs.scores("4")["Cy"] == 2


def test_a_shared_ruling_is_refused_whole_if_one_of_its_answers_was_marked_meanwhile(graded, tab):
    graded()
    for name, other in (("Ann", "Bob"), ("Bob", "Ann")):
        mine = on(tab(), "is learnt")
        theirs = tab().paper(name).follow(">4<").save(none=1)
        assert mine.post(tick=1).status_code == 409
        assert (mine.scores("4")[name], mine.scores("4")[other]) == (0, None)
        theirs.save()


def test_markers_do_not_overwrite_each_other_across_the_naming_of_a_paper(graded, tab, quizgen):
    graded({"Ann": {}})
    hand_in("in/2.txt", code_of(2), "Mallory", {"4": "It costs."})
    quizgen("grade", "-o", "out")
    early = on(tab(), "It costs")
    late = tab().open("/next").save(choice="2")
    late.save(tick=1)
    assert early.post(tick=[1, 2]).status_code == 409
    assert early.scores("4")["Eve"] == 1


def test_a_box_that_was_given_a_mark_keeps_it_until_it_is_retyped(tab, quizgen):
    ann = Sitter("Ann").answers({"1a": ""})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    Outcome(quizgen)
    page = tab().follow("Doubtful boxes")
    here, reading = re.search('data-here="(.*?)".*name="reading" value="(.*?)"', page.source, re.S).groups()
    assert "Ann" not in page.follow("Give a mark instead").source
    page.save(tick=1).open(here).save(reading=reading)
    assert page.scores("1a") == {"Ann": 1}
    assert page.open(here).save(reading="-").scores("1a") == {"Ann": 0}


def test_a_mark_for_an_answer_that_has_since_changed_is_not_given_to_the_new_one(graded, tab):
    graded({"Ann": {"4": "First thoughts."}})
    page = tab().open("/next")
    hand_in("in/1.txt", code_of(1), "Ann", {"4": "Second thoughts."})
    page.client.post("/reread")
    page.save(tick=1)
    assert "Second thoughts." in page.open("/next").text
    assert page.scores("4") == {"Ann": None}


def test_the_background_run_takes_up_late_work_and_tells_of_a_failure(graded, tab):
    graded({"Ann": {"4": "Noise."}})
    page = tab().open("/next").save(tick=1)
    review = Path("out/review.csv").read_bytes()
    write("out/review.csv", "nonsense")
    page.desk.gradebook.catch_up()
    assert "saved, but the gradebook could not be rewritten" in page.open("/students").text
    write("out/review.csv", review)
    hand_in("in/late.txt", code_of(2), "Eve", {"4": "Sorry."})
    page.desk.gradebook.catch_up()
    assert finals()["1"] == "5"
    assert "Eve" in statuses()
    assert "Sorry." in page.open("/next").text
    assert "could not be rewritten" not in page.text


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_page_opens_and_keeps_students_text_as_text(graded, tab, quizgen, lang):
    attack = "<img src=x onerror=alert(1)>{{7*7}}\u202e"
    graded({"<i>Ann": {"4": attack, "2": attack}, "Bob": {"4": "Fine."}}, lang)
    write("in/more.zip", zipped({"<u>.txt": answer_text(code_of(3), "<u>Mallory", {"4": attack})}))
    quizgen("grade", "-o", "out", "--lang", lang)
    page = tab(lang)
    page.paper("Bob").follow(">4<").save(tick=1, comment=attack)
    seen, ahead, sources = {"/"}, ["/"], ""
    while ahead:
        sources += page.open(ahead.pop()).source
        new = {address for address, _ in page.links()} - seen
        seen |= new
        ahead += new
    assert len(seen) > 40
    assert "&lt;img src=x onerror=alert(1)&gt;{{7*7}}" in sources
    assert re.findall(".{0,80}(?:<img src=x|<i>|<u>|\u202e)", sources) == []
    assert ("Студенты" in sources, "Students" in sources) == (lang == "ru", lang == "en")


def test_every_word_that_a_template_asks_for_exists():
    folder = Path(quizgen.desk.__file__).parent
    words = yaml.safe_load((folder.parent / "base/words/desk.yaml").read_text("utf-8"))
    templates = "".join(path.read_text("utf-8") for path in folder.glob("templates/*"))
    asked = set(re.findall(r"'desk\.([a-z-]*[a-z])'", templates)) - {"css"}
    assert len(asked) > 50
    assert asked <= words.keys()


def test_the_desk_notices_that_grade_has_been_run(graded, tab, quizgen):
    graded({"Ann": {}})
    page = tab()
    hand_in("late.txt", code_of(2), "Eve", {"4": "Sorry."})
    quizgen("grade", "late.txt", "-o", "out")
    page.desk.gradebook.catch_up()
    assert "Sorry." in page.open("/next").text


def test_equal_texts_on_different_variants_are_not_identical(quizgen, tab):
    for number, name in enumerate(["Ann", "Bob"]):
        issue(code_of(number), name, stop=10 + number)
        hand_in(f"in/{name}.txt", code_of(number), name, {"1a": "ten or so", "1b": ""})
    quizgen("grade", "in", "-o", "out")
    page = tab().open("/next").save(tick=1)
    assert sorted(page.scores("1a").values(), key=str) == [1, None]


def test_rulings_that_disagree_stand_side_by_side_until_one_is_chosen(graded, tab, quizgen):
    graded({"Ann": {"4": "Noise."}})
    shutil.copytree("out", "theirs")
    tab(marker="Tess").open("/next").save(tick=1)
    tab(folder="theirs", marker="Al").open("/next").save(tick=[1, 2], comment="Well put.")
    quizgen("grade", "theirs/assignment.sqlite", "-o", "out")
    page = tab().open("/next")
    assert all(
        words in page.text for words in ("Noise.", "Tess 1 ✓ noise ✗ cost", "Al 2 ✓ noise ✓ cost “Well put.”")
    )
    assert page.post().status_code == 422
    page.save(choice=re.search(r'value="(\w+)"(?:(?!value=).)*>Al<', page.source, re.S)[1])
    assert ("Nothing waits" in page.text, page.scores("4")) == (True, {"Ann": 2})
    page.client.post("/undo", data={"ruling": page.reply.json["saved"]})
    assert "Which ruling holds?" in page.open("/next").text


def test_a_form_says_what_a_bonus_replaces_and_who_keeps_their_own(graded, tab):
    graded({"Ann": {}, "Bob": {}})
    page = tab().open("/questions").follow("Bonus for everyone").save(mark="2")
    assert "Everyone has 2." in page.paper("Ann").follow("Bonus").text
    page.save(mark="1").open("/questions").follow("Bonus for everyone")
    assert "their own, which stays (1): Ann." in page.text


def test_a_voids_comment_reaches_the_students_and_goes_with_the_void(graded, tab):
    def feedback():
        page.desk.gradebook.finish()
        return next(Path("out/feedback").glob("Ann*.html")).read_text()

    graded({"Ann": {}})
    page = tab().open("/questions").follow(">2<").save(void=1, comment="A misprint.")
    assert "A misprint." in feedback()
    page.follow(">2<").save(comment="A misprint.")  # as the form still has it
    assert "A misprint." not in feedback()
    page.paper("Ann").follow(">2<").save(tick=1, comment="Neat.")
    page.follow(">2<").save(tick=1, void=1, comment="Neat.").follow(">2<").save(tick=1, comment="Neat.")
    assert "Neat." in feedback()


def test_a_questions_page_has_each_markers_count_and_mean_and_a_ruling_its_marker(graded, tab):
    graded()
    on(tab(marker="Tess"), "is learnt").save(tick=[1, 2]).paper("Bob").follow(">4<").save(tick=1)
    on(tab(marker="Al"), "It costs").save(none=1).paper("Ann").follow(">4<").save(
        tick=[1, 2], comment="Good."
    )
    page = tab().open("/questions").follow(">4<")
    assert "Marker Answers marked Mean mark Al 1 0 Tess 2 1.5" in page.text
    assert "Saved by Al: 0 points" in on(page, "It costs").text
    assert 'class="chip wrong">0 of 2' in page.source
    assert "4 1 Tess Withdraw" in page.paper("Bob").text


def test_why_an_answer_waits_is_said_in_the_desks_language(graded, tab):
    graded({"Ann": {"1a": "lots", "1b": "15"}}, "ru")
    for label in (">1a<", ">1b<"):
        why = re.search('id="why".*', tab("en").paper("Ann").follow(label).source)[0]
        assert not re.search("[а-я]", why)
        assert re.search("[а-я]", re.search('id="why".*', tab("ru").paper("Ann").follow(label).source)[0])


def test_why_a_box_waits_is_said_in_the_desks_language(quizgen, tab):
    ann = Sitter("Ann").answers({"1a": ""})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    Outcome(quizgen)
    why = re.search(r'id="why".*\s*<span>(.*)</span>', tab("ru").open("/next").source)[1]
    assert (bool(re.search("[а-я]", why)), re.findall("[a-z]", why)) == (True, [])
