"""The manual: its commands are run as written, and its links are followed."""

import doctest
import re
import runpy
from pathlib import Path

import pytest

from tests.classwork.classroom import finals, read_csv
from tests.manual.marking import mark_all
from tests.manual.pages import PAGES, ROOT, anchors, blocks, links, steps
from tests.manual.reader import Reader

DOCS = ROOT / "docs"
WRITTEN = runpy.run_path(str(DOCS / "write_pages.py"))["pages"]
TEACHERS = [DOCS / "teacher.md", DOCS / "teaching.md"]
MOST_WORDS = 15_000


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def reader(quizgen):
    return Reader(quizgen)


@each([page for page in PAGES if page not in TEACHERS and any(steps(page))])
def test_a_pages_commands_work_in_their_order(reader, page):
    reader.follow(page)


def test_the_teachers_two_pages_end_with_a_mark_for_everybody(reader):
    for page in TEACHERS:
        reader.follow(page)
    assert set(finals("week-1-results")) == {"101", "102", "103", "104"}
    marks = {row["SIS User ID"]: row["Quiz 1 (77)"] for row in read_csv("results/canvas.csv")[1:]}
    assert marks == {"101": "10", "102": "5.63", "103": "5.63", "104": "8.75"}


@pytest.mark.parametrize("suffix", ["", ".ru"])
def test_the_sample_scans_are_marked_with_the_keys_that_the_page_names(reader, browser, suffix):
    for block in blocks(DOCS / f"teacher{suffix}.md", "console"):
        reader.type(block.removeprefix("$ ").partition("\n")[0])
    with browser.new_context() as context:
        page = context.new_page()
        goes_on = [
            at for at in mark_all(page, Path("results")) if re.search(r": 1\b", page.inner_text("#show-page"))
        ]
    assert goes_on == [("101", "3")]
    assert finals("results") == {"101": "8", "102": "5.5", "103": "5.5"}


@pytest.mark.parametrize(
    "line",
    [
        "make docs",
        "quizgen drill --no-such-option",
        "quizgen grade nobody-brought-this.pdf",
        'pip install ".[no-such-extra]"',
        "pip install quizgen",
        "python -m tests.benchmarks.ink INK.npz --no-such-option",
    ],
)
def test_a_wrong_command_would_fail_its_page(reader, line):
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        reader.type(line)


@each([page for page in PAGES if blocks(page, "pycon")])
def test_python_examples(page):
    example = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("bank", blocks(DOCS / "banks.md", "yaml"), ids=lambda text: text.partition(":")[0])
def test_each_bank_of_the_tutorial_passes_check_and_prints(quizgen, bank):
    Path("physics.yaml").write_text(bank, "utf-8")
    checked = quizgen("check", "physics.yaml")
    assert checked.exit_code == 0
    assert "physics.yaml:" not in checked.output
    assert quizgen("generate", "--bank", "physics.yaml", "--lang", "ru").exit_code == 0


def test_the_tutorials_distance_carries_after_any_wrong_speed(quizgen):
    (bank,) = (text for text in blocks(DOCS / "banks.md", "yaml") if "distance:" in text)
    Path("physics.yaml").write_text(bank, "utf-8")
    quizgen("generate", "--bank", "physics.yaml", "trip", "--format", "txt", "--seed", 1)
    (handout,) = (path for path in Path("sheets/handout").iterdir() if ".answers" not in path.name)
    km, hours = map(
        int, re.search(r"covers (\d+) km.*for (\d+) more", handout.read_text("utf-8"), re.DOTALL).groups()
    )
    Path("mine.txt").write_text(f"1a: 152.4\n1b: {km + 152.4 * hours:.0f}\n")
    assert '"verdict":"carried"' in quizgen("grade", "mine.txt", "--json").stdout


def test_the_exam_file_and_the_roster_of_their_page_make_papers(quizgen):
    for name, language in (("exam.yaml", "yaml"), ("class.csv", "csv")):
        Path(name).write_text(blocks(DOCS / "exams.md", language)[0], "utf-8")
    assert quizgen("generate", "exam.yaml", "--roster", "class.csv").exit_code == 0


def test_ci_runs_the_readmes_test_command():
    (command,) = (
        line for block in blocks(ROOT / "README.md", "sh") for line in block.splitlines() if "pytest" in line
    )
    assert command in (ROOT / ".ci/run").read_text()


def test_the_written_pages_are_current():
    for name, data in WRITTEN().items():
        assert (DOCS / name).read_text("utf-8") == data.decode(), "run python docs/write_pages.py"


def test_the_handwritten_english_pages_stay_short():
    written = WRITTEN()
    pages = [page for page in PAGES if page.name not in written and not page.name.endswith(".ru.md")]
    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= MOST_WORDS


@each([*PAGES, ROOT / "CHANGELOG.md"])
def test_links_lead_somewhere(page):
    broken = [
        (path.name, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_every_picture_is_on_a_page():
    assert set((DOCS / "images").iterdir()) <= {path for page in PAGES for path, _ in links(page)}
