"""Sorting submissions into papers, so that nobody is merged, dropped or credited with another's work."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from quizgen.base.characters import exact
from quizgen.base.errors import QuizgenError
from quizgen.classwork import authors
from quizgen.classwork.keys import Keys
from quizgen.classwork.papers import Paper
from quizgen.classwork.rulings import OF_SUBMISSION, SHEET, STUDENT, Rulings, Subject
from quizgen.classwork.students import ClassList, Member
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.names import fits
from quizgen.classwork.submissions.submission import Problem, Submission


def sort_out(
    submissions: Sequence[Submission],
    unread: Iterable[Problem],
    keys: Keys,
    known: ClassList,
    rulings: Rulings,
) -> list[Paper]:
    """A paper, not yet marked, for every submission and every student. It adds to `known` whom it meets."""
    expected = list(known.members.values())
    singles = [_alone(submission, keys, known, rulings) for submission in submissions]
    named = {
        one.id: name for one in submissions if (name := rulings.decision(Subject(one.id, STUDENT)).meant)
    }
    _meet(singles, known, named)
    singles = [
        _given(paper, named[paper.holders[0]], known) if paper.holders[0] in named else paper
        for paper in singles
    ]
    papers = list(_joined(singles, known, named))
    failed: list[Submission | Problem] = [*unread]
    failed += [p.submissions[0] for p in singles if not p.is_ignored and (not p.code or p.submissions[0].lms)]
    ungraded = dict(_ungraded(failed, known))
    absent = [
        replace(paper, file=ungraded.get(paper.owner.key, ""))
        for paper in _absent(expected, papers, keys, known)
    ]
    return _with_names([*papers, *absent])


def _alone(submission: Submission, keys: Keys, known: ClassList, rulings: Rulings) -> Paper:
    """The paper that this submission would make by itself, before any ruling on who its student is."""
    subjects = [Subject(submission.id, label) for label in OF_SUBMISSION]
    code = _code(submission, keys, known, rulings)
    author = authors.author(submission, code, known) if code else keys.unknown(submission.sheet)
    if any(subject in rulings.disputes for subject in subjects):
        author = QuizgenError("grading.disputed")
    paper = Paper(
        owner=Member(submission.student or submission.sender),
        code=code,
        sheet=keys.headers[code].sheet if code else submission.sheet,
        submissions=(submission,),
        holders=(submission.id,),
        is_ignored=submission.is_superseded or rulings.ignores(submission.id),
    )
    return replace(paper, owner=author) if isinstance(author, Member) else replace(paper, doubt=author)


def _code(submission: Submission, keys: Keys, known: ClassList, rulings: Rulings) -> str:
    mended, student = (rulings.decision(Subject(submission.id, label)).meant for label in (SHEET, STUDENT))
    code = fields.code(mended) if mended else submission.code or fields.code(submission.sheet)
    if student and not code:
        codes = [code for member in known.called(student) for code in known.codes.get(member.key, ())]
        code = codes[0] if len(codes) == 1 else ""
    return code if code in keys.headers else ""


def _meet(singles: Iterable[Paper], known: ClassList, named: dict[str, str]) -> None:
    """Add to `known` the students who are known only from their work, so that the teacher can name them."""
    for paper in singles:
        (submission,) = paper.submissions
        if (
            not paper.doubt
            and (submission.lms or submission.id not in named)
            and not submission.is_superseded
        ):
            known.add(paper.owner)
        elif submission.lms and not known.has_roster and not authors.senders(submission, known):
            known.add(authors.unlisted_sender(submission, submission.sender))


def _given(paper: Paper, name: str, known: ClassList) -> Paper:
    if not paper.code:
        return paper
    author = authors.ruled_author(name, known)
    if isinstance(author, Member):
        return replace(paper, owner=author, doubt=None)
    return replace(paper, owner=Member(paper.student), doubt=author)


def _joined(singles: list[Paper], known: ClassList, named: dict[str, str]) -> Iterator[Paper]:
    """One paper of all that a student has handed in for a sheet."""
    groups: dict[tuple[str, str], list[Paper]] = defaultdict(list)
    answered = {paper.code for paper in singles if paper.submissions[0].answered}
    for paper in singles:
        (submission,) = paper.submissions
        is_blank_form = (
            paper.doubt and not (paper.is_suspect or submission.answered) and paper.code in answered
        )
        if not paper.doubt:
            groups[paper.code, paper.owner.key].append(paper)
        if (paper.doubt or paper.is_ignored) and not (is_blank_form or submission.is_superseded):
            yield paper
    for group in groups.values():
        present = [paper for paper in group if not paper.is_ignored]
        counted = [paper for paper in present if paper.submissions[0].answered] or present[:1]
        unruled = [paper for paper in counted if paper.holders[0] not in named]
        if _are_several_people([paper.submissions[0] for paper in unruled], group[0].owner):
            doubt = QuizgenError("grading.two-people", student=group[0].student or group[0].student_id)
            for paper in unruled:
                signed = paper.submissions[0].student or paper.submissions[0].sender
                yield replace(paper, owner=Member(signed), doubt=doubt)
            counted = [paper for paper in counted if paper.holders[0] in named]
        if counted:
            yield _one_paper(counted, [paper for paper in group if paper.is_ignored], known, named)


def _are_several_people(submissions: Sequence[Submission], member: Member) -> bool:
    """Two uploaders, two IDs, one ID under two names, or rows with no ID that differ in another column."""
    if len(submissions) < 2:
        return False
    senders = {s.sender_id for s in submissions} - {""}
    ids = {s.student_id.casefold() for s in submissions if not s.sender_id} - {"", member.id.casefold()}
    names = [s.student for s in submissions if not s.sender_id]
    rows = {(s.file, s.details) for s in submissions if s.in_table and not s.student_id and not s.sender_id}
    if len(rows) > len({file for file, _ in rows}):
        return True
    return len(senders) > 1 or len(ids) > 1 or not all(fits(name, member.name) for name in names)


def _one_paper(counted: list[Paper], ignored: list[Paper], known: ClassList, named: dict[str, str]) -> Paper:
    """The rulings on a submission that its author has superseded hold for what is the same in the new one."""
    owner, submissions = counted[0].owner, tuple(paper.submissions[0] for paper in counted)
    for submission in submissions:
        is_own_upload = submission.id not in named or (
            submission.sender and fits(submission.sender, owner.name)
        )
        if (
            submission.lms == "moodle"
            and is_own_upload
            and not (owner.participant or authors.is_group(submission))
        ):
            owner = replace(owner, participant=submission.sender_id)
    earlier = ignored if submissions[0].answered else []
    # Until its answer page came, a script was known by a page of its booklet.
    booklet = [page.original for one in submissions for page in one.pages if page.ink.kind == "booklet"]
    ids = dict.fromkeys([*(paper.holders[0] for paper in [*counted, *earlier]), *booklet])
    holders = (*ids, *known.keys_of(owner))
    return replace(counted[0], owner=owner, submissions=submissions, holders=holders)


def _absent(expected: list[Member], papers: list[Paper], keys: Keys, known: ClassList) -> Iterator[Paper]:
    present = {(paper.code, paper.whose) for paper in papers if paper.code and not paper.is_ignored}
    anywhere = {whose for _, whose in present}
    on_spare = {whose for code, whose in present if code not in known.owners}
    shared = {code for code, _ in present if code not in known.owners}
    for member in expected:
        # Two sheets issued to one bare name may be two people's.
        is_one_person = member.id or member.row is not None or member.key in on_spare
        if is_one_person and member.key in anywhere:
            continue
        for code in known.codes.get(member.key) or [min(shared) if len(shared) == 1 else ""]:
            if (code, member.key) not in present:
                sheet = keys.headers[code].sheet if code else ""
                yield Paper(owner=member, code=code, sheet=sheet, holders=tuple(known.keys_of(member)))


def _ungraded(failed: Iterable[Submission | Problem], known: ClassList) -> Iterator[tuple[str, str]]:
    """For each upload that could not be graded, its student's `key` and its file, if the student is clear."""
    for upload in failed:
        people = authors.senders(upload, known)
        if isinstance(upload, Submission) and not upload.lms:
            people = authors.signers(upload, known)
        if len(people) == 1:
            yield people[0].key, upload.place if isinstance(upload, Submission) else upload.file


def _with_names(papers: list[Paper]) -> list[Paper]:
    """The papers with `who` set: the student's name, with an ID or a file added if it is not unique."""
    on_sheet = Counter((paper.code, exact(paper.student)) for paper in papers if not paper.is_ignored)
    students = {
        paper.whose: exact(paper.student) for paper in papers if not (paper.doubt or paper.is_ignored)
    }
    in_class = Counter(students.values())
    found = []
    for paper in papers:
        who = paper.student
        if not who or on_sheet[paper.code, exact(who)] > 1 or in_class[exact(who)] > 1:
            detail = paper.student_id or (paper.files[0] if paper.doubt else paper.owner.suffix.strip(" ()"))
            who = f"{who} ({detail})" if who and detail else who or detail
        found.append(replace(paper, who=who))
    return found
