"""An action in, a reply out. Only the history file lasts between actions, so any tab may go on."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from quizgen.bank.catalog import Catalog
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang, say
from quizgen.practice.history import Settings, open_history
from quizgen.practice.moving import erase_history, history_bytes, load_history
from quizgen.practice.sitting import Clock
from quizgen.study import drill, home, mistakes, mock, more, theory
from quizgen.study.context import Context
from quizgen.study.exchange import Action, Course, File, Reply, as_json
from quizgen.study.frame import alert, tabbed
from quizgen.study.tags import Html

_PAGES = {
    "drill": drill.page,
    "check": drill.page,
    "done": drill.summary,
    "mock": mock.page,
    "theory": theory.page,
    "mistakes": mistakes.page,
}


@dataclass(frozen=True)
class Study:
    course: Course
    catalog: Catalog
    history: Path
    clock: Clock

    def respond(self, action: str | bytes) -> str:
        """`reply`, in JSON. It raises msgspec.DecodeError for what is no action."""
        return as_json(self.reply(msgspec.json.decode(action, type=Action)))

    def reply(self, action: Action) -> Reply:
        lang = self._offered(action.lang)
        try:
            if action.do == "save":
                name = f"quizgen-{self.clock().date()}.sqlite"
                return Reply(file=File(name, history_bytes(self.history)))
            outcome = self._replace_history(action)
            with open_history(self.history, write=True) as history:
                if action.page == "more":
                    # A history that is saved there takes the course's scope with it.
                    history.remember(Settings(scope=self.course.request.scope))
                    history.remember(more.settings_chosen(action.do, self.course.languages))
                lang = self._offered(history.settings().lang or lang)
                return _page(Context(self.course, self.catalog, history, self.clock, action, lang), outcome)
        except QuizgenError as error:
            way_out = error.message.startswith("history.") and more.history_card(lang)
            return tabbed(
                action.page, lang, say("study.trouble", lang), alert(error.explain(lang), "bad"), way_out
            )

    def _offered(self, lang: Lang) -> Lang:
        return lang if lang in self.course.languages else self.course.languages[0]

    def _replace_history(self, action: Action) -> QuizgenError | None:
        """The refusal, if there is one."""
        try:
            if action.do == "load":
                load_history(action.file, self.history)
            elif action.do == "erase":
                erase_history(self.history)
        except QuizgenError as error:
            return error
        return None


def _page(context: Context, refusal: QuizgenError | None) -> Reply:
    name, _, rest = context.action.page.partition("/")
    if name == "more" or context.action.do in ("load", "erase"):
        return more.page(context, _notice(context, refusal))
    return _PAGES.get(name, home.page)(context, rest)


def _notice(context: Context, refusal: QuizgenError | None) -> Html | None:
    if refusal:
        return alert(refusal.explain(context.lang), "bad")
    return alert(context.say("loaded"), "good") if context.action.do == "load" else None
