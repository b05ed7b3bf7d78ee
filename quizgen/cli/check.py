import sys
from pathlib import Path

import click

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, counted, say
from quizgen.cli import options


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[FILE]...", type=click.Path(path_type=Path))
@click.option(
    "--seeds",
    default=200,
    show_default=True,
    type=options.whole_number(20, 10_000),
    metavar="N",
    help="How many variants to try.",
)
@options.banks
@options.lang
def command(paths: tuple[Path, ...], seeds: int, banks: tuple[Path, ...], lang: Lang) -> None:
    """Find faults in your own exercises, or in an exam file.

    It tries many variants of each exercise, and tells you the line of each fault and how to mend it. With no
    FILE, it checks the exercises that come with quizgen.

    \b
      quizgen check physics.yaml
      quizgen check exam.yaml --bank physics.yaml
    """
    from quizgen.bank.catalog import bank_files, is_exam_file
    from quizgen.bank.check.banks import try_banks

    files = bank_files(paths)
    exams = [file for file in files if is_exam_file(file)]
    own = [*banks, *(file for file in files if file not in exams)]
    passed = problems = 0
    for trial in try_banks(own, seeds) if own or not exams else ():
        for problem in (*trial.problems, *trial.notes):
            click.echo(inert(problem.explain(lang)))
        problems += len(trial.problems)
        if not trial.problems:
            passed += 1
            variants, tries = (
                counted(trial.variants, "checking.variants", lang),
                counted(seeds, "checking.seeds", lang),
            )
            click.echo(say("checking.passed", lang, entry=trial.entry, variants=variants, seeds=tries))
    for exam in exams:
        found = _check_exam(exam, own, seeds, lang)
        passed += not found
        problems += found
    options.tell(say("checking.summary", lang, passed=passed, problems=problems))
    sys.exit(1 if problems else 0)


def _check_exam(path: Path, banks: list[Path], seeds: int, lang: Lang) -> int:
    """The number of problems."""
    from quizgen.bank.catalog import load_catalog
    from quizgen.document.pieces import points
    from quizgen.generation.exam_check import try_exam

    problems, sheets = try_exam(path, load_catalog(banks), seeds)
    for problem in problems:
        click.echo(inert(problem.explain(lang)))
    if not problems:
        totals = sorted({sheet.points for sheet in sheets})
        worth = " – ".join(points(total, lang) for total in dict.fromkeys((totals[0], totals[-1])))
        questions = counted(len(sheets[0].exercises), "document.questions", lang)
        click.echo(inert(say("exam.passed", lang, path=path, questions=questions, points=worth)))
    return len(problems)
