"""A handout on paper, for the scanner to compare with what comes back."""

from quizgen.document.layouts import handout
from quizgen.document.render import render
from quizgen.sheet.records import Sheet


def handout_pdf(sheet: Sheet) -> bytes:
    """The very pages that `generate` prints. They depend on nothing but the key."""
    return render(handout(sheet, on_page=True), "pdf")
