"""Parts to read and mark against."""

from quizgen.sheet.model import Part


def part(type, key="", symbols="", options=0, **fields):
    if isinstance(symbols, str):
        symbols = dict.fromkeys(symbols.split(), "real")
    fields = {"label": "1a", "name": "a", "answer": key} | fields
    return Part(type=type, key=key, symbols=symbols, options=tuple(map(str, range(options))), **fields)
