"""One week's homework of three students, as Moodle gives it."""

from msgspec.structs import replace

from quizgen.sheet.keyfile import encode
from tests.classwork.classroom import (
    RIGHT,
    answer_text,
    code_of,
    make_sheet,
    write,
    zipped,
)
from tests.classwork.test_students import upload

NAMES = ["Ann", "Bo", "Cy"]
ESSAY = RIGHT | {"4": "Noise."}


def download(first_code=0, answers=ESSAY):
    files = {}
    for number, name in enumerate(NAMES):
        files |= upload(name, number + 1, answer_text(code_of(first_code + number), name, answers))
    return write("submissions.zip", zipped(files))


def issue_next_week(folder="sheets/key"):
    for number, name in enumerate(NAMES):
        sheet = replace(make_sheet(code_of(10 + number), name, name.lower(), essay=True), seed="week 2")
        write(f"{folder}/{sheet.sheet}.json", encode(sheet))


def scores(report):
    return {paper["student"]: paper["score"] for paper in report["submissions"]}
