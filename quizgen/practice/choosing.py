"""Which of an idea's skills to ask, and which skills are the weakest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from quizgen.bank.catalog import Catalog
from quizgen.bank.heading import Heading
from quizgen.practice.course import is_central, is_statement
from quizgen.practice.readiness import Standing, kind_of
from quizgen.practice.skills import Skill, stage, weakness
from quizgen.sheet.difficulty import DIFFICULTIES

Reason = Literal["mistake", "again", "review", "new", "practice", "follow-up", "check"]

GAP = 2  # other exercises before a skill returns, so that its answer is worked out and not recalled
MOST_A_DAY = 3  # after that, a skill that keeps going wrong waits for tomorrow


class Turn(NamedTuple):
    heading: Heading
    reason: Reason
    target: str | None  # the mistake to aim at
    is_first: bool = False  # of its idea


def choose(
    catalog: Catalog,
    standing: Standing,
    pool: Sequence[Heading],
    earlier: Sequence[Turn],
    today: date,
    *,
    wants_open: bool,
    wants_central: bool,
) -> Turn:
    """Which of the idea's skills in `pool` to ask.

    One with a miss to put right goes first. Otherwise it is the one that would prove most about the idea.
    """
    skills = standing.skills
    resting = [turn.heading.id for turn in earlier[-GAP:]]
    asked = Counter(turn.heading.id for turn in earlier)
    # An essay that nobody marked has no record but its visit.
    met = skills.keys() | {visit.skill for visit in standing.visits}
    proved_kinds = {kind_of(catalog, heading) for heading in standing.proofs}

    def rank(heading: Heading) -> tuple[object, ...]:
        skill = skills.get(heading.id)
        reason = _reason(skill, today) if skill else "new"
        # A miss with no diagnosis waits for the next sitting: there is nothing for a variant to aim at.
        is_to_mend = reason == "mistake" or (reason == "again" and not asked[heading.id])
        is_unmet_central = is_central(heading) and heading.id not in met
        adds_a_kind = (
            len(proved_kinds) == 1 and not heading.open and kind_of(catalog, heading) not in proved_kinds
        )
        return (
            resting.index(heading.id) if heading.id in resting else -1,
            not is_to_mend,
            not (is_unmet_central and (wants_central or wants_open)),
            heading.open != wants_open,
            not adds_a_kind,
            asked[heading.id],
            is_statement(heading),
            reason != "review",
            heading.id in met,
            weakness(skill, today) if skill else (),
            level(heading),
        )

    heading = min(pool, key=rank)
    return turn_at(heading, skills.get(heading.id), today)._replace(is_first=standing.stage == "new")


def level(heading: Heading) -> tuple[bool, int, bool]:
    """A sort key: the lessons' own first, from easy to hard, and the core ones among equals."""
    return heading.beyond, DIFFICULTIES.index(heading.difficulty), not heading.core


def turn_at(heading: Heading, skill: Skill | None, today: date) -> Turn:
    """Whenever a skill with a suspected or an open mistake is asked, its variant aims at that mistake."""
    if skill is None:
        return Turn(heading, "new", None)
    habits = skill.open_habits
    worst = min(habits, key=lambda id_: (habits[id_].avoided or date.min, -habits[id_].made), default=None)
    target = min(skill.suspects, default=worst)
    return Turn(heading, "mistake" if worst else _reason(skill, today), target)


def due_skills(pool: Sequence[Heading], skills: Mapping[str, Skill], day: date) -> list[Heading]:
    return [h for h in pool if h.id in skills and _is_due(skills[h.id], day)]


def weak_skills(pool: Sequence[Heading], skills: Mapping[str, Skill], today: date) -> list[Heading]:
    """Those practised but not yet solid, or due again; the weakest first."""
    met = [heading for heading in pool if heading.id in skills]
    weak = [h for h in met if stage(skills[h.id]) != "solid" or _is_due(skills[h.id], today)]
    return weakest_first(weak, skills, today)


def weakest_first(pool: Sequence[Heading], skills: Mapping[str, Skill], today: date) -> list[Heading]:
    """The skills in `pool` that have been practised, the weakest first.

    A mistake that recurs, in one skill or across several, counts for more than anything else.
    """
    made: Counter[str] = Counter()
    for skill in skills.values():
        made.update({id_: habit.made for id_, habit in skill.open_habits.items()})

    def rank(heading: Heading) -> tuple[int, int, bool, float]:
        skill = skills[heading.id]
        times = max((made[id_] for id_ in skill.open_habits), default=0)
        trouble, recall = weakness(skill, today)
        return -max(times, 1), trouble, not is_central(heading), recall

    return sorted((heading for heading in pool if heading.id in skills), key=rank)


def _is_due(skill: Skill, day: date) -> bool:
    return _reason(skill, day) != "practice"


def _reason(skill: Skill, today: date) -> Reason:
    if skill.times_on(today) < MOST_A_DAY:
        if skill.missed and skill.suspects:
            return "mistake"
        if any(habit.avoided != today for habit in skill.open_habits.values()):
            return "mistake"
        if skill.missed:
            return "again"
    return "review" if skill.due <= today else "practice"
