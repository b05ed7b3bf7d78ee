"""The home page: what to do today, the exam's date, and how ready the student is, by idea."""

from quizgen.base.errors import QuizgenError
from quizgen.base.words import counted, say
from quizgen.practice import briefing
from quizgen.practice.attempt import CHECK
from quizgen.practice.plan import DAILY_MINUTES, Plan, changed_date
from quizgen.practice.readiness import Standing
from quizgen.practice.resuming import KeptDrill, KeptMock, follow_new_plan, recalled
from quizgen.study.context import Context
from quizgen.study.exchange import Reply
from quizgen.study.frame import alert, button, icon, link, tabbed
from quizgen.study.tags import Html, tag

_MOST_MINUTES = 24 * 60
_ADVISED_PAGES = {"drill": "drill", "revise": "mistakes", "mock": "mock"}


def page(context: Context, _: str) -> Reply:
    refusal = None
    try:
        _change_date(context)
    except QuizgenError as error:
        refusal = alert(error.explain(context.lang), "bad")
    plan = context.plan()
    return tabbed(
        "",
        context.lang,
        context.say("today"),
        _running_mock(context),
        _next_step(context, plan),
        _exam(context, plan, refusal),
        _readiness(context, plan),
        tag("ul.rows", (_idea(context, plan, standing) for standing in plan.standings)),
    )


def _change_date(context: Context) -> None:
    history, fields = context.history, context.action.fields
    if context.action.do == "no-date":
        history.set_exam_date(None)
    elif context.action.do == "date":
        minutes = {str(count): count for count in range(1, _MOST_MINUTES + 1)}.get(fields.get("minutes", ""))
        if not fields.get("day") or not minutes:
            raise QuizgenError("study.date-wanted", most=_MOST_MINUTES)
        history.set_exam_date(changed_date(history.exam_date(), fields["day"], minutes, context.today))
        follow_new_plan(history, "drill")


def _running_mock(context: Context) -> Html | None:
    mock = recalled(context.history, "mock", KeptMock)
    if not mock or mock.stage == "reading":
        return None
    return tag(
        "ul.rows",
        tag("li", link("", "mock", icon("mock"), tag("span", context.say("back-to-mock")), icon("on"))),
    )


def _next_step(context: Context, plan: Plan) -> Html:
    advice, lang = briefing.next_step(plan, context.lang), context.lang
    check = _offers_check(context, plan) and link(".button", "check", context.say("start-check"))
    begun = recalled(context.history, "drill", KeptDrill)
    if begun and begun.lang == lang and not plan.is_new:
        size = context.say("stopped-at", number=len(begun.turns), count=begun.count)
        go = link(".button.main", "drill", context.say("resume"))
        return tag("section.card.hero", tag("h2", context.say("unfinished")), tag("p", size), go, check)
    size = counted(context.request.count or plan.count, "document.exercises", lang)
    return tag(
        "section.card.hero",
        tag("h2", advice.text),
        advice.action == "drill" and tag("p", context.say("drill-size", exercises=size)),
        link(".button.main", _ADVISED_PAGES[advice.action], context.say(f"start-{advice.action}")),
        advice.action != "drill" and link(".button", "drill", context.say("start-drill")),
        check,
    )


def _offers_check(context: Context, plan: Plan) -> bool:
    """While there are several ideas for it to order, and most have not been met."""
    if recalled(context.history, "check", KeptDrill):
        return True
    unmet = [one.idea for one in plan.standings if one.stage == "new" and not one.visits]
    exact = [idea for idea in unmet if not all(skill.open for skill in idea.skills)]
    is_taken = any(visit.source == CHECK for one in plan.standings for visit in one.visits)
    return not is_taken and len(exact) > max(len(plan.standings) / 2, 1)


def _exam(context: Context, plan: Plan, refusal: Html | None) -> Html:
    exam = plan.exam
    title, lines = context.say("date-ask"), [context.say("date-why")]
    if exam:
        days = counted(plan.days, "drill.days", context.lang)
        title = context.say("exam-in", days=days) if plan.days else context.say("exam-today")
        # The first line would say the days again.
        _, *reach = briefing.plan_lines(plan, context.lang)
        each_day = context.say(
            "each-day", exercises=counted(plan.per_day, "document.exercises", context.lang)
        )
        lines = [each_day, *(line.text for line in reach)]
    day = tag("input", type="date", name="day", value=exam and exam.day, min=context.today, data_field=True)
    minutes = tag(
        "input",
        name="minutes",
        value=exam.minutes if exam else DAILY_MINUTES,
        inputmode="numeric",
        data_field=True,
    )
    return tag(
        "details.card",
        tag("summary", tag("span", title, tag("small", " ".join(lines))), icon("on")),
        tag(
            "div.fields",
            tag("label", context.say("date"), day),
            tag("label", context.say("minutes"), minutes),
        ),
        refusal,
        button(".wide.main", "date", context.say("plan")),
        bool(exam) and button(".wide.plain", "no-date", context.say("no-date")),
        open=bool(refusal),
    )


def _readiness(context: Context, plan: Plan) -> Html:
    stages = sorted(
        (standing.stage for standing in plan.standings), key=["solid", "fair", "shaky", "new"].index
    )
    return tag(
        "section.card",
        tag("h2", context.say("readiness")),
        tag("div.strip", (tag(f"i.{stage}") for stage in stages)),
        tag("p.note", briefing.tally(plan, context.lang)),
    )


def _idea(context: Context, plan: Plan, standing: Standing) -> Html:
    idea, lang = standing.idea, context.lang
    notes = [say(f"drill.stage-{standing.stage}", lang)]
    if idea in plan.today:
        notes.append(context.say("for-today"))
    if idea in plan.left_out:
        notes.append(context.say("left-out"))
    if idea.beyond:
        notes.append(say("document.beyond", lang))
    named = tag("span", idea.title, tag("small", " · ".join(notes)))
    return tag("li", link("", f"theory/{idea.id}", tag(f"i.ring.{standing.stage}"), named, icon("on")))
