"""A term in any order. A mark changes only with that student's work or a ruling, and nobody leaves."""

import os
import shutil
from contextlib import suppress
from fractions import Fraction
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from quizgen.classwork.folder import open_assignment, regrade
from quizgen.classwork.intake import Request
from quizgen.classwork.rulings import NOTHING, Decision
from quizgen.classwork.run import take_in
from quizgen.classwork.store import Store
from quizgen.sheet.keyfile import encode
from tests.classwork import classroom
from tests.classwork.classroom import (
    RIGHT,
    add_row,
    answer_text,
    code_of,
    issue,
    make_sheet,
    read_csv,
    write,
    zipped,
)

NAMES = ["Ann", "Bo", "Cy", "Di"]
# Each student hands in by one way: Ann and Bo through the LMS, Cy by a file in a folder, Di by mail.
FILES = {"Ann": "all.zip", "Bo": "all.zip", "Cy": "in/cy.txt", "Di": "di.txt"}
names = st.sampled_from(NAMES)
works = st.tuples(st.booleans(), st.sampled_from(["Noise.", "Cost."]))  # whether 2 is right, and the essay
marks = st.sampled_from([None, 0, 1, 2])


class Killed(BaseException):
    pass


def text_of(name, work, week=0):
    answers = RIGHT | {"2": RIGHT["2"] if work[0] else "9", "4": work[1]}
    return answer_text(code_of(NAMES.index(name) + 10 * week), name, answers)


def save(file, work, week=0):
    texts = {name: text_of(name, one, week) for name, one in work.items()}
    if file.endswith(".zip"):
        return write(
            file,
            zipped({f"{n}_{NAMES.index(n) + 1}_assignsubmission_file/a.txt": t for n, t in texts.items()}),
        )
    return write(file, *texts.values())


class Term(RuleBasedStateMachine):
    """The ledger is `work`, `essays` and `penalties`, and is kept without quizgen."""

    def __init__(self):
        super().__init__()
        self.before, self.top = Path.cwd(), mkdtemp()
        os.chdir(self.top)
        self.work, self.essays, self.penalties = {}, {}, {}
        self.folder, self.keys, self.numbers, self.stale = Path("out"), Path("sheets/key"), count(), []
        for number, name in enumerate(NAMES):
            issue(code_of(number), name, name.lower(), essay=True)
            later = replace(make_sheet(code_of(10 + number), name, name.lower(), essay=True), seed="week 2")
            write(f"sheets/key/{later.sheet}.json", encode(later))

    def teardown(self):
        os.chdir(self.before)
        shutil.rmtree(self.top)

    def grade(self, *paths, **more):
        request = Request(paths, **more)
        with open_assignment(self.folder, request) as assignment:
            regrade(assignment, request)

    @initialize(ann=works, bo=works)
    def the_first_download(self, ann, bo):
        self.work = {"Ann": ann, "Bo": bo}
        self.grade(save("all.zip", self.work))

    @rule(name=names, work=works, is_named=st.booleans())
    def hand_in(self, name, work, is_named):
        """The zip then has this student alone."""
        path = save(FILES[name], {name: work})
        is_watched = name in self.work and not is_named
        self.grade(*[] if is_watched else [Path("in") if name == "Cy" else path])
        self.work[name] = work

    @rule(name=names)
    def delete_an_input(self, name):
        Path(FILES[name]).unlink(missing_ok=True)
        self.grade()

    @rule(name=names)
    def move_an_input_and_back(self, name):
        if Path(FILES[name]).exists():
            self.grade(moved := Path(FILES[name]).rename(f"moved-{Path(FILES[name]).name}"))
            moved.rename(FILES[name])
            self.grade()

    @rule(name=names, work=works, is_junk=st.booleans())
    def overwrite_an_input_with_next_weeks(self, name, work, is_junk):
        """A lone file whose code has no key is added as a stray, which is no concern of this ledger."""
        if is_junk:
            write(FILES[name], b"\0junk")
        elif self.keys == Path("sheets/key") or FILES[name] == "all.zip":
            save(
                FILES[name], dict.fromkeys([one for one in NAMES if FILES[one] == FILES[name]], work), week=1
            )
        self.grade()

    @rule()
    def move_the_keys(self):
        self.keys = self.keys.rename(f"keys-{next(self.numbers)}")
        self.grade()

    @rule(name=names, mark=marks)
    def mark_an_essay_at_the_desk(self, name, mark):
        if name in self.work:
            with open_assignment(self.folder) as assignment:
                classroom.rule(assignment, name, "4", NOTHING if mark is None else Decision(Fraction(mark)))
            self.essays[name, self.work[name][1]] = mark
            self.grade()

    def enter(self, name, label, mark):
        review = self.folder / "review.csv"
        rows = [row for row in read_csv(review) if (row["student"], row["label"]) == (name, label)]
        rows = [row for row in rows if label != "4" or row["response"] == self.work[name][1]]
        cell = "" if mark is None else str(mark)
        if rows:
            edited = [row | {"mark": cell} if row == rows[0] else row for row in read_csv(review)]
            write(review, classroom.as_csv([edited[0], *(row.values() for row in edited)]))
        else:
            add_row(review, student=name, label=label, mark=cell)
        self.stale.append(review.read_bytes())
        if label == "4":
            self.essays[name, self.work[name][1]] = mark
        else:
            self.penalties[name] = mark

    @rule(name=names, label=st.sampled_from(["4", "penalty"]), mark=marks)
    def rule_by_file(self, name, label, mark):
        if name in self.work:
            self.enter(name, label, mark)
            self.grade()

    @precondition(lambda self: self.stale)
    @rule(age=st.integers(0, 9))
    def restore_a_stale_review_file(self, age):
        write(self.folder / "review.csv", self.stale[age % len(self.stale)])
        self.grade()

    @rule()
    def copy_the_one_file_elsewhere(self):
        data = (self.folder / "assignment.sqlite").read_bytes()
        self.folder = write(f"copies/{next(self.numbers)}/assignment.sqlite", data).parent
        self.grade()

    @rule(name=names, work=works, mark=marks, step=st.integers(0, 40))
    def kill_a_run(self, name, work, mark, step):
        """It has a ruling and new work to take in, and dies at some write to the store or the folder."""
        if name not in self.work:
            return
        self.enter(name, "penalty", mark)
        save(FILES[name], {name: work})
        self.work[name], steps, run, rename = work, count(), Store._run, Path.replace

        def dying(method):
            def call(owner, first, *more):
                if not str(first).startswith(("SELECT", "PRAGMA")) and next(steps) == step:
                    raise Killed
                return method(owner, first, *more)

            return call

        with (
            patch.object(Store, "_run", dying(run)),
            patch.object(Path, "replace", dying(rename)),
            suppress(Killed),
        ):
            self.grade()
        self.grade()

    @invariant()
    def the_gradebook_is_the_ledger(self):
        expected = dict.fromkeys(NAMES, ("", "missing"))
        for name, (is_right, essay) in self.work.items():
            mark = self.essays.get((name, essay))
            score = max(3 + is_right + (mark or 0) - (self.penalties.get(name) or 0), 0)
            expected[name] = str(score), "1 part pending" if mark is None else ""
        rows = read_csv(self.folder / "gradebook.csv")
        assert sorted((row["Student"], (row["Score"], row["Status"])) for row in rows) == sorted(
            expected.items()
        )
        self.stale.append((self.folder / "review.csv").read_bytes())


TestTerm = Term.TestCase
TestTerm.settings = settings(max_examples=10, stateful_step_count=20)

copies = st.integers(0, 2)
decisions = st.builds(
    Decision, st.sampled_from([None, Fraction(1), Fraction(2)]), comment=st.sampled_from(["", "Hm."])
)
steps = st.tuples(copies, st.sampled_from(["Ann", "Bo"]), decisions) | st.tuples(copies, copies)


@settings(max_examples=25)
@given(st.lists(steps, max_size=10), st.permutations([0, 1, 2, 0, 1]))
def test_merging_copies_gives_the_same_result_in_any_order_and_loses_no_ruling(
    tmp_path_factory, steps, order
):
    top = tmp_path_factory.mktemp("merging")
    issue(essay=True, folder=top / "key")
    for name in ("Ann", "Bo"):
        classroom.hand_in(top / f"in/{name}.txt", student=name, changes={"4": "Noise."})

    def merge(into, *others):
        request = Request([top / str(other) / "assignment.sqlite" for other in others])
        with open_assignment(top / str(into), request) as assignment:
            take_in(assignment, request)
            state = [
                (paper.who, paper.score, paper.pending, paper.answers[-1].own)
                for paper in assignment.papers()
            ]
            return state, assignment.rulings.disputes, {ruling.id for ruling in assignment.rulings.all}

    request = Request([top / "in"], [top / "key"])
    with open_assignment(top / "0", request) as assignment:
        regrade(assignment, request)
    for copy in "12":
        shutil.copytree(top / "0", top / copy)
    made = set()
    for copy, *step in steps:
        if len(step) == 1:
            merge(copy, *step)
        else:
            with open_assignment(top / str(copy), marker=str(copy)) as assignment:
                made.update(classroom.rule(assignment, step[0], "4", step[1]))
    merged = merge("in turn", 0, 1, 2)
    assert (merge("shuffled", *order), merged[2]) == (merged, made)
