"""From what a student asks for to a drill's tutor or a mock exam."""

from msgspec import Struct

from quizgen.bank.catalog import Catalog
from quizgen.bank.drawing.exercises import freeze
from quizgen.bank.heading import CourseScope, Heading
from quizgen.base.errors import QuizgenError
from quizgen.base.words import Lang
from quizgen.generation.exam_file import exam_path, read_exam
from quizgen.generation.exam_plan import plan_exam
from quizgen.generation.plan import plan_sheet
from quizgen.generation.sheets import PLAIN, Dealer, Planned, Seat, new_seed
from quizgen.practice.course import drilled_skills, skills_of, within_share
from quizgen.practice.history import History
from quizgen.practice.ideas import ideas_of, named_idea
from quizgen.practice.mock import MockExam
from quizgen.practice.tutor import Tutor
from quizgen.sheet.records import Student

MINUTES_EACH = 4


class Request(Struct, frozen=True):
    names: tuple[str, ...] = ()  # topics and entries, or one exam file
    count: int | None = None
    difficulties: tuple[str, ...] = ()
    scope: CourseScope | None = None
    open_percent: int | None = None
    seed: str | None = None
    lang: Lang = "en"
    idea: str | None = None  # the only one to drill


def tutor_for(request: Request, catalog: Catalog, history: History) -> Tutor:
    names, scope = request.names, request.scope
    if path := exam_path(names):
        raise QuizgenError("drill.exam-needs-mock", path=path)
    pool = _pool(request, catalog, history)
    seed = _seed(request)
    is_scripted = catalog.are_entries(names) and request.seed is not None
    script = _sheet_plan(request, catalog, seed) if is_scripted else []
    return Tutor(
        catalog,
        pool,
        history,
        seed,
        request.lang,
        scope=scope,
        open_percent=request.open_percent,
        script=script,
    )


def _pool(request: Request, catalog: Catalog, history: History) -> list[Heading]:
    names, scope = request.names, request.scope
    entries = catalog.select(names, request.difficulties, scope)
    if catalog.are_entries(names):
        return skills_of(catalog, entries, scope)
    pool = drilled_skills(catalog, entries, scope)
    course = ideas_of(catalog, request.lang, scope, practised=history.skills())
    if not names and not request.difficulties:
        pool = [heading for idea in course for heading in idea.skills]
    if request.idea:
        pool = [heading for heading in named_idea(course, request.idea).skills if heading in pool]
    if not pool:
        raise QuizgenError("bank.nothing-selected")
    return within_share(pool, request.open_percent)


def mock_for(request: Request, catalog: Catalog, minutes: int | None) -> MockExam:
    """The sheet that `generate` would print."""
    seed, lang = _seed(request), request.lang
    if path := exam_path(request.names):
        exam = read_exam(path, catalog)
        dealer = Dealer(plan_exam(exam, catalog, seed), seed, lang, exam.covers[lang])
    else:
        dealer = Dealer(_sheet_plan(request, catalog, seed), seed, lang, PLAIN)
    sheet = dealer.sheet(Seat(Student()))
    briefs = tuple(
        freeze(variant, lang, number, brief=True) for number, variant in enumerate(dealer.models, 1)
    )
    return MockExam(sheet, briefs, minutes or sheet.minutes or MINUTES_EACH * len(sheet.exercises))


def _seed(request: Request) -> str:
    return new_seed() if request.seed is None else request.seed


def _sheet_plan(request: Request, catalog: Catalog, seed: str) -> list[Planned]:
    return plan_sheet(
        catalog,
        request.names,
        request.count,
        request.difficulties,
        seed,
        scope=request.scope,
        open_percent=request.open_percent,
    )
