"""A mock exam: a page for each question and one to hand in, then the self-marking, then the marked paper."""

from dataclasses import replace
from fractions import Fraction

from quizgen.answers.marking import mark_exercise, total
from quizgen.base.words import counted, say
from quizgen.document import pieces
from quizgen.document.feedback import total_text
from quizgen.practice.history import MockScore
from quizgen.practice.mock import Mock
from quizgen.practice.request import MINUTES_EACH, mock_for
from quizgen.practice.resuming import KeptMock, can_go_on, keep, kept_mock, recalled, resume_mock
from quizgen.practice.steps import Answer, Go, Prompt, Write
from quizgen.sheet.records import Exercise
from quizgen.study import exercise, verdicts
from quizgen.study.context import Context
from quizgen.study.exchange import Action, Reply
from quizgen.study.frame import alert, button, focused, icon, link, tabbed
from quizgen.study.tags import Child, Html, tag

_ENTERED = "mock entered"  # the state of the controls, by page


def page(context: Context, place: str) -> Reply:
    if context.action.do == "start":
        return _start(context)
    mock = _resumed(context)
    if not mock:
        return _overview(context, None)
    was_running = mock.seconds_left() is not None
    if context.action.do == "type" and not was_running:
        return Reply()
    _act(context, mock)
    keep(context.history, "mock", kept_mock(mock))

    prompt = mock.standing().prompt
    if mock.seconds_left() is not None:
        if context.action.do == "type":
            return Reply(pieces=exercise.readings(mock.sheet.parts, context.action.responses, mock.lang))
        return _question(context, mock, place)
    is_cut_short = was_running and context.action.do != "hand-in"
    notice = is_cut_short and alert(say("drill.time-up", context.lang))
    if prompt and prompt.kind != "go-on":
        return _self_marking(context, mock, prompt, notice)
    return _paper(context, mock, notice) if place or was_running else _overview(context, mock)


def _start(context: Context) -> Reply:
    """One that is not yet marked goes on, as another tab may have begun it."""
    kept = recalled(context.history, "mock", KeptMock)
    if not kept or kept.stage == "reading" or not can_go_on(kept, context.catalog):
        exam = mock_for(context.request, context.catalog, None)
        mock = Mock(exam, context.catalog, context.history, context.clock, is_person=True)
        mock.start()
        keep(context.history, "mock", kept_mock(mock))
        keep(context.history, _ENTERED, {})
    return page(replace(context, action=Action("mock/1")), "1")


def _resumed(context: Context) -> Mock | None:
    kept = recalled(context.history, "mock", KeptMock)
    if not kept or not can_go_on(kept, context.catalog):
        return None
    mock = Mock(kept.exam, context.catalog, context.history, context.clock, is_person=True)
    resume_mock(mock, kept)
    return mock


def _turn(mock: Mock) -> str:
    return f"{mock.sheet.sheet} {sum(len(attempt.self_marked) for attempt in mock.attempts)}"


def _act(context: Context, mock: Mock) -> None:
    action = context.action
    do = action.do if action.turn == _turn(mock) else ""
    if do == "type" and mock.seconds_left() is not None:
        for label, text in action.responses.items():
            if text != mock.responses.get(label, ""):
                mock.act(Write(label, text))
        keep(context.history, _ENTERED, _entered(context) | {action.page: action.entered})
    if mock.seconds_left() is not None:
        mock.act(Go(""))  # which hands the exam in, if the time is up
    prompt = mock.standing().prompt
    if prompt and prompt.kind == "hand-in" and do == "hand-in":
        mock.act(Answer(""))
    elif prompt and prompt.kind in ("points", "same") and do in ("settle", "yes", "no"):
        reply = exercise.doubt_reply(prompt, do, action.responses)
        if reply:
            mock.act(reply)


def _entered(context: Context) -> dict[str, str]:
    return recalled(context.history, _ENTERED, dict[str, str]) or {}


# Before


def _overview(context: Context, last: Mock | None) -> Reply:
    each = counted(MINUTES_EACH, "drill.minutes", context.lang)
    scores = [_score(context, score) for score in reversed(context.history.mocks())]
    return tabbed(
        "mock",
        context.lang,
        context.say("mock-exam"),
        tag(
            "section.card.hero",
            tag("h2", context.say("mock-lead")),
            tag("p", context.say("mock-about", minutes=each)),
            button(".button.main", "start", context.say("start-mock")),
            bool(last) and link(".button", "mock/marked", context.say("last-paper")),
        ),
        bool(scores) and [tag("h2", context.say("earlier-mocks")), tag("ul.rows", scores)],
    )


def _score(context: Context, score: MockScore) -> Html:
    day = score.day.strftime(say("drill.date", context.lang))
    earned = total_text(Fraction(score.score), score.points, 0, context.lang)
    return tag("li", tag("div", tag("span", day), tag("b", earned)))


# Against the clock


def _question(context: Context, mock: Mock, place: str) -> Reply:
    numbers = {str(number): number for number in range(1, len(mock.attempts) + 1)}
    if place == "end":
        return _handing_in(context, mock)
    number, lang = numbers.get(place, 1), mock.lang
    shown, name = mock.sheet.exercises[number - 1], f"mock/{number}"
    title = say("document.question", context.lang, number=number)
    content = [
        exercise.heading(title, pieces.points(shown.points, context.lang)),
        exercise.givens(shown.text, lang),
        tag(
            "div",
            (exercise.entry(part, shown, lang, {}) for part in shown.parts),
            data_entered=_entered(context).get(name),
        ),
    ]
    following = "mock/end" if number == len(numbers) else f"mock/{number + 1}"
    dock = [
        number > 1 and link(".button", f"mock/{number - 1}", context.say("back")),
        link(".button.main", following, context.say("go-on")),
    ]
    return _timed(context, mock, name, title, content, dock)


def _handing_in(context: Context, mock: Mock) -> Reply:
    rows = [
        tag(
            "li",
            link(
                "",
                f"mock/{number}",
                tag(
                    "span",
                    say("document.question", context.lang, number=number),
                    tag("small", _state(context, mock, shown)),
                ),
                icon("on"),
            ),
        )
        for number, shown in enumerate(mock.sheet.exercises, 1)
    ]
    title = context.say("before-handing-in")
    content = [tag("div.headline", tag("h1", title)), tag("ul.rows", rows)]
    dock = button(".main", "hand-in", context.say("hand-in"), data_confirm=context.say("hand-in-ask"))
    return _timed(context, mock, "mock/end", title, content, dock)


def _state(context: Context, mock: Mock, shown: Exercise) -> str:
    marks = mark_exercise(shown, mock.responses, mock.lang)
    for verdict in ("unreadable", "blank"):
        if labels := [mark.part.label for mark in marks if mark.verdict == verdict]:
            return context.say(f"parts-{verdict}", labels=", ".join(labels))
    return context.say("answered")


def _timed(context: Context, mock: Mock, name: str, title: str, content: Child, dock: Child) -> Reply:
    steps = [
        link(
            ".answered" if all(mock.responses.get(part.label) for part in shown.parts) else "",
            f"mock/{number}",
            str(number),
            aria_current=name == f"mock/{number}" and "step",
        )
        for number, shown in enumerate(mock.sheet.exercises, 1)
    ]
    deadline = round(mock.deadline.timestamp() * 1000)
    bar = [
        tag("span.clock", role="timer", data_deadline=deadline),
        name != "mock/end" and link(".finish", "mock/end", context.say("finish")),
    ]
    main = tag("main", tag("nav.steps", steps), content, data_turn=_turn(mock), tabindex=0)
    return focused(name, context.lang, title, bar=bar, main=main, dock=dock, scene=name)


# Afterwards


def _self_marking(context: Context, mock: Mock, prompt: Prompt, notice: Child) -> Reply:
    assert prompt.attempt
    shown, title = prompt.attempt.exercise, say("drill.mark-yourself", context.lang)
    if context.action.do == "settle" and context.action.turn == _turn(mock):
        notice = alert(context.say("choose-first"))
    question, dock = exercise.doubt(prompt, notice, mock.lang)
    content = [
        exercise.heading(title, shown.title),
        exercise.givens(shown.text, mock.lang, exercise.in_doubt(prompt, mock.lang)),
        tag("div", question),
    ]
    main = tag("main", content, data_turn=_turn(mock), tabindex=0)
    return focused("mock/marked", context.lang, title, bar=None, main=main, dock=dock, scene=_turn(mock))


def _paper(context: Context, mock: Mock, notice: Child) -> Reply:
    lang, marked = mock.lang, mock.marked()
    earned = total(mark for _, marks in marked for mark in marks)
    questions = [
        tag(
            "details.question",
            tag(
                "summary.card",
                verdicts.badge([mark.verdict for mark in marks], lang),
                tag(
                    "span",
                    f"{number}. {shown.title}",
                    tag("small", total_text(total(marks), shown.points, 0, lang)),
                ),
                icon("on"),
            ),
            exercise.text_card(shown.text, lang),
            verdicts.marked(marks, shown, lang),
            verdicts.solution(marks, shown, lang),
        )
        for number, (shown, marks) in enumerate(marked, 1)
    ]
    share = f"{round(100 * earned / mock.sheet.worth)}%"
    score = tag(
        "section.card.spread", tag("p.score", total_text(earned, mock.sheet.points, 0, lang)), tag("b", share)
    )
    return tabbed(
        "mock/marked", context.lang, say("drill.marked-exam", context.lang), notice, score, questions
    )
