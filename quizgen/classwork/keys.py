"""Which key a sheet code means, and which keys make one assignment."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal

from quizgen.base.errors import QuizgenError
from quizgen.classwork.key_files import KeyFile
from quizgen.classwork.store import Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.names import name_words
from quizgen.sheet.keyfile import decode, decode_header
from quizgen.sheet.records import Sheet

_MOST_COMPARISONS = 200_000  # of mistyped codes with those of the keys, to suggest the nearest


def _repaired(key: bytes) -> int:
    return decode_header(key, Path()).repaired


class Keys:
    """Those of the store, and any that are `offered` beside them, by `fields.code`."""

    def __init__(self, store: Store, offered: Mapping[str, KeyFile] | None = None) -> None:
        self._store, self._offered = store, offered or {}
        stored = store.headers()
        self.stored = stored.keys()
        self.headers = {code: header for code, (header, _) in self._offered.items()} | stored
        self._sheets: dict[str, Sheet] = {}
        self._comparisons = 0

    def file(self, code: str) -> bytes:
        if code not in self.stored:
            return self._offered[code][1]
        # A copy from before a repair may be the last to come in.
        *earlier, latest = self._store.key_versions(code).values()
        return max(latest, *reversed(earlier), key=_repaired) if earlier else latest

    def compare(self, code: str) -> Literal["same", "edited", "repaired", "stale"]:
        """How the offered key differs from the stored one with this code.

        A version that was stored earlier counts as the same, so that it cannot undo a later edit.
        """
        header, offered = self._offered[code]
        ours = self.file(code)
        if offered == ours:
            return "same"
        if header.repaired != _repaired(ours):
            return "repaired" if header.repaired > _repaired(ours) else "stale"
        return "same" if offered in self._store.key_versions(code).values() else "edited"

    def sheet(self, code: str) -> Sheet:
        if code not in self._sheets:
            self._sheets[code] = decode(self.file(code), Path(self.headers[code].sheet))
        return self._sheets[code]

    def find(self, code: str) -> Sheet | None:
        """By a code in any spelling; None if no key has it."""
        code = fields.code(code)
        return self.sheet(code) if code in self.headers else None

    def called(self, code: str) -> str:
        """The code as it is printed, with the name on the sheet."""
        header = self.headers[code]
        return f"{header.sheet} ({header.student})" if header.student else header.sheet

    def nearest(self, typed: str) -> str:
        """The code that a mistyped one may mean, if any."""
        from difflib import get_close_matches

        self._comparisons += len(self.headers)
        candidates = self.headers if self._comparisons <= _MOST_COMPARISONS else {}
        return "".join(get_close_matches(fields.code(typed), candidates, 1, 0.7))

    def unknown(self, typed: str) -> QuizgenError:
        """Why no key fits a code."""
        if not typed:
            return QuizgenError("grading.no-code")
        if near := self.nearest(typed):
            return QuizgenError("grading.mistyped", sheet=typed, nearest=self.called(near))
        if len(self.headers) == 1:
            (only,) = self.headers.values()
            return QuizgenError("grading.other-sheet", sheet=typed, other=only.sheet)
        return QuizgenError("grading.no-key", sheet=typed)

    def made_with(self, codes: Collection[str]) -> set[str]:
        """These keys, the others of their runs of `generate`, and the same exam for other students.

        Next week's homework may ask the same questions, but it is issued to the same students.
        """
        runs: dict[object, list[str]] = defaultdict(list)
        for code, header in self.headers.items():
            runs[header.seed, header.run or self._layout(code)].append(code)
        found = {code for run in runs.values() if any(code in codes for code in run) for code in run}
        names = self._names(found)
        if names and len(found) < len(self.headers):
            layouts = {self._layout(run[0]) for run in runs.values() if run[0] in found}
            for run in runs.values():
                others = self._names(run)
                if others and others.isdisjoint(names) and self._layout(run[0]) in layouts:
                    found.update(run)
        return found

    def _names(self, codes: Iterable[str]) -> set[tuple[str, ...]]:
        return {name_words(name) for code in codes if (name := self.headers[code].student)}

    def _layout(self, code: str) -> object:
        """The labels, entries and parts, which all variants of one exam share.

        A damaged key matches no other.
        """
        try:
            exercises = self.sheet(code).exercises
        except QuizgenError:
            return code
        return tuple((part.label, one.entry, part.name) for one in exercises for part in one.parts)
