"""Over generated classes: everybody and every answer comes out, and no mark depends on another's file."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen import grade_files
from tests.classwork.classroom import CODE, answer_text, as_csv, code_of, issue, write

NAMES = ["Ann Lee", "Lee Ann", "Ann Lee-Park", "Ann", "Ma Lin", "Mã Lin", "Ёлкина Анна", "Елкина Анна"]
LABELS = ("1a", "1b", "2", "4")


class Student(NamedTuple):
    name: str
    way: str
    versions: list[list[bool]]  # for each submission, the parts that it answers
    stray: bool
    odd_column: bool
    mistyped_code: bool


students = st.builds(
    Student,
    st.sampled_from(NAMES),
    st.sampled_from(["moodle", "canvas", "table", "issued", "name", "nameless"]),
    st.lists(st.lists(st.booleans(), min_size=4, max_size=4).filter(any), min_size=1, max_size=2),
    st.booleans(),
    st.booleans(),
    st.sampled_from([False] * 5 + [True]),
)


def one_per_bare_name(people):
    """With no ID, the exact name is the student."""
    names = [person.name for person in people if person.way == "name"]
    return len(names) == len(set(names))


def hand_in(top, number, student):
    """Returns each of the student's files with its answers, which nobody else gives."""
    code = code_of(number) if student.way == "issued" else CODE
    if student.way == "issued":
        issue(code, student.name, f"i{number}", essay=True, folder=top / "key")
    code = "2222-2222" if student.mistyped_code else code
    files = {}
    for version, answered in enumerate(student.versions[: 1 if student.way == "nameless" else 2]):
        values = (str(10_000 + 100 * number + 10 * version + index) for index in range(4))
        answers = {
            label: value for label, value, given in zip(LABELS, values, answered, strict=True) if given
        }
        text = answer_text(code, "" if student.way == "nameless" else student.name, answers)
        text = text.replace("\n", "\n9z: 5\n", 1) if student.stray else text
        name = f"{number}-{version}.txt"
        if student.way == "moodle":
            name = f"{student.name}_{number + 1}_assignsubmission_file/{name}"
        elif student.way == "canvas":
            name = f"{''.join(filter(str.isalpha, student.name.lower()))}_{1000 + number}_500{version}_{name}"
        elif student.way == "table":
            odd = {"Group": "B-2"} if student.odd_column else {}
            cells = {"ID": f"t{number}", "Student": student.name, **odd, "Sheet": code, **answers}
            name, text = f"{number}-{version}.csv", as_csv([cells, cells.values()])
        files[write(top / "in" / name, text).as_posix()] = answers
    return files


def papers_of(report, files):
    return [paper for paper in report.papers if any(place.startswith(tuple(files)) for place in paper.files)]


def outcome(paper):
    return (
        [(one.label, one.mark.verdict, one.score, one.mark.read) for one in paper.parts],
        paper.owner,
        paper.final,
    )


@settings(max_examples=60)
@given(st.lists(students, min_size=2, max_size=7).filter(one_per_bare_name))
def test_every_person_and_answer_is_accounted_for_and_nobodys_mark_depends_on_another(people):
    with TemporaryDirectory() as folder:
        top = Path(folder)
        issue(essay=True, folder=top / "key")
        handed_in = [hand_in(top, number, student) for number, student in enumerate(people)]
        report = grade_files(top / "in", top / "key")
        for student, files in zip(people, handed_in, strict=True):
            if student.mistyped_code:
                assert all(any(p.file.startswith(file) for p in report.problems) for file in files)
                assert any(paper.files[0].startswith(tuple(files)) for paper in report.unsettled)
                continue
            (paper,) = papers_of(report, files)
            assert len(paper.files) == len(files)
            read = {result.label: result.mark.read for result in paper.parts if result.score is not None}
            read |= {answer.label: answer.response.shown for answer in paper.waiting}
            assert all(value in read[label] for answers in files.values() for label, value in answers.items())
            if student.stray and student.way != "table":
                assert any(p.file in files and "9z" in str(p.error) for p in report.problems)
            (alone,) = grade_files(files, top / "key").papers
            assert outcome(alone) == outcome(paper)
        with_ids = [paper.owner.key for paper in report.papers if paper.student_id]
        assert len(with_ids) == len(set(with_ids))
