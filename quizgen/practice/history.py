"""The student's history. Each answer is committed at once, and its skill changes when the exercise ends."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from quizgen.answers.marking import Mark
from quizgen.bank.drawing.narrowing import Aim, form_of
from quizgen.bank.heading import CourseScope, item_name
from quizgen.base.words import Lang
from quizgen.practice.attempt import CHECK, FOLLOW_UP, Attempt
from quizgen.practice.history_file import FORMAT, opened, writing
from quizgen.practice.skills import Skill, learn
from quizgen.sheet.records import Exercise

_RECENT_ANSWERS = 600  # more than the longest day of practice has


class ExamDate(NamedTuple):
    day: date
    minutes: int  # of practice a day


class Visit(Struct):
    """One exercise, with its follow-ups."""

    entry: str
    skill: str
    source: str
    day: date
    seconds: float  # 0 for a sheet, which is not timed
    is_right: bool


class Day(Struct, frozen=True):
    day: date
    answered: int
    right: int


class Settings(Struct, frozen=True):
    """What the student last asked for."""

    lang: Lang | None = None
    scope: CourseScope | None = None


# The next three are stored as JSON, so their fields are part of the format.


class MockScore(Struct, frozen=True):
    day: date
    title: str  # of the exam file, if it had one
    score: float
    points: float
    pending: int  # parts that nobody marked
    finished: bool  # false if the student left before the end


class Answered(Struct, frozen=True):
    response: str
    score: str | None  # an exact fraction
    mistakes: tuple[str, ...]


class Miss(Struct, frozen=True):
    """An exercise that lost marks."""

    day: date
    exercise: Exercise
    answers: tuple[Answered, ...]  # of its first parts


class History:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def skills(self) -> dict[str, Skill]:
        rows = self._db.execute("SELECT skill, state FROM skills").fetchall()
        return {skill: msgspec.json.decode(state, type=Skill) for skill, state in rows}

    def misses(self) -> dict[str, dict[str, Miss]]:
        """By skill: the latest miss that showed each mistake, and under "" the latest of all."""
        misses: dict[str, dict[str, Miss]] = {}
        for skill, mistake, state in self._db.execute("SELECT skill, mistake, state FROM misses").fetchall():
            misses.setdefault(skill, {})[mistake] = msgspec.json.decode(state, type=Miss)
        return misses

    def aims(self, skill: str) -> dict[str, Aim]:
        """The skill's open and suspected mistakes, each in the form in which it was last made."""
        state = self._skill(skill)
        if state is None:
            return {}
        aims = {}
        for id_ in (*state.open_habits, *state.suspects):
            # A suspect has no miss of its own, and format 1 kept none at all.
            row = self._db.execute(
                "SELECT state FROM misses WHERE skill = ? AND mistake = ?",
                [skill, id_ if id_ in state.open_habits else ""],
            ).fetchone()
            givens = msgspec.json.decode(row[0], type=Miss).exercise.givens if row else {}
            aims[id_] = Aim(id_, form_of(givens))
        return aims

    def mocks(self) -> list[MockScore]:
        rows = self._db.execute("SELECT state FROM mocks ORDER BY rowid").fetchall()
        return [msgspec.json.decode(state, type=MockScore) for (state,) in rows]

    def known(self) -> set[str]:
        """The rules that the student has applied without a fault."""
        return {name for (name,) in self._db.execute("SELECT name FROM known")}

    def settings(self) -> Settings:
        rows = self._db.execute("SELECT name, value FROM settings WHERE name NOT LIKE 'sitting %'")
        return msgspec.convert(dict(rows), Settings)

    def unfinished(self, name: str) -> str:
        """What `keep_unfinished` was given, or nothing."""
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [f"sitting {name}"]).fetchone()
        return str(row[0]) if row else ""

    def exam_date(self) -> ExamDate | None:
        rows = self._db.execute("SELECT day, minutes FROM exam").fetchall()
        return msgspec.convert(rows[0], ExamDate) if rows else None

    def days(self) -> list[Day]:
        """Every day with an answer, in order."""
        rows = self._db.execute(
            """SELECT substr(time, 1, 10) AS day, count(*), sum(verdict IN ('correct', 'carried'))
            FROM answers WHERE verdict != 'blank' GROUP BY day ORDER BY day"""
        )
        return [Day(msgspec.convert(day, date), answered, right) for day, answered, right in rows]

    def visits(self) -> list[Visit]:
        """The latest exercises, in order."""
        rows = self._db.execute(
            """SELECT entry, question, variant, part, source, substr(time, 1, 10), seconds, verdict
            FROM answers ORDER BY rowid DESC LIMIT ?""",
            [_RECENT_ANSWERS],
        )
        visits: list[Visit] = []
        exercise, parts = None, set[str]()
        for entry, question, variant, part, source, day, seconds, verdict in reversed(rows.fetchall()):
            is_next_part = exercise == (source, entry, variant) and part not in parts
            if visits and (is_next_part or source == FOLLOW_UP):
                visits[-1].seconds += seconds or 0
                visits[-1].is_right &= verdict == "correct"
                parts.add(part)
            else:
                skill, when = item_name(entry, question), msgspec.convert(day, date)
                visits.append(Visit(entry, skill, source, when, seconds or 0, verdict == "correct"))
                exercise, parts = (source, entry, variant), {part}
        return visits

    def record(self, attempt: Attempt, mark: Mark, now: datetime, seconds: float) -> None:
        """Add the mark to the attempt, and to the file for good."""
        with writing(self._db):
            self._add(attempt, mark, now, round(seconds, 1))

    def rewrite(self, attempt: Attempt, marks: Iterable[Mark], now: datetime, seconds: float) -> None:
        """Replace all that the file has of the attempt, whose answers may change until it is concluded."""
        with writing(self._db):
            self._db.executemany(
                "DELETE FROM answers WHERE rowid = ?", [[row] for row in attempt.rows.values()]
            )
            attempt.rows.clear()
            attempt.marks.clear()
            for mark in marks:
                self._add(attempt, mark, now, 0.0 if attempt.marks else round(seconds, 1))

    def conclude(self, attempt: Attempt, today: date) -> None:
        """Store the attempt's marks as they finally stand, and what they say of its skill."""
        with writing(self._db):
            self._conclude(attempt, today)

    def has(self, attempt: Attempt) -> bool:
        """Whether this exercise of a sheet has been recorded."""
        rows = self._db.execute(
            "SELECT 1 FROM answers WHERE source = ? AND entry = ? AND variant = ? LIMIT 1",
            [attempt.source, attempt.exercise.entry, attempt.exercise.variant],
        )
        return bool(rows.fetchall())

    def record_whole(self, attempts: Iterable[Attempt], now: datetime) -> int:
        """Add a sheet's exercises without their pending marks, and say how many were new."""
        added = 0
        with writing(self._db):
            for attempt in attempts:
                marks = [mark for mark in attempt.marks if mark.score is not None]
                if any(mark.verdict != "blank" for mark in marks) and not self.has(attempt):
                    exercise = replace(attempt.exercise, parts=tuple(mark.part for mark in marks))
                    marked = replace(attempt, exercise=exercise, marks=[])
                    for mark in marks:
                        self._add(marked, mark, now, None)
                    self._conclude(marked, now.date())
                    added += 1
        return added

    def record_mock(self, score: MockScore) -> None:
        self._db.execute("INSERT INTO mocks VALUES (?)", [_json(score)])

    def add_known(self, names: Iterable[str]) -> None:
        self._db.executemany("INSERT OR IGNORE INTO known VALUES (?)", [[name] for name in names])

    def remember(self, settings: Settings) -> None:
        """What is None stays as it was."""
        given = [(name, value) for name, value in asdict(settings).items() if value]
        self._db.executemany("REPLACE INTO settings VALUES (?, ?)", given)

    def keep_unfinished(self, name: str, state: str) -> None:
        """It goes among the settings, where every version passes over a name that it does not know."""
        if state != self.unfinished(name):
            self._db.execute("REPLACE INTO settings VALUES (?, ?)", [f"sitting {name}", state])

    def set_exam_date(self, exam: ExamDate | None) -> None:
        with writing(self._db):
            self._db.execute("DELETE FROM exam")
            if exam:
                self._db.execute("INSERT INTO exam VALUES (?, ?)", [exam.day.isoformat(), exam.minutes])

    def reset(self) -> None:
        with writing(self._db):
            for (table,) in self._db.execute(
                "SELECT name FROM sqlite_master WHERE type = 'table'"
            ).fetchall():
                self._db.execute(f'DELETE FROM "{table}"')
        self._db.execute("VACUUM")

    def export(self) -> dict[str, object]:
        """Everything in the file."""
        rows = self._db.execute("SELECT * FROM answers ORDER BY rowid")
        columns = [column[0] for column in rows.description]
        answers = [dict(zip(columns, row, strict=True)) for row in rows]
        for answer in answers:
            answer["mistakes"] = msgspec.json.decode(answer["mistakes"])
        exam = self.exam_date()
        return {
            "format": FORMAT,
            "exam": exam and exam._asdict(),
            "settings": self.settings(),
            "known": sorted(self.known()),
            "mocks": self.mocks(),
            "skills": self.skills(),
            "misses": self.misses(),
            "answers": answers,
        }

    def _skill(self, skill: str) -> Skill | None:
        row = self._db.execute("SELECT state FROM skills WHERE skill = ?", [skill]).fetchone()
        return msgspec.json.decode(row[0], type=Skill) if row else None

    def _add(self, attempt: Attempt, mark: Mark, now: datetime, seconds: float | None) -> None:
        answered = _answered(mark)
        row = (
            now.isoformat(timespec="seconds"),
            attempt.source,
            attempt.exercise.entry,
            attempt.exercise.variant,
            mark.part.name,
            answered.response,
            mark.verdict,
            answered.score,
            mark.part.points,
            _json(answered.mistakes),
            attempt.hints,
            seconds,
            mark.part.question,
        )
        cursor = self._db.execute(f"INSERT INTO answers VALUES ({', '.join('?' * len(row))})", row)
        assert cursor.lastrowid is not None
        attempt.rows[mark.part.name] = cursor.lastrowid
        attempt.marks.append(mark)

    def _conclude(self, attempt: Attempt, today: date) -> None:
        answers = tuple(map(_answered, attempt.marks))
        for mark, answered in zip(attempt.marks, answers, strict=True):
            self._db.execute(
                "UPDATE answers SET verdict = ?, score = ?, mistakes = ? WHERE rowid = ?",
                [mark.verdict, answered.score, _json(answered.mistakes), attempt.rows[mark.part.name]],
            )
        if attempt.source == CHECK:
            return
        # Read inside the transaction: another drill may have changed the skill since this exercise began.
        if skill := learn(self._skill(attempt.skill), attempt, today, self.aims(attempt.skill).values()):
            self._db.execute("REPLACE INTO skills VALUES (?, ?)", [attempt.skill, _json(skill)])
        if attempt.has_fault:
            miss = _json(Miss(today, attempt.exercise, answers))
            for mistake in ("", *attempt.mistakes_made):
                self._db.execute("REPLACE INTO misses VALUES (?, ?, ?)", [attempt.skill, mistake, miss])


def local_now() -> datetime:
    return datetime.now().astimezone()


@contextmanager
def open_history(path: Path | None, *, write: bool) -> Iterator[History]:
    """With no path, or no file to read, it is an empty one in memory."""
    with opened(path, write=write) as db:
        yield History(db)


def _answered(mark: Mark) -> Answered:
    response = mark.response.encode(errors="replace").decode()
    score = None if mark.score is None else str(mark.score)
    return Answered(response, score, tuple(mistake.id for mistake in mark.mistakes))


def _json(value: object) -> str:
    return msgspec.json.encode(value, order="deterministic").decode()
