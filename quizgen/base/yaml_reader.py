"""Parsing YAML into a tree, within limits."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml

from quizgen.base import limits
from quizgen.base.files import read_bytes
from quizgen.base.tree import Place, Tree

_CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]"  # slow to compile, and seldom needed
# Text from a web page has no-break spaces where YAML wants plain ones: in an indent, and after `-` or `:`.
_LAYOUT = re.compile(rb"^(?:[ -]|\xc2\xa0)+(?:[\w-]+:\xc2\xa0)?|^[\w-]+:\xc2\xa0", re.MULTILINE)
_NO_BREAK = b"\xc2\xa0"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_tree(path: Path) -> Tree:
    data = read_bytes(path, limits.BANK_BYTES)
    if _NO_BREAK in data and not data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        data = _LAYOUT.sub(lambda found: found[0].replace(_NO_BREAK, b" "), data)
    try:
        events = yaml.parse(data, _LOADER)
        builder = _Builder(path, events)
        documents = [builder.build(next(events), 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Place(path, line).blame("bank.yaml", reason=error.problem) from error
    except yaml.YAMLError as error:
        raise Place(path, 1).blame("bank.encoding") from error
    if len(documents) > 1:
        raise documents[1].blame("bank.one-document")
    return documents[0] if documents else Tree(path, 1, "")


def read_opening(path: Path, names: Collection[str]) -> Tree:
    """The leading fields among `names` of a sound file's first item. The rest is never parsed."""
    events = yaml.parse(path.read_bytes(), _LOADER)
    builder = _Builder(path, events)
    item = next(event for event in events if isinstance(event, yaml.ScalarEvent))
    next(events)  # the start of its mapping
    fields = {}
    while (name := getattr(next(events), "value", "")) in names:
        fields[name] = builder.build(next(events), 2)
    return Tree(path, item.start_mark.line + 1 if item.start_mark else 1, fields)


def _height(tree: Tree) -> int:
    if isinstance(tree.value, str):
        return 0
    return 1 + max(
        map(_height, tree.value if isinstance(tree.value, list) else tree.value.values()), default=0
    )


class _Builder:
    """Builds from events: PyYAML's own tree hides repeated keys, and bounds neither depth nor aliases."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.anchors: dict[str, tuple[Tree, int]] = {}
        self.size = 0  # with aliases written out

    def build(self, event: Any, depth: int) -> Tree:
        line, before = event.start_mark.line + 1, self.size
        alias = None
        if isinstance(event, yaml.AliasEvent):
            alias = self.alias(str(event.anchor), Place(self.path, line))
        if depth + (_height(alias) if alias else 0) > limits.YAML_DEPTH:
            raise Place(self.path, line).blame("bank.too-deep", limit=limits.YAML_DEPTH)
        if alias:
            return alias
        if event.tag:
            raise Place(self.path, line).blame("bank.tag", tag=event.tag)
        if isinstance(event, yaml.ScalarEvent):
            tree = Tree(self.path, line, event.value)
            self.size += len(event.value)
            if len(event.value) > limits.TEXT_CHARACTERS:
                raise tree.blame("bank.long-text", limit=limits.TEXT_CHARACTERS)
            if event.style == '"' and re.search(_CONTROL, event.value):
                raise tree.blame("bank.backslash")
        elif isinstance(event, yaml.SequenceStartEvent):
            tree = Tree(self.path, line, self.sequence(depth))
        else:
            tree = Tree(self.path, line, self.mapping(depth))
        self.size += 1
        if event.anchor:
            self.anchors[event.anchor] = tree, self.size - before
        return tree

    def alias(self, name: str, place: Place) -> Tree:
        if name not in self.anchors:
            raise place.blame("bank.no-anchor", name=name)
        tree, size = self.anchors[name]
        self.size += size
        if self.size > limits.BANK_BYTES:
            raise place.blame("bank.aliases", limit=limits.BANK_BYTES // 10**6)
        return tree

    def sequence(self, depth: int) -> list[Tree]:
        items: list[Tree] = []
        joined, last_end = [], None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.build(event, depth + 1))
            if last_end == (event.start_mark.line, event.start_mark.column - 1):
                joined.append(items[-2:])
            last_end = event.end_mark.line, event.end_mark.column
        # [1,2,3] is plain enough, but [0,5] and [0,5, 1,5] may mean decimal commas.
        if joined and (len(joined) < len(items) - 1 or len(items) == 2):
            for left, right in joined:
                if re.fullmatch(r"-?[0-9]+,[0-9]+", f"{left.value},{right.value}"):
                    raise left.blame("bank.decimal-comma", left=left.value, right=right.value)
        return items

    def mapping(self, depth: int) -> dict[str, Tree]:
        fields: dict[str, Tree] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.build(event, depth + 1)
            name = key.text()
            if name in fields:
                raise key.blame("bank.repeated", name=name, first=fields[name].line)
            # A value takes its key's line, which is where a reader looks for it.
            fields[name] = Tree(self.path, key.line, self.build(next(self.events), depth + 1).value)
        return fields
