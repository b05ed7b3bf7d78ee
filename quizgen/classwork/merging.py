"""Taking in another copy of an assignment, such as an assistant's. Any order gives the same result."""

from pathlib import Path

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.store import Store


def merge(path: Path, store: Store) -> None:
    """The paths that the other copy remembers are of another computer, and are never looked at."""
    if not path.is_file() or not path.stat().st_size:
        raise QuizgenError("grading.not-an-assignment", path=path)
    if store.path and path.samefile(store.path):
        return
    with Store(path) as other, store.transaction():
        headers, ours = other.headers(), store.headers()
        if ours and ours.keys().isdisjoint(headers):
            raise QuizgenError("grading.other-copy", path=path)
        for code, header in headers.items():
            for received, key in other.key_versions(code).items():
                if key not in store.key_versions(code).values():
                    store.add_key(code, received, header, key)
        if not store.roster() and (roster := other.roster()):
            store.put_roster(roster)
        _add_work(other, store)
        store.add_rulings(other.rulings())
        settings, theirs = store.settings(), other.settings()
        if not ours:
            settings = replace(settings, name=theirs.name, tag=theirs.tag, lang=theirs.lang)
        is_class = settings.is_class or theirs.is_class
        store.put_settings(replace(settings, is_class=is_class, revision=settings.revision + 1))


def _add_work(other: Store, store: Store) -> None:
    """What has been forgotten here stays out."""
    sources, submissions, pages = store.sources(), store.submissions(), store.pages()
    known = {id_ for source in sources.values() for id_ in source.brought}
    digests = {source.digest for source in sources.values()}
    for theirs in other.sources().values():
        new = () if theirs.is_forgotten else tuple(id_ for id_ in theirs.brought if id_ not in known)
        if new or not (theirs.is_forgotten or theirs.digest in digests or theirs.path in sources):
            # Under a path of its own, so that a file of ours with that name replaces none of it.
            path = (
                theirs.path.with_name(f"{theirs.path.name} {theirs.digest}")
                if theirs.path in sources
                else theirs.path
            )
            earlier = sources[path].brought if path in sources else ()
            sources[path] = replace(theirs, path=path, brought=(*earlier, *new))
    for submission in other.submissions().values():
        if submission.received > submissions.get(submission.id, replace(submission, received=0)).received:
            store.put_submission(submission)
    for page in other.pages().values():
        if page.id not in pages:
            store.put_page(page, other.picture(page))
    for basis, readings in other.all_readings().items():
        store.put_readings(basis, readings)
    store.put_sources(sources.values())
