"""Packing the site's Python. Pyodide runs this on export, as bytecode is for one version of Python alone.

A phone takes seconds to compile what the drill imports, so that goes as bytecode. The rest of the standard
library stays as source, which is smaller, and is there if a rare path needs it.
"""

import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from marshal import dumps
from pathlib import Path
from zipfile import ZipFile

from quizgen.site.files import packed, read_all

_STANDARD_LIBRARY = "/lib/python314.zip"
# The large parts of it that have nothing to do in a drill: mail, networks, processes, tools, other encodings
_LEFT_OUT = (
    *("email/", "http/", "xml/", "xmlrpc/", "wsgiref/", "urllib/request", "imaplib", "mailbox", "smtplib"),
    *(
        "ftplib",
        "poplib",
        "ipaddress",
        "multiprocessing/",
        "concurrent/",
        "asyncio/",
        "ctypes/",
        "encodings/",
    ),
    *("unittest/", "doctest", "pdb", "bdb", "pydoc", "_pyrepl/", "pickletools", "argparse", "optparse"),
    *("logging/", "tarfile", "configparser", "_pyio", "_pydatetime", "_pydecimal", "html/parser"),
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # the header of bytecode that has no source to match
_WITHOUT_DOCSTRINGS = 2


def pack(source: str, built: str) -> None:
    import_module("quizgen.site.inside")
    import_module("encodings.cp437")  # for the names in an archive
    imported = {getattr(module, "__file__", "") for module in sys.modules.values()}

    library = {}
    with ZipFile(_STANDARD_LIBRARY) as whole:
        for name in whole.namelist():
            if f"{_STANDARD_LIBRARY}/{name}" in imported:
                # Pyodide builds its own API from its docstrings.
                library[f"{name}c"] = _compiled(whole.read(name), name, "pyodide/" in name)
            elif not name.startswith(_LEFT_OUT):
                library[name] = whole.read(name)
    Path(built, "stdlib.pack").write_bytes(packed(library))

    ours = read_all(Path(source))
    for name in [name for name in ours if name.endswith(".py")]:
        ours[f"{name}c"] = _compiled(ours.pop(name), name, False)
    Path(built, "quizgen.pack").write_bytes(packed(ours))


def _compiled(source: bytes, name: str, keeps_docstrings: bool) -> bytes:
    optimize = 0 if keeps_docstrings else _WITHOUT_DOCSTRINGS
    return (
        MAGIC_NUMBER + _UNCHECKED + dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))
    )
