"""QTI 1.2 as Canvas reads it: one quiz, with a group of variants for each part of each entry."""

from collections.abc import Sequence
from fractions import Fraction
from hashlib import sha256

from quizgen.answers.types import type_of
from quizgen.base.words import Lang, say
from quizgen.document.blocks import Block
from quizgen.export import layout
from quizgen.export.controls import Form, Gap, Group, Pick, Words
from quizgen.export.layout import Page, line_html
from quizgen.export.packing import leaf, sealed_zip, tag, xml_file
from quizgen.export.request import Request
from quizgen.generation.sheets import Cover
from quizgen.notation.formula.printing import exact
from quizgen.sheet.content import Paragraph
from quizgen.sheet.markup import literal
from quizgen.sheet.records import Exercise, Part, as_points

_RESPONSE = "response1"
_FIRST_OPTION = 1001  # Canvas takes an option's ident for a number, and students can see it


def qti_file(groups: Sequence[Group], title: str, request: Request) -> bytes:
    # Canvas updates a quiz that it has seen under this name, and the title differs with the content.
    quiz = f"q{sha256(title.encode()).hexdigest()[:24]}"
    lang = request.lang
    page = Page(lang, "%24IMS-CC-FILEBASE%24/images/{}", plots_as="png")  # every Canvas app shows PNG
    sections = [
        _section(group, position, f"{quiz}_{index}_{position}", page)
        for index, group in enumerate(groups)
        for position in range(len(group.questions[0].forms))
    ]
    worth = sum((group.questions[0].exercise.worth for group in groups), Fraction(0))
    assessment = tag("assessment", tag("section", *sections, ident="root_section"), ident=quiz, title=title)
    settings = tag(
        "quiz",
        leaf("title", title),
        leaf("shuffle_answers", "false"),
        leaf("quiz_type", "assignment"),
        leaf("points_possible", as_points(worth)),
        *(_exam_settings(request.exam) if request.exam else [leaf("show_correct_answers", "true")]),
        leaf("allowed_attempts", 1),
        leaf("available", "false"),
        identifier=quiz,
        xmlns="http://canvas.instructure.com/xsd/cccv1p0",
    )
    items = tag("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    images = {f"images/{name}": data for name, data in page.files.items()}
    return sealed_zip(
        {
            "imsmanifest.xml": xml_file(_manifest(quiz, list(images))),
            f"{quiz}/{quiz}.xml": xml_file(items),
            f"{quiz}/assessment_meta.xml": xml_file(settings),
            **images,
        }
    )


def _exam_settings(exam: Cover) -> list[str]:
    """Results stay hidden, or the first student to finish would have every solution."""
    lines = [exam.date, *exam.instructions.splitlines()]
    return [
        leaf("description", "".join(f"<p>{line_html(literal(line))}</p>" for line in lines if line)),
        *([leaf("time_limit", exam.minutes)] if exam.minutes else []),
        leaf("show_correct_answers", "false"),
        leaf("hide_results", "always"),
    ]


def _manifest(quiz: str, images: list[str]) -> str:
    def resource(ident: str, kind: str, path: str) -> str:
        return tag("resource", tag("file", href=path), identifier=ident, type=kind, href=path)

    items = tag("file", href=f"{quiz}/{quiz}.xml"), tag("dependency", identifierref=f"{quiz}_meta")
    meta_type = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
    resources = tag(
        "resources",
        tag("resource", *items, identifier=quiz, type="imsqti_xmlv1p2"),
        resource(f"{quiz}_meta", meta_type, f"{quiz}/assessment_meta.xml"),
        *(resource(f"{quiz}_image_{index}", "webcontent", path) for index, path in enumerate(images)),
    )
    return tag(
        "manifest",
        tag("metadata", leaf("schema", "IMS Content"), leaf("schemaversion", "1.1.3")),
        tag("organizations"),
        resources,
        identifier=f"{quiz}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def _section(group: Group, position: int, ident: str, page: Page) -> str:
    part = group.questions[0].forms[position].part
    name = layout.group_name(group, part, page.lang)
    worth = tag("selection_extension", leaf("points_per_item", part.points))
    items = (
        _item(question.exercise, question.forms[position], f"{ident}_{number}", f"{name} #{number}", page)
        for number, question in enumerate(group.questions, 1)
    )
    draw = tag("selection_ordering", tag("selection", leaf("selection_number", 1), worth))
    return tag("section", draw, "\n".join(["", *items, ""]), ident=ident, title=name)


def _item(exercise: Exercise, form: Form, ident: str, name: str, page: Page) -> str:
    part, lang = form.part, page.lang
    feedback = {"general_fb": page.html(layout.worked(exercise, [part], lang))}
    conditions = [_shows("general_fb", tag("other"))]
    match form.fields:
        case [Pick(options)]:
            kind = "multiple_choice_question"
            numbered = list(enumerate(options, _FIRST_OPTION))
            labels = (tag("response_label", _material(line_html(o.text)), ident=n) for n, o in numbered)
            response = tag(
                "response_lid", tag("render_choice", *labels), ident=_RESPONSE, rcardinality="Single"
            )
            feedback |= {f"{n}_fb": line_html(option.why) for n, option in numbered if option.why}
            conditions += [_shows(f"{n}_fb", _compare("varequal", n)) for n, option in numbered if option.why]
            conditions += [_scores(_compare("varequal", n)) for n, option in numbered if option.right]
        case [Gap(right=ranges)]:
            kind, response = "numerical_question", _typed(fibtype="Decimal")
            conditions += [
                _scores(_compare("vargte", exact(low)), _compare("varlte", exact(high)))
                for low, high in ranges
            ]
        case [Words(right=wordings)]:
            kind, response = "short_answer_question", _typed()
            conditions.append(_scores(*(_compare("varequal", wording) for wording in wordings)))
        case _:
            kind, response = "essay_question", _typed()
    # Canvas counts every listed answer as correct, so mistakes go in the comment on a wrong one.
    if part.mistakes and isinstance(form.fields[0], Gap | Words):
        feedback["general_incorrect_fb"] = page.html(_mistakes(part, lang))
        conditions.append(_shows("general_incorrect_fb", tag("other")))

    metadata = (
        tag("qtimetadatafield", leaf("fieldlabel", label), leaf("fieldentry", value))
        for label, value in (("question_type", kind), ("points_possible", part.points))
    )
    score = tag("decvar", maxvalue=100, minvalue=0, varname="SCORE", vartype="Decimal")
    return tag(
        "item",
        tag("itemmetadata", tag("qtimetadata", *metadata)),
        tag("presentation", _material(page.html(layout.alone(exercise, form, lang))), response),
        tag("resprocessing", tag("outcomes", score), *conditions),
        *(tag("itemfeedback", tag("flow_mat", _material(html)), ident=key) for key, html in feedback.items()),
        ident=ident,
        title=name,
    )


def _mistakes(part: Part, lang: Lang) -> list[Block]:
    values = (type_of(part).shown_mistake(mistake, lang) for mistake in part.mistakes)
    return [
        Paragraph(f"**{say('export.if-you-got', lang, value=value)}** {mistake.why}")
        for value, mistake in zip(values, part.mistakes, strict=True)
    ]


def _material(html: str) -> str:
    return tag("material", leaf("mattext", html, texttype="text/html"))


def _typed(**attributes: str) -> str:
    box = tag("render_fib", tag("response_label", ident="answer1"), **attributes)
    return tag("response_str", box, ident=_RESPONSE, rcardinality="Single")


def _compare(test: str, value: object) -> str:
    return leaf(test, value, respident=_RESPONSE)


def _scores(*tests: str) -> str:
    full = leaf("setvar", 100, action="Set", varname="SCORE")
    return tag("respcondition", tag("conditionvar", *tests), full, continue_="No")


def _shows(feedback: str, test: str) -> str:
    link = tag("displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return tag("respcondition", tag("conditionvar", test), link, continue_="Yes")
