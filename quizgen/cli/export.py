"""`quizgen export`"""

import click


@click.command("export")
def command() -> None:
    """Export exercises to Moodle, Canvas (QTI) or Anki."""
    raise click.UsageError("Not available yet.")
