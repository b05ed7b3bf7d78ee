"""The parts of an exercise as blocks, for sheets, the drill, feedback and exports alike."""

from fractions import Fraction

from quizgen.answers.inputs import Boxes, Lines
from quizgen.answers.types import type_of
from quizgen.base.words import Lang, counted, say
from quizgen.document.blocks import Block, Field, Heading, Item, Note, Options, Reply
from quizgen.notation.formula.printing import localized
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Mistake, Part, Sheet, as_points


def points(count: int | float, lang: Lang) -> str:
    return counted(localized(str(count), lang), "document.points", lang)


def _field(part: Part) -> Field:
    match type_of(part).inputs:
        case Lines(holds="prose"):
            return "lines"
        case Lines() | Boxes():
            return "long"
    return "short"


def heading(exercise: Exercise, number: int, lang: Lang) -> Heading:
    return Heading(f"{number}. {literal(exercise.title)}", points(exercise.points, lang))


def title(exercise: Exercise, number: int, sheet: Sheet) -> str:
    """For a student, in plain text. An exam has only numbers, as a title may hint at the method."""
    return (
        say("document.question", sheet.lang, number=number) if sheet.title else f"{number}. {exercise.title}"
    )


def prompt(part: Part, lang: Lang, *, with_points: bool = False, on_page: bool = False) -> tuple[Block, ...]:
    """What one part asks, its options and its instruction, with no label."""
    instruction = type_of(part).page_instruction(lang) if on_page else type_of(part).instruction(lang)
    note = _note(instruction, part, lang, with_points)
    return (*_asked(part), *([Note(note)] if note else []))


def _note(instruction: str, part: Part, lang: Lang, with_points: bool) -> str:
    worth = f"({points(part.points, lang)})".replace(" ", "\u00a0") if with_points else ""
    return f"{instruction} {worth}".strip()


def reply(part: Part, lang: Lang, *, with_points: bool = False) -> Reply:
    """A screen has the boxes and ticks of an answer page, but free writing is typed."""
    type_ = type_of(part)
    match inputs := type_.inputs:
        case Lines():
            instruction = type_.instruction(lang)
        case Boxes() if part.options:
            instruction = say("html_sheet.tap", lang)
        case _:
            instruction = type_.page_instruction(lang)
    nothing = "marking.never" if part.never else "marking.none" if type_.can_be_empty else ""
    note = _note(instruction, part, lang, with_points)
    return Reply(part.ask, note, inputs, part.options, nothing and say(nothing, lang), part.boxes, part.rows)


def _asked(part: Part) -> list[Block]:
    ask: list[Block] = [Paragraph(part.ask)] if part.ask else []
    return [*ask, Options(part.options)] if part.options else ask


def question(exercise: Exercise, lang: Lang, *, on_page: bool = False) -> tuple[Block, ...]:
    """The text, and every part with a field for its answer, unless that is `on_page`: an answer page."""
    worths = [part.worth for part in exercise.parts]
    is_uneven = max(worths) - min(worths) > Fraction(1, 100)  # scaling may leave a hundredth over
    is_labelled = len(exercise.parts) > 1 or not on_page  # the heading has the number of an only part
    items = (
        Item(
            part.label if is_labelled else "",
            prompt(part, lang, with_points=is_uneven, on_page=on_page),
            None if on_page else _field(part),
            None if on_page else reply(part, lang, with_points=is_uneven),
        )
        for part in exercise.parts
    )
    return (*exercise.text, *items)


def answered(part: Part, lang: Lang) -> Item:
    """What one part asks, and its key; an open part has its rubric too."""
    key = Paragraph(f"**{say('document.answer', lang)}** {type_of(part).shown_key(lang)}")
    return Item(part.label, (*_asked(part), key, *rubric(part, lang)))


def rubric(part: Part, lang: Lang) -> list[Block]:
    """The points that a full answer makes; nothing for a part that has none."""
    return [Note(rubric_heading(part, lang)), Options(rubric_points(part, lang))] if part.rubric else []


def rubric_heading(part: Part, lang: Lang) -> str:
    return say("feedback.weighted-rubric" if part.weights else "document.rubric", lang)


def rubric_points(part: Part, lang: Lang) -> tuple[str, ...]:
    """Each with what it earns, unless they all earn the same."""
    if not part.weights:
        return part.rubric
    worths = (points(as_points(round(share * part.worth, 2)), lang) for share in part.shares)
    return tuple(f"{text} ({worth})" for text, worth in zip(part.rubric, worths, strict=True))


def mistakes(exercise: Exercise, lang: Lang) -> tuple[Block, ...]:
    """What each typical mistake gives for each part."""
    items = [
        Item(
            part.label,
            tuple(Note(f"{_wrong_value(part, m, lang)}: {mistake_name(m)}") for m in part.mistakes),
        )
        for part in exercise.parts
        if part.mistakes and not part.mistakes[0].option  # the solution explains every statement
    ]
    return (Heading(say("document.mistakes", lang), minor=True), *items) if items else ()


def mistake_name(mistake: Mistake) -> str:
    return mistake.why if mistake.title == mistake.id else literal(mistake.title)


def _wrong_value(part: Part, mistake: Mistake, lang: Lang) -> str:
    value = type_of(part).shown_mistake(mistake, lang)
    return value if "$" in value else f"**{value}**"


def solution(exercise: Exercise, lang: Lang) -> tuple[Block, ...]:
    """The worked solution under its heading, if the entry has one."""
    if not exercise.solution:
        return ()
    return (Heading(say("document.solution", lang), minor=True), *exercise.solution)
