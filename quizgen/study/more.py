"""The language, the scope, and the history as a file."""

from quizgen.bank.heading import SCOPES
from quizgen.base import limits
from quizgen.base.words import Lang, say
from quizgen.practice.history import Settings
from quizgen.study.context import Context
from quizgen.study.exchange import Reply
from quizgen.study.frame import button, tabbed
from quizgen.study.tags import Child, Html, tag


def settings_chosen(do: str, languages: tuple[Lang, ...]) -> Settings:
    lang = next((lang for lang in languages if do == f"lang {lang}"), None)
    return Settings(lang, next((scope for scope in SCOPES if do == f"scope {scope}"), None))


def page(context: Context, notice: Child = None) -> Reply:
    course, lang = context.course, context.lang
    languages = [
        button("", f"lang {one}", say("study.own-language", one), lang=one, aria_pressed=_word(one == lang))
        for one in course.languages
    ]
    scopes = [
        button(
            "",
            f"scope {one}",
            context.say(f"scope-{one}"),
            aria_pressed=_word(one == (context.request.scope or "all")),
        )
        for one in SCOPES
    ]
    chosen = context.catalog.select(course.request.names)
    has_scopes = not course.request.scope and len({heading.beyond for heading in chosen}) > 1
    return tabbed(
        "more",
        lang,
        context.say("settings"),
        notice,
        len(languages) > 1 and _choice(context.say("language"), languages),
        has_scopes and _choice(context.say("scope"), scopes),
        history_card(lang),
        tag("p.note.offline-only", context.say("kept-offline")),
        bool(course.first_seed) and tag("p.note", tag("a", context.say("licences"), href="licences.txt")),
    )


def history_card(lang: Lang) -> Html:
    def words(name: str) -> str:
        return say(f"study.{name}", lang)

    chooser = tag("input", type="file", data_limit=limits.HISTORY_BYTES, data_confirm=words("load-ask"))
    return tag(
        "section.card",
        tag("h2", words("history")),
        tag("p.note", words("history-about")),
        button(".wide", "save", words("save")),
        tag("label.button.chooser", words("load"), chooser),
        button(".wide.plain", "erase", words("erase"), data_confirm=words("erase-ask")),
    )


def _choice(title: str, buttons: list[Html]) -> Html:
    return tag("section.card", tag("h2", title), tag("div.switch", buttons))


def _word(truth: bool) -> str:
    return "true" if truth else "false"
