"""Which lines of an answer file go on from the answer above them. That depends on what the part asks for."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from quizgen.answers.inputs import Boxes, Lines
from quizgen.answers.marking import mark_part
from quizgen.answers.types import type_of
from quizgen.classwork.submissions.answer_file import COMMENT
from quizgen.classwork.submissions.submission import Line
from quizgen.sheet.records import Part

_WORD = re.compile(r"[^\W\d_]{3}")
_SENTENCE = re.compile(r"[^\W\d_]{2},? [^\W\d_]{3}")
_MATRIX_CODE = re.compile(r"\\\w+(?:\{\w+\})*")


def joined(lines: list[Line], parts: Mapping[str, Part]) -> Iterator[Line]:
    """One line for each answer, and the lines that belong to none. Only open answers keep comments."""
    firm = Counter(line.label for line in lines if line.firm)
    first, more = Line("", ""), list[Line]()
    is_essay = False
    for line in lines:
        if line.firm and line.label and not (is_essay or more or "#" in first.text or "\n" in first.text):
            yield first  # as nearly every answer is: one line, and then the next label
            first, is_essay = line, _is_essay(line, parts)
            continue
        part = parts.get(first.label) if line.whole or line.aside else None
        if part and is_essay:
            goes_on = line.aside or not _ends_essay(line, parts, firm)
        elif line.aside:
            continue
        elif part and _is_matrix(part):
            goes_on = _is_row(line, parts, firm)
        elif part:
            above = _bare(more[-1].whole if more else first.text)
            goes_on = _has_no_label(line, parts, firm) and _continues(line, above, part)
        else:
            goes_on = False
        if goes_on:
            more.append(line)
        elif part and is_essay and line.label not in parts:
            yield _answer(line, [], "", parts)  # a line with a wrong label does not cut an essay short
        else:
            yield _answer(first, more, line.label, parts)
            first, more, is_essay = line, [], _is_essay(line, parts)
    yield _answer(first, more, "", parts)


def _is_essay(line: Line, parts: Mapping[str, Part]) -> bool:
    return line.label in parts and type_of(parts[line.label]).by_person


def number_of(label: str) -> str:
    return label[:-1] if label[-1:].isalpha() else label


def _answer(first: Line, more: list[Line], next_label: str, parts: Mapping[str, Part]) -> Line:
    part = parts.get(first.label)
    if part and type_of(part).by_person:
        texts = [first.text, *(line.whole for line in _without_next_heading(more, next_label))]
        return replace(first, text="\n".join(texts).strip())
    if first.exact and not more:  # what looks like a comment and stands alone is the answer
        return replace(first, text=_bare(first.text) or first.text)
    texts = [_bare(text) for text in [first.text, *(line.whole for line in more)]]
    if part and _is_matrix(part):
        return replace(first, text="\n".join(texts).strip())
    has_dash = any(line.whole.startswith("- ") for line in more)
    return replace(first, text=" ".join(texts).strip(), fault="dash" if has_dash else first.fault)


def _bare(text: str) -> str:
    return COMMENT.sub("", text).strip() if "#" in text else text.strip()


def _without_next_heading(lines: list[Line], next_label: str) -> list[Line]:
    """An open answer's lines, without the closing rule, or the `# 3. Title` that heads the next exercise."""
    heading = re.compile(rf"#+ {number_of(next_label)}\.(?: .*)?" if next_label else r"(?!)")
    end = len(lines)
    while end and lines[end - 1].aside and not lines[end - 1].indented:
        text = lines[end - 1].whole
        if any(map(str.isalnum, text)) and not heading.fullmatch(text):
            break
        end -= 1
        if text.startswith("#"):
            break
    return lines[:end]


def _ends_essay(line: Line, parts: Mapping[str, Part], firm: Counter[str]) -> bool:
    """Under an open answer, `2) second point` and `2: it costs less` may be among its points."""
    part = parts.get(line.label)
    if not line.firm or not line.label:
        return _starts_answer(line, parts, firm)
    if not _WORD.search(line.text):
        return True
    if part is None:
        return not _SENTENCE.search(line.text)
    is_answered_elsewhere = firm[line.label] > 1 and not type_of(part).by_person
    return not is_answered_elsewhere or mark_part(part, _bare(line.text), "en").score is not None


def _starts_answer(line: Line, parts: Mapping[str, Part], firm: Counter[str]) -> bool:
    """Whether a doubtful label, indented or with no colon, starts an answer.

    It never does if the part also has a line with a clear label.
    """
    if line.label not in parts or line.label in firm:
        return False
    return not line.indented or ":" in line.whole.removesuffix(line.text)


def _has_no_label(line: Line, parts: Mapping[str, Part], firm: Counter[str]) -> bool:
    """`14.` under an empty `1a:` is its answer, unless it heads or starts the answers to 14."""
    if not line.label:
        return True
    return not (line.firm or line.text or f"{line.label}a" in parts or _starts_answer(line, parts, firm))


def _continues(line: Line, above: str, part: Part) -> bool:
    if not above:
        return line.indented or ":" not in line.whole
    if not line.indented:
        return False
    is_cut = line.whole[0] in "=≈+-*/" or above[-1] in "=≈+-*/,;"
    return is_cut or type_of(part).inputs == Lines("words") or not _WORD.search(line.whole)


def _is_matrix(part: Part) -> bool:
    return part.columns is not None and isinstance(type_of(part).inputs, Boxes)


def _is_row(line: Line, parts: Mapping[str, Part], firm: Counter[str]) -> bool:
    """A row may look as if it had a label: `3<tab>4`, or NumPy's `3. 4.`"""
    if line.label and (line.firm or _starts_answer(line, parts, firm) or not line.label.isdigit()):
        return False
    return line.indented or not _WORD.search(_MATRIX_CODE.sub("", _bare(line.whole)))
