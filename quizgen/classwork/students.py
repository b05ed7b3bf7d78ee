"""Who is in the class: the students of the roster, and those whom sheets were issued to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from quizgen.base.cells import Row
from quizgen.base.characters import exact
from quizgen.base.words import LANGUAGES, say
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.names import letters, words
from quizgen.classwork.submissions.roster import Roster
from quizgen.sheet.keyfile import Header
from quizgen.sheet.records import Student

WORKSHEET = ("identifier", "grade", "maximum", "modified", "comments")
_ID_FIELDS = ("id", "number", "login")
_DIGITS = re.compile(r"\d+")
_NAME_AND_ID = re.compile(r"(.*\S)\s*\(([^()]+)\)")


class Member(Student, frozen=True):
    """A student as the class list knows them."""

    participant: str = ""  # Moodle's number for the student in this assignment
    row: int | None = None  # in the roster's table
    suffix: str = ""  # sets apart those whom `identity` does not: namesakes with no ID, or Moodle's numbers

    @property
    def key(self) -> str:
        return f"{'id' if self.id else 'name'}:{self.identity}{self.suffix}"


def _id_form(text: str) -> tuple[str, str, str]:
    """`s012@x.org` as what stands around its number, that number, and its domain."""
    local, _, domain = text.casefold().partition("@")
    return _DIGITS.sub("#", local), "".join(_DIGITS.findall(local)), domain


def _compared(one: str, other: str) -> bool | None:
    """Whether two IDs are the same; None if they are of different kinds, as a login and a number are."""
    (form, number, domain), (other_form, other_number, other_domain) = _id_form(one), _id_form(other)
    if form == other_form and number.lstrip("0") == other_number.lstrip("0"):
        return True
    if domain and other_domain:
        return False if domain == other_domain else None
    return False if form == other_form and abs(len(number) - len(other_number)) <= 1 else None


def name_and_id(text: str) -> tuple[str, str]:
    """From `Ann Lee (101)`, as namesakes are shown."""
    match = _NAME_AND_ID.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


def worksheet_columns(titles: Row) -> dict[str, int]:
    """Where Moodle's grading worksheet has each of WORKSHEET. Empty for any other table."""
    spellings = {
        exact(title): name
        for name in WORKSHEET
        for lang in LANGUAGES
        for title in say(f"reports.worksheet-{name}", lang).split("|")
    }
    columns = {spellings[exact(t)]: index for index, t in enumerate(titles) if exact(t) in spellings}
    return columns if {"identifier", "grade"} <= columns.keys() else {}


class ClassList:
    """Each student once, under their `key`."""

    def __init__(self, roster: Roster | None, headers: Mapping[str, Header]) -> None:
        self.has_roster = roster is not None
        self.members: dict[str, Member] = {}
        self.owners: dict[str, Member] = {}  # by sheet code
        self.codes: dict[str, list[str]] = defaultdict(list)  # of each member's sheets
        self._ids_of: dict[str, list[str]] = defaultdict(list)
        self._ids: dict[str, dict[str, Member]] = defaultdict(dict)
        self._participants: dict[str, Member] = {}
        self._names: dict[str, list[Member]] = defaultdict(list)
        self._words: dict[tuple[str, ...], list[Member]] = defaultdict(list)
        for member, ids in _listed(roster) if roster else ():
            self.add(member, ids)
        issued = Counter[str]()
        # Those whom an ID names come first, so that no namesake's sheet is taken for theirs.
        for code in sorted(headers, key=lambda code: (not self.with_id(headers[code].student_id), code)):
            if headers[code].student or headers[code].student_id:
                owner = self.owners[code] = self._owner(headers[code], issued)
                self.codes[owner.key].append(code)

    def add(self, member: Member, ids: Iterable[str] = ()) -> Member:
        """The member as the list already knows them, if it does."""
        key = member.key
        if key not in self.members:
            self.members[key] = member
            for student_id in filter(None, (member.id, *ids)):
                self._add_id(member, student_id)
            if member.participant:
                self._participants[member.participant] = member
            if member.name:
                self._names[exact(member.name)].append(member)
                self._words[words(member.name)].append(member)
        return self.members[key]

    def _add_id(self, member: Member, student_id: str) -> None:
        self._ids_of[member.key].append(student_id)
        self._ids[student_id.casefold()][member.key] = member

    def keys_of(self, member: Member) -> list[str]:
        """Their `key`, and those that they had before a roster gave them an ID, or another kind of ID."""
        ids = [one for one in self._ids_of.get(member.key, ()) if self.with_id(one) and not member.suffix]
        earlier = [Member(id=student_id).key for student_id in ids]
        if [one.key for one in self._names.get(exact(member.name), ())] == [member.key]:
            earlier.append(Member(member.name).key)
        return list(dict.fromkeys([member.key, *earlier]))

    def with_id(self, *ids: str) -> Member | None:
        for student_id in ids:
            found = self._ids.get(student_id.casefold(), {})
            if len(found) == 1:
                return next(iter(found.values()))
        return None

    def rival_id(self, member: Member, given: str) -> str:
        """The member's own ID of the kind that is given, if that differs: a namesake has given it."""
        found = {_compared(given, own): own for own in self._ids_of.get(member.key, ())} if given else {}
        return "" if True in found else found.get(False, "")

    def with_participant(self, number: str) -> Member | None:
        return self._participants.get(number)

    def with_name(self, name: str) -> list[Member]:
        if not name or not self.members:
            return []
        return self._names.get(exact(name)) or self._words.get(words(name), [])

    def with_part_of_name(self, text: str) -> list[Member]:
        """Those with a sheet of their own in whose name each word of the text starts a word."""
        return [
            member
            for member in self.owners.values()
            if all(any(word.startswith(typed) for word in words(member.name)) for typed in words(text))
        ]

    def has_letters(self, name: str) -> bool:
        """Whether an LMS may mean one of them by this name, which it gives without its spaces."""
        return any(letters(member.name) == letters(name) for member in self.members.values())

    def called(self, text: str) -> list[Member]:
        """Whom a teacher may mean by a name, an ID, or `name (ID)`."""
        if member := self.with_id(text):
            return [member]
        if namesakes := self.with_name(text):
            return namesakes
        member = self.with_id(name_and_id(text)[1])
        return [member] if member else []

    def _owner(self, header: Header, issued: Counter[str]) -> Member:
        if member := self.with_id(header.student_id):
            return member
        listed = [one for one in self.with_name(header.student) if one.row is not None]
        listed = [member for member in listed if not self.rival_id(member, header.student_id)]
        # A roster may hold another kind of ID than the keys do. Its student is then the first to claim them.
        if len(listed) == 1 and not (header.student_id and listed[0].key in self.codes):
            if header.student_id:
                self._add_id(listed[0], header.student_id)
            return listed[0]
        if listed and not any(member.id for member in listed):
            issued[listed[0].key] += 1
            return listed[(issued[listed[0].key] - 1) % len(listed)]
        return self.add(Member(header.student, header.student_id))


def _listed(roster: Roster) -> Iterator[tuple[Member, list[str]]]:
    """Each student of a roster, with every ID in their row."""
    grid = roster.grid
    titles = [] if grid.header is None else grid.rows[grid.header]
    id_columns = [index for index, title in enumerate(titles) if fields.field_of(title) in _ID_FIELDS]
    identifier = worksheet_columns(titles).get("identifier")
    namesakes = Counter[str]()
    for student, row in zip(roster.students, roster.rows, strict=True):
        cells = grid.rows[row] + [""] * len(titles)
        namesakes[student.identity] += 1
        suffix = f" ({namesakes[student.identity]})" if namesakes[student.identity] > 1 else ""
        participant = "" if identifier is None else "".join(filter(str.isdecimal, cells[identifier]))
        yield Member(student.name, student.id, participant, row, suffix), [cells[i] for i in id_columns]
