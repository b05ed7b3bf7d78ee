"""Putting repaired keys in place, with the documents that show them.

The keys go last. So a run that is cut short leaves an old key wherever there is still something to do.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from quizgen.base.files import write_whole
from quizgen.document.layouts import solutions
from quizgen.document.render import FORMATS, render
from quizgen.generation.by_hand import row_of, write_class_key
from quizgen.generation.folder import Folder, tag
from quizgen.generation.repair.run import Repair
from quizgen.generation.sheets import Cover
from quizgen.sheet.content import Image
from quizgen.sheet.keyfile import encode
from quizgen.sheet.records import Sheet, Student

_CLASS_KEY = re.compile(rf"class-(?P<tag>[0-9a-f]{{6}})(?:-[0-9]+)?\.(?P<format>{'|'.join(FORMATS)})")


def write_repair(repair: Repair, keys: Path) -> Path:
    """Returns the zip that holds each file as it was. `grade` never looks for keys in a zip."""
    files = {path: data for key in repair.changed for path, data in _solutions(repair.sheets[key], key)}
    class_keys, outdated = _class_keys(repair, keys)
    files |= class_keys
    archive = _archive([*repair.changed, *files, *outdated], keys)
    for path, data in files.items():
        write_whole(path, data)
    for path in outdated:
        path.unlink()
    for path in repair.changed:
        write_whole(path, encode(repair.sheets[path]))
    return archive


def _solutions(sheet: Sheet, key: Path) -> Iterator[tuple[Path, bytes]]:
    """In each format that the folder has them in. Plain text names its pictures, which lie beside it."""
    for format in FORMATS:
        if (path := key.with_suffix(f".solutions.{format}")).exists():
            yield path, render(solutions(sheet), format)
    if key.with_suffix(".solutions.txt").exists():
        blocks = [block for exercise in sheet.exercises for block in exercise.solution]
        yield from ((key.with_name(block.name), block.data) for block in blocks if isinstance(block, Image))


def _class_keys(repair: Repair, keys: Path) -> tuple[dict[Path, bytes], list[Path]]:
    """The table of each run that has changed, and the tables that a class had before it grew."""
    found = {path: name for path in sorted(keys.iterdir()) if (name := _CLASS_KEY.fullmatch(path.name))}
    formats = [format for format in FORMATS if any(name["format"] == format for name in found.values())]
    runs: dict[object, dict[Path, Sheet]] = defaultdict(dict)
    for path, sheet in repair.sheets.items():
        runs[sheet.seed, sheet.run, sheet.lang, bool(sheet.fields)][path] = sheet
    tags = {tag(sorted(sheet.sheet for sheet in run.values())): run for run in runs.values()}
    outdated = [path for path, name in found.items() if name["tag"] not in tags]
    tables = {}
    with TemporaryDirectory() as drafts:
        for its_tag, run in tags.items():
            is_there = any(name["tag"] == its_tag for name in found.values())
            if is_there and run.keys().isdisjoint(repair.changed):
                continue
            if not (is_there or outdated):
                continue
            sheets = sorted(run.values(), key=lambda sheet: (not sheet.student, sheet.student, sheet.copy))
            rows = [row_of(sheet, Student(sheet.student, sheet.student_id)) for sheet in sheets]
            cover = Cover(title=sheets[0].title, date=sheets[0].date, paper=sheets[0].paper)
            for format in formats:
                for draft in write_class_key(rows, cover, sheets[0].lang, Folder(Path(drafts)), format):
                    tables[keys / draft.name] = draft.read_bytes()
    return tables, outdated


def _archive(paths: Iterable[Path], keys: Path) -> Path:
    names = (keys / f"before-repair-{number}.zip" for number in count(1))
    archive, data = next(name for name in names if not name.exists()), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in filter(Path.exists, paths):
            zipped.write(path, path.name)
    write_whole(archive, data.getvalue())
    return archive
