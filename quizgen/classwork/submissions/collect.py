"""Every submission under some paths. Each file is read, or named in a problem."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from quizgen.base import limits, tables
from quizgen.base.characters import decoded
from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions.answer_file import read_text
from quizgen.classwork.submissions.class_table import read_table, table_in_text
from quizgen.classwork.submissions.submission import Problem, Submission
from quizgen.classwork.submissions.uploads import is_typed_in, typed_text, uploader_of
from quizgen.classwork.submissions.walk import File, files_under

Found = Iterable[Submission | Problem]
Reader = Callable[[File, str | None], Found]  # takes the encoding, if the user named one
ScanReader = Callable[[list[File]], Found]  # takes all at once, since one student's pages may be in several

_TEXTS = (".txt", ".md")
_WAVE_BYTES = 4_000_000  # of text that waits to be parsed
_HANDOUTS = (".pdf", ".html", ".md", ".txt")
_SCANS = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif")


def collect(
    paths: Iterable[Path],
    encoding: str | None = None,
    skip: Collection[Path] = (),
    read_scans: ScanReader | None = None,
) -> tuple[list[Submission], list[Problem]]:
    """A bad file is a problem, and the rest are still read. Folders in `skip` are not entered."""
    submissions, problems, lines = [], [], 0
    for item in _read_all(files_under(paths, skip), encoding, read_scans):
        if isinstance(item, Problem):
            problems.append(item)
        else:
            submissions.append(item)
            lines += len(item.lines)
        if len(submissions) + len(problems) > limits.SUBMISSIONS or lines > limits.SUBMITTED_LINES:
            raise QuizgenError("submissions.many", limit=limits.SUBMISSIONS, lines=limits.SUBMITTED_LINES)
    return _with_answers(submissions, problems)


def reader_for(name: str) -> Reader:
    """The one place where a file's kind picks its reader."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in ("", ".txt", ".text", ".md"):
        return _text
    if suffix in tables.SUFFIXES:
        return _table
    if suffix in (".json", ".yaml", ".yml"):
        return _tree
    if is_typed_in(name):
        return _typed_in
    raise QuizgenError("submissions.format", suffix=suffix)


def _text(file: File, encoding: str | None) -> Found:
    text = decoded(file.read(limits.ANSWER_FILE_BYTES), encoding).text
    return table_in_text(text, file.name) or read_text(text, file.name)


def _table(file: File, encoding: str | None) -> Found:
    return read_table(file.read(limits.TABLE_BYTES), encoding, file.name)


def _tree(file: File, encoding: str | None) -> Found:
    from quizgen.classwork.submissions.trees import read_json, read_yaml

    read = read_json if file.name.lower().endswith(".json") else read_yaml
    return read(decoded(file.read(limits.ANSWER_FILE_BYTES), encoding).text, file.name)


def _typed_in(file: File, _: str | None) -> Found:
    page = decoded(file.read(limits.ANSWER_FILE_BYTES), "utf-8").text  # the LMS wrote it
    text = typed_text(page, uploader_of(file.name).lms)
    return [s if _has_labels(s) else replace(s, note=text.strip()) for s in read_text(text, file.name)]


def _read_all(
    files: Iterable[File | Problem], encoding: str | None, read_scans: ScanReader | None
) -> Iterator[Submission | Problem]:
    handouts, scans = [], []
    texts: list[File] = []  # read from disk or zip, and not yet parsed
    size = 0
    for file in files:
        if isinstance(file, Problem):
            yield replace(file, **uploader_of(file.file)._asdict())
        elif _is_handout(file):
            yield Problem(file.name, QuizgenError("submissions.handout"), unused=False, skipped=True)
            # Only where `generate` put it is it sure to be one.
            handouts += [] if PurePosixPath(file.name).parent.name == "handout" else [file.name]
        elif read_scans and file.name.lower().endswith(_SCANS):
            scans.append(file)
        elif file.name.lower().endswith(_TEXTS):
            try:
                data = file.read(limits.ANSWER_FILE_BYTES)
            except QuizgenError as error:
                yield Problem(file.name, error, True, *uploader_of(file.name))
                continue
            texts.append(file._replace(read=partial(_in_memory, data)))
            size += len(data)
        else:
            yield from _read_each(encoding, [file])
        if size > _WAVE_BYTES:
            yield from _read_each(encoding, texts)
            texts, size = [], 0
    yield from _read_each(encoding, texts)
    if read_scans and scans:
        yield from read_scans(scans)
    if handouts:
        yield Problem(handouts[0], QuizgenError("submissions.handouts", count=len(handouts)), unused=False)


def _in_memory(data: bytes, _: int) -> bytes:
    return data


def _read_each(encoding: str | None, files: Iterable[File]) -> Iterator[Submission | Problem]:
    for file in files:
        uploader = uploader_of(file.name)._asdict()
        yield from (replace(item, **uploader) for item in _read(file, encoding))


def _read(file: File, encoding: str | None) -> Iterator[Submission | Problem]:
    is_empty = True
    try:
        for item in reader_for(file.name)(file, encoding):
            is_empty = False
            yield item
    except QuizgenError as error:
        yield Problem(file.name, error)
    else:
        if is_empty:
            yield Problem(file.name, QuizgenError("submissions.empty"))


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
    """Or else it has a sheet's code and nothing more, and was handed in empty."""
    lines = [line for line in submission.lines if not line.aside]
    return submission.in_table or any(line.label for line in lines) or bool(submission.sheet and not lines)
