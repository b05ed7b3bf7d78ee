"""What the manual's pages hold: commands, files to save, links and headings."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_INLINE_COMMAND = re.compile(r"(\S*\b(quizgen|python3?|py|pip|pytest|ruff|mypy|source|eval|git|cd) |\.ci/)")
_NOT_COMMANDS = {"", "csv", "json", "pycon", "text", "yaml"}  # the languages of other blocks


@dataclass(frozen=True)
class Command:
    line: str
    shown: str | None = None  # its output, if the page gives that


@dataclass(frozen=True)
class File:
    name: str
    text: str


@cache
def _tokens(page):
    """Blocks and the pieces of their text, in the page's order."""
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def blocks(page, language):
    return [token.content for token in _tokens(page) if token.type == "fence" and token.info == language]


def _commands(fence):
    if fence.info == "sh":
        return [Command(step) for line in fence.content.splitlines() for step in line.split(" && ") if step]
    if fence.info == "console":
        before, *runs = re.split(r"^\$ ", fence.content, flags=re.MULTILINE)
        assert not before, f"output with no command: {before}"
        return [Command(*run.split("\n", 1)) for run in runs]
    assert fence.info in _NOT_COMMANDS, f"no rule reads a block of {fence.info}"
    return []


def steps(page):
    """A block of YAML is the file that the text last named, other than in a link."""
    name, is_link = None, False
    for token in _tokens(page):
        if token.type in ("link_open", "link_close"):
            is_link = token.type == "link_open"
        elif token.type == "code_inline" and _INLINE_COMMAND.match(token.content):
            yield Command(token.content)
        elif token.type == "code_inline" and re.fullmatch(r"\S+\.yaml", token.content) and not is_link:
            name = token.content
        elif token.type == "fence" and token.info == "yaml" and name:
            yield File(name, token.content)
        elif token.type == "fence":
            yield from _commands(token)


def links(page):
    """The file and the anchor of each link and picture within the repository."""
    for token in _tokens(page):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and not re.match(r"\w+:", address):
            path, _, anchor = unquote(address).partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = _tokens(page)
    titles = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}
