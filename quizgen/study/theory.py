"""Theory to browse: each idea with its facts, its central questions, and perhaps a picture that moves."""

from itertools import groupby

from quizgen.base.words import say
from quizgen.document.feedback import score_text
from quizgen.practice.ideas import Idea
from quizgen.practice.theory import idea_blocks
from quizgen.study.context import Context
from quizgen.study.exchange import Reply
from quizgen.study.frame import icon, link, tabbed
from quizgen.study.pictures import PICTURES, Picture, Slider
from quizgen.study.tags import Html, blocks, inline, joined, tag


def page(context: Context, name: str) -> Reply:
    picture = PICTURES.get(name)
    if picture and context.action.do == "move":
        return Reply(pieces=_moving_pieces(context, picture))
    ideas = context.ideas()
    for idea in ideas:
        if idea.id == name:
            return _idea_page(context, idea, picture)
    return _contents(context, ideas)


def _contents(context: Context, ideas: list[Idea]) -> Reply:
    shown = [(idea, PICTURES[idea.id]) for idea in ideas if idea.id in PICTURES]
    tiles = [
        link(
            ".tile",
            f"theory/{idea.id}",
            tag("span", picture.frame({}, context.lang).chart, aria_hidden="true"),
            say(f"moving.{picture.name}", context.lang),
        )
        for idea, picture in shown
    ]
    lists = [
        (
            tag("h2", context.say("beyond" if beyond else "ideas")),
            tag(
                "ul.rows",
                (tag("li", link("", f"theory/{one.id}", tag("span", one.title), icon("on"))) for one in some),
            ),
        )
        for beyond, some in groupby(sorted(ideas, key=lambda idea: idea.beyond), lambda idea: idea.beyond)
    ]
    pictures = bool(tiles) and (tag("h2", context.say("pictures")), tag("div.tiles", tiles))
    return tabbed("theory", context.lang, context.say("theory"), pictures, lists)


def _idea_page(context: Context, idea: Idea, picture: Picture | None) -> Reply:
    return tabbed(
        f"theory/{idea.id}",
        context.lang,
        idea.title,
        picture and _figure(context, picture),
        tag("div.card.reading", blocks(idea_blocks(context.catalog, idea, context.lang), context.lang)),
        link(".button.main", f"drill/{idea.id}", context.say("practise-idea")),
    )


def _figure(context: Context, picture: Picture) -> Html:
    lang, pieces = context.lang, _moving_pieces(context, picture)
    sliders = (_slider(context, slider) for slider in picture.sliders)
    play = tag("button.round.play", icon("play"), type="button", aria_label=say("moving.play", lang))
    return tag(
        "section.card.picture",
        tag("div.spread", tag("h2", say(f"moving.{picture.name}", lang)), play),
        tag("div", Html(pieces["chart"]), id="chart"),
        sliders,
        tag("p.caption", Html(pieces["caption"]), id="caption", aria_live="polite"),
        tag("p.note", inline(say(f"moving.{picture.name}-about", lang))),
    )


def _moving_pieces(context: Context, picture: Picture) -> dict[str, str]:
    frame = picture.frame(context.action.fields, context.lang)
    legend = tag("ul.legend", (tag(f"li.{pen}", inline(text)) for pen, text in frame.legend.items()))
    values = {one.name: _value(context, one) for one in picture.sliders if not one.names}
    return {"chart": joined([frame.chart, legend]), "caption": joined(frame.caption), **values}


def _slider(context: Context, slider: Slider) -> Html:
    """One with names is a row of them."""
    name = say(f"moving.slider-{slider.name}", context.lang)
    field = {"name": slider.name, "data_field": "move"}
    if slider.names:
        choices = (
            tag(
                "label", tag("input", type="radio", value=index, checked=index == slider.start, **field), text
            )
            for index, text in enumerate(slider.names)
        )
        return tag("fieldset.switch", choices, aria_label=name)
    track = tag("input", type="range", min=slider.least, max=slider.most, value=slider.start, **field)
    return tag(
        "label.slider", tag("span", inline(name)), tag("b", _value(context, slider), id=slider.name), track
    )


def _value(context: Context, slider: Slider) -> str:
    return score_text(slider.position(context.action.fields) * slider.unit, context.lang)
