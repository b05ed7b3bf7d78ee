"""Matching a submission's lines with a sheet's parts. What cannot be placed never turns into a 0."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.answers.inputs import Boxes, Lines, Ticks
from quizgen.answers.types import type_of
from quizgen.base.characters import latin
from quizgen.base.errors import QuizgenError
from quizgen.classwork.submissions.joining import joined, number_of
from quizgen.classwork.submissions.submission import Line, Problem, Submission
from quizgen.sheet.records import Part

_CYRILLIC_IN_ORDER = dict(zip("абвгде", ascii_lowercase, strict=False))
# As in `1a: 14, 1b: 12`.
_LABEL_INSIDE = re.compile(r"[\s,;](\d{1,3}[a-zA-Z]?):")
# In an essay, “Step 3:” is no label. `5 0.375` on a line of its own, or `… noise. 5: 0.375`, may be one.
_LABEL_IN_ESSAY = re.compile(r"^(\d{1,3}[a-zA-Z]?) +[-+(\[]?\d|(?<=[.,;] )(\d{1,3}[a-zA-Z]?):")
_STRAYS_TOLD = 10
_OF_PAGE = ("scans.no-page", "scans.page-unseen", "scans.page-faint", "scans.page-unclear")


class Response(NamedTuple):
    """Everything that was written for one part."""

    texts: tuple[str, ...]
    doubt: QuizgenError | None = None  # why a person must look at it, whatever it says
    page: str = ""  # if it was written on paper, the `original` of each page, with spaces between
    mark: Fraction | None = None  # that the teacher typed into a table beside it
    has_working: bool = False  # its question has a box for working, which is not seen to be empty

    @property
    def is_elsewhere(self) -> bool:
        """Its box is empty, and the answer may be on another page."""
        return self.doubt is not None and self.doubt.message == "scripts.elsewhere"

    @property
    def is_blank(self) -> bool:
        return not any(self.texts) and (self.doubt is None or self.is_elsewhere)

    @property
    def absent(self) -> bool:
        """Nothing is said of this part, which is not to say that it was left blank."""
        return self.doubt is not None and not any(self.texts) and not self.page

    @property
    def needs_page(self) -> bool:
        """Its page is missing or cannot be read well, and is better scanned again than read box by box."""
        return self.doubt is not None and self.doubt.message in _OF_PAGE

    @property
    def shown(self) -> str:
        return self.texts[0] if len(self.texts) == 1 else " | ".join(text or "—" for text in self.texts)


def match_lines(
    submission: Submission, parts: Mapping[str, Part]
) -> tuple[dict[str, Response], list[Problem]]:
    """The responses by label, with `parts` by label too. A part that was left blank has none."""
    lines = _relabelled(submission.lines, parts)
    responses: dict[str, Response] = {}
    strays: list[Line] = []
    for line in joined(lines, parts):
        if line.label not in parts:
            strays += [line] if line.text else []
            continue
        text, doubt = _checked(line, parts[line.label])
        if not text and not doubt:
            continue
        if earlier := responses.get(line.label):
            responses[line.label] = Response((*earlier.texts, text), doubt or earlier.doubt)
        else:
            responses[line.label] = Response((text,), doubt)
    for label, text in _run_together(lines, parts):
        responses.setdefault(label, Response((text,), QuizgenError("submissions.run-together")))
    problems = [_stray(line, submission, parts, responses) for line in strays][:_STRAYS_TOLD]
    if len(strays) > _STRAYS_TOLD:
        error = QuizgenError("submissions.more-strays", count=len(strays) - _STRAYS_TOLD)
        problems.append(Problem(submission.place, error))
    if submission.note:
        responses = _in_note(submission.note, parts) | responses
    if submission.in_table:
        unsaid, problem = _unsaid(submission, {line.label for line in lines}, parts)
        responses = unsaid | responses
        problems += problem
    return responses, problems


def _in_note(note: str, parts: Mapping[str, Part]) -> dict[str, Response]:
    """Text typed beside an attached file may be an open answer or, if it has a digit, any other."""
    has_digit = any(map(str.isdigit, note))
    labels = [label for label, part in parts.items() if has_digit or type_of(part).by_person]
    return dict.fromkeys(labels, Response((note,), QuizgenError("submissions.maybe-here")))


def _run_together(lines: list[Line], parts: Mapping[str, Part]) -> Iterator[tuple[str, str]]:
    """The labels that stand inside another part's answer, each with the text that holds it."""
    written = {line.label for line in lines}
    above = None
    for line in lines:
        if line.label in parts and not line.indented:
            above = parts[line.label]
        if ":" not in line.text and " " not in line.text:
            continue
        if above is None or not type_of(above).by_person:
            labels = _LABEL_INSIDE.findall(line.text)
        elif line.exact or line.indented:
            continue
        else:
            found = _LABEL_IN_ESSAY.findall(line.text)
            labels = [first or later for first, later in found if first or later.lower() not in written]
        yield from ((label.lower(), line.text) for label in labels if label.lower() in parts)


def _unsaid(
    row: Submission, columns: set[str], parts: Mapping[str, Part]
) -> tuple[dict[str, Response], list[Problem]]:
    """The parts of which a row says nothing: they have no column, or the teacher has yet to type them in."""
    has_answers = any(line.text for line in row.lines)
    untyped = QuizgenError("submissions.untyped")
    responses = {
        label: Response(("",), untyped)
        for label, part in parts.items()
        if row.mark_columns and (not has_answers or label not in columns or type_of(part).by_person)
    }
    lost = [label for label in parts if label not in columns and label not in row.mark_columns]
    if not lost:
        return responses, []
    titles = QuizgenError("submissions.not-understood", titles=row.ignored) if row.ignored else ""
    error = QuizgenError("submissions.no-column", labels=", ".join(lost), titles=titles)
    responses |= dict.fromkeys(lost, Response(("",), error))
    return responses, [Problem(row.file, error, unused=bool(row.ignored))]


def _relabelled(lines: tuple[Line, ...], parts: Mapping[str, Part]) -> list[Line]:
    """With `1а` typed in Cyrillic as `1a`, and `2a` as `2` where the exercise has one part."""
    unknown = {line.label for line in lines if line.label and line.label not in parts}
    if not unknown:
        return list(lines)
    written = {line.label for line in lines if line.text}
    letters = {label[-1] for label in unknown}
    spelled = {}
    for label in unknown:
        number, letter = label[:-1], label[-1]
        in_order = letter in "бвгде" and not letters.isdisjoint("бгд")
        # `в` looks second and is third: with no `б` in sight, it is `b` unless `c` may be meant.
        if (
            letter == "в"
            and not in_order
            and f"{number}c" in parts
            and not {f"{number}c", f"{number}с"} & written
        ):
            continue
        meant = _CYRILLIC_IN_ORDER[letter] if in_order else latin(letter)
        if number + meant in parts:
            spelled[label] = number + meant
        elif meant == "a" and number in parts:
            spelled[label] = number
    return [replace(line, label=spelled[line.label]) if line.label in spelled else line for line in lines]


def _checked(line: Line, part: Part) -> tuple[str, QuizgenError | None]:
    """The line's answer, and why it may not be the student's."""
    if not line.fault or (type_of(part).by_person and line.fault == "dash"):
        return line.text, None
    # Where the comma is decimal, a spreadsheet turns the list `1,3` into the number 1.3, and `1,30` too.
    if line.fault == "decimal" and not _takes_several(part):
        return line.text, None
    if line.fault == "decimal" and 0 < len(part.options) < 10:
        return line.text.replace(".", "; "), None
    return line.text, QuizgenError(f"submissions.{line.fault}")


def _takes_several(part: Part) -> bool:
    match type_of(part).inputs:
        case Ticks() | Lines(holds="set"):
            return True
        case Boxes(count=count):
            return count > 1
    return False


def _stray(
    line: Line, submission: Submission, parts: Mapping[str, Part], responses: dict[str, Response]
) -> Problem:
    """Report a line that fits no part, and put in doubt the empty parts that it may have been meant for."""
    typed = line.whole or (f"{line.label}: {line.text}" if line.label else line.text)
    typed = typed if len(typed) <= 60 else f"{typed[:59]}…"
    near = [label for label in parts if number_of(label) == number_of(line.label)]
    empty = [label for label in parts if label not in responses]
    for label in [label for label in empty if label in near] or empty:
        responses[label] = Response((typed,), QuizgenError("submissions.maybe-here"))
    if not line.label:
        return Problem(submission.place, QuizgenError("submissions.no-label", line=typed))
    labels = near or list(parts)
    known = ", ".join(labels) if len(labels) <= 8 else f"{labels[0]} … {labels[-1]}"
    return Problem(
        submission.place, QuizgenError("submissions.unknown-label", label=line.label, labels=known)
    )
