"""XML and zip files, each sealed with its own digest so that an untouched export can be recognized."""

import re
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.base import limits
from quizgen.base.files import read_bytes

XML_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """An element whose children are XML already. `continue_` stands for `continue`."""
    pairs = "".join(f' {key.rstrip("_")}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


def leaf(name: str, text: object, /, **attributes: object) -> str:
    """An element that holds text."""
    return tag(name, escape(str(text), quote=False), **attributes)


def xml_file(root: str) -> bytes:
    return xml_bytes(f"{XML_HEAD}{root}\n")


def xml_bytes(xml: str) -> bytes:
    return _NOT_XML.sub("\ufffd", xml).encode()


def _seal(data: bytes) -> bytes:
    """It ends a file: as a comment in XML, and as a zip's own comment."""
    return f"<!-- quizgen {sha256(data).hexdigest()[:32]} -->\n".encode()


_SEAL_BYTES = len(_seal(b""))


def sealed(data: bytes) -> bytes:
    return data + _seal(data)


def sealed_zip(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = bytes(_SEAL_BYTES)
        for name, data in files.items():
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return sealed(buffer.getvalue()[:-_SEAL_BYTES])


def is_untouched_export(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > limits.EXPORT_BYTES:
        return False
    data = read_bytes(path, limits.EXPORT_BYTES)
    return data.endswith(_seal(data[:-_SEAL_BYTES]))
