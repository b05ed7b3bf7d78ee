"""What one submission says of its sheet and its author. Where it contradicts itself, the teacher decides."""

import re
from collections.abc import Collection

from quizgen.base.errors import QuizgenError
from quizgen.classwork.students import ClassList, Member, name_and_id
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.names import fits, letters, words
from quizgen.classwork.submissions.submission import Problem, Submission

# The student, or why the submission can be credited to nobody yet
Author = Member | QuizgenError
# These doubts contradict nothing, and are no cause for alarm.
_MERELY_NAMELESS = ("grading.nameless", "scans.handwritten-name", "scans.unsigned")
_CODE_IN_NAME = re.compile(r"(?=([A-Z0-9]{4}-[A-Z0-9]{4}))")


def is_alarming(doubt: QuizgenError) -> bool:
    return doubt.message not in _MERELY_NAMELESS


def sheet_code(submission: Submission, codes: Collection[str], known: ClassList) -> str:
    """The code as typed, or in the file's name, or of the author's only sheet, or of the only key."""
    if typed := fields.code(submission.sheet):
        return typed if typed in codes else ""
    in_name = map(fields.code, _CODE_IN_NAME.findall(submission.file.rpartition("/")[2].upper()))
    people = senders(submission, known) or signers(submission, known)
    for found in (
        [code for code in in_name if code in codes],
        [code for member in people for code in known.codes.get(member.key, ())],
        codes,
    ):
        if len(found) == 1:
            return next(iter(found))
    return ""


def signers(submission: Submission, known: ClassList) -> list[Member]:
    """The students whom the ID or the name written in the submission may mean."""
    member = known.with_id(submission.student_id, submission.login)
    return [member] if member else known.with_name(submission.student)


def senders(upload: Submission | Problem, known: ClassList) -> list[Member]:
    """The students who may have uploaded it."""
    if member := _sender_by_id(upload, known):
        return [member]
    namesakes = known.with_name(upload.sender)
    if upload.lms == "moodle":
        return [member for member in namesakes if not member.participant]
    return namesakes


def _sender_by_id(upload: Submission | Problem, known: ClassList) -> Member | None:
    if upload.lms == "moodle":
        return known.with_participant(upload.sender_id)
    return known.with_id(upload.sender_id)


def unlisted_sender(upload: Submission | Problem, name: str) -> Member:
    """An uploader whom neither a roster nor a key names."""
    if upload.lms == "moodle":
        return Member(name, upload.sender_id, participant=upload.sender_id, suffix=" (Moodle)")
    return Member(name, upload.sender_id)


def author(submission: Submission, code: str, known: ClassList) -> Author:
    owner = known.owners.get(code)
    if doubt := _on_paper(submission, owner) or _misnumbered(submission, known):
        return doubt
    if owner:
        return _on_issued_sheet(submission, owner, known)
    if submission.sender or submission.sender_id:
        return _of_upload(submission, known)
    return _as_signed(submission, known)


def _on_paper(submission: Submission, owner: Member | None) -> QuizgenError | None:
    """Why a person must say whose scanned paper this is, if they must. We never read a handwritten name."""
    is_signed = any(page.ink.is_signed for page in submission.pages)
    if owner and submission.is_contested:
        return QuizgenError("scans.two-hands", owner=owner.name)
    if owner:
        # A page that cannot be read well is scanned again, or else a person reads it, name and all.
        is_clear = not any(page.ink.trouble for page in submission.pages)
        return QuizgenError("scans.signed-over", owner=owner.name) if is_signed and is_clear else None
    if submission.pages and not submission.sender_id:
        return QuizgenError("scans.handwritten-name" if is_signed else "scans.unsigned")
    return None


def _misnumbered(upload: Submission, known: ClassList) -> QuizgenError | None:
    """The doubt, if the uploader's number is another student's or a group's.

    Moodle numbers its participants anew for each assignment, and numbers groups separately.
    """
    member = _sender_by_id(upload, known) if upload.sender else None
    if (
        member
        and not fits(upload.sender, member.name)
        and (upload.lms == "moodle" or known.has_letters(upload.sender))
    ):
        return QuizgenError("grading.number-of", sender=upload.sender, id=upload.sender_id, owner=member.name)
    return (
        QuizgenError("grading.of-a-group", sender=upload.sender) if not member and is_group(upload) else None
    )


def is_group(upload: Submission) -> bool:
    """With no worksheet, only its name tells a group's folder from a student's."""
    titles = fields.spellings("submissions", ("group",))
    return upload.lms == "moodle" and any(word in titles for word in words(upload.sender))


def ruled_author(text: str, known: ClassList) -> Author:
    """The student whom the teacher names. Beside a roster, somebody new needs an ID."""
    people = known.called(text)
    if len(people) > 1:
        return QuizgenError("grading.which-namesake", student=text)
    if people:
        return people[0]
    name, student_id = name_and_id(text)
    if known.has_roster and not student_id:
        return QuizgenError("grading.walk-in", student=text)
    namesakes = known.with_name(name) if known.has_roster else []
    for member in namesakes:
        if listed := known.rival_id(member, student_id):
            return QuizgenError("grading.id-differs", id=student_id, student=name, listed=listed)
    if len(namesakes) == 1:  # the roster has another kind of ID
        return namesakes[0]
    if not student_id and (fuller := known.with_part_of_name(name)):
        return QuizgenError("grading.part-of-name", text=text, student=fuller[0].name)
    return Member(name, student_id)


def _on_issued_sheet(submission: Submission, owner: Member, known: ClassList) -> Author:
    """The code is good evidence, so here a loose match of names will do."""
    if not _is_signed_by(submission, owner, known):
        signed = submission.student or submission.student_id
        return QuizgenError("grading.issued-to", owner=owner.name, student=signed)
    uploaders = senders(submission, known)
    if owner in uploaders or (not uploaders and fits(submission.sender, owner.name)):
        return owner
    sender, student = uploaders[0].name if uploaders else submission.sender, owner.name
    if uploaders and sender == student:
        sender, student = f"{sender}, {uploaders[0].id}", f"{student}, {owner.id}"
    return QuizgenError("grading.sent-by", sender=sender, student=student)


def _is_signed_by(submission: Submission, member: Member, known: ClassList) -> bool:
    """Whether the name and the ID in the submission fit this student. Having neither fits anybody."""
    by_id = known.with_id(submission.student_id, submission.login)
    if by_id and by_id != member:
        return False
    if by_name := known.with_name(submission.student):
        return member in by_name
    return bool(by_id) or fits(submission.student, member.name)


def _of_upload(submission: Submission, known: ClassList) -> Author:
    """The LMS knows who uploaded a file, and anybody can type a name into it."""
    people = senders(submission, known)
    if not known.has_roster and not _sender_by_id(submission, known):
        name = submission.sender
        if submission.student and letters(name) in ("", letters(submission.student)):
            name = submission.student  # the LMS drops spaces or apostrophes
        people = [unlisted_sender(submission, name)]
    if len(people) > 1:
        return QuizgenError("grading.which-namesake", student=submission.sender)
    if not people:
        return QuizgenError("grading.not-listed", student=submission.sender or submission.sender_id)
    (member,) = people
    is_anonymous = not submission.sender and not known.with_name(submission.student)
    if member.row is None:
        is_own = fits(submission.student, member.name)
    else:
        is_own = is_anonymous or _is_signed_by(submission, member, known)
    if not is_own:
        signed = submission.student or submission.student_id
        return QuizgenError("grading.sent-by", sender=member.name, student=signed)
    return member


def _as_signed(submission: Submission, known: ClassList) -> Author:
    name, student_id = submission.student, submission.student_id
    if not name and not student_id:
        return QuizgenError("grading.nameless")
    if member := known.with_id(student_id, submission.login):
        if fits(name, member.name) and _is_signed_by(submission, member, known):
            return member
        return QuizgenError("grading.id-of", student=name, id=student_id, owner=member.name)
    if not known.has_roster:
        return Member(name, student_id)
    people = known.with_name(name)
    for given in (student_id, submission.login) if len(people) == 1 else ():
        if listed := known.rival_id(people[0], given):
            return QuizgenError("grading.id-differs", id=given, student=name, listed=listed)
    if len(people) == 1:
        return people[0]
    return QuizgenError(
        "grading.which-namesake" if people else "grading.not-listed", student=name or student_id
    )
