"""A teacher marks the sample scans at the desk, with the keys that the teacher's page names."""

from quizgen.classwork.folder import open_assignment
from tests.desk.driving import Marker, running

# By the student's ID and the part. The doubtful box is only confirmed.
_TICKS = {("103", "1b"): "", ("103", "2b"): "12", ("101", "3"): "1234", ("102", "3"): "13", ("103", "3"): "3"}


def mark_all(page, results):
    """Yields the student's ID and the part at each screen, before Enter saves it."""
    with open_assignment(results) as assignment:
        papers = [paper for paper in assignment.papers() if paper.submissions]
        ids = {paper.id: paper.key.student_id for paper in papers}
    with running(results) as desk:
        marker = Marker(page, desk.address)
        marker.press("Enter")
        while marker.screen:
            work, label = marker.ink
            marker.press(*_TICKS[ids[work], label])
            yield ids[work], label
            marker.press("Enter")
        desk.close()
