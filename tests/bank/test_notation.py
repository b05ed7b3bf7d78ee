"""What a bank's texts and formulas may hold."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from scipy import stats

from quizgen.answers.marking import mark_exercise
from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base.errors import QuizgenError
from quizgen.document.render.html import blocks_html, mathjax
from quizgen.document.render.text import blocks_text
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import BREAK, literal, spans

PRINTED = {
    "_Independent_ draws, *not* paired": "<p><em>Independent</em> draws, <em>not</em> paired</p>",
    "**bold $x$ and *more***": r"<p><strong>bold </strong>\(x\)<strong> and </strong><em>more</em></p>",
    r"\(\R\) and \[\bm x\]": r"<p>\(\mathbb{R}\) and \[\boldsymbol x\]</p>",
    "So:\n- one\n  more\n- two\n\nNext": "<p>So:</p><ul><li>one more</li><li>two</li></ul><p>Next</p>",
    "1. a\n2. b": "<ol><li>a</li><li>b</li></ol>",
    "5\n- 3 is two": "<p>5 - 3 is two</p>",
    "$a\n- b\n- c$": r"<p>\(a - b - c\)</p>",
    "@{[[-2], [1/3]]:fraction}": r"<p>\(\begin{pmatrix} -2 \\ \frac{1}{3} \end{pmatrix}\)</p>",
    r"$\frac@{12}{5}$": r"<p>\(\frac{12}{5}\)</p>",
}
AS_TYPED = [
    "2*3*4",
    "a * b * c",
    "w* and v*",
    "(*) and (*)",
    "*args and **kwargs",
    "(a+b)*c*(d+e)",
    "*.csv or *.tsv",
    "min_delta and max_iter, __init__, coef_, ____",
]


@pytest.fixture
def made(tmp_path):
    def make(lang="en", **entry):
        entry.setdefault("parts", {"a": {"type": "integer", "answer": "1"}})
        (tmp_path / "bank.yaml").write_text(json.dumps({"one": entry}), "utf-8")
        return make_exercise(load_catalog([tmp_path / "bank.yaml"]).entry("one"), Random(0), lang)

    return make


@pytest.mark.parametrize(
    ("source", "html"), [*PRINTED.items(), *((text, f"<p>{text}</p>") for text in AS_TYPED)]
)
def test_markup_prints_as_its_writer_meant(made, source, html):
    assert blocks_html(made(text=source).text, "en", math=mathjax) == html


def test_a_students_words_are_never_markup():
    words = f"*a* _b_ **c**\n- d\n- e{BREAK}• f"
    assert {span.style for span in spans(literal(words))} == {"text"}
    assert "<ul>" not in blocks_html([Paragraph(literal(words))], "en")


def test_a_matrix_has_rows_in_plain_text_and_commas_in_russian(made):
    exercise = made("ru", let={"A": [[1.5, 2], [3, 4]]}, text="$$A = @A$$")
    assert blocks_text(exercise.text, "ru") == "    A = ⎛ 1,5  2 ⎞\n        ⎝   3  4 ⎠"


@pytest.mark.parametrize("format", ["pdf", "html", "md", "txt"])
def test_everyday_tex_prints(quizgen, format):
    bank = Path(__file__).parents[1] / "data/banks/everyday-tex.yaml"
    assert quizgen("generate", "--bank", bank, "-n", 1, "--format", format, "-o", "out").exit_code == 0
    [key] = Path("out/key").glob("*.json")
    assert json.loads(key.read_bytes())["exercises"][0]["parts"][0]["answer"] == "12.8"


def test_a_bank_keeps_its_own_names(made):
    parts = {
        "det": {"type": "integer", "answer": "pi + median"},
        "b": {"type": "integer", "answer": "det * pi"},
    }
    exercise = made(draw={"pi": "3", "median": "4", "word": ["dot"]}, text="@word", parts=parts)
    assert [part.answer for part in exercise.parts] == ["7", "21"]
    assert mark_exercise(exercise, {"1a": "8", "1b": "24"}, "en")[1].verdict == "carried"


def test_pi_follows_through(made):
    parts = {
        "r": {"type": "integer", "answer": "3"},
        "area": {"type": "number", "answer": "pi * r^2", "places": 1},
    }
    assert mark_exercise(made(parts=parts), {"1a": "2", "1b": "12.6"}, "en")[1].verdict == "carried"


@pytest.mark.parametrize(("typed", "near"), {"std": "stdev", "MEDIAN": "median", "matmull": "matmul"}.items())
def test_an_unknown_function_offers_the_nearest_name(made, typed, near):
    with pytest.raises(QuizgenError, match=f"did you mean “{near}”"):
        made(let={"x": f"{typed}([1, 2])"})


def test_normal_draws_are_normal(made):
    drawn = made(draw={"x": {"count": 200, "from": {"mean": 170, "sd": 8, "places": 2}}}).givens["x"]
    assert stats.kstest(list(map(float, drawn)), stats.norm(170, 8).cdf).pvalue > 0.05


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("identity(1e9)", "at most 10 rows"),
        ("diag(range(1, 5000))", "at most 10 rows"),
        ("matmul(transpose(transpose(range(1, 5000))), [range(1, 5000)])", "multiplications"),
        ("factorial(1e9)", "too large"),
        ("binomial(1e18, 1e9)", "too large"),
        ("inverse([[1, 2], [2, 4]])", "singular"),
        ("det([[1, 2]])", "square"),
        ("matmul([[1, 2]], [[1, 2]])", "1×2 and 1×2"),
        ("transpose([[1, 2], [3]])", "rows of one length"),
        ("cholesky([[1, 2], [2, 1]])", "positive definite"),
        ("cholesky([[1, 0], [1, 2]])", "symmetric"),
        ("qt(1, 5)", "no value"),
        ("pt(1, -1)", "no value"),
        ("pnorm(1, 0, 0)", "no value"),
    ],
)
def test_what_is_too_large_or_has_no_value_is_refused(made, monkeypatch, formula, cause):
    monkeypatch.setattr("quizgen.base.limits.DRAWS", 1)
    with pytest.raises(QuizgenError, match=cause):
        made(let={"x": formula})


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["list", "--bank", "examples/course"]])
def test_help_and_list_load_nothing_that_draws_or_computes(arguments):
    code = f"import sys, quizgen.cli as c; c.main({arguments}, standalone_mode=False); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert "quizgen.cli" in done.stdout.split()
    assert not {"quizgen.notation", "quizgen.bank.pictures", "mpmath", "PIL"} & set(done.stdout.split())
