"""A bank's pictures and plots, from the file to each format."""

import json
import os
import re
import struct
import sys
import zlib
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from random import Random
from urllib.parse import urlparse
from zipfile import ZipFile

import pypdf
import pytest
from PIL import Image as Pillow
from PIL.PngImagePlugin import PngInfo

from quizgen.bank.catalog import load_catalog
from quizgen.bank.drawing.exercises import make_exercise
from quizgen.base import limits
from quizgen.base.errors import QuizgenError
from quizgen.document.render.text import blocks_text

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'
RED = (255, 0, 0)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "bank"
    folder.mkdir()
    notes = PngInfo()
    notes.add_text("Title", "giraffe")
    for path in (folder / "giraffe.png", tmp_path / "private.png"):
        Pillow.new("RGB", (40, 20), RED).save(path, pnginfo=notes)
    return folder


def bank(folder, block):
    entry = f"{{draw: {{animal: [giraffe]}}, text: [{block}], parts: {{a: {{type: integer, answer: 1}}}}}}"
    (folder / "bank.yaml").write_text(f"one: {entry}", "utf-8")
    return folder / "bank.yaml"


def shown(folder, block):
    return make_exercise(load_catalog([bank(folder, block)]).entry("one"), Random(0), "en").text[0]


def colour(data, place=(5, 5)):
    return Pillow.open(BytesIO(data)).convert("RGB").getpixel(place)


@pytest.mark.parametrize("format", ["pdf", "html", "md", "txt"])
def test_a_drawn_picture_reaches_the_student_without_its_name(quizgen, folder, format):
    quizgen(
        "generate", "--bank", bank(folder, "{image: '@animal.png'}"), "-n", 1, "--format", format, "-o", "out"
    )
    files = {path.name: path.read_bytes() for path in Path("out/handout").iterdir()}
    [handout] = (data for name, data in files.items() if re.fullmatch(rf"[^.]+\.{format}", name))
    if format == "pdf":
        picture = pypdf.PdfReader(BytesIO(handout)).pages[0].images[0].data
    elif format == "txt":
        picture = files[re.search(rb"quizgen-\w+\.png", handout)[0].decode()]
    else:
        picture = b64decode(re.search(rb"data:image/png;base64,([\w+/=]+)", handout)[1])
    assert colour(picture) == RED
    assert b"giraffe" not in b" ".join([picture, *files.values(), *map(str.encode, files)])
    [key] = Path("out/key").glob("*.json")
    assert colour(b64decode(json.loads(key.read_bytes())["exercises"][0]["text"][0]["data"])) == RED


@pytest.mark.parametrize(("target", "file"), [("moodle", "a.xml"), ("qti", "a.zip"), ("anki", "a.apkg")])
def test_an_export_carries_the_picture(quizgen, folder, target, file):
    result = quizgen("export", target, "--bank", bank(folder, "{image: giraffe.png}"), "-o", file)
    assert result.exit_code == 0, result.output
    if target == "moodle":
        files = [Path(file).read_bytes()]
        files.append(b64decode(re.search(rb'<file name="quizgen-\w+\.png"[^>]*>([^<]+)', files[0])[1]))
    else:
        with ZipFile(file) as archive:
            files = list(map(archive.read, archive.namelist()))
    assert [colour(data) for data in files if data.startswith(b"\x89PNG")] == [RED]
    assert b"giraffe" not in b"".join(files)


def test_the_drill_saves_the_picture_and_links_to_it(quizgen, folder):
    printed = quizgen("drill", "--bank", bank(folder, "{image: giraffe.png}"), input="1\n").output
    assert colour(Path(urlparse(re.search(r"file://\S+", printed)[0]).path).read_bytes()) == RED
    assert "giraffe" not in printed


def test_a_photograph_is_turned_upright_made_small_and_stripped(folder):
    notes = Pillow.Exif()
    notes.update({274: 6, 270: "giraffe"})  # orientation and description
    Pillow.frombytes("L", (1000, 800), Random(0).randbytes(800_000)).save(folder / "a b.JPG", exif=notes)
    image = shown(folder, "'![A photograph](a b.JPG)'")
    assert (image.format, image.alt) == ("jpeg", "A photograph")
    assert image.size[0] < image.size[1]
    assert len(image.data) < limits.EXERCISE_BYTES / 5
    assert b"giraffe" not in image.data


@pytest.mark.parametrize(
    ("mode", "value", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128), ("1", 0, 0)]
)
def test_any_kind_of_png_keeps_its_look(folder, mode, value, grey):
    Pillow.new(mode, (9, 9), value).save(folder / "a.png")
    assert colour(shown(folder, "{image: a.png}").data) == (grey,) * 3


def test_an_svg_becomes_pixels(folder):
    (folder / "a.svg").write_text(SVG.format('<rect width="10" height="10" fill="red" onclick="x()"/>'))
    image = shown(folder, "{image: a.svg}")
    assert (image.size, colour(image.data), colour(image.data, (1000, 5))) == ((1400, 700), RED, (255,) * 3)


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator on Windows")
@pytest.mark.parametrize(
    "name", ["../private.png", "..\\private.png", "{}/private.png", "link.png", "up/private.png"]
)
def test_no_picture_comes_from_outside_the_folder(folder, name):
    (folder / "link.png").symlink_to(folder.parent / "private.png")
    (folder / "up").symlink_to(folder.parent)
    with pytest.raises(QuizgenError, match="outside the bank's folder"):
        shown(folder, f"{{image: '{name.format(folder.parent)}'}}")


def png_claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n + 1};" * 10}">' for n in range(12)) + '<!ENTITY e12 "x">'
REFUSED = {
    "script.svg": (SVG.format("<script>x()</script>"), "has a script"),
    "link.svg": (SVG.format('<image href="../private.png"/>'), "needs another file"),
    "entity.svg": ('<!DOCTYPE s [<!ENTITY e SYSTEM "bank.yaml">]>' + SVG.format("&e;"), "cannot be drawn"),
    "laughs.svg": (f"<!DOCTYPE s [{ENTITIES}]>" + SVG.format("&e0;"), "cannot be drawn"),
    "words.png": ("words", "cannot be drawn"),
    "cut.png": (png_claiming(10), "cannot be drawn"),
    "large.png": (png_claiming(8_000), "megapixels"),
    "vast.png": (png_claiming(100_000), "megapixels"),
    "a.gif": ("", "not named as a picture"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_picture_is_refused_with_its_cause(folder, name):
    content, cause = REFUSED[name]
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(QuizgenError, match=cause):
        shown(folder, f"{{image: {name}}}")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes among files")
def test_neither_a_pipe_nor_a_slow_svg_hangs(folder, monkeypatch):
    os.mkfifo(folder / "pipe.png")
    with pytest.raises(QuizgenError, match="no picture"):
        shown(folder, "{image: pipe.png}")
    monkeypatch.setattr(limits, "PICTURE_SECONDS", 0.5)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="100000"/></filter>'
    (folder / "slow.svg").write_text(SVG.format(noise + '<rect width="20" height="10" filter="url(#f)"/>'))
    with pytest.raises(QuizgenError, match="seconds to draw"):
        shown(folder, "{image: slow.svg}")


def test_in_text_no_curve_hides_another_and_a_level_is_drawn(folder):
    lines = "[{label: a, y: '[1, 5, 9]'}, {label: b, y: '[9, 5, 1]'}]"
    plot = shown(folder, f"{{plot: {{x: '[1, 2, 3]', lines: {lines}, levels: {{label: limit, y: 3}}}}}}")
    *drawing, legend = blocks_text([plot], "en").split("\n")
    assert ["".join(drawing).count(mark) for mark in "●○◉"] == [2, 2, 1]
    assert sum("╌╌╌╌" in line for line in drawing) == 1
    assert legend == "● a   ○ b   ◉ several at one place   ╌ limit (3)"


def test_bars_and_boxes_have_their_true_lengths_in_text(folder):
    bars = shown(folder, "{plot: {categories: [a, b], bars: {y: '[2, 4]'}}}")
    short, long = (line.count("█") - 1 for line in blocks_text([bars], "en").split("\n")[:2])
    assert abs(long - 2 * short) <= 1 < short
    boxes = shown(folder, "{plot: {boxes: {label: a, values: '[1, 3, 4, 5, 6, 7, 20]'}}}")
    assert (boxes.boxes[0].summary, boxes.boxes[0].outliers) == (("1", "3.5", "5", "6.5", "7"), ("20",))
    assert re.fullmatch("a │ +├─+▒+┃▒+─*┤ +○", blocks_text([boxes], "en").split("\n")[0])


@pytest.mark.parametrize(
    ("plot", "cause"),
    [
        ("{bars: {y: '[1]'}}", "bars with categories"),
        ("{points: {x: '[1, 2]', y: '[1]'}}", "1 values where 2"),
        ("{categories: 'range(1, 99)', bars: {y: 'range(1, 99)'}}", "bars or boxes"),
        ("{boxes: {values: '[]'}}", "0 values"),
    ],
)
def test_a_plot_that_cannot_be_drawn_says_why(folder, plot, cause):
    with pytest.raises(QuizgenError, match=cause):
        shown(folder, f"{{plot: {plot}}}")


def options_bank(folder, options):
    for name in ("red", "blue", "lime"):
        Pillow.new("RGB", (40, 40), name).save(folder / f"{name}.png")
    part = f"{{type: choice, options: {{{options}}}, answer: hot}}"
    (folder / "bank.yaml").write_text(f"one: {{text: Which is red, parts: {{a: {part}}}}}", "utf-8")
    return folder / "bank.yaml"


def test_the_key_among_pictures_is_the_one_under_its_letter(folder):
    options = "hot: {image: red.png}, cold: '![sea](blue.png)', off: {image: lime.png, when: 1 > 2}, no: None"
    entry = load_catalog([options_bank(folder, options)]).entry("one")
    letters = set()
    for seed in range(8):
        exercise = make_exercise(entry, Random(seed), "en")
        (part,), pictures = exercise.parts, exercise.text[-1]
        assert sorted(part.options) == ["None", "Picture A", "Picture B"]
        letter = part.options[int(part.answer) - 1][-1]
        red, _, blue = colour(pictures.data, (pictures.size[0] * {"A": 1, "B": 3}[letter] // 4, 200))
        assert red > 240 > 15 > blue
        assert pictures.alt == {"A": "B: sea", "B": "A: sea"}[letter]
        letters.add(letter)
    assert letters == {"A", "B"}


def test_check_finds_one_picture_in_two_options(quizgen, folder):
    result = quizgen("check", options_bank(folder, "hot: {image: red.png}, cold: {image: red.png}"))
    assert "can both print as “Picture A”" in result.output
