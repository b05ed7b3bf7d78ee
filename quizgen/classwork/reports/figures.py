"""How a class did. Parts go by entry and name: one label may be different questions on different papers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from statistics import correlation, fmean
from typing import NamedTuple

from quizgen.base.words import Lang, say
from quizgen.classwork.papers import Answer, Paper
from quizgen.classwork.report import Report
from quizgen.classwork.reports.gradebook import label_order
from quizgen.classwork.submissions.names import alphabetical
from quizgen.notation.formula.evaluate import value_of
from quizgen.notation.formula.values import as_list
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Mistake, Part, worth_of

# What a mistake comes to: its title, or a statement that was wrongly `believed` or `denied`
Belief = tuple[str, str]
_FEWEST = 5  # a correlation over fewer responses says nothing
_BINS = 10
# Blanks are marked at once, so the mean of a part whose other answers wait is too low.
_MOST_WAITING = 0.2


class PartFigures(NamedTuple):
    title: str  # of its exercise
    ask: str  # in markup, as one of the sheets words it
    labels: list[str]
    marked: int
    pending: int
    facility: float | None  # the mean share of the points; low is hard. None while too many answers wait.
    discrimination: float | None  # the correlation of that share with the share on the rest of the paper

    @property
    def is_suspect(self) -> bool:
        """Whether stronger students do worse on it, by more than two standard errors."""
        return self.discrimination is not None and self.discrimination < -2 / sqrt(self.marked)


class MistakeFigures(NamedTuple):
    title: str  # markup
    labels: list[str]
    exercises: list[str]  # the titles of the entries in which it was made
    papers: list[Paper]  # each student once, on however many parts the mistake shows
    out_of: int  # the students on whose variants it could have been made


def turnout(report: Report) -> tuple[int, list[str]]:
    """How many students handed in, and who sent nothing or an untouched file. The excused are neither."""
    papers = [paper for paper in [*report.papers, *report.absent] if not paper.excused]
    came = {paper.whose for paper in papers if paper.answered or paper.file}
    missing = {paper.whose: paper.who for paper in papers if paper.student and paper.whose not in came}
    return len(came), sorted(missing.values(), key=alphabetical)


def answered(report: Report) -> list[Paper]:
    return [paper for paper in report.papers if paper.answered and paper.points and not paper.excused]


def shares(papers: Sequence[Paper]) -> list[Fraction]:
    """Each paper's score, as a share of the points that have been marked. What waits is not a zero."""
    marked = [(paper.score, paper.points - worth_of(one.part for one in paper.waiting)) for paper in papers]
    return [score / points for score, points in marked if points]


def distribution(papers: Sequence[Paper]) -> list[int]:
    """How many scored 0–9%, 10–19%, … 90–100%."""
    counts = [0] * _BINS
    for share in shares(papers):
        counts[min(int(share * _BINS), _BINS - 1)] += 1
    return counts


def part_figures(papers: Sequence[Paper]) -> list[PartFigures]:
    """The hardest first, and last those that wait to be marked."""
    answers: dict[tuple[str, str, str], list[Answer]] = defaultdict(list)
    pending = Counter[tuple[str, str, str]]()
    earned: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    pairs: dict[tuple[str, str, str], list[tuple[float, float]]] = defaultdict(list)
    for paper in papers:
        counted = paper.parts
        marks = [answer.mark for answer in counted]
        scores = {mark.part.label: float(mark.score) for mark in marks if mark.score is not None}
        whole = sum(scores.values())
        points = sum(mark.part.points for mark in marks if mark.score is not None)
        for answer in counted:
            part = answer.part
            key = answer.exercise.entry, part.name, part.question
            answers[key].append(answer)
            if part.label not in scores:
                pending[key] += bool(paper.pending)
                continue
            earned[key].append(scores[part.label] / part.points)
            if len(scores) > 1:
                pairs[key].append((earned[key][-1], (whole - scores[part.label]) / (points - part.points)))
    figures = []
    for key, found in answers.items():
        marked, waiting = earned[key], pending[key]
        is_known = bool(marked) and waiting <= _MOST_WAITING * (len(marked) + waiting)
        facility, discrimination = (fmean(marked), _correlation(pairs[key])) if is_known else (None, None)
        title, ask = found[0].exercise.title, found[0].part.ask
        labels = sorted({answer.label for answer in found}, key=label_order)
        figures.append(PartFigures(title, ask, labels, len(marked), waiting, facility, discrimination))
    return sorted(figures, key=lambda one: (one.facility is None, one.facility or 0))


def _correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    """Pearson's, or None where one side does not vary beyond binary rounding."""
    xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
    if len(xs) < _FEWEST:
        return None
    return correlation(xs, ys) if min(max(xs) - min(xs), max(ys) - min(ys)) > 1e-9 else None


def mistake_figures(papers: Sequence[Paper], lang: Lang = "en") -> list[MistakeFigures]:
    """The commonest first. Mistakes with one title are one mistake, in whichever entries they were made."""
    made: dict[Belief, dict[int, Paper]] = defaultdict(dict)
    places: dict[Belief, dict[str, str]] = defaultdict(dict)  # the title of the exercise at each label
    could = Counter[Belief]()
    for number, paper in enumerate(papers):
        possible: set[Belief] = set()
        for answer in paper.parts:
            mark = answer.mark
            for belief in _beliefs(mark.mistakes, mark.part):
                made[belief][number] = paper
                places[belief][answer.label] = answer.exercise.title
            if mark.score is not None:
                possible.update(_beliefs(mark.part.mistakes, mark.part))
        could.update(possible)
    figures = []
    for belief, who in made.items():
        labels = sorted(places[belief], key=label_order)
        exercises = list(dict.fromkeys(places[belief][label] for label in labels))
        out_of = max(could[belief], len(who))
        figures.append(MistakeFigures(_in_words(belief, lang), labels, exercises, list(who.values()), out_of))
    return sorted(figures, key=lambda mistake: (-len(mistake.papers), mistake.out_of, mistake.title))


def _beliefs(mistakes: Sequence[Mistake], part: Part) -> list[Belief]:
    return [_misjudged(one, part) if one.option else ("", one.title) for one in mistakes]


def _misjudged(mistake: Mistake, part: Part) -> Belief:
    is_true = mistake.option in as_list(value_of(part.key))
    return "denied" if is_true else "believed", part.options[mistake.option - 1]


def _in_words(belief: Belief, lang: Lang) -> str:
    verb, text = belief
    return say(f"class_report.{verb}", lang, claim=text) if verb else literal(text)
