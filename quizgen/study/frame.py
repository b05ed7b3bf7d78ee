"""What screens are made of: the tabs or a bar, the part that scrolls, and the buttons under the thumb."""

from quizgen.base.words import Lang, say
from quizgen.study.exchange import Reply
from quizgen.study.tags import Child, Html, joined, tag

# Lines on a square of 24
_ICONS = {
    "today": "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    "theory": "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
    "mock": "M12 5a8 8 0 1 0 .01 0M12 9v4l3 2M9 2h6",
    "mistakes": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "more": "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
    "close": "M6 6l12 12M18 6L6 18",
    "back": "M15 5l-7 7 7 7",
    "on": "M9 5l7 7-7 7",
    "hint": "M9 17v-2c-5-3-4-12 3-12s8 9 3 12v2zM10 21h4",
    "play": "M8 5l11 7-11 7z",
    "good": "M5 13l5 5 9-11",
    "bad": "M7 7l10 10M17 7L7 17",
    "middling": "M6 12h12",
}
_TABS = {"": "today", "theory": "theory", "mock": "mock", "mistakes": "mistakes", "more": "more"}


def icon(name: str) -> Html:
    return tag("svg.icon", tag("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


def link(style: str, page: str, *children: Child, **attributes: object) -> Html:
    return tag(f"a{style}", *children, href=f"#/{page}", **attributes)


def button(style: str, do: str, *children: Child, **attributes: object) -> Html:
    return tag(f"button{style}", *children, value=do, **attributes)


def alert(message: Child, tone: str = "middling") -> Html:
    return tag(f"p.alert.{tone}", message, role="alert", data_news="nearest")


def tabbed(page: str, lang: Lang, title: str, *content: Child) -> Reply:
    """A screen to browse."""
    current = page.partition("/")[0]
    tabs = (
        link("", to, icon(name), say(f"study.{name}", lang), aria_current=to == current and "page")
        for to, name in _TABS.items()
    )
    back = "/" in page and link(".round", current, icon("back"), aria_label=say("study.back", lang))
    main = tag("main", tag("div.headline", back, tag("h1", title)), content, tabindex=0)
    return Reply(page, lang, title, joined([main, tag("nav.tabs", tabs)]), scene=page)


def focused(page: str, lang: Lang, title: str, *, bar: Child, main: Html, dock: Child, scene: str) -> Reply:
    """A screen to work on. Leaving it loses nothing."""
    leave = link(".round", "", icon("close"), aria_label=say("study.leave", lang))
    html = joined([tag("header.bar", leave, bar), main, tag("footer.dock", dock)])
    return Reply(page, lang, title, html, scene)
