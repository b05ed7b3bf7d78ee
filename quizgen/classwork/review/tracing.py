"""Finding what a row is about by its student, sheet and label, where its check does not say."""

from collections import defaultdict
from collections.abc import Iterator

from quizgen.base.characters import exact
from quizgen.base.errors import QuizgenError
from quizgen.classwork.assignment import Assignment, for_everyone
from quizgen.classwork.marks import subject_of
from quizgen.classwork.old_checks import old_checks
from quizgen.classwork.papers import Paper
from quizgen.classwork.responses import NOTHING_WRITTEN
from quizgen.classwork.review.cells import Cells, label_in, word_in
from quizgen.classwork.rulings import EVERYONE, OF_PAPER, OF_SUBMISSION, SHEET, Subject
from quizgen.classwork.sense import exercise_of
from quizgen.classwork.students import name_and_id
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.matching import Response
from quizgen.classwork.submissions.names import fits, words
from quizgen.classwork.submissions.submission import Submission


class Tracer:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._papers = assignment, assignment.papers()
        self._exact: dict[str, list[Paper]] = defaultdict(list)
        self._alike: dict[tuple[str, ...], list[Paper]] = defaultdict(list)
        for paper in self._papers:
            if not paper.is_ignored:
                for name in {exact(paper.who), exact(paper.student), exact(paper.student_id)} - {""}:
                    self._exact[name].append(paper)
            signed = {name for one in paper.submissions for name in (one.student, one.sender, one.place)}
            for name_words in {words(name) for name in {paper.student, *signed} if name}:
                self._alike[name_words].append(paper)

    def subjects(self, cells: Cells, *, is_tied: bool) -> list[Subject]:
        """A row that `is_tied` was written out for one response, in another folder or by an older release."""
        label, code = label_in(cells["label"]), fields.code(cells["sheet"])
        for id_, page in self._assignment.loose.items() if label in OF_SUBMISSION else ():
            is_named = cells["student"] in (page.place, page.place.rpartition("/")[2])
            if is_named and (label == SHEET or id_ not in self._assignment.submissions):
                return [Subject(id_, SHEET)]
        if label in OF_SUBMISSION:
            return [Subject(self._submission(cells, code, is_tied).id, label)]
        if cells["student"] == EVERYONE:
            return self._for_everyone(label, code)
        if is_tied and code and code not in self._assignment.keys.headers:
            raise QuizgenError("grading.review-sheet", sheet=cells["sheet"])
        if not cells["student"] and code not in self._assignment.known.owners:
            raise QuizgenError("grading.review-no-student")
        is_tied = is_tied and label not in OF_PAPER and not word_in(cells["mark"])
        has_changed = False
        for candidates in self._candidates(cells["student"], is_tied):
            papers = [paper for paper in candidates if code in ("", paper.code)]
            showing = [paper for paper in papers if not is_tied or self._shows(paper, label, cells)]
            has_changed = has_changed or (bool(papers) and not showing and candidates is not self._papers)
            if len(showing) > 1:
                raise QuizgenError("grading.review-who", student=cells["student"] or code)
            if showing:
                return [
                    subject_of(showing[0], label, self._assignment.rulings, self._response(showing[0], label))
                ]
        message = "grading.review-stale" if has_changed else "grading.review-nobody"
        raise QuizgenError(message, student=cells["student"] or code, label=label)

    def _candidates(self, text: str, is_tied: bool) -> Iterator[list[Paper]]:
        """Those whom the text may name, the surest first. A part of a name names nobody."""
        if not text:
            yield self._papers
            return
        detail = name_and_id(text)[1]
        yield self._exact.get(exact(text), [])
        yield self._alike.get(words(text), [])
        if member := self._assignment.known.with_id(text, detail):
            yield [paper for paper in self._papers if paper.whose == member.key]
        yield self._alike.get(words(detail), [])
        if is_tied:  # the response confirms a name in short
            size = len(words(text))
            yield [p for p in self._papers if len(words(p.student)) >= size and fits(text, p.student)]

    def _response(self, paper: Paper, label: str) -> Response | None:
        """The paper's response to this part, or None if the label is not that of a part."""
        for answer in paper.answers:
            if answer.label == label:
                return answer.response
        sheet = self._assignment.keys.find(paper.code)
        return NOTHING_WRITTEN if sheet and any(part.label == label for part in sheet.parts) else None

    def _shows(self, paper: Paper, label: str, cells: Cells) -> bool:
        response = self._response(paper, label)
        if response is None:
            return True
        is_old = cells["check"].lower().partition("-")[0] in old_checks(paper.sheet, label, response)
        return is_old or response.shown.split() == cells["response"].split()

    def _submission(self, cells: Cells, code: str, is_tied: bool) -> Submission:
        everything = self._assignment.submissions.values()
        found = [one for one in everything if is_tied and one.place == cells["response"]] or [
            one
            for one in everything
            if cells["student"]
            and not one.is_superseded
            and exact(cells["student"]) in map(exact, self._names(one))
            and code in ("", one.code, fields.code(one.sheet))
        ]
        if len(found) > 1:
            files = ", ".join(f"{one.place} ({one.sheet})" if one.sheet else one.place for one in found)
            raise QuizgenError("grading.review-which", student=cells["student"], files=files)
        if not found:
            raise QuizgenError("grading.review-nobody", student=cells["student"])
        return found[0]

    def _names(self, one: Submission) -> list[str]:
        """The names by which a row may refer to this submission.

        An unsigned one has the name on its sheet.
        """
        names = [one.student, one.student_id, one.sender, one.place, one.place.rpartition("/")[2]]
        header = self._assignment.keys.headers.get(one.code)
        return [*names, header.student, header.student_id] if header and not one.student else names

    def _for_everyone(self, label: str, code: str) -> list[Subject]:
        """The subjects of a row for `*`: one for each set of sheets that were made together."""
        if code and code not in self._assignment.keys.headers:
            raise QuizgenError("grading.review-sheet", sheet=code)
        graded = [paper.key for paper in self._papers if paper.key]
        sheets = [self._assignment.keys.sheet(code)] if code else graded
        having = [(sheet, exercise) for sheet in sheets if (exercise := exercise_of(sheet, label))]
        if len({exercise.entry for _, exercise in having}) > 1:
            raise QuizgenError("grading.review-papers", label=label)
        sheets = sheets if label in OF_PAPER else [sheet for sheet, _ in having]
        if not sheets:
            raise QuizgenError("grading.review-label", label=label)
        return list(dict.fromkeys(for_everyone(sheet, label) for sheet in sheets))
