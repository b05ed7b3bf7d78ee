"""The overview when nothing waits."""

import re
from pathlib import Path

from tests.classwork.classroom import answer_text, code_of, hand_in, issue, write, zipped
from tests.desk.driving import running

WORKSHEET = """Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 7,Ann Lee,,10.00,-
Participant 8,Bob Ray,,10.00,-
"""


def fetched(page, name):
    with page.client.get(f"/files/{name}") as response:
        return response.text if response.status_code == 200 else response.status_code


def test_the_last_ruling_brings_what_to_hand_back_and_who_is_left_out_with_no_reload(graded, sit):
    graded({"Ann": {"4": "Noise."}, "Bob": {"4": "Cost."}, "Cy": {}})
    with running("out") as desk:
        marker = sit(desk)
        marker.press("s", ["bob"], "Enter", "t", "x", "Enter", "h", "Enter", "1", "Enter")
        assert marker.text("#left-out").splitlines() == [
            "Bob: excused (Canvas is told so)",
            "Eve: absent, nothing was handed in",
        ]
        marker.page.wait_for_selector("#gradebook.current")
        with marker.page.expect_download() as download:
            marker.page.click("#uploads a")
        assert Path(download.value.path()).read_text("utf-8-sig").split()[1:] == ["1,Ann,5", "3,Cy,4"]
    assert marker.errors == []


def test_marks_are_uploaded_before_feedback_and_a_walk_in_is_named(quizgen, tab):
    issue()
    upload = {"Ann Lee_7_assignsubmission_file/a.txt": answer_text(student="Ann Lee")}
    write("in/moodle.zip", zipped(upload))
    hand_in("in/spare.txt")
    quizgen("grade", "in", "--roster", write("worksheet.csv", WORKSHEET), "-o", "out")
    page = tab().open("/next").save(typed="Zoe Park (77)", choice="")
    assert re.search("in this order moodle.csv .*Allow updating .* moodle-feedback.zip Only after", page.text)
    assert "canvas.csv" not in page.text
    assert "Bob Ray : absent, nothing was handed in Zoe Park : not found on the roster" in page.text
    assert "will not get their marks from these files: Zoe Park." in quizgen("grade", "-o", "out").stderr


def test_a_link_serves_an_output_with_every_ruling_and_no_other_file(graded, tab):
    graded({"Ann": {"4": "Noise."}})
    write("out/notes.txt", "mine")
    write("out/gradebook.csv", "edited by hand")
    page = tab().open("/next").save(tick=1, comment="Well put.")
    assert "Ann,1," + code_of(1) + ",5,6" in fetched(page, "gradebook.csv")
    assert "Well put." in fetched(page, f"feedback/Ann-{code_of(1)}.html")
    Path("out/report.html").unlink()
    assert "<html" in fetched(page, "report.html")
    others = ("notes.txt", "assignment.sqlite", "../class.csv", "feedback/../notes.txt", "feedback")
    assert [fetched(page, name) for name in others] == [404] * len(others)


def test_the_terminal_counts_what_waits_as_the_desk_does(graded, tab):
    assert "Parts pending: 4." in graded().stdout
    assert "4 rulings to make" in tab().text
    with running("out") as desk:
        assert "Still to make: 4 rulings." in desk.close()


def test_a_walk_in_is_found_on_a_roster_that_has_another_kind_of_id(quizgen, tab):
    issue()
    hand_in("in/spare.txt")
    quizgen("grade", "in", "--roster", write("class.csv", "name,id\nAnn Lee,1\n"), "-o", "out")
    tab().open("/next").save(typed="Zoe Park (77)")
    quizgen("grade", "--roster", write("class.csv", "name,email\nZoe Park,zoe@example.org\n"), "-o", "out")
    assert [(one.student, one.student_id) for one in tab().desk.assignment.papers()] == [
        ("Zoe Park", "zoe@example.org")
    ]
