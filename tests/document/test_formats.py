import io
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen.document.blocks import Document, Item, Options, Section
from quizgen.document.layouts import handout, solutions
from quizgen.document.render import FORMATS, render
from quizgen.document.render.axes import axes
from quizgen.document.render.html import blocks_html, mathjax
from quizgen.document.render.svg import plot_svg
from quizgen.document.render.text import blocks_text
from quizgen.document.render.typesetter import DOUBTFUL, _can_draw
from quizgen.sheet.content import Code, Line, Marker, Paragraph, Plot, Table
from quizgen.sheet.markup import literal
from tests.document.samples import LOSSES, PLOT, SHEET, STOPPING

HOSTILE = [
    "<b>x</b>",
    "#panic()",
    "=SUM(A1)",
    "$x$ **y** `z`",
    '"><script>',
    "[a](b) \\",
    "1. a | b",
    "&amp;",
]


def pages(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


def shown_in_html(html):
    pieces = []
    parser = HTMLParser()
    parser.handle_data = pieces.append
    parser.feed(re.sub(r"<(style|script)>.*?</\1>", "", html, flags=re.DOTALL))
    return " ".join(pieces)


def shown(document, format):
    """What a reader sees, by way of an independent parser."""
    data = render(document, format)
    if format == "pdf":
        return " ".join(pages(data))
    if format == "md":
        return shown_in_html(MarkdownIt().enable("table").render(data.decode()))
    return shown_in_html(data.decode()) if format == "html" else data.decode()


def document(*blocks, **fields):
    return Document(title="Title", lang="en", blocks=blocks, **fields)


@pytest.mark.parametrize("format", FORMATS)
def test_every_value_of_a_long_table_is_shown_in_order(format):
    assert re.findall(r"0\.\d{3}", shown(handout(SHEET), format)) == list(LOSSES)


@pytest.mark.parametrize("format", FORMATS)
def test_solutions_show_the_keys_and_a_plot_with_its_markers(format):
    text = shown(solutions(SHEET), format)
    for expected in ("K7Q2-M9XD", "0.732", "checkpoint", "validation", "One epoch late", "# <b>"):
        assert expected in text
    assert "SECRET-SEED" not in text
    assert "0.7319" not in text  # the part asks for three places


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_text_stays_text(format, text):
    markup = literal(text)
    blocks = (Paragraph(markup), Options((markup,)), Table((("head",), (markup,))))
    seen = shown(document(*blocks, student=text), format)
    assert seen.count(text) == 4 + (format == "pdf")  # the footer names the student again


@pytest.mark.parametrize("format", FORMATS)
def test_control_characters_are_spelled_out(format):
    escape = "\x1b[2J\u202e"
    plot = replace(PLOT, x_label=escape, markers=(Marker(escape, "12"),))
    blocks = (Paragraph(escape), Table(((escape,),)), Code(escape), plot, Item(escape, ()))
    text = shown(document(*blocks, student=escape), format)
    assert "\x1b" not in text
    assert "\u202e" not in text
    assert text.count(r"\x1b") >= 7


@pytest.mark.parametrize("format", FORMATS)
def test_empty_and_ragged_content_is_rendered(format):
    flat = Plot(("1",), (Line("", ("5",)),))
    blocks = (
        Table(()),
        Table((("a", "b"), ("kept",))),
        Options(()),
        Paragraph(""),
        Code(""),
        flat,
        Plot((), ()),
    )
    assert "kept" in shown(document(*blocks, Section(())), format)


def test_a_short_exercise_is_not_split_across_pages():
    short = replace(STOPPING, parts=STOPPING.parts[1:])
    exercises = tuple(replace(short, text=short.text[:1] * (1 + n % 3)) for n in range(16))
    texts = pages(render(handout(replace(SHEET, exercises=exercises)), "pdf"))
    assert len(texts) > 2
    for number, text in enumerate(texts, 1):
        assert text.count("When training stops") == text.count("Which are true?") > 0
        assert f"{number} / {len(texts)}" in text
        assert "K7Q2-M9XD" in text


@pytest.mark.parametrize(
    "block",
    [
        Table(tuple((f"row{n}",) for n in range(120))),
        Code("\n".join(f"row{n}" for n in range(120))),
        Item("1", (Options(tuple(f"row{n}" for n in range(120))),), "short"),
        Paragraph(" ".join(f"row{n} " + "WW " * 30 for n in range(120))),
    ],
)
def test_an_exercise_taller_than_a_page_is_not_cut_off(block):
    texts = pages(render(document(Section((block,))), "pdf"))
    assert {f"row{n}" for n in range(120)} == set(re.findall(r"row\d+", " ".join(texts)))
    assert max(text.count("row") for text in texts) < 80


def test_a_character_that_no_font_has_is_spelled_out():
    assert "Ann [U+0378] Ёлкина" in shown(document(student="Ann \u0378 Ёлкина"), "pdf")


def test_the_characters_that_get_no_trial_can_all_be_drawn():
    assert all(
        _can_draw(c, system=False)
        for c in DOUBTFUL.sub("", "".join(map(chr, [*range(0x3000), *range(0x1D400, 0x1D800)])))
    )
    assert not _can_draw("李", system=False)


@pytest.mark.parametrize("width", [30, 47, 80])
def test_text_keeps_to_its_width(width):
    prose = Table((("Rule", "What it does"), ("L1", "It drives small weights to exactly zero, " * 3)))
    blocks = (*STOPPING.text, *STOPPING.solution, prose, Options((r"So $a + b = c$ holds. " * 9,)))
    assert max(map(len, blocks_text(blocks, "en", width).splitlines())) <= width


def test_a_fragment_for_an_lms_has_tex_and_leaves_plots_to_the_caller():
    html = blocks_html((Paragraph("$a<b$"), PLOT), "en", math=mathjax, plot=lambda plot, lang: "<img>")
    assert html == "<p>\\(a&lt;b\\)</p>\n<figure><img></figure>"


def test_markdown_math_has_nothing_that_markdown_would_take():
    text = render(document(Table(((r"$\|w\| + |w^*| < \{1\}$",),))), "md").decode()
    assert r"| $\Vert w\Vert + \vert w^\ast \vert \lt \lbrace 1\rbrace$ |" in text


@given(st.lists(st.decimals(-1000, 1000, places=3).map(str), min_size=1, max_size=6))
def test_the_axes_hold_every_point_and_each_tick_is_labelled_with_its_value(values):
    plot = Plot(tuple(values), (Line("<&>", tuple(values)),))
    for axis in axes(plot, "en", 8, 6):
        assert all(0 <= axis.share(value) <= 1 for value in values)
        assert [float(label.replace("−", "-")) for _, label in axis.ticks] == [tick for tick, _ in axis.ticks]
        assert len(axis.ticks) >= 2
    assert "<&>" in "".join(ElementTree.fromstring(plot_svg(plot, "en")).itertext())
    assert "●" in blocks_text([plot], "en")


def test_wide_formulas_and_tables_stay_on_the_paper():
    numbers = [f"{n}.125" for n in range(100, 130)]
    blocks = (Paragraph(f"$${' + '.join(numbers)}$$"), Table((tuple(numbers), tuple(numbers))))
    starts = []

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            starts.append(matrix[4] + text_matrix[4])

    # Both are centred, so a line that is too wide begins left of the margin.
    PdfReader(io.BytesIO(render(document(*blocks), "pdf"))).pages[0].extract_text(visitor_text=note)
    assert min(starts) > 50


@pytest.mark.parametrize("format", FORMATS)
def test_a_handout_shows_the_id_that_tells_namesakes_apart(format):
    assert "<ann_2>" in shown(handout(replace(SHEET, student="Ann", student_id="<ann_2>")), format)


def test_an_accent_may_stretch_as_webkit_sets_any_other_far_above_its_letter():
    page = render(Document(title="Title", lang="en", blocks=(Paragraph(r"$\hat{y} + \tilde{w}$"),)), "html")
    assert re.findall('<mo stretchy="true">(.)</mo></mover>', page.decode()) == ["ˆ", "˜"]
