"""Typed answers marked per second, all different, with sympy timed on the same ones."""

from random import Random
from time import perf_counter

import sympy

from quizgen.answers.marking import mark_part
from quizgen.sheet.records import Mistake, Part

# Each notation, and the same thing as sympy can read it. Translating is not counted in sympy's time.
NUMBERS = {
    "0.{a}": "0.{a}",
    "0,{a}": "0.{a}",
    "{a}/{b}": "{a}/{b}",
    "37.{a}%": "37.{a}/100",
    "{a}e-6": "{a}e-6",
    "w ≈ 0.{a}": "0.{a}",
    r"\frac{{{a}}}{{{b}}}": "{a}/{b}",
    "{a}/({a}+{b})": "{a}/({a}+{b})",
    "Answer: −0.{a}": "-0.{a}",
    "37.{a}·10^-2": "37.{a}*10**-2",
}
FORMULAS = {
    "{a}λ/({a}λ+{a}γ)": "{a}*x/({a}*x+{a}*y)",
    "1-{a}gamma/({a}(lambda+gamma))": "1-{a}*y/({a}*(x+y))",
    r"\frac{{{a}\lambda}}{{{a}(\lambda+\gamma)}}": "{a}*x/({a}*(x+y))",
    "λ/(λ+{a}γ)": "x/(x+{a}*y)",
    "{a}/({a}+{a}γ/λ)": "{a}/({a}+{a}*y/x)",
}


def part(type_, key, wrong, **fields):
    mistakes = tuple(Mistake(value, "", value, value, "") for value in wrong)
    return Part(label="1", name="x", type=type_, answer=key, key=key, mistakes=mistakes, **fields)


def responses(forms, count):
    rng, pairs = Random(), list(forms.items())
    return [
        [form.format(a=a, b=b) for form in pairs[index % len(pairs)]]
        for index, a in enumerate(rng.sample(range(300_000, 450_000), count))
        for b in [rng.randrange(600_000, 1_100_000)]
    ]


def rate(mark, texts):
    start = perf_counter()
    for text in texts:
        mark(text)
    return len(texts) / (perf_counter() - start)


def ours(asked):
    def mark(text):
        assert mark_part(asked, text, "en").score is not None, text

    return mark


def rates():
    number = part("number", "3/8", ["5/8", "3/5", "0.125"], places=2)
    typed, plain = zip(*responses(NUMBERS, 50_000), strict=True)
    theirs = rate(lambda text: bool(abs(sympy.sympify(text) - sympy.Rational(3, 8)) <= 0.005), plain[:3000])
    yield "Typed numbers marked", rate(ours(number), typed), theirs

    symbols = {"lambda": "real", "gamma": "real"}
    formula = part("formula", "lambda/(lambda+gamma)", ["gamma/(lambda+gamma)"], symbols=symbols)
    typed, plain = zip(*responses(FORMULAS, 5000), strict=True)
    key = sympy.sympify("x/(x+y)")
    theirs = rate(lambda text: sympy.simplify(sympy.sympify(text) - key) == 0, plain[:200])
    yield "Typed formulas marked", rate(ours(formula), typed), theirs
