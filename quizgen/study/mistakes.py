"""The student's own mistakes, to read again. Each stays until it has been put right."""

from quizgen.base.words import say
from quizgen.practice.revision import Example, Lapse, own_mistakes
from quizgen.study import exercise, verdicts
from quizgen.study.context import Context
from quizgen.study.exchange import Reply
from quizgen.study.frame import icon, link, tabbed
from quizgen.study.tags import Child, Html, inline, tag


def page(context: Context, skill: str) -> Reply:
    lapses = own_mistakes(context.catalog, context.history, context.today, context.lang, examples_of=skill)
    for lapse in lapses:
        if lapse.skill == skill:
            return _lapse_page(context, lapse)
    content: Child = tag("div.card.empty", icon("mistakes"), tag("p", context.say("no-mistakes")))
    if lapses:
        content = [tag("p.note", context.say("mistakes-about")), tag("ul.rows", map(_row, lapses))]
    return tabbed("mistakes", context.lang, context.say("your-mistakes"), content)


def _row(lapse: Lapse) -> Html:
    named = tag("span", lapse.title, (tag("small", inline(fault)) for fault in lapse.further_faults))
    return tag("li", link("", f"mistakes/{lapse.skill}", named, icon("on")))


def _lapse_page(context: Context, lapse: Lapse) -> Reply:
    ideas = [idea for idea in context.ideas() if idea.id in {card.id for card in lapse.cards}]
    return tabbed(
        f"mistakes/{lapse.skill}",
        context.lang,
        lapse.title,
        [_example(context, example) for example in lapse.examples]
        or tag("div.card", tag("ul", (tag("li", inline(fault)) for fault in lapse.faults))),
        (link(".button", f"theory/{idea.id}", icon("theory"), idea.title) for idea in ideas),
    )


def _example(context: Context, example: Example) -> Child:
    lang, shown = context.lang, example.exercise
    day = example.day.strftime(say("drill.date", lang))
    return [
        tag("p.note", inline(say("drill.missed-on", lang, date=day))),
        exercise.text_card(shown.text, lang),
        verdicts.marked(example.marks, shown, lang),
        verdicts.solution(example.marks, shown, lang),
    ]
