"""The class report: one offline HTML page for the teacher."""

from functools import partial
from pathlib import Path
from statistics import fmean, median

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, counted, say
from quizgen.classwork.report import Report
from quizgen.classwork.reports import figures
from quizgen.classwork.reports.gradebook import status
from quizgen.document.feedback import score_text
from quizgen.document.render.html import inline_html
from quizgen.notation.formula.printing import localized


def class_report(report: Report, lang: Lang) -> bytes:
    from jinja2 import Environment, StrictUndefined
    from markupsafe import Markup

    papers = figures.answered(report)
    shares = figures.shares(papers)
    missing = set(report.missing)
    handed_in, names = figures.turnout(report)
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "percent": lambda share: f"{float(share):.0%}",
        "decimal": lambda value: localized(f"{value:z.2f}", lang),
        "inline": lambda markup: Markup(inline_html(markup)),
        "score": partial(score_text, lang=lang),
        "status": partial(status, lang=lang),
    }
    page = environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8")).render(
        lang=lang,
        word=lambda name, **values: say(f"class_report.{name}", lang, **values),
        counted=lambda count, name: counted(count, f"class_report.{name}", lang),
        style=Path(__file__).with_suffix(".css").read_text("utf-8"),
        report=report,
        handed_in=handed_in,
        missing=names,
        problems=[problem for problem in report.problems if problem not in missing],
        mean=fmean(shares) if shares else None,
        median=median(shares) if shares else None,
        distribution=figures.distribution(papers),
        parts=figures.part_figures(papers),
        mistakes=figures.mistake_figures(papers, lang),
    )
    return inert(page).encode()
