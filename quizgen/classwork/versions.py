"""Giving typed submissions their IDs.

A file that comes again replaces, student by student, what it brought before, and takes nobody away.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from quizgen.base.characters import exact
from quizgen.classwork.rulings import Rulings, digest
from quizgen.classwork.store import Source
from quizgen.classwork.students import Member
from quizgen.classwork.submissions.names import fits, words
from quizgen.classwork.submissions.submission import Submission


def _content(one: Submission) -> str:
    """A digest of what the submission says. Moving its file or its row does not change it."""
    return digest((one.sheet, one.student, one.student_id, one.sender_id, one.lines, one.marks, one.details))


def _outline(one: Submission) -> tuple[str, int, bytes]:
    """The submission without its non-ASCII letters, to recognize it when it is read in another encoding."""
    typed = "".join([one.student, *(line.text for line in one.lines)])
    return one.sender_id, one.row, typed.encode("ascii", errors="ignore").replace(b" ", b"")


class Versions:
    def __init__(
        self,
        stored: dict[str, Submission],
        sources: Iterable[Source],
        owners: Mapping[str, Member],
        rulings: Rulings,
    ) -> None:
        """`sources` include the forgotten ones, and `owners` are those whom sheets were issued to."""
        self.changed: list[Submission] = []
        self._stored, self._owners, self._rulings = stored, owners, rulings
        self._paths: dict[str, list[Path]] = defaultdict(list)
        self._revised: dict[str, str] = {}
        for source in sources:
            self._revised |= source.revised
            for id_ in () if source.is_forgotten else source.brought:
                self._paths[id_].append(source.path)
        self._twins: dict[str, list[Submission]] = defaultdict(list)
        for one in stored.values():
            self._twins[_content(one)].append(one)

    def take(
        self, path: Path, new: Sequence[Submission], brought: Sequence[str], *, is_recoded: bool
    ) -> list[str]:
        """The IDs of the `new` submissions that a file holds, and of those that they supersede.

        With `is_recoded` the file has not changed, and is only read in another encoding.
        """
        earlier = {id_: self._stored[id_] for id_ in brought if id_ in self._stored}
        garbled = {_outline(old): old for old in earlier.values()} if is_recoded else {}
        ids: dict[str, None] = {}
        changed = []
        for one in new:
            if twin := self._twin(one, earlier, ids, path) or (garbled and garbled.pop(_outline(one), None)):
                ids[self._put(one, twin, path)] = None
            else:
                changed.append(one)
        left: dict[object, list[Submission]] = defaultdict(list)
        for old in earlier.values():
            # New work that took the place of an ignored submission would be ignored too.
            if old.id not in ids and not self._rulings.ignores(old.id):
                for clue in self._clues(old):
                    left[clue].append(old)
        for one in changed:
            olds = [old for old in self._of_same_student(one, left) if old.id not in ids]
            if one.answered or not any(old.answered for old in olds):  # an emptied row takes nothing away
                ids[self._put(one, olds[0] if olds else None, path)] = None
        superseded = [old.id for old in earlier.values() if old.is_superseded]
        for one in (one for one in new if one.answered and (one.student or one.student_id or one.sender_id)):
            for old in self._of_same_student(one, left):
                if old.id not in ids:
                    superseded.append(self._put(replace(old, is_superseded=True), old, path))
        return [*ids, *superseded]

    def revised(self, ids: Iterable[str]) -> dict[str, str]:
        """The IDs of those that have changed since they first came, by the digest of their content.

        With this, a forgotten submission that comes back gets its old ID, and so its rulings.
        """
        contents = {id_: _content(self._stored[id_]) for id_ in ids if id_ in self._stored}
        return {content: id_ for id_, content in contents.items() if content != id_}

    def _twin(
        self, one: Submission, earlier: Collection[str], taken: Collection[str], path: Path
    ) -> Submission | None:
        """The same submission: from this file, from one that has moved, or from another download.

        With no ID, equal answers in two files may well be two students'.
        """
        twins = [twin for twin in self._twins.get(_content(one), ()) if twin.id not in taken]
        for twin in sorted(twins, key=lambda twin: twin.id not in earlier):
            has_id = one.sender_id or one.student_id
            has_moved = not any(other.exists() for other in self._paths[twin.id] if other != path)
            if twin.id in earlier or has_moved or (has_id and not twin.is_superseded):
                return self._stored[twin.id]
        return None

    def _clues(self, one: Submission) -> list[object]:
        """Two submissions of one student have at least one of these in common."""
        sheet = one.code if one.code in self._owners else ""
        clues = [("sender", one.sender_id), ("id", exact(one.student_id)), ("sheet", sheet)]
        return [words(one.student), *(clue for clue in clues if clue[1])]

    def _of_same_student(self, new: Submission, olds: Mapping[object, list[Submission]]) -> list[Submission]:
        near = {old.id: old for clue in self._clues(new) for old in olds.get(clue, ())}
        return [old for old in near.values() if self._is_same_student(old, new)]

    def _is_same_student(self, old: Submission, new: Submission) -> bool:
        is_same_sheet = old.code == new.code if old.code else bool(new.code) or old.sheet == new.sheet
        if not is_same_sheet:
            return False
        if old.sender_id or new.sender_id:
            return old.sender_id == new.sender_id
        if old.student_id and new.student_id:
            return exact(old.student_id) == exact(new.student_id)
        owner = self._owners.get(new.code)
        if owner and fits(old.student, owner.name) and fits(new.student, owner.name):
            return True
        if not old.student:  # it may be anybody's, so it gives way only while nothing has been done with it
            return not (new.student or new.row or old.row) and not self._rulings.about(old.id)
        has_gained_id = bool(old.student_id) != bool(new.student_id)
        return words(old.student) == words(new.student) and (has_gained_id or old.details == new.details)

    def _put(self, new: Submission, old: Submission | None, path: Path) -> str:
        """Returns its ID: that of the `old` one, whose place it takes, or else one of its own."""
        content = _content(new)
        if old is None:
            ids = (
                self._revised.get(content, content) if number == 1 else f"{content}x{number}"
                for number in count(1)
            )
            new = replace(
                new, id=next(id_ for id_ in ids if id_ not in self._stored), received=time.time_ns()
            )
        else:
            is_same = (content, new.is_superseded) == (_content(old), old.is_superseded)
            received = old.received if is_same else max(time.time_ns(), old.received + 1)
            code = (old.code or new.code) if is_same else new.code
            new = replace(new, id=old.id, received=received, code=code, note=new.note or old.note)
        if new != old:
            self._stored[new.id] = new
            self._twins[content].append(new)
            self.changed.append(new)
        self._paths[new.id].append(path)
        return new.id
