"""The rulings of a results folder of 0.2.0, which knew a student by any of several names."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import msgspec
from msgspec.structs import replace

from quizgen.base import limits
from quizgen.base.characters import exact
from quizgen.base.files import read_bytes
from quizgen.classwork.assignment import Assignment, for_everyone
from quizgen.classwork.marks import subject_of
from quizgen.classwork.migration.work import Old, fingerprints
from quizgen.classwork.old_checks import old_checks
from quizgen.classwork.papers import Paper
from quizgen.classwork.responses import NOTHING_WRITTEN
from quizgen.classwork.review.cells import REVIEW, read_review
from quizgen.classwork.review.changes import Changes, change_id
from quizgen.classwork.rulings import ASPECTS, EVERYONE, NOTHING, OF_SUBMISSION, Decision, Ruling, Subject
from quizgen.classwork.students import Member


def copy_rulings(
    old: sqlite3.Connection, ids: dict[str, list[str]], folder: Path, assignment: Assignment
) -> None:
    """`ids` has the submissions that each fingerprint means. Later entries in review.csv hold too."""
    for submission in assignment.submissions.values():
        for fingerprint in () if submission.pages else fingerprints(submission):
            ids.setdefault(fingerprint, [submission.id])
    rows = old.execute("SELECT ruling FROM rulings ORDER BY revision").fetchall()
    records = [msgspec.json.decode(row[0], type=Old) for row in rows]
    latest: dict[Subject, Old] = {}
    # Whose a paper is decides what the other rulings are about.
    for of_submissions in (True, False):
        papers = _by_old_names(assignment.papers())
        earlier: dict[tuple[str, Subject], list[str]] = defaultdict(list)
        rulings: dict[str, Ruling] = {}
        for record in records:
            if (record["subject"]["label"] in OF_SUBMISSION) == of_submissions:
                subject = _subject(record, ids, papers, assignment)
                seen = earlier[str(record["subject"]), subject]
                ruling = _ruling(record, subject, tuple(seen), assignment)
                if ruling.id in rulings:
                    ruling = replace(ruling, id=f"{ruling.id}-{record['revision']}")
                rulings[ruling.id], latest[subject] = ruling, record
                seen.append(ruling.id)
        with assignment.store.transaction():
            assignment.store.add_rulings(rulings.values())
    assignment.catch_up()
    if (folder / REVIEW).exists():
        review = read_review(read_bytes(folder / REVIEW, limits.UNPACKED_BYTES), folder / REVIEW)
        stamps = {review.cells(row)["check"].partition("-")[2] for _, row in review.grid.body()}
        shown = [
            one for one, last in latest.items() if last["by"] == "file" or str(last["revision"]) in stamps
        ]
        Changes(review, assignment, {subject: assignment.rulings.history(subject) for subject in shown})


def _meant(fingerprint: str, ids: dict[str, list[str]]) -> list[str]:
    """Of submissions that were alike, the second had `x2` after its fingerprint."""
    bare, _, number = fingerprint.partition("x")
    found = ids.get(bare, [])
    return found[int(number) - 1 :] if number else found


def _by_old_names(papers: list[Paper]) -> dict[tuple[str, str], Paper]:
    """By the code of the sheet, and the ID of a submission or any old name of its student."""
    found: dict[tuple[str, str], Paper] = {}
    for paper in sorted(papers, key=lambda paper: not paper.is_ignored):
        found |= {(paper.code, name): paper for name in _signatures(paper)}
    for paper in papers:
        found |= {(paper.code, one.id): paper for one in paper.submissions}
        if not (paper.doubt or paper.is_ignored):
            found[paper.code, _old_key(paper.owner)] = paper
    return found


def _signatures(paper: Paper) -> Iterator[str]:
    for one in paper.submissions:
        if one.lms == "moodle":
            yield f"moodle:{one.sender_id}"
        else:
            yield _old_key(Member(one.student, one.sender_id or one.student_id))


def _old_key(member: Member) -> str:
    number = member.suffix.strip(" ()")
    if number == "Moodle":
        return f"moodle:{member.participant}"
    key = f"id:{member.id.casefold()}" if member.id else f"name:{exact(member.name)}"
    return f"{key}#{number}" if number else key


def _subject(
    record: Old, ids: dict[str, list[str]], papers: dict[tuple[str, str], Paper], assignment: Assignment
) -> Subject:
    """A ruling whose subject cannot be found keeps its old names, and does nothing."""
    old = record["subject"]
    person, code, label, seen = old["person"], old["scope"], old["label"], old.get("seen", "")
    unknown = Subject(f"old {person}", label, code, seen)
    sheet = assignment.keys.find(record["sheet"])
    if label in OF_SUBMISSION:
        found = [id_ for id_ in _meant(person, ids) if id_ in assignment.submissions]
        return Subject(found[0], label) if found else unknown
    if person == EVERYONE:
        return for_everyone(sheet, label) if sheet else unknown
    names = [*_meant(old.get("on", ""), ids), person, *_meant(person, ids)]
    paper = next((papers[code, name] for name in names if (code, name) in papers), None)
    if paper is None:
        return unknown
    if not seen:
        return subject_of(paper, label, assignment.rulings)
    response = next((answer.response for answer in paper.answers if answer.label == label), NOTHING_WRITTEN)
    if seen in old_checks(paper.sheet, label, response):
        return subject_of(paper, label, assignment.rulings, response)
    return Subject(paper.holders[0], label, code, seen)  # its response has changed since


def _ruling(record: Old, subject: Subject, seen: tuple[str, ...], assignment: Assignment) -> Ruling:
    """It has the ID that its row in the old review file gives, so restoring that file changes nothing."""
    decision = msgspec.convert(record["decision"], Decision, dec_hook=lambda _, text: Fraction(text))
    in_a_row = replace(decision, ticks=None)
    id_ = change_id(subject, (), in_a_row.differences(NOTHING), in_a_row)
    rubric = assignment.rubric(subject)
    if rubric and decision.ticks is not None and decision.mark == rubric.earned(decision.ticks):
        decision = replace(decision, mark=None)
    return Ruling(id_, subject, decision, tuple(ASPECTS), seen, REVIEW if record["by"] == "file" else "")
