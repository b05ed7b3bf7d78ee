"""Mending a bank after its sheets have been printed."""

import re
import shutil
from fractions import Fraction
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from PIL import Image as Pillow

from quizgen.bank.catalog import SHIPPED, load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.words import LANGUAGES
from quizgen.classwork.rulings import Decision
from quizgen.document.layouts import handout
from quizgen.generation.repair import writing
from quizgen.generation.repair.exercises import repaired
from quizgen.sheet.keyfile import encode, read_key
from tests.classwork.classroom import add_row, answer_text, graded, opened, paper_of, rule, write

CATALOG = load_catalog()
BANK = """
ball:
  draw: {t: 3..9, a: 0.3..1.7 step 0.1, g: 10}
  prefer: [w < 9]
  text: 'The weights sum to @t, and the first is @a. Take $g = @g$.'
  parts:
    w:
      ask: Find the second.
      type: number
      places: 1
      answer: t + a
      mistakes: {product: {answer: t * a, why: You multiplied.}}
    twice: {ask: Double it., type: number, places: 1, answer: 2 * w}
  solution: It is @w.
pick:
  draw: {n: 2..9}
  text: A model has @n weights.
  parts:
    which:
      type: choice
      options: {lasso: The lasso sets some to zero, ridge: Ridge makes all smaller, none: Nothing happens}
      answer: ridge
facts:
  parts:
    which:
      type: choice
      show: 3
      claims:
        one: {true: Noise hurts., false: Noise never hurts., why: It does.}
        two: {true: Data helps., false: Data is of no use., why: It does.}
        three: {true: Depth is free., false: Depth has a cost., why: So it is.}
essay:
  draw: {n: 2..9}
  parts:
    why:
      type: open
      ask: Why stop after @n epochs?
      answer: Noise.
      rubric: [Names the noise, Names the cost, 'Counts @{n + 1} checks']
"""
EXAM = "title: Midterm\nquestions: [{entry: ball, points: 5}, pick, facts, essay, decay-step]\n"
MEND = ("t + a", "t - a")


def generate(quizgen, format="txt", folder="sheets", roster="Ann\nBob\nCy\nDi\n"):
    options = ["--roster", write("class.txt", roster), "--seed", "s", "--format", format, "-o", folder]
    return quizgen("generate", "exam.yaml", "--bank", "bank.yaml", *options)


@pytest.fixture
def exam(quizgen):
    write("bank.yaml", BANK)
    write("exam.yaml", EXAM)
    assert generate(quizgen).exit_code == 0
    return keys()


def keys(folder="sheets"):
    return {sheet.student: sheet for sheet in map(read_key, Path(folder).glob("key/*.json"))}


def files():
    return {path: path.read_bytes() for path in Path("sheets").rglob("*") if path.is_file()}


def repair(quizgen, *mends):
    bank = BANK
    for old, new in mends:
        assert old in bank
        bank = bank.replace(old, new)
    return quizgen("repair", "sheets", "--bank", write("bank.yaml", bank))


def difference(sheet):
    givens = sheet.exercises[0].givens
    return Fraction(givens["t"]) - Fraction(givens["a"])


def ticked(part):
    return {part.options[int(number) - 1] for number in part.answer.split(";")}


@pytest.mark.parametrize("id_", CATALOG.entries)
def test_an_unchanged_entry_changes_nothing(id_):
    entry = CATALOG.entry(id_)
    for lang in LANGUAGES:
        for seed in range(3):
            exercise = make_exercise(entry, Random(f"{lang} {seed}"), lang, 7)
            assert repaired(exercise, entry, lang, is_exam=False) == (exercise, [])


@pytest.mark.parametrize("format", ["pdf", "html", "md", "txt"])
def test_keys_and_solutions_change_and_nothing_that_was_printed_does(quizgen, format):
    write("bank.yaml", BANK)
    write("exam.yaml", EXAM)
    generate(quizgen, format)
    old, before = keys(), files()
    result = repair(quizgen, MEND, ("w < 9", "w > 100"), ("3..9", "30..90"))
    assert result.exit_code == 0
    assert "The key of 1a changes. Sheets: 4 of 4." in result.stdout
    assert f"(Ann): {old['Ann'].parts[0].answer} → {keys()['Ann'].parts[0].answer}" in result.stdout
    assert "quizgen grade --key sheets/key -o" in result.stderr
    for name, sheet in keys().items():
        first, second = sheet.exercises[0].parts
        assert (Fraction(first.key), Fraction(second.key)) == (difference(sheet), 2 * difference(sheet))
        assert second.follow.parts == {"w": first.key}
        assert handout(sheet, on_page=True) == handout(old[name], on_page=True)
        assert replace(sheet, exercises=(), repaired=0) == replace(old[name], exercises=())
    changed = {path for path, data in before.items() if files()[path] != data}
    assert changed == {path for path in Path("sheets/key").iterdir() if path.suffix not in (".xlsx", ".zip")}
    with ZipFile("sheets/key/before-repair-1.zip") as archive:
        assert {path: archive.read(path.name) for path in changed} == {path: before[path] for path in changed}
    after = files()
    assert "Nothing to repair" in quizgen("repair", "sheets", "--bank", "bank.yaml").stdout
    assert files() == after


@pytest.mark.parametrize(
    ("mend", "named"),
    [
        (("first is @a", "first is @{a + 20}"), "Its numbers would differ"),
        (("sum to @t, and the first is @a", "sum to @a, and the first is @t"), "Its numbers would differ"),
        (("g: 10", "g: 9.8"), "`g` under `draw` was 10, and is now 9.8"),
        (("g: 10", "g: 10, h: 1..3"), "now draws `h`"),
        (("    twice:", "    thrice:"), "parts w, twice, and now has w, thrice"),
        (("places: 1, answer: 2", "places: 2, answer: 2"), "Part 1b would ask for another form"),
        (("answer: ridge", "answer: [ridge, lasso]"), "Part 2 would ask for another form"),
        (("none: Nothing", "all: All grow, none: Nothing"), "4 in place of 3"),
        (("Nothing happens", "Only 77 are left"), "Now: 77"),
        (
            (
                "lasso: The lasso sets some to zero, ridge: Ridge makes all smaller, none: Nothing happens",
                "a: A, ridge: B, c: C",
            ),
            "nothing in the entry is clearly",
        ),
        (("three: {true: Depth is free., false: Depth has a cost.", "four: {true: A, false: B"), "Depth"),
        (
            ("answer: 2 * w", "follow: 2 * w, answer: 3 * (t - a)"),
            "in 1b, `follow` does not give the new key",
        ),
        (("answer: 2 * w", "answer: w / (t - t)"), "no key for the printed numbers. bank.yaml"),
    ],
)
def test_a_question_that_would_differ_is_refused(quizgen, exam, mend, named):
    before = files()
    result = repair(quizgen, MEND, mend)
    assert result.exit_code == 1
    assert named in result.stderr
    assert files() == before


def as_released(path):
    """As 0.2.0 wrote it."""
    sheet = read_key(path)
    exercises = [
        replace(one, own=False, parts=tuple(replace(part, option_names=()) for part in one.parts))
        for one in sheet.exercises
    ]
    write(path, encode(replace(sheet, format=2, exercises=tuple(exercises))))


def test_options_in_quite_new_words_are_known_by_name_and_never_guessed(quizgen, exam):
    mends = [
        ("Ridge makes all smaller", "The lasso is no use"),
        ("The lasso sets some to zero", "Zeros appear"),
    ]
    repair(quizgen, *mends, ("answer: ridge", "answer: lasso"))
    assert all(ticked(sheet.parts[2]) == {"The lasso sets some to zero"} for sheet in keys().values())
    for path in Path("sheets/key").glob("*.json"):
        as_released(path)
    assert "nothing in the entry is clearly that" in repair(quizgen, *mends).stderr


@pytest.mark.parametrize("is_old", [False, True])
def test_new_wording_and_points_are_left_as_printed(quizgen, exam, is_old):
    for path in Path("sheets/key").glob("*.json") if is_old else ():
        as_released(path)
    result = repair(
        quizgen,
        MEND,
        ("The weights sum to @t, and the first is @a", "Of two L1 weights, $w_1$ is @a. Their sum is @t"),
        ("ask: Double it.", "points: 3, ask: Double it."),
        ("The lasso sets some to zero", "The lasso sets some weights to zero"),
        ("Ridge makes all smaller", "Ridge makes all weights smaller"),
        ("answer: ridge", "answer: lasso"),
        ("Noise hurts.", "Noise hurts us."),
    )
    assert "The wording was left as printed" in result.stdout
    assert "The points were left as printed" in result.stdout
    for name, sheet in keys().items():
        assert handout(sheet) == handout(exam[name])
        assert Fraction(sheet.parts[0].key) == difference(sheet)
        assert ticked(sheet.parts[2]) == {"The lasso sets some to zero"}
        assert sheet.parts[3] == exam[name].parts[3]


def test_the_printed_words_decide_where_texts_change_places(quizgen, exam):
    options = "lasso: The lasso sets some to zero, ridge: Ridge makes all smaller"
    repair(
        quizgen,
        (options, "ridge: The lasso sets some to zero, lasso: Ridge makes all smaller"),
        ("true: Noise hurts., false: Noise never hurts.", "false: Noise hurts., true: Noise never hurts."),
        ("true: Data helps., false: Data is of no use.", "false: Data helps., true: Data is of no use."),
        ("true: Depth is free., false: Depth has a cost.", "false: Depth is free., true: Depth has a cost."),
    )
    for sheet in keys().values():
        assert ticked(sheet.parts[2]) == {"The lasso sets some to zero"}
        true = {"Noise never hurts.", "Data is of no use.", "Depth has a cost."}
        assert ticked(sheet.parts[3]) == true.intersection(sheet.parts[3].options)


def test_options_that_are_pictures_are_known_by_their_look(quizgen):
    colours = ["red", "green", "blue", "black"]
    for colour in colours:
        Pillow.new("RGB", (60, 40), colour).save(f"{colour}.png")
    options = ", ".join(f"{colour}: {{image: {colour}.png}}" for colour in colours)
    bank = "one: {draw: {n: 1..99}, parts: {a: {type: choice, options: {%s}, answer: %s}}}"
    for folder, answer in [("right", "blue"), ("sheets", "red")]:
        write("bank.yaml", bank % (options, answer))
        quizgen("generate", "--bank", "bank.yaml", "-n", 6, "--seed", 1, "--format", "md", "-o", folder)
    assert quizgen("repair", "sheets", "--bank", write("bank.yaml", bank % (options, "blue"))).exit_code == 0
    assert keys()[""].parts == keys("right")[""].parts
    Pillow.new("RGB", (60, 40), "yellow").save("yellow.png")
    write("bank.yaml", bank % (options.replace("green.png", "yellow.png"), "blue"))
    assert "pictures would differ" in quizgen("repair", "sheets", "--bank", "bank.yaml").stderr


def test_a_tick_keeps_its_point(quizgen, exam):
    rubric = "Names the noise, Names the cost, 'Counts @{n + 1} checks'"
    for other in ("Names the bias, Names the cost, 'Counts @{n + 1} checks'", f"Is short, {rubric}"):
        assert "rubric of 4 was left" in repair(quizgen, (rubric, other)).stdout
        assert keys() == exam
    repair(quizgen, (rubric, "'Counts @n checks', Names the cost, Names the noise"))
    essay = keys()["Ann"].exercises[3]
    assert essay.parts[0].rubric == (
        "Names the noise",
        "Names the cost",
        f"Counts {essay.givens['n']} checks",
    )


def test_a_requirement_that_the_mended_key_breaks_is_told(quizgen, exam):
    result = repair(quizgen, MEND, ("prefer: [w < 9]", "require: [w > 100]"))
    assert result.exit_code == 0
    assert "do not meet `require: w > 100`" in result.stdout


@pytest.mark.parametrize("is_old", [False, True])
def test_a_forgotten_bank_is_not_replaced_by_a_shipped_entry(quizgen, is_old):
    shipped = next(SHIPPED.glob("*/decay-step.yaml"))
    write("bank.yaml", shipped.read_text("utf-8").replace("  solution:\n", "  solution:\n    - Mine.\n"))
    quizgen("generate", "--bank", "bank.yaml", "-n", 1, "--format", "txt")
    if is_old:
        as_released(*Path("sheets/key").glob("*.json"))
    before = files()
    result = quizgen("repair", "sheets")
    assert (result.exit_code, files()) == (1, before)
    assert "--bank" in result.stderr
    assert "Keys repaired" in quizgen("repair", "sheets", "--bank", shipped).stdout


def test_a_repair_that_is_cut_short_is_finished_by_the_next(quizgen, exam, monkeypatch):
    shutil.copytree("sheets", "printed")
    repair(quizgen, MEND)
    whole, expected = writing.write_whole, files()
    for allowed in range(10):
        shutil.rmtree("sheets")
        shutil.copytree("printed", "sheets")
        writes = iter(range(allowed))

        def write_some(path, data, writes=writes):
            if next(writes, None) is None:
                raise KeyboardInterrupt
            whole(path, data)

        with monkeypatch.context() as patch:
            patch.setattr(writing, "write_whole", write_some)
            assert repair(quizgen, MEND).exit_code == 1
        assert repair(quizgen, MEND).exit_code == 0
        assert all(Fraction(sheet.parts[0].key) == difference(sheet) for sheet in keys().values())
        assert all(files()[path] == data for path, data in expected.items() if path.suffix == ".txt")
        with ZipFile("sheets/key/before-repair-1.zip") as archive:
            assert all(
                archive.read(name) == Path("printed/key", name).read_bytes() for name in archive.namelist()
            )


def test_a_late_student_is_never_given_the_faulty_key(quizgen, exam):
    generate(quizgen, roster="Ann\nBob\nCy\nDi\nEd\n")
    repair(quizgen, MEND)
    (table,) = Path("sheets/key").glob("class-*")
    assert all(sheet.sheet in table.read_text("utf-8") for sheet in keys().values())
    mended, before = Path("bank.yaml").read_bytes(), files()
    for bank in (BANK, mended):
        write("bank.yaml", bank)
        assert "have been repaired" in generate(quizgen, roster="Ann\nBob\nCy\nDi\nEd\nFlo\n").stderr
        assert files() == before
    unseeded = quizgen("generate", "exam.yaml", "--bank", "bank.yaml", "--roster", "class.txt")
    assert "have been repaired" in unseeded.stderr
    hand_in(exam)
    graded(quizgen, "in", "-o", "out")
    generate(quizgen, folder="late", roster="Flo\n")
    hand_in(keys("late"))
    assert first_marks(quizgen, "--key", "sheets/key", "--key", "late/key")["Flo"] == 2.5


def hand_in(sheets):
    """Bob makes the bank's mistake, and the others are right."""
    for name, sheet in sheets.items():
        answer = sheet.parts[0].answer if name == "Bob" else float(difference(sheet))
        write(f"in/{name}.txt", answer_text(sheet.sheet, name, {"1a": answer}))


def first_marks(quizgen, *args, folder="out"):
    report = graded(quizgen, *args, "-o", folder)
    assert report["exit"] == 0, report["problems"]
    return {paper["student"]: paper["parts"][0]["score"] for paper in report["submissions"]}


def test_grading_says_whose_marks_moved_and_keeps_the_rulings(quizgen, exam):
    hand_in(exam)
    assert first_marks(quizgen, "in") == {"Ann": 0, "Bob": 2.5, "Cy": 0, "Di": 0}
    rule(opened(), "Cy", "1a", Decision(Fraction(1)))
    add_row(student="*", label="1b", mark="2")
    repair(quizgen, MEND)
    assert "Run again, and give their folder with --key" in quizgen("grade", "-o", "out").stderr
    told = quizgen("grade", "--key", "sheets/key", "-o", "out").stderr
    assert "new key: 4. Marks moved on 3." in told
    assert "Ann: 2 → 4.5 of " in told
    assert "(1a: 2.5 → 0)" in told
    assert "by hand still stand: Cy (1)." in told
    assert "The key of 1b has changed, and your ruling on it for everyone still stands" in told
    assert first_marks(quizgen) == {"Ann": 2.5, "Bob": 0, "Cy": 1, "Di": 2.5}
    feedback = next(Path("out/feedback").glob("Bob*")).read_text("utf-8")
    assert f"Right answer: {keys()['Bob'].parts[0].answer}" in re.sub("<[^>]*>", "", feedback)
    assert "new key" not in quizgen("grade", "--key", "sheets/key", "-o", "out").stderr


def test_no_stale_copy_brings_the_old_key_back(quizgen, exam):
    hand_in(exam)
    shutil.copytree("sheets", "stale")
    repair(quizgen, MEND)
    right = {"Ann": 2.5, "Bob": 0, "Cy": 2.5, "Di": 2.5}
    assert first_marks(quizgen, "in", "--key", "sheets") == right
    assert first_marks(quizgen, "in", "--key", "stale", folder="assistant") != right
    assert "older than the assignment's" in quizgen("grade", "--key", "stale", "-o", "out").stderr
    assert first_marks(quizgen, "assistant/assignment.sqlite") == right
    assert first_marks(quizgen, "in", "--key", "stale", "--key", "sheets", folder="both") == right
    assert "Marks moved on 4" in quizgen("grade", "out/assignment.sqlite", "-o", "assistant").stderr
    assert first_marks(quizgen, folder="assistant") == right

    repair(quizgen)  # back to the first bank
    assert first_marks(quizgen, "--key", "sheets/key") == {"Ann": 0, "Bob": 2.5, "Cy": 0, "Di": 0}


def test_a_scanned_page_is_settled_again_by_the_new_key(quizgen):
    from tests.scans.exam import save
    from tests.scans.paper import Page, jpeg

    write("bank.yaml", BANK)
    write("exam.yaml", EXAM)
    generate(quizgen, "pdf", roster="Ann\nBob\n")
    for name, sheet in keys().items():
        (field,) = (field for field in sheet.fields if field.label == "1a")
        page = Page(next(Path("sheets/handout").glob(f"{name}*.pdf")), field.page, Random(name))
        page.write(field.box, str(float(difference(sheet))))
        save(f"{name}.jpg", jpeg(page.scanned()))
    assert not any(first_marks(quizgen, "in").values())
    rule(opened(), "Bob", "1a", Decision(meant=keys()["Bob"].parts[0].answer))
    repair(quizgen, MEND)
    shutil.rmtree("in")
    assert "Bob: 2.5 → 0" in quizgen("grade", "--key", "sheets/key", "-o", "out").stderr
    assert first_marks(quizgen) == {"Ann": 2.5, "Bob": 0}
    assert paper_of(opened(), "Bob").answers[0].own.meant


@pytest.mark.parametrize("has_old_keys", [True, False])
def test_results_of_an_older_release_are_settled_again_by_the_new_key(quizgen, has_old_keys):
    shutil.copytree(Path(__file__).parents[1] / "data/released/results-2-scans", ".", dirs_exist_ok=True)
    shipped = next(SHIPPED.glob("*/decay-step.yaml")).read_text("utf-8")
    # The box reads 1.82, and the point may be a speck.
    mended = shipped.replace("answer: decay_step(w,", "answer: 100 * decay_step(w,")
    write("bank.yaml", mended.replace("follow: factor * w - move", "follow: 100 * (factor * w - move)"))
    assert quizgen("repair", ".", "--bank", "bank.yaml").exit_code == 0
    if not has_old_keys:
        Path("key/before-repair-1.zip").unlink()
    told = quizgen("grade", "--key", "key", "-o", "results").stderr
    assert ("(2b: 1 → ?)" in told) == has_old_keys
    answers = {answer.label: answer for answer in paper_of(opened("results"), "Ann").answers}
    assert answers["2b"].response.doubt
    assert answers["4"].own.ticks == (1, 2)
