"""A drill's screen: a part to answer, a question about an answer, or the exercise marked."""

from quizgen.base.words import say
from quizgen.practice import views
from quizgen.practice.drill import Drill
from quizgen.practice.ideas import Idea
from quizgen.practice.steps import Prompt
from quizgen.study import exercise, verdicts
from quizgen.study.context import Context
from quizgen.study.exchange import Reply
from quizgen.study.frame import button, focused, icon
from quizgen.study.tags import Child, Html, inline, tag


def turn_of(drill: Drill, prompt: Prompt) -> str:
    """A name for where the drill stands, to notice a stale tab. An answer changes it, and a hint does not."""
    attempt = drill.task.attempt
    replies = len(attempt.marks) + len(attempt.self_marked) + len(attempt.rivals_put)
    return (
        f"{len(drill.attempts)} {attempt.exercise.entry} {attempt.exercise.variant} {prompt.kind} {replies}"
    )


def screen(context: Context, drill: Drill, prompt: Prompt, notices: list[Html]) -> Reply:
    task, lang = drill.task, context.lang
    text = (task.brief if drill.knows_rules else task.attempt.exercise).text
    if prompt.kind == "answer":
        cards, dock = _answering(context, drill, prompt, notices)
    elif prompt.kind == "go-on":
        cards, dock = _marked(context, drill, prompt, notices)
    else:
        cards, dock = exercise.doubt(prompt, notices, lang)

    title = views.title(task, lang, say(f"drill.reason-{task.reason}", lang))
    is_newcomer = context.action.page == "drill" and len(drill.attempts) == 1 and not drill.before
    has_theory = bool(task.idea.facts) and "theory" in drill.commands
    main = tag(
        "main",
        is_newcomer and tag("p.welcome", context.say("welcome")),
        exercise.heading(title.text, title.aside),
        exercise.givens(text, lang, exercise.in_doubt(prompt, lang)),
        tag("div", cards),
        has_theory and _theory(context, task.idea),
        data_turn=turn_of(drill, prompt),
        tabindex=0,
    )
    is_done = prompt.kind == "go-on" and not drill.follow_ups
    has_hint = "hint" in prompt.commands and task.attempt.hints < len(task.attempt.exercise.hints)
    bar = [
        tag(
            "progress", value=drill.number - 1 + is_done, max=drill.count, aria_label=context.say("progress")
        ),
        tag("span", f"{drill.number} / {drill.count}"),
        has_hint and _aid(context, "hint", value="hint"),
        has_theory and _aid(context, "theory", type="button", popovertarget="theory"),
    ]
    scene = f"{len(drill.attempts)} {task.attempt.exercise.variant}"
    return focused(context.action.page, lang, title.text, bar=bar, main=main, dock=dock, scene=scene)


def _answering(context: Context, drill: Drill, prompt: Prompt, notices: list[Html]) -> tuple[Child, Child]:
    assert prompt.part
    attempt, lang, action = drill.task.attempt, context.lang, context.action
    is_hinted = action.do == "hint"
    just_answered = [] if is_hinted or notices else attempt.marks[-1:]
    hints = attempt.exercise.hints[: attempt.hints]
    cards: Child = [
        [
            verdicts.answered(one, attempt.exercise, lang, is_news=one in just_answered)
            for one in attempt.marks
        ],
        exercise.entry(prompt.part, attempt.exercise, lang, action.responses if is_hinted else {}),
        notices,
        [_hint(hint, is_news=is_hinted and hint is hints[-1]) for hint in hints],
        not attempt.marks and button(".wide.plain", "skip", context.say("skip")),
    ]
    return cards, [
        button("", "give-up", context.say("give-up")),
        button(".main", "answer", context.say("check")),
    ]


def _marked(context: Context, drill: Drill, prompt: Prompt, notices: list[Html]) -> tuple[Child, Child]:
    attempt, lang = drill.task.attempt, context.lang
    cards: Child = [
        verdicts.marked(attempt.marks, attempt.exercise, lang, is_news=True),
        notices,
        verdicts.solution(attempt.marks, attempt.exercise, lang),
    ]
    another = "another" in prompt.commands and button("", "another", context.say("another"))
    return cards, [another, button(".main", "next", context.say("go-on"))]


def _hint(hint: str, *, is_news: bool) -> Html:
    news = {"data_news": "nearest", "tabindex": -1} if is_news else {}
    return tag("div.card.hint", icon("hint"), tag("p", inline(hint)), **news)


def _aid(context: Context, name: str, **attributes: object) -> Html:
    return tag("button.aid", icon(name), context.say(name), **attributes)


def _theory(context: Context, idea: Idea) -> Html:
    """A sheet that rises over the exercise."""
    close = tag(
        "button.round", icon("close"), type="button", popovertarget="theory", aria_label=context.say("close")
    )
    head = tag("div.spread", tag("h2", idea.title), close)
    facts = tag("ul.facts", (tag("li", inline(fact)) for fact in idea.facts))
    return tag("dialog", head, facts, id="theory", popover=True, aria_label=idea.title)
