"""A drill, one on a single idea, or the ten-minute check. Each is kept under the name of its page."""

from itertools import groupby

from msgspec import Struct

from quizgen.answers.marking import Verdict
from quizgen.base.errors import QuizgenError
from quizgen.base.words import say
from quizgen.practice.check import Check
from quizgen.practice.commands import DO_NOT_KNOW
from quizgen.practice.drill import Drill
from quizgen.practice.ideas import named_idea
from quizgen.practice.request import tutor_for
from quizgen.practice.resuming import (
    KeptDrill,
    can_go_on,
    follow_new_plan,
    keep,
    kept_drill,
    recalled,
    resume_drill,
)
from quizgen.practice.steps import Action, Answer, Do, Leave, Line, Prompt, Remark, Step
from quizgen.study import exercise, home, verdicts
from quizgen.study.context import Context
from quizgen.study.drill_screen import screen, turn_of
from quizgen.study.exchange import Reply
from quizgen.study.frame import alert, link, tabbed
from quizgen.study.tags import Html, inline, tag

_ON_ONE_IDEA = 5  # exercises


class _Summary(Struct):
    verdicts: list[list[Verdict]]  # of each exercise
    lines: list[Line]


def page(context: Context, idea: str) -> Reply:
    name, action = context.action.page, context.action
    kept = recalled(context.history, name, KeptDrill)
    if action.do == "type":
        parts = kept.attempts[kept.task.attempt].exercise.parts if kept else ()
        return Reply(pieces=exercise.readings(parts, action.responses, context.lang))
    try:
        drill, step = _resumed(context, idea, kept) or _started(context, idea)
        step, notices = _acted(context, drill, step)
    except QuizgenError:
        keep(context.history, name, None)  # or its seed would lead to the same fault in the bank again
        raise
    if step.prompt is None:
        _close(context, drill, step)
        return summary(context, "")
    keep(context.history, name, kept_drill(drill))
    return screen(context, drill, step.prompt, notices)


def _started(context: Context, idea: str) -> tuple[Drill, Step]:
    is_first = not context.history.visits()
    drill = _new(context, idea, context.course.first_seed if is_first else None)
    return drill, drill.start()


def _resumed(context: Context, idea: str, kept: KeptDrill | None) -> tuple[Drill, Step] | None:
    """A change of language ends the drill, whose exercises were worded in the other."""
    if not kept or not can_go_on(kept, context.catalog):
        return None
    drill = _new(context, idea, kept.seed)
    resume_drill(drill, kept)
    if kept.lang != context.lang:
        drill.act(Leave())
        return None
    return drill, drill.standing()


def _new(context: Context, idea: str, seed: str | None) -> Drill:
    request = context.request
    tutor = tutor_for(request, context.catalog, context.history)
    tutor.seed = seed or tutor.seed
    if request.names:
        tutor.course = context.ideas()  # what is named is all that this student is shown
    if idea:
        tutor.pool = {skill.id: skill for skill in named_idea(tutor.course, idea).skills}
        tutor.script = ()
    if context.action.page == "check":
        return Check(tutor, context.clock, is_person=True, always_waits=True)
    count = _ON_ONE_IDEA if idea else request.count
    return Drill(tutor, count, context.clock, is_person=True, always_waits=True)


def _acted(context: Context, drill: Drill, step: Step) -> tuple[Step, list[Html]]:
    """The next step, and what the student must be warned of."""
    assert step.prompt
    if not context.action.do:
        return step, []
    if context.action.turn != turn_of(drill, step.prompt):
        return step, [alert(context.say("moved-on"))]
    meant = _meant(context, step.prompt)
    if not meant:
        return step, [alert(context.say("answer-first" if step.prompt.kind == "answer" else "choose-first"))]
    step = drill.act(meant)
    warnings = [one for one in step.shown if isinstance(one, Remark) and one.tone == "warning"]
    return step, [alert(inline(warning.text)) for warning in warnings]


def _meant(context: Context, prompt: Prompt) -> Action | None:
    """The action that the browser's request stands for, or None if the answer is still empty."""
    do, responses = context.action.do, context.action.responses
    for command in prompt.commands:
        if do == command:
            return Do(command)
    if prompt.kind == "go-on":
        return Answer("")
    if prompt.kind != "answer":
        return exercise.doubt_reply(prompt, do, responses)
    assert prompt.part
    text = DO_NOT_KNOW if do == "give-up" else responses.get(prompt.part.label, "").strip()
    return Answer(text) if text else None


def _close(context: Context, drill: Drill, step: Step) -> None:
    earned = [[mark.verdict for mark in attempt.marks] for attempt in drill.attempts if attempt.marks]
    lines = [line for line in step.shown if isinstance(line, Line) and line.text and line.tone != "tip"]
    keep(context.history, "done", _Summary(earned, lines))
    keep(context.history, context.action.page, None)
    if isinstance(drill, Check):
        follow_new_plan(context.history, "drill")


def summary(context: Context, _: str) -> Reply:
    kept = recalled(context.history, "done", _Summary)
    if not kept:
        return home.page(context, "")
    score = [line for line in kept.lines if line.tone == "strong"]
    news = [
        tag("ul", (tag("li", line.text) for line in lines))
        if is_list
        else [tag(f"p.line-{line.tone}", line.text) for line in lines]
        for is_list, lines in groupby(
            (line for line in kept.lines if line not in score), lambda line: bool(line.label)
        )
    ]
    return tabbed(
        "done",
        context.lang,
        say("drill.summary", context.lang),
        tag(
            "section.card",
            [tag("h2", line.text) for line in score],
            tag("div.badges", (verdicts.badge(one, context.lang) for one in kept.verdicts)),
        ),
        tag("section.card", news),
        link(".button.main", "", context.say("to-today")),
    )
