"""What is known of one skill, and how an exercise changes it. Time is counted in calendar days."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from fractions import Fraction
from typing import Literal

from fsrs import Card, Rating, Scheduler, State
from msgspec import Struct
from msgspec.structs import replace

from quizgen.answers.diagnosis import rivals
from quizgen.bank.drawing.narrowing import Aim, form_of
from quizgen.practice.attempt import Attempt

Stage = Literal["new", "shaky", "fair", "solid"]
STAGES: tuple[Stage, ...] = ("new", "shaky", "fair", "solid")

# Returns within a day are counted in exercises (see `choosing`), so FSRS has no steps in minutes.
_FSRS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_VARIANTS_KEPT = 10
_NEARLY = Fraction(3, 4)  # what an answer that only lacks digits shows of the skill, whatever its mark


class Habit(Struct, frozen=True):
    """A mistake that the student has made. It is gone once it has been avoided on two different days."""

    made: int
    avoided: date | None = None
    gone: bool = False


class Skill(Struct, frozen=True, kw_only=True):
    """Stored in the history as JSON, so these fields are part of its format."""

    stability: float  # this and the next two are FSRS's
    difficulty: float
    due: date
    day: date  # of the last exercise
    times: int  # exercises on that day
    days: int  # days with an exercise
    run: int  # days of faultless, exactly marked exercises since the last that was not
    missed: bool  # the last exercise
    habits: dict[str, Habit]  # by mistake
    tested: frozenset[str]  # mistakes that the student has had the chance to make, and did not
    variants: tuple[str, ...]  # the latest ones
    suspects: frozenset[str] = frozenset()  # mistakes that fit one answer equally well; none is a habit yet
    unmade: dict[str, tuple[int, ...]] = {}  # the numbers of the rubric points last missed, by part
    form: dict[str, str] = {}  # of the last exercise

    @property
    def open_habits(self) -> dict[str, Habit]:
        return {id_: habit for id_, habit in self.habits.items() if not habit.gone}

    def times_on(self, day: date) -> int:
        return self.times if self.day == day else 0


def stage(skill: Skill | None) -> Stage:
    if skill is None:
        return "new"
    if skill.missed or any(not habit.avoided for habit in skill.open_habits.values()):
        return "shaky"
    return "solid" if skill.run > 1 and not skill.open_habits else "fair"


def weakness(skill: Skill, day: date) -> tuple[int, float]:
    """A sort key that puts the weakest first: by what is wrong, then by the chance of recall a day later."""
    habits = skill.open_habits.values()
    troubles = (
        any(not habit.avoided for habit in habits),
        skill.missed,
        bool(habits),
        any(skill.unmade.values()),
        not skill.run,
        stage(skill) != "solid",
        True,
    )
    tomorrow = date.fromordinal(day.toordinal() + 1)
    return troubles.index(True), _FSRS.get_card_retrievability(_card(skill), _midnight(tomorrow))


def learn(skill: Skill | None, attempt: Attempt, today: date, aims: Iterable[Aim]) -> Skill | None:
    """The skill after an exercise, finished or left. A new skill gets a record only with a rating.

    `aims` are the skill's mistakes as the student last made them.
    """
    rating = _rating(attempt)
    if rating:
        skill = reviewed(skill, rating, attempt.exercise.variant, today)
    if skill is None:
        return None
    suspected = {mistake.id for mark in attempt.marks for mistake in rivals(mark)}
    made = attempt.mistakes_made
    in_other_form = {aim.mistake for aim in aims if not aim.fits(attempt.exercise.givens)}
    avoided = _avoided(attempt) - in_other_form - made - suspected
    # An edited entry may no longer offer the mistake, which would otherwise stay open for ever.
    if rating == Rating.Good and attempt.retired:
        avoided.add(attempt.retired)
    return replace(
        skill,
        habits=_habits(skill, made, avoided, today),
        tested=skill.tested | avoided,
        suspects=frozenset(suspected - made) if made or suspected else skill.suspects - avoided,
        form=form_of(attempt.exercise.givens),
        unmade=skill.unmade | _given_up(attempt) | attempt.unmade,
    )


def rating_of(share: Fraction, hints: int) -> Rating:
    """For the share of its points that an exercise's worst part earned. Half marks are a miss."""
    if share <= Fraction(1, 2):
        return Rating.Again
    return Rating.Hard if hints or share < 1 else Rating.Good


def _rating(attempt: Attempt) -> Rating | None:
    """A miss counts even if the exercise was left; anything better, only if it was finished."""
    shares = [
        _NEARLY if mark.lacks_digits else mark.score / mark.part.worth
        for mark in attempt.marks
        if mark.score is not None
    ]
    if not shares:
        return None
    if attempt.is_refuted or any(mark.mistakes for mark in attempt.marks):
        return Rating.Again
    rating = rating_of(min(shares), attempt.hints)
    if rating == Rating.Good and attempt.self_marked:
        rating = Rating.Hard  # one's own word is no proof
    return None if attempt.parts_left and rating != Rating.Again else rating


def _midnight(day: date) -> datetime:
    """FSRS counts spans of 24 hours, by which this evening and tomorrow morning would be one day."""
    return datetime.combine(day, time(), UTC)


def _card(skill: Skill) -> Card:
    due, last = _midnight(skill.due), _midnight(skill.day)
    return Card(0, State.Review, None, skill.stability, skill.difficulty, due, last)


def reviewed(skill: Skill | None, rating: Rating, variant: str, today: date) -> Skill:
    card, _ = _FSRS.review_card(_card(skill) if skill else Card(0), rating, _midnight(today))
    assert card.stability and card.difficulty
    times, days, run = (skill.times_on(today), skill.days, skill.run) if skill else (0, 0, 0)
    if rating == Rating.Good and not (times and run):
        run += 1
    return Skill(
        stability=card.stability,
        difficulty=card.difficulty,
        due=card.due.date(),
        day=today,
        times=times + 1,
        days=days + (not times),
        run=run if rating == Rating.Good else 0,
        missed=rating == Rating.Again,
        habits=skill.habits if skill else {},
        tested=skill.tested if skill else frozenset(),
        variants=(*(skill.variants if skill else ()), variant)[-_VARIANTS_KEPT:],
        suspects=skill.suspects if skill else frozenset(),
        unmade=skill.unmade if skill else {},
    )


def _avoided(attempt: Attempt) -> set[str]:
    """The mistakes that the student had the chance to make, unaided, in a part that they got right."""
    if attempt.hints:
        return set()
    return {
        mistake.id
        for mark in attempt.marks
        for mistake in mark.part.mistakes
        # Each statement of a choice is judged by itself.
        if mark.verdict == "correct" or (mistake.option and mark.verdict == "partial")
    }


def _given_up(attempt: Attempt) -> dict[str, tuple[int, ...]]:
    """A blank open answer makes none of its rubric's points."""
    blanks = [mark.part for mark in attempt.marks if mark.verdict == "blank" and mark.part.rubric]
    return {part.name: tuple(range(1, len(part.rubric) + 1)) for part in blanks}


def _habits(skill: Skill, made: set[str], avoided: set[str], today: date) -> dict[str, Habit]:
    habits = dict(skill.habits)
    for id_, habit in skill.open_habits.items():
        if id_ in avoided:
            habits[id_] = Habit(habit.made, today, gone=habit.avoided not in (None, today))
    for id_ in sorted(made):
        habits[id_] = Habit(habits[id_].made + 1 if id_ in habits else 1)
    return habits
