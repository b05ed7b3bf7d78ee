"""The drill and the mock exam as state machines, with no terminal."""

from datetime import timedelta

import pytest

from quizgen.answers.marking import mark_part
from quizgen.bank.catalog import load_catalog
from quizgen.cli.terminal.screen import Screen
from quizgen.practice.own_sheet import OwnSheet
from quizgen.practice.request import Request, mock_for
from quizgen.practice.steps import Answer, Do, Go, Typed, Write
from quizgen.sheet.content import Paragraph
from tests.practice.sitting import RULES, Session, on_day, slip

CATALOG = load_catalog([RULES])


@pytest.fixture
def sit(history):
    return lambda *names, **options: Session(history, *names, catalog=CATALOG, **options)


def scores(history):
    return [answer["score"] for answer in history.export()["answers"]]


@pytest.fixture
def undecided(sit):
    """A drill whose first exercise has been given an answer that two mistakes fit."""

    def start(**options):
        session = sit("alike", count=2, **options)
        assert slip(session.part, "one-over") == slip(session.part, "miscounts")
        session.type(slip(session.part, "one-over"))
        return session

    return start


def test_feedback_on_one_part_keeps_the_next_parts_answer_back(undecided):
    session = undecided()
    first, second = session.attempt.exercise.parts
    assert "✗ Wrong" in session.text and second.answer not in session.text
    closing = session.type(second.answer, "1")
    assert f"Key: {first.answer}. Likely mistake: One over, so the product is {second.answer}." in closing


def test_leaving_in_the_middle_of_an_exercise_still_explains_and_rates_a_miss(undecided, history):
    assert "You miscounted." in undecided().leave()
    assert history.skills()["alike"].missed


@pytest.mark.parametrize(
    ("reply", "habits", "suspects"),
    [("2", {"miscounts"}, set()), ("0", set(), set()), ("", set(), {"one-over", "miscounts"})],
)
def test_where_two_mistakes_fit_only_the_one_that_the_student_owns_is_opened(
    undecided, history, reply, habits, suspects
):
    session = undecided()
    assert "Which was yours? 1) One over 2) Miscounts" in session.type(session.part.answer)
    assert "Which was yours?" in session.type("1 2")
    session.type(reply)
    skill = history.skills()["alike"]
    assert (skill.habits.keys(), skill.suspects, skill.missed) == (habits, suspects, True)
    assert set(history.export()["answers"][0]["mistakes"]) == habits | suspects


def test_an_undecided_answer_brings_a_variant_that_tells_the_mistakes_apart(undecided, history):
    session = undecided(is_person=False)
    session.type(session.part.answer)
    assert slip(session.part, "one-over") != slip(session.part, "miscounts")
    session.type(slip(session.part, "one-over"))
    session.type(session.part.answer)
    assert (list(history.skills()["alike"].habits), history.skills()["alike"].suspects) == (
        ["one-over"],
        set(),
    )


def test_mending_a_mistake_that_was_only_suspected_is_not_praised(undecided):
    session = undecided(is_person=False)
    session.answer_all_rightly()
    assert "Summary" in session.text
    assert not any(word in session.text for word in ("Put right", "One over", "Miscounts"))


def test_not_knowing_teaches_the_key_the_solution_and_the_mistakes(sit):
    session = sit("alike", count=1)
    key = session.part.answer
    assert f"Key: {key}." in session.type("?")
    closing = session.type(session.part.answer)
    assert all(text in closing for text in (f"Worked: {key}", "One over", "Miscounts"))


def test_not_knowing_an_open_question_shows_its_model_answer_and_asks_for_no_mark(sit, history):
    session = sit("why", count=1)
    model = session.part.answer
    assert model in session.type("?") and session.step.prompt.view is None
    assert scores(history) == ["0"]


def test_a_right_answer_with_too_few_digits_is_asked_again(sit, history):
    session = sit("third", count=1)
    assert "more digits" in session.type("0.3") and "0.333" not in session.text
    assert "Score: 1.5 of 1.5." in session.type("0.33", "0.333")
    assert scores(history) == ["3/2"]


def test_one_who_insists_on_too_few_digits_is_marked(sit, history):
    sit("third", count=1).type("0.3", "0.3")
    assert scores(history) == ["0"]


def test_a_tolerance_and_a_matrix_are_marked(sit):
    assert "Score: 1.5 of 1.5." in sit("near", count=1).type("1.42", "[[1, 0], [0, 1]]")


@pytest.mark.parametrize(("reply", "score"), [("yes", "1"), ("Нет", "0")])
def test_words_that_match_nothing_are_judged_by_the_student_against_the_key(sit, history, reply, score):
    session = sit("term", count=1)
    assert "Key: patience. Does your answer mean the same?" in session.type("the waiting time")
    session.type("perhaps", reply)
    assert scores(history) == [score]


@pytest.mark.parametrize(("made", "is_miss"), [("1", True), ("1 2", True), ("1 2 3", False)])
def test_half_marks_are_a_miss(sit, history, made, is_miss):
    session = sit("why", count=2)
    if session.part.question != "sky":
        session.type(":skip")
    session.type("Because.", made)
    assert history.skills()["why/sky"].missed == is_miss


def test_each_open_question_is_a_skill_with_its_own_hints_and_missed_points(sit, history):
    session = sit("why", count=2, seed=None)
    hints = {}
    for _ in range(2):
        question = session.part.question
        hints[question] = session.type(":hint")
        session.type("One line.\nAnd another.", "1")
        session.type(session.part.answer)
    assert "the air" in hints["sky"] and "the rivers" in hints["sea"]
    unmade = {id_: skill.unmade for id_, skill in history.skills().items() if "/" in id_}
    assert unmade == {"why/sky": {"answer": (2, 3, 4)}, "why/sea": {"answer": (2,)}}

    again = sit("why", count=1, seed=None, day=1)
    rubric = again.part.rubric
    assert f"1) {rubric[0]} 2) {rubric[1]} (missed last time)" in again.type("Better.")


@pytest.mark.parametrize(("reply", "unmade"), [("1-3", (4,)), ("1, 3 – 4", (2,)), ("2..4", (1,))])
def test_a_range_of_rubric_points_is_read(sit, history, reply, unmade):
    session = sit("why/sky", count=1)
    session.type("Because.", "3-1", "1-5")
    assert session.is_in_doubt
    session.type(reply)
    assert history.skills()["why/sky"].unmade == {"answer": unmade}


def responses(history):
    return [answer["response"] for answer in history.export()["answers"]]


def test_a_command_inside_an_open_answer_is_obeyed_and_the_answer_goes_on(sit, history):
    session = sit("why/sky", count=1)
    assert "the air" in session.type("First.\n:подсказка")
    session.type(":what", "/ 2 is half\n:givens", "skip\nLast.\n")
    assert responses(history) == ["First.\n/ 2 is half\nskip\nLast."] and session.attempt.hints == 1


@pytest.mark.parametrize("mock", [False, True])
@pytest.mark.parametrize("ending", ["", ":quit", None])
def test_an_interrupted_open_answer_is_kept_however_it_ends(sit, history, mock, ending):
    session = sit("why/sky", count=1, mock=mock)
    session.type("First.\n:givens")
    session.leave() if ending is None else session.type(ending)
    assert responses(history) == ["First."]


def test_a_question_skipped_in_a_mock_is_a_miss(sit, history):
    sit("third", "far", mock=True).type(":skip")
    assert scores(history) == ["0"]
    session = sit("third", mock=True)
    session.type(":skip", "")
    assert history.skills()["third"].missed and "third" in history.misses()


def test_a_sheets_essay_is_marked_by_its_author_and_recorded_once(history):
    sheet = mock_for(Request(("third", "why/sky"), seed="1"), CATALOG, None).sheet
    marks = [mark_part(part, text, "en") for part, text in zip(sheet.parts, ["0.333", "Air."], strict=True)]

    def record(*replies, is_person=True):
        own = OwnSheet(sheet, marks, history, lambda: on_day(0), is_person=is_person)
        own.start()
        for reply in replies:
            own.act(Typed(reply))
        assert own.state is None
        return own.added, own.unmarked

    assert record(is_person=False) == (1, ["2"])
    assert record(":quit") == (0, ["2"])
    assert record("1-3") == (1, [])
    assert record() == (0, [])
    assert scores(history) == ["3/2", "3"] and history.skills()["why/sky"].unmade == {"answer": (4,)}


def test_a_summary_leaves_out_what_another_sitting_did_meanwhile(sit):
    session, other = sit("third", count=1), sit("alike", count=1)
    other.type(slip(other.part, "one-over"))
    assert "Miscounts" in other.type(other.part.answer, "2", "")
    assert "Miscounts" not in session.type("0.333")


def test_a_card_is_offered_on_first_meeting_and_shown_on_demand_at_no_cost(sit):
    assert "A new idea: Sums. :theory" in sit("alike").opening
    sit("alike", count=1).answer_all_rightly()
    later = sit("alike")
    assert "A new idea" not in later.opening
    assert "The order of a sum does not matter." in later.type(":theory")
    assert later.attempt.hints == 0


def test_a_rule_is_shortened_in_every_entry_once_it_has_been_applied_without_a_fault(sit):
    sit("ruled", count=1).type("1")
    assert "at great length" in sit("ruled-too").opening
    sit("ruled", count=1).answer_all_rightly()
    session = sit("ruled-too")
    assert "The rule. Take" in session.opening
    assert "at great length" in session.type(":givens")


def test_what_goes_beyond_the_lessons_is_labelled_or_left_out(sit):
    assert "beyond the lessons" in sit("far").opening
    assert "far" not in sit(count=20, scope="lessons").answer_all_rightly()
    assert "far" in sit(count=20, day=1).answer_all_rightly()


@pytest.mark.parametrize(("percent", "count"), [(None, 0), (0, 0), (50, 5), (100, 10)])
def test_a_first_drill_has_open_questions_only_if_their_share_is_given(history, percent, count):
    skills = Session(history, catalog=load_catalog(), open_percent=percent).answer_all_rightly()
    assert (len(set(skills)), sum(skill.startswith("explain") for skill in skills)) == (10, count)


def test_an_optional_entry_falls_due_like_any_other(sit):
    sit("named-only", count=1).type("0")
    assert "named-only" in sit(day=1).answer_all_rightly()


@pytest.mark.parametrize(("late", "kept"), [(1, ["3/2"]), (5, [])])
def test_a_mock_takes_what_stood_typed_at_the_deadline_and_nothing_later(sit, history, late, kept):
    session = sit("third", "far", mock=True)
    assert session.sitting.seconds_left() == 480
    session.now += timedelta(seconds=480 + late)
    assert "Time is up." in session.type("0.333")
    assert scores(history) == kept and session.step.prompt is None


def test_a_mock_saves_an_open_answer_at_once_and_has_it_marked_at_the_end(sit, history):
    session = sit("why", "third", mock=True)
    model = session.part.answer
    assert model not in session.type("Because.") and scores(history) == [None]
    marking = session.type("0.3", "")
    assert "› Because." in marking and model in marking and session.sitting.seconds_left() is None
    assert "Total: 4 of 5.5." in session.type("all")
    [mock] = history.mocks()
    assert (mock.score, mock.points, mock.finished) == (4, 5.5, True)


def test_in_a_mock_one_can_go_back_and_change_an_answer_which_is_then_stored_once(sit, history):
    session = sit("third", "near", "far", mock=True)
    assert "Your answer so far: 0.5." in session.type("0.5", "1.42", ":back", ":назад")
    assert "Your answer so far: 1.42." in session.type("0.333")
    assert "no question 9" in session.type("", ":back 9")
    assert "Left blank: 2b." in session.type(":back 3", "1")
    assert "Total: 4 of 4." in session.type(":back 2b", "[[1, 0], [0, 1]]", "", "")
    assert sorted(responses(history)) == ["0.333", "1", "1.42", "[[1, 0], [0, 1]]"]
    assert not any(skill.missed for skill in history.skills().values())


def test_a_mock_keeps_what_is_written_in_any_order_and_marks_the_unreadable_wrong(sit, history):
    session = sit("third", "far", mock=True)
    for action in (Write("2", "1"), Write("1", "a third or so"), Go("")):
        session.act(action)
    assert sorted(responses(history)) == ["1", "a third or so"]
    assert "Total: 1 of 2.5." in session.act(Answer(""))


def test_a_marked_mock_shows_each_question_and_the_words_of_its_options(history):
    session = Session(history, "curves-read", "data-roles", "which-model", catalog=load_catalog(), mock=True)
    session.answer_all_rightly()
    screen = Screen("en")
    choices = [part for part in session.sitting.sheet.parts if part.type == "choice"]
    assert choices
    for part in choices:
        for text in (part.ask, part.options[int(part.answer) - 1]):
            assert " ".join(" ".join(screen.blocks([Paragraph(text)])).split()) in session.text


def test_an_answer_that_is_sent_as_one_is_never_a_command(sit, history):
    sit("why/sky", count=1).act(Answer(":skip"))
    assert responses(history) == [":skip"]


def test_another_like_this_asks_the_same_entry_with_other_numbers(sit):
    session = sit("ruled", "far", count=1)
    session.type("0")
    session.act(Do("another"))
    first, second = (attempt.exercise for attempt in session.sitting.attempts)
    assert (second.entry, second.variant == first.variant, "2/2" in session.text) == ("ruled", False, True)
