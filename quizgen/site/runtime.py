"""The part of a site that is the same for every course: Pyodide, and quizgen as its bytecode.

Deno fetches Pyodide and pip fetches msgspec, each against a pinned hash. All of it is kept in the user's
cache, so only the first export needs the network.
"""

import os
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from platformdirs import user_cache_path

from quizgen.bank.catalog import SHIPPED
from quizgen.base.errors import QuizgenError
from quizgen.base.yaml_reader import read_tree
from quizgen.reference import early_stop
from quizgen.site.files import Files, digest, read_all, write_all
from quizgen.site.prepared import tree_json

ASSETS = Path(__file__).with_name("assets")
_PACKAGE = Path(__file__).parents[1]
_IN_THE_BROWSER = (
    *("base", "sheet", "notation", "answers", "bank", "document", "generation", "practice", "study", "site"),
)
_LIBRARIES = ("fsrs", "typing_extensions")  # in pure Python, so the installed ones will do
_WASM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:")
_TOOL_SECONDS = 600


def python_files() -> Files:
    """Pyodide's own files, `stdlib.pack` and `quizgen.pack`."""
    source = _quizgen() | _msgspec()
    for name in _LIBRARIES:
        source |= installed(name)
    tools = {name: (ASSETS / name).read_bytes() for name in ("build.js", "deno.lock")}
    kept = cache() / f"python-{digest(source | tools)}"
    if not kept.exists():
        with TemporaryDirectory(dir=cache()) as work:
            write_all(Path(work, "source"), source)
            write_all(Path(work), tools)
            _keep(_built(Path(work)), kept)
    return read_all(kept)


def licences(libraries: tuple[str, ...]) -> bytes:
    """The notices of the runtime, and of the `libraries` that the course adds to it."""
    texts = [(ASSETS / "notices.txt").read_text("utf-8")]
    for name in ("msgspec", *_LIBRARIES, *libraries):
        for file in distribution(name).files or ():
            if file.name.startswith("LICENSE"):
                texts.append(f"{name}\n\n{file.read_text('utf-8')}")
    font = (_PACKAGE / "document/render/assets/math-LICENSE.txt").read_text("utf-8")
    return "\n\n----------\n\n".join([*texts, font]).encode()


def installed(library: str) -> Files:
    files = distribution(library).files or ()
    modules = [file for file in files if file.suffix == ".py" and "tests" not in file.parts]
    return {file.as_posix(): file.read_binary() for file in modules}


def _quizgen() -> Files:
    """Laid out as in the wheel."""
    folders = {name: _PACKAGE / name for name in _IN_THE_BROWSER}
    folders |= {"banks": SHIPPED, "reference": Path(early_stop.__code__.co_filename).parent}
    files = {"quizgen/__init__.py": (_PACKAGE / "__init__.py").read_bytes()}
    for place, folder in folders.items():
        files |= {f"quizgen/{place}/{name}": data for name, data in read_all(folder, "*.py").items()}
        for path in folder.rglob("*.yaml"):
            name = f"quizgen/{place}/{path.relative_to(folder).as_posix()}"
            if path.parent.name == "words":
                files[name.replace(".yaml", ".json")] = _words_json(path)
            else:
                files[name] = tree_json(read_tree(path))
    return files


def _words_json(path: Path) -> bytes:
    import yaml

    return msgspec.json.encode(yaml.load(path.read_bytes(), yaml.CBaseLoader))


def _msgspec() -> Files:
    requirements = ASSETS / "requirements.txt"
    kept = cache() / f"wheels-{digest({'': requirements.read_bytes()})}"
    if not kept.exists():
        with TemporaryDirectory(dir=cache()) as work:
            target = Path(work, "wheels")
            options = ["--no-deps", "--no-compile", "--require-hashes", *_WASM]
            _run(sys.executable, "-m", "pip", "install", *options, "-t", target, "-r", requirements)
            _keep(target, kept)
    return read_all(kept, "*.py") | read_all(kept, "*.so")


def _built(work: Path) -> Path:
    from deno import find_deno_bin

    (work / "built").mkdir()
    allowed = ["--allow-read", "--allow-env", f"--allow-write={work}"]
    pinned = ["--no-config", "--frozen", f"--lock={work / 'deno.lock'}", "--node-modules-dir=none"]
    _run(find_deno_bin(), "run", "--quiet", *allowed, *pinned, work / "build.js", work)
    return work / "built"


def _run(*command: str | Path) -> None:
    settings = {"DENO_DIR": str(cache() / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    try:
        subprocess.run(
            command, env=os.environ | settings, capture_output=True, check=True, timeout=_TOOL_SECONDS
        )
    except subprocess.SubprocessError as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
        raise QuizgenError("site.no-runtime", reason=said[-1000:] or error) from error


def _keep(folder: Path, kept: Path) -> None:
    try:
        folder.rename(kept)
    except OSError:
        if not kept.exists():  # or else another export has just made the same
            raise


def cache() -> Path:
    return user_cache_path("quizgen", appauthor=False, ensure_exists=True)
