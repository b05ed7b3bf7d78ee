"""Every submission in some files. Each file is read, named in a problem, or set aside as a scan."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from msgspec.structs import replace

from quizgen.base import limits, tables
from quizgen.base.characters import decoded, guess_notice
from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions.answer_file import read_text
from quizgen.classwork.submissions.class_table import read_table, table_in_text
from quizgen.classwork.submissions.columns import weigh
from quizgen.classwork.submissions.submission import Problem, Submission
from quizgen.classwork.submissions.uploads import is_typed_in, typed_text, uploader_of
from quizgen.classwork.submissions.walk import File, opened

_TEXTS = ("", ".txt", ".text", ".md")
_TREES = (".json", ".yaml", ".yml")
_HANDOUTS = (".pdf", ".html", ".md", ".txt")
_SCANS = (".pdf", ".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".heic", ".heif", ".webp")


def collect(files: Iterable[File]) -> tuple[list[Submission], list[Problem], list[File]]:
    """The typed submissions, the problems, and the scans. A bad file costs the others nothing."""
    submissions, problems, scans, handouts = [], [], [], []
    lines = 0
    for file in opened(files):
        if isinstance(file, Problem):
            problems.append(replace(file, **uploader_of(file.file)))
        elif _is_handout(file):
            problems.append(Problem(file.name, QuizgenError("submissions.handout"), False, skipped=True))
            # Only where `generate` put it is it sure to be one.
            handouts += [] if PurePosixPath(file.name).parent.name == "handout" else [file.name]
        elif file.name.lower().endswith(_SCANS):
            scans.append(file)
        else:
            uploader = uploader_of(file.name)
            for item in _read(file):
                if isinstance(item, Problem):
                    problems.append(replace(item, **uploader))
                else:
                    submissions.append(replace(item, **uploader))
                    lines += len(item.lines)
        if len(submissions) + len(problems) > limits.SUBMISSIONS or lines > limits.SUBMITTED_LINES:
            raise QuizgenError("submissions.many", limit=limits.SUBMISSIONS, lines=limits.SUBMITTED_LINES)
    if handouts:
        notice = QuizgenError("submissions.handouts", count=len(handouts))
        problems.append(Problem(handouts[0], notice, unused=False))
    return *_with_answers(submissions, problems), scans


def _read(file: File) -> list[Submission | Problem]:
    try:
        items, guessed = _parsed(file)
        found = list(items)
    except QuizgenError as error:
        return [Problem(file.name, error)]
    if guessed and (doubtful := [text for text in _texts(found) if not text.isascii()]):
        found.append(Problem(file.name, guess_notice(file.name, guessed, doubtful), unused=False))
    return found or [Problem(file.name, QuizgenError("submissions.empty"))]


def _parsed(file: File) -> tuple[Iterable[Submission | Problem], str]:
    """The one place where a file's kind picks its reader. It also gives the encoding, if that was a guess."""
    name, suffix = file.name, PurePosixPath(file.name).suffix.lower()
    if suffix in tables.SUFFIXES:
        tabs = tables.read_grids(file.read(limits.TABLE_BYTES), file.encoding, weigh)
        return read_table(tabs, name), tabs[0].guessed if tabs else ""
    if is_typed_in(name):
        page = decoded(file.read(limits.ANSWER_FILE_BYTES), "utf-8").text  # the LMS wrote it
        text = typed_text(page, uploader_of(name)["lms"])
        return [s if _has_labels(s) else replace(s, note=text.strip()) for s in read_text(text, name)], ""
    if suffix not in _TEXTS + _TREES:
        raise QuizgenError("submissions.format", suffix=suffix)
    text, guessed = decoded(file.read(limits.ANSWER_FILE_BYTES), file.encoding)
    if suffix in _TEXTS:
        return table_in_text(text, name) or read_text(text, name), guessed
    from quizgen.classwork.submissions.trees import read_json, read_yaml

    return read_json(text, name) if suffix == ".json" else read_yaml(text, name), guessed


def _texts(found: list[Submission | Problem]) -> Iterator[str]:
    """The names, and then the answers."""
    submissions = [one for one in found if isinstance(one, Submission)]
    yield from (submission.student for submission in submissions)
    yield from (line.text for submission in submissions for line in submission.lines)


def _is_handout(file: File) -> bool:
    """`generate` writes an answer file of the same name beside it."""
    stem, dot, suffix = file.name.rpartition(".")
    return dot + suffix in _HANDOUTS and f"{stem}.answers.txt" in file.beside


def _with_answers(found: list[Submission], problems: list[Problem]) -> tuple[list[Submission], list[Problem]]:
    """Set apart the files in which nothing has a label, such as “Please see the attached file.”"""
    submissions = [submission for submission in found if _has_labels(submission)]
    senders = {submission.sender_id for submission in submissions if submission.answered}
    notes = {}
    for note in found:
        if _has_labels(note):
            continue
        is_cover = bool(note.sender_id) and note.sender_id in senders and is_typed_in(note.file)
        error = QuizgenError("submissions.cover-note" if is_cover else "submissions.empty")
        uploader = note.sender, note.sender_id, note.lms
        problems.append(Problem(note.place, error, not is_cover, *uploader, skipped=is_cover))
        if is_cover:
            notes[note.sender_id] = note.note
    noted = [replace(s, note=notes[s.sender_id]) if s.sender_id in notes else s for s in submissions]
    return noted, problems


def _has_labels(submission: Submission) -> bool:
    """Whether it is an answer file and not a note. One that has only a sheet code is an empty answer file."""
    lines = [line for line in submission.lines if not line.aside]
    return submission.in_table or any(line.label for line in lines) or bool(submission.sheet and not lines)
