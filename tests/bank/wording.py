"""All that an entry prints, in both languages, to proofread: `python -m tests.bank.wording ENTRY`.

`cards` in place of an entry gives the theory.
"""

import re
import sys
from random import Random

from quizgen.bank.catalog import load_catalog
from quizgen.bank.check.trial import with_phrases
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.drawing.variants import draw_variant
from quizgen.bank.entry import read_entry
from quizgen.bank.parts import Words
from quizgen.base.words import LANGUAGES
from quizgen.notation.formula.evaluate import Scope
from quizgen.notation.tex import plain
from quizgen.sheet.content import Code, Paragraph, Plot, Table

VARIANTS = 30  # searched for wordings that the first one lacks
TABULATED = 6  # whose keys and mistakes are listed


def entry_wording(entry):
    """The first variant whole, what later ones say differently, the pools, and a table of values."""
    has_briefs = bool(entry.briefs)
    entry = read_entry(entry.id, entry.tree)  # afresh, so that only the wordings printed here get compiled
    count = VARIANTS if entry.draws else 1
    variants = [draw_variant(entry, Random(seed)) for seed in range(count)]
    exercises = [[freeze(variant, lang) for lang in LANGUAGES] for variant in variants]
    lines, seen = heading(entry), set()
    for seed, (variant, pair) in enumerate(zip(variants, exercises, strict=True)):
        briefs = [freeze(variant, lang, brief=True) for lang in LANGUAGES] if has_briefs else []
        fresh = news(printed(variant, pair, briefs), seen)
        if fresh:
            givens = " ".join(f"{name}={written(value)}" for name, value in variant.givens.items())
            lines += ["", f"## Variant {seed}: {givens}".rstrip(": "), *fresh]
    lines += pools(entry, variants[0].scope)
    lines += unprinted(entry)
    lines += values(entry, [english for english, _ in exercises])
    return "".join(f"{line.rstrip()}\n" for line in "\n".join(lines).split("\n"))


def heading(entry):
    """With what `solve` assumes and what it refuses."""
    flags = [flag for flag in ("core", "optional", "beyond") if getattr(entry.heading, flag)]
    lines = side_by_side("title", entry.heading.titles.values())
    lines.append(f"listed as: {', '.join([entry.heading.difficulty, *flags])}")
    lines += [f"default: {name} = {formula.place.text()}" for name, formula in entry.defaults.items()]
    conditions = (condition for some in entry.conditions.values() for condition in some)
    return lines + [f"requires: {condition.text}" for condition in conditions if condition.required]


def unprinted(entry):
    """As the bank has them: the wordings for rare numbers, such as those given to `solve`."""
    wordings = [wording for text in with_phrases(entry.texts) for wording in text.every_wording]

    def sources(wording):
        return tuple(" ".join(wording.sources[lang].text().split()) for lang in wording.sources)

    printed_ones = {sources(wording) for wording in wordings if wording.compiled}
    rare = dict.fromkeys(sources(wording) for wording in wordings if sources(wording) not in printed_ones)
    lines = [line for texts in rare for line in side_by_side("source", (texts[0], texts[-1]))]
    return ["", "## Printed by none of these variants", *lines] if lines else []


def news(labelled_texts, seen):
    """Lines for the texts with a sentence that no earlier variant had. The known sentences become "…"."""
    lines, known, shown = [], set(seen), set()
    for label, texts in labelled_texts:
        sentences = [re.split(r"(?<=[.?\]]) (?=[A-ZА-ЯЁ])|(?=\n)", text) for text in texts]
        is_new = any(shape(sentence) not in known for sentence in sentences[0])
        if (is_new or (label, "") not in known) and (label, *texts) not in shown:
            kept = (" ".join("…" if shape(one) in known else one for one in each) for each in sentences)
            lines += side_by_side(label, [re.sub("…( …)+", "…", text) for text in kept])
        shown.add((label, *texts))
        seen |= {(label, ""), *(shape(sentence) for each in sentences for sentence in each)}
    return lines


def shape(sentence):
    """Its words and its operations, whatever its numbers. Code keeps those that are not arguments."""
    if sentence.startswith("\n"):
        return re.sub(r"(?<==)[\d.]+", "", sentence)
    words = re.sub(r"[\W\d⁰¹²³⁴⁵⁶⁷⁸⁹₀-₉]|s\b|\b(?:yes|no)\b", "", sentence)
    return words, frozenset(sentence) & set("+·/|<>")


def written(given):
    return given if isinstance(given, str) else f"[{','.join(map(written, given))}]"


def side_by_side(label, texts):
    english, russian = texts
    # A formula or a table of numbers differs only in its decimal marks.
    if re.sub("[.,;]", "", english) == re.sub("[.,;]", "", russian):
        return [f"{label}: {english}"] if english else []
    return [f"{label}: {english}", f"  ru: {russian}"]


def printed(variant, pair, briefs):
    """Each text of a variant, as a label and its wording in each language."""

    def each(label, items, show=plain):
        return [(label, [show(item) for item in both]) for both in zip(*items, strict=True)]

    yield from each("text", (one.text for one in pair), block_text)
    yield from each("text", (one.text for one in briefs), block_text)
    is_pooled = any(plan.claims or plan.questions for plan in variant.entry.parts)
    for solved, *parts in zip(variant.parts, *(one.parts for one in pair), strict=True):
        name = parts[0].name
        if not solved.question:
            yield f"ask {name}", [plain(part.ask) for part in parts]
        if parts[0].rule:
            yield from each("step", ([step.label for step in part.rule.trace] for part in parts))
            yield from each("condition", ([test.text for test in part.rule.conditions] for part in parts))
        if not solved.claims:
            yield from each(f"option of {name}", (part.options for part in parts))
            for mistakes in zip(*(part.mistakes for part in parts), strict=True):
                label = f"mistake {mistakes[0].id}"
                yield label, [f"[{mistake.title}] {plain(mistake.why)}" for mistake in mistakes]
    if not is_pooled or not any(question.hints for question in variant.entry.questions.values()):
        yield from each("hint", (one.hints for one in pair))
    judged = sum(len(solved.claims) for solved in variant.parts)
    yield from each("solution", (one.solution[judged:] for one in pair), block_text)


def block_text(block):
    if isinstance(block, Paragraph):
        return plain(block.text)
    if isinstance(block, Table):
        return " // ".join(" | ".join(map(plain, row)).rstrip(" |") for row in block.rows)
    if isinstance(block, Code):
        return "".join(f"\n    {line}" for line in block.text.splitlines())
    if isinstance(block, Plot):
        curves = [f"{line.label} {line.y[0]}…{line.y[-1]}" for line in block.lines]
        rules = [f"{marker.label} at {marker.x}" for marker in block.markers]
        rules += [f"{level.label} at {level.y}" for level in block.levels]
        return f"plot: {'; '.join(curves + rules)}"
    return type(block).__name__


def pools(entry, scope):
    """Every claim in both wordings, and every open question."""
    lines = []

    def add(label, text):
        if text:
            fills = (text.fill(Scope(scope.values, scope.functions), lang) for lang in LANGUAGES)
            lines.extend(side_by_side(label, map(plain, fills)))

    for plan in entry.parts:
        for claim in plan.claims:
            lines += ["", f"## Claim {claim.id}" + ", beyond the lessons" * claim.beyond]
            for label in ("title", "true", "false", "why"):
                add(label, getattr(claim, label))
        for question in plan.questions:
            lines += ["", f"## Question {question.id}" + ", beyond the lessons" * question.beyond]
            for label in ("title", "ask", "answer"):
                add(label, getattr(question, label))
            for label, texts in (("point", question.rubric), ("hint", question.hints)):
                for text in texts:
                    add(label, text)
    return lines


def values(entry, exercises):
    """A dash stands where a mistake does not apply, or would earn the marks."""
    lines = []
    for index, plan in enumerate(entry.parts):
        if plan.claims or plan.questions:
            continue
        parts = [exercise.parts[index] for exercise in exercises]
        precision = f"places={parts[0].places} " * (parts[0].places is not None)
        precision += f"figures={parts[0].figures} " * bool(parts[0].figures)
        lines += ["", f"## Values of {parts[0].name}: {parts[0].type} {precision}points={parts[0].points}"]
        if plan.follow:
            lines.append(
                f"follows: {plan.follow_text}" + f", where {plan.guard_text}" * bool(plan.guard_text)
            )
        if plan.rule:
            lines += [f"step {name}: {formula}" for name, formula, _ in plan.rule.trace]
            lines += [f"holds: {formula}" for formula, _ in plan.rule.conditions]
        if isinstance(plan.answer, Words):
            lines += accepted(plan.answer)
        lines.append("key: " + " | ".join(part.answer for part in parts[:TABULATED]))
        for solver in plan.mistakes:
            made = {n: m.answer for n, part in enumerate(parts) for m in part.mistakes if m.id == solver.id}
            cells = [made.get(seed, "–") for seed in range(min(TABULATED, len(parts)))]
            if made and min(made) >= TABULATED:
                cells.append(f"variant {min(made)}: {made[min(made)]}")
            lines.append(f"{solver.id}: {' | '.join(cells)}")
    return lines


def accepted(words):
    """Every wording of a term, under the condition on which it counts."""
    found = {}
    for wording in (wording for text in words.texts for wording in text.wordings):
        condition = f" if {wording.when.place.text()}" if wording.when else ""
        found.setdefault(condition, {}).update(dict.fromkeys(one.text() for one in wording.sources.values()))
    return [f"accepts{condition}: {' | '.join(wordings)}" for condition, wordings in found.items()]


def cards(catalog):
    """The theory that the drill and a deck show."""
    lines = []
    for pair in zip(*map(catalog.cards, LANGUAGES), strict=True):
        lines += ["", f"## Card {pair[0].id}" + ", beyond the lessons" * pair[0].beyond]
        lines += [card.section for card in pair if card.section]
        for facts in zip(*(card.facts for card in pair), strict=True):
            lines += side_by_side(facts[0].id, [plain(f"{fact.front} → {fact.back}") for fact in facts])
    return "".join(f"{line}\n" for line in lines[1:])


def wording(catalog, name):
    return cards(catalog) if name == "cards" else entry_wording(catalog.entry(name))


if __name__ == "__main__":
    print(wording(load_catalog(), sys.argv[1]), end="")
