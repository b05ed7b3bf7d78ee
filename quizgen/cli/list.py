from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, say
from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.bank.catalog import Catalog
    from quizgen.bank.heading import CourseScope, Heading, QuestionHeading


@click.command("list")
@options.scope
@click.option("--questions", "with_questions", is_flag=True, help="Also show the essay questions, by name.")
@options.banks
@options.lang
@options.as_json
def command(
    scope: "CourseScope | None", with_questions: bool, banks: tuple[Path, ...], lang: Lang, as_json: bool
) -> None:
    """List the topics and their exercises."""
    from quizgen.bank.catalog import load_catalog

    catalog = load_catalog(banks)
    headings = [heading for heading in catalog.entries.values() if scope != "lessons" or not heading.beyond]
    questions = _open_questions(catalog, headings, scope) if with_questions else {}
    if as_json:
        import json

        rows = [_row(heading, questions.get(heading.id), lang) for heading in headings]
        click.echo(json.dumps(rows, ensure_ascii=False, indent=1))
        return
    width = max(len(heading.id) for heading in headings)
    lines = []
    for topic in dict.fromkeys(heading.topic for heading in headings):
        lines.append(click.style(inert(topic), bold=True))
        for heading in (heading for heading in headings if heading.topic == topic):
            level = say(f"bank.{heading.difficulty}", lang)
            lines.append(inert(f"  {heading.id:{width}}  {level:7}  {_title(heading, lang)}"))
            for question in questions.get(heading.id, ()):
                lines.append(inert(f"    {question.id:{width + 7}}  {_title(question, lang)}"))
    click.echo("\n".join(lines))


def _open_questions(
    catalog: "Catalog", headings: "list[Heading]", scope: "CourseScope | None"
) -> "dict[str, list[QuestionHeading]]":
    return {heading.id: catalog.questions(heading.id, scope) for heading in headings if heading.open}


def _title(item: "Heading | QuestionHeading", lang: Lang) -> str:
    return f"{item.titles[lang]} ({say('document.beyond', lang)})" if item.beyond else item.titles[lang]


def _row(heading: "Heading", questions: "list[QuestionHeading] | None", lang: Lang) -> dict[str, object]:
    row: dict[str, object] = {
        "id": heading.id,
        "topic": heading.topic,
        "title": heading.titles[lang],
        "difficulty": heading.difficulty,
        "beyond": heading.beyond,
    }
    if questions:
        row["questions"] = [{"id": q.id, "title": q.titles[lang], "beyond": q.beyond} for q in questions]
    return row
