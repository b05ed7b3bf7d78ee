"""What a student says for each part, over all their submissions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizgen.answers.marking import mark_part
from quizgen.answers.types import type_of
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.classwork.papers import Paper
from quizgen.classwork.submissions.fields import read_mark
from quizgen.classwork.submissions.joining import number_of
from quizgen.classwork.submissions.matching import Response, match_lines
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.scans.ink import fields_on, working_on
from quizgen.sheet.records import Part, Sheet, as_points

NOTHING_WRITTEN = Response(("",))


def check_mark(mark: Fraction, worth: Fraction, label: str) -> Fraction:
    if not 0 <= mark <= worth:
        raise QuizgenError("grading.review-range", label=label, max=as_points(worth))
    return mark


def responses_of(paper: Paper, sheet: Sheet) -> tuple[dict[str, Response], list[Problem]]:
    """By label. A part that was left blank may have none."""
    parts = {part.label: part for part in sheet.parts}
    submissions = paper.submissions
    if not submissions:
        return dict.fromkeys(parts, Response(("",), QuizgenError("grading.not-handed-in"))), []
    versions, problems = [], []
    for submission in submissions:
        responses, found = (
            _on_paper(submission, sheet) if submission.pages else _typed(submission, parts, sheet.lang)
        )
        versions.append(responses)
        problems += found
    responses = versions[0]
    if len(versions) > 1:
        responses, differing = _merged(versions, paper.files, parts, sheet.lang)
        first, files = paper.files[0], ", ".join(paper.files[1:])
        if differing:
            labels = ", ".join(differing)
            error = QuizgenError("grading.two-submissions", student=paper.who, files=files, labels=labels)
            problems.append(Problem(first, error, unused=False))
        elif not (paper.student_id or sheet.student or paper.owner.row is not None):
            error = QuizgenError("grading.taken-for-one", student=paper.who, files=files)
            problems.append(Problem(first, error, unused=False))
    if paper.other_pages or paper.near_pages:
        responses = _with_other_pages(responses, paper, sheet)
    for submission in submissions:
        for label, cell in submission.marks:
            response = responses.get(label, NOTHING_WRITTEN)
            try:
                responses[label] = response._replace(mark=_typed_mark(cell, label, parts, response))
            except QuizgenError as error:
                problems.append(Problem(submission.place, error))
                responses[label] = Response(response.texts, error)
    return responses, problems


def _typed(
    submission: Submission, parts: Mapping[str, Part], lang: Lang
) -> tuple[dict[str, Response], list[Problem]]:
    responses, problems = match_lines(submission, parts)
    for label, response in responses.items():
        if len(response.texts) > 1:
            agreed = _agree(parts[label], response.texts, lang)
            error = QuizgenError("grading.repeated" if agreed else "grading.twice", label=label)
            problems.append(Problem(submission.place, error, unused=not agreed))
            responses[label] = (
                response._replace(texts=response.texts[:1]) if agreed else response._replace(doubt=error)
            )
    return responses, problems


def _on_paper(submission: Submission, sheet: Sheet) -> tuple[dict[str, Response], list[Problem]]:
    missing = QuizgenError("scans.no-page")
    responses = {part.label: Response(("",), missing) for part in sheet.parts}
    answer_pages = [page for page in submission.pages if page.is_answer_page]
    pages = {field: page for page in answer_pages for field in fields_on(sheet, page.ink.number)}
    worked = _with_working(answer_pages, sheet)
    spans: dict[str, list[Page | None]] = defaultdict(list)  # an essay may go on over several pages
    for field in sheet.fields:
        spans[field.label].append(pages.get(field))
    for label, (text, doubt, rival) in submission.readings:
        troubles = [page.ink.trouble for page in spans[label] if page and page.ink.trouble]
        if doubt and troubles and doubt != "writing":
            doubt = troubles[0]
        error = QuizgenError(f"scans.{doubt}", rival=rival) if doubt else None
        on = " ".join(dict.fromkeys(page.original for page in spans[label] if page))
        error = error if all(spans[label]) else missing
        responses[label] = Response((text,), error, on, has_working=number_of(label) in worked)
    return responses, []


def _with_working(pages: Sequence[Page], sheet: Sheet) -> set[str]:
    """The numbers of the exercises that may have working. A box on a missing page counts as written in."""
    empty = {
        field
        for page in pages
        for field, ink in zip(working_on(sheet, page.ink.number), page.ink.working_inks, strict=True)
        if ink.is_blank and not ink.spill
    }
    return {field.label for field in sheet.working_fields if field not in empty}


def continuations(paper: Paper, sheet: Sheet) -> list[Page]:
    """The written pages that are meant for answers: the back of an answer page, and loose sheets."""
    first = min(sheet.answer_pages, default=0)
    return [page for page in paper.other_pages if page.ink.kind != "booklet" or page.ink.number > first]


def _printed_as(page: Page) -> str:
    """Two photos of a page may not be recognised as one, but its code is the same in both."""
    return f"{page.ink.sheet}:{page.ink.number}" if page.ink.sheet else page.original


def _with_other_pages(responses: dict[str, Response], paper: Paper, sheet: Sheet) -> dict[str, Response]:
    """The responses of a script that has writing outside its answer pages.

    A continuation may hold any answer, so every blank waits. Other writing is mostly rough work, so only
    a blank essay waits, and the blanks of a page that is mostly blank.
    """
    more = sorted({_printed_as(page) for page in continuations(paper, sheet)})
    on_page = Counter(response.page for response in responses.values())
    blank_on_page = Counter(response.page for response in responses.values() if response.is_blank)
    with_working = {field.label for field in sheet.working_fields}
    found = dict(responses)
    for part in (part for part in sheet.parts if responses.get(part.label, NOTHING_WRITTEN).page):
        response, is_prose = responses[part.label], type_of(part).by_person
        is_mostly_blank = 2 * blank_on_page[response.page] > on_page[response.page]
        if response.is_blank and (more or is_prose or is_mostly_blank):
            response = response._replace(doubt=QuizgenError("scripts.elsewhere"))
        if more and number_of(part.label) in with_working:
            response = response._replace(has_working=True)
        if is_prose:  # so a mark that was given before a continuation came does not hold
            response = response._replace(page=" ".join([response.page, *more]))
        found[part.label] = response
    return found


def _merged(
    versions: list[dict[str, Response]], places: Sequence[str], parts: Mapping[str, Part], lang: Lang
) -> tuple[dict[str, Response], list[str]]:
    """The responses, and the labels at which the versions differ."""
    merged, differing = {}, []
    for label, part in parts.items():
        every = [version.get(label, NOTHING_WRITTEN) for version in versions]
        given = [response for response in every if not response.absent] or every
        texts = tuple(dict.fromkeys(text for response in given for text in response.texts))
        if _agree(part, texts, lang):
            doubtful = [response for response in given if response.doubt]
            page = " ".join(sorted(response.page for response in given if response.page))
            merged[label] = (doubtful or given)[0]._replace(texts=texts[:1], page=page)
        else:
            sources = {t: place for place, one in zip(places, every, strict=True) for t in one.texts}
            error = QuizgenError("grading.differs", files=" | ".join(sources[text] for text in texts))
            merged[label] = Response(texts, error)
            differing.append(label)
    return merged, differing


def _agree(part: Part, texts: Sequence[str], lang: Lang) -> bool:
    """`0.5` and `1/2` are one answer."""
    if len(set(texts)) == 1:
        return True
    if type_of(part).by_person:
        return False
    first, *others = (mark_part(part, text, lang).value for text in texts)
    return first is not None and all(value == first for value in others)


def _typed_mark(cell: str, label: str, parts: Mapping[str, Part], response: Response) -> Fraction:
    if label not in parts:
        raise QuizgenError("grading.review-label", label=label)
    mark = check_mark(read_mark(cell), parts[label].worth, label)
    if response.mark not in (None, mark):
        raise QuizgenError("grading.two-marks", label=label)
    return mark
