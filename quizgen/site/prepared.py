"""Banks, words and pictures as the export prepares them, since a browser has no PyYAML and no Pillow.

In the site, each YAML file keeps its name and holds its tree as JSON.
"""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from quizgen.base.errors import QuizgenError
from quizgen.base.tree import Tree
from quizgen.sheet.content import Image

_Plain = tuple[int, Any]  # a tree's line, and its value with every tree in it plain too


def tree_json(tree: Tree) -> bytes:
    return msgspec.json.encode(_plain(tree))


def read_tree(path: Path) -> Tree:
    return _tree(msgspec.json.decode(path.read_bytes()), path)


def read_opening(path: Path, names: Collection[str]) -> Tree:
    _, entries = msgspec.json.decode(path.read_bytes())
    line, fields = next(iter(entries.values()))
    return _tree((line, {name: fields[name] for name in names if name in fields}), path)


def read_picture(name: str, bank: Path) -> Image:
    pictures = _pictures(bank.with_name("pictures"))
    if name not in pictures:
        raise QuizgenError("pictures.missing", name=name, folder=bank.name)
    return pictures[name]


@cache
def _pictures(path: Path) -> dict[str, Image]:
    return msgspec.msgpack.decode(path.read_bytes(), type=dict[str, Image])


def _plain(tree: Tree) -> _Plain:
    if isinstance(tree.value, dict):
        return tree.line, {name: _plain(inner) for name, inner in tree.value.items()}
    if isinstance(tree.value, list):
        return tree.line, [_plain(inner) for inner in tree.value]
    return tree.line, tree.value


def _tree(plain: _Plain, path: Path) -> Tree:
    line, value = plain
    if isinstance(value, dict):
        value = {name: _tree(inner, path) for name, inner in value.items()}
    elif isinstance(value, list):
        value = [_tree(inner, path) for inner in value]
    return Tree(path, line, value)
