"""Handing in: copying keys, a roster and new work into an assignment's store. It only adds."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.base.terminal import as_argument
from quizgen.base.words import Lang, user_language
from quizgen.classwork import sources as remembered
from quizgen.classwork.key_files import KeyFile, key_places, read_key_files
from quizgen.classwork.keys import Keys
from quizgen.classwork.reading import Found, codes_of, read_files
from quizgen.classwork.rulings import Rulings
from quizgen.classwork.sources import is_under, nearby, still_there
from quizgen.classwork.store import Settings, Source, Store
from quizgen.classwork.students import ClassList
from quizgen.classwork.submissions import fields, provenance
from quizgen.classwork.submissions.roster import read_roster
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.classwork.submissions.uploads import uploader_of
from quizgen.classwork.submissions.walk import File, files_under
from quizgen.classwork.versions import Versions
from quizgen.scans.ink import Progress

_WANTS_KEYS = {"scans.other-exam", "scans.install"}
_WANTS_ENCODING = {"files.guessed", "submissions.encoding"}


class Request(NamedTuple):
    """What a run is asked to add or change. An empty one looks for new work in the remembered paths."""

    paths: Sequence[Path] = ()
    keys: Sequence[Path] = ()
    roster: Path | None = None
    name: str | None = None
    encoding: str | None = None
    lang: Lang | None = None
    forget: Sequence[Path] = ()
    progress: Progress | None = None


def hand_in(store: Store, request: Request) -> tuple[list[Problem], list[QuizgenError]]:
    """Store all of the request, or none. Returns notes, and the problems that are not stored."""
    before, earlier = store.settings(), store.sources()
    settings, sources = before, earlier
    if store.path:
        settings, sources = remembered.after_a_move(settings, sources, store.path.parent.resolve())
    staying = remembered.saved_over(sources, request.forget)
    settings, sources = remembered.with_paths(settings, sources, request.paths, request.forget)
    sources |= staying
    settings = _as_asked(settings, request)
    roster = read_roster(request.roster, request.encoding) if request.roster else store.roster()
    offered, problems = _offered_keys(still_there(settings.key_paths), request)
    keys = Keys(store, offered)
    if not keys.headers:
        places = ", ".join(map(str, still_there(settings.key_paths)))
        raise problems[0].error if problems else QuizgenError("grading.no-keys", path=places)
    known, rulings = ClassList(roster, keys.headers), Rulings(store.rulings())

    # Until some work has found its key, the store is not yet of one assignment.
    ours = keys.made_with(keys.stored) if settings.tag or rulings.all else set()
    has_news = bool(request.paths or request.keys or ours.difference(keys.stored))
    files, forgotten = remembered.new_files(
        request.paths, settings, sources, request.encoding, has_news=has_news
    )
    found = read_files([file for file, _ in files], keys, known, settings, store, request.progress)
    ours = _admitted(ours, found, keys, request, store)
    codes = ours & codes_of(one for items in found.values() for one in items)
    settings = replace(settings, tag=settings.tag or min((keys.headers[c].sheet for c in codes), default=""))
    tables = _changed_tables(settings, sources)
    typed = read_files([file for file, _ in tables], keys, known, settings, store, None)
    found |= {file.path: _typed_by_teacher(file, typed[file.path], ours) for file, _ in tables}
    compared = {code: keys.compare(code) for code in offered.keys() & keys.stored & ours}
    changed = {code for code, version in compared.items() if version in ("edited", "repaired")}
    # Only --key brings in a key that has changed.
    wanted = ours.difference(keys.stored) | (changed if request.keys else set())
    new_keys = [code for code in offered if code in wanted]
    notes = _on_keys_left_out(list(compared.values()), request)
    notes += [QuizgenError("reports.saved-over", path=as_argument(nearby(path))) for path in staying]
    if not (found or new_keys or request.roster or (settings, sources) != (before, earlier)):
        return problems + forgotten, notes

    versions = Versions(store.submissions(), (earlier | sources).values(), known.owners, rulings)
    with store.transaction():
        for code in keys.stored - ours:
            store.drop_key(code)
        for code in new_keys:
            store.add_key(code, time.time_ns(), *offered.pop(code))  # or memory would hold every key twice
        if roster and request.roster:
            store.put_roster(roster)
        for file, digest in [*files, *tables]:
            source = sources.get(file.path, Source(file.path))
            sources[file.path] = _taken(source, file, digest, found[file.path], ours, keys, versions, store)
        for submission in versions.changed:
            store.put_submission(submission)
        store.put_sources(sources.values())
        store.put_settings(replace(settings, revision=before.revision + 1))
    return problems + forgotten, notes


def _as_asked(settings: Settings, request: Request) -> Settings:
    if len(request.paths) == 1 and not request.paths[0].exists():
        raise QuizgenError("grading.no-file", path=request.paths[0])
    is_first, places = not settings.revision, []
    submitted = [*request.paths, *still_there(settings.paths)]
    if request.keys or is_first:
        places = key_places(submitted, request.keys)
    elif request.paths:
        with suppress(QuizgenError):  # the assignment's own keys may be all that is needed
            places = key_places(submitted, ())
    are_many = any(path.is_dir() or path.suffix.lower() == ".zip" for path in request.paths)
    return replace(
        settings,
        key_paths=tuple(dict.fromkeys([*map(Path.resolve, places), *settings.key_paths])),
        roster_path=request.roster.resolve() if request.roster else settings.roster_path,
        name=settings.name if request.name is None else fields.tidy(request.name),
        lang=request.lang or (user_language() if is_first else settings.lang),
        is_class=settings.is_class or are_many or request.roster is not None,
    )


def _admitted(
    ours: set[str], found: dict[Path, list[Found]], keys: Keys, request: Request, store: Store
) -> set[str]:
    """The codes of the keys that belong to this assignment.

    Work for another assignment is admitted only if one command names it together with this one's.
    """
    if not ours:
        arriving = [one for items in found.values() for one in items]
        meant = {keys.nearest(one.sheet) for one in _strange(arriving)}
        return keys.made_with(codes_of(arriving) | meant) or set(keys.headers)
    by_path = [
        [one for path, items in found.items() if is_under(path, [named.resolve()]) for one in items]
        for named in request.paths
    ]
    foreign = [items for items in by_path if _is_foreign(items, ours)]
    if len(foreign) < len(by_path):
        return keys.made_with(ours | codes_of(one for items in foreign for one in items))
    asked = read_key_files(key_places((), request.keys))[0] if request.keys and not by_path else {}
    if foreign or (asked and ours.isdisjoint(asked)):
        assert store.path
        raise QuizgenError("grading.other-assignment", path=as_argument(store.path.parent))
    return ours


def _is_foreign(items: list[Found], ours: Collection[str]) -> bool:
    """Whether there is work among the items, and all of it is for another assignment.

    A single unknown code does not show that, as it may be mistyped.
    """
    codes = codes_of(items)
    return codes.isdisjoint(ours) and (bool(codes) or len(_strange(items)) > 1)


def _is_reused(brought: int, items: list[Found], ours: set[str], keys: Keys) -> bool:
    """Whether another assignment's work has taken the place of ours, in a file that once brought so much.

    Next week's download may hold a stray answer to this week's sheet, so the majority decides.
    """
    if not brought:
        return False
    work = [one for one in items if not isinstance(one, Problem)]
    own = sum(one.code in ours for one in work)
    others = sum(bool(one.code) and one.code not in ours for one in work)
    others += sum(not keys.nearest(one.sheet) for one in _strange(items))
    return others > own and 2 * own < brought


def _strange(items: list[Found]) -> list[Submission]:
    """The submissions whose sheet code fits no key."""
    return [one for one in items if isinstance(one, Submission) and one.sheet and not one.code]


def _offered_keys(places: Sequence[Path], request: Request) -> tuple[dict[str, KeyFile], list[Problem]]:
    """The keys in these places. Those from --key win, as a remembered place may hold an old copy."""
    named = [place for place in places if is_under(place.resolve(), map(Path.resolve, request.keys))]
    offered, problems = read_key_files(named)
    remembered_keys, others = read_key_files([place for place in places if place not in named])
    return remembered_keys | offered, problems + others


def _on_keys_left_out(compared: list[str], request: Request) -> list[QuizgenError]:
    if request.keys and "stale" in compared:
        return [QuizgenError("repair.stale", count=compared.count("stale"))]
    if not request.keys and "repaired" in compared:
        return [QuizgenError("repair.not-taken")]
    return []


def _changed_tables(settings: Settings, sources: remembered.Sources) -> list[tuple[File, str]]:
    """The tables that `generate` wrote among the keys, if the teacher has typed into them since.

    A student who grades their own answer file gets none.
    """
    if not settings.is_class and [path.suffix for path in settings.paths] == [".txt"]:
        return []
    own = [path for path in provenance.own_tables(settings.key_paths) if path not in settings.paths]
    files = [(file, remembered.digest_of(file)) for file in files_under(still_there(own))]
    return [
        (file, digest) for file, digest in files if digest != sources.get(file.path, Source(file.path)).digest
    ]


def _typed_by_teacher(file: File, items: list[Found], ours: Collection[str]) -> list[Found]:
    rows = [one for one in items if isinstance(one, Submission) and one.answered]
    if codes_of(rows).isdisjoint(ours):
        return []
    notice = Problem(file.name, QuizgenError("submissions.typed-among-keys"), unused=False)
    return [notice, *rows, *(one for one in items if isinstance(one, Problem))]


def _taken(
    source: Source,
    file: File,
    digest: str,
    items: list[Found],
    ours: set[str],
    keys: Keys,
    versions: Versions,
    store: Store,
) -> Source:
    """Store what the file now holds, and return its updated source."""
    brought = () if source.is_forgotten else source.brought
    problems = [one for one in items if isinstance(one, Problem)]
    elsewhere = codes_of(items) - ours
    if (elsewhere and _is_foreign(items, ours)) or _is_reused(len(brought), items, ours, keys):
        skipped = Problem(file.name, QuizgenError("grading.elsewhere"), unused=False, skipped=True)
        problems = [*(one for one in source.problems if not one.skipped), skipped]
        return Source(
            file.path,
            digest,
            file.encoding,
            brought,
            saved_over=brought,
            problems=tuple(problems),
            lacks_key=True,
            revised=source.revised,
        )
    submissions, held = [], []
    for one in items:
        if isinstance(one, Problem):
            continue
        if codes_of([one]) & elsewhere:
            problems.append(Problem(one.place, QuizgenError("grading.for-another"), **uploader_of(one.file)))
        elif isinstance(one, Page):
            store.put_page(one)
            held.append(one.id)
        else:
            submissions.append(one)
    is_recoded = digest == source.digest and file.encoding != source.encoding
    causes = {getattr(one.error.values.get("cause"), "message", one.error.message) for one in problems}
    held += versions.take(file.path, submissions, brought, is_recoded=is_recoded)
    brought = tuple(dict.fromkeys([*brought, *held]))
    return Source(
        file.path,
        digest,
        file.encoding,
        brought,
        saved_over=tuple(sorted(set(brought).difference(held))),
        problems=tuple(problems),
        revised=versions.revised(brought),
        lacks_key=bool(elsewhere or causes & _WANTS_KEYS) or not all(one.code for one in submissions),
        is_guess=bool(file.encoding or causes & _WANTS_ENCODING),
    )
