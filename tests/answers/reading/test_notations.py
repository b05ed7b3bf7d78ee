"""Each way of writing, with what it is read as or the cause of its refusal."""

import pytest

from quizgen.answers.marking import mark_part
from quizgen.answers.response import Unreadable, read
from quizgen.base import limits
from quizgen.base.words import LANGUAGES
from tests.answers.reading.parts import part

NUMBER, INTEGER, STOP = part("number"), part("integer"), part("integer", never=True)
PAIR, TRIPLE, SET = part("list", count=2), part("list", count=3), part("list")
ONE, SEVERAL = part("choice", options=4), part("choice", options=4, several=True)
MANY, ORDER = part("choice", options=12, several=True), part("list", options=3, count=3)
DECAY = part("formula", symbols="w eta gamma")
STAR, BOTH = part("formula", symbols="w_star lambda"), part("formula", symbols="w w_star lambda")
STEPS = part("formula", symbols={"q": "share", "t": "whole", "w": "real"})


def symbols(names):
    return part("formula", symbols=names)


# A part, what it reads, and the responses that say so, with ¦ between them.
READ = [
    (NUMBER, "-0.5", "‐0.5¦‑0.5¦‒0.5¦—0.5¦﹣0.5¦minus 0.5¦минус 0,5¦-½¦-(1/2)¦weight -0.5¦Ответ: - 0,5"),
    (NUMBER, "0.375", "\ufeff0.375\u200b¦0.\xad375¦\u202a0.375\u202c¦０．３７５¦\xa00.375\t¦'0.375¦+0.375"),
    (NUMBER, "0.375", '"0.375"¦«0,375»¦**0.375**¦`0.375`¦0.375...¦0.375 (approx)¦approx. 0.375¦=3/8¦3÷8¦3⁄8'),
    (NUMBER, "0.375", "37.5 percent¦37,5 процента¦375e-3¦375е-3¦3.75x10^-1¦3,75 х 10⁻¹¦3.75E-01"),
    (NUMBER, "0.375", r"\dfrac38¦\frac 3 8¦0{,}375¦\(37.5\,\%\)¦$$\boxed{\frac{3}{3+5}}$$¦3.75\cdot10^{-1}"),
    (NUMBER, "0.375", "w* = 0.375¦w_1 ≈ 0.375¦E[h] = 3/8¦||w||^2 = .375¦ŵ: 0.375¦e = 0.375¦∂L/∂w = 3/8"),
    (NUMBER, "0.375", "λ/(λ+γ) = 3/8 = 37.5%¦learning rate = 0.375¦3/8 -> 0.375¦0.38 ~= 3/8¦w == 0.375"),
    (NUMBER, "-0.01", "0.07-0.08 = -0.01¦(0.07-0.08)¦-0.08+0.07"),
    (NUMBER, "-1.25", r"-1 1/4¦-1¼¦-1 ¼¦-1\frac{1}{4}"),
    (NUMBER, "1250000.5", "1 250 000,5¦1\u202f250\u202f000.5¦1,250,000.5¦1'250'000.5"),
    (NUMBER, "0", "zero¦Ноль¦0.¦0%"),
    (NUMBER, "1/3", "1/3¦⅓¦3^-1¦1/3rd"),
    (NUMBER, "0.693147180560", r"ln 2¦ln2¦log(2)¦\ln 2¦-ln0.5¦LN(2)"),
    (NUMBER, "0.707106781187", r"√2/2¦1/√2¦\frac{1}{\sqrt2}¦2^-0.5¦sqrt(0,5)"),
    (NUMBER, "0.367879441171", "1/e¦e^-1¦e**(-1)¦exp(-1)¦e⁻¹"),
    (
        NUMBER,
        "3",
        "log2(8)¦log_2 8¦log₂8¦lg 1000¦max(0,3)¦max(0,5; 3)¦|-3|¦[1+2]¦2(1+0.5)¦4-2(0.5)¦12(0.5)^2",
    ),
    (
        INTEGER,
        "14",
        "It stops at the end of epoch 14.¦the 14th epoch¦14 epochs¦#14¦№ 14¦line 14¦14 steps total",
    ),
    (INTEGER, "14", "на 14-й эпохе¦через 14 шагов¦14й¦в 14 раз¦Эпоха №14¦ln(2)/0.05 = 13.86 ≈ 14¦epoch14"),
    (STOP, "never", "it never stops¦Training does not stop.¦doesn’t stop¦it will not stop¦none¦∞¦k = never"),
    (STOP, "never", r"Никогда¦обучение не остановится¦остановки не будет¦Ответ: нет¦\text{never}"),
    (PAIR, "0.5; -2", "0,5 -2¦0,5, -2¦0.5,-2¦0,5;-2;¦0.5 and -2¦0,5 и −2¦{0.5, -2}¦0.5\n-2¦50% -2¦0.5 → -2"),
    (PAIR, "0.5; -2", "w1=0.5, w2=-2¦w₁ = 0,5 w₂ = -2¦w1: 0.5; w2: -2¦w = (0.5, -2)¦(w1, w2) = [1/2 -2]"),
    (PAIR, "0.5; -2", r"(0.5, -2)ᵀ¦1 - 0.5, 1 - 3¦(1-0.5), (1-3)¦Ответ: (0,5; -2)¦[ 0.5 -2. ]¦\frac12, -2"),
    (PAIR, "0.5; -2", "50 percent -2¦w = 0.5, -2¦1/2 = 0.5; -2¦max(0, 0.5), -2"),
    (PAIR, "3; 5", "3,5¦epochs 3 and 5¦epoch 3 epoch 5¦3rd, 5th¦3 5 epochs"),
    (PAIR, "1.25; 2000", "1 1/4; 2 000"),
    (PAIR, "14; never", "14, never¦14 never¦14; не остановится"),
    (TRIPLE, "100; 200; 300", "100 200 300¦100,200,300¦100,200, 300"),
    (SET, "1; 3; 5", "1,3,5¦{1, 3, 5}¦1, 3 and 5¦1 3 5"),
    (SET, "0.05", "0,05"),
    (SET, "none", "none¦Нет¦∅¦{}¦[]¦none of them¦ни одного"),
    (ONE, "2", "2¦2)¦(2)¦2.¦2.0¦option 2¦Ответ: вариант №2¦2nd¦②¦the correct answer is 2"),
    (SEVERAL, "1; 3", "1 and 3¦1,3¦1 и 3¦3;1¦13¦31¦1.3¦[1, 3]¦1+3¦1 & 3¦options 1, 3¦верны 1 и 3¦13.0"),
    (SEVERAL, "none", "none¦нет"),
    (MANY, "12", "12"),
    (ORDER, "3; 1; 2", "3 1 2¦3→1→2¦3 -> 1 -> 2¦3-1-2¦3 – 1 – 2¦312¦3,1,2¦3.1.2¦3, then 1, then 2"),
    (ORDER, "1; 1; 2", "112"),
    (DECAY, "eta*gamma*w", "ηγw¦etagammaw¦Eta Gamma W¦эта·гамма·w¦𝜂𝛾𝑤¦η×γ∗w¦Answer: ηγw¦∂L/∂w = ηγw"),
    (DECAY, "(1 - eta*gamma)*w", r"w ← (1-ηγ)w¦w_{t+1} = w-ηγw = [1-ηγ]w¦$\left(1-\eta\gamma\right)\,w$"),
    (DECAY, "0.5*w^2", "0,5w²¦.5w**2¦0.5 w^{2}"),
    (DECAY, "w^2*eta", "w^2η¦w²η"),
    (DECAY, "ln(w)/eta", r"ln w/η¦log(w)/η¦\frac{\ln w}{\eta}"),
    (DECAY, "exp(-eta*w)", "e^(-ηw)¦e^{-ηw}¦exp(-ηw)¦е^(-ηw)"),
    (DECAY, "sign(w)*max(0, 1 - abs(w))", r"sgn(w)max(0,1-|w|)¦\operatorname{sign} w \max\{0; 1-|w|\}"),
    (STAR, "w_star*lambda", r"w*λ¦w∗ λ¦w^*λ¦w^{*}\lambda¦w**λ¦w_star*lambda¦wstar λ¦w^\star·λ¦w_*λ"),
    (STAR, "w_star^2", "w*^2¦(w*)²¦w*²"),
    (BOTH, "abs(w - w_star)", "|w-w*|¦abs(w - w^*)"),
    (BOTH, "w_star - w", "w*-w¦w* - w"),
    (BOTH, "w * lambda", "w * λ¦w·λ¦wλ"),
    (symbols("a_star lambda"), "lambda*a_star", "lambda*a*"),
    (symbols("w0 x_1"), "w0*x_1", "w0x1¦w_0 x_1¦w₀x₁¦w_{0}x_{1}¦W0*X1"),
    (symbols("lambda_max"), "1/lambda_max", r"1/λmax¦1/λ_max¦1/\lambda_{\max}¦1/\lambda_\text{max}"),
    (symbols("N n"), "n/N", "n/N"),
    (symbols("p x"), "p*x", "рх¦PX¦E[x] = px"),
    (symbols("e t a eta"), "e^t*eta", "e^t eta"),
    (symbols("l g"), "l*g*(1 - g)", "lg(1-g)"),
    (STEPS, "q^t*w", "q^t w¦qᵗw¦w(t) = q^t*w"),
]

# A part, the cause, and the responses.
REFUSED = [
    (NUMBER, "reading.word", "less than 5¦5 thousand¦5k¦2x¦before epoch 5¦2 epochs after the best¦not¦inf"),
    (
        NUMBER,
        "reading.word",
        "2 times the weight¦at most: 5¦not w = 5¦не ≈ 5¦w = 4 or w = 5¦w1 = 4 w2 = 5¦1 epoch 400",
    ),
    (NUMBER, "reading.several-numbers", "4, 5¦4; 5¦0 375¦10^2 100¦14\n-2¦4\xa05"),
    (
        NUMBER,
        "formula.unexpected",
        r"<5¦>= 5¦!= 5¦±5¦+-5¦5+/-1¦--5¦5?¦5!¦\sqrt[3]{8}¦∞¦\u202e5¦5}".replace(r"\u202e", "\u202e"),
    ),
    (
        NUMBER,
        "reading.range",
        "0.07-0.08¦0,07–0,08¦0.07 - 0.08¦7-8%¦7%-8%¦about .07-.08¦w ≈ 0.07-0.08¦3-4 epochs",
    ),
    (PAIR, "reading.range", "0.07-0.08; 2"),
    (NUMBER, "reading.sign-after-word", "Ответ — 5¦epoch-5¦best + 2"),
    (NUMBER, "reading.aside", "14 (12)¦0.(3)¦0.1(6)¦12+2 (14)¦14 (12+2)¦0.375 [3/8]"),
    (NUMBER, "reading.exponent-or-e", "1e^-3¦1 e-3¦1e -3¦2e"),
    (NUMBER, "reading.date", "2027-03-08 00:00:00¦08.03.2027¦3/8/2027¦Mar-08¦08.мар"),
    (NUMBER, "reading.disagree", "12 = 14¦0.5 = w = 0.375¦0.375 = 0.375%¦never = 5"),
    (NUMBER, "reading.no-number", "w =¦Ответ:¦..."),
    (NUMBER, "formula.outside-domain", "sqrt(-1)¦ln 0"),
    (STOP, "formula.unfinished", "-"),
    (PAIR, "reading.count", "1¦1 2 3¦1 - 2¦0,05¦none"),
    (PAIR, "reading.word", "1 or 2¦not 1, 2"),
    (PAIR, "reading.count", "w2 = 0"),
    (TRIPLE, "reading.count", "0,5; 2¦0,5 2"),
    (SET, "reading.split", "1,3¦1,3 and 5"),
    (ONE, "reading.not-an-option", "b¦В¦not 2¦1 or 2¦none"),
    (ONE, "reading.several-options", "1 2¦1.2"),
    (ONE, "reading.no-option", "0¦5¦12"),
    (SEVERAL, "formula.unexpected", "1-3¦1..3¦1/3¦-1¦-"),
    (SEVERAL, "reading.repeated", "11¦1.1"),
    (ORDER, "reading.count", "3 1¦1-3, 2-1, 3-2"),
    (ORDER, "formula.unexpected", "3>1>2¦3<1<2"),
    (ORDER, "reading.not-an-option", "3 after 1 after 2"),
    (DECAY, "reading.symbol", "w2¦℘¦beta¦weight*η¦λw"),
    (DECAY, "reading.word", "w or η¦не w"),
    (DECAY, "formula.ambiguous-argument", "ln 2w¦√ηγ¦e^2w¦e^-η w"),
    (DECAY, "formula.ambiguous-division", "w/ηγ¦1/2 w¦1/(1+η)(1+γ)"),
    (DECAY, "reading.disagree", "(1+η)w = (1-η)w"),
    (DECAY, "formula.too-long", "w" * 300),
    (DECAY, "formula.too-deep", "(" * 50 + "w" + ")" * 50),
    (STEPS, "reading.power", "q^2t¦q^tw"),
    (STAR, "reading.symbol", "λw"),
    (BOTH, "reading.star", "w*λ¦w*(1-λ)¦w**2¦w*|λ|"),
    (symbols("e"), "reading.exponent-or-e", "2e-3"),
]


def cases(table):
    return [
        pytest.param(p, result, text, id=text[:40]) for p, result, texts in table for text in texts.split("¦")
    ]


@pytest.mark.parametrize(("asked", "shown", "response"), cases(READ))
def test_a_fair_response_is_read_alike_in_both_languages(asked, shown, response):
    assert [read(response, asked, lang).shown for lang in LANGUAGES] == [shown, shown]


@pytest.mark.parametrize(("asked", "cause", "response"), cases(REFUSED))
def test_an_unclear_response_is_refused_with_its_cause(asked, cause, response):
    for lang in LANGUAGES:
        with pytest.raises(Unreadable) as refusal:
            read(response, asked, lang)
        assert refusal.value.values["reason"].message == cause
        assert refusal.value.explain(lang).endswith(".")


@pytest.mark.parametrize(
    ("asked", "response", "english", "russian"),
    [
        (NUMBER, "1,250", None, "1.25"),
        (NUMBER, "1/1,000", None, "1"),
        (NUMBER, "1,250e3", "1250", "1250"),
        (NUMBER, "1,250 %", "0.0125", "0.0125"),
        (INTEGER, "2,048", "2048", "2.048"),
        (INTEGER, "14,000", None, "14"),
        (SET, "0,5 1,5", "0.5; 1.5", "0.5; 1.5"),
        (SET, "0,5, 1,5", None, "0.5; 1.5"),
    ],
)
def test_the_language_decides_only_a_comma_that_could_be_either(asked, response, english, russian):
    for lang, shown in (("en", english), ("ru", russian)):
        if shown is None:
            with pytest.raises(Unreadable):
                read(response, asked, lang)
        else:
            assert read(response, asked, lang).shown == shown


@pytest.mark.parametrize("response", ["", " \t\n", "\u200b\xa0", "—", "?"])
def test_spaces_or_a_lone_dash_are_blank(response):
    assert read(response, NUMBER, "en") is None


def test_an_open_response_is_kept_as_typed():
    assert read(" x² — 1,250 or $3 ", part("open"), "en").value == "x² — 1,250 or $3"


@pytest.mark.parametrize(
    ("asked", "limit"), [(NUMBER, limits.ANSWER_CHARACTERS), (part("open"), limits.OPEN_ANSWER_CHARACTERS)]
)
def test_a_response_past_the_limit_is_refused(asked, limit):
    assert read("1" + " " * (limit - 3) + "+1", asked, "en")
    with pytest.raises(Unreadable, match=f"longer than {limit}"):
        read("1" + " " * (limit - 2) + "+1", asked, "en")


def test_a_range_of_epochs_is_no_subtraction():
    marks = [mark_part(part("integer", "2"), typed, "en").verdict for typed in ("12–14", "14-12")]
    assert marks == ["unreadable", "correct"]


@pytest.mark.parametrize(
    ("ask", "fair", "swapped"),
    [
        ("Find $b$ and $w$.", "b=1, w=2", "w=1, b=2"),
        (r"Find $\lambda$ and $\alpha$.", "λ=1; alpha=2", "α=1; lambda=2"),
        ("When does run A end, and when run B?", "A: 1, B: 2", "B: 1, A: 2"),
    ],
)
def test_named_items_against_the_questions_order_are_not_taken_by_position(ask, fair, swapped):
    pair = part("list", "[1, 2]", count=2, ask=ask)
    assert [mark_part(pair, typed, "en").verdict for typed in (fair, swapped)] == ["correct", "wrong"]


def test_a_round_guess_is_not_called_close():
    assert mark_part(part("number", "0.73"), "1", "en").remark == ""
