"""What a page has at hand while it answers one action."""

from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from quizgen.bank.catalog import Catalog
from quizgen.base.words import Lang, say
from quizgen.practice.history import History
from quizgen.practice.ideas import Idea, ideas_of
from quizgen.practice.plan import Plan, plan_for
from quizgen.practice.request import Request
from quizgen.practice.sitting import Clock
from quizgen.study.exchange import Action, Course


@dataclass(frozen=True)
class Context:
    course: Course
    catalog: Catalog
    history: History
    clock: Clock
    action: Action
    lang: Lang

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def request(self) -> Request:
        """The course, in the student's language, and in their scope unless it has its own."""
        scope = self.course.request.scope or self.history.settings().scope
        return replace(self.course.request, lang=self.lang, scope=scope)

    def ideas(self) -> list[Idea]:
        request = self.request
        return ideas_of(self.catalog, self.lang, request.scope, request.names, self.history.skills())

    def plan(self) -> Plan:
        request = self.request
        return plan_for(self.catalog, self.history, self.today, self.lang, request.scope, request.names)

    def say(self, message: str, /, **values: object) -> str:
        return say(f"study.{message}", self.lang, **values)
