from xml.etree import ElementTree

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.base.errors import QuizgenError
from quizgen.notation.tex import check, standard, to_lines, to_mathml, to_typst, to_unicode
from quizgen.notation.tex.symbols import ATOMS

READABLE = {
    r"\frac{\lambda}{\lambda+\gamma}": "λ/(λ + γ)",
    r"\frac{a+b}{2n}": "(a + b)/(2n)",
    r"\frac{1}{2}x - \frac{(a+b)^2}{c^2}": "(1/2)x − (a + b)²/c²",
    r"\frac{\frac{a}{b}}{\frac{c}{d}}": "(a/b)/(c/d)",
    r"1/\frac{a}{b}": "1/(a/b)",
    r"\frac{1}{\ln 2}": "1/(ln 2)",
    r"\left(1-\frac{\eta}{n}\right)^{t}": "(1 − η/n)ᵗ",
    r"-0{,}375 \cdot (-2) \approx 1.5\times 10^{-3}": "−0,375·(−2) ≈ 1.5 × 10⁻³",
    r"|-3| + |w_1| - \|w\|_2^2": "|−3| + |w₁| − ‖w‖₂²",
    r"\sum_{i=1}^{n} (y_i - \hat y_i)^2": "∑ᵢ₌₁ⁿ (yᵢ − ŷᵢ)²",
    r"\operatorname{sign}(w)\max(|w|-\eta\lambda, 0)": "sign(w) max(|w| − ηλ, 0)",
    r"\sqrt{2}x + \sqrt{a+b}": "√2 x + √(a + b)",
    r"f'(x) = 2\ln x + e^{-\eta t}": "f′(x) = 2 ln x + e^(−ηt)",
    r"L_\text{val} \le 5\% \text{ при } w^{*}": "L_val ≤ 5% при w*",
    r"\mathbf{w}^\top \mathbf{x} \in \mathbb{R}": "wᵀx ∈ ℝ",
    r"\frac12 + \binom{n}{k} \implies {a \over b}": "1/2 + C(n, k) ⇒ a/b",
    r"\overline{x} + \widehat{\boldsymbol{\theta}} ≤ λ": "x̄ + θ̂ ≤ λ",
    r"\operatorname*{arg\,min}_w \mathbb{1}[y=1] X^\intercal": "arg min_w 𝟙[y = 1]Xᵀ",
    r"\displaystyle\sum\limits_{i=1}^n x_i": "∑ᵢ₌₁ⁿ xᵢ",
    r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \\ \end{bmatrix}": "[[1, −2], [3, 4]]",
    r"\begin{pmatrix} 1{,}5 & 2 \end{pmatrix}": "[[1,5; 2]]",
    r"f = \begin{cases} 1, & x>0 \\[2pt] 0 \end{cases}": "f = {1, x > 0; 0}",
    r"\begin{aligned} a &= b \\ &= c \\ d &= -1 \end{aligned}": "a = b = c; d = −1",
    r"\underbrace{a+b}_{n} \overset{iid}{\sim} x \not\in A": "(a + b)[n] ~[iid] x ∉ A",
    r"a {\color{red} b} + \color{blue} \frac{1}{2}": "ab + 1/2",
    r"x^{0.5} y": "x^0.5 y",
}
REFUSED = {
    "x^12": "braces",
    "x_0.5": "braces",
    r"\frac123": "braces",
    r"\frac{1}23": "braces",
    r"\sqrt\frac{1}{2}": "braces",
    r"\frac{1}": "no-argument",
    "x^": "no-argument",
    "x^2^3": "double-script",
    "{x": "unclosed",
    r"\left( x": "unclosed",
    "x}": "unopened",
    r"\left x \right)": "no-bracket",
    r"\begin{cases}": "unclosed",
    r"\begin{cases} 1 \end{pmatrix}": "unclosed",
    r"\begin{tikzpicture}": "environment",
    r"\begin{array}{p} 1 \end{array}": "columns",
    r"a \\ b": "outside-environment",
    r"\begin{matrix}" + "&" * 30 + r"\\" * 30 + r"\end{matrix}": "large",
    r"\displaystyle " * 100: "deep",
    r"\input{x}": "command",
    r"\color{nope} x": "colour",
    "5%": "percent",
    "#panic()": "character",
    "☃": "character",
    "\ue0000\ue000": "character",
    r"\text{\alpha}": "in-text",
    r"\mathcal{7}": "alphabet",
    r"\mathcal{x}": "alphabet",
    "{" * 100: "deep",
}
CONSTRUCTS = r"""
    x y 2 15 0.5 0{,}25 ^2 _i ^{-1} ' {} {a+b} \frac{1}{2} \tfrac{}{x} \sqrt{x} \sqrt[3]{8} \hat{x}
    \left( \right) \left. \right| \big( \Bigr| \mathbf{w1} \mathrm{ab} \mathbb{E} \operatorname{sign}
    \binom{n}{2} \overline{x} \underline{x} \boxed{x,1} \phantom{x} \underbrace{x}_1 \overbrace{x}^1
    \dot{x} \check{x} \color{red}
    \boldsymbol{\theta\Sigma1x\epsilon} \mathbb{1} \mathfrak{gR} \mathsf{T} \mathtt{a}
    \textbf{x} \textit{x} \displaystyle
    \overset{a}{=} \xrightarrow{d} \not\sim \not\perp \bmod \pmod{2} \middle|
    \operatorname*{argmin}_w \sum\limits_1
    \begin{pmatrix}1&2\\3\end{pmatrix} \begin{cases}1&x,y\\0\end{cases} \begin{aligned}a&=b\\&=c\end{aligned}
    \begin{array}{|l|r|}\hline1&2\\\hline\end{array} \begin{Vmatrix}\end{Vmatrix} \substack{a\\b} общ
"""
PIECES = [
    *ATOMS,
    *CONSTRUCTS.split(),
    r'\text{"<b> 1{,}5 \# ё}',
    r"\text{}",
    r"\texttt{a\_b}",
    r"\operatorname{}",
]


def is_accepted(tex):
    try:
        check(tex)
    except QuizgenError:
        return False
    return True


@pytest.mark.parametrize(("tex", "text"), READABLE.items())
def test_plain_text_keeps_the_meaning(tex, text):
    assert to_unicode(tex) == text


@pytest.mark.parametrize(("tex", "cause"), REFUSED.items())
def test_what_is_outside_the_subset_is_refused_with_its_cause(tex, cause):
    for function in (check, to_typst, to_mathml, to_unicode):
        with pytest.raises(QuizgenError) as caught:
            function(tex)
        assert caught.value.message == f"math.{cause}"
        assert caught.value.explain("ru") != caught.value.explain("en")


def test_a_displayed_matrix_takes_a_line_for_each_row():
    assert to_lines(r"A = \begin{pmatrix} 1 & -2 \\ 30 & 4 \\ 5 & 6 \end{pmatrix} x") == [
        "    ⎛  1  −2 ⎞",
        "A = ⎜ 30   4 ⎟x",
        "    ⎝  5   6 ⎠",
    ]


def test_a_decimal_comma_is_inside_its_number():
    assert to_mathml("0{,}375") == "<math><mn>0,375</mn></math>"
    assert to_typst("0{,}375") == '"0,375"'


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join).filter(is_accepted))
def test_whatever_is_accepted_can_be_printed_and_its_mathml_is_sound(tex):
    to_typst(tex)
    to_unicode(tex)
    ElementTree.fromstring(to_mathml(tex))


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"1.5 w_{t+12}^2 + 3", "1.5wₜ₊₁₂² + 3"),
        (r"7 e^{\frac{1}{2}} + 2^{0.5}", "7e^(1/2) + 2^0.5"),
        (r"4\sqrt[3]{8} + x^ 2", "4³√8 + x²"),
        (r"\begin{pmatrix} 0{,}5 & 2 \end{pmatrix}", "[[0,5; 2]]"),
    ],
)
def test_plain_text_raises_only_the_digits_that_unicode_can(tex, text):
    assert to_unicode(tex) == text


def test_numbers_keep_their_places_when_the_printer_reorders_them():
    assert to_typst("x^{11}_{22}") == 'attach(x,b:"22",t:"11")'
    assert to_typst("x^{33}_{44}") == 'attach(x,b:"44",t:"33")'


@given(st.text(alphabet=r"\{}^_' fracsqrtlefight()[]|.,012%", max_size=30))
def test_any_text_is_printed_or_refused(tex):
    if is_accepted(tex):
        assert ElementTree.fromstring(to_mathml(tex)).tag == "math"
        assert to_typst(tex)
        assert isinstance(to_unicode(tex), str)


def test_typst_draws_every_piece_beside_every_kind_of_neighbour():
    frames = [
        "{0}",
        "x {0} (y)",
        "2 {0} [y]",
        r"\frac{{{0}}}{{{0} {0}}}",
        r"\left( {0} \right)_{{{0}}}",
        "{0}^2",
    ]
    formulas = filter(is_accepted, (frame.format(piece) for piece in PIECES for frame in frames))
    source = "\n\n".join(f"${to_typst(tex)}$" for tex in formulas)
    # PDF/A makes a missing glyph an error.
    assert typst.compile(source.encode(), ignore_system_fonts=True, pdf_standards="a-2b").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("written", "braced"),
    [
        (r"\textcolor{red}{\frac{a}{b}} + c", r"{\color{red}{\frac{a}{b}}} + c"),
        (r"a + {\color{red} b \} c} + d", r"a + {\color{red}{ b \} c}} + d"),
        (r"\left( \color{red} a \right) \color{blue} b", r"\left( \color{red}{ a }\right) \color{blue}{ b}"),
        (
            r"\begin{matrix} \color{red} 1 & 2 \end{matrix}",
            r"\begin{matrix} \color{red}{ 1 }& 2 \end{matrix}",
        ),
    ],
)
def test_a_colour_reaches_as_far_in_every_mathjax(written, braced):
    assert standard(written) == braced
    assert 'mathcolor="#ff0000"' in to_mathml(braced)
    assert 'rgb("#ff0000")' in to_typst(braced)
