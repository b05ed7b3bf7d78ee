"""Writing a site. Each folder is named after its contents, so no cache can mix two versions."""

import re
import shutil
from base64 import b64encode
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from PIL import Image as Pillow

from quizgen.bank.catalog import Catalog
from quizgen.bank.pictures import read_picture
from quizgen.base.errors import QuizgenError
from quizgen.base.files import write_whole
from quizgen.base.words import say
from quizgen.practice.history import local_now
from quizgen.site.course import OWN_LIBRARIES, course_archive, own_entries
from quizgen.site.files import Files, digest, read_all, write_all
from quizgen.site.runtime import ASSETS, licences, python_files
from quizgen.study import shell
from quizgen.study.app import Study
from quizgen.study.exchange import Action, Course, Reply

_OUR_FOLDER = re.compile("(app|python|course)-[0-9a-f]{12}")
_ICON_PIXELS = (192, 512)
_POLICY = (
    "default-src 'self'",
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
)


def verify_ready(folder: Path) -> None:
    """Whatever is in the folder will be published. Hidden files, such as a repository's, are let be."""
    if not (find_spec("deno") and find_spec("pip")):
        raise QuizgenError("site.extra")
    names = [path.name for path in folder.glob("[!.]*")]
    if folder.is_file() or (names and not any(map(_OUR_FOLDER.fullmatch, names))):
        raise QuizgenError("site.not-empty", path=folder)


def export_site(catalog: Catalog, course: Course, folder: Path) -> None:
    try:
        _write(_site(catalog, course), folder)
    except OSError as error:
        raise QuizgenError(
            "files.unwritable", path=error.filename or folder, reason=error.strerror
        ) from error


def _site(catalog: Catalog, course: Course) -> Files:
    first = _first_questions(catalog, course)
    large = _in_folder("course", {"course.pack": course_archive(catalog, course)})
    large |= _in_folder("python", python_files())
    small = _in_folder("app", shell.static_files() | read_all(ASSETS / "browser") | _icons())
    app = next(iter(small)).partition("/")[0]

    downloads = {Path(path).name: _listed(path, data) for path, data in large.items()}
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(_POLICY)}">'
        '<link rel="manifest" href="manifest.json">'
        f'<link rel="apple-touch-icon" href="{app}/icon-{_ICON_PIXELS[0]}.png">'
    )
    page = shell.index_html(course, app, head=head, first=first, downloads=downloads)
    listed = [_listed(path, data) for path, data in (large | small).items()]
    offline = b"const FILES = %s;\n%s" % (msgspec.json.encode(listed), (ASSETS / "offline.js").read_bytes())
    return {
        **large,
        **small,
        "licences.txt": licences(OWN_LIBRARIES if own_entries(catalog, course) else ()),
        "manifest.json": _manifest(course, app),
        "index.html": page.encode(),
        "offline.js": offline,
    }


def _first_questions(catalog: Catalog, course: Course) -> list[Reply]:
    """What the site's Python will show a new student, in each language, once it has loaded."""
    replies = []
    for lang in course.languages:
        with TemporaryDirectory() as folder:
            study = Study(course, catalog, Path(folder, "history.sqlite"), local_now)
            replies.append(study.reply(Action("drill", lang=lang)))
    return replies


def _in_folder(name: str, files: Files) -> Files:
    folder = f"{name}-{digest(files)}"
    return {f"{folder}/{path}": data for path, data in files.items()}


def _listed(path: str, data: bytes) -> dict[str, object]:
    return {"path": path, "size": len(data), "hash": b64encode(sha256(data).digest()).decode()}


def _icons() -> Files:
    drawn = Pillow.open(BytesIO(read_picture("icon.svg", shell.STATIC / "icon.svg").data))
    icons = {}
    for side in _ICON_PIXELS:
        png = BytesIO()
        drawn.resize((side, side)).save(png, "png", optimize=True)
        icons[f"icon-{side}.png"] = png.getvalue()
    return icons


def _manifest(course: Course, app: str) -> bytes:
    icons = [
        {"src": f"{app}/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in _ICON_PIXELS
    ]
    name = say("study.name", course.languages[0])
    return msgspec.json.encode({"name": name, "start_url": "./", "display": "standalone", "icons": icons})


def _write(files: Files, folder: Path) -> None:
    """The page changes only once its files are there, and an earlier course is withdrawn only after that."""
    write_all(folder, {path: data for path, data in files.items() if "/" in path})
    for path, data in files.items():
        if "/" not in path:
            write_whole(folder / path, data)
    current = {path.partition("/")[0] for path in files}
    for earlier in folder.iterdir():
        if _OUR_FOLDER.fullmatch(earlier.name) and earlier.name not in current:
            shutil.rmtree(earlier)
