"""What some files hold, with each submission tied to its key."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.authors import sheet_code
from quizgen.classwork.keys import Keys
from quizgen.classwork.store import Settings, Store
from quizgen.classwork.students import ClassList
from quizgen.classwork.submissions import provenance
from quizgen.classwork.submissions.collect import collect
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.classwork.submissions.untitled_marks import tables_of_marks
from quizgen.classwork.submissions.walk import File
from quizgen.scans.ink import Progress

Found = Submission | Page | Problem


def read_files(
    files: Sequence[File],
    keys: Keys,
    known: ClassList,
    settings: Settings,
    store: Store,
    progress: Progress | None,
) -> dict[Path, list[Found]]:
    """By the path of each file."""
    submissions, problems, scans = collect(files)
    pages: list[Page] = []
    if scans:
        from quizgen.classwork.pile import read_pile

        pages, unread = read_pile(scans, keys, store, progress)
        problems += unread
    names = [member.name for member in known.members.values()]
    problems = provenance.without_chance_uploaders(problems, names)
    submissions = provenance.without_chance_uploaders(submissions, names)
    submissions = [replace(one, code=sheet_code(one, keys.headers, known)) for one in submissions]
    if of_marks := tables_of_marks(submissions, keys.sheet):
        submissions = [submission for submission in submissions if submission.file not in of_marks]
        problems += [Problem(file, QuizgenError("submissions.marks-in-range")) for file in sorted(of_marks)]
    named, own = {file.name for file in files if file.is_named}, provenance.own_tables(settings.key_paths)
    submissions, on_marks = provenance.teachers_marks(submissions, named, keys.headers, own)

    paths = {file.name: file.path for file in files}
    found: dict[Path, list[Found]] = {file.path: [] for file in files}
    items: list[Found] = [*submissions, *pages, *problems, *on_marks]
    for one in items:
        found[paths[_outer(one.file, paths)]].append(one)
    return found


def _outer(name: str, on_disk: Collection[str]) -> str:
    """`a.zip` for `a.zip/b.xlsx#2:7`."""
    while name and name not in on_disk:
        name = name[: max(name.rfind(sign) for sign in "/#:")]
    return name


def codes_of(items: Iterable[Found]) -> set[str]:
    """The codes of the keys that these submissions and pages answer."""
    work = [one for one in items if not isinstance(one, Problem)]
    return {one.code for one in work} - {""}
