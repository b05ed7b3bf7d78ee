"""A folder's files, held in memory."""

import gzip
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import msgspec

Files = dict[str, bytes]  # by their paths within the folder


def digest(files: Files) -> str:
    return sha256(msgspec.msgpack.encode(files, order="sorted")).hexdigest()[:12]


def read_all(folder: Path, pattern: str = "*") -> Files:
    paths = sorted(filter(Path.is_file, folder.rglob(pattern)))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_all(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def packed(files: Files) -> bytes:
    """A zip that is gzipped whole: smaller than one compressed file by file, and a browser unpacks it itself.

    Its name must not end in .gz, or some hosts would have the browser unpack it on the way.
    """
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return gzip.compress(data.getvalue(), mtime=0)
