"""What the HTML sheet has around its questions. `assets/answers.js` goes with it."""

import json
from collections.abc import Mapping

from quizgen.answers.inputs import Form
from quizgen.base.words import Lang, say


def form_html(body: str, sheet: str, student: str, student_id: str, lang: Lang) -> str:
    """The questions between the name and the Save button. The texts are HTML already.

    The notice about scripts is no `<noscript>`, which stays hidden where a mail program cuts them out.
    """

    def word(name: str) -> str:
        return say(f"html_sheet.{name}", lang)

    def button(name: str, more: str = "") -> str:
        return f'<button type="button" id="{name}"{more}>{word(name)}</button>'

    def line(name: str) -> str:
        return f'<p id="{name}">{word(name)} <b></b></p>'

    box = f'<input name="student" value="{student}">'
    name = f'<label class="name">{say("document.name", lang)} {box}{student_id}</label>'
    main, asking = ' class="main"', f' data-ask="{word("erase-ask")}"'
    return (
        f'<p id="no-script" class="notice">{word("no-script")}</p>'
        f'<div id="earlier" class="notice" hidden><p>{word("earlier")}</p>'
        f"{button('resume', main)} {button('afresh')}</div>"
        f'<form data-sheet="{sheet}" data-doubt="{word("doubt")}" autocomplete="off">'
        f'<fieldset data-label="student">{name}</fieldset>'
        f'{body}<footer hidden><p class="note">{word("saving")}</p>{button("save", main)}'
        f'<div id="gaps" class="notice" tabindex="-1" hidden><p id="no-name">{word("no-name")}</p>'
        f"{line('blank')}{line('unfinished')}{line('doubtful')}{button('save-anyway')}</div>"
        f'<div id="done" class="notice" tabindex="-1" hidden>{line("saved")}{line("answered")}'
        f"{line('still-doubtful')}<p>{word('next')}</p></div><p>{button('erase', asking)}</p></footer></form>"
    )


def checks_html(forms: Mapping[str, Form]) -> str:
    """The parts' forms as JSON. They share most of their rewrites, so each is written once."""
    rewrites = list(dict.fromkeys(rewrite for form in forms.values() for rewrite in form))
    numbers = {rewrite: number for number, rewrite in enumerate(rewrites)}
    parts = {label: [numbers[rewrite] for rewrite in form] for label, form in forms.items()}
    data = json.dumps({"rewrites": rewrites, "forms": parts}, ensure_ascii=False, separators=(",", ":"))
    data = data.replace("<", r"\u003c")
    return f'<script type="application/json" id="checks">{data}</script>'
