"""The speed tables of docs/measurements.md: `python -m tests.benchmarks`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import commands, drill, marking


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*titles):
    row(*titles)
    print("|---" * len(titles) + "|")


def spread(runs):
    seconds = [run.seconds for run in runs]
    digits = 3 if max(seconds) < 1 else 2 if max(seconds) < 10 else 1
    span = f" ({min(seconds):.{digits}f}–{max(seconds):.{digits}f})" if len(runs) > 1 else ""
    return f"{median(seconds):.{digits}f} s{span}"


def compared(ours, theirs):
    typical = [commands.Run(*map(median, zip(*runs, strict=True))) for runs in (ours, theirs)]
    wall, processor, _ = (new / old for new, old in zip(*typical, strict=True))
    return spread(theirs), f"{wall:.2f}", f"{processor:.2f}"


def time_commands(jobs, roots):
    others = ("Other checkout", "Ratio", "Ratio of processor time") if len(roots) > 1 else ()
    heading("Job", "Time", "Processor time", "Memory", *others)
    with TemporaryDirectory() as scratch:
        checkouts = [commands.Checkout(root, Path(scratch, str(n))) for n, root in enumerate(roots)]
        for job in jobs:
            ours, *theirs = commands.measure(job, checkouts)
            beside = compared(ours, *theirs) if theirs else [""] * len(others)
            processor = f"{median(run.processor_seconds for run in ours):.2f} s"
            row(job.title, spread(ours), processor, f"{max(run.megabytes for run in ours):.0f} MB", *beside)


def time_in_process():
    print()
    heading("Job", "Measured")
    for job, ours, theirs in marking.rates():
        row(job, f"{ours:,.0f} a second; sympy {theirs:,.0f} ({ours / theirs:.0f}x)")
    for job, seconds in drill.measure().items():
        row(f"Drill, 100,000 past answers: {job}", f"{seconds:.3f} s")


@click.command()
@click.argument("words", nargs=-1)
@click.option("--large", is_flag=True, help="Add the runs of hundreds and thousands.")
@click.option("--runs", type=click.IntRange(1), help="Run each command this many times.")
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another checkout, to time beside this one. A ratio below 1 means that this one is faster.",
)
def main(words, large, runs, against):
    """Time quizgen. With WORDS, only the commands whose titles have one of them."""
    if against and not (against / "quizgen" / "__main__.py").exists():
        raise click.BadParameter("it is no checkout of quizgen.", param_hint="--against")
    jobs = [*commands.USUAL, *(commands.LARGE if large else ())]
    jobs = [job._replace(runs=runs or job.runs) for job in jobs]
    chosen = [job for job in jobs if not words or any(word in job.title for word in words)]
    time_commands(chosen, [commands.ROOT, against] if against else [commands.ROOT])
    if not words:
        time_in_process()


if __name__ == "__main__":
    main()
