"""The drill with piped input, progress, and what generate and grade do with the history."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from quizgen.practice.commands import command_in
from quizgen.practice.history_file import history_path
from tests.practice.sitting import BANK, RULES, drawn, saved, slip

DOUBLE = drawn("double").parts[0]


@pytest.fixture
def drill(quizgen):
    def run(*args, lines=(), seed=1):
        typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines)
        result = quizgen("drill", "--bank", BANK, "--seed", seed, *args, input=typed)
        assert result.exit_code == 0, result.output
        return " ".join(result.stdout.split())

    return run


@pytest.fixture
def progress(quizgen):
    return lambda: json.loads(quizgen("progress", "--json", "--bank", BANK).stdout)


def verdicts():
    return [answer["verdict"] for answer in saved()["answers"]]


def carried(number):
    """A slip of one in the first of two steps, and the second step taken from there."""
    first = int(drawn("steps", number).parts[0].answer) + 1
    return [first, 10 * first]


def keys(folder="sheets"):
    [path] = Path(folder, "key").glob("*.json")
    return json.loads(path.read_text())["exercises"]


def test_named_entries_with_a_seed_are_the_exercises_of_the_sheet(quizgen, drill, progress):
    arguments = ("patience-stop", "penalty-value", "-n", 5)
    quizgen("generate", *arguments, "--seed", 1, "--format", "txt")
    answers = [part["answer"] for exercise in keys() for part in exercise["parts"]]
    assert f"5 exercises. Score: {len(answers)} of {len(answers)}." in drill(*arguments, lines=answers)
    assert progress()["attempts"] == progress()["right"] == len(answers)


def test_the_same_seed_and_history_give_the_same_sitting(drill):
    def sitting(seed):
        history_path().unlink(missing_ok=True)
        return drill(lines=["1"] * 12, seed=seed)

    assert sitting(1) == sitting(1) != sitting(2)


def test_an_unreadable_answer_is_asked_again_at_no_cost(drill):
    output = drill("double", "-n", 1, lines=["12 or 14", ":what", DOUBLE.answer])
    assert "does not count" in output
    assert verdicts() == ["correct"]


def test_a_mistake_is_diagnosed_and_no_prompt_swallows_the_next_answer(drill):
    second = drawn("double", 2, target="squares").parts[0]
    output = drill("double", "-n", 2, lines=[slip(DOUBLE, "squares"), second.answer])
    assert "You squared it." in output and "back to a mistake" in output and "Worked" not in output
    assert "checked once more on another day: • Squares it (Doubling)" in output
    assert verdicts() == ["wrong", "correct"]


@pytest.mark.parametrize("count", [1, 2])
def test_the_solution_of_a_missed_exercise_comes_on_command(drill, count):
    assert f"= {DOUBLE.answer}." in drill("double", "-n", count, lines=["1", ":solution"])
    assert verdicts() == ["wrong"]


def test_asking_for_the_solution_first_gives_the_exercise_up(drill, progress):
    assert "Worked" in drill("steps", "-n", 1, lines=[":solution"])
    assert (progress()["attempts"], progress()["due"]) == (0, ["steps"])


def test_hints_are_counted_and_a_skip_records_nothing(drill):
    second = drawn("double", 2).parts[0]
    output = drill("double", lines=[":skip", ":hint", ":hint", second.answer, ":quit", "1"])
    assert "Add it to itself." in output and "no more hints" in output
    assert [(answer["verdict"], answer["hints"]) for answer in saved()["answers"]] == [("correct", 1)]


def test_a_slip_is_carried_into_the_next_part(drill):
    drill("steps", "-n", 1, lines=carried(1))
    assert verdicts() == ["wrong", "carried"]


def test_an_empty_piped_line_holds_the_place_of_an_answer(drill, progress):
    drill("steps", "-n", 1, lines=["", drawn("steps").parts[1].answer])
    assert (verdicts(), progress()["attempts"]) == (["blank", "correct"], 1)


def test_a_piped_open_answer_is_kept_unmarked_and_takes_one_line(drill):
    output = drill("essay", "double", "-n", 2, lines=["For stability", drawn("double", 2).parts[0].answer])
    assert "Names the fit." in output and "1 part pending" in output
    assert verdicts() == ["review", "correct"]


def test_odd_bytes_and_endless_lines_are_refused_without_harm(drill):
    typed = b"\xef\xbb\xbf:hint\r\xff\x1b[2J\r\n" + b"9" * 300_000 + f"\r\n{DOUBLE.answer}".encode()
    output = drill("double", "-n", 1, lines=typed)
    assert "Hint 1" in output and "\x1b" not in output
    assert verdicts() == ["correct"]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        *[(":h", "hint"), ("/HINT", "hint"), (":п", "hint"), ("!д", "skip"), (":so", "solution")],
        *[("выход", "quit"), (":s", None), (":", None), ("q", None), ("h", None), ("", None)],
    ],
)
def test_a_command_is_any_clear_start_of_its_word_in_either_language(line, command):
    assert command_in(line) == command


def test_a_mock_exam_gives_no_feedback_until_the_end(drill):
    output = drill("--mock", "double", "steps", lines=[slip(DOUBLE, "squares"), ":hint", "x", *carried(2)])
    during, marked = output.split("Your marked exam")
    assert "8 min left" in during
    assert not any(word in during for word in ("✓", "✗", "Key", "Hint", "squared"))
    assert "You squared it." in marked and "Total: 1 of 3." in marked
    assert {answer["source"] for answer in saved()["answers"]} == {"mock"}


def test_a_mock_exam_ends_when_its_time_is_up(drill, monkeypatch):
    from quizgen.practice import history

    start = history.local_now()

    def clock():
        return start + timedelta(minutes=4 * len(verdicts()))

    monkeypatch.setattr(history, "local_now", clock)
    output = drill("--mock", "double", "-n", 5, "--minutes", 6, lines=["1"] * 5)
    assert "Time is up." in output and "Total: 0 of 5." in output
    assert len(verdicts()) == 2


def test_the_exam_is_set_once_and_can_be_changed_and_cleared(drill, progress):
    day = date.today() + timedelta(1)
    assert "Left out: 1 idea. To reach them too, you need 6 minutes a day." in drill(
        "--exam", f"{day:%d.%m.%Y}", "--minutes", 3
    )
    assert progress()["exam"]["left_out"] == ["essay"]
    assert "in 1 day" in (output := drill()) and "Doubling" in output and "1/1" in output
    assert "The plan reaches every idea." in drill("--minutes", 60)
    assert progress()["exam"] == {
        "day": str(day),
        "minutes": 60,
        "exercises_a_day": 20,
        "left_out": [],
        "today": ["sums", "words"],
    }
    drill("--exam", "none")
    assert progress()["exam"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--exam", "01/02/2099"], "is not a date"),
        (["--exam", "2020-01-01"], "in the past"),
        (["--minutes", "20"], "add --exam"),
        (["stoping"], "did you mean"),
    ],
)
def test_a_bad_argument_names_the_fix(quizgen, arguments, message):
    result = quizgen("drill", *arguments)
    assert result.exit_code == 1 and message in result.stderr


def test_progress_with_no_history_creates_nothing_and_says_what_to_do(quizgen, progress):
    assert "quizgen drill" in quizgen("progress").stdout
    assert progress()["attempts"] == 0
    assert quizgen("progress", "--reset").exit_code == 0
    assert not history_path().parent.exists()


def test_a_bank_with_no_cards_has_its_topics_as_ideas(quizgen, drill):
    drill("double", "-n", 1, lines=[slip(DOUBLE, "squares")])
    output = quizgen("progress", "--bank", BANK).stdout
    for text in ("Solid ideas: 0 of 2", "! sums", "· words", "Typical mistakes to clear: 1", "quizgen drill"):
        assert text in output


def test_an_export_holds_every_answer_and_overwrites_nothing(quizgen, drill):
    drill("double", "-n", 1, lines=[slip(DOUBLE, "squares")])
    assert quizgen("progress", "--export", "all.json").exit_code == 0
    [answer] = json.loads(Path("all.json").read_text())["answers"]
    assert (answer["response"], answer["mistakes"]) == (slip(DOUBLE, "squares"), ["squares"])
    assert "already exists" in quizgen("progress", "--export", "all.json").stderr


def test_the_history_is_reset_only_on_confirmation(quizgen, drill, progress):
    drill("double", lines=["1"])
    for reply in ("", "\n", "no\n"):
        quizgen("progress", "--reset", input=reply)
        assert progress()["attempts"] == 1
    quizgen("progress", "--reset", input="Да\n")
    assert (saved()["answers"], saved()["skills"]) == ([], {})


def test_a_weak_sheet_has_the_weakest_skills_alone(quizgen, drill):
    command = ("generate", "--weak", "--bank", BANK, "--format", "txt")
    assert "Run quizgen drill first" in quizgen(*command).stderr
    drill("double", "steps", "-n", 2, lines=[DOUBLE.answer, "1", "1"])
    quizgen(*command)
    assert [exercise["entry"] for exercise in keys()] == ["steps", "double"]


def test_grading_records_a_sheet_only_when_asked_and_only_once(quizgen, progress):
    quizgen("generate", "double", "steps", "essay", "--bank", BANK, "--seed", 1, "--format", "txt")
    [path] = Path("sheets/handout").glob("*.answers.txt")
    code = path.name.partition(".")[0]
    path.write_text(f"sheet: {code}\n1: {slip(DOUBLE, 'squares')}\n3: For stability\n")
    quizgen("grade", path)
    assert not history_path().exists()
    for _ in range(2):
        quizgen("grade", path, "--record")
        assert verdicts() == ["wrong"]
    assert progress()["mistakes"] == [{"entry": "double", "mistake": "squares", "made": 1, "gone": False}]


def test_an_essay_left_out_of_a_recorded_sheet_is_named_with_the_way_to_mark_it(quizgen):
    quizgen("generate", "essay", "--bank", BANK, "--format", "txt")
    [path] = Path("sheets/handout").glob("*.answers.txt")
    path.write_text(f"sheet: {path.name.partition('.')[0]}\n1: For stability\n")
    told = quizgen("grade", path, "--record").stderr
    assert "have no mark yet: 1. Run this again in a terminal" in told and "Added" not in told


@pytest.mark.parametrize(
    "names", [["why/sea"], ["WHY/Sea"], ["why/sea", "third"], ["rules", "why/sea"], ["why/sea", "why/sky"]]
)
def test_an_open_questions_name_sets_that_question_on_a_sheet(quizgen, names):
    for seed in range(3):
        quizgen("generate", *names, "--bank", RULES, "--format", "txt", "--seed", seed, "-o", seed)
        asked = [exercise["parts"][0].get("question") for exercise in keys(str(seed))]
        assert asked.count("sea") == 1 and (len(names) > 1 or asked == ["sea"])


@pytest.mark.parametrize("options", [[], ["--seed", 1], ["--mock"]])
def test_an_open_questions_name_drills_that_question(quizgen, options):
    quizgen("drill", "explain/why-lambda-is-hyper", "-n", 1, *options, input="?\n")
    assert list(saved()["skills"]) == ["explain/why-lambda-is-hyper"]


def test_an_open_questions_name_exports_that_question_alone(quizgen):
    assert quizgen("export", "moodle", "why/sea", "--bank", RULES, "-o", "one.xml").exit_code == 0
    assert Path("one.xml").read_text().count('type="essay"') == 1
    assert "It stays." in Path("one.xml").read_text()
    assert quizgen("export", "anki", "why/sea", "why/sky", "--bank", RULES, "-o", "two.apkg").exit_code == 0


def test_a_misspelt_open_question_names_the_nearest(quizgen):
    assert "did you mean “why-overfit”" in quizgen("drill", "explain/why-overfits").stderr


def test_a_piped_open_answer_goes_on_after_a_backslash(drill):
    drill("essay", "-n", 1, lines=["For stability, \\", "at a cost in fit."])
    assert [answer["response"] for answer in saved()["answers"]] == ["For stability,\nat a cost in fit."]


def test_the_language_and_the_scope_are_remembered_until_changed(quizgen):
    def skills():
        topics = json.loads(quizgen("progress", "--json", "--bank", RULES).stdout)["topics"]
        return sum(topics["rules"].values())

    every = skills()
    quizgen("drill", "--bank", RULES, "--lang", "ru", "--scope", "lessons")
    assert "Только материал уроков" in quizgen("drill", "--bank", RULES).stdout
    assert "Прочно усвоено тем: 0 из 18" in quizgen("progress").stdout and skills() == every - 1
    quizgen("drill", "--bank", RULES, "--scope", "all")
    assert "Welcome" in quizgen("drill", "--lang", "en").stdout and skills() == every


def test_a_mock_of_an_exam_file_has_its_questions_points_and_time(quizgen, drill):
    questions = "questions: [{entry: double, points: 4.5}, steps]"
    Path("exam.yaml").write_text(f"title: Midterm\nminutes: 45\ninstructions: No notes.\n{questions}")
    quizgen("generate", "exam.yaml", "--bank", BANK, "--seed", 1, "--format", "txt")
    first, _ = keys()
    output = drill("--mock", "exam.yaml", lines=[first["parts"][0]["answer"], "?", "?"])
    during, marked = output.split("Your marked exam")
    assert "Midterm Mock exam: 2 exercises, 6.5 points, 45 minutes. No notes." in during
    assert "Doubling" not in during and "Total: 4.5 of 6.5." in marked
    assert "69% · 4.5 of 6.5 · Midterm" in quizgen("progress", "--bank", BANK).stdout
    assert "--mock exam.yaml" in quizgen("drill", "exam.yaml").stderr
    assert quizgen("drill", "--mock", "exam.yaml", "-n", 3).exit_code == 2


def test_progress_ranks_the_weak_points_and_says_when_a_mock_was_left(quizgen, drill, progress):
    second = drawn("double", 2).parts[0]
    steps = [part.answer for part in drawn("steps").parts]
    drill("--mock", "steps", "double", "essay", lines=[*steps, slip(second, "squares")])
    assert [(point["skill"], point["mistakes"]) for point in progress()["weak"]] == [
        ("double", ["squares"]),
        ("steps", []),
    ]
    output = quizgen("progress", "--bank", BANK).stdout
    assert "2 of 4 · left early" in output


def test_the_revision_page_has_ones_own_answer_for_each_open_mistake(quizgen, drill):
    assert "no mistake" in quizgen("progress", "--revision").stdout
    drill("double", "-n", 2, lines=[slip(DOUBLE, "squares"), "1"])
    command = ("progress", "--bank", BANK, "--revision")
    assert quizgen(*command, "page.md").exit_code == 0
    assert f"Read as {slip(DOUBLE, 'squares')}" in Path("page.md").read_text()
    assert "already exists" in quizgen(*command, "page.md").stderr
    assert ".pdf" in quizgen(*command, "page.doc").stderr


def test_a_weak_sheet_asks_the_very_open_question_that_was_missed(quizgen):
    quizgen("drill", "--bank", RULES, "why", "-n", 1, input="?\n")
    [answer] = saved()["answers"]
    for seed in range(4):
        quizgen("generate", "--weak", "--bank", RULES, "--format", "txt", "--seed", seed, "-o", seed)
        assert [exercise["parts"][0]["question"] for exercise in keys(str(seed))] == [answer["question"]]
